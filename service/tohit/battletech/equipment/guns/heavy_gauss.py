"""The recoil of a Heavy Gauss rifle."""

from tohit.battletech.attacks.weapon.answers import Shot
from tohit.battletech.attacks.weapon.shot import AffectsFire, ShotPlan
from tohit.battletech.piloting.causes import RECOIL, owe_roll
from tohit.battletech.weapons.families import HEAVY_GAUSS, IMPROVED_HEAVY_GAUSS
from tohit.core.dice import Dice


class Recoil(AffectsFire):
    name = "Heavy Gauss recoil"
    serves = (HEAVY_GAUSS, IMPROVED_HEAVY_GAUSS)

    def prepare(self, shot: ShotPlan) -> None:
        if "recoil" not in shot.attacker.edition.no_roll_for:
            shot.note(RECOIL, "A 'Mech that moved owes a piloting roll")

    def on_fired(self, shot: ShotPlan, result: Shot, dice: Dice) -> None:
        if shot.attacker.hexes_moved or shot.attacker.movement not in (None, "stationary"):
            owe_roll(shot.attacker, "recoil")
