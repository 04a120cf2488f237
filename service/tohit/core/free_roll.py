"""A roll that belongs to no game."""

from typing import Annotated

from msgspec import Meta

from tohit.core.breakdown import Breakdown
from tohit.core.dice import Dice
from tohit.core.errors import Invalid
from tohit.core.needs import Unfinished
from tohit.core.notation import D100, Notation, OpenEnded, parse_notation
from tohit.core.outcome import NeedsDice, Rolled
from tohit.core.rules import CONSTANT
from tohit.core.values import Input


class FreeRoll(Input, frozen=True):
    """Any roll of dice."""

    notation: Annotated[str, Meta(max_length=64)]
    """`NdM+K`: up to 100 dice of 2 to 1,000 sides. `d%` is `1d100`. Case and spacing are free."""
    open_ended: OpenEnded = "none"
    """Which ends of a `1d100` are open: 96-100 adds a further roll, and 01-05 subtracts one."""


class RollResolved(Rolled, frozen=True, tag="resolved"):
    """The roll, made."""

    result: Breakdown
    """The dice and the constant."""


RollOutcome = RollResolved | NeedsDice


def resolve_roll(request: FreeRoll, dice: Dice) -> RollOutcome:
    notation, constant = parse_notation(request.notation, "/notation")
    if request.open_ended != "none":
        if notation != D100:
            raise Invalid("/open_ended", f"Only 1d100 is open-ended, not {notation}.", also=("/notation",))
        notation = Notation(1, 100, request.open_ended)
    try:
        roll = dice.roll("roll", notation, f"Roll {notation}")
    except Unfinished as stop:
        return NeedsDice.of(stop, dice)
    result = Breakdown.of(roll.items(f"Roll of {notation}"), [CONSTANT.item(constant)])
    written = f"{notation}{constant:+}" if constant else str(notation)
    faces = f" ({', '.join(map(str, roll.faces))})" if roll.faces else ""
    return RollResolved(summary=f"{written}{faces}: {result.total}", result=result, **dice.receipt())
