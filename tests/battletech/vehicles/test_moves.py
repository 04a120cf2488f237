"""Vehicles on a board. Each starts in 0610 and faces north."""

import itertools
import random

import pytest

from tests.battletech.builders import API, FIRE, kinds, pointers, shots
from tests.battletech.map.scenes import at, board, building, codes, water
from tests.battletech.vehicles.garage import harmed, tank, vtol
from tests.support import given

F, B, L, R, UP, DOWN = "forward", "backward", "left", "right", "up", "down"
HERE = at("0610")
STREET = {f"{column:02}{row:02}": "pavement" for column in range(5, 9) for row in range(1, 13)}


@pytest.fixture
def move(post):
    """With `dice` it moves, and without it is a preview."""

    def move(unit, steps, hexes=None, **more):
        body = {"edition": "tw", "board": board(hexes), "unit": HERE | unit, "steps": steps, **more}
        return post(f"{API}/moves" + ("" if "dice" in more else "/preview"), body)

    return move


def cost(answer):
    return answer["mp"]["total"] if answer["status"] == "resolved" else None


@pytest.mark.parametrize(
    ("entered", "costs"),
    [
        # tracked, wheeled, hover
        ("clear", [1, 1, 1]),
        ("pavement", [1, 1, 1]),
        ("rough", [2, None, 2]),
        ("rubble", [2, None, 2]),
        ("light_woods", [2, None, None]),
        ("heavy_woods", [None, None, None]),
        (water(0), [1, 1, 1]),
        (water(1), [None, None, 1]),
        (water(3), [None, None, 1]),
        (1, [3, 3, 3]),
        (-1, [3, 3, 3]),
        (2, [None, None, None]),
        (-2, [None, None, None]),
    ],
)
def test_the_cost_of_one_hex(move, entered, costs):
    assert [
        cost(move(tank(each), [F], {"0609": entered})) for each in ("tracked", "wheeled", "hover")
    ] == costs


@pytest.mark.parametrize("motive", ["tracked", "wheeled", "hover"])
def test_along_a_road_terrain_costs_and_forbids_nothing(move, motive):
    road = {
        each: {"terrain": "heavy_woods", "also": ["road"], "road_exits": [0, 3]} for each in ("0610", "0609")
    }
    assert cost(move(tank(motive), [F], road)) == 1


@pytest.mark.parametrize(
    ("unit", "hexes", "movements"),
    [
        (tank(walk=3), {}, ["walked", "ran", "ran", None, None]),
        (tank(walk=3), STREET, ["walked", "walked", "ran", "ran", None]),
        (tank(walk=3), STREET | {"0608": "clear"}, ["walked", "ran", "ran", None, None]),
        (tank(walk=3, record={"stunned": 1}), {}, ["walked", None, None, None, None]),
        (tank(walk=4, record=harmed("moderate_motive")), {}, ["walked", "ran", "ran", None, None]),
        (tank(immobile=True), STREET, [None] * 5),
        (vtol(walk=3), STREET, ["walked", "ran", "ran", None, None]),
    ],
)
def test_going_three_to_seven_hexes(move, unit, hexes, movements):
    answers = [move(unit, [F] * count, hexes) for count in range(3, 8)]
    assert [cost(each) and each["movement"] for each in answers] == movements


def test_a_stunned_crew_cannot_be_made_to_flank(move):
    assert move(tank(record={"stunned": 1}), [F], run=True)["movement"] == "walked"


@pytest.mark.parametrize("step", ["drop_prone", "stand_up", UP, DOWN, "forward_left"])
def test_steps_that_are_not_a_ground_vehicles(move, step):
    assert codes(move(tank(), [step])["reasons"]) == ["no_such_step"]


def test_a_hovercraft_stays_on_the_surface_and_fights_from_there(move, post):
    lake = {"0609": water(3), "0608": water(1)}
    unit = move(tank("hover"), [F, F], lake, dice=given({}))["unit"]
    assert (unit["position"]["elevation"], unit["terrain"]) == (0, "water")
    line = {"unit": unit, "weapons": [{"name": "Medium Laser"}]}
    body = {"edition": "tw", "board": board(lake), "attacker": at("0610"), "targets": [line]}
    assert shots(post(f"{FIRE}/preview", body))[0]["to_hit"]["total"] == 4


@pytest.mark.parametrize(
    ("height", "steps", "entered", "mp", "elevation"),
    [
        (1, [F, R, F], "rough", 3, 1),
        (1, [UP, UP, F], "heavy_woods", 3, 3),
        (2, [F], "light_woods", None, None),
        (3, [F, DOWN], "light_woods", None, None),
        (3, [F], 2, 1, 1),
        (2, [F], 2, None, None),
        (1, [F], -3, 1, 4),
        (3, [F, DOWN], building(2), 2, 2),
        (2, [F], building(2), None, None),
        (1, [F], water(2), 1, 1),
        (1, [F, DOWN], water(2), None, None),
        (1, [F, DOWN], "clear", 2, 0),
        (0, [F], "clear", None, None),
        (0, [DOWN], "clear", None, None),
    ],
)
def test_a_vtol_pays_for_hexes_and_levels_and_stays_above_what_is_there(
    move, height, steps, entered, mp, elevation
):
    answer = move(vtol(height), steps, {"0609": entered})
    assert (cost(answer), cost(answer) and answer["end"]["elevation"]) == (mp, elevation)


def test_a_vtols_height_follows_the_ground_and_must_agree_with_its_elevation(move, post):
    assert move(vtol(3), [F], {"0609": 2}, dice=given({}))["unit"]["vehicle"]["height"] == 1
    body = {"board": board(), "unit": vtol(3, **at("0610", 0, 1)), "steps": [F]}
    assert "/unit/vehicle/height" in pointers(post(f"{API}/moves/preview", body, 422))


TURNING = [F, F, F, R, F]


@pytest.mark.parametrize(
    ("unit", "on_grass", "on_pavement"),
    [
        (tank(walk=3), [], ["skid"]),
        (tank("wheeled", walk=3), [], ["skid"]),
        (tank("hover", walk=3), ["sideslip"], ["sideslip"]),
        (vtol(walk=3), ["sideslip"], ["sideslip"]),
        (tank("hover", walk=5), [], []),
    ],
)
def test_turning_at_flank_speed(move, unit, on_grass, on_pavement):
    found = [
        [each["cause"] for each in move(unit, TURNING, hexes)["piloting_rolls"]] for hexes in ({}, STREET)
    ]
    assert found == [on_grass, on_pavement]


def test_a_skid_is_no_fall(move):
    answer = move(tank(walk=3), TURNING, STREET, dice=given({"step.4.skid.piloting": 2}))
    unit = answer["unit"]
    assert ("skid" in kinds(answer), unit["skidding"], unit["prone"]) == (True, True, False)
    assert (unit["position"]["hex"], unit["vehicle"]["armor"]["front"]) == ("0605", 20)


@pytest.mark.parametrize(
    ("unit", "others", "end"),
    [
        (tank("hover", walk=3), [], "0606"),
        (tank("hover", walk=3), [at("0606")], "0607"),
        (tank("hover", walk=3), [vtol(**at("0606"))], "0606"),
        (vtol(walk=3), [at("0606")], "0606"),
        (vtol(walk=3), [vtol(**at("0606"))], "0607"),
    ],
)
def test_a_sideslip_goes_one_hex_on_unless_a_unit_at_its_height_is_there(move, unit, others, end):
    answer = move(unit, TURNING, others=others, dice=given({"step.4.sideslip.piloting": 2}))
    assert (answer["end"]["hex"], answer["end"]["facing"]) == (end, 1)


def test_it_shares_a_hex_with_one_friend_and_flies_over_two(move):
    friends = [tank(team="red", **at("0609"))] * 2
    assert cost(move(tank(team="red"), [F], others=friends[:1])) == 1
    assert codes(move(tank(team="red"), [F], others=friends)["reasons"]) == ["stacking"]
    assert cost(move(vtol(team="red"), [F], others=friends)) == 1


def test_it_is_struck_on_the_front_and_the_rear_through_one_hexside_each(post):
    def side(number):
        body = {"board": board(), "attacker": at(number), "target": tank(**at("0606"))}
        return post(f"{API}/line-of-sight", body)["sides"]

    found = [side(each) for each in ("0605", "0706", "0707", "0607", "0507", "0506")]
    assert found == [["front"], ["right"], ["right"], ["rear"], ["left"], ["left"]]


GROUNDS = [*["pavement"] * 6, "clear", "rough", "light_woods", water(1), building(1), 1]
MOVERS = [tank(walk=2), tank("wheeled", walk=2), tank("hover", walk=2), vtol(1, walk=2), vtol(0, walk=2)]


@pytest.mark.parametrize("seed", range(2 * len(MOVERS)))
def test_reachable_hexes_are_the_legal_moves_at_their_cost_and_kind(move, post, seed):
    chance, unit = random.Random(seed), MOVERS[seed % len(MOVERS)]
    hexes = {f"{x:02}{y:02}": chance.choice(GROUNDS) for x in range(3, 10) for y in range(6, 13)}
    hexes["0610"] = "pavement"
    found = post(f"{API}/reachable-hexes", {"edition": "tw", "board": board(hexes), "unit": HERE | unit})
    cheapest = {("0610", 0): 0}
    for to in found["destinations"]:
        answer = move(unit, to["steps"], hexes)
        assert (cost(answer), answer["movement"]) == (to["mp"], to["movement"])
        assert answer["end"] == {name: to[name] for name in ("hex", "facing", "elevation")}
        cheapest[to["hex"], to["facing"]] = min(to["mp"], cheapest.get((to["hex"], to["facing"]), 99))
    for steps in chance.sample(list(itertools.product((F, F, B, L, R, UP), repeat=3)), 30):
        if mp := cost(answer := move(unit, steps, hexes)):
            assert cheapest[answer["end"]["hex"], answer["end"]["facing"]] <= mp, steps


def test_a_tank_is_said_to_cruise_and_flank(post):
    summary = post(f"{API}/unit-status", {"unit": tank(walk=4)})["summary"]
    assert "cruises 4, flanks 6" in summary
    assert "drives on 5" in summary
