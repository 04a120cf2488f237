"""Initiative, whose move it is, and the movement phase."""

import pytest

from tests.battletech.game.tabletop import (
    BLUE_FIRST,
    RED_FIRST,
    events,
    game,
    hexes,
    keys,
    mech,
    order,
    placed,
    play,
    refusals,
    units,
    walk,
)
from tests.battletech.map.scenes import water
from tests.battletech.vehicles.garage import tank
from tests.support import values

NO_HARM = {"a.movement.fall.facing": 1, "a.movement.fall.location.0": 7, "a.movement.fall.pilot": 12}


def to_move(post, red, blue, edition="tw", rolls=RED_FIRST, more=()):
    forces = [mech(f"a{n}") for n in range(red)] + [mech(f"x{n}") for n in range(blue)]
    answer = play(post, game(*forces, *more, edition=edition), rolls=rolls, through="initiative")
    return "".join(team[0] for team in answer["game"]["to_move"])


def test_eight_against_three_go_two_three_three(post):
    assert to_move(post, 8, 3) == "rrbrrrbrrrb"
    assert to_move(post, 8, 3, rolls=BLUE_FIRST) == "brrbrrrbrrr"


def test_in_the_core_rules_the_extra_units_move_first(post):
    assert to_move(post, 8, 3, "core") == "rrrbrrrbrrb"


@pytest.mark.parametrize(
    "state", [{"shutdown": True}, {"pilot": {"conscious": False}}, {"immobile": True}, {"destroyed": True}]
)
def test_a_unit_that_cannot_move_uses_no_move(post, state):
    assert to_move(post, 1, 1, more=[mech("b", **state)]) == "rb"


def test_five_protomechs_act_as_one(post):
    protos = [{"id": f"p{n}", "team": "blue", "type": "protomech"} for n in range(6)]
    assert to_move(post, 2, 0, more=protos) == "rbrb"
    answer = play(post, game(mech("a"), mech("b"), *protos), rolls=RED_FIRST)
    assert [event["actor"] for event in events(answer, "move")] == [
        "a",
        "p0",
        "p1",
        "p2",
        "p3",
        "p4",
        "b",
        "p5",
    ]


def test_only_tied_teams_roll_again(post):
    rolls = {"red": 7, "blue": 7, "green": 8, "red.1": 5, "blue.1": 5, "red.2": 12, "blue.2": 11}
    played = game(mech("a"), mech("x"), mech("y", team="green"))
    answer = play(
        post, played, rolls={f"initiative.{key}": n for key, n in rolls.items()}, through="initiative"
    )
    assert answer["game"]["initiative"] == ["blue", "red", "green"]
    assert len(answer["rolls"]) == 7


def test_units_move_one_at_a_time_in_their_teams_turn(post):
    played = game(mech("a", "0610"), mech("b", "0710"), mech("x", "0602", 3))
    ahead = walk("forward")
    answer = play(post, played, order("x", move=ahead), rolls=RED_FIRST, through="next_move")
    assert refusals(answer) == {("x", "move"): ["out_of_turn"]}
    assert answer["game"]["to_move"] == ["red", "red", "blue"]

    answer = play(post, answer["game"], order("b", move=walk(*["forward"] * 9)), through="next_move")
    assert refusals(answer) == {("b", "move"): ["too_far"]}
    assert answer["game"]["to_move"] == ["red", "red", "blue"]

    answer = play(post, answer["game"], order("b", move=ahead), through="next_move")
    assert answer["game"]["to_move"] == ["red", "blue"]
    answer = play(post, answer["game"], order("b", move=ahead), order("a", move={}), through="next_move")
    assert refusals(answer) == {("b", "move"): ["cannot_move"]}
    answer = play(post, answer["game"], order("x", move=ahead), through="next_move")
    assert (answer["game"]["phase"], answer["game"]["to_move"]) == ("weapons", [])
    assert hexes(answer) == {"a": "0610", "b": "0709", "x": "0603"}


def test_a_unit_that_joins_in_the_movement_phase_gets_a_move(post):
    played = play(post, game(mech("a"), mech("x")), rolls=RED_FIRST, through="initiative")["game"]
    played["units"].append(mech("y"))
    assert play(post, played, through="next_move")["game"]["to_move"] == ["red", "blue", "blue"]


def test_the_first_to_move_takes_the_hex(post):
    played = game(mech("a", "0606"), mech("x", "0604", 3))
    orders = order("a", move=walk("forward")), order("x", move=walk("forward"))
    assert hexes(play(post, played, *orders, rolls=RED_FIRST)) == {"a": "0605", "x": "0604"}
    assert hexes(play(post, played, *orders, rolls=BLUE_FIRST)) == {"a": "0606", "x": "0605"}


def test_a_unit_waits_for_the_friend_whose_hex_it_wants(post):
    played = game(mech("a", "0606"), mech("b", "0605"), mech("x", "0101"))
    answer = play(post, played, order("a", move=walk("forward")), order("b", move=walk("forward")))
    assert hexes(answer) == {"a": "0605", "b": "0604", "x": "0101"}


@pytest.mark.parametrize("where", [None, "0610"])
@pytest.mark.parametrize(
    ("movement", "damage", "needed"),
    [
        ("ran", {"left_leg": ["hip"]}, 7),
        ("ran", {"gyro": 1}, 8),
        ("ran", {"left_leg": ["foot"]}, None),
        ("walked", {"gyro": 1}, None),
        ("jumped", {"left_leg": ["foot"]}, 6),
        ("jumped", {}, None),
    ],
)
def test_running_or_jumping_when_damaged(post, where, movement, damage, needed):
    move = {"movement": movement, "hexes_moved": 2}
    if where:
        move = (
            {"jump_to": {"hex": "0608"}} if movement == "jumped" else walk("forward", run=movement == "ran")
        )
    rolls = {"a.movement.piloting": needed - 1} if needed else {}
    answer = play(post, game(mech("a", where, damage=damage)), order("a", move=move), rolls=rolls)
    assert [check["target"]["total"] for check in events(answer, "move")[0]["checks"]] == [needed] * bool(
        needed
    )
    assert units(answer)["a"]["prone"] == bool(needed)


@pytest.mark.parametrize("where", [None, "0610"])
def test_it_tries_to_get_up_while_it_has_the_mp(post, where):
    move = walk("stand_up", get_up=True)
    rolls = {"a.movement.piloting": 2, **NO_HARM, "a.movement.again.1.piloting": 5}
    answer = play(post, game(mech("a", where, prone=True)), order("a", move=move), rolls=rolls)
    assert not units(answer)["a"]["prone"]
    assert values(events(answer, "heat")[0]["heat"])["standing_heat"] == 2

    rolls["a.movement.again.1.piloting"] = 4
    answer = play(post, game(mech("a", where, prone=True)), order("a", move=move), rolls=rolls)
    assert units(answer)["a"]["prone"]
    assert [key for key in keys(answer) if key.endswith("piloting")] == [
        key for key in rolls if "pilot" + "ing" in key
    ]


def test_tries_to_stand_end_even_if_mp_are_ignored(post):
    played = game(
        {"id": "a", "prone": True, "piloting": 20},
        ignore=["too_far", "unconscious", "destroyed"],
    )
    assert units(play(post, played, order("a", move=walk("stand_up", get_up=True))))["a"]["prone"]


def test_a_unit_is_in_the_way_however_its_hex_is_written(post):
    answer = play(post, game(mech("a", "0606"), mech("x", "006005")), order("a", move=walk("forward")))
    assert refusals(answer) == {("a", "move"): ["enemy_in_the_way"]}


def test_a_unit_that_has_fallen_may_go_on_before_the_next_moves(post):
    played = game(mech("a", "0610"), mech("x", "0602"), hexes={"0609": "rubble"})
    rolls = {**BLUE_FIRST, "a.movement.piloting": 2, **NO_HARM}
    orders = order("a", move=walk("forward")), order("x", move={})
    fallen = play(post, played, *orders, rolls=rolls, through="next_move")["game"]
    assert (fallen["phase"], fallen["to_move"], fallen["may_go_on"]) == ("movement", [], "a")
    onward = order("a", move=walk("stand_up", "forward"))
    answer = play(post, fallen, onward, rolls={"a.movement.piloting": 12}, through="next_move")
    assert (hexes(answer)["a"], answer["game"]["phase"], answer["game"]["may_go_on"]) == (
        "0608",
        "weapons",
        None,
    )
    assert units(play(post, fallen))["a"]["prone"]


def test_a_fall_in_a_friends_hex_sends_the_friend_on(post):
    played = game(mech("a", "0610"), mech("b", "0609", shutdown=True), hexes={"0609": water(1)})
    answer = play(post, played, order("a", move=walk("forward", "forward")), rolls={"a.movement.piloting": 2})
    assert hexes(answer) == {"a": "0609", "b": "0608"}
    assert units(answer)["b"]["prone"], "it is shut down, and so fails the domino's roll"


@pytest.mark.parametrize(
    ("move", "fields", "allowed"),
    [
        ({"movement": "walked", "hexes_moved": 5}, {}, True),
        ({"movement": "walked", "hexes_moved": 6}, {}, False),
        ({"movement": "walked", "hexes_moved": 5}, {"heat": 5}, False),
        ({"movement": "ran", "hexes_moved": 8}, {}, True),
        ({"movement": "ran", "hexes_moved": 9}, {}, False),
        ({"movement": "jumped", "hexes_moved": 6}, {}, False),
        ({"movement": "walked", "hexes_moved": 4}, {"prone": True}, False),
        ({"movement": "jumped", "hexes_moved": 1}, {"prone": True}, False),
        ({"movement": "walked", "hexes_moved": 1}, {"shutdown": True}, False),
    ],
)
def test_without_a_board_a_move_is_held_to_the_mp_that_are_left(post, move, fields, allowed):
    answer = play(post, game(mech("a", **fields)), order("a", move=move), through="movement")
    assert units(answer)["a"]["hexes_moved"] == (move["hexes_moved"] if allowed else 0)
    assert bool(refusals(answer)) != allowed


@pytest.mark.parametrize(
    ("unit", "move", "refused", "noted"),
    [
        (tank(), {"movement": "jumped", "hexes_moved": 1}, ["too_far"], []),
        (tank(), {"movement": "walked", "hexes_moved": 1, "terrain": "water"}, ["forbidden_terrain"], []),
        (tank("hover"), {"movement": "walked", "hexes_moved": 5, "terrain": "water"}, [], []),
        (tank(), {"movement": "walked", "hexes_moved": 6}, [], ["terrain_cost"]),
    ],
)
def test_without_a_board_a_vehicle_keeps_to_what_it_can_do(post, unit, move, refused, noted):
    event = events(play(post, game(placed("a", None, 0, unit)), order("a", move=move)), "move")[0]
    assert [[each["code"] for each in event[part]] for part in ("reasons", "notes")] == [refused, noted]


def test_without_a_board_a_unit_that_cannot_run_walks(post):
    lame = mech("a", sheet={"structure": {"left_leg": 0}})
    answer = play(
        post, game(lame), order("a", move={"movement": "ran", "hexes_moved": 1}), through="movement"
    )
    assert units(answer)["a"]["movement"] == "walked"


def test_two_mechs_that_are_set_up_in_one_hex_are_noted(post):
    answer = play(post, game(mech("a", "0505"), mech("x", "0505")))
    assert [note["code"] for note in answer["notes"]] == ["stacking"]


def test_without_a_board_masc_is_rolled_for_only_if_it_is_needed(post):
    played = game(mech("a", switched_on=["masc"]))
    assert keys(play(post, played, order("a", move={"movement": "ran", "hexes_moved": 8}))) == []
    sprint = order("a", move={"movement": "ran", "hexes_moved": 10})
    answer = play(post, played, sprint, rolls={"a.movement.masc": 3}, through="movement")
    assert units(answer)["a"]["hexes_moved"] == 10


def test_without_a_board_a_move_sets_the_terrain_and_names_its_roll(post):
    move = {"movement": "walked", "hexes_moved": 1, "terrain": "water", "depth": 2}
    answer = play(post, game(mech("a")), order("a", move=move))
    assert (units(answer)["a"]["terrain"], units(answer)["a"]["depth"]) == ("water", 2)
    assert [note["code"] for note in events(answer, "move")[0]["notes"]] == ["not_applied"]
    move = {"movement": "walked", "hexes_moved": 1, "terrain": "clear"}
    assert units(play(post, answer["game"], order("a", move=move)))["a"]["depth"] is None


def test_a_roll_that_was_owed_before_the_turn_is_made(post):
    played = game(mech("a", turn={"piloting_owed": ["kicked"]}))
    assert units(play(post, played, rolls={"a.movement.piloting": 4}))["a"]["prone"]
