"""PPC capacitors."""

from collections.abc import Collection, Iterator, Sequence

from tohit.battletech.attacks.weapon.answers import Shot
from tohit.battletech.attacks.weapon.armory import guns_fired
from tohit.battletech.attacks.weapon.salvo import WeaponChoice
from tohit.battletech.attacks.weapon.shot import AffectsFire, ShotPlan
from tohit.battletech.damage.destruction import wreck_gun
from tohit.battletech.damage.hooks import AffectsDamage
from tohit.battletech.equipment.attachments import Attachment, attached_to
from tohit.battletech.heat.hooks import AffectsHeat
from tohit.battletech.rules import LATER_BOOKS, RULES, in_core
from tohit.battletech.unit.guns import Gun
from tohit.battletech.unit.outfit import Place
from tohit.battletech.unit.sheet import CriticalSlot
from tohit.battletech.unit.state import TurnState, UnitState
from tohit.battletech.weapons.families import PPC
from tohit.battletech.weapons.model import Family
from tohit.core.breakdown import Term
from tohit.core.dice import Dice

CHARGE = 5
BURST = 15

CAPACITOR = RULES.declare(
    "modifier",
    "ppc_capacitor",
    "PPC capacitor",
    "While `ppc_capacitor` is switched on, a capacitor charges in a turn in which its PPC does not fire. "
    "Each turn of charging or holding makes 5 heat. The next shot does 5 more damage for 5 more heat, and "
    "destroys the PPC on a to-hit roll of 2. A charged capacitor or its PPC explodes for 15.",
    source=LATER_BOOKS,
    ignorable=False,
    core=in_core("the PPC never burns out, and the two explode for 2 a slot."),
)


class PpcCapacitor(Attachment, AffectsFire, AffectsHeat, AffectsDamage):
    name = "PPC Capacitor"
    spellings = ("Capacitor",)
    switch = "ppc_capacitor"
    serves = (PPC,)

    def fits(self, family: Family) -> bool:
        return family in self.serves

    def _working(self, unit: UnitState) -> dict[Gun, Sequence[Place]]:
        attached = attached_to(unit, self)
        return {
            gun: places
            for gun, places in attached.items()
            if not (gun.destroyed or unit.sheet.is_hit(places))
        }

    def _charging(self, unit: UnitState, fired: Collection[Gun]) -> list[Gun]:
        is_on = self.switch in unit.switched_on
        return [
            gun
            for gun in self._working(unit)
            if (gun.charged or is_on) and gun not in fired and not unit.shutdown
        ]

    def stays_silent(self, unit: UnitState, gun: Gun) -> bool:
        return self in unit.fitted and not gun.charged and gun in self._charging(unit, ())

    def shot_heat(self, unit: UnitState, gun: Gun, choice: WeaponChoice, heat: int) -> int:
        return heat + CHARGE * gun.charged

    def prepare(self, shot: ShotPlan) -> None:
        if shot.gun.charged:
            shot.throw(CAPACITOR, "Charged capacitor", each=shot.payload.each + CHARGE)
            burns = shot.attacker.edition.capacitors_burn_out
            shot.always_rolls |= burns
            shot.note(CAPACITOR, "It empties its capacitor" + ", and burns out on a to-hit roll of 2" * burns)

    def on_fired(self, shot: ShotPlan, result: Shot, dice: Dice) -> None:
        if shot.gun.charged and result.roll == 2 and shot.attacker.edition.capacitors_burn_out:
            wreck_gun(shot.attacker, shot.gun)
            shot.attacker.record("weapon_destroyed", CAPACITOR, f"The {shot.weapon.name} burns out.", roll=2)
        shot.gun.charged = False

    def heat(self, unit: UnitState, firing: Collection[Gun]) -> Iterator[Term]:
        for gun in self._charging(unit, {*guns_fired(unit), *firing}):
            yield CAPACITOR.item(CHARGE, f"Capacitor of the {gun.mount.name}")

    def end_turn(self, unit: UnitState, ended: TurnState, dice: Dice) -> None:
        charging = self._charging(unit, guns_fired(unit, ended))
        for gun in unit.sheet.guns:
            gun.charged = gun in charging

    def explosion(self, unit: UnitState, place: Place) -> int:
        slot = unit.sheet.slots[place[0]][place[1]]
        for gun, places in self._working(unit).items():
            if (
                gun.model
                and gun.charged
                and (place in places or (slot.kind, slot.id) == ("weapon", gun.mount.id))
            ):
                return unit.edition.weapon_explosion(BURST, gun.model.slots + 1)
        return 0

    def after_critical(self, unit: UnitState, slot: CriticalSlot, dice: Dice) -> None:
        for gun in attached_to(unit, self).keys() - self._working(unit):
            gun.charged = False
