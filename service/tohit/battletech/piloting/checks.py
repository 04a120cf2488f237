"""Making piloting rolls."""

from collections.abc import Iterator, Sequence

from tohit.battletech.piloting.causes import CAUSES
from tohit.battletech.piloting.target_number import (
    FOUR_LEGS,
    cannot_stay_up,
    for_cause,
    legs_lost,
    piloting_target,
)
from tohit.battletech.rolls import CERTAIN_UP_TO, HIGHEST_ROLL, succeeds
from tohit.battletech.rules import BOTH_EDITIONS, COMMON_PLAY, RULES
from tohit.battletech.unit.model import MOST_NOTED
from tohit.battletech.unit.state import SHUT_DOWN, UnitState
from tohit.core.breakdown import Breakdown
from tohit.core.dice import Dice
from tohit.core.values import Output

PILOTING_ROLL = RULES.declare(
    "procedure",
    "piloting_roll",
    "Piloting roll",
    "2d6 at or above the target number. A 'Mech falls at its first failure, and makes no more of that "
    "phase's rolls. An unconscious pilot always fails, as does a 'Mech that shut down in an earlier phase.",
    source=BOTH_EDITIONS,
    ruling="A 'Mech that is already down, or destroyed, passes the rolls that it owes without rolling.",
)
CANNOT_STAND = RULES.declare(
    "refusal",
    "cannot_stand",
    "It cannot stand up",
    "A prone 'Mech stands on a piloting roll, and falls again if that fails. It needs a gyro and a leg. Each "
    "attempt costs 2 MP, and the first may be made with 1.",
    source=COMMON_PLAY,
    ruling="The modifiers that some give for lost arms are left to the table.",
)

_ROLLED_WHILE_PRONE = ("plain", "stand_up", "fall", "held_fall", "thrashed")


class PilotingCheck(Output, frozen=True):
    """One piloting roll."""

    cause: str
    """Its cause. New causes may appear."""
    target: Breakdown
    """The least 2d6 that passes."""
    roll: int | None
    """The roll. Null if the result was certain."""
    passed: bool
    """Whether it passed."""
    summary: str
    """The roll in one line."""
    rule: str
    """The id of its rule, at `GET /v1/rules/{rule}`."""


def helpless(unit: UnitState, causes: Sequence[str] = ()) -> str | None:
    """Why the pilot fails every roll of a phase that has these causes, if they do."""
    if not unit.conscious:
        return "unconscious"
    was_down = (
        unit.shutdown and "shutdown" not in (*causes, *unit.turn.noted) and not unit.house.ignores(SHUT_DOWN)
    )
    return "shut down" if was_down else None


def roll_passes(unit: UnitState, needed: int, dice: Dice, key: str, label: str) -> tuple[bool, int | None]:
    """A roll against a number, and its dice if it took any."""
    if needed > HIGHEST_ROLL or needed <= CERTAIN_UP_TO:
        return needed <= CERTAIN_UP_TO, None
    roll = unit.roll(dice, key, f"{label}: {needed} or more")
    return succeeds(needed, roll), roll


def make_check(
    unit: UnitState,
    cause: str,
    label: str,
    target: Breakdown,
    dice: Dice,
    key: str,
    causes: Sequence[str] = (),
) -> PilotingCheck:
    """One roll, among the phase's `causes`. The cause need not be one that `turn` can hold."""
    doomed = (
        None if unit.house.ignores(CANNOT_STAND) and "stand_up" in (cause, *causes) else cannot_stay_up(unit)
    )
    roll = None
    if cause == "none":
        passed, result = True, "the phase ends"
    elif unit.destroyed and cause != "stand_up":
        passed, result = True, "no roll, as the unit is destroyed"
    elif unit.prone and cause not in _ROLLED_WHILE_PRONE:
        passed, result = True, "no roll, as it is already down"
    elif doomed or (cause in CAUSES and CAUSES[cause].falls):
        passed, result = False, "a certain fall" + (f", as {doomed}" if doomed else "")
    elif why := helpless(unit, causes):
        passed, result = False, f"failed ({why})"
    elif cause == "stand_up" and stands_without_a_roll(unit):
        passed, result = True, "no roll, as it has all four legs"
    else:
        roll = (
            unit.roll(dice, key, f"{label}: {target.total} or more") if target.total > CERTAIN_UP_TO else None
        )
        passed = roll is None or succeeds(target.total, roll)
        how = f"{roll}, needing {target.total}" if roll else f"needing {target.total}"
        result = f"{'passed' if passed else 'failed'} ({how})"
    if cause == "stand_up":
        unit.turn.stand_attempts = min(unit.turn.stand_attempts + 1, MOST_NOTED)
        unit.prone = not passed
    return PilotingCheck(cause, target, roll, passed, f"{label}: {result}.", PILOTING_ROLL.id)


def stands_without_a_roll(unit: UnitState) -> bool:
    return bool(unit.chassis.steadiness) and not legs_lost(unit) and not unit.house.ignores(FOUR_LEGS)


def make_checks(unit: UnitState, causes: Sequence[str], dice: Dice) -> Iterator[PilotingCheck]:
    """A roll for each cause, up to the first that fails: `piloting`, `piloting.1`, ..."""
    shared = piloting_target(unit, causes)
    for index, cause in enumerate(causes):
        key = f"piloting.{index}" if index else "piloting"
        yield (
            check := make_check(
                unit, cause, CAUSES[cause].label, for_cause(unit, shared, cause), dice, key, causes
            )
        )
        if not check.passed:
            return
