"""A physical attack with everything worked out but the dice. The resolver and the odds both start here."""

from collections.abc import Iterator

from tohit.battletech.attacks.losses import goes_by_weapon, losses_to_a_blow
from tohit.battletech.attacks.modifiers import (
    ATTACKER_PRONE,
    TARGET_DESTROYED,
    attacker_movement,
    fire_control,
    impossible,
    target_state,
    target_terrain,
    to_be_hit,
)
from tohit.battletech.attacks.odds import Groups
from tohit.battletech.attacks.on_board.melee import blow_on_board
from tohit.battletech.attacks.physical.attack import PhysicalAttack
from tohit.battletech.attacks.physical.blow import AffectsBlows, Blow, declare_blow
from tohit.battletech.attacks.physical.damage import damage_dealt, damage_taken, slowed_by_water
from tohit.battletech.attacks.physical.limbs import actuator_modifiers, halved, limb_refusals
from tohit.battletech.attacks.physical.reach import (
    landing_of,
    out_of_reach,
    turn_spent,
    wrong_attacker,
    wrong_movement,
)
from tohit.battletech.damage.falls import DAMAGE_FLOOR, GROUPS_OF
from tohit.battletech.damage.locations import TABLE_RULES, in_groups
from tohit.battletech.map.ground import Map
from tohit.battletech.movement.points import implausible_move
from tohit.battletech.piloting.causes import PILOTING_OWED, OwedRoll, is_spared, owed_roll, owes_rolls
from tohit.battletech.rules import BOTH_TOOLS, FIGURE_MISSING, NOT_APPLIED, RULES, Remark, in_core, remark
from tohit.battletech.unit.notes import left_out, unapplied
from tohit.battletech.unit.skills import piloting
from tohit.core.breakdown import Breakdown, Term, set_aside
from tohit.core.errors import Invalid
from tohit.core.notation import D6
from tohit.core.outcome import refusal_summary

MOST_DAMAGE = 2000
NOT_DISPLACED = remark(NOT_APPLIED, "Moving the units to their new hexes is left to the table")

PHYSICAL_BASE = RULES.declare(
    "modifier",
    "physical_base",
    "Base to-hit number",
    "Master Rules: 3 for a kick, stomp or sword; 4 for a punch, club, hatchet or push; 5 for a charge, ram "
    "or death from above. Later editions start from piloting: -2 for a kick, stomp or sword, -1 for a club, "
    "hatchet or push. An accidental fall is 7 in all, and thrashing is automatic. Other physical weapons "
    "add a modifier of their own to piloting in all.",
    sheet=("Physical attacks: base to-hit number", "Physical attack table: base to-hit numbers"),
    core=in_core("a punch, kick or stomp is at -1, and claws and a lance at 0.", BOTH_TOOLS),
)
RELATIVE_PILOTING = RULES.declare(
    "modifier",
    "relative_piloting",
    "Relative piloting",
    "A charge or a death from above adds the attacker's piloting skill, less the target's.",
    sheet=(
        "Physical attacks: charging, relative piloting",
        "Physical attacks: death from above, relative piloting",
    ),
)
TARGET_INFANTRY = RULES.declare(
    "modifier",
    "target_infantry",
    "Stamping on infantry",
    "+3 for a stomp or a death from above on infantry or battle armor. A kick at them is a stomp.",
    sheet=("Physical attacks: stomp and death from above on infantry",),
)


class PhysicalPlan:
    def __init__(self, blow: Blow) -> None:
        self.blow, house = blow, blow.attacker.house
        systems = blow.attacker.systems(AffectsBlows)
        self.to_hit = Breakdown.of()
        if blow.name in blow.attacker.edition.physical_base:
            terms = (
                _base(blow),
                _attacker(blow),
                actuator_modifiers(blow),
                _target(blow),
                to_be_hit(blow.target),
            )
            self.to_hit = house.breakdown("to_hit", *terms, *[each.blow_to_hit(blow) for each in systems])
        self.damage = _damage(blow)
        self.rolls_damage = (
            blow.kind.cuts and blow.target.chassis.is_platoon and goes_by_weapon(blow.attacker)
        )
        self.troopers_lost = self._losses(D6.sides if self.rolls_damage else None)
        self.attacker_damage = damage_taken(blow)
        self.table, self.landing = landing_of(blow)
        self.table_rule = TABLE_RULES[self.table].id if self.table else None
        self.notes = tuple(dict.fromkeys((*blow.notes, *_notes(blow, self.attacker_damage))))
        self.reasons = house.refusals(
            blow.attacker.cannot_act() if blow.name != "accidental_fall" else (),
            [TARGET_DESTROYED.reason()] if blow.target.destroyed else (),
            wrong_attacker(blow),
            wrong_movement(blow),
            blow.obstacles,
            out_of_reach(blow),
            turn_spent(blow),
            limb_refusals(blow),
            *[each.blow_refusals(blow) for each in systems],
            impossible(self.to_hit),
        )

    def _losses(self, rolled: int | None) -> Breakdown | None:
        target = self.blow.target
        if not target.chassis.is_platoon:
            return None
        return losses_to_a_blow(target, self.blow.attacker, self.damage, rolled)

    def groups(self, rolled: int | None = None) -> Groups:
        """A hit as it lands. `rolled` is the d6 of an attack that `rolls_damage`."""
        if losses := self._losses(rolled):
            return in_groups(losses.total, None)
        return in_groups(self.damage.total, GROUPS_OF if self.blow.kind.in_fives else None)

    def backlash(self, roll: int | None) -> int:
        """The damage that the attacker does itself with this to-hit roll."""
        return self.damage.total // 2 if self.blow.kind.backlash and roll == 2 else 0

    def refusal(self) -> str:
        return refusal_summary(f"{self.blow.kind.title} is not allowed", self.reasons)

    def rolls_owed(self, hit: bool) -> tuple[OwedRoll, ...]:
        blow, kind = self.blow, self.blow.kind
        causes = (
            ("target", blow.target, kind.target_owes if hit else None),
            ("attacker", blow.attacker, kind.attacker_owes if hit else kind.miss_owes),
        )
        return tuple(
            owed_roll(who, cause, unit.edition)
            for who, unit, cause in causes
            if cause and owes_rolls(unit, cause)
        )


def plan_physical_attack(attack: PhysicalAttack) -> PhysicalPlan:
    """Check a request, and work its attack out."""
    attacker, target = attack.admit(attack.attacker, "/attacker"), attack.admit(attack.target, "/target")
    if attack.board is not None:
        return PhysicalPlan(blow_on_board(Map(attack.board), attack, attacker, target))
    return PhysicalPlan(declare_blow(attack, attacker, target))


def _damage(blow: Blow) -> Breakdown:
    house = blow.attacker.house
    damage = house.sum(damage_dealt(blow))
    for system in blow.attacker.systems(AffectsBlows):
        damage = system.blow_damage(blow, damage)
    damage = slowed_by_water(blow, halved(blow, damage))
    if blow.name != "push":
        damage = house.floored(house.breakdown("damage", damage.terms()), 0, DAMAGE_FLOOR)
    if damage.total > MOST_DAMAGE:
        raise Invalid(blow.attacker.at, f"One attack does {MOST_DAMAGE} damage at most, not {damage.total}.")
    return damage


def _base(blow: Blow) -> Iterator[Term]:
    own, edition = piloting(blow.attacker), blow.attacker.edition
    if blow.kind.to_hit is not None:
        modifier = edition.melee_to_hit.get(blow.kind.title, blow.kind.to_hit)
        yield from (own, PHYSICAL_BASE.item(modifier, blow.kind.title))
        return
    if blow.name in edition.piloting_based:
        yield own
    yield PHYSICAL_BASE.item(edition.physical_base[blow.name], blow.kind.title)
    if blow.kind.goes_with in ("charge", "death_from_above"):
        theirs = piloting(blow.target).value
        yield RELATIVE_PILOTING.item(own.value - theirs, f"Piloting {own.value} against {theirs}")


def _attacker(blow: Blow) -> Iterator[Term]:
    for term in attacker_movement(blow.attacker):
        if blow.name != "accidental_fall":
            yield term
        elif term.code != ATTACKER_PRONE.code:
            yield set_aside(term, "A fall ignores the faller's movement")
    for term in fire_control(blow.attacker):
        yield set_aside(term, "It counts only for weapon fire")


def _target(blow: Blow) -> Iterator[Term]:
    yield from target_state(blow.target, blow.attacker, True)
    from_above = blow.name == "death_from_above"
    for term in target_terrain(blow.target, False):
        yield set_aside(term, "A death from above ignores terrain") if from_above else term

    if blow.target.chassis.on_foot and (from_above or blow.kind.goes_with in ("kick", "stomp")):
        yield TARGET_INFANTRY.item(3)


def _notes(blow: Blow, attacker_damage: Breakdown | None) -> Iterator[Remark]:
    kind = blow.kind
    if attacker_damage is None:
        yield remark(FIGURE_MISSING, "The damage to the attacker needs the target's `tonnage`")
    if kind.goes_with == "charge" and blow.attacker.hexes_moved is None:
        yield remark(FIGURE_MISSING, "The damage needs the attacker's `hexes_moved`")
    if kind.goes_with == "accidental_fall" and blow.elevation >= 0:
        yield remark(FIGURE_MISSING, "`elevation` is not below 0, so this is a fall of no levels")
    if kind.goes_with == "accidental_fall" and blow.elevation < -1:
        yield from left_out(blow.attacker, "An accidental fall")
    if kind.goes_with in ("push", "charge", "death_from_above", "accidental_fall"):
        yield NOT_DISPLACED
    if kind.target_owes and is_spared(blow.target, kind.target_owes):
        yield remark(PILOTING_OWED, "The target is already down, so a hit calls for no piloting roll")
    if max(blow.attacker.water_depth, blow.target.water_depth) >= 2:
        yield remark(NOT_APPLIED, "The rules of underwater combat are not applied")
    yield from blow.weapon.notes(blow) if blow.weapon else ()
    hurts_itself = attacker_damage is None or attacker_damage.total
    yield from unapplied(
        blow.attacker, "the attacker's", "striking", "damage" if hurts_itself else "striking"
    )
    yield from unapplied(blow.target, "the target's", "being_struck", "damage")
    yield from implausible_move(blow.attacker, "The attacker")
    yield from implausible_move(blow.target, "The target", is_acting=False)
