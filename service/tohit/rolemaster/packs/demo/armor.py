"""The figures of the 20 armor types. Heavy armor is easy to touch and hard to hurt through."""

from typing import NamedTuple

from tohit.rolemaster.packs.format import ArmorRow

TYPES_IN_A_FAMILY = 4
"""Cloth, soft leather, rigid leather, chain and plate have four armor types each."""


class ArmorFigures(NamedTuple):
    touched_at: int
    """The net roll from which an ordinary weapon does hits."""
    wounded_at: int
    """The net roll from which it gives an A critical."""
    stride: int
    """How much more each further severity takes."""
    percent_through: int
    """The share of a weapon's hits that reaches the wearer."""
    bulk: int
    """How much it hampers the wearer. The armor table is made from this."""


ARMOR = (
    ArmorFigures(70, 76, 13, 100, 0),
    ArmorFigures(64, 76, 13, 97, 0),
    ArmorFigures(67, 82, 13, 90, 0),
    ArmorFigures(67, 85, 13, 84, 0),
    ArmorFigures(64, 82, 12, 88, 1),
    ArmorFigures(61, 85, 12, 84, 2),
    ArmorFigures(58, 88, 12, 79, 3),
    ArmorFigures(55, 91, 12, 74, 4),
    ArmorFigures(58, 91, 11, 76, 4),
    ArmorFigures(55, 94, 11, 71, 6),
    ArmorFigures(52, 97, 11, 66, 7),
    ArmorFigures(49, 100, 11, 62, 9),
    ArmorFigures(49, 100, 10, 64, 7),
    ArmorFigures(46, 103, 10, 60, 9),
    ArmorFigures(43, 106, 10, 55, 11),
    ArmorFigures(40, 109, 10, 51, 13),
    ArmorFigures(43, 109, 9, 52, 10),
    ArmorFigures(40, 112, 9, 47, 12),
    ArmorFigures(34, 115, 9, 42, 15),
    ArmorFigures(31, 118, 9, 36, 18),
)


def armor_table() -> tuple[ArmorRow, ...]:
    return tuple(
        ArmorRow(
            type=armor_type,
            min_maneuver_penalty=2 * armor.bulk,
            max_maneuver_penalty=8 * armor.bulk,
            missile_penalty=armor.bulk,
            quickness_penalty=3 * armor.bulk // 2,
        )
        for armor_type, armor in enumerate(ARMOR, 1)
    )
