"""Gunnery and piloting, given or average."""

from tohit.battletech.anatomy import Faction, UnitType
from tohit.battletech.rules import BOTH_EDITIONS, RULES
from tohit.battletech.unit import Unit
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
    "The base of a piloting roll and, in Total Warfare, of a physical attack. The average is 5, and 4 for "
    "a Clan 'Mech.",
    source=BOTH_EDITIONS,
)

AVERAGE_GUNNERY: dict[Faction, dict[UnitType, int]] = {
    "inner_sphere": {"mech": 4, "protomech": 4, "vehicle": 4, "infantry": 4, "battle_armor": 4},
    "clan": {"mech": 3, "protomech": 4, "vehicle": 5, "infantry": 4, "battle_armor": 4},
}


def gunnery(unit: Unit) -> Item:
    if unit.gunnery is None:
        return GUNNERY.item(AVERAGE_GUNNERY[unit.faction][unit.type], "Gunnery skill (average)")
    return GUNNERY.item(unit.gunnery)


def piloting(unit: Unit) -> Item:
    if unit.piloting is None:
        return PILOTING.item(
            4 if (unit.faction, unit.type) == ("clan", "mech") else 5, "Piloting skill (average)"
        )
    return PILOTING.item(unit.piloting)
