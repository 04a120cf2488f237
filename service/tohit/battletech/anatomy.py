"""The words that every room shares."""

from typing import Literal, get_args

Faction = Literal["inner_sphere", "clan"]
UnitType = Literal["mech", "protomech", "vehicle", "infantry", "battle_armor"]
Movement = Literal["stationary", "walked", "ran", "jumped"]
Side = Literal["front", "left", "right", "rear"]
Arc = Literal["forward", "left", "right", "side", "rear"]
MechLocation = Literal[
    "head", "center_torso", "left_torso", "right_torso", "left_arm", "right_arm", "left_leg", "right_leg"
]
VehicleLocation = Literal[Side, "turret", "front_turret", "rotor", "body"]
Trooper = Literal["trooper_1", "trooper_2", "trooper_3", "trooper_4", "trooper_5", "trooper_6"]
Location = Literal[MechLocation, VehicleLocation, Trooper]
Limb = Literal["left_arm", "right_arm", "left_leg", "right_leg"]
ArmActuator = Literal["shoulder", "upper_arm", "lower_arm", "hand"]
LegActuator = Literal["hip", "upper_leg", "lower_leg", "foot"]
LocationTable = Literal["hit", "punch", "kick"]
AmmoKind = Literal["standard", "cluster", "er", "he", "artemis", "narc", "special"]
Missiles = Literal["lrm", "srm"]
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

Topic = Literal[
    "firing", "being_fired_on", "striking", "being_struck", "damage", "heat", "piloting", "movement"
]
"""The kinds of answer that a rule which we do not apply could change."""

LOCATIONS: tuple[MechLocation, ...] = get_args(MechLocation)
SIDES: tuple[Side, ...] = get_args(Side)
TURRETS: tuple[Location, ...] = ("turret", "front_turret")
TROOPERS: tuple[Trooper, ...] = get_args(Trooper)
TORSOS: tuple[Location, ...] = ("center_torso", "left_torso", "right_torso")
ARMS: tuple[Limb, ...] = ("left_arm", "right_arm")
LEGS: tuple[Limb, ...] = ("left_leg", "right_leg")
ARM_ACTUATORS: tuple[ArmActuator, ...] = get_args(ArmActuator)
LEG_ACTUATORS: tuple[LegActuator, ...] = get_args(LegActuator)


def spoken(name: str) -> str:
    """`left_arm` as a player says it."""
    return name.replace("_", " ")


def in_a_mech(location: Location) -> MechLocation:
    return LOCATIONS[LOCATIONS.index(location)]
