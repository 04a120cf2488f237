"""Two forces fight it out through the Python client. It knows no rule: tohit says what can be done.

Run as `battle.py URL KEY EDITION SEED [BOARD_FILE UNIT_FILE...]`. Without files, the board and the units are
tohit's own. The units are dealt out in turn, and each side gets a platoon and a squad. It prints the game
and a count of its events, as JSON.
"""

import json
import math
import sys
from collections import Counter
from pathlib import Path
from random import Random
from typing import Literal, TypeVar

from tohit_client import AuthenticatedClient
from tohit_client.api.battletech import advise_battletech_fire, resolve_battletech_turn
from tohit_client.api.battletech_map import (
    import_battletech_board,
    list_battletech_boards,
    list_battletech_reachable_hexes,
)
from tohit_client.api.battletech_units import import_battletech_unit, list_battletech_units
from tohit_client.models import (
    Board,
    Destination,
    DiceOptions,
    FireAdviceRequest,
    FireOrder,
    Game,
    JumpTo,
    MoveOrder,
    Order,
    PhysicalOrder,
    Position,
    ProblemDetails,
    SalvoTarget,
    TurnRequest,
    TurnResolved,
    Unit,
    UnitOnBoard,
)
from tohit_client.types import File

LAST_TURN = 200
MOST_HEAT = 7
TARGETS_TRIED = 3

URL, KEY, EDITION, SEED, *FILES = sys.argv[1:]
client = AuthenticatedClient(URL, token=KEY, raise_on_unexpected_status=True)
whim = Random(SEED)
seen: Counter[str] = Counter()

_Answer = TypeVar("_Answer")


def answered(answer: _Answer | ProblemDetails | None) -> _Answer:
    assert answer is not None
    assert not isinstance(answer, ProblemDetails), answer
    return answer


def spot(number: str) -> complex:
    """Where a hex is drawn, with north along the real axis."""
    column, row = int(number[:2]), int(number[2:])
    return complex(-row - (column % 2 == 0) / 2, column * math.sqrt(3) / 2)


def spot_of(unit: Unit) -> complex:
    assert isinstance(unit.position, Position)
    return spot(unit.position.hex_)


def muster() -> tuple[Board, list[Unit]]:
    ready = {
        str(unit.id): unit for unit in answered(list_battletech_units.sync(client=client, type_="all")).units
    }
    troops = [ready["levy"]] * 2 + [ready["cockchafer"]] * 2
    if not FILES:
        own = [ready[name] for name in ("reeve", "drover", "portcullis", "hoarfrost", "mattock", "dipper")]
        return answered(list_battletech_boards.sync(client=client)).boards[0], own + troops
    with Path(FILES[0]).open("rb") as file:
        board = answered(import_battletech_board.sync(client=client, body=File(file))).board
    units = []
    for name in FILES[1:]:
        with Path(name).open("rb") as file:
            units.append(answered(import_battletech_unit.sync(client=client, body=File(file))).unit)
    return board, units + troops


def deploy(board: Board, units: list[Unit]) -> Game:
    """In the open, red to the north of the middle and blue to the south."""
    busy = {each.hex_ for each in board.hexes or () if each.terrain != "clear" or each.also or each.building}
    numbers = (f"{x:02}{y:02}" for x in range(1, board.width + 1) for y in range(1, board.height + 1))
    free = [number for number in numbers if number not in busy]
    middle, fielded = spot(f"{board.width // 2:02}{board.height // 2:02}"), []
    for index, unit in enumerate(units):
        team, offset, facing = ("blue", -4, 0) if index % 2 else ("red", 4, 3)
        free.remove(number := min(free, key=lambda each: abs(spot(each) - middle - offset)))
        place = {"id": f"{team}-{index}", "team": team, "position": {"hex": number, "facing": facing}}
        fielded.append(unit.to_dict() | place)
    return Game.from_dict({"edition": EDITION, "board": board.to_dict(), "units": fielded})


def foes_of(unit: Unit, game: Game) -> list[Unit]:
    """The nearest first."""
    foes = [each for each in game.units if each.team != unit.team and not each.destroyed]
    return sorted(foes, key=lambda foe: abs(spot_of(foe) - spot_of(unit)))


def march(unit: Unit, game: Game, taken: set[str]) -> Order:
    """Toward the nearest foe, and facing it. Now and then it wanders, so as not to stay behind a hill."""
    assert isinstance(game.board, Board)
    others = [each for each in game.units if each is not unit]
    question = UnitOnBoard(edition=game.edition, board=game.board, unit=unit, others=others)
    reach = answered(list_battletech_reachable_hexes.sync(client=client, body=question)).destinations
    goal, wandering = spot_of(foes_of(unit, game)[0]), whim.choice([0.5, 0.5, 0.5, 8])

    def cost(end: Destination) -> float:
        way = goal - spot(end.hex_)
        astray = abs(math.remainder(math.atan2(way.imag, way.real) - end.facing * math.pi / 3, math.tau))
        return abs(abs(way) - 1) + 2 * astray + end.mp / 8 + wandering * whim.random()

    end = min((each for each in reach if each.hex_ not in taken), key=cost, default=None)
    if end is None:
        return Order(str(unit.id))
    taken.add(end.hex_)
    jump = MoveOrder(jump_to=JumpTo(end.hex_, end.facing))
    return Order(str(unit.id), move=jump if end.movement == "jumped" else MoveOrder(steps=end.steps))


def attack(unit: Unit, game: Game) -> Order:
    """What the advice says, at the first foe that it can hurt, and a try at a kick."""
    foes, order = foes_of(unit, game), Order(str(unit.id))
    for foe in foes[:TARGETS_TRIED]:
        question = FireAdviceRequest(
            edition=game.edition,
            board=game.board,
            attacker=unit,
            targets=[SalvoTarget(unit=foe)],
            others=[each for each in game.units if each is not unit and each is not foe],
            most_heat=MOST_HEAT,
        )
        if best := answered(advise_battletech_fire.sync(client=client, body=question)).best:
            order.fire = [FireOrder(str(foe.id), weapons=best.fire)]
            break
    if foes and abs(spot_of(foes[0]) - spot_of(unit)) < 1.5:
        order.physical = [PhysicalOrder("kick", str(foes[0].id))]
    return order


def play(game: Game, orders: list[Order], through: Literal["movement", "heat"]) -> TurnResolved:
    dice = DiceOptions(seed=f"{SEED} {game.turn}")
    request = TurnRequest(game=game, orders=orders, through=through, dice=dice)
    answer = answered(resolve_battletech_turn.sync(client=client, body=request))
    assert isinstance(answer, TurnResolved)
    types = {unit.id: unit.type_ for unit in game.units}
    for phase in answer.phases:
        seen.update(f"{types.get(each.actor, 'team')} {each.kind} {each.status}" for each in phase.events)
    return answer


def fight(game: Game) -> TurnResolved:
    for _ in range(LAST_TURN):
        taken: set[str] = set()
        moves = [march(unit, game, taken) for unit in game.units if not unit.destroyed]
        game = play(game, moves, "movement").game
        answer = play(game, [attack(unit, game) for unit in game.units if not unit.destroyed], "heat")
        if answer.over:
            break
        game = answer.game
    return answer


last = fight(deploy(*muster()))
print(json.dumps({"over": last.over, "winner": last.winner, "game": last.game.to_dict(), "events": seen}))
