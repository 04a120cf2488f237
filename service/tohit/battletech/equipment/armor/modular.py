"""Modular armor."""

from collections.abc import Iterator

from tohit.battletech.anatomy import Location
from tohit.battletech.attacks.physical.blow import AffectsBlows, Blow
from tohit.battletech.damage.hooks import AffectsDamage
from tohit.battletech.movement.points import AffectsMovement
from tohit.battletech.piloting.target_number import AffectsPiloting
from tohit.battletech.rules import LATER_BOOKS, RULES
from tohit.battletech.unit.state import UnitState
from tohit.core.breakdown import Term, Terms

POINTS_A_SLOT = 10

MODULAR = RULES.declare(
    "modifier",
    "modular_armor",
    "Modular armor",
    "Each slot takes 10 damage before its location's armor. While any is left, walking and jumping MP are at "
    "-1, and piloting and physical attacks at +1.",
    source=LATER_BOOKS,
    ruling="It covers the location from every side.",
)


class Modular(AffectsDamage, AffectsMovement, AffectsPiloting, AffectsBlows):
    name = "Modular Armor"
    needs_slots = ("damage", "movement", "piloting", "striking")

    def _left_in(self, unit: UnitState, location: Location) -> int:
        slots = [
            place for place in unit.fitted[self] if place[0] == location and place not in unit.sheet.broken
        ]
        return max(0, POINTS_A_SLOT * len(slots) - unit.tally(f"modular_armor_{location}"))

    def _burden(self, unit: UnitState, value: int) -> Iterator[Term]:
        if any(self._left_in(unit, location) for location, _ in unit.fitted[self]):
            yield MODULAR.item(value)

    def intercept(self, unit: UnitState, location: Location, damage: int) -> int:
        if taken := min(damage, self._left_in(unit, location)):
            unit.set_tally(f"modular_armor_{location}", unit.tally(f"modular_armor_{location}") + taken)
            summary = f"{taken} damage to the modular armor, leaving {self._left_in(unit, location)}."
            unit.record("armor_damage", MODULAR, summary, location, taken)
        return damage - taken

    def walk(self, unit: UnitState) -> Terms:
        return self._burden(unit, -1)

    def jump(self, unit: UnitState, jets: int) -> Terms:
        return self._burden(unit, -1 if jets > 0 else 0)

    def piloting(self, unit: UnitState) -> Terms:
        return self._burden(unit, 1)

    def blow_to_hit(self, blow: Blow) -> Terms:
        return self._burden(blow.attacker, 1)
