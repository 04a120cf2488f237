"""A move on the ground, step by step."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from tohit.battletech.anatomy import Movement
from tohit.battletech.map.sight import Token
from tohit.battletech.movement.paths import hazards
from tohit.battletech.movement.paths.hazards import Hazard
from tohit.battletech.movement.paths.steps import (
    BACKWARD,
    LIFTS,
    NO_SUCH_STEP,
    OFF_THE_BOARD,
    STEP,
    TURNS,
    Going,
    Step,
)
from tohit.battletech.movement.standing import STANDING_MP
from tohit.battletech.rules import RULES, TOTAL_WARFARE_ONLY, in_core
from tohit.core.breakdown import Breakdown, Reason

TOO_FAR = RULES.declare(
    "refusal",
    "too_far",
    "It has too few MP",
    "A path is a walk within walking MP, and a run within running MP. With a step backward or into water it "
    "must be a walk. A jump needs 1 jumping MP a hex. A unit with any MP may always take one step forward, "
    "or try once to stand, as its whole move; past its walking MP that is a run.",
    source=TOTAL_WARFARE_ONLY,
    core=in_core("a 'Mech may run into water."),
)


class Mover(NamedTuple):
    """A unit about to move."""

    going: Going
    token: Token
    walk: int
    run: int
    jump: int
    cannot_stand: tuple[Reason, ...] = ()
    spent: int = 0
    """The MP, and the hexes, that it has already used this turn."""
    hexes_moved: int = 0
    stands: bool = True

    def is_prone(self, token: Token) -> bool:
        return self.stands and not token.height

    def on_the_road(self) -> "Mover":
        """With the MP that it has if it keeps to pavement."""
        bonus = self.going.motive.road_bonus
        return self._replace(walk=self.walk and self.walk + bonus, run=self.run and self.run + bonus)


class Leg(NamedTuple):
    """One step or a jump, and the unit after it."""

    step: str
    token: Token
    cost: Breakdown
    hexes_moved: int
    hazards: tuple[Hazard, ...] = ()
    reasons: tuple[Reason, ...] = ()
    walk_only: bool = False
    paved: bool | None = None
    """Whether it goes along pavement. None for a step that enters no hex."""


class Path(NamedTuple):
    legs: tuple[Leg, ...]
    end: Token
    mp: int
    """With what the mover had already spent."""
    hexes_moved: int
    movement: Movement
    reasons: tuple[Reason, ...]


def follow(mover: Mover, steps: Iterable[Step]) -> Path:
    legs = list(_legs(mover, steps))
    end = legs[-1].token if legs else mover.token
    if {leg.paved for leg in legs} - {None} == {True}:
        mover = mover.on_the_road()
    mp = mover.spent + sum(leg.cost.total for leg in legs)
    reasons = [
        replace(reason, label=f"Step {number} ({leg.step}): {reason.label[0].lower()}{reason.label[1:]}")
        for number, leg in enumerate(legs, 1)
        for reason in leg.reasons
    ]
    reasons += _too_far(mover, legs, mp)
    if end.ground is not mover.token.ground and not any(leg.reasons for leg in legs if leg.token == end):
        reasons += mover.going.crowd.cannot_stay(end.ground, end.feet)
    is_a_walk = mp <= mover.walk or not mover.going.motive.runs
    movement: Movement = "stationary" if not mp else "walked" if is_a_walk else "ran"
    hexes_moved = legs[-1].hexes_moved if legs else mover.hexes_moved
    legs = [with_hazards_in_play(leg, mover, movement) for leg in legs]
    return Path(tuple(legs), end, mp, hexes_moved, movement, mover.going.house.refusals(reasons))


def with_hazards_in_play(leg: Leg, mover: Mover, movement: Movement) -> Leg:
    """Only a run skids or slips, and a roll whose rule is ignored is not made."""
    kept = [
        each
        for each in leg.hazards
        if each.cause in mover.going.motive.rolls
        and not mover.going.house.ignores(each.rule)
        and (movement == "ran" or each.rule not in (hazards.SKID, hazards.SIDESLIP))
        and not (
            movement == "walked" and each.rule is hazards.ENTERING_WATER and mover.going.motive.wades_safely
        )
    ]
    return leg._replace(hazards=tuple(kept))


def _too_far(mover: Mover, legs: list[Leg], mp: int) -> Iterator[Reason]:
    first = next((leg for leg in legs if leg.cost.total), None)
    if first is None or (mover.run and first.step in ("forward", "stand_up") and mp == first.cost.total):
        return
    if mp > mover.run:
        yield TOO_FAR.reason(f"It takes {mp} MP, and the unit has {mover.run}")
    elif mp > mover.walk and any(leg.walk_only for leg in legs):
        limit = f"which has {mover.walk}" if mover.walk else "and the unit is running"
        what = "backward" if mover.going.motive.runs_in_water else "backward or into water"
        yield TOO_FAR.reason(f"It takes {mp} MP, but going {what} needs a walk, {limit}")


def _legs(mover: Mover, steps: Iterable[Step]) -> Iterator[Leg]:
    going, token, moved = mover.going, mover.token, mover.hexes_moved
    heading, backing, just_stood = token.facing, False, False
    for step in steps:
        if step in TURNS:
            token = replace(token, facing=(token.facing + TURNS[step]) % 6)
            yield Leg(step, token, _costing(0 if just_stood else going.motive.turn, f"Turn {step}"), moved)
            heading = token.facing if just_stood else heading
            continue
        if step in LIFTS:
            feet, toll = going.lift(token.ground, token.feet, step)
            token = replace(token, feet=feet)
            yield Leg(step, token, toll.cost, moved, reasons=toll.reasons)
            continue
        just_stood = step == "stand_up"
        reasons = going.house.refusals(_wrong_posture(mover, token, step))
        if step in ("stand_up", "drop_prone"):
            token = replace(token, height=int(just_stood and mover.stands))
            cost = _costing(STANDING_MP, "Stand up") if just_stood else _costing(1, "Drop prone")
            yield Leg(step, token, cost, moved, reasons=reasons)
            continue
        entered = going.step(token.ground, token.feet, token.facing, step)
        if entered is None:
            yield Leg(
                step, token, Breakdown.of(), moved, reasons=(OFF_THE_BOARD.reason("It leaves the board"),)
            )
            return
        ground, feet, toll = entered
        rolls = list(hazards.of_turning(token.ground, moved, heading)) if token.facing != heading else []
        moved = moved + 1 if backing == (step in BACKWARD) or not going.motive.turn else 1
        heading, backing, token = token.facing, step in BACKWARD, replace(token, ground=ground, feet=feet)
        rolls += hazards.of_entering(token, going.motive, toll.paved, moved)
        yield Leg(
            step, token, toll.cost, moved, tuple(rolls), reasons + toll.reasons, toll.walk_only, toll.paved
        )


def _costing(mp: int, label: str) -> Breakdown:
    return Breakdown.of([STEP.item(mp, label)])


def _wrong_posture(mover: Mover, token: Token, step: Step) -> Iterator[Reason]:
    if not mover.stands:
        if step in ("stand_up", "drop_prone"):
            yield NO_SUCH_STEP.reason("Only a 'Mech lies down or stands up")
    elif step != "stand_up":
        if not token.height:
            yield NO_SUCH_STEP.reason("It is prone, and must stand up first")
    elif token.height:
        yield NO_SUCH_STEP.reason("It is not lying down")
    else:
        yield from mover.cannot_stand
