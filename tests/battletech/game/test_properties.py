"""What holds for every turn of seeded random games, with a board and without."""

import random

import msgspec
import pytest

from tohit import battletech as bt
from tohit.battletech.editions import EDITIONS
from tohit.battletech.game.model import PHASES
from tohit.battletech.game.validation import parts_of
from tohit.battletech.map.hexes import centre_at, distance, read_number
from tohit.battletech.stock import stock_units
from tohit.battletech.stock_troops import stock_troops
from tohit.core.dice import Dice, GivenRoll

FORCES = [msgspec.json.decode(msgspec.json.encode(unit)) for unit in (*stock_units(), *stock_troops())]
STEPS = ["forward"] * 5 + ["left", "right", "backward"]
BLOWS = ["kick", "punch", "push", "push", "charge", "charge", "death_from_above", "death_from_above"]
GAMES, TURNS = 12, 4


def crowded_board(chance):
    """Small and rough, so that units meet, fall and are displaced."""
    kinds = [{}] * 6 + [
        {"level": 1},
        {"level": -2},
        {"terrain": "water"},
        {"terrain": "rubble"},
        {"terrain": "pavement"},
    ]
    hexes = [{"hex": f"0{x}0{y}", **chance.choice(kinds)} for x in range(1, 5) for y in range(1, 5)]
    return {"width": 4, "height": 4, "hexes": hexes}


def new_game(chance, edition, on_board):
    board = crowded_board(chance) if on_board else None
    units = [chance.choice(FORCES) | {"id": f"u{n}", "team": f"t{n % 2}"} for n in range(7)]
    if board:
        dry = [each["hex"] for each in board["hexes"] if each.get("terrain") != "water"]
        for unit, number in zip(units, chance.sample(dry, len(units)), strict=True):
            unit["position"] = {"hex": number, "facing": chance.randrange(6)}
    return {"edition": edition, "board": board, "units": units}


def nearest(unit, others):
    def away(other):
        return distance(*(centre_at(*read_number(each["position"]["hex"])) for each in (unit, other)))

    return min((each for each in others if each["position"]), key=away, default=others[0])


def new_order(chance, game, unit):
    others = [each for each in game["units"] if each["id"] != unit["id"]]
    near = nearest(unit, others) if game["board"] and unit["position"] else chance.choice(others)
    attack, targets = chance.choice(BLOWS), chance.sample(others, chance.choice([0, 1, 1, 2]))
    order = {"unit": unit["id"], "step_aside": chance.choice([None, "forward"])}
    order["twist"] = chance.choice([None, None, "left"])
    order["fire"] = [{"target": each["id"], "range": None if game["board"] else 3} for each in targets]
    order["physical"] = [{"attack": attack, "target": near["id"]}]
    if not game["board"]:
        movement = "jumped" if attack == "death_from_above" else chance.choice(["walked", "ran"])
        order["move"] = {"movement": movement, "hexes_moved": chance.randrange(4), "get_up": True}
    elif attack == "death_from_above" and near["position"]:
        order["move"] = {"jump_to": {"hex": near["position"]["hex"]}}
    elif chance.random() < 0.6:
        steps = ["stand_up"] * unit["prone"] + chance.choices(STEPS, k=chance.randrange(4))
        order["move"] = {"steps": steps, "get_up": True, "run": chance.random() < 0.3}
    return order


def play(game, orders, dice, through="heat"):
    """Through JSON, as a caller stores it."""
    body = msgspec.json.encode({"game": game, "orders": orders, "through": through})
    answer = bt.resolve_turn(msgspec.json.decode(body, type=bt.GameTurn), dice)
    return msgspec.json.decode(msgspec.json.encode(answer))


def random_turns(edition, on_board, games=GAMES):
    for number in range(games):
        chance = random.Random(f"{edition}{on_board}{number}")
        game = play(new_game(chance, edition, on_board), [], Dice("set-up"))["game"]
        for turn in range(TURNS):
            orders, seed = [new_order(chance, game, unit) for unit in game["units"]], f"{number}.{turn}"
            answer = play(game, orders, Dice(seed))
            yield game, orders, seed, answer
            game = answer["game"]


@pytest.fixture(
    scope="module", params=[(edition, board) for edition in EDITIONS for board in (True, False)], ids=str
)
def turns(request):
    """Each game that is returned is sent on, and so is shown to be a valid request."""
    return list(random_turns(*request.param, games=GAMES if request.param[1] else 3))


def still_to_play(orders, phase):
    """The orders without the parts whose phase has passed."""
    for order in orders:
        parts = parts_of(msgspec.convert(order, bt.Order))
        passed = [part for part, read_in in parts if PHASES.index(read_in) < PHASES.index(phase)]
        yield {part: value for part, value in order.items() if part not in passed}


def made(phases):
    """A charge that is refused with the move, and sent again, is refused again."""
    return [event for phase in phases for event in phase["events"] if event["status"] == "resolved"]


def test_a_turn_played_phase_by_phase_is_the_turn_played_at_once(turns):
    for game, orders, seed, whole in turns:
        phases, rolls, now = [], [], game
        for phase in PHASES:
            part = play(now, list(still_to_play(orders, phase)), Dice(seed), phase)
            now, phases, rolls = part["game"], phases + part["phases"], rolls + part["rolls"]
        assert (now, rolls, part["winner"]) == (whole["game"], whole["rolls"], whole["winner"])
        assert made(phases) == made(whole["phases"])


def test_its_rolls_replay_it(turns):
    for game, orders, seed, answer in turns:
        rolls = msgspec.convert(answer["rolls"], list[GivenRoll])
        assert play(game, orders, Dice("other", rolls, "ask")) | {"seed": seed} == answer


def test_asking_gets_the_same_turn_and_no_roll_is_asked_for_in_vain(turns):
    for game, orders, seed, whole in turns[:: 2 * TURNS]:
        known, rolls = {roll["key"]: roll for roll in whole["rolls"]}, []
        while (answer := play(game, orders, Dice(seed, rolls, "ask")))["status"] == "needs_dice":
            assert all(need["actor"] for need in answer["needs"])
            rolls += [msgspec.convert(known[need["key"]], GivenRoll) for need in answer["needs"]]
        assert (answer["game"], answer["unused_rolls"]) == (whole["game"], [])


def test_the_order_of_units_and_orders_changes_nothing(turns):
    for game, orders, seed, answer in turns:
        other = play(game | {"units": game["units"][::-1]}, orders[::-1], Dice(seed))
        other["game"]["units"].reverse()
        assert other == answer


def test_a_turn_ends_with_no_debt_and_one_mech_to_a_hex(turns):
    for game, _, _, answer in turns:
        units = answer["game"]["units"]
        assert [unit["turn"] for unit in units] == [None] * len(units)
        standing = [unit["position"] for unit in units if unit["type"] == "mech" and not unit["destroyed"]]
        assert not game["board"] or len({each["hex"] for each in standing}) == len(standing)
