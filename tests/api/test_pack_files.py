import json

import pytest
from litestar.testing import TestClient

from tests.support import ROOT
from tohit.api.app import create_app
from tohit.api.pack_files import BrokenPack, load_library
from tohit.api.settings import Settings

SAVED = (ROOT / "tests/rolemaster/packs/saved/format-1.json").read_text()


def names(library):
    return [loaded.pack.name for loaded in library]


def refusal(directory, default=None):
    with pytest.raises(BrokenPack) as raised:
        load_library(directory, default)
    return str(raised.value)


def test_with_no_directory_there_is_the_demo_pack_and_no_default():
    library = load_library()
    assert (names(library), library.default) == (["demo"], None)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_every_json_file_is_a_pack_however_it_was_saved(tmp_path, encoding):
    (tmp_path / "KITCHEN.JSON").write_text(SAVED.replace("Kitchen", "Café"), encoding, newline="\r\n")
    for other in ("notes.txt", "._KITCHEN.JSON", "source.csv"):
        (tmp_path / other).write_text("not a pack")
    assert names(load_library(tmp_path)) == ["demo", "Café"]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"?2\'"', '"two"', "Table 'Frying Pan', row 61 to 100, armor type 20: 'two'"),
        ('"?2\'"', "2", "Table 'Frying Pan', row 61 to 100, armor type 20: Expected text"),
        ('"20F", ', "", "Table 'Frying Pan', row 141 to 150: Expected at least 20"),
        ('"low": 61', '"low": 60', "Table 'Frying Pan', row 60 to 100: it overlaps"),
        ('"low": 61', '"low": "x"', "Table 'Frying Pan': Expected a whole number"),
        ('"bleeding"', '"bleding"', "Table 'dent', row 51 to 100, column 'B': Unknown field 'bleding'"),
        ('"?3O"', "30", "Table 'maneuver', row 51+, column 'sheer_folly'"),
        ('"type": 2,', '"type": 21,', "/armor_table/0/type"),
        ('"format": 1', '"format": 2', "format 2, which needs a newer tohit"),
        ('"official": false,', '"official": false', "not JSON at line 6"),
        ('"Kitchen"', '"DEMO"', "taken by the built-in pack"),
        (SAVED, "", "not JSON"),
        (SAVED, "\x00\x01\x02binary", "not text"),
        (SAVED, "[" * 5000, "not JSON"),
        (SAVED, '{"rows": []}', "tohit pack import"),
        (SAVED, '{"pack": {}, "warnings": []}', "answer of an import"),
    ],
    ids=lambda text: text[:20],
)
def test_a_broken_pack_is_named_with_its_cell(tmp_path, old, new, words):
    assert old in SAVED
    (tmp_path / "mine.json").write_text(SAVED.replace(old, new))
    message = refusal(tmp_path)
    assert message.startswith(str(tmp_path / "mine.json"))
    assert words in message


def test_two_packs_of_one_name_are_both_named(tmp_path):
    (tmp_path / "a.json").write_text(SAVED)
    (tmp_path / "b.json").write_text(SAVED.replace("Kitchen", "kitchen!"))
    assert "a.json" in refusal(tmp_path)
    assert "b.json" in refusal(tmp_path)


def test_a_missing_directory_and_an_unknown_default(tmp_path):
    assert "nowhere" in refusal(tmp_path / "nowhere")
    assert "Did you mean 'demo'?" in refusal(tmp_path, "dmeo")


def test_a_served_pack_is_listed_and_can_be_the_default(tmp_path):
    (tmp_path / "kitchen.json").write_text(SAVED)
    with TestClient(create_app(Settings(tmp_path, "kitchen", request_log=False))) as client:
        demo, kitchen = client.get("/v1/rolemaster/packs").json()["packs"]
        cell = client.post("/v1/rolemaster/lookups", json={"table": "frying pan", "roll": 61, "column": "1"})
    assert [(pack["name"], pack["default"]) for pack in (demo, kitchen)] == [
        ("demo", False),
        ("Kitchen", True),
    ]
    assert kitchen["attack_tables"][0]["size_caps"] == json.loads(SAVED)["attack_tables"][0]["size_caps"]
    assert kitchen["critical_tables"] == [{"name": "dent", "columns": ["A", "B"]}]
    assert (kitchen["has_maneuver_table"], kitchen["armor_types"]) == (True, [2])
    assert cell.json()["code"] == "4A"
