"""Lasers with rules of their own."""

from collections.abc import Iterator

from msgspec.structs import replace

from tohit.battletech.attacks.weapon.salvo import LEAST_POWER, WeaponChoice
from tohit.battletech.attacks.weapon.shot import AffectsFire, ShotPlan
from tohit.battletech.damage.hooks import Armor, HitEffect
from tohit.battletech.equipment.attachments import Attachment, attached_to
from tohit.battletech.rules import LATER_BOOKS, RULES
from tohit.battletech.unit.guns import Gun
from tohit.battletech.unit.notes import left_out
from tohit.battletech.unit.state import UnitState
from tohit.battletech.weapons.families import (
    BOMBAST_LASER,
    PROTOTYPE_LASER,
    PROTOTYPE_PULSE_LASER,
    RE_ENGINEERED_LASER,
    VSP_LASER,
)
from tohit.battletech.weapons.model import Family
from tohit.core.breakdown import Term

VSP_TO_HIT = (-3, -2, -1)

VARIABLE_SPEED = RULES.declare(
    "modifier",
    "variable_speed",
    "Variable-speed pulse",
    "A VSP laser is at -3, -2 and -1 at its own short, medium and long range.",
    source=LATER_BOOKS,
)
BOMBAST = RULES.declare(
    "modifier",
    "bombast",
    "Bombast laser's power",
    "It does 7 to 12 damage, as chosen, at +1 to hit for every 2 above 7 or part of that.",
    source=LATER_BOOKS,
    ruling="Its heat equals its damage.",
    ignorable=False,
)
RE_ENGINEERED = RULES.declare(
    "procedure",
    "re_engineered",
    "Re-engineered laser",
    "Hardened, reflective and ferro-lamellor armor take its hits as standard armor does.",
    source=LATER_BOOKS,
)
PROTOTYPE_HEAT = RULES.declare(
    "procedure",
    "prototype_heat",
    "Prototype laser",
    "An Inner Sphere prototype laser makes 1d6 more heat.",
    source=LATER_BOOKS,
)
INSULATOR = RULES.declare(
    "procedure",
    "laser_insulator",
    "Laser insulator",
    "Its laser makes 1 less heat, and at least 1.",
    source=LATER_BOOKS,
)


class VariableSpeedPulse(AffectsFire):
    name = "Variable-speed pulse"
    serves = (VSP_LASER,)

    def to_hit(self, shot: ShotPlan) -> Iterator[Term]:
        yield VARIABLE_SPEED.item(VSP_TO_HIT[shot.bracket])


class Bombast(AffectsFire):
    name = "Bombast"
    serves = (BOMBAST_LASER,)

    def shot_heat(self, unit: UnitState, gun: Gun, choice: WeaponChoice, heat: int) -> int:
        return choice.power or heat

    def prepare(self, shot: ShotPlan) -> None:
        power = shot.choice.power or shot.payload.each
        shot.throw(BOMBAST, f"Fired at {power}", each=power)
        shot.notes += tuple(left_out(shot.attacker, "A bombast laser"))

    def to_hit(self, shot: ShotPlan) -> Iterator[Term]:
        power = shot.choice.power or shot.weapon.damage[0]
        yield BOMBAST.item(-((LEAST_POWER - power) // 2), f"Fired at {power}")


class ReEngineered(AffectsFire, HitEffect):
    name = "Re-engineered"
    serves = (RE_ENGINEERED_LASER,)
    effects = ("re_engineered",)

    def prepare(self, shot: ShotPlan) -> None:
        shot.landing = replace(shot.landing, effect="re_engineered")
        if shot.target.systems(Armor):
            shot.note(RE_ENGINEERED, "Hardened, reflective and ferro-lamellor armor do not weaken it")


class PrototypeLaser(AffectsFire):
    name = "Prototype laser"
    serves = (PROTOTYPE_LASER, PROTOTYPE_PULSE_LASER)
    heat_dice = 1

    def prepare(self, shot: ShotPlan) -> None:
        shot.note(PROTOTYPE_HEAT, "It makes 1d6 more heat")


class LaserInsulator(Attachment, AffectsFire):
    name = "Laser Insulator"

    def fits(self, family: Family) -> bool:
        return "laser" in family.traits

    def _cools(self, unit: UnitState, gun: Gun) -> bool:
        places = attached_to(unit, self).get(gun)
        return places is not None and not unit.sheet.is_hit(places)

    def shot_heat(self, unit: UnitState, gun: Gun, choice: WeaponChoice, heat: int) -> int:
        return heat - (heat > 1 and self._cools(unit, gun))

    def prepare(self, shot: ShotPlan) -> None:
        if shot.weapon.heat > 1 and self._cools(shot.attacker, shot.gun):
            shot.note(INSULATOR, "Its insulator saves 1 heat")
