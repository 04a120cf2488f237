import pytest

from tests.importers.tables.samples import as_csv, attack_grid, critical_grid
from tests.importers.tables.test_refusals import BOOK, members_of, zipped

IMPORT, LOOKUPS = "/v1/rolemaster/packs/import", "/v1/rolemaster/lookups"


def test_the_pack_works_at_once_under_the_given_name(client, post):
    grid = attack_grid()
    grid[4][1:3] = "14B", "1A4"
    query = {"name": "Our Club", "default_type": "crush", "fumble_range": 2}
    answer = client.post(IMPORT, params=query, content=as_csv(grid)).json()
    assert answer["status"] == "resolved"
    assert [(each["row"], each["column"]) for each in answer["warnings"]] == [("66", "2")]
    lookup = {"pack": answer["pack"], "table": "Our Club", "roll": 66}
    cell = post(LOOKUPS, lookup | {"column": "1"})
    assert (cell["hits"], cell["severity"], cell["type"]) == (14, "B", "krush")
    assert post(LOOKUPS, lookup | {"column": "2"})["status"] == "needs_reading"


def test_a_critical_table_is_found_under_both_its_names(client, post):
    pack = client.post(IMPORT, params={"name": "crush_crit"}, content=as_csv(critical_grid())).json()["pack"]
    for name in ("crush_crit", "krush"):
        assert post(LOOKUPS, {"pack": pack, "table": name, "roll": 7, "column": "A"})["effect"]["hits"] == 2


def test_a_name_is_not_needed(client):
    answer = client.post(IMPORT, content=BOOK).json()
    assert answer["summary"] == "Imported the attack table 'Club', with 0 warnings."


def test_refusals(client):
    assert client.post(IMPORT, content=b"hello").status_code == 422
    assert client.post(IMPORT, params={"fumble_range": 96}, content=BOOK).status_code == 400
    assert client.post(IMPORT, content=b" " * (4 * 1024 * 1024 + 1)).status_code == 413
    unpacks_too_far = zipped(members_of(BOOK) | {"padding": " " * 33 * 1024 * 1024})
    assert client.post(IMPORT, content=unpacks_too_far).status_code == 413


def test_a_weapon_that_can_never_fumble_is_a_warning(client):
    header, _, *body = attack_grid()
    (warning,) = client.post(IMPORT, params={"name": "club"}, content=as_csv([header, *body])).json()[
        "warnings"
    ]
    assert (warning["table"], "never fumble" in warning["detail"]) == ("club", True)


def test_a_doubtful_entry_is_listed_until_it_is_overridden(client, post):
    data = "Roll,A,B\n1-50,A tap.,A tap. +1H\n51-100,A tap.,He dies at dawn. +2H"
    pack = client.post(IMPORT, params={"name": "slash"}, content=data).json()["pack"]
    (entry,) = post("/v1/rolemaster/packs/review", {"pack": pack})["entries"]
    place = {name: entry[name] for name in ("table", "roll", "column")}
    assert place == {"table": "slash", "roll": 51, "column": "B"}
    for ruling, effect in (({"effect": {"dies_in": 900}}, (0, 900)), ({}, (2, None))):
        body = {"pack": pack, "overrides": {"entries": [place | ruling]}}
        corrected = post("/v1/rolemaster/packs/overrides", body)["pack"]
        cell = post(LOOKUPS, {"pack": corrected} | place)
        assert (cell["effect"]["hits"], cell["effect"]["dies_in"]) == effect
        assert post("/v1/rolemaster/packs/review", {"pack": corrected})["entries"] == []
    body = {"pack": pack, "overrides": {"tables": [{"table": "club"}]}}
    assert (
        post("/v1/rolemaster/packs/overrides", body, 422)["errors"][0]["pointer"]
        == "/overrides/tables/0/table"
    )


@pytest.mark.parametrize(
    ("name", "facts", "spell"),
    [
        ("club", "default type: krush", False),
        ("Shock Bolt", "", True),
        ("fireball", "", True),
        ("dragon breath", "default type: heat", True),
        ("crossbow bolt", "", False),
        ("ball and chain", "", False),
        ("ballista", "", False),
        ("torch", "default type: heat\nfumble column: one-handed", False),
        ("rayo", "fumble column: elemental", True),
    ],
)
def test_the_contents_tell_a_spell_from_a_weapon(client, name, facts, spell):
    answer = client.post(IMPORT, params={"name": name}, content=bare_criticals(facts)).json()
    assert [(each["name"], each["spell"]) for each in answer["contents"]["attack_tables"]] == [(name, spell)]


def bare_criticals(facts):
    rows = [["Roll", *map(str, range(1, 21))], ["01-60", *["0"] * 20], ["61-150", *["7A"] * 20]]
    return "\n".join([facts, *map(",".join, rows)])


@pytest.mark.parametrize(
    ("facts", "named"),
    [("default type: dent", "No pack has the critical table 'dent'."), ("", "gives the critical's type.")],
)
def test_odds_name_the_critical_table_that_they_lack(client, post, facts, named):
    imported = client.post(IMPORT, params={"name": "pan"}, content=bare_criticals(facts)).json()
    assert imported["contents"]["attack_tables"][0]["critical_types"] == (["dent"] if facts else [])
    cook, pack = {"weapon": {"ob": 0, "table": "pan"}}, imported["pack"]
    preview = post("/v1/rolemaster/attacks/preview", {"attacker": cook, "defender": cook, "pack": pack})
    advice = post("/v1/rolemaster/parry-advice", {"combatant": cook, "foe": cook, "pack": pack})
    bolt = {"caster": {}, "spell": {"kind": "bolt", "table": "pan"}, "targets": [{"combatant": {}}]}
    spell = post("/v1/rolemaster/spell-attacks/preview", bolt | {"pack": pack})
    assert preview["odds"]["unknown"] == pytest.approx(0.4)
    assert "at least 0.0% to drop the foe" in advice["summary"]
    for notes in (preview["notes"], advice["notes"], spell["notes"]):
        assert any(each["label"].endswith(named) for each in notes)
