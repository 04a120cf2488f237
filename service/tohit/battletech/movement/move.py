"""A move as it is ordered, and the unit about to make it."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from tohit.battletech.map.board import Board
from tohit.battletech.map.ground import Map
from tohit.battletech.map.placing import Others, admit_others, place
from tohit.battletech.movement.paths.hazards import SKID
from tohit.battletech.movement.paths.path import Mover
from tohit.battletech.movement.paths.stacking import Crowd, Occupant
from tohit.battletech.movement.paths.steps import Going, Step
from tohit.battletech.movement.points import jumping_mp, running_mp, walking_mp
from tohit.battletech.movement.standing import STANDING_MP
from tohit.battletech.piloting.causes import HIP
from tohit.battletech.piloting.checks import CANNOT_STAND
from tohit.battletech.piloting.target_number import cannot_stay_up, hips_hit, legs_short
from tohit.battletech.request import WithUnits
from tohit.battletech.rules import RULES, TOTAL_WARFARE_ONLY, in_core
from tohit.battletech.unit.model import Unit
from tohit.battletech.unit.motive import ON_FOOT, TRACKED, Motive
from tohit.battletech.unit.position import Direction, HexNumber
from tohit.battletech.unit.state import UnitState
from tohit.core.breakdown import Reason
from tohit.core.errors import Invalid
from tohit.core.values import Input

MOST_STEPS = 200
MOST_RECORDED = 200
"""The most hexes and MP that are written on a unit. No rule tells longer moves apart."""

CANNOT_MOVE = RULES.declare(
    "refusal",
    "cannot_move",
    "It cannot move",
    "An immobile unit stays where it is, and a unit moves once a turn. A 'Mech that fell on the way, unless "
    "it jumped or skidded, may go on with the MP that it has left.",
    source=TOTAL_WARFARE_ONLY,
    ruling="It goes on as it began, at a walk or at a run.",
    core=in_core("a 'Mech with no legs is immobile."),
)


class JumpTo(Input, frozen=True):
    """Where a jump lands."""

    hex: HexNumber
    """The hex's number."""
    facing: Direction | None = None
    """The facing on landing. By default, the one that it has."""


class UnitOnBoard(WithUnits, frozen=True):
    """A unit on a board, among others."""

    board: Board
    """The map."""
    unit: Unit
    """Who moves. It needs its `position`, and `walk` in its sheet."""
    others: Others = ()
    """The other units on the board. Each needs only its `position`, its `type` and its `team`."""

    def in_play(self) -> tuple[Map, UnitState, list[UnitState]]:
        unit = self.admit(self.unit, "/unit")
        return Map(self.board), unit, admit_others(self, self.others, [unit])


class Move(UnitOnBoard, frozen=True):
    """One unit's move. Give `steps` or `jump_to`, or neither to stand still."""

    steps: Annotated[tuple[Step, ...], Meta(max_length=MOST_STEPS)] = ()
    """`left` and `right` turn one hexside. The four steps that name two directions are a quad's, into a side
    hex without turning. `up` and `down` are a VTOL's, by one level."""
    jump_to: JumpTo | None = None
    """Where it jumps."""
    run: bool = False
    """Whether it runs even if a walk would do, and so keeps its running MP for getting up after a fall."""


def mover_of(board: Map, unit: UnitState, others: Sequence[UnitState], run: bool = False) -> Mover:
    if unit.chassis.motive is None:
        detail = "To move, a vehicle needs its `vehicle`, and infantry its `platoon`. A ProtoMech cannot."
        raise Invalid(f"{unit.at}/type", detail)
    token = place(board, unit)
    walking, jumping = walking_mp(unit), jumping_mp(unit)
    running = running_mp(unit, walk=walking)
    if walking is None or running is None:
        raise Invalid(
            f"{unit.at}/sheet/walk", "A move needs the unit's walking MP, as `walk` in its `sheet`."
        )
    going = going_of(board, unit, others)
    motive, why = going.motive, cannot_stay_up(unit)
    stays_down = (CANNOT_STAND.reason(why.capitalize()),) if why else ()
    walk = 0 if run and running.total > walking.total else walking.total
    mover = Mover(going, token, walk, running.total, 0, stays_down, stands=unit.chassis.stands)
    if not motive.runs:
        mover = mover._replace(walk=walking.total or 1, run=walking.total or 1)
    if not goes_on(unit):
        tries = unit.turn.stand_attempts
        return mover._replace(jump=jumping.total if jumping and not tries else 0, spent=STANDING_MP * tries)
    mover = mover._replace(spent=unit.turn.mp_spent or 0, hexes_moved=unit.hexes_moved or 0)
    return (
        mover._replace(walk=0)
        if unit.movement == "ran"
        else mover._replace(walk=walking.total, run=walking.total)
    )


def going_of(board: Map, unit: UnitState, others: Sequence[UnitState]) -> Going:
    """A unit whose record does not say how it moves is only ever displaced, as if on foot or on tracks."""
    motive = _as_played(unit.chassis.motive or (ON_FOOT if unit.chassis.on_foot else TRACKED), unit)
    occupants = [_occupant(board, each, unit) for each in others if not each.destroyed]
    return Going(board, motive, unit.house, Crowd(occupants, unit.chassis.stands, motive.flies))


def _as_played(motive: Motive, unit: UnitState) -> Motive:
    """With the figures of the unit's edition."""
    edition = unit.edition
    if not edition.skids:
        motive = replace(motive, rolls=motive.rolls - {SKID.code})
    if not unit.chassis.stands:
        return motive
    is_lame = legs_short(unit) or (hips_hit(unit) and not unit.house.ignores(HIP))
    return replace(
        motive,
        water=(motive.water[0], edition.deep_water_mp),
        most_levels=edition.levels_when_lame if is_lame else motive.most_levels,
        most_levels_backward=0 if is_lame else edition.levels_backward,
        runs_in_water=edition.runs_in_water,
        water_rolls=edition.entering_water,
        wades_safely="walking_into_water" in edition.no_roll_for,
    )


def _occupant(board: Map, unit: UnitState, mover: UnitState) -> Occupant:
    token, name = place(board, unit), unit.called("Another unit")
    return Occupant(
        name, token.ground, unit.chassis.stands, mover.is_friend_of(unit), token.feet if unit.height else None
    )


def goes_on(unit: UnitState) -> bool:
    """Whether it fell on its move, and may use the MP that it has left."""
    fell = unit.prone and unit.movement in ("walked", "ran") and not unit.skidding
    return fell and unit.turn.mp_spent is not None


def is_stuck(unit: UnitState) -> Iterator[Reason]:
    yield from unit.cannot_act()
    if unit.immobile or unit.is_legless:
        yield CANNOT_MOVE.reason("The unit is immobile")


def cannot_move(unit: UnitState) -> Iterator[Reason]:
    yield from is_stuck(unit)
    if unit.turn.mp_spent is not None and not goes_on(unit):
        yield CANNOT_MOVE.reason("It has moved this turn, which `heat` ends")
