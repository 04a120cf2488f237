"""What makes a pack unusable. Gaps and likely typos do not: `tohit pack check` reports those."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from tohit.core.errors import Invalid
from tohit.core.text import fold, quoted
from tohit.rolemaster.packs.codes import parse_result
from tohit.rolemaster.packs.format import UNREADABLE, AttackTable, Band, EntryTable, Pack, RangeBand


def validate(pack: Pack, pointer: str = "") -> None:
    """Raise `Invalid` at the first fault, under the `pointer` of the pack itself."""
    for fault in faults(pack, pointer):
        raise fault


def faults(pack: Pack, pointer: str = "") -> Iterator[Invalid]:
    yield from _unique((table.name for table in pack.attack_tables), "table", f"{pointer}/attack_tables")
    for index, attack_table in enumerate(pack.attack_tables):
        yield from _attack_table(attack_table, f"{pointer}/attack_tables/{index}")
    for field, tables in (("critical_tables", pack.critical_tables), ("fumble_tables", pack.fumble_tables)):
        yield from _unique((table.name for table in tables), "table", f"{pointer}/{field}")
        for index, table in enumerate(tables):
            yield from _entry_table(table, f"{pointer}/{field}/{index}")
    yield from _bands(pack.maneuver_table, "maneuver", f"{pointer}/maneuver_table")
    yield from _unique((str(row.type) for row in pack.armor_table), "armor type", f"{pointer}/armor_table")


def band_label(band: Band) -> str:
    if band.low is None:
        return "any roll" if band.high is None else f"up to {band.high}"
    if band.high is None:
        return f"{band.low}+"
    return str(band.low) if band.low == band.high else f"{band.low} to {band.high}"


def range_faults(bands: Sequence[RangeBand], pointer: str) -> Iterator[Invalid]:
    for index, (near, far) in enumerate(pairwise(bands), 1):
        if far.up_to_feet <= near.up_to_feet:
            yield Invalid(f"{pointer}/{index}", "Range bands go from the nearest to the farthest.")


def _attack_table(table: AttackTable, pointer: str) -> Iterator[Invalid]:
    yield from _bands(table.rows, table.name, f"{pointer}/rows")
    yield from _unique((each.letter for each in table.type_letters), "letter", f"{pointer}/type_letters")
    yield from range_faults(table.ranges, f"{pointer}/ranges")
    distinct = set().union(*(row.cells for row in table.rows))
    broken = {cell for cell in distinct if not cell.startswith(UNREADABLE) and parse_result(cell) is None}
    for row_index, row in enumerate(table.rows if broken else ()):
        for column, cell in enumerate(row.cells):
            if cell in broken:
                where = f"Table {quoted(table.name)}, row {band_label(row)}, armor type {column + 1}"
                detail = f"{where}: {quoted(cell)} is not a result such as 0, 7, 9A, 22EP or F."
                yield Invalid(f"{pointer}/rows/{row_index}/cells/{column}", detail)


def _entry_table(table: EntryTable, pointer: str) -> Iterator[Invalid]:
    yield from _bands(table.rows, table.name, f"{pointer}/rows")
    yield from _unique(table.columns, "column", f"{pointer}/columns")
    if table.headings and len(table.headings) != len(table.columns):
        detail = f"{len(table.headings)} headings for {len(table.columns)} columns."
        yield Invalid(f"{pointer}/headings", f"Table {quoted(table.name)}: {detail}")
    for index, row in enumerate(table.rows):
        if len(row.cells) != len(table.columns):
            where = f"Table {quoted(table.name)}, row {band_label(row)}"
            detail = f"{where}: {len(row.cells)} cells for {len(table.columns)} columns."
            yield Invalid(f"{pointer}/rows/{index}/cells", detail)


def _bands(rows: Sequence[Band], table: str, pointer: str) -> Iterator[Invalid]:
    for index, row in enumerate(rows):
        if row.low is not None and row.high is not None and row.low > row.high:
            detail = f"Table {quoted(table)}, row {band_label(row)}: `low` is above `high`."
            yield Invalid(f"{pointer}/{index}", detail)
    for index, (before, row) in enumerate(pairwise(rows), 1):
        if before.high is None or row.low is None or row.low <= before.high:
            where = f"Table {quoted(table)}, row {band_label(row)}"
            detail = f"{where}: it overlaps or belongs before the row {band_label(before)}."
            yield Invalid(f"{pointer}/{index}", detail)


def _unique(names: Iterable[str], what: str, pointer: str) -> Iterator[Invalid]:
    seen = set()
    for index, name in enumerate(names):
        if fold(name) in seen:
            yield Invalid(f"{pointer}/{index}", f"The {what} {quoted(name)} is there twice.")
        seen.add(fold(name))
