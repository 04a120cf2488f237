"""The routes that the app calls."""

import logging
import os
from typing import Annotated, Any

import httpx
from litestar import Litestar, Request, Response, get, post, put
from litestar.di import Provide
from litestar.exceptions import NotAuthorizedException, NotFoundException
from litestar.params import Parameter
from msgspec import Meta, Struct
from tohit_client import AuthenticatedClient, Client

from duels.game import Conflict, Game
from duels.referee import BadOrder, Referee, RulesFailed
from duels.store import SEATS, Duel, Json, Store

AnyRequest = Request[Any, Any, Any]
Name = Annotated[str, Meta(max_length=64)]
TurnNumber = Annotated[int, Parameter(ge=1, le=1_000_000)]


class Entry(Struct, forbid_unknown_fields=True):
    unit: Name


class Challenge(Entry):
    range: Annotated[int, Meta(ge=1, le=30)]


class Order(Struct, forbid_unknown_fields=True):
    """The ids of the weapons to fire. With none, the 'Mech holds its fire."""

    weapons: Annotated[list[Name], Meta(max_length=30)]


class Ticket(Struct):
    duel: str
    token: str


class DuelView(Struct):
    seat: int
    range: int
    turn: int
    over: bool
    winner: int | None
    units: list[Json]


class TurnView(Struct):
    """Both are null until both players have given their orders."""

    steps: list[Json] | None = None
    seed: str | None = None


@post("/duels", sync_to_thread=True)
def challenge(data: Challenge, game: Game) -> Ticket:
    return Ticket(*game.challenge(data.unit, data.range))


@post("/duels/{duel_id:str}/accept", sync_to_thread=True)
def accept(duel_id: str, data: Entry, game: Game) -> Ticket:
    return Ticket(duel_id, game.accept(_find(game, duel_id), data.unit))


@get("/duels/{duel_id:str}", sync_to_thread=True)
def show_duel(duel_id: str, request: AnyRequest, game: Game) -> DuelView:
    seat = _seat(game, duel_id, request)
    game.settle(_find(game, duel_id))
    duel = _find(game, duel_id)
    return DuelView(seat, duel.distance, duel.turn, duel.over, _seat_of(duel.winner), duel.game["units"])


@put("/duels/{duel_id:str}/turns/{turn:int}", sync_to_thread=True)
def give_order(duel_id: str, turn: TurnNumber, data: Order, request: AnyRequest, game: Game) -> TurnView:
    seat = _seat(game, duel_id, request)
    duel = _find(game, duel_id)
    game.order(duel, turn, seat, data.weapons)
    return _played(game, duel, turn)


@get("/duels/{duel_id:str}/turns/{turn:int}", sync_to_thread=True)
def show_turn(duel_id: str, turn: TurnNumber, request: AnyRequest, game: Game) -> TurnView:
    _seat(game, duel_id, request)
    return _played(game, _find(game, duel_id), turn)


def _played(game: Game, duel: Duel, turn: int) -> TurnView:
    game.settle(duel)
    if (answer := game.store.answer(duel.id, turn)) is None:
        return TurnView()
    events = [event for phase in answer["phases"] for event in phase["events"]]
    steps = [{"seat": _seat_of(each["actor"]), "step": each["kind"], "answer": each} for each in events]
    return TurnView(steps, answer["seed"])


def _seat_of(unit: str | None) -> int | None:
    return SEATS.index(unit) if unit in SEATS else None


def _find(game: Game, duel_id: str) -> Duel:
    duel = game.store.duel(duel_id)
    if duel is None:
        raise NotFoundException("There is no such duel.")
    return duel


def _seat(game: Game, duel_id: str, request: AnyRequest) -> int:
    seat = game.store.seat(duel_id, request.headers.get("authorization", "").removeprefix("Bearer "))
    if seat is None:
        raise NotAuthorizedException("Send this duel's token as `Authorization: Bearer TOKEN`.")
    return seat


def _error(status: int, detail: object) -> Response[Json]:
    return Response({"status_code": status, "detail": str(detail)}, status_code=status)


def _unavailable(_: AnyRequest, cause: Exception) -> Response[Json]:
    # The cause may tell of a turn's dice, so only the operator sees it.
    logging.getLogger(__name__).error("tohit failed: %r", cause)
    return _error(503, "The rules service did not answer. Try again.")


def create_app() -> Litestar:
    url, key = os.environ.get("DUELS_RULES_URL", "http://127.0.0.1:8000"), os.environ.get("DUELS_RULES_KEY")
    timeout = httpx.Timeout(10)
    client = AuthenticatedClient(url, key, timeout=timeout) if key else Client(url, timeout=timeout)
    game = Game(Store(os.environ.get("DUELS_DATABASE", "duels.sqlite")), Referee(client))
    return Litestar(
        [challenge, accept, show_duel, give_order, show_turn],
        dependencies={"game": Provide(lambda: game, sync_to_thread=False)},
        exception_handlers={
            Conflict: lambda _, error: _error(409, error),
            BadOrder: lambda _, error: _error(422, error),
            RulesFailed: _unavailable,
            httpx.TransportError: _unavailable,
        },
        request_max_body_size=10_000,
    )
