"""Aimed shots."""

from collections.abc import Iterator

from msgspec.structs import replace

from tohit.battletech.attacks.modifiers import TARGET_IMMOBILE, has_cover
from tohit.battletech.attacks.weapon.shot import AffectsFire, ShotPlan
from tohit.battletech.damage.locations import Aim
from tohit.battletech.rules import LATER_BOOKS, RULES, in_core
from tohit.core.breakdown import Reason, Term

AIMED_SHOT = RULES.declare(
    "modifier",
    "aimed_shot",
    "Aimed shot",
    "A single shot that is not a missile may be aimed at an immobile 'Mech: at the head for +3 in place of "
    "the -4, and elsewhere for nothing. With a targeting computer it may be aimed at one that can move, for "
    "+3 in place of the -1, but not at the head or with a pulse weapon. A hit strikes the location on 6 to "
    "8.",
    source=LATER_BOOKS,
    core=in_core("on 4 or more with 1d6."),
)
CANNOT_AIM = RULES.declare(
    "refusal",
    "cannot_aim",
    "The shot cannot be aimed",
    "The target, the weapon or the location does not allow an aimed shot.",
    source=LATER_BOOKS,
    ruling="A leg behind partial cover cannot be chosen, nor can a shot that is fired indirectly be aimed.",
)


class Aiming(AffectsFire):
    """It takes part in every shot that has an `aim_at`."""

    def prepare(self, shot: ShotPlan) -> None:
        chassis, location = shot.target.chassis, shot.choice.aim_at
        if location and chassis.slots and not (shot.landing.legs_covered and location in chassis.legs):
            shot.landing = replace(shot.landing, aim=Aim(location, shot.attacker.edition.aimed_shot))
        if shot.target.is_immobile and shot.choice.aim_at == "head":
            shot.waived += ((TARGET_IMMOBILE, "A shot at the head has its own modifier"),)

    def to_hit(self, shot: ShotPlan) -> Iterator[Term]:
        if not shot.target.is_immobile or shot.choice.aim_at == "head":
            yield AIMED_SHOT.item(3, f"Aimed at the {shot.target.chassis.name_of(shot.choice.aim_at or '')}")

    def refusals(self, shot: ShotPlan) -> Iterator[Reason]:
        target, family, location = shot.target, shot.weapon.family, shot.choice.aim_at
        if not target.chassis.slots:
            yield CANNOT_AIM.reason("Only a 'Mech's locations can be aimed at")
        if family.kind == "missile" or shot.payload.count > 1 or shot.line.indirect:
            yield CANNOT_AIM.reason("Missiles, clusters, bursts and indirect fire cannot be aimed")
        if location in target.chassis.legs and has_cover(target, shot.attacker, shot.line.partial_cover):
            yield CANNOT_AIM.reason("The leg is behind cover")
        if target.is_immobile:
            return
        if not any(system.guides_aim(shot) for system in shot.systems):
            yield CANNOT_AIM.reason("The target can move, and no targeting computer serves this weapon")
        if location == "head":
            yield CANNOT_AIM.reason("Only an immobile target's head can be aimed at")
        if "pulse" in family.traits:
            yield CANNOT_AIM.reason("A pulse weapon cannot be aimed at a target that can move")


AIMING = Aiming()
