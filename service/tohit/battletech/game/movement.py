"""The movement phase: whose move it is, and each unit's move."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from tohit.battletech.game.answers import MoveMade
from tohit.battletech.game.ending import end_phase
from tohit.battletech.game.initiative import points_of, turns_of
from tohit.battletech.game.orders import MoveOrder
from tohit.battletech.game.physical import charges
from tohit.battletech.game.physical.displacement import Displacement
from tohit.battletech.game.table import SideBySide, Table, id_of, out_of_action, taken_effects
from tohit.battletech.map.ground import Map
from tohit.battletech.map.hexes import read_number
from tohit.battletech.map.placing import IN_THE_AIR, agreed, place
from tohit.battletech.movement.answers import move_summary, steps_taken
from tohit.battletech.movement.move import CANNOT_MOVE, goes_on, going_of, is_stuck
from tohit.battletech.movement.no_board import OpenMove
from tohit.battletech.movement.paths.stacking import STACKING
from tohit.battletech.movement.plan import MovePlan
from tohit.battletech.movement.play import MovePlay
from tohit.battletech.rules import RULES, TOTAL_WARFARE_ONLY, Remark, remark
from tohit.battletech.unit.model import MOST_NOTED
from tohit.battletech.unit.state import UnitState
from tohit.core.breakdown import Reason
from tohit.core.text import one_line

MOVING = RULES.declare(
    "procedure",
    "movement_phase",
    "The movement phase",
    "Teams move their units in the order of initiative, and standing still uses a move. Damage on the way "
    "takes effect at once. A 'Mech that falls, unless it jumped, may try to get up with the MP that it has "
    "left.",
    source=TOTAL_WARFARE_ONLY,
    ruling="When a turn's moves are ordered together, a team first uses its units that stand still, then "
    "those that move, by id, and last those that charge. One whose last hex is full waits for its friends "
    "to move. Without a board a hex costs 1 MP, and turns and terrain nothing.",
)
OUT_OF_TURN = RULES.declare(
    "refusal",
    "out_of_turn",
    "It is not this unit's move",
    "When units are moved one at a time, the game says whose move it is.",
    source=TOTAL_WARFARE_ONLY,
    ignorable=False,
)

_STAND_UP = MoveOrder(steps=("stand_up",))


def has_moved(unit: UnitState) -> bool:
    return unit.movement is not None or bool(unit.hexes_moved) or unit.skidding


def _cannot_move(unit: UnitState) -> tuple[Reason, ...]:
    return out_of_action(unit) or unit.house.refusals(is_stuck(unit))


def _may_try_again(unit: UnitState) -> bool:
    """Its tries to stand end even if MP are ignored."""
    return goes_on(unit) and unit.turn.stand_attempts < MOST_NOTED


def line_up(table: Table) -> dict[str, list[list[UnitState]]]:
    """Each team's units that have yet to move. `to_move` is made to match them, and kept where it does."""
    able = points_of(unit for unit in table.living() if not _cannot_move(unit))
    waiting = {team: [point for point in own if not all(map(has_moved, point))] for team, own in able.items()}
    left, kept = Counter({team: len(own) for team, own in waiting.items()}), []
    for team in table.to_move:
        if left[team]:
            left[team] -= 1
            kept.append(team)
    table.to_move = [*kept, *turns_of(table, left)]
    return waiting


def overfull_hexes(table: Table) -> Iterator[Remark]:
    """A game may be set up past the stacking limit."""
    by_hex: dict[tuple[int, int] | None, list[UnitState]] = {}
    for unit in table.living():
        if unit.position and IN_THE_AIR not in unit.turn.noted:
            by_hex.setdefault(read_number(unit.position.hex), []).append(unit)
    for unit, *others in by_hex.values():
        if others and table.board:
            token, crowd = place(table.board, unit), going_of(table.board, unit, others).crowd
            for reason in unit.house.refusals(crowd.cannot_stay(token.ground, token.feet)):
                yield remark(
                    STACKING, one_line(f"{unit.called()} is left where it is, though {reason.label}")
                )


class MovementPhase:
    """With `one_at_a_time`, it stops at the first move for which there is no order."""

    def __init__(self, table: Table, one_at_a_time: bool) -> None:
        self.table, self.one_at_a_time = table, one_at_a_time
        self._waiting = line_up(table)
        self._orders = {unit: move for unit in table.units.values() if (move := table.order_of(unit)[0].move)}
        """Those that have not been dealt with."""
        self._side_by_side = SideBySide()
        table.may_yet_move = self._may_yet_move

    def _may_yet_move(self, unit: UnitState) -> bool:
        is_due = self.one_at_a_time or self._orders.get(unit, MoveOrder()) != MoveOrder()
        return is_due and not (has_moved(unit) or _cannot_move(unit))

    def play(self) -> bool:
        """Whether the phase is over."""
        table = self.table
        self._go_on()
        for unit in list(self._orders):
            moved = (CANNOT_MOVE.reason("It has moved this turn"),) if has_moved(unit) else ()
            if reasons := (_cannot_move(unit) if self._orders[unit] != MoveOrder() else ()) or moved:
                self._refuse(unit, reasons)
            elif _cannot_move(unit):
                del self._orders[unit]
        while table.to_move and self._take_a_turn(self._waiting[table.to_move[0]]):
            pass
        self._side_by_side.finish()
        for unit in list(self._orders):
            whose = f"It is {table.to_move[0]}'s move" if table.to_move else None
            self._refuse(unit, (OUT_OF_TURN.reason(whose),))
        if table.to_move or (self.one_at_a_time and table.may_go_on):
            return False
        table.may_go_on = None
        for unit in table.units.values():
            if not (has_moved(unit) or unit.destroyed):
                unit.movement, unit.hexes_moved = "stationary", 0
            charges.declare(table, unit)
        end_phase(table, table.living())
        return True

    def _go_on(self) -> None:
        unit = self.table.units.get(self.table.may_go_on or "")
        if unit and goes_on(unit) and unit in self._orders:
            self._move(unit, self._orders.pop(unit))

    def _take_a_turn(self, points: list[list[UnitState]]) -> bool:
        """One of these units moves, or has its order refused. False if none of them is ordered to."""
        begun = [point for point in points if any(map(has_moved, point))]
        units = [unit for point in begun or points for unit in point if not has_moved(unit)]
        if self.one_at_a_time:
            units = [unit for unit in units if unit in self._orders]
        if not units:
            return False
        units.sort(key=lambda unit: (charges.ordered(self.table, unit) is not None, unit in self._orders))
        unit, plan = self._first_with_room(units)
        step = partial(self._move, unit, self._orders.pop(unit, MoveOrder()), plan)
        if self.table.board:
            step()
        elif not self._side_by_side.take(step, unit):
            unit.movement = "stationary"  # So that the next unit is asked for its dice too.
        point = next(point for point in points if unit in point)
        if all(map(has_moved, point)):
            points.remove(point)
            del self.table.to_move[0]
        return True

    def _first_with_room(self, units: Sequence[UnitState]) -> tuple[UnitState, MovePlan | None]:
        board = self.table.board
        for unit in units:
            if not board or unit not in self._orders or unit.destroyed or charges.ordered(self.table, unit):
                return unit, None
            plan = self._plan(board, unit, self._orders[unit])
            if not plan.reasons or any(reason.code != STACKING.code for reason in plan.reasons):
                return unit, plan
        return units[0], None

    def _plan(self, board: Map, unit: UnitState, move: MoveOrder, ahead: int = 0) -> MovePlan:
        """A move that calls for no roll can meet only the units in its own hexes."""
        at = f"{self.table.order_of(unit)[1]}/move"

        def among(others: Sequence[UnitState]) -> MovePlan:
            return MovePlan(board, unit, others, move.steps, move.jump_to, move.run, at, ahead)

        plan, others = among(()), charges.on_the_ground(self.table, unit)
        if not any(plan.hazards()):
            crossed = {read_number(leg.token.ground.number) for leg in plan.path.legs}
            others = [each for each in others if each.position and read_number(each.position.hex) in crossed]
        return among(others) if others else plan

    def _move(self, unit: UnitState, move: MoveOrder, plan: MovePlan | None = None) -> None:
        table, before = self.table, (self.table.may_go_on, unit.turn.noted)
        table.may_go_on = None
        if unit.destroyed:
            unit.movement = "stationary"
        elif move == MoveOrder() or not (reasons := self._make(unit, move, plan)):
            self._finish(unit, move)
        else:
            table.tell("move", MOVING, f"{unit.called()} cannot make this move", unit.id, reasons=reasons)
            if self.one_at_a_time:
                table.may_go_on, unit.turn.noted = before
            else:
                self._finish(unit, MoveOrder())

    def _finish(self, unit: UnitState, move: MoveOrder) -> None:
        table = self.table
        if not has_moved(unit):
            unit.movement, unit.hexes_moved = "stationary", 0
            made = MoveMade("stationary", 0, None, ())
            summary = f"{unit.called()} stays where it is."
            table.tell("move", MOVING, summary, unit.id, move=made, position=unit.position)
        fell = move != MoveOrder() and "drop_prone" not in move.steps
        while move.get_up and fell and _may_try_again(unit) and not self._make(unit, _STAND_UP):
            pass
        if fell and _may_try_again(unit) and not self._make(unit, _STAND_UP, only_ask=True):
            table.may_go_on = id_of(unit)
        charges.declare(table, unit)

    def _make(
        self, unit: UnitState, move: MoveOrder, plan: MovePlan | None = None, only_ask: bool = False
    ) -> tuple[Reason, ...]:
        """Make the move, or give the reasons against it."""
        table = self.table
        if table.board is None:
            open_move = OpenMove(
                unit, move.movement, move.hexes_moved or 0, move.steps, move.terrain, move.depth
            )
            if not (open_move.reasons or only_ask or charges.leaps(table, unit, move)):
                self._play_without_a_board(open_move)
            return open_move.reasons
        if plan is None:
            if not only_ask and charges.leaps(table, unit, move):
                return ()
            plan = self._plan(table.board, unit, *charges.run_up(table, unit, move))
        if not (plan.reasons or only_ask):
            at = f"{table.order_of(unit)[1]}/move"
            agreed(move.movement, plan.path.movement, f"{at}/movement")
            agreed(move.hexes_moved, plan.path.hexes_moved, f"{at}/hexes_moved")
            self._play(table.board, plan)
        return plan.reasons

    def _play(self, board: Map, plan: MovePlan) -> None:
        table, unit = self.table, plan.unit
        play, unit.actor = MovePlay(plan, partial(table.piloting_dice, unit)), unit.id
        play.play(table.dice_of(unit, "movement"))
        table.tell(
            "move",
            MOVING,
            move_summary(play),
            unit.id,
            notes=(*plan.notes(play.taken), *play.notes),
            move=MoveMade(
                plan.path.movement, play.hexes_moved, plan.cost(play.taken), steps_taken(play.taken)
            ),
            position=unit.position,
            checks=play.checks,
            fall=play.fall,
            effects=taken_effects(unit),
        )
        if play.is_crowded and not unit.destroyed:
            crowd = Displacement(table, board)
            crowd.make_room(unit, play.heading)
            end_phase(table, crowd.moved)

    def _play_without_a_board(self, move: OpenMove) -> None:
        table, unit = self.table, move.unit
        unit.actor = unit.id
        move.play(table.dice_of(unit, "movement"), partial(table.piloting_dice, unit))
        table.tell(
            "move",
            MOVING,
            move.summary(),
            unit.id,
            notes=move.notes,
            move=MoveMade(move.movement, unit.hexes_moved or 0, None, ()),
            checks=move.checks,
            fall=move.fall,
            effects=taken_effects(unit),
        )

    def _refuse(self, unit: UnitState, reasons: tuple[Reason, ...]) -> None:
        del self._orders[unit]
        self.table.tell("move", MOVING, f"{unit.called()} cannot move", unit.id, reasons=reasons)
