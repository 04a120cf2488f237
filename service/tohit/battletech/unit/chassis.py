"""What a kind of unit is. The rules read these figures, and never ask which kind it is."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from tohit.battletech.anatomy import (
    ARM_ACTUATORS,
    ARMS,
    LEG_ACTUATORS,
    LEGS,
    LOCATIONS,
    SIDES,
    TORSOS,
    Arc,
    ArmActuator,
    Faction,
    LegActuator,
    Limb,
    Location,
    LocationTable,
    PhysicalAttackKind,
    Side,
    spoken,
)
from tohit.battletech.unit.hit_tables import BIPED_TABLES, QUAD_TABLES, HitTable
from tohit.battletech.unit.motive import FOUR_LEGGED, TWO_LEGGED, Motive
from tohit.core.text import counted


@dataclass(frozen=True, eq=False, kw_only=True)
class Chassis:
    """One without `locations` takes its damage in groups that land nowhere. Only a 'Mech has `slots`."""

    called: str
    targeted_as: Literal["'Mech", "vehicle", "infantry"]
    """Its row in the table of what a physical attack can reach."""
    average_gunnery: Mapping[Faction, int] = field(default_factory=lambda: {"inner_sphere": 4, "clan": 4})
    average_piloting: Mapping[Faction, int] = field(default_factory=lambda: {"inner_sphere": 5, "clan": 5})
    tracks_heat: bool = False
    stands: bool = False
    """Whether it is tall enough to wade and have partial cover, and can fall down."""
    charges: bool = False
    on_foot: bool = False
    dispersed: bool = False
    """Whether it is a few troopers, far apart and so harder to hit."""
    mechanized: bool = False
    built_in: tuple[str, ...] = ()
    """The names of the systems that every unit of this kind has, and that bring its own rules."""

    locations: tuple[Location, ...] = ()
    torsos: tuple[Location, ...] = ()
    """Those that have rear armor, and cannot be blown off."""
    arms: tuple[Limb, ...] = ARMS
    legs: tuple[Limb, ...] = LEGS
    spare_legs: int = 0
    """How many it can lose for 1 MP each. A quad's go by the edition."""
    steadiness: int = 0
    """What it adds to piloting rolls while it has all its legs."""
    twists: bool = False
    motive: Motive | None = None
    """How it gets over the ground. One without does not move on a board."""
    front: int = 30
    """How many degrees to each hand of its facing it is struck in front."""
    names: Mapping[str, str] = field(default_factory=dict)
    """The locations that a player does not call by their keys."""
    inward: Mapping[Location, Location] = field(default_factory=dict)
    """Where damage goes once a location is gone."""
    takes_with_it: Mapping[Location, Location] = field(default_factory=dict)
    slots: Mapping[Location, int] = field(default_factory=dict)
    structure: Mapping[int, Mapping[Location, int]] = field(default_factory=dict)
    """By tonnage."""
    hit_tables: Mapping[LocationTable, HitTable] = field(default_factory=dict)
    """An attack whose table it lacks uses `hit`. A location that it lacks is rolled again."""
    critical_rolls: Mapping[Side, tuple[int, ...]] = field(default_factory=lambda: dict.fromkeys(SIDES, (2,)))
    """The rolls on the hit table that make a critical check."""
    motive_rolls: Mapping[Side, Mapping[int, str]] = field(default_factory=dict)
    """What the rolls on the hit table do to its movement."""
    struck_by: Mapping[PhysicalAttackKind, str] = field(default_factory=dict)
    """What a physical attack does to its movement, wherever it lands."""
    fixed_arcs: Mapping[Location, tuple[Arc, ...]] = field(default_factory=dict)
    """The locations whose weapons fire into these arcs alone."""
    side_arcs: Mapping[Location, tuple[Arc, ...]] = field(default_factory=dict)
    """The arcs into which a location fires, beside the forward one."""

    def actuators(self, location: Location) -> tuple[ArmActuator | LegActuator, ...]:
        return ARM_ACTUATORS if location in self.arms else LEG_ACTUATORS if location in self.legs else ()

    @property
    def mounts(self) -> tuple[Location, ...]:
        """Where a weapon can be."""
        return (*self.fixed_arcs,) or LOCATIONS

    def name_of(self, location: str) -> str:
        return self.names.get(location) or spoken(location)

    def harm(self, points: int) -> str:
        """What hits take off it, as a summary says it."""
        return counted(points, "trooper") if self.is_platoon else f"{points} damage"

    @property
    def is_platoon(self) -> bool:
        """Whether it is conventional infantry."""
        return self.on_foot and not self.dispersed


_HEAD_STRUCTURE = 3
_STRUCTURE = {
    # tons: center torso, side torso, arm, leg
    10: (4, 3, 1, 2),
    15: (5, 4, 2, 3),
    20: (6, 5, 3, 4),
    25: (8, 6, 4, 6),
    30: (10, 7, 5, 7),
    35: (11, 8, 6, 8),
    40: (12, 10, 6, 10),
    45: (14, 11, 7, 11),
    50: (16, 12, 8, 12),
    55: (18, 13, 9, 13),
    60: (20, 14, 10, 14),
    65: (21, 15, 10, 15),
    70: (22, 15, 11, 15),
    75: (23, 16, 12, 16),
    80: (25, 17, 13, 17),
    85: (27, 18, 14, 18),
    90: (29, 19, 15, 19),
    95: (30, 20, 16, 20),
    100: (31, 21, 17, 21),
}

BIPED = Chassis(
    called="a 'Mech",
    targeted_as="'Mech",
    average_gunnery={"inner_sphere": 4, "clan": 3},
    average_piloting={"inner_sphere": 5, "clan": 4},
    tracks_heat=True,
    stands=True,
    locations=LOCATIONS,
    torsos=TORSOS,
    twists=True,
    motive=TWO_LEGGED,
    front=90,
    inward={
        "left_arm": "left_torso",
        "left_leg": "left_torso",
        "right_arm": "right_torso",
        "right_leg": "right_torso",
        "left_torso": "center_torso",
        "right_torso": "center_torso",
    },
    takes_with_it={"left_torso": "left_arm", "right_torso": "right_arm"},
    slots={place: 6 if place in ("head", *LEGS) else 12 for place in LOCATIONS},
    structure={
        tons: dict(zip(LOCATIONS, (_HEAD_STRUCTURE, center, side, side, arm, arm, leg, leg), strict=True))
        for tons, (center, side, arm, leg) in _STRUCTURE.items()
    },
    hit_tables=BIPED_TABLES,
    side_arcs={"left_arm": ("left", "side"), "right_arm": ("right", "side")},
)
QUAD = replace(
    BIPED,
    arms=(),
    legs=(*ARMS, *LEGS),
    steadiness=-2,
    twists=False,
    motive=FOUR_LEGGED,
    names={
        "left_arm": "left front leg",
        "right_arm": "right front leg",
        "left_leg": "left rear leg",
        "right_leg": "right rear leg",
    },
    slots={**BIPED.slots, "left_arm": 6, "right_arm": 6},
    structure={
        tons: {**points, "left_arm": points["left_leg"], "right_arm": points["right_leg"]}
        for tons, points in BIPED.structure.items()
    },
    hit_tables=QUAD_TABLES,
    side_arcs={},
)
