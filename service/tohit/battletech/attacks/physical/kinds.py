"""The table of what each kind of physical attack is."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from tohit.battletech.anatomy import ARMS, LEGS, Limb, LocationTable, PhysicalAttackKind


@dataclass(frozen=True, eq=False)
class Kind:
    """One row of the table of physical attacks."""

    title: str
    goes_with: PhysicalAttackKind
    """The attack whose rows of the elevation table it follows."""
    table: LocationTable | None
    limbs: tuple[Limb, ...] = ()
    """The limbs that it may be made with, or with `both_limbs` needs."""
    both_limbs: bool = False
    divisor: int | None = None
    """Of the attacker's tonnage, for a blow whose damage depends on nothing else."""
    actuators: Mapping[str, int] = field(default_factory=dict)
    """What each actuator that is hit adds to its number."""
    needs: tuple[str, ...] = ()
    """The actuators without which it cannot be made."""
    halved: bool = False
    """Whether an upper or lower actuator hit halves its damage."""
    in_fives: bool = False
    target_owes: str | None = None
    """The cause of the target's piloting roll after a hit."""
    attacker_owes: str | None = None
    miss_owes: str | None = None
    to_hit: int | None = None
    """A weapon's own modifier to piloting, in place of the edition's base."""
    damage: int | None = None
    """A weapon's damage, where that does not go by tonnage."""
    by_muscle: bool = False
    """Whether stronger myomers double it."""
    heat: int = 0
    effect: str | None = None
    backlash: bool = False
    """Whether a to-hit roll of 2 strikes the attacker, for half."""
    cuts: bool = False
    """Whether it kills 1d6 conventional troopers, in place of its damage."""


_ARMED = {"upper_arm": 2, "lower_arm": 2}
_HATCHET = Kind(
    "Hatchet", "club", "hit", ARMS, divisor=5, actuators=_ARMED, needs=("shoulder", "hand"), by_muscle=True
)
_KICK = Kind(
    "Kick",
    "kick",
    "kick",
    LEGS,
    divisor=5,
    actuators={"upper_leg": 2, "lower_leg": 2, "foot": 1},
    needs=("hip",),
    halved=True,
    target_owes="kicked",
    miss_owes="missed_kick",
    by_muscle=True,
)
_CHARGE = Kind("Charge", "charge", "hit", in_fives=True, target_owes="charged", attacker_owes="made_charge")
_FALL = Kind("Accidental fall", "accidental_fall", "punch", in_fives=True, target_owes="struck_from_above")

KINDS: dict[PhysicalAttackKind, Kind] = {
    "punch": Kind(
        "Punch",
        "punch",
        "punch",
        ARMS,
        divisor=10,
        actuators={**_ARMED, "hand": 1},
        needs=("shoulder",),
        halved=True,
        by_muscle=True,
    ),
    "club": replace(_HATCHET, title="Club", both_limbs=True, target_owes="clubbed"),
    "hatchet": _HATCHET,
    "sword": replace(_HATCHET, title="Sword", divisor=10),
    "push": Kind(
        "Push", "push", None, ARMS, both_limbs=True, actuators={"shoulder": 2}, target_owes="pushed"
    ),
    "kick": _KICK,
    "stomp": replace(_KICK, title="Stomp", goes_with="stomp"),
    "charge": _CHARGE,
    "ram": replace(_CHARGE, title="Ram"),
    "death_from_above": replace(
        _FALL, title="Death from above", goes_with="death_from_above", attacker_owes="made_death_from_above"
    ),
    "accidental_fall": _FALL,
    "thrash": Kind("Thrashing", "thrash", None, in_fives=True, attacker_owes="thrashed"),
}
