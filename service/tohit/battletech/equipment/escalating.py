"""Systems that grow likelier to fail with each turn of use."""

from typing import ClassVar

from tohit.battletech.editions.edition import Edition
from tohit.battletech.heat.hooks import AffectsHeat
from tohit.battletech.piloting.checks import roll_passes
from tohit.battletech.unit.state import TurnState, UnitState
from tohit.core.dice import Dice
from tohit.core.rules import Rule


class Escalating(AffectsHeat):
    """Its step is the tally under its `switch`, and `{switch}_used` says that it ran in the turn before."""

    switch: ClassVar[str]
    rule: ClassVar[Rule]

    def numbers(self, edition: Edition) -> tuple[int, ...]:
        """What it needs on successive turns. The last number stays."""
        raise NotImplementedError

    def _step(self, unit: UnitState) -> int:
        return min(unit.tally(self.switch), len(self.numbers(unit.edition)) - 1)

    def needed(self, unit: UnitState) -> int:
        return self.numbers(unit.edition)[self._step(unit)]

    def holds(self, unit: UnitState, turn: TurnState, dice: Dice) -> bool:
        """Roll for this turn's use."""
        needed = self.needed(unit)
        passed, roll = roll_passes(unit, needed, dice, self.switch, f"{self.name} holds")
        turn.note(self.switch)
        unit.set_tally(self.switch, self._step(unit) + 1)
        how = f"{roll}, needing {needed}" if roll else "for certain"
        kind, result = ("system_held", "holds") if passed else ("system_failed", "fails")
        unit.record(kind, self.rule, f"The {self.name} {result} ({how}).", roll=roll, needed=needed)
        return passed

    def end_turn(self, unit: UnitState, ended: TurnState, dice: Dice) -> None:
        """A turn of rest goes one step below the number last rolled for, and each further one another."""
        used = f"{self.switch}_used"
        if self.switch not in ended.noted:
            unit.set_tally(self.switch, unit.tally(self.switch) - 1 - unit.tally(used))
        unit.set_tally(used, int(self.switch in ended.noted))
