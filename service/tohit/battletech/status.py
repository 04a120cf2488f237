"""What a unit can do now."""

from functools import partial
from typing import get_args

from tohit.battletech.anatomy import Arc, Topic
from tohit.battletech.attacks.modifiers import HidesUnit, attacker_movement, fire_control
from tohit.battletech.attacks.physical.blow import MeleeWeapon
from tohit.battletech.attacks.weapon.aim import cannot_fire
from tohit.battletech.attacks.weapon.arcs import bears
from tohit.battletech.attacks.weapon.armory import Armory, Wanted
from tohit.battletech.heat.build_up import fired_heat, heat_after_turn, heat_notes
from tohit.battletech.movement.footing import verb_for
from tohit.battletech.movement.points import Booster, implausible_move, jumping_mp, running_mp, walking_mp
from tohit.battletech.piloting.target_number import leg_notes, piloting_target
from tohit.battletech.request import WithUnits
from tohit.battletech.rules import Remark
from tohit.battletech.unit.guns import Gun
from tohit.battletech.unit.model import Unit
from tohit.battletech.unit.notes import unapplied
from tohit.battletech.unit.skills import gunnery
from tohit.battletech.unit.state import UnitState
from tohit.battletech.unit.system import BuiltIn, Named, System
from tohit.core.breakdown import Breakdown, Reason
from tohit.core.outcome import Outcome, refusal_summary
from tohit.core.rules import RULES_VERSION
from tohit.core.text import one_line
from tohit.core.values import Output


class UnitStatusQuery(WithUnits, frozen=True):
    """A unit to look at."""

    unit: Unit
    """The unit."""


class WeaponStatus(Output, frozen=True):
    """One weapon on the sheet."""

    name: str
    """Its name on the sheet."""
    id: str | None
    """Its id."""
    arcs: tuple[str, ...]
    """Those of `forward`, `left`, `right` and `rear` that it fires into."""
    shots_left: int | None
    """What the bins that feed it hold. Null if it needs none, or they are not counted."""
    reasons: tuple[Reason, ...]
    """Why it cannot fire, whatever the target. Empty if it can."""


class SystemStatus(Output, frozen=True):
    """One piece of equipment that has rules."""

    name: str
    """What it is."""
    switch: str | None
    """Its name in `switched_on`, if it has to be there."""
    fault: str | None
    """Why it does nothing now. Null if it works."""
    needed: int | None
    """The least 2d6 on which MASC or a supercharger would hold. 13 is a certain failure."""
    strikes: bool
    """Whether it is a physical weapon, which the attack `weapon` takes by this name."""


class UnitStatus(Outcome, frozen=True, tag="resolved"):
    """The unit as it now stands."""

    walk: Breakdown | None
    """Walking MP. Null if the sheet gives none."""
    run: Breakdown | None
    """Running MP, with MASC and a supercharger if they are switched on."""
    jump: Breakdown | None
    """Jumping MP. Null if the sheet gives none."""
    piloting: Breakdown
    """The number of a piloting roll."""
    gunnery: Breakdown
    """What every shot starts from, before its weapon and target."""
    heat: Breakdown
    """The heat that it would have if the turn ended now."""
    reasons: tuple[Reason, ...]
    """Why it cannot move or attack. Empty if it can."""
    weapons: tuple[WeaponStatus, ...]
    """The sheet's weapons, in order."""
    systems: tuple[SystemStatus, ...]
    """Its equipment that has rules."""
    notes: tuple[Remark, ...]
    """Its equipment whose rules are left to the table, and figures that cannot be."""
    unit: Unit
    """The unit, unchanged."""


def unit_status(request: UnitStatusQuery) -> UnitStatus:
    unit = request.admit(request.unit, "/unit")
    walk, run, jump, balance = walking_mp(unit), running_mp(unit), jumping_mp(unit), piloting_target(unit)
    reasons = unit.house.refusals(unit.cannot_act())
    points = {verb_for(unit, "walked"): walk, verb_for(unit, "ran"): run, "jumps": jump}
    can = [f"{verb} {mp.total}" for verb, mp in points.items() if mp is not None] + [
        f"{'drives' if unit.vehicle else 'pilots'} on {balance.total}"
    ]
    notes = (
        *unapplied(unit, "the unit's", *get_args(Topic)),
        *heat_notes(unit, "the unit's"),
        *leg_notes(unit),
        *implausible_move(unit, "The unit"),
    )
    return UnitStatus(
        summary=refusal_summary(f"{unit.called()} cannot act", reasons)
        if reasons
        else one_line(f"{unit.called()} {', '.join(can)}."),
        rules_version=RULES_VERSION,
        walk=walk,
        run=run,
        jump=jump,
        piloting=balance,
        gunnery=unit.house.breakdown("to_hit", [gunnery(unit)], attacker_movement(unit), fire_control(unit)),
        heat=heat_after_turn(unit, fired_heat(unit)),
        reasons=reasons,
        weapons=tuple(map(partial(_weapon, unit, Armory(unit)), unit.sheet.guns)),
        systems=tuple(
            _system(unit, system) for system in unit.fitted if not isinstance(system, Named | BuiltIn)
        ),
        notes=tuple(dict.fromkeys(notes)),
        unit=request.unit,
    )


def _weapon(unit: UnitState, armory: Armory, gun: Gun) -> WeaponStatus:
    _, draw, empty = armory.load(gun, Wanted(), 1)
    shots = sum(armory.left_for(gun.model).values()) if gun.model and (draw or empty) else None
    arcs: tuple[Arc, ...] = ("forward", "left", "right", "rear")
    reasons = unit.house.refusals(cannot_fire(unit), armory.refusals(gun), empty)
    return WeaponStatus(
        gun.mount.name, gun.mount.id, tuple(arc for arc in arcs if bears(unit, gun, arc)), shots, reasons
    )


def _system(unit: UnitState, system: System) -> SystemStatus:
    fault = system.fault_in(unit) if isinstance(system, HidesUnit) else unit.fault(system)
    needed = system.needed(unit) if isinstance(system, Booster) else None
    return SystemStatus(system.name, system.switch, fault, needed, isinstance(system, MeleeWeapon))
