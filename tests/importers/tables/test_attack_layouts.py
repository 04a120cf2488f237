"""However one attack table is laid out or saved, it gives the same rows and no warning."""

import csv
import json
from datetime import date

import pytest

from tests.importers.tables.samples import (
    ARMORS,
    ATTACK_ROWS,
    as_csv,
    as_ods,
    as_xlsx,
    attack_grid,
    label,
    read,
    turned,
)
from tohit.rolemaster.packs.codes import parse_result

GRID = attack_grid()
HEADER, *BODY = GRID
CELLS = [(row, armor, row.cells[armor - 1]) for row in ATTACK_ROWS for armor in ARMORS]
RECORDS = [dict(zip(HEADER, row, strict=True)) for row in BODY]


def changed(change):
    return [HEADER, *([row[0], *map(change, row[1:])] for row in BODY)]


def aligned(grid):
    return "\n".join("".join(f"{cell:>8}" for cell in row) for row in grid)


def parts(cell):
    result = parse_result(cell)
    return ["F" if result.fumble else result.hits, result.severity or "", result.letter or ""]


def numbers(cell):
    return float(cell) if cell.isdigit() else cell


FILES = {
    "csv": as_csv(GRID),
    "semicolons, quoted": as_csv(GRID, ";", quoting=csv.QUOTE_ALL),
    "tabs in UTF-16": as_csv(GRID, "\t", "utf-16"),
    "sep line": b"sep=;\n" + as_csv(GRID, ";"),
    "dashes in Windows-1252": as_csv(
        changed(lambda cell: "–" if cell == "0" else cell), encoding="cp1252"
    ).replace(b"-", b"\x96"),
    "lower case and spaces": as_csv(changed(lambda cell: f" {cell.lower()} ")),
    "empty for a miss": as_csv(changed(lambda cell: "" if cell == "0" else cell)),
    "floats": as_csv(changed(numbers)),
    "title, empty rows and a footnote": as_csv(
        [["Our table, v2"], [], HEADER, *BODY[:3], [""] * 21, *BODY[3:], ["Typed in 1994"]]
    ),
    "a row of totals": as_csv([["Note", *HEADER], *(["", *row] for row in BODY), ["Total", 621, *[9] * 20]]),
    "both in reverse": as_csv([row[:1] + row[:0:-1] for row in [HEADER, *BODY[::-1]]]),
    "rolls on the right": as_csv([row[1:] + row[:1] for row in GRID]),
    "rolls on both sides": as_csv([row + row[:1] for row in GRID]),
    "a row number first": as_csv([["", "", *HEADER[1:]], *([index, *row] for index, row in enumerate(BODY))]),
    "no cell above the rolls": as_csv([HEADER[1:], *BODY]),
    "two header rows": as_csv([["Roll", "Armor Type"], ["", *HEADER[1:]], *BODY]),
    "repeated header": as_csv([HEADER, *BODY[:4], HEADER, *BODY[4:]]),
    "Spanish": as_csv([["Tirada", *(f"TA{armor}" for armor in ARMORS)], *BODY]),
    "00 for 100": as_csv(GRID).replace(b"\n100,", b"\n00,"),
    "transposed": as_csv([["A title"], *turned(GRID)]),
    "low and high": as_csv(
        [["Min", "Max", *ARMORS], *([row.low, row.high, *row.cells] for row in ATTACK_ROWS)]
    ),
    "unheaded low and high": as_csv(
        [["", "", *ARMORS], *([row.low, row.high, *row.cells] for row in ATTACK_ROWS)]
    ),
    "long": as_csv([["AT", "roll", "result"], *([armor, label(row), cell] for row, armor, cell in CELLS)]),
    "long, in parts": as_csv(
        [["from", "to", "armor type", "hits", "severity", "type"]]
        + [[row.low, row.high, armor, *parts(cell)] for row, armor, cell in CELLS]
    ),
    "dates as text": as_csv(GRID).replace(b"01-02", b"02-Jan").replace(b"03-30", b"Mar-30"),
    "aligned": aligned(GRID),
    "aligned, with blanks": aligned(
        [["", *HEADER[1:]], *changed(lambda cell: "" if cell == "0" else cell)[1:]]
    ),
    "single spaces": "\n".join(
        " ".join(row) for row in [["Roll", *(f"AT {n}" for n in ARMORS)], *BODY]
    ).replace("01-02", "01 - 02"),
    "markdown": "\n".join(f"| {' | '.join(row)} |" for row in [HEADER, ["---"] * 21, *BODY]),
    "no header, the book's order": "# A club\n"
    + "\n".join(f"{row[0]} | {' '.join(row[:0:-1])}" for row in BODY),
    "xlsx": as_xlsx({"Sheet1": [list(map(numbers, row)) for row in GRID]}),
    "xlsx with dates": as_xlsx(
        {"Sheet1": [HEADER, [date(2024, 2, 1), *BODY[0][1:]], [date(1930, 3, 1), *BODY[1][1:]], *BODY[2:]]}
    ),
    "xlsx with merged rows": as_xlsx(
        {"Sheet1": [["Title"], HEADER, ["01-02", "F"], *BODY[1:]]},
        lambda sheet: (sheet.merge_cells("A1:U1"), sheet.merge_cells("B3:U3")),
    ),
    "ods": as_ods(GRID),
    "ods with merged and repeated cells": as_ods(
        [
            HEADER,
            ["01-02", ("F", {"numbercolumnsspanned": 20})],
            ["03-30", ("0", {"numbercolumnsrepeated": 20}), ("", {"numbercolumnsrepeated": 16_000})],
            *BODY[2:],
        ]
    ),
    "json records": json.dumps({"rows": RECORDS}),
    "json lines": "\n".join(map(json.dumps, RECORDS)),
    "json lists": json.dumps(GRID),
    "json lists under columns": json.dumps({"columns": HEADER, "data": BODY}),
    "json by roll": json.dumps({row[0]: dict(zip(ARMORS, row[1:], strict=True)) for row in BODY}),
    "json by armor": json.dumps({f"AT{n}": {row[0]: row[n] for row in BODY} for n in ARMORS}),
    "json with nested results": json.dumps(
        [
            {"roll": [row.low, row.high], "results": dict(zip(ARMORS, row.cells, strict=True))}
            for row in ATTACK_ROWS
        ]
    ),
    "json with a list a row": json.dumps(
        {
            "armor_types": ARMORS,
            "rows": [{"min": row.low, "max": row.high, "cells": row.cells} for row in ATTACK_ROWS],
        }
    ),
    "json with an object a cell": json.dumps(
        {
            row[0]: {n: dict(zip(("hits", "crit", "type"), parts(row[n]), strict=True)) for n in ARMORS}
            for row in BODY
        }
    ),
}


@pytest.mark.parametrize("form", FILES)
def test_the_same_table_is_read(form):
    imported = read(FILES[form], name="club")
    (table,) = imported.pack.attack_tables
    assert (table.name, table.rows, table.fumble_range) == ("club", ATTACK_ROWS, 2)
    assert imported.warnings == ()


OTHER = changed(lambda cell: cell.replace("S", "P"))
SEVERAL = {
    "sheets": as_xlsx({"Club": GRID, "Pick": OTHER}),
    "one under the other": as_csv(
        [["Club Attack Table"], *GRID, ["A footnote"], [], ["2.4 Pick"], ["Weighs 3 lb"], [], *OTHER]
    ),
    "names in the corner": as_csv([["Club", *HEADER[1:]], *BODY, ["Pick", *HEADER[1:]], *OTHER[1:]]),
    "side by side": as_csv(
        [["Club", *HEADER[1:], "", "Pick", *HEADER[1:]]]
        + [[*a, "", *b] for a, b in zip(BODY, OTHER[1:], strict=True)]
    ),
    "a column of names": as_csv(
        [["Weapon", *HEADER], *(["Club", *row] for row in BODY), *(["Pick", *row] for row in OTHER[1:])]
    ),
    "json by name": json.dumps({"Club": GRID, "Pick": OTHER}),
    "json with names": json.dumps([{"name": "Club", "rows": GRID}, {"name": "Pick", "rows": OTHER}]),
    "no headers": "\n".join(
        f"@name: {name}\n" + "\n".join(f"{row[0]} | {' '.join(row[:0:-1])}" for row in grid[1:])
        for name, grid in (("Club", GRID), ("Pick", OTHER))
    ),
}


@pytest.mark.parametrize("form", SEVERAL)
def test_several_tables_keep_their_names(form):
    club, pick = read(SEVERAL[form]).pack.attack_tables
    assert (club.name, club.rows) == ("Club", ATTACK_ROWS)
    assert (pick.name, [list(row.cells) for row in pick.rows]) == ("Pick", [row[1:] for row in OTHER[1:]])


def test_with_no_header_the_light_armors_are_those_that_take_most_hits():
    imported = read(as_csv(BODY))
    assert imported.pack.attack_tables[0].rows == ATTACK_ROWS
    assert "armor types 1 to 20" in imported.warnings[0].detail


@pytest.mark.parametrize("end", ["low", "high"])
def test_a_single_roll_may_stand_for_a_band(end):
    rows = [row for row in ATTACK_ROWS if row.low != 150]
    imported = read(as_csv([HEADER, *([getattr(row, end), *row.cells] for row in rows)]))
    found = imported.pack.attack_tables[0].rows
    assert found[:6] == tuple(rows[:6])
    assert f"read as the {end}est of a band" in imported.warnings[0].detail
