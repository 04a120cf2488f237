"""A vehicle's critical hits."""

from typing import Literal

from tohit.battletech.anatomy import TURRETS, Location, spoken
from tohit.battletech.damage.apply import explode
from tohit.battletech.damage.explosives import Blast, damage_per_shot
from tohit.battletech.damage.pilot import destroy
from tohit.battletech.damage.points import discard, wear_armor
from tohit.battletech.rules import BOTH_EDITIONS, RULES
from tohit.battletech.unit.guns import Gun
from tohit.battletech.unit.state import UnitState
from tohit.battletech.vehicles.crew import SENSOR_HITS_THAT_BLIND, stun
from tohit.battletech.vehicles.drive import has_no_mp
from tohit.battletech.vehicles.flight import crash, force_down, lurch
from tohit.battletech.vehicles.record import mark, vehicle_of
from tohit.core.breakdown import Terms
from tohit.core.dice import Dice
from tohit.core.notation import D6, TWO_D6, Notation

Result = Literal[
    "driver", "commander", "pilot", "co_pilot", "crew_stunned", "crew_killed", "sensors", "stabilizer",
    "weapon_jam", "main_weapon_jam", "weapon_destroyed", "turret_jam", "turret_lock", "turret_blown_off",
    "cargo", "engine", "fuel_tank", "ammunition", "rotor_damage", "flight_stabilizer", "rotor_destroyed",
]  # fmt: skip

LOWEST_CRITICAL = 6
# fmt: off
_GROUND: dict[int, tuple[Result, Result, Result, Result]] = {
    #    front               side                rear                turret
    6:  ("driver",           "cargo",            "weapon_jam",       "stabilizer"),
    7:  ("weapon_jam",       "weapon_jam",       "cargo",            "turret_jam"),
    8:  ("stabilizer",       "crew_stunned",     "stabilizer",       "weapon_jam"),
    9:  ("sensors",          "stabilizer",       "weapon_destroyed", "turret_lock"),
    10: ("commander",        "weapon_destroyed", "engine",           "weapon_destroyed"),
    11: ("weapon_destroyed", "engine",           "ammunition",       "ammunition"),
    12: ("crew_killed",      "fuel_tank",        "fuel_tank",        "turret_blown_off"),
}
_VTOL: dict[int, tuple[Result, Result, Result, Result]] = {
    #    front               side                rear                rotor
    6:  ("co_pilot",         "weapon_jam",       "cargo",            "rotor_damage"),
    7:  ("weapon_jam",       "cargo",            "weapon_jam",       "rotor_damage"),
    8:  ("stabilizer",       "stabilizer",       "stabilizer",       "rotor_damage"),
    9:  ("sensors",          "weapon_destroyed", "weapon_destroyed", "flight_stabilizer"),
    10: ("pilot",            "engine",           "sensors",          "flight_stabilizer"),
    11: ("weapon_destroyed", "ammunition",       "engine",           "rotor_destroyed"),
    12: ("crew_killed",      "fuel_tank",        "fuel_tank",        "rotor_destroyed"),
}
# fmt: on
_ON_ONE_DIE: tuple[Result, ...] = (
    "crew_stunned",
    "main_weapon_jam",
    "engine",
    "crew_killed",
    "fuel_tank",
    "ammunition",
)  # fmt: skip
_COLUMNS: dict[Location, int] = {"front": 0, "left": 1, "right": 1, "rear": 2}
_FATAL: dict[Result, str] = {
    "crew_killed": "its crew is killed",
    "fuel_tank": "its fuel tank explodes",
    "turret_blown_off": "its turret is blown off",
}

VEHICLE_CRITICAL = RULES.declare(
    "procedure",
    "vehicle_critical",
    "A vehicle's critical hits",
    "From Total Warfare on: 2d6 in the column of the location, for a critical result on the hit table and "
    "for each hit on structure. 5 or less is nothing, and a result that cannot apply becomes the next, "
    "going round from 12 to 6. With a fusion engine, the fuel tank is the engine. Master Rules: only for a "
    "location roll of 2 or 12, on 1d6: crew stunned, main weapon jam, engine, crew killed, fuel tank, "
    "ammunition.",
    source=BOTH_EDITIONS,
    ruling="A VTOL takes Total Warfare's damage in every edition, and a turret on one uses the ground "
    "vehicle's column. A second hit on its pilot or its co-pilot kills the crew. A weapon is destroyed by "
    "the owner's choice on 1-3 and the attacker's on 4-6: we take the one with the least damage, or the "
    "most. The main weapon is that with the most. What a cargo hit does to carried troops is left to the "
    "table. Chemical lasers and flamers that burn fuel still fire after an engine hit.",
)
VEHICLE_AMMUNITION = RULES.declare(
    "procedure",
    "vehicle_ammunition",
    "A vehicle's ammunition is hit",
    "All of it is lost, and all that is explosive goes to the structure of the location struck. With CASE it "
    "goes to the rear armor, the rest is lost, and the crew is stunned.",
    source=BOTH_EDITIONS,
)


def rolls_on_two_dice(unit: UnitState) -> bool:
    return unit.edition.motive_rolls or vehicle_of(unit).motive == "vtol"


def roll_critical(unit: UnitState, location: Location, dice: Dice, terms: Terms) -> None:
    """On the roll `critical.{n}`, under which those that it leads to are made."""
    if unit.destroyed:
        return
    key, name, modifier = (
        unit.next_key(dice, "critical"),
        unit.chassis.name_of(location),
        unit.house.sum(terms),
    )
    column = _column(unit, location) if rolls_on_two_dice(unit) else _ON_ONE_DIE
    notation, lowest = (TWO_D6, LOWEST_CRITICAL) if rolls_on_two_dice(unit) else (D6, 1)
    roll = unit.roll(dice, key, f"Critical roll on the {name}", notation)
    row = min(roll + modifier.total - lowest, len(column) - 1)
    results = (
        [_as_it_reads(unit, location, each) for each in (*column[row:], *column[:row])] if row >= 0 else []
    )
    result = next((each for each in results if _can_apply(unit, location, each)), None)
    told = f"{roll} {modifier.total:+}" if modifier.total else roll
    summary = f"Critical roll on the {name} ({told}): {spoken(result or 'nothing')}."
    unit.record(
        "critical_hit" if result else "critical_check", VEHICLE_CRITICAL, summary, location, roll=roll
    )
    if result:
        _apply(unit, location, result, dice.scoped(key))


def _column(unit: UnitState, location: Location) -> tuple[Result, ...]:
    table = _VTOL if vehicle_of(unit).motive == "vtol" and location not in TURRETS else _GROUND
    return tuple(row[_COLUMNS.get(location, 3)] for row in table.values())


def _as_it_reads(unit: UnitState, location: Location, result: Result) -> Result:
    vehicle = vehicle_of(unit)
    if result == "fuel_tank" and vehicle.fusion:
        return "engine"
    if result == "turret_jam" and (
        vehicle.count("turret_jam", location) or vehicle.count("turret_cleared", location)
    ):
        return "turret_lock"
    if result in ("pilot", "co_pilot") and vehicle.count(result):
        return "crew_killed"
    if result == "crew_stunned" or (result in ("driver", "commander") and vehicle.count(result)):
        return "crew_killed" if vehicle.count("driver") and vehicle.count("commander") else "crew_stunned"
    return result


def _can_apply(unit: UnitState, location: Location, result: Result) -> bool:
    vehicle, sheet = vehicle_of(unit), unit.sheet
    match result:
        case "cargo":
            return vehicle.carrying
        case "weapon_jam" | "main_weapon_jam" | "weapon_destroyed":
            return bool(_exposed(unit, location, result))
        case "stabilizer":
            return bool(_exposed(unit, location, result)) and not vehicle.count(result, location)
        case "sensors":
            return vehicle.count(result) < SENSOR_HITS_THAT_BLIND
        case "engine" | "flight_stabilizer":
            return not vehicle.count(result)
        case "turret_jam" | "turret_lock":
            return not (vehicle.count("turret_lock", location) or vehicle.count("engine"))
        case "ammunition" if sheet.built.ammunition is None:
            return any(gun.model and gun.model.shots_per_ton for gun in sheet.guns)
        case "ammunition":
            return any(stored.shots for stored in sheet.bins)
    return True


def _exposed(unit: UnitState, location: Location, result: Result) -> list[Gun]:
    """The weapons that the result can strike, that with the least damage first."""
    guns = [
        gun
        for gun in unit.sheet.guns
        if (gun.mount.location == location or result == "main_weapon_jam")
        and not (gun.destroyed or (result.endswith("jam") and (gun.jammed or gun.spent)))
    ]
    return sorted(guns, key=lambda gun: gun.model.damage[0] * (gun.model.rack_size or 1) if gun.model else 0)


def _apply(unit: UnitState, location: Location, result: Result, dice: Dice) -> None:
    match result:
        case "crew_killed" | "fuel_tank" | "turret_blown_off":
            destroy(unit, _FATAL[result], VEHICLE_CRITICAL)
        case "stabilizer" | "turret_jam" | "turret_lock":
            mark(unit, result, location)
        case "driver" | "co_pilot" | "sensors" | "flight_stabilizer":
            mark(unit, result)
        case "commander" | "crew_stunned":
            if result == "commander":
                mark(unit, result)
            stun(unit)
        case "pilot":
            mark(unit, result)
            lurch(unit, dice)
        case "engine":
            mark(unit, result)
            force_down(unit, dice)
        case "rotor_damage":
            damage_rotor(unit, dice)
        case "rotor_destroyed":
            destroy_rotor(unit, dice)
        case _:
            _strike_load(unit, location, result, dice)


def _strike_load(unit: UnitState, location: Location, result: Result, dice: Dice) -> None:
    match result:
        case "cargo":
            summary = "One carried unit takes the damage of this hit: mark it yourself."
            unit.record("critical_unplaced", VEHICLE_CRITICAL, summary, location)
        case "ammunition":
            _set_off_ammunition(unit, location, dice)
        case "weapon_destroyed":
            _destroy_weapon(unit, location, dice)
        case _:
            _jam_weapon(unit, location, result, dice)


def damage_rotor(unit: UnitState, dice: Dice) -> None:
    mark(unit, "rotor_damage")
    if has_no_mp(unit):
        force_down(unit, dice)


def destroy_rotor(unit: UnitState, dice: Dice) -> None:
    lost, unit.sheet.armor["rotor"] = unit.sheet.armor["rotor"] + unit.sheet.structure["rotor"], 0
    unit.sheet.set_structure("rotor", 0)
    unit.record("location_destroyed", VEHICLE_CRITICAL, "The rotor is destroyed.", "rotor", lost)
    crash(unit, dice)


def _jam_weapon(unit: UnitState, location: Location, result: Result, dice: Dice) -> None:
    guns = _exposed(unit, location, result)
    gun = guns[-1]
    if result == "weapon_jam" and len(guns) > 1:
        guns = [each for each in unit.sheet.guns if each in guns]
        gun = guns[
            unit.roll(dice, "weapon", "Which weapon there jams, in the sheet's order", Notation(1, len(guns)))
            - 1
        ]
    gun.jammed = True
    mark(unit, "weapon_jam", weapon=gun.mount.id)
    unit.record("weapon_jammed", VEHICLE_CRITICAL, f"The {gun.mount.name} is jammed.", location)


def _destroy_weapon(unit: UnitState, location: Location, dice: Dice) -> None:
    guns = _exposed(unit, location, "weapon_destroyed")
    roll = unit.roll(dice, "weapon", "The owner picks the weapon on 1-3", D6) if len(guns) > 1 else None
    gun, whose = (guns[-1], "attacker's") if roll and roll > 3 else (guns[0], "owner's")
    gun.destroyed = True
    summary = f"The {gun.mount.name} is destroyed" + (f", as the {whose} choice." if roll else ".")
    unit.record("weapon_destroyed", VEHICLE_CRITICAL, summary, location, roll=roll)
    if gun.model and gun.model.explosion and not gun.spent:
        explode(unit, Blast(location, gun.model.explosion, f"The {gun.mount.name}"), dice)


def _set_off_ammunition(unit: UnitState, location: Location, dice: Dice) -> None:
    if unit.sheet.built.ammunition is None:
        summary = "Its ammunition explodes, and the sheet lists none: mark that yourself."
        unit.record("explosion_unplaced", VEHICLE_AMMUNITION, summary, location)
        return
    damage = sum(stored.shots * damage_per_shot(unit, stored.ammo) for stored in unit.sheet.bins)
    for stored in unit.sheet.bins:
        stored.destroy()
    if damage and vehicle_of(unit).case:
        unit.record("explosion", VEHICLE_AMMUNITION, f"The ammunition explodes for {damage}.", "rear", damage)
        vented = wear_armor(unit, "rear", damage, None)
        discard(unit, VEHICLE_AMMUNITION, f"CASE vents the other {vented}.", "rear", vented)
        stun(unit)
    elif damage:
        explode(unit, Blast(location, damage, "The ammunition"), dice)
