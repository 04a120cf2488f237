"""A platoon's fire, its MP, and marking its losses."""

from collections.abc import Iterator

from msgspec.structs import replace

from tohit.battletech.attacks.weapon.shot import AffectsFire, Payload, ShotPlan
from tohit.battletech.damage.hooks import Body
from tohit.battletech.damage.pilot import destroy
from tohit.battletech.damage.points import discard
from tohit.battletech.infantry.leg_attack import busy_with_a_leg
from tohit.battletech.movement.points import AffectsMovement
from tohit.battletech.rules import BOTH_EDITIONS, OURS, RULES, TOTAL_WARFARE_ONLY
from tohit.battletech.unit.model import Hit
from tohit.battletech.unit.state import UnitState
from tohit.battletech.unit.troops import Platoon
from tohit.battletech.weapons.small_arms import ANTI_MECH, PLATOONS, SMALL_ARMS
from tohit.core.breakdown import Breakdown, Reason, Term
from tohit.core.dice import Dice
from tohit.core.text import counted

PLATOON_GROUPS = 2

PLATOON_FIRE = RULES.declare(
    "modifier",
    "platoon_fire",
    "A platoon's fire",
    "One attack a turn, in any direction. The troopers who hit are rolled on the column of those alive, and "
    "each does the average damage of a squad's weapons. The sum goes to the nearest point, and lands in "
    "twos. In its own hex a platoon is at -2 with rifles, lasers or machine guns, -1 with missiles, and +1 "
    "with flamers, which reach no further.",
    source=TOTAL_WARFARE_ONLY,
    ruling="Every platoon has a foot platoon's damage a trooper, and fires alike in every edition. The "
    "book's table may differ by a point.",
    ignorable=False,
)
ONLY_SMALL_ARMS = RULES.declare(
    "refusal",
    "only_small_arms",
    "A platoon fires only its own weapons",
    "Leave `weapons` out. Field guns are not applied.",
    source=OURS,
)
SUPPORT_WEAPONS = RULES.declare(
    "modifier",
    "support_weapons",
    "Support weapons",
    "Machine guns, flamers and missiles cost a platoon 1 MP: from its jump if it has one, and nothing if it "
    "is tracked. With no MP left it may still move one hex.",
    source=TOTAL_WARFARE_ONLY,
)
TROOPERS_LOST = RULES.declare(
    "procedure",
    "troopers_lost",
    "Losing troopers",
    "A hit on a platoon is the number of troopers that it loses. With the last, it is destroyed.",
    source=BOTH_EDITIONS,
)


def _platoon(unit: UnitState) -> Platoon:
    assert unit.platoon, "only a platoon's chassis has these rules built in"
    return unit.platoon


class Troopers(Body, AffectsFire, AffectsMovement):
    name = "Platoon"

    def prepare(self, shot: ShotPlan) -> None:
        if shot.weapon.family is SMALL_ARMS:
            platoon = _platoon(shot.attacker)
            arms, troopers = PLATOONS[platoon.weapon], max(1, platoon.troopers)
            shot.payload = Payload(arms.hundredths, troopers, PLATOON_GROUPS, per=100 * arms.squad)
            label = f"{counted(troopers, 'trooper')} x {arms.hundredths / 100 / arms.squad:.3g}"
            shot.damage = Breakdown.of([PLATOON_FIRE.item(shot.payload.points(troopers), label)])

    def to_hit(self, shot: ShotPlan) -> Iterator[Term]:
        if shot.weapon.family is SMALL_ARMS and shot.line.range == 0:
            yield PLATOON_FIRE.item(PLATOONS[_platoon(shot.attacker).weapon].in_own_hex, "In its own hex")

    def refusals(self, shot: ShotPlan) -> Iterator[Reason]:
        if shot.weapon.family not in (SMALL_ARMS, ANTI_MECH):
            yield ONLY_SMALL_ARMS.reason()
        yield from busy_with_a_leg(shot)

    def walk(self, unit: UnitState) -> Iterator[Term]:
        platoon = _platoon(unit)
        if PLATOONS[platoon.weapon].has_support_weapons and platoon.motive not in ("tracked", "jump"):
            yield SUPPORT_WEAPONS.item(-1)

    def jump(self, unit: UnitState, jets: int) -> Iterator[Term]:
        if jets and PLATOONS[_platoon(unit).weapon].has_support_weapons:
            yield SUPPORT_WEAPONS.item(-1)

    def take(self, unit: UnitState, hit: Hit, dice: Dice) -> None:
        platoon = _platoon(unit)
        lost = min(hit.damage, platoon.troopers)
        unit.platoon = replace(platoon, troopers=platoon.troopers - lost)
        if lost:
            summary = f"It loses {counted(lost, 'trooper')}, leaving {unit.platoon.troopers}."
            unit.record("structure_damage", TROOPERS_LOST, summary, damage=lost)
        spare = hit.damage - lost
        discard(unit, TROOPERS_LOST, f"The hit would have cost {spare} more.", None, spare)
        if not unit.platoon.troopers:
            destroy(unit, "it has no troopers left", TROOPERS_LOST)
