"""Keeping one's feet: the rolls that any move calls for, with a board or without, and the fall."""

from collections.abc import Callable, Iterator, Sequence

from tohit.battletech.anatomy import Movement
from tohit.battletech.damage.apply import keyed, take_hits
from tohit.battletech.damage.falls import FALLING, Fall, apply_fall, roll_fall
from tohit.battletech.movement.paths.hazards import LEAVING_SWAMP, Hazard
from tohit.battletech.movement.points import use_boosters
from tohit.battletech.piloting.causes import GYRO
from tohit.battletech.piloting.checks import CANNOT_STAND, PilotingCheck, make_check, make_checks
from tohit.battletech.piloting.target_number import STANDING_UP, leg_notes, legs_short, piloting_target
from tohit.battletech.rules import (
    FIGURE_MISSING,
    NOT_APPLIED,
    RULES,
    TOTAL_WARFARE_ONLY,
    Remark,
    in_core,
    remark,
)
from tohit.battletech.unit.events import highlights
from tohit.battletech.unit.notes import left_out, unapplied
from tohit.battletech.unit.state import UnitState
from tohit.core.breakdown import Breakdown, Item, Terms
from tohit.core.dice import Dice
from tohit.core.text import one_line

MOVED_DAMAGED = RULES.declare(
    "procedure",
    "moved_damaged",
    "Running or jumping when damaged",
    "A piloting roll ends a run with a hip or gyro hit, and a jump with any hit to the gyro or a leg's "
    "actuators, or a lost leg.",
    source=TOTAL_WARFARE_ONLY,
    ignorable=True,
    core=in_core(
        "a 'Mech that is a leg short rolls after a walk or a run too. Neither takes a roll unless it enters "
        "a hex."
    ),
)
_DOING = {"walked": "Walking", "ran": "Running", "jumped": "Landing"}
_LEAVING_SWAMP = Hazard(LEAVING_SWAMP.code, LEAVING_SWAMP, LEAVING_SWAMP.title)


def hazards_before(unit: UnitState) -> Iterator[Hazard]:
    """Before a move on the ground."""
    if unit.stuck_in_swamp and not unit.house.ignores(LEAVING_SWAMP):
        yield _LEAVING_SWAMP


def standing_up(unit: UnitState) -> Hazard:
    return Hazard("stand_up", CANNOT_STAND, "Standing up", (STANDING_UP.item(unit.edition.standing_up),))


def hazards_after(unit: UnitState, movement: Movement, hexes: int) -> Iterator[Hazard]:
    """For a 'Mech that ends its move standing, as it is damaged now."""
    edition = unit.edition
    if unit.house.ignores(MOVED_DAMAGED) or not _damaged_parts(unit, movement, hexes):
        return
    items: tuple[Item, ...] = ()
    if movement == "jumped" and edition.heavy_gyro_landing and not unit.hits_that_count("gyro"):
        hits = unit.hits["gyro"]
        items = (GYRO.item(hits and edition.heavy_gyro_landing - hits, "Landing on a heavy-duty gyro"),)
    yield Hazard(f"{movement}_damaged", MOVED_DAMAGED, f"{_DOING[movement]} with damage", items)


def _damaged_parts(unit: UnitState, movement: Movement, hexes: int) -> int:
    """How many of its gyro and legs call for a roll after this move."""
    edition, legs = unit.edition, unit.chassis.legs
    gyro = bool(unit.hits_that_count("gyro"))
    if movement == "jumped":
        gyro |= bool(edition.heavy_gyro_landing and unit.hits["gyro"])
        return gyro + sum(bool(unit.actuators[leg]) or leg in unit.sheet.lost for leg in legs)
    if edition.runs_on_one_leg and not hexes:
        return 0
    hobbles = edition.runs_on_one_leg and legs_short(unit) > 0
    if movement == "ran":
        return gyro + sum(
            "hip" in unit.actuators[leg] or (hobbles and leg in unit.sheet.lost) for leg in legs
        )
    return hobbles and movement == "walked"


def moving_notes(unit: UnitState, movement: Movement, hexes: int, rolls: bool) -> Iterator[Remark]:
    """What the unit has that bears on a move, and is not applied."""
    yield from unapplied(unit, "the unit's", "movement", "piloting" if rolls else "movement")
    yield from leg_notes(unit)
    if _damaged_parts(unit, movement, hexes) > 1:
        yield from left_out(unit, "A damaged run or jump")


def verb_for(unit: UnitState, movement: Movement) -> str:
    if movement == "jumped":
        return "jumps"
    slow, fast = (
        ("walks", "runs")
        if unit.chassis.stands
        else ("cruises", "flanks")
        if unit.vehicle
        else ("moves",) * 2
    )
    return fast if movement == "ran" else slow


def target_for(unit: UnitState, hazard: Hazard) -> Breakdown:
    return unit.house.sum(piloting_target(unit).terms(), hazard.items)


class Footing:
    """One unit's rolls on the way. Each is `piloting` in the scope of its dice, beside its `fall.*`."""

    def __init__(self, unit: UnitState) -> None:
        self.unit = unit
        self.checks: list[PilotingCheck] = []
        self.fall: Fall | None = None
        self.notes: list[Remark] = []

    def passes(self, hazard: Hazard, dice: Dice) -> bool:
        target = target_for(self.unit, hazard)
        self.checks.append(make_check(self.unit, hazard.cause, hazard.label, target, dice, "piloting"))
        return self.checks[-1].passed

    def stays_up(self, hazard: Hazard, dice: Dice) -> bool:
        """A roll whose failure is a fall on the spot."""
        if not self.passes(hazard, dice):
            self.fall_down(dice, extra=hazard.items)
        return self.checks[-1].passed

    def boost(self, dice: Dice, next_rolls: Callable[[], Dice]) -> bool:
        """Roll for MASC and a supercharger, and at once for what a failure owes. Whether it goes on."""
        unit = self.unit
        use_boosters(unit, dice)
        causes, unit.turn.piloting_owed = unit.turn.piloting_owed, ()
        if causes:
            for check in make_checks(unit, causes, dice := next_rolls()):
                self.checks.append(check)
                if not check.passed:
                    self.fall_down(dice, causes=causes)
                    return False
        return not any(unit.cannot_act())

    def fall_down(
        self,
        dice: Dice,
        levels: int = 0,
        extra: Terms = (),
        causes: Sequence[str] = (),
        on_back: bool = False,
    ) -> None:
        """A vehicle takes a 'Mech's damage, and stays as it is."""
        unit = self.unit
        if unit.chassis.on_foot:
            self.leave_to_the_table("What the fall does to infantry")
            return
        fall = self.fall = roll_fall(unit, levels, causes, dice, on_back, not unit.chassis.stands, extra)
        if unit.chassis.stands:
            apply_fall(unit, fall, dice)
        else:
            damage = fall.damage.total if fall.damage else 0
            unit.record("fall", FALLING, f"{unit.called()} falls for {damage} damage.", damage=damage)
            take_hits(unit, keyed(fall.hits, dice, "fall.location"))
        if unit.tonnage is None:
            self.notes.append(remark(FIGURE_MISSING, "A fall's damage needs the unit's `tonnage`"))

    def leave_to_the_table(self, what: str) -> None:
        self.notes.append(remark(NOT_APPLIED, one_line(f"{what} is left to the table")))

    def mishaps(self) -> str:
        """What went wrong, each sentence after a space."""
        events = self.unit.events
        told = [event.summary for event in events if event.kind == "system_failed"]
        told += [check.summary for check in self.checks if not check.passed]
        told += [event.summary for event in events if event.kind in ("fall", "skid")]
        return "".join(f" {each}" for each in told) + highlights(events)
