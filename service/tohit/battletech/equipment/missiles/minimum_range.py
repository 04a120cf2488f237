"""Missiles that do less inside their minimum range."""

from tohit.battletech.attacks.weapon.shot import AffectsFire, ShotPlan
from tohit.battletech.rules import LATER_BOOKS, RULES, in_core
from tohit.battletech.weapons.families import EXTENDED_LRM, THUNDERBOLT

NOT_ARMED = RULES.declare(
    "modifier",
    "not_armed",
    "Inside minimum range",
    "At or inside its minimum range, a Thunderbolt does half its damage, rounded down, and an extended LRM "
    "rolls on the column of half its missiles, rounded up.",
    source=LATER_BOOKS,
    core=in_core("neither loses anything."),
)


class SlowToArm(AffectsFire):
    name = "Slow to arm"
    serves = (THUNDERBOLT, EXTENDED_LRM)

    def prepare(self, shot: ShotPlan) -> None:
        if shot.line.range > shot.weapon.minimum_range or not shot.attacker.edition.missiles_arm_slowly:
            return
        if shot.weapon.rack_size:
            shot.throw(NOT_ARMED, count=-(-shot.payload.count // 2))
        else:
            shot.throw(NOT_ARMED, each=shot.payload.each // 2)
