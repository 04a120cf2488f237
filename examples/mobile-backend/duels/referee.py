"""The calls to tohit, through the generated client."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from tohit_client import AuthenticatedClient, Client
from tohit_client.api.battletech import preview_battletech_weapon_attack, resolve_battletech_turn
from tohit_client.api.battletech_units import list_battletech_units
from tohit_client.models import (
    DiceOptions,
    FireOrder,
    Game,
    Order,
    ProblemDetails,
    SalvoRequest,
    SalvoTarget,
    TurnRequest,
    Unit,
    WeaponChoice,
)

from duels.store import SEATS, Duel, Json

_Answer = TypeVar("_Answer")


class BadOrder(Exception):
    """The player asked for something that cannot be done."""


class RulesFailed(Exception):
    """tohit refused a request that is none of the player's doing."""


class Referee:
    def __init__(self, client: Client | AuthenticatedClient) -> None:
        self._client = client

    def stock_unit(self, name: str) -> Unit:
        units = _answer(list_battletech_units.sync(client=self._client)).units
        for unit in units:
            if unit.id == name:
                return unit
        raise BadOrder(f"Choose one of these units: {', '.join(str(unit.id) for unit in units)}.")

    def check_order(self, duel: Duel, seat: int, weapons: Sequence[str]) -> None:
        """Refuse weapons that cannot fire. A preview rolls nothing, so this gives no dice away."""
        if not weapons:
            return
        units = Game.from_dict(duel.game).units
        target = SalvoTarget(unit=units[1 - seat], range_=duel.distance, weapons=_by_id(weapons))
        salvo = SalvoRequest(attacker=units[seat], targets=[target])
        preview = preview_battletech_weapon_attack.sync(client=self._client, body=salvo)
        if isinstance(preview, ProblemDetails) and preview.status in (400, 422):
            raise BadOrder(preview.errors[0].detail)
        for shot in _answer(preview).targets[0].shots:
            if shot.reasons:
                raise BadOrder(shot.summary)

    def play_turn(self, duel: Duel, fired: Mapping[int, Sequence[str]], seed: str) -> Json:
        """tohit's answer. The same arguments always give the same turn."""
        orders = [
            Order(SEATS[seat], fire=[FireOrder(SEATS[1 - seat], duel.distance, _by_id(weapons))])
            for seat, weapons in fired.items()
            if weapons
        ]
        request = TurnRequest(game=Game.from_dict(duel.game), orders=orders, dice=DiceOptions(seed=seed))
        return _answer(resolve_battletech_turn.sync(client=self._client, body=request)).to_dict()


def _by_id(weapons: Sequence[str]) -> list[WeaponChoice]:
    return [WeaponChoice(id=each) for each in weapons]


def _answer(answer: _Answer | ProblemDetails | None) -> _Answer:
    if answer is None or isinstance(answer, ProblemDetails):
        raise RulesFailed(answer.detail if answer else "tohit's answer is not in its document.")
    return answer
