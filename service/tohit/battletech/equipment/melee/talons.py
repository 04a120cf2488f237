"""Talons."""

from tohit.battletech.attacks.physical.blow import AffectsBlows, Blow
from tohit.battletech.rules import LATER_BOOKS, RULES, unless
from tohit.core.breakdown import Breakdown

TALONS = RULES.declare(
    "modifier",
    "talons",
    "Talons",
    "A kick does half as much again, to the nearest, and a death from above the same, rounded down. They "
    "need that leg's foot.",
    source=LATER_BOOKS,
)


class Talons(AffectsBlows):
    name = "Talons"
    needs_slots = ("striking",)

    def blow_damage(self, blow: Blow, damage: Breakdown) -> Breakdown:
        unit, from_above = blow.attacker, blow.name == "death_from_above"
        legs = [leg for leg in unit.chassis.legs if from_above or leg == blow.limb]
        fitted = {
            leg: places
            for leg in legs
            if (places := [place for place in unit.fitted[self] if place[0] == leg])
        }
        if not fitted:
            return damage
        whole = any(
            not unit.fault(self, places) and "foot" not in unit.actuators[leg]
            for leg, places in fitted.items()
        )
        item = TALONS.item(damage.total // 2 if from_above else -(-damage.total // 2))
        return unit.house.sum(
            damage.terms(), [unless(None if whole else "They, or the foot, are destroyed", item)]
        )
