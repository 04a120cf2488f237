"""MASC and superchargers."""

from tohit.battletech.anatomy import Limb
from tohit.battletech.damage.apply import explode
from tohit.battletech.damage.criticals import critical_hit, strike_part
from tohit.battletech.damage.destruction import begin_marking, burn_out
from tohit.battletech.editions.edition import Edition
from tohit.battletech.equipment.escalating import Escalating
from tohit.battletech.movement.points import Booster
from tohit.battletech.rolls import on_scale
from tohit.battletech.rules import LATER_BOOKS, RULES, in_core
from tohit.battletech.unit.state import UnitState
from tohit.core.dice import Dice
from tohit.core.notation import Notation
from tohit.core.text import counted

FAILURE_HITS = ((12, 3), (10, 2), (8, 1))

MASC = RULES.declare(
    "modifier",
    "masc",
    "MASC",
    "Running MP are twice walking MP. It needs 3, 5, 7 and 11 on successive turns, and then fails. A turn of "
    "rest goes one step below the number last rolled for. A failure is a critical hit in each leg: on a "
    "rolled slot, or in the Master Rules on the hip.",
    source=LATER_BOOKS,
    core=in_core(
        "it needs 3, 5, 7, 10 and from then on 11. A failure is a check on one rolled leg: 1, 2 and 3 "
        "critical hits on 8, 10 and 12."
    ),
)
SUPERCHARGER = RULES.declare(
    "modifier",
    "supercharger",
    "Supercharger",
    "As MASC. With both, running MP are two and a half times walking MP. A failure destroys it, and on 8, 10 "
    "and 12 makes 1, 2 and 3 hits on the center torso's topmost engine slots.",
    source=LATER_BOOKS,
    ruling="It keeps a count of its own.",
)


class Sprinter(Escalating, Booster):
    needs_power = True

    def numbers(self, edition: Edition) -> tuple[int, ...]:
        return edition.booster_numbers

    def use(self, unit: UnitState, dice: Dice) -> None:
        if self.switch not in unit.turn.noted and not self.holds(unit, unit.turn, dice):
            begin_marking(unit)
            self.fail(unit, dice.scoped(self.switch))

    def fail(self, unit: UnitState, dice: Dice) -> None:
        raise NotImplementedError


class Masc(Sprinter):
    name = "MASC"
    switch = "masc"
    rule = MASC

    def fail(self, unit: UnitState, dice: Dice) -> None:
        legs = list(filter(unit.sheet.is_there, unit.chassis.legs))
        match unit.edition.masc_failure:
            case "every_hip":
                for leg in legs:
                    strike_part(unit, leg, "hip", dice.scoped(leg))
            case "a_slot_in_every_leg":
                for leg in legs:
                    _strike_a_slot(unit, leg, dice, leg)
            case "a_check_on_one_leg" if legs:
                _check_one_leg(unit, legs, dice)


def _strike_a_slot(unit: UnitState, leg: Limb, dice: Dice, key: str) -> None:
    for blast in critical_hit(unit, leg, dice, key):
        explode(unit, blast, dice)


def _check_one_leg(unit: UnitState, legs: list[Limb], dice: Dice) -> None:
    label = f"The leg that fails, among {', '.join(map(unit.chassis.name_of, legs))}"
    leg = legs[unit.roll(dice, "leg", label, Notation(1, len(legs))) - 1] if len(legs) > 1 else legs[0]
    where = f"Critical check on the {unit.chassis.name_of(leg)}"
    roll = unit.roll(dice, "critical", where)
    hits = on_scale(FAILURE_HITS, roll) or 0
    unit.record("critical_check", MASC, f"{where} ({roll}): {counted(hits, 'critical hit')}.", leg, roll=roll)
    for number in range(hits):
        _strike_a_slot(unit, leg, dice, f"critical.slot.{number}")


class Supercharger(Sprinter):
    name = "Supercharger"
    switch = "supercharger"
    rule = SUPERCHARGER

    def fail(self, unit: UnitState, dice: Dice) -> None:
        hits = on_scale(FAILURE_HITS, unit.roll(dice, "engine", "Engine hits from the supercharger")) or 0
        burn_out(unit, self)
        for number in range(hits):
            strike_part(unit, "center_torso", "engine", dice.scoped(f"engine.{number}"))
