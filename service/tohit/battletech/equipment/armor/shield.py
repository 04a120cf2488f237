"""Shields, as far as carrying one goes."""

from collections import Counter
from collections.abc import Iterator

from tohit.battletech.anatomy import Location
from tohit.battletech.attacks.physical.blow import AffectsBlows, Blow
from tohit.battletech.attacks.weapon.shot import AffectsFire, ShotPlan
from tohit.battletech.movement.points import AffectsMovement
from tohit.battletech.rules import LATER_BOOKS, RULES, in_core, unless
from tohit.battletech.unit.state import UnitState
from tohit.core.breakdown import Breakdown, Term

MEDIUM_FROM, LARGE_FROM = 5, 7
"""In slots."""

SHIELD = RULES.declare(
    "modifier",
    "shield",
    "Shield",
    "The weapons in its arm are at +1. A medium one costs 1 walking and 1 jumping MP, and a large one 1 "
    "walking MP and all jumping.",
    source=LATER_BOOKS,
    ruling="What a shield stops is left to the table.",
    core=in_core(
        "its arm's weapons take no modifier, and its punch does 1, 2 or 3 more by the shield's size."
    ),
)


class Shield(AffectsFire, AffectsBlows, AffectsMovement):
    name = "Shield"
    needs_slots = ("firing", "movement", "striking")
    spellings = ("Small Shield", "Medium Shield", "Large Shield")
    not_applied = ("damage",)

    def _sizes(self, unit: UnitState) -> Counter[Location]:
        return Counter(location for location, _ in unit.fitted[self] if location not in unit.sheet.lost)

    def to_hit(self, shot: ShotPlan) -> Iterator[Term]:
        if shot.location in self._sizes(shot.attacker):
            yield SHIELD.item(shot.attacker.edition.shield_to_hit, "Shield on that arm")

    def blow_damage(self, blow: Blow, damage: Breakdown) -> Breakdown:
        unit = blow.attacker
        places = [place for place in unit.fitted[self] if place[0] == blow.limb]
        if not (places and blow.name == "punch" and unit.edition.shields_add_to_punches):
            return damage
        item = SHIELD.item(
            1 + (len(places) >= MEDIUM_FROM) + (len(places) >= LARGE_FROM), "Shield on that arm"
        )
        is_gone = all(place in unit.sheet.broken for place in places)
        return unit.house.sum(damage.terms(), [unless("It is destroyed" if is_gone else None, item)])

    def walk(self, unit: UnitState) -> Iterator[Term]:
        yield SHIELD.item(-sum(slots >= MEDIUM_FROM for slots in self._sizes(unit).values()))

    def jump(self, unit: UnitState, jets: int) -> Iterator[Term]:
        costs = [
            jets if slots >= LARGE_FROM else slots >= MEDIUM_FROM for slots in self._sizes(unit).values()
        ]
        yield SHIELD.item(-max(0, min(jets, sum(costs))))
