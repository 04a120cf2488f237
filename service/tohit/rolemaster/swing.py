"""An attack, made ready: everything that is known before the dice, and what each roll would mean."""

from collections.abc import Iterator

from msgspec import Struct

from tohit.core.breakdown import Breakdown, Item, Reason, Term, Terms, set_aside
from tohit.core.house import HouseRules
from tohit.rolemaster.activity import busy_with_spell, cannot_melee
from tohit.rolemaster.arms import MISSILE_IN_MELEE, Arm, arm_for, attack_table, unfit_weapon
from tohit.rolemaster.condition import cannot_attack
from tohit.rolemaster.defense import defensive_bonus
from tohit.rolemaster.engagement import Engagement
from tohit.rolemaster.harm import ARMOR_DAMAGE, check_harm_options
from tohit.rolemaster.offense import (
    FIRE_WHILE_MOVING,
    RANGE,
    READYING,
    changed_targets,
    fires_on_the_move,
    out_of_range,
    own_ob,
    position,
    range_modifier,
    target_state,
    too_fast_to_fire,
)
from tohit.rolemaster.packs.cells import Unreadable, attack_cell
from tohit.rolemaster.packs.codes import FUMBLE, MISS, ResultCode
from tohit.rolemaster.packs.format import AttackTable
from tohit.rolemaster.parry import (
    FULL_PARRY,
    MISSILE_PARRY,
    PARRY,
    PARRY_OTHER_FOE,
    excess_missile_parry,
    excess_parry,
    given_back,
    takes_whole_ob,
)
from tohit.rolemaster.rules import RULES
from tohit.rolemaster.setting import RolemasterNote, Setting, note

HIGHEST_NET_ROLL = 150

_NET_ROLL = ("Attack roll: net roll is roll + OB - DB",)

OFFENSIVE_BONUS = RULES.declare(
    "modifier", "offensive_bonus", "Offensive bonus", "The OB adds to the attack roll.", sheet=_NET_ROLL
)
DEFENSIVE_BONUS = RULES.declare(
    "modifier", "defensive_bonus", "Defensive bonus", "The DB comes off the attack roll.", sheet=_NET_ROLL
)
NET_ROLL_CAP = RULES.declare(
    "modifier",
    "net_roll_cap",
    "Capped at 150",
    "A net attack roll above 150 counts as 150.",
    sheet=("Attack roll: cap at 150",),
)
MAX_RESULT = RULES.declare(
    "modifier",
    "max_result",
    "Highest result for the attack",
    "Animal and martial arts attacks stop at 105, 120, 135 or 150, by size or rank.",
    source="The animal and martial arts attack tables",
    ruling="The figure is the weapon's `max_result`.",
)
TARGET_DEAD = RULES.declare(
    "refusal",
    "target_dead",
    "The target is dead",
    "No attack is made on the dead. The unconscious can still be attacked.",
    source="tohit",
    ruling="The sheet is silent. It spares the table a roll that could only fumble.",
)

_NO_TABLE = Unreadable("")


class Swing(Struct, frozen=True, gc=False):
    """The roll and the odds both work from this."""

    meeting: Engagement
    arm: Arm
    table: AttackTable | None
    house: HouseRules
    ob: Breakdown
    db: Breakdown
    reasons: tuple[Reason, ...]
    notes: tuple[RolemasterNote, ...]

    @property
    def fumble_range(self) -> int | None:
        own = self.arm.weapon.fumble_range
        return self.table.fumble_range if own is None and self.table else own

    def fumbles(self, die: int) -> bool:
        """Whether this unmodified die fumbles. With no range given, the table's rows of `F` tell."""
        if (fumble_range := self.fumble_range) is not None:
            return die <= fumble_range
        armor_type = self.meeting.defender.armor.type
        return self.table is not None and die < 96 and attack_cell(self.table, die, armor_type) == FUMBLE

    @property
    def highest_net_roll(self) -> int | None:
        if self.arm.max_result and not self.house.ignores(MAX_RESULT):
            return self.arm.max_result
        return None if self.house.ignores(NET_ROLL_CAP) else HIGHEST_NET_ROLL

    def uncapped(self, roll: Terms = ()) -> Breakdown:
        return self.house.breakdown("net_roll", roll, self._bonuses())

    def net_roll(self, roll: Terms) -> Breakdown:
        net = self.uncapped(roll)
        if most := self.arm.max_result:
            net = self.house.capped(net, most, MAX_RESULT, f"The attack stops at {most}")
        return self.house.capped(net, HIGHEST_NET_ROLL, NET_ROLL_CAP)

    def fumbled_roll(self, roll: Terms) -> Breakdown:
        bonuses = (*self._bonuses(), *self.house.items("net_roll"))
        return Breakdown.of(
            roll, [set_aside(item, "A fumble is read from the unmodified die") for item in bonuses]
        )

    def cell(self, net_roll: int) -> ResultCode | Unreadable:
        """What the pack says. Only the die can fumble, so a net roll in a row of `F` misses."""
        if self.table is None:
            return _NO_TABLE
        cell = attack_cell(self.table, net_roll, self.meeting.defender.armor.type)
        return MISS if cell == FUMBLE else cell

    def _bonuses(self) -> tuple[Item, Item]:
        return OFFENSIVE_BONUS.item(self.ob.total), DEFENSIVE_BONUS.item(-self.db.total)


def prepare(meeting: Engagement, setting: Setting, remarks: tuple[RolemasterNote, ...] = ()) -> Swing:
    attacker, defender = meeting.attacker, meeting.defender
    house, who = setting.house(attacker), attacker.called("The attacker")
    arm = arm_for(attacker, meeting.slot, setting)
    table = attack_table(arm, meeting.pointer, setting)
    own = own_ob(attacker, arm, setting, meeting.timing)

    terms = position(meeting.flank, meeting.rear, defender)
    reasons = unfit_weapon(attacker, arm, who, setting)
    notes = [*remarks]
    if attacker.is_hindered:
        reasons = [*cannot_attack(attacker, who), *reasons]
    if defender.is_hindered or defender.posture != "standing":
        terms += target_state(defender, house)
    if arm.special or setting.options or not arm.weapon.ready:
        notes += _remarks(meeting, arm, setting)
    if defender.modifiers:
        terms += setting.house(defender).items("to_be_hit")
    if defender.is_dead:
        reasons.append(TARGET_DEAD.reason(f"{defender.called('The defender')} is dead"))
    if meeting.range_feet is not None:
        bands = arm.weapon.ranges or (table.ranges if table else ())
        if arm.is_missile and bands:
            terms.append(range_modifier(bands, meeting.range_feet))
            reasons += out_of_range(bands, meeting.range_feet)
        else:
            why = "neither the weapon nor its table has range bands" if arm.is_missile else "this is melee"
            notes.append(note(RANGE, f"The range gives no modifier: {why}."))
    if attacker.action:
        terms += _declared_terms(meeting, arm, setting)
        reasons += _declared_refusals(meeting, arm, who, setting)
        reasons += _parry_refusals(meeting, arm, own.total, who, setting)

    db, excess = defensive_bonus(meeting, arm.is_missile, setting)
    ob = house.sum(own.items, own.ignored, terms) if terms else own
    refusals = house.refusals(reasons) if reasons else ()
    if excess and not setting.in_round:
        refusals += tuple(excess)
    return Swing(meeting, arm, table, house, ob, db, refusals, tuple(notes))


def _attacks_another(meeting: Engagement, arm: Arm) -> bool:
    target = meeting.attacker.declared.target
    in_melee = meeting.timing == "melee" or not arm.is_missile
    return in_melee and target is not None and meeting.defender.id not in (None, target)


def _melee_parry(meeting: Engagement, arm: Arm) -> int:
    """The melee parry comes out of the weapons in hand, not out of a separate missile weapon."""
    return 0 if arm.field == "missile_weapon" else meeting.attacker.declared.parry


def _declared_terms(meeting: Engagement, arm: Arm, setting: Setting) -> Iterator[Term]:
    if _attacks_another(meeting, arm) and "changing_targets" in setting.options:
        yield changed_targets(setting)
    attacker = meeting.attacker
    house = setting.house(attacker)
    if missile_parry := attacker.declared.missile_parry:
        yield MISSILE_PARRY.item(-missile_parry, "Moved to a missile parry")
        if not house.ignores(MISSILE_PARRY):
            yield from given_back(attacker, None, missile_parry, setting)
    if parry := _melee_parry(meeting, arm):
        yield PARRY.item(-parry, "Moved to parry")
        if not (house.ignores(PARRY) or _attacks_another(meeting, arm)):
            yield from given_back(attacker, meeting.defender, parry, setting)


def _declared_refusals(meeting: Engagement, arm: Arm, who: str, setting: Setting) -> Iterator[Reason]:
    attacker = meeting.attacker
    action = attacker.declared
    if arm.is_missile:
        yield from busy_with_spell(attacker, who)
    elif meeting.timing is None:
        yield from cannot_melee(attacker, who, setting)
    if fires_on_the_move(action, arm, meeting.timing, setting):
        yield from too_fast_to_fire(action, who)
    if meeting.timing == "melee" and arm.is_missile and not throws_in_melee(arm, setting):
        yield MISSILE_IN_MELEE.reason(f"{who} cannot melee with a missile weapon")
    if action.parry and _attacks_another(meeting, arm) and "changing_targets" not in setting.options:
        yield PARRY_OTHER_FOE.reason(f"{who} parries {action.target}, and can attack nobody else")


def throws_in_melee(arm: Arm, setting: Setting) -> bool:
    return arm.kind == "thrown" and "missile_weapons_in_melee" in setting.options


def _parry_refusals(meeting: Engagement, arm: Arm, own: int, who: str, setting: Setting) -> list[Reason]:
    """A round judges the limits when a parry is declared, so there only a full parry is left to refuse."""
    attacker = meeting.attacker
    parry = _melee_parry(meeting, arm)
    committed = parry + attacker.declared.missile_parry
    if not committed:
        return []
    reasons = []
    if not setting.in_round:
        whose = f"The attacker {who}" if attacker.name or attacker.id else who
        reasons += excess_missile_parry(attacker, whose, setting)
        reasons += excess_parry(attacker, meeting.defender, whose, setting) if parry else ()
    second = arm.field == "second_weapon"
    if committed >= own or (second and takes_whole_ob(attacker, "weapon", committed, setting)):
        reasons.append(FULL_PARRY.reason(f"{who} parries with the whole OB"))
    return reasons


def _remarks(meeting: Engagement, arm: Arm, setting: Setting) -> Iterator[RolemasterNote]:
    action = meeting.attacker.declared
    if arm.special:
        yield note(arm.special, f"{arm.special.title}: the attack stops at {arm.max_result}.")
    if not arm.weapon.ready and not action.readying:
        yield note(READYING, "The weapon is not ready. If it is drawn this round, declare `readying`.")
    if not setting.options:
        return
    check_harm_options(meeting.defender, setting)
    if "armor_damage" in setting.options and meeting.defender.armor.endurance is None:
        yield note(ARMOR_DAMAGE, "The defender's armor has no `endurance`, so its damage is not tracked.")
    if meeting.timing is None and fires_on_the_move(action, arm, None, setting):
        yield note(FIRE_WHILE_MOVING, "Firing while moving needs a maneuver roll first, through `maneuvers`.")
