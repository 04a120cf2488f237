"""What each kind of attack costs a platoon."""

import pytest

from tests.battletech.builders import DAMAGE, FIRE, STRIKE, blow, codes, kinds, salvo, shots
from tests.battletech.infantry.troops import INFERNOS, TW, WOODS, hitting, own, platoon, sizes, squad
from tests.battletech.map.scenes import at, board, building
from tests.support import given

FLECHETTES = {"name": "AC/10", "munition": "flechette"}
FRAGMENTS = {"name": "LRM 10", "munition": "fragmentation"}
HOVER = platoon(motive="hover", terrain="rough")


@pytest.mark.parametrize(
    ("weapon", "distance", "lost"),
    [
        ("PPC", 4, 1),
        ("Small Laser", 1, 1),
        ("Gauss Rifle", 4, 2),
        ("Heavy Gauss Rifle", 6, 3),
        ("Heavy Gauss Rifle", 14, 1),
        ("Magshot", 1, 1),
        ("Ultra AC/20", 1, 2),
        ("LB 20-X AC", 1, 2),
        ({"name": "LB 20-X AC", "ammo": "cluster"}, 1, 3),
        ({"name": "Ultra AC/20", "shots": 2}, 1, 5),
        ({"name": "Rotary AC/5", "shots": 5}, 1, 4),
        ("HAG/30", 4, 4),
        ("Silver Bullet Gauss Rifle", 4, 3),
        ("Medium Pulse Laser", 1, 3),
        ("Large X-Pulse Laser", 1, 3),
        ("ER Large Pulse Laser", 1, 3),
        ("Small Re-engineered Laser", 1, 3),
        ("Large Re-engineered Laser", 1, 3),
        ("Large VSP Laser", 4, 5),
        ("Large VSP Laser", 8, 3),
        ("Large VSP Laser", 9, 2),
        ("LRM 20", 7, 4),
        ("SRM 4", 1, 2),
        ("Streak SRM 6", 1, 3),
        ("MRM 40", 1, 8),
        ("Rocket Launcher 15", 1, 3),
        ("Thunderbolt 20", 6, 4),
        ({"name": "ATM 6", "ammo": "he"}, 1, 4),
        ({"name": "MML 7", "missiles": "srm"}, 1, 3),
        ({"name": "LRM 20", "artemis": True}, 7, 4),
        (own(11), 1, 2),
        (own(2, rack_size=3), 1, 2),
        (FLECHETTES, 1, 10),
        (FRAGMENTS, 7, 10),
        (INFERNOS, 1, 12),
        ("TAG", 1, 0),
    ],
    ids=str,
)
def test_losses_in_woods_need_no_cluster_roll(post, weapon, distance, lost):
    shot, unit = hitting(post, weapon, platoon(**WOODS), distance=distance)
    assert (shot["troopers_lost"]["total"], sum(sizes(shot))) == (lost, lost)
    assert unit["platoon"]["troopers"] == 28 - lost


@pytest.mark.parametrize(
    ("weapon", "from_a_mech", "from_a_suit"),
    [
        ("Light Machine Gun", "1d6", "1d3"),
        ("Machine Gun", "2d6", "1d6"),
        ("Heavy Machine Gun", "3d6", "2d6"),
        ("ER Small Pulse Laser", "1d6", "1d6"),
        ("Small Pulse Laser", "2d6", "2d6"),
        ("Micro Pulse Laser", "2d6", "2d6"),
        ("Small X-Pulse Laser", "2d6", "2d6"),
        ("AP Gauss Rifle", "2d6", "2d6"),
        ("ER Flamer", "2d6", "2d6"),
        ("Flamer", "4d6", "3d6"),
        ("Flamer (Vehicle)", "4d6", "3d6"),
        ("Heavy Flamer", "6d6", "6d6"),
        ({"name": "Heavy Machine Gun Array", "shots": 3}, "9d6", "6d6"),
        (own(2, burst_dice=3), "3d6", "3d6"),
        (own(0, burst_dice=1), "1d6", "1d6"),
        (own(1, rack_size=20, burst_dice=10), "10d6", "10d6"),
        ("Plasma Rifle", "2d6", "2d6"),
        ("Plasma Cannon", "3d6", "3d6"),
    ],
    ids=str,
)
def test_the_dice_of_a_burst(post, weapon, from_a_mech, from_a_suit):
    for attacker, dice in (({}, from_a_mech), (squad([5]), from_a_suit)):
        answer = post(FIRE, salvo(weapon, 1, attacker, platoon(), TW | {"dice": given({"shot.0.0": 12})}))
        assert [(need["key"], need["notation"]) for need in answer["needs"]] == [("shot.0.0.damage", dice)]


@pytest.mark.parametrize(
    ("weapon", "unit", "rolls", "lost"),
    [
        ("PPC", platoon(), {}, 2),
        ("Medium Pulse Laser", platoon(), {}, 6),
        ("Machine Gun", platoon(**WOODS), {"damage": 7}, 7),
        ("Machine Gun", platoon(), {"damage": 7}, 14),
        ("PPC", platoon(terrain="rubble"), {}, 1),
        ("PPC", platoon(stuck_in_swamp=True), {}, 1),
        ("PPC", platoon(motive="motorized", **WOODS), {}, 1),
        ("PPC", HOVER, {}, 2),
        ("SRM 4", HOVER, {}, 4),
        ("Machine Gun", HOVER, {"damage": 7}, 3),
        ("Machine Gun", platoon(motive="tracked"), {"damage": 7}, 6),
        ("Light Machine Gun", HOVER, {"damage": 1}, 0),
        ("Medium Pulse Laser", platoon(motive="wheeled"), {}, 12),
        ("Medium Pulse Laser", platoon(divisor=2, **WOODS), {}, 2),
        ("Medium Pulse Laser", platoon(divisor=2), {}, 3),
        ("Plasma Rifle", platoon(**WOODS), {"damage": 5}, 15),
        ("Plasma Cannon", HOVER, {"damage": 9}, 9),
        ("Plasma Cannon", platoon(), {"damage": 9}, 18),
        (FLECHETTES, HOVER, {}, 10),
        (FRAGMENTS, platoon(), {}, 20),
        (INFERNOS, platoon(), {}, 12),
        ("PPC", {"type": "infantry"}, {}, 2),
    ],
    ids=str,
)
def test_vehicles_then_ground_then_armor(post, weapon, unit, rolls, lost):
    assert sum(sizes(hitting(post, weapon, unit, **rolls)[0])) == lost


@pytest.mark.parametrize(
    ("attacker", "weapon", "unit", "rolls", "lost"),
    [
        (platoon(), [], platoon(**WOODS), {}, 9),
        (platoon(), [], platoon(), {}, 18),
        (platoon(), [], HOVER, {}, 4),
        (platoon(weapon="machine_gun"), [], platoon(**WOODS), {"damage": 4}, 13),
        (squad(), "Machine Gun", platoon(**WOODS), {"damage": 3}, 3),
        (squad(), own(0, burst_dice=1), platoon(**WOODS), {"damage": 18}, 18),
        (squad(), "Small Laser", platoon(**WOODS), {}, 3),
        (squad(), "Plasma Rifle", platoon(**WOODS), {"damage": 6}, 36),
        (squad(), "SRM 2", platoon(**WOODS), {}, 4),
        (squad([5, 5]), INFERNOS, platoon(), {}, 24),
    ],
    ids=str,
)
def test_losses_to_other_troops(post, attacker, weapon, unit, rolls, lost):
    """On a 7, 17 of 28 troopers hit, and 3 of 5."""
    assert sizes(hitting(post, weapon, unit, attacker, cluster=7, **rolls)[0]) == [lost]


@pytest.mark.parametrize(
    ("weapon", "unit", "lost"),
    [("PPC", platoon(**WOODS), 10), ("Machine Gun", platoon(), 4), ("SRM 6", HOVER, 8)],
)
def test_the_master_rules_take_a_trooper_for_each_point(post, weapon, unit, lost):
    assert sizes(hitting(post, weapon, unit, edition="bmr", cluster=7)[0]) == [lost]


def test_the_weapon_keeps_its_own_damage(post):
    shot, _ = hitting(post, "Gauss Rifle", platoon(motive="hover", divisor=2), distance=4)
    assert shot["damage"]["total"] == 15
    steps = [(item["code"], item["value"]) for item in shot["troopers_lost"]["items"][1:]]
    assert steps == [("infantry_losses", -13), ("mechanized", 2), ("in_the_open", 4), ("armor_kit", -4)]


@pytest.mark.parametrize(
    ("ground", "lost"),
    [
        ("clear", 2),
        ("pavement", 2),
        ("light_woods", 1),
        ("rough", 1),
        ("rubble", 1),
        ("swamp", 1),
        (building(1), 1),
    ],
    ids=str,
)
def test_a_board_says_what_is_open(post, ground, lost):
    top = TW | {"board": board({"0606": ground})}
    body = salvo("PPC", None, at("0610"), platoon(**at("0606")), top)
    assert shots(post(f"{FIRE}/preview", body))[0]["troopers_lost"]["total"] == lost


def sawing(weapon, unit):
    return blow("weapon", target=unit, weapon=weapon, elevation=1)


@pytest.mark.parametrize(
    ("body", "tw", "bmr"),
    [
        (blow("kick", {"tonnage": 55}, platoon(**WOODS)), 2, 11),
        (blow("stomp", target=platoon()), 2, 20),
        (blow("kick", target=HOVER), 2, 10),
        (blow("thrash", {"prone": True}, platoon(**WOODS)), 2, 17),
        (blow("punch", target=platoon(**WOODS), elevation=1), 1, 5),
        (sawing("Pile Driver", platoon(**WOODS)), 1, 10),
        (sawing("Chainsaw", platoon(**WOODS)), 4, 5),
        (sawing("Dual Saw", platoon()), 8, 14),
        (sawing("Combine", HOVER), 4, 3),
    ],
)
def test_losses_to_a_blow(post, body, tw, bmr):
    dice = given({"attack": 12, "damage": 4}, "roll", seed="troops")
    for edition, lost in (("tw", tw), ("bmr", bmr)):
        answer = post(STRIKE, body | {"edition": edition, "dice": dice})
        assert (sizes(answer), answer["target"]["platoon"]["troopers"]) == ([lost], 28 - lost)


def test_the_last_trooper_takes_the_platoon_with_them(post):
    answer = post(DAMAGE, {"unit": platoon(3), "hits": [{"location": None, "damage": 5}]})
    assert (answer["destroyed"], answer["unit"]["platoon"]["troopers"]) == (True, 0)
    assert [event["damage"] for event in answer["events"][:2]] == [3, 2]
    assert codes(post(FIRE, salvo([], 1, platoon(0)))["reasons"])


@pytest.mark.parametrize("kind", ["infantry", "battle_armor"])
def test_with_no_record_hits_are_left_to_the_table(post, kind):
    answer = post(DAMAGE, {"unit": {"type": kind}, "hits": [{"location": None, "damage": 25}]})
    assert (kinds(answer), answer["destroyed"]) == (["damage_due"], False)


@pytest.mark.parametrize(("edition", "lost"), [("bmr", 12), ("tw", 2), ("core", 2)])
def test_a_platoon_that_falls_has_its_damage_divided(post, edition, lost):
    """Three tons fall 11 levels, for 12."""
    body = blow("accidental_fall", platoon(tonnage=3), elevation=-11, edition=edition)
    assert post(STRIKE, body)["attacker"]["platoon"]["troopers"] == 28 - lost
    assert post(f"{STRIKE}/preview", body)["odds"]["expected_attacker_damage"] == pytest.approx(lost)


@pytest.mark.parametrize(
    ("path", "body", "words"),
    [
        (FIRE, salvo("PPC", 4, {"gunnery": 0}, platoon()), "for 2 troopers"),
        (f"{FIRE}/preview", salvo("PPC", 4, {"gunnery": 0}, platoon()), "2.0 troopers killed"),
        (STRIKE, blow("kick", {"piloting": 0}, platoon()), ": 2 troopers"),
        (f"{STRIKE}/preview", blow("kick", target=platoon()), "for 2 troopers"),
        (DAMAGE, {"unit": platoon(), "hits": [{"location": None, "damage": 1}]}, "loses 1 trooper in"),
    ],
)
def test_a_summary_counts_troopers(post, path, body, words):
    """A tenth of 10 damage, doubled in the open."""
    assert words in post(path, body | {"edition": "tw"})["summary"]
