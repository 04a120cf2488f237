"""A move with everything worked out but the dice. The preview and the move both start here."""

from collections.abc import Iterable, Iterator, Sequence
from math import prod

from msgspec.structs import replace

from tohit.battletech.map.ground import CHANGES_NO_MOVE, Map, unapplied_terrain
from tohit.battletech.map.placing import odd_footing
from tohit.battletech.movement.footing import (
    hazards_after,
    hazards_before,
    moving_notes,
    standing_up,
    target_for,
)
from tohit.battletech.movement.move import JumpTo, Move, cannot_move, mover_of
from tohit.battletech.movement.paths.hazards import ENTERING_BUILDING, Hazard
from tohit.battletech.movement.paths.jumps import jump
from tohit.battletech.movement.paths.path import Leg, Path, follow
from tohit.battletech.movement.paths.steps import STEP, Step
from tohit.battletech.movement.points import Booster, boosters_in_use, running_mp
from tohit.battletech.piloting.checks import stands_without_a_roll
from tohit.battletech.rolls import chance_of
from tohit.battletech.rules import NOT_APPLIED, Remark, remark
from tohit.battletech.unit.notes import left_out
from tohit.battletech.unit.state import UnitState
from tohit.core.breakdown import Breakdown
from tohit.core.errors import Invalid


class MovePlan:
    """`at` points to the order in the request. `ahead` is the MP that a charge keeps for its target's hex."""

    def __init__(
        self,
        board: Map,
        unit: UnitState,
        others: Sequence[UnitState],
        steps: Sequence[Step] = (),
        jump_to: JumpTo | None = None,
        run: bool = False,
        at: str = "",
        ahead: int = 0,
    ) -> None:
        self.unit, self.steps, self.ahead = unit, steps, ahead
        mover = mover_of(board, unit, others, run)
        mover = self.mover = mover._replace(spent=mover.spent + ahead)
        if jump_to is None:
            self.path = follow(mover, steps)
        elif steps or run:
            other = "steps" if steps else "run"
            raise Invalid(
                f"{at}/jump_to", f"A jump is the whole move. Leave out `{other}`.", also=(f"{at}/{other}",)
            )
        else:
            facing = mover.token.facing if jump_to.facing is None else jump_to.facing
            self.path = jump(mover, board.numbered(jump_to.hex, f"{at}/jump_to/hex"), facing)
        self.reasons = (unit.house.refusals(cannot_move(unit)) if self.path.legs else ()) + self.path.reasons

    @property
    def boosters(self) -> list[Booster]:
        """The MASC and supercharger that are switched on, if the path is too long without them."""
        boosters = boosters_in_use(self.unit) if self.path.movement == "ran" else []
        unaided = running_mp(self.unit, boosted=False) if boosters else None
        too_long = unaided and follow(self.mover._replace(run=unaided.total), self.steps).reasons
        return boosters if too_long else []

    def first_hazards(self) -> Iterable[Hazard]:
        return hazards_before(self.unit) if self.steps else ()

    def last_hazards(self, path: Path) -> Iterable[Hazard]:
        return hazards_after(self.unit, path.movement, path.hexes_moved) if path.end.height else ()

    def hazards(self) -> Iterator[tuple[int | None, Hazard]]:
        """Every piloting roll in order, with its step if it has one."""
        yield from ((None, hazard) for hazard in self.first_hazards())
        for index, leg in enumerate(self.path.legs):
            if leg.step == "stand_up" and not stands_without_a_roll(self.unit):
                yield index, standing_up(self.unit)
            yield from ((index, hazard) for hazard in leg.hazards)
        yield from ((None, hazard) for hazard in self.last_hazards(self.path))

    def chance(self) -> float:
        """Of passing every roll that could cut the move short."""
        rolls = [
            target_for(self.unit, each).total
            for _, each in self.hazards()
            if each.rule is not ENTERING_BUILDING
        ]
        rolls += [each.needed(self.unit) for each in self.boosters]
        return 0.0 if self.reasons else prod(map(chance_of, rolls), start=1.0)

    def cost(self, legs: Sequence[Leg]) -> Breakdown:
        before = [
            STEP.item(self.mover.spent - self.ahead, "Spent earlier this turn"),
            STEP.item(self.ahead, "Kept for the target's hex"),
        ]
        return Breakdown.of(
            before,
            (
                replace(term, label=f"{term.label} ({leg.token.ground.number})")
                for leg in legs
                for term in leg.cost.terms()
            ),
        )

    def notes(self, legs: Sequence[Leg]) -> Iterator[Remark]:
        if not legs:
            return
        unit, start = self.unit, self.mover.token
        yield from moving_notes(unit, self.path.movement, self.path.hexes_moved, any(self.hazards()))
        yield from odd_footing(unit, start)
        tokens = [start, *(leg.token for leg in legs)]
        climbs = (leg.paved and leg.token.feet > last.feet for last, leg in zip(tokens, legs, strict=False))
        if unit.chassis.stands and any(climbs):
            yield from left_out(unit, "A climb on pavement")
        yield from unapplied_terrain([token.ground for token in tokens], CHANGES_NO_MOVE)
        walls = dict.fromkeys(token.ground.number for token in tokens if token.ground.is_indoors(token.feet))
        if walls and any(token.ground is not start.ground for token in tokens):
            yield remark(
                NOT_APPLIED,
                f"Damage to the building in {', '.join(walls)}, and any basement, is left to the table",
            )
        for ground in dict.fromkeys(token.ground for token in tokens if token.feet > token.ground.level):
            if (
                ground.building
                and ground.building.cf is not None
                and ground.building.cf < (unit.tonnage or 0)
            ):
                label = f"The building in {ground.number} cannot bear it: the collapse is left to the table"
                yield remark(NOT_APPLIED, label)


def plan_move(move: Move) -> MovePlan:
    """Check a request, and work its move out."""
    return MovePlan(*move.in_play(), move.steps, move.jump_to, move.run)
