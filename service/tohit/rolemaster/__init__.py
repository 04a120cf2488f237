"""Rolemaster combat, as a typed library.

Each `resolve_...` takes its request, the `Tables` to read (or None) and the `Dice`. They are pure: the same
arguments give the same answer. Only decoding checks the bounds of a field, so build a request with
`msgspec.convert` when its values are not your own.
"""

from tohit.rolemaster.action import (
    CombatantAction,
    ManeuverAttempt,
    MissileFire,
    RolemasterModifier,
    SpellEffect,
)
from tohit.rolemaster.advice import ParryAdviceOutcome, ParryQuestion, advise_parry
from tohit.rolemaster.attack import RolemasterAttack, RolemasterAttackOutcome, resolve_attack
from tohit.rolemaster.combatant import (
    Combatant,
    CombatantArmor,
    CombatantPenalty,
    CombatantStats,
    ConcussionHits,
    StatBonuses,
)
from tohit.rolemaster.effect import Effect, Stun
from tohit.rolemaster.initiative import InitiativeOutcome, InitiativeRoll, resolve_initiative
from tohit.rolemaster.maneuver import Maneuver, ManeuverOutcome, resolve_maneuver
from tohit.rolemaster.options import OptionValues
from tohit.rolemaster.packs.format import Pack
from tohit.rolemaster.packs.tables import LoadedPack, Tables
from tohit.rolemaster.preview import RolemasterPreviewOutcome, preview_attack
from tohit.rolemaster.round.sequence import BattleRound, RoundOutcome, resolve_round
from tohit.rolemaster.rules import RULES
from tohit.rolemaster.setting import Reading
from tohit.rolemaster.table_rolls import (
    CriticalOutcome,
    CriticalRoll,
    FumbleOutcome,
    FumbleRoll,
    resolve_critical,
    resolve_fumble,
)
from tohit.rolemaster.weapon import RolemasterWeapon

__all__ = [
    "RULES",
    "BattleRound",
    "Combatant",
    "CombatantAction",
    "CombatantArmor",
    "CombatantPenalty",
    "CombatantStats",
    "ConcussionHits",
    "CriticalOutcome",
    "CriticalRoll",
    "Effect",
    "FumbleOutcome",
    "FumbleRoll",
    "InitiativeOutcome",
    "InitiativeRoll",
    "LoadedPack",
    "Maneuver",
    "ManeuverAttempt",
    "ManeuverOutcome",
    "MissileFire",
    "OptionValues",
    "Pack",
    "ParryAdviceOutcome",
    "ParryQuestion",
    "Reading",
    "RolemasterAttack",
    "RolemasterAttackOutcome",
    "RolemasterModifier",
    "RolemasterPreviewOutcome",
    "RolemasterWeapon",
    "RoundOutcome",
    "SpellEffect",
    "StatBonuses",
    "Stun",
    "Tables",
    "advise_parry",
    "preview_attack",
    "resolve_attack",
    "resolve_critical",
    "resolve_fumble",
    "resolve_initiative",
    "resolve_maneuver",
    "resolve_round",
]
