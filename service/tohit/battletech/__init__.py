"""BattleTech combat. Each `resolve_*` function takes a request and a `tohit.core.dice.Dice`."""

from tohit.battletech.catalogue import WeaponCatalogue, weapon_catalogue
from tohit.battletech.damage import DamageOutcome, IncomingDamage, resolve_damage
from tohit.battletech.editions import EditionName
from tohit.battletech.firing.answers import SalvoOutcome, SalvoPreview
from tohit.battletech.firing.preview import preview_salvo
from tohit.battletech.firing.resolve import resolve_salvo
from tohit.battletech.firing.salvo import IndirectFire, InterveningWoods, Salvo, SalvoTarget, WeaponChoice
from tohit.battletech.heat import HeatOutcome, HeatPhase, HeatSource, resolve_heat
from tohit.battletech.lookups import (
    CriticalCheckOutcome,
    CriticalCheckRoll,
    HitLocationOutcome,
    HitLocationRoll,
    MissileHitsOutcome,
    MissileHitsRoll,
    resolve_critical_check,
    resolve_hit_location,
    resolve_missile_hits,
)
from tohit.battletech.physical.answers import PhysicalAttackOutcome, PhysicalAttackPreview
from tohit.battletech.physical.attack import PhysicalAttack
from tohit.battletech.physical.preview import preview_physical_attack
from tohit.battletech.physical.resolve import resolve_physical_attack
from tohit.battletech.piloting import PilotingOutcome, PilotingRolls, resolve_piloting_rolls
from tohit.battletech.sheet import (
    AmmoBin,
    ArmorPoints,
    CriticalSlot,
    CriticalSlots,
    HeatSinks,
    MountedWeapon,
    RecordSheet,
    StructurePoints,
    WeaponFigures,
)
from tohit.battletech.unit import FiredWeapon, Hit, Pilot, Turn, Unit, UnitDamage, UnitModifier
from tohit.battletech.validation import check_unit

__all__ = [
    "AmmoBin",
    "ArmorPoints",
    "CriticalCheckOutcome",
    "CriticalCheckRoll",
    "CriticalSlot",
    "CriticalSlots",
    "DamageOutcome",
    "EditionName",
    "FiredWeapon",
    "HeatOutcome",
    "HeatPhase",
    "HeatSinks",
    "HeatSource",
    "Hit",
    "HitLocationOutcome",
    "HitLocationRoll",
    "IncomingDamage",
    "IndirectFire",
    "InterveningWoods",
    "MissileHitsOutcome",
    "MissileHitsRoll",
    "MountedWeapon",
    "PhysicalAttack",
    "PhysicalAttackOutcome",
    "PhysicalAttackPreview",
    "Pilot",
    "PilotingOutcome",
    "PilotingRolls",
    "RecordSheet",
    "Salvo",
    "SalvoOutcome",
    "SalvoPreview",
    "SalvoTarget",
    "StructurePoints",
    "Turn",
    "Unit",
    "UnitDamage",
    "UnitModifier",
    "WeaponCatalogue",
    "WeaponChoice",
    "WeaponFigures",
    "check_unit",
    "preview_physical_attack",
    "preview_salvo",
    "resolve_critical_check",
    "resolve_damage",
    "resolve_heat",
    "resolve_hit_location",
    "resolve_missile_hits",
    "resolve_physical_attack",
    "resolve_piloting_rolls",
    "resolve_salvo",
    "weapon_catalogue",
]
