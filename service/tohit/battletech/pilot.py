"""Hurting the pilot, and waking them."""

from tohit.battletech.ledger import Ledger
from tohit.battletech.modifiers import succeeds
from tohit.battletech.rules import BOTH_EDITIONS, COMMON_PLAY, RULES
from tohit.battletech.unit import FATAL_HITS, Pilot
from tohit.core.text import counted

CONSCIOUSNESS_NUMBERS = {1: 3, 2: 5, 3: 7, 4: 10, 5: 11}

PILOT_HIT = RULES.declare(
    "procedure",
    "pilot_hit",
    "Hits to the pilot",
    "The pilot takes 1 hit from each head hit, 2 from an explosion, and may take 1 in a fall. The sixth "
    "kills, as does the loss of the head or the cockpit.",
    source=BOTH_EDITIONS,
)
CONSCIOUSNESS = RULES.declare(
    "procedure",
    "consciousness",
    "Consciousness",
    "After hits 1 to 5, the pilot stays conscious on 3, 5, 7, 10 and 11.",
    source=BOTH_EDITIONS,
    ruling="Each hit makes its own roll, so an explosion makes two.",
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


def hurt_pilot(ledger: Ledger, hits: int, why: str, key: str) -> None:
    """Give the pilot hits. The rolls are `{key}.consciousness.{n}`."""
    before = ledger.unit.pilot
    if before.hits == FATAL_HITS:
        return
    total = min(before.hits + hits, FATAL_HITS)
    ledger.change(pilot=Pilot(total, before.conscious and total < FATAL_HITS))
    ledger.tell("pilot_hit", PILOT_HIT, f"The pilot takes {counted(hits, 'hit')} from {why}: {total} in all.")
    if total == FATAL_HITS:
        ledger.destroy("its pilot is dead")
    for hit in range(before.hits + 1, total + 1):
        if ledger.unit.pilot.conscious and not ledger.unit.destroyed:
            _stay_conscious(ledger, CONSCIOUSNESS_NUMBERS[hit], ledger.next_key(f"{key}.consciousness"))


def kill_pilot(ledger: Ledger) -> None:
    if ledger.unit.pilot.hits < FATAL_HITS:
        ledger.change(pilot=Pilot(FATAL_HITS, conscious=False))
        ledger.tell("pilot_killed", PILOT_HIT, "The pilot is killed.")


def _stay_conscious(ledger: Ledger, needed: int, key: str) -> None:
    roll = ledger.roll(key, f"Stay conscious, on {needed} or more")
    kind, result = "pilot_conscious", "stays conscious"
    if not succeeds(needed, roll):
        kind, result = "pilot_unconscious", "passes out"
        ledger.change(pilot=Pilot(ledger.unit.pilot.hits, conscious=False))
        ledger.note(knocked_out=True)
    ledger.tell(
        kind, CONSCIOUSNESS, f"The pilot {result} ({roll}, needing {needed}).", roll=roll, needed=needed
    )


def try_to_wake(ledger: Ledger) -> None:
    unit = ledger.unit
    if unit.pilot.conscious or unit.destroyed or unit.noted.knocked_out:
        return
    needed = CONSCIOUSNESS_NUMBERS[max(unit.pilot.hits, 1)]
    roll = ledger.roll("wake", f"Wake up, on {needed} or more")
    wakes = succeeds(needed, roll)
    ledger.change(pilot=Pilot(unit.pilot.hits, wakes))
    kind, result = ("pilot_woke", "wakes") if wakes else ("pilot_still_unconscious", "does not wake")
    ledger.tell(kind, WAKING, f"The pilot {result} ({roll}, needing {needed}).", roll=roll, needed=needed)
