"""Advice against brute force: the preview of every subset of the weapons, in every mode."""

import random
from itertools import product

import msgspec
import pytest

from tests.battletech.builders import EVERY_EDITION, armed
from tests.battletech.map.scenes import at, board
from tests.battletech.vehicles.garage import tank
from tohit import battletech as bt

BOTH = [{"missiles": "lrm"}, {"missiles": "srm"}]
MODES = {
    "Ultra AC/5": [{"shots": 1}, {"shots": 2}],
    "Rotary AC/2": [{"shots": shots} for shots in range(1, 7)],
    "LB 10-X AC": [{"ammo": "slug"}, {"ammo": "cluster"}],
    "AC/10": [{"ammo": "standard"}, {"munition": "precision"}, {"munition": "flechette"}],
    "ATM 6": [{"ammo": kind} for kind in ("standard", "er", "he")],
    "MML 5": [*({"ammo": "standard"} | each for each in BOTH), {"munition": "inferno"}],
    "SRM 6": [{"ammo": "standard"}, {"munition": "inferno"}],
    "LRM 10": [{"ammo": "standard"}, {"ammo": "artemis"}],
    "Bombast Laser": [{"power": power} for power in range(7, 13)],
}
"""The sheets below list their bins, so a mode that none holds is refused."""
ENERGY = ["Medium Laser", "PPC", "Small Laser", "Large Pulse Laser", "Flamer", "Bombast Laser", "TAG"]
GUNS = ["Ultra AC/5", "Rotary AC/2", "LB 10-X AC", "AC/10", "Machine Gun"]
LAUNCHERS = ["ATM 6", "MML 5", "SRM 6", "LRM 10", "Streak SRM 6", "MRM 10", "Thunderbolt 10", "Narc"]
PLACES = ["left_arm", "right_arm", "left_torso", "left_leg"]


def stocked(rng, names, places=PLACES, rounds=(0, 1, 1, 2, 3, 7), **fields):
    bins = []
    for name in dict.fromkeys(each.removesuffix(" Array") for each in names if each not in ENERGY):
        for mode in [{}] if name in ("Ultra AC/5", "Rotary AC/2") else MODES.get(name, [{}]):
            load = {key: value for key, value in mode.items() if key != "ammo"}
            kind = {"kind": mode["ammo"].replace("slug", "standard")} if "ammo" in mode else {}
            bins.append({"weapon": name, "shots": rng.choice(rounds), **kind, **load})
    mounts = [
        {"name": name, "location": rng.choice(places), "artemis": name == "LRM 10" and rng.random() < 0.5}
        for name in names
    ]
    return armed(*mounts, ammunition=bins, heat=rng.choice([0, 0, 6, 12]), **fields)


def mixed(rng):
    return stocked(rng, rng.choices(ENERGY + GUNS + LAUNCHERS, k=4), movement="ran"), {}


def short_of_ammunition(rng):
    return stocked(rng, [rng.choice(GUNS + LAUNCHERS)] * 3 + ["Medium Laser"]), {}


def anti_missile(rng):
    target = armed(*["AMS"] * rng.randint(1, 3), pods=rng.choice([[], ["narc"]]))
    unit = stocked(rng, rng.choices(LAUNCHERS, k=4), rounds=[9])
    return unit | {"heat": 12}, {"unit": target}


def a_choice_of_flights(rng):
    names = ["LRM 5", "LRM 15", "LRM 20", "SRM 2", "SRM 4", "Streak SRM 4", "MRM 10", "Thunderbolt 5"]
    unit = stocked(rng, [*rng.choices(names, k=4), "Medium Laser", "Large Laser"], rounds=[9])
    return unit | {"heat": 10}, {"unit": armed(*["AMS"] * rng.randint(1, 2)), "range": 7}


def arrays(rng):
    names = rng.sample(["Machine Gun"] * 4 + ["Machine Gun Array"] * 2, 6)
    unit = stocked(rng, names, PLACES[:2], modifiers=[{"to": "damage", "value": rng.choice([-1, 1])}])
    return unit, {"range": 1}


def capacitors(rng):
    unit = stocked(rng, ["PPC", "PPC", "Medium Laser", "Small Laser"], switched_on=["ppc_capacitor"])
    unit["sheet"]["equipment"] = ["PPC Capacitor"]
    unit["sheet"]["weapons"][1]["charged"] = rng.random() < 0.5
    return unit, {}


def prone(rng):
    unit = stocked(rng, rng.choices([*ENERGY[:4], "SRM 6"], k=5), prone=True)
    for mount, place in zip(
        unit["sheet"]["weapons"], rng.sample(PLACES[:2] * 2 + PLACES[2:], 5), strict=True
    ):
        mount["location"] = place
    if rng.random() < 0.3:
        unit["turn"] = {"fired": [{"weapon": "Flamer", "location": "left_arm"}]}
    return unit, {}


def heat_of_its_own(rng):
    unit = stocked(rng, rng.choices([*ENERGY[:4], "Machine Gun"], k=5), switched_on=["stealth"])
    unit["sheet"]["equipment"] = ["Stealth Armor", "Radical Heat Sink System"]
    unit["tallies"] = [{"name": "radical_heat_sinks_failed", "count": 1}]
    return unit, {}


def unnamed(rng):
    unit = stocked(rng, rng.choices(["LRM 10", "Medium Laser"], k=5), PLACES[:2], [9])
    for mount in unit["sheet"]["weapons"]:
        mount |= {"id": None, "destroyed": rng.random() < 0.2}
    return unit, {"unit": armed("AMS")}


def vehicle(rng):
    sheet = stocked(rng, rng.choices(GUNS + LAUNCHERS, k=2) * 2, ["front", "turret", "left"])["sheet"]
    return tank(sheet=sheet), {"unit": {"type": "infantry", "platoon": {"troopers": 28, "weapon": "rifle"}}}


def frontier(body, options):
    """The most damage for each heat that gains any."""
    most = {}
    for picked in product(*([None, *each] for each in options)):
        if weapons := [each for each in picked if each]:
            preview = bt.preview_salvo(msgspec.convert(firing(body, weapons), bt.Salvo))
            heat, damage = preview.heat.total, preview.targets[0].odds.expected_damage
            most[heat] = max(most.get(heat, 0), damage)
    best = []
    for heat in sorted(most):
        if most[heat] > (best[-1][1] if best else 0) + 1e-9:
            best.append((heat, most[heat]))
    return best


def firing(body, weapons):
    return body | {"targets": [body["targets"][0] | {"weapons": weapons}]}


def every_mode(unit):
    def named(mount):
        return {"id": mount["id"]} if mount["id"] else {"name": mount["name"], "location": mount["location"]}

    mounts = unit["sheet"]["weapons"]
    return [[named(mount) | mode for mode in MODES.get(mount["name"], [{}])] for mount in mounts]


def check(body, options, **question):
    advice = bt.advise_fire(msgspec.convert(body | question, bt.FireQuestion))
    expected = frontier(body, options)
    assert [each.heat for each in advice.choices] == [heat for heat, _ in expected]
    assert [each.expected_damage for each in advice.choices] == pytest.approx([each for _, each in expected])
    for choice in advice.choices:
        preview = bt.preview_salvo(msgspec.convert(firing(body, msgspec.to_builtins(choice.fire)), bt.Salvo))
        assert not any(shot.reasons for shot in preview.targets[0].shots)
        assert (preview.heat, preview.odds) == (choice.heat_breakdown, choice.odds)
        assert preview.targets[0].odds.expected_damage == choice.expected_damage
    return advice


SCENES = [
    mixed,
    short_of_ammunition,
    anti_missile,
    a_choice_of_flights,
    arrays,
    capacitors,
    prone,
    heat_of_its_own,
    unnamed,
    vehicle,
]


def scene_body(scene, seed):
    rng = random.Random(f"{scene.__name__} {seed}")
    attacker, line = scene(rng)
    line = {"range": rng.randint(1, 7), "unit": {"hexes_moved": rng.choice([0, 5])}} | line
    edition = EVERY_EDITION[seed % len(EVERY_EDITION)]
    return {"edition": edition, "attacker": attacker | {"gunnery": rng.randint(1, 4)}, "targets": [line]}


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("scene", SCENES)
def test_advice_is_the_best_of_all_previews(scene, seed):
    body = scene_body(scene, seed)
    check(body, every_mode(body["attacker"]))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("scene", [short_of_ammunition, anti_missile])
def test_with_modes_kept_it_is_the_best_of_the_weapons_as_listed(scene, seed):
    body = scene_body(scene, seed)
    listed = [{"id": f"w{index}"} for index in (3, 0, 2, 1)]
    check(firing(body, listed), [[each] for each in listed], keep_modes=True)


def test_a_weapon_that_is_listed_twice_fires_once():
    listed = [{"id": "w0"}, {"name": "PPC"}, {"id": "w1"}, {"name": "PPC"}, {"id": "w2"}]
    body = {"attacker": armed("Medium Laser", "PPC", "PPC"), "targets": [{"range": 3}]}
    assert check(firing(body, listed), [[each] for each in listed]).best.weapons == ("w0", "w1", "w2")


@pytest.mark.parametrize("edition", EVERY_EDITION)
def test_on_a_board_it_weighs_arcs_woods_and_an_aim_past_cover(edition):
    mounts = [("PPC", "left_arm"), ("Large Laser", "right_arm"), ("Medium Laser", "right_arm")]
    attacker = armed(*({"name": name, "location": place} for name, place in mounts), **at("0308"))
    target = {"unit": at("0708", immobile=True)}
    hexes = board({"0508": "light_woods", "0708": {"terrain": "water", "depth": 1}})
    body = {"edition": edition, "board": hexes, "attacker": attacker, "targets": [target]}
    aims = [None, "head", "center_torso", "left_arm"]
    advice = check(body, [[{"id": f"w{index}", "aim_at": aim} for aim in aims] for index in range(3)])
    assert advice.best.weapons == ("w1", "w2")
    assert [(each.weapon.id, each.reasons[0].code) for each in advice.cannot_fire] == [("w0", "out_of_arc")]


@pytest.mark.parametrize(("gunnery", "best"), [(2, ("w0", "w1")), (9, ("Leg Attack",))])
def test_a_leg_attack_is_weighed_against_all_other_fire(gunnery, best):
    squad = armed("Small Laser", "Machine Gun", type="battle_armor", squad={"armor": [5] * 4}, piloting=2)
    listed = [{"id": "w0"}, {"name": "Leg Attack"}, {"id": "w1"}]
    body = {"edition": "tw", "attacker": squad | {"gunnery": gunnery}, "targets": [{"range": 0}]}
    assert check(firing(body, listed), [[each] for each in listed]).best.weapons == best
