"""What can explode, and for how much."""

from msgspec import Struct

from tohit.battletech.anatomy import Location
from tohit.battletech.damage.hooks import AffectsDamage
from tohit.battletech.unit.guns import load_in
from tohit.battletech.unit.sheet import AmmoBin
from tohit.battletech.unit.state import UnitState
from tohit.battletech.weapons.loads import explodes_for
from tohit.battletech.weapons.names import find_weapon, same_weapon


class Blast(Struct, frozen=True):
    """An explosion that has yet to be applied."""

    location: Location
    damage: int
    what: str
    munition: str | None = None


def damage_per_shot(unit: UnitState, ammo: AmmoBin) -> int:
    """What each shot in a bin adds to an explosion: the damage of a full shot, unless it is inert."""
    if ammo.damage_per_shot is not None:
        return ammo.damage_per_shot
    models = (gun.model for gun in unit.sheet.guns if same_weapon(gun.mount.name, ammo.weapon))
    model = next(filter(None, models), None) or find_weapon(ammo.weapon, ammo.tech or unit.given.faction)
    return explodes_for(model, load_in(ammo, model)) if model else 0


def explosion_in(unit: UnitState, location: Location, index: int) -> int:
    """The damage with which a slot explodes if it is hit."""
    slot = unit.sheet.slots[location][index]
    if slot.kind == "ammunition":
        stored = unit.sheet.bin_in(slot)
        return stored.shots * damage_per_shot(unit, stored.ammo)
    if slot.kind == "weapon":
        gun = unit.sheet.gun_in(slot)
        if gun.destroyed or gun.spent:
            return 0
        if gun.model and gun.model.explosion:
            return unit.edition.amend(gun.model).explosion
    return sum(system.explosion(unit, (location, index)) for system in unit.systems(AffectsDamage))


def holds_explosives(unit: UnitState, location: Location) -> bool:
    return any(explosion_in(unit, location, index) for index in unit.sheet.open_slots(location))
