import pytest

from tohit.core.errors import Invalid
from tohit.rolemaster.packs.format import (
    ArmorRow,
    AttackRow,
    AttackTable,
    EntryRow,
    EntryTable,
    Pack,
    RangeBand,
)
from tohit.rolemaster.packs.validate import faults, validate


def club(*bands, cell="0", name="club", **more):
    return AttackTable(name, tuple(AttackRow(*band, ("0", cell) * 10) for band in bands), **more)


def slash(columns, **more):
    return EntryTable("slash", columns, (EntryRow(1, 100, (None, None)),), **more)


@pytest.mark.parametrize(
    ("tables", "pointer"),
    [
        ({"attack_tables": (club((1, 9), (9, 20)),)}, "/attack_tables/0/rows/1"),
        ({"attack_tables": (club((1, None), (30, 40)),)}, "/attack_tables/0/rows/1"),
        ({"attack_tables": (club((9, 1)),)}, "/attack_tables/0/rows/0"),
        ({"attack_tables": (club((1, 9), cell="9Z"),)}, "/attack_tables/0/rows/0/cells/1"),
        ({"attack_tables": (club((1, 9)), club((1, 9), name="Club!"))}, "/attack_tables/1"),
        ({"attack_tables": (club((1, 9), ranges=(RangeBand(9, 0),) * 2),)}, "/attack_tables/0/ranges/1"),
        ({"critical_tables": (slash(("A",)),)}, "/critical_tables/0/rows/0/cells"),
        ({"critical_tables": (slash(("A", "a")),)}, "/critical_tables/0/columns/1"),
        ({"fumble_tables": (slash(("A", "B"), headings=("x",)),)}, "/fumble_tables/0/headings"),
        ({"armor_table": (ArmorRow(3), ArmorRow(3))}, "/armor_table/1"),
    ],
)
def test_a_fault_is_pointed_at(tables, pointer):
    with pytest.raises(Invalid) as fault:
        validate(Pack("mine", **tables), "/pack")
    assert fault.value.pointer == f"/pack{pointer}"


def test_gaps_and_unreadable_cells_are_no_fault():
    assert list(faults(Pack("mine", attack_tables=(club((1, 9), (50, 60), cell="?9Z"),)))) == []
