"""The end of a round: wounds run on, time passes, and the declarations are dropped."""

from typing import Any

from msgspec.structs import replace

from tohit.core.text import counted
from tohit.rolemaster.combatant import Combatant, RoundRecord
from tohit.rolemaster.harm import STUN_WORDS, stun_rounds, take_hits
from tohit.rolemaster.round.battle import Battle
from tohit.rolemaster.round.movement import cannot_ready, reloaded
from tohit.rolemaster.rules import RULES

BLEEDING = RULES.declare(
    "procedure",
    "bleeding",
    "Bleeding",
    "At the end of a round, a bleeding combatant loses that many hits.",
    source="The critical tables",
    ruling="A wound bleeds from the round after the one in which it was dealt.",
)
STUN_PASSES = RULES.declare(
    "procedure",
    "stun_passes",
    "Stun passes",
    "Stun results add up. One round of them passes in each round, the most severe kind first.",
    sheet=("Critical effects: stun adds up, and passes one round at a time",),
    ruling="Stun that comes after its victim has acted starts to pass in the next round. To act is to "
    "attack, "
    "work a spell or maneuver; to move or to parry is not.",
)
TIME_PASSES = RULES.declare(
    "procedure",
    "time_passes",
    "Time passes",
    "At the end of a round, timed penalties, timed modifiers and `dies_in` each lose a round.",
    source="The critical tables",
    ruling="Like stun, a penalty that comes after its victim has acted starts to pass in the next round. An "
    "attacker's bonus and `dies_in` always start in the next round.",
)


def end_round(battle: Battle) -> None:
    before = dict(battle.now)
    for own_id, combatant in before.items():
        record = combatant.this_round or RoundRecord()
        if not combatant.is_dead:
            for step in (_bleed, _shake_off_stun, _age_penalties, _age_modifiers, _ebb):
                combatant = step(battle, combatant, record)
        battle.now[own_id] = _for_the_next_round(battle, own_id, combatant)
    battle.report_falls(before)


def _bleed(battle: Battle, combatant: Combatant, record: RoundRecord) -> Combatant:
    hits = combatant.bleeding - record.bleeding
    if hits <= 0:
        return combatant
    summary = f"{combatant.called()} bleeds for {counted(hits, 'hit')}."
    battle.report("bleeding", BLEEDING, None, combatant.id, summary, hits=hits)
    return take_hits(combatant, hits)


def _shake_off_stun(battle: Battle, combatant: Combatant, record: RoundRecord) -> Combatant:
    for kind, words in STUN_WORDS.items():
        rounds = getattr(combatant.stun, kind)
        if rounds > getattr(record.stun, kind):
            stun = replace(combatant.stun, **{kind: rounds - 1})
            left = counted(stun_rounds(stun), "round")
            summary = f"A round of stun ({words}) passes for {combatant.called()}: {left} left."
            battle.report("stun_passes", STUN_PASSES, None, combatant.id, summary)
            return replace(combatant, stun=stun)
    return combatant


def _age_penalties(battle: Battle, combatant: Combatant, record: RoundRecord) -> Combatant:
    new = list(record.penalties)
    kept = []
    for penalty in combatant.penalties:
        if penalty in new:
            new.remove(penalty)
            kept.append(penalty)
        elif penalty.rounds == 1:
            summary = f"{combatant.called()}'s {penalty.value:+} from a critical ends."
            battle.report("penalty_ends", TIME_PASSES, None, combatant.id, summary)
        else:
            kept.append(replace(penalty, rounds=penalty.rounds - 1) if penalty.rounds else penalty)
    return replace(combatant, penalties=tuple(kept))


def _age_modifiers(battle: Battle, combatant: Combatant, record: RoundRecord) -> Combatant:
    kept = []
    for modifier in combatant.modifiers:
        if modifier.rounds == 1:
            summary = f"{modifier.label} ends for {combatant.called()}."
            battle.report("modifier_ends", TIME_PASSES, None, combatant.id, summary)
        else:
            kept.append(replace(modifier, rounds=modifier.rounds - 1) if modifier.rounds else modifier)
    return replace(combatant, modifiers=tuple(kept))


def _ebb(battle: Battle, combatant: Combatant, record: RoundRecord) -> Combatant:
    if combatant.dies_in is None or record.dies_in or combatant.is_dead:
        return combatant
    left = combatant.dies_in - 1
    if left <= 0:
        return replace(combatant, dead=True, dies_in=None)
    summary = f"{combatant.called()} dies in {counted(left, 'round')}."
    battle.report("dying", TIME_PASSES, None, combatant.id, summary)
    return replace(combatant, dies_in=left)


def _for_the_next_round(battle: Battle, own_id: str, combatant: Combatant) -> Combatant:
    action = combatant.declared
    if action.acted and action.reload and "reloading" in battle.setting.options:
        combatant = reloaded(combatant, battle.setting)
    readied: dict[str, Any] = {}
    if action.readying and not cannot_ready(battle, own_id):
        fired = action.fire_a or action.fire_b or combatant.weapon is None
        for field in ("weapon", "second_weapon", *(("missile_weapon",) if fired else ())):
            if weapon := getattr(combatant, field):
                readied[field] = replace(weapon, ready=True)
    return replace(
        combatant, action=None, surprised=False, this_round=None, dead=combatant.is_dead, **readied
    )
