"""The parts of a 'Mech, and the words that every other module shares."""

from typing import Literal, get_args

Faction = Literal["inner_sphere", "clan"]
UnitType = Literal["mech", "protomech", "vehicle", "infantry", "battle_armor"]
Movement = Literal["stationary", "walked", "ran", "jumped"]
Side = Literal["front", "left", "right", "rear"]
Location = Literal[
    "head", "center_torso", "left_torso", "right_torso", "left_arm", "right_arm", "left_leg", "right_leg"
]
Limb = Literal["left_arm", "right_arm", "left_leg", "right_leg"]
ArmActuator = Literal["shoulder", "upper_arm", "lower_arm", "hand"]
LegActuator = Literal["hip", "upper_leg", "lower_leg", "foot"]
PhysicalAttackKind = Literal[
    "punch",
    "club",
    "hatchet",
    "sword",
    "push",
    "kick",
    "stomp",
    "charge",
    "ram",
    "death_from_above",
    "accidental_fall",
    "thrash",
]

LOCATIONS: tuple[Location, ...] = get_args(Location)
TORSOS: tuple[Location, ...] = ("center_torso", "left_torso", "right_torso")
ARMS: tuple[Limb, ...] = ("left_arm", "right_arm")
LEGS: tuple[Limb, ...] = ("left_leg", "right_leg")
ARM_ACTUATORS: tuple[ArmActuator, ...] = get_args(ArmActuator)
LEG_ACTUATORS: tuple[LegActuator, ...] = get_args(LegActuator)
FOOT_SOLDIERS: tuple[UnitType, ...] = ("infantry", "battle_armor")

INWARD: dict[Location, Location] = {
    "left_arm": "left_torso",
    "left_leg": "left_torso",
    "right_arm": "right_torso",
    "right_leg": "right_torso",
    "left_torso": "center_torso",
    "right_torso": "center_torso",
}
"""Where damage goes once a location is gone."""

ARM_OF: dict[Location, Location] = {"left_torso": "left_arm", "right_torso": "right_arm"}

SLOTS_IN: dict[Location, int] = {place: 6 if place in ("head", *LEGS) else 12 for place in LOCATIONS}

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

STRUCTURE_BY_TONNAGE: dict[int, dict[Location, int]] = {
    tons: dict(zip(LOCATIONS, (_HEAD_STRUCTURE, center, side, side, arm, arm, leg, leg), strict=True))
    for tons, (center, side, arm, leg) in _STRUCTURE.items()
}


def spoken(name: str) -> str:
    """`left_arm` as a player says it."""
    return name.replace("_", " ")
