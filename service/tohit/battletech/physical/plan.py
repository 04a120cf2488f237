"""A physical attack with everything worked out but the dice. The resolver and the odds both start here."""

from collections.abc import Iterator

from msgspec import Struct

from tohit.battletech.anatomy import FOOT_SOLDIERS, Limb, spoken
from tohit.battletech.causes import PILOTING_OWED, OwedRoll, owed_roll
from tohit.battletech.condition import Condition, cannot_act, condition_of
from tohit.battletech.editions import EDITIONS, Edition, LocationTable
from tohit.battletech.falls import GROUPS_OF
from tohit.battletech.ledger import is_spared, owes_rolls
from tohit.battletech.locations import TABLE_RULES, Landing, in_groups
from tohit.battletech.modifiers import (
    ATTACKER_PRONE,
    DAMAGE_FLOOR,
    TARGET_DESTROYED,
    attacker_movement,
    fire_control,
    has_cover,
    impossible,
    target_state,
    target_terrain,
    to_be_hit,
)
from tohit.battletech.odds import Groups
from tohit.battletech.physical import force, limbs, reach
from tohit.battletech.physical.attack import KINDS, Kind, PhysicalAttack
from tohit.battletech.rules import FIGURE_MISSING, NOT_APPLIED, RULES, Remark, remark
from tohit.battletech.skills import piloting
from tohit.battletech.validation import contradiction
from tohit.core.breakdown import Breakdown, Reason, Term, set_aside
from tohit.core.errors import Invalid
from tohit.core.house import HouseRules

MOST_DAMAGE = 2000

PHYSICAL_BASE = RULES.declare(
    "modifier",
    "physical_base",
    "Base to-hit number",
    "Master Rules: 3 for a kick, stomp or sword; 4 for a punch, club, hatchet or push; 5 for a charge, ram "
    "or death from above. Total Warfare starts from piloting: -2 for a kick, stomp or sword, -1 for a club, "
    "hatchet or push. An accidental fall is 7 in both, and thrashing is automatic.",
    sheet=("Physical attacks: base to-hit number", "Physical attack table: base to-hit numbers"),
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


class PhysicalPlan(Struct, frozen=True, gc=False):
    kind: Kind
    house: HouseRules
    condition: Condition
    limb: Limb | None
    to_hit: Breakdown
    damage: Breakdown
    attacker_damage: Breakdown | None
    table: LocationTable | None
    landing: Landing
    reasons: tuple[Reason, ...]
    notes: tuple[Remark, ...]

    @property
    def table_rule(self) -> str | None:
        return TABLE_RULES[self.table].id if self.table else None

    @property
    def groups(self) -> Groups:
        return in_groups(self.damage.total, GROUPS_OF if self.kind.in_fives else None)


def plan_physical_attack(attack: PhysicalAttack) -> PhysicalPlan:
    attacker, target, kind, edition = (
        attack.attacker,
        attack.target,
        KINDS[attack.attack],
        EDITIONS[attack.edition],
    )
    house, target_house = attack.admit(attacker, "/attacker"), attack.admit(target, "/target")
    _check(attack, kind)
    condition = condition_of(attacker)
    limb = (attack.limb or kind.limbs[1]) if kind.limbs and not kind.both_limbs else None
    used = (limb,) if limb else kind.limbs

    to_hit = Breakdown.of()
    if attack.attack in edition.physical_base:
        to_hit = house.breakdown(
            "to_hit",
            _base(attack, kind, edition),
            _attacker(attack, condition, edition),
            limbs.actuator_modifiers(attack.attack, attacker, condition, used),
            _target(attack, kind, edition),
            to_be_hit(target_house),
        )
    damage = house.sum(force.damage_dealt(attack, edition))
    damage = limbs.halved(damage, attack.attack, attacker, condition, used, house)
    if attack.attack != "push":
        damage = house.floored(house.breakdown("damage", damage.terms()), 0, DAMAGE_FLOOR)
    if damage.total > MOST_DAMAGE:
        raise Invalid("/attacker", f"One attack does {MOST_DAMAGE} damage at most, not {damage.total}.")
    attacker_damage = force.damage_taken(attack, house)
    reasons = house.refusals(
        cannot_act(attacker, condition) if attack.attack != "accidental_fall" else (),
        [TARGET_DESTROYED.reason()] if condition_of(target).destroyed else (),
        reach.wrong_attacker(attack),
        reach.wrong_movement(attack),
        reach.out_of_reach(attack, edition),
        reach.turn_spent(attack, limb),
        limbs.limb_refusals(attack.attack, attacker, condition, used),
        impossible(to_hit),
    )
    table = reach.location_table(attack)
    on_its_face = attack.attack == "death_from_above" and target.type == "mech" and target.prone
    landing = Landing(table or "hit", "rear" if on_its_face else attack.side, target.type == "mech")
    if table == "hit" and has_cover(target, False, house):
        landing = landing.behind_cover(edition)
        table = landing.table
    notes = tuple(_notes(attack, kind, attacker_damage))
    return PhysicalPlan(
        kind, house, condition, limb, to_hit, damage, attacker_damage, table, landing, reasons, notes
    )


def rolls_owed(attack: PhysicalAttack, hit: bool) -> tuple[OwedRoll, ...]:
    kind = KINDS[attack.attack]
    causes = (
        ("target", attack.target, kind.target_owes if hit else None),
        ("attacker", attack.attacker, kind.attacker_owes if hit else kind.miss_owes),
    )
    return tuple(owed_roll(who, cause) for who, unit, cause in causes if cause and owes_rolls(unit, cause))


def _check(attack: PhysicalAttack, kind: Kind) -> None:
    if attack.limb is not None and (kind.both_limbs or attack.limb not in kind.limbs):
        limb = "one arm" if kind.both_limbs and attack.limb in kind.limbs else f"the {spoken(attack.limb)}"
        detail = f"{kind.title} is not an attack with {limb}."
        raise contradiction(detail, "/limb", "/attack")
    if attack.attacker.id is not None and attack.attacker.id == attack.target.id:
        raise Invalid("/target/id", "The target has the attacker's id.", also=("/attacker/id",))


def _base(attack: PhysicalAttack, kind: Kind, edition: Edition) -> Iterator[Term]:
    own = piloting(attack.attacker)
    if attack.attack in edition.piloting_based:
        yield own
    yield PHYSICAL_BASE.item(edition.physical_base[attack.attack], kind.title)
    if kind.goes_with in ("charge", "death_from_above"):
        theirs = piloting(attack.target).value
        yield RELATIVE_PILOTING.item(own.value - theirs, f"Piloting {own.value} against {theirs}")


def _attacker(attack: PhysicalAttack, condition: Condition, edition: Edition) -> Iterator[Term]:
    for term in attacker_movement(attack.attacker, edition):
        if attack.attack != "accidental_fall":
            yield term
        elif term.code != ATTACKER_PRONE.code:
            yield set_aside(term, "A fall ignores the faller's movement")
    for term in fire_control(attack.attacker, condition.damage.sensors, edition):
        yield set_aside(term, "It counts only for weapon fire")


def _target(attack: PhysicalAttack, kind: Kind, edition: Edition) -> Iterator[Term]:
    yield from target_state(attack.target, attack.attacker, True, edition)
    from_above = attack.attack == "death_from_above"
    for term in target_terrain(attack.target, False, edition):
        yield set_aside(term, "A death from above ignores terrain") if from_above else term
    if attack.target.type in FOOT_SOLDIERS and (from_above or kind.goes_with in ("kick", "stomp")):
        yield TARGET_INFANTRY.item(3)


def _notes(attack: PhysicalAttack, kind: Kind, attacker_damage: Breakdown | None) -> Iterator[Remark]:
    if attacker_damage is None:
        yield remark(FIGURE_MISSING, "The damage to the attacker needs the target's `tonnage`")
    if kind.goes_with == "charge" and attack.attacker.hexes_moved is None:
        yield remark(FIGURE_MISSING, "The damage needs the attacker's `hexes_moved`")
    if kind.goes_with == "accidental_fall" and attack.elevation >= 0:
        yield remark(FIGURE_MISSING, "`elevation` is not below 0, so this is a fall of no levels")
    if kind.goes_with in ("push", "charge", "death_from_above", "accidental_fall"):
        yield remark(NOT_APPLIED, "Moving the units to their new hexes is left to the table")
    if kind.target_owes and is_spared(attack.target, kind.target_owes):
        yield remark(PILOTING_OWED, "The target is already down, so a hit calls for no piloting roll")
    if max(attack.attacker.water_depth, attack.target.water_depth) >= 2:
        yield remark(NOT_APPLIED, "The rules of underwater combat are not applied")
