"""What a pack holds, without its cells: enough to fill a client's menus."""

import re

from tohit.core.text import fold
from tohit.core.values import Output
from tohit.rolemaster.packs.check import critical_types
from tohit.rolemaster.packs.format import AttackTable, BaseSpellTable, EntryTable, Pack, RangeBand, SizeCap

_ELEMENTS = ("heat", "cold", "electricity", "impact")
_SPELL_FAILURES = ("elemental", "force", "attack")
_SPELL_NAME = re.compile(r"(?i)(?!.*(?:bow|chain|sling|cannon|musket)).*(?:bolt|ball)s?(?![a-z])")


class AttackTableSummary(Output, frozen=True):
    """An attack table, without its rows."""

    name: str
    """What a weapon's `table` names."""
    fumble_range: int | None
    """An unmodified roll up to this fumbles, unless the weapon gives its own range."""
    fumble_column: str | None
    """The column of the fumble table, if the table names one."""
    ranges: tuple[RangeBand, ...]
    """A missile's range bands, nearest first."""
    size_caps: tuple[SizeCap, ...]
    """The `max_result` of each size or rank."""
    critical_types: tuple[str, ...]
    """The critical tables that its results call for."""
    spell: bool
    """Whether it seems a bolt's or a ball's, by its fumble column, or else by its name or its criticals. This
    is for menus: a weapon or a spell may name any attack table."""


class EntryTableSummary(Output, frozen=True):
    """A critical, fumble or base spell table, without its rows."""

    name: str
    """The table's name. For criticals it is their type."""
    columns: tuple[str, ...]
    """Its severities, materials, kinds of weapon or realms."""


class PackSummary(Output, frozen=True):
    """A loaded pack and its tables."""

    name: str
    """What a request's `pack` names."""
    description: str
    """What it holds and where it comes from."""
    official: bool
    """Whether its owner says that the figures are the publisher's."""
    default: bool
    """Whether requests that give no `pack` are read from it."""
    attack_tables: tuple[AttackTableSummary, ...]
    """Its weapons."""
    critical_tables: tuple[EntryTableSummary, ...]
    """Its types of critical."""
    fumble_tables: tuple[EntryTableSummary, ...]
    """Its fumble tables."""
    has_maneuver_table: bool
    """Whether it has a maneuver table."""
    armor_types: tuple[int, ...]
    """The armor types that its armor table has rows for."""
    base_spell_tables: tuple[EntryTableSummary, ...]
    """Its tables for base spells."""
    has_static_maneuver_table: bool
    """Whether it has a table for skill checks."""


def summarize(pack: Pack, *, default: bool) -> PackSummary:
    return PackSummary(
        name=pack.name,
        description=pack.description,
        official=pack.official,
        default=default,
        attack_tables=tuple(map(_attack_table, pack.attack_tables)),
        critical_tables=_entry_tables(pack.critical_tables),
        fumble_tables=_entry_tables(pack.fumble_tables),
        has_maneuver_table=bool(pack.maneuver_table),
        armor_types=tuple(sorted(row.type for row in pack.armor_table)),
        base_spell_tables=_entry_tables(pack.base_spell_tables),
        has_static_maneuver_table=bool(pack.static_maneuver_table),
    )


def _attack_table(table: AttackTable) -> AttackTableSummary:
    types = tuple(sorted(critical_types(table)))
    if table.fumble_column:
        spell = fold(table.fumble_column) in _SPELL_FAILURES
    else:
        is_elemental = bool(types) and all(fold(each) in _ELEMENTS for each in types)
        spell = is_elemental or bool(_SPELL_NAME.match(table.name))
    return AttackTableSummary(
        table.name, table.fumble_range, table.fumble_column, table.ranges, table.size_caps, types, spell
    )


def _entry_tables(tables: tuple[EntryTable | BaseSpellTable, ...]) -> tuple[EntryTableSummary, ...]:
    return tuple(EntryTableSummary(table.name, table.columns) for table in tables)
