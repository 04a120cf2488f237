"""What a unit is told to do in a turn."""

from typing import Annotated, Literal

from msgspec import Meta

from tohit.battletech.anatomy import Arc, Limb, Movement, Side
from tohit.battletech.attacks.weapon.salvo import (
    MOST_SHOTS,
    MOST_TARGETS,
    IndirectFire,
    InterveningWoods,
    WeaponChoice,
)
from tohit.battletech.movement.move import MOST_STEPS, JumpTo
from tohit.battletech.movement.paths.steps import Step
from tohit.battletech.unit.model import Terrain
from tohit.battletech.unit.position import Direction
from tohit.battletech.unit.sheet import Code
from tohit.core.values import Id, Input, Name

COLLISIONS = ("charge", "ram", "death_from_above")

_Hexes = Annotated[int, Meta(ge=0, le=1000)]


class MoveOrder(Input, frozen=True):
    """A move. On a board give `steps` or `jump_to`, and without one `movement` and `hexes_moved`. With none
    of them the unit stands still."""

    steps: Annotated[tuple[Step, ...], Meta(max_length=MOST_STEPS)] = ()
    """As `moves` takes them. Without a board, only `stand_up` and `drop_prone`."""
    jump_to: JumpTo | None = None
    """Where it jumps. For a death from above, the target's hex."""
    run: bool = False
    """Whether it runs even if a walk would do, and so keeps its running MP for getting up after a fall."""
    get_up: bool = False
    """Whether, after a fall on the way, it tries to stand for as long as it has the MP."""
    movement: Movement | None = None
    """The kind of move. Without a board, a prone 'Mech that walks or runs first tries to stand."""
    hexes_moved: Annotated[int, Meta(ge=0, le=200)] | None = None
    """How far it goes."""
    terrain: Terrain | None = None
    """Without a board, the terrain that it ends in. By default, that which it had."""
    depth: Annotated[int, Meta(ge=0, le=100)] | None = None
    """With the `terrain` of `water`, its depth: 1 unless given."""


class FireOrder(Input, frozen=True):
    """Fire at one target. All but `target` is as in a target of `weapon-attacks`: on a board it is worked
    out, and what is given must agree."""

    target: Id
    """The target's id."""
    range: _Hexes | None = None
    """The distance in hexes. It is needed unless there is a board."""
    weapons: Annotated[tuple[WeaponChoice, ...], Meta(max_length=MOST_SHOTS)] = ()
    """What is fired, in order. By default, everything on the sheet that bears on the target."""
    side: Side | None = None
    """Where the attack strikes the target."""
    arc: Arc | None = None
    """The attacker's arc that it is in, after any twist."""
    intervening: InterveningWoods | None = None
    """The woods between."""
    partial_cover: bool | None = None
    """Whether terrain hides its legs."""
    concealed_in_building: bool | None = None
    """Whether both are in one building, on different levels."""
    levels_apart: Annotated[int, Meta(ge=1, le=100)] | None = None
    """How many levels then lie between them."""
    indirect: IndirectFire | None = None
    """Given if the attack is indirect. `spotter` may name a friend with a board or without."""
    leg_arc: Arc | None = None
    """The attacker's arc that it is in by the feet."""
    c3_range: _Hexes | None = None
    """The distance to it from the nearest linked friend that sees it."""
    ecm_on_line: bool | None = None
    """Whether another enemy's ECM covers the line of fire."""
    ecm_on_target: bool | None = None
    """Whether that ECM covers the target itself."""
    ecm_on_attacker: bool | None = None
    """Whether it covers the attacker."""
    angel_ecm: bool | None = None
    """Whether the line is covered by an Angel ECM."""


class PhysicalOrder(Input, frozen=True):
    """A physical attack."""

    attack: Literal[
        "punch", "club", "hatchet", "sword", "weapon", "push", "kick", "stomp", "thrash",
        "charge", "ram", "death_from_above",
    ]  # fmt: skip
    """Its kind. A charge, a ram or a death from above is declared with the unit's move: send both at once."""
    target: Id
    """The target's id."""
    limb: Limb | None = None
    """The arm or the leg. By default the right one, and for a second punch the other."""
    weapon: Name | None = None
    """For the attack `weapon`, its name."""
    behind: bool = False
    """Whether a quad kicks behind it."""
    side: Side | None = None
    """Where the attack strikes the target: the front unless given. On a board, it chooses between two."""
    elevation: Annotated[int, Meta(ge=-100, le=100)] | None = None
    """The target's level, less the attacker's. A board works it out."""
    swerve: Literal["left", "right"] | None = None
    """The hex beside the target into which a charge that misses goes, if it can. By default the safer."""


class Order(Input, frozen=True):
    """All that one unit does in a turn. Each part is read in its own phase."""

    unit: Id
    """The unit's id."""
    move: MoveOrder | None = None
    """Its move."""
    twist: Literal["left", "right"] | None = None
    """Which way it turns its torso, in the weapon phase."""
    arms_flipped: bool = False
    """Whether it flips its arms instead."""
    fire: Annotated[tuple[FireOrder, ...], Meta(max_length=MOST_TARGETS)] = ()
    """Its fire, at each target once. TAG is fired before all other weapons."""
    physical: Annotated[tuple[PhysicalOrder, ...], Meta(max_length=4)] = ()
    """Its physical attack, or two punches."""
    dodge: Direction | None = None
    """The hexside by which it leaves its hex if a death from above misses it: 0 for north to 5. By default,
    or if that is blocked, the safest."""
    step_aside: Literal["forward", "backward"] | None = None
    """The step that it tries if a unit is displaced into it from the side. By default it is pushed along."""
    unjam: Annotated[tuple[Id, ...], Meta(max_length=20)] = ()
    """The jams that it spent the turn clearing, as `heat` takes them. The end phase rolls for them."""
    switched_on: Annotated[tuple[Code, ...], Meta(max_length=20)] | None = None
    """The systems that are on from the end phase, in place of the unit's own `switched_on`."""
    reactor: Literal["shut_down", "restart"] | None = None
    """What a 'Mech does by choice in the end phase. One that shuts down stays so until told to restart."""
