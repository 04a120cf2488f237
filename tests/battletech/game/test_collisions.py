"""The physical phase, and displacement. The attacker `a` comes from the south, at `x` in 0605."""

import pytest

from tests.battletech.game.tabletop import (
    BLUE_FIRST,
    RED_FIRST,
    events,
    fire,
    game,
    hexes,
    keys,
    mech,
    order,
    placed,
    play,
    refusals,
    strike,
    units,
    walk,
)
from tests.battletech.map.scenes import water
from tests.battletech.vehicles.garage import tank
from tests.support import values

HIT, MISS = {"a.physical.0": 12}, {"a.physical.0": 2}
TARGET = mech("x", "0605", 3)
PUSH = order("a", **strike("push", "x"))
CHARGE = order("a", move=walk(*["forward"] * 4), **strike("charge", "x"))
LEAP = order("a", move={"jump_to": {"hex": "0605"}}, **strike("death_from_above", "x"))
AROUND = ["0604", "0705", "0505", "0706", "0506", "0606"]
"""Straight on, a hexside right, left, two right, left, and back."""


def push(post, *others, terrain=None, rolls=None, orders=(), target=TARGET):
    played = game(mech("a", "0606"), target, *others, hexes=terrain)
    return play(post, played, PUSH, *orders, rolls=HIT | (rolls or {}), through="physical")


def run_at(post, what, *others, terrain=None, rolls=HIT, orders=(), target=TARGET):
    played = game(mech("a", "0609", 0, "Medium Laser"), target, *others, hexes=terrain)
    return play(post, played, what, *orders, rolls=rolls, through="physical")


def numbers(answer, unit):
    return [check["target"]["total"] for event in events(answer, actor=unit) for check in event["checks"]]


def fall_of(answer, unit):
    return next(event["fall"] for event in events(answer, actor=unit) if event["fall"])


def test_two_punches_use_both_arms_and_leave_no_kick(post):
    blows = [{"attack": attack, "target": "x"} for attack in ("punch", "punch", "kick")]
    answer = play(post, game(mech("a"), mech("x")), order("a", physical=blows))
    made = [
        event["blow"]["limb"] for event in events(answer, "physical_attack") if event["status"] == "resolved"
    ]
    assert made == ["right_arm", "left_arm"]
    assert refusals(answer) == {("a", "physical_attack"): ["turn_spent"]}


@pytest.mark.parametrize("attack", ["punch", "kick", "charge", "death_from_above", "push"])
def test_infantry_that_is_ordered_to_strike_is_refused_though_it_has_no_tonnage(post, attack):
    platoon = placed("a", None, 0, {"type": "infantry", "platoon": {"troopers": 21}})
    (reasons,) = refusals(play(post, game(platoon, mech("x")), order("a", **strike(attack, "x")))).values()
    assert "not_a_standing_mech" in reasons


def test_a_leg_that_is_kicked_off_still_kicks(post):
    played = game(mech("a"), mech("x", sheet={"armor": {}, "structure": {"right_leg": 1}}))
    orders = order("a", **strike("kick", "x")), order("x", **strike("kick", "a"))
    rolls = RED_FIRST | HIT | {"a.physical.0.location.0": 1, "x.physical.0": 3, "x.physical.0.location.0": 1}
    after = units(play(post, played, *orders, rolls=rolls | {"a.physical.piloting": 5}))
    assert (after["x"]["prone"], after["a"]["sheet"]["armor"]["right_leg"]) == (True, 70)


def test_a_push_moves_both_and_the_target_keeps_its_facing(post):
    answer = push(post, rolls={"x.physical.piloting": 5})
    assert hexes(answer) == {"a": "0605", "x": "0604"}
    assert (units(answer)["x"]["position"]["facing"], numbers(answer, "x")) == (3, [5])
    assert events(answer, "physical_attack")[0]["notes"] == []


@pytest.mark.parametrize(("behind", "moves"), [(2, True), (3, False), ("impassable", False), (-1, True)])
def test_a_blocked_push_moves_nobody_and_the_target_still_rolls(post, behind, moves):
    answer = push(post, terrain={"0604": behind}, rolls={"x.physical.piloting": 5})
    assert hexes(answer) == ({"a": "0605", "x": "0604"} if moves else {"a": "0606", "x": "0605"})


def test_two_pushes_that_meet_move_nobody(post):
    rolls = {"x.physical.0": 12, "a.physical.piloting": 5, "x.physical.piloting": 5}
    assert hexes(push(post, rolls=rolls, orders=[order("x", **strike("push", "a"))])) == {
        "a": "0606",
        "x": "0605",
    }


def test_a_push_over_a_cliff_is_a_fall_of_its_height(post):
    answer = push(post, terrain={"0604": -3})
    assert (fall_of(answer, "x")["levels"], fall_of(answer, "x")["damage"]["total"]) == (3, 20)
    assert (units(answer)["x"]["prone"], numbers(answer, "x")) == (True, [])


def test_a_push_into_water_takes_a_roll_for_entering_it_too(post):
    rolls = {"x.physical.displaced.0.piloting": 4, "x.physical.piloting": 5}
    assert numbers(push(post, terrain={"0604": water(1)}, rolls=rolls), "x") == [4, 5]


def test_dominoes_go_down_the_line_and_off_the_board(post):
    line = [mech(f"y{row}", f"060{row}") for row in (4, 3, 2, 1)]
    answer = push(post, *line, rolls={f"{own_id}.physical.piloting": 5 for own_id in ("x", "y4", "y3", "y2")})
    assert hexes(answer) == {"a": "0605", "x": "0604", "y4": "0603", "y3": "0602", "y2": "0601", "y1": None}
    assert [own_id for own_id, unit in units(answer).items() if unit["destroyed"]] == ["y1"]


def test_a_unit_that_cannot_give_way_blocks(post):
    answer = push(post, mech("y", "0604"), terrain={"0603": 3})
    assert hexes(answer) == {"a": "0606", "x": "0605", "y": "0604"}


@pytest.mark.parametrize(
    ("facing", "moved", "roll", "ends", "prone"),
    [
        (1, {}, 5, "0704", False),
        (1, {}, 4, "0603", True),
        (0, {}, None, "0603", False),
        (1, {"movement": "jumped", "hexes_moved": 1}, None, "0603", False),
        (1, {"movement": "walked", "turn": {"mp_spent": 5}}, None, "0603", False),
    ],
)
def test_a_mech_that_is_struck_from_the_side_may_step_aside(post, facing, moved, roll, ends, prone):
    rolls = {"y.physical.displaced.0.piloting": roll} if roll else {"y.physical.piloting": 5}
    answer = push(
        post, mech("y", "0604", facing, **moved), rolls=rolls, orders=[order("y", step_aside="forward")]
    )
    assert (hexes(answer)["y"], units(answer)["y"]["prone"]) == (ends, prone)


def test_a_fall_from_above_that_hits_lands_on_its_back_and_displaces_the_occupant(post):
    rolls = {"x.physical.displaced.0.attack": 7, "y.physical.piloting": 7}
    answer = push(post, mech("y", "0604"), terrain={"0604": -2, "0603": -2}, rolls=rolls)
    blow = events(answer, "physical_attack", "x")[0]["blow"]
    assert (blow["to_hit"]["total"], blow["damage"]["total"], blow["location_table"]) == (7, 10, "punch")
    assert (fall_of(answer, "x")["side"], fall_of(answer, "x")["levels"]) == ("rear", 2)
    assert (hexes(answer), numbers(answer, "y")) == ({"a": "0605", "x": "0604", "y": "0603"}, [7])


def test_a_fall_from_above_that_misses_lands_in_the_first_open_hex(post):
    terrain = {"0604": -2, "0603": "impassable", "0704": -1}
    answer = push(post, mech("y", "0604"), terrain=terrain, rolls={"x.physical.displaced.0.attack": 6})
    assert (hexes(answer), fall_of(answer, "x")["levels"]) == ({"a": "0605", "x": "0704", "y": "0604"}, 1)


@pytest.mark.parametrize("steps", [3, 4])
def test_a_charge_waits_before_its_target_and_then_takes_its_hex(post, steps):
    charge = CHARGE | {"move": walk(*["forward"] * steps), "fire": [fire("x")]}
    answer = run_at(post, charge, rolls=HIT | {"a.physical.piloting": 7, "x.physical.piloting": 7})
    assert refusals(answer) == {("a", "weapon_attack"): ["turn_spent"]}
    assert events(answer, "move", "a")[0]["position"]["hex"] == "0606"
    assert events(answer, "physical_attack")[0]["blow"]["damage"]["total"] == 15
    assert (hexes(answer), numbers(answer, "a"), numbers(answer, "x")) == (
        {"a": "0605", "x": "0604"},
        [7],
        [7],
    )


@pytest.mark.parametrize(("terrain", "movement"), [("clear", "walked"), ("heavy_woods", "ran")])
def test_a_charge_pays_for_entering_its_targets_hex(post, terrain, movement):
    assert units(run_at(post, CHARGE, terrain={"0605": terrain}))["a"]["movement"] == movement


def test_a_charge_without_the_mp_is_refused_and_leaves_the_unit_its_fire(post):
    terrain = dict.fromkeys(("0605", "0606", "0607"), "light_woods") | {"0608": "heavy_woods"}
    answer = run_at(post, CHARGE | {"fire": [fire("x")]}, terrain=terrain, rolls={"a.shot.0.0": 2})
    assert (refusals(answer), hexes(answer)["a"]) == ({("a", "charge"): ["too_far"]}, "0606")


def test_a_charge_needs_a_target_that_has_moved(post):
    turn = [order("x", move=walk("left"))]
    assert refusals(run_at(post, CHARGE, orders=turn, rolls=RED_FIRST)) == {
        ("a", "charge"): ["target_yet_to_move"]
    }
    assert refusals(run_at(post, CHARGE, orders=turn, rolls=BLUE_FIRST)) == {}


@pytest.mark.parametrize(
    ("swerve", "terrain", "ends"),
    [
        (None, {}, "0706"),
        ("left", {}, "0506"),
        (None, {"0706": water(1)}, "0506"),
        ("left", {"0506": 3}, "0706"),
        ("left", {"0506": 3, "0706": 3}, "0606"),
    ],
)
def test_a_charge_that_misses_ends_beside_its_target(post, swerve, terrain, ends):
    answer = run_at(post, CHARGE | strike("charge", "x", swerve=swerve), terrain=terrain, rolls=MISS)
    assert hexes(answer) == {"a": ends, "x": "0605"}


def test_a_blocked_charge_keeps_its_damage_and_its_rolls(post):
    answer = run_at(
        post, CHARGE, terrain={"0604": 3}, rolls=HIT | {"a.physical.piloting": 7, "x.physical.piloting": 7}
    )
    assert hexes(answer) == {"a": "0606", "x": "0605"}


@pytest.mark.parametrize(("motive", "destroyed"), [("tracked", True), ("hover", False)])
def test_a_vehicle_that_is_charged_into_water_sinks_unless_it_hovers(post, motive, destroyed):
    rolls = HIT | {f"a.physical.0.location.{n}": 7 for n in range(3)}
    rolls |= {"a.physical.0.location.3.motive": 2}
    answer = run_at(
        post, CHARGE, terrain={"0604": water(1)}, target=placed("x", "0605", 3, tank(motive)), rolls=rolls
    )
    assert (hexes(answer)["x"], units(answer)["x"]["destroyed"]) == ("0604", destroyed)


def test_a_vehicle_takes_a_falls_damage_and_does_not_lie_down(post):
    answer = run_at(post, CHARGE, terrain={"0604": -2}, target=placed("x", "0605", 3, tank()))
    assert (fall_of(answer, "x")["damage"]["total"], units(answer)["x"]["prone"]) == (15, False)


@pytest.mark.parametrize("fallen", ["a", "x"])
def test_a_charge_is_called_off_if_either_has_fallen(post, fallen):
    shot = order("y", fire=[fire(fallen, None, "AC/20")])
    rolls = {"y.shot.0.0": 12, "y.shot.0.0.location.0": 7, f"{fallen}.weapons.piloting": 2}
    answer = run_at(post, CHARGE, mech("y", "0602", 3, "AC/20"), orders=[shot], rolls=rolls)
    assert (list(refusals(answer)), hexes(answer)["a"]) == ([("a", "physical_attack")], "0606")


def test_a_unit_is_in_one_collision_and_one_that_charges_is_not_pushed(post):
    others = mech("b", "0604", 3), mech("y", "0706", 4)
    orders = order("b", **strike("push", "x")), order("y", **strike("push", "a"))
    found = refusals(run_at(post, CHARGE, *others, orders=orders))
    assert found[("b", "physical_attack")] == ["target_taken"]
    assert "target_taken" in found[("y", "physical_attack")]


def test_a_charge_is_resolved_after_the_other_attacks(post):
    answer = run_at(post, CHARGE, orders=[order("x", **strike("kick", "a"))], rolls=RED_FIRST | HIT)
    assert [event["actor"] for event in events(answer, "physical_attack")] == ["x", "a"]


def test_a_charge_is_kept_in_the_game_between_requests(post):
    played = play(post, game(mech("a", "0609"), TARGET), CHARGE, through="movement")
    assert ([each["unit"] for each in played["game"]["charges"]], played["notes"]) == (["a"], [])
    for again in ([], [order("a", **strike("charge", "x"))]):
        answer = play(post, played["game"], *again, rolls=HIT)
        assert (hexes(answer)["a"], refusals(answer), answer["game"]["charges"]) == ("0605", {}, [])


def test_a_unit_whose_move_is_refused_may_declare_its_attack_again(post):
    played = game(mech("a", "0611"), TARGET, mech("y", "0609", movement="stationary"))
    orders = LEAP, order("x", move={})
    answer = play(post, played, *orders, rolls=BLUE_FIRST, through="next_move")
    assert set(refusals(answer)) == {("a", "charge"), ("a", "move")}
    leap = order("a", move={"jump_to": {"hex": "0609"}}, **strike("death_from_above", "y"))
    assert len(play(post, answer["game"], leap, through="next_move")["game"]["charges"]) == 1


def test_a_charge_that_is_first_ordered_in_the_physical_phase_is_noted(post):
    played = game(mech("a", "0606", movement="ran", hexes_moved=6), TARGET, phase="physical")
    answer = play(post, played, order("a", **strike("charge", "x")), rolls=HIT)
    assert [note["code"] for note in events(answer, "physical_attack")[0]["notes"]] == ["charging"]


@pytest.mark.parametrize("blocked", range(7))
def test_a_death_from_above_tries_each_hex_in_order_and_else_destroys(post, blocked):
    terrain = dict.fromkeys(AROUND[:blocked], "impassable")
    answer = run_at(post, LEAP, terrain=terrain)
    assert hexes(answer) == {"a": "0605", "x": [*AROUND, "0605"][blocked]}
    assert len(events(answer, "displacement", "a")) == 1, "it is in the air, and in nobody's way"
    assert units(answer)["x"]["destroyed"] == (blocked == 6)
    assert (numbers(answer, "a"), numbers(answer, "x")) == ([9], [7] * (blocked < 6))


def test_a_death_from_above_waits_in_the_air_and_takes_no_cover_from_the_hex_below(post):
    shot = order("x", fire=[fire("a", None, "Medium Laser")])
    answer = run_at(
        post, LEAP, terrain={"0606": water(2)}, orders=[shot], target=mech("x", "0605", 3, "Medium Laser")
    )
    (laser,) = events(answer, "weapon_attack")[0]["shots"]
    assert (values(laser["to_hit"]), laser["notes"]) == (
        {"gunnery": 4, "target_movement": 1, "target_jumped": 1},
        [],
    )


@pytest.mark.parametrize(("dodge", "ends"), [(None, "0604"), (4, "0506")])
def test_a_death_from_above_that_misses_falls_two_levels_on_its_back(post, dodge, ends):
    answer = run_at(post, LEAP, rolls=MISS, orders=[order("x", dodge=dodge)])
    assert (hexes(answer), numbers(answer, "x")) == ({"a": "0605", "x": ends}, [])
    assert (fall_of(answer, "a")["side"], fall_of(answer, "a")["damage"]["total"]) == ("rear", 15)


def test_a_death_from_above_that_misses_a_cornered_target_destroys_its_attacker(post):
    answer = run_at(post, LEAP, terrain=dict.fromkeys(AROUND, "impassable"), rolls=MISS)
    assert (units(answer)["a"]["destroyed"], units(answer)["x"]["destroyed"]) == (True, False)


def test_a_death_from_above_misses_after_a_failed_roll_in_the_air(post):
    rolls = {"x.shot.0.0": 12, "x.shot.0.0.location.0": 7, "a.weapons.piloting": 5}
    answer = run_at(
        post, LEAP, orders=[order("x", fire=[fire("a")])], rolls=rolls, target=mech("x", "0605", 3, "AC/20")
    )
    assert "a.physical.0" not in keys(answer)
    assert [event["fall"]["levels"] for event in events(answer, actor="a") if event["fall"]] == [2]


def test_a_death_from_above_on_a_wreck_only_lands(post):
    shot = order("b", fire=[fire("x")])
    rolls = {"b.shot.0.0": 12, "b.shot.0.0.location.0": 7, "a.physical.piloting": 9}
    bare = mech("x", "0605", 3, sheet={"armor": {}})
    answer = run_at(post, LEAP, mech("b", "0603", 3, "AC/20"), orders=[shot], rolls=rolls, target=bare)
    assert (hexes(answer)["a"], numbers(answer, "a"), units(answer)["a"]["prone"]) == ("0605", [9], False)


def test_a_death_from_above_needs_the_mp_to_reach_its_target(post):
    played = game(mech("a", "0611"), TARGET)
    answer = play(post, played, LEAP | {"move": {"jump_to": {"hex": "0606"}}})
    assert (refusals(answer), hexes(answer)["a"]) == ({("a", "charge"): ["too_far"]}, "0606")


def test_without_a_board_a_collision_leaves_the_hexes_to_the_table(post):
    leap = LEAP | {"move": {"movement": "jumped", "hexes_moved": 3}}
    played = game(mech("a", damage={"left_leg": ["foot"]}), mech("x"))
    answer = play(
        post, played, leap, rolls=HIT | {"a.physical.landing.piloting": 6, "a.physical.piloting": 10}
    )
    assert [note["code"] for note in events(answer, "physical_attack")[0]["notes"]] == ["not_applied"]
    assert numbers(answer, "a") == [6, 10]
