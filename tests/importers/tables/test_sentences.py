"""Plain English in a table that has no codes."""

import pytest

from tests.importers.tables.samples import as_csv, read
from tohit.rolemaster.effect import Effect, Penalty, Stun

STUNNED = "Foe is stunned for 2 rounds."


def entry(text, other="A tap."):
    cell = read(as_csv([["Roll", "A", "B"], ["1-100", text, other]])).pack.critical_tables[0].rows[0].cells[0]
    assert cell.text == text
    return cell.effect, cell.review


@pytest.mark.parametrize(
    ("text", "effect"),
    [
        (STUNNED, Effect(stun=Stun(stunned=2))),
        ("He is stunned and unable to parry for three rounds!", Effect(stun=Stun(no_parry=3))),
        ("The target is stunned and unable to parry.", Effect(stun=Stun(no_parry=1))),
        ("You lead with the flat. Opponent must parry.", Effect(stun=Stun(must_parry=1))),
        ("Foe must parry for the next 2 rounds.", Effect(stun=Stun(must_parry=2))),
        ("+4 hits. Foe takes 2 hits per round.", Effect(hits=4, bleeding=2)),
        ("Foe takes 5 extra hits and is at -15.", Effect(hits=5, penalties=(Penalty(-15),))),
        ("Foe is at -15 for 2 rounds.", Effect(penalties=(Penalty(-15, 2),))),
        ("Your foe dies in 6 rounds.", Effect(dies_in=6)),
        ("He dies instantly.", Effect(dead=True)),
    ],
)
def test_a_sentence_about_the_victim_is_read(text, effect):
    assert entry(text) == (effect, False)


@pytest.mark.parametrize(
    "text",
    [
        f"{STUNNED} Unless he ducks.",
        f"{STUNNED} With a helm, he shrugs.",
        f"{STUNNED} Otherwise he runs.",
        f"{STUNNED} Or he runs.",
        f"50% of the time it lands. {STUNNED}",
        "Foe is not stunned for 2 rounds.",
        "Foe's horse is stunned for 2 rounds.",
        "You are stunned for 2 rounds.",
        "Foe is stunned for 2 hours.",
        "Foe is stunned and at -20 for 2 rounds.",
        "Foe is stunned for 2 rounds and dies.",
        "Foe takes 2 hits per round for 3 rounds.",
    ],
)
def test_anything_else_is_only_flagged(text):
    assert entry(text) == (Effect(), True)


def test_what_was_read_does_not_hide_the_rest():
    assert entry(f"{STUNNED} The fall stuns him for 3 more.") == (Effect(stun=Stun(stunned=2)), True)


@pytest.mark.parametrize(
    "data",
    [
        f"Roll,A,B\n1-100,{STUNNED},A tap. +2H",
        f"Roll,Severity,Text,Effects\n1-100,A,{STUNNED},\n1-100,B,A tap.,",
        f"Roll,One-handed,Thrown\n1-100,{STUNNED},You slip.",
    ],
)
def test_not_in_a_table_with_codes_nor_of_fumbles(data):
    pack = read(data).pack
    cell = (*pack.critical_tables, *pack.fumble_tables)[0].rows[0].cells[0]
    assert (cell.effect, cell.review) == (Effect(), True)
