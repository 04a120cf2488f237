"""A unit as every BattleTech route takes and returns it."""

from typing import Annotated, Literal

from msgspec import Meta

from tohit.battletech.anatomy import (
    ArmActuator,
    Faction,
    LegActuator,
    Limb,
    Location,
    MechLocation,
    Movement,
    PhysicalAttackKind,
    Side,
    UnitType,
)
from tohit.battletech.unit.position import Position
from tohit.battletech.unit.sheet import Code, RecordSheet
from tohit.battletech.unit.troops import Platoon, Squad
from tohit.battletech.unit.vehicle import Vehicle
from tohit.core.house import IgnoreList
from tohit.core.values import Id, Input, Name

MOST_HEAT = 10_000
MOST_PHASE_DAMAGE = 100_000
MOST_FIRED = 200
MOST_OWED = 50
MOST_NOTED = 20
MOST_SYSTEM_HITS = 12
FATAL_HITS = 6

Terrain = Literal["clear", "light_woods", "heavy_woods", "water", "rough", "rubble", "swamp", "building"]
Pod = Literal["narc", "inarc"]
ModifierTarget = Literal[
    "to_hit",
    "to_be_hit",
    "cluster",
    "damage",
    "attacker_damage",
    "piloting",
    "fall_damage",
    "heat",
    "walk",
    "jump",
]

Heat = Annotated[int, Meta(ge=0, le=MOST_HEAT)]
Causes = Annotated[tuple[Annotated[str, Meta(max_length=64)], ...], Meta(max_length=MOST_OWED)]
_Skill = Annotated[int, Meta(ge=0, le=20)]
_SystemHits = Annotated[int, Meta(ge=0, le=MOST_SYSTEM_HITS)]
_Arm = Annotated[tuple[Literal[ArmActuator, LegActuator], ...], Meta(max_length=4)]
_Leg = Annotated[tuple[LegActuator, ...], Meta(max_length=4)]
_Pods = Annotated[tuple[Pod, ...], Meta(max_length=2)]


class UnitModifier(Input, frozen=True):
    """A house rule: a modifier of the caller's own."""

    value: Annotated[int, Meta(ge=-100, le=100)]
    """What it adds."""
    to: ModifierTarget
    """The unit's breakdown that it joins. `to_be_hit` joins the `to_hit` of its attackers."""
    label: Name = "House rule"
    """What a player reads."""
    rounds: Annotated[int, Meta(ge=1, le=10_000)] | None = None
    """The turns that it lasts, this one included. `heat` counts them down. Left out, it stays."""


class Pilot(Input, frozen=True):
    """The warrior in the cockpit."""

    hits: Annotated[int, Meta(ge=0, le=FATAL_HITS)] = 0
    """The hits taken. The sixth kills."""
    conscious: bool = True
    """An unconscious pilot's unit does nothing, and is an immobile target."""


class UnitDamage(Input, frozen=True):
    """Critical damage. With slots it follows from them; whatever is given here counts as well."""

    sensors: _SystemHits = 0
    """Sensor hits. One is +2 to weapon attacks, and two stop them."""
    gyro: _SystemHits = 0
    """Gyro hits. One is +3 to piloting, or +2 in the Core Rules, and two bring the 'Mech down."""
    engine: _SystemHits = 0
    """Engine hits. Each is 5 heat a turn, and three destroy the 'Mech."""
    life_support: _SystemHits = 0
    """Life support hits. With any, heat hurts the pilot from 15, or from 10 in the Core Rules."""
    left_arm: _Arm = ()
    """The actuators that are hit in the left arm, or in a quad's left front leg."""
    right_arm: _Arm = ()
    """The actuators that are hit in the right arm, or in a quad's right front leg."""
    left_leg: _Leg = ()
    """The left leg's actuators that are hit."""
    right_leg: _Leg = ()
    """The right leg's actuators that are hit."""

    def actuators(self, limb: Location) -> tuple[str, ...]:
        """Those that are hit in a location. A head or a torso has none."""
        return getattr(self, limb, ())


class FiredWeapon(Input, frozen=True):
    """A weapon that was fired this turn."""

    weapon: Name = "Weapon"
    """Its name."""
    location: Location | None = None
    """Where it is mounted: for a split weapon, its limb. That limb makes no physical attack this turn."""
    heat: Heat | None = None
    """The heat that it made. Left out, that of one shot of the weapon of this name."""
    id: Id | None = None
    """Its id on the sheet. It does not fire again this turn."""


class PhysicalAttackMade(Input, frozen=True):
    """A physical attack that was made this turn."""

    attack: PhysicalAttackKind
    """Its kind."""
    limb: Limb | None = None
    """The limb, if it used a single one."""
    weapon: Name | None = None
    """The physical weapon, if it has no kind of its own. `attack` is then the kind whose rules it follows."""


class HeldFall(Input, frozen=True):
    """A fall in the unit's own held attack, whose damage was that attack's `attacker_hits`."""

    pilot_target: Annotated[int, Meta(ge=-10_000, le=10_000)]
    """The number on which the pilot avoids injury, as the attack's `fall` itemised it."""
    levels: Annotated[int, Meta(ge=0, le=200)] = 0
    """The levels fallen."""
    side: Side = "front"
    """The side that hit the ground."""
    hexsides_turned: Annotated[int, Meta(ge=0, le=5)] = 0
    """How far its facing turned to the right."""


class Turn(Input, frozen=True):
    """What attacks and damage have noted this turn. `heat` drops it."""

    fired: Annotated[tuple[FiredWeapon, ...], Meta(max_length=MOST_FIRED)] = ()
    """The weapons fired."""
    phase_damage: Annotated[int, Meta(ge=0, le=MOST_PHASE_DAMAGE)] = 0
    """The damage taken in this phase. `piloting-rolls` ends the phase."""
    piloting_owed: Causes = ()
    """The causes of the piloting rolls that are owed, which `piloting-rolls` makes."""
    failed_locks: Annotated[tuple[FiredWeapon, ...], Meta(max_length=MOST_FIRED)] = ()
    """The Streak launchers that missed. They made no heat, and have had their attack."""
    physical_attacks: Annotated[tuple[PhysicalAttackMade, ...], Meta(max_length=MOST_NOTED)] = ()
    """The physical attacks made."""
    external_heat: Heat = 0
    """Heat from outside, such as an enemy's flamer."""
    stand_attempts: Annotated[int, Meta(ge=0, le=MOST_NOTED)] = 0
    """The attempts to stand up. Each makes 1 heat, except in the Core Rules."""
    pods: _Pods = ()
    """Homing pods that struck this turn. They join the unit's `pods` when it ends."""
    knocked_out: bool = False
    """Whether the pilot lost consciousness this turn, and so cannot wake at its end."""
    held_fall: HeldFall | None = None
    """A fall that `piloting-rolls` settles when the phase ends: the unit goes prone, and its pilot rolls."""
    mp_spent: Annotated[int, Meta(ge=0, le=10_000)] | None = None
    """The MP that its moves on a board have cost."""
    primary_target: Name | None = None
    """The `id`, or else the `name`, of the first unit that it fired at. Any other is a secondary target."""
    tagged: bool = False
    """Whether an enemy's TAG has hit it."""
    own_heat: Heat = 0
    """Heat of its own that no shot made: that of a vibroblade, or of a burst bin of infernos."""
    criticals_in: Annotated[tuple[MechLocation, ...], Meta(max_length=8)] = ()
    """The locations that took a critical hit in this phase. They pass none inward."""
    noted: Annotated[tuple[Code, ...], Meta(max_length=50)] = ()
    """What its equipment remembers until the turn ends, such as `masc` once that is rolled for."""


class Tally(Input, frozen=True):
    """A count that a piece of equipment keeps from turn to turn."""

    name: Code
    """What is counted, such as `masc` for the steps that its number has risen."""
    count: Annotated[int, Meta(ge=0, le=1000)]
    """The count."""


class Unit(Input, frozen=True):
    """A 'Mech or any other unit. Give only what matters."""

    id: Id | None = None
    """What events and needed rolls call it."""
    name: Name | None = None
    """What summaries call it."""
    type: UnitType = "mech"
    """What kind of unit it is."""
    faction: Faction = "inner_sphere"
    """Sets the average skills, the model that a weapon's name means, and built-in CASE."""
    tonnage: Annotated[int, Meta(ge=1, le=500)] | None = None
    """Its weight. Physical attacks, falls and internal structure need it."""
    gunnery: _Skill | None = None
    """Gunnery skill. By default, the average for its faction and type."""
    piloting: _Skill | None = None
    """Piloting skill: a vehicle's driving, and infantry's anti-'Mech skill. By default, the average."""
    heat: Heat = 0
    """The heat that it carries. Only the `heat` route changes it."""
    movement: Movement | None = None
    """How it moved this turn. Left out, it costs nothing."""
    hexes_moved: Annotated[int, Meta(ge=0, le=200)] | None = None
    """How far it moved this turn. Left out, it costs nothing."""
    prone: bool = False
    """Whether it is lying down."""
    immobile: bool = False
    """Whether it cannot move. A unit that is shut down, or whose pilot is unconscious, counts as immobile."""
    skidding: bool = False
    """Whether it skidded this turn."""
    stuck_in_swamp: bool = False
    """Whether it is bogged down."""
    shutdown: bool = False
    """Whether its reactor is shut down."""
    destroyed: bool = False
    """Whether it is out of the game."""
    pilot: Pilot = Pilot()
    """The pilot's condition."""
    turn: Turn | None = None
    """What has been noted this turn."""
    terrain: Terrain = "clear"
    """The terrain of its own hex. Conventional infantry in `clear` terrain or water are in the open."""
    depth: Annotated[int, Meta(ge=0, le=100)] | None = None
    """The depth of the water that it stands in: 1 unless given."""
    damage: UnitDamage = UnitDamage()
    """Its critical damage."""
    pods: _Pods = ()
    """The homing pods that are stuck to it."""
    sheet: RecordSheet | None = None
    """Its record sheet. With one, ammunition is spent and damage is applied."""
    modifiers: Annotated[tuple[UnitModifier, ...], Meta(max_length=50)] = ()
    """House rules that add to its breakdowns."""
    ignore: IgnoreList = ()
    """The codes of items to drop from its own breakdowns, and of refusals to lift from its own actions."""
    team: Id | None = None
    """Its side. A friend's ECM jams nothing. Units with no team are all enemies."""
    position: Position | None = None
    """Where it is on a board."""
    twist: Literal["left", "right"] | None = None
    """Which way its torso is turned, by one hexside, until the turn ends."""
    arms_flipped: bool = False
    """Whether its arms are flipped, until the turn ends. Their weapons then fire only to the rear."""
    switched_on: Annotated[tuple[Code, ...], Meta(max_length=20)] = ()
    """The systems in use: `stealth`, `null_signature`, `void_signature`, `chameleon`, `masc`, `supercharger`,
    `coolant_pod`, `radical_heat_sinks`, `ppc_capacitor`. A unit with no `slots` is taken to have them."""
    tallies: Annotated[tuple[Tally, ...], Meta(max_length=50)] = ()
    """What its equipment counts from turn to turn."""
    vehicle: Vehicle | None = None
    """With the type `vehicle`: its motive, armor and damage. With it, damage is applied."""
    platoon: Platoon | None = None
    """With the type `infantry`: its troopers and their weapon. Likewise."""
    squad: Squad | None = None
    """With the type `battle_armor`: its troopers' armor. Likewise."""

    def called(self, otherwise: str) -> str:
        return self.name or self.id or otherwise


class Hit(Input, frozen=True):
    """Damage that lands on one location."""

    location: Location | None
    """Where it lands. Null for a platoon, and for a unit with no `vehicle` or `squad` that is not a 'Mech."""
    damage: Annotated[int, Meta(ge=0, le=10_000)]
    """The points of damage, or the troopers that a platoon loses. 0 if cover stopped it."""
    rear: bool = False
    """Whether it came from behind, and so strikes a torso's rear armor."""
    critical_check: bool = False
    """Whether it makes a critical check even through armor, as a location roll of 2 does."""
    kind: Code | None = None
    """`energy`, `ballistic`, `missile`, `physical` or `fall`. Some armor treats them differently."""
    effect: Code | None = None
    """What it does beside its damage, such as `armor_piercing_10`, `lance` or `re_engineered`."""
    motive: Code | None = None
    """What it does to a vehicle's movement or turret: `roll` for a motive roll, `rotor_destroyed`, and in the
    Master Rules `slowed`, `immobilized` or `turret_lock`."""
    side: Side | None = None
    """The side that was attacked, which modifies a motive roll. By default the location's, or the front."""
