"""Armor-piercing autocannon rounds."""

from collections.abc import Iterator

from msgspec.structs import replace

from tohit.battletech.anatomy import Location
from tohit.battletech.attacks.weapon.shot import Munition, ShotPlan
from tohit.battletech.damage.apply import make_critical_check, tracks_damage
from tohit.battletech.damage.hooks import HitEffect, armor_on
from tohit.battletech.rules import LATER_BOOKS, RULES, in_core
from tohit.battletech.unit.model import Hit
from tohit.battletech.unit.state import UnitState
from tohit.battletech.weapons.families import AUTOCANNON
from tohit.core.breakdown import Term
from tohit.core.dice import Dice

SIZES = {f"armor_piercing_{size}": size for size in (2, 5, 10, 20)}
"""By the `effect` of a hit."""


ARMOR_PIERCING = RULES.declare(
    "modifier",
    "armor_piercing",
    "Armor-piercing ammunition",
    "+1 to hit. A hit that damages only armor makes a critical check, at -4, -3, -2 or -1 for size 2, 5, 10 "
    "or 20: none through hardened, ferro-lamellor or reactive armor, and at +2 through reflective. A ton "
    "holds half the shots.",
    source=LATER_BOOKS,
    ruling="A ProtoMech autocannon counts as the next size up.",
    core=in_core(
        "no modifier to hit, and checks at -3, -2, -1 and -1. A ton holds four fifths of the shots."
    ),
)


class ArmorPiercing(Munition, HitEffect):
    name = "Armor-piercing ammunition"
    code = "armor_piercing"
    fits = (AUTOCANNON,)
    effects = tuple(SIZES)

    def prepare(self, shot: ShotPlan) -> None:
        effect = next(effect for effect, size in SIZES.items() if size >= shot.weapon.damage[0])
        shot.landing = replace(shot.landing, effect=effect)
        if not tracks_damage(shot.target):
            modifier = shot.attacker.edition.armor_piercing_checks[SIZES[effect]]
            shot.note(ARMOR_PIERCING, f"A hit on armor makes a critical check at {modifier}")

    def to_hit(self, shot: ShotPlan) -> Iterator[Term]:
        yield ARMOR_PIERCING.item(shot.attacker.edition.armor_piercing_to_hit)

    def after_armor(self, unit: UnitState, hit: Hit, location: Location, dice: Dice) -> None:
        modifier = unit.edition.armor_piercing_checks[SIZES[hit.effect or ""]]
        terms, armor = [ARMOR_PIERCING.item(modifier)], armor_on(unit, location)
        if armor is None:
            make_critical_check(unit, location, dice, terms)
        elif armor.piercing_modifier is not None:
            make_critical_check(unit, location, dice, [*terms, armor.rule.item(armor.piercing_modifier)])
