"""Finding the weapon that a capacitor, a fire control system or the like is attached to."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from tohit.battletech.unit.guns import Gun
from tohit.battletech.unit.outfit import Place
from tohit.battletech.unit.sheet import CriticalSlot
from tohit.battletech.unit.state import UnitState
from tohit.battletech.unit.system import System, any_system_named
from tohit.battletech.weapons.model import Family


class Attachment(System):
    """Each serves one weapon."""

    slots_each: ClassVar[int] = 1

    def fits(self, family: Family) -> bool:
        raise NotImplementedError


def attached_to(unit: UnitState, system: Attachment) -> dict[Gun, Sequence[Place]]:
    """One in slots serves the nearest free weapon above it in its location, or else the nearest below."""
    if system not in unit.fitted:
        return {}
    places, slots_each = unit.fitted[system], system.slots_each
    free = [gun for gun in unit.sheet.guns if gun.model and system.fits(gun.model.family)]
    attached: dict[Gun, Sequence[Place]] = (
        {} if places else dict.fromkeys(_listed_for(unit, system, free), ())
    )
    for start in range(0, len(places), slots_each):
        location, index = places[start]
        here = [
            gun
            for gun in free
            if gun not in attached and location in (gun.mount.location or location, gun.mount.second_location)
        ]
        if here:
            attached[min(here, key=partial(_distance, unit.sheet.slots[location], index))] = places[
                start : start + slots_each
            ]
    return attached


def _listed_for(unit: UnitState, system: Attachment, free: list[Gun]) -> list[Gun]:
    """Each entry of `equipment` serves the weapon whose id it has in brackets, or else the first free one.

    One that is only switched on is taken to serve them all.
    """
    ids = [
        name.partition("(")[2].removesuffix(")")
        for name in unit.sheet.built.equipment
        if any_system_named(name) is system
    ]
    return sorted(free, key=lambda gun: gun.mount.id not in ids)[: len(ids)] if ids else free


def _distance(slots: Sequence[CriticalSlot], index: int, gun: Gun) -> tuple[bool, int]:
    own = [at for at, slot in enumerate(slots) if slot.kind == "weapon" and slot.id == gun.mount.id]
    return min(((at > index, abs(at - index)) for at in own), default=(True, len(slots)))
