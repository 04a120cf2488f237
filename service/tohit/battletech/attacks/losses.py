"""The troopers that an attack costs conventional infantry."""

from fractions import Fraction

from msgspec import Struct

from tohit.battletech.rules import BOTH_EDITIONS, RULES, TOTAL_WARFARE_ONLY
from tohit.battletech.unit.state import UnitState
from tohit.core.breakdown import Breakdown
from tohit.core.house import HouseRules

LOSSES_BY_WEAPON = RULES.declare(
    "modifier",
    "infantry_losses",
    "Infantry losses by weapon",
    "From Total Warfare on. With no roll on the missile hits table, a platoon loses a tenth of the most "
    "damage that the attack could do, rounded up: 1 more to cluster and rapid fire, 2 more to pulse lasers, "
    "and 3, 2 or 1 more to a VSP laser by range. It loses a fifth of a flight of missiles, the dice of a "
    "burst-fire weapon, 1d6 to a saw or combine, and the whole damage of plasma and of another platoon.",
    source=TOTAL_WARFARE_ONLY,
    ruling="In the Master Rules it loses a trooper for each point that strikes. The damage of its own fall "
    "is divided as direct fire's is. Each of a squad's weapons that strikes counts by itself, and "
    "its missiles as one flight.",
)
MECHANIZED = RULES.declare(
    "modifier",
    "mechanized",
    "Mechanized infantry",
    "From Total Warfare on. It loses half as many to burst fire and to other platoons, rounded down, and "
    "twice as many to the weapons whose damage is divided.",
    source=TOTAL_WARFARE_ONLY,
)
IN_THE_OPEN = RULES.declare(
    "modifier",
    "in_the_open",
    "Infantry in the open",
    "A platoon loses twice as many in a hex with no woods, rough, rubble, swamp or building.",
    source=BOTH_EDITIONS,
)
ARMOR_KIT = RULES.declare(
    "modifier",
    "armor_kit",
    "Infantry armor",
    "Last, a platoon's losses are divided by its armor kit's divisor, rounded up.",
    source=TOTAL_WARFARE_ONLY,
)


class Row(Struct, frozen=True):
    """A class of weapon, as infantry feel it."""

    label: str
    divisor: int = 1
    more: int = 0
    on_mechanized: Fraction = Fraction(1)
    doubles_in_the_open: bool = True

    def of(self, damage: int) -> int:
        return damage and -(-damage // self.divisor) + self.more


def divided(label: str, divisor: int = 10, more: int = 0) -> Row:
    return Row(f"{label}: damage / {divisor}" + (f" + {more}" if more else ""), divisor, more, Fraction(2))


DIRECT_FIRE = divided("Direct fire or a blow")
_FALL = divided("A fall")
UNDIVIDED = Row("Its whole damage")
_CUT = Row("A saw or combine: 1d6, at most")


class Shelter(Struct, frozen=True):
    """What a platoon's vehicles, its ground and its armor make of the losses that a weapon would cause."""

    mounted: Fraction
    in_the_open: int
    armor: int

    def steps(self, troopers: int) -> tuple[int, int, int]:
        mounted = int(troopers * self.mounted)
        return mounted, mounted * self.in_the_open, -(-mounted * self.in_the_open // self.armor)

    def itemised(self, house: HouseRules, losses: Breakdown) -> Breakdown:
        for total, rule in zip(self.steps(losses.total), (MECHANIZED, IN_THE_OPEN, ARMOR_KIT), strict=True):
            losses = house.brought_to(losses, total, rule)
        return losses


def goes_by_weapon(attacker: UnitState) -> bool:
    return attacker.edition.losses_by_weapon and not attacker.house.ignores(LOSSES_BY_WEAPON)


def shelter_of(target: UnitState, attacker: UnitState, row: Row, indoors: bool = False) -> Shelter:
    ignores = attacker.house.ignores
    is_mounted = target.chassis.mechanized and goes_by_weapon(attacker) and not ignores(MECHANIZED)
    is_open = target.terrain in ("clear", "water") and not (indoors or target.stuck_in_swamp)
    return Shelter(
        row.on_mechanized if is_mounted else Fraction(1),
        2 if is_open and row.doubles_in_the_open and not ignores(IN_THE_OPEN) else 1,
        target.platoon.armor_divisor if target.platoon and not ignores(ARMOR_KIT) else 1,
    )


def losses_to_a_blow(
    target: UnitState, attacker: UnitState, damage: Breakdown, cut: int | None = None
) -> Breakdown:
    """`cut` is the die of a weapon that rolls for its troopers."""
    row = DIRECT_FIRE if cut is None else _CUT
    if goes_by_weapon(attacker):
        troopers = row.of(damage.total if cut is None else cut)
        damage = attacker.house.brought_to(damage, troopers, LOSSES_BY_WEAPON, row.label)
    return shelter_of(target, attacker, row).itemised(attacker.house, damage)


def losses_to_a_fall(platoon: UnitState, damage: Breakdown) -> Breakdown:
    """No ground and no armor kit makes a difference."""
    if not goes_by_weapon(platoon):
        return damage
    return platoon.house.brought_to(damage, _FALL.of(damage.total), LOSSES_BY_WEAPON, _FALL.label)
