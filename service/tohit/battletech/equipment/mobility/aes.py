"""The actuator enhancement system."""

from collections.abc import Collection, Iterator

from tohit.battletech.anatomy import Location
from tohit.battletech.attacks.physical.blow import AffectsBlows, Blow
from tohit.battletech.attacks.weapon.shot import AffectsFire, ShotPlan
from tohit.battletech.piloting.target_number import AffectsPiloting
from tohit.battletech.rules import LATER_BOOKS, RULES, unless
from tohit.battletech.unit.state import UnitState
from tohit.core.breakdown import Term, Terms

AES = RULES.declare(
    "modifier",
    "actuator_enhancement",
    "Actuator enhancement system",
    "In an arm: -1 for its weapons that are not split, its punch and its hand weapon. In every leg: -2 to "
    "piloting and -1 to kick. A hit ends that arm's bonus, or all the legs'.",
    source=LATER_BOOKS,
)


class ActuatorEnhancement(AffectsFire, AffectsBlows, AffectsPiloting):
    name = "Actuator Enhancement System"
    needs_slots = ("firing", "striking", "piloting")
    spellings = ("AES",)

    def _in_all(self, unit: UnitState, limbs: Collection[Location | None], value: int) -> Iterator[Term]:
        places = [place for place in unit.fitted[self] if place[0] in limbs]
        if limbs and len({location for location, _ in places}) == len(limbs):
            yield unless(unit.fault(self, places), AES.item(value))

    def to_hit(self, shot: ShotPlan) -> Terms:
        in_one_arm = shot.location in shot.attacker.chassis.arms and shot.gun.mount.second_location is None
        return self._in_all(shot.attacker, [shot.location] * in_one_arm, -1)

    def blow_to_hit(self, blow: Blow) -> Terms:
        legs = blow.attacker.chassis.legs
        limbs = legs if blow.limb in legs else () if blow.name == "push" else blow.limbs
        return self._in_all(blow.attacker, limbs, -1)

    def piloting(self, unit: UnitState) -> Terms:
        return self._in_all(unit, unit.chassis.legs, -2)
