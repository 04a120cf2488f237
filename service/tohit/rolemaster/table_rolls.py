"""One roll on one critical or fumble table, for spells, falls and whatever else is not a weapon's attack."""

from typing import Any

from tohit.core.dice import Dice
from tohit.core.errors import Invalid
from tohit.core.needs import ReadingNeeded, RollNeeded, Unfinished
from tohit.core.text import fold, one_line, unknown
from tohit.core.values import Name
from tohit.rolemaster.answer import TableAnswer, fate, table_receipt
from tohit.rolemaster.combatant import Combatant, Size, check_combatant
from tohit.rolemaster.criticals import (
    CriticalStrike,
    Fumble,
    TableRolls,
    critical_due,
    fumble_column,
    shrugged_off,
)
from tohit.rolemaster.harm import check_harm_options, having_acted, reward, suffer
from tohit.rolemaster.packs.format import Material, Severity
from tohit.rolemaster.packs.tables import Tables
from tohit.rolemaster.setting import BookChoices, Setting
from tohit.rolemaster.strike import critical_words, entry_words
from tohit.rolemaster.weapon import RolemasterWeapon

_CREATURE_TABLES: dict[str, Size] = {"large": "large", "superlarge": "super_large"}


class CriticalRoll(BookChoices, frozen=True):
    """One critical."""

    type: Name
    """The critical table, such as `slash`. `large` and `super_large` treat the defender as of that size."""
    severity: Severity = "E"
    """The column. For a large creature it only decides whether there is a critical at all."""
    material: Material | None = None
    """The column for a large creature. Absent: that of the attacker's `weapon`, or else `normal`."""
    defender: Combatant = Combatant()
    """Who suffers it."""
    attacker: Combatant | None = None
    """Who dealt it, and gains any bonus that it gives."""


class CriticalAnswer(TableAnswer, frozen=True):
    """A critical, as far as it has got."""

    critical: CriticalStrike | None
    """The roll, its entry and its effect. Null until it is rolled, or if the defender is too large for it."""
    defender: Combatant
    """The defender afterwards. Unchanged unless the critical is resolved."""
    attacker: Combatant | None
    """The attacker afterwards, if one was given."""


class CriticalResolved(CriticalAnswer, frozen=True, tag="resolved"):
    """The critical, rolled."""


class CriticalNeedsDice(CriticalAnswer, frozen=True, tag="needs_dice"):
    """The critical waits for dice."""

    needs: tuple[RollNeeded, ...]
    """The rolls to make. Repeat the request with them added to `dice.rolls`."""


class CriticalNeedsReading(CriticalAnswer, frozen=True, tag="needs_reading"):
    """The critical waits for the book."""

    needs_readings: tuple[ReadingNeeded, ...]
    """The cells to read. Repeat the request with its `seed` and `rolls`, and these added to `readings`."""


CriticalOutcome = CriticalResolved | CriticalNeedsDice | CriticalNeedsReading


class FumbleRoll(BookChoices, frozen=True):
    """One fumble."""

    column: Name | None = None
    """The column of the fumble table: `one_handed`, `two_handed`, `pole_arm`, `thrown`, `missile`, `natural`
    or one of the pack's own. Absent: that of the combatant's `weapon`, or else `one_handed`."""
    combatant: Combatant = Combatant()
    """Who fumbled."""


class FumbleAnswer(TableAnswer, frozen=True):
    """A fumble, as far as it has got."""

    fumble: Fumble | None
    """The roll, its entry and its effect. Null until it is rolled."""
    combatant: Combatant
    """The combatant afterwards. Unchanged unless the fumble is resolved."""


class FumbleResolved(FumbleAnswer, frozen=True, tag="resolved"):
    """The fumble, rolled."""


class FumbleNeedsDice(FumbleAnswer, frozen=True, tag="needs_dice"):
    """The fumble waits for dice."""

    needs: tuple[RollNeeded, ...]
    """The rolls to make. Repeat the request with them added to `dice.rolls`."""


class FumbleNeedsReading(FumbleAnswer, frozen=True, tag="needs_reading"):
    """The fumble waits for the book."""

    needs_readings: tuple[ReadingNeeded, ...]
    """The cells to read. Repeat the request with its `seed` and `rolls`, and these added to `readings`."""


FumbleOutcome = FumbleResolved | FumbleNeedsDice | FumbleNeedsReading


def _check_name(what: str, name: str, known: list[str], pointer: str, request: BookChoices) -> None:
    """A name that the packs lack is a typo, unless the book is there to answer for it."""
    if known and not (request.ask_readings or request.readings) and fold(name) not in map(fold, known):
        raise Invalid(pointer, unknown(what, name, known))


def resolve_critical(request: CriticalRoll, tables: Tables | None, dice: Dice) -> CriticalOutcome:
    defender, attacker = request.defender, request.attacker
    check_combatant(defender, "/defender")
    if attacker:
        check_combatant(attacker, "/attacker")
    setting = Setting(request, tables)
    check_harm_options(defender, setting)
    size = _CREATURE_TABLES.get(fold(request.type), defender.size)
    if size == "normal":
        names = [table.name for loaded in setting.tables.packs for table in loaded.pack.critical_tables]
        _check_name("critical table", request.type, names, "/type", request)
    material = request.material or (attacker.weapon.material if attacker and attacker.weapon else "normal")
    due = critical_due(request.severity, request.type, size, material)
    rolls = TableRolls(attacker.id if attacker else None, setting, dice, [])

    def known() -> dict[str, Any]:
        state = {"defender": defender, "attacker": attacker}
        return {
            "critical": next(iter(rolls.criticals), None),
            **state,
            **table_receipt(rolls.notes, setting, dice),
        }

    if due is None:
        rolls.notes.append(shrugged_off(request.severity, size))
        return CriticalResolved(summary=rolls.notes[0].label, **known())
    try:
        rolls.roll_critical("critical", due, defender.called("the defender"))
    except Unfinished as stop:
        if stop.rolls:
            return CriticalNeedsDice(summary=stop.summary, needs=stop.rolls, **known())
        return CriticalNeedsReading(summary=stop.summary, needs_readings=stop.readings, **known())
    critical = rolls.criticals[0]
    if critical.effect:
        defender = suffer(defender, critical.effect, setting, rolls.notes)
        attacker = reward(attacker, critical.effect) if attacker else None
    summary = one_line(f"{defender.called('The defender')}: {critical_words(critical, rolls.in_words)}.")
    return CriticalResolved(summary=summary + fate(request.defender, defender, "The defender"), **known())


def resolve_fumble(request: FumbleRoll, tables: Tables | None, dice: Dice) -> FumbleOutcome:
    combatant = request.combatant
    check_combatant(combatant, "/combatant")
    setting = Setting(request, tables)
    check_harm_options(combatant, setting)
    if request.column:
        fumble_tables = [table for loaded in setting.tables.packs for table in loaded.pack.fumble_tables]
        names = [column for table in fumble_tables for column in table.columns]
        _check_name("fumble column", request.column, names, "/column", request)
    weapon = combatant.weapon or RolemasterWeapon()
    named = None if request.column else weapon.table
    table = setting.tables.attack(named, "/combatant/weapon/table") if named else None
    column = request.column or fumble_column(table, weapon.kind, setting)
    rolls = TableRolls(combatant.id, setting, dice, [])

    def known() -> dict[str, Any]:
        return {"fumble": rolls.fumble, "combatant": combatant, **table_receipt(rolls.notes, setting, dice)}

    try:
        fumble = rolls.roll_fumble("fumble", column, combatant.called("the combatant"))
    except Unfinished as stop:
        if stop.rolls:
            return FumbleNeedsDice(summary=stop.summary, needs=stop.rolls, **known())
        return FumbleNeedsReading(summary=stop.summary, needs_readings=stop.readings, **known())
    combatant = having_acted(combatant)
    if fumble.effect:
        combatant = reward(suffer(combatant, fumble.effect, setting, rolls.notes), fumble.effect)
    summary = one_line(f"{combatant.called()} fumbles: {entry_words(fumble, rolls.in_words)}.")
    return FumbleResolved(summary=summary + fate(request.combatant, combatant, "The combatant"), **known())
