"""Phases 1 and 2: spells are declared, and take effect."""

from collections.abc import Iterator

from msgspec.structs import replace

from tohit.core.breakdown import Reason
from tohit.core.errors import Invalid
from tohit.core.text import quoted
from tohit.rolemaster.action import MOST_MODIFIERS, CombatantAction, SpellEffect
from tohit.rolemaster.condition import cannot_attack
from tohit.rolemaster.harm import NO_EFFECT, describe, having_acted, reward, suffer
from tohit.rolemaster.round.battle import Battle
from tohit.rolemaster.rules import RULES
from tohit.rolemaster.setting import RolemasterNote

MOST_MOVEMENT = {"preparing": 25, "casting": 10}

SPELL_ACTION = RULES.declare(
    "procedure",
    "spell_action",
    "Spell Action",
    "Phase 1: spells to prepare or to cast are declared.",
    sheet=("Round: phase 1, spell action",),
)
SPELL_RESULTS = RULES.declare(
    "procedure",
    "spell_results",
    "Spell Results",
    "Phase 2: all spells are cast simultaneously, and take effect at once.",
    sheet=("Round: phase 2, spell results",),
    ruling="What a spell does is not on the sheet. The round applies the `spell_effects` that it is given.",
)
SPELL_MOVEMENT = RULES.declare(
    "refusal",
    "spell_movement",
    "Moving too far for a spell",
    "A caster moves at most 25% of the allowance when preparing, and 10% when casting.",
    sheet=("Round: casters move 25% or 10%",),
    ruling="It is the spell that is refused. The round is spent on it all the same.",
)


def _too_far(action: CombatantAction, spell: str, who: str) -> Iterator[Reason]:
    most = MOST_MOVEMENT[spell]
    if action.moved_percent > most:
        yield SPELL_MOVEMENT.reason(f"{who} moves {action.moved_percent}%, and {spell} allows {most}%")


def declare_spells(battle: Battle) -> None:
    for own_id, caster, action in battle.turns():
        if action.spell is None:
            continue
        who = caster.called()
        reasons = (*cannot_attack(caster, who), *_too_far(action, action.spell, who))
        if battle.refuses("spell", SPELL_ACTION, own_id, None, reasons):
            battle.amend(own_id, spell_effects=())
        else:
            battle.now[own_id] = having_acted(caster)
            battle.report("spell", SPELL_ACTION, own_id, None, f"{who} is {action.spell} a spell.")


def cast_spells(battle: Battle) -> None:
    before = dict(battle.now)
    for own_id, _, action in battle.turns():
        for index, spell in enumerate(action.spell_effects):
            _apply(battle, own_id, spell, f"{battle.pointers[own_id]}/action/spell_effects/{index}")
    battle.report_falls(before)


def _apply(battle: Battle, caster: str, spell: SpellEffect, pointer: str) -> None:
    notes: list[RolemasterNote] = []
    target = suffer(battle.now[spell.target], spell.effect, battle.setting, notes)
    modifiers = target.modifiers + spell.modifiers
    if len(modifiers) > MOST_MODIFIERS:
        detail = f"{quoted(spell.target)} would have more than {MOST_MODIFIERS} modifiers."
        raise Invalid(f"{pointer}/modifiers", detail)
    battle.now[spell.target] = replace(target, modifiers=modifiers)
    battle.now[caster] = reward(battle.now[caster], spell.effect)
    parts = [f"{modifier.label} {modifier.value:+}" for modifier in spell.modifiers]
    if spell.effect != NO_EFFECT or not parts:
        parts.insert(0, describe(spell.effect))
    summary = f"{battle.now[caster].called()}'s spell on {target.called()}: {', '.join(parts)}."
    battle.report(
        "spell_effect", SPELL_RESULTS, caster, spell.target, summary, effect=spell.effect, notes=tuple(notes)
    )
