"""The heat phase and the end phase of one unit."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from tohit.battletech.damage.falls import settle_fall
from tohit.battletech.damage.pilot import try_to_wake
from tohit.battletech.heat.build_up import fired_heat, heat_after_turn, heat_notes
from tohit.battletech.heat.effects import (
    check_ammunition,
    check_inferno_bins,
    check_life_support,
    check_reactor,
)
from tohit.battletech.heat.hooks import AffectsHeat
from tohit.battletech.heat.scale import EXPLOSION_NUMBERS
from tohit.battletech.movement.points import boosters_in_use, implausible_move, running_mp
from tohit.battletech.rolls import on_scale
from tohit.battletech.rules import NOT_APPLIED, Remark, remark
from tohit.battletech.turn.unjamming import Clearing
from tohit.battletech.unit.events import highlights
from tohit.battletech.unit.model import MOST_HEAT
from tohit.battletech.unit.notes import unapplied
from tohit.battletech.unit.state import TurnState, UnitState
from tohit.core.dice import Dice
from tohit.core.needs import each
from tohit.core.text import counted, one_line


class EndOfTurn:
    def __init__(self, unit: UnitState, unjamming: Sequence[Clearing] = ()) -> None:
        self.unit, self.unjamming = unit, unjamming
        self.heat = heat_after_turn(unit, fired_heat(unit))
        self.notes = tuple(self._notes())
        self.owed: tuple[str, ...] = ()
        """The piloting rolls that the turn ends with."""

    def play(self, dice: Dice, make_rolls: Callable[[], None] = lambda: None) -> None:
        """`make_rolls` is called where the piloting rolls fall due. Those that it leaves are `owed`."""
        unit, ended = self.unit, self.unit.turn
        unit.heat = min(self.heat.total, MOST_HEAT)
        unit.turn = TurnState(piloting_owed=ended.piloting_owed, knocked_out=ended.knocked_out)
        if not unit.destroyed:
            self._roll(ended, dice, make_rolls)
        unit.heat = min(unit.heat + unit.turn.own_heat, MOST_HEAT)
        self.owed = unit.turn.piloting_owed if unit.is_standing and not unit.destroyed else ()
        begin_next_turn(unit, ended)

    def _roll(self, ended: TurnState, dice: Dice, make_rolls: Callable[[], None]) -> None:
        unit = self.unit
        life_support_is_hit = unit.hits["life_support"]
        if ended.held_fall is not None:
            settle_fall(unit, ended.held_fall, dice)
        if unit.chassis.tracks_heat:
            check_inferno_bins(unit, dice)

        def reactor() -> None:
            check_reactor(unit, dice)
            make_rolls()

        steps: list[Callable[[], None]] = [
            reactor,
            partial(check_ammunition, unit, dice),
        ] * unit.chassis.tracks_heat
        steps += [partial(system.end_turn, unit, ended, dice) for system in unit.systems(AffectsHeat)]
        steps += [partial(clear, dice, f"unjam.{number}") for number, clear in enumerate(self.unjamming)]
        each(lambda step: step(), steps)
        if life_support_is_hit:
            check_life_support(unit, dice)
        make_rolls()
        try_to_wake(unit, dice)

    def _notes(self) -> Iterator[Remark]:
        unit = self.unit
        yield from unapplied(unit, "the unit's", "movement")
        if not unit.chassis.tracks_heat:
            return
        yield from heat_notes(unit, "the unit's")
        yield from implausible_move(unit, "The unit")
        for booster in boosters_in_use(unit):
            ordinary = running_mp(unit, boosted=False)
            if (
                ordinary
                and (unit.hexes_moved or 0) > ordinary.total
                and booster.switch not in unit.turn.noted
            ):
                yield remark(
                    booster.rule, f"It ran on its {booster.name} with no roll: `boost-rolls` makes it"
                )
        if on_scale(EXPLOSION_NUMBERS, self.heat.total) and unit.sheet.built.ammunition is None:
            yield remark(NOT_APPLIED, "No ammunition is listed, so no explosion was rolled for")

    def summary(self) -> str:
        unit = self.unit
        changes = (
            "shutdown",
            "restarted",
            "still_shut_down",
            "pilot_woke",
            "unjammed",
            "explosion_unplaced",
            "fall",
        )
        told = "".join(f" {event.summary}" for event in unit.events if event.kind in changes)
        rolls = f" It owes {counted(len(self.owed), 'piloting roll')}." if self.owed else ""
        return one_line(
            f"{unit.called()} ends the turn at heat {unit.heat}.{told}{highlights(unit.events)}{rolls}"
        )


def begin_next_turn(unit: UnitState, ended: TurnState) -> None:
    unit.modifiers = tuple(
        modifier if modifier.rounds is None else replace(modifier, rounds=modifier.rounds - 1)
        for modifier in unit.modifiers
        if modifier.rounds != 1
    )
    unit.pods = tuple(dict.fromkeys(unit.pods + ended.pods))
    unit.turn, unit.has_turn = TurnState(), False
    unit.movement, unit.hexes_moved, unit.skidding = None, None, False
    unit.twist, unit.arms_flipped = None, False
