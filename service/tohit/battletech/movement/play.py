"""Making a move: the rolls on the way, and the unit where they leave it.

A roll's key is `step.{n}.{cause}.piloting`, with `start` or `end` for `step.{n}` before and after the steps.
Its fall's rolls are beside it, as `step.{n}.{cause}.fall.facing` and so on.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from tohit.battletech.damage.falls import Fall, apply_fall, roll_fall
from tohit.battletech.map.placing import put
from tohit.battletech.map.sight import Token
from tohit.battletech.movement.paths.hazards import ENTERING_BUILDING, ENTERING_SWAMP, SIDESLIP, SKID, Hazard
from tohit.battletech.movement.paths.path import Leg, Path, follow
from tohit.battletech.movement.plan import MovePlan
from tohit.battletech.movement.points import running_mp, use_boosters
from tohit.battletech.movement.skids import scrape, slide
from tohit.battletech.piloting.causes import HEAVY_DAMAGE_FROM
from tohit.battletech.piloting.checks import PilotingCheck, make_check, make_checks
from tohit.battletech.rules import FIGURE_MISSING, NOT_APPLIED, Remark, remark
from tohit.battletech.unit.model import MOST_NOTED
from tohit.core.breakdown import Terms
from tohit.core.dice import Dice
from tohit.core.text import one_line

_MOST_RECORDED = 200
"""The most hexes and MP that are written on a unit. No rule tells longer moves apart."""


class MovePlay:
    """A move, as far as the dice have gone."""

    def __init__(self, plan: MovePlan) -> None:
        self.plan, self.unit, self.path = plan, plan.unit, plan.path
        self.token, self.hexes_moved = plan.mover.token, plan.mover.hexes_moved
        self.taken: list[Leg] = []
        """The steps paid for, with the one that went wrong."""
        self.checks: list[PilotingCheck] = []
        self.fall: Fall | None = None
        self.notes: list[Remark] = []

    def play(self, dice: Dice) -> None:
        if self._set_out(dice) and all(
            self._take(leg, dice.scoped(f"step.{n}")) for n, leg in enumerate(self.path.legs)
        ):
            for hazard in self.plan.last_hazards(self.path):
                if not self._passes(hazard, dice.scoped("end")):
                    self._fall(dice.scoped(f"end.{hazard.cause}"))
        self._finish()

    def glide(self) -> None:
        """The move as it goes if every roll passes."""
        turn = self.unit.turn
        for leg in self.path.legs:
            self.taken.append(leg)
            self._arrive(leg)
            turn.stand_attempts = min(turn.stand_attempts + (leg.step == "stand_up"), MOST_NOTED)
        self._finish()

    def _set_out(self, dice: Dice) -> bool:
        unit, start = self.unit, dice.scoped("start")
        if not all(self._passes(hazard, start) for hazard in self.plan.first_hazards()):
            return False
        if not self.plan.boosters:
            return True
        use_boosters(unit, dice)
        causes, unit.turn.piloting_owed = unit.turn.piloting_owed, ()
        for check in make_checks(unit, causes, start):
            self.checks.append(check)
            if not check.passed:
                self._fall(start, causes=causes)
                return False
        self.path = self._shortened()
        return not any(unit.cannot_act())

    def _shortened(self) -> Path:
        """As much of the path as the MP now allow."""
        steps, running = self.plan.steps, running_mp(self.unit)
        mover = self.plan.mover._replace(run=running.total if running else 0)
        paths = (follow(mover._replace(walk=0), steps[:count]) for count in range(len(steps), -1, -1))
        return next(path for path in paths if not path.reasons)

    def _take(self, leg: Leg, dice: Dice) -> bool:
        """Whether the move goes on after this step."""
        self.taken.append(leg)
        for hazard in (self.plan.standing_up,) if leg.step == "stand_up" else leg.hazards:
            if not self._passes(hazard, dice) and not self._survives(hazard, leg, dice.scoped(hazard.cause)):
                return False
        self._arrive(leg)
        return True

    def _arrive(self, leg: Leg) -> None:
        self.token, self.hexes_moved = leg.token, leg.hexes_moved
        self.unit.prone, self.unit.stuck_in_swamp = self.plan.mover.is_prone(leg.token), False

    def _passes(self, hazard: Hazard, dice: Dice) -> bool:
        target, key = self.plan.target(hazard), f"{hazard.cause}.piloting"
        self.checks.append(make_check(self.unit, hazard.cause, hazard.label, target, dice, key))
        return self.checks[-1].passed

    def _survives(self, hazard: Hazard, leg: Leg, dice: Dice) -> bool:
        """What a failed roll does, and whether the move goes on."""
        before, after = self.token, leg.token
        if hazard.rule is ENTERING_BUILDING:
            self._note(
                f"The damage to the unit for its failed roll in {after.ground.number} is left to the table"
            )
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
            climb = 0 if leg.step == "jump" else _surface(after) - _surface(before)
            if climb <= 0:
                self._arrive(leg)
            self._fall(dice, abs(climb), hazard.items)
        return False

    def _fall(self, dice: Dice, levels: int = 0, extra: Terms = (), causes: Sequence[str] = ()) -> Fall:
        unit = self.unit
        put(unit, self.token)
        fall = self.fall = roll_fall(unit, levels, causes, dice, extra=extra)
        apply_fall(unit, fall, dice)
        self.token = replace(self.token, facing=unit.position.facing if unit.position else 0, height=0)
        if unit.tonnage is None:
            self.notes.append(remark(FIGURE_MISSING, "A fall's damage needs the unit's `tonnage`"))
        return fall

    def _skid(self, hazard: Hazard, dice: Dice) -> None:
        fall = self._fall(dice, extra=hazard.items) if self.plan.mover.stands else None
        if not self.unit.destroyed:
            scrape(self.unit, fall, self._slide(hazard, self.hexes_moved), dice)

    def _slide(self, hazard: Hazard, speed: int) -> int:
        self.token, hexes, obstacle = slide(self.plan.mover.going, self.token, hazard.heading, speed)
        if obstacle:
            self._note(f"The {hazard.cause} runs into {obstacle}: what happens there is left to the table")
        return hexes

    def _finish(self) -> None:
        """The movement phase ends with the move, so its damage does not count toward the next."""
        unit, mover, ground = self.unit, self.plan.mover, self.token.ground
        put(unit, self.token)
        if not self.plan.path.legs and unit.turn.mp_spent is not None:
            return
        unit.movement, unit.hexes_moved = self.plan.path.movement, min(self.hexes_moved, _MOST_RECORDED)
        unit.turn.mp_spent = min(mover.spent + sum(leg.cost.total for leg in self.taken), _MOST_RECORDED)
        if ground is not mover.token.ground and unit.house.refusals(
            mover.going.crowd.cannot_stay(ground, self.token.feet)
        ):
            self._note(
                f"The move is cut short in {ground.number}, which is full: who gives way is left to the table"
            )
        if unit.turn.phase_damage >= HEAVY_DAMAGE_FROM and self.fall and not unit.skidding:
            self._note(f"The +1 for {HEAVY_DAMAGE_FROM} damage is not applied to getting up again this turn")
        unit.turn.phase_damage = 0

    def _note(self, label: str) -> None:
        self.notes.append(remark(NOT_APPLIED, one_line(label)))


def _surface(token: Token) -> int:
    """Sinking in water is no part of a fall."""
    return max(token.feet, token.ground.level)
