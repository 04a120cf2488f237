import pytest

from tests.battletech.builders import EDITIONS, FIRE, STRIKE, codes, shots
from tests.battletech.scenarios import PHYSICAL, WEAPON_FIRE
from tests.support import given, values


def attack_in(answer):
    return shots(answer, -1)[-1] if "targets" in answer else answer


def result_of(answer):
    attack = attack_in(answer)
    if attack["status"] == "resolved":
        return attack["to_hit"]["total"]
    (code,) = set(codes(attack["reasons"]))
    return code


CASES = [
    pytest.param(path, {**body, "edition": edition}, expected, id=f"{name} [{edition}]")
    for path, table in ((FIRE, WEAPON_FIRE), (STRIKE, PHYSICAL))
    for name, (body, *results) in table.items()
    for edition, expected in zip(EDITIONS, results, strict=True)
]


@pytest.mark.parametrize(("path", "body", "expected"), CASES)
def test_the_number_or_the_refusal(post, path, body, expected):
    assert result_of(post(f"{path}/preview", body)) == expected
    rolled = post(path, body | {"dice": {"seed": "scenario"}})
    assert result_of(rolled) == expected
    if rolled["status"] == "not_allowed":
        assert rolled["rolls"] == []


@pytest.mark.parametrize(("path", "body", "expected"), [case for case in CASES if "[bmr]" in case.id])
def test_whatever_is_ignorable_can_be_lifted(client, post, path, body, expected):
    attack = attack_in(post(f"{path}/preview", body))
    found = attack["to_hit"]["items"] + attack.get("reasons", [])
    ignore = [each["code"] for each in found if client.get(f"/v1/rules/{each['rule']}").json()["ignorable"]]
    lifted = attack_in(post(path, body | {"ignore": ignore, "dice": {"seed": "lifted"}}))
    assert not set(ignore) & {*values(lifted["to_hit"]), *codes(lifted.get("reasons", []))}
    assert (lifted["status"] == "resolved") == (expected not in ("makes_no_attack", "unknown_figures"))


def test_the_summary_tells_a_hit_from_a_miss_and_from_no_shot(post):
    laser = [{"name": "Medium Laser"}]
    targets = [
        {"unit": {"name": name}, "range": distance, "weapons": laser}
        for name, distance in (("Near", 1), ("Lucky", 1), ("Far", 10))
    ]
    dice = given({"shot.0.0": 12, "shot.0.0.location.0": 7, "shot.1.0": 2})
    answer = post("/v1/battletech/weapon-attacks", {"targets": targets, "dice": dice})
    assert answer["summary"] == (
        "The attacker hits Near with 1 of 1 weapon for 5 damage, and misses Lucky with 1 weapon, "
        "and cannot fire at Far."
    )
