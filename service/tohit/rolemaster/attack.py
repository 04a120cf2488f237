"""A single attack."""

from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from msgspec import Meta

from tohit.core.breakdown import Breakdown, Reason
from tohit.core.dice import Dice
from tohit.core.needs import ReadingNeeded, RollNeeded, Unfinished
from tohit.rolemaster.action import Feet
from tohit.rolemaster.aiming import declared_shot, usual_slot
from tohit.rolemaster.answer import TableAnswer, fate, refusal_summary
from tohit.rolemaster.arms import Slot
from tohit.rolemaster.combatant import Combatant, check_combatant
from tohit.rolemaster.criticals import CriticalStrike, Fumble
from tohit.rolemaster.engagement import Engagement, parry_barred
from tohit.rolemaster.packs.tables import Tables
from tohit.rolemaster.setting import BookChoices, Reading, RolemasterNote, Setting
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
    `range_feet` is given, or if the attacker declares a shot at the defender and no melee `target`."""
    flank: bool = False
    """From the flank: +15. The attacker's `action.flank` says the same."""
    rear: bool = False
    """From the rear: +20. It adds to `flank`, and most tables play a blow from behind as both, +35."""
    range_feet: Feet | None = None
    """A missile's distance, for the range bands of its weapon or table. Absent: that of a declared shot."""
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
_Answer = TypeVar("_Answer", bound=RolemasterAttackAnswer)


def prepare_attack(attack: RolemasterAttack, tables: Tables | None) -> tuple[Swing, Setting]:
    attacker, defender = attack.attacker, attack.defender
    check_combatant(attacker, "/attacker")
    check_combatant(defender, "/defender")
    setting = Setting(attack, tables)
    action, range_feet = attacker.declared, attack.range_feet
    flank, rear = action.flank, action.rear
    remarks: tuple[RolemasterNote, ...] = ()
    if action.fire_a or action.fire_b:
        slot, shot, remarks = declared_shot(attacker, defender, attack.using, range_feet)
        if shot:
            flank, rear = shot.position(action)
            range_feet = shot.range_feet if range_feet is None else range_feet
    else:
        slot = attack.using or usual_slot(attacker, range_feet)
    meeting = Engagement(
        attacker,
        defender,
        "/attacker",
        slot,
        attack.flank or flank,
        attack.rear or rear,
        range_feet,
        parry_barred=parry_barred(defender, attacker, setting) if defender.action else None,
    )
    swing = prepare(meeting, setting, remarks)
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
        return _answer(RolemasterAttackNotAllowed, summary, strike, attacker, defender, dice, swing.reasons)
    try:
        strike.roll(dice, "attack", "")
    except Unfinished as stop:
        said = stop.summary
        if stop.rolls:
            return _answer(RolemasterAttackNeedsDice, said, strike, attacker, defender, dice, stop.rolls)
        return _answer(RolemasterAttackNeedsReading, said, strike, attacker, defender, dice, stop.readings)
    attacker, defender = strike.attacker_after(attacker), strike.defender_after(defender)
    summary = strike.summary()
    if strike.fumbled:
        summary += fate(attack.attacker, attacker, "The attacker")
    elif strike.result:
        summary += fate(attack.defender, defender, "The defender")
    return _answer(RolemasterAttackResolved, summary, strike, attacker, defender, dice)


def _answer(
    variant: Callable[..., _Answer],
    summary: str,
    strike: Strike,
    attacker: Combatant,
    defender: Combatant,
    dice: Dice,
    *own: Any,
) -> _Answer:
    """`own` is the field that the variant adds. The fields go by position, which is faster than by name."""
    receipt, setting = dice.receipt(), strike.setting
    return variant(
        summary,
        receipt["rules_version"],
        receipt["seed"],
        receipt["rolls"],
        receipt["unused_rolls"],
        tuple(strike.notes),
        setting.tables.sources(),
        setting.book.unused(),
        strike.swing.ob,
        strike.swing.db,
        strike.net_roll,
        strike.fumbled,
        strike.result,
        tuple(strike.criticals),
        strike.fumble,
        attacker,
        defender,
        *own,
    )
