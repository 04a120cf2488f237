"""One step from a hex into the next: where the feet come down, what it costs, and what forbids it."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from tohit.battletech.map.board import BuildingType
from tohit.battletech.map.ground import Ground, Map
from tohit.battletech.map.hexes import neighbour, opposite
from tohit.battletech.movement.paths.stacking import Crowd
from tohit.battletech.rules import RULES, TOTAL_WARFARE_ONLY, in_core
from tohit.battletech.unit.motive import Motive
from tohit.core.breakdown import Breakdown, Item, Reason
from tohit.core.house import HouseRules
from tohit.core.text import counted

Step = Literal[
    "forward", "backward", "left", "right", "stand_up", "drop_prone",
    "forward_left", "forward_right", "backward_left", "backward_right", "up", "down",
]  # fmt: skip

TURNS: dict[Step, int] = {"left": -1, "right": 1}
LIFTS: dict[Step, int] = {"up": 1, "down": -1}
HEADINGS: dict[Step, int] = {
    "forward": 0, "forward_right": 1, "backward_right": 2, "backward": 3, "backward_left": 4,
    "forward_left": 5,
}  # fmt: skip
"""The steps into another hex, each with its hexsides to the right of the unit's facing."""
BACKWARD = frozenset({"backward_right", "backward", "backward_left"})
STRAIGHT: tuple[Step, ...] = ("forward", "backward")
BUILDING_COSTS: dict[BuildingType, int] = {"light": 1, "medium": 2, "heavy": 3, "hardened": 4}

STEP = RULES.declare(
    "modifier",
    "step",
    "A step",
    "1 MP to enter a hex, to turn one hexside or to drop prone, and 2 to try to stand. A quad may step into "
    "a side hex without turning, for 1 more. A jump costs 1 a hex. Infantry turn for nothing.",
    source=TOTAL_WARFARE_ONLY,
    ruling="Standing, dropping and side steps are as commonly played. A 'Mech that has just stood up turns "
    "to any facing for nothing.",
    ignorable=False,
)
LEVEL_CHANGE = RULES.declare(
    "modifier",
    "level_change",
    "Change of level",
    "1 MP for each level that a 'Mech's feet or a VTOL go up or down, and 2 for any other unit. In water "
    "they are on the bed. Into or out of a building they keep their height, or drop to the roof or the "
    "ground.",
    source=TOTAL_WARFARE_ONLY,
)
TERRAIN_COST = RULES.declare(
    "modifier",
    "terrain_cost",
    "Terrain entered",
    "1 MP more for light woods, rough, rubble, swamp or depth 1, 2 for heavy woods, and 3 for deeper water; "
    "none of these along a road or pavement. Inside a building, 1 to 4 from light to hardened. Infantry on "
    "foot pay 1 less in woods, a hovercraft nothing for water, and a VTOL nothing at all. A ground vehicle "
    "that keeps to pavement or road has 1 MP more.",
    source=TOTAL_WARFARE_ONLY,
    ruling="No source gave the costs of swamp, or of rubble for a 'Mech. A hovercraft pays nothing for "
    "swamp, and infantry nothing for a building.",
    core=in_core("deeper water costs 2."),
)
TOO_STEEP = RULES.declare(
    "refusal",
    "too_steep",
    "The step is too steep",
    "A 'Mech changes 2 levels at most in a step and a ground unit of any other kind 1, and only infantry any "
    "backward. None climbs as it enters or leaves a building. A VTOL stays above the ground, woods and "
    "roofs, and lands on neither woods nor water.",
    source=TOTAL_WARFARE_ONLY,
    core=in_core(
        "a 'Mech may change level backward, we take it by 1. With a hip hit or a leg short it may not, and "
        "changes 1 level at most forward."
    ),
)
FORBIDDEN_TERRAIN = RULES.declare(
    "refusal",
    "forbidden_terrain",
    "It cannot enter that terrain",
    "Nothing enters an impassable hex. A 'Mech enters ultra-heavy woods only by road. Off the road, tracks "
    "enter no heavy woods, a hovercraft no woods, and wheels no woods, rough or rubble. Only a 'Mech or a "
    "hovercraft enters water.",
    source=TOTAL_WARFARE_ONLY,
    ruling="Our sources name these terrains and give no rule for moving in them.",
)
OFF_THE_BOARD = RULES.declare(
    "refusal",
    "off_the_board",
    "The step leaves the board",
    "A move stays on the board. To let a unit flee, take it off yourself.",
    source=TOTAL_WARFARE_ONLY,
    ignorable=False,
)
NO_SUCH_STEP = RULES.declare(
    "refusal",
    "no_such_step",
    "It cannot take that step",
    "A prone 'Mech only turns or stands up. Only a quad steps sideways, and only a VTOL goes up or down.",
    source=TOTAL_WARFARE_ONLY,
)


class Toll(NamedTuple):
    """What a step asks, after the house rules."""

    cost: Breakdown
    reasons: tuple[Reason, ...]
    walk_only: bool
    paved: bool


class Going:
    """How one unit fares on one board. A path and the search for reachable hexes both step through here."""

    __slots__ = ("_tolls", "board", "crowd", "house", "motive")

    def __init__(self, board: Map, motive: Motive, house: HouseRules, crowd: Crowd) -> None:
        self.board, self.motive, self.house, self.crowd = board, motive, house, crowd
        self._tolls: dict[object, Toll] = {}

    def step(self, start: Ground, feet: int, facing: int, step: Step) -> tuple[Ground, int, Toll] | None:
        """The hex entered, the level of the feet there and the toll. None if the step leaves the board."""
        direction = (facing + HEADINGS[step]) % 6
        end = self.board.at(neighbour(start.centre, direction))
        if end is None:
            return None
        level = min(feet, end.floor) if start.building or end.building else end.bed
        if self.motive.floats:
            level = feet if self.motive.flies else max(level, end.level) if end.depth else level
        paved = start.is_paved_toward(direction) and end.is_paved_toward(opposite(direction))
        inside = end.building.type if end.building and level < end.top else None
        entry = (
            step,
            end.terrain,
            end.depth if level < end.level else 0,
            inside,
            level - feet,
            level < (clearance(end) if self.motive.flies else end.bed),
            paved,
        )
        toll = self._tolls.get(entry)
        if toll is None:
            toll = self._tolls[entry] = self._toll(_Entry(*entry))
        if end.centre in self.crowd.by_hex:
            toll = toll._replace(reasons=toll.reasons + self.house.refusals(self.crowd.cannot_enter(end)))
        return end, level, toll

    def lift(self, ground: Ground, feet: int, step: Step) -> tuple[int, Toll]:
        """The level of the feet after going up or down in a hex, and the toll."""
        level, reasons = feet + LIFTS[step], []
        if not self.motive.flies:
            level, reasons = feet, [NO_SUCH_STEP.reason("Only a VTOL goes up or down")]
        elif step == "down" and level < (clearance(ground) if ground.woods or ground.depth else ground.top):
            reasons = [TOO_STEEP.reason("It can go no lower here")]
        cost = self.house.sum([LEVEL_CHANGE.item(self.motive.level, f"1 level {step}")])
        return level, Toll(cost, self.house.refusals(reasons), False, False)

    def _toll(self, entry: "_Entry") -> Toll:
        cost = self.house.sum(_costs(entry, self.motive))
        reasons = self.house.refusals(_refusals(entry, self.motive))
        must_wade = entry.depth > 0 and not (entry.paved or self.motive.runs_in_water)
        return Toll(cost, reasons, entry.step in BACKWARD or must_wade, entry.paved)


def clearance(ground: Ground) -> int:
    """The lowest level at which a VTOL flies over a hex."""
    return max(ground.top, ground.level + ground.woods_height) + 1


class _Entry(NamedTuple):
    """All that a step's toll depends on."""

    step: Step
    terrain: tuple[str, ...]
    depth: int
    building: BuildingType | None
    climb: int
    underground: bool
    paved: bool


def _costs(entry: _Entry, motive: Motive) -> Iterator[Item]:
    yield STEP.item(1, "Enter a hex")
    if entry.step not in STRAIGHT:
        yield STEP.item(motive.sidestep or 0, "Sideways")
    if entry.climb:
        label = f"{counted(abs(entry.climb), 'level')} {'up' if entry.climb > 0 else 'down'}"
        yield LEVEL_CHANGE.item(motive.level * abs(entry.climb), label)
    if entry.building and not motive.walks_indoors:
        yield TERRAIN_COST.item(BUILDING_COSTS[entry.building], f"{entry.building.capitalize()} building")
    if entry.paved:
        return
    for name in entry.terrain:
        if name in motive.terrain:
            yield TERRAIN_COST.item(motive.terrain[name], name.replace("_", " ").capitalize())
    if entry.depth and motive.water:
        yield TERRAIN_COST.item(
            motive.water[min(entry.depth, len(motive.water)) - 1], f"Depth {entry.depth} water"
        )


def _refusals(entry: _Entry, motive: Motive) -> Iterator[Reason]:
    levels = abs(entry.climb)
    if entry.step not in STRAIGHT and motive.sidestep is None:
        yield NO_SUCH_STEP.reason("Only a quad steps sideways")
    if entry.depth and not (motive.water or motive.floats or entry.paved):
        yield FORBIDDEN_TERRAIN.reason("It cannot enter water")
    elif entry.underground and motive.flies:
        yield TOO_STEEP.reason("It flies too low to enter the hex")
    elif entry.underground:
        yield TOO_STEEP.reason("It cannot climb as it enters or leaves a building")
    elif levels > motive.most_levels:
        yield TOO_STEEP.reason(f"{levels} levels in one step, and {motive.most_levels} is the most")
    elif entry.step in BACKWARD and levels > motive.most_levels_backward:
        yield TOO_STEEP.reason(f"It cannot change {counted(levels, 'level')} backward")
    yield from forbidden(entry.terrain, motive, entry.paved)


def forbidden(terrain: tuple[str, ...], motive: Motive, paved: bool = False) -> Iterator[Reason]:
    for name in terrain:
        if name == "impassable":
            yield FORBIDDEN_TERRAIN.reason("The hex is impassable")
        elif name in motive.forbidden and not paved:
            yield FORBIDDEN_TERRAIN.reason(f"It cannot enter {name.replace('_', ' ')}")


def cannot_be_in(terrain: tuple[str, ...], is_water: bool, motive: Motive) -> Iterator[Reason]:
    """For a unit that gets there by no road."""
    yield from forbidden(terrain, motive)
    if is_water and not (motive.water or motive.floats):
        yield FORBIDDEN_TERRAIN.reason("It cannot enter water")
