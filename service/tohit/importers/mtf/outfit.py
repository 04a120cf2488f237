"""Mounting what the slots hold: weapons and bins under their ids, heat sinks, jump jets and CASE."""

import re
from collections.abc import Collection, Iterator
from itertools import groupby

from msgspec.structs import replace

from tohit.battletech.anatomy import LOCATIONS, Faction, MechLocation, in_a_mech, spoken
from tohit.battletech.editions.edition import Edition
from tohit.battletech.unit.part_ids import PartIds
from tohit.battletech.unit.sheet import (
    AmmoBin,
    CriticalSlot,
    CriticalSlots,
    MountedWeapon,
    SlotNumber,
)
from tohit.importers.mtf.ammunition import Rounds, bins_of, is_ammunition
from tohit.importers.mtf.arms import warn_of_weapon
from tohit.importers.mtf.document import Line
from tohit.importers.mtf.fittings import (
    ARTEMIS_SLOT,
    CASE,
    CASE_II_SLOT,
    DOUBLE_HEAT_SINK,
    IMPROVED_JUMP_JET,
    Fitting,
    fitting_named,
    unknown_fitting,
)
from tohit.importers.mtf.ids import bin_stem, weapon_stem
from tohit.importers.mtf.labels import read_label
from tohit.importers.mtf.notes import Notes, warn_if_not_applied
from tohit.importers.mtf.slots import Slot
from tohit.importers.mtf.weapons import Mount

_DOUBLE_HEAT_SINK_SLOTS: dict[Faction, int] = {"inner_sphere": 3, "clan": 2}
_IMPROVED_JUMP_JET_SLOTS = 2


def mount_weapons(mounts: list[Mount], slots: list[Slot], notes: Notes) -> tuple[MountedWeapon, ...]:
    ids = PartIds()
    fire_control = _pair_artemis(mounts, slots)
    weapons = []
    for index, (arm, own) in enumerate(mounts):
        inner, outer = own[0].location, own[-1].location
        id = ids.take(weapon_stem(arm.name, arm.model, own[0].label), inner)
        for slot in own:
            slot.on_sheet = CriticalSlot("weapon", arm.name, id)
        if index in fire_control:
            fire_control[index].on_sheet = CriticalSlot("artemis", ARTEMIS_SLOT.name, id)
        warn_of_weapon(arm, own[0].line, notes)
        weapon = MountedWeapon(
            turret=any(slot.label.turret for slot in own),
            name=arm.name,
            id=id,
            location=inner,
            second_location=None if outer == inner else in_a_mech(outer),
            rear=any(slot.label.rear for slot in own),
            tech=arm.tech or own[0].label.tech,
            artemis=index in fire_control,
            one_shot=arm.one_shot,
            name_only=arm.model is None,
        )
        weapons.append(weapon)
    return tuple(weapons)


def _pair_artemis(mounts: list[Mount], slots: list[Slot]) -> dict[int, Slot]:
    """Each Artemis slot serves the nearest free launcher above it, or else the nearest below."""
    paired: dict[int, Slot] = {}
    for slot in (slot for slot in slots if slot.content == ARTEMIS_SLOT):
        distances = [
            (own[0].line > slot.line, abs(own[0].line - slot.line), index)
            for index, (arm, own) in enumerate(mounts)
            if arm.model and "artemis" in arm.model.family.ammo_kinds
            if own[0].location == slot.location and index not in paired
        ]
        if distances:
            paired[min(distances)[2]] = slot
        else:
            slot.content = Fitting("equipment", ARTEMIS_SLOT.name)
    return paired


def mount_ammunition(
    slots: list[Slot], weapons: tuple[MountedWeapon, ...], edition: Edition, notes: Notes
) -> tuple[AmmoBin, ...]:
    ids = PartIds()
    tons = [(slot, slot.content) for slot in slots if isinstance(slot.content, Rounds)]
    read = bins_of([(slot.line, slot.label, rounds) for slot, rounds in tons], weapons, edition, notes)
    bins = []
    for (slot, rounds), stored in zip(tons, read, strict=True):
        words = (stored.missiles and stored.missiles.upper(), stored.munition or stored.kind)
        what = ", ".join(spoken(each) for each in words if each and each != "standard")
        id = ids.take(bin_stem(rounds, stored.kind), slot.location)
        slot.on_sheet = CriticalSlot(
            "ammunition", f"{stored.weapon} ammo" + (f" ({what})" if what else ""), id
        )
        bins.append(replace(stored, id=id, location=in_a_mech(slot.location)))
    return tuple(bins)


def mount_sinks_and_jets(slots: list[Slot], chassis: Faction) -> None:
    """Give the slots of each double heat sink and improved jump jet one id."""
    ids = PartIds()
    for fitting in (DOUBLE_HEAT_SINK, IMPROVED_JUMP_JET):
        own = (slot for slot in slots if slot.content == fitting)
        for location, group in groupby(own, key=lambda slot: slot.location):
            pool = list(group)
            size = _IMPROVED_JUMP_JET_SLOTS if fitting == IMPROVED_JUMP_JET else _sink_size(pool, chassis)
            for start in range(0, len(pool), size):
                on_sheet = CriticalSlot(fitting.kind, fitting.name, ids.take(fitting.name or "", location))
                for slot in pool[start : start + size]:
                    slot.on_sheet = on_sheet


def _sink_size(pool: list[Slot], chassis: Faction) -> int:
    sizes = (_DOUBLE_HEAT_SINK_SLOTS[pool[0].label.tech or chassis], *_DOUBLE_HEAT_SINK_SLOTS.values())
    return next((size for size in sizes if len(pool) % size == 0), sizes[0])


def case_locations(
    slots: list[Slot], chassis: Faction, declined: Collection[str]
) -> tuple[MechLocation, ...]:
    fitted = {slot.location for slot in slots if slot.content in (CASE, CASE_II_SLOT)}
    return tuple(
        place for place in LOCATIONS if place in fitted or (chassis == "clan" and place not in declined)
    )


def slotless_gear(lines: list[Line], notes: Notes) -> Iterator[str]:
    """`nocrit:` gives a name, and after a colon its location. Some files list standard structure there."""
    for line in lines:
        label = read_label(line.text.partition(":")[0])
        name = (fitting_named(label.bare) or unknown_fitting(label.text)).name
        if name and not re.fullmatch(
            "standard|industrial|composite|reinforced|primitive|heavyindustrial", label.bare
        ):
            warn_if_not_applied(name, line.number, "unmodelled_equipment", notes)
            yield name


def armored_slots(slots: list[Slot]) -> tuple[SlotNumber, ...]:
    numbered = (
        pair
        for place in LOCATIONS
        for pair in enumerate((slot for slot in slots if slot.location == place), 1)
    )
    return tuple(
        SlotNumber(in_a_mech(slot.location), number) for number, slot in numbered if slot.label.armored
    )


def critical_slots(slots: list[Slot], notes: Notes) -> CriticalSlots:
    finished = [(slot.location, slot.on_sheet or _plain_slot(slot, notes)) for slot in slots]
    return CriticalSlots(*(tuple(each for at, each in finished if at == place) for place in LOCATIONS))


def _plain_slot(slot: Slot, notes: Notes) -> CriticalSlot:
    fitting = slot.content
    assert isinstance(fitting, Fitting), "weapons and ammunition are mounted by now"
    if is_ammunition(slot.label):
        detail = f"{fitting.name} is not modelled. It keeps its slots, feeds nothing and does not explode."
        notes.warn(slot.line, "unmodelled_ammunition", detail)
    elif fitting.name:
        warn_if_not_applied(fitting.name, slot.line, "unmodelled_equipment", notes)
    return CriticalSlot(fitting.kind, fitting.name)
