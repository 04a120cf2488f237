"""Applying an effect to a combatant. Whatever is added saturates at the bounds of a valid request."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from tohit.core.text import counted
from tohit.rolemaster.combatant import (
    LARGEST_PENALTY,
    MOST_PENALTIES,
    NO_STUN,
    Combatant,
    CombatantPenalty,
    ConcussionHits,
    DeclaredParry,
    RoundRecord,
)
from tohit.rolemaster.effect import MOST_HITS, MOST_ROUNDS, Effect, Stun
from tohit.rolemaster.options import figure_missing
from tohit.rolemaster.rules import RULES
from tohit.rolemaster.setting import RolemasterNote, Setting, note

STUN_WORDS = {
    "down": "down",
    "no_parry": "stunned with no parry",
    "stunned": "stunned",
    "must_parry": "must parry",
}
"""The kinds of stun, the most severe first."""

ARMOR_DAMAGE = RULES.declare(
    "procedure",
    "armor_damage",
    "Armor damage",
    "With the option `armor_damage`, armor wears out, and criticals through it grow more severe.",
    sheet=("Optional rules: armor damage",),
    ruling="The sheet gives no figures. The hits of each attack result add to `armor.damage`. Once that has "
    "reached `armor.endurance`, later criticals rise by `option_values.armor_severity_steps`, to E at most.",
)
ADDITIONAL_STUN = RULES.declare(
    "procedure",
    "additional_stun",
    "Additional stun effects",
    "With the option `additional_stun_effects`, stun that piles up has further consequences.",
    sheet=("Optional rules: additional stun effects",),
    ruling="The sheet gives no figures: they are `option_values.stun_thresholds`. Each is applied when the "
    "rounds of stun, of all kinds together, rise to it. Its own stun sets off no other.",
)

NO_EFFECT = Effect()
_NOTHING_YET = RoundRecord()
_ACTED = RoundRecord(acted=True)


def check_harm_options(victim: Combatant, setting: Setting) -> None:
    """Ask for a missing figure before any dice, rather than on the one roll that needs it."""
    options, values = setting.options, setting.values
    if "additional_stun_effects" in options and not values.stun_thresholds:
        raise figure_missing("additional_stun_effects", "stun_thresholds")
    if "armor_damage" in options and victim.armor.endurance and values.armor_severity_steps is None:
        raise figure_missing("armor_damage", "armor_severity_steps")


def stun_rounds(stun: Stun) -> int:
    return stun.must_parry + stun.stunned + stun.no_parry + stun.down


def having_acted(combatant: Combatant) -> Combatant:
    record = combatant.this_round
    return replace(combatant, this_round=replace(record, acted=True) if record else _ACTED)


def _noting_parry(combatant: Combatant) -> Combatant:
    """Before a change that may lower the limit of a parry, keep the state in which it was declared."""
    action, record = combatant.action, combatant.this_round or _NOTHING_YET
    if action is None or not (action.parry or action.missile_parry):
        return combatant
    if record.declared_parry and record.declared_parry.matches(action):
        return combatant
    declared = DeclaredParry(
        action.parry, action.missile_parry, combatant.hits.taken, combatant.stun, combatant.penalties
    )
    return replace(combatant, this_round=replace(record, declared_parry=declared))


def take_hits(victim: Combatant, hits: int) -> Combatant:
    if not hits:
        return victim
    if victim.action:
        victim = _noting_parry(victim)
    before = victim.hits
    hurt = replace(
        victim, hits=ConcussionHits(before.max, min(before.taken + hits, MOST_HITS), before.death_at)
    )
    return replace(hurt, dead=True) if hurt.is_dead else hurt


def wear_armor(victim: Combatant, hits: int, setting: Setting) -> Combatant:
    armor = victim.armor
    if "armor_damage" not in setting.options or armor.endurance is None:
        return victim
    return replace(victim, armor=replace(armor, damage=min(armor.damage + hits, MOST_HITS)))


def severity_steps(victim: Combatant, setting: Setting) -> int:
    armor = victim.armor
    worn_out = "armor_damage" in setting.options and armor.endurance and armor.damage >= armor.endurance
    return (setting.values.armor_severity_steps or 0) if worn_out else 0


def suffer(victim: Combatant, effect: Effect, setting: Setting, notes: list[RolemasterNote]) -> Combatant:
    """The victim after an effect. What follows from it under the options is added to `notes`."""
    hurt = _apply(victim, effect)
    if "additional_stun_effects" in setting.options:
        before, after = stun_rounds(victim.stun), stun_rounds(hurt.stun)
        for threshold in setting.values.stun_thresholds:
            if before < threshold.rounds <= after:
                hurt = _apply(hurt, threshold.effect)
                reached = f"Stun has reached {counted(threshold.rounds, 'round')}"
                notes.append(note(ADDITIONAL_STUN, f"{reached}: {describe(threshold.effect)}."))
    return hurt


def reward(dealer: Combatant, effect: Effect) -> Combatant:
    """The dealer of an effect, with any bonus that it gives."""
    bonus = effect.attacker_bonus
    if bonus is None or not bonus.value:
        return dealer
    dealer = _noting_parry(dealer)
    gained = (CombatantPenalty(bonus.value, bonus.rounds),)
    record = dealer.this_round or _NOTHING_YET
    return replace(
        dealer,
        penalties=_joined(dealer.penalties, gained),
        this_round=replace(record, penalties=_joined(record.penalties, gained)),
    )


def _apply(victim: Combatant, effect: Effect) -> Combatant:
    if victim.action and effect != NO_EFFECT:
        victim = _noting_parry(victim)
    record = victim.this_round or _NOTHING_YET
    acted = record.acted or victim.declared.acted
    changes: dict[str, Any] = {}
    postponed: dict[str, Any] = {}
    if effect.bleeding:
        changes["bleeding"] = min(victim.bleeding + effect.bleeding, MOST_HITS)
        postponed["bleeding"] = min(record.bleeding + effect.bleeding, MOST_HITS)
    if effect.stun != NO_STUN:
        changes["stun"] = _added(victim.stun, effect.stun)
        if acted:
            postponed["stun"] = _added(record.stun, effect.stun)
    if effect.penalties:
        gained = [CombatantPenalty(each.value, each.rounds) for each in effect.penalties if each.value]
        changes["penalties"] = _joined(victim.penalties, gained)
        if acted:
            postponed["penalties"] = _joined(record.penalties, [each for each in gained if each.rounds])
    if effect.posture and (effect.posture, victim.posture) != ("downed", "prone"):
        changes["posture"] = effect.posture
    if effect.dead:
        changes["dead"] = True
    if effect.dies_in and (victim.dies_in is None or effect.dies_in < victim.dies_in):
        changes["dies_in"] = effect.dies_in
        postponed["dies_in"] = True
    if postponed:
        changes["this_round"] = replace(record, **postponed)
    return take_hits(replace(victim, **changes) if changes else victim, effect.hits)


def _added(stun: Stun, more: Stun) -> Stun:
    return Stun(
        min(stun.must_parry + more.must_parry, MOST_ROUNDS),
        min(stun.stunned + more.stunned, MOST_ROUNDS),
        min(stun.no_parry + more.no_parry, MOST_ROUNDS),
        min(stun.down + more.down, MOST_ROUNDS),
    )


def _joined(old: Sequence[CombatantPenalty], new: Iterable[CombatantPenalty]) -> tuple[CombatantPenalty, ...]:
    """A list too long to send again merges those of one duration, and then the longest-lasting."""
    penalties = (*old, *new)
    if len(penalties) <= MOST_PENALTIES:
        return penalties
    until_healed = MOST_ROUNDS + 1
    sums: Counter[tuple[bool, int]] = Counter()
    for penalty in penalties:
        sums[penalty.value < 0, penalty.rounds or until_healed] += penalty.value
    keys = sorted(sums)
    for key in keys[MOST_PENALTIES - 1 : -1]:
        sums[keys[-1]] += sums.pop(key)
    return tuple(
        CombatantPenalty(
            max(-LARGEST_PENALTY, min(value, LARGEST_PENALTY)), None if rounds == until_healed else rounds
        )
        for (_, rounds), value in sums.items()
    )


def describe(effect: Effect) -> str:
    """An effect in a few words, for a summary."""
    parts = []
    if effect.hits:
        parts.append(f"+{counted(effect.hits, 'hit')}")
    if effect.bleeding:
        parts.append(f"bleeds {effect.bleeding} a round")
    if effect.stun != NO_STUN:
        for kind, words in STUN_WORDS.items():
            if rounds := getattr(effect.stun, kind):
                parts.append(f"{words} {counted(rounds, 'round')}")
    for penalty in effect.penalties:
        lasting = f" for {counted(penalty.rounds, 'round')}" if penalty.rounds else ""
        parts.append(f"at {penalty.value}{lasting}")
    if effect.posture:
        parts.append(effect.posture)
    if effect.dead:
        parts.append("killed")
    elif effect.dies_in:
        parts.append(f"dies in {counted(effect.dies_in, 'round')}")
    if effect.attacker_bonus:
        parts.append(f"attacker at {effect.attacker_bonus.value:+} next round")
    if effect.conditional:
        parts.append(f"{counted(len(effect.conditional), 'conditional effect')} to judge")
    return ", ".join(parts) or "no further effect"


def downfall(before: Combatant, after: Combatant) -> str | None:
    """`dead` or `unconscious`, if the combatant has just become so."""
    if after.is_dead:
        return None if before.is_dead else "dead"
    return "unconscious" if after.is_unconscious and not before.is_unconscious else None
