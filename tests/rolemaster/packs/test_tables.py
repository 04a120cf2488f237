import pytest

from tohit.core.errors import Invalid
from tohit.rolemaster.packs.format import AttackRow, AttackTable, EntryRow, EntryTable, Pack
from tohit.rolemaster.packs.tables import LoadedPack, Tables, TableSource


def weapon(name, cell):
    return AttackTable(name, (AttackRow(1, 150, (cell,) * 20),))


def entries(name, column="A", aliases=()):
    return EntryTable(name, (column,), (EntryRow(1, 100, (None,)),), aliases)


def tables(*packs):
    return Tables([LoadedPack(pack) for pack in packs])


def test_the_first_pack_with_a_table_wins_and_is_named():
    ours = Pack("ours", attack_tables=(weapon("War Hammer", "1"),))
    book = Pack("book", official=True, attack_tables=(weapon("war_hammer", "2"), weapon("pick", "3")))
    both = tables(ours, book)
    assert [both.attack(name, "").rows[0].cells[0] for name in ("WARHAMMER", "pick")] == ["1", "3"]
    assert both.sources() == (
        TableSource("attack", "War Hammer", "ours", False),
        TableSource("attack", "pick", "book", True),
    )
    with pytest.raises(Invalid, match="Did you mean 'pick'"):
        both.attack("pik", "/table")


def test_an_alias_gives_way_to_a_name():
    found = tables(
        Pack("ours", critical_tables=(entries("krush", aliases=("crush", "impact")), entries("impact")))
    )
    assert [found.critical(name).name for name in ("Crush", "impact")] == ["krush", "impact"]
    assert found.critical("slash") is None


def test_a_fumble_reads_the_first_table_with_its_column():
    found = tables(Pack("ours", fumble_tables=(entries("weapons", "thrown"), entries("beasts", "natural"))))
    assert (found.fumble("natural").name, found.fumble("missile")) == ("beasts", None)


def test_with_no_pack_the_loaded_ones_are_offered():
    with pytest.raises(Invalid, match="Loaded packs: demo"):
        Tables(on_offer=["demo"]).attack("club", "/table")
