"""A game while its turn is played: the units, their orders, the dice, and what has happened so far."""

from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace

from tohit.battletech.attacks.weapon.answers import Shot
from tohit.battletech.damage.falls import Fall
from tohit.battletech.editions import EDITIONS
from tohit.battletech.game.answers import BlowStruck, MoveMade, TurnEvent
from tohit.battletech.game.model import Game, GameTurn
from tohit.battletech.game.orders import Order
from tohit.battletech.map.ground import Map
from tohit.battletech.map.placing import place
from tohit.battletech.piloting.checks import PilotingCheck
from tohit.battletech.rules import Remark
from tohit.battletech.unit.events import UnitEvent
from tohit.battletech.unit.position import Position
from tohit.battletech.unit.state import OUT_OF_ACTION, UnitState
from tohit.core.breakdown import Breakdown, Reason
from tohit.core.dice import Dice
from tohit.core.needs import Unfinished, merged
from tohit.core.outcome import refusal_summary
from tohit.core.rules import Rule
from tohit.core.text import one_line

_MOST_REASONS_TOLD = 3


def id_of(unit: UnitState) -> str:
    assert unit.id is not None, "a game's units are checked for their ids"
    return unit.id


def team_of(unit: UnitState) -> str:
    return unit.team or id_of(unit)


def out_of_action(unit: UnitState) -> tuple[Reason, ...]:
    """Why a unit takes no order. No house rule brings a wreck back."""
    if unit.destroyed:
        return (OUT_OF_ACTION.reason("The unit is destroyed"),)
    return unit.house.refusals(unit.cannot_act())


def taken_effects(*units: UnitState) -> list[UnitEvent]:
    """What has happened to the units since this was last asked."""
    effects: list[UnitEvent] = []
    for unit in units:
        effects += unit.events
        unit.events = []
    return effects


class Table:
    """Units are taken in the order of their ids, so that their order in the request changes nothing."""

    def __init__(self, request: GameTurn, dice: Dice) -> None:
        game = self._game = request.game
        self.dice, self.edition = dice, EDITIONS[game.edition]
        self.board = Map(game.board, "/game/board") if game.board else None
        admitted = [game.admit(unit, f"/game/units/{index}") for index, unit in enumerate(game.units)]
        self.units = {id_of(unit): unit for unit in sorted(admitted, key=id_of)}
        self.turn, self.phase, self.may_go_on = game.turn, game.phase, game.may_go_on
        self.initiative, self.to_move = list(game.initiative), list(game.to_move)
        self.charges = {each.unit: each for each in game.charges}
        self.charges_at = {each.unit: f"/game/charges/{n}/order" for n, each in enumerate(game.charges)}
        """The pointer to each charge that this request has read, be it refused."""
        self.may_yet_move: Callable[[UnitState], bool] = lambda unit: False
        """The movement phase says."""
        self.events: list[TurnEvent] = []
        """Those of the phase that is being played."""
        self._orders = {order.unit: (order, f"/orders/{index}") for index, order in enumerate(request.orders)}
        if self.board:
            for unit in self.living():
                place(self.board, unit)

    def living(self) -> list[UnitState]:
        return [unit for unit in self.units.values() if not unit.destroyed]

    def order_of(self, unit: UnitState) -> tuple[Order, str]:
        """The unit's order, which may be blank, and its pointer."""
        return self._orders.get(id_of(unit)) or (Order(id_of(unit)), "")

    def dice_of(self, unit: UnitState, scope: str | None = None) -> Dice:
        """The keys that begin `{id}.`, or `{id}.{scope}.`."""
        return self.dice.scoped(f"{unit.id}.{scope}" if scope else id_of(unit), unit.id)

    def piloting_dice(self, unit: UnitState) -> Dice:
        """For its next piloting rolls and their fall: `{id}.{phase}.`, then `{id}.{phase}.again.{n}.`."""
        dice = self.dice_of(unit, self.phase)
        scope = unit.next_key(dice, "again")
        return dice if scope == "again.0" else dice.scoped(scope)

    def tell(
        self,
        kind: str,
        rule: Rule,
        summary: str,
        actor: str | None,
        target: str | None = None,
        *,
        status: str = "resolved",
        reasons: tuple[Reason, ...] = (),
        notes: Iterable[Remark] = (),
        roll: int | None = None,
        move: MoveMade | None = None,
        position: Position | None = None,
        shots: Sequence[Shot] = (),
        blow: BlowStruck | None = None,
        heat: Breakdown | None = None,
        checks: Sequence[PilotingCheck] = (),
        fall: Fall | None = None,
        effects: Sequence[UnitEvent] = (),
    ) -> None:
        """Add an event. With `reasons`, `summary` is only what is refused, as in `Atlas cannot fire`."""
        if reasons:
            status, summary = "not_allowed", refusal_summary(summary, reasons, _MOST_REASONS_TOLD)
        self.events.append(
            TurnEvent(
                kind, actor, target, status, one_line(summary), rule.id, reasons, (*dict.fromkeys(notes),),
                roll, move, position, tuple(shots), blow, heat, tuple(checks), fall, tuple(effects),
            )
        )  # fmt: skip

    def take_stock(self) -> None:
        """A vehicle's or a squad's chassis goes by what is left of it, so a damaged one is read anew."""
        for own_id, unit in self.units.items():
            unit.actor = own_id
            if unit.marked and unit.chassis.built_in:
                self.units[own_id] = self._game.admit(unit.written(), unit.at)

    def written(self) -> Game:
        return replace(
            self._game,
            turn=self.turn,
            phase=self.phase,
            units=tuple([self.units[unit.id or ""].written() for unit in self._game.units]),
            initiative=tuple(self.initiative),
            to_move=tuple(self.to_move),
            may_go_on=self.may_go_on,
            charges=tuple([self.charges[own_id] for own_id in sorted(self.charges)]),
        )


class SideBySide:
    """Steps in order, of which those that touch no waiting unit go ahead, so that dice are asked together."""

    def __init__(self) -> None:
        self._stops: list[Unfinished] = []
        self._waiting: set[UnitState] = set()

    def wait(self, stop: Unfinished, *touched: UnitState) -> None:
        self._stops.append(stop)
        self.hold(*touched)

    def hold(self, *units: UnitState) -> None:
        self._waiting.update(units)

    def take(self, step: Callable[[], object], *touched: UnitState) -> bool:
        """Whether the step was finished."""
        if not self._waiting.isdisjoint(touched):
            self.hold(*touched)
            return False
        try:
            step()
        except Unfinished as stop:
            self.wait(stop, *touched)
            return False
        return True

    def finish(self) -> None:
        if self._stops:
            raise merged(self._stops)
