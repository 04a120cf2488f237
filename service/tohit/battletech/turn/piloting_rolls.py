"""The `piloting-rolls` action: the rolls that end a phase, and standing up."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from tohit.battletech.anatomy import Topic
from tohit.battletech.damage.falls import Fall, apply_fall, roll_fall, settle_fall
from tohit.battletech.damage.pilot import forget_phase_damage
from tohit.battletech.movement.standing import cannot_stand
from tohit.battletech.piloting.causes import CAUSES, check_causes
from tohit.battletech.piloting.checks import PilotingCheck, make_checks
from tohit.battletech.piloting.target_number import for_cause, leg_notes, piloting_target
from tohit.battletech.request import WithUnits
from tohit.battletech.rules import FIGURE_MISSING, Remark, remark
from tohit.battletech.unit.events import UnitEvent, highlights
from tohit.battletech.unit.model import Causes, Unit
from tohit.battletech.unit.notes import unapplied
from tohit.battletech.unit.state import UnitState
from tohit.core.breakdown import Breakdown, Reason
from tohit.core.dice import Dice
from tohit.core.errors import Invalid
from tohit.core.needs import RollNeeded, Unfinished
from tohit.core.outcome import Rolled, Variants, refusal_summary
from tohit.core.text import one_line

_NO_TONNAGE = remark(FIGURE_MISSING, "A fall's damage and the modifier for recoil need the unit's `tonnage`")


class PilotingRolls(WithUnits, frozen=True):
    """The piloting rolls of one unit."""

    unit: Unit = Unit()
    """Who rolls."""
    causes: Causes = ()
    """One for each roll. By default those that the unit owes, else one `plain` roll. `none` only ends the
    phase. Also `stand_up`, `fall` (a certain one),
    `heavy_damage`, `gyro_hit`, `gyro_destroyed`, `hip_hit`, `leg_actuator_hit`,
    `leg_destroyed`, `shutdown`, `recoil`, `kicked`, `missed_kick`, `clubbed`, `pushed`, `domino`, `charged`,
    `made_charge`,
    `struck_from_above`, `made_death_from_above`, `thrashed`, `missed_mace`, `struck_itself` and `tripped`.
    A fall that `turn` holds comes first whatever is given, as `held_fall`."""
    levels: Annotated[int, Meta(ge=0, le=100)] = 0
    """How many levels it drops if it falls."""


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
    """What could not be worked out, or is left to the table."""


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
_OUTCOME = Variants[PilotingOutcome](PilotingResolved, PilotingNotAllowed, PilotingNeedsDice)


class EndOfPhase:
    """A unit's piloting rolls, as far as the dice have gone."""

    def __init__(self, unit: UnitState, causes: Sequence[str] = (), levels: int = 0) -> None:
        self.unit, self.levels, self.held = unit, levels, unit.turn.held_fall
        self.causes = _in_order(unit, causes or unit.turn.piloting_owed or ("plain",))
        self.target = for_cause(unit, piloting_target(unit, self.causes), self.causes[0])
        self.reasons = unit.house.refusals(cannot_stand(unit)) if "stand_up" in self.causes else ()
        self.checks: list[PilotingCheck] = []
        self.passed: bool | None = None
        self.fall: Fall | None = None

    def play(self, dice: Dice, falls: bool = True) -> None:
        """Unless it `falls`, what a failure does is left to the caller."""
        unit = self.unit
        for check in make_checks(unit, self.causes, dice):
            self.checks.append(check)  # One at a time, so that an unfinished answer shows those made.
        self.passed = self.checks[-1].passed
        if self.held is not None and not self.passed:
            self.fall = settle_fall(unit, self.held, dice)
        elif not self.passed and unit.chassis.stands and falls:
            self.fall = roll_fall(unit, self.levels, self.causes, dice)
            apply_fall(unit, self.fall, dice)
        close_phase(unit, self.causes)

    def notes(self) -> tuple[Remark, ...]:
        needs_weight = (self.fall is not None and self.held is None) or "recoil" in self.causes
        topics: tuple[Topic, ...] = ("piloting", "damage") if self.fall else ("piloting",)
        missing = (_NO_TONNAGE,) if needs_weight and self.unit.tonnage is None else ()
        return (*missing, *unapplied(self.unit, "the unit's", *topics), *leg_notes(self.unit))

    def summary(self) -> str:
        last, name, events = self.checks[-1], self.unit.called(), self.unit.events
        if not last.passed:
            fell = "".join(f" {event.summary}" for event in events if event.kind == "fall")
            return last.summary + fell + highlights(events)
        if len(self.checks) > 1:
            return f"{name} passes all {len(self.checks)} piloting rolls."
        return f"{last.summary} {name} stands up." if last.cause == "stand_up" else last.summary


def close_phase(unit: UnitState, settled: Sequence[str]) -> None:
    turn = unit.turn
    forget_phase_damage(unit)
    turn.held_fall, turn.criticals_in = None, ()
    if turn.piloting_owed:
        turn.piloting_owed = tuple((Counter(turn.piloting_owed) - Counter(settled)).elements())


def _in_order(unit: UnitState, asked: Sequence[str]) -> list[str]:
    """Certain falls come first, because no other roll can then matter."""
    causes = sorted((each for each in asked if each != "held_fall"), key=lambda each: not CAUSES[each].falls)
    if unit.turn.held_fall is not None:
        return ["held_fall", *causes]
    if "held_fall" in asked:
        raise Invalid(
            f"{unit.at}/turn/held_fall", "The cause `held_fall` needs the fall that the attack noted."
        )
    return causes


def resolve_piloting_rolls(request: PilotingRolls, dice: Dice) -> PilotingOutcome:
    state = request.admit(request.unit, "/unit")
    check_causes(request.causes, "/causes")
    rolls, unit, stop = EndOfPhase(state, request.causes, request.levels), request.unit, None
    if rolls.reasons:
        summary = refusal_summary(f"{state.called()} cannot stand up", rolls.reasons)
    else:
        try:
            rolls.play(dice)
            unit, summary = state.written(), one_line(rolls.summary())
        except Unfinished as waiting:
            stop, summary = waiting, waiting.summary
    answer = _PilotingAnswer(
        summary=summary,
        checks=tuple(rolls.checks),
        target=rolls.target,
        passed=rolls.passed,
        fall=rolls.fall,
        unit=unit,
        events=tuple(state.events),
        notes=rolls.notes(),
        **dice.receipt(),
    )
    return _OUTCOME.of(answer, rolls.reasons, stop)
