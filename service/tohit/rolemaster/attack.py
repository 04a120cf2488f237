"""A single attack."""

from typing import Annotated, Any

from msgspec import Meta

from tohit.core.breakdown import Breakdown, Reason
from tohit.core.dice import Dice
from tohit.core.needs import ReadingNeeded, RollNeeded, Unfinished
from tohit.rolemaster.action import Feet
from tohit.rolemaster.answer import TableAnswer, fate, refusal_summary, table_receipt
from tohit.rolemaster.arms import Slot
from tohit.rolemaster.combatant import Combatant, check_combatant
from tohit.rolemaster.criticals import CriticalStrike, Fumble
from tohit.rolemaster.engagement import Engagement, parry_barred
from tohit.rolemaster.packs.tables import Tables
from tohit.rolemaster.setting import BookChoices, Reading, Setting
from tohit.rolemaster.strike import AttackTableResult, Strike, read_result
from tohit.rolemaster.swing import Swing, prepare


class RolemasterAttack(BookChoices, frozen=True):
    """One attack, in melee or with a missile."""

    attacker: Combatant
    """Who attacks."""
    defender: Combatant = Combatant()
    """Who is attacked."""
    using: Slot | None = None
    """Which of the attacker's weapons. Absent: `weapon`, or else `missile_weapon` if there is no `weapon` or
    `range_feet` is given."""
    flank: bool = False
    """From the flank: +15. The attacker's `action.flank` says the same."""
    rear: bool = False
    """From the rear: +20. It adds to `flank`, and most tables play a blow from behind as both, +35."""
    range_feet: Feet | None = None
    """A missile's distance, for the range bands of its weapon or table."""
    table_result: Annotated[str, Meta(max_length=40)] | None = None
    """What the attack table says, such as `22EP`. It is short for the reading of `attack`."""


class RolemasterAttackAnswer(TableAnswer, frozen=True):
    """An attack, as far as it has got."""

    ob: Breakdown
    """The attacker's offensive bonus."""
    db: Breakdown
    """The defender's defensive bonus."""
    net_roll: Breakdown | None
    """The roll, plus OB, less DB. For a fumble, the die alone. Null until it is rolled."""
    fumbled: bool
    """Whether the attacker fumbled."""
    result: AttackTableResult | None
    """What the attack table gave. Null if it was not looked up."""
    criticals: tuple[CriticalStrike, ...]
    """The criticals that were rolled."""
    fumble: Fumble | None
    """The fumble that was rolled, if any."""
    attacker: Combatant
    """The attacker afterwards. Unchanged unless the attack is resolved."""
    defender: Combatant
    """The defender afterwards. Unchanged unless the attack is resolved."""


class RolemasterAttackResolved(RolemasterAttackAnswer, frozen=True, tag="resolved"):
    """The attack, made."""


class RolemasterAttackNotAllowed(RolemasterAttackAnswer, frozen=True, tag="not_allowed"):
    """The rules forbid the attack."""

    reasons: tuple[Reason, ...]
    """Every cause."""


class RolemasterAttackNeedsDice(RolemasterAttackAnswer, frozen=True, tag="needs_dice"):
    """The attack waits for dice."""

    needs: tuple[RollNeeded, ...]
    """The rolls to make. Repeat the request with them added to `dice.rolls`."""


class RolemasterAttackNeedsReading(RolemasterAttackAnswer, frozen=True, tag="needs_reading"):
    """The attack waits for the book."""

    needs_readings: tuple[ReadingNeeded, ...]
    """The cells to read. Repeat the request with its `seed` and `rolls`, and these added to `readings`."""


RolemasterAttackOutcome = (
    RolemasterAttackResolved
    | RolemasterAttackNotAllowed
    | RolemasterAttackNeedsDice
    | RolemasterAttackNeedsReading
)


def prepare_attack(attack: RolemasterAttack, tables: Tables | None) -> tuple[Swing, Setting]:
    attacker, defender = attack.attacker, attack.defender
    check_combatant(attacker, "/attacker")
    check_combatant(defender, "/defender")
    setting = Setting(attack, tables)
    fires = attacker.missile_weapon and (attacker.weapon is None or attack.range_feet is not None)
    action = attacker.declared
    meeting = Engagement(
        attacker,
        defender,
        "/attacker",
        attack.using or ("missile_weapon" if fires else "weapon"),
        attack.flank or action.flank,
        attack.rear or action.rear,
        attack.range_feet,
        parry_barred=parry_barred(defender, attacker, setting),
    )
    swing = prepare(meeting, setting)
    if attack.table_result is not None:
        read_result(attack.table_result, swing.table, "/table_result")
        setting.book.add(Reading("attack", attack.table_result), "")
    return swing, setting


def resolve_attack(attack: RolemasterAttack, tables: Tables | None, dice: Dice) -> RolemasterAttackOutcome:
    swing, setting = prepare_attack(attack, tables)
    strike = Strike(swing, setting)
    attacker, defender = attack.attacker, attack.defender
    if swing.reasons:
        summary = refusal_summary("No attack", swing.reasons)
        known = _known(strike, attacker, defender, setting, dice)
        return RolemasterAttackNotAllowed(summary=summary, reasons=swing.reasons, **known)
    try:
        strike.roll(dice, "attack", "")
    except Unfinished as stop:
        known = _known(strike, attacker, defender, setting, dice)
        if stop.rolls:
            return RolemasterAttackNeedsDice(summary=stop.summary, needs=stop.rolls, **known)
        return RolemasterAttackNeedsReading(summary=stop.summary, needs_readings=stop.readings, **known)
    attacker, defender = strike.attacker_after(attacker), strike.defender_after(defender)
    summary = strike.summary()
    if strike.fumbled:
        summary += fate(attack.attacker, attacker, "The attacker")
    elif strike.result:
        summary += fate(attack.defender, defender, "The defender")
    return RolemasterAttackResolved(summary=summary, **_known(strike, attacker, defender, setting, dice))


def _known(
    strike: Strike, attacker: Combatant, defender: Combatant, setting: Setting, dice: Dice
) -> dict[str, Any]:
    return {
        "ob": strike.swing.ob,
        "db": strike.swing.db,
        "net_roll": strike.net_roll,
        "fumbled": strike.fumbled,
        "result": strike.result,
        "criticals": tuple(strike.criticals),
        "fumble": strike.fumble,
        "attacker": attacker,
        "defender": defender,
        **table_receipt(strike.notes, setting, dice),
    }
