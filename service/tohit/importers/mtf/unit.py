"""From the bytes of an `.mtf` file to a unit with its record sheet."""

from typing import NamedTuple

from tohit.battletech.editions import EDITIONS, EditionName
from tohit.battletech.unit.chassis import QUAD
from tohit.battletech.unit.model import Unit
from tohit.battletech.unit.sheet import MOST_EQUIPMENT, RecordSheet
from tohit.core.text import counted
from tohit.importers.mtf import construction, header, outfit
from tohit.importers.mtf.document import read_document
from tohit.importers.mtf.fittings import CASE_II_SLOT, Fitting
from tohit.importers.mtf.notes import Notes, UnitWarning
from tohit.importers.mtf.slots import read_slots
from tohit.importers.mtf.weapon_list import read_weapon_list
from tohit.importers.mtf.weapons import find_mounts


class ImportedUnit(NamedTuple):
    unit: Unit
    warnings: tuple[UnitWarning, ...]

    @property
    def summary(self) -> str:
        unit = self.unit
        weapons = counted(len(unit.sheet.weapons) if unit.sheet else 0, "weapon")
        warnings = counted(len(self.warnings), "warning")
        return f"{unit.called('Unnamed')}: {unit.tonnage} tons, {weapons}, {warnings}."


def import_mtf(data: bytes, edition: EditionName = "bmr") -> ImportedUnit:
    """Read a biped or a quad. Raises `Invalid`, naming the line, for anything else."""
    document, notes = read_document(data), Notes()
    chassis = header.chassis_in(document)
    faction, tonnage = header.faction(document), header.tonnage(document)
    sinks = header.heat_sinks(document)
    walk, jump = header.movement(document, "Walk MP"), header.movement(document, "Jump MP")
    armor_lines = header.armor_lines(document)
    armor = header.armor(armor_lines)
    header.warn_of_repeats(document, notes)

    slots = read_slots(document, chassis, faction, notes)
    listed = read_weapon_list(document, faction)
    weapons = outfit.mount_weapons(find_mounts(slots, listed, notes), slots, notes)
    in_list = sum(entry.number for entry in listed)
    if in_list != len(weapons) and (heading := document.get("Weapons")):
        detail = (
            f"The list has {counted(in_list, 'ranged weapon')}. The slots have {len(weapons)}, and count."
        )
        notes.warn(heading.number, "inconsistent", detail)
    ammunition = outfit.mount_ammunition(slots, weapons, EDITIONS[edition], notes)
    outfit.mount_sinks_and_jets(slots, faction)
    named = {slot.content.name for slot in slots if isinstance(slot.content, Fitting)}
    equipment = [
        *construction.equipment(document, notes),
        *outfit.slotless_gear(document.fields.get("nocrit", []), notes),
    ]
    vents_a_limb = any(slot.content == CASE_II_SLOT and slot.location not in chassis.torsos for slot in slots)

    sheet = RecordSheet(
        armor=armor,
        structure=construction.structure(document, chassis, tonnage, notes),
        heat_sinks=sinks,
        walk=walk,
        jump=jump,
        weapons=weapons,
        ammunition=ammunition,
        case=outfit.case_locations(slots, faction, header.declined_case(document)),
        slots=outfit.critical_slots(slots, notes),
        chassis="quad" if chassis is QUAD else "biped",
        equipment=tuple(name for name in dict.fromkeys(equipment) if name not in named)[:MOST_EQUIPMENT],
        patchwork=construction.patchwork(armor_lines, notes),
        armored_slots=outfit.armored_slots(slots),
        armor_as_built=armor if vents_a_limb else None,
    )
    unit = Unit(name=header.name(document), faction=faction, tonnage=tonnage, sheet=sheet)
    return ImportedUnit(unit, notes.warnings())
