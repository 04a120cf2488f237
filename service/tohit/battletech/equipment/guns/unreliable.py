"""Guns that fail on a to-hit roll of 2."""

from tohit.battletech.attacks.weapon.answers import Shot
from tohit.battletech.attacks.weapon.shot import AffectsFire, ShotPlan
from tohit.battletech.damage.apply import explode_if_placed
from tohit.battletech.damage.destruction import wreck_gun
from tohit.battletech.rules import LATER_BOOKS, RULES, in_core
from tohit.battletech.weapons.families import (
    HVAC,
    PRIMITIVE_AUTOCANNON,
    PROTOTYPE_GAUSS,
    PROTOTYPE_LBX,
)
from tohit.core.dice import Dice

PROTOTYPE_JAM = RULES.declare(
    "procedure",
    "prototype_jam",
    "A prototype jams",
    "A prototype LB-X or Gauss rifle, or a primitive autocannon, jams for good on a to-hit roll of 2.",
    source=LATER_BOOKS,
)
BARREL_BURST = RULES.declare(
    "procedure",
    "barrel_burst",
    "A hyper-velocity autocannon bursts",
    "On a to-hit roll of 2 it explodes, for the damage of one shot.",
    source=LATER_BOOKS,
    core=in_core("for 2 a slot."),
)


class PrototypeGun(AffectsFire):
    name = "Prototype gun"
    serves = (PROTOTYPE_LBX, PROTOTYPE_GAUSS, PRIMITIVE_AUTOCANNON)

    def prepare(self, shot: ShotPlan) -> None:
        shot.jams_on = 2
        shot.note(PROTOTYPE_JAM, "It jams for good on a to-hit roll of 2")

    def on_fired(self, shot: ShotPlan, result: Shot, dice: Dice) -> None:
        if result.jammed:
            shot.attacker.record("weapon_jammed", PROTOTYPE_JAM, f"The {shot.weapon.name} jams.", roll=2)


class HyperVelocity(AffectsFire):
    name = "Hyper-velocity autocannon"
    serves = (HVAC,)

    def prepare(self, shot: ShotPlan) -> None:
        shot.always_rolls = True
        shot.note(BARREL_BURST, "It explodes on a to-hit roll of 2")

    def on_fired(self, shot: ShotPlan, result: Shot, dice: Dice) -> None:
        if result.roll == 2:
            wreck_gun(shot.attacker, shot.gun)
            what, damage = f"The {shot.weapon.name}", shot.weapon.explosion
            explode_if_placed(
                shot.attacker, shot.location, damage, what, BARREL_BURST, dice.scoped("explosion")
            )
