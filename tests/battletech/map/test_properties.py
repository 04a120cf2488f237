"""Seeded scenes, on a round patch in the middle of a board, so that they can be turned."""

import itertools
import random

import pytest

from tests.battletech.map.scenes import at, board, building, mech, water
from tohit.battletech.map.hexes import centre_at, column_and_row, distance, number_at

MIDDLE = centre_at(8, 8)
EVERY_HEX = [centre_at(column, row) for column in range(1, 16) for row in range(1, 16)]
PATCH = [each for each in EVERY_HEX if distance(MIDDLE, each) <= 5]
GROUNDS = [
    *[{}] * 9,
    *(
        {"terrain": name}
        for name in ("light_woods", "heavy_woods", "rough", "rubble", "pavement", "pavement")
    ),
    {"terrain": "light_woods", "road_exits": [0, 2, 3]},
    {"terrain": "road"},
    water(1),
    water(2),
    building(1),
    building(2, "light", "a"),
]


def number(centre):
    return number_at(*column_and_row(centre))


def turned(centre, hexsides):
    x, y = centre[0] - MIDDLE[0], centre[1] - MIDDLE[1]
    for _ in range(hexsides):
        x, y = (x - 3 * y) // 2, (x + y) // 2
    return MIDDLE[0] + x, MIDDLE[1] + y


class Scene:
    def __init__(self, seed):
        self.chance = chance = random.Random(seed)
        self.hexes = {
            each: {**chance.choice(GROUNDS), "level": chance.choice([0] * 7 + [1, 1, 2])} for each in PATCH
        }
        self.places = [(each, chance.randrange(6)) for each in chance.sample(PATCH, 3)]

    def board(self, hexsides=0):
        hexes = {}
        for centre, fields in self.hexes.items():
            exits = (
                {"road_exits": [(each + hexsides) % 6 for each in fields["road_exits"]]}
                if "road_exits" in fields
                else {}
            )
            hexes[number(turned(centre, hexsides))] = fields | exits
        return board(hexes, 15, 15)

    def place(self, index, hexsides=0):
        centre, facing = self.places[index]
        return number(turned(centre, hexsides)), (facing + hexsides) % 6

    def look(self, post, first=0, second=1, hexsides=0, edition="tw"):
        attacker, target = at(*self.place(first, hexsides)), at(*self.place(second, hexsides))
        body = {"edition": edition, "board": self.board(hexsides), "attacker": attacker, "target": target}
        return post("/v1/battletech/line-of-sight", body)


def test_range_is_symmetric_and_so_is_sight(post):
    for seed in range(50):
        scene = Scene(seed)
        there, back = scene.look(post), scene.look(post, 1, 0)
        assert there["range"] == back["range"], seed
        assert {each["hex"] for each in there["hexes"]} == {each["hex"] for each in back["hexes"]}, seed
        if not any(each["lane"] != "line" for each in there["hexes"]):
            assert there["visible"] == back["visible"], seed


def test_turning_the_scene_changes_no_range_arc_side_or_modifier(post):
    figures = ("range", "visible", "arc", "sides", "light_woods", "heavy_woods", "partial_cover", "terrain")
    for seed in range(50):
        scene = Scene(seed)
        before, after = scene.look(post), scene.look(post, hexsides=seed % 5 + 1)
        assert [before[name] for name in figures] == [after[name] for name in figures], seed


def test_turning_the_scene_changes_no_cost(post):
    for seed in range(10):
        scene, found, hexsides = Scene(seed), [], seed % 5 + 1
        scene.places[0] = (MIDDLE, seed % 6)
        for turn, more in ((0, hexsides), (hexsides, 0)):
            unit, other = mech(*scene.place(0, turn), walk=3, jump=3), at(*scene.place(1, turn))
            answer = post(
                "/v1/battletech/reachable-hexes",
                {"board": scene.board(turn), "unit": unit, "others": [other]},
            )
            found.append(
                {
                    (
                        turned(centre_at(int(to["hex"][:2]), int(to["hex"][2:])), more),
                        (to["facing"] + more) % 6,
                        to["movement"],
                    ): to["mp"]
                    for to in answer["destinations"]
                }
            )
        assert found[0] == found[1] != {}, seed


MOVERS = [
    {"walk": 2, "jump": 2},
    {"walk": 1, "jump": 1},
    {"walk": 3, "prone": True},
    {"walk": 1, "prone": True},
    {"walk": 2, "prone": True, "damage": {"gyro": 2}},
    {"walk": 2, "sheet": {"chassis": "quad"}},
    {"walk": 2, "jump": 1, "ignore": ["terrain_cost", "too_steep", "too_high", "stacking"]},
]


def crowded(seed, edition):
    scene = Scene(seed)
    beside = scene.chance.sample([each for each in PATCH if distance(MIDDLE, each) == 1], 2)
    others = [at(number(centre), team=team) for centre, team in zip(beside, ("red", "blue"), strict=True)]
    unit = mech(number(MIDDLE), seed % 6, team="red", **MOVERS[seed % len(MOVERS)])
    return {"edition": edition, "board": scene.board(), "unit": unit, "others": others}


@pytest.mark.parametrize("seed", range(2 * len(MOVERS)))
@pytest.mark.parametrize("edition", ["tw", "core"])
def test_every_reachable_hexs_steps_are_a_legal_move_at_that_cost(post, seed, edition):
    body = crowded(seed, edition)
    destinations = post("/v1/battletech/reachable-hexes", body)["destinations"]
    assert destinations
    for to in random.Random(seed).sample(destinations, min(len(destinations), 25)):
        end = {name: to[name] for name in ("hex", "facing")}
        order = {"jump_to": end} if to["movement"] == "jumped" else {"steps": to["steps"]}
        move = post("/v1/battletech/moves/preview", body | order)
        assert (move["status"], move["movement"], move["mp"]["total"]) == (
            "resolved",
            to["movement"],
            to["mp"],
        )
        assert move["end"] == end | {"elevation": to["elevation"]}


@pytest.mark.parametrize("seed", range(0, 3 * len(MOVERS), len(MOVERS)))
@pytest.mark.parametrize("edition", ["tw", "core"])
def test_no_short_path_reaches_more_or_costs_less(post, seed, edition):
    body = crowded(seed, edition)
    found = post("/v1/battletech/reachable-hexes", body)["destinations"]
    cheapest = {}
    for to in sorted(found, key=lambda to: -to["mp"]):
        cheapest[to["hex"], to["facing"], to["movement"] == "jumped"] = to["mp"]
    start = (number(MIDDLE), seed % 6, False)
    paths = [
        each
        for length in (1, 2, 3)
        for each in itertools.product(("forward", "backward", "left", "right"), repeat=length)
    ]
    jumps = [{"jump_to": {"hex": number(each)}} for each in PATCH if distance(MIDDLE, each) <= 2]
    tried = {start: 0}
    for order in [*({"steps": steps} for steps in paths), *jumps]:
        move = post("/v1/battletech/moves/preview", body | order)
        if move["status"] == "resolved":
            key = move["end"]["hex"], move["end"]["facing"], "jump_to" in order
            tried[key] = min(tried.get(key, 99), move["mp"]["total"])
    del tried[start]
    assert tried == {key: mp for key, mp in cheapest.items() if not key[2] or key[1] == seed % 6}


def standing_in(scene, index):
    ground = scene.hexes[scene.places[index][0]]
    terrain = "building" if "building" in ground else ground.get("terrain")
    if terrain == "water":
        return {"terrain": terrain, "depth": ground["depth"]}
    return {} if terrain in (None, "pavement", "road") else {"terrain": terrain}


def test_an_attack_on_a_board_equals_the_same_attack_with_its_figures_given(client, post):
    units, fired = client.get("/v1/battletech/units").json()["units"], 0
    for seed in range(120):
        scene, edition = Scene(seed), ("tw", "bmr", "core")[seed % 3]
        sight = scene.look(post, edition=edition)
        indoors = "building" in scene.hexes[scene.places[1][0]]
        if indoors or sight["notes"] or "sight_blocked" in [each["code"] for each in sight["blocked_by"]]:
            continue
        attacker, target = (
            scene.chance.choice(units) | at(*scene.place(index)) | {"id": None} for index in (0, 1)
        )
        figures = {
            "range": sight["range"],
            "arc": sight["arc"],
            "side": sight["sides"][0],
            "intervening": {name: sight[name] for name in ("light_woods", "heavy_woods")},
            "partial_cover": sight["partial_cover"],
            "concealed_in_building": sight["concealed_in_building"],
            "levels_apart": sight["levels_apart"],
        }
        body = {"edition": edition, "dice": {"seed": str(seed)}}
        on_board = body | {"board": scene.board(), "attacker": attacker, "targets": [{"unit": target}]}
        by_hand = body | {
            "attacker": attacker | standing_in(scene, 0),
            "targets": [{"unit": target | standing_in(scene, 1), **figures}],
        }
        answer = post("/v1/battletech/weapon-attacks", on_board)
        for figured in (by_hand, by_hand | {"board": scene.board()}):
            same = post("/v1/battletech/weapon-attacks", figured)
            assert same["targets"][0]["shots"] == answer["targets"][0]["shots"], seed
            assert same == answer or same["reasons"] == answer["reasons"], seed
        fired += answer["status"] == "resolved"
    assert fired > 15
