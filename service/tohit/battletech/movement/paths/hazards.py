"""The piloting rolls that the ground calls for."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from tohit.battletech.map.board import BuildingType
from tohit.battletech.map.ground import Ground
from tohit.battletech.map.sight import Token
from tohit.battletech.rules import BOTH_TOOLS, COMMON_PLAY, RULES, TOTAL_WARFARE_ONLY, in_core
from tohit.battletech.unit.motive import Motive
from tohit.core.breakdown import Item
from tohit.core.rules import Rule
from tohit.core.text import counted

BUILDING_MODIFIERS: dict[BuildingType, int] = {"light": 0, "medium": 1, "heavy": 2, "hardened": 5}
BUILDING_SPEEDS = (3, 5, 7, 10)
"""The hexes moved from which a building is +1, +2 and so on."""
SKID_SPEEDS = (3, 5, 8, 11)
SKID_MODIFIERS = (-1, 0, 1, 2, 4)

ENTERING_WATER = RULES.declare(
    "modifier",
    "entering_water",
    "Entering water",
    "A piloting roll for each hex of water that a 'Mech enters or lands in: -1 at depth 1, 0 at depth 2, and "
    "+1 deeper. If it fails between two hexes, it falls in the lower.",
    source=TOTAL_WARFARE_ONLY,
    core=in_core("a walk makes no roll, and depth adds nothing to that of a run or a jump."),
)
ENTERING_BUILDING = RULES.declare(
    "modifier",
    "entering_building",
    "Entering a building",
    "A piloting roll for each building hex entered: 0, +1, +2 or +5 from light to hardened, and +1, +2, +3 "
    "or +4 from 3, 5, 7 and 10 hexes moved.",
    source=TOTAL_WARFARE_ONLY,
    ruling="A failure is no fall. The damage that it does to the 'Mech, and all damage to the building, is "
    "left to the table, with a note.",
)
ENTERING_RUBBLE = RULES.declare(
    "modifier",
    "entering_rubble",
    "Entering rubble",
    "A piloting roll for each hex of rubble that a 'Mech walks or runs into, or it falls.",
    source=TOTAL_WARFARE_ONLY,
)
ENTERING_SWAMP = RULES.declare(
    "modifier",
    "entering_swamp",
    "Entering a swamp",
    "A piloting roll for each hex of swamp entered, or the 'Mech is stuck there and its move ends.",
    source=TOTAL_WARFARE_ONLY,
    ruling="Landing in a swamp takes the same roll.",
)
LEAVING_SWAMP = RULES.declare(
    "procedure",
    "leaving_swamp",
    "Pulling free of the swamp",
    "A 'Mech that is stuck makes a piloting roll before its steps, and stays if it fails. It may jump out "
    "with no roll.",
    source=COMMON_PLAY,
    ruling="Our sources are silent on this. It is the usual rule.",
    ignorable=True,
)
SKID = RULES.declare(
    "modifier",
    "skid",
    "Turning on pavement at a run",
    "A running 'Mech that turns on pavement or a road, and then enters a hex, makes a piloting roll: -1, 0, "
    "+1, +2 or +4 from 0, 3, 5, 8 and 11 hexes moved. If it fails, it falls and skids. A tracked or wheeled "
    "vehicle rolls likewise, and skids without a fall.",
    source=TOTAL_WARFARE_ONLY,
    core=in_core("no unit skids.", BOTH_TOOLS),
)


SIDESLIP = RULES.declare(
    "procedure",
    "sideslip",
    "Turning at flank speed",
    "A hovercraft or VTOL that flanks, turns and then enters a hex makes a driving roll, or slips sideways.",
    source=TOTAL_WARFARE_ONLY,
    ruling="It slips one hex, the way that it was going, and its move ends there.",
    ignorable=True,
)


class Hazard(NamedTuple):
    """A piloting roll on the way."""

    cause: str
    rule: Rule
    label: str
    items: tuple[Item, ...] = ()
    heading: int = 0
    """The way that a skid would go."""


def _hazard(rule: Rule, label: str, *items: Item) -> Hazard:
    return Hazard(rule.code, rule, label, items)


def skid(hexes_moved: int, heading: int) -> Hazard:
    modifier = SKID_MODIFIERS[bisect_right(SKID_SPEEDS, hexes_moved)]
    label = f"Turning on pavement after {counted(hexes_moved, 'hex', 'hexes')}"
    return Hazard(SKID.code, SKID, label, (SKID.item(modifier, label),), heading)


def of_turning(ground: Ground, hexes_moved: int, heading: int) -> Iterator[Hazard]:
    if ground.is_paved:
        yield skid(hexes_moved, heading)
    yield Hazard(SIDESLIP.code, SIDESLIP, SIDESLIP.title, (), heading)


def of_landing(token: Token, motive: Motive) -> Iterator[Hazard]:
    if depth := token.water_depth:
        label = f"Entering depth {depth} water"
        modifier = motive.water_rolls[min(depth, len(motive.water_rolls)) - 1]
        yield _hazard(ENTERING_WATER, label, ENTERING_WATER.item(modifier, label))
    if "swamp" in token.ground.terrain and token.feet == token.ground.bed:
        yield _hazard(ENTERING_SWAMP, ENTERING_SWAMP.title)


def of_entering(token: Token, motive: Motive, paved: bool, hexes_moved: int) -> Iterator[Hazard]:
    ground = token.ground
    if not paved:
        if "rubble" in ground.terrain and token.feet == ground.bed:
            yield _hazard(ENTERING_RUBBLE, ENTERING_RUBBLE.title)
        yield from of_landing(token, motive)
    if ground.building and ground.is_indoors(token.feet):
        label = f"Entering a {ground.building.type} building"
        walls = ENTERING_BUILDING.item(BUILDING_MODIFIERS[ground.building.type], label)
        speed = ENTERING_BUILDING.item(
            bisect_right(BUILDING_SPEEDS, hexes_moved), f"Moved {hexes_moved} hexes"
        )
        yield _hazard(ENTERING_BUILDING, label, walls, speed)
