"""Which criticals a result calls for, and reading a critical or a fumble."""

from msgspec import Struct
from msgspec.structs import replace

from tohit.core.dice import Dice
from tohit.core.notation import D100, D100_HIGH, Notation
from tohit.core.rules import Rule
from tohit.core.text import quoted
from tohit.core.values import Output
from tohit.rolemaster.combatant import Size
from tohit.rolemaster.effect import Effect
from tohit.rolemaster.harm import NO_EFFECT
from tohit.rolemaster.packs.cells import Unreadable, entry_cell
from tohit.rolemaster.packs.format import AttackTable, Entry, EntryTable, Material
from tohit.rolemaster.rules import RULES
from tohit.rolemaster.setting import RolemasterNote, Setting, note
from tohit.rolemaster.weapon import WeaponKind

FUMBLE_COLUMNS: dict[WeaponKind, str] = {
    "one_handed": "one_handed",
    "main_gauche": "one_handed",
    "improvised": "one_handed",
    "two_handed": "two_handed",
    "pole_arm": "pole_arm",
    "thrown": "thrown",
    "bow": "missile",
    "sling": "missile",
    "natural": "natural",
    "none": "natural",
}

_BY_MATERIAL = "The column is the weapon's `material`. Each critical of an F is judged on its own."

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
    "letter takes the table's default. The effect is applied to the defender who is returned.",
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
FUMBLE_RULE = RULES.declare(
    "procedure",
    "fumble",
    "Fumble",
    "An unmodified roll within the weapon's fumble range is read on the fumble table, and affects only the "
    "attacker.",
    sheet=("Attack roll: fumble",),
    ruling="Only the first die can fumble, and a fumble does no damage. Rows of `F` in a table give the "
    "range "
    "if nothing else does; a net roll that lands in one misses. A reading of `F` is a fumble.",
)
FOR_THE_GAME_MASTER = RULES.declare(
    "procedure",
    "for_the_game_master",
    "Left to the game master",
    "An effect that depends on a condition, or that a table or a reading gives only in words, is returned "
    "and not applied. The odds leave it out, and a note gives the chance of meeting one.",
    source="tohit",
    ruling="The service cannot know who wears a helmet, and does not guess at prose.",
)

# The least severity that counts, and the rule that says so.
CREATURES: dict[str, tuple[str, Rule]] = {
    "large": ("B", LARGE_CREATURE),
    "super_large": ("D", SUPER_LARGE_CREATURE),
}


class CriticalStrike(Output, frozen=True):
    """A critical that was rolled."""

    key: str
    """The key of its roll and of its reading."""
    severity: str
    """`A` to `E`."""
    type: str | None
    """Such as `slash`. Null if neither the result nor the attack table says."""
    table: str | None
    """The table to read: that of its type, or `large` or `super_large`."""
    column: str
    """The column to read: the severity, or for a large creature the weapon's material."""
    roll: int
    """The row to read."""
    text: str | None
    """What the table says. Null if it was not looked up."""
    effect: Effect | None
    """What it does. Null if it was not looked up."""
    rule: str
    """The id of its rule, at `GET /v1/rules/{rule}`."""


class Fumble(Output, frozen=True):
    """A fumble that was rolled."""

    key: str
    """The key of its roll and of its reading."""
    column: str
    """The column of the fumble table."""
    roll: int
    """The row to read."""
    text: str | None
    """What the table says. Null if it was not looked up."""
    effect: Effect | None
    """What it does to whoever fumbled. Null if it was not looked up."""
    rule: str
    """The id of its rule, at `GET /v1/rules/{rule}`."""


class CriticalDue(Struct, frozen=True, gc=False):
    """A critical that is about to be rolled."""

    severity: str
    type: str | None
    table: str | None
    column: str
    notation: Notation
    rule: Rule


def critical_due(severity: str, kind: str | None, size: Size, material: Material) -> CriticalDue | None:
    """None if the creature is too large to feel it."""
    if size == "normal":
        return CriticalDue(severity, kind, kind, severity, D100, CRITICAL)
    least, rule = CREATURES[size]
    return CriticalDue(severity, kind, size, material, D100_HIGH, rule) if severity >= least else None


def shrugged_off(severity: str, size: Size) -> RolemasterNote:
    creature = size.replace("_", "-")
    return note(CREATURES[size][1], f"A {creature} creature takes no critical of severity {severity}.")


def fumble_column(table: AttackTable | None, kind: WeaponKind, setting: Setting) -> str:
    """The attack table's own column, unless the packs have only that of the weapon's kind."""
    own, usual = table.fumble_column if table else None, FUMBLE_COLUMNS[kind]
    return own if own and (setting.tables.fumble(own) or not setting.tables.fumble(usual)) else usual


def critical_table(due: CriticalDue, setting: Setting) -> EntryTable | Unreadable:
    if due.table is None:
        return Unreadable("Neither the result nor the attack table gives the critical's type.")
    if table := setting.tables.critical(due.table):
        return table
    return Unreadable(f"No pack has the critical table {quoted(due.table)}." if setting.tables.packs else "")


class TableRolls:
    """The criticals and the fumble of one action. It keeps what is known when a roll or a reading is not.

    `in_words` has the keys of the entries whose words may say more than their effect.
    """

    __slots__ = ("_actor", "_dice", "_setting", "criticals", "fumble", "in_words", "notes")

    def __init__(self, actor: str | None, setting: Setting, dice: Dice, notes: list[RolemasterNote]) -> None:
        self._actor, self._setting, self._dice = actor, setting, dice
        self.criticals: list[CriticalStrike] = []
        self.fumble: Fumble | None = None
        self.notes = notes
        self.in_words: list[str] = []

    def roll_critical(self, key: str, due: CriticalDue, victim: str) -> None:
        name = f"{due.severity} {due.type} critical" if due.type else f"{due.severity} critical"
        roll = self._dice.roll(key, due.notation, f"{name} on {victim}", self._actor).total
        what, text, effect = f"The {name}", None, None
        try:
            entry = self._reading(key, what) or self._cell(
                critical_table(due, self._setting), roll, due.column
            )
            if isinstance(entry, Unreadable):
                table = (
                    f"the {due.table.replace('_', '-')} critical table" if due.table else "its critical table"
                )
                self._lacks(key, due.table or "critical", due.column, roll, table, entry)
            else:
                text, effect = entry.text, entry.effect
                self._flag(key, entry, what)
        finally:
            self.criticals.append(
                CriticalStrike(
                    key, due.severity, due.type, due.table, due.column, roll, text, effect, due.rule.id
                )
            )

    def roll_fumble(self, key: str, column: str, who: str) -> Fumble:
        roll = self._dice.roll(key, D100, f"Fumble by {who}", self._actor).total
        self.fumble = Fumble(key, column, roll, None, None, FUMBLE_RULE.id)
        entry = self._reading(key, "The fumble") or self._cell(self._fumble_table(column), roll, column)
        if isinstance(entry, Unreadable):
            self._lacks(key, "fumble", column, roll, "the fumble table", entry)
        else:
            self.fumble = replace(self.fumble, text=entry.text, effect=entry.effect)
            self._flag(key, entry, "The fumble")
        return self.fumble

    def _fumble_table(self, column: str) -> EntryTable | Unreadable:
        tables = self._setting.tables
        missing = f"No pack has a fumble table with the column {quoted(column)}." if tables.packs else ""
        return tables.fumble(column) or Unreadable(missing)

    def _reading(self, key: str, what: str) -> Entry | None:
        if given := self._setting.book.take(key):
            reading, _ = given
            if reading.effect is None and (reading.table_result or "").strip():
                self.in_words.append(key)
                label = f"{what} was read in words, and only a reading's `effect` is applied."
                self.notes.append(note(FOR_THE_GAME_MASTER, label))
            return Entry(reading.table_result or "", reading.effect or NO_EFFECT)
        return None

    @staticmethod
    def _cell(table: EntryTable | Unreadable, roll: int, column: str) -> Entry | Unreadable:
        return table if isinstance(table, Unreadable) else entry_cell(table, roll, column)

    def _lacks(self, key: str, table: str, column: str, roll: int, where: str, why: Unreadable) -> None:
        where = f"{where}, column {column}"
        self.notes.append(self._setting.book.lacks(key, table, column, roll, where, why.detail))

    def _flag(self, key: str, entry: Entry, what: str) -> None:
        if entry.unread or entry.review:
            self.in_words.append(key)
        for conditional in entry.effect.conditional:
            label = f"{what} has an effect that was not applied, on the condition: {conditional.condition}"
            self.notes.append(note(FOR_THE_GAME_MASTER, label))
        if entry.unread:
            self.notes.append(
                note(FOR_THE_GAME_MASTER, f"{what} has codes that were not read: {entry.unread}")
            )
        if entry.review:
            self.notes.append(
                note(FOR_THE_GAME_MASTER, f"{what} may say more than was applied: read its text.")
            )
