"""Declaring a charge or a death from above, with the move that leads up to it."""

from collections.abc import Iterator

from msgspec.structs import replace

from tohit.battletech.attacks.modifiers import TARGET_DESTROYED
from tohit.battletech.attacks.on_board.melee import OUT_OF_POSITION
from tohit.battletech.attacks.physical.reach import WRONG_MOVEMENT
from tohit.battletech.game.answers import MoveMade
from tohit.battletech.game.model import Charge
from tohit.battletech.game.orders import COLLISIONS, MoveOrder, PhysicalOrder
from tohit.battletech.game.physical.blows import plan_blow
from tohit.battletech.game.table import Table, id_of, out_of_action
from tohit.battletech.map.ground import Map
from tohit.battletech.map.hexes import around, bearing, direction_to, distance
from tohit.battletech.map.placing import IN_THE_AIR, place, put
from tohit.battletech.map.sight import Token
from tohit.battletech.movement.move import JumpTo
from tohit.battletech.movement.paths.jumps import landing_level
from tohit.battletech.movement.plan import MovePlan
from tohit.battletech.rules import COMMON_PLAY, RULES, TOTAL_WARFARE_ONLY
from tohit.battletech.unit.state import UnitState
from tohit.core.breakdown import Reason
from tohit.core.text import counted, one_line

CHARGING = RULES.declare(
    "procedure",
    "charging",
    "Declaring a charge or a death from above",
    "It is declared with the move, takes the place of weapon fire, and is resolved after the other physical "
    "attacks. A charge is called off if its attacker has fallen or is immobile, or its target has fallen or "
    "is destroyed. A death from above misses if its attacker has failed a piloting roll or passed out; if "
    "its target is destroyed, it only lands.",
    source=TOTAL_WARFARE_ONLY,
    ruling="On a board the attacker needs the MP to enter the target's hex, and waits in the hex before it: "
    "for a death from above, a level above the higher of the two. One that is first ordered in the physical "
    "phase is taken on trust, with a note.",
)
TARGET_TAKEN = RULES.declare(
    "refusal",
    "target_taken",
    "The target is already in a collision",
    "A unit is the target of only one push, charge or death from above in a turn. One that is charging or "
    "jumping on another cannot be pushed.",
    source=TOTAL_WARFARE_ONLY,
    ignorable=False,
)
TARGET_YET_TO_MOVE = RULES.declare(
    "refusal",
    "target_yet_to_move",
    "The target has yet to move",
    "On a board, a charge or a death from above is declared only against a unit that has made its move.",
    source=COMMON_PLAY,
    ruling="A unit that cannot move, or has no order to, has made its move.",
    ignorable=False,
)

DECLARED = "charge_declared"
"""What a unit's `turn` notes once it has declared one, allowed or not."""


def ordered(table: Table, unit: UnitState) -> tuple[PhysicalOrder, str] | None:
    """The charge or death from above that the unit has yet to declare, and its pointer."""
    order, at = table.order_of(unit)
    if DECLARED not in unit.turn.noted and unit.id not in table.charges:
        for index, blow in enumerate(order.physical):
            if blow.attack in COLLISIONS:
                return blow, f"{at}/physical/{index}"
    return None


def on_the_ground(table: Table, but: UnitState) -> list[UnitState]:
    """The other units that take up room. One in the middle of a death from above takes none."""
    return [
        unit
        for unit in table.units.values()
        if unit is not but and not unit.destroyed and IN_THE_AIR not in unit.turn.noted
    ]


def declare(table: Table, unit: UnitState, reasons: tuple[Reason, ...] = ()) -> None:
    """Declare what the unit is ordered to, if anything, from where it now is."""
    if (found := ordered(table, unit)) is None:
        return
    (order, at), target = found, table.units[found[0].target]
    reasons = reasons or _refusals(table, unit, order, at)
    unit.turn.note(DECLARED)
    table.charges_at[id_of(unit)], what = at, order.attack.replace("_", " ")
    if not reasons:
        table.charges[id_of(unit)] = Charge(id_of(unit), order)
    summary = (
        f"{unit.called()} {'cannot declare' if reasons else 'declares'} a {what} against {target.called()}"
    )
    table.tell("charge", CHARGING, summary if reasons else f"{summary}.", unit.id, target.id, reasons=reasons)


def _refusals(table: Table, unit: UnitState, order: PhysicalOrder, at: str) -> tuple[Reason, ...]:
    return out_of_action(unit) or (
        *_target_is_not_free(table, order),
        *plan_blow(table, unit, order, at).reasons,
        *stopped(unit),
    )


def stopped(unit: UnitState) -> tuple[Reason, ...]:
    stuck = unit.immobile and unit.chassis.stands and IN_THE_AIR not in unit.turn.noted
    return unit.house.refusals([WRONG_MOVEMENT.reason("The attacker is immobile")] if stuck else [])


def _target_is_not_free(table: Table, order: PhysicalOrder) -> Iterator[Reason]:
    target = table.units[order.target]
    if any(each.order.target == order.target for each in table.charges.values()):
        yield TARGET_TAKEN.reason()
    if IN_THE_AIR in target.turn.noted:
        yield TARGET_TAKEN.reason("The target is in the air, jumping on another")
    if table.board and table.may_yet_move(target):
        yield TARGET_YET_TO_MOVE.reason()


def run_up(table: Table, unit: UnitState, move: MoveOrder) -> tuple[MoveOrder, int]:
    """The move short of the hex of the unit that it charges, and the MP to keep for entering that."""
    found, board = ordered(table, unit), table.board
    if not (found and board and move.steps) or found[0].attack == "death_from_above":
        return move, 0
    target = table.units[found[0].target]
    if target.destroyed:
        return move, 0
    goal, steps = place(board, target).ground, move.steps
    whole = MovePlan(board, unit, (), steps, run=move.run)
    if whole.path.end.ground is goal and steps[-1] == "forward":
        move = replace(move, steps=steps[:-1])
    else:
        whole = MovePlan(board, unit, (), (*steps, "forward"), run=move.run)
    if whole.path.end.ground is not goal:
        return move, 0
    if reasons := (*whole.reasons, *_target_is_not_free(table, found[0])):
        declare(table, unit, reasons)
        return move, 0
    return move, whole.path.legs[-1].cost.total


def leaps(table: Table, unit: UnitState, move: MoveOrder) -> bool:
    """Begin a death from above, if that is ordered and allowed. If not, the move is an ordinary one."""
    found = ordered(table, unit)
    is_a_jump = move.jump_to is not None if table.board else move.movement == "jumped"
    if not (found and is_a_jump and found[0].attack == "death_from_above") or move.steps or move.run:
        return False
    (order, at), hexes, waits = found, move.hexes_moved or 0, None
    reasons: tuple[Reason, ...] = (TARGET_DESTROYED.reason(),) if table.units[order.target].destroyed else ()
    if table.board and move.jump_to and not reasons:
        waits, hexes, reasons = _flight(table, table.board, unit, move.jump_to, table.units[order.target])
    if not reasons:
        trial = UnitState.of(unit.written(), unit.ruleset, unit.at)
        _take_off(trial, waits, hexes)
        reasons = _refusals(table, trial, order, at)
    if not reasons:
        _take_off(unit, waits, hexes)
        summary = (
            f"{unit.called()} jumps {counted(hexes, 'hex', 'hexes')}, to come down in the physical phase."
        )
        made = MoveMade("jumped", hexes, None, ())
        table.tell("move", CHARGING, summary, unit.id, move=made, position=unit.position)
    declare(table, unit, reasons)
    return not reasons


def _flight(
    table: Table, board: Map, unit: UnitState, jump_to: JumpTo, target: UnitState
) -> tuple[Token | None, int, tuple[Reason, ...]]:
    """Where the attacker waits, the hexes that it jumps, and what forbids it."""
    goal = place(board, target).ground
    plan = MovePlan(board, unit, (), jump_to=JumpTo(goal.number))
    start, hexes = plan.mover.token.ground, plan.path.hexes_moved
    named = board.numbered(jump_to.hex, f"{table.order_of(unit)[1]}/move/jump_to/hex")
    on_the_way = [
        ground
        for centre in around(goal.centre)
        if distance(start.centre, centre) == hexes - 1
        and (ground := board.at(centre))
        and named in (goal, ground)
    ]
    if not on_the_way:
        label = one_line(f"The jump does not end on {target.called()}, or in the last hex on the way there")
        return None, hexes, (OUT_OF_POSITION.reason(label),)
    line = bearing(start.centre, goal.centre)
    before = min(
        on_the_way, key=lambda each: abs((bearing(each.centre, goal.centre) - line + 180) % 360 - 180)
    )
    facing = direction_to(before.centre, goal.centre) if jump_to.facing is None else jump_to.facing
    height = max(landing_level(plan.mover, goal), goal.top, before.top) + 1
    return Token(before, facing, height, 1), hexes, plan.reasons


def _take_off(unit: UnitState, waits: Token | None, hexes: int) -> None:
    unit.movement, unit.hexes_moved, unit.turn.mp_spent, unit.stuck_in_swamp = "jumped", hexes, hexes, False
    unit.turn.note(IN_THE_AIR)
    if waits:
        put(unit, waits)
