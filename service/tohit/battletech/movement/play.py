"""Making a move: the rolls on the way, and the unit where they leave it.

A roll's key is `step.{n}.{cause}.piloting`, with `start` or `end` for `step.{n}` before and after the steps.
Its fall's rolls are beside it, as `step.{n}.{cause}.fall.facing` and so on.
"""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from tohit.battletech.damage.pilot import forget_phase_damage
from tohit.battletech.map.hexes import direction_to
from tohit.battletech.map.placing import put
from tohit.battletech.movement.footing import Footing, standing_up
from tohit.battletech.movement.move import MOST_RECORDED
from tohit.battletech.movement.paths.hazards import ENTERING_BUILDING, ENTERING_SWAMP, SIDESLIP, SKID, Hazard
from tohit.battletech.movement.paths.path import Leg, Path, follow
from tohit.battletech.movement.plan import MovePlan
from tohit.battletech.movement.points import running_mp
from tohit.battletech.movement.skids import scrape, slide
from tohit.battletech.piloting.causes import HEAVY_DAMAGE_FROM
from tohit.battletech.rules import NOT_APPLIED, remark
from tohit.battletech.unit.model import MOST_NOTED
from tohit.core.breakdown import Terms
from tohit.core.dice import Dice


class MovePlay(Footing):
    """A move, as far as the dice have gone. `next_rolls` gives each roll's scope, in place of those above."""

    def __init__(self, plan: MovePlan, next_rolls: Callable[[], Dice] | None = None) -> None:
        super().__init__(plan.unit)
        self.plan, self.path, self._next_rolls = plan, plan.path, next_rolls
        self.token, self.hexes_moved = plan.mover.token, plan.mover.hexes_moved
        self.heading = self.token.facing
        """The way that it last entered a hex."""
        self.taken: list[Leg] = []
        """The steps paid for, with the one that went wrong."""

    def play(self, dice: Dice) -> None:
        if self._set_out(dice) and all(
            self._take(leg, dice, f"step.{n}") for n, leg in enumerate(self.path.legs)
        ):
            for hazard in self.plan.last_hazards(self.path):
                if not self.passes(hazard, own := self._dice_for(dice, f"end.{hazard.cause}")):
                    self.fall_down(own)
        self._finish()

    @property
    def is_crowded(self) -> bool:
        """Whether it has been cut short in a hex that has no room for it."""
        mover, token = self.plan.mover, self.token
        return token.ground is not mover.token.ground and bool(
            self.unit.house.refusals(mover.going.crowd.cannot_stay(token.ground, token.feet))
        )

    def _dice_for(self, dice: Dice, scope: str) -> Dice:
        return self._next_rolls() if self._next_rolls else dice.scoped(scope)

    def glide(self) -> None:
        """The move as it goes if every roll passes."""
        turn = self.unit.turn
        for leg in self.path.legs:
            self.taken.append(leg)
            self._arrive(leg)
            turn.stand_attempts = min(turn.stand_attempts + (leg.step == "stand_up"), MOST_NOTED)
        self._finish()

    def _set_out(self, dice: Dice) -> bool:
        for hazard in self.plan.first_hazards():
            if not self.passes(hazard, self._dice_for(dice, f"start.{hazard.cause}")):
                return False
        if self.plan.boosters:
            if not self.boost(dice, lambda: self._dice_for(dice, "start")):
                return False
            self.path = self._shortened()
        return True

    def _shortened(self) -> Path:
        """As much of the path as the MP now allow."""
        steps, running = self.plan.steps, running_mp(self.unit)
        mover = self.plan.mover._replace(run=running.total if running else 0)
        paths = (follow(mover._replace(walk=0), steps[:count]) for count in range(len(steps), -1, -1))
        return next(path for path in paths if not path.reasons)

    def _take(self, leg: Leg, dice: Dice, scope: str) -> bool:
        """Whether the move goes on after this step."""
        self.taken.append(leg)
        for hazard in (standing_up(self.unit),) if leg.step == "stand_up" else leg.hazards:
            own = self._dice_for(dice, f"{scope}.{hazard.cause}")
            if not self.passes(hazard, own) and not self._survives(hazard, leg, own):
                return False
        self._arrive(leg)
        return True

    def _arrive(self, leg: Leg) -> None:
        if leg.token.ground is not self.token.ground:
            self.heading = direction_to(self.token.ground.centre, leg.token.ground.centre)
        self.token, self.hexes_moved = leg.token, leg.hexes_moved
        self.unit.prone, self.unit.stuck_in_swamp = self.plan.mover.is_prone(leg.token), False

    def _survives(self, hazard: Hazard, leg: Leg, dice: Dice) -> bool:
        """What a failed roll does, and whether the move goes on."""
        before, after = self.token, leg.token
        if hazard.rule is ENTERING_BUILDING:
            self.leave_to_the_table(f"The damage to the unit for its failed roll in {after.ground.number}")
            return True
        if hazard.rule is ENTERING_SWAMP:
            self._arrive(leg)
            self.unit.stuck_in_swamp = True
        elif hazard.rule is SIDESLIP:
            self._slide(hazard, 1)
            self.unit.record(
                "sideslip", SIDESLIP, f"{self.unit.called()} slips to {self.token.ground.number}."
            )
        elif hazard.rule is SKID:
            self._skid(hazard, dice)
        else:
            drop = 0 if leg.step == "jump" else before.drop_to(after)
            if drop >= 0:
                self._arrive(leg)
            self.fall_down(dice, abs(drop), hazard.items)
        return False

    def fall_down(
        self,
        dice: Dice,
        levels: int = 0,
        extra: Terms = (),
        causes: Sequence[str] = (),
        on_back: bool = False,
    ) -> None:
        unit = self.unit
        put(unit, self.token)
        super().fall_down(dice, levels, extra, causes, on_back)
        self.token = replace(self.token, facing=unit.position.facing if unit.position else 0, height=0)

    def _skid(self, hazard: Hazard, dice: Dice) -> None:
        if self.plan.mover.stands:
            self.fall_down(dice, extra=hazard.items)
        if not self.unit.destroyed:
            scrape(self.unit, self.fall, self._slide(hazard, self.hexes_moved), dice)

    def _slide(self, hazard: Hazard, speed: int) -> int:
        self.token, hexes, obstacle = slide(self.plan.mover.going, self.token, hazard.heading, speed)
        if obstacle:
            self.leave_to_the_table(f"The {hazard.cause} runs into {obstacle}: what happens there")
        return hexes

    def _finish(self) -> None:
        """The movement phase ends with the move, so its damage does not count toward the next."""
        unit, mover = self.unit, self.plan.mover
        put(unit, self.token)
        if not self.plan.path.legs and unit.turn.mp_spent is not None:
            return
        unit.movement, unit.hexes_moved = self.plan.path.movement, min(self.hexes_moved, MOST_RECORDED)
        unit.turn.mp_spent = min(mover.spent + sum(leg.cost.total for leg in self.taken), MOST_RECORDED)
        if unit.turn.phase_damage >= HEAVY_DAMAGE_FROM and self.fall and not unit.skidding:
            label = f"The +1 for {HEAVY_DAMAGE_FROM} damage is not applied to getting up again this turn"
            self.notes.append(remark(NOT_APPLIED, label))
        forget_phase_damage(unit)
