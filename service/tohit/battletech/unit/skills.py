"""Gunnery and piloting, given or average."""

from functools import cache

from tohit.battletech.rules import BOTH_EDITIONS, RULES
from tohit.battletech.unit.state import UnitState
from tohit.core.breakdown import Item

GUNNERY = RULES.declare(
    "modifier",
    "gunnery",
    "Gunnery skill",
    "The base of a weapon attack. The average is 4 in the Inner Sphere. In the Clans it is 3 for a 'Mech, "
    "5 for a vehicle, and 4 for a ProtoMech, infantry or battle armor.",
    sheet=("Weapon attacks: gunnery skill", "Average gunnery skills: the table"),
    ruling="The sheet has no Inner Sphere ProtoMech. We give it 4.",
)
PILOTING = RULES.declare(
    "modifier",
    "piloting",
    "Piloting skill",
    "The base of a piloting roll and, from Total Warfare on, of a physical attack. The average is 5, and 4 "
    "for a Clan 'Mech.",
    source=BOTH_EDITIONS,
)


def gunnery(unit: UnitState) -> Item:
    return _gunnery(unit.gunnery, unit.chassis.average_gunnery[unit.faction])


@cache
def _gunnery(skill: int | None, average: int) -> Item:
    return GUNNERY.item(average, "Gunnery skill (average)") if skill is None else GUNNERY.item(skill)


def piloting(unit: UnitState) -> Item:
    if unit.given.piloting is None:
        return PILOTING.item(unit.chassis.average_piloting[unit.given.faction], "Piloting skill (average)")
    return PILOTING.item(unit.given.piloting)
