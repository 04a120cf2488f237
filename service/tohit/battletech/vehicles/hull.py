"""Marking a hit on a vehicle."""

from tohit.battletech.anatomy import SIDES, TURRETS, Location, spoken
from tohit.battletech.damage.apply import take_on_location
from tohit.battletech.damage.destruction import begin_marking
from tohit.battletech.damage.hooks import Body
from tohit.battletech.damage.pilot import destroy
from tohit.battletech.damage.points import discard, wear_structure
from tohit.battletech.rules import BOTH_EDITIONS, RULES, TOTAL_WARFARE_ONLY
from tohit.battletech.unit.model import Hit
from tohit.battletech.unit.state import UnitState
from tohit.battletech.vehicles.criticals import damage_rotor, destroy_rotor, roll_critical, rolls_on_two_dice
from tohit.battletech.vehicles.drive import MOTIVE_ROLL, roll_motive_damage, sink_if_stopped
from tohit.battletech.vehicles.record import mark
from tohit.core.breakdown import Terms
from tohit.core.dice import Dice
from tohit.core.rules import Rule

HULL = RULES.declare(
    "procedure",
    "vehicle_damage",
    "Damage to a vehicle",
    "A location loses armor, then structure, of which each has a tenth of the tonnage, rounded up. Nothing "
    "moves on: a location with no structure left destroys the vehicle.",
    source=BOTH_EDITIONS,
    ruling="A VTOL that loses its rotor's structure loses only the rotor. An explosion makes no critical "
    "roll.",
)
ROTOR = RULES.declare(
    "procedure",
    "rotor",
    "A hit on the rotor",
    "It does a tenth of its damage, rounded up, or all of it if it is a physical attack, and costs a "
    "cruising MP. A club or a death from above that hits a VTOL destroys the rotor.",
    source=TOTAL_WARFARE_ONLY,
)
INFERNO_CRITICAL = -2


class Hull(Body):
    name = "Hull"

    def take(self, unit: UnitState, hit: Hit, dice: Dice) -> None:
        location, damage = hit.location or "front", hit.damage
        begin_marking(unit)
        if location == "rotor" and hit.kind != "physical":
            damage = -(-damage // 10)
            discard(unit, ROTOR, f"The rotor takes {damage} of {hit.damage}.", location, hit.damage - damage)
        if not unit.sheet.is_there(location):
            discard(unit, HULL, f"The {unit.chassis.name_of(location)} is already gone.", location, damage)
        elif damage or hit.critical_check:
            take_on_location(unit, hit, location, damage, True, dice)
            if location == "rotor" and damage and unit.sheet.is_there(location):
                damage_rotor(unit, dice)
        if hit.motive and not unit.destroyed:
            _take_motive_damage(unit, hit, location, dice)
        sink_if_stopped(unit)

    def take_inside(
        self, unit: UnitState, location: Location, damage: int, dice: Dice, terms: Terms | None
    ) -> None:
        left = wear_structure(unit, location, damage)
        discard(unit, HULL, f"{left} damage has nowhere left to go.", location, left)
        if unit.sheet.is_there(location):
            if terms is not None and rolls_on_two_dice(unit):
                roll_critical(unit, location, dice, terms)
        elif location == "rotor":
            destroy_rotor(unit, dice)
        else:
            destroy(unit, f"its {unit.chassis.name_of(location)} has no structure left", HULL)

    def check_for_criticals(self, unit: UnitState, location: Location, dice: Dice, terms: Terms = ()) -> None:
        roll_critical(unit, location, dice, terms)

    def burn(self, unit: UnitState, hit: Hit, dice: Dice, rule: Rule) -> None:
        if hit.location and unit.sheet.is_there(hit.location):
            roll_critical(unit, hit.location, dice, [rule.item(INFERNO_CRITICAL)])
            sink_if_stopped(unit)


def _take_motive_damage(unit: UnitState, hit: Hit, location: Location, dice: Dice) -> None:
    if hit.motive == "roll":
        roll_motive_damage(
            unit, hit.side or next((side for side in SIDES if side == location), "front"), dice
        )
    elif hit.motive == "rotor_destroyed":
        if unit.sheet.is_there("rotor"):
            destroy_rotor(unit, dice)
    elif hit.motive == "turret_lock":
        turret = location if location in TURRETS else "turret"
        mark(unit, "turret_lock", turret)
        unit.record("motive_damage", MOTIVE_ROLL, f"The {spoken(turret)} is locked.", turret)
    elif hit.motive == "slowed":
        mark(unit, "slowed")
        unit.record("motive_damage", MOTIVE_ROLL, "It loses a cruising MP.")
    else:
        unit.immobile = True
        unit.record("motive_damage", MOTIVE_ROLL, "It is immobilized.")
