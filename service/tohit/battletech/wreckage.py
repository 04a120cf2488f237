"""Marking slots and locations as destroyed, with all that follows."""

from msgspec.structs import replace

from tohit.battletech.anatomy import ARM_OF, LEGS, TORSOS, Location, spoken
from tohit.battletech.condition import FATAL_ENGINE_HITS, SYSTEMS, UNHITTABLE, with_hit
from tohit.battletech.ledger import Ledger
from tohit.battletech.pilot import kill_pilot
from tohit.battletech.rules import BOTH_EDITIONS, RULES
from tohit.battletech.sheet import CriticalSlot, CriticalSlots, RecordSheet, StructurePoints

LOCATION_LOST = RULES.declare(
    "procedure",
    "location_lost",
    "Losing a location",
    "A location with no structure left is lost, with its armor and all that it holds: its slots count as "
    "hit, engine slots too. A side torso takes its arm with it.",
    source=BOTH_EDITIONS,
)


def structure_at(sheet: RecordSheet, location: Location) -> int | None:
    """On a sheet that has been written out. None if neither it nor a tonnage gives the figure."""
    return getattr(sheet.structure, location, None)


def is_there(sheet: RecordSheet, location: Location) -> bool:
    return structure_at(sheet, location) != 0


def set_structure(ledger: Ledger, location: Location, points: int) -> None:
    ledger.mark(structure=replace(ledger.sheet.structure or StructurePoints(), **{location: points}))


def slots_at(sheet: RecordSheet, location: Location) -> tuple[CriticalSlot, ...] | None:
    return None if sheet.slots is None else sheet.slots.at(location)


def open_slots(sheet: RecordSheet, location: Location) -> list[int]:
    """The indexes of the slots that can still be hit."""
    slots = slots_at(sheet, location) or ()
    return [index for index, slot in enumerate(slots) if not slot.hit and slot.kind not in UNHITTABLE]


def break_slot(ledger: Ledger, location: Location, index: int) -> None:
    """Mark a slot as hit, and what fills it as destroyed."""
    sheet, damage = ledger.sheet, ledger.unit.damage
    slots = list(slots_at(sheet, location) or ())
    slot = slots[index] = replace(slots[index], hit=True)
    ledger.mark(slots=replace(sheet.slots or CriticalSlots(), **{location: tuple(slots)}))
    hits = getattr(damage, slot.kind) + 1 if slot.kind in SYSTEMS else 0
    ledger.change(damage=with_hit(damage, slot.kind, location, hits))
    if slot.kind == "weapon":
        ledger.mark_weapon([weapon.id for weapon in sheet.weapons].index(slot.id), destroyed=True)
    elif slot.kind == "ammunition":
        bins = sheet.ammunition or ()
        number = [ammo.id for ammo in bins].index(slot.id)
        ledger.spend(number, bins[number].shots)
    elif slot.kind == "cockpit":
        kill_pilot(ledger)


def check_vitals(ledger: Ledger, location: Location) -> None:
    """Destroy the 'Mech if what has just been hit in a location is fatal."""
    if any(slot.hit and slot.kind == "cockpit" for slot in slots_at(ledger.sheet, location) or ()):
        ledger.destroy("its cockpit is hit")
    if ledger.unit.damage.engine >= FATAL_ENGINE_HITS:
        ledger.destroy("its engine has taken three hits")


def lose(ledger: Ledger, location: Location, how: str = "is destroyed") -> None:
    faces = (location, f"{location}_rear") if location in TORSOS else (location,)
    ledger.mark(armor=replace(ledger.sheet.armor, **dict.fromkeys(faces, 0)))
    set_structure(ledger, location, 0)
    ledger.tell("location_destroyed", LOCATION_LOST, f"The {spoken(location)} {how}.", location)
    for index in open_slots(ledger.sheet, location):
        break_slot(ledger, location, index)
    for index, weapon in enumerate(ledger.sheet.weapons):
        if location in (weapon.location, weapon.second_location):
            ledger.mark_weapon(index, destroyed=True)
    for index, ammo in enumerate(ledger.sheet.ammunition or ()):
        if ammo.location == location:
            ledger.spend(index, ammo.shots)

    if location == "head":
        kill_pilot(ledger)
    if location in ("head", "center_torso"):
        ledger.destroy(f"its {spoken(location)} is gone")
    check_vitals(ledger, location)
    if location in LEGS:
        ledger.owe("leg_destroyed")
    if location in ARM_OF and is_there(ledger.sheet, ARM_OF[location]):
        lose(ledger, ARM_OF[location], "is lost with its torso")
