from tohit.rolemaster.packs.cells import Unreadable, attack_cell, entry_cell, maneuver_cell, row_for
from tohit.rolemaster.packs.codes import MISS
from tohit.rolemaster.packs.format import (
    AttackRow,
    AttackTable,
    Band,
    Entry,
    EntryRow,
    EntryTable,
    ManeuverRow,
)


def test_a_row_covers_both_its_ends_and_no_gap():
    rows = [Band(1, 10), Band(21, 99)]
    found = [row_for(rows, roll) for roll in (0, 1, 10, 11, 21, 99, 100)]
    assert found == [None, rows[0], rows[0], None, rows[1], rows[1], None]


def test_a_last_row_that_reaches_100_covers_all_above():
    assert row_for([Band(1, 100)], 300) == Band(1, 100)


def test_only_a_roll_below_the_first_row_misses_without_a_cell():
    table = AttackTable("club", (AttackRow(40, 50, ("3", "?3'") * 10), AttackRow(61, 150, ("9A",) * 20)))
    assert (attack_cell(table, 39, 2), attack_cell(table, 40, 1).hits) == (MISS, 3)
    assert "armor type 2: '3''" in attack_cell(table, 40, 2).detail
    assert "no row for 55" in attack_cell(table, 55, 1).detail


def test_an_entry_is_found_by_its_column_or_its_heading():
    row = EntryRow(1, 100, (Entry("Oops."), None))
    table = EntryTable("fumble", ("one_handed", "thrown"), (row,), headings=("1he", "th"))
    assert entry_cell(table, 5, "One-Handed") == entry_cell(table, 5, "1HE") == Entry("Oops.")
    assert all(isinstance(entry_cell(table, 5, column), Unreadable) for column in ("th", "missile"))


def test_the_first_maneuver_row_covers_all_below_it():
    rows = [ManeuverRow(1, 100, ("70", "?7O", *["F"] * 7))]
    assert maneuver_cell(rows, -200, "routine") == "70"
    assert isinstance(maneuver_cell(rows, 50, "easy"), Unreadable)
