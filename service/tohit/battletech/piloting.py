"""The piloting rolls that end a phase, and standing up."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict

from tohit.battletech.balance import cannot_stay_up, for_cause, piloting_target
from tohit.battletech.causes import CAUSES, check_causes
from tohit.battletech.condition import (
    Condition,
    cannot_act,
    condition_of,
)
from tohit.battletech.damage import highlights
from tohit.battletech.falls import Fall, roll_fall, roll_passes, settle, suffer
from tohit.battletech.ledger import Ledger, UnitEvent
from tohit.battletech.request import WithUnits
from tohit.battletech.rules import BOTH_EDITIONS, COMMON_PLAY, FIGURE_MISSING, RULES, Remark, remark
from tohit.battletech.unit import MOST_NOTED, Causes, Unit
from tohit.core.breakdown import Breakdown, Reason
from tohit.core.dice import Dice
from tohit.core.errors import Invalid
from tohit.core.house import HouseRules
from tohit.core.needs import RollNeeded, Unfinished
from tohit.core.outcome import Rolled
from tohit.core.text import one_line
from tohit.core.values import Output

PILOTING_ROLL = RULES.declare(
    "procedure",
    "piloting_roll",
    "Piloting roll",
    "2d6 at or above the target number. A 'Mech falls at its first failure, and makes no more of that "
    "phase's rolls. An unconscious pilot always fails.",
    source=BOTH_EDITIONS,
    ruling="A 'Mech that is already down, or destroyed, passes the rolls that it owes without rolling.",
)
CANNOT_STAND = RULES.declare(
    "refusal",
    "cannot_stand",
    "It cannot stand up",
    "A prone 'Mech stands on a piloting roll, and falls again if that fails. It needs a gyro and a leg.",
    source=COMMON_PLAY,
    ruling="Movement points are left to the table, as are the modifiers that some give for lost arms.",
)

_NO_TONNAGE = remark(FIGURE_MISSING, "A fall's damage and the modifier for recoil need the unit's `tonnage`")
_ROLLED_WHILE_PRONE = ("plain", "stand_up", "fall", "held_fall", "thrashed")


class PilotingRolls(WithUnits, frozen=True):
    """The piloting rolls of one unit."""

    unit: Unit = Unit()
    """Who rolls."""
    causes: Causes = ()
    """One for each roll. By default those that the unit owes, else one `plain` roll. `none` only ends the
    phase. Also `stand_up`, `fall` (a certain one),
    `heavy_damage`, `gyro_hit`, `gyro_destroyed`, `hip_hit`, `leg_actuator_hit`,
    `leg_destroyed`, `shutdown`, `recoil`, `kicked`, `missed_kick`, `pushed`, `charged`, `made_charge`,
    `struck_from_above`, `made_death_from_above` and `thrashed`. A fall that `turn` holds comes first
    whatever is given, as `held_fall`."""
    levels: Annotated[int, Meta(ge=0, le=100)] = 0
    """How many levels it drops if it falls."""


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


class _PilotingAnswer(Rolled, frozen=True):
    checks: tuple[PilotingCheck, ...]
    """The rolls made, up to the first failure."""
    target: Breakdown
    """The target number of the first roll."""
    passed: bool | None
    """Whether all passed. Null until that is known."""
    fall: Fall | None
    """The fall, if there was one."""
    unit: Unit
    """The unit, with its phase ended. Unchanged unless resolved."""
    events: tuple[UnitEvent, ...]
    """What the fall did, as far as it is known."""
    notes: tuple[Remark, ...]
    """What could not be worked out."""


class PilotingResolved(_PilotingAnswer, frozen=True, tag="resolved"):
    """The rolls are made."""


class PilotingNotAllowed(_PilotingAnswer, frozen=True, tag="not_allowed"):
    """The unit cannot try to stand."""

    reasons: tuple[Reason, ...]
    """Every cause."""


class PilotingNeedsDice(_PilotingAnswer, frozen=True, tag="needs_dice"):
    """Dice are wanted from the caller."""

    needs: tuple[RollNeeded, ...]
    """The rolls to make. Repeat the request with them added to `dice.rolls`."""


PilotingOutcome = PilotingResolved | PilotingNotAllowed | PilotingNeedsDice


def resolve_piloting_rolls(request: PilotingRolls, dice: Dice) -> PilotingOutcome:
    unit = request.unit
    house = request.admit(unit, "/unit")
    check_causes(request.causes, "/causes")
    causes, held = _causes(request), unit.noted.held_fall
    condition = condition_of(unit)
    target = piloting_target(unit, condition, causes, house)
    ledger = Ledger(unit, dice, unit.id)
    checks: list[PilotingCheck] = []
    fall: Fall | None = None
    passed: bool | None = None
    reasons = house.refusals(_cannot_stand(unit, condition, house)) if "stand_up" in causes else ()
    needs: tuple[RollNeeded, ...] = ()
    if reasons:
        summary = f"{unit.called('The unit')} cannot stand up: {'; '.join(each.label for each in reasons)}."
    else:
        try:
            for check in _checks(ledger, causes, target, condition, house):
                checks.append(check)  # One at a time, so that an unfinished answer shows those made.
            passed = checks[-1].passed
            if held is not None and not passed:
                fall = settle(ledger, held)
            elif not passed and unit.type == "mech":
                fall = roll_fall(ledger, request.levels, causes, house)
                suffer(ledger, fall)
            _end_phase(ledger, causes)
            unit, summary = ledger.unit, _summary(ledger, checks)
        except Unfinished as stop:
            needs, summary = stop.rolls, stop.summary
    needs_weight = unit.tonnage is None and ((fall is not None and held is None) or "recoil" in causes)
    notes = (_NO_TONNAGE,) if needs_weight else ()
    answer = _PilotingAnswer(
        summary=one_line(summary),
        checks=tuple(checks),
        target=for_cause(target, causes[0], unit, house),
        passed=passed,
        fall=fall,
        unit=unit,
        events=tuple(ledger.events),
        notes=notes,
        **dice.receipt(),
    )
    if reasons:
        return PilotingNotAllowed(**asdict(answer), reasons=reasons)
    return PilotingNeedsDice(**asdict(answer), needs=needs) if needs else PilotingResolved(**asdict(answer))


def _causes(request: PilotingRolls) -> list[str]:
    """Certain falls come first, because no other roll can then matter."""
    turn = request.unit.noted
    asked = request.causes or turn.piloting_owed or ("plain",)
    causes = sorted((each for each in asked if each != "held_fall"), key=lambda each: not CAUSES[each].falls)
    if turn.held_fall is not None:
        return ["held_fall", *causes]
    if "held_fall" in asked:
        raise Invalid("/unit/turn/held_fall", "The cause `held_fall` needs the fall that the attack noted.")
    return causes


def _cannot_stand(unit: Unit, condition: Condition, house: HouseRules) -> Iterator[Reason]:
    yield from cannot_act(unit, condition)
    if not unit.prone:
        yield CANNOT_STAND.reason("It is not lying down")
    if why := cannot_stay_up(condition, house):
        yield CANNOT_STAND.reason(why.capitalize())


def _checks(
    ledger: Ledger, causes: Sequence[str], shared: Breakdown, condition: Condition, house: HouseRules
) -> Iterator[PilotingCheck]:
    doomed = (
        None if house.ignores(CANNOT_STAND) and "stand_up" in causes else cannot_stay_up(condition, house)
    )
    for index, cause in enumerate(causes):
        target = for_cause(shared, cause, ledger.unit, house)
        unit, label, roll = ledger.unit, CAUSES[cause].label, None
        if cause == "none":
            passed, result = True, "the phase ends"
        elif condition.destroyed and cause != "stand_up":
            passed, result = True, "no roll, as the unit is destroyed"
        elif unit.prone and cause not in _ROLLED_WHILE_PRONE:
            passed, result = True, "no roll, as it is already down"
        elif CAUSES[cause].falls or doomed:
            passed, result = False, "a certain fall" + (f", as {doomed}" if doomed else "")
        else:
            passed, roll = roll_passes(
                ledger, target.total, f"piloting.{index}" if index else "piloting", label
            )
            how = f"{roll}, needing {target.total}" if roll else f"needing {target.total}"
            result = f"{'passed' if passed else 'failed'} ({how if unit.pilot.conscious else 'unconscious'})"
        if cause == "stand_up":
            ledger.note(stand_attempts=min(unit.noted.stand_attempts + 1, MOST_NOTED))
            ledger.change(prone=not passed)
        yield PilotingCheck(cause, target, roll, passed, f"{label}: {result}.", PILOTING_ROLL.id)
        if not passed:
            return


def _end_phase(ledger: Ledger, rolled: Sequence[str]) -> None:
    """Rolls that were owed and not asked for stay owed."""
    if ledger.unit.turn is not None:
        still_owed = Counter(ledger.unit.turn.piloting_owed) - Counter(rolled)
        ledger.note(phase_damage=0, held_fall=None, piloting_owed=tuple(still_owed.elements()))


def _summary(ledger: Ledger, checks: list[PilotingCheck]) -> str:
    last, name = checks[-1], ledger.unit.called("The unit")
    if not last.passed:
        fell = "".join(f" {event.summary}" for event in ledger.events if event.kind == "fall")
        return last.summary + fell + highlights(ledger.events)
    if len(checks) > 1:
        return f"{name} passes all {len(checks)} piloting rolls."
    return f"{last.summary} {name} stands up." if last.cause == "stand_up" else last.summary
