"""One roll on one table."""

from typing import Annotated, Literal

from msgspec import Meta

from tohit.battletech.anatomy import LocationTable, MechLocation, Side, in_a_mech, spoken
from tohit.battletech.attacks.clusters import MISSILE_HITS, columns_for, roll_cluster
from tohit.battletech.damage.criticals import CRITICAL_CHECK, critical_result, describe_critical
from tohit.battletech.damage.locations import TABLE_RULES, Landing
from tohit.battletech.editions import EDITIONS
from tohit.battletech.request import InEdition
from tohit.battletech.unit.builds import mech_chassis
from tohit.battletech.unit.chassis import BIPED
from tohit.core.breakdown import Breakdown
from tohit.core.dice import Dice
from tohit.core.needs import Unfinished
from tohit.core.notation import TWO_D6
from tohit.core.outcome import NeedsDice, Rolled
from tohit.core.rules import HOUSE_RULE


class MissileHitsRoll(InEdition, frozen=True):
    """A roll on the missile hits table."""

    launched: Annotated[int, Meta(ge=1, le=1000)]
    """How many are launched. With no such column, the largest that fits is rolled, and then the rest."""
    modifier: Annotated[int, Meta(ge=-20, le=20)] = 0
    """Added to the roll, such as +2 for Artemis."""


class MissileHitsResolved(Rolled, frozen=True, tag="resolved"):
    """The number that strike."""

    missiles: int
    """How many strike."""
    cluster_rolls: tuple[Breakdown, ...]
    """The modified roll on each column. In the Master Rules, 30 and 40 missiles make two."""
    rule: str
    """The id of the table's rule."""


class HitLocationRoll(InEdition, frozen=True):
    """A roll on a location table."""

    table: LocationTable = "hit"
    """Which table."""
    side: Side = "front"
    """Where the attack strikes the target."""
    chassis: Literal["biped", "quad"] = "biped"
    """The target's build. A quad's front legs have the arms' keys."""


class HitLocationResolved(Rolled, frozen=True, tag="resolved"):
    """Where the hit lands."""

    location: MechLocation
    """The location."""
    rear: bool
    """Whether it came from behind."""
    critical_check: bool
    """Whether the roll also makes a critical check."""
    rule: str
    """The id of the table's rule."""


class CriticalCheckRoll(InEdition, frozen=True):
    """A roll on the table that determines critical hits."""

    location: MechLocation
    """Where the hit landed. A 12 means something else in a torso."""


class CriticalCheckResolved(Rolled, frozen=True, tag="resolved"):
    """What the check gave."""

    criticals: int
    """How many critical hits to roll."""
    blown_off: bool
    """Whether the head or limb is blown off instead."""
    rule: str
    """The id of the table's rule."""


MissileHitsOutcome = MissileHitsResolved | NeedsDice
HitLocationOutcome = HitLocationResolved | NeedsDice
CriticalCheckOutcome = CriticalCheckResolved | NeedsDice


def resolve_missile_hits(request: MissileHitsRoll, dice: Dice) -> MissileHitsOutcome:

    columns = columns_for(request.launched, EDITIONS[request.edition])
    modifier = Breakdown.of([HOUSE_RULE.item(request.modifier, "Modifier")])
    try:
        missiles, rolls = roll_cluster(columns, modifier, dice, f"{request.launched} launched", None)
    except Unfinished as stop:
        return NeedsDice.of(stop, dice)
    totals = " and ".join(str(roll.total) for roll in rolls)
    return MissileHitsResolved(
        summary=f"{missiles} of {request.launched} strike ({totals}).",
        missiles=missiles,
        cluster_rolls=rolls,
        rule=MISSILE_HITS.id,
        **dice.receipt(),
    )


def resolve_hit_location(request: HitLocationRoll, dice: Dice) -> HitLocationOutcome:
    chassis = mech_chassis(request.chassis, EDITIONS[request.edition])
    landing, rule = Landing(request.table, request.side, chassis), TABLE_RULES[request.table]
    try:
        roll = dice.roll("location", landing.notation, f"{rule.title}, from the {request.side}").total
    except Unfinished as stop:
        return NeedsDice.of(stop, dice)
    location, critical_check = landing.locate(roll)
    more = ", with a critical check" if critical_check else ""
    return HitLocationResolved(
        summary=f"{rule.title}, from the {request.side} ({roll}): {chassis.name_of(location)}{more}.",
        location=in_a_mech(location),
        rear=request.side == "rear",
        critical_check=critical_check,
        rule=rule.id,
        **dice.receipt(),
    )


def resolve_critical_check(request: CriticalCheckRoll, dice: Dice) -> CriticalCheckOutcome:
    try:
        roll = dice.roll("critical", TWO_D6, f"Critical check on the {spoken(request.location)}").total
    except Unfinished as stop:
        return NeedsDice.of(stop, dice)
    criticals, blown_off = critical_result(BIPED, request.location, roll)
    return CriticalCheckResolved(
        summary=describe_critical(BIPED, request.location, roll),
        criticals=criticals,
        blown_off=blown_off,
        rule=CRITICAL_CHECK.id,
        **dice.receipt(),
    )
