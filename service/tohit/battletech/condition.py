"""What follows from a unit's sheet: which locations are lost, and what still works."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from tohit.battletech.anatomy import (
    ARM_ACTUATORS,
    ARM_OF,
    LEG_ACTUATORS,
    LOCATIONS,
    STRUCTURE_BY_TONNAGE,
    Location,
)
from tohit.battletech.rules import BOTH_EDITIONS, RULES
from tohit.battletech.sheet import AmmoBin, ArmorPoints, MountedWeapon, RecordSheet, SlotKind
from tohit.battletech.unit import FATAL_HITS, MOST_SYSTEM_HITS, Unit, UnitDamage
from tohit.core.breakdown import Reason

FATAL_ENGINE_HITS = 3
SYSTEMS: tuple[SlotKind, ...] = ("sensors", "gyro", "engine", "life_support")
ACTUATORS: tuple[SlotKind, ...] = (*ARM_ACTUATORS, *LEG_ACTUATORS)
UNHITTABLE: tuple[SlotKind, ...] = ("filler", "empty")

OUT_OF_ACTION = RULES.declare(
    "refusal", "destroyed", "Destroyed", "A destroyed unit does nothing.", source=BOTH_EDITIONS
)
SHUT_DOWN = RULES.declare(
    "refusal",
    "shutdown",
    "Shut down",
    "A unit that is shut down cannot move or attack.",
    source=BOTH_EDITIONS,
)
UNCONSCIOUS = RULES.declare(
    "refusal",
    "unconscious",
    "The pilot is unconscious",
    "A unit whose pilot is unconscious cannot move or attack.",
    source=BOTH_EDITIONS,
)

_NOTHING: frozenset[Location] = frozenset()
_NO_ARMOR = ArmorPoints()


class Condition(Struct, frozen=True, gc=False):
    """A unit's damage, from its fields and its sheet together."""

    damage: UnitDamage
    destroyed: bool
    lost: frozenset[Location] = _NOTHING
    broken: frozenset[tuple[SlotKind, str | tuple[Location, int]]] = frozenset()
    """Each piece of equipment with a slot that is hit or lost, by its id or else its place."""

    def count_broken(self, kind: SlotKind) -> int:
        return sum(broken_kind == kind for broken_kind, _ in self.broken)

    def is_destroyed(self, weapon: MountedWeapon) -> bool:
        in_lost_location = weapon.location in self.lost or weapon.second_location in self.lost
        return weapon.destroyed or in_lost_location or ("weapon", weapon.id) in self.broken

    def shots_in(self, ammo: AmmoBin) -> int:
        return 0 if ammo.location in self.lost or ("ammunition", ammo.id) in self.broken else ammo.shots


def condition_of(unit: Unit) -> Condition:
    damage, sheet = unit.damage, unit.sheet
    destroyed = unit.destroyed or unit.pilot.hits >= FATAL_HITS
    if sheet is None:
        return Condition(damage, destroyed or damage.engine >= FATAL_ENGINE_HITS)
    lost = lost_locations(sheet)
    broken: set[tuple[SlotKind, str | tuple[Location, int]]] = set()
    if sheet.slots is not None:
        hits: Counter[SlotKind] = Counter()
        for location in LOCATIONS:
            gone = location in lost
            for index, slot in enumerate(sheet.slots.at(location) or ()):
                if slot.hit or gone:
                    hits[slot.kind] += 1
                    broken.add((slot.kind, slot.id or (location, index)))
                    damage = with_hit(damage, slot.kind, location, hits[slot.kind])
        destroyed = destroyed or hits["cockpit"] > 0
    destroyed = destroyed or "head" in lost or "center_torso" in lost or damage.engine >= FATAL_ENGINE_HITS
    return Condition(damage, destroyed, lost, frozenset(broken))


def with_hit(damage: UnitDamage, kind: SlotKind, location: Location, hits: int) -> UnitDamage:
    """The damage once a slot is hit. A system then has at least `hits` hits."""
    if kind in SYSTEMS and getattr(damage, kind) < hits:
        return replace(damage, **{kind: min(hits, MOST_SYSTEM_HITS)})
    if kind in ACTUATORS and kind not in damage.actuators(location):
        return replace(damage, **{location: (*damage.actuators(location), kind)})
    return damage


def lost_locations(sheet: RecordSheet) -> frozenset[Location]:
    if sheet.structure is None:
        return _NOTHING
    lost = [location for location in LOCATIONS if getattr(sheet.structure, location) == 0]
    return frozenset(lost + [ARM_OF[location] for location in lost if location in ARM_OF])


def tracks_damage(unit: Unit) -> bool:
    """Whether hits can be marked on the unit's sheet. One that only lists equipment takes none."""
    sheet = unit.sheet
    if sheet is None or unit.type != "mech":
        return False
    return unit.tonnage is not None or sheet.structure is not None or sheet.armor != _NO_ARMOR


def knows_structure(unit: Unit) -> bool:
    structure = unit.sheet.structure if unit.sheet else None
    given = (getattr(structure, location, None) is not None for location in LOCATIONS)
    return unit.tonnage in STRUCTURE_BY_TONNAGE or all(given)


def locations_fired(unit: Unit) -> Iterator[Location | None]:
    """Where each weapon that was used this turn is carried."""
    mounts = unit.sheet.weapons if unit.sheet else ()
    for fired in unit.noted.weapons_used:
        mount = next((mount for mount in mounts if fired.id and mount.id == fired.id), None)
        yield (mount.carried_in if mount else None) or fired.location


def is_immobile(unit: Unit) -> bool:
    return unit.immobile or unit.shutdown or not unit.pilot.conscious


def cannot_act(unit: Unit, condition: Condition) -> Iterator[Reason]:
    if condition.destroyed:
        yield OUT_OF_ACTION.reason("The unit is destroyed")
    if unit.shutdown:
        yield SHUT_DOWN.reason("The unit is shut down")
    if not unit.pilot.conscious:
        yield UNCONSCIOUS.reason()
