"""What takes more than one request: counts that rise and fall, and a 'Mech shot to pieces."""

import pytest

from tests.battletech.builders import DAMAGE, HEAT, PILOTING, kinds
from tests.battletech.equipment.rows import BOOST, STATUS, mech
from tests.support import given

REST = None


def end_turn(post, unit, rolls=None):
    return post(HEAT, {"edition": "tw", "unit": unit, "dice": given(rolls or {})})


@pytest.mark.parametrize("switch", ["masc", "supercharger"])
@pytest.mark.parametrize(
    "numbers",
    [(3, 5, 7, 11, 13), (3, 5, 7, REST, 5, 7), (3, 5, 7, 11, REST, REST, 5), (3, REST, REST, 3, 5)],
)
def test_a_boosters_number_rises_with_use_and_falls_with_rest(post, switch, numbers):
    unit = mech(walk=4, head=["MASC", "Supercharger"])
    for needed in numbers:
        if needed:
            body = {"unit": unit | {"switched_on": [switch]}, "dice": given({switch: 12}, "roll", seed="run")}
            answer = post(BOOST, body)
            assert answer["events"][0]["needed"] == needed
            assert kinds(answer)[0] == ("system_failed" if needed > 12 else "system_held")
            unit = answer["unit"]
        unit = end_turn(post, unit)["unit"]


def test_radical_heat_sinks_fail_in_the_end_and_then_leak(post):
    unit = mech(head=["Radical Heat Sink System"], switched_on=["radical_heat_sinks"])
    for needed in (3, 5, 7, 10, 11, 13):
        answer = end_turn(post, unit | {"heat": 21}, {"radical_heat_sinks": 12})
        assert (answer["events"][0]["needed"], answer["heat"]["total"]) == (needed, 1)
        unit = answer["unit"]
    unit |= {"heat": 10, "switched_on": ["radical_heat_sinks"]}
    assert post(STATUS, {"unit": unit})["systems"][0]["fault"] == "It is destroyed"
    assert end_turn(post, unit)["heat"]["total"] == 1
    assert end_turn(post, unit | {"turn": {"fired": [{"weapon": "Machine Gun"}]}})["heat"]["total"] == 2


def test_a_stalled_engine_restarts_on_a_roll_in_a_later_turn(post):
    unit = mech("Combustion Engine", tonnage=None)
    dice = given({"fall.stall": 4, "fall.pilot": 12}, "roll", seed="stall")
    unit = post(PILOTING, {"unit": unit, "causes": ["fall"], "dice": dice})["unit"]
    for rolls, is_down in [({}, True), ({"restart": 4}, True), ({"restart": 5}, False)]:
        answer = end_turn(post, unit, rolls)
        unit = answer["unit"]
        assert (answer["status"], answer["unused_rolls"], unit["shutdown"]) == ("resolved", [], is_down)


@pytest.mark.parametrize(
    ("equipment", "kind", "damage", "needed"),
    [
        # 21 armor over 16 structure. The sums are what each hit takes.
        ([], "energy", 5, 8),  # 37 / 5
        (["Hardened Armor"], "energy", 5, 12),  # (42 + 16) / 5
        (["Hardened Armor"], "missile", 1, 58),
        (["Hardened Armor", "Reinforced Structure"], "ballistic", 15, 5),  # (42 + 32) / 15
        (["Reinforced Structure"], "energy", 3, 18),  # 7 + 32 / 3
        (["Composite Structure"], "energy", 7, 5),  # 3 + 16 / 14
        (["Ferro-Lamellor Armor"], "energy", 5, 9),  # 6 x 4, and 13 / 5
        (["Ferro-Lamellor Armor"], "missile", 2, 29),  # 21 x 1, and 16 / 2
        (["Reflective Armor"], "energy", 10, 7),  # 5 x 5, and 12 / 10
        (["Reflective Armor"], "ballistic", 10, 4),
        (["Reflective Armor"], "physical", 4, 7),  # 11 points on the armor, and 16
        (["Reactive Armor"], "missile", 5, 14),  # 11 x 2, and 15 / 5
        (["Ballistic-Reinforced Armor"], "ballistic", 15, 5),  # 3 x 7, and 16 / 15
        (["Impact-Resistant Armor"], "physical", 10, 6),  # 4 x 6, and 13 / 10
    ],
)
def test_the_hits_that_it_takes_to_destroy_a_center_torso(post, equipment, kind, damage, needed):
    def take(unit, count):
        hits = [{"location": "center_torso", "damage": damage, "kind": kind}] * count
        return post(DAMAGE, {"unit": unit, "hits": hits, "dice": {"seed": "no slots"}})

    almost = take(mech(*equipment, armor={"center_torso": 21}), needed - 1)
    assert (almost["destroyed"], take(almost["unit"], 1)["destroyed"]) == (False, True)


def test_the_status_says_which_systems_strike(post):
    systems = post(STATUS, {"unit": mech(head=["MASC"], right_arm=["Mace"])})["systems"]
    assert {each["name"]: each["strikes"] for each in systems} == {"MASC": False, "Mace": True}
