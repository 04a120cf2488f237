import pytest

from tests.battletech.builders import FIRE, HEAT, armed, codes, kinds, salvo, trooper
from tests.battletech.scenarios import hurt
from tests.support import given


def end_turn(post, unit, rolls=None, **more):
    answer = post(HEAT, {"unit": unit, "dice": given(rolls or {}), **more})
    assert (answer["status"], answer["unused_rolls"]) == ("resolved", []), answer["summary"]
    return answer


def at_heat(heat, **unit):
    """A unit that ends the turn at this heat, after its ten sinks."""
    return {"heat": heat + 10, **unit}


@pytest.mark.parametrize(
    ("unit", "more", "expected"),
    [
        ({"movement": "stationary"}, {}, 0),
        ({"movement": "walked"}, {}, 1),
        ({"movement": "ran", "hexes_moved": 8}, {}, 2),
        ({"movement": "jumped"}, {}, 3),
        ({"movement": "jumped", "hexes_moved": 6}, {}, 6),
        ({"hexes_moved": 6}, {}, 0),
        (hurt(engine=2), {}, 10),
        (hurt(engine=2) | {"shutdown": True}, {}, 0),
        ({"turn": {"stand_attempts": 2, "external_heat": 4}}, {}, 6),
        ({"turn": {"fired": [{"weapon": "PPC", "heat": 4}, {"weapon": "AC/20"}]}}, {}, 11),
        ({"turn": {"fired": [{"weapon": "PPC"}]}}, {"weapons": []}, 0),
        ({}, {"weapons": [{"name": "Ultra AC/10", "shots": 2}, {"weapon": "Zap", "heat": 3}]}, 11),
        ({"faction": "clan"}, {"weapons": [{"name": "Ultra AC/10", "shots": 2}]}, 6),
        (armed("Large Laser"), {"weapons": [{"id": "w0"}]}, 8),
        ({"modifiers": [{"to": "heat", "value": 2}]}, {}, 2),
        ({"type": "vehicle", "movement": "ran"}, {}, 10),
    ],
)
def test_what_adds_heat(post, unit, more, expected):
    answer = end_turn(post, at_heat(0, **unit), **more)
    assert answer["heat"]["total"] == answer["unit"]["heat"] == expected


@pytest.mark.parametrize(("edition", "expected"), [("bmr", 10), ("tw", 5)])
def test_total_warfare_caps_heat_from_outside(post, edition, expected):
    assert end_turn(post, {"turn": {"external_heat": 20}}, edition=edition)["heat"]["total"] == expected


@pytest.mark.parametrize(
    ("unit", "expected"),
    [
        (trooper(heat=25), 1),
        (trooper(heat=25, hit=[("right_torso", 2), ("right_torso", 4)]), 3),
        (trooper(heat=25, structure={"right_torso": 0}), 13),
        (trooper(heat=3), 0),
    ],
)
def test_sinks_and_engine_hits_come_from_the_sheet(post, unit, expected):
    assert end_turn(post, unit)["heat"]["total"] == expected


def test_the_turn_ends(post):
    modifiers = [{"to": "to_hit", "value": 1, "rounds": rounds} for rounds in (1, 3, None)]
    unit = {"movement": "ran", "hexes_moved": 6, "skidding": True, "prone": True, "modifiers": modifiers}
    fired = post(FIRE, salvo("PPC", 4, unit))["attacker"]
    after = end_turn(post, fired)["unit"]
    assert [after[field] for field in ("turn", "movement", "hexes_moved", "skidding")] == [
        None,
        None,
        None,
        False,
    ]
    assert (after["heat"], after["prone"], after["gunnery"]) == (2, True, None)
    assert [modifier["rounds"] for modifier in after["modifiers"]] == [2, None]


def test_a_roll_still_owed_is_handed_back(post):
    answer = end_turn(post, {"turn": {"piloting_owed": ["kicked"]}})
    assert [roll["cause"] for roll in answer["piloting_rolls"]] == ["kicked"]


@pytest.mark.parametrize(("heats", "needed"), [((14, 17), 4), ((18, 21), 6), ((22, 25), 8), ((26, 29), 10)])
def test_shutdown_and_restart(post, heats, needed):
    for heat in heats:
        for total in (needed - 1, needed):
            running = end_turn(post, at_heat(heat), {"shutdown": total})
            stopped = end_turn(post, at_heat(heat, shutdown=True), {"restart": total})
            assert running["unit"]["shutdown"] == stopped["unit"]["shutdown"] == (total < needed)
            assert (len(running["piloting_rolls"]), stopped["piloting_rolls"]) == (total < needed, [])


def test_the_ends_of_the_shutdown_scale_roll_nothing(post):
    assert not end_turn(post, at_heat(13, shutdown=True))["unit"]["shutdown"]
    assert end_turn(post, at_heat(30))["unit"]["shutdown"]
    out_cold = at_heat(14, pilot={"hits": 1, "conscious": False}, turn={"knocked_out": True})
    assert end_turn(post, out_cold)["unit"]["shutdown"]


@pytest.mark.parametrize(("heats", "needed"), [((19, 22), 4), ((23, 27), 6), ((28, 29), 8)])
def test_ammunition_cooks_off(post, heats, needed):
    for heat in heats:
        unit = trooper(heat=heat + 24, sheet={"case": ["left_torso"]})
        assert "explosion" not in kinds(end_turn(post, unit, {"shutdown": 12, "explosion": needed}))
        rolls = {"shutdown": 12, "explosion": needed - 1} | {
            f"explosion.consciousness.{n}": 12 for n in (0, 1)
        }
        after = end_turn(post, unit, rolls)["unit"]
        assert (after["sheet"]["structure"]["left_torso"], after["pilot"]["hits"]) == (0, 2)


def test_the_most_damaging_shot_cooks_off_and_inert_ammunition_never(post):
    bins = [
        {"weapon": name, "shots": n}
        for name, n in (("Machine Gun", 200), ("AC/10", 1), ("AC/10", 4), ("Gauss Rifle", 8))
    ]
    rolls = {"shutdown": 12, "explosion": 2} | {f"explosion.consciousness.{n}": 12 for n in (0, 1)}
    answer = end_turn(post, at_heat(19, **armed(ammunition=bins)), rolls)
    assert [ammo["shots"] for ammo in answer["unit"]["sheet"]["ammunition"]] == [200, 1, 0, 8]
    assert end_turn(post, at_heat(19, **armed(ammunition=bins[3:])), {"shutdown": 12})["notes"] == []
    assert codes(end_turn(post, at_heat(19), {"shutdown": 12})["notes"]) == ["not_applied"]


def test_independent_rolls_are_asked_for_together(post):
    answer = post(HEAT, {"unit": trooper(heat=44), "dice": given({})})
    assert [need["key"] for need in answer["needs"]] == ["shutdown", "explosion"]
    assert (answer["heat"]["total"], answer["unit"]["heat"]) == (20, 44)


@pytest.mark.parametrize(("heat", "hits"), [(14, 0), (15, 1), (25, 1), (26, 2)])
def test_life_support(post, heat, hits):
    rolls = {"shutdown": 12} | {f"life_support.consciousness.{n}": 12 for n in range(hits)}
    assert end_turn(post, at_heat(heat, **hurt(life_support=1)), rolls)["unit"]["pilot"]["hits"] == hits


def test_a_pilot_wakes_from_the_next_turn_on(post):
    unit = end_turn(post, {"pilot": {"hits": 3, "conscious": False}, "turn": {"knocked_out": True}})["unit"]
    assert not end_turn(post, unit, {"wake": 6})["unit"]["pilot"]["conscious"]
    assert end_turn(post, unit, {"wake": 7})["unit"]["pilot"] == {"hits": 3, "conscious": True}


@pytest.mark.parametrize(
    ("unit", "rolls", "jammed"),
    [
        ({"movement": "walked"}, {"unjam.0": 7}, False),
        ({}, {"unjam.0": 6}, True),
        ({"movement": "ran"}, {}, True),
        ({"turn": {"fired": [{"weapon": "Flamer"}]}}, {}, True),
    ],
)
def test_clearing_a_jam(post, unit, rolls, jammed):
    answer = end_turn(post, armed({"name": "Rotary AC/2", "jammed": True}, **unit), rolls, unjam=["w0"])
    assert answer["unit"]["sheet"]["weapons"][0]["jammed"] == jammed


@pytest.mark.parametrize(
    ("unit", "expected"),
    [
        (trooper(heat=24 + 4), [5, 8, 2]),
        (trooper(heat=24 + 10), [3, 5, 2]),
        (trooper(hit=[("left_leg", 3), ("left_leg", 4)]), [4, 6, 1]),
        (trooper(hit=[("left_leg", 0), ("left_leg", 3), ("right_leg", 3)]), [2, 3, 2]),
        (trooper(hit=[("left_leg", 0), ("right_leg", 0)], heat=24 + 5), [0, 0, 2]),
        (trooper(structure={"left_leg": 0}), [1, 1, 1]),
    ],
)
def test_movement_points(post, unit, expected):
    effects = end_turn(post, unit)["effects"]
    assert [effects[mode]["total"] for mode in ("walk", "run", "jump")] == expected
