import pytest

from tests.rolemaster.kit import PACK, ROUTES, a_round, archer, cases, check, events_in, fighter
from tests.support import given

AT_B = {"target": "b"}
DUEL = [fighter("a", 90, target="b"), fighter("b", target="a")]
BOTH = {"a.attack": 50, "b.attack": 50}
STUN = {"stun": {"stunned": 1}}
SHIELD = {"shield": "normal"}
TWO_WEAPONS = {"second_weapon": {"ob": 60}}
MOVING_FIRE = {
    "options": ["fire_while_moving"],
    "option_values": {"fire_while_moving_difficulty": "hard"},
    "pack": PACK,
}
RELOADING = {"options": ["reloading"], "option_values": {"bow_reload_percent": 60}}
CHANGING = {"options": ["changing_targets"], "option_values": {"changing_targets_penalty": 25}}
KNIFE = {"weapon": {"kind": "thrown", "ob": 40}}

CASES = [
    a_round(
        "the quicker swings first",
        DUEL,
        BOTH,
        {"rolls.keys": ["a.attack", "b.attack"], "notes.codes": ["not_looked_up"] * 2},
    ),
    a_round("so only that roll is certain", DUEL, {}, {"status": "needs_dice", "needs.keys": ["a.attack"]}),
    a_round("a wound counts at once", DUEL, BOTH, {"event.b:attack.ob.total": 50}, {"a.attack": "51"}),
    a_round(
        "so does a penalty",
        DUEL,
        BOTH,
        {"event.b:attack.ob.total": 55},
        {"a.attack": {"penalties": [{"value": -15}]}},
    ),
    a_round(
        "the stunned do not swing",
        DUEL,
        {"a.attack": 50},
        {"refused": [("b", "stunned")]},
        {"a.attack": STUN},
    ),
    a_round(
        "a tie strikes simultaneously",
        [fighter("a", target="b"), fighter("b", target="a")],
        BOTH,
        {"combatants.*.dead": [True, True], "event.b:attack.ob.total": 70},
        {"a.attack": {"dead": True}, "b.attack": {"dead": True}},
    ),
    a_round(
        "a parry leaves the OB and joins the DB, against that foe alone",
        [fighter("a", 90, target="b", parry=30), fighter("b", target="a"), fighter("c", 10, target="a")],
        {**BOTH, "c.attack": 50},
        {
            "event.a:attack.ob.total": 40,
            "event.b:attack.db.total": 30,
            "event.c:attack.db.set_aside": {"parry": 30},
        },
    ),
    a_round(
        "a full parry makes no attack, and is no fault",
        [fighter("a", target="b", parry=70), fighter("b", target="a")],
        {"b.attack": 50},
        {"event.b:attack.db.total": 75, "refused": []},
    ),
    a_round(
        "a new stun limits the parry",
        [fighter("a", target="b", parry=60), fighter("b", 60, target="a"), fighter("c", 90, target="a")],
        {"c.attack": 50, "b.attack": 50},
        {"event.b:attack.db.total": 35, "event.b:attack.ob.total": 90},
        {"c.attack": STUN},
    ),
    a_round(
        "an illegal parry costs the attack, and protects no more than a legal one",
        [
            fighter("a", state={"weapon": {"kind": "pole_arm", "ob": 70}}, target="b", parry=60),
            fighter("b", target="a"),
        ],
        {"b.attack": 50},
        {"refused": [("a", "pole_arm_parry")], "event.b:attack.db.total": 35},
    ),
    a_round(
        "a parry needs a target",
        [fighter("a", parry=30), fighter("b", target="a")],
        {"b.attack": 50},
        {"refused": [("a", "parry_other_foe")], "event.b:attack.db.total": 0},
    ),
    a_round(
        "a caster neither attacks nor parries",
        [fighter("a", spell="preparing", target="b", parry=30), fighter("b", target="a")],
        {"b.attack": 50},
        {"refused": [("a", "spell_this_round")], "event.b:attack.db.total": 0},
    ),
    a_round(
        "a shield faces its bearer's target",
        [fighter("a", 1, state=SHIELD, target="b"), fighter("b", target="a"), fighter("c", 90, target="a")],
        {**BOTH, "c.attack": 50},
        {"event.b:attack.db.total": 20, "event.c:attack.db.total": 0},
    ),
    a_round(
        "or else the first attacker, with both weapons",
        [
            fighter("a", state=SHIELD),
            fighter("b", target="a"),
            fighter("c", 90, state=TWO_WEAPONS, target="a"),
        ],
        {"b.attack": 50, "c.attack": 50, "c.second_attack": 50},
        {"event.b:attack.db.total": 0, "event.c:attack.db.total": 20, "event.c:second_attack.db.total": 20},
    ),
    a_round(
        "or whom it is told to",
        [
            fighter("a", state=SHIELD, shield_against="b"),
            fighter("b", target="a"),
            archer("c", fire_a={"target": "a"}),
        ],
        {"b.attack": 50, "c.fire_a": 50},
        {"event.b:attack.db.total": 20, "event.c:fire_a.db.total": 0},
    ),
    a_round(
        "the second weapon goes last, in the left hand, less the parry",
        [fighter("a", 90, state=TWO_WEAPONS, target="b", parry=10), fighter("b", target="a")],
        {**BOTH, "a.second_attack": 50},
        {"rolls.keys": ["a.attack", "b.attack", "a.second_attack"], "event.a:second_attack.ob.total": 30},
    ),
    a_round(
        "a main gauche that is held back defends",
        [
            fighter("a", 90, state={"second_weapon": {"kind": "main_gauche", "as_shield": True}}, target="b"),
            DUEL[1],
        ],
        BOTH,
        {"event.b:attack.db.total": 5, "refused": []},
    ),
    a_round(
        "initiative dice are for those who swing",
        [*DUEL, fighter("c")],
        {"a.initiative": [1, 1], "b.initiative": [10, 10], **BOTH},
        {"phases.9.events.0.initiative.total": 122},
        options=["initiative_2d10"],
    ),
    a_round(
        "archers who drop each other both loose, and not again",
        [archer("a", fire_a=AT_B, fire_b=AT_B), archer("b", fire_a={"target": "a"})],
        {"a.fire_a": 50, "b.fire_a": 50},
        {"combatants.*.hits.taken": [101, 101], "refused": [("a", "unconscious")]},
        {"a.fire_a": "101", "b.fire_a": "101"},
    ),
    a_round(
        "a volley's dice are asked for together",
        [archer("a", fire_a=AT_B), archer("b", fire_a={"target": "a"})],
        {},
        {
            "status": "needs_dice",
            "needs.keys": ["a.fire_a", "b.fire_a"],
            "phases.4.events.*.status": ["needs_dice"] * 2,
        },
    ),
    a_round(
        "one shot leaves melee open, with another weapon",
        [archer("a", fire_a={"target": "b", "rear": True}, target="b", parry=20, flank=True), fighter("b")],
        {"a.fire_a": 50, "a.attack": 50},
        {"event.a:fire_a.ob.total": 80, "event.a:attack.ob.total": 65},
    ),
    a_round(
        "two do not, and only the second follows the movement",
        [archer("a", fire_a=AT_B, fire_b=AT_B, target="b", moved_percent=20), fighter("b")],
        {"a.fire_a": 50, "a.fire_b": 50},
        {"refused": [("a", "fired_twice")], "event.a:fire_a.ob.total": 60, "event.a:fire_b.ob.total": 40},
    ),
    a_round(
        "a bow that has fired has no OB left to parry with",
        [
            fighter("a", state={"weapon": {"kind": "bow", "ob": 60}}, fire_a=AT_B, target="b", parry=10),
            DUEL[1],
        ],
        {"a.fire_a": 50, "b.attack": 50},
        {"refused": [("a", "parry_limit")], "event.b:attack.db.total": 0},
    ),
    a_round(
        "a sword is not fired",
        [fighter("a", fire_a=AT_B), fighter("b")],
        {},
        {"refused": [("a", "no_weapon")]},
    ),
    a_round(
        "fire B is for self-reloading weapons",
        [
            archer("a", {"missile_weapon": {"kind": "bow", "self_reloading": False}}, fire_b=AT_B),
            fighter("b"),
        ],
        {},
        {"refused": [("a", "not_self_reloading")]},
    ),
    a_round(
        "a missile parry meets one missile, and comes off the melee",
        [
            archer("a", fire_a=AT_B, fire_b=AT_B),
            fighter("b", state=SHIELD, missile_parry=25, target="a", parry=10),
        ],
        {"a.fire_a": 50, "a.fire_b": 50, "b.attack": 50},
        {"event.a:fire_a.db.total": 45, "event.a:fire_b.db.total": 20, "event.b:attack.ob.total": 35},
    ),
    a_round(
        "one without a shield is dropped",
        [archer("a", fire_a=AT_B), fighter("b", missile_parry=25, target="a")],
        {"a.fire_a": 50, "b.attack": 50},
        {"refused": [("b", "no_shield")], "event.a:fire_a.db.total": 0, "event.b:attack.ob.total": 70},
    ),
    a_round(
        "thrown and melee",
        [
            fighter("a", state={"missile_weapon": {"ob": 52}}, fire_a=AT_B, target="b", throw_and_melee=True),
            fighter("b"),
        ],
        {"a.fire_a": 50, "a.attack": 50},
        {"event.a:fire_a.ob.total": 41, "event.a:attack.ob.total": 50},
    ),
    *(
        a_round(
            f"{spell} and moving {moved}%",
            [fighter("a", spell=spell, moved_percent=moved)],
            {},
            {"refused": refused},
        )
        for spell, most in {"preparing": 25, "casting": 10}.items()
        for moved, refused in {most: [], most + 1: [("a", "spell_movement")]}.items()
    ),
    a_round(
        "spells are simultaneous, and act before the arrows",
        [
            fighter(
                "a",
                spell="casting",
                spell_effects=[
                    {"target": "b", "effect": {"dead": True}},
                    {"target": "c", "modifiers": [{"value": 5, "rounds": 2}]},
                ],
            ),
            fighter("b", spell="casting", spell_effects=[{"target": "a", "effect": {"hits": 7}}]),
            archer("c", fire_a={"target": "a"}),
        ],
        {"c.fire_a": 50},
        {
            "who.a.hits.taken": 7,
            "who.b.dead": True,
            "event.c:fire_a.ob.total": 65,
            "who.c.modifiers.*.rounds": [1],
        },
    ),
    a_round(
        "a refused spell does nothing",
        [fighter("a", state=STUN, spell="casting", spell_effects=[{"target": "a", "effect": {"hits": 7}}])],
        {},
        {"who.a.hits.taken": 0, "refused": [("a", "stunned")]},
    ),
    a_round(
        "maneuvers and orientation rolls have their phases",
        [
            fighter(
                "a",
                maneuver={"skill_bonus": 5},
                spell_orientation={"difficulty": "easy"},
                final_orientation={"stat_bonus": -40},
            )
        ],
        {"a.maneuver": 50, "a.spell_orientation": 50, "a.final_orientation": 50},
        {
            "phases.2.events.0.maneuver.percent": 80,
            "phases.5.events.0.net_roll.total": 55,
            "phases.10.events.0.maneuver.failed": True,
        },
        pack=PACK,
    ),
    a_round(
        "a round has 100% of activity",
        [fighter("a", readying="changing", moved_percent=51)],
        {},
        {"refused": [("a", "over_activity")]},
    ),
    a_round(
        "a turn that was played is not played again, and its parry stands",
        [fighter("a", target="b", parry=30, acted=True, maneuver={}), DUEL[1]],
        {"b.attack": 50},
        {"event.b:attack.db.total": 30},
    ),
    a_round(
        "a pause changes nobody",
        [archer("a", fire_a=AT_B), DUEL[1]],
        {"a.fire_a": 50},
        {
            "status": "paused",
            "who.b.hits.taken": 0,
            "combatants_so_far.1.hits.taken": 9,
            "phases.8.events": [],
        },
        {"a.fire_a": "9"},
        stop_after_phase=8,
    ),
    a_round(
        "a pause after the last phase comes before the upkeep",
        [fighter("a", state=STUN)],
        {},
        {"status": "paused", "combatants_so_far.0.stun.stunned": 1},
        stop_after_phase=11,
    ),
    a_round(
        "changing targets, with both weapons",
        [
            fighter("a", state=TWO_WEAPONS, target="b", next_target="c"),
            fighter("b"),
            fighter("c"),
            fighter("d", 90, target="b"),
        ],
        {"d.attack": 50, "a.attack": 50, "a.second_attack": 50},
        {"event.a:attack.target": "c", "event.a:attack.ob.total": 45, "event.a:second_attack.target": "c"},
        {"d.attack": "101"},
        **CHANGING,
    ),
    a_round(
        "but not between them",
        [fighter("a", state=TWO_WEAPONS, target="b", next_target="c"), fighter("b"), fighter("c")],
        {"a.attack": 50, "a.second_attack": 50},
        {"event.a:attack.ob.total": 70, "event.a:second_attack.target": "b"},
        {"a.attack": "101"},
        **CHANGING,
    ),
    a_round(
        "a knife is not thrown in melee",
        [fighter("a", state=KNIFE, target="b"), fighter("b")],
        {},
        {"refused": [("a", "missile_in_melee")]},
    ),
    a_round(
        "with the option it waits for the foe, and for a maneuver",
        [fighter("a", 90, state=KNIFE, target="b"), DUEL[1]],
        {**BOTH, "a.attack_maneuver": 50},
        {"rolls.keys": ["b.attack", "a.attack_maneuver", "a.attack"]},
        options=["missile_weapons_in_melee"],
    ),
    a_round(
        "firing while moving",
        [archer("a", fire_b=AT_B, moved_percent=50), fighter("b")],
        {"a.fire_b_maneuver": 50, "a.fire_b": 50},
        {"event.a:fire_b.ob.by_code": {"weapon_ob": 60, "fire_while_moving": -50}},
        **MOVING_FIRE,
    ),
    a_round(
        "needs its maneuver",
        [archer("a", fire_b=AT_B, moved_percent=5), fighter("b")],
        {"a.fire_b_maneuver": 20},
        {"refused": [("a", "maneuver_failed")]},
        **MOVING_FIRE,
    ),
    a_round(
        "and half the allowance",
        [archer("a", fire_b=AT_B, moved_percent=51), fighter("b")],
        {},
        {"refused": [("a", "too_fast_to_fire")]},
        **MOVING_FIRE,
    ),
    a_round(
        "a bow is empty after a shot",
        [archer("a", fire_a=AT_B, fire_b=AT_B), fighter("b")],
        {"a.fire_a": 50},
        {"refused": [("a", "not_loaded")], "who.a.missile_weapon.loaded": False},
        **RELOADING,
    ),
    a_round(
        "a reload fills it, and takes activity",
        [archer("a", fire_a=AT_B, reload=True, target="b"), fighter("b")],
        {"a.fire_a": 50},
        {"refused": [("a", "melee_activity")], "who.a.missile_weapon.loaded": True},
        **RELOADING,
    ),
    a_round(
        "unless its maneuver fails",
        [
            archer(
                "a", {"missile_weapon": {"kind": "sling", "loaded": False, "reload_percent": 30}}, reload=True
            )
        ],
        {"a.reload": 10},
        {"who.a.missile_weapon.loaded": False},
        options=["reloading"],
        option_values={"reload_difficulty": "easy"},
        pack=PACK,
    ),
    a_round(
        "options are off by default",
        [archer("a", reload=True, target="b", next_target="c"), fighter("b"), fighter("c")],
        {"a.attack": 50},
        {"refused": [("a", "option_off")] * 2},
    ),
]


@cases(CASES)
def test_round(post, case):
    check(post, case)


def test_melee_is_declared_once_the_arrows_have_landed(post):
    bowman = archer("a", {"missile_weapon": {"kind": "bow", "ob": 90, "table": "bow"}}, fire_a=AT_B)
    body = {"combatants": [bowman, fighter("b", state=SHIELD), fighter("c")], "pack": PACK}
    paused = post(ROUTES + "rounds", {**body, "stop_after_phase": 8, "dice": given({"a.fire_a": 10})})
    assert [note["code"] for note in paused["notes"]] == ["shield"]

    late = [bowman, fighter("b", state=SHIELD, target="c", parry=20, shield_against="a"), fighter("c")]
    dice = {"seed": paused["seed"], "rolls": paused["rolls"]}
    resumed = post(ROUTES + "rounds", {**body, "combatants": late, "dice": dice})
    assert resumed["phases"][:8] == paused["phases"][:8]
    assert [event["key"] for event in events_in(resumed) if event["key"]] == ["a.fire_a", "b.attack"]


@pytest.mark.parametrize(
    ("combatants", "more", "pointer", "named"),
    [
        ([{"id": "twin"}, {"id": "twin"}], {}, "/combatants/1/id", "twin"),
        ([{}], {}, "/combatants/0/id", "id"),
        ([fighter("a", target="ghost")], {}, "/combatants/0/action/target", "ghost"),
        ([fighter("a", fire_b={"target": "ghost"})], {}, "/combatants/0/action/fire_b/target", "ghost"),
        ([fighter("narcissus", target="narcissus")], {}, "/combatants/0/action/target", "narcissus"),
        (
            [fighter("a", spell_effects=[{"target": "a"}])],
            {},
            "/combatants/0/action/spell_effects",
            "casting",
        ),
        (
            [archer("a", reload=True)],
            {"options": ["reloading"]},
            "/option_values/bow_reload_percent",
            "reloading",
        ),
        (
            [fighter("a", target="b", next_target="b"), fighter("b")],
            {"options": ["changing_targets"]},
            "/option_values/changing_targets_penalty",
            "changing_targets",
        ),
        (
            [DUEL[0], fighter("b", state={"weapon": {"table": "blaed"}}, target="a")],
            {"pack": PACK},
            "/combatants/1/weapon/table",
            "blade",
        ),
    ],
)
def test_a_fault_is_named_before_any_dice_are_asked_for(post, combatants, more, pointer, named):
    error = post(ROUTES + "rounds", {"combatants": combatants, "dice": given({}), **more}, 422)["errors"][0]
    assert error["pointer"] == pointer
    assert named in error["detail"]
