import pytest

from tests.rolemaster.kit import ROUTES, a_round, cases, check, fighter, follow
from tests.support import given

DUEL = [fighter("a", 90, target="b"), fighter("b", target="a")]
KINDS = ("down", "no_parry", "stunned", "must_parry")
WOUND = {
    "stun": {"must_parry": 1},
    "bleeding": 3,
    "penalties": [{"value": -15, "rounds": 1}],
    "dies_in": 2,
    "attacker_bonus": {"value": 10},
}


def ages(name, state, expected):
    return a_round(
        name, [{"id": "a", **state}], {}, {f"who.a.{path}": value for path, value in expected.items()}
    )


CASES = [
    *(
        ages(
            f"only {kind} passes",
            {"stun": dict.fromkeys(KINDS[index:], 2)},
            {"stun": dict.fromkeys(KINDS, 0) | dict.fromkeys(KINDS[index:], 2) | {kind: 1}},
        )
        for index, kind in enumerate(KINDS)
    ),
    ages(
        "bleeding",
        {"bleeding": 3, "hits": {"max": 5, "taken": 4}},
        {"hits.taken": 7, "bleeding": 3, "dead": False},
    ),
    ages(
        "the unconscious bleed to death",
        {"bleeding": 3, "hits": {"max": 5, "taken": 7, "death_at": 10}},
        {"dead": True},
    ),
    ages("the dead do not bleed", {"bleeding": 3, "dead": True}, {"hits.taken": 0}),
    ages("a mortal wound runs", {"dies_in": 2}, {"dies_in": 1, "dead": False}),
    ages("and runs out", {"dies_in": 1}, {"dies_in": None, "dead": True}),
    ages(
        "timed penalties and modifiers run",
        {
            field: [{"value": -1, "rounds": 1}, {"value": -2, "rounds": 3}, {"value": -3}]
            for field in ("penalties", "modifiers")
        },
        {
            "penalties": [{"value": -2, "rounds": 2}, {"value": -3, "rounds": None}],
            "modifiers.*.rounds": [2, None],
        },
    ),
    ages(
        "declarations are dropped, and the weapon is drawn",
        {"surprised": True, "weapon": {"ready": False}, "action": {"readying": "drawing"}},
        {"action": None, "surprised": False, "weapon.ready": True, "weapon.ob": None, "db": None},
    ),
    ages("not by itself", {"weapon": {"ready": False}}, {"weapon.ready": False}),
    ages(
        "nor while down",
        {"weapon": {"ready": False}, "stun": {"down": 1}, "action": {"readying": "drawing"}},
        {"weapon.ready": False},
    ),
    a_round(
        "a wound before acting has cost this round",
        DUEL,
        {"a.attack": 50},
        {"who.b.stun.must_parry": 0, "who.b.penalties": [], "who.b.hits.taken": 0, "who.b.dies_in": 2},
        {"a.attack": WOUND},
    ),
    a_round(
        "old stun passes while the new waits",
        [fighter("a", state={"stun": {"must_parry": 1}}, maneuver={}), DUEL[1]],
        {"a.maneuver": 50, "b.attack": 50},
        {"who.a.stun.must_parry": 0, "who.a.stun.no_parry": 1},
        {"b.attack": {"stun": {"no_parry": 1}}},
    ),
    a_round(
        "a simultaneous blow comes after acting",
        [fighter("a", target="b"), fighter("b", target="a")],
        {"a.attack": 50, "b.attack": 50},
        {"combatants.*.stun.stunned": [1, 1]},
        {key: {"stun": {"stunned": 1}} for key in ("a.attack", "b.attack")},
    ),
    a_round(
        "a bonus does not reach the second weapon",
        [fighter("a", state={"second_weapon": {"ob": 60}}, target="b"), fighter("b")],
        {"a.attack": 50, "a.second_attack": 50},
        {"event.a:second_attack.ob.total": 40, "who.a.penalties": [{"value": 10, "rounds": 1}]},
        {"a.attack": {"attacker_bonus": {"value": 10}}},
    ),
]


@cases(CASES)
def test_upkeep(post, case):
    check(post, case)


def through_rounds(post):
    return post(
        ROUTES + "rounds", a_round("", DUEL, {"a.attack": 50, "b.attack": 50}, {}, {"b.attack": WOUND}).body
    )


def through_single_routes(post):
    dice = given({"attack": 50})
    first = post(ROUTES + "attacks", {"attacker": DUEL[0], "defender": DUEL[1], "dice": dice})
    reading = {"key": "attack", "table_result": "0", "effect": WOUND}
    body = {"attacker": first["defender"], "defender": first["attacker"], "readings": [reading], "dice": dice}
    second = post(ROUTES + "attacks", body)
    played = [{**second[side], "action": {"acted": True}} for side in ("defender", "attacker")]
    return post(ROUTES + "rounds", {"combatants": played})


@pytest.mark.parametrize("play", [through_rounds, through_single_routes])
def test_a_wound_after_acting_starts_to_count_next_round(post, play):
    a, b = play(post)["combatants"]
    assert (a["stun"]["must_parry"], a["hits"]["taken"], a["dies_in"]) == (1, 0, 2)
    assert (a["penalties"], b["penalties"]) == ([{"value": -15, "rounds": 1}], [{"value": 10, "rounds": 1}])

    combatants = [{**a, "action": {"maneuver": {}}}, {**b, "action": {"target": "a"}}]
    second = post(
        ROUTES + "rounds", {"combatants": combatants, "dice": given({"a.maneuver": 50, "b.attack": 50})}
    )
    assert follow(second, "event.a:maneuver.net_roll.total") == 50 - 25 - 15
    assert follow(second, "event.b:attack.ob.total") == 80
    a, b = second["combatants"]
    assert (a["stun"]["must_parry"], a["hits"]["taken"], a["dies_in"]) == (0, 3, 1)
    assert a["penalties"] == b["penalties"] == []
