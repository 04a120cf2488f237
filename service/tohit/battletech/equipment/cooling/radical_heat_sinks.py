"""Radical heat sinks."""

from collections.abc import Collection, Iterator

from tohit.battletech.damage.destruction import burn_out
from tohit.battletech.editions.edition import Edition
from tohit.battletech.equipment.escalating import Escalating
from tohit.battletech.rules import LATER_BOOKS, RULES, in_core, unless
from tohit.battletech.unit.guns import Gun
from tohit.battletech.unit.state import TurnState, UnitState
from tohit.core.breakdown import Term
from tohit.core.dice import Dice

FAILED = "radical_heat_sinks_failed"

RADICAL = RULES.declare(
    "modifier",
    "radical_heat_sinks",
    "Radical heat sinks",
    "In a turn of use, each working sink sheds 1 more. It needs 3, 5, 7, 10 and 11 on successive turns, and "
    "then fails. A failure destroys it after that turn's cooling: from then on the unit makes 1 heat a turn, "
    "and 1 more if it fires.",
    source=LATER_BOOKS,
    ruling="Rest lowers its number as it does MASC's.",
    core=in_core("the number stays at 11."),
)


class RadicalHeatSinks(Escalating):
    name = "Radical Heat Sink System"
    switch = "radical_heat_sinks"
    rule = RADICAL

    def numbers(self, edition: Edition) -> tuple[int, ...]:
        return edition.radical_numbers

    def _is_in_use(self, unit: UnitState) -> bool:
        return not (unit.fault(self) or unit.tally(FAILED))

    def cooling(self, unit: UnitState, sinks: int) -> Iterator[Term]:
        if self.switch in unit.switched_on:
            yield unless(None if self._is_in_use(unit) else "It is destroyed", RADICAL.item(-sinks))

    def heat(self, unit: UnitState, firing: Collection[Gun]) -> Iterator[Term]:
        if unit.tally(FAILED):
            yield RADICAL.item(2 if firing or unit.turn.fired else 1, "Leaking radical heat sinks")

    def end_turn(self, unit: UnitState, ended: TurnState, dice: Dice) -> None:
        if self._is_in_use(unit) and not self.holds(unit, ended, dice):
            unit.set_tally(FAILED, 1)
            unit.set_tally(self.switch, len(self.numbers(unit.edition)) - 1)
            burn_out(unit, self)
        if not unit.tally(FAILED):
            super().end_turn(unit, ended, dice)
