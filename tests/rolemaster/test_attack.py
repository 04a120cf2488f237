import pytest

from tests.rolemaster.kit import PACK, ROUTES, Case, armed, attack, cases, check
from tests.support import given

BLADE = armed(50, table="blade")
FOE = {"hits": {"max": 40}}
NO_STUN = {"must_parry": 0, "stunned": 0, "no_parry": 0, "down": 0}
WORN = {"options": ["armor_damage"], "option_values": {"armor_severity_steps": 2}}
PILES_UP = {
    "options": ["additional_stun_effects"],
    "option_values": {"stun_thresholds": [{"rounds": 3, "effect": {"posture": "prone"}}]},
}


def cut(name, rolls, expected, attacker=BLADE, defender=FOE, **more):
    return attack(name, attacker, defender, rolls, {"unused_rolls": [], **expected}, pack=PACK, **more)


def suffers(name, defender, effect, expected):
    reading = {"key": "critical.0", "effect": effect}
    rolls = {"attack": 50, "critical.0": 50}
    return attack(name, armed(), defender, rolls, expected, table_result="1AS", readings=[reading])


CASES = [
    cut("a miss", {"attack": 10}, {"net_roll.total": 60, "result.code": "0", "defender.hits.taken": 0}),
    cut("hits alone", {"attack": 11}, {"result.hits": 5, "criticals": [], "defender.hits.taken": 5}),
    cut(
        "the armor type is the column", {"attack": 90}, {"result.code": "1"}, defender={"armor": {"type": 20}}
    ),
    cut(
        "below the first row",
        {"attack": 10},
        {"net_roll.total": -40, "result.code": "0"},
        defender={"db": 100},
    ),
    cut(
        "a net roll in the fumble rows misses",
        {"attack": 10},
        {"fumbled": False, "result.code": "0"},
        defender={"db": 58},
    ),
    cut(
        "the table's default type",
        {"attack": 31, "critical.0": 50},
        {
            "criticals.*.type": ["slash"],
            "criticals.0.text": "slash A 1",
            "defender.hits.taken": 9,
            "sources.*.table": ["blade", "slash"],
            "sources.*.official": [False, False],
        },
    ),
    cut(
        "an F is an E and a C of the table's second type",
        {"attack": [96, 96, 1], "critical.0": 60, "critical.1": 5},
        {
            "net_roll.by_code": {"roll": 96, "open_ended": 97, "offensive_bonus": 50, "net_roll_cap": -93},
            "criticals.*.severity": ["E", "C"],
            "criticals.*.type": ["slash", "krush"],
            "defender.hits.taken": 33,
            "defender.stun.stunned": 2,
            "defender.bleeding": 2,
        },
    ),
    cut(
        "both are asked for at once",
        {"attack": 95},
        {"status": "needs_dice", "needs.keys": ["critical.0", "critical.1"]},
    ),
    cut(
        "a critical of 100 is closed, and kills", {"attack": 71, "critical.0": [100]}, {"defender.dead": True}
    ),
    cut(
        "an animal stops at its size",
        {"attack": 95, "critical.0": 1},
        {"net_roll.total": 105, "result.code": "12CK"},
        attacker={"weapon": {"ob": 90, "table": "blade", "max_result": 105}},
    ),
    cut(
        "a modifier to the net roll",
        {"attack": 10},
        {"net_roll.total": 65},
        {**BLADE, "modifiers": [{"value": 5, "to": "net_roll"}]},
    ),
    cut(
        "a fumble hurts only the attacker",
        {"attack": 4, "fumble": 51},
        {"fumbled": True, "net_roll.total": 4, "attacker.stun.stunned": 1, "defender.hits.taken": 0},
        attacker=armed(140, table="blade"),
    ),
    cut("one past the range", {"attack": 5}, {"fumbled": False}),
    cut(
        "the weapon's own range wins",
        {"attack": 1},
        {"fumbled": False},
        {"weapon": {"table": "blade", "fumble_range": 0}},
    ),
    cut(
        "rows of F give the range, and the kind a column",
        {"attack": 3, "fumble": 1},
        {"fumbled": True, "fumble.text": "fumbles one_handed 1"},
        attacker=armed(table="Rusty-Blade"),
    ),
    cut("a reading of F", {"attack": 50, "fumble": 1}, {"fumbled": True}, table_result="F"),
    cut(
        "a reading outranks the pack",
        {"attack": 10, "critical.0": 1},
        {"criticals.0.type": "slash"},
        table_result="9 a",
    ),
    *(
        attack(
            f"type {letter}",
            armed(),
            {},
            {"attack": 50, "critical.0": 9},
            {"criticals.0.type": kind},
            table_result=f"1A{letter}",
        )
        for letter, kind in zip(
            "SPKGUT", ("slash", "puncture", "krush", "grapple", "unbalance", "tiny"), strict=True
        )
    ),
    *(
        attack(
            f"{severity} on {size}",
            armed(),
            {"size": size},
            {"attack": 50, "critical.0": [96, 10], "critical.1": [10]},
            {
                "criticals.*.table": [size] * count,
                "criticals.*.roll": [106, 10][:count],
                "defender.hits.taken": 7,
            },
            table_result=f"7{severity}S",
        )
        for size, counts in {"large": (0, 1, 1, 1, 1, 2), "super_large": (0, 0, 0, 1, 1, 1)}.items()
        for severity, count in zip("ABCDEF", counts, strict=True)
    ),
    cut(
        "the material is the column",
        {"attack": 60, "critical.0": 9},
        {"criticals.0.column": "holy", "defender.hits.taken": 12 + 13},
        attacker={"weapon": {"ob": 50, "table": "blade", "material": "holy"}},
        defender={"size": "large"},
    ),
    cut(
        "an unreadable cell is no miss",
        {"attack": 60},
        {"result": None, "notes.codes": ["not_looked_up"]},
        armed(50, table="smudged"),
    ),
    cut(
        "it can be asked for",
        {"attack": 60},
        {"status": "needs_reading", "needs_readings.*.roll": [110], "needs_readings.0.column": "1"},
        armed(50, table="smudged"),
        ask_readings=True,
    ),
    cut(
        "a missing critical table leaves the hits",
        {"attack": 80, "critical.0": 40},
        {"criticals.0.effect": None, "defender.hits.taken": 9, "notes.codes": ["not_looked_up"]},
        armed(50, table="smudged"),
    ),
    attack(
        "a critical from the book wounds nobody until it is read",
        armed(),
        FOE,
        {"attack": 50, "critical.0": 66},
        {
            "status": "needs_reading",
            "needs_readings.*.table": ["puncture"],
            "needs_readings.0.column": "E",
            "needs_readings.0.roll": 66,
            "result.hits": 22,
            "defender.hits.taken": 0,
        },
        table_result="22EP",
        ask_readings=True,
    ),
    cut(
        "a reading that is not used",
        {"attack": 10},
        {"unused_readings": ["fumble"]},
        readings=[{"key": "fumble"}],
    ),
    suffers(
        "stun, bleeding and penalties add up",
        {"stun": {"stunned": 1}, "bleeding": 1, "penalties": [{"value": -5}]},
        {"stun": {"stunned": 2, "down": 1}, "bleeding": 3, "penalties": [{"value": -10, "rounds": 2}]},
        {
            "defender.stun": {**NO_STUN, "stunned": 3, "down": 1},
            "defender.bleeding": 4,
            "defender.penalties.*.value": [-5, -10],
        },
    ),
    suffers("the sooner death holds", {"dies_in": 2}, {"dies_in": 6}, {"defender.dies_in": 2}),
    suffers(
        "no blow lifts the prone", {"posture": "prone"}, {"posture": "downed"}, {"defender.posture": "prone"}
    ),
    suffers("hits kill at the threshold", {"hits": {"death_at": 10}}, {"hits": 9}, {"defender.dead": True}),
    suffers(
        "a condition is left to the game master",
        {},
        {"conditional": [{"condition": "without a helmet", "dead": True}]},
        {"defender.dead": False, "notes.codes": ["for_the_game_master"]},
    ),
    suffers(
        "state stays within its bounds",
        {"hits": {"taken": 100_000}, "stun": {"down": 10_000}, "penalties": [{"value": -1}] * 50},
        {"hits": 5, "stun": {"down": 1}, "penalties": [{"value": -7}]},
        {"defender.hits.taken": 100_000, "defender.stun.down": 10_000, "defender.penalties.*.value": [-57]},
    ),
    cut(
        "armor wears",
        {"attack": 31, "critical.0": 1},
        {"defender.armor.damage": 17, "criticals.0.severity": "A"},
        defender={"armor": {"endurance": 10, "damage": 9}},
        **WORN,
    ),
    cut(
        "worn-out armor lets worse through",
        {"attack": 31, "critical.0": 1},
        {"criticals.0.severity": "C"},
        defender={"armor": {"endurance": 10, "damage": 10}},
        **WORN,
    ),
    cut(
        "not without the option",
        {"attack": 31, "critical.0": 1},
        {"defender.armor.damage": 10, "criticals.0.severity": "A"},
        defender={"armor": {"endurance": 10, "damage": 10}},
    ),
    cut(
        "stun piles up",
        {"attack": 31, "critical.0": 60},
        {"defender.posture": "prone"},
        defender={"stun": {"must_parry": 1}},
        **PILES_UP,
    ),
    cut("but not yet", {"attack": 31, "critical.0": 60}, {"defender.posture": "standing"}, **PILES_UP),
    cut(
        "bare hands stop at rank 1, and only unbalance",
        {"attack": 95, "critical.0": 1},
        {"net_roll.total": 105, "criticals.0.type": "unbalance", "sources.0.table": "MA Strikes"},
        attacker={"bonuses": {"strength": 20}},
        options=["bare_hand_attacks"],
    ),
    attack(
        "a sweep is read on its own table",
        {"action": {"bare_hands": "sweep"}},
        {},
        {"attack": 50},
        {"status": "needs_reading", "needs_readings.0.table": "Martial Arts Sweeps"},
        options=["bare_hand_attacks"],
        ask_readings=True,
    ),
    *(
        attack(
            f"a bash with a {shield} shield has its own skill",
            armed(10, shield=shield, shield_bash={"ranks": 10}, action={"shield_bash": True}),
            {},
            {"attack": 95},
            {"ob.total": 50, "net_roll.total": most},
            options=["shield_bash"],
        )
        for shield, most in {"target": 105, "wall": 120}.items()
    ),
    attack(
        "a bash needs its option and a shield",
        {"action": {"shield_bash": True}},
        {},
        {},
        {"reasons.codes": ["option_off", "no_shield"]},
    ),
    attack(
        "a shot empties a bow",
        armed(kind="bow"),
        {},
        {"attack": 50},
        {"attacker.weapon.loaded": False},
        options=["reloading"],
    ),
    Case(
        "one critical",
        "criticals",
        {"type": "Slash", "severity": "B", "attacker": {}, "pack": PACK, "dice": given({"critical": 95})},
        {
            "critical.text": "slash B 91",
            "defender.penalties.*.value": [-15],
            "attacker.penalties.*.value": [10],
        },
    ),
    Case(
        "one critical on the large table",
        "criticals",
        {"type": "large", "material": "magic", "pack": PACK, "dice": given({"critical": [99, 50]})},
        {"critical.roll": 149, "critical.column": "magic", "defender.dies_in": 3},
    ),
    Case(
        "too light for a giant",
        "criticals",
        {"type": "slash", "severity": "A", "defender": {"size": "large"}},
        {"critical": None, "rolls": []},
    ),
    Case(
        "one critical, with no pack",
        "criticals",
        {"type": "heat", "dice": given({"critical": 7})},
        {"critical.roll": 7, "critical.effect": None},
    ),
    Case(
        "one critical, from the book",
        "criticals",
        {"type": "heat", "ask_readings": True},
        {"status": "needs_reading"},
    ),
    Case(
        "one fumble, by the weapon's kind",
        "fumbles",
        {"combatant": armed(kind="sling"), "pack": PACK, "dice": given({"fumble": 99})},
        {"fumble.text": "fumbles missile 51", "combatant.stun.stunned": 1},
    ),
    Case(
        "one fumble, with the table's dice",
        "fumbles",
        {"dice": given({})},
        {"status": "needs_dice", "needs.keys": ["fumble"]},
    ),
]


@cases(CASES)
def test_attack(post, case):
    check(post, case)


def test_a_criticals_penalty_and_bonus_reach_the_next_attack(post):
    body = {"attacker": BLADE, "defender": BLADE, "pack": PACK}
    first = post(ROUTES + "attacks", {**body, "dice": given({"attack": 31, "critical.0": 95})})
    again = post(ROUTES + "attacks/preview", {**body, "attacker": first["attacker"]})
    riposte = post(ROUTES + "attacks/preview", {**body, "attacker": first["defender"]})
    maneuver = post(ROUTES + "maneuvers", {"combatant": first["defender"]})
    assert (again["ob"]["total"], riposte["ob"]["total"], maneuver["bonus"]["total"]) == (60, 35, -15)


@pytest.mark.parametrize(
    ("change", "pointer"),
    [
        ({"attacker": {"weapon": {"ob": 5, "ranks": 0}}}, "/attacker/weapon/ob"),
        ({"defender": {"second_weapon": {"ob": 5, "quality": 0}}}, "/defender/second_weapon/ob"),
        ({"attacker": {"weapon": {"ammunition_quality": 5}}}, "/attacker/weapon/ammunition_quality"),
        ({"attacker": BLADE}, "/attacker/weapon/table"),
        ({"attacker": armed(table="blaed"), "pack": PACK}, "/attacker/weapon/table"),
        ({"defender": {"ignore": ["woonded"]}}, "/defender/ignore/0"),
        ({"ignore": ["dead"]}, "/ignore/0"),
        ({"table_result": "lots"}, "/table_result"),
        ({"table_result": "9AZ"}, "/table_result"),
        ({"table_result": "9", "readings": [{"key": "attack", "table_result": "9"}]}, "/table_result"),
        ({"readings": [{"key": "attack"}]}, "/readings/0/table_result"),
        ({"readings": [{"key": "fumble"}, {"key": "fumble"}]}, "/readings/1/key"),
        ({"options": ["initiative_2d10", "initiative_1d10"]}, "/options"),
        ({"options": ["additional_stun_effects"]}, "/option_values/stun_thresholds"),
        (
            {"options": ["armor_damage"], "defender": {"armor": {"endurance": 9}}},
            "/option_values/armor_severity_steps",
        ),
        (
            {
                "options": ["missile_weapon_bonuses"],
                "attacker": {"weapon": {"kind": "bow", "ammunition_quality": 5}},
            },
            "/option_values/missile_bonus",
        ),
    ],
)
def test_a_request_that_means_nothing_names_its_field(post, change, pointer):
    assert post(ROUTES + "attacks", {"attacker": armed(), **change}, 422)["errors"][0]["pointer"] == pointer


@pytest.mark.parametrize(
    ("route", "field", "typo", "meant"),
    [("criticals", "type", "slsh", "slash"), ("fumbles", "column", "misile", "missile")],
)
def test_a_misspelt_table_gets_the_nearest_name(post, route, field, typo, meant):
    assert meant in post(ROUTES + route, {field: typo, "pack": PACK}, 422)["errors"][0]["detail"]
