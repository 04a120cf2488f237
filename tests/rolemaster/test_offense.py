from tests.rolemaster.kit import PACK, armed, cases, check, preview

RANKS = {0: 0, 1: 5, 10: 50, 11: 52, 20: 70, 21: 71, 30: 80, 31: 80, 32: 81, 41: 85}
# At levels 1, 20 and 25.
LEVELS = {
    "fighter": (3, 60, 65),
    "thief": (2, 40, 40),
    "rogue": (3, 60, 60),
    "warrior_monk": (2, 40, 40),
    "monk": (1, 20, 20),
    "ranger": (1, 20, 20),
    "bard": (1, 20, 20),
    "other": (0, 0, 0),
}
STATS = {"one_handed": 7, "two_handed": 7, "pole_arm": 7, "natural": 7, "thrown": 7, "bow": 11, "sling": 11}
WOUNDS = {20: 70, 21: 60, 40: 60, 41: 50, 60: 50, 61: 40, 80: 40}
BOW = armed(kind="bow", table="bow")
ARROWS = {"weapon": {"kind": "bow", "quality": 10, "ammunition_quality": 5}}


def ob(name, attacker, total, defender=None, **more):
    return preview(name, attacker, defender or {}, {"ob.total": total}, **more)


def refused(name, attacker, *codes, defender=None, **more):
    return preview(name, attacker, defender or {}, {"reasons.codes": list(codes), "odds": None}, **more)


CASES = [
    *(ob(f"rank {ranks}", {"weapon": {"ranks": ranks}}, bonus) for ranks, bonus in RANKS.items()),
    *(
        ob(f"{profession} {level}", {"profession": profession, "level": level, "weapon": {}}, bonus)
        for profession, bonuses in LEVELS.items()
        for level, bonus in zip((1, 20, 25), bonuses, strict=True)
    ),
    *(
        ob(f"stat for {kind}", {"bonuses": {"strength": 7, "agility": 11}, "weapon": {"kind": kind}}, bonus)
        for kind, bonus in STATS.items()
    ),
    *(
        ob(f"{taken} of 80 hits", armed(hits={"max": 80, "taken": taken}), left)
        for taken, left in WOUNDS.items()
    ),
    ob("quality", {"weapon": {"quality": -5}}, -5),
    ob("untrained", {"weapon": {"ranks": 0}}, -25, options=["untrained_penalty"]),
    ob("one rank is trained", {"weapon": {"ranks": 1}}, 5, options=["untrained_penalty"]),
    ob("a finished OB is trained", armed(), 70, options=["untrained_penalty"]),
    preview(
        "a finished OB includes stat and level",
        armed(profession="thief", level=3, bonuses={"strength": 10}),
        {},
        {"ob.by_code": {"weapon_ob": 70}, "ob.set_aside": {"stat": 10, "level": 6}},
    ),
    ob("flank", armed(), 85, flank=True),
    ob("rear", armed(), 90, rear=True),
    ob("from behind, as declared", armed(action={"flank": True, "rear": True}), 105),
    ob("a flank counts once", armed(action={"flank": True}), 85, flank=True),
    ob("surprise", armed(), 90, {"surprised": True}),
    ob("the attacker's surprise is no bonus", armed(surprised=True), 70),
    ob("stunned target", armed(), 90, {"stun": {"stunned": 1}}),
    ob("target without parry", armed(), 90, {"stun": {"no_parry": 1}}),
    ob("a target who must parry is not stunned", armed(), 70, {"stun": {"must_parry": 1}}),
    ob("downed target", armed(), 100, {"posture": "downed"}),
    ob("down rounds are downed", armed(), 100, {"stun": {"down": 1}}),
    ob("the unconscious are downed", armed(), 100, {"hits": {"max": 10, "taken": 11}}),
    preview(
        "only the largest of stunned, downed and prone",
        armed(),
        {"posture": "prone", "stun": {"down": 1, "stunned": 1}},
        {"ob.total": 120, "ob.set_aside": {"target_downed": 30, "target_stunned": 20}},
    ),
    ob(
        "the next largest, if that is ignored",
        armed(),
        90,
        {"posture": "prone", "stun": {"stunned": 1}},
        ignore=["target_prone"],
    ),
    ob("drawing", armed(action={"readying": "drawing"}), 50),
    ob("changing", armed(action={"readying": "changing"}), 20),
    ob("moving", armed(action={"moved_percent": 50}), 20),
    ob("left hand", {"weapon": {"ob": 70, "hand": "left"}}, 50),
    ob("a second weapon is in the left hand", armed(second_weapon={"ob": 60}), 40, using="second_weapon"),
    ob(
        "unless it says otherwise",
        armed(second_weapon={"ob": 60, "hand": "right"}),
        60,
        using="second_weapon",
    ),
    ob("penalties of criticals", armed(penalties=[{"value": -10}, {"value": -5, "rounds": 2}]), 55),
    ob("the bonus of a critical", armed(penalties=[{"value": 10, "rounds": 1}]), 80),
    ob(
        "the defender's to_be_hit",
        armed(),
        55,
        {"modifiers": [{"label": "Blur", "value": -15, "to": "to_be_hit"}]},
    ),
    ob("a combatant's own ignore", armed(hits={"max": 10, "taken": 9}, ignore=["wounded"]), 70),
    *(
        ob(f"missile penalty for {kind}", armed(kind=kind, armor={"missile_penalty": 10}), total)
        for kind, total in {"bow": 60, "sling": 60, "thrown": 60, "one_handed": 70}.items()
    ),
    ob("the pack's missile penalty", armed(kind="bow", armor={"type": 15}), 50, pack=PACK),
    ob(
        "a given 0 outranks the pack",
        armed(kind="bow", armor={"type": 15, "missile_penalty": 0}),
        70,
        pack=PACK,
    ),
    *(
        ob(f"{feet} feet", BOW, total, pack=PACK, range_feet=feet)
        for feet, total in {10: 80, 10.5: 40, 100: 40}.items()
    ),
    refused("beyond the last band", BOW, "out_of_range", pack=PACK, range_feet=101),
    ob("the last band goes on", BOW, 40, pack=PACK, range_feet=101, ignore=["out_of_range"]),
    ob(
        "a range picks the missile weapon, with its own bands",
        armed(missile_weapon={"kind": "sling", "ob": 30, "ranges": [{"up_to_feet": 50, "modifier": -5}]}),
        25,
        range_feet=50,
    ),
    preview("a range with no bands is noted", armed(kind="bow"), {}, {"notes.0.code": "range"}, range_feet=5),
    ob(
        "a throw is at 80% before the situation, rounded down",
        armed(72, "thrown", action={"throw_and_melee": True}, hits={"max": 10, "taken": 3}),
        57 - 10 + 15,
        flank=True,
    ),
    ob("the melee after it", armed(action={"throw_and_melee": True}), 50),
    refused(
        "not with a pole arm",
        armed(kind="pole_arm", action={"throw_and_melee": True}),
        "throw_needs_one_hand",
    ),
    ob("bow and arrow are averaged", ARROWS, 7),
    *(
        ob(
            f"bow and arrow by {way}",
            ARROWS,
            total,
            options=["missile_weapon_bonuses"],
            option_values={"missile_bonus": way},
        )
        for way, total in {"sum": 15, "higher": 10, "lower": 5, "weapon": 10, "ammunition": 5}.items()
    ),
    refused("no weapon", {}, "no_weapon"),
    refused("empty hands", armed(kind="none"), "no_weapon"),
    refused("an improvised object", armed(kind="improvised"), "no_weapon"),
    refused("a weapon held as a shield", {"weapon": {"as_shield": True}}, "held_as_shield"),
    refused(
        "a two-hander and a dagger",
        armed(kind="two_handed", second_weapon={}),
        "two_weapons",
        using="second_weapon",
    ),
    refused("must parry", armed(stun={"must_parry": 1}), "must_parry"),
    refused("no parry", armed(stun={"no_parry": 1}), "stunned"),
    refused("down", armed(stun={"down": 1}), "down"),
    refused("one hit past the limit", armed(hits={"max": 10, "taken": 11}), "unconscious"),
    refused("dead", armed(dead=True), "dead"),
    refused("dead of hits", armed(hits={"taken": 30, "death_at": 30}), "dead"),
    refused("a dead target", armed(), "target_dead", defender={"dead": True}),
    refused(
        "drawing and moving add up",
        armed(action={"readying": "drawing", "moved_percent": 31}),
        "melee_activity",
    ),
    refused(
        "so does a missile parry",
        armed(shield="wall", action={"missile_parry": 5, "moved_percent": 1}),
        "melee_activity",
    ),
    ob("an archer may move further", armed(kind="bow", action={"moved_percent": 60}), 10),
    refused("a spell and a shot", armed(kind="bow", action={"spell": "preparing"}), "spell_this_round"),
    refused(
        "every cause is given",
        armed(stun={"stunned": 1}, action={"spell": "casting", "moved_percent": 60}),
        "stunned",
        "spell_this_round",
        "melee_activity",
    ),
    ob("a refusal can be lifted", armed(stun={"stunned": 1}), 70, ignore=["stunned"]),
]


@cases(CASES)
def test_offense(post, case):
    check(post, case)
