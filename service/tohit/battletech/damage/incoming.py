"""The `damage` action: hits to mark on a record sheet."""

from typing import Annotated

from msgspec import Meta

from tohit.battletech.anatomy import TROOPERS, spoken
from tohit.battletech.damage.apply import HIT_KINDS, damage_notes, keyed, take_hits
from tohit.battletech.damage.hooks import effects_known
from tohit.battletech.request import WithUnits
from tohit.battletech.rules import Remark
from tohit.battletech.unit.events import UnitEvent, highlights
from tohit.battletech.unit.model import Hit, Unit
from tohit.battletech.unit.notes import unapplied
from tohit.battletech.unit.state import UnitState
from tohit.core.dice import Dice
from tohit.core.errors import Invalid
from tohit.core.needs import RollNeeded, Unfinished
from tohit.core.outcome import Rolled, Variants
from tohit.core.text import counted, one_line, unknown

MOST_HITS = 2000

_NEEDS_A_PART = {"turret": "turret_lock", "rotor": "rotor_destroyed"}


class IncomingDamage(WithUnits, frozen=True):
    """Hits to mark on a unit."""

    unit: Unit
    """The unit. With no record to mark, hits count toward the phase's damage, and events say what is due."""
    hits: Annotated[tuple[Hit, ...], Meta(max_length=MOST_HITS)] = ()
    """The hits, in order, as an attack returns them."""


class _DamageAnswer(Rolled, frozen=True):
    unit: Unit
    """The unit as it now stands. Unchanged while dice are wanted."""
    destroyed: bool
    """Whether that unit is destroyed."""
    events: tuple[UnitEvent, ...]
    """What happened, in order, as far as it is known."""
    notes: tuple[Remark, ...]
    """What bears on these hits, and is left to the table."""


class DamageResolved(_DamageAnswer, frozen=True, tag="resolved"):
    """The hits are marked."""


class DamageNeedsDice(_DamageAnswer, frozen=True, tag="needs_dice"):
    """Dice are wanted from the caller."""

    needs: tuple[RollNeeded, ...]
    """The rolls to make. Repeat the request with them added to `dice.rolls`."""


DamageOutcome = DamageResolved | DamageNeedsDice
_OUTCOME = Variants[DamageOutcome](DamageResolved, DamageNeedsDice)


def resolve_damage(request: IncomingDamage, dice: Dice) -> DamageOutcome:
    state = _admit(request)
    kinds = {hit.kind for hit in request.hits}
    notes = (*unapplied(state, "the unit's", "damage"), *damage_notes(state, "the unit's", kinds))
    unit, destroyed, stop = request.unit, state.destroyed, None
    try:
        take_hits(state, keyed(request.hits, dice, "hit"))
        unit, destroyed = state.written(), state.destroyed
        points = sum(hit.damage for hit in request.hits)
        verb = "loses" if state.chassis.is_platoon else "takes"
        summary = (
            f"{state.called()} {verb} {state.chassis.harm(points)} in {counted(len(request.hits), 'hit')}."
        )
        summary = one_line(summary + highlights(state.events))
    except Unfinished as waiting:
        stop, summary = waiting, waiting.summary
    answer = _DamageAnswer(
        notes=notes,
        summary=summary,
        unit=unit,
        destroyed=destroyed,
        events=tuple(state.events),
        **dice.receipt(),
    )
    return _OUTCOME.of(answer, stop=stop)


def _admit(request: IncomingDamage) -> UnitState:
    unit = request.admit(request.unit, "/unit")
    unit.actor, effects = None, tuple(effects_known())
    for index, hit in enumerate(request.hits):
        _check_location(unit, hit, f"/hits/{index}/location")
        if hit.motive is not None:
            _check_motive(unit, hit, f"/hits/{index}/motive")
        for part, value, known in (("kind", hit.kind, HIT_KINDS), ("effect", hit.effect, effects)):
            if value is not None and value not in known:
                raise Invalid(f"/hits/{index}/{part}", unknown(f"{part} of hit", value, known))
    return unit


def _check_location(unit: UnitState, hit: Hit, at: str) -> None:
    """A hit on a squad needs none, and a location that has been lost is still one that the unit has."""
    chassis, squad = unit.chassis, unit.squad
    known = (
        TROOPERS[: len(squad.armor)]
        if squad
        else (*dict.fromkeys((*chassis.locations, *unit.sheet.structure)),)
    )
    if hit.location is None:
        if known and not squad:
            raise Invalid(at, f"A hit on {chassis.called} needs a location.")
    elif hit.location not in known:
        has = f"It has: {', '.join(known)}." if known else "Give null."
        raise Invalid(at, f"This unit has no {spoken(hit.location)} to be hit in. {has}")


def _check_motive(unit: UnitState, hit: Hit, at: str) -> None:
    results = ["roll", "slowed", "immobilized"] if unit.vehicle and unit.vehicle.motive != "vtol" else []
    results += [result for part, result in _NEEDS_A_PART.items() if part in unit.sheet.structure]
    if hit.motive not in results:
        raise Invalid(
            at, unknown("result", hit.motive or "", results) if results else "Only a `vehicle` takes this."
        )
