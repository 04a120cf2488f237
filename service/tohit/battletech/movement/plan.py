"""A move with everything worked out but the dice. The preview and the move both start here."""

from collections.abc import Iterator, Sequence
from math import prod

from msgspec.structs import replace

from tohit.battletech.map.ground import CHANGES_NO_MOVE, Map, unapplied_terrain
from tohit.battletech.map.placing import odd_footing
from tohit.battletech.movement.move import JumpTo, Move, cannot_move, mover_of
from tohit.battletech.movement.paths.hazards import ENTERING_BUILDING, LEAVING_SWAMP, Hazard
from tohit.battletech.movement.paths.jumps import jump
from tohit.battletech.movement.paths.path import Leg, Path, follow
from tohit.battletech.movement.paths.steps import STEP, Step
from tohit.battletech.movement.points import Booster, boosters_in_use, running_mp
from tohit.battletech.piloting.causes import GYRO
from tohit.battletech.piloting.checks import CANNOT_STAND, stands_without_a_roll
from tohit.battletech.piloting.target_number import STANDING_UP, leg_notes, legs_short, piloting_target
from tohit.battletech.rolls import chance_of
from tohit.battletech.rules import NOT_APPLIED, RULES, TOTAL_WARFARE_ONLY, Remark, in_core, remark
from tohit.battletech.unit.notes import left_out, unapplied
from tohit.battletech.unit.state import UnitState
from tohit.core.breakdown import Breakdown, Item
from tohit.core.errors import Invalid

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


class MovePlan:
    """`at` points to the order in the request."""

    def __init__(
        self,
        board: Map,
        unit: UnitState,
        others: Sequence[UnitState],
        steps: Sequence[Step] = (),
        jump_to: JumpTo | None = None,
        run: bool = False,
        at: str = "",
    ) -> None:
        self.unit, self.steps = unit, steps
        mover = self.mover = mover_of(board, unit, others, run)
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

    def first_hazards(self) -> Iterator[Hazard]:
        stuck = self.unit.stuck_in_swamp and not self.unit.house.ignores(LEAVING_SWAMP)
        if stuck and self.steps:
            yield _LEAVING_SWAMP

    @property
    def standing_up(self) -> Hazard:
        return Hazard(
            "stand_up", CANNOT_STAND, "Standing up", (STANDING_UP.item(self.unit.edition.standing_up),)
        )

    def last_hazards(self, path: Path) -> Iterator[Hazard]:
        """For the unit as it is damaged now."""
        unit, edition = self.unit, self.unit.edition
        if not path.end.height or unit.house.ignores(MOVED_DAMAGED) or not self._damaged_parts(path):
            return
        items: tuple[Item, ...] = ()
        if path.movement == "jumped" and edition.heavy_gyro_landing and not unit.hits_that_count("gyro"):
            hits = unit.hits["gyro"]
            items = (GYRO.item(hits and edition.heavy_gyro_landing - hits, "Landing on a heavy-duty gyro"),)
        yield Hazard(f"{path.movement}_damaged", MOVED_DAMAGED, f"{_DOING[path.movement]} with damage", items)

    def _damaged_parts(self, path: Path) -> int:
        """How many of its gyro and legs call for a roll after this move."""
        unit, edition, legs = self.unit, self.unit.edition, self.unit.chassis.legs
        gyro = bool(unit.hits_that_count("gyro"))
        if path.movement == "jumped":
            gyro |= bool(edition.heavy_gyro_landing and unit.hits["gyro"])
            return gyro + sum(bool(unit.actuators[leg]) or leg in unit.sheet.lost for leg in legs)
        if edition.runs_on_one_leg and not path.hexes_moved:
            return 0
        hobbles = edition.runs_on_one_leg and legs_short(unit) > 0
        if path.movement == "ran":
            return gyro + sum(
                "hip" in unit.actuators[leg] or (hobbles and leg in unit.sheet.lost) for leg in legs
            )
        return hobbles and path.movement == "walked"

    def hazards(self) -> Iterator[tuple[int | None, Hazard]]:
        """Every piloting roll in order, with its step if it has one."""
        yield from ((None, hazard) for hazard in self.first_hazards())
        for index, leg in enumerate(self.path.legs):
            if leg.step == "stand_up" and not stands_without_a_roll(self.unit):
                yield index, self.standing_up
            yield from ((index, hazard) for hazard in leg.hazards)
        yield from ((None, hazard) for hazard in self.last_hazards(self.path))

    def target(self, hazard: Hazard) -> Breakdown:
        return self.unit.house.sum(piloting_target(self.unit).terms(), hazard.items)

    def chance(self) -> float:
        """Of passing every roll that could cut the move short."""
        rolls = [self.target(each).total for _, each in self.hazards() if each.rule is not ENTERING_BUILDING]
        rolls += [each.needed(self.unit) for each in self.boosters]
        return 0.0 if self.reasons else prod(map(chance_of, rolls), start=1.0)

    def cost(self, legs: Sequence[Leg]) -> Breakdown:
        before = [STEP.item(self.mover.spent, "Spent earlier this turn")]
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
        yield from unapplied(
            unit, "the unit's", "movement", "piloting" if any(self.hazards()) else "movement"
        )
        yield from odd_footing(unit, start)
        yield from leg_notes(unit)
        if self._damaged_parts(self.path) > 1:
            yield from left_out(unit, "A damaged run or jump")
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
