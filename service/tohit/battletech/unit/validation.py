"""Refusing a unit that contradicts itself."""

from tohit.battletech.anatomy import ARMS, LEG_ACTUATORS, LEGS, spoken
from tohit.battletech.contradictions import check_unique, contradiction
from tohit.battletech.editions import DEFAULT_EDITION
from tohit.battletech.rules import RULES
from tohit.battletech.unit.builds import chassis_of
from tohit.battletech.unit.chassis import Chassis
from tohit.battletech.unit.marks import NO_SHEET, SheetState
from tohit.battletech.unit.model import Unit, UnitDamage
from tohit.battletech.unit.outfit import Outfit
from tohit.battletech.unit.records import sheet_with_record
from tohit.battletech.unit.sheet_validation import check_sheet
from tohit.battletech.unit.system import SWITCHES
from tohit.core.errors import Invalid
from tohit.core.text import counted, unknown

_NO_DAMAGE = UnitDamage()


def check_unit(unit: Unit, at: str = "") -> None:
    """Raise `Invalid` if the unit at the pointer `at` cannot be."""
    checked_sheet(unit, chassis_of(unit, DEFAULT_EDITION), at)


def checked_sheet(unit: Unit, chassis: Chassis, at: str) -> SheetState:
    """`check_unit`, which has to read the unit's sheet, and gives it."""
    if unit.movement == "stationary":
        if unit.hexes_moved:
            detail = f"A stationary unit cannot have moved {counted(unit.hexes_moved, 'hex', 'hexes')}."
            raise contradiction(detail, f"{at}/hexes_moved", f"{at}/movement")
        if unit.skidding:
            raise contradiction("A stationary unit cannot have skidded.", f"{at}/skidding", f"{at}/movement")
    if unit.depth and unit.terrain != "water":
        detail = f"Only water has a depth, and the terrain is {unit.terrain}."
        raise contradiction(detail, f"{at}/depth", f"{at}/terrain")
    if unit.damage != _NO_DAMAGE:
        _check_actuators(unit.damage, chassis, f"{at}/damage")
    if unit.ignore:
        RULES.check_ignore(unit.ignore, f"{at}/ignore")
    sheet = NO_SHEET
    if unit.vehicle or unit.platoon or unit.squad:
        sheet = sheet_with_record(unit, chassis, at)
    elif unit.sheet:
        sheet = SheetState(unit.sheet, *check_sheet(unit, unit.sheet, chassis, at))
    for index, switch in enumerate(unit.switched_on):
        _check_switch(switch, sheet.outfit, f"{at}/switched_on/{index}")
    return sheet


def _check_actuators(damage: UnitDamage, chassis: Chassis, at: str) -> None:
    for limb in (*ARMS, *LEGS):
        check_unique(damage.actuators(limb), f"{at}/{limb}/{{}}", "actuator")
    for arm in chassis.arms:
        for index, actuator in enumerate(damage.actuators(arm)):
            if actuator in LEG_ACTUATORS:
                raise Invalid(f"{at}/{arm}/{index}", f"An arm has no {spoken(actuator)} actuator.")


def _check_switch(switch: str, outfit: Outfit, at: str) -> None:
    if switch not in SWITCHES:
        raise Invalid(at, unknown("system", switch, SWITCHES))
    if outfit.slots and all(system.switch != switch for system in outfit.fitted):
        raise Invalid(at, f"The unit's sheet has no {SWITCHES[switch].name}.")
