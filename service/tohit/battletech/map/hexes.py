"""Hex geometry, exact in integers.

A hex is known by its centre. With column c and row r counted from 0, that is x = 3c and y = 2r + (c mod 2),
and y grows southward. Its corners are then whole too, at (±2, 0) and (±1, ±1) from the centre.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

Centre = tuple[int, int]
Lane = Literal["line", "left", "right"]
"""Where a hex lies by a line that runs along hex edges, as seen from the line's start."""

DIRECTIONS: tuple[Centre, ...] = ((0, -2), (3, -1), (3, 1), (0, 2), (-3, 1), (-3, -1))

_EASTWARD_SPOKES = ((30, 1, -1), (60, 3, -1), (90, 1, 0), (120, 3, 1), (150, 1, 1))
"""The bearings of the corners and the neighbours to the east, each with its x and y."""
_LONGEST_KEPT_LINE = 30


def centre_at(column: int, row: int) -> Centre:
    """Columns and rows count from 1, as they are printed."""
    return 3 * column - 3, 2 * row - 1 - column % 2


def column_and_row(centre: Centre) -> tuple[int, int]:
    return centre[0] // 3 + 1, centre[1] // 2 + 1


def number_at(column: int, row: int) -> str:
    """`0507`, or `105007` past column or row 99."""
    return f"{column:02}{row:02}" if column < 100 and row < 100 else f"{column:03}{row:03}"


def read_number(number: str) -> tuple[int, int] | None:
    """The column and row of a printed number, or None if it is not one."""
    if len(number) not in (4, 6) or not (number.isascii() and number.isdigit()):
        return None
    return divmod(int(number), 100 if len(number) == 4 else 1000)


def neighbour(centre: Centre, direction: int) -> Centre:
    x, y = DIRECTIONS[direction]
    return centre[0] + x, centre[1] + y


def around(centre: Centre) -> list[Centre]:
    x, y = centre
    return [(x + across, y + down) for across, down in DIRECTIONS]


def opposite(direction: int) -> int:
    return (direction + 3) % 6


def distance(start: Centre, end: Centre) -> int:
    columns = abs(end[0] - start[0]) // 3
    return columns + max(0, (abs(end[1] - start[1]) - columns) // 2)


def bearing(start: Centre, end: Centre) -> int:
    """The compass bearing in degrees, as finely as any rule asks.

    It is a multiple of 30 only if it is exactly that. Any bearing between two of those is given as their
    middle, so that 31 and 59 are both 45. A hex is due north of itself.
    """
    x, y = end[0] - start[0], end[1] - start[1]
    if x == 0:
        return 180 if y > 0 else 0
    if x < 0:
        return bearing(end, start) + 180
    for degrees, spoke_x, spoke_y in _EASTWARD_SPOKES:
        past = spoke_x * y - spoke_y * x
        if past <= 0:
            return degrees - 15 if past else degrees
    return 165


def direction_to(start: Centre, end: Centre) -> int:
    """The hexside of `start` that is most nearly toward `end`."""
    return (bearing(start, end) + 30) // 60 % 6


def runs_along_edges(start: Centre, end: Centre) -> bool:
    return bearing(start, end) % 60 == 30


def between(start: Centre, end: Centre) -> list[tuple[Centre, Lane]]:
    """The hexes that the line from centre to centre touches, even at one corner, in order from `start`."""
    x, y = end[0] - start[0], end[1] - start[1]
    line = _kept_line(x, y) if distance(start, end) <= _LONGEST_KEPT_LINE else _line(x, y)
    return [((start[0] + across, start[1] + down), lane) for across, down, lane in line]


def _line(x: int, y: int) -> tuple[tuple[int, int, Lane], ...]:
    divided, length = runs_along_edges((0, 0), (x, y)), x * x + 3 * y * y
    found: list[tuple[int, int, int, int]] = []
    for across, down in _touched(x, y):
        along = x * across + 3 * y * down
        if 0 < along < length:
            found.append((along, x * down - y * across, across, down))
    return tuple(
        (across, down, "line" if not (divided and aside) else "left" if aside < 0 else "right")
        for _, aside, across, down in sorted(found)
    )


_kept_line = lru_cache(maxsize=1024)(_line)


def _touched(x: int, y: int) -> Iterator[Centre]:
    """In each column from the origin to (x, y), the hexes whose furthest corner reaches the line."""
    if x == 0:
        yield from ((0, down) for down in range(min(0, y), max(0, y), 2))
        return
    reach, width = max(2 * abs(y), abs(x) + abs(y)), abs(x)
    for column in range(width // 3 + 1):
        middle = 3 * column * y
        first, last = -((reach - middle) // width), (middle + reach) // width
        for down in range(first + (first + column) % 2, last + 1, 2):
            yield 3 * column if x > 0 else -3 * column, down
