"""The one shape to which every format is reduced."""

from collections.abc import Callable
from typing import NamedTuple

Rows = list[list[str]]
Locate = Callable[[int, int], str]


class Sheet(NamedTuple):
    """Rows of text. Those of a text file may differ in length."""

    name: str
    rows: Rows
    locate: Locate
    """Where the cell at a row and column is in the file, in words: `line 12`, `cell J89`."""
    by_words: bool = False
    """Each word was made a cell, which suits no table of prose."""


def at(row: list[str], index: int) -> str:
    return row[index] if index < len(row) else ""


def cell_address(row: int, column: int) -> str:
    letters = ""
    column += 1
    while column:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{row + 1}"
