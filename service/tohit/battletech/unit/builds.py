"""The chassis of everything that is not a 'Mech, and which one a unit has."""

from dataclasses import replace
from functools import cache
from typing import Literal, get_args

from tohit.battletech.anatomy import SIDES, TROOPERS, TURRETS, Arc, Location, Trooper, UnitType
from tohit.battletech.editions.edition import Edition
from tohit.battletech.unit.chassis import BIPED, QUAD, Chassis
from tohit.battletech.unit.hit_tables import SQUAD_TABLE, ground_table, mirrored, one_side_table, vtol_table
from tohit.battletech.unit.model import Unit
from tohit.battletech.unit.motive import HOVER, ON_FOOT, TRACKED, VTOL, WHEELED, Motive, for_infantry
from tohit.battletech.unit.troops import PlatoonMotive
from tohit.battletech.unit.vehicle import VehicleMotive

_VEHICLE = Chassis(
    called="a vehicle", targeted_as="vehicle", average_gunnery={"inner_sphere": 4, "clan": 5}, charges=True
)
_INFANTRY = Chassis(called="infantry", targeted_as="infantry", on_foot=True, built_in=("Platoon's losses",))
_BATTLE_ARMOR = replace(_INFANTRY, called="battle armor", dispersed=True, built_in=(), motive=ON_FOOT)
_BY_TYPE: dict[UnitType, Chassis] = {
    "protomech": Chassis(called="a protomech", front=90, targeted_as="vehicle"),
    "vehicle": _VEHICLE,
    "infantry": _INFANTRY,
    "battle_armor": _BATTLE_ARMOR,
}
"""For a unit that gives no record of its own."""

_MOTIVES: dict[str, Motive] = {"tracked": TRACKED, "wheeled": WHEELED, "hover": HOVER, "vtol": VTOL}
_ALL_ROUND: tuple[Arc, ...] = get_args(Arc)
_HULL_ARCS: dict[Location, tuple[Arc, ...]] = {
    "body": ("forward",),
    "front": ("forward",),
    "left": ("left", "side"),
    "right": ("right", "side"),
    "rear": ("rear",),
}
_FLANKS = ("left", "right")


def chassis_of(unit: Unit, edition: Edition) -> Chassis:
    if vehicle := unit.vehicle:
        turrets = tuple([each for each in TURRETS if getattr(vehicle.armor, each) is not None])
        return _vehicle(vehicle.motive, turrets, vehicle.structure.rotor != 0, edition.motive_rolls)
    if unit.platoon:
        return _platoon(unit.platoon.motive)
    if unit.squad:
        return _squad(unit.squad.alive or TROOPERS[:1])
    if unit.type != "mech":
        return _BY_TYPE[unit.type]
    return mech_chassis(unit.sheet.chassis if unit.sheet else "biped", edition)


@cache
def mech_chassis(build: Literal["biped", "quad"], edition: Edition) -> Chassis:
    chassis = replace(QUAD, spare_legs=edition.quad_spare_legs) if build == "quad" else BIPED
    if not edition.punch_table_from_the_right:
        return chassis
    return replace(chassis, hit_tables={**chassis.hit_tables, "punch": mirrored(chassis.hit_tables["punch"])})


@cache
def _vehicle(
    motive: VehicleMotive, turrets: tuple[Location, ...], has_rotor: bool, motive_rolls: bool
) -> Chassis:
    ground = replace(
        _VEHICLE,
        built_in=("Hull", "Crew", "Drive", "Turrets"),
        motive=_MOTIVES[motive],
        names={"left": "left side", "right": "right side"},
        locations=(*SIDES, *turrets),
        fixed_arcs=_HULL_ARCS | dict.fromkeys(turrets, _ALL_ROUND),
        hit_tables={"hit": ground_table(bool(turrets))},
        critical_rolls={side: (2, 8, 12) if side in _FLANKS else (2, 12) for side in SIDES},
        motive_rolls={side: dict.fromkeys((3, 4, 5, 9), "roll") for side in SIDES},
        struck_by={"charge": "roll"},
    )
    if motive == "vtol":
        return replace(
            ground,
            called="a VTOL",
            charges=False,
            locations=(*ground.locations, "rotor") if has_rotor else ground.locations,
            fixed_arcs={**ground.fixed_arcs, "rotor": ("forward",)},
            hit_tables={"hit": vtol_table(bool(turrets))},
            motive_rolls={},
            struck_by={"club": "rotor_destroyed", "death_from_above": "rotor_destroyed"},
        )
    if motive_rolls:
        return ground
    return replace(
        ground,
        hit_tables={"hit": one_side_table(bool(turrets))},
        critical_rolls=dict.fromkeys(SIDES, (2, 12)),
        motive_rolls={
            side: _by_location(side in _FLANKS, motive == "hover", bool(turrets)) for side in SIDES
        },
        struck_by={},
    )


def _by_location(from_a_side: bool, hovers: bool, has_turret: bool) -> dict[int, str]:
    """With no motive roll, the location roll says what a hit does."""
    slowing = {4: True, 5: from_a_side or hovers, 9: from_a_side and hovers}
    results = {3: "immobilized"} | {roll: "slowed" for roll, slows in slowing.items() if slows}
    return results | {11: "turret_lock"} if has_turret else results


@cache
def _platoon(motive: PlatoonMotive) -> Chassis:
    return replace(
        _INFANTRY,
        built_in=(*_INFANTRY.built_in, "Platoon"),
        mechanized=motive in _MOTIVES,
        motive=for_infantry(_MOTIVES[motive]) if motive in _MOTIVES else ON_FOOT,
    )


@cache
def _squad(alive: tuple[Trooper, ...]) -> Chassis:
    return replace(
        _BATTLE_ARMOR,
        built_in=("Squad",),
        locations=alive,
        hit_tables={"hit": SQUAD_TABLE},
        critical_rolls=dict.fromkeys(SIDES, ()),
    )
