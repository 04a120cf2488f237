"""What heat does to a 'Mech."""

from tohit.battletech.damage.apply import can_place_explosion, explode_if_placed
from tohit.battletech.damage.destruction import break_slot
from tohit.battletech.damage.explosives import damage_per_shot
from tohit.battletech.damage.pilot import hurt_pilot
from tohit.battletech.heat.hooks import AffectsHeat
from tohit.battletech.heat.scale import (
    CERTAIN_SHUTDOWN_FROM,
    EXPLOSION_NUMBERS,
    INFERNO_NUMBERS,
    SHUTDOWN_NUMBERS,
)
from tohit.battletech.piloting.causes import owe_roll
from tohit.battletech.rolls import on_scale, succeeds
from tohit.battletech.rules import BOTH_EDITIONS, COMMON_PLAY, RULES, in_core
from tohit.battletech.unit.guns import Bin
from tohit.battletech.unit.state import UnitState
from tohit.core.dice import Dice

OFF_BY_CHOICE = "shut_down_by_choice"
"""The tally of a 'Mech that does not restart until it is told to."""

HEAT_SHUTDOWN = RULES.declare(
    "procedure",
    "heat_shutdown",
    "Shutdown",
    "Shutdown is avoided on 4, 6, 8 and 10 from heat 14, 18, 22 and 26, and is certain at 30. A 'Mech that "
    "is shut down restarts on the same number, and by itself below 14.",
    source=BOTH_EDITIONS,
    ruling="One roll is made a turn, for the highest threshold. An unconscious pilot cannot make it.",
)
HEAT_EXPLOSION = RULES.declare(
    "procedure",
    "heat_explosion",
    "Ammunition cooks off",
    "An ammunition explosion is avoided on 4, 6 and 8 from heat 19, 23 and 28. Infernos make a roll of their "
    "own before that: 4, 6, 8, 10 and 12 from heat 10, 14, 19, 23 and 28.",
    source=BOTH_EDITIONS,
    ruling="The bin with the most damaging shot explodes, and among equals the fullest.",
)
LIFE_SUPPORT = RULES.declare(
    "procedure",
    "life_support",
    "Life support",
    "After a life support hit, the pilot takes 1 hit in each turn that ends at heat 15 to 25, and 2 above "
    "that.",
    source=COMMON_PLAY,
    ruling="Our sources are silent on life support. This is the usual rule.",
    core=in_core("1 hit from heat 10, and 2 from 20."),
)


def check_reactor(unit: UnitState, dice: Dice) -> None:
    """Shut down, stay down, keep running or restart."""
    is_held = any(system.holds_reactor(unit) for system in unit.systems(AffectsHeat))
    if is_held or (unit.shutdown and unit.tally(OFF_BY_CHOICE)):
        return
    needed, roll = on_scale(SHUTDOWN_NUMBERS, unit.heat), None
    if needed is None:
        runs, why = True, f"heat {unit.heat}"
        if not unit.shutdown:
            return
    elif unit.heat >= CERTAIN_SHUTDOWN_FROM:
        runs, why, needed = False, f"heat {unit.heat}", None
    elif not unit.conscious:
        runs, why = False, "the pilot is unconscious"
    else:
        key, label = ("restart", "Restart") if unit.shutdown else ("shutdown", "Avoid shutdown")
        roll = unit.roll(dice, key, f"{label}, on {needed} or more")
        runs, why = succeeds(needed, roll), f"{roll}, needing {needed}"
    kind, result = {
        (False, True): ("shutdown_avoided", "keeps running"),
        (False, False): ("shutdown", "shuts down"),
        (True, True): ("restarted", "restarts"),
        (True, False): ("still_shut_down", "stays shut down"),
    }[unit.shutdown, runs]
    unit.shutdown = not runs
    unit.record(kind, HEAT_SHUTDOWN, f"The reactor {result} ({why}).", roll=roll, needed=needed)
    if kind == "shutdown":
        owe_roll(unit, "shutdown")


def explosion_number(unit: UnitState, heat: int | None = None) -> int | None:
    """At a heat, by default its own."""
    needed = on_scale(EXPLOSION_NUMBERS, unit.heat if heat is None else heat)
    return needed and needed + sum(system.explosion_modifier for system in unit.systems(AffectsHeat))


def cook_off_numbers(unit: UnitState, heat: int) -> dict[str, int | None]:
    """What each roll needs at a heat, by its key."""
    return {"inferno": on_scale(INFERNO_NUMBERS, heat), "explosion": explosion_number(unit, heat)}


def bins_at_risk(unit: UnitState, key: str) -> list[Bin]:
    """Those that the roll with this key is made for."""
    return [
        stored
        for stored in unit.sheet.bins
        if stored.shots
        and (key != "inferno" or stored.ammo.munition == "inferno")
        and damage_per_shot(unit, stored.ammo)
    ]


def check_ammunition(unit: UnitState, dice: Dice) -> None:
    _check_bins(unit, dice, "explosion")


def _check_bins(unit: UnitState, dice: Dice, key: str) -> None:
    """Roll to keep the worst bin from cooking off."""
    needed = cook_off_numbers(unit, unit.heat)[key]
    if needed is None or not (live := bins_at_risk(unit, key)):
        return
    roll = unit.roll(dice, key, f"Avoid an ammunition explosion, on {needed} or more")
    holds = succeeds(needed, roll)
    kind, result = ("explosion_avoided", "holds") if holds else ("ammunition_cooked_off", "cooks off")
    unit.record(
        kind, HEAT_EXPLOSION, f"The ammunition {result} ({roll}, needing {needed}).", roll=roll, needed=needed
    )
    if not holds:
        worst = max(live, key=lambda stored: (damage_per_shot(unit, stored.ammo), stored.shots))
        _cook_off(unit, worst, dice.scoped(key))


def check_inferno_bins(unit: UnitState, dice: Dice) -> None:
    _check_bins(unit, dice, "inferno")


def check_life_support(unit: UnitState, dice: Dice) -> None:
    """For a unit whose life support is hit."""
    scale = next(
        (each.life_support for each in unit.systems(AffectsHeat) if each.life_support),
        tuple(reversed(unit.edition.life_support.items())),
    )
    if hits := on_scale(scale, unit.heat):
        unit.record("life_support_failed", LIFE_SUPPORT, f"Life support cannot cope with heat {unit.heat}.")
        hurt_pilot(unit, hits, "the heat", dice.scoped("life_support"))


def _cook_off(unit: UnitState, stored: Bin, dice: Dice) -> None:
    sheet, ammo = unit.sheet, stored.ammo
    what, damage = f"{ammo.weapon} ammunition", stored.shots * damage_per_shot(unit, ammo)
    stored.shots = 0
    if ammo.location and can_place_explosion(unit):
        for index in sheet.open_slots(ammo.location):
            slot = sheet.slots[ammo.location][index]
            if (slot.kind, slot.id) == ("ammunition", ammo.id):
                break_slot(unit, ammo.location, index)
    explode_if_placed(unit, ammo.location, damage, what, HEAT_EXPLOSION, dice, ammo.munition)
