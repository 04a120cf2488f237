"""What advice on fire answers, with figures worked by hand."""

import pytest

from tests.battletech.builders import API, EVERY_EDITION, FIRE, armed, codes, pointers, salvo, shots
from tohit.battletech.attacks.weapon.advice import search
from tohit.battletech.weapons.table import WEAPONS

ADVICE = f"{API}/fire-advice"
ON_4 = 33 / 36


@pytest.fixture
def ask(post):
    def ask(attacker, distance=3, weapons=(), unit=None, status=200, **top):
        return post(ADVICE, salvo(list(weapons), distance, attacker, unit, top), status)

    return ask


def table(answer):
    return [(each["weapons"], each["heat"]) for each in answer["choices"]]


def labels(answer):
    return " | ".join(note["label"] for note in answer["notes"])


def bins(**held):
    return [{"weapon": weapon.replace("_", " "), "shots": count} for weapon, count in held.items()]


def test_each_heat_that_gains_damage_has_its_choice(ask):
    answer = ask(armed("PPC", "Medium Laser", "Medium Laser"), most_heat=3)
    assert table(answer) == [(["w1", "w2"], 0), (["w0", "w1"], 3), (["w0", "w1", "w2"], 6)]
    assert answer["best"] == answer["choices"][1]
    assert answer["best"]["expected_damage"] == pytest.approx(10 * 30 / 36 + 5 * ON_4)
    assert [item["value"] for item in answer["best"]["heat_breakdown"]["items"]] == [10, 3, -10]
    assert answer["summary"] == "The attacker should fire 2 weapons, for 12.9 expected damage and heat 3."
    assert answer["notes"] == []


def test_with_no_limit_the_best_is_the_hottest(ask):
    assert ask(armed("PPC", "PPC"))["best"]["heat"] == 10


def test_if_no_choice_is_cool_enough_it_holds_fire(ask):
    answer = ask(armed("PPC", heat=25), 6, most_heat=20)
    assert (answer["status"], answer["best"], table(answer)) == ("resolved", None, [(["w0"], 25)])
    assert (answer["hold_fire"]["heat"], answer["hold_fire"]["fire"]) == (15, [])
    assert answer["hold_fire"]["odds"]["shutdown"] == pytest.approx(3 / 36)
    assert "hold its fire" in answer["summary"]
    assert "No ammunition is listed" in labels(answer)


def test_a_choice_is_sent_back_as_an_attack(ask, post):
    unit = armed("Ultra AC/5", {"name": "LB 10-X AC", "id": None}, gunnery=8)
    answer = ask(unit, 6, unit={"hexes_moved": 10})
    assert answer["best"]["weapons"] == ["w0", "LB 10-X AC"]
    assert "each of its own kinds" in labels(answer)
    assert "Ultra AC/5: 2 shots: it jams" in labels(answer)
    fired = shots(post(FIRE, salvo(answer["best"]["fire"], 6, unit)))
    assert [(each["weapon"]["shots"], each["weapon"]["ammo"]) for each in fired] == [
        (2, "standard"),
        (1, "cluster"),
    ]


def test_a_mode_that_is_given_is_kept(ask):
    unit, cluster = armed("Rotary AC/5", "LB 10-X AC", "PPC"), {"id": "w1", "ammo": "cluster"}
    fire = ask(unit, weapons=[{"id": "w0", "shots": 2}, cluster])["best"]["fire"]
    assert [(each["id"], each["shots"], each["ammo"]) for each in fire] == [
        ("w0", 2, None),
        ("w1", 1, "cluster"),
    ]
    assert ask(unit, weapons=[{"id": "w0"}])["best"]["fire"][0]["shots"] == 6
    assert ask(unit, weapons=[{"id": "w0"}], keep_modes=True)["best"]["fire"][0]["shots"] == 1


def test_weapons_need_no_sheet(ask):
    answer = ask({}, weapons=["PPC", "Medium Laser", "Medium Laser"], most_heat=0)
    assert answer["best"]["weapons"] == ["Medium Laser"] * 2


def test_a_platoon_fires_its_small_arms(ask):
    platoon = {"type": "infantry", "platoon": {"troopers": 28, "weapon": "rifle"}}
    assert table(ask(platoon, 1)) == [(["small-arms"], 0)]


def test_infernos_draw_the_anti_missile_system_off(ask):
    stores = [*bins(LRM_10=5), {"weapon": "SRM 6", "shots": 5, "munition": "inferno"}]
    unit = armed("LRM 10", "SRM 6", ammunition=stores)
    assert ask(unit, 7, unit=armed("AMS"), edition="tw")["best"]["weapons"] == ["w0", "w1"]
    answer = ask(unit, 7, edition="tw")
    assert answer["best"]["weapons"] == ["w0"]
    assert "SRM 6: It does no damage" in labels(answer)


@pytest.mark.parametrize(
    ("weapon", "stores", "chance"),
    [
        ("AC/10", bins(AC_10=2), 3 / 36),
        ("AC/10", bins(AC_10=1), 0),
        ("AC/10", bins(AC_10=1, SRM_2=1), 3 / 36),
        ("AC/10", bins(AC_10=1, Gauss_Rifle=8), 0),
        # At heat 19 the infernos need an 8, and then all the bins a 4.
        (
            "AC/10",
            [*bins(AC_10=1), {"weapon": "SRM 2", "shots": 1, "munition": "inferno"}],
            1 - 15 / 36 * ON_4,
        ),
    ],
)
def test_only_ammunition_that_is_left_explodes(ask, weapon, stores, chance):
    best = ask(armed(weapon, ammunition=stores, heat=26))["best"]
    assert (best["heat"], best["explosion"]) == (19, pytest.approx(chance))


@pytest.mark.parametrize(
    ("left", "explosion"), [(2, 15 / 36 * 10 / 36 + 21 / 36 * 3 / 36), (1, 21 / 36 * 3 / 36)]
)
def test_a_streak_makes_its_heat_and_spends_its_missiles_only_on_a_lock(ask, left, explosion):
    """It locks on 8, for heat 23. Otherwise the heat is 19."""
    best = ask(armed("Streak SRM 6", ammunition=bins(Streak_SRM_6=left), heat=29))["best"]
    assert best["heat"] == 23
    assert best["odds"]["shutdown"] == pytest.approx(15 / 36 * 21 / 36 + 21 / 36 * 10 / 36)
    assert best["explosion"] == pytest.approx(explosion)


def test_weapons_that_cannot_fire_say_why(ask):
    lasers = [{"name": "Medium Laser", "id": None, "destroyed": gone} for gone in (True, False)]
    answer = ask(armed(*lasers, "Small Laser", "AMS"), 5)
    assert table(answer) == [(["Medium Laser"], 0)]
    assert [codes(each["reasons"]) for each in answer["cannot_fire"]] == [
        ["weapon_destroyed"],
        ["out_of_range"],
    ]


@pytest.mark.parametrize(
    ("unit", "code"), [(armed("PPC", shutdown=True), "shutdown"), (armed("AMS"), "out_of_arc")]
)
def test_with_nothing_to_fire_it_is_not_allowed(ask, unit, code):
    answer = ask(unit)
    assert (answer["status"], answer["choices"], answer["best"]) == ("not_allowed", [], None)
    assert codes(answer["reasons"]) == [code]


def test_a_search_that_is_cut_short_says_so(ask, monkeypatch):
    unit, target = armed("LRM 5", "LRM 10", "LRM 15", "SRM 6", "MRM 20"), armed("AMS", "AMS")
    assert "may exist" not in labels(ask(unit, 7, unit=target, edition="tw"))
    monkeypatch.setattr(search, "MOST_CLASSES", 2)
    assert "may exist" in labels(ask(unit, 7, unit=target, edition="tw"))


def test_twenty_launchers_against_two_anti_missile_systems_are_all_weighed(ask):
    sizes = {"LRM": (5, 10, 15, 20), "SRM": (2, 4, 6), "Streak SRM": (2, 4, 6), "MRM": (10, 20, 30, 40)}
    sizes |= {"Thunderbolt": (5, 10, 15), "MML": (3, 5, 7)}
    unit = armed(*(f"{kind} {size}" for kind in sizes for size in sizes[kind]))
    answer = ask(unit, 6, unit=armed("AMS", "AMS"), edition="core")
    assert len(answer["best"]["weapons"]) == 20
    assert "may exist" not in labels(answer)


def test_twenty_weapons_are_all_weighed(ask):
    answer = ask(armed(*["Medium Laser", "Small Laser"] * 10), 1)
    # A small laser does 3 for 1 heat, and a medium 5 for 3.
    assert answer["choices"][0]["weapons"] == [f"w{index}" for index in range(1, 20, 2)]
    assert (len(answer["best"]["weapons"]), answer["best"]["heat"]) == (20, 30)


@pytest.mark.parametrize(
    ("more", "pointer"),
    [
        ({"targets": [{}]}, "/targets/0/range"),
        ({"attacker": {}}, "/targets/0/weapons"),
        ({"targets": [{"range": 1, "weapons": [{"id": "w0"}, {"id": "nope"}]}]}, "/targets/0/weapons/1/id"),
        ({"targets": [{"range": 1, "weapons": [{"id": "w0", "shots": 2}]}]}, "/targets/0/weapons/0/shots"),
        ({"attacker": armed(*["Machine Gun"] * 64, *["Machine Gun Array"] * 16)}, "/targets/0/weapons"),
    ],
)
def test_bad_input_names_its_field(post, more, pointer):
    assert pointer in pointers(post(ADVICE, salvo([], 3, armed("PPC")) | more, 422))


def test_it_takes_one_target_and_no_heat_below_0(post):
    body = {"attacker": armed("PPC"), "targets": [{"range": 1}] * 2, "most_heat": -1}
    assert pointers(post(ADVICE, body, 400)) == {"/targets", "/most_heat"}


@pytest.mark.parametrize("edition", EVERY_EDITION)
def test_every_weapon_of_the_catalogue_is_weighed_or_refused(ask, edition):
    singles = [each for each in WEAPONS if not (each.family.defensive or each.name.endswith("Array"))]
    for start in range(0, len(singles), 10):
        models = singles[start : start + 10]
        unit = armed(*({"name": each.name, "tech": each.tech} for each in models), type="vehicle")
        answer = ask(unit, 2, edition=edition)
        fired = answer["best"]["weapons"] if answer["best"] else []
        for index, model in enumerate(models):
            refused = any(each["weapon"]["id"] == f"w{index}" for each in answer["cannot_fire"])
            assert f"w{index}" in fired or refused or f"{model.name}: It does no damage" in labels(answer)
