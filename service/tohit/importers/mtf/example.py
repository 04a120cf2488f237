"""A whole unit file, for the API's example: the ready 'Mech Lapwing."""

_HEADER = """\
chassis:Lapwing
model:LPW-1
Config:Biped
techbase:Inner Sphere
mass:25
engine:175 Fusion Engine
heat sinks:10 Single
walk mp:7
jump mp:5
armor:Standard
LA armor:6
RA armor:6
LT armor:6
RT armor:6
CT armor:9
HD armor:8
LL armor:8
RL armor:8
RTL armor:2
RTR armor:2
RTC armor:3

Weapons:3
Medium Laser, Left Arm
Medium Laser, Right Arm
SRM 2, Right Torso
"""
_ARM = ("Shoulder", "Upper Arm Actuator", "Lower Arm Actuator", "Hand Actuator", "Medium Laser")
_LEG = ("Hip", "Upper Leg Actuator", "Lower Leg Actuator", "Foot Actuator", "Jump Jet", "Jump Jet")
_SLOTS = {
    "Left Arm": _ARM,
    "Right Arm": _ARM,
    "Left Torso": ("Heat Sink", "Heat Sink"),
    "Right Torso": ("SRM 2", "IS Ammo SRM-2", "Heat Sink"),
    "Center Torso": (*("Fusion Engine",) * 3, *("Gyro",) * 4, *("Fusion Engine",) * 3, "Jump Jet"),
    "Head": ("Life Support", "Sensors", "Cockpit", "-Empty-", "Sensors", "Life Support"),
    "Left Leg": _LEG,
    "Right Leg": _LEG,
}

EXAMPLE = _HEADER + "".join(
    "\n".join(["", f"{location}:", *slots, *["-Empty-"] * (12 - len(slots)), ""])
    for location, slots in _SLOTS.items()
)
