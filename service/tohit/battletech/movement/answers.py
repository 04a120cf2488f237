"""The answers of `moves`, its preview and `reachable-hexes`."""

from collections.abc import Sequence

from tohit.battletech.anatomy import Movement
from tohit.battletech.damage.falls import Fall
from tohit.battletech.map.ground import CHANGES_NO_MOVE, unapplied_terrain
from tohit.battletech.map.placing import odd_footing, position_of
from tohit.battletech.movement.footing import target_for, verb_for
from tohit.battletech.movement.move import Move, UnitOnBoard, cannot_move, mover_of
from tohit.battletech.movement.paths.path import Leg
from tohit.battletech.movement.paths.reach import Destination, destinations
from tohit.battletech.movement.plan import MovePlan, plan_move
from tohit.battletech.movement.play import MovePlay
from tohit.battletech.piloting.checks import PilotingCheck
from tohit.battletech.rules import Remark
from tohit.battletech.unit.events import UnitEvent
from tohit.battletech.unit.model import Unit
from tohit.battletech.unit.notes import unapplied
from tohit.battletech.unit.position import Position
from tohit.core.breakdown import Breakdown, Reason
from tohit.core.dice import Dice
from tohit.core.needs import RollNeeded, Unfinished
from tohit.core.outcome import Outcome, Rolled, Variants, refusal_summary
from tohit.core.rules import RULES_VERSION
from tohit.core.text import counted, one_line
from tohit.core.values import Output, Probability

_MOST_REASONS_TOLD = 3


class StepTaken(Output, frozen=True):
    """One step of a move."""

    step: str
    """As it was ordered, or `jump`."""
    position: Position
    """Where it leads."""
    mp: Breakdown
    """What it costs."""


class RollOnTheWay(Output, frozen=True):
    """A piloting roll that a move calls for."""

    cause: str
    """`stand_up`, `entering_water`, `entering_rubble`, `entering_swamp`, `leaving_swamp`,
    `entering_building`, `skid`, `walked_damaged`, `ran_damaged` or `jumped_damaged`.
    New causes may appear."""
    label: str
    """What a player reads."""
    step: int | None
    """Its place in `steps`, from 0. Null for a roll before or after them all."""
    modifier: int
    """What this cause adds to the roll."""
    target: Breakdown
    """The least 2d6 that passes."""
    rule: str
    """The id of its rule, at `GET /v1/rules/{rule}`."""


class _MovePreview(Outcome, frozen=True):
    mp: Breakdown
    """The MP that it takes."""
    movement: Movement
    """The kind of move."""
    hexes_moved: int
    """The hexes entered since the last change between forward and backward."""
    end: Position
    """Where it ends."""
    steps: tuple[StepTaken, ...]
    """Each step, up to one that leaves the board."""
    piloting_rolls: tuple[RollOnTheWay, ...]
    """The rolls that it calls for, in order."""
    chance: Probability
    """The chance that no roll cuts it short, with those for MASC and a supercharger."""
    unit: Unit
    """The unit if every roll passes. Unchanged if the move is not allowed."""
    notes: tuple[Remark, ...]
    """What is left to the table."""


class MovePreviewResolved(_MovePreview, frozen=True, tag="resolved"):
    """The move is legal."""


class MovePreviewNotAllowed(_MovePreview, frozen=True, tag="not_allowed"):
    """The rules forbid the move."""

    reasons: tuple[Reason, ...]
    """Every cause."""


class _MoveAnswer(Rolled, frozen=True):
    mp: Breakdown
    """The MP spent. Unless resolved, this and the next four are as the move was ordered."""
    movement: Movement
    """The kind of move."""
    hexes_moved: int
    """The hexes entered since the last change between forward and backward. A skid adds none."""
    end: Position
    """Where the unit now is."""
    steps: tuple[StepTaken, ...]
    """The steps paid for, with the one at which a roll failed."""
    piloting_rolls: tuple[RollOnTheWay, ...]
    """The rolls that the whole move calls for, in order."""
    checks: tuple[PilotingCheck, ...]
    """The rolls that were made."""
    fall: Fall | None
    """The fall, if there was one."""
    events: tuple[UnitEvent, ...]
    """What a fall, a skid or MASC did, as far as it is known."""
    unit: Unit
    """The unit, ready to fire. Unchanged unless resolved."""
    notes: tuple[Remark, ...]
    """What is left to the table."""


class MoveResolved(_MoveAnswer, frozen=True, tag="resolved"):
    """The move is made, or a failed roll has cut it short."""


class MoveNotAllowed(_MoveAnswer, frozen=True, tag="not_allowed"):
    """The rules forbid the move."""

    reasons: tuple[Reason, ...]
    """Every cause."""


class MoveNeedsDice(_MoveAnswer, frozen=True, tag="needs_dice"):
    """Dice are wanted from the caller."""

    needs: tuple[RollNeeded, ...]
    """The rolls to make. Repeat the request with them added to `dice.rolls`."""


class _Reach(Outcome, frozen=True):
    destinations: tuple[Destination, ...]
    """The cheapest way to each hex and facing, for each kind of movement. A run is listed only where it costs
    more than the walking MP."""
    notes: tuple[Remark, ...]
    """What could change them, and is not applied."""


class ReachResolved(_Reach, frozen=True, tag="resolved"):
    """Where the unit can go."""


class ReachNotAllowed(_Reach, frozen=True, tag="not_allowed"):
    """The unit cannot move."""

    reasons: tuple[Reason, ...]
    """Every cause."""


MovePreview = MovePreviewResolved | MovePreviewNotAllowed
MoveOutcome = MoveResolved | MoveNotAllowed | MoveNeedsDice
ReachOutcome = ReachResolved | ReachNotAllowed
_PREVIEW = Variants[MovePreview](MovePreviewResolved, MovePreviewNotAllowed)
_OUTCOME = Variants[MoveOutcome](MoveResolved, MoveNotAllowed, MoveNeedsDice)
_REACH = Variants[ReachOutcome](ReachResolved, ReachNotAllowed)


def preview_move(move: Move) -> MovePreview:
    plan = plan_move(move)
    path, rolls, chance, unit = plan.path, _rolls(plan), plan.chance(), move.unit
    notes = tuple(plan.notes(path.legs))
    if plan.reasons:
        summary = _refusal(plan)
    else:
        owed = [counted(len(rolls), "piloting roll")] * bool(rolls) + [
            f"a roll for its {each.name}" for each in plan.boosters
        ]
        MovePlay(plan).glide()
        unit = plan.unit.written()
        summary = one_line(_told(plan, path.mp, path.hexes_moved, position_of(path.end), owed))
    answer = _MovePreview(
        summary=summary,
        rules_version=RULES_VERSION,
        mp=plan.cost(path.legs),
        movement=path.movement,
        hexes_moved=path.hexes_moved,
        end=position_of(path.end),
        steps=steps_taken(path.legs),
        piloting_rolls=rolls,
        chance=chance,
        unit=unit,
        notes=notes,
    )
    return _PREVIEW.of(answer, plan.reasons)


def resolve_move(move: Move, dice: Dice) -> MoveOutcome:
    plan = plan_move(move)
    play, rolls, unit, stop = MovePlay(plan), _rolls(plan), move.unit, None
    legs: Sequence[Leg] = plan.path.legs
    end, hexes_moved = plan.path.end, plan.path.hexes_moved
    if plan.reasons:
        summary = _refusal(plan)
    else:
        try:
            play.play(dice)
            legs, end, hexes_moved, unit = play.taken, play.token, play.hexes_moved, plan.unit.written()
            summary = move_summary(play)
            if play.is_crowded:
                play.leave_to_the_table(
                    f"The move is cut short in {end.ground.number}, which is full: who gives way"
                )
        except Unfinished as waiting:
            stop, summary = waiting, waiting.summary
    answer = _MoveAnswer(
        summary=summary,
        mp=plan.cost(legs),
        movement=plan.path.movement,
        hexes_moved=hexes_moved,
        end=position_of(end),
        steps=steps_taken(legs),
        piloting_rolls=rolls,
        checks=tuple(play.checks),
        fall=play.fall,
        events=tuple(plan.unit.events),
        unit=unit,
        notes=(*plan.notes(legs), *play.notes),
        **dice.receipt(),
    )
    return _OUTCOME.of(answer, plan.reasons, stop)


def reachable_hexes(request: UnitOnBoard) -> ReachOutcome:
    board, unit, others = request.in_play()
    mover, reasons = mover_of(board, unit, others), unit.house.refusals(cannot_move(unit))
    if reasons:
        summary = refusal_summary(f"{unit.called()} cannot move", reasons)
        return _REACH.of(_Reach(summary, RULES_VERSION, (), ()), reasons)
    found = destinations(mover)
    numbers = {mover.token.ground.number, *[each.hex for each in found]}
    grounds = [ground for ground in board.looked_at() if ground.number in numbers]
    notes = (
        *unapplied(unit, "the unit's", "movement"),
        *odd_footing(unit, mover.token),
        *unapplied_terrain(grounds, CHANGES_NO_MOVE),
    )
    summary = f"{unit.called()} can reach {counted(len(numbers) - 1, 'other hex', 'other hexes')}."
    return _REACH.of(_Reach(one_line(summary), RULES_VERSION, tuple(found), notes))


def steps_taken(legs: Sequence[Leg]) -> tuple[StepTaken, ...]:
    return tuple([StepTaken(leg.step, position_of(leg.token), leg.cost) for leg in legs])


def _rolls(plan: MovePlan) -> tuple[RollOnTheWay, ...]:
    return tuple(
        RollOnTheWay(
            each.cause,
            each.label,
            step,
            plan.unit.house.sum(each.items).total,
            target_for(plan.unit, each),
            each.rule.id,
        )
        for step, each in plan.hazards()
    )


def _refusal(plan: MovePlan) -> str:
    return refusal_summary(f"{plan.unit.called()} cannot make this move", plan.reasons, _MOST_REASONS_TOLD)


def _told(plan: MovePlan, mp: int, hexes: int, end: Position, owed: Sequence[str] = ()) -> str:
    name, movement = plan.unit.called(), plan.path.movement
    if not plan.path.legs:
        return f"{name} stays in {end.hex}."
    went = f"{verb_for(plan.unit, movement)} {counted(hexes, 'hex', 'hexes')} to" if hexes else "is in"
    return f"{name} {went} {end.hex} for {mp} MP" + (f", with {' and '.join(owed)}." if owed else ".")


def move_summary(play: MovePlay) -> str:
    mp = play.plan.cost(play.taken).total
    return one_line(_told(play.plan, mp, play.hexes_moved, position_of(play.token)) + play.mishaps())
