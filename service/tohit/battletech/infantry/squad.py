"""Battle armor: its fire, what hides and shields it, and marking its hits."""

from collections.abc import Iterator
from math import ceil

from msgspec.structs import replace

from tohit.battletech.anatomy import TROOPERS, Trooper, spoken
from tohit.battletech.attacks.modifiers import HidesUnit
from tohit.battletech.attacks.weapon.shot import AffectsFire, Defends, ShotPlan
from tohit.battletech.damage.hooks import Armor, Body
from tohit.battletech.damage.locations import Landing
from tohit.battletech.damage.pilot import destroy
from tohit.battletech.damage.points import discard
from tohit.battletech.infantry.leg_attack import busy_with_a_leg
from tohit.battletech.rules import (
    BOTH_EDITIONS,
    FIGURE_MISSING,
    LATER_BOOKS,
    RULES,
    TOTAL_WARFARE_ONLY,
    unless,
)
from tohit.battletech.unit.builds import chassis_of
from tohit.battletech.unit.model import Hit, Unit
from tohit.battletech.unit.state import UnitState
from tohit.battletech.unit.troops import Squad
from tohit.battletech.weapons.families import ER_FLAMER, FLAMER, HEAVY_FLAMER, PLASMA_CANNON, PLASMA_RIFLE
from tohit.battletech.weapons.small_arms import ANTI_MECH
from tohit.core.breakdown import Reason, Term
from tohit.core.dice import Dice
from tohit.core.rules import Rule
from tohit.core.text import counted

STEALTH_BY_RANGE = {"basic": (0, 1, 2), "standard": (1, 1, 2), "improved": (1, 2, 3)}
STEALTH_STANDING_STILL = {"mimetic": 3, "camouflage": 2}
"""Each hex moved takes 1 off."""
_LEFT_BY_FIRE_RESISTANCE = {FLAMER: 0, ER_FLAMER: 0, HEAVY_FLAMER: 0, PLASMA_CANNON: 0, PLASMA_RIFLE: 5}
_FIERY = tuple(_LEFT_BY_FIRE_RESISTANCE)

SQUAD_FIRE = RULES.declare(
    "modifier",
    "squad_fire",
    "A squad's fire",
    "One to-hit roll for each weapon that the troopers share, in any direction. The hits are rolled on the "
    "column of the troopers alive, or for missiles of troopers times tubes.",
    source=TOTAL_WARFARE_ONLY,
    ruling="A bin's `shots` are what each trooper has.",
    ignorable=False,
)
SUIT_STEALTH = RULES.declare(
    "modifier",
    "suit_stealth",
    "Battle armor's stealth",
    "At short, medium and long range: +0, +1, +2 if basic, +1, +1, +2 if standard and +1, +2, +3 if "
    "improved, but not against conventional infantry. Mimetic armor gives +3 and camouflage +2, less 1 for "
    "each hex moved.",
    source=TOTAL_WARFARE_ONLY,
)
FIRE_RESISTANT = RULES.declare(
    "modifier",
    "fire_resistant",
    "Fire-resistant suits",
    "They take nothing from flamers, infernos and plasma cannons, and 5 from a plasma rifle.",
    source=LATER_BOOKS,
    ruling="A flamer platoon, most of which carries rifles, does them its usual damage.",
)
SUIT_DAMAGE = RULES.declare(
    "procedure",
    "suit_damage",
    "Damage to battle armor",
    "Each hit strikes a trooper picked by 1d6, rolled again for one who is absent or dead. A trooper has the "
    "suit's armor and 1 point more, and what they cannot take is lost.",
    source=BOTH_EDITIONS,
    ruling="A hit on a trooper whom an earlier one has killed is rolled again when it is marked.",
)


def _squad(unit: UnitState) -> Squad:
    assert unit.squad, "only a squad's chassis has these rules built in"
    return unit.squad


class Suits(Body, AffectsFire, HidesUnit, Defends):
    name = "Squad"

    def prepare(self, shot: ShotPlan) -> None:
        troopers, payload = shot.attacker.troopers or 1, shot.payload
        family = shot.weapon.family
        if family is not ANTI_MECH and (payload.each or family in _FIERY):
            label = f"From each of {counted(troopers, 'trooper')}"
            shot.damage = shot.attacker.house.brought_to(
                shot.damage, shot.damage.total * troopers, SQUAD_FIRE, label
            )
            shot.payload = replace(payload, count=payload.count * troopers, dice_for_each=True)

    def refusals(self, shot: ShotPlan) -> Iterator[Reason]:
        return busy_with_a_leg(shot)

    def to_be_hit(self, unit: UnitState, attacker: UnitState, bracket: int) -> Iterator[Term]:
        kind = _squad(unit).stealth or ""
        if kind in STEALTH_BY_RANGE:
            item = SUIT_STEALTH.item(STEALTH_BY_RANGE[kind][bracket], f"{kind.capitalize()} stealth armor")
            yield unless("Infantry sees through it" if attacker.chassis.is_platoon else None, item)
        elif kind:
            yield SUIT_STEALTH.item(
                max(0, STEALTH_STANDING_STILL[kind] - (unit.hexes_moved or 0)), kind.capitalize()
            )

    def receive(self, shot: ShotPlan) -> None:
        target = shot.target
        unsaid = target.hexes_moved is None and target.movement not in (None, "stationary")
        if unsaid and _squad(target).stealth in STEALTH_STANDING_STILL:
            shot.note(FIGURE_MISSING, "The suits' stealth needs the target's `hexes_moved`, taken to be 0")
        if not _squad(target).fire_resistant:
            return
        if (left := _LEFT_BY_FIRE_RESISTANCE.get(shot.weapon.family)) is not None:
            shot.throw(FIRE_RESISTANT, each=left)
        elif shot.payload.blank_for and not shot.attacker.house.ignores(FIRE_RESISTANT):
            shot.payload = replace(shot.payload, blank_for=0)
            shot.note(FIRE_RESISTANT, "The suits are fire-resistant, and take nothing")

    def take(self, unit: UnitState, hit: Hit, dice: Dice) -> None:
        if not hit.damage:
            return
        trooper, spare = _trooper_struck(unit, hit, dice), hit.damage
        if trooper:
            points = _squad(unit).armor[TROOPERS.index(trooper)]
            armor = next(iter(unit.systems(Armor)), None) if points > 1 else None
            taken, left = _worn(points, hit, armor)
            summary = f"{taken} damage to {spoken(trooper)}, leaving {left}."
            unit.record("armor_damage", armor.rule if armor else SUIT_DAMAGE, summary, trooper, taken)
            _leave(unit, trooper, left)
            spare -= taken
        discard(unit, SUIT_DAMAGE, f"{spare} damage is lost.", trooper, spare)

    def burn(self, unit: UnitState, hit: Hit, dice: Dice, rule: Rule) -> None:
        if not _squad(unit).fire_resistant and (trooper := _trooper_struck(unit, hit, dice)):
            _leave(unit, trooper, 0, rule)


def _worn(points: int, hit: Hit, armor: Armor | None) -> tuple[int, int]:
    """The damage that a trooper takes, and the points left. The last point is not armor."""
    damage, toughness = (armor.reduce(hit, hit.damage), armor.toughness(hit)) if armor else (hit.damage, 1)
    on_suit = min(damage, ceil((points - 1) * toughness))
    if damage > on_suit:
        return on_suit + 1, 0
    return on_suit, max(1, points - int(on_suit / toughness))


def _trooper_struck(unit: UnitState, hit: Hit, dice: Dice) -> Trooper | None:
    """A hit that names no living trooper rolls `trooper`."""
    alive, location = _squad(unit).alive, hit.location
    if alive and location not in alive:
        landing = Landing("hit", "front", chassis_of(Unit(squad=unit.squad), unit.edition))
        location = landing.roll_one(0, dice, "trooper", "The trooper struck", unit.actor).location
    return next((trooper for trooper in alive if trooper == location), None)


def _leave(unit: UnitState, trooper: Trooper, points: int, rule: Rule = SUIT_DAMAGE) -> None:
    squad, index = _squad(unit), TROOPERS.index(trooper)
    unit.squad = replace(squad, armor=(*squad.armor[:index], points, *squad.armor[index + 1 :]))
    if not points:
        unit.record("trooper_killed", rule, f"{spoken(trooper).capitalize()} is killed.", trooper)
    if not unit.squad.alive:
        destroy(unit, "it has no troopers left", SUIT_DAMAGE)
