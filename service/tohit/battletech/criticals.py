"""Critical checks, and the slots that they strike."""

from collections.abc import Iterator

from msgspec import Struct

from tohit.battletech.anatomy import INWARD, TORSOS, Location, spoken
from tohit.battletech.ledger import Ledger
from tohit.battletech.rules import BOTH_EDITIONS, RULES
from tohit.battletech.sheet import AmmoBin, CriticalSlot
from tohit.battletech.unit import Unit
from tohit.battletech.weapons import find_weapon, loaded, model_of, same_weapon
from tohit.battletech.wreckage import break_slot, check_vitals, is_there, lose, open_slots, slots_at
from tohit.core.notation import Notation
from tohit.core.text import counted

CRITICAL_CHECK = RULES.declare(
    "procedure",
    "critical_check",
    "Critical check",
    "Each hit that damages structure, and a location roll of 2, rolls 2d6: 8-9 is one critical hit and "
    "10-11 two. A 12 blows off a head or a limb, and is three critical hits in a torso.",
    sheet=("Determining critical hits: the table", "Determining critical hits: three in a torso"),
    ruling="A location that the hit destroys is checked only if it holds something that can explode.",
)
CRITICAL_HIT = RULES.declare(
    "procedure",
    "critical_hit",
    "Critical hit",
    "Each critical hit strikes one of the location's slots that can still be hit, all equally likely.",
    source=BOTH_EDITIONS,
    ruling="One die with a side for each such slot stands for rolling d6s until one comes up. If a limb or "
    "side torso had none to begin with, the hits pass inward; otherwise those left over are lost.",
)

_CRITICALS = {8: 1, 9: 1, 10: 2, 11: 2, 12: 3}
_ROLL_OWED_FOR = {
    "hip": "hip_hit",
    "upper_leg": "leg_actuator_hit",
    "lower_leg": "leg_actuator_hit",
    "foot": "leg_actuator_hit",
}


class Blast(Struct, frozen=True):
    """An explosion that has yet to be applied."""

    location: Location
    damage: int
    what: str


def critical_result(location: Location, roll: int) -> tuple[int, bool]:
    """The number of critical hits, and whether the location is blown off instead."""
    if roll == 12 and location not in TORSOS:
        return 0, True
    return _CRITICALS.get(roll, 0), False


def describe_critical(location: Location, roll: int) -> str:
    count, blown_off = critical_result(location, roll)
    result = "blown off" if blown_off else counted(count, "critical hit") if count else "no critical hit"
    return f"Critical check on the {spoken(location)} ({roll}): {result}."


def damage_per_shot(ammo: AmmoBin, unit: Unit) -> int:
    """What each shot in a bin adds to an explosion: the damage of a full shot, unless it is inert."""
    if ammo.damage_per_shot is not None:
        return ammo.damage_per_shot
    mounted = unit.sheet.weapons if unit.sheet else ()
    models = (model_of(weapon, unit.faction) for weapon in mounted if same_weapon(weapon.name, ammo.weapon))
    model = next(filter(None, models), None) or find_weapon(ammo.weapon, ammo.tech or unit.faction)
    if model is None or model.explosion:
        return 0
    model = loaded(model, ammo.kind)
    return model.damage[0] * (model.rack_size or 1)


def holds_explosives(ledger: Ledger, location: Location) -> bool:
    slots = slots_at(ledger.sheet, location) or ()
    return any(_explosion(ledger, slots[index]) for index in open_slots(ledger.sheet, location))


def check_for_criticals(ledger: Ledger, location: Location, hit_key: str) -> Iterator[Blast]:
    """Roll `{hit_key}.critical.{n}`. The caller applies each explosion before the next slot is rolled."""
    if ledger.unit.destroyed:
        return
    key = ledger.next_key(f"{hit_key}.critical")
    roll = ledger.roll(key, f"Critical check on the {spoken(location)}")
    count, blown_off = critical_result(location, roll)
    ledger.tell("critical_check", CRITICAL_CHECK, describe_critical(location, roll), location, roll=roll)
    if blown_off:
        lose(ledger, location, "is blown off")
    while count and location in INWARD and _has_nothing_to_hit(ledger, location):
        location = INWARD[location]
    for number in range(count):
        if ledger.unit.destroyed:
            return
        if slots_at(ledger.sheet, location) is None:
            summary = (
                f"A critical hit in the {spoken(location)}: the sheet has no slots, so place it yourself."
            )
            ledger.tell("critical_unplaced", CRITICAL_HIT, summary, location)
        elif candidates := open_slots(ledger.sheet, location):
            yield from _strike(ledger, location, _pick(ledger, location, candidates, f"{key}.slot.{number}"))
        else:
            summary = f"A critical hit in the {spoken(location)} finds nothing left to strike."
            ledger.tell("critical_lost", CRITICAL_HIT, summary, location)


def _has_nothing_to_hit(ledger: Ledger, location: Location) -> bool:
    sheet = ledger.sheet
    listed = slots_at(sheet, location) is not None
    return listed and not open_slots(sheet, location) and is_there(sheet, location)


def _pick(ledger: Ledger, location: Location, candidates: list[int], key: str) -> int:
    if len(candidates) == 1:
        return candidates[0]
    numbers = ", ".join(str(index + 1) for index in candidates)
    label = f"Critical slot in the {spoken(location)}, among slots {numbers}"
    return candidates[ledger.roll(key, label, Notation(1, len(candidates))) - 1]


def _strike(ledger: Ledger, location: Location, index: int) -> Iterator[Blast]:
    slot = (slots_at(ledger.sheet, location) or ())[index]
    name, explosion = _name(ledger, slot), _explosion(ledger, slot)
    summary = f"Critical hit in the {spoken(location)}, slot {index + 1}: {name}."
    ledger.tell("critical_hit", CRITICAL_HIT, summary, location)
    break_slot(ledger, location, index)
    check_vitals(ledger, location)
    if slot.kind == "gyro":
        ledger.owe("gyro_hit" if ledger.unit.damage.gyro == 1 else "gyro_destroyed")
    elif slot.kind in _ROLL_OWED_FOR:
        ledger.owe(_ROLL_OWED_FOR[slot.kind])
    if explosion:
        yield Blast(location, explosion, name)


def _name(ledger: Ledger, slot: CriticalSlot) -> str:
    if slot.kind == "weapon":
        return next(weapon.name for weapon in ledger.sheet.weapons if weapon.id == slot.id)
    if slot.kind == "ammunition":
        return next(
            f"{ammo.weapon} ammunition" for ammo in ledger.sheet.ammunition or () if ammo.id == slot.id
        )
    return slot.name or spoken(slot.kind)


def _explosion(ledger: Ledger, slot: CriticalSlot) -> int:
    if slot.kind == "ammunition":
        ammo = next(ammo for ammo in ledger.sheet.ammunition or () if ammo.id == slot.id)
        return ammo.shots * damage_per_shot(ammo, ledger.unit)
    if slot.kind == "weapon":
        weapon = next(weapon for weapon in ledger.sheet.weapons if weapon.id == slot.id)
        model = model_of(weapon, ledger.unit.faction)
        return model.explosion if model and not weapon.destroyed else 0
    return 0
