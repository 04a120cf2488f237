"""A whole round, phase by phase."""

from collections.abc import Callable, Iterator, Sequence
from typing import Annotated, Any

from msgspec import Meta

from tohit.core.dice import Dice
from tohit.core.needs import ReadingNeeded, RollNeeded, Unfinished
from tohit.core.rules import Rule
from tohit.core.text import counted, one_line, quoted
from tohit.core.values import Output
from tohit.rolemaster.activity import reload_activity
from tohit.rolemaster.answer import TableAnswer, table_receipt
from tohit.rolemaster.arms import Slot, arm_for, attack_table, throws, throws_and_melees
from tohit.rolemaster.combatant import Combatant, Combatants, by_id
from tohit.rolemaster.criticals import FOR_THE_GAME_MASTER
from tohit.rolemaster.defense import SHIELD
from tohit.rolemaster.harm import check_harm_options
from tohit.rolemaster.offense import THROW_AND_MELEE, changed_targets
from tohit.rolemaster.packs.tables import Tables
from tohit.rolemaster.round import fire, melee, movement, spells
from tohit.rolemaster.round.battle import Battle, RoundEvent
from tohit.rolemaster.round.upkeep import end_round
from tohit.rolemaster.setting import NOT_LOOKED_UP, BookChoices, RolemasterNote, Setting, note
from tohit.rolemaster.skill import weapon_skill

PHASES = 11
_NAMED_IN_SUMMARY = 5


class BattleRound(BookChoices, frozen=True):
    """The combatants of a round, with their declarations."""

    combatants: Combatants
    """Each with an `id`, and an `action` if it does anything. Their order changes no outcome."""
    stop_after_phase: Annotated[int, Meta(ge=1, le=PHASES)] | None = None
    """Pause after this phase: 8 to declare melee once the arrows have landed. Then repeat the request with
    its `seed` and `rolls`, and the late declarations added. After 11 it pauses before the upkeep."""


class RoundPhase(Output, frozen=True):
    """One of the eleven phases."""

    number: int
    """1 to 11."""
    name: str
    """Its name on the reference sheet."""
    events: tuple[RoundEvent, ...]
    """What happened, in order. Phase 11 ends with the upkeep. A phase that was not reached has none."""
    rule: str
    """The id of its rule, at `GET /v1/rules/{rule}`."""


class RoundAnswer(TableAnswer, frozen=True):
    """A round, as far as it has got."""

    phases: tuple[RoundPhase, ...]
    """All eleven."""
    combatants: tuple[Combatant, ...]
    """In the order of the request, ready for the next round. Unchanged unless the round is resolved."""


class RoundResolved(RoundAnswer, frozen=True, tag="resolved"):
    """The round, fought to its end."""


class RoundPaused(RoundAnswer, frozen=True, tag="paused"):
    """The round has halted at `stop_after_phase`."""

    combatants_so_far: tuple[Combatant, ...]
    """How everyone stands at the pause. This is to look at: go on with `combatants`."""


class RoundNeedsDice(RoundAnswer, frozen=True, tag="needs_dice"):
    """The round waits for dice."""

    needs: tuple[RollNeeded, ...]
    """The rolls to make. Repeat the request with them added to `dice.rolls`."""


class RoundNeedsReading(RoundAnswer, frozen=True, tag="needs_reading"):
    """The round waits for the book."""

    needs_readings: tuple[ReadingNeeded, ...]
    """The cells to read. Repeat the request with its `seed` and `rolls`, and these added to `readings`."""


RoundOutcome = RoundResolved | RoundPaused | RoundNeedsDice | RoundNeedsReading


def _sequence() -> tuple[tuple[Rule, Callable[[Battle], None]], ...]:
    first_volley, second_volley, hand_to_hand = fire.Volley("fire_a"), fire.Volley("fire_b"), melee.Melee()
    return (
        (spells.SPELL_ACTION, spells.declare_spells),
        (spells.SPELL_RESULTS, spells.cast_spells),
        (movement.SPELL_ORIENTATION, movement.orient_after_spells),
        (fire.FIRE_A, first_volley.declare),
        (fire.FIRE_RESULT_A, first_volley.land),
        (movement.MOVEMENT, movement.move),
        (fire.FIRE_B, second_volley.declare),
        (fire.FIRE_RESULT_B, second_volley.land),
        (melee.MELEE, hand_to_hand.declare),
        (melee.MELEE_RESULT, hand_to_hand.fight),
        (movement.FINAL_ORIENTATION, movement.orient_at_the_end),
    )


def resolve_round(request: BattleRound, tables: Tables | None, dice: Dice) -> RoundOutcome:
    setting = Setting(request, tables, in_round=True)
    battle = Battle(by_id(request.combatants), setting, dice)
    _check_declarations(battle)
    sequence, last = _sequence(), request.stop_after_phase or PHASES
    events: list[list[RoundEvent]] = [[] for _ in sequence]

    def known(combatants: tuple[Combatant, ...], notes: Sequence[RolemasterNote] = ()) -> dict[str, Any]:
        phases = [
            RoundPhase(number, rule.title, tuple(events[number - 1]), rule.id)
            for number, (rule, _) in enumerate(sequence, 1)
        ]
        receipt = table_receipt([*notes, *_open_matters(events)], setting, dice)
        return {"phases": tuple(phases), "combatants": combatants, **receipt}

    try:
        for index, (_, play) in enumerate(sequence[:last]):
            battle.events = events[index]
            play(battle)
    except Unfinished as stop:
        if stop.rolls:
            return RoundNeedsDice(summary=stop.summary, needs=stop.rolls, **known(request.combatants))
        return RoundNeedsReading(
            summary=stop.summary, needs_readings=stop.readings, **known(request.combatants)
        )
    if request.stop_after_phase:
        return RoundPaused(
            summary=f"Paused after phase {last}, {sequence[last - 1][0].title}: {_tally(battle, events)}",
            combatants_so_far=tuple(battle.now[own_id] for own_id in battle.given),
            **known(request.combatants, [*_turned_shields(battle), *_full_throws(battle, events)]),
        )
    end_round(battle)
    after = tuple(battle.now[own_id] for own_id in battle.given)
    return RoundResolved(summary=f"The round ends: {_tally(battle, events)}", **known(after))


def _check_declarations(battle: Battle) -> None:
    """Find a missing table or figure before any dice are asked for."""
    setting = battle.setting
    for combatant in battle.now.values():
        check_harm_options(combatant, setting)
    for own_id, combatant, action in battle.turns():
        slots: list[Slot] = ["weapon", "second_weapon"] if action.target else []
        if action.fire_a or action.fire_b:
            slots.append("missile_weapon")
        for slot in slots:
            arm = arm_for(combatant, slot, setting)
            attack_table(arm, battle.pointers[own_id], setting)
            if arm.weapon.ammunition_quality is not None:
                weapon_skill(combatant, arm, setting)
        if action.next_target and "changing_targets" in setting.options:
            changed_targets(setting)
        reload_activity(combatant, setting)


def _open_matters(events: list[list[RoundEvent]]) -> Iterator[RolemasterNote]:
    """The events' notes of what was not looked up or not applied, where they cannot be missed."""
    for phase in events:
        for event in phase:
            for each in event.notes:
                if each.code in (NOT_LOOKED_UP.code, FOR_THE_GAME_MASTER.code):
                    yield RolemasterNote(each.code, f"{event.key or event.actor}: {each.label}", each.rule)


def _turned_shields(battle: Battle) -> Iterator[RolemasterNote]:
    """A late `target` would turn a shield away from the arrow that it has already met."""
    for own_id, combatant in battle.now.items():
        action, faced = combatant.declared, battle.shield_faces.get(own_id)
        if combatant.shield and faced and not (action.target or action.shield_against):
            yield note(
                SHIELD,
                f"{combatant.called()}'s shield has faced {quoted(faced)}. If you now declare another "
                "`target`, "
                "set `shield_against` to that id, or the shield turns away from that attack.",
            )


def _full_throws(battle: Battle, events: list[list[RoundEvent]]) -> Iterator[RolemasterNote]:
    """A late `target` would weaken a throw that has already been made."""
    fired = {event.actor for phase in events for event in phase if event.kind == "fire"}
    for own_id, combatant in battle.now.items():
        if own_id in fired and throws(combatant) and not throws_and_melees(combatant):
            yield note(
                THROW_AND_MELEE,
                f"{combatant.called()} has thrown with the whole OB. If you now declare a `target`, the "
                "throw is at 80%, and its result may change. Declare `throw_and_melee` from the start to "
                "keep melee open.",
            )


def _tally(battle: Battle, events: list[list[RoundEvent]]) -> str:
    happened = [event for phase in events for event in phase]
    attacks = sum(event.kind == "attack" and event.status == "resolved" for event in happened)
    parts = [counted(attacks, "attack")]
    if refused := sum(event.status == "not_allowed" for event in happened):
        parts.append(f"{refused} not allowed")
    fallen = {event.target: event.kind for event in happened if event.kind in ("unconscious", "dead")}
    named = [f"{battle.now[own_id].called()} is {kind}" for own_id, kind in fallen.items() if own_id]
    parts += named if len(named) <= _NAMED_IN_SUMMARY else [f"{len(named)} have fallen"]
    return one_line(f"{', '.join(parts)}.")
