"""Machine gun arrays."""

from collections.abc import Iterator

from msgspec.structs import replace

from tohit.battletech.attacks.weapon.shot import AffectsFire, ShotPlan
from tohit.battletech.rules import LATER_BOOKS, RULES, in_core
from tohit.battletech.unit.guns import Gun
from tohit.battletech.unit.state import UnitState
from tohit.battletech.weapons.families import MACHINE_GUN, MACHINE_GUN_ARRAY
from tohit.core.breakdown import Reason, Term
from tohit.core.text import counted

MOST_LINKED = 4

ARRAY = RULES.declare(
    "procedure",
    "machine_gun_array",
    "Machine gun array",
    "It fires up to four machine guns of its size in its location, on one to-hit roll and a roll on the "
    "column of their number. All strike one location, each as a hit of its own.",
    source=LATER_BOOKS,
    ruling="A gun that is named by itself fires singly, as do all once the array is hit.",
    core=in_core("+2 on the missile hits table."),
)
NOTHING_LINKED = RULES.declare(
    "refusal",
    "nothing_linked",
    "None of the array's guns can fire",
    "An array needs a machine gun that can still fire.",
    source=LATER_BOOKS,
    ignorable=False,
)


def linked_by(unit: UnitState, array: Gun) -> list[Gun]:
    """Its guns. Several arrays in one location share them out in the sheet's order."""
    name, location = array.model and array.model.fed_as, array.mount.location
    here = [
        gun
        for gun in unit.sheet.guns
        if gun.model and gun.model.fed_as == name and gun.mount.location == location
    ]
    arrays = [gun for gun in here if gun.model and gun.model.family is MACHINE_GUN_ARRAY]
    if array not in arrays:
        return []
    guns = [gun for gun in here if gun not in arrays]
    share = min(MOST_LINKED, -(-len(guns) // len(arrays)))
    return guns[arrays.index(array) * share :][:share]


class MachineGunArray(AffectsFire):
    name = "Linked machine guns"
    serves = (MACHINE_GUN_ARRAY, MACHINE_GUN)

    def stays_silent(self, unit: UnitState, gun: Gun) -> bool:
        if gun.model and gun.model.family is MACHINE_GUN_ARRAY:
            return gun.destroyed
        return any(gun in linked_by(unit, array) for array in unit.sheet.guns if not array.destroyed)

    def declare(self, shot: ShotPlan) -> None:
        if shot.weapon.family is MACHINE_GUN_ARRAY and (guns := linked_by(shot.attacker, shot.gun)):
            shot.linked = [gun for gun in guns if not any(shot.armory.refusals(gun))]
            rounds = sum(shot.armory.left_for(shot.weapon).values())
            shot.linked = shot.linked[: rounds or None]
            shot.choice = replace(shot.choice, shots=len(shot.linked) or 1)

    def prepare(self, shot: ShotPlan) -> None:
        if shot.weapon.family is MACHINE_GUN_ARRAY:
            shot.landing = replace(shot.landing, together=True)
            shot.note(ARRAY, f"It fires {counted(shot.choice.shots, 'gun')}, on one location")

    def cluster(self, shot: ShotPlan) -> Iterator[Term]:
        if shot.weapon.family is MACHINE_GUN_ARRAY:
            yield ARRAY.item(shot.attacker.edition.array_cluster)

    def refusals(self, shot: ShotPlan) -> Iterator[Reason]:
        if not shot.linked and linked_by(shot.attacker, shot.gun):
            yield NOTHING_LINKED.reason()
