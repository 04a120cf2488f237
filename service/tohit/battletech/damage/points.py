"""Crossing off armor and structure."""

from tohit.battletech.anatomy import Location
from tohit.battletech.damage.hooks import Armor, Structure
from tohit.battletech.rules import BOTH_EDITIONS, RULES
from tohit.battletech.unit.marks import SheetState
from tohit.battletech.unit.model import Hit
from tohit.battletech.unit.state import UnitState
from tohit.core.errors import Invalid
from tohit.core.rules import Rule

ARMOR_AND_STRUCTURE = RULES.declare(
    "procedure",
    "armor_and_structure",
    "Armor, then structure",
    "Damage removes a location's armor, and then its internal structure. A hit from behind takes a "
    "torso's rear armor.",
    source=BOTH_EDITIONS,
)


def wear_armor(unit: UnitState, face: str, damage: int, armor: Armor | None, hit: Hit | None = None) -> int:
    """Returns the damage that is left."""
    sheet = unit.sheet
    taken, sheet.armor[face], left = _wear(
        sheet, face, sheet.armor[face], damage, armor.toughness(hit) if armor else 1
    )
    if taken:
        summary = f"{taken} damage to the {unit.chassis.name_of(face)} armor, leaving {left}."
        unit.record("armor_damage", armor.rule if armor else ARMOR_AND_STRUCTURE, summary, face, taken)
    return damage - taken


def wear_structure(unit: UnitState, location: Location, damage: int) -> int:
    """Returns the damage that is left."""
    sheet, name = unit.sheet, unit.chassis.name_of(location)
    if location not in sheet.structure:
        detail = f"Damage reaches the {name}'s structure: give that, or the unit's `tonnage`."
        raise Invalid(f"{unit.at}/tonnage", detail, also=(f"{unit.at}/sheet/structure",))
    kind = next(iter(unit.systems(Structure)), None)
    toughness = kind.toughness(None) if kind else 1
    taken, points, left = _wear(sheet, f"{location}_structure", sheet.structure[location], damage, toughness)
    sheet.set_structure(location, points)
    summary = f"{taken} damage to the {name} structure, leaving {left}."
    unit.record("structure_damage", kind.rule if kind else ARMOR_AND_STRUCTURE, summary, location, taken)
    return damage - taken


def discard(unit: UnitState, rule: Rule, summary: str, location: str | None, damage: int) -> None:
    """Account for damage that nothing takes, if there is any."""
    if damage:
        unit.record("damage_discarded", rule, summary, location, damage)


def _wear(sheet: SheetState, key: str, points: int, damage: int, toughness: float) -> tuple[int, int, str]:
    """The damage taken, the points left with a half counted as one, and those as a player says them."""
    halves = 2 * points - (points > 0 and key in sheet.halves)
    cost = int(2 / toughness)
    taken = min(damage, -(-halves // cost))
    whole, half = divmod(max(0, halves - taken * cost), 2)
    if half or sheet.halves:
        sheet.halves = (*(each for each in sheet.halves if each != key), *[key] * half)
    return taken, whole + half, f"{whole}.5" if half else str(whole)
