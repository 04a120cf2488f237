"""The end of a phase, and the heat and end phases that end the turn."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from tohit.battletech.game.table import Table, id_of, out_of_action, taken_effects, team_of
from tohit.battletech.heat.effects import HEAT_SHUTDOWN, OFF_BY_CHOICE, check_reactor
from tohit.battletech.map.placing import IN_THE_AIR
from tohit.battletech.piloting.checks import PILOTING_ROLL
from tohit.battletech.rules import RULES, TOTAL_WARFARE_ONLY
from tohit.battletech.turn.end_of_turn import EndOfTurn, begin_next_turn
from tohit.battletech.turn.piloting_rolls import EndOfPhase, close_phase
from tohit.battletech.turn.unjamming import clearings
from tohit.battletech.unit.state import SHUT_DOWN, UnitState
from tohit.core.needs import each

END_PHASE = RULES.declare(
    "procedure",
    "end_phase",
    "The heat and end phases",
    "Each 'Mech settles its heat, and rolls at once for a shutdown. Then pilots may wake; torsos, arms and "
    "free turrets return to the front; TAG marks lapse; systems are switched for the next turn; and a 'Mech "
    "may shut down or restart by choice.",
    source=TOTAL_WARFARE_ONLY,
    ruling="Shutting down by choice calls for no piloting roll, and lasts until the 'Mech is told to "
    "restart, which its heat must allow.",
)
NO_REACTOR = RULES.declare(
    "refusal",
    "no_reactor",
    "Only a 'Mech shuts down or restarts by choice",
    "Only a 'Mech shuts down by choice, and only one that has done so restarts by choice.",
    source=TOTAL_WARFARE_ONLY,
    ignorable=False,
)
VICTORY = RULES.declare(
    "procedure",
    "victory",
    "Victory",
    "At the end of a turn, the only team with a unit that is not destroyed wins. With none, it is a draw.",
    source=TOTAL_WARFARE_ONLY,
    ruling="A unit that can neither move nor fire still counts. Any other condition is the table's.",
)


def end_phase(table: Table, units: Iterable[UnitState]) -> None:
    each(partial(_end_phase, table), dict.fromkeys(units))


def _end_phase(table: Table, unit: UnitState) -> None:
    if rolls := _make_rolls(table, unit):
        table.tell(
            "piloting",
            PILOTING_ROLL,
            f"{unit.called()}: {rolls.summary()}"
            if len(rolls.checks) == 1 or not rolls.passed
            else rolls.summary(),
            unit.id,
            notes=rolls.notes(),
            position=unit.position if rolls.fall else None,
            checks=rolls.checks,
            fall=rolls.fall,
            effects=taken_effects(unit),
        )


def _make_rolls(table: Table, unit: UnitState) -> EndOfPhase | None:
    """The rolls that the unit owes, if any. One that fails them in the air falls when it comes down."""
    turn, charge = unit.turn, table.charges.get(id_of(unit))
    if unit.destroyed or not (turn.piloting_owed or turn.held_fall):
        close_phase(unit, turn.piloting_owed)
        return None
    rolls, unit.actor = EndOfPhase(unit, turn.piloting_owed or ("none",)), unit.id
    in_the_air = charge is not None and IN_THE_AIR in turn.noted
    rolls.play(table.piloting_dice(unit), falls=not in_the_air)
    if charge and in_the_air and not rolls.passed:
        table.charges[charge.unit] = replace(charge, off_balance=True)
    return rolls


def end_turn(table: Table) -> None:
    each(partial(_end_turn, table), table.units.values())


def _end_turn(table: Table, unit: UnitState) -> None:
    order, at = table.order_of(unit)
    if unit.destroyed:
        begin_next_turn(unit, unit.turn)
    else:
        _settle_heat(table, unit, EndOfTurn(unit, clearings(unit, order.unjam, f"{at}/unjam")))
    if order.switched_on is not None:
        # A reactor that is down keeps no pilot from setting a switch.
        reasons = tuple(reason for reason in out_of_action(unit) if reason.code != SHUT_DOWN.code)
        summary = f"{unit.called()} has {', '.join(order.switched_on) or 'nothing'} switched on."
        if not reasons:
            unit.switched_on = order.switched_on
        table.tell(
            "systems",
            END_PHASE,
            f"{unit.called()} switches nothing" if reasons else summary,
            unit.id,
            reasons=reasons,
        )
    if order.reactor:
        _work_the_reactor(table, unit, order.reactor == "restart")


def _settle_heat(table: Table, unit: UnitState, ending: EndOfTurn) -> None:
    made: list[EndOfPhase] = []

    def make_rolls() -> None:
        if "shutdown" in unit.turn.piloting_owed:
            unit.turn.note("shutdown")
        if unit.turn.piloting_owed and (rolls := _make_rolls(table, unit)):
            made.append(rolls)

    unit.actor = unit.id
    ending.play(table.dice_of(unit, "heat"), make_rolls)
    if unit.chassis.tracks_heat or unit.events or made:
        fall = next((rolls.fall for rolls in made if rolls.fall), None)

        table.tell(
            "heat",
            END_PHASE,
            ending.summary(),
            unit.id,
            notes=(*ending.notes, *[note for rolls in made for note in rolls.notes()]),
            position=unit.position if fall else None,
            heat=ending.heat if unit.chassis.tracks_heat else None,
            checks=[check for rolls in made for check in rolls.checks],
            fall=fall,
            effects=taken_effects(unit),
        )


def _work_the_reactor(table: Table, unit: UnitState, restart: bool) -> None:
    reasons = tuple(reason for reason in out_of_action(unit) if reason.code != SHUT_DOWN.code)
    if not unit.chassis.tracks_heat:
        reasons += (NO_REACTOR.reason(),)
    elif restart and not (unit.shutdown and unit.tally(OFF_BY_CHOICE)):
        reasons += (NO_REACTOR.reason("It has not shut down by choice"),)
    summary = f"{unit.called()} cannot {'restart' if restart else 'shut down'}"
    if not reasons:
        unit.set_tally(OFF_BY_CHOICE, int(not restart))
        if restart:
            check_reactor(unit, table.dice_of(unit, "end"))
        else:
            unit.shutdown = True
            unit.record("shutdown", HEAT_SHUTDOWN, "The reactor shuts down, by choice.")
        summary = f"{unit.called()} {'is shut down' if unit.shutdown else 'restarts'}."
    table.tell("reactor", END_PHASE, summary, unit.id, reasons=reasons, effects=taken_effects(unit))


def check_for_victory(table: Table) -> tuple[bool, str | None]:
    """Whether the game is over, and who has won."""
    teams = {team_of(unit) for unit in table.living()}
    if len(teams) > 1:
        return False, None
    winner = next(iter(teams), None)
    table.tell("victory", VICTORY, f"{winner} wins." if winner else "Nobody is left: it is a draw.", winner)
    return True, winner
