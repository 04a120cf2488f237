"""Where a vehicle's turrets can point."""

from collections.abc import Iterator

from msgspec.structs import replace

from tohit.battletech.anatomy import TURRETS, Arc, Location
from tohit.battletech.attacks.weapon.answers import Shot
from tohit.battletech.attacks.weapon.arcs import Traverses
from tohit.battletech.attacks.weapon.line import LineOfFire
from tohit.battletech.attacks.weapon.shot import AffectsFire, ShotPlan
from tohit.battletech.heat.hooks import AffectsHeat
from tohit.battletech.rules import RULES, TOTAL_WARFARE_ONLY
from tohit.battletech.unit.guns import Gun
from tohit.battletech.unit.state import TurnState, UnitState
from tohit.battletech.unit.system import BuiltIn
from tohit.battletech.vehicles.record import vehicle_of
from tohit.core.breakdown import Reason
from tohit.core.dice import Dice

_FACINGS: dict[Arc, tuple[int, ...]] = {
    # Those whose forward arc takes in some of the hull's arc, the best first.
    "forward": (0, 1, 5),
    "right": (2, 1),
    "rear": (3, 2, 4),
    "left": (4, 5),
    "side": (2, 4, 1, 5),
}
_WHOLLY: dict[Arc, tuple[int, ...]] = {
    "forward": (0,),
    "right": (1, 2),
    "rear": (3,),
    "left": (4, 5),
    "side": (),
}

TURRET_FACING = RULES.declare(
    "refusal",
    "turret_facing",
    "The turret cannot face that way",
    "A turret takes one facing in a turn, and fires into the forward arc about it. One that is jammed or "
    "locked, or whose engine is hit, keeps the facing that it has. Any other returns to the front when the "
    "turn ends.",
    source=TOTAL_WARFARE_ONLY,
    ruling="Without a board, a turret reaches a target in any arc that its own overlaps, and a note says "
    "where that is in doubt.",
)


def _toward(line: LineOfFire) -> tuple[int, ...]:
    if (bearing := line.bearing) is None:
        return _FACINGS[line.arc]
    off = {facing: abs((bearing - 60 * facing + 180) % 360 - 180) for facing in range(6)}
    return tuple(sorted((facing for facing in off if off[facing] <= 60), key=off.__getitem__))


def _held_at(unit: UnitState, turret: Location) -> int | None:
    vehicle = vehicle_of(unit)
    is_held = vehicle.is_stuck(turret) or f"{turret}_turned" in unit.turn.noted
    return vehicle.facing_of(turret) if is_held else None


def _facings(shot: ShotPlan, turret: Location) -> list[int]:
    """Those that serve this shot and the salvo's others from its turret, the best for the first one first."""
    lines = [*(each.line for each in shot.salvo if each.location == turret), shot.line]
    held = _held_at(shot.attacker, turret)
    return [
        facing
        for facing in _toward(lines[0])
        if held in (None, facing) and all(facing in _toward(line) for line in lines)
    ]


class Turrets(BuiltIn, Traverses, AffectsFire, AffectsHeat):
    name = "Turrets"

    def reaches(self, unit: UnitState, gun: Gun, arc: Arc) -> bool:
        turret = gun.mount.location
        if turret not in TURRETS or unit.house.ignores(TURRET_FACING):
            return True
        return _held_at(unit, turret) in (None, *_FACINGS[arc])

    def prepare(self, shot: ShotPlan) -> None:
        if (
            shot.location in TURRETS
            and shot.line.bearing is None
            and (facings := _facings(shot, shot.location))
        ):
            is_free = len(facings) == len(_FACINGS[shot.line.arc])
            if not is_free and facings[0] not in _WHOLLY[shot.line.arc]:
                shot.note(
                    TURRET_FACING, "The turret covers only part of that arc, and is taken to reach the target"
                )

    def refusals(self, shot: ShotPlan) -> Iterator[Reason]:
        if shot.location in TURRETS and not _facings(shot, shot.location):
            yield TURRET_FACING.reason()

    def on_fired(self, shot: ShotPlan, result: Shot, dice: Dice) -> None:
        if shot.location in TURRETS and (facings := _facings(shot, shot.location)):
            vehicle = vehicle_of(shot.attacker)
            shot.attacker.turn.note(f"{shot.location}_turned")
            if shot.location == "turret":
                shot.attacker.vehicle = replace(vehicle, turret_facing=facings[0])
            else:
                shot.attacker.vehicle = replace(vehicle, front_turret_facing=facings[0])

    def end_turn(self, unit: UnitState, ended: TurnState, dice: Dice) -> None:
        vehicle = vehicle_of(unit)
        unit.vehicle = replace(
            vehicle,
            turret_facing=vehicle.turret_facing * vehicle.is_stuck("turret"),
            front_turret_facing=vehicle.front_turret_facing * vehicle.is_stuck("front_turret"),
        )
