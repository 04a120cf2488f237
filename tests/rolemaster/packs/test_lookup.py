import json
from pathlib import Path

import pytest

KITCHEN = json.loads((Path(__file__).parent / "saved" / "format-1.json").read_text())
PATH = "/v1/rolemaster/lookups"


@pytest.fixture
def read(post):
    def read(table, roll, column, pack=KITCHEN, status=200):
        return post(PATH, {"pack": pack, "table": table, "roll": roll, "column": column}, status)

    return read


@pytest.mark.parametrize(
    ("roll", "column", "expected"),
    [
        (-40, "1", ("0", 0, None, None)),
        (4, "1", ("F", 0, None, None)),
        (60, "1", ("0", 0, None, None)),
        (61, "10", ("4A", 4, "A", "dent")),
        (100, "11", ("2", 2, None, None)),
        (111, "1", ("9BH", 9, "B", "scald")),
        (150, "1", ("20F", 20, "F", "dent")),
        (400, "20", ("12C", 12, "C", "dent")),
    ],
)
def test_an_attack_cell_is_taken_apart(read, roll, column, expected):
    answer = read("FRYING-PAN", roll, column)
    assert answer["status"] == "resolved"
    assert (answer["code"], answer["hits"], answer["severity"], answer["type"]) == expected
    assert answer["sources"] == [
        {"kind": "attack", "table": "Frying Pan", "pack": "Kitchen", "official": False}
    ]


@pytest.mark.parametrize("column", ["11", "AT 11", "at11", " AT-11 ", "TA11", "Armor type 11", "11.0"])
def test_an_armor_type_is_read_as_people_write_it(read, column):
    answer = read("frying pan", 61, column)
    assert (answer["column"], answer["code"]) == ("11", "2")


@pytest.mark.parametrize("column", ["0", "21", "-1", "1.5", "1 1", "A", "١"])
def test_what_is_no_armor_type_is_refused(read, column):
    [error] = read("frying pan", 61, column, status=422)["errors"]
    assert error["pointer"] == "/column"
    assert "1 to 20" in error["detail"]


@pytest.mark.parametrize(
    ("table", "roll", "column", "words"),
    [
        ("frying pan", 70, "20", "2'"),
        ("frying pan", 105, "1", "no row for 105"),
        ("dent", 50, "B", "no entry"),
        ("dent", 0, "A", "no entry"),
        ("maneuver", 51, "sheer folly", "3O"),
    ],
)
def test_an_unreadable_or_missing_cell_is_never_a_miss(read, table, roll, column, words):
    answer = read(table, roll, column)
    assert answer["status"] == "needs_reading"
    assert [answer[field] for field in ("code", "hits", "text", "effect", "percent")] == [None] * 5
    assert words in answer["summary"]
    assert answer["needs_readings"][0]["roll"] == roll


def test_a_critical_gives_its_words_its_effect_and_what_was_not_read(read):
    answer = read("Dent", 100, "b")
    assert (answer["kind"], answer["text"]) == ("critical", "The pan keeps the shape of the face.")
    assert (answer["effect"]["hits"], answer["code"], answer["review"]) == (6, None, False)
    doubtful = read("dent", 51, "A")
    assert (doubtful["unread"], doubtful["review"]) == ("3 stars", True)


@pytest.mark.parametrize("table", ["mishaps", "fumble"])
def test_a_fumble_table_answers_to_its_name_and_its_kind(read, table):
    assert read(table, 33, "Cookware")["text"] == "The handle is hot."


@pytest.mark.parametrize(
    ("roll", "column", "text", "percent"),
    [(51, "Very Hard", "50", 50), (-900, "very_hard", "F", None), (50, "absurd", "You wear the soup.", None)],
)
def test_a_maneuver_is_a_percentage_a_failure_or_words(read, roll, column, text, percent):
    for table in ("maneuver", "kitchen"):
        answer = read(table, roll, column)
        assert (answer["text"], answer["percent"]) == (text, percent)


def test_only_the_armor_table_takes_no_roll(read):
    assert read("armor", None, "AT 2")["armor"] == KITCHEN["armor_table"][0]
    assert read("armor", 5, "2", status=422)["errors"][0]["pointer"] == "/roll"
    assert read("dent", None, "A", status=422)["errors"][0]["pointer"] == "/roll"


def test_the_column_tells_an_attack_table_from_a_critical_table_of_the_same_name(read):
    assert read("grapple", 90, "5", "demo")["kind"] == "attack"
    assert read("grapple", 90, "e", "demo")["kind"] == "critical"


@pytest.mark.parametrize(("column", "material"), [("MAGIC", "magic"), ("b", "magic"), ("E", "slaying")])
def test_a_material_is_named_or_lettered(read, column, material):
    assert read("Super-Large", 200, column, "demo")["column"] == material


def test_the_first_pack_that_has_the_cell_wins(read):
    def source(*cell):
        return read(*cell, [KITCHEN, "demo"])["sources"][0]["pack"]

    assert source("maneuver", 60, "easy") == source("armor", None, "2") == "Kitchen"
    assert (
        source("broadsword", 60, "1") == source("armor", None, "3") == source("fumble", 1, "thrown") == "demo"
    )


def test_an_unknown_table_gets_the_nearest_name_and_no_pack_gets_the_loaded_ones(read):
    assert "'broadsword'" in read("brodsword", 1, "1", "demo", 422)["detail"]
    assert "demo" in read("broadsword", 1, "1", None, 422)["detail"]


def test_the_authors_own_names_find_a_table_and_a_column(read):
    assert read("Ding", 1, "A")["table"] == "dent"
    assert read("mishaps", 1, "POTS")["column"] == "cookware"
