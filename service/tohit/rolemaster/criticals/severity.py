"""Which criticals a result calls for, and on which table each is read."""

from collections.abc import Iterable

from msgspec import Struct

from tohit.core.notation import D100, D100_HIGH, Notation
from tohit.core.rules import Rule
from tohit.core.text import quoted
from tohit.rolemaster.combatant.model import Size
from tohit.rolemaster.combatant.state import CombatantState
from tohit.rolemaster.combatant.wounds import ARMOR_DAMAGE, severity_steps
from tohit.rolemaster.packs.cells import Unreadable
from tohit.rolemaster.packs.codes import ResultCode, critical_type
from tohit.rolemaster.packs.format import SEVERITIES, AttackTable, EntryTable, Material
from tohit.rolemaster.packs.tables import Tables
from tohit.rolemaster.rules import RULES
from tohit.rolemaster.ruleset.notes import RolemasterNote, note

_BY_MATERIAL = (
    "The column is the weapon's `material`. Each critical of an F is judged on its own. A spell reads the "
    "table whose name ends in `_spell`, in the column `normal` or `slaying`."
)

CRITICAL = RULES.declare(
    "procedure",
    "critical",
    "Critical strike",
    "A critical is a d100, not open-ended, read on the table of its type under its severity, A to E. An F is "
    "two criticals.",
    sheet=(
        "Attack results: severity A to E, and F",
        "Attack results: critical type",
        "Attack results: a critical is a closed d100",
        "Critical effects: a closed d100 on the critical table",
    ),
    ruling="An F is an E and a C, of the cell's type unless the table names the second. A cell with no type "
    "letter takes the table's default. A table may define each severity past E as a list of criticals; one "
    "that it leaves undefined, a spell's F included, is read from the book. The effect is applied to the "
    "defender who is returned.",
)
LARGE_CREATURE = RULES.declare(
    "procedure",
    "large_creature",
    "Critical on a large creature",
    "A large creature takes only criticals of B or more. They are rolled high open-ended, on the table "
    "`large`.",
    sheet=("Critical effects: large creatures",),
    ruling=f"An A gives its hits alone. {_BY_MATERIAL}",
)
SUPER_LARGE_CREATURE = RULES.declare(
    "procedure",
    "super_large_creature",
    "Critical on a super-large creature",
    "A super-large creature takes only criticals of D or more, on the table `super_large`.",
    sheet=("Critical effects: super-large creatures",),
    ruling=f"They too are rolled high open-ended. A to C give their hits alone. {_BY_MATERIAL}",
)

# The least severity that counts, and the rule that says so.
CREATURES: dict[Size, tuple[str, Rule]] = {
    "large": ("B", LARGE_CREATURE),
    "super_large": ("D", SUPER_LARGE_CREATURE),
}


class CriticalDue(Struct, frozen=True, gc=False):
    """A critical that is about to be rolled."""

    severity: str
    type: str | None
    table: str | None
    column: str
    notation: Notation
    rule: Rule


class CriticalSource(Struct, frozen=True, gc=False):
    """The weapon or the spell that deals criticals. `material` is its column against large creatures."""

    table: AttackTable | None
    material: Material
    only_type: str | None = None
    is_spell: bool = False


def critical_due(severity: str, kind: str | None, size: Size, source: CriticalSource) -> CriticalDue | None:
    """None if the creature is too large to feel it."""
    if size == "normal":
        return CriticalDue(severity, kind, kind, severity, D100, CRITICAL)
    least, rule = CREATURES[size]
    table = f"{size}_spell" if source.is_spell else size
    return CriticalDue(severity, kind, table, source.material, D100_HIGH, rule) if severity >= least else None


def shrugged_off(severity: str, size: Size) -> RolemasterNote:
    creature = size.replace("_", "-")
    return note(CREATURES[size][1], f"A {creature} creature takes no critical of severity {severity}.")


def criticals_called_for(result: ResultCode, source: CriticalSource) -> list[tuple[str, str | None]] | None:
    """The severity and type of each. None for a severity past E that nothing defines."""
    table, kind = source.table, critical_type(result, source.table)
    if result.severity is None:
        return []
    if result.severity in SEVERITIES:
        return [(result.severity, kind)]
    for split in table.severities if table else ():
        if split.severity == result.severity:
            return [(call.severity, call.type) for call in split.criticals]
    if result.severity == "F" and not source.is_spell:
        return [("E", kind), ("C", (table.second_type if table else None) or kind)]
    return None


def criticals_due(
    called_for: Iterable[tuple[str, str | None]],
    source: CriticalSource,
    defender: CombatantState,
    notes: list[RolemasterNote],
) -> list[CriticalDue]:
    """Those that the defender feels. `notes` gains what made one worse, or made it nothing."""
    felt = []
    for severity, kind in called_for:
        if severity != "E" and (steps := severity_steps(defender)):
            raised = SEVERITIES[min(ord(severity) - ord("A") + steps, len(SEVERITIES) - 1)]
            notes.append(
                note(ARMOR_DAMAGE, f"Worn-out armor raises the critical from {severity} to {raised}.")
            )
            severity = raised
        if due := critical_due(severity, source.only_type or kind, defender.size, source):
            felt.append(due)
        else:
            notes.append(shrugged_off(severity, defender.size))
    return felt


def critical_table(due: CriticalDue, tables: Tables) -> EntryTable | Unreadable:
    if due.table is None:
        return Unreadable("Neither the result nor the attack table gives the critical's type.")
    return tables.critical(due.table) or Unreadable(
        f"No pack has the critical table {quoted(due.table)}." if tables.packs else ""
    )
