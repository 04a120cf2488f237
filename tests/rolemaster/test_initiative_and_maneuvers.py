from tests.rolemaster.kit import PACK, Case, cases, check
from tests.support import given

DIFFICULTIES = (
    "routine",
    "easy",
    "light",
    "medium",
    "hard",
    "very_hard",
    "extremely_hard",
    "sheer_folly",
    "absurd",
)
SHEATHED = {"ready": False}


def initiative(name, own, expected, foe=None):
    """`expected` is the whole breakdown of `own`, who alone has any quickness."""
    combatants = [
        {"id": "foe", **(foe or {})},
        {"id": "own", **own, "stats": {"quickness": 500, **own.get("stats", {})}},
    ]
    return Case(
        name,
        "initiative",
        {"combatants": combatants},
        {"order.0.initiative.by_code": {"quickness": 500, **expected}},
    )


def maneuver(name, faces, expected, **body):
    return Case(name, "maneuvers", {"dice": given({"maneuver": faces}), **body}, expected)


def quick(own_id, quickness, **more):
    return {"id": own_id, "stats": {"quickness": quickness, "strength": quickness}, **more}


CASES = [
    initiative("no weapon is not ready", {}, {}),
    initiative("ready", {"weapon": {}}, {"weapon_ready": 30}),
    initiative("drawing cancels ready", {"weapon": {}, "action": {"readying": "drawing"}}, {}),
    initiative("stronger", {"stats": {"strength": 51}}, {"stronger": 10}, {"stats": {"strength": 50}}),
    initiative("as strong", {"stats": {"strength": 50}}, {}, {"stats": {"strength": 50}}),
    initiative("strength unknown", {"stats": {"strength": 50}}, {}),
    initiative("two-handed", {"weapon": {"kind": "two_handed", **SHEATHED}}, {"two_handed": -10}),
    initiative("pole arm, later", {"weapon": {"kind": "pole_arm", **SHEATHED}}, {"pole_arm": -20}),
    initiative(
        "pole arm, first",
        {"weapon": {"kind": "pole_arm", **SHEATHED}, "action": {"first_round": True}},
        {"pole_arm": 40},
    ),
    initiative(
        "longer", {"weapon": {"length": 3.5, **SHEATHED}}, {"longer_weapon": 10}, {"weapon": {"length": 3}}
    ),
    initiative("length unknown", {"weapon": {"length": 3, **SHEATHED}}, {}, {"weapon": {}}),
    initiative(
        "longer, charging",
        {"weapon": {"length": 4, **SHEATHED}, "action": {"charging": True}},
        {"longer_weapon": 30},
        {"weapon": {"length": 3}},
    ),
    initiative(
        "longer, charged",
        {"weapon": {"length": 4, **SHEATHED}},
        {"longer_weapon": 30},
        {"weapon": {"length": 3}, "action": {"charging": True}},
    ),
    initiative("two weapons", {"weapon": SHEATHED, "second_weapon": {}}, {"two_weapon_combination": -5}),
    initiative("shield", {"shield": "target"}, {"shield_carried": -10}),
    initiative(
        "surprised and encumbered",
        {"surprised": True, "encumbered": True},
        {"surprised": -40, "encumbered": -40},
    ),
    initiative("half the hits", {"hits": {"max": 40, "taken": 20}}, {}),
    initiative("over half", {"hits": {"max": 40, "taken": 39}}, {"badly_wounded": -40}),
    initiative("moving", {"action": {"moved_percent": 35}}, {"moved": -35}),
    initiative("haste", {"modifiers": [{"value": 15, "to": "initiative"}]}, {"house_rule": 15}),
    Case(
        "in a crowd only a target is compared, and a tie shares a rank",
        "initiative",
        {"combatants": [quick("c", 60), quick("b", 50, action={"target": "a"}), quick("a", 40)]},
        {"order.*.id": ["b", "c", "a"], "order.*.initiative.total": [60, 60, 40], "order.*.rank": [1, 1, 3]},
    ),
    Case(
        "one die of chance",
        "initiative",
        {
            "combatants": [quick("a", 40)],
            "options": ["initiative_1d10"],
            "dice": given({"a.initiative": [7]}),
        },
        {"order.0.initiative.total": 47},
    ),
    Case(
        "everyone's dice are asked for at once",
        "initiative",
        {"combatants": [quick("b", 1), quick("a", 2)], "options": ["initiative_2d10"], "dice": given({})},
        {
            "status": "needs_dice",
            "needs.keys": ["a.initiative", "b.initiative"],
            "needs.*.notation": ["2d10"] * 2,
        },
    ),
    maneuver("no skill, no stat and no combatant still roll", [50], {"net_roll.total": 50, "result": None}),
    maneuver(
        "agility and skill",
        [50],
        {"net_roll.total": 85},
        combatant={"bonuses": {"agility": 10}},
        skill_bonus=25,
    ),
    maneuver(
        "another stat, even of 0",
        [50],
        {"net_roll.total": 50},
        combatant={"bonuses": {"agility": 10}},
        stat_bonus=0,
    ),
    *(
        maneuver(f"faces {faces}", faces, {"net_roll.total": total})
        for faces, total in [
            ([5, 30], -25),
            ([6], 6),
            ([1, 96, 20], -115),
            ([3, 2], 1),
            ([96, 2], 98),
            ([95], 95),
        ]
    ),
    *(
        maneuver(
            f"stun {stun}", [50], {"net_roll.total": 50 + penalty}, combatant={"stun": dict.fromkeys(stun, 2)}
        )
        for stun, penalty in [
            (["must_parry"], -25),
            (["must_parry", "stunned"], -50),
            (["stunned", "no_parry"], -75),
        ]
    ),
    maneuver(
        "wounds and penalties",
        [50],
        {"net_roll.total": 15},
        combatant={"hits": {"max": 4, "taken": 4}, "penalties": [{"value": -5}, {"value": 10}]},
    ),
    maneuver(
        "a spell", [50], {"net_roll.total": 57}, combatant={"modifiers": [{"value": 7, "to": "maneuver"}]}
    ),
    maneuver("trained in armor", [50], {"net_roll.total": 25}, combatant={"armor": {"type": 15}}, pack=PACK),
    maneuver(
        "untrained in it",
        [50],
        {"net_roll.total": -70, "result.failed": True},
        combatant={"armor": {"type": 15, "trained": False}},
        pack=PACK,
    ),
    *(
        maneuver(difficulty, [50], {"result.percent": 90 - 10 * column}, difficulty=difficulty, pack=PACK)
        for column, difficulty in enumerate(DIFFICULTIES)
    ),
    maneuver("a sentence", [99, 9], {"result.text": "With style.", "result.percent": None}, pack=PACK),
    maneuver(
        "asked of the book",
        [50],
        {"status": "needs_reading", "needs_readings.0.column": "very_hard"},
        difficulty="very_hard",
        ask_readings=True,
    ),
    maneuver(
        "read from it",
        [50],
        {"result.failed": True, "combatant.posture": "prone"},
        readings=[{"key": "maneuver", "table_result": "f", "effect": {"posture": "prone"}}],
    ),
    maneuver(
        "the unconscious do not",
        [50],
        {"reasons.codes": ["unconscious"], "rolls": []},
        combatant={"hits": {"max": 1, "taken": 2}},
    ),
]


@cases(CASES)
def test_initiative_and_maneuvers(post, case):
    check(post, case)
