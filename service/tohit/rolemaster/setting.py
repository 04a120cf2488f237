"""What holds for a whole request: its options, its house rules, its packs and the game master's readings."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from tohit.core.dice import RollKey
from tohit.core.errors import Invalid
from tohit.core.house import HouseRules, IgnoreList
from tohit.core.needs import ReadingNeeded, Unfinished
from tohit.core.rules import Rule
from tohit.core.text import one_line, quoted
from tohit.core.values import Input, Output, Prose
from tohit.rolemaster.combatant import Combatant
from tohit.rolemaster.effect import Effect
from tohit.rolemaster.options import Option, OptionValues
from tohit.rolemaster.packs.tables import Tables
from tohit.rolemaster.rules import RULES

MOST_READINGS = 10_000

NOT_LOOKED_UP = RULES.declare(
    "procedure",
    "not_looked_up",
    "Not looked up",
    "A table is read from `readings`, or else from the `pack`. Where neither has the answer, "
    "`ask_readings` asks for it. Otherwise the dice are rolled, nothing is applied, and a note says so.",
    source="tohit",
    ruling="The tables are their publisher's, and not on the sheet. Our `demo` pack is used only when it "
    "is named. A cell that is missing or unreadable is never taken for a miss.",
)

_BY_THE_BOOK = HouseRules()


class RolemasterNote(Output, frozen=True):
    """Something that the game master should know, such as a table that could not be read."""

    code: str
    """Stable and machine-readable. New codes may appear."""
    label: str
    """What a player reads."""
    rule: str
    """The id of its rule, at `GET /v1/rules/{rule}`."""


def note(rule: Rule, label: str) -> RolemasterNote:
    return RolemasterNote(rule.code, label, rule.id)


class Reading(Input, frozen=True):
    """What the game master read in the book for one roll. It outranks the pack."""

    key: RollKey
    """The key of the roll, as in `needs_readings`."""
    table_result: Prose | None = None
    """For an attack, the cell: `0`, `7`, `22EP` or `F`. For a maneuver, a percentage, `F` or a sentence.
    For a critical or a fumble, any words that you want repeated."""
    effect: Effect | None = None
    """What it does: to the defender of an attack or a critical, or to whoever fumbled or maneuvered."""


class RuleChoices(Input, frozen=True, kw_only=True):
    """The rules that a table plays by."""

    options: Annotated[tuple[Option, ...], Meta(max_length=50)] = ()
    """The optional rules that are on. One list serves every route: each uses those that concern it."""
    option_values: OptionValues = OptionValues()
    """The figures that the options leave to the table."""
    ignore: IgnoreList = ()
    """The codes of items and refusals that apply to nobody."""


class BookChoices(RuleChoices, frozen=True, kw_only=True):
    """The rules that a table plays by, and what it reads from the book."""

    readings: Annotated[tuple[Reading, ...], Meta(max_length=MOST_READINGS)] = ()
    """What the game master read in the book, by the key of each roll."""
    ask_readings: bool = False
    """Where neither `readings` nor the pack has an answer, return `needs_reading`."""


class Book:
    """The readings of one request, and the record of those that it used."""

    __slots__ = ("_unused", "asks")

    def __init__(self, readings: Sequence[Reading] = (), asks: bool = False) -> None:
        self.asks = asks
        self._unused: dict[str, tuple[Reading, str]] = {}
        for index, reading in enumerate(readings):
            self.add(reading, f"/readings/{index}")

    def add(self, reading: Reading, pointer: str) -> None:
        if reading.key in self._unused:
            detail = f"The reading {quoted(reading.key)} is given twice."
            raise Invalid(f"{pointer}/key", detail) if pointer else Invalid("/table_result", detail)
        self._unused[reading.key] = reading, pointer

    def take(self, key: str) -> tuple[Reading, str] | None:
        """The reading for a roll, and its pointer."""
        return self._unused.pop(key, None)

    def lacks(self, key: str, table: str, column: str, roll: int, where: str, why: str) -> RolemasterNote:
        """Nothing has the answer: ask for it, or say so. `why` is empty or a sentence."""
        label = f"{why} Read {roll} on {where}".lstrip()
        if self.asks:
            raise Unfinished(readings=(ReadingNeeded(key, table, column, roll, one_line(label)),))
        return note(NOT_LOOKED_UP, f"{label}.")

    def unused(self) -> tuple[str, ...]:
        return tuple(self._unused)


class Setting:
    """Everything that a rule may need beside the combatants and the dice."""

    __slots__ = ("_house", "_ignore", "book", "in_round", "options", "tables", "values")

    def __init__(self, choices: RuleChoices, tables: Tables | None = None, *, in_round: bool = False) -> None:
        self.tables = tables or Tables()
        self.options = choices.options
        self.values = choices.option_values
        self.in_round = in_round
        self.book = (
            Book(choices.readings, choices.ask_readings) if isinstance(choices, BookChoices) else Book()
        )
        self._ignore = choices.ignore
        self._house = _BY_THE_BOOK
        if choices.ignore:
            RULES.check_ignore(choices.ignore, "/ignore")
            self._house = HouseRules(choices.ignore)
        if "initiative_2d10" in self.options and "initiative_1d10" in self.options:
            raise Invalid("/options", "Choose `initiative_2d10` or `initiative_1d10`, not both.")

    def house(self, combatant: Combatant) -> HouseRules:
        if combatant.ignore or combatant.modifiers:
            return HouseRules(self._ignore + combatant.ignore, combatant.modifiers)
        return self._house

    def armor_penalty(self, combatant: Combatant, field: str) -> int:
        """One of the armor's three penalties: as given, or else the pack's, or else 0."""
        armor = combatant.armor
        penalty: int | None = getattr(armor, field)
        if penalty is None and (row := self.tables.armor(armor.type)):
            if field == "maneuver_penalty":
                return row.min_maneuver_penalty if armor.trained else row.max_maneuver_penalty
            penalty = getattr(row, field)
        return penalty or 0
