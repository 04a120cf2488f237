"""What holds in any fight, and the previews against every roll of the dice."""

import random
from collections import Counter

import msgspec
import pytest

from tests.battletech.builders import API, FIRE, salvo
from tests.battletech.test_odds import close, distribution, endings
from tests.battletech.vehicles.garage import SIDES, tank, vtol
from tohit import battletech as bt
from tohit.core.dice import Dice

WEAPONS = [
    *({"name": name} for name in ("AC/20", "LRM 15", "SRM 6", "Plasma Rifle", "Plasma Cannon", "Flamer")),
    {"name": "LB 10-X AC", "ammo": "cluster"},
    {"name": "SRM 4", "munition": "inferno"},
    {"name": "AC/10", "munition": "armor_piercing"},
]
EQUIPMENT = ["Hardened Armor", "Reactive Armor", "Reflective Armor", "Ferro-Lamellor Armor", "Modular Armor"]


def any_vehicle(chance):
    record = {name: chance.random() < 0.5 for name in ("case", "fusion", "carrying")}
    sheet = {"equipment": chance.sample(EQUIPMENT, chance.random() < 0.3)}
    more = {"record": record, "sheet": sheet, "terrain": chance.choice(["clear", "clear", "water"])}
    if chance.random() < 0.4:
        unit = vtol(chance.randrange(1, 5), chance.randrange(2), walk=3, **more)
    else:
        unit = tank("hover" if more["terrain"] == "water" else "tracked", chance.randrange(3), **more)
    unit["sheet"]["weapons"].append({"name": chance.choice(["Gauss Rifle", "SRM 2"]), "location": "front"})
    return unit


def sent(body, kind):
    return msgspec.json.decode(msgspec.json.encode(body), type=kind)


def points_left(unit):
    left = [*msgspec.structs.astuple(unit.vehicle.armor), *msgspec.structs.astuple(unit.vehicle.structure)]
    return sum(filter(None, left))


@pytest.mark.parametrize("edition", ["tw", "bmr", "core"])
def test_in_any_fight_each_point_is_accounted_for_and_the_unit_stays_a_valid_request(edition):
    seen = Counter()
    for seed in range(50):
        chance = random.Random(seed)
        fresh = {"unit": any_vehicle(chance), "hits": [{"location": "front", "damage": 1}]}
        unit = bt.resolve_damage(sent(fresh, bt.IncomingDamage), Dice("")).unit
        while not unit.destroyed and seen[seed] < 30:
            seen[seed] += 1
            dice, top = f"{seed}.{seen[seed]}", {"edition": edition, "apply_damage": False}
            body = salvo(chance.choice(WEAPONS), unit=unit, side=chance.choice(SIDES), top=top)
            hits = bt.resolve_salvo(sent(body, bt.Salvo), Dice(dice)).targets[0].shots[0].hits
            marked = sent({"edition": edition, "unit": unit, "hits": hits}, bt.IncomingDamage)
            answer, told = bt.resolve_damage(marked, Dice(dice)), Counter()
            for event in answer.events:
                told[event.kind] += event.damage
            seen.update(told.keys())
            dealt = sum(hit.damage for hit in hits) + told["explosion"] + told["crash"]
            taken = told["armor_damage"] + told["structure_damage"]
            if not unit.sheet.equipment:
                assert dealt == taken + told["damage_discarded"], (seed, answer.events)
                assert points_left(unit) - points_left(answer.unit) == taken + told["location_destroyed"], (
                    seed
                )
            ending = sent({"edition": edition, "unit": answer.unit}, bt.HeatPhase)
            unit = bt.resolve_heat(ending, Dice(dice)).unit
    assert all(
        seen[kind] for kind in ("crash", "explosion", "motive_damage", "weapon_jammed", "damage_discarded")
    )


@pytest.mark.parametrize("edition", ["tw", "bmr", "core"])
@pytest.mark.parametrize(
    "body",
    [
        salvo("SRM 2", 9, unit=tank(turrets=0), side="left"),
        salvo("PPC", 7, unit=tank(turrets=2), side="rear"),
        salvo(["AC/20", "Medium Laser"], 9, unit=vtol(turrets=1), side="right"),
        salvo("AC/20", 5, unit=vtol()),
    ],
)
def test_a_preview_equals_every_roll_of_the_dice(post, edition, body):
    body = body | {"edition": edition, "apply_damage": False}
    odds = post(f"{FIRE}/preview", body)["targets"][0]["odds"]
    totals, places = Counter(), Counter()
    for answer, chance in endings(bt.resolve_salvo, sent(body, bt.Salvo)):
        hits = [hit for shot in answer.targets[0].shots for hit in shot.hits]
        totals[sum(hit.damage for hit in hits)] += chance
        for hit in hits:
            places[hit.location] += chance * hit.damage
    assert distribution(odds["damage"]) == close(totals)
    found = {each["location"]: each["expected_damage"] for each in odds["by_other_location"]}
    assert {place: mean for place, mean in found.items() if mean} == close(places)


def test_the_ready_vehicles_fire_every_weapon_with_its_own_ammunition(client, post):
    units = client.get(f"{API}/units?type=vehicle").json()["units"]
    assert [unit["vehicle"]["motive"] for unit in units] == ["tracked", "vtol"]
    for unit in units:
        weapons = [{"id": each["id"]} for each in unit["sheet"]["weapons"]]
        after = post(FIRE, salvo(weapons, attacker=unit))["attacker"]
        assert [each["shots"] + 1 for each in after["sheet"]["ammunition"]] == [
            each["shots"] for each in unit["sheet"]["ammunition"]
        ]
