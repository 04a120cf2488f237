"""Clearing a jammed weapon or turret."""

from collections.abc import Callable, Sequence
from functools import partial

from tohit.battletech.contradictions import check_unique
from tohit.battletech.rolls import succeeds
from tohit.battletech.rules import COMMON_PLAY, RULES, in_core
from tohit.battletech.unit.guns import Gun
from tohit.battletech.unit.skills import gunnery
from tohit.battletech.unit.state import UnitState
from tohit.battletech.unit.system import System
from tohit.core.dice import Dice
from tohit.core.errors import Invalid
from tohit.core.text import quoted

UNJAM_MODIFIER = 3
UNJAMMING = RULES.declare(
    "procedure",
    "unjamming",
    "Clearing a jam",
    "A unit that fired nothing, and did not run or jump, clears a Rotary autocannon on gunnery +3. An Ultra "
    "autocannon stays jammed.",
    source=COMMON_PLAY,
    ruling="Our sources are silent on clearing jams. This is the usual rule.",
    core=in_core("it may have fired."),
)

Clearing = Callable[[Dice, str], None]
"""One attempt, given its dice and the key of its roll."""


class ClearsJams(System):
    def clearing(self, unit: UnitState, part: str, is_first: bool, is_busy: bool) -> Clearing | None:
        """How the unit clears a jam that is not a Rotary autocannon's, if it has this one."""
        raise NotImplementedError


def clearings(unit: UnitState, ids: Sequence[str], at: str) -> list[Clearing]:
    """An attempt on each jam that the list at the pointer `at` names."""
    check_unique(ids, f"{at}/{{}}", "id")
    found = []
    for number, wanted in enumerate(ids):
        is_busy = bool(unit.turn.weapons_used) or any(unit.cannot_act())
        ways = [system.clearing(unit, wanted, not number, is_busy) for system in unit.systems(ClearsJams)]
        ways += [
            partial(_unjam, unit, gun, _too_busy(unit))
            for gun in unit.sheet.guns
            if gun.mount.id == wanted and gun.jammed and gun.model and gun.model.family.can_unjam
        ]
        if (way := next(filter(None, ways), None)) is None:
            what = "weapon or turret" if unit.systems(ClearsJams) else "Rotary autocannon"
            raise Invalid(f"{at}/{number}", f"The sheet has no jammed {what} {quoted(wanted)}.")
        found.append(way)
    return found


def _too_busy(unit: UnitState) -> str | None:
    """Why the unit cannot have spent its turn clearing a jam."""
    if reason := next(unit.cannot_act(), None):
        return reason.label.lower()
    if unit.movement in ("ran", "jumped"):
        return f"the unit {unit.movement}"
    return "the unit fired" if unit.turn.weapons_used and not unit.edition.fires_while_unjamming else None


def _unjam(unit: UnitState, gun: Gun, too_busy: str | None, dice: Dice, key: str) -> None:
    name = gun.mount.name
    if too_busy:
        unit.record(
            "still_jammed", UNJAMMING, f"The {name} cannot be cleared: {too_busy}.", status="not_allowed"
        )
        return
    needed = gunnery(unit).value + UNJAM_MODIFIER
    roll = unit.roll(dice, key, f"Clear the {name}, on {needed} or more")
    gun.jammed = not succeeds(needed, roll)
    kind, result = ("still_jammed", "stays jammed") if gun.jammed else ("unjammed", "is cleared")
    unit.record(kind, UNJAMMING, f"The {name} {result} ({roll}, needing {needed}).", roll=roll, needed=needed)
