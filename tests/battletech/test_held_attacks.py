"""What a held attack leaves for the end of the phase, and units with little or no sheet."""

import pytest

from tests.battletech.builders import (
    DAMAGE,
    FIRE,
    HEAT,
    PILOTING,
    STRIKE,
    blow,
    codes,
    kinds,
    pointers,
    salvo,
    trooper,
)
from tests.support import given

MISS = {"attack": 2, "fall.location.0": 7, "fall.location.1": 4, "fall.location.2": 9}
HURT = {"fall.pilot": 5, "fall.pilot.consciousness.0": 2}
ARMORED = {"sheet": {"armor": {"center_torso": 5}}}


def miss(post, rolls, **more):
    body = blow("death_from_above", trooper(movement="jumped", hexes_moved=2), **more)
    return post(STRIKE, body | {"dice": given(rolls)})


@pytest.mark.parametrize("causes", [[], ["none"], ["kicked"]])
def test_a_held_fall_ends_as_an_applied_one_does(post, causes):
    held = miss(post, MISS, apply_damage=False)
    unit = held["attacker"]
    assert (unit["prone"], unit["pilot"], held["fall"]["pilot_hurt"]) == (
        False,
        {"hits": 0, "conscious": True},
        None,
    )
    assert (unit["sheet"]["armor"]["center_torso_rear"], unit["turn"]["piloting_owed"]) == (6, ["held_fall"])
    unit = post(DAMAGE, {"unit": unit, "hits": held["attacker_hits"]})["unit"]
    ended = post(PILOTING, {"unit": unit, "causes": causes, "dice": given(HURT)})
    assert (ended["fall"]["hits"], ended["fall"]["pilot_target"]["total"]) == ([], 6)
    unit = ended["unit"]
    assert (unit["prone"], unit["pilot"]) == (True, {"hits": 1, "conscious": False})
    assert unit["sheet"]["armor"]["center_torso_rear"] == 1
    applied = miss(post, MISS | HURT)["attacker"]
    applied["turn"]["phase_damage"] = 0
    assert unit == applied


def test_heat_settles_a_fall_that_is_still_held(post):
    unit = miss(post, MISS, apply_damage=False)["attacker"]
    ended = post(HEAT, {"unit": unit, "dice": given(HURT)})
    assert (ended["unit"]["prone"], ended["unit"]["pilot"]["hits"], ended["piloting_rolls"]) == (True, 1, [])


def test_an_accidental_fall_is_held_too_and_only_once(post):
    unit = post(STRIKE, blow("accidental_fall", elevation=-3, apply_damage=False))["attacker"]
    assert (unit["prone"], unit["turn"]["held_fall"]["pilot_target"]) == (False, 7)
    again = post(STRIKE, blow("accidental_fall", unit, elevation=-3, apply_damage=False), status=422)
    assert pointers(again) == {"/attacker/turn/held_fall"}


def test_damage_to_a_mech_with_no_sheet_owes_its_roll(post):
    answer = post(DAMAGE, {"unit": {}, "hits": [{"location": "left_arm", "damage": 10}] * 2})
    turn = answer["unit"]["turn"]
    assert (turn["phase_damage"], turn["piloting_owed"], answer["unit"]["sheet"]) == (
        20,
        ["heavy_damage"],
        None,
    )


@pytest.mark.parametrize(("roll", "due"), [(12, ["pilot_hit_due"]), (2, ["critical_check_due"]), (7, [])])
def test_with_no_sheet_the_table_is_told_what_is_due(post, roll, due):
    answer = post(FIRE, salvo() | {"dice": given({"shot.0.0": 9, "shot.0.0.location.0": roll})})
    assert (answer["status"], kinds(answer["targets"][0])) == ("resolved", due)


def test_a_prone_target_is_said_to_be_spared_its_roll(post):
    assert "piloting_owed" in codes(post(STRIKE, blow("kick", target={"prone": True}))["notes"])
    assert codes(post(STRIKE, blow("kick"))["notes"]) == []
    answer = post(DAMAGE, {"unit": {"prone": True}, "hits": [{"location": "left_arm", "damage": 20}]})
    assert kinds(answer) == ["piloting_spared"]


def test_structure_is_asked_for_only_when_damage_reaches_it(post):
    sheet = post(DAMAGE, {"unit": ARMORED, "hits": [{"location": "center_torso", "damage": 5}]})["unit"][
        "sheet"
    ]
    assert (sheet["armor"]["center_torso"], sheet["structure"]) == (0, None)
    through = post(DAMAGE, {"unit": ARMORED, "hits": [{"location": "center_torso", "damage": 6}]}, status=422)
    assert pointers(through) == {"/unit/tonnage", "/unit/sheet/structure"}


def test_attacks_ask_for_structure_in_the_same_way_and_previews_never(post):
    dice = {"dice": given({"shot.0.0": 9, "shot.0.0.location.0": 7})}
    assert post(FIRE, salvo(unit=ARMORED) | dice)["status"] == "resolved"
    assert "/targets/0/unit/tonnage" in pointers(post(FIRE, salvo("AC/20", unit=ARMORED) | dice, status=422))
    kick = blow("kick", target=ARMORED | {"tonnage": None})
    assert "/target/tonnage" in pointers(
        post(STRIKE, kick | {"dice": given({"attack": 9, "location.0": 1})}, status=422)
    )
    assert post(f"{FIRE}/preview", salvo("AC/20", unit=ARMORED))["status"] == "resolved"
    assert post(f"{STRIKE}/preview", kick)["status"] == "resolved"
