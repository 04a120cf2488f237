"""What hits do to a vehicle, at once and in later turns."""

import pytest

from tests.battletech.builders import DAMAGE, FIRE, STRIKE, codes, kinds, landed, pointers, salvo, shots
from tests.battletech.vehicles.garage import harmed, harms, tank, vtol


def points(unit, location):
    return unit["vehicle"]["armor"][location], unit["vehicle"]["structure"][location]


def mounted(name, location="front", **more):
    return [{"id": location, "name": name, "location": location, **more}]


@pytest.mark.parametrize(
    ("damage", "rolls", "left", "destroyed"),
    [
        (20, {}, (0, 5), False),
        (24, {"critical.0": 5}, (0, 1), False),
        (25, {}, (0, 0), True),
        (99, {}, (0, 0), True),
    ],
)
@pytest.mark.parametrize("location", ["rear", "turret"])
def test_armor_then_structure_and_nothing_transfers(on, location, damage, rolls, left, destroyed):
    unit = on.hit(tank(), location, damage, rolls)["unit"]
    assert (points(unit, location), unit["destroyed"], points(unit, "front")) == (left, destroyed, (20, 5))
    assert not (unit["turn"] and unit["turn"]["piloting_owed"])


def test_structure_is_a_tenth_rounded_up(on):
    assert points(on.hit(tank(tonnage=21), "front", 1)["unit"], "left") == (20, 3)


def test_a_critical_result_on_structure_rolls_twice_and_in_the_master_rules_once(on):
    both = on.hit(tank(), "front", 21, {"critical.0": 6, "critical.1": 9}, critical_check=True)
    assert harms(both["unit"]) == ["driver", "sensors"]
    assert harms(on.hit(tank(), "front", 21, {"critical.0": 3}, "bmr", critical_check=True)["unit"]) == [
        "engine"
    ]


@pytest.mark.parametrize(
    ("hits", "mp", "driving", "to_hit"),
    [
        ([], (8, 12), 5, 4),
        (["minor_motive"] * 2, (8, 12), 6, 4),
        (["moderate_motive"] * 2, (6, 9), 7, 4),
        (["heavy_motive"], (4, 6), 8, 4),
        (["moderate_motive", "heavy_motive"], (4, 6), 10, 4),
        (["heavy_motive", "moderate_motive", "minor_motive"], (3, 5), 11, 4),
        (["heavy_motive"] * 5, (1, 2), 8, 4),
        (["moderate_motive"] * 9, (0, 0), 7, 4),
        (["slowed"], (7, 11), 5, 4),
        (["driver"], (8, 12), 7, 4),
        (["commander"], (8, 12), 6, 5),
        (["sensors"] * 3, (8, 12), 5, 7),
        (["pilot"], (8, 12), 7, 4),
        (["co_pilot"], (8, 12), 5, 5),
        (["rotor_damage"] * 2, (6, 9), 5, 4),
        (["flight_stabilizer"], (8, 8), 8, 5),
    ],
)
def test_lasting_damage(on, hits, mp, driving, to_hit):
    flies = {"pilot", "co_pilot", "rotor_damage", "flight_stabilizer"}.intersection(hits)
    unit = (vtol if flies else tank)(walk=8, record=harmed(*hits))
    assert (on.mp(unit), on.driving(unit), on.aim(unit)["to_hit"]["total"]) == (mp, driving, to_hit)


@pytest.mark.parametrize(
    ("target", "to_hit"),
    [
        (tank(record=harmed(*["moderate_motive"] * 5)), 4),
        (tank(immobile=True), 0),
        (tank(record=harmed("engine")), 0),
    ],
)
def test_only_a_twelve_or_the_engine_makes_an_immobile_target(on, target, to_hit):
    assert on.aim(tank(), target=target)["to_hit"]["total"] == to_hit


def test_the_fourth_sensor_hit_stops_fire(on):
    assert codes(on.aim(tank(record=harmed(*["sensors"] * 4)))["reasons"]) == ["sensors_destroyed"]


@pytest.mark.parametrize(("movement", "modifier"), [("stationary", 0), ("walked", 1), ("ran", 2)])
def test_a_stabilizer_doubles_the_movement_modifier_of_its_own_location(on, movement, modifier):
    unit = tank(record=harmed("stabilizer front"), movement=movement)
    assert [on.aim(unit, each)["to_hit"]["total"] for each in ("front", "turret")] == [
        4 + 2 * modifier,
        4 + modifier,
    ]


@pytest.mark.parametrize(
    ("weapon", "fires"),
    [("Medium Laser", False), ("Flamer", False), ("Plasma Rifle", False), ("AC/10", True), ("SRM 2", True)],
)
def test_an_engine_hit_kills_energy_weapons(on, weapon, fires):
    unit = on.critical(tank(weapons=mounted(weapon), sheet={"ammunition": None}), "left", 11)
    assert (on.aim(unit)["status"] == "resolved", on.mp(unit)) == (fires, (0, 0))


def fire_over_turns(on, unit, turns=4):
    found = []
    for _ in range(turns):
        found.append(on.aim(unit)["status"] == "resolved")
        unit = on.end_turn(unit)["unit"]
    return found


def test_a_stun_takes_the_next_turn_and_each_further_one_adds_a_turn(on):
    once = on.critical(tank(), "left", 8)
    assert fire_over_turns(on, once) == [True, False, True, True]
    assert fire_over_turns(on, on.critical(once, "left", 8)) == [True, False, False, True]
    again = on.critical(on.end_turn(once)["unit"], "left", 8)
    assert fire_over_turns(on, again) == [False, False, True, True]
    assert fire_over_turns(on, on.critical(tank(), "front", 10)) == [True, False, True, True]
    assert (on.mp(once), on.mp(on.end_turn(once)["unit"])) == ((5, 5), (5, 8))


def test_a_jam_is_cleared_in_a_turn_without_fire(on):
    unit = on.end_turn(on.critical(tank(), "front", 7))["unit"]
    assert on.aim(unit)["status"] == "not_allowed"
    busy = on.play(FIRE, salvo({"id": "turret"}, attacker=unit), {"shot.0.0": 2})["attacker"]
    assert "still_jammed" in kinds(on.end_turn(busy, unjam=["front"]))
    cleared = on.end_turn(unit, unjam=["front"])["unit"]
    assert (on.aim(cleared)["status"], harms(cleared)) == ("resolved", [])


def test_one_jam_is_cleared_in_a_turn(on):
    unit = on.critical(on.critical(tank(), "turret", 7), "front", 7)
    after = on.end_turn(on.end_turn(unit)["unit"], unjam=["turret", "front"])["unit"]
    assert harms(after) == ["weapon_jam", "turret_cleared turret"]


TWO_GUNS = [{"id": name, "name": name, "location": "front"} for name in ("PPC", "Flamer")]


@pytest.mark.parametrize(
    ("roll", "die", "state", "weapon"),
    [
        (7, 1, "jammed", "PPC"),
        (7, 2, "jammed", "Flamer"),
        (11, 3, "destroyed", "Flamer"),
        (11, 4, "destroyed", "PPC"),
    ],
)
def test_which_weapon_is_struck(on, roll, die, state, weapon):
    unit = on.critical(tank(weapons=TWO_GUNS), "front", roll, {"weapon": die})
    assert [each["id"] for each in unit["sheet"]["weapons"] if each[state]] == [weapon]


def test_a_gauss_rifle_explodes_in_its_location(on):
    unit = on.critical(tank(weapons=mounted("Gauss Rifle")), "front", 11)
    assert (points(unit, "front"), unit["destroyed"]) == ((20, 0), True)


@pytest.mark.parametrize(
    ("bins", "case", "turret", "rear", "stunned"),
    [
        ({"SRM 2": 1}, False, (20, 1), (20, 5), 0),
        ({"SRM 2": 1, "Machine Gun": 1}, False, (20, 0), (20, 5), 0),
        ({"Gauss Rifle": 8}, False, (20, 5), (20, 5), 0),
        ({"SRM 2": 2, "Gauss Rifle": 8}, True, (20, 5), (12, 5), 1),
        ({"SRM 2": 50}, True, (20, 5), (0, 5), 1),
    ],
)
def test_an_ammunition_hit(on, bins, case, turret, rear, stunned):
    sheet = {"ammunition": [{"weapon": name, "shots": count} for name, count in bins.items()]}
    unit = on.critical(tank(sheet=sheet, record={"case": case}), "turret", 11)
    assert (points(unit, "turret"), points(unit, "rear"), unit["vehicle"]["stunned"]) == (
        turret,
        rear,
        stunned,
    )
    assert unit["destroyed"] == (turret[1] == 0)
    assert not any(each["shots"] for each in unit["sheet"]["ammunition"])


@pytest.mark.parametrize(
    ("walk", "terrain", "roll", "sinks"),
    [(5, "water", 9, True), (1, "water", 5, True), (2, "water", 5, False), (5, "clear", 9, False)],
)
def test_a_hovercraft_with_no_mp_over_water_sinks(on, walk, terrain, roll, sinks):
    unit = tank("hover", walk=walk, terrain=terrain)
    assert on.hit(unit, "front", 1, {"motive": roll}, motive="roll")["destroyed"] == sinks


def test_an_inferno_makes_a_critical_roll_at_minus_two(on):
    key = "shot.0.0.location.0"
    rolls = {"shot.0.0": 12, "shot.0.0.cluster": 2, key: 7, f"{key}.critical.0": 8}
    unit = on.play(FIRE, salvo({"name": "SRM 2", "munition": "inferno"}, unit=tank()), rolls)["targets"][0][
        "unit"
    ]
    assert (harms(unit), points(unit, "front")) == (["driver"], (20, 5))


def test_it_builds_up_no_heat(on):
    unit = tank(weapons=[{"name": "ER PPC", "location": "front"}] * 3, movement="ran")
    answer = on.play(
        FIRE, {"attacker": unit, "targets": [{"range": 3}]}, {f"shot.0.{n}": 2 for n in range(3)}
    )
    assert (len(shots(answer)), on.end_turn(answer["attacker"])["unit"]["heat"]) == (3, 0)


@pytest.mark.parametrize("arc", ["forward", "left", "right", "rear"])
def test_a_hull_weapon_has_its_own_arc_and_a_turret_all(on, arc):
    fired = [
        each
        for each in ("front", "left", "right", "rear", "turret")
        if not on.aim(tank(), each, arc=arc)["reasons"]
    ]
    assert fired == [arc.replace("forward", "front"), "turret"]


@pytest.mark.parametrize("hit", ["turret_jam turret", "turret_lock turret", "engine"])
def test_a_stuck_turret_keeps_its_facing_and_a_free_one_returns_to_the_front(on, hit):
    unit = tank(weapons=mounted("AC/10", "turret"), sheet={"ammunition": None})
    fired = on.play(FIRE, salvo({"id": "turret"}, attacker=unit, arc="rear"), {"shot.0.0": 2})["attacker"]
    second = fired | {"sheet": {"weapons": [{"id": "other", "name": "PPC", "location": "turret"}]}}
    assert [bool(on.aim(second, "other", arc=arc)["reasons"]) for arc in ("forward", "rear")] == [True, False]
    unit = on.end_turn(fired)["unit"]
    assert (on.aim(unit, "turret")["reasons"], unit["vehicle"]["turret_facing"]) == ([], 0)
    fired["vehicle"] |= harmed(hit)
    unit = on.end_turn(fired)["unit"]
    assert "turret_facing" in codes(on.aim(unit, "turret")["reasons"])
    assert not on.aim(unit, "turret", arc="rear")["reasons"]


@pytest.mark.parametrize(("second", "reasons"), [("turret", ["turret_facing"]), ("front_turret", [])])
def test_a_turret_takes_one_facing_in_a_turn(post, second, reasons):
    weapons = [*mounted("PPC", "turret"), {"id": "other", "name": "PPC", "location": second}]
    lines = [
        {"range": 4, "arc": arc, "weapons": [{"id": gun}]}
        for arc, gun in (("forward", "turret"), ("rear", "other"))
    ]
    answer = post(
        f"{FIRE}/preview", {"edition": "tw", "attacker": tank(turrets=2, weapons=weapons), "targets": lines}
    )
    assert (shots(answer)[0]["reasons"], codes(shots(answer, 1)[0]["reasons"])) == ([], reasons)


CHARGING = {"movement": "ran", "hexes_moved": 2}


def test_both_vehicles_in_a_charge_make_a_motive_roll(on):
    body = {"attack": "charge", "attacker": tank(**CHARGING), "target": tank("wheeled"), "side": "left"}
    answer = on.post(
        STRIKE,
        body
        | {
            "edition": "tw",
            "apply_damage": False,
            "dice": {"seed": "s", "rolls": [{"key": "attack", "total": 12}]},
        },
    )
    assert [sum(hit["damage"] for hit in answer[each]) for each in ("hits", "attacker_hits")] == [10, 5]
    lasts = [answer[each][-1] for each in ("hits", "attacker_hits")]
    assert [(hit["damage"], hit["motive"], hit["side"]) for hit in lasts] == [
        (0, "roll", "left"),
        (0, "roll", "front"),
    ]


@pytest.mark.parametrize(
    ("attack", "attacker"),
    [
        ("charge", vtol(**CHARGING)),
        ("charge", tank(record={"stunned": 1}, **CHARGING)),
        ("charge", tank(immobile=True, **CHARGING)),
        ("kick", tank()),
        ("punch", tank()),
    ],
)
def test_physical_attacks_that_a_vehicle_cannot_make(post, attack, attacker):
    body = {"edition": "tw", "attack": attack, "attacker": attacker, "target": {"tonnage": 50}}
    assert post(f"{STRIKE}/preview", body)["status"] == "not_allowed"


def test_a_kick_lands_on_the_vehicles_own_table(on):
    body = {"attack": "kick", "attacker": {"tonnage": 50}, "target": tank()}
    answer = on.play(STRIKE, body, {"attack": 12, "location.0": 10})
    assert (landed(answer["hits"]), answer["piloting_rolls"]) == ([("turret", 10)], [])


def test_with_no_record_its_hits_are_left_to_the_table(on):
    assert kinds(on.hit({"type": "vehicle", "tonnage": 60}, None, 10)) == ["damage_due"]


@pytest.mark.parametrize(
    ("unit", "hit", "pointer"),
    [
        (tank(), {"location": "head"}, "/hits/0/location"),
        (tank(), {"location": "body"}, "/hits/0/location"),
        (tank(), {"location": "rotor"}, "/hits/0/location"),
        (tank(), {"location": None}, "/hits/0/location"),
        (tank(turrets=0), {"location": "turret"}, "/hits/0/location"),
        (tank(), {"motive": "stalled"}, "/hits/0/motive"),
        (tank(), {"motive": "rotor_destroyed"}, "/hits/0/motive"),
        (tank(turrets=0), {"motive": "turret_lock"}, "/hits/0/motive"),
        (vtol(), {"motive": "roll"}, "/hits/0/motive"),
        ({"tonnage": 50}, {}, "/hits/0/location"),
        (tank(tonnage=None), {}, "/unit/tonnage"),
        (tank(type="mech"), {}, "/unit/vehicle"),
        (tank(heat=3), {}, "/unit/heat"),
        (tank(prone=True), {}, "/unit/prone"),
        (tank(record={"height": 1}), {}, "/unit/vehicle/height"),
        (tank(record={"structure": {"front": 6}}), {}, "/unit/vehicle/structure/front"),
        (tank(record={"armor": {"rotor": 2}}, weapons=[]), {}, "/unit/vehicle/armor/rotor"),
        (tank(record={"armor": {"front_turret": 2}}, weapons=[]), {}, "/unit/vehicle/armor/front_turret"),
        (tank(turrets=0, weapons=mounted("PPC", "turret")), {}, "/unit/sheet/weapons/0/location"),
        (tank(record=harmed("gyro")), {}, "/unit/vehicle/damage/0/kind"),
        (tank(record=harmed("rotor_damage")), {}, "/unit/vehicle/damage/0/kind"),
        (vtol(record=harmed("driver")), {}, "/unit/vehicle/damage/0/kind"),
        (tank(record=harmed("stabilizer")), {}, "/unit/vehicle/damage/0/location"),
        (tank(record=harmed("turret_lock front")), {}, "/unit/vehicle/damage/0/location"),
    ],
)
def test_bad_input(post, unit, hit, pointer):
    body = {"unit": unit, "hits": [{"location": "front", "damage": 1, **hit}]}
    assert pointer in pointers(post(DAMAGE, body, 422))
