"""A weapon that lies in an arm and a torso is the arm's in all but its arc."""

import pytest

from tests.battletech.builders import FIRE, STRIKE, armed, blow, codes, salvo, shots


@pytest.fixture(params=[("left_torso", "left_arm"), ("left_arm", "left_torso")])
def crab(request):
    split = {"name": "AC/20", "location": request.param[0], "second_location": request.param[1]}
    return armed(split, {"name": "Medium Laser", "location": "right_arm"})


@pytest.mark.parametrize(("hit", "needed"), [(["shoulder"], 8), (["upper_arm", "lower_arm"], 6)])
def test_it_takes_the_arms_actuators(post, crab, hit, needed):
    answer = post(FIRE, salvo("AC/20", attacker=crab | {"damage": {"left_arm": hit}}))
    assert shots(answer)[0]["to_hit"]["total"] == needed


def test_it_keeps_the_torsos_arc(post, crab):
    assert codes(post(FIRE, salvo("AC/20", attacker=crab, arc="left"))["reasons"]) == ["out_of_arc"]


def test_the_arm_that_fired_it_does_not_punch(post, crab):
    fired = post(FIRE, salvo("AC/20", attacker=crab))["attacker"] | {"tonnage": 50}
    by_id = crab | {"turn": {"fired": [{"id": "w0", "location": "left_torso"}]}}
    for attacker in (fired, by_id):
        assert codes(post(STRIKE, blow("punch", attacker, limb="left_arm"))["reasons"]) == ["limb_fired"]
        assert post(STRIKE, blow("punch", attacker, limb="right_arm"))["status"] == "resolved"


def test_without_an_id_it_still_fires_once(post, crab):
    del crab["sheet"]["weapons"][0]["id"]
    fired = post(FIRE, salvo("AC/20", attacker=crab))["attacker"]
    assert codes(post(FIRE, salvo("AC/20", attacker=fired))["reasons"]) == ["already_fired"]


@pytest.mark.parametrize(
    ("made", "refusals"),
    [
        ({"attack": "punch", "limb": "left_arm"}, [["limb_fired"], []]),
        ({"attack": "push"}, [["limb_fired"]] * 2),
    ],
)
def test_the_arm_that_struck_does_not_fire_it(post, crab, made, refusals):
    answer = post(
        FIRE, salvo(["AC/20", "Medium Laser"], attacker=crab | {"turn": {"physical_attacks": [made]}})
    )
    assert [codes(shot["reasons"]) for shot in shots(answer)] == refusals


@pytest.mark.parametrize("order", [["AC/20", "Medium Laser"], ["Medium Laser", "AC/20"]])
def test_prone_it_is_one_arms_weapon(post, crab, order):
    prone = crab | {"prone": True}
    together = post(FIRE, salvo(order, attacker=prone))
    assert [codes(shot["reasons"]) for shot in shots(together)] == [[], ["prone_fire"]]
    first = post(FIRE, salvo(order[0], attacker=prone))["attacker"]
    assert codes(post(FIRE, salvo(order[1], attacker=first))["reasons"]) == ["prone_fire"]
