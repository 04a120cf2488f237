"""What a player may do, and when. A player only ever names a unit, a range and weapons."""

import hmac

from tohit_client.models import Unit

from duels.referee import Referee
from duels.store import SEATS, Duel, Store


class Conflict(Exception):
    """It is too early or too late for that."""


class Game:
    def __init__(self, store: Store, referee: Referee) -> None:
        self.store = store
        self._referee = referee

    def challenge(self, unit: str, distance: int) -> tuple[str, str]:
        """A new duel's id, and the token of its first seat."""
        mech = self._referee.stock_unit(unit)
        duel = self.store.add_duel(distance)
        return duel, self._seat(duel, 0, mech)

    def accept(self, duel: Duel, unit: str) -> str:
        return self._seat(duel.id, 1, self._referee.stock_unit(unit))

    def order(self, duel: Duel, turn: int, seat: int, weapons: list[str]) -> None:
        """An order is final, and is stored before any die is rolled. Repeating it changes nothing."""
        if seat not in self.store.orders(duel.id, turn):
            if len(duel.game["units"]) < 2:
                raise Conflict("Nobody has accepted this duel yet.")
            if duel.over:
                raise Conflict("This duel is over.")
            if turn != duel.turn:
                raise Conflict(f"It is turn {duel.turn}.")
            self._referee.check_order(duel, seat, weapons)
            self.store.add_order(duel.id, turn, seat, weapons)
        if self.store.orders(duel.id, turn)[seat] != weapons:
            raise Conflict(f"You have given another order for turn {turn}.")

    def settle(self, duel: Duel) -> None:
        """Play the turn, if both have given their orders.

        Its dice follow from the duel's secret and the turn's number. So it needs no lock, and if it fails
        halfway, the next attempt rolls the same.
        """
        orders = self.store.orders(duel.id, duel.turn)
        if len(orders) == 2:
            seed = hmac.new(duel.secret, str(duel.turn).encode(), "sha256").hexdigest()
            self.store.add_turn(duel.id, duel.turn, self._referee.play_turn(duel, orders, seed))

    def _seat(self, duel: str, seat: int, unit: Unit) -> str:
        unit.id = SEATS[seat]
        token = self.store.take_seat(duel, seat, unit.to_dict())
        if token is None:
            raise Conflict("This duel has two players.")
        return token
