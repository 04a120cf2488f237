"""A whole turn, phase by phase."""

from collections.abc import Iterator, Sequence

from tohit.battletech.game.answers import (
    TurnAnswer,
    TurnEvent,
    TurnNeedsDice,
    TurnOutcome,
    TurnPhase,
    TurnResolved,
)
from tohit.battletech.game.ending import check_for_victory, end_turn
from tohit.battletech.game.initiative import roll_initiative
from tohit.battletech.game.model import LAST_TURN, PHASES, GameTurn, Phase
from tohit.battletech.game.movement import MovementPhase, line_up, overfull_hexes
from tohit.battletech.game.physical.phase import PhysicalPhase
from tohit.battletech.game.table import Table
from tohit.battletech.game.validation import check_turn, parts_of
from tohit.battletech.game.weapons import WeaponPhase
from tohit.battletech.rules import OURS, RULES, Remark, remark
from tohit.core.dice import Dice
from tohit.core.needs import Unfinished
from tohit.core.outcome import Variants
from tohit.core.text import counted, one_line

NOT_PLAYED = RULES.declare(
    "procedure",
    "not_played",
    "An order for a later phase",
    "A game keeps no orders but declared charges. One for a phase that the request does not reach must be "
    "sent again.",
    source=OURS,
)

_OUTCOME = Variants[TurnOutcome](TurnResolved, TurnNeedsDice)
_NAMED_IN_SUMMARY = 5


def resolve_turn(request: GameTurn, dice: Dice) -> TurnOutcome:
    check_turn(request)
    table, game, stop = Table(request, dice), request.game, None
    last = "movement" if request.through == "next_move" else request.through
    played: list[tuple[Phase, list[TurnEvent]]] = []
    over, winner = False, None
    try:
        for phase in PHASES[PHASES.index(game.phase) : PHASES.index(last) + 1]:
            table.events = []
            played.append((phase, table.events))
            _play(table, one_at_a_time=request.through == "next_move")
        if last == "heat":
            over, winner = check_for_victory(table)
        game, summary = table.written(), _summary(table, request.game.turn, played)
    except Unfinished as waiting:
        stop, summary = waiting, waiting.summary
    answer = TurnAnswer(
        summary=summary,
        game=game,
        phases=tuple([TurnPhase(phase, tuple(events)) for phase, events in played]),
        over=over,
        winner=winner,
        notes=() if stop else (*_not_played(request, table, last), *overfull_hexes(table)),
        **dice.receipt(),
    )
    return _OUTCOME.of(answer, stop=stop)


def _play(table: Table, one_at_a_time: bool) -> None:
    """Play the table's phase and, unless that waits for a move, go on to the next."""
    match table.phase:
        case "initiative":
            roll_initiative(table)
            line_up(table)
        case "movement":
            if not MovementPhase(table, one_at_a_time).play():
                return
        case "weapons":
            WeaponPhase(table).play()
        case "physical":
            PhysicalPhase(table).play()
        case "heat":
            end_turn(table)
            table.turn, table.initiative = min(table.turn + 1, LAST_TURN), []
    table.phase = PHASES[(PHASES.index(table.phase) + 1) % len(PHASES)]
    table.take_stock()


def _not_played(request: GameTurn, table: Table, last: Phase) -> Iterator[Remark]:
    for order in sorted(request.orders, key=lambda order: order.unit):
        parts = [part for part, phase in parts_of(order) if PHASES.index(phase) > PHASES.index(last)]
        is_declared = table.charges_at.get(order.unit, "").startswith("/orders")
        if is_declared and len(order.physical) == 1 and "physical" in parts:
            parts.remove("physical")
        if parts:
            label = f"{order.unit}'s order is played only in part: send `{'`, `'.join(parts)}` again"
            yield remark(NOT_PLAYED, one_line(label))


def _summary(table: Table, turn: int, played: Sequence[tuple[Phase, list[TurnEvent]]]) -> str:
    events = [event for _, events in played for event in events]
    made = sum(event.kind.endswith("_attack") and event.status == "resolved" for event in events)
    refused = sum(event.status == "not_allowed" for event in events)
    lost = [
        effect.target or "" for event in events for effect in event.effects if effect.kind == "unit_destroyed"
    ]
    parts = [counted(made, "attack")] * bool(made) + [f"{counted(refused, 'order')} not allowed"] * bool(
        refused
    )
    named = [f"{table.units[own_id].called()} is destroyed" for own_id in lost]
    parts += named if len(named) <= _NAMED_IN_SUMMARY else [f"{len(named)} units are destroyed"]
    if table.phase == "initiative":
        stands = "ends"
    else:
        stands = (
            f"waits for {table.to_move[0]} to move"
            if table.to_move
            else f"goes on to its {table.phase} phase"
        )
    victory = "".join(f" {event.summary}" for event in events if event.kind == "victory")
    return one_line(f"Turn {turn} {stands}{': ' if parts else ''}{', '.join(parts)}.{victory}")
