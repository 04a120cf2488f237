"""The line of sight: which hexes lie between two units, and what each does."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from tohit.battletech.map.ground import CHANGES_NO_SIGHT, WOODS, Ground, Map, unapplied_terrain
from tohit.battletech.map.hexes import Lane, around, between, distance
from tohit.battletech.rules import NOT_APPLIED, RULES, TOTAL_WARFARE_ONLY, Remark, remark
from tohit.core.breakdown import Reason

BLOCKING_WOODS = 3
BLOCKING_WALLS = 3

LINE_OF_SIGHT = RULES.declare(
    "procedure",
    "line_of_sight",
    "Line of sight",
    "The line runs from centre to centre, through every hex that it touches. A hill, a building or woods "
    "between counts if it rises above both units' eyes, or above the eye of a unit beside it. A standing "
    "'Mech has partial cover behind an adjacent hex as high as its eye, unless the attacker is higher. Along "
    "hex edges, the whole line takes the side that is better for the target.",
    source=TOTAL_WARFARE_ONLY,
    ruling="Every edition uses this geometry, with its own modifiers.",
)
SIGHT_BLOCKED = RULES.declare(
    "refusal",
    "sight_blocked",
    "The line of sight is blocked",
    "A hill, a building or ultra-heavy woods that counts blocks the line. So do three hexes and levels of "
    "building between two units indoors. A unit under water and one on land never see each other.",
    source=TOTAL_WARFARE_ONLY,
    ruling="On different levels of one building the sheet's concealment applies, the levels add to the "
    "range, and they do not block.",
)

Effect = Literal[
    "hill", "building", "shore", "ultra_woods", "light_woods", "heavy_woods", "partial_cover",
    "attacker_cover",
    "indoors",
]  # fmt: skip
BLOCKS: dict[Effect, str] = {
    "hill": "The hill",
    "building": "The building",
    "shore": "The dry ground",
    "ultra_woods": "The ultra-heavy woods",
}
_WOODS_EFFECTS: dict[int, Effect] = {1: "light_woods", 2: "heavy_woods", 3: "ultra_woods"}


class Token(Struct, frozen=True, gc=False):
    """A unit, as far as the map cares."""

    ground: Ground
    facing: int
    feet: int
    """The level of its feet, counted like the levels of hexes."""
    height: int
    """From its feet to its eye: 1 for a standing 'Mech, else 0."""

    @property
    def eye(self) -> int:
        return self.feet + self.height

    def drop_to(self, other: "Token") -> int:
        """The levels down, as a fall counts them: sinking in water is no part of it."""
        return max(self.feet, self.ground.level) - max(other.feet, other.ground.level)

    @property
    def is_under_water(self) -> bool:
        return self.ground.depth > 0 and self.eye < self.ground.level

    @property
    def is_on_land(self) -> bool:
        return self.ground.depth == 0 or self.eye > self.ground.level

    @property
    def water_depth(self) -> int:
        """0 for a unit on the surface or above it."""
        return max(0, self.ground.level - self.feet)

    @property
    def woods(self) -> int:
        """The density of the woods that hide it: none if it looks over them."""
        return self.ground.woods if self.eye < self.ground.level + self.ground.woods_height else 0


class Crossing(Struct, frozen=True, gc=False):
    ground: Ground
    lane: Lane
    effects: tuple[Effect, ...]
    clears: int
    """The highest level that the line passes over here."""


class Sight:
    """What an attacker sees of a target. `cover` is the edition's modifier for partial cover."""

    def __init__(self, board: Map, attacker: Token, target: Token, cover: int) -> None:
        self.attacker, self.target = attacker, target
        levels = abs(attacker.feet - target.feet)
        self.in_one_building = _in_one_building(attacker, target)
        self.levels_apart = levels if self.in_one_building else 0
        self.range = distance(attacker.ground.centre, target.ground.centre) + self.levels_apart
        indoors = attacker.ground.is_indoors(attacker.eye) and target.ground.is_indoors(target.eye)
        self.crossings = _cross(board, attacker, target, indoors)
        found: dict[Lane, list[Effect]] = {"line": [], "left": [], "right": []}
        for crossing in self.crossings:
            found[crossing.lane] += crossing.effects
        left, right = _hindrance(found["left"], cover), _hindrance(found["right"], cover)
        self.lane: Lane = (
            "left" if left > right or (left == right and "attacker_cover" in found["left"]) else "right"
        )
        """The side whose hexes count, where the line runs along edges."""
        counted = found["line"] + found[self.lane]
        self.light_woods, self.heavy_woods = counted.count("light_woods"), counted.count("heavy_woods")
        self.behind_cover = "partial_cover" in counted
        self.walls = counted.count("indoors") + levels - self.levels_apart if indoors else 0
        """The hexes and levels of building between two units indoors, but for those of concealment."""
        self.obstacles = tuple(self._obstacles())
        """What blocks the line, other than the sum of its light and heavy woods."""
        self.too_wooded = _woods(counted) >= BLOCKING_WOODS
        self.visible = not (self.obstacles or self.too_wooded)

    def counts(self, crossing: Crossing) -> bool:
        return crossing.lane in ("line", self.lane)

    def _obstacles(self) -> Iterator[Reason]:
        near, far = self.attacker, self.target
        if (near.is_under_water and far.is_on_land) or (far.is_under_water and near.is_on_land):
            who = "attacker" if near.is_under_water else "target"
            yield SIGHT_BLOCKED.reason(f"The {who} is under water, and out of sight of the land")
            return
        for crossing in self.crossings:
            if crossing.effects and crossing.effects[0] in BLOCKS and self.counts(crossing):
                yield SIGHT_BLOCKED.reason(
                    f"{BLOCKS[crossing.effects[0]]} in {crossing.ground.number} is in the way"
                )
                return
        if self.walls >= BLOCKING_WALLS:
            yield SIGHT_BLOCKED.reason(f"{self.walls} hexes and levels of building are in the way")

    def notes(self) -> Iterator[Remark]:
        """What could change this view, and is not applied. Nothing opens a line that is blocked."""
        if not self.visible:
            return
        ends = self.attacker.ground, self.target.ground
        yield from unapplied_terrain((*ends, *(each.ground for each in self.crossings)), CHANGES_NO_SIGHT)
        if self.target.woods == WOODS["ultra_woods"]:
            yield remark(
                NOT_APPLIED, "The target's ultra-heavy woods count as heavy: their +1 more is not applied"
            )
        if self.walls:
            yield remark(
                NOT_APPLIED, f"The +{self.walls} for the hexes and levels of building between is not applied"
            )


def _in_one_building(one: Token, other: Token) -> bool:
    inside = one.ground.is_indoors(one.feet) and other.ground.is_indoors(other.feet)
    return inside and one.ground.shares_building_with(other.ground)


def _woods(effects: list[Effect]) -> int:
    return effects.count("light_woods") + 2 * effects.count("heavy_woods")


def _hindrance(effects: list[Effect], cover: int) -> float:
    if not effects:
        return 0
    if _woods(effects) >= BLOCKING_WOODS or not BLOCKS.keys().isdisjoint(effects):
        return float("inf")
    return _woods(effects) + cover * ("partial_cover" in effects)


def _cross(board: Map, attacker: Token, target: Token, indoors: bool) -> list[Crossing]:
    """Between two units `indoors`, the attacker's building is open until the line first leaves it."""
    start, end, near, far = attacker.ground, target.ground, attacker.eye, target.eye
    submerged, highest = attacker.is_under_water or target.is_under_water, max(near, far)
    beside_attacker, beside_target = around(start.centre), around(end.centre)

    crossings = []
    for centre, lane in between(start.centre, end.centre):
        ground = board.at(centre)
        if ground is None:
            continue
        by_attacker, by_target = centre in beside_attacker, centre in beside_target
        clears = min(near if by_attacker else highest, far if by_target else highest)
        inside = indoors and start.shares_building_with(ground)
        indoors = indoors and (inside or lane != "line")
        top = ground.level if inside else ground.floor if submerged else ground.top
        effects: tuple[Effect, ...] = ()
        if submerged and not ground.depth:
            effects = ("shore",)
        elif top > clears:
            effects = ("building" if ground.building and ground.level <= clears else "hill",)
        else:
            if ground.woods and ground.level + ground.woods_height > clears and not submerged:
                effects += (_WOODS_EFFECTS[ground.woods],)
            if by_target and target.height and top == far >= near:
                effects += ("partial_cover",)
            if by_attacker and attacker.height and top == near >= far:
                effects += ("attacker_cover",)
            if inside and start.shares_building_with(end):
                effects += ("indoors",)
        crossings.append(Crossing(ground, lane, effects, clears))
    return crossings
