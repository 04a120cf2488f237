"""A record sheet. Every part is optional, and a part that is left out is not tracked."""

from typing import Annotated, Literal

from msgspec import Meta

from tohit.battletech.anatomy import ARMS, LEGS, AmmoKind, Faction, Location, MechLocation, Missiles
from tohit.core.values import Id, Input, Name

MOST_WEAPONS = 100
MOST_BINS = 100
MOST_EQUIPMENT = 50


SlotKind = Literal[
    "engine",
    "gyro",
    "cockpit",
    "sensors",
    "life_support",
    "shoulder",
    "upper_arm",
    "lower_arm",
    "hand",
    "hip",
    "upper_leg",
    "lower_leg",
    "foot",
    "weapon",
    "artemis",
    "ammunition",
    "heat_sink",
    "jump_jet",
    "hatchet",
    "sword",
    "equipment",
    "filler",
    "empty",
]

Code = Annotated[str, Meta(min_length=1, max_length=64)]

_LIMBS = frozenset((*ARMS, *LEGS))
_Points = Annotated[int, Meta(ge=0, le=500)]
_Hexes = Annotated[int, Meta(ge=0, le=100)]
_Figure = Annotated[int, Meta(ge=0, le=100)]


class ArmorPoints(Input, frozen=True):
    """The armor that is left. A location that is not given has none."""

    head: _Points = 0
    """On the head."""
    center_torso: _Points = 0
    """On the front of the center torso."""
    center_torso_rear: _Points = 0
    """On the back of the center torso."""
    left_torso: _Points = 0
    """On the front of the left torso."""
    left_torso_rear: _Points = 0
    """On the back of the left torso."""
    right_torso: _Points = 0
    """On the front of the right torso."""
    right_torso_rear: _Points = 0
    """On the back of the right torso."""
    left_arm: _Points = 0
    """On the left arm."""
    right_arm: _Points = 0
    """On the right arm."""
    left_leg: _Points = 0
    """On the left leg."""
    right_leg: _Points = 0
    """On the right leg."""


class StructurePoints(Input, frozen=True):
    """The internal structure that is left. A location not given has its tonnage's; at 0 it is lost."""

    head: _Points | None = None
    """In the head."""
    center_torso: _Points | None = None
    """In the center torso."""
    left_torso: _Points | None = None
    """In the left torso."""
    right_torso: _Points | None = None
    """In the right torso."""
    left_arm: _Points | None = None
    """In the left arm."""
    right_arm: _Points | None = None
    """In the right arm."""
    left_leg: _Points | None = None
    """In the left leg."""
    right_leg: _Points | None = None
    """In the right leg."""


class HeatSinks(Input, frozen=True):
    """The heat sinks, as built. Those whose slots are hit stop working, and `count` stays as it is."""

    count: Annotated[int, Meta(ge=0, le=200)] = 10
    """How many there are, those in the engine included."""
    double: bool = False
    """Whether each sheds 2 points and not 1."""


class WeaponFigures(Input, frozen=True):
    """The figures of a weapon that is not in the catalogue."""

    damage: _Figure
    """The damage of a hit or, with `rack_size`, of each missile."""
    short_range: _Hexes
    """The last hex of short range."""
    medium_range: _Hexes
    """The last hex of medium range."""
    long_range: _Hexes
    """The last hex of long range."""
    minimum_range: _Hexes = 0
    """The minimum range, or 0 for none."""
    heat: _Figure = 0
    """The heat of firing it."""
    to_hit: Annotated[int, Meta(ge=-10, le=10)] = 0
    """Its own modifier to the to-hit number."""
    rack_size: Annotated[int, Meta(ge=2, le=40)] | None = None
    """How many missiles it launches. A full flight does 60 at most."""
    group_size: Annotated[int, Meta(ge=1, le=100)] | None = None
    """The points of damage that land on one location. By default, each missile or hit lands whole."""
    indirect: bool = False
    """Whether it may fire indirectly."""
    explosion: _Figure = 0
    """The damage with which it explodes on a critical hit, like a Gauss rifle. Its ammunition is inert."""
    burst_dice: Annotated[int, Meta(ge=0, le=10)] = 0
    """The d6 of conventional troopers that a hit kills, for a burst-fire weapon."""


class MountedWeapon(Input, frozen=True):
    """One ranged weapon on a sheet."""

    name: Name
    """Its name in the catalogue, in any spelling, or any name beside `figures` or `name_only`."""
    id: Id | None = None
    """What attacks and critical slots call it. Unique among the sheet's weapons."""
    location: Location | None = None
    """Where it is mounted. For a split weapon, the location that limits its arc: the inner one."""
    second_location: MechLocation | None = None
    """The other location of a weapon that is split over two. Losing either destroys it. If one is a limb,
    it is that limb's weapon in all but its arc."""
    rear: bool = False
    """Whether it faces the rear."""
    tech: Faction | None = None
    """Whose model it is, where both have one of this name. By default, the unit's faction's."""
    artemis: bool = False
    """Whether an LRM or SRM launcher has Artemis IV fire control."""
    one_shot: bool = False
    """Whether a launcher holds a single salvo, and draws on no bin. Rocket launchers always do."""
    figures: WeaponFigures | None = None
    """Its own figures, in place of the catalogue's."""
    name_only: bool = False
    """Lets the name be one that the catalogue lacks. Such a weapon keeps its slots, and cannot be fired."""
    destroyed: bool = False
    """Whether it is destroyed. A hit slot or a lost location destroys it too."""
    jammed: bool = False
    """Whether it is jammed."""
    spent: bool = False
    """Whether a one-shot launcher has been fired."""
    charged: bool = False
    """Whether a PPC's capacitor holds a charge."""
    turret: bool = False
    """Whether it is in one of the sheet's turrets, and so fires into any arc while that works."""

    @property
    def carried_in(self) -> Location | None:
        """Its location or, if it is split between a torso and a limb, the limb."""
        return self.second_location if self.second_location in _LIMBS else self.location


class AmmoBin(Input, frozen=True):
    """One bin of ammunition: a ton, a half ton, or on a sheet without slots any amount."""

    weapon: Name
    """The name of the weapon that it feeds."""
    shots: Annotated[int, Meta(ge=0, le=2000)]
    """The shots that are left."""
    id: Id | None = None
    """What its critical slot calls it. Unique among the sheet's bins."""
    location: MechLocation | None = None
    """Where it is in a 'Mech. Needed for it to explode from heat, and to be lost with its location."""
    kind: AmmoKind = "standard"
    """`standard` (an LB-X's slugs too), LB-X `cluster`, ATM `er` or `he`, `artemis`- or `narc`-capable
    missiles, or `special`: another munition. Unless `munition` names it, it fires as standard and says so."""
    tech: Faction | None = None
    """If given, it feeds only that faction's model of the weapon."""
    damage_per_shot: Annotated[int, Meta(ge=0, le=200)] | None = None
    """What each shot adds to an explosion, in place of the weapon's full damage. 0 is inert. With it,
    `weapon` may be any name."""
    munition: Code | None = None
    """`precision`, `armor_piercing`, `flechette`, `fragmentation`, `semi_guided`, `inferno`, or a Narc's
    `explosive`. Any other fires as standard, and says so. `shots` is taken as it is given."""
    missiles: Missiles | None = None
    """What an MML's bin holds. By default LRMs, unless `damage_per_shot` is that of SRMs."""


class CriticalSlot(Input, frozen=True):
    """One line of a location's critical hit table."""

    kind: SlotKind
    """What fills it. `equipment` is anything else that can be hit, and its `name` says what. `filler` (endo
    steel, ferro-fibrous, CASE) and `empty` cannot be hit."""
    name: Name | None = None
    """What it is, where `kind` does not say it all, such as `Targeting Computer`. Answers name what we do
    not know."""
    id: Id | None = None
    """For `weapon` and `artemis`, the weapon's id. For `ammunition`, the bin's. The slots of one heat sink
    or jump jet share any id; without one, each slot is a whole sink or jet."""
    hit: bool = False
    """Whether it has taken a critical hit."""


_Slots = Annotated[tuple[CriticalSlot, ...], Meta(max_length=12)]


class CriticalSlots(Input, frozen=True):
    """Each location's slots, from the top. An actuator that a listed limb lacks was never fitted."""

    head: _Slots | None = None
    """Up to 6."""
    center_torso: _Slots | None = None
    """Up to 12."""
    left_torso: _Slots | None = None
    """Up to 12."""
    right_torso: _Slots | None = None
    """Up to 12."""
    left_arm: _Slots | None = None
    """Up to 12."""
    right_arm: _Slots | None = None
    """Up to 12."""
    left_leg: _Slots | None = None
    """Up to 6."""
    right_leg: _Slots | None = None
    """Up to 6."""

    def at(self, location: Location) -> tuple[CriticalSlot, ...] | None:
        slots: tuple[CriticalSlot, ...] | None = getattr(self, location)
        return slots


class SlotNumber(Input, frozen=True):
    """One critical slot."""

    location: MechLocation
    """Where it is."""
    number: Annotated[int, Meta(ge=1, le=12)]
    """Its place from the top, from 1."""


class ArmorPatch(Input, frozen=True):
    """The armor of one location, on a 'Mech that mixes kinds."""

    location: MechLocation
    """Where it is, front and rear."""
    armor: Name
    """Its kind, such as `Hardened Armor`."""


class RecordSheet(Input, frozen=True):
    """What a unit is built of, and what is left of it."""

    format: Literal[1] = 1
    """The version of this format. A stored sheet stays readable in every later release."""
    armor: ArmorPoints = ArmorPoints()
    """The armor that is left."""
    structure: StructurePoints | None = None
    """The internal structure that is left. By default its tonnage's; returned in full once damaged."""
    heat_sinks: HeatSinks = HeatSinks()
    """The heat sinks. By default, ten single ones."""
    walk: _Hexes | None = None
    """Walking MP, or a vehicle's cruising MP, as built."""
    jump: _Hexes | None = None
    """Jumping MP, as built."""
    weapons: Annotated[tuple[MountedWeapon, ...], Meta(max_length=MOST_WEAPONS)] = ()
    """The ranged weapons, one entry each."""
    ammunition: Annotated[tuple[AmmoBin, ...], Meta(max_length=MOST_BINS)] | None = None
    """The bins. Left out, ammunition is not counted; as an empty list, there is none."""
    case: Annotated[tuple[MechLocation, ...], Meta(max_length=8)] | None = None
    """The locations that CASE protects. By default, all of a Clan unit's and none of another's."""
    slots: CriticalSlots | None = None
    """The critical slots. Without them, critical hits are counted and left for the players to place."""
    chassis: Literal["biped", "quad"] = "biped"
    """A 'Mech's build. A quad's front legs use the arms' keys."""
    equipment: Annotated[tuple[Name, ...], Meta(max_length=MOST_EQUIPMENT)] = ()
    """What it has that no slot names, such as `Small Cockpit`, `XXL Engine` or `Hardened Armor`. A capacitor,
    insulator or fire control system is listed once for each weapon, as in `PPC Capacitor (its-id)`."""
    patchwork: Annotated[tuple[ArmorPatch, ...], Meta(max_length=8)] = ()
    """The locations whose armor is of a kind of its own."""
    armored_slots: Annotated[tuple[SlotNumber, ...], Meta(max_length=96)] = ()
    """The armored components that have not yet been hit."""
    half_points: Annotated[tuple[Code, ...], Meta(max_length=19)] = ()
    """Where half of the last point is gone, in hardened armor or reinforced structure: a key of `armor`, or
    a location + `_structure`."""
    armor_as_built: ArmorPoints | None = None
    """The armor before any damage, for CASE II in a limb or the head. By default, what is left."""
