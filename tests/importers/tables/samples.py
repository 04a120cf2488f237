"""Invented tables, and ways to save them."""

import csv
from io import BytesIO, StringIO

import openpyxl
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P

from tohit.importers.tables import TableImport, import_tables
from tohit.rolemaster.effect import Effect, Penalty, Stun
from tohit.rolemaster.packs.format import AttackRow, Entry, EntryRow

ARMORS = list(range(1, 21))
BANDS = [(1, 2), (3, 30), (31, 65), (66, 66), (67, 99), (100, 100), (101, 149), (150, 150)]


def code(step, armor):
    """Fumbles, misses, then more hits and worse criticals on higher rows and lighter armor."""
    hits = step * 7 - armor - 4
    if step < 2 or hits <= 0:
        return "0" if step else "F"
    return str(hits) if hits < 12 else f"{hits}{'ABCDE'[min((hits - 12) // 7, 4)]}{'SK'[armor % 2]}"


ATTACK_ROWS = tuple(
    AttackRow(low, high, tuple(code(step, armor) for armor in ARMORS))
    for step, (low, high) in enumerate(BANDS)
)


def label(band):
    return f"{band.low:02}" if band.low == band.high else f"{band.low:02}-{band.high:02}"


def attack_grid():
    return [["Roll", *map(str, ARMORS)], *([label(row), *row.cells] for row in ATTACK_ROWS)]


CRITICAL_BANDS = [(1, 5), (6, 10), (11, 65), (66, 66), (67, 99), (100, 100)]


def story(step, severity):
    return f"Story {severity}{step}, of a cut; it stings."


def codes(step, severity):
    return f"+{step + 1}H – {'ABCDE'.index(severity) + 2}∑ – ∏ – (-{5 * step + 5})"


def effect(step, severity):
    stun = Stun(stunned="ABCDE".index(severity) + 1, no_parry=1)
    return Effect(hits=step + 1, stun=stun, penalties=(Penalty(-5 * step - 5),))


CRITICAL_ROWS = tuple(
    EntryRow(low, high, tuple(Entry(story(step, each), effect(step, each)) for each in "ABCDE"))
    for step, (low, high) in enumerate(CRITICAL_BANDS)
)


def critical_cells():
    """The step, row and severity of each cell."""
    return [(step, row, severity) for step, row in enumerate(CRITICAL_ROWS) for severity in "ABCDE"]


def critical_grid():
    cells = lambda step: (f"{story(step, each)} {codes(step, each)}" for each in "ABCDE")  # noqa: E731
    return [["Roll", *"ABCDE"], *([label(row), *cells(step)] for step, row in enumerate(CRITICAL_ROWS))]


def turned(grid):
    return [list(column) for column in zip(*grid, strict=True)]


def as_csv(grid, delimiter=",", encoding="utf-8", **style):
    text = StringIO()
    csv.writer(text, delimiter=delimiter, **style).writerows(grid)
    return text.getvalue().encode(encoding)


def as_xlsx(sheets, edit=None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, grid in sheets.items():
        sheet = book.create_sheet(name)
        for row in grid:
            sheet.append(row)
        if edit:
            edit(sheet)
    output = BytesIO()
    book.save(output)
    return output.getvalue()


def as_ods(grid):
    """A cell is its text, or a pair of its text and attributes."""
    book, table = OpenDocumentSpreadsheet(), Table(name="Sheet1")
    for values in grid:
        row = TableRow()
        for value in values:
            text, attributes = value if isinstance(value, tuple) else (value, {})
            cell = TableCell(**attributes, **({"valuetype": "string"} if text else {}))
            if text:
                cell.addElement(P(text=text))
            row.addElement(cell)
        table.addElement(row)
    book.spreadsheet.addElement(table)
    output = BytesIO()
    book.save(output)
    return output.getvalue()


def read(data, **given):
    return import_tables(data.encode() if isinstance(data, str) else data, TableImport(**given))


def places(imported):
    return [(each.row, each.column) for each in imported.warnings]
