"""Putting a unit on a board."""

from collections.abc import Iterator, Sequence
from typing import Annotated, TypeVar

from msgspec import Meta
from msgspec.structs import replace

from tohit.battletech.map.ground import TERRAINS, Ground, Map
from tohit.battletech.map.sight import Token
from tohit.battletech.request import WithUnits
from tohit.battletech.rules import FIGURE_MISSING, NOT_APPLIED, Remark, remark
from tohit.battletech.unit.model import Terrain, Unit
from tohit.battletech.unit.position import Position
from tohit.battletech.unit.state import UnitState
from tohit.battletech.unit.vehicle import MOST_HEIGHT
from tohit.core.errors import Invalid
from tohit.core.text import quoted

MOST_OTHERS = 200
IN_THE_AIR = "in_the_air"
"""What a unit's `turn` notes between the jump of a death from above and its landing."""

Others = Annotated[tuple[Unit, ...], Meta(max_length=MOST_OTHERS)]
_Figure = TypeVar("_Figure")

_DEEPEST = 100
"""The most that a unit's `depth` holds. No rule tells deeper water apart."""
_WOODS: tuple[Terrain, ...] = ("clear", "light_woods", "heavy_woods", "heavy_woods")
_COVER: tuple[Terrain, ...] = ("rubble", "rough", "swamp")


def admit_others(request: WithUnits, others: Sequence[Unit], known: Sequence[UnitState]) -> list[UnitState]:
    """The request's `others`, beside the units that are `known`. Wrecks are left out."""
    admitted = [request.admit(unit, f"/others/{index}") for index, unit in enumerate(others)]
    by_id = {unit.id: unit for unit in known}
    for unit in admitted:
        if unit.id is not None and (first := by_id.setdefault(unit.id, unit)) is not unit:
            raise Invalid(
                f"{unit.at}/id", f"The id {quoted(unit.id)} is given twice.", also=(f"{first.at}/id",)
            )
    return [unit for unit in admitted if not unit.destroyed]


def place(board: Map, unit: UnitState) -> Token:
    """Find the unit on the board, and give it the terrain there. Other terrain of its own is refused."""
    position, at = unit.position, unit.at
    if position is None:
        raise Invalid(f"{at}/position", "On a board every unit needs its `position`.")
    ground = board.numbered(position.hex, f"{at}/position/hex")
    feet = _default_level(unit, ground) if position.elevation is None else ground.level + position.elevation
    if feet < ground.bed:
        detail = f"That is under the ground: in {ground.number} the lowest elevation is {-ground.depth}."
        raise Invalid(f"{at}/position/elevation", detail)
    token = Token(ground, position.facing, feet, int(unit.is_standing))
    terrain, depth, height = unit.terrain, unit.depth, unit.vehicle.height if unit.vehicle else None
    _take_terrain(unit, token)
    if terrain not in ("clear", _WOODS[ground.woods]):
        agreed(terrain, unit.terrain, f"{at}/terrain")
    agreed(depth, unit.depth or 0, f"{at}/depth")
    agreed(height, unit.height, f"{at}/vehicle/height")
    return token


def _default_level(unit: UnitState, ground: Ground) -> int:
    if unit.vehicle and unit.vehicle.height is not None:
        return ground.top + unit.vehicle.height
    return ground.level if unit.chassis.motive and unit.chassis.motive.floats else ground.bed


def put(unit: UnitState, token: Token) -> None:
    """Move the unit to where the token is."""
    unit.position = position_of(token)
    _take_terrain(unit, token)


def position_of(token: Token) -> Position:
    return Position(token.ground.number, token.facing, token.feet - token.ground.level)


def _take_terrain(unit: UnitState, token: Token) -> None:
    """A unit that floats or flies has the terrain below it."""
    ground, motive = token.ground, unit.chassis.motive
    above = motive is not None and motive.floats
    depth, woods = (ground.depth, ground.woods) if above else (token.water_depth, token.woods)
    cover = (
        "building"
        if ground.is_indoors(token.feet)
        else next((each for each in _COVER if each in ground.terrain), None)
    )
    unit.terrain = "water" if depth else _WOODS[woods] if woods else cover or "clear"
    unit.depth = min(depth, _DEEPEST) or None
    if unit.vehicle and motive and motive.flies:
        unit.vehicle = replace(unit.vehicle, height=max(0, min(token.feet - ground.top, MOST_HEIGHT)))


def agreed(given: _Figure | None, found: _Figure, pointer: str) -> _Figure:
    """The board's figure. One that the caller gave as well must be the same."""
    if given is not None and given != found:
        detail = f"The board makes this {_told(found)}, not {_told(given)}. Leave it out."
        raise Invalid(pointer, detail, also=("/board",))
    return found


def _told(figure: object) -> str:
    return str(figure).lower()


def odd_footing(unit: UnitState, token: Token) -> Iterator[Remark]:
    """What a unit's `terrain` cannot say of where it is."""
    ground, given = token.ground, unit.given.position
    if TERRAINS.issuperset(ground.terrain):
        if unit.chassis.stands and token.feet > ground.floor and IN_THE_AIR not in unit.turn.noted:
            label = f"Nothing holds up the 'Mech in {ground.number}: its `elevation` is taken on trust"
            yield remark(NOT_APPLIED, label)
    elif given and given.elevation is None:
        names = [each.partition(":")[0] for each in ground.terrain]
        if "bridge" in names or ("ice" in names and ground.depth):
            label = (
                f"The unit in {ground.number} is taken to be under the bridge or ice: give its `elevation`"
            )
            yield remark(FIGURE_MISSING, label)
    if token.woods and token.water_depth:
        yield remark(NOT_APPLIED, f"The water in {ground.number} counts, and its woods are not applied")
