"""The movement points that heat and damage leave."""

from tohit.battletech.anatomy import LEGS, spoken
from tohit.battletech.causes import HIP, LEG_ACTUATOR, LEG_DESTROYED
from tohit.battletech.condition import Condition
from tohit.battletech.rules import BOTH_EDITIONS, COMMON_PLAY, OURS, RULES
from tohit.battletech.unit import Unit
from tohit.core.breakdown import Breakdown
from tohit.core.house import HouseRules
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
)


def heat_penalty(heat: int, house: HouseRules) -> Breakdown:
    return house.sum([HEAT_SLOWS.item(-(heat // HEAT_PER_MP), f"Heat {heat}")])


def walking(unit: Unit, condition: Condition, house: HouseRules) -> Breakdown | None:
    if unit.sheet is None or unit.sheet.walk is None:
        return None
    points = house.sum([BUILT_MP.item(unit.sheet.walk, "Walking MP")])
    lost = _legs_lost(condition, house)
    hips = [leg for leg in LEGS if "hip" in condition.damage.actuators(leg)]
    if lost:
        points = house.capped(
            points, 0 if lost == 2 else 1, LEG_DESTROYED, f"{counted(lost, 'leg')} destroyed"
        )
    else:
        if hips:
            halved = 0 if len(hips) == 2 else -(-points.total // 2)
            points = house.capped(points, halved, HIP, f"{counted(len(hips), 'hip')} hit")
        actuators = [
            LEG_ACTUATOR.item(-1, f"{spoken(actuator).capitalize()} actuator hit ({spoken(leg)})")
            for leg in LEGS
            if leg not in hips or house.ignores(HIP)
            for actuator in condition.damage.actuators(leg)
            if actuator != "hip"
        ]
        points = house.sum(points.terms(), actuators)
    points = house.breakdown("walk", points.terms(), heat_penalty(unit.heat, house).terms())
    return house.floored(points, 0, MP_FLOOR)


def running(walk: Breakdown | None, condition: Condition, house: HouseRules) -> Breakdown | None:
    if walk is None:
        return None
    more = BUILT_MP.item(-(-walk.total // 2), "Half as much again, running")
    points = house.sum(walk.terms(), [more])
    if _legs_lost(condition, house):
        return house.capped(points, walk.total, LEG_DESTROYED, "No running on one leg")
    return points


def jumping(unit: Unit, condition: Condition, house: HouseRules) -> Breakdown | None:
    if unit.sheet is None or unit.sheet.jump is None:
        return None
    jets = condition.count_broken("jump_jet")
    terms = [
        BUILT_MP.item(unit.sheet.jump, "Jumping MP"),
        JUMP_JETS_LOST.item(-jets, f"{counted(jets, 'jet')} lost"),
    ]
    return house.floored(house.breakdown("jump", terms), 0, MP_FLOOR)


def _legs_lost(condition: Condition, house: HouseRules) -> int:
    return 0 if house.ignores(LEG_DESTROYED) else len(condition.lost.intersection(LEGS))
