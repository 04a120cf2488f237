"""A VTOL coming down. Its rolls are `landing.{n}`, `crash.facing` and `crash.location.{n}`."""

from dataclasses import replace as with_changes

from msgspec.structs import replace

from tohit.battletech.damage.apply import keyed, take_hits
from tohit.battletech.damage.falls import GROUPS_OF, fall_damage
from tohit.battletech.damage.locations import Landing, in_groups
from tohit.battletech.damage.pilot import destroy
from tohit.battletech.editions.edition import TUMBLING
from tohit.battletech.piloting.checks import roll_passes
from tohit.battletech.piloting.target_number import piloting_target
from tohit.battletech.rules import RULES, TOTAL_WARFARE_ONLY
from tohit.battletech.unit.state import UnitState
from tohit.battletech.vehicles.record import vehicle_of
from tohit.core.breakdown import Terms
from tohit.core.dice import Dice
from tohit.core.notation import D6
from tohit.core.text import counted

FORCED_LANDING_MODIFIER = 4
TREETOPS = 2
MOST_CRASH_DAMAGE = 1000
"""More would change nothing."""
_NOWHERE_TO_LAND = ("light_woods", "heavy_woods", "rubble")

FORCED_LANDING = RULES.declare(
    "modifier",
    "forced_landing",
    "A forced landing",
    "A VTOL whose engine is hit, or that has no cruising MP left, lands on a driving roll at +4, or crashes. "
    "Over woods, water or rubble it crashes. One whose pilot is hit makes a driving roll or drops a level, "
    "and crashes if that grounds it.",
    source=TOTAL_WARFARE_ONLY,
    ruling="Dropping into woods is a crash too.",
)
CRASH = RULES.declare(
    "procedure",
    "crash",
    "A crash",
    "A tenth of the tonnage, rounded up, times one more than the levels fallen, in fives, on a side rolled "
    "as for a 'Mech's fall. Water destroys the VTOL, as does any of it that reaches structure. It is then "
    "immobile.",
    source=TOTAL_WARFARE_ONLY,
)


def _keeps_control(unit: UnitState, label: str, dice: Dice, terms: Terms = ()) -> bool:
    needed = unit.house.sum(piloting_target(unit).terms(), terms).total
    passed, roll = roll_passes(unit, needed, dice, unit.next_key(dice, "landing"), label)
    summary = f"{label}: {'passed' if passed else 'failed'} (needing {needed})."
    unit.record("driving_roll", FORCED_LANDING, summary, roll=roll, needed=needed)
    return passed


def _descend(unit: UnitState, levels: int) -> None:
    unit.vehicle = replace(vehicle_of(unit), height=unit.height - levels)
    if unit.position and unit.position.elevation is not None:
        unit.position = replace(unit.position, elevation=max(0, unit.position.elevation - levels))


def force_down(unit: UnitState, dice: Dice) -> None:
    """It ends immobile, and on the ground."""
    if unit.height and not unit.destroyed:
        has_room = not (unit.terrain in _NOWHERE_TO_LAND or unit.is_over_water)
        if has_room and _keeps_control(
            unit, "Forced landing", dice, [FORCED_LANDING.item(FORCED_LANDING_MODIFIER)]
        ):
            _descend(unit, unit.height)
        else:
            crash(unit, dice)
    unit.immobile = True


def lurch(unit: UnitState, dice: Dice) -> None:
    if unit.height and not _keeps_control(unit, "Keeping its height", dice):
        if unit.height - 1 <= TREETOPS * unit.terrain.endswith("woods"):
            crash(unit, dice)
        else:
            _descend(unit, 1)


def crash(unit: UnitState, dice: Dice) -> None:
    levels, unit.immobile = unit.height, True
    if not levels or unit.destroyed:
        return
    _descend(unit, levels)
    if unit.is_over_water:
        destroy(unit, "it crashes into water", CRASH)
        return
    falling = fall_damage(unit, levels)
    damage, dice = min(falling.total if falling else 0, MOST_CRASH_DAMAGE), dice.scoped("crash")
    side, _ = TUMBLING[unit.roll(dice, "facing", "The side that it crashes on", D6) - 1]
    unit.record(
        "crash",
        CRASH,
        f"{unit.called()} crashes from {counted(levels, 'level')} for {damage}.",
        damage=damage,
    )
    standing = tuple(filter(unit.sheet.is_there, unit.chassis.locations))
    landing = Landing("hit", side, with_changes(unit.chassis, locations=standing), kind="fall")
    structure = unit.sheet.structure
    for each in keyed(landing.roll(in_groups(damage, GROUPS_OF), dice, "Crash", unit.id), dice):
        take_hits(unit, [each])
        if unit.sheet.structure != structure:
            destroy(unit, "the crash reaches its structure", CRASH)
