"""Motive damage, and what it leaves of a vehicle's MP and driving."""

from collections.abc import Iterator

from tohit.battletech.anatomy import Side
from tohit.battletech.damage.pilot import destroy
from tohit.battletech.movement.points import AffectsMovement, walking_mp
from tohit.battletech.piloting.target_number import AffectsPiloting
from tohit.battletech.rules import BOTH_EDITIONS, RULES
from tohit.battletech.unit.state import UnitState
from tohit.battletech.unit.system import BuiltIn
from tohit.battletech.unit.vehicle import Harm, VehicleMotive
from tohit.battletech.vehicles.record import mark, vehicle_of
from tohit.core.breakdown import Breakdown, Term
from tohit.core.dice import Dice

BY_SIDE: dict[Side, int] = {"front": 0, "rear": 1, "left": 2, "right": 2}
BY_MOTIVE: dict[VehicleMotive, int] = {"tracked": 0, "wheeled": 2, "hover": 3, "vtol": 0}
IMMOBILE_FROM = 12
_RESULTS: tuple[tuple[int, Harm, int, str], ...] = (
    # the least roll, the damage, what it adds to driving, what a player reads
    (10, "heavy_motive", 3, "Heavy motive damage"),
    (8, "moderate_motive", 2, "Moderate motive damage"),
    (6, "minor_motive", 1, "Minor motive damage"),
)
_COSTS_ONE_MP = {
    "moderate_motive": "Moderate motive damage",
    "slowed": "Drive damaged",
    "rotor_damage": "Rotor damage",
}

MOTIVE_ROLL = RULES.declare(
    "procedure",
    "motive_roll",
    "Motive roll",
    "From Total Warfare on: a ground vehicle rolls 2d6 for a location roll of 3, 4, 5 or 9, and in a "
    "charge: +1 from the rear, +2 from a side, +2 if wheeled and +3 if it hovers. The damage is minor from "
    "6, moderate from 8 and heavy from 10, and 12 immobilizes it. Master Rules: a location roll of 3 "
    "immobilizes it and 11 locks its turret; 4 costs an MP, as do 5 from a side or on a hovercraft, and 9 "
    "with both. A hovercraft with no MP over water sinks.",
    source=BOTH_EDITIONS,
    ruling="It is an immobile target as soon as the hit is marked. Hold the damage for simultaneous fire.",
)
MOTIVE_DAMAGE = RULES.declare(
    "modifier",
    "motive_damage",
    "Motive damage",
    "Minor, moderate and heavy damage add +1, +2 and +3 to driving, each once. Every moderate hit and every "
    "rotor hit costs a cruising MP, and every heavy one halves them, rounding up.",
    source=BOTH_EDITIONS,
)


class Drive(BuiltIn, AffectsMovement, AffectsPiloting):
    name = "Drive"

    def lamed(self, unit: UnitState, points: Breakdown) -> Breakdown:
        house = unit.house
        for hit in vehicle_of(unit).damage:
            if hit.kind == "heavy_motive":
                points = house.capped(
                    points, -(-points.total // 2), MOTIVE_DAMAGE, "Heavy motive damage: halved"
                )
            elif hit.kind in _COSTS_ONE_MP and points.total:
                points = house.capped(points, points.total - 1, MOTIVE_DAMAGE, _COSTS_ONE_MP[hit.kind])
        return house.capped(points, 0, MOTIVE_DAMAGE, "Immobile") if unit.immobile else points

    def piloting(self, unit: UnitState) -> Iterator[Term]:
        for _, kind, modifier, label in reversed(_RESULTS):
            if vehicle_of(unit).count(kind):
                yield MOTIVE_DAMAGE.item(modifier, label)


def has_no_mp(unit: UnitState) -> bool:
    walk = walking_mp(unit)
    return unit.immobile or (walk is not None and not walk.total)


def roll_motive_damage(unit: UnitState, side: Side, dice: Dice) -> None:
    """On the roll `motive`."""
    modifier = BY_SIDE[side] + BY_MOTIVE[vehicle_of(unit).motive]
    roll = unit.roll(dice, "motive", f"Motive damage, at +{modifier}")
    total, result = roll + modifier, "no motive damage"
    if total >= IMMOBILE_FROM:
        unit.immobile, result = True, "it is immobilized"
    elif row := next((row for row in _RESULTS if total >= row[0]), None):
        mark(unit, row[1])
        result = row[3].lower()
    kind = "motive_damage" if total >= _RESULTS[-1][0] else "motive_roll"
    unit.record(kind, MOTIVE_ROLL, f"Motive roll ({roll} + {modifier}): {result}.", roll=roll)


def sink_if_stopped(unit: UnitState) -> None:
    if unit.is_over_water and vehicle_of(unit).motive == "hover" and has_no_mp(unit):
        destroy(unit, "it stops over water, and sinks", MOTIVE_ROLL)
