"""Where a hit lands."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from tohit.battletech.anatomy import Location, LocationTable, Side
from tohit.battletech.editions.edition import Edition, Throw
from tohit.battletech.rules import BOTH_TOOLS, RULES, in_core
from tohit.battletech.unit.chassis import Chassis
from tohit.battletech.unit.model import Hit
from tohit.core.dice import Dice
from tohit.core.needs import each
from tohit.core.notation import D6, TWO_D6, Notation
from tohit.core.rules import Rule

TABLE_RULES: dict[LocationTable, Rule] = {
    "hit": RULES.declare(
        "procedure",
        "hit_location",
        "Hit location table",
        "2d6, in the column of the side that is struck. A 2 also makes a critical check. A vehicle has its "
        "own table for every attack, and a squad's trooper is picked by 1d6. Any other target takes its "
        "damage in the same groups, with no location.",
        sheet=("Hit location: the table", "Hit location: a 2 may be critical"),
    ),
    "punch": RULES.declare(
        "procedure",
        "punch_location",
        "Punch location table",
        "1d6 over the upper body, in the column of the side that is struck.",
        sheet=("Punch location: the table",),
        core=in_core("from the front or rear, 1 to 5 run from the right arm to the left.", BOTH_TOOLS),
    ),
    "kick": RULES.declare(
        "procedure",
        "kick_location",
        "Kick location table",
        "1d6. From a side it is always that side's leg. From the front or rear, 1-3 is the right leg.",
        sheet=("Kick location: the table",),
    ),
}


FRONT_TURRET_UP_TO: dict[Side, int] = {"front": 5, "left": 3, "right": 3, "rear": 1}
"""The highest d6 that makes a hit on two turrets one on the front turret."""
MOST_TRIES = 60


class Aim(NamedTuple):
    location: Location
    throw: Throw


class Landing(Struct, frozen=True, gc=False):
    """How the groups of one attack find their locations."""

    table: LocationTable
    side: Side
    chassis: Chassis
    legs_covered: bool = False
    kind: str | None = None
    effect: str | None = None
    aim: Aim | None = None
    together: bool = False
    """Whether one roll places every group."""
    checks: bool = False
    """Whether every group makes a critical check."""
    aftermath: str | None = None
    """What the attack does to a vehicle's movement, as a last hit with no damage."""

    @property
    def notation(self) -> Notation:
        return D6 if 1 in self.chassis.hit_tables.get(self.table, ()) else TWO_D6

    def behind_cover(self, edition: Edition) -> "Landing":
        return replace(self, table=edition.cover_table, legs_covered=edition.cover_stops_leg_hits)

    def locate(self, roll: int) -> tuple[Location, bool]:
        """The location, and whether the roll makes a critical check."""
        chassis, side = self.chassis, self.side
        is_critical = self.checks or (self.table == "hit" and roll in chassis.critical_rolls[side])
        return chassis.hit_tables[self.table][roll][side], is_critical

    def hit(self, damage: int, roll: int) -> Hit:
        """One group of damage, given its location roll."""
        if not self.chassis.locations:
            return Hit(None, damage, self.side == "rear", False, self.kind, self.effect)
        location, critical_check = self.locate(roll)
        stopped = self.legs_covered and location in self.chassis.legs
        motive = (
            self.chassis.motive_rolls[self.side].get(roll) if damage and self.chassis.motive_rolls else None
        )
        return Hit(
            location,
            0 if stopped else damage,
            self.side == "rear",
            critical_check and damage > 0,
            self.kind,
            self.effect,
            motive,
            self.side if motive else None,
        )

    def roll_one(self, damage: int, dice: Dice, key: str, label: str, actor: str | None) -> Hit:
        """A location that the unit lacks is rolled as `{key}.again.{n}`. Two turrets roll `{key}.turret`."""
        locations, hit = (
            self.chassis.locations,
            self.hit(damage, dice.roll(key, self.notation, label, actor).total),
        )
        for attempt in range(MOST_TRIES):
            if hit.location in locations:
                break
            hit = self.hit(damage, dice.roll(f"{key}.again.{attempt}", self.notation, label, actor).total)
        else:
            return replace(hit, location=locations[0])
        if hit.location == "turret" and "front_turret" in locations:
            most = FRONT_TURRET_UP_TO[self.side]
            if dice.roll(f"{key}.turret", D6, f"The front turret, on {most} or less", actor).total <= most:
                return replace(hit, location="front_turret")
        return hit

    def roll(self, groups: Sequence[int], dice: Dice, what: str, actor: str | None) -> tuple[Hit, ...]:
        """Land each group, on the roll `location.{n}`. An aimed one first rolls `aim.{n}`."""
        if not self.chassis.locations:
            return tuple([self.hit(damage, 0) for damage in groups])

        def land(index: int) -> Hit:
            if self.aim:
                location, throw = self.aim
                label = (
                    f"{what}: strike the {self.chassis.name_of(location)}, on {throw.least} to {throw.most}"
                )
                if throw.succeeds(dice.roll(f"aim.{index}", Notation(throw.dice, 6), label, actor).total):
                    return Hit(location, groups[index], self.side == "rear", False, self.kind, self.effect)
            label = f"{what}: location of {groups[index]} damage"
            return self.roll_one(groups[index], dice, f"location.{index}", label, actor)

        if self.together and groups:
            first = land(0)
            return (
                first,
                *[
                    replace(
                        first, damage=first.damage and damage, critical_check=False, motive=None, side=None
                    )
                    for damage in groups[1:]
                ],
            )
        hits = each(land, range(len(groups)))
        if self.aftermath and hits:
            hits.append(Hit(self.side, 0, self.side == "rear", motive=self.aftermath, side=self.side))
        return tuple(hits)


def in_groups(damage: int, size: int | None) -> tuple[int, ...]:
    """Damage as groups of `size` and a remainder, or as one if there is no size."""
    if damage <= 0:
        return ()
    if size is None or damage <= size:
        return (damage,)
    whole, rest = divmod(damage, size)
    return (size,) * whole + ((rest,) if rest else ())


def describe_hits(hits: Sequence[Hit], chassis: Chassis) -> str:
    """The end of a sentence, such as `: 5 to the left arm, 2 to the head`."""
    if not chassis.stands:
        hits = [hit for hit in hits if hit.damage]
    if not hits:
        return ""
    if hits[0].location is None or len(hits) > 4:
        return f": {chassis.harm(sum(hit.damage for hit in hits))}"
    the = "" if chassis.on_foot else "the "
    told = [
        f"{hit.damage} to {the}{chassis.name_of(hit.location or '')}" if hit.damage else "cover stops a hit"
        for hit in hits
    ]
    return f": {', '.join(told)}"
