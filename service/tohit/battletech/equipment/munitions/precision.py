"""Precision autocannon rounds."""

from collections.abc import Iterator

from tohit.battletech.attacks.modifiers import target_movement
from tohit.battletech.attacks.weapon.shot import Munition, ShotPlan
from tohit.battletech.rules import LATER_BOOKS, MEKBAY, RULES, in_core
from tohit.battletech.weapons.families import AUTOCANNON
from tohit.core.breakdown import Term

PRECISION = RULES.declare(
    "modifier",
    "precision",
    "Precision ammunition",
    "The target's movement modifier is 2 less, and no less than 0. A ton holds half the shots.",
    source=LATER_BOOKS,
    core=in_core("a ton holds three fifths.", MEKBAY),
)


class Precision(Munition):
    name = "Precision ammunition"
    code = "precision"
    fits = (AUTOCANNON,)

    def to_hit(self, shot: ShotPlan) -> Iterator[Term]:
        yield PRECISION.item(-min(2, shot.attacker.house.sum(target_movement(shot.target)).total))
