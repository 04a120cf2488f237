"""A physical attack as it is declared, and the table of what each kind is."""

from typing import Annotated

from msgspec import Meta, Struct

from tohit.battletech.anatomy import ARMS, LEGS, Limb, PhysicalAttackKind, Side
from tohit.battletech.editions import LocationTable
from tohit.battletech.request import WithUnits
from tohit.battletech.unit import Unit


class PhysicalAttack(WithUnits, frozen=True):
    """One physical attack."""

    attack: PhysicalAttackKind
    """Its kind."""
    attacker: Unit = Unit()
    """Who strikes. Every attack but a push needs its `tonnage`."""
    target: Unit = Unit()
    """Who is struck. A charge needs its `tonnage` for the damage to the attacker."""
    limb: Limb | None = None
    """The arm of a punch, hatchet or sword, or the leg of a kick or stomp. By default, the right one."""
    side: Side = "front"
    """Where the attack strikes the target."""
    elevation: Annotated[int, Meta(ge=-100, le=100)] = 0
    """The target's level, less the attacker's. An accidental fall drops this far."""
    apply_damage: bool = True
    """Whether to mark the hits on both units. If false, pass them to `damage` when the phase ends; the
    rest of the attacker's own fall then waits in its `turn` for `piloting-rolls`."""


class Kind(Struct, frozen=True):
    """One row of the table of physical attacks."""

    title: str
    goes_with: PhysicalAttackKind
    """The attack whose rows of the elevation table it follows."""
    table: LocationTable | None
    limbs: tuple[Limb, ...] = ()
    """The limbs that it may be made with, or with `both_limbs` needs."""
    both_limbs: bool = False
    in_fives: bool = False
    target_owes: str | None = None
    """The cause of the target's piloting roll after a hit."""
    attacker_owes: str | None = None
    miss_owes: str | None = None


KINDS: dict[PhysicalAttackKind, Kind] = {
    "punch": Kind("Punch", "punch", "punch", ARMS),
    "club": Kind("Club", "club", "hit", ARMS, both_limbs=True),
    "hatchet": Kind("Hatchet", "club", "hit", ARMS),
    "sword": Kind("Sword", "club", "hit", ARMS),
    "push": Kind("Push", "push", None, ARMS, both_limbs=True, target_owes="pushed"),
    "kick": Kind("Kick", "kick", "kick", LEGS, target_owes="kicked", miss_owes="missed_kick"),
    "stomp": Kind("Stomp", "stomp", "kick", LEGS, target_owes="kicked", miss_owes="missed_kick"),
    "charge": Kind(
        "Charge", "charge", "hit", in_fives=True, target_owes="charged", attacker_owes="made_charge"
    ),
    "ram": Kind("Ram", "charge", "hit", in_fives=True, target_owes="charged", attacker_owes="made_charge"),
    "death_from_above": Kind(
        "Death from above",
        "death_from_above",
        "punch",
        in_fives=True,
        target_owes="struck_from_above",
        attacker_owes="made_death_from_above",
    ),
    "accidental_fall": Kind(
        "Accidental fall", "accidental_fall", "punch", in_fives=True, target_owes="struck_from_above"
    ),
    "thrash": Kind("Thrashing", "thrash", None, in_fives=True, attacker_owes="thrashed"),
}
