"""Tables cut in parts, upside down or quoted give the same pack as the clean file."""

import re

import pytest

from tests.importers.tables.samples import ARMORS, as_csv, attack_grid, critical_grid, read
from tohit.core.errors import Invalid
from tohit.rolemaster.packs.format import DIFFICULTIES

FUMBLES = [["Roll", "1h", "Thrown"], ["1-50", "You slip.", "It drops."], ["51-100", "You fall.", "It flies."]]
MANEUVERS = [["Roll", *DIFFICULTIES], ["up to 50", "10", *"FFFFFFFF"], ["51+", *range(120, 30, -10)]]


def halves(grid):
    return [row[:1] + row[:10:-1] for row in grid], [row[:1] + row[10:0:-1] for row in grid]


@pytest.mark.parametrize("between", [[], [[]], [[], ["Lighter armors"]]])
def test_stacked_halves_are_joined(between):
    heavy, light = halves(attack_grid())
    assert read(as_csv(heavy + between + light), name="club") == read(as_csv(attack_grid()), name="club")


def test_each_weapon_keeps_its_own_halves():
    heavy, light = halves(attack_grid())
    pack = read(as_csv([["Club"], *heavy, *light, ["Flail"], *heavy, *light])).pack
    assert [table.name for table in pack.attack_tables] == ["Club", "Flail"]


def test_one_half_is_refused():
    with pytest.raises(Invalid, match="no column for armor type 1, 2"):
        read(as_csv(halves(attack_grid())[0]))


@pytest.mark.parametrize("grid", [attack_grid(), critical_grid(), FUMBLES, MANEUVERS])
def test_the_header_may_come_last(grid):
    grid = [["Heat"], *grid]
    assert read(as_csv(grid[::-1])) == read(as_csv(grid))


def test_two_tables_upside_down_keep_their_names():
    grid = [["Slash"], *critical_grid(), ["Heat"], *critical_grid()[:-1]]
    assert read(as_csv(grid[::-1])).pack == read(as_csv(grid)).pack


@pytest.mark.parametrize("text", ['You "know" that.', "Left | right.", '"Ow," he says.', "Two\nlines."])
def test_quoting_between_pipes_is_undone(text):
    grid = [*FUMBLES, ["101+", text, "It is gone."]]
    assert read(as_csv(grid, "|")) == read(as_csv(grid))


@pytest.mark.parametrize("text", ['"Ow," he says.', '"Ow!"', '"Ow'])
def test_quotes_typed_between_pipes_stay(text):
    table = read(f"Roll | A | B\n1-50 | {text} | A tap.\n51-100 | A cut. | A gash.").pack.critical_tables[0]
    assert table.rows[0].cells[0].text == text


HEADER, *ROWS = attack_grid()


def apart(code):
    return ("F", "") if code == "F" else re.fullmatch(r"(\d+)(.*)", code).groups()


def rewritten(template):
    return [HEADER, *([row[0], *(re.sub(r"(\d)([A-E])K", template, c) for c in row[1:])] for row in ROWS)]


PAIRED = [[row[0], *(part or "-" for code in row[1:] for part in apart(code))] for row in ROWS]
ATTACKS = {
    "two header lines": [
        ["Roll", *(x for n in ARMORS for x in (n, ""))],
        ["", *["Hits", "Crit"] * 20],
        *PAIRED,
    ],
    "merged headings": [["Roll", *(x for n in ARMORS for x in (n, n))], *PAIRED],
    "paired headings": [["Roll", *(f"AT{n} {x}" for n in ARMORS for x in ("hits", "crit"))], *PAIRED],
    "criticals under hits": [
        HEADER,
        *([roll, *(apart(c)[n] for c in row[1:])] for row in ROWS for n, roll in enumerate((row[0], ""))),
    ],
    "described armor": [["Roll", *(f"AT {n} (hide)" for n in ARMORS)], *ROWS],
    "fumble written once": [HEADER, ["01-02", "Fumble", *[""] * 19], *ROWS[1:]],
    "hyphens": rewritten(r"\1-\2K"),
    "slashes": rewritten(r"\1/\2/K"),
    "brackets": rewritten(r"\1 (\2K)"),
    "words": rewritten(r"\1 \2 Crush"),
}


@pytest.mark.parametrize("form", ATTACKS)
def test_other_ways_to_type_an_attack_table(form):
    assert read(as_csv(ATTACKS[form]), name="club") == read(as_csv(attack_grid()), name="club")


CRITICALS = {
    "described severities": [["Roll", *(f"{s} (cut)" for s in "ABCDE")], *critical_grid()[1:]],
    "typed severities": [["Roll", *(f"{s} Slash" for s in "ABCDE")], *critical_grid()[1:]],
    "a list for each severity": [
        line
        for n, s in enumerate("ABCDE", 1)
        for line in ([f"Severity {s}"], ["Roll", "Result"], *([r[0], r[n]] for r in critical_grid()[1:]))
    ],
}


@pytest.mark.parametrize("form", CRITICALS)
def test_other_ways_to_type_a_critical_table(form):
    imported = read(as_csv(CRITICALS[form]), name="slash")
    clean = read(as_csv(critical_grid()), name="slash")
    assert (imported.pack.critical_tables[0].rows, imported.warnings) == (
        clean.pack.critical_tables[0].rows,
        (),
    )


@pytest.mark.parametrize("grid", [attack_grid(), critical_grid()])
def test_a_ditto_mark_repeats_the_cell_above(grid):
    def with_cell(text):
        return read(as_csv([*grid[:-1], [*grid[-1][:-1], text]]))

    assert with_cell('"') == with_cell(grid[-2][-1])
