"""Rolling a swing, and landing it."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from tohit.core.breakdown import Breakdown
from tohit.core.dice import Dice
from tohit.core.errors import Invalid
from tohit.core.needs import each
from tohit.core.notation import D100_HIGH
from tohit.core.text import counted, one_line, quoted
from tohit.core.values import Output
from tohit.rolemaster.arms import needs_reloading
from tohit.rolemaster.combatant import Combatant
from tohit.rolemaster.criticals import (
    CriticalDue,
    CriticalStrike,
    Fumble,
    TableRolls,
    critical_due,
    fumble_column,
    shrugged_off,
)
from tohit.rolemaster.effect import Effect
from tohit.rolemaster.harm import (
    ARMOR_DAMAGE,
    NO_EFFECT,
    describe,
    having_acted,
    reward,
    severity_steps,
    suffer,
    take_hits,
    wear_armor,
)
from tohit.rolemaster.packs.cells import Unreadable
from tohit.rolemaster.packs.codes import FUMBLE, ResultCode, critical_type, parse_result
from tohit.rolemaster.packs.format import SEVERITIES, AttackTable
from tohit.rolemaster.rules import RULES
from tohit.rolemaster.setting import RolemasterNote, Setting, note
from tohit.rolemaster.swing import Swing

# Four armor types each, from 1.
ARMOR_CATEGORIES = ("cloth or skin", "soft leather", "rigid leather", "chain mail", "plate")
_UNNAMED = "weapon's"

ATTACK = RULES.declare(
    "procedure",
    "attack",
    "Attack",
    "An attack is a high open-ended d100, plus OB, less DB, read on the weapon's table under the defender's "
    "armor type: 1-4 cloth or skin, 5-8 soft leather, 9-12 rigid leather, 13-16 chain mail, 17-20 plate. "
    "`22EP` is 22 hits and an E puncture critical; a number alone is only hits.",
    sheet=(
        "Attack roll: a high open-ended d100",
        "Attack roll: read against the armor type",
        "Attack results: the number is concussion hits",
        "Attack results: no letter, no critical",
        *(f"Armor types: {category}" for category in ARMOR_CATEGORIES),
    ),
    ruling="A net roll below the table's first row misses. A defender with no armor given is in type 1.",
)


class AttackTableResult(Output, frozen=True):
    """What the attack table gave."""

    code: str
    """The cell, such as `22EP`. `0` is a miss, and `F` a fumble."""
    hits: int
    """Its concussion hits, without those that a critical adds."""
    rule: str
    """The id of its rule, at `GET /v1/rules/{rule}`."""


def read_result(text: str | None, table: AttackTable | None, pointer: str) -> ResultCode:
    """A cell of an attack table, as the game master typed it."""
    result = None if text is None else parse_result(text)
    if result is None:
        typed = "An attack's reading needs" if text is None else f"{quoted(text)} is not"
        raise Invalid(pointer, f"{typed} a table result such as 0, 7, 9A, 22EP or F.")
    if result.letter and critical_type(result, table) is None:
        raise Invalid(pointer, f"{quoted(result.code)} has no known critical type: S, P, K, G, U or T.")
    return result


def criticals_due(
    swing: Swing, result: ResultCode, setting: Setting, notes: list[RolemasterNote]
) -> list[CriticalDue]:
    if result.severity is None:
        return []
    defender, arm = swing.meeting.defender, swing.arm
    kind = critical_type(result, swing.table)
    called_for = [(result.severity, kind)]
    if result.severity == "F":
        called_for = [("E", kind), ("C", (swing.table.second_type if swing.table else None) or kind)]
    felt = []
    for severity, kind in called_for:
        if setting.options and severity != "E" and (steps := severity_steps(defender, setting)):
            raised = SEVERITIES[min(ord(severity) - ord("A") + steps, len(SEVERITIES) - 1)]
            notes.append(
                note(ARMOR_DAMAGE, f"Worn-out armor raises the critical from {severity} to {raised}.")
            )
            severity = raised
        if due := critical_due(severity, arm.critical_type or kind, defender.size, arm.weapon.material):
            felt.append(due)
        else:
            notes.append(shrugged_off(severity, defender.size))
    return felt


def wound(
    defender: Combatant, hits: int, effects: Iterable[Effect], setting: Setting, notes: list[RolemasterNote]
) -> Combatant:
    """The defender after a result's hits and the effects of its criticals."""
    defender = take_hits(defender, hits)
    if setting.options:
        defender = wear_armor(defender, hits, setting)
    for effect in effects:
        defender = suffer(defender, effect, setting, notes)
    return defender


class Strike:
    """One attack as it is rolled. It keeps what is known when a roll or a reading is not."""

    __slots__ = (
        "_effects",
        "_in_words",
        "criticals",
        "fumble",
        "fumbled",
        "net_roll",
        "notes",
        "result",
        "setting",
        "swing",
    )

    def __init__(self, swing: Swing, setting: Setting) -> None:
        self.swing = swing
        self.setting = setting
        self._effects: list[Effect] = []
        self._in_words: Collection[str] = ()
        self.net_roll: Breakdown | None = None
        self.fumbled = False
        self.result: AttackTableResult | None = None
        self.criticals: list[CriticalStrike] = []
        self.fumble: Fumble | None = None
        self.notes = list(swing.notes)

    def roll(self, dice: Dice, key: str, prefix: str) -> None:
        """The keys of the criticals and the fumble start with `prefix`."""
        swing = self.swing
        attacker, defender = swing.meeting.attacker, swing.meeting.defender
        who, victim = attacker.called("the attacker"), defender.called("the defender")
        roll = dice.roll(key, D100_HIGH, f"Attack by {who} on {victim}", attacker.id)
        if swing.fumbles(roll.first_face):
            self.net_roll = swing.fumbled_roll(roll.items("Attack roll"))
            result: ResultCode | None = FUMBLE
        else:
            self.net_roll = swing.net_roll(roll.items("Attack roll"))
            result = self._look_up(key, self.net_roll.total)
        if result is None:
            return
        self.result = AttackTableResult(result.code, result.hits, ATTACK.id)
        self.fumbled = result.fumble
        if not (result.fumble or result.severity):
            return
        rolls = TableRolls(attacker.id, self.setting, dice, self.notes)
        self.criticals, self._in_words = rolls.criticals, rolls.in_words
        try:
            if result.fumble:
                column = fumble_column(swing.table, swing.arm.kind, self.setting)
                rolls.roll_fumble(f"{prefix}fumble", column, who)
            elif len(due := criticals_due(swing, result, self.setting, self.notes)) == 1:
                rolls.roll_critical(f"{prefix}critical.0", due[0], victim)
            else:
                each(
                    lambda at: rolls.roll_critical(f"{prefix}critical.{at}", due[at], victim), range(len(due))
                )
        finally:
            self.fumble = rolls.fumble
        for critical in self.criticals:
            if critical.effect:
                self._effects.append(critical.effect)

    def _look_up(self, key: str, net_roll: int) -> ResultCode | None:
        swing, book = self.swing, self.setting.book
        if given := book.take(key):
            reading, pointer = given
            result = read_result(reading.table_result, swing.table, f"{pointer}/table_result")
            if reading.effect and result.fumble:
                raise Invalid(
                    f"{pointer}/effect", "A fumble's effect belongs in the reading of the fumble roll."
                )
            if reading.effect:
                self._effects.append(reading.effect)
            return result
        cell = swing.cell(net_roll)
        if not isinstance(cell, Unreadable):
            return cell
        weapon, armor_type = swing.arm.weapon, swing.meeting.defender.armor.type
        name = (
            swing.table.name
            if swing.table
            else weapon.table or next(iter(swing.arm.usual_tables), weapon.name)
        )
        why = (
            f"No pack has the attack table {quoted(weapon.table)}."
            if weapon.table and not swing.table
            else ""
        )
        category = ARMOR_CATEGORIES[(armor_type - 1) // 4]
        where = f"the {name or _UNNAMED} attack table, armor type {armor_type} ({category})"
        self.notes.append(
            book.lacks(key, name or "attack", str(armor_type), net_roll, where, why or cell.detail)
        )
        return None

    def attacker_after(self, attacker: Combatant) -> Combatant:
        attacker, arm = having_acted(attacker), self.swing.arm
        if needs_reloading(arm, self.setting):
            attacker = replace(attacker, **{arm.field: replace(arm.weapon, loaded=False)})
        if self.fumble and self.fumble.effect:
            attacker = reward(
                suffer(attacker, self.fumble.effect, self.setting, self.notes), self.fumble.effect
            )
        for effect in self._effects:
            attacker = reward(attacker, effect)
        return attacker

    def defender_after(self, defender: Combatant) -> Combatant:
        if self.result is None:
            return defender
        return wound(defender, self.result.hits, self._effects, self.setting, self.notes)

    def summary(self) -> str:
        """What has been rolled, as a sentence."""
        swing = self.swing
        who = swing.meeting.attacker.called("The attacker")
        victim = swing.meeting.defender.called("the defender")
        if self.net_roll is None:
            return one_line(f"{who} attacks {victim}: OB {swing.ob.total} against DB {swing.db.total}.")
        if self.fumbled:
            fumble = f": {entry_words(self.fumble, self._in_words)}" if self.fumble else ""
            return one_line(f"{who} fumbles against {victim}{fumble}.")
        net = f"net roll {self.net_roll.total}"
        if self.result is None:
            armor_type = swing.meeting.defender.armor.type
            return one_line(f"{who} attacks {victim}: {net} against armor type {armor_type}.")
        if self.result.code == "0":
            return one_line(f"{who} misses {victim} ({net}).")
        criticals = ""
        for critical in self.criticals:
            criticals += f"; {critical_words(critical, self._in_words)}"
        hits = counted(self.result.hits, "hit")
        return one_line(f"{who} hits {victim} ({net}, {self.result.code}): {hits}{criticals}.")


def entry_words(entry: CriticalStrike | Fumble, in_words: Collection[str]) -> str:
    if entry.key in in_words and entry.effect == NO_EFFECT:
        return f"{entry.roll}, left to the game master"
    return f"{entry.roll}, {describe(entry.effect) if entry.effect else 'not looked up'}"


def critical_words(critical: CriticalStrike, in_words: Collection[str]) -> str:
    kind = f" {critical.type}" if critical.type else ""
    return f"{critical.severity}{kind} critical {entry_words(critical, in_words)}"
