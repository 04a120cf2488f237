"""A move with no board, of which we are told only the kind, the length and the terrain that it ends in."""

from collections.abc import Callable, Iterator, Sequence

from tohit.battletech.anatomy import Movement
from tohit.battletech.damage.pilot import forget_phase_damage
from tohit.battletech.movement.footing import (
    Footing,
    hazards_after,
    hazards_before,
    moving_notes,
    standing_up,
    verb_for,
)
from tohit.battletech.movement.move import MOST_RECORDED, cannot_move, goes_on
from tohit.battletech.movement.paths.path import TOO_FAR
from tohit.battletech.movement.paths.steps import NO_SUCH_STEP, TERRAIN_COST, Step, cannot_be_in
from tohit.battletech.movement.points import boosters_in_use, jumping_mp, running_mp, walking_mp
from tohit.battletech.movement.standing import STANDING_MP, cannot_stand
from tohit.battletech.rules import remark
from tohit.battletech.unit.model import Terrain
from tohit.battletech.unit.state import UnitState
from tohit.core.breakdown import Reason
from tohit.core.dice import Dice
from tohit.core.text import counted

_CALLS_FOR_A_ROLL = ("water", "rubble", "swamp", "building")


def _cannot_run(unit: UnitState) -> bool:
    """It then walks, as it would on a board."""
    walking, running = walking_mp(unit), running_mp(unit)
    return walking is not None and running is not None and running.total <= walking.total


class OpenMove(Footing):
    """Each hex is taken to cost 1 MP. `steps` may stand the unit up first, and drop it at the end."""

    def __init__(
        self,
        unit: UnitState,
        movement: Movement | None,
        hexes: int,
        steps: Sequence[Step] = (),
        terrain: Terrain | None = None,
        depth: int | None = None,
    ) -> None:
        super().__init__(unit)
        self.hexes, self._terrain, self._depth = hexes, terrain, depth
        self.movement: Movement = (
            unit.movement
            if unit.movement and goes_on(unit)
            else movement or ("walked" if steps else "stationary")
        )
        if self.movement == "ran" and _cannot_run(unit):
            self.movement = "walked"
        on_foot = self.movement in ("walked", "ran")
        self._stands = "stand_up" in steps or (unit.prone and on_foot)
        self._drops = "drop_prone" in steps
        self._spent = (unit.turn.mp_spent or 0) + STANDING_MP * self._stands
        self.reasons = () if self.movement == "stationary" else unit.house.refusals(self._refusals())

    def _most_hexes(self, boosted: bool = True) -> int | None:
        """What its MP leave for the hexes. None if its sheet gives none."""
        unit, motive = self.unit, self.unit.chassis.motive
        if self.movement == "jumped":
            points = jumping_mp(unit)
            return points.total if points else None if unit.sheet.built.walk is None else 0
        points = running_mp(unit, boosted) if self.movement == "ran" else walking_mp(unit)
        if points is None:
            return None
        return (
            points.total + (motive.road_bonus if motive and points.total else 0) - self._spent - self._drops
        )

    def _refusals(self) -> Iterator[Reason]:
        unit, most = self.unit, self._most_hexes()
        yield from cannot_move(unit)
        if (self._stands or self._drops) and not unit.chassis.stands:
            yield NO_SUCH_STEP.reason("Only a 'Mech lies down or stands up")
        elif self._stands:
            yield from cannot_stand(unit)
        elif unit.prone:
            yield NO_SUCH_STEP.reason("A prone 'Mech cannot jump")
        if self._terrain and (motive := unit.chassis.motive):
            yield from cannot_be_in((self._terrain,), self._terrain == "water" and self._depth != 0, motive)
        first_try = self._stands and unit.turn.mp_spent is None and not (self.hexes or self._drops)
        if most is None:
            if unit.turn.stand_attempts > 1:
                yield TOO_FAR.reason("With no `walk` on its sheet, it tries to stand twice at most")
        elif max(self.hexes, self.movement == "jumped") > most and not first_try:
            yield TOO_FAR.reason(f"It has the MP for {counted(max(most, 0), 'hex', 'hexes')}")

    def play(self, dice: Dice, next_rolls: Callable[[], Dice]) -> None:
        unit, before = self.unit, self.unit.hexes_moved or 0
        self.hexes = self.hexes if self._sets_out(dice, next_rolls) else 0
        unit.movement, unit.hexes_moved = self.movement, min(before + self.hexes, MOST_RECORDED)
        unit.turn.mp_spent = min(self._spent + self.hexes + self._drops, MOST_RECORDED)
        if self.hexes:
            unit.stuck_in_swamp = False
        if self._terrain and not self.fall and not unit.stuck_in_swamp:
            self._arrive(self._terrain)
        unit.prone |= self._drops
        if unit.is_standing:
            for hazard in hazards_after(unit, self.movement, self.hexes):
                self.stays_up(hazard, next_rolls())
        if self.movement != "jumped" and self._needs_the_road():
            self.notes.append(remark(TERRAIN_COST, "It is taken to keep to a road, for 1 MP more"))
        if self.movement != "stationary":
            self.notes += moving_notes(unit, self.movement, self.hexes, bool(self.checks))
        forget_phase_damage(unit)

    def _needs_the_road(self) -> bool:
        motive = self.unit.chassis.motive
        return bool(motive and motive.road_bonus and self.hexes and self.hexes == self._most_hexes())

    def _sets_out(self, dice: Dice, next_rolls: Callable[[], Dice]) -> bool:
        """Whether it gets going. MASC that fails may leave it fewer hexes."""
        unit = self.unit
        if self.movement not in ("walked", "ran"):
            return True
        if not all(self.passes(hazard, next_rolls()) for hazard in hazards_before(unit)):
            return False
        unaided = self._most_hexes(boosted=False)
        if self.movement == "ran" and boosters_in_use(unit) and (unaided is None or self.hexes > unaided):
            if not self.boost(dice, next_rolls):
                return False
            if (most := self._most_hexes()) is not None:
                self.hexes = max(0, min(self.hexes, most))
        return not self._stands or self.stays_up(standing_up(unit), next_rolls())

    def _arrive(self, terrain: Terrain) -> None:
        unit, motive = self.unit, self.unit.chassis.motive
        unit.terrain, unit.depth = terrain, self._depth
        if self.hexes and terrain in _CALLS_FOR_A_ROLL and motive and f"entering_{terrain}" in motive.rolls:
            self.leave_to_the_table(f"With no board, any piloting roll for entering the {terrain}")

    def summary(self) -> str:
        unit, went = self.unit, counted(self.hexes, "hex", "hexes")
        if self.hexes or self.movement == "jumped":
            did = f"{verb_for(unit, self.movement)} {went}"
        else:
            did = "stands up" if self._stands and not unit.prone else "stays where it is"
        return f"{unit.called()} {did}.{self.mishaps()}"
