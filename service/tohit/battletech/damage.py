"""Marking hits on a record sheet."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from tohit.battletech.condition import condition_of
from tohit.battletech.harm import numbered, take_hits
from tohit.battletech.ledger import Ledger, UnitEvent
from tohit.battletech.request import WithUnits
from tohit.battletech.unit import Hit, Unit
from tohit.core.dice import Dice
from tohit.core.errors import Invalid
from tohit.core.needs import RollNeeded, Unfinished
from tohit.core.outcome import Rolled
from tohit.core.text import counted, one_line

MOST_HITS = 2000

_WORTH_TELLING = (
    "location_destroyed",
    "critical_hit",
    "critical_unplaced",
    "explosion",
    "pilot_unconscious",
    "critical_check_due",
    "pilot_hit_due",
)


class IncomingDamage(WithUnits, frozen=True):
    """Hits to mark on a 'Mech."""

    unit: Unit
    """The 'Mech. With no `sheet`, hits count toward the phase's damage, and events say what is due."""
    hits: Annotated[tuple[Hit, ...], Meta(max_length=MOST_HITS)] = ()
    """The hits, in order, as an attack returns them."""


class _DamageAnswer(Rolled, frozen=True):
    unit: Unit
    """The 'Mech as it now stands. Unchanged while dice are wanted."""
    destroyed: bool
    """Whether that unit is destroyed."""
    events: tuple[UnitEvent, ...]
    """What happened, in order, as far as it is known."""


class DamageResolved(_DamageAnswer, frozen=True, tag="resolved"):
    """The hits are marked."""


class DamageNeedsDice(_DamageAnswer, frozen=True, tag="needs_dice"):
    """Dice are wanted from the caller."""

    needs: tuple[RollNeeded, ...]
    """The rolls to make. Repeat the request with them added to `dice.rolls`."""


DamageOutcome = DamageResolved | DamageNeedsDice


def resolve_damage(request: IncomingDamage, dice: Dice) -> DamageOutcome:
    _check(request)
    ledger = Ledger(request.unit, dice)
    try:
        take_hits(ledger, request.hits, numbered("hit"))
    except Unfinished as stop:
        return DamageNeedsDice(
            summary=stop.summary,
            unit=request.unit,
            destroyed=condition_of(request.unit).destroyed,
            events=tuple(ledger.events),
            needs=stop.rolls,
            **dice.receipt(),
        )
    points = sum(hit.damage for hit in request.hits)
    taken = f"{request.unit.called('The unit')} takes {points} damage in {counted(len(request.hits), 'hit')}."
    return DamageResolved(
        summary=one_line(taken + highlights(ledger.events)),
        unit=ledger.unit,
        destroyed=condition_of(ledger.unit).destroyed,
        events=tuple(ledger.events),
        **dice.receipt(),
    )


def highlights(events: Sequence[UnitEvent]) -> str:
    """The few events that belong in a one-line summary, each after a space."""
    if not events:
        return ""
    fatal = [event for event in events if event.kind == "unit_destroyed"]
    told = fatal or [event for event in events if event.kind in _WORTH_TELLING][:3]
    return "".join(f" {event.summary}" for event in told)


def _check(request: IncomingDamage) -> None:
    unit = request.unit
    request.admit(unit, "/unit")
    if unit.type != "mech":
        raise Invalid("/unit/type", "Damage is applied only to a 'Mech.")
    for index, hit in enumerate(request.hits):
        if hit.location is None:
            raise Invalid(f"/hits/{index}/location", "A hit on a 'Mech needs a location.")
