"""A declaration means the same in a single route as in a round."""

import pytest

from tests.rolemaster.kit import ROUTES, Case, a_round, armed, attack, cases, check, fighter, preview
from tests.support import given, values

BANDS = [{"up_to_feet": 10, "modifier": 10}, {"up_to_feet": 100, "modifier": -30}]
FAR, NEAR = {"target": "b", "range_feet": 50}, {"target": "b", "range_feet": 5}
AXE = {"missile_weapon": {"kind": "thrown", "ob": 52}}
ACROBAT = {"action": {"maneuver": {"difficulty": "hard", "skill_bonus": 20, "stat_bonus": 5}}}


def shot(name, action, ob, notes=(), defender=None, **more):
    bowman = armed(missile_weapon={"kind": "bow", "ob": 60, "ranges": BANDS}, action=action)
    expected = {"ob.total": ob, "notes.codes": [*notes, "not_looked_up"]}
    return attack(name, bowman, defender or {"id": "b"}, {"attack": 50}, expected, **more)


def maneuver(name, summary, **more):
    body = {"combatant": ACROBAT, "dice": given({"maneuver": 50}), **more}
    return Case(name, "maneuvers", body, {"summary": summary})


def throw(name, rolls, expected, state=AXE, **action):
    both = [fighter("a", state=state, **action), fighter("b")]
    return a_round(name, both, dict.fromkeys(rolls, 50), expected)


DOUBT = ["declared_shot"]
CASES = [
    shot("a declared shot picks the bow and the range", {"fire_a": FAR}, 30),
    shot("in phase B too, at a defender with no id", {"fire_b": NEAR}, 70, defender={"db": 0}),
    shot("with its own position", {"fire_a": {**FAR, "rear": True, "flank": False}, "flank": True}, 50),
    shot("the shot at this defender", {"fire_a": {**FAR, "target": "c"}, "fire_b": NEAR}, 70),
    shot("two shots at one defender", {"fire_a": FAR, "fire_b": NEAR}, 30, DOUBT),
    shot("a shot at someone else", {"fire_a": {**FAR, "target": "c"}}, 70, DOUBT),
    shot("a melee target comes first", {"fire_a": FAR, "target": "b"}, 70, DOUBT),
    shot(
        "unless the bow is named", {"fire_a": FAR, "target": "b", "flank": True}, 30, using="missile_weapon"
    ),
    shot("the request's range comes first", {"fire_a": FAR}, 70, DOUBT, range_feet=5),
    maneuver("a declared maneuver", "Maneuver (hard) by the combatant, net roll 75."),
    maneuver(
        "the request comes first",
        "Maneuver (medium) by the combatant, net roll 55.",
        difficulty="medium",
        skill_bonus=0,
    ),
    throw(
        "a throw and a target",
        ["a.fire_a", "a.attack"],
        {"event.a:fire_a.ob.total": 41, "event.a:attack.ob.total": 50},
        fire_a=FAR,
        target="b",
    ),
    throw("a throw alone", ["a.fire_b"], {"event.a:fire_b.ob.total": 52}, fire_b=FAR),
    throw(
        "a throw and a two-handed weapon",
        ["a.fire_b"],
        {"event.a:fire_b.ob.total": 41, "refused": [("a", "throw_needs_one_hand")]},
        armed(kind="two_handed", **AXE),
        fire_b=FAR,
        target="b",
    ),
    throw(
        "a throw that is refused costs nothing",
        ["a.attack"],
        {"event.a:attack.ob.total": 70, "refused": [("a", "out_of_range")]},
        {"missile_weapon": {"kind": "thrown", "ob": 52, "ranges": BANDS[:1]}},
        fire_a=FAR,
        target="b",
    ),
    preview(
        "a single attack after a throw",
        armed(**AXE, action={"fire_a": FAR, "target": "b"}),
        {},
        {"ob.total": 50},
    ),
    *(
        preview(
            f"no parry in melee with {busy}",
            armed(),
            armed(60, action={"parry": 60, **busy}),
            {"db.total": 0, "db.set_aside": {"parry": 60}},
        )
        for busy in ({"spell": "casting"}, {"moved_percent": 60}, {"fire_a": FAR, "fire_b": FAR})
    ),
    preview(
        "a caster still parries a missile",
        armed(kind="bow"),
        armed(60, shield="normal", action={"parry": 30, "spell": "casting"}),
        {"db.total": 50},
    ),
    Case(
        "a caster is advised no parry",
        "parry-advice",
        {"combatant": armed(action={"spell": "casting"}), "foe": armed()},
        {"splits.*.parry": [0]},
    ),
]


@cases(CASES)
def test_declarations(post, case):
    check(post, case)


@pytest.mark.parametrize(("phase", "flag", "warned"), [(8, False, True), (8, True, False), (3, False, False)])
def test_a_pause_warns_that_a_late_target_would_change_a_throw(post, phase, flag, warned):
    both = [fighter("a", state=AXE, fire_a=FAR, throw_and_melee=flag), fighter("b")]
    answer = post(ROUTES + "rounds", {"combatants": both, "stop_after_phase": phase, "dice": {"seed": "s"}})
    assert ("throw_and_melee" in [each["code"] for each in answer["notes"]]) == warned


def struck(post, defender, result="30", effect=None, attacker=None):
    body = {
        "attacker": attacker or armed(60),
        "defender": defender,
        "readings": [{"key": "attack", "table_result": result, "effect": effect}],
        "dice": given({"attack": 50}),
    }
    return post(ROUTES + "attacks", body)


def parrying(parry, kind="one_handed"):
    return armed(60, kind, hits={"max": 100}, action={"parry": parry})


@pytest.mark.parametrize(
    ("result", "effect", "cut"),
    [
        ("30", None, {"parry_limit": -5}),
        ("0", {"stun": {"stunned": 1}}, {"stunned_parry": -25}),
        ("0", {"stun": {"no_parry": 1}}, {"stunned_parry": -55}),
        ("0", {"penalties": [{"value": -20}]}, {"parry_limit": -15}),
    ],
)
def test_a_legal_parry_counts_up_to_its_new_limit(post, result, effect, cut):
    defender = struck(post, parrying(55), result, effect)["defender"]
    for _ in range(2):
        answer = struck(post, defender, "1")
        assert answer["status"] == "resolved"
        assert values(answer["db"]).items() >= {"parry": 55, **cut}.items()
        defender = answer["defender"]
    assert defender["action"]["parry"] == 55


def test_a_legal_missile_parry_counts_up_to_its_new_limit(post):
    hurt = struck(post, {**parrying(0), "shield": "normal", "action": {"missile_parry": 55}})["defender"]
    answer = struck(post, hurt, attacker=armed(kind="bow"))
    assert (answer["status"], answer["db"]["total"]) == ("resolved", 20 + 50)


def test_the_parriers_own_attack_has_the_same_cut_alone_and_in_a_round(post):
    hurt = struck(post, parrying(30, "two_handed"))["defender"]
    expected = {"weapon_ob": 60, "wounded": -10, "parry": -30, "two_handed_parry": 5}
    answer = struck(post, armed(), attacker=hurt)
    assert (answer["status"], values(answer["ob"])) == ("resolved", expected)
    both = [{**hurt, "id": "a", "action": {"parry": 30, "target": "b"}}, fighter("b")]
    check(post, a_round("", both, {"a.attack": 50}, {"event.a:attack.ob.by_code": expected}))


def test_a_parry_that_has_come_to_take_the_whole_ob_is_a_full_parry(post):
    answer = struck(post, armed(), attacker=struck(post, parrying(55))["defender"])
    assert [each["code"] for each in answer["reasons"]] == ["full_parry"]


def test_a_parry_that_was_never_legal_stays_forbidden(post):
    shot_at = struck(post, parrying(65), attacker=armed(kind="bow"))["defender"]
    raised = {**struck(post, parrying(20))["defender"], "action": {"parry": 55}}
    for defender in (shot_at, raised):
        assert defender["hits"]["taken"] == 30
        assert [each["code"] for each in struck(post, defender)["reasons"]] == ["parry_limit"]
