import pytest

from tests.battletech.builders import EDITIONS, FIRE, STRIKE, codes, shots
from tests.battletech.scenarios import PHYSICAL, WEAPON_FIRE
from tests.support import values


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
