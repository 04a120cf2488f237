"""Everything doubtful in a pack, by table, row and column. The pack need not be valid."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from tohit.core.text import counted, fold, quoted
from tohit.rolemaster.packs.codes import critical_type, parse_result
from tohit.rolemaster.packs.findings import Finding, FindingKind
from tohit.rolemaster.packs.format import (
    ARMOR_TYPES,
    DIFFICULTIES,
    MATERIALS,
    SEVERITIES,
    SPELL_MATERIALS,
    UNREADABLE,
    ArmorRow,
    AttackTable,
    Band,
    BaseSpellTable,
    Entry,
    EntryTable,
    ManeuverRow,
    Pack,
)
from tohit.rolemaster.packs.typos import attack_typos, maneuver_typos
from tohit.rolemaster.packs.validate import band_label, faults

__all__ = ["Finding", "check", "missing_tables"]

_HIGHEST_ATTACK_ROLL = 150
_HIGHEST_DIE_ROLL = 100


def check(pack: Pack) -> tuple[Finding, ...]:
    """The findings in the order of the pack's tables. With none that is `fatal`, the pack can be served."""
    findings = [
        *(finding for table in pack.attack_tables for finding in _attack_table(table)),
        *_missing_tables(pack),
        *(finding for table in pack.critical_tables for finding in _critical_columns(table)),
        *(each for table in (*pack.critical_tables, *pack.fumble_tables) for each in _entry_table(table)),
        *_maneuver_table(pack.maneuver_table),
        *_armor_table(pack.armor_table),
        *(finding for table in pack.base_spell_tables for finding in _base_spell_table(table)),
        *_bands("static_maneuver", [row for row in pack.static_maneuver_table if not row.unmodified]),
    ]
    if not any(finding.fatal for finding in findings):
        findings += [
            Finding("broken", None, None, None, f"{each.detail} (at {each.pointer})") for each in faults(pack)
        ]
    return tuple(findings)


def _bands(table: str, rows: Sequence[Band]) -> Iterator[Finding]:
    for before, row in pairwise(rows):
        if before.high is None or row.low is None or row.low <= before.high:
            detail = f"It overlaps, or belongs before, the row {band_label(before)}."
            yield Finding("overlap", table, band_label(row), None, detail)
        elif row.low > before.high + 1:
            yield _gap(table, before.high + 1, row.low - 1, "No row covers this.")


def _gap(table: str, low: int, high: int, detail: str) -> Finding:
    return Finding("gap", table, band_label(Band(low, high)), None, detail)


def _short_top(table: str, rows: Sequence[Band], top: int) -> Iterator[Finding]:
    last = rows[-1].high
    if last is not None and last < top:
        outcome = "A higher roll reads the last row." if last >= _HIGHEST_DIE_ROLL else "No row covers this."
        yield _gap(table, last + 1, top, f"The table stops at {last}. {outcome}")


def _attack_table(table: AttackTable) -> Iterator[Finding]:
    first = table.rows[0]
    starts_with_a_critical = any((result := parse_result(cell)) and result.severity for cell in first.cells)
    if first.low is not None and first.low > 1 and starts_with_a_critical:
        yield _gap(table.name, 1, first.low - 1, "The first row has criticals, and all below it would miss.")
    yield from _bands(table.name, table.rows)
    top = max((cap.max_result for cap in table.size_caps), default=_HIGHEST_ATTACK_ROLL)
    is_ball = (table.rows[-1].high or 0) + 1 in (row.low for row in table.unmodified_rows)
    yield from () if is_ball else _short_top(table.name, table.rows, top)
    yield from _attack_cells(table)
    yield from attack_typos(table)


def _attack_cells(table: AttackTable) -> Iterator[Finding]:
    untyped = 0
    for row in (*table.rows, *table.unmodified_rows):
        for armor_type, cell in enumerate(row.cells, 1):
            result = parse_result(cell)
            if result is None:
                kind: FindingKind = "unreadable" if cell.startswith(UNREADABLE) else "broken"
                detail = f"{quoted(cell.removeprefix(UNREADABLE))} is not a result such as 7, 9A or 22EP."
                yield Finding(kind, table.name, band_label(row), str(armor_type), detail)
            elif result.letter and critical_type(result, table) is None:
                detail = f"{quoted(cell)} has the type letter {result.letter}, which names no critical table."
                yield Finding("unknown_type", table.name, band_label(row), str(armor_type), detail)
            elif result.severity and critical_type(result, table) is None:
                untyped += 1
    if untyped:
        detail = f"It has no `default_type`, and {counted(untyped, 'critical')} with no type letter."
        yield Finding("unknown_type", table.name, None, None, detail)


def critical_types(table: AttackTable) -> set[str]:
    """The critical tables that its results call for."""
    results = [
        result for cell in {c for row in table.rows for c in row.cells} if (result := parse_result(cell))
    ]
    types = {critical_type(result, table) for result in results}
    if any(result.severity == "F" for result in results):
        types.add(table.second_type)
    types |= {call.type for split in table.severities for call in split.criticals}
    return {each for each in types if each}


def missing_tables(pack: Pack) -> dict[str, list[str]]:
    """Each table or column that the pack lacks, with the attack tables that call for it."""
    criticals = {fold(name) for table in pack.critical_tables for name in (table.name, *table.aliases)}
    fumbles = {fold(name) for table in pack.fumble_tables for name in (*table.columns, *table.headings)}
    wanted: dict[str, list[str]] = {}
    for table in pack.attack_tables:
        for name in sorted(critical_types(table)):
            if fold(name) not in criticals:
                wanted.setdefault(f"critical table {quoted(name)}", []).append(table.name)
        if table.fumble_column and fumbles and fold(table.fumble_column) not in fumbles:
            wanted.setdefault(f"fumble column {quoted(table.fumble_column)}", []).append(table.name)
    return wanted


def _missing_tables(pack: Pack) -> Iterator[Finding]:
    for what, (first, *others) in missing_tables(pack).items():
        also = f" So {'does' if len(others) == 1 else 'do'} {len(others)} more." if others else ""
        detail = f"It calls for the {what}, which is not in this pack.{also}"
        yield Finding("missing_table", first, None, None, detail)


def _critical_columns(table: EntryTable) -> Iterator[Finding]:
    present = {fold(column) for column in table.columns}
    by_material = fold(table.name) in ("large", "superlarge") or present & set(MATERIALS)
    is_for_spells = fold(table.name) in ("largespell", "superlargespell")
    for column in SPELL_MATERIALS if is_for_spells else MATERIALS if by_material else SEVERITIES:
        if fold(column) not in present:
            yield Finding("missing", table.name, None, column, "The table lacks this column.")


def _entry_table(table: EntryTable) -> Iterator[Finding]:
    first = table.rows[0].low
    if first is not None and first > 1:
        yield _gap(table.name, 1, first - 1, "No row covers this.")
    yield from _bands(table.name, table.rows)
    yield from _short_top(table.name, table.rows, _HIGHEST_DIE_ROLL)
    for row in table.rows:
        for column, entry in zip(table.columns, row.cells, strict=False):
            if entry is None or entry == Entry():
                yield Finding("missing", table.name, band_label(row), column, "The cell is empty.")
            elif entry.unread:
                detail = f"{quoted(entry.unread)} was not read as an effect, and is left to the game master."
                yield Finding("unreadable", table.name, band_label(row), column, detail)


def _base_spell_table(table: BaseSpellTable) -> Iterator[Finding]:
    yield from _bands(table.name, table.rows)
    for row in (*table.rows, *table.unmodified_rows):
        for column, cell in zip(table.columns, row.cells, strict=False):
            if cell.startswith(UNREADABLE):
                detail = f"{quoted(cell.removeprefix(UNREADABLE))} is not a modifier or F."
                yield Finding("unreadable", table.name, band_label(row), column, detail)


def _maneuver_table(rows: Sequence[ManeuverRow]) -> Iterator[Finding]:
    if not rows:
        return
    yield from _bands("maneuver", rows)
    yield from _short_top("maneuver", rows, _HIGHEST_DIE_ROLL)
    for row in rows:
        for difficulty, cell in zip(DIFFICULTIES, row.cells, strict=True):
            typed = cell.removeprefix(UNREADABLE)
            if not typed.strip():
                yield Finding("missing", "maneuver", band_label(row), difficulty, "The cell is empty.")
            elif typed != cell:
                detail = f"{quoted(typed)} could not be read as this cell's result."
                yield Finding("unreadable", "maneuver", band_label(row), difficulty, detail)
    yield from maneuver_typos(rows)


def _armor_table(rows: Sequence[ArmorRow]) -> Iterator[Finding]:
    present = {row.type for row in rows}
    for armor_type in range(1, ARMOR_TYPES + 1) if rows else ():
        if armor_type not in present:
            yield Finding("missing", "armor", str(armor_type), None, "This armor type has no row.")
    for row in rows:
        if row.min_maneuver_penalty > row.max_maneuver_penalty:
            detail = f"{row.min_maneuver_penalty} is above the maximum, {row.max_maneuver_penalty}."
            yield Finding("typo", "armor", str(row.type), "min_maneuver_penalty", detail)
