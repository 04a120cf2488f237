"""Critical checks, and the slots that they strike."""

from collections.abc import Callable, Iterator, Sequence

from tohit.battletech.anatomy import LEG_ACTUATORS, Location, in_a_mech, spoken
from tohit.battletech.damage.destruction import begin_marking, break_slot, check_vitals, lose_location
from tohit.battletech.damage.explosives import Blast, explosion_in
from tohit.battletech.damage.hooks import AffectsDamage
from tohit.battletech.damage.slots import pick_slot
from tohit.battletech.piloting.causes import owe_roll, owe_roll_for_leg
from tohit.battletech.piloting.target_number import DESTROYED_GYRO_HITS
from tohit.battletech.rolls import on_scale
from tohit.battletech.rules import BOTH_EDITIONS, LATER_BOOKS, RULES, in_core
from tohit.battletech.unit.chassis import Chassis
from tohit.battletech.unit.marks import SheetState
from tohit.battletech.unit.sheet import CriticalSlot, SlotKind, SlotNumber
from tohit.battletech.unit.state import UnitState
from tohit.battletech.weapons.families import AUTOCANNONS
from tohit.core.breakdown import Item, Terms
from tohit.core.dice import Dice
from tohit.core.text import counted

CRITICAL_CHECK = RULES.declare(
    "procedure",
    "critical_check",
    "Critical check",
    "Each hit that damages structure, and a location roll of 2, rolls 2d6: 8-9 is one critical hit and "
    "10-11 two. A 12 blows off a head or a limb, and is three critical hits in a torso. On 14 it is four.",
    sheet=("Determining critical hits: the table", "Determining critical hits: three in a torso"),
    ruling="A location that the hit destroys is checked only if it holds something that can explode, and a "
    "critical hit on anything else in it is lost.",
)
CRITICAL_HIT = RULES.declare(
    "procedure",
    "critical_hit",
    "Critical hit",
    "Each critical hit strikes one of the location's slots that can still be hit, all equally likely.",
    source=BOTH_EDITIONS,
    ruling="Unless `slots_on_d6` is asked for, one die with a side for each such slot stands for rolling d6s "
    "until one comes up. If a limb or side torso had none when the phase began, the hits pass inward; "
    "otherwise those left over are lost.",
    core=in_core(
        "a 'Mech's autocannon absorbs its first. We leave that slot open, and count the hit in `tallies`, "
        "as `autocannon_hit_` and the weapon's index on the sheet."
    ),
)
ARMORED_COMPONENT = RULES.declare(
    "procedure",
    "armored_component",
    "Armored component",
    "An armored slot ignores its first critical hit. An armored shoulder or hip spends its armor to keep the "
    "limb from being blown off.",
    source=LATER_BOOKS,
)

_CRITICALS = ((14, 4), (12, 3), (10, 2), (8, 1))


def critical_result(chassis: Chassis, location: Location, roll: int) -> tuple[int, bool]:
    """The number of critical hits, and whether the location is blown off instead."""
    if roll >= 12 and location not in chassis.torsos:
        return 0, True
    return on_scale(_CRITICALS, roll) or 0, False


def describe_critical(chassis: Chassis, location: Location, roll: int, modifiers: Sequence[Item] = ()) -> str:
    count, blown_off = critical_result(chassis, location, roll + sum(item.value for item in modifiers))
    result = "blown off" if blown_off else counted(count, "critical hit") if count else "no critical hit"
    modified = "".join(f", {item.value:+} {item.label}" for item in modifiers)
    return f"Critical check on the {chassis.name_of(location)} ({roll}{modified}): {result}."


def check_for_criticals(
    unit: UnitState,
    location: Location,
    dice: Dice,
    terms: Terms = (),
    is_stopped: Callable[[Dice], bool] | None = None,
) -> Iterator[Blast]:
    """Roll `critical.{n}`. The caller applies each explosion before the next slot is rolled.

    `is_stopped` is asked before each critical hit, and may cancel it.
    """
    if unit.destroyed:
        return
    chassis, key = unit.chassis, unit.next_key(dice, "critical")
    modifier = unit.house.sum(terms, *[system.critical_check(unit) for system in unit.systems(AffectsDamage)])
    roll = unit.roll(dice, key, f"Critical check on the {chassis.name_of(location)}")
    count, blown_off = critical_result(chassis, location, roll + modifier.total)
    summary = describe_critical(chassis, location, roll, modifier.items)
    unit.record("critical_check", CRITICAL_CHECK, summary, location, roll=roll)
    if blown_off and not (is_stopped and is_stopped(dice.scoped(key))):
        _blow_off(unit, location)
    while count and location in chassis.inward and _passes_inward(unit, location):
        location = chassis.inward[location]
    for number in range(count):
        if not unit.destroyed and not (is_stopped and is_stopped(dice.scoped(f"{key}.slot.{number}"))):
            yield from critical_hit(unit, location, dice, f"{key}.slot.{number}")


def _blow_off(unit: UnitState, location: Location) -> None:
    joints = [
        index
        for index, slot in enumerate(unit.sheet.slots.get(location, ()))
        if slot.kind in ("shoulder", "hip")
    ]
    if not (joints and _spends_its_armor(unit, location, joints[0])):
        lose_location(unit, location, "is blown off")


def _passes_inward(unit: UnitState, location: Location) -> bool:
    sheet = unit.sheet
    emptied_now = location in unit.turn.criticals_in
    return (
        location in sheet.slots
        and not sheet.open_slots(location)
        and sheet.is_there(location)
        and not emptied_now
    )


def critical_hit(unit: UnitState, location: Location, dice: Dice, key: str) -> Iterator[Blast]:
    """One critical hit, on the slot that the roll `key` picks."""
    sheet, where = unit.sheet, f"A critical hit in the {unit.chassis.name_of(location)}"
    if location not in sheet.slots:
        unit.record(
            "critical_unplaced",
            CRITICAL_HIT,
            f"{where}: the sheet has no slots, so place it yourself.",
            location,
        )
    elif not sheet.open_slots(location):
        unit.record("critical_lost", CRITICAL_HIT, f"{where} finds nothing left to strike.", location)
    elif (index := pick_slot(unit, location, dice, key)) is not None:
        if sheet.is_there(location) or explosion_in(unit, location, index):
            yield from strike_slot(unit, location, index, dice.scoped(key))
        else:
            unit.record("critical_lost", CRITICAL_HIT, f"{where} strikes nothing that can explode.", location)


def strike_slot(unit: UnitState, location: Location, index: int, dice: Dice) -> Iterator[Blast]:
    begin_marking(unit)
    if _spends_its_armor(unit, location, index) or _autocannon_holds(unit, location, index):
        return
    sheet, slot = unit.sheet, unit.sheet.slots[location][index]
    name, explosion = _name(sheet, slot), explosion_in(unit, location, index)
    summary = f"Critical hit in the {unit.chassis.name_of(location)}, slot {index + 1}: {name}."
    unit.record("critical_hit", CRITICAL_HIT, summary, location)
    unit.turn.criticals_in = tuple(dict.fromkeys((*unit.turn.criticals_in, location)))
    break_slot(unit, location, index)
    _follow_up(unit, location, slot, dice)
    if explosion:
        yield Blast(
            location, explosion, name, sheet.bin_in(slot).ammo.munition if slot.kind == "ammunition" else None
        )


def strike_part(unit: UnitState, location: Location, kind: SlotKind, dice: Dice) -> None:
    """A critical hit on the topmost sound slot of an engine or a hip, even if no slots are listed."""
    sheet = unit.sheet
    if not unit.chassis.slots:
        summary = f"A critical hit is due on the {spoken(kind)} of {unit.chassis.called}: mark it yourself."
        unit.record("critical_unplaced", CRITICAL_HIT, summary)
    elif location in sheet.slots:
        for index in [
            index for index in sheet.open_slots(location) if sheet.slots[location][index].kind == kind
        ][:1]:
            list(strike_slot(unit, location, index, dice))
    elif kind not in unit.actuators.get(location, ()):
        summary = f"Critical hit in the {unit.chassis.name_of(location)}: {spoken(kind)}."
        unit.record("critical_hit", CRITICAL_HIT, summary, location)
        unit.count_hit(kind, location, unit.hits.get(kind, 0) + 1)
        _follow_up(unit, location, CriticalSlot(kind), dice)


def _follow_up(unit: UnitState, location: Location, slot: CriticalSlot, dice: Dice) -> None:
    check_vitals(unit)
    if slot.kind == "gyro":
        hits = unit.hits_that_count("gyro")
        if hits or "heavy_duty_gyro_hit" not in unit.edition.no_roll_for:
            owe_roll(unit, "gyro_hit" if hits < DESTROYED_GYRO_HITS else "gyro_destroyed")
    elif slot.kind in LEG_ACTUATORS:
        owe_roll_for_leg(unit, location, slot.kind)
    for system in unit.systems(AffectsDamage):
        system.after_critical(unit, slot, dice)


def _spends_its_armor(unit: UnitState, location: Location, index: int) -> bool:
    sheet, number = unit.sheet, SlotNumber(in_a_mech(location), index + 1)
    if number not in sheet.armored:
        return False
    sheet.armored = tuple(each for each in sheet.armored if each != number)
    what = f"{_name(sheet, sheet.slots[location][index])} in the {unit.chassis.name_of(location)}"
    unit.record(
        "critical_absorbed", ARMORED_COMPONENT, f"The armor of the {what} takes the critical hit.", location
    )
    return True


def _autocannon_holds(unit: UnitState, location: Location, index: int) -> bool:
    slot = unit.sheet.slots[location][index]
    if slot.kind != "weapon" or not unit.edition.autocannons_absorb_a_hit:
        return False
    gun = unit.sheet.gun_in(slot)
    tally = f"autocannon_hit_{unit.sheet.guns.index(gun)}"
    if gun.destroyed or unit.tally(tally) or not (gun.model and gun.model.family in AUTOCANNONS):
        return False
    unit.set_tally(tally, 1)
    summary = f"The {gun.mount.name} absorbs its first critical hit."
    unit.record("critical_absorbed", CRITICAL_HIT, summary, location)
    return True


def _name(sheet: SheetState, slot: CriticalSlot) -> str:
    if slot.kind == "weapon":
        return sheet.gun_in(slot).mount.name
    if slot.kind == "ammunition":
        return f"{sheet.bin_in(slot).ammo.weapon} ammunition"
    return slot.name or spoken(slot.kind)
