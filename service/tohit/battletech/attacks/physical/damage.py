"""The damage of physical attacks, to both sides."""

from collections.abc import Iterator

from tohit.battletech.anatomy import LEGS
from tohit.battletech.attacks.losses import losses_to_a_fall
from tohit.battletech.attacks.modifiers import movement_modifier
from tohit.battletech.attacks.physical.blow import Blow
from tohit.battletech.damage.falls import DAMAGE_FLOOR, fall_damage
from tohit.battletech.rules import LATER_BOOKS, RULES, in_core
from tohit.battletech.unit.state import UnitState
from tohit.core.breakdown import Breakdown, Item
from tohit.core.errors import Invalid
from tohit.core.text import counted

MISSED_JUMP_LEVELS = 2

PHYSICAL_DAMAGE = RULES.declare(
    "modifier",
    "physical_damage",
    "Damage of a physical attack",
    "Of the attacker's tonnage: a tenth for a punch, and 1 more for a sword; a fifth for a club, hatchet, "
    "kick or stomp; a tenth for each hex of a charge; three tenths for a death from above; a tenth for an "
    "accidental fall, from Total Warfare on for each level. It is rounded up once, after multiplying. "
    "Thrashing does a third, to the nearest. A charge, a death from above, a fall and thrashing land in "
    "fives.",
    sheet=("Physical attack table: damage to the defender",),
    core=in_core("a charge does a fifth, times 1 more than the target modifier for the hexes that it moved."),
)
COLLISION_DAMAGE = RULES.declare(
    "modifier",
    "collision_damage",
    "Damage to the attacker",
    "A charge that hits does the attacker a tenth of the target's tonnage, on the front hit table. A death "
    "from above does it a fifth of its own, on the front kick table. If that misses, the attacker falls 2 "
    "levels on its back.",
    sheet=("Physical attack table: damage to the attacker",),
)


KICK_IN_WATER = RULES.declare(
    "modifier",
    "kick_in_water",
    "Kicking from water",
    "A kick from depth 1 water does half, rounded up.",
    source=LATER_BOOKS,
)


def _share(tons: int, divisor: int, times: int = 1) -> int:
    return -(-tons * times // divisor)


def damage_dealt(blow: Blow) -> Iterator[Item]:
    kind, tons = blow.kind, blow.attacker.tonnage
    if blow.name == "push" or (tons is None and blow.attacker.chassis.on_foot):
        return
    if kind.damage is not None:
        yield PHYSICAL_DAMAGE.item(kind.damage, kind.title)
        return
    if tons is None:
        raise Invalid(
            f"{blow.attacker.at}/tonnage",
            f"{kind.title} damage depends on the attacker's `tonnage`: give it.",
        )
    if kind.divisor:
        yield PHYSICAL_DAMAGE.item(_share(tons, kind.divisor), f"{kind.title} ({tons} tons / {kind.divisor})")
        if blow.name == "sword":
            yield PHYSICAL_DAMAGE.item(1, "The sword's edge")
    elif blow.name == "thrash":
        yield PHYSICAL_DAMAGE.item((tons + 1) // 3, f"{kind.title} ({tons} tons / 3)")
    else:
        divisor, times, what = _multiplier(blow)
        label = f"{kind.title} ({tons} tons / {divisor}{what and f' x {what}'})"
        yield PHYSICAL_DAMAGE.item(_share(tons, divisor, times), label)


def slowed_by_water(blow: Blow, damage: Breakdown) -> Breakdown:
    if blow.kind.limbs == LEGS and blow.attacker.water_depth == 1:
        return blow.attacker.house.brought_to(damage, -(-damage.total // 2), KICK_IN_WATER)
    return damage


def _multiplier(blow: Blow) -> tuple[int, int, str]:
    """What the tonnage is divided and multiplied by, and the latter in words."""
    edition = blow.attacker.edition
    if blow.name == "death_from_above":
        return 10, 3, "3"
    if blow.name == "accidental_fall":
        levels = max(1, -blow.elevation)
        return (10, levels, counted(levels, "level")) if edition.accidental_fall_by_levels else (10, 1, "")
    hexes = blow.attacker.hexes_moved or 0
    return edition.charge_damage(hexes, movement_modifier(hexes, edition))


def levels_fallen(blow: Blow, hit: bool) -> int | None:
    """How far the attacker falls, if the attack ends in a fall that no roll can avoid."""
    if blow.name == "accidental_fall":
        return max(0, -blow.elevation)
    return MISSED_JUMP_LEVELS if blow.name == "death_from_above" and not hit else None


def own_fall(unit: UnitState, levels: int) -> Breakdown | None:
    """The damage of the attacker's fall or, for a platoon, the troopers that it loses."""
    damage = fall_damage(unit, levels)
    return losses_to_a_fall(unit, damage) if damage and unit.chassis.is_platoon else damage


def damage_taken(blow: Blow) -> Breakdown | None:
    """What a hit does to the attacker. None if a tonnage is missing."""
    goes_with, house = blow.kind.goes_with, blow.attacker.house
    if goes_with in ("accidental_fall", "thrash"):
        return own_fall(blow.attacker, levels_fallen(blow, hit=True) or 0)
    terms = []
    if goes_with in ("charge", "death_from_above"):
        tons, divisor = (blow.target.tonnage, 10) if goes_with == "charge" else (blow.attacker.tonnage, 5)
        if tons is None:
            return None
        terms.append(COLLISION_DAMAGE.item(_share(tons, divisor), f"Collision ({tons} tons / {divisor})"))
    return house.floored(house.breakdown("attacker_damage", terms), 0, DAMAGE_FLOOR)
