"""What a vehicle has that a 'Mech has not. Its weapons, ammunition and cruising MP are on its sheet."""

from typing import Annotated, Literal

from msgspec import Meta

from tohit.battletech.anatomy import SIDES, TURRETS, Location
from tohit.battletech.unit.position import Direction
from tohit.battletech.unit.sheet import Code
from tohit.core.values import Id, Input

MOST_VEHICLE_HITS = 500
MOST_HEIGHT = 20_000

VehicleMotive = Literal["tracked", "wheeled", "hover", "vtol"]
Harm = Literal[
    "minor_motive", "moderate_motive", "heavy_motive", "slowed", "rotor_damage", "flight_stabilizer",
    "driver", "commander", "pilot", "co_pilot", "sensors", "engine",
    "stabilizer", "weapon_jam", "turret_jam", "turret_cleared", "turret_lock",
]  # fmt: skip

VEHICLE_POINTS: tuple[Location, ...] = (*SIDES, *TURRETS, "rotor")
"""The fields of `VehiclePoints`, in its order."""

_Points = Annotated[int, Meta(ge=0, le=2000)]


class VehiclePoints(Input, frozen=True):
    """The points that are left in each location of a vehicle."""

    front: _Points | None = None
    """In the front."""
    left: _Points | None = None
    """In the left side."""
    right: _Points | None = None
    """In the right side."""
    rear: _Points | None = None
    """In the rear."""
    turret: _Points | None = None
    """In the turret, or the rear one of two. A vehicle has one if its armor is given, even as 0."""
    front_turret: _Points | None = None
    """In the front one of two turrets, likewise."""
    rotor: _Points | None = None
    """In a VTOL's rotor."""


class VehicleHit(Input, frozen=True):
    """Damage that lasts."""

    kind: Code
    """`minor_motive`, `moderate_motive`, `heavy_motive`, `slowed` (1 MP), `rotor_damage`,
    `flight_stabilizer`, `driver`, `commander`, `pilot`, `co_pilot`, `sensors`, `engine`, `stabilizer`,
    `weapon_jam`, `turret_jam`, `turret_cleared` or `turret_lock`. New kinds may appear."""
    location: Location | None = None
    """Where, for a stabilizer and for a turret."""
    weapon: Id | None = None
    """The id of the weapon, for a jam."""


class Vehicle(Input, frozen=True):
    """A vehicle's record. The unit also needs its `tonnage`."""

    motive: VehicleMotive
    """How it moves."""
    armor: VehiclePoints = VehiclePoints()
    """The armor that is left. A side or a rotor that is not given has none."""
    structure: VehiclePoints = VehiclePoints()
    """The structure that is left: by default a tenth of the tonnage, rounded up."""
    fusion: bool = True
    """Whether it has a fusion engine, and so no fuel tank."""
    case: bool = False
    """Whether CASE protects its ammunition."""
    carrying: bool = False
    """Whether it has troops aboard, which a critical hit to the cargo strikes."""
    damage: Annotated[tuple[VehicleHit, ...], Meta(max_length=MOST_VEHICLE_HITS)] = ()
    """Its motive damage and critical hits, in the order in which it took them."""
    stunned: Annotated[int, Meta(ge=0, le=100)] = 0
    """The turns for which its crew is stunned. They begin with the turn after the hit."""
    turret_facing: Direction = 0
    """The hexsides to the right of its front that the turret faces: for this turn, or until it is freed."""
    front_turret_facing: Direction = 0
    """The same for the front one of two turrets."""
    height: Annotated[int, Meta(ge=0, le=MOST_HEIGHT)] | None = None
    """A VTOL's levels above the ground, the water or the roof; 0 once landed. By default 1 or, with a
    `position`, what its `elevation` makes it."""

    def count(self, kind: Harm, location: Location | None = None) -> int:
        """Its hits of a kind, in one location or in all."""
        return sum(hit.kind == kind and location in (None, hit.location) for hit in self.damage)

    def facing_of(self, turret: Location) -> int:
        return self.turret_facing if turret == "turret" else self.front_turret_facing

    def is_stuck(self, turret: Location) -> bool:
        return bool(
            self.count("engine") or self.count("turret_lock", turret) or self.count("turret_jam", turret)
        )
