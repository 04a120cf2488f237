"""Kinds of roll, and how their faces make a total."""

import re
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import force_setattr

from tohit.core.errors import Invalid
from tohit.core.text import quoted

OpenEnded = Literal["none", "high", "low", "both"]

OPENS_HIGH_FROM = 96
OPENS_LOW_UP_TO = 5
MOST_DICE = 100
MOST_SIDES = 1000
MOST_FACES = 200
"""An open-ended roll ends here, so that its faces can always be given back. Only given dice get this far."""
LARGEST_CONSTANT = 10_000

_NOTATION = re.compile(r"([0-9]*)\s*d\s*([0-9]+|%)(?:\s*([+\-−–])\s*([0-9]+))?", re.IGNORECASE)


class Notation(Struct, frozen=True, gc=False):
    """`count` dice of `sides` sides. Only a single d100 can be open-ended."""

    count: int
    sides: int
    open_ended: OpenEnded = "none"
    text: str = ""
    """Such as `2d6`. It follows from the rest."""

    def __post_init__(self) -> None:
        force_setattr(self, "text", f"{self.count}d{self.sides}")

    def __str__(self) -> str:
        return self.text

    def opens_low(self, first: int) -> bool:
        return first <= OPENS_LOW_UP_TO and self.open_ended in ("low", "both")

    def opens_high(self, first: int) -> bool:
        return first >= OPENS_HIGH_FROM and self.open_ended in ("high", "both")

    def wants_more(self, faces: Sequence[int]) -> bool:
        """Whether a roll with these faces so far takes another die."""
        if len(faces) < self.count:
            return True
        if self.open_ended == "none":
            return False
        if len(faces) == 1:
            return self.opens_high(faces[0]) or self.opens_low(faces[0])
        return faces[-1] >= OPENS_HIGH_FROM and len(faces) < MOST_FACES

    def total(self, faces: Sequence[int]) -> int:
        return faces[0] - sum(faces[1:]) if self.opens_low(faces[0]) else sum(faces)

    def is_first_face(self, total: int) -> bool:
        """Whether a bare total is a die that opens the roll. Finished rolls rarely come to that."""
        return 1 <= total <= self.sides and (self.opens_high(total) or self.opens_low(total))

    def can_total(self, total: int) -> bool:
        return (
            self.count <= total <= self.count * self.sides or self.opens_high(total) or self.opens_low(total)
        )


D6 = Notation(1, 6)
TWO_D6 = Notation(2, 6)
D100 = Notation(1, 100)
D100_HIGH = Notation(1, 100, "high")
D100_BOTH = Notation(1, 100, "both")


def parse_notation(text: str, pointer: str) -> tuple[Notation, int]:
    """Read `NdM+K` as its dice and its constant."""
    match = _NOTATION.fullmatch(text.strip())
    if match is None:
        raise Invalid(pointer, f"{quoted(text)} is not dice notation. Write it like 2d6, 1d100+15 or d%.")
    count = int(match[1] or 1)
    sides = 100 if match[2] == "%" else int(match[2])
    constant = int(match[4] or 0)
    if not 1 <= count <= MOST_DICE:
        raise Invalid(pointer, f"A roll has 1 to {MOST_DICE} dice.")
    if not 2 <= sides <= MOST_SIDES:
        raise Invalid(pointer, f"A die has 2 to {MOST_SIDES} sides.")
    if constant > LARGEST_CONSTANT:
        raise Invalid(pointer, f"The constant is at most {LARGEST_CONSTANT}.")
    return Notation(count, sides), constant if match[3] == "+" else -constant
