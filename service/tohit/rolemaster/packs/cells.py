"""Reading one cell of a table. Rows are in order and do not overlap: `validate` has seen to that."""

from bisect import bisect_left
from collections.abc import Sequence
from math import inf
from typing import TypeVar

from msgspec import Struct

from tohit.core.text import fold, quoted
from tohit.rolemaster.packs.codes import MISS, ResultCode, parse_result
from tohit.rolemaster.packs.format import (
    DIFFICULTIES,
    UNREADABLE,
    AttackTable,
    Band,
    Difficulty,
    Entry,
    EntryTable,
    ManeuverRow,
)

_Row = TypeVar("_Row", bound=Band)

_HIGHEST_CLOSED_ROLL = 100


class Unreadable(Struct, frozen=True, gc=False):
    """The table has no answer here. This is never a miss: say so, or ask for a reading."""

    detail: str


def _top(band: Band) -> float:
    return inf if band.high is None else band.high


def row_for(rows: Sequence[_Row], roll: int) -> _Row | None:
    """The row that covers a roll. The last row of a table that reaches 100 also covers all above it."""
    index = bisect_left(rows, float(roll), key=_top)
    if index == len(rows):
        return rows[-1] if (rows[-1].high or 0) >= _HIGHEST_CLOSED_ROLL else None
    row = rows[index]
    return row if row.low is None or row.low <= roll else None


def attack_cell(table: AttackTable, roll: int, armor_type: int) -> ResultCode | Unreadable:
    first = table.rows[0]
    if first.low is not None and roll < first.low:
        return MISS
    row = row_for(table.rows, roll)
    if row is None:
        return Unreadable(f"The table {quoted(table.name)} has no row for {roll}.")
    cell = row.cells[armor_type - 1]
    return parse_result(cell) or Unreadable(
        f"The table {quoted(table.name)} has an unreadable cell at row {roll}, armor type {armor_type}: "
        f"{quoted(cell.removeprefix(UNREADABLE))}."
    )


def column_index(table: EntryTable, column: str) -> int | None:
    if column in table.columns:
        return table.columns.index(column)
    wanted = fold(column)
    names = (*enumerate(table.columns), *enumerate(table.headings))
    return next((index for index, name in names if fold(name) == wanted), None)


def entry_cell(table: EntryTable, roll: int, column: str) -> Entry | Unreadable:
    index = column_index(table, column)
    if index is None:
        return Unreadable(f"The table {quoted(table.name)} has no column {quoted(column)}.")
    row = row_for(table.rows, roll)
    entry = row.cells[index] if row else None
    return entry or Unreadable(f"The table {quoted(table.name)} has no entry at row {roll}, column {column}.")


def maneuver_cell(rows: Sequence[ManeuverRow], roll: int, difficulty: Difficulty) -> str | Unreadable:
    """A percentage, `F` or a sentence. The first row also covers all below it."""
    row = row_for(rows, roll if rows[0].low is None else max(roll, rows[0].low))
    if row is None:
        return Unreadable(f"The maneuver table has no row for {roll}.")
    cell = row.cells[DIFFICULTIES.index(difficulty)]
    if cell.startswith(UNREADABLE):
        typed = quoted(cell.removeprefix(UNREADABLE))
        return Unreadable(f"The maneuver table has an unreadable cell at row {roll}, {difficulty}: {typed}.")
    return cell
