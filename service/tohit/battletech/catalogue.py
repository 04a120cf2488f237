"""The weapons catalogue, as callers read it."""

from functools import cache

from tohit.battletech.anatomy import Faction
from tohit.battletech.attacks.weapon.shot import munitions
from tohit.battletech.editions import EDITIONS, EditionName
from tohit.battletech.editions.edition import Edition
from tohit.battletech.weapons.families import LRM, ROTARY, SRM
from tohit.battletech.weapons.model import WeaponModel
from tohit.battletech.weapons.names import spellings
from tohit.battletech.weapons.table import WEAPONS
from tohit.core.rules import RULES_VERSION
from tohit.core.values import Output


class CatalogueWeapon(Output, frozen=True):
    """One model of weapon, with standard ammunition."""

    name: str
    """What a request calls it. Both factions may have a model of the same name."""
    tech: Faction
    """Whose model it is."""
    family: str
    """The family whose special rules it follows, such as `lrm`, `ultra` or `plain`. New ones may appear."""
    heat: int
    """The heat of one shot."""
    damage: int
    """The damage of one shot at short range, if every missile strikes."""
    damage_by_range: tuple[int, ...]
    """The same at short, medium and long range."""
    damage_per_missile: int | None
    """The damage of each missile of a launcher."""
    rack_size: int | None
    """How many missiles a launcher fires."""
    minimum_range: int
    """The minimum range, or 0 for none."""
    short_range: int
    """The last hex of short range."""
    medium_range: int
    """The last hex of medium range."""
    long_range: int
    """The last hex of long range."""
    to_hit: int
    """Its own modifier to the to-hit number."""
    shots: tuple[int, ...]
    """The values that `shots` may take."""
    ammo: tuple[str, ...]
    """The values that `ammo` may take."""
    munitions: tuple[str, ...]
    """The values that `munition` may take."""
    shots_per_ton: int | None
    """The shots in a ton of ammunition, if it draws on a bin."""
    slots: int
    """The critical slots that it fills."""
    explosion: int | None
    """The damage with which the weapon itself explodes, if it does."""
    special: str | None
    """Its special rules, in short."""
    spellings: tuple[str, ...]
    """Its names in unit files, which requests take too."""


class WeaponCatalogue(Output, frozen=True):
    """Every weapon that a name can mean."""

    rules_version: str
    """The version that answers name."""
    edition: str
    """The edition whose figures these are."""
    weapons: tuple[CatalogueWeapon, ...]
    """The Inner Sphere's weapons, then the Clans'."""


@cache
def weapon_catalogue(edition: EditionName = "bmr") -> WeaponCatalogue:
    figures = EDITIONS[edition]
    return WeaponCatalogue(RULES_VERSION, edition, tuple(_entry(model, figures) for model in WEAPONS))


def _entry(model: WeaponModel, edition: Edition) -> CatalogueWeapon:
    family, amended = model.family, edition.amend(model)
    by_range = tuple(damage * (model.rack_size or 1) for damage in model.damage)
    short, medium, long = amended.ranges
    fires = {LRM, SRM} if "missiles" in family.modes else {family}
    return CatalogueWeapon(
        name=model.name,
        tech=model.tech,
        family=family.code,
        heat=model.heat,
        damage=by_range[0],
        damage_by_range=by_range,
        damage_per_missile=model.damage[0] if model.rack_size else None,
        rack_size=model.rack_size or None,
        minimum_range=model.minimum_range,
        short_range=short,
        medium_range=medium,
        long_range=long,
        to_hit=amended.to_hit,
        shots=tuple(
            n
            for n in range(1, family.most_shots + 1)
            if n not in edition.barred_bursts or family is not ROTARY
        ),
        ammo=family.ammo_kinds if model.shots_per_ton else (),
        munitions=tuple(code for code, munition in munitions().items() if fires.intersection(munition.fits)),
        shots_per_ton=model.shots_per_ton or None,
        slots=model.slots,
        explosion=amended.explosion or None,
        special=edition.specials.get(family, family.special) or None,
        spellings=spellings(model),
    )
