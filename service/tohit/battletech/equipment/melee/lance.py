"""Lances."""

from collections.abc import Iterator
from dataclasses import replace

from tohit.battletech.anatomy import Location
from tohit.battletech.attacks.physical.blow import Blow, MeleeWeapon
from tohit.battletech.attacks.physical.kinds import KINDS
from tohit.battletech.damage.apply import take_on_structure, tracks_damage
from tohit.battletech.damage.hooks import HitEffect, armor_on, face_struck
from tohit.battletech.rules import LATER_BOOKS, RULES, Remark, in_core, remark
from tohit.battletech.unit.model import Hit
from tohit.battletech.unit.state import UnitState
from tohit.core.dice import Dice

LANCE = RULES.declare(
    "procedure",
    "lance",
    "Lance",
    "If armor remains where it struck, a 10 or more does 1 point to structure, with its critical check at "
    "-2. Hardened and ferro-lamellor armor stop that.",
    source=LATER_BOOKS,
    core=in_core("on 9 or more."),
)


class Lance(MeleeWeapon, HitEffect):
    name = "Lance"
    effects = ("lance",)
    kind = replace(KINDS["hatchet"], title=name, to_hit=1, needs=("shoulder",), effect="lance")

    def notes(self, blow: Blow) -> Iterator[Remark]:
        if not tracks_damage(blow.target):
            needed = blow.attacker.edition.lance_pierces_on
            yield remark(LANCE, f"If armor remains where it strikes, it pierces on {needed} or more")

    def after_armor(self, unit: UnitState, hit: Hit, location: Location, dice: Dice) -> None:
        armor = armor_on(unit, location)
        if not unit.sheet.armor[face_struck(unit, location, hit.rear)] or (armor and armor.stops_lances):
            return
        needed = unit.edition.lance_pierces_on
        roll = unit.roll(dice, "lance", f"The lance pierces, on {needed} or more")
        if roll >= needed:
            unit.record(
                "pierced", LANCE, "The lance pierces the armor, for 1 more.", location, 1, roll, needed
            )
            take_on_structure(unit, location, 1, dice, [LANCE.item(-2)])
