"""The weapon phase, and the heat and end phases."""

import pytest

from tests.battletech.game.tabletop import (
    ARMOR,
    BLUE_FIRST,
    RED_FIRST,
    events,
    fire,
    game,
    keys,
    mech,
    order,
    placed,
    play,
    refusals,
    strike,
    units,
)
from tests.battletech.vehicles.garage import harmed, tank
from tests.support import values

LASER = "Medium Laser"


def to_hit(answer, actor, kind="weapon_attack"):
    return [values(shot["to_hit"]) for event in events(answer, kind, actor) for shot in event["shots"]]


def hit(shot, location):
    return {shot: 12, f"{shot}.location.0": location}


def test_an_arm_that_is_lost_still_fires_at_its_declared_number(post):
    arm = {"name": "AC/5", "location": "right_arm"}
    thin = {
        "armor": ARMOR | {"right_arm": 0},
        "ammunition": [{"weapon": "AC/5", "shots": 5, "location": "head"}],
    }
    played = game(mech("a", None, 0, "PPC"), mech("x", None, 0, arm, sheet=thin))
    orders = order("a", fire=[fire("x", 4)]), order("x", fire=[fire("a", 4)])
    rolls = RED_FIRST | hit("a.shot.0.0", 4) | {"x.shot.0.0": 4, "x.shot.0.0.location.0": 7}
    after = units(play(post, played, *orders, rolls=rolls, through="weapons"))
    assert after["x"]["sheet"]["weapons"][0]["destroyed"]
    assert after["x"]["sheet"]["ammunition"][0]["shots"] == 4
    assert after["a"]["sheet"]["armor"]["center_torso"] == 75


def test_fire_at_a_target_that_an_earlier_shot_destroyed_still_costs_its_heat(post):
    played = game(
        mech("a", None, 0, "AC/20"), mech("b", None, 0, "PPC", "PPC"), mech("x", sheet={"armor": {}})
    )
    orders = order("a", fire=[fire("x", 3)]), order("b", fire=[fire("x", 4)])
    answer = play(post, played, *orders, rolls=hit("a.shot.0.0", 7))
    assert (units(answer)["b"]["heat"], answer["winner"], answer["over"]) == (10, "red", True)


def test_both_can_lose(post):
    played = game(*(mech(own_id, None, 0, "AC/20", sheet={"armor": {}}) for own_id in "ax"))
    orders = order("a", fire=[fire("x", 3)]), order("x", fire=[fire("a", 3)])
    rolls = hit("a.shot.0.0", 7) | hit("x.shot.0.0", 7)
    answer = play(post, played, *orders, rolls=rolls)
    assert (answer["winner"], answer["over"]) == (None, True)
    assert not play(post, played, *orders, rolls=rolls, through="physical")["over"]


def test_two_attackers_damage_is_one_roll_and_a_fall_counts_for_the_physical_phase(post):
    played = game(mech("a", None, 0, "PPC"), mech("b", None, 0, "PPC"), mech("x"))
    orders = (
        order("a", fire=[fire("x", 4)]),
        order("b", fire=[fire("x", 4)], **strike("kick", "x")),
        order("x", **strike("kick", "b")),
    )
    answer = play(
        post, played, *orders, rolls=hit("a.shot.0.0", 7) | hit("b.shot.0.0", 7) | {"x.weapons.piloting": 5}
    )
    assert [check["target"]["total"] for check in events(answer, "piloting", "x")[0]["checks"]] == [6]
    assert refusals(answer) == {("x", "physical_attack"): ["not_a_standing_mech"]}
    assert values(events(answer, "physical_attack", "b")[0]["blow"]["to_hit"])["target_prone"] == -2


@pytest.mark.parametrize(
    ("arcs", "secondary"),
    [
        (["forward", "forward", "left"], [0, 1, 2]),
        (["left", "forward", "forward"], [2, 0, 1]),
        (["left", "left", "left"], [0, 2, 2]),
    ],
)
def test_the_primary_target_is_the_first_in_the_forward_arc(post, arcs, secondary):
    guns = [{"name": LASER, "location": "left_arm"}] * 3
    played = game(mech("a", None, 0, *guns), *map(mech, "xyz"))
    volley = [fire(target, 2, LASER, arc=arc) for target, arc in zip("xyz", arcs, strict=True)]
    answer = play(post, played, order("a", fire=volley))
    assert [each.get("secondary_target", 0) for each in to_hit(answer, "a")] == secondary


def test_a_target_that_cannot_be_fired_on_is_not_the_primary(post):
    played = game(mech("a", None, 0, LASER, LASER), mech("x", destroyed=True), mech("y"))
    answer = play(post, played, order("a", fire=[fire("x", 2, LASER), fire("y", 2, LASER)]))
    assert refusals(answer) == {("a", "weapon_attack"): ["target_destroyed"]}
    assert to_hit(answer, "a")[1] == {"gunnery": 4}


def test_a_sheet_fires_only_what_it_carries(post):
    played = game(mech("a", None, 0, "LRM 5"), mech("x"))
    volley = fire("x", 7, "PPC", {"name": "LRM 5", "artemis": True})
    ppc, lrm = events(play(post, played, order("a", fire=[volley])), "weapon_attack")[0]["shots"]
    assert [reason["code"] for reason in ppc["reasons"]] == ["not_mounted"]
    assert (lrm["status"], lrm["cluster_modifier"]["total"]) == ("resolved", 0)


@pytest.mark.parametrize(("roll", "moving"), [(12, 0), (2, 2)])
def test_tag_is_fired_first_whoever_acts_first(post, roll, moving):
    guided = {"name": "LRM 5", "munition": "semi_guided"}
    played = game(mech("a", None, 0, "LRM 5"), mech("b", None, 0, LASER, "TAG"), mech("x"), mech("y"))
    orders = (
        order("a", fire=[fire("x", 7, guided)]),
        order("b", fire=[fire("x", 3, "TAG"), fire("y", 3, LASER)]),
        order("x", move={"movement": "walked", "hexes_moved": 5}),
    )
    answer = play(post, played, *orders, rolls={"b.shot.0.0": roll, "b.shot.1.0": 2})
    assert to_hit(answer, "a")[0].get("target_movement", 0) == moving
    assert to_hit(answer, "b") == [{"gunnery": 4}], "the laser's target is the primary"
    assert [event["kind"] for event in answer["phases"][2]["events"]] == [
        "tag",
        "weapon_attack",
        "weapon_attack",
    ]
    assert units(answer)["x"]["turn"] is None


@pytest.mark.parametrize("on_board", [True, False])
def test_a_spotter_that_fires_costs_both_units_one(post, on_board):
    spots = ("0612", "0903", "0603") if on_board else (None,) * 3
    played = game(
        mech("a", spots[0], 0, "LRM 5"), mech("b", spots[1], 5, "PPC"), mech("x", spots[2]), hexes={"0609": 3}
    )
    lob = fire("x", 9, indirect={} if on_board else {"spotter": "b"})
    answer = play(post, played, order("a", fire=[lob]), order("b", fire=[fire("x", 3)]))
    assert to_hit(answer, "a") == [{"gunnery": 4, "range": 2, "indirect_fire": 1, "spotter_attacked": 1}]
    assert to_hit(answer, "b")[0]["spotting"] == 1
    assert "spotter_attacked" not in to_hit(play(post, played, order("a", fire=[lob])), "a")[0]


def test_a_spotter_spots_one_target(post):
    played = game(mech("a", None, 0, "LRM 5"), mech("b", None, 0, "LRM 5"), mech("c"), mech("x"), mech("y"))
    orders = (order(unit, fire=[fire(target, 9, indirect={"spotter": "c"})]) for unit, target in ("ax", "by"))
    assert refusals(play(post, played, *orders)) == {("b", "weapon_attack"): ["no_spotter"]}


@pytest.mark.parametrize("first", [RED_FIRST, BLUE_FIRST])
def test_an_anti_missile_system_meets_the_heaviest_flight_of_the_phase_that_it_faces(post, first):
    forces = [mech(own_id, None, 0, f"LRM {size}") for own_id, size in (("a", 5), ("b", 10), ("c", 20))]
    played = game(*forces, mech("x", None, 0, {"name": "AMS", "location": "head"}))
    orders = (
        order(own_id, fire=[fire("x", 7, side="rear" if own_id == "c" else "front")]) for own_id in "abc"
    )
    answer = play(post, played, *orders, rolls=first | {f"{own_id}.shot.0.0": 12 for own_id in "abc"})
    assert [event["shots"][0]["cluster_modifier"]["total"] for event in events(answer, "weapon_attack")] == [
        0,
        -4,
        0,
    ]


def test_a_twist_lasts_the_turn_and_a_forbidden_one_costs_no_fire(post):
    played = game(mech("a", "0606", 0, {"name": LASER, "location": "head"}), mech("x", "0707"))
    assert refusals(play(post, played, order("a", fire=[fire("x")]))) == {
        ("a", "weapon_attack"): ["out_of_arc"]
    }
    answer = play(post, played, order("a", twist="right", fire=[fire("x")]))
    assert (refusals(answer), units(answer)["a"]["twist"]) == ({}, None)
    played = game(mech("a", None, 0, LASER, prone=True), mech("x"))
    answer = play(post, played, order("a", twist="right", fire=[fire("x", 1)]))
    assert refusals(answer) == {("a", "twist"): ["cannot_twist"]}
    assert events(answer, "weapon_attack")[0]["status"] == "resolved"


def test_a_vehicle_is_an_immobile_target_only_from_the_end_of_the_phase(post):
    played = game(mech("a", None, 0, LASER), mech("b", None, 0, LASER), placed("x", None, 0, tank()))
    orders = order("a", fire=[fire("x", 1)]), order("b", fire=[fire("x", 1)], **strike("kick", "x"))
    answer = play(post, played, *orders, rolls=hit("a.shot.0.0", 3) | {"a.shot.0.0.location.0.motive": 12})
    assert to_hit(answer, "b") == [{"gunnery": 4}]
    assert values(events(answer, "physical_attack")[0]["blow"]["to_hit"])["target_immobile"] == -4


def test_a_free_turret_returns_to_the_front(post):
    volley = order("x", fire=[fire("a", 2, {"id": "turret"}, arc="rear")])
    played = game(mech("a"), placed("x", None, 0, tank()))
    assert units(play(post, played, volley, through="weapons"))["x"]["vehicle"]["turret_facing"] == 3
    assert units(play(post, played, volley))["x"]["vehicle"]["turret_facing"] == 0
    locked = tank(record=harmed("turret_lock turret", turret_facing=3))
    assert (
        units(play(post, game(mech("a"), placed("x", None, 0, locked))))["x"]["vehicle"]["turret_facing"] == 3
    )


def test_a_shutdown_is_rolled_for_at_once_before_the_ammunition(post):
    played = game(
        mech("a", None, 0, "SRM 2", heat=30, sheet={"ammunition": [{"weapon": "SRM 2", "shots": 1}]})
    )
    answer = play(post, played, rolls={"a.heat.shutdown": 5, "a.heat.piloting": 8, "a.heat.explosion": 4})
    assert keys(answer) == ["a.heat.shutdown", "a.heat.piloting", "a.heat.explosion"]
    assert events(answer, "heat")[0]["checks"][0]["target"]["total"] == 8
    assert not units(answer)["a"]["prone"]


def test_a_pilot_knocked_out_by_a_shutdowns_fall_may_wake_a_turn_later(post):
    rolls = {"a.heat.piloting": 2, "a.heat.fall.pilot": 2, "a.heat.fall.location.0": 7}
    answer = play(post, game(mech("a", heat=40)), rolls=rolls | {"a.heat.fall.pilot.consciousness.0": 2})
    assert not units(answer)["a"]["pilot"]["conscious"]
    assert units(play(post, answer["game"], rolls={"a.heat.wake": 3}))["a"]["pilot"]["conscious"]


def test_a_mech_that_shuts_down_by_choice_stays_so_until_told(post):
    answer = play(post, game(mech("a")), order("a", reactor="shut_down"))
    answer = play(post, answer["game"])
    assert (units(answer)["a"]["shutdown"], units(answer)["a"]["prone"]) == (True, False)
    answer = play(post, answer["game"], order("a", reactor="restart"))
    assert not units(answer)["a"]["shutdown"]
    assert refusals(play(post, answer["game"], order("a", reactor="restart"))) == {
        ("a", "reactor"): ["no_reactor"]
    }


def test_a_system_is_switched_for_the_next_turn(post):
    answer = play(post, game(mech("a", heat=10)), order("a", switched_on=["null_signature"]))
    assert units(answer)["a"]["heat"] == 0
    assert events(play(post, answer["game"]), "heat")[0]["heat"]["items"][0]["value"] == 10


def test_a_jam_is_cleared_in_the_end_phase(post):
    played = game(mech("a", None, 0, {"id": "rac", "name": "Rotary AC/5", "jammed": True}))
    answer = play(post, played, order("a", unjam=["rac"]), rolls={"a.heat.unjam.0": 7})
    assert not units(answer)["a"]["sheet"]["weapons"][0]["jammed"]
