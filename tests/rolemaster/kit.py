"""A pack small enough to work out by hand, and scenarios written as a request and what must come back."""

from typing import NamedTuple

import pytest

from tests.support import given, values

ROUTES = "/v1/rolemaster/"


def attack_table(name, rows, **more):
    """Armor type 20 only ever takes 1 hit."""
    rows = [
        {"low": low, "high": high, "cells": [cell] * 19 + [cell if cell in "0F" else "1"]}
        for low, high, cell in rows
    ]
    return {"name": name, "rows": rows, **more}


def entry_table(name, columns, rows):
    """Each row has one effect for all columns, or a function of the column."""
    rows = [
        {
            "low": low,
            "high": high,
            "cells": [
                {"text": f"{name} {column} {low}", "effect": effect(column) if callable(effect) else effect}
                for column in columns
            ],
        }
        for low, high, effect in rows
    ]
    return {"name": name, "columns": list(columns), "rows": rows}


BLADE = [
    (1, 3, "F"),
    (4, 60, "0"),
    (61, 80, "5"),
    (81, 100, "8A"),
    (101, 120, "12CK"),
    (121, 140, "20ES"),
    (141, 150, "30FS"),
]
MATERIALS = ("normal", "magic", "mithril", "holy", "slaying")
GASH = {"penalties": [{"value": -15, "rounds": 1}], "attacker_bonus": {"value": 10}}
PACK = {
    "name": "kit",
    "attack_tables": [
        attack_table("blade", BLADE, default_type="slash", second_type="krush", fumble_range=4),
        attack_table("rusty blade", BLADE, fumble_column="heirloom"),
        attack_table(
            "bow",
            BLADE,
            default_type="slash",
            fumble_range=2,
            ranges=[{"up_to_feet": 10, "modifier": 10}, {"up_to_feet": 100, "modifier": -30}],
        ),
        attack_table("smudged", [(1, 100, "0"), (101, 120, "?1O"), (121, 150, "9BT")]),
        attack_table("MA Strikes", BLADE, default_type="slash"),
    ],
    "critical_tables": [
        entry_table(
            "slash",
            "ABCDE",
            [
                (1, 50, lambda column: {"hits": "ABCDE".index(column) + 1}),
                (51, 90, {"stun": {"stunned": 2}, "bleeding": 2}),
                (91, 100, lambda column: {"dead": True} if column == "E" else GASH),
            ],
        ),
        entry_table("krush", "ABCDE", [(1, 70, {"hits": 3}), (71, 100, {"stun": {"down": 1}})]),
        entry_table(
            "large",
            MATERIALS,
            [
                (1, 100, lambda column: {"hits": 10 + MATERIALS.index(column)}),
                (101, 200, {"dies_in": 3}),
                (201, None, {"dead": True}),
            ],
        ),
    ],
    "fumble_tables": [
        entry_table("fumbles", ("one_handed", "missile"), [(1, 50, {}), (51, 100, {"stun": {"stunned": 1}})])
    ],
    "maneuver_table": [
        {"low": None, "high": 20, "cells": ["F"] * 9},
        {"low": 21, "high": 100, "cells": [str(percent) for percent in range(90, 0, -10)]},
        {"low": 101, "high": None, "cells": ["With style."] * 9},
    ],
    "armor_table": [
        {
            "type": 15,
            "min_maneuver_penalty": 25,
            "max_maneuver_penalty": 120,
            "missile_penalty": 20,
            "quickness_penalty": 10,
        }
    ],
}


class Case(NamedTuple):
    """`expected` maps paths in the answer, as `follow` reads them, to values. The status is `resolved` unless
    it says otherwise, or expects `reasons`."""

    name: str
    route: str
    body: dict
    expected: dict


def cases(all_cases):
    return pytest.mark.parametrize("case", all_cases, ids=lambda case: case.name)


def events_in(answer):
    return [event for phase in answer["phases"] for event in phase["events"]]


def _view(value, step):
    """Steps that are not in the answer itself."""
    match step:
        case "by_code":
            return values(value)
        case "set_aside":
            return values(value, "ignored")
        case "codes":
            return [each["code"] for each in value]
        case "keys":
            return [each["key"] for each in value]
        case "who":
            return {each["id"]: each for each in value["combatants"]}
        case "event":
            return {each["key"].replace(".", ":"): each for each in events_in(value) if each["key"]}
        case "refused":
            return [
                (each["actor"], reason["code"]) for each in events_in(value) for reason in each["reasons"]
            ]
    raise KeyError(step)


def follow(value, path):
    """Steps are keys, indexes, `*` for every element, or one of `_view`. `event.a:attack` is a round's
    event."""
    if not path:
        return value
    step, _, rest = path.partition(".")
    if step == "*":
        return [follow(each, rest) for each in value]
    if step.isdigit():
        return follow(value[int(step)], rest)
    return follow(value[step] if isinstance(value, dict) and step in value else _view(value, step), rest)


def check(post, case):
    answer = post(ROUTES + case.route, case.body)
    status = "not_allowed" if "reasons.codes" in case.expected else "resolved"
    expected = {"status": status, **case.expected}
    assert {path: follow(answer, path) for path in expected} == expected


def armed(ob=70, kind="one_handed", table=None, **fields):
    return {"weapon": {"ob": ob, "kind": kind, "table": table}, **fields}


def preview(name, attacker, defender, expected, **more):
    return Case(name, "attacks/preview", {"attacker": attacker, "defender": defender, **more}, expected)


def attack(name, attacker, defender, rolls, expected, **more):
    return Case(
        name, "attacks", {"attacker": attacker, "defender": defender, "dice": given(rolls), **more}, expected
    )


def fighter(own_id, quickness=50, ob=70, state=None, **action):
    """A swordsman of 100 hits, with the given declarations."""
    body = {"id": own_id, "stats": {"quickness": quickness}, "hits": {"max": 100}, "weapon": {"ob": ob}}
    return {**body, "action": action, **(state or {})}


def archer(own_id, state=None, **action):
    return fighter(own_id, state={"missile_weapon": {"kind": "bow", "ob": 60}, **(state or {})}, **action)


def a_round(name, combatants, rolls, expected, read=None, **more):
    """`read` maps a key to a table result, or to an effect that comes with no hits of the table's."""
    readings = [
        {"key": key, "table_result": what}
        if isinstance(what, str)
        else {"key": key, "table_result": "0", "effect": what}
        for key, what in (read or {}).items()
    ]
    body = {"combatants": combatants, "dice": given(rolls), "readings": readings, **more}
    return Case(name, "rounds", body, {"unused_rolls": [], "unused_readings": [], **expected})
