"""A turn of BattleTech, played through the generated client."""

import hmac
from collections.abc import Sequence
from typing import Any, TypeVar

from tohit_client import AuthenticatedClient, Client
from tohit_client.api.battletech import (
    apply_battletech_damage,
    preview_battletech_weapon_attack,
    resolve_battletech_heat,
    resolve_battletech_piloting_rolls,
    resolve_battletech_weapon_attack,
)
from tohit_client.api.battletech_units import list_battletech_units
from tohit_client.models import (
    DamageRequest,
    DiceOptions,
    HeatRequest,
    Hit,
    PilotingRollsRequest,
    ProblemDetails,
    SalvoRequest,
    SalvoTarget,
    Unit,
    WeaponChoice,
)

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

    def check_order(self, attacker: Unit, target: Unit, distance: int, weapons: Sequence[str]) -> None:
        """Refuse weapons that cannot fire. A preview rolls nothing, so this gives no dice away."""
        if not weapons:
            return
        salvo = _salvo(attacker, target, distance, weapons)
        preview = preview_battletech_weapon_attack.sync(client=self._client, body=salvo)
        if isinstance(preview, ProblemDetails) and preview.status in (400, 422):
            raise BadOrder(preview.errors[0].detail)
        for shot in _answer(preview).targets[0].shots:
            if shot.reasons:
                raise BadOrder(shot.summary)

    def play_turn(
        self, before: Sequence[Unit], distance: int, orders: Sequence[Sequence[str]], secret: bytes
    ) -> tuple[list[Unit], list[dict[str, Any]]]:
        """Both units afterwards, and tohit's answers. The same arguments always give the same turn."""
        turn = _Turn(self._client, list(before), secret)
        # Fire is simultaneous, so no damage is marked until both have fired.
        hits = [turn.fire(seat, distance, weapons) for seat, weapons in enumerate(orders)]
        for seat in (0, 1):
            turn.take(seat, hits[1 - seat])
            turn.end(seat)
        return turn.units, turn.steps


class _Turn:
    def __init__(self, client: Client | AuthenticatedClient, units: list[Unit], secret: bytes) -> None:
        self.units = units
        self.steps: list[dict[str, Any]] = []
        self._client = client
        self._secret = secret

    def fire(self, seat: int, distance: int, weapons: Sequence[str]) -> list[Hit]:
        if not weapons:
            return []
        salvo = _salvo(self.units[seat], self.units[1 - seat], distance, weapons)
        salvo.dice = self._dice(seat, "fire")
        answer = _answer(resolve_battletech_weapon_attack.sync(client=self._client, body=salvo))
        self._record(seat, "fire", answer.attacker, answer.to_dict())
        self.units[1 - seat] = answer.targets[0].unit
        return [hit for shot in answer.targets[0].shots for hit in shot.hits]

    def take(self, seat: int, hits: list[Hit]) -> None:
        if not hits:
            return
        request = DamageRequest(unit=self.units[seat], hits=hits, dice=self._dice(seat, "damage"))
        answer = _answer(apply_battletech_damage.sync(client=self._client, body=request))
        self._record(seat, "damage", answer.unit, answer.to_dict())

    def end(self, seat: int) -> None:
        noted = self.units[seat].turn
        if noted and noted.piloting_owed:
            self._keep_footing(seat, "piloting", noted.piloting_owed)
        if self.units[seat].destroyed:
            return
        request = HeatRequest(unit=self.units[seat], dice=self._dice(seat, "heat"))
        answer = _answer(resolve_battletech_heat.sync(client=self._client, body=request))
        self._record(seat, "heat", answer.unit, answer.to_dict())
        if answer.piloting_rolls:
            self._keep_footing(seat, "piloting_after_heat", [each.cause for each in answer.piloting_rolls])

    def _keep_footing(self, seat: int, step: str, causes: list[str]) -> None:
        if self.units[seat].destroyed:
            return
        request = PilotingRollsRequest(unit=self.units[seat], causes=causes, dice=self._dice(seat, step))
        answer = _answer(resolve_battletech_piloting_rolls.sync(client=self._client, body=request))
        self._record(seat, step, answer.unit, answer.to_dict())

    def _dice(self, seat: int, step: str) -> DiceOptions:
        """A seed for one request. Seeing it tells a player nothing of the secret, or of any other seed."""
        return DiceOptions(seed=hmac.digest(self._secret, f"{seat}/{step}".encode(), "sha256").hex())

    def _record(self, seat: int, step: str, unit: Unit, answer: dict[str, Any]) -> None:
        self.units[seat] = unit
        self.steps.append({"seat": seat, "step": step, "answer": answer})


def _salvo(attacker: Unit, target: Unit, distance: int, weapons: Sequence[str]) -> SalvoRequest:
    aimed = SalvoTarget(unit=target, range_=distance, weapons=[WeaponChoice(id=each) for each in weapons])
    return SalvoRequest(attacker=attacker, targets=[aimed], apply_damage=False)


def _answer(answer: _Answer | ProblemDetails | None) -> _Answer:
    if answer is None or isinstance(answer, ProblemDetails):
        raise RulesFailed(answer.detail if answer else "tohit's answer is not in its document.")
    return answer
