"""A weapon attack, as it is declared."""

from typing import Annotated

from msgspec import Meta

from tohit.battletech.anatomy import Arc, Faction, Location, MechLocation, Missiles, Movement, Side
from tohit.battletech.map.board import Board
from tohit.battletech.map.placing import Others
from tohit.battletech.request import WithUnits
from tohit.battletech.unit.model import Unit
from tohit.battletech.unit.sheet import Code, WeaponFigures
from tohit.core.values import Id, Input, Name

MOST_TARGETS = 20
MOST_SHOTS = 60
LEAST_POWER, MOST_POWER = 7, 12


_Count = Annotated[int, Meta(ge=0, le=100)]


class WeaponChoice(Input, frozen=True):
    """A weapon to fire: give its `name`, or its `id` on the attacker's sheet."""

    name: Name | None = None
    """Its name, in any spelling. It means the first such weapon on the sheet that can still fire, else the
    catalogue's model of the attacker's faction, else the other faction's. Infantry and battle armor may name
    `Leg Attack`."""
    id: Id | None = None
    """Its id on the attacker's sheet."""
    location: Location | None = None
    """Where it is mounted. Arm damage, lying prone and later physical attacks depend on it."""
    shots: Annotated[int, Meta(ge=1, le=100)] = 1
    """How many shots an Ultra (up to 2) or Rotary (up to 6) autocannon fires. For a machine gun array, how
    many guns it links, unless the sheet shows them."""
    ammo: Annotated[str, Meta(max_length=32)] | None = None
    """`standard` or `slug`, LB-X `cluster`, ATM `er` or `he`, `artemis`- or `narc`-capable missiles, or a
    sheet's `special`. By default, what suits best among the sheet's bins, else standard."""
    tech: Faction | None = None
    """Whose model a `name` means, where both factions have one."""
    artemis: bool = False
    """Whether the launcher has Artemis IV. A sheet says so itself."""
    deal_heat: bool = False
    """Whether a flamer heats its target in place of damaging it. In the Core Rules it always does both."""
    figures: WeaponFigures | None = None
    """The figures of a weapon that is neither in the catalogue nor on the sheet."""
    missiles: Missiles | None = None
    """What an MML fires. By default SRMs up to 6 hexes and LRMs beyond, or whichever it has left."""
    munition: Code | None = None
    """`precision`, `armor_piercing` or `flechette` for an autocannon; `fragmentation`, `semi_guided` or
    `inferno` for a launcher; `explosive` for a Narc. With bins on the sheet, one must hold it."""
    aim_at: MechLocation | None = None
    """The location of an aimed shot, at an immobile target or with a targeting computer."""
    power: Annotated[int, Meta(ge=LEAST_POWER, le=MOST_POWER)] | None = None
    """The damage and heat of a bombast laser. By default 12."""


class InterveningWoods(Input, frozen=True):
    """The woods between attacker and target, not counting the hex of either."""

    light_woods: _Count = 0
    """Hexes of light woods."""
    heavy_woods: _Count = 0
    """Hexes of heavy woods."""


class IndirectFire(Input, frozen=True):
    """LRM fire through a spotter. The target's woods and cover are then given as the spotter sees them."""

    spotter_movement: Movement | None = None
    """How the spotter moved. Leave it out for infantry."""
    spotter_attacked: bool = False
    """Whether the spotter also attacked this turn. It counts from Total Warfare on."""
    spotter: Id | None = None
    """On a board, the spotter's id among `others`. By default, the friend that gives the lowest number."""


class SalvoTarget(Input, frozen=True):
    """One target, where it stands, and the weapons fired at it.

    With a `board`, all but `unit`, `weapons` and `indirect` is worked out, and what is given must agree.
    """

    range: Annotated[int, Meta(ge=0, le=1000)] | None = None
    """The distance in hexes. 1 is adjacent. It is needed unless there is a `board`."""
    unit: Unit = Unit()
    """The target."""
    weapons: Annotated[tuple[WeaponChoice, ...], Meta(max_length=MOST_SHOTS)] = ()
    """What is fired at it, 60 weapons at most over all targets. With none, a lone target gets everything
    on the attacker's sheet that bears on it."""
    side: Side | None = None
    """Where the attack strikes the target: the front unless given. On a board, it chooses between two."""
    arc: Arc | None = None
    """The attacker's arc that it is in, after any torso twist: `forward` unless given. `side` stands for
    either."""
    intervening: InterveningWoods | None = None
    """The woods between."""
    partial_cover: bool | None = None
    """Whether terrain hides its legs."""
    concealed_in_building: bool | None = None
    """Whether both are in one building, on different levels."""
    levels_apart: Annotated[int, Meta(ge=1, le=100)] | None = None
    """With `concealed_in_building`, how many levels lie between them: 1 unless given."""
    indirect: IndirectFire | None = None
    """Given if the attack is indirect."""
    leg_arc: Arc | None = None
    """The attacker's arc that it is in by the feet, for the leg weapons of a 'Mech that has twisted."""
    c3_range: Annotated[int, Meta(ge=0, le=1000)] | None = None
    """The distance to it from the nearest unit that sees it and is linked to the attacker by C3."""
    ecm_on_line: bool | None = None
    """Whether another enemy's ECM covers any hex of the line of fire. The target's own always counts."""
    ecm_on_target: bool | None = None
    """Whether that ECM covers the target itself, and so the pods on it as well as the line."""
    angel_ecm: bool | None = None
    """Whether the line is covered by an Angel ECM, which also jams Streaks."""
    ecm_on_attacker: bool | None = None
    """Whether another enemy's ECM covers the attacker. In the Core Rules, only the line's two ends count."""


class Salvo(WithUnits, frozen=True):
    """All that one unit fires in a phase."""

    targets: Annotated[tuple[SalvoTarget, ...], Meta(min_length=1, max_length=MOST_TARGETS)]
    """The first is the primary target."""
    attacker: Unit = Unit()
    """Who fires."""
    apply_damage: bool = True
    """Whether to mark the hits on the targets. For simultaneous fire, send false, and pass the hits to
    `damage` when the phase ends."""
    board: Board | None = None
    """The map. With one, every unit needs its `position`."""
    others: Others = ()
    """The other units on the board, for their ECM and C3 and as spotters."""
