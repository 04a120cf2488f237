"""Target acquisition gear."""

from tohit.battletech.attacks.weapon.answers import Shot
from tohit.battletech.attacks.weapon.shot import AffectsFire, ShotPlan
from tohit.battletech.rules import LATER_BOOKS, RULES
from tohit.battletech.weapons.families import BOOSTED_C3_MASTER, C3_MASTER, TAG
from tohit.core.dice import Dice

TAGGING = RULES.declare(
    "procedure",
    "tag",
    "TAG",
    "A hit marks the target until the turn ends, for semi-guided missiles. A C3 master is a TAG too.",
    source=LATER_BOOKS,
    ruling="A game fires it before all other weapons, and it sets neither the primary target nor a turret. "
    "On its own, it helps the salvos after its own, so fire it in a request of its own first.",
)


class TargetAcquisitionGear(AffectsFire):
    name = "TAG"
    serves = (TAG, C3_MASTER, BOOSTED_C3_MASTER)

    def prepare(self, shot: ShotPlan) -> None:
        shot.note(TAGGING, "A hit designates the target, for later semi-guided missiles")

    def on_hit(self, shot: ShotPlan, result: Shot, dice: Dice) -> None:
        shot.target.turn.tagged = True
        shot.target.record("tagged", TAGGING, f"The {shot.weapon.name} designates the target.")
