"""Previews against every roll of the dice, and what holds in any fight."""

import random

import icepool
import msgspec
import pytest

from tests.battletech.builders import DAMAGE, FIRE, STRIKE, blow, salvo, shots
from tests.battletech.infantry.troops import INFERNOS, TW, own, platoon, squad
from tohit import battletech as bt
from tohit.core.dice import Dice, GivenRoll

WEAPONS = [each.name for each in bt.weapon_catalogue("tw").weapons]
SPECIAL = [
    INFERNOS,
    {"name": "AC/5", "munition": "flechette"},
    "Plasma Rifle",
    "Flamer",
    own(1, burst_dice=2),
]


def outcomes(resolve, request, rolls=(), chance=1.0):
    answer = resolve(request, Dice("", rolls, "ask"))
    if not hasattr(answer, "needs"):
        yield answer, chance
        return
    need = answer.needs[0]
    count, sides = map(int, need.notation.split("d"))
    for total, ways in (count @ icepool.d(sides)).items():
        given = (*rolls, GivenRoll(need.key, total=total))
        yield from outcomes(resolve, request, given, chance * ways / sides**count)


@pytest.mark.parametrize(
    "body",
    [
        salvo("Flamer", 3, unit=platoon(motive="hover", divisor=2)),
        salvo("Plasma Rifle", 9, unit=platoon()),
        salvo("SRM 6", 9, unit=platoon(), top={"edition": "bmr"}),
        salvo([], 3, platoon(weapon="machine_gun"), platoon(motive="tracked")),
        salvo([], 9, platoon(20, "lrm"), {"type": "vehicle"}),
        salvo("Light Machine Gun", 2, squad([5] * 3, gunnery=8), platoon()),
        salvo("Plasma Cannon", 1, squad([5] * 2, gunnery=11), platoon()),
        salvo("SRM 2", 9, unit=squad([9] * 6)),
        salvo("Leg Attack", 0, squad()),
        blow("weapon", target=platoon(), weapon="Chainsaw", elevation=1),
        blow("kick", target=platoon(motive="hover")),
    ],
)
def test_the_odds_are_those_of_the_dice(post, body):
    body, totals = TW | body | {"apply_damage": False}, {}
    if "attack" in body:
        odds = post(f"{STRIKE}/preview", body)["odds"]
        endings = outcomes(bt.resolve_physical_attack, msgspec.convert(body, bt.PhysicalAttack))
    else:
        odds = post(f"{FIRE}/preview", body)["targets"][0]["odds"]
        endings = outcomes(bt.resolve_salvo, msgspec.convert(body, bt.Salvo))
    for answer, chance in endings:
        total = sum(hit.damage for hit in (answer if "attack" in body else answer.targets[0].shots[0]).hits)
        totals[total] = totals.get(total, 0) + chance
    assert len(totals) > 1
    assert {each["value"]: each["probability"] for each in odds["damage"]} == pytest.approx(totals)


def any_troops(pick):
    if pick.random() < 0.5:
        suits = {"fire_resistant": pick.random() < 0.3, "stealth": pick.choice([None, "basic"])}
        return squad([pick.randint(1, 12) for _ in range(pick.randint(1, 6))], suits)
    weapon = pick.choice(["rifle", "laser", "machine_gun", "flamer", "srm", "lrm"])
    motive, terrain = pick.choice(["foot", "hover"]), pick.choice(["clear", "rough"])
    return platoon(pick.randint(1, 30), weapon, motive, pick.randint(1, 2), terrain=terrain)


def points(unit):
    return [unit["platoon"]["troopers"]] if unit.get("platoon") else unit["squad"]["armor"]


@pytest.mark.parametrize("seed", range(30))
def test_every_point_is_accounted_for_in_a_fight(post, seed):
    pick = random.Random(seed)
    unit, top = any_troops(pick), {"edition": pick.choice(["tw", "bmr", "core"]), "dice": {"seed": str(seed)}}
    for _ in range(4):
        attacker = pick.choice([{}, any_troops(pick)]) | {"gunnery": 0}
        weapons = [] if "platoon" in attacker else [*pick.sample(WEAPONS, 2), pick.choice(SPECIAL)]
        body = salvo(weapons, int(bool(weapons)), attacker, unit, top)
        marked, held = post(FIRE, body), post(FIRE, body | {"apply_damage": False})
        assert points(held["targets"][0]["unit"]) == points(unit)
        hits = [hit for shot in shots(held) for hit in shot["hits"]]
        assert hits == [hit for shot in shots(marked) for hit in shot["hits"]]
        for result in (post(DAMAGE, top | {"unit": unit, "hits": hits}), marked["targets"][0]):
            left, events = points(result["unit"]), result["events"]
            taken = sum(each["damage"] for each in events if each["kind"].endswith("_damage"))
            lost = sum(each["damage"] for each in events if each["kind"] == "damage_discarded")
            assert taken + lost == sum(hit["damage"] for hit in hits)
            assert any(hit["effect"] == "inferno" for hit in hits) or sum(points(unit)) - sum(left) == taken
            assert all(0 <= now <= before for now, before in zip(left, points(unit), strict=True))
            assert result["unit"]["destroyed"] == (not any(left))
        post(DAMAGE, {"unit": marked["attacker"]})
        unit = marked["targets"][0]["unit"]
