"""The odds against two oracles: every die face through the real resolver, and icepool."""

from collections import Counter
from fractions import Fraction

import icepool
import msgspec
import pytest

from tests.battletech.builders import FIRE, STRIKE, armed, blow, codes, salvo, shots
from tests.battletech.scenarios import JUMPED, PRONE, VEHICLE, WATER
from tohit import battletech as bt
from tohit.core.dice import Dice, GivenRoll

CATALOGUE = bt.weapon_catalogue("tw").weapons
TW, CORE = {"edition": "tw"}, {"edition": "core"}
AMS = armed("AMS", ammunition=[{"weapon": "AMS", "shots": 1}])
COMPUTER, QUAD = {"sheet": {"equipment": ["Targeting Computer"]}}, {"sheet": {"chassis": "quad"}}
TOTALS = {
    "1d6": dict.fromkeys(range(1, 7), Fraction(1, 6)),
    "3d6": {n: Fraction(ways, 216) for n, ways in (3 @ icepool.d6).items()},
    "2d6": {n: Fraction(6 - abs(n - 7), 36) for n in range(2, 13)},
}


def endings(resolve, request, rolls=(), chance=Fraction(1)):
    """Every way that the request can end, with its chance."""
    answer = resolve(request, Dice("", rolls, "ask"))
    if not hasattr(answer, "needs"):
        yield answer, chance
        return
    need = answer.needs[0]
    for total, share in TOTALS[need.notation].items():
        yield from endings(resolve, request, (*rolls, GivenRoll(need.key, total=total)), chance * share)


def distribution(chances):
    assert sum(each["probability"] for each in chances) == pytest.approx(1, abs=1e-12)
    return {each["value"]: each["probability"] for each in chances}


def close(expected):
    if isinstance(expected, dict):
        return pytest.approx({key: float(value) for key, value in expected.items()}, abs=1e-12)
    return pytest.approx(float(expected), abs=1e-12)


def check_against(odds, outcomes):
    """`outcomes` are (hits, chance)."""
    totals, places, head = Counter(), Counter(), 0
    for hits, chance in outcomes:
        totals[sum(hit.damage for hit in hits)] += chance
        head += chance * any(hit.location == "head" for hit in hits)
        for hit in hits:
            places[hit.location] += chance * hit.damage
    assert distribution(odds["damage"]) == close(totals)
    assert odds["expected_damage"] == close(sum(places.values()))
    assert odds["twenty_or_more"] == close(sum(chance for total, chance in totals.items() if total >= 20))
    assert odds["head_hit"] == close(head)
    if odds["by_location"] is None:
        assert set(places) == {None}
    else:
        assert odds["by_location"] == close({at: places[at] for at in odds["by_location"]})


@pytest.mark.parametrize(
    "body",
    [
        salvo(["AC/20", "Small Laser"], 5, side="left"),
        salvo(["Gauss Rifle", "Medium Laser"], 7, {"gunnery": 7}, partial_cover=True, top=TW),
        salvo("SRM 2", 9, {"gunnery": 6}, partial_cover=True, side="right", top=TW),
        salvo({"name": "Ultra AC/10", "shots": 2}, 9, unit=WATER),
        salvo({"name": "LRM 5", "artemis": True}, 14, {"modifiers": [{"to": "damage", "value": -2}]}),
        salvo("Streak SRM 2", 9, {"heat": 21}),
        salvo(["Streak SRM 6", "Streak SRM 4"], 6, {"heat": 15, "gunnery": 2}, VEHICLE),
        salvo("Streak SRM 2", unit=AMS, top=TW),
        salvo("MRM 40", unit=VEHICLE),
        salvo({"name": "ATM 12", "ammo": "he"}, unit=VEHICLE | AMS, top=TW),
        salvo({"name": "Rotary AC/5", "shots": 6}, unit=VEHICLE | {"immobile": True}),
        salvo({"name": "LB 20-X AC", "ammo": "cluster"}, 9, unit=VEHICLE),
        salvo({"name": "PPC", "aim_at": "head"}, 6, unit={"shutdown": True}, partial_cover=True, top=TW),
        salvo({"name": "AC/20", "aim_at": "left_leg"}, 3, COMPUTER, side="right"),
        salvo({"name": "Machine Gun Array", "shots": 4}, 3, {"gunnery": 6}, partial_cover=True, top=TW),
        salvo("Thunderbolt 20", 6, unit=AMS, partial_cover=True, top=TW),
        salvo("Prototype ER Large Laser", 7, {"heat": 9}, VEHICLE),
        salvo({"name": "SRM 2", "munition": "inferno"}, 9, partial_cover=True, top=TW),
        salvo({"name": "AC/5", "munition": "flechette"}, 9, unit=QUAD, partial_cover=True, top=TW),
        salvo({"name": "AC/10", "munition": "armor_piercing"}, 9, {"gunnery": 7}),
        salvo({"name": "AC/10", "munition": "precision"}, unit=VEHICLE | {"hexes_moved": 10}),
        salvo({"name": "LRM 10", "munition": "fragmentation"}, 7, unit={"type": "infantry"}),
        salvo({"name": "LRM 5", "munition": "semi_guided"}, 7, unit=VEHICLE | {"turn": {"tagged": True}}),
        salvo({"name": "MML 9", "missiles": "srm"}, unit=VEHICLE | AMS, top=TW),
        salvo("Streak LRM 20", 14, {"heat": 20}, VEHICLE, angel_ecm=True),
        salvo("Plasma Rifle", 15, {"gunnery": 7}, partial_cover=True, top=TW),
        salvo("Plasma Cannon", 15, {"gunnery": 7}),
        salvo("PPC", 6, armed({"name": "PPC", "charged": True}), VEHICLE),
        salvo({"name": "PPC", "aim_at": "head"}, 6, unit={"shutdown": True}, partial_cover=True, top=CORE),
        salvo({"name": "Ultra AC/10", "shots": 2}, 9, top=CORE),
        salvo({"name": "ATM 12", "ammo": "he"}, unit=VEHICLE | AMS, top=CORE),
        salvo(["MRM 20", "MRM 10"], unit=VEHICLE | armed("AMS"), top=CORE),
        salvo("Thunderbolt 20", 6, unit=AMS, partial_cover=True, indirect={}, top=CORE),
        salvo("Flamer", partial_cover=True, top=CORE),
    ],
)
def test_a_salvo_against_brute_force(post, body):
    preview = post(f"{FIRE}/preview", body)
    ends = list(endings(bt.resolve_salvo, msgspec.convert(body, bt.Salvo)))
    volleys = [(answer.targets[0].shots, chance) for answer, chance in ends]
    outcomes = [([hit for shot in volley for hit in shot.hits], chance) for volley, chance in volleys]
    check_against(preview["targets"][0]["odds"], outcomes)
    for index, shot in enumerate(shots(preview)):
        rolled = [(volley[index], chance) for volley, chance in volleys]
        assert shot["odds"] == close(
            {
                "hit": sum(chance for each, chance in rolled if each.hit),
                "jam": sum(chance for each, chance in rolled if each.jammed),
                "expected_damage": sum(chance * hit.damage for each, chance in rolled for hit in each.hits),
            }
        )

    attackers, heats, shutdown = Counter(), Counter(), 0
    for answer, chance in ends:
        attackers[answer.attacker] += chance
    for attacker, chance in attackers.items():
        for ended, share in endings(bt.resolve_heat, bt.HeatPhase(attacker)):
            heats[ended.unit.heat] += chance * share
            shutdown += chance * share * ended.unit.shutdown
    assert distribution(preview["odds"]["heat"]) == close(heats)
    still_to_roll = 6 * sum("prototype_heat" in codes(shot["notes"]) for shot in shots(preview))
    assert preview["odds"]["shutdown"] == close(shutdown)
    assert preview["heat"]["total"] == max(heats) - still_to_roll


@pytest.mark.parametrize("family", sorted({weapon.family for weapon in CATALOGUE}))
def test_each_weapon_of_a_family_against_brute_force(family):
    """At long range, on a tank with an anti-missile system, so that no location is rolled."""
    for weapon in (each for each in CATALOGUE if each.family == family):
        choice = {"name": weapon.name, "tech": weapon.tech}
        body = salvo(choice, weapon.long_range, {"gunnery": 7 - weapon.to_hit}, VEHICLE | AMS, TW)
        request = msgspec.convert(body, bt.Salvo)
        totals = Counter()
        for answer, chance in endings(bt.resolve_salvo, request):
            totals[sum(hit.damage for hit in answer.targets[0].shots[0].hits)] += chance
        odds = msgspec.to_builtins(bt.preview_salvo(request).targets[0].odds)
        assert distribution(odds["damage"]) == close(totals), weapon.name


@pytest.mark.parametrize(
    "body",
    [
        blow("punch", {"movement": "ran"}, side="left"),
        blow("kick", {"tonnage": 100}, elevation=-1),
        blow("club", {"tonnage": 100}, WATER, **TW),
        blow("charge", VEHICLE | {"hexes_moved": 2, "piloting": 9}, side="rear"),
        blow("death_from_above", JUMPED | {"tonnage": 10, "piloting": 0}, {"piloting": 6}),
        blow("thrash", PRONE, {"type": "infantry"}),
        blow("push"),
        blow("weapon", weapon="Flail"),
        blow("weapon", weapon="Claws", target=QUAD | {"tonnage": None}, side="rear"),
    ],
)
def test_a_physical_attack_against_brute_force(post, body):
    odds = post(f"{STRIKE}/preview", body)["odds"]
    ends = list(endings(bt.resolve_physical_attack, msgspec.convert(body, bt.PhysicalAttack)))
    check_against(odds, [(answer.hits, chance) for answer, chance in ends])
    assert odds["hit"] == close(sum(chance for answer, chance in ends if answer.hit))
    taken = sum(chance * hit.damage for answer, chance in ends for hit in answer.attacker_hits)
    assert odds["expected_attacker_damage"] == close(taken)


def test_a_missed_death_from_above_counts_its_fall(post):
    odds = post(f"{STRIKE}/preview", blow("death_from_above", JUMPED))["odds"]
    assert odds["expected_attacker_damage"] == close(Fraction(15 * 10 + 21 * 15, 36))


COLUMNS = {
    2: [1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2],
    6: [2, 2, 3, 3, 4, 4, 4, 5, 5, 6, 6],
    10: [3, 3, 4, 6, 6, 6, 6, 8, 8, 10, 10],
    20: [6, 6, 9, 12, 12, 12, 12, 16, 16, 20, 20],
}
TWELVE = [
    # weapon, its own modifier at 7 hexes, column, cluster modifier, damage of each, size of a group
    ({"name": "LRM 20"}, 0, 20, 0, 1, 5),
    ({"name": "LRM 20", "artemis": True}, 0, 20, 2, 1, 5),
    ({"name": "MRM 10"}, 3, 10, 0, 1, 5),
    ({"name": "ATM 6"}, 2, 6, 2, 2, 5),
    ({"name": "SRM 6"}, 4, 6, 0, 2, 2),
    ({"name": "Streak SRM 4"}, 4, None, 0, 8, 2),
    ({"name": "LB 10-X AC", "ammo": "cluster"}, 1, 10, 0, 1, 1),
    ({"name": "Ultra AC/20", "shots": 2}, 2, 2, 0, 20, 20),
    ({"name": "Rotary AC/5", "shots": 6}, 2, 6, 0, 5, 5),
    ({"name": "Heavy Gauss Rifle"}, 2, None, 0, 20, 20),
    ({"name": "Large Pulse Laser"}, 0, None, 0, 9, 9),
    ({"name": "PPC"}, 2, None, 0, 10, 10),
]


@pytest.mark.parametrize("cover", [False, True])
def test_twelve_weapons_against_icepool(post, cover):
    two_d6 = 2 @ icepool.d6
    lands = two_d6.map(lambda roll: int(not (cover and roll in (5, 9))))
    on_head = two_d6.map(lambda roll: int(roll == 12))
    damage = heads = icepool.Die([0])
    for _, modifier, column, bonus, each, size in TWELVE:
        struck = two_d6.map(lambda r, c=column, b=bonus: COLUMNS[c][min(r + b, 12) - 2] if c else 1)
        dealt = (two_d6 >= 4 + cover + modifier).if_else(struck * each, 0)
        damage += dealt.map(lambda points, s=size: (points // s) @ (lands * s) + lands * (points % s))
        heads += dealt.map(lambda points, s=size: -(-points // s) @ on_head)

    body = salvo([weapon for weapon, *_ in TWELVE], 7, partial_cover=cover, top=TW)
    odds = post(f"{FIRE}/preview", body)["targets"][0]["odds"]
    assert distribution(odds["damage"]) == close({n: damage.probability(n) for n in damage if damage[n]})
    assert odds["expected_damage"] == close(damage.mean())
    assert odds["twenty_or_more"] == close(damage.probability(">=", 20))
    assert odds["head_hit"] == close(heads.probability(">", 0))
    assert sum(odds["by_location"].values()) == close(damage.mean())


def test_a_wide_distribution_still_sums_to_one_and_has_its_mean(post):
    body = salvo(
        [{"name": "LB 20-X AC", "ammo": "cluster"}] * 12, 3, {"gunnery": 2}, partial_cover=True, top=TW
    )
    odds = post(f"{FIRE}/preview", body)["targets"][0]["odds"]
    mean = sum(value * chance for value, chance in distribution(odds["damage"]).items())
    pellets = sum(share * COLUMNS[20][roll - 2] for roll, share in TOTALS["2d6"].items())
    assert mean == close(12 * pellets * Fraction(28, 36))


def test_a_preview_with_too_many_outcomes_is_refused(post):
    problem = post(f"{FIRE}/preview", salvo(["MRM 40"] * 60, partial_cover=True, top=TW), 422)
    assert problem["errors"][0]["pointer"] == "/targets"
