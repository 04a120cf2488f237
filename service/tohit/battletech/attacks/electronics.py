"""What ECM jams, and what a C3 network lends."""

from collections.abc import Collection
from typing import ClassVar, Literal

from tohit.battletech.attacks.modifiers import HidesUnit
from tohit.battletech.editions.edition import Edition
from tohit.battletech.rules import BOTH_TOOLS, LATER_BOOKS, RULES, in_core
from tohit.battletech.unit.state import UnitState
from tohit.battletech.unit.system import System

ECM = RULES.declare(
    "procedure",
    "ecm",
    "ECM",
    "A shot whose line passes within an enemy ECM's radius is jammed: it loses Artemis and an ATM's +2. A "
    "pod inside the radius loses its bonuses, and a C3 link is cut. The radius is 6, or 3 for a Watchdog, a "
    "Nova or an electronic warfare suite. Only an Angel jams Streaks and boosted C3, and only a Nova a Nova.",
    source=LATER_BOOKS,
    ruling="Without a board, the target's own ECM counts, and `ecm_on_line` tells of any other. A jammed "
    "Streak spends its heat and ammunition on a miss.",
    ignorable=True,
    core=in_core(
        "only ECM that covers the attacker or the target jams a shot, and a Watchdog's radius is 6. ECM "
        "halves what a C3 link gives, and does not cut it."
    ),
)
C3_NETWORK = RULES.declare(
    "modifier",
    "c3",
    "C3 network",
    "Direct fire takes the range bracket of the linked unit that is nearest the target and sees it. The "
    "weapon's minimum range, longest range and damage still go by the attacker's own distance.",
    source=LATER_BOOKS,
    ruling="Without a board, the caller's word is taken for the links, unless the target's own ECM covers "
    "the friend.",
    core=in_core("ECM on either end of the link halves what it gives.", BOTH_TOOLS),
)


class Jammer(System):
    needs_power = True
    radius: ClassVar[int] = 6
    grade: ClassVar[Literal["standard", "angel", "nova"]] = "standard"

    def covers(self, hexes_away: int, edition: Edition) -> bool:
        return hexes_away <= edition.ecm_radii.get(self.name, self.radius)


class Network(System):
    needs_power = True
    network: ClassVar[Literal["c3", "c3i", "nova"]] = "c3"
    is_master: ClassVar[bool] = False
    jammed_by: ClassVar[tuple[str, ...]] = ("standard", "angel", "nova")
    """The grades of ECM that cut its links."""


class TakesOverEcm(HidesUnit):
    """While it works, the unit's ECM covers nobody, and jams the unit itself."""


def working_ecm(unit: UnitState) -> list[Jammer]:
    return [each for each in unit.systems(Jammer) if not (unit.fault(each) or unit.destroyed)]


def jams_itself(unit: UnitState) -> bool:
    return any(each.works(unit) for each in unit.systems(TakesOverEcm))


def ecm_of(unit: UnitState) -> list[Jammer]:
    """The ECM with which the unit jams its enemies."""
    return [] if jams_itself(unit) else working_ecm(unit)


def networks_of(unit: UnitState) -> list[Network]:
    return [each for each in unit.systems(Network) if not (unit.fault(each) or unit.destroyed)]


def jamming_by(target: UnitState, attacker: UnitState) -> list[Jammer]:
    return [] if attacker.is_friend_of(target) or attacker.house.ignores(ECM) else ecm_of(target)


def link_fault(attacker: UnitState) -> str | None:
    """Why the attacker has no use of its network."""
    if not networks_of(attacker) and (carried := attacker.systems(Network)):
        return attacker.fault(carried[0]) or "The unit is destroyed"
    if jams_itself(attacker) and not attacker.house.ignores(ECM):
        return "The attacker's own stealth armor jams it"
    return None


def is_cut_by(grades: Collection[str], unit: UnitState) -> bool:
    """Whether ECM of these grades jams every network that the unit has, or is taken to have."""
    return all(any(grade in each.jammed_by for grade in grades) for each in networks_of(unit) or [Network()])
