import json

import pytest

from tests.importers.tables.samples import as_csv, as_xlsx, places, read, turned
from tohit.rolemaster.packs.format import ArmorRow, ManeuverRow

HEADER = ["Roll", "Routine", "Easy", "Light", "Medium", "Hard", "Very Hard", "Extr. Hard", "Folly", "Absurd"]
LOW, MIDDLE, HIGH = ["F"] * 9, [str(90 - 10 * n) for n in range(9)], ["120"] * 8 + ["A fine leap."]
ROWS = (
    ManeuverRow(None, -26, tuple(LOW)),
    ManeuverRow(-25, 0, tuple(MIDDLE)),
    ManeuverRow(1, None, tuple(HIGH)),
)


def grid(bands=("<-26", "-25 - 0", "1+")):
    return [HEADER, *([band, *cells] for band, cells in zip(bands, (LOW, MIDDLE, HIGH), strict=True))]


@pytest.mark.parametrize(
    "data",
    [
        as_csv(grid()),
        as_csv(turned(grid())),
        as_csv(grid((" < -26", "-25 < 0", "1 < "))),
        as_csv(grid(("<-25", "(–25)–(0)", ">0"))),
        as_csv(grid(("-26 or less", "-25 to 0", "1 and up"))),
        as_csv([[cell + "%" if cell.isdigit() else cell for cell in row] for row in grid()]),
        as_xlsx(
            {"Sheet1": [[int(cell) / 100 if cell.isdigit() else cell for cell in row] for row in grid()]}
        ),
    ],
    ids=range(7),
)
def test_a_maneuver_table_is_open_at_both_ends(data):
    imported = read(data)
    assert (imported.pack.maneuver_table, imported.warnings) == (ROWS, ())


@pytest.mark.parametrize("more", [[], ["checked"]])
def test_cells_after_a_lost_comma_are_unreadable(more):
    imported = read(as_csv([row + more for row in grid()]).replace(b"70,60", b"7060"))
    cells = imported.pack.maneuver_table[1].cells
    assert cells[:3] == ("90", "80", "?7060")
    assert all(cell.startswith("?") for cell in cells[3:])
    assert places(imported)[0] == ("-25 to 0", "light")


def test_a_lost_comma_is_still_seen_once_a_spreadsheet_has_padded_the_row():
    rows = grid()
    rows[2] = [rows[2][0], "90", "8070", *MIDDLE[3:], ""]
    for data in (as_csv(rows), as_csv([row[::-1] for row in rows])):
        cells = read(data).pack.maneuver_table[1].cells
        assert [cell for cell in cells if not cell.startswith("?")] == ["90"]


ARMOR = [["AT", "Min Maneuver Mod", "Max Maneuver Mod", "Missile Penalty", "Qu Penalty"]]
ARMOR += [[n, -n, -5 * n, 2 * n, n // 2] for n in range(1, 21)]
ARMOR_ROWS = tuple(ArmorRow(n, n, 5 * n, 2 * n, n // 2) for n in range(1, 21))
KEYS = ("mmMin", "mmMax", "missilePenalty", "quicknessPenalty")


@pytest.mark.parametrize(
    "data",
    [
        as_csv(ARMOR),
        as_csv(turned(ARMOR)),
        json.dumps([dict(zip(("armor", *KEYS), row, strict=True)) for row in ARMOR[1:]]),
        json.dumps({row[0]: dict(zip(KEYS, row[1:], strict=True)) for row in ARMOR[1:]}),
    ],
    ids=range(4),
)
def test_armor_penalties_lose_their_sign(data):
    imported = read(data)
    assert (imported.pack.armor_table, imported.warnings) == (ARMOR_ROWS, ())


def test_an_unreadable_penalty_is_not_a_zero():
    imported = read(as_csv(ARMOR).replace(b"-35", b"-3S"))
    assert imported.pack.armor_table == ARMOR_ROWS[:6] + ARMOR_ROWS[7:]
    assert places(imported) == [("7", "max_maneuver_penalty")]
