"""Hurting the pilot, and waking them."""

from tohit.battletech.rolls import succeeds
from tohit.battletech.rules import BOTH_EDITIONS, BOTH_TOOLS, COMMON_PLAY, RULES, in_core
from tohit.battletech.unit.model import FATAL_HITS
from tohit.battletech.unit.state import UnitState
from tohit.core.dice import Dice
from tohit.core.rules import Rule
from tohit.core.text import counted

CONSCIOUSNESS_NUMBERS = {1: 3, 2: 5, 3: 7, 4: 10, 5: 11}
_KEPT_ROLLS = {f"consciousness_roll_{roll}": roll for roll in range(2, 13)}

PILOT_HIT = RULES.declare(
    "procedure",
    "pilot_hit",
    "Hits to the pilot",
    "The pilot takes 1 hit from each head hit, 2 from an explosion, and may take 1 in a fall. The sixth "
    "kills, as does the loss of the head or the cockpit.",
    source=BOTH_EDITIONS,
    core=in_core("an explosion is 1 hit.", BOTH_TOOLS),
)
CONSCIOUSNESS = RULES.declare(
    "procedure",
    "consciousness",
    "Consciousness",
    "After hits 1 to 5, the pilot stays conscious on 3, 5, 7, 10 and 11.",
    source=BOTH_EDITIONS,
    ruling="Each hit makes its own roll, so an explosion makes two.",
    core=in_core(
        "a phase has one roll, at the highest number. We make it at the first hit, and hold that same "
        "roll against each later hit of the phase.",
        BOTH_TOOLS,
    ),
)
WAKING = RULES.declare(
    "procedure",
    "waking",
    "Waking up",
    "At the end of each turn after the one in which they passed out, the pilot wakes on the consciousness "
    "number for their hits.",
    source=COMMON_PLAY,
    ruling="Our sources are silent on waking. This is the usual rule.",
)
DESTRUCTION = RULES.declare(
    "procedure",
    "destruction",
    "Destroying a 'Mech",
    "A 'Mech is destroyed with its head, its center torso or its cockpit, by a third engine hit, or by the "
    "death of its pilot.",
    source=BOTH_EDITIONS,
    ruling="Later hits are still marked on the wreck, and roll nothing.",
)


def destroy(unit: UnitState, how: str, rule: Rule = DESTRUCTION) -> None:
    if not unit.destroyed:
        unit.destroyed = True
        unit.record("unit_destroyed", rule, f"{unit.called()} is destroyed: {how}.")


def hurt_pilot(unit: UnitState, hits: int, why: str, dice: Dice) -> None:
    """Give the pilot hits. The rolls are `consciousness.{n}`."""
    before = unit.pilot_hits
    if before == FATAL_HITS or not unit.chassis.stands:
        return
    total = unit.pilot_hits = min(before + hits, FATAL_HITS)
    unit.record("pilot_hit", PILOT_HIT, f"The pilot takes {counted(hits, 'hit')} from {why}: {total} in all.")
    if total == FATAL_HITS:
        unit.conscious = False
        destroy(unit, "its pilot is dead")
    for hit in range(before + 1 if unit.edition.consciousness_for_each_hit else total, total + 1):
        if unit.conscious and not unit.destroyed:
            _stay_conscious(unit, CONSCIOUSNESS_NUMBERS[hit], dice)


def kill_pilot(unit: UnitState) -> None:
    if unit.pilot_hits < FATAL_HITS:
        unit.pilot_hits, unit.conscious = FATAL_HITS, False
        unit.record("pilot_killed", PILOT_HIT, "The pilot is killed.")


def _stay_conscious(unit: UnitState, needed: int, dice: Dice) -> None:
    roll = _roll_to_stay_conscious(unit, needed, dice)
    kind, result = "pilot_conscious", "stays conscious"
    if not succeeds(needed, roll):
        kind, result = "pilot_unconscious", "passes out"
        unit.conscious, unit.turn.knocked_out = False, True
    unit.record(
        kind, CONSCIOUSNESS, f"The pilot {result} ({roll}, needing {needed}).", roll=roll, needed=needed
    )


def _roll_to_stay_conscious(unit: UnitState, needed: int, dice: Dice) -> int:
    """Where a phase has one such roll, `turn.noted` keeps it, and each later hit raises what it needs."""
    is_kept = not unit.edition.consciousness_for_each_hit
    if is_kept and (kept := [_KEPT_ROLLS[each] for each in unit.turn.noted if each in _KEPT_ROLLS]):
        return kept[0]
    roll = unit.roll(dice, unit.next_key(dice, "consciousness"), f"Stay conscious, on {needed} or more")
    if is_kept:
        unit.turn.note(f"consciousness_roll_{roll}")
    return roll


def forget_phase_damage(unit: UnitState) -> None:
    """The phase is over, for its damage and for the pilot's one roll."""
    turn = unit.turn
    turn.phase_damage, turn.noted = 0, tuple(each for each in turn.noted if each not in _KEPT_ROLLS)


def try_to_wake(unit: UnitState, dice: Dice) -> None:
    if unit.conscious or unit.destroyed or unit.turn.knocked_out:
        return
    needed = CONSCIOUSNESS_NUMBERS[max(unit.pilot_hits, 1)]
    roll = unit.roll(dice, "wake", f"Wake up, on {needed} or more")
    unit.conscious = succeeds(needed, roll)
    kind, result = ("pilot_woke", "wakes") if unit.conscious else ("pilot_still_unconscious", "does not wake")
    unit.record(kind, WAKING, f"The pilot {result} ({roll}, needing {needed}).", roll=roll, needed=needed)
