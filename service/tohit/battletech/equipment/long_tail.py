"""Equipment that changes nothing in a fight, and equipment whose rules we leave to the table."""

from tohit.battletech.anatomy import ARM_ACTUATORS, LEG_ACTUATORS, Topic, spoken
from tohit.battletech.unit.system import Named, put_in_play

_FILLERS = (
    "CASE",
    "Endo Steel",
    "Endo-Composite",
    "Ferro-Fibrous",
    "Light Ferro-Fibrous",
    "Heavy Ferro-Fibrous",
    "Standard Armor",
)
_HARMLESS = (
    ("Active Probe", "Beagle Active Probe", "Light Active Probe", "Bloodhound Active Probe"),
    ("Searchlight",),
    ("Lift Hoist", "Lift Hoist/Arresting Hoist"),
    ("Cargo", "Cargo Container"),
    ("Liquid Storage",),
    ("Dumper",),
    ("Environmental Sealing",),
    ("Salvage Arm",),
    ("Sprayer", "Mech Sprayer", "Mek Sprayer"),
    ("Communications Equipment", "Comms Gear"),
    ("Ejection Seat",),
    ("Remote Sensor Dispenser",),
    ("Drone Operating System", "Drone Control Console", "Remote Drone Command Console"),
    ("Command Console",),
    ("Collapsible Command Module", "CCM"),
    ("Ground Mobile HPG",),
    ("Light Fluid Suction System",),
    ("Paramedic Equipment",),
    ("Bridge Layer", "Light Bridge Layer", "Medium Bridge Layer", "Heavy Bridge Layer"),
    ("HarJel",),
    ("Hitch", "Trailer Hitch"),
    ("Field Kitchen",),
    ("MASH", "MASH Equipment", "MASH Core Component", "MASH Operation Theater"),
    ("Spare actuator", *(f"Spare {spoken(each)} actuator" for each in (*ARM_ACTUATORS, *LEG_ACTUATORS))),
)
_LEFT_TO_THE_TABLE: dict[tuple[str, ...], tuple[Topic, ...]] = {
    ("A-Pod",): ("being_struck",),
    ("B-Pod",): ("being_struck", "damage"),
    ("M-Pod",): ("firing", "damage"),
    ("Machine Gun Array", "Light Machine Gun Array", "Heavy Machine Gun Array"): ("firing",),
    ("Spikes",): ("striking", "being_struck"),
    ("Ram Plate",): ("striking",),
    (
        "HarJel Repair System",
        "HarJel II Self-Repair System",
        "HarJel III Self-Repair System",
        "HarJel Repair Systems",
    ): ("heat",),
    ("Blue Shield Particle Field Damper",): ("damage",),
    ("UMU",): ("movement",),
    ("Tracks",): ("movement",),
    ("Mechanical Jump Booster",): ("movement",),
    ("Prototype Jump Jet",): ("movement", "piloting"),
    ("Prototype Improved Jump Jet",): ("movement", "piloting", "heat", "damage"),
    ("Extended Fuel Tank",): ("damage",),
    ("Booby Trap",): ("firing",),
    ("Sponson Turret",): ("firing",),
    ("Pintle Turret",): ("firing",),
    ("Chaff Pod",): ("being_fired_on",),
    ("MASS",): ("damage",),
    ("Vehicular Mine Dispenser",): ("movement",),
}

for _name in _FILLERS:
    put_in_play(Named(_name, kind="filler"))
for _names in _HARMLESS:
    put_in_play(Named(*_names))
for _names, _topics in _LEFT_TO_THE_TABLE.items():
    put_in_play(Named(*_names, not_applied=_topics))
