"""The movement points that heat, damage and equipment leave."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from tohit.battletech.anatomy import spoken
from tohit.battletech.piloting.causes import HIP, LEG_ACTUATOR, LEG_DESTROYED
from tohit.battletech.piloting.target_number import cannot_stay_up, hips_hit, legs_lost, legs_short
from tohit.battletech.rules import (
    BOTH_EDITIONS,
    COMMON_PLAY,
    OURS,
    RULES,
    TOTAL_WARFARE_ONLY,
    Remark,
    in_core,
    remark,
)
from tohit.battletech.unit.notes import IMPLAUSIBLE
from tohit.battletech.unit.state import UnitState
from tohit.battletech.unit.system import BuiltIn, System
from tohit.core.breakdown import Breakdown, Terms
from tohit.core.dice import Dice
from tohit.core.rules import Rule
from tohit.core.text import counted

HEAT_PER_MP = 5

BUILT_MP = RULES.declare(
    "modifier",
    "movement_points",
    "Movement points",
    "The sheet's walking and jumping MP. Running is one and a half times walking, rounded up.",
    source=COMMON_PLAY,
    ruling="Our sources give only heat's cost in MP. The costs of leg damage are the usual ones.",
)
HEAT_SLOWS = RULES.declare(
    "modifier", "heat_slows", "Slowed by heat", "Each full 5 heat costs a walking MP.", source=BOTH_EDITIONS
)
JUMP_JETS_LOST = RULES.declare(
    "modifier",
    "jump_jets_lost",
    "Jump jets lost",
    "Each jet that is hit costs a jumping MP.",
    source=COMMON_PLAY,
    ruling="Our sources are silent on jump jets. This is the usual rule.",
)
MP_FLOOR = RULES.declare(
    "modifier",
    "movement_floor",
    "Movement does not go below 0",
    "A unit that has lost more MP than it had has none.",
    source=OURS,
    ignorable=False,
    core=in_core("hits to hips and actuators, and a quad's first lost legs, leave at least 1 walking MP."),
)
CANNOT_JUMP = RULES.declare(
    "modifier",
    "cannot_jump",
    "It cannot jump",
    "A 'Mech that can never stand again has no jumping MP. Nor do jets work under water: those in the legs "
    "in depth 1, and all of them deeper.",
    source=TOTAL_WARFARE_ONLY,
)


class AffectsMovement(System):
    """The hooks into the MP of a unit that has it."""

    def lamed(self, unit: UnitState, points: Breakdown) -> Breakdown:
        """What damage leaves of the walking MP as built."""
        return points

    def cannot_run(self, unit: UnitState) -> Iterable[tuple[Rule, str]]:
        return ()

    def walk(self, unit: UnitState) -> Terms:
        return ()

    def run(self, unit: UnitState) -> Terms:
        return ()

    def jump(self, unit: UnitState, jets: int) -> Terms:
        """`jets` is the MP that its working jets give."""
        return ()


class Booster(System):
    """It adds half the walking MP to a run, at a risk."""

    rule: ClassVar[Rule]

    def needed(self, unit: UnitState) -> int:
        """The least 2d6 on which it works this turn."""
        raise NotImplementedError

    def use(self, unit: UnitState, dice: Dice) -> None:
        """Roll for it, once in a turn, and mark what a failure does."""
        raise NotImplementedError


def boosters_in_use(unit: UnitState) -> list[Booster]:
    return [
        each for each in unit.systems(Booster) if not unit.fault(each) and not unit.house.ignores(each.rule)
    ]


def use_boosters(unit: UnitState, dice: Dice) -> None:
    """The rolls before a run that needs them, under the keys `masc` and `supercharger`."""
    for booster in boosters_in_use(unit):
        booster.use(unit, dice)


def heat_penalty(unit: UnitState) -> Breakdown:
    return unit.house.sum([HEAT_SLOWS.item(-(unit.heat // HEAT_PER_MP), f"Heat {unit.heat}")])


def walking_mp(unit: UnitState) -> Breakdown | None:
    if unit.sheet.built.walk is None:
        return None
    points = _on_its_legs(unit, unit.house.sum([BUILT_MP.item(unit.sheet.built.walk, "Walking MP")]))
    for system in unit.systems(AffectsMovement):
        points = system.lamed(unit, points)
    equipment = [system.walk(unit) for system in unit.systems(AffectsMovement)]
    points = unit.house.breakdown("walk", points.terms(), heat_penalty(unit).terms(), *equipment)
    return unit.house.floored(points, 0, MP_FLOOR)


def _on_its_legs(unit: UnitState, points: Breakdown) -> Breakdown:
    house, chassis, lost = unit.house, unit.chassis, legs_lost(unit)
    edition, label = unit.edition, f"{counted(len(lost), 'leg')} destroyed"
    least = min(points.total, edition.least_lamed_mp)
    if short := legs_short(unit):
        points = house.capped(points, 0 if short > 1 else 1, LEG_DESTROYED, label)
        if short > 1 or not chassis.spare_legs:
            return points
    elif lost:
        points = house.sum(points.terms(), [LEG_DESTROYED.item(-len(lost), label)])
    hips, legs = hips_hit(unit), [leg for leg in chassis.legs if leg not in lost]
    if hips and edition.hip_replaces_actuators:
        halved = -(-points.total // 2 ** len(hips)) if len(hips) == 1 or chassis.spare_legs else 0
        points = house.capped(points, halved, HIP, f"{counted(len(hips), 'hip')} hit")
        legs = [leg for leg in legs if leg not in hips or house.ignores(HIP)]
    elif hips:
        points = house.sum(points.terms(), [HIP.item(-len(hips), f"{counted(len(hips), 'hip')} hit")])
    actuators = [
        LEG_ACTUATOR.item(-1, f"{spoken(actuator).capitalize()} actuator hit ({chassis.name_of(leg)})")
        for leg in legs
        for actuator in unit.actuators[leg]
        if actuator != "hip"
    ]
    points = house.sum(points.terms(), actuators)
    return house.floored(points, least, MP_FLOOR, f"Leg damage leaves {least}") if least > 0 else points


def running_mp(unit: UnitState, boosted: bool = True, walk: Breakdown | None = None) -> Breakdown | None:
    """If `boosted`, with the MASC and supercharger that are switched on. Give `walk` if it is at hand."""
    walk, house = walk or walking_mp(unit), unit.house
    if walk is None:
        return None
    if unit.chassis.motive and not unit.chassis.motive.runs:
        return walk
    points = house.sum(walk.terms(), [BUILT_MP.item(-(-walk.total // 2), "Half as much again, running")])
    for halves, booster in enumerate(boosters_in_use(unit) if boosted else (), 4):
        points = house.brought_to(points, -(-walk.total * halves // 2), booster.rule)
    points = house.sum(points.terms(), *[system.run(unit) for system in unit.systems(AffectsMovement)])
    if legs_short(unit) and not unit.edition.runs_on_one_leg:
        points = house.capped(points, walk.total, LEG_DESTROYED, "No running on one leg")
    for system in unit.systems(AffectsMovement):
        for rule, why in system.cannot_run(unit):
            points = house.capped(points, walk.total, rule, why)
    return house.floored(points, walk.total, MP_FLOOR, "No slower than walking")


def jumping_mp(unit: UnitState) -> Breakdown | None:
    sheet, house = unit.sheet, unit.house
    if sheet.built.jump is None:
        return None
    lost, wet = (
        sheet.count_broken("jump_jet"),
        len(sheet.working("jump_jet", unit.chassis.legs)) * (unit.water_depth == 1),
    )
    points = house.sum(
        [
            BUILT_MP.item(sheet.built.jump, "Jumping MP"),
            JUMP_JETS_LOST.item(-lost, f"{counted(lost, 'jet')} lost"),
            CANNOT_JUMP.item(-wet, f"{counted(wet, 'jet')} under water"),
        ]
    )
    equipment = [system.jump(unit, points.total) for system in unit.systems(AffectsMovement)]
    points = house.floored(house.breakdown("jump", points.terms(), *equipment), 0, MP_FLOOR)
    why = cannot_stay_up(unit) or ("it is under water" if unit.is_under_water else None)
    return house.capped(points, 0, CANNOT_JUMP, why.capitalize()) if why else points


def implausible_move(unit: UnitState, whose: str, is_acting: bool = True) -> Iterator[Remark]:
    """Its `movement` and `hexes_moved`, if they cannot be. Damage may be later, so MP are as built."""
    hexes, built = unit.hexes_moved or 0, unit.sheet.built
    if unit.movement is None:
        if hexes and is_acting and not unit.chassis.on_foot:
            label = f"{whose} moved {counted(hexes, 'hex', 'hexes')} with no `movement`, which costs nothing"
            yield remark(IMPLAUSIBLE, label)
        return
    most = built.jump if unit.movement == "jumped" else built.walk
    if most is None or unit.movement == "stationary":
        return
    motive = unit.chassis.motive
    if unit.movement == "ran" and not (motive and not motive.runs):
        most += -(-most // 2)
    if unit.movement != "jumped" and motive and most:
        most += motive.road_bonus
    helped = any(not isinstance(each, BuiltIn) for each in unit.systems(AffectsMovement)) or (
        unit.movement == "ran" and any(unit.systems(Booster))
    )
    if max(hexes, 1) > most and not (helped and most):
        yield remark(
            IMPLAUSIBLE,
            f"{whose} {unit.movement} {counted(max(hexes, 1), 'hex', 'hexes')}, and its sheet allows {most}",
        )
