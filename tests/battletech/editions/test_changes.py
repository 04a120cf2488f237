import json

import pytest
from typer.testing import CliRunner

from tests.battletech.builders import API, DAMAGE, EVERY_EDITION, PILOTING, trooper
from tests.battletech.editions.changes import CHANGES
from tests.battletech.map.scenes import board, mech, water
from tests.importers.blk.test_blk_files import blk
from tests.importers.mtf.files import mtf
from tests.support import given
from tohit.cli import app


@pytest.mark.parametrize("name", CHANGES)
def test_each_edition_answers_by_its_own_rule(post, name):
    row, reading, *expected = CHANGES[name]
    found = [row.read(post(row.path, row.body | {"edition": each}), reading) for each in EVERY_EDITION]
    assert found == [pytest.approx(each) if isinstance(each, float) else each for each in expected]


@pytest.mark.parametrize(
    ("name", "figure", "expected"),
    [
        ("MRM 10", "to_hit", [1, 1, 0]),
        ("Gauss Rifle", "explosion", [20, 20, 14]),
        ("M-Pod", "explosion", [5, 5, None]),
    ],
)
def test_the_catalogue_has_each_editions_figures(client, name, figure, expected):
    lists = (client.get(f"{API}/weapons?edition={each}").json()["weapons"] for each in EVERY_EDITION)
    assert [next(each[figure] for each in weapons if each["name"] == name) for weapons in lists] == expected


def test_the_catalogue_does_not_say_that_an_ultra_jams(client):
    weapons = client.get(f"{API}/weapons?edition=core").json()["weapons"]
    assert {"never jams" in each["special"] for each in weapons if each["family"] == "ultra"} == {True}


def test_only_the_core_rules_reach_water_at_a_run_or_a_hill_backward(post):
    body = {"board": board({"0607": water(1), "0611": 1}), "unit": mech()}
    for edition in EVERY_EDITION:
        found = post(f"{API}/reachable-hexes", body | {"edition": edition})["destinations"]
        ways = {(each["hex"], each["facing"], each["movement"], each["mp"]) for each in found}
        assert [("0607", 0, "ran", 5) in ways, ("0611", 0, "walked", 2) in ways] == [edition == "core"] * 2


@pytest.mark.parametrize(("edition", "shots"), [("bmr", [10, 22]), ("tw", [10, 22]), ("core", [12, 36])])
def test_a_ton_of_precision_or_armor_piercing_rounds(client, edition, shots):
    """Of the usual 20 and 45."""
    tons = ["IS Ammo AC/5 Precision", "IS Ammo AC/2 Armor-Piercing"]
    for file in (mtf(lt=tons), blk({"Body Equipment": "\n".join(tons)})):
        served = client.post(f"{API}/units/import?edition={edition}", content=file).json()["unit"]
        printed = CliRunner().invoke(app, ["unit", "import", "-", "--edition", edition], input=file).stdout
        assert [each["shots"] for each in served["sheet"]["ammunition"]] == shots
        assert json.loads(printed) == served


@pytest.mark.parametrize(("between", "rolls"), [([], 0), (["none"], 1)])
def test_the_pilots_one_roll_lasts_until_the_phase_ends(post, between, rolls):
    hit = {
        "edition": "core",
        "hits": [{"location": "head", "damage": 1}],
        "dice": given({"hit.0.consciousness.0": 9}),
    }
    unit = post(DAMAGE, hit | {"unit": trooper()})["unit"]
    for cause in between:
        unit = post(PILOTING, {"edition": "core", "unit": unit, "causes": [cause]})["unit"]
    assert len(post(DAMAGE, hit | {"unit": unit})["rolls"]) == rolls
