"""The location tables of each chassis."""

from collections.abc import Mapping

from tohit.battletech.anatomy import TROOPERS, Location, LocationTable, Side

HitTable = Mapping[int, Mapping[Side, Location]]


def _table(rows: Mapping[int, tuple[Location, Location, Location]]) -> HitTable:
    """Each row is from the left, from the front or rear, and from the right."""
    return {
        roll: {"left": left, "front": ahead, "rear": ahead, "right": right}
        for roll, (left, ahead, right) in rows.items()
    }


def _by_side(rows: Mapping[int, tuple[Location, Location, Location, Location]]) -> HitTable:
    """Each row is from the front, the rear, the left and the right."""
    return {roll: dict(zip(_SIDES, row, strict=True)) for roll, row in rows.items()}


_SIDES: tuple[Side, ...] = ("front", "rear", "left", "right")
_HIT = _table(
    {
        2: ("left_torso", "center_torso", "right_torso"),
        3: ("left_leg", "right_arm", "right_leg"),
        4: ("left_arm", "right_arm", "right_arm"),
        5: ("left_arm", "right_leg", "right_arm"),
        6: ("left_leg", "right_torso", "right_leg"),
        7: ("left_torso", "center_torso", "right_torso"),
        8: ("center_torso", "left_torso", "center_torso"),
        9: ("right_torso", "left_leg", "left_torso"),
        10: ("right_arm", "left_arm", "left_arm"),
        11: ("right_leg", "left_arm", "left_leg"),
        12: ("head", "head", "head"),
    }
)
_PUNCH = _table(
    {
        1: ("left_torso", "left_arm", "right_torso"),
        2: ("left_torso", "left_torso", "right_torso"),
        3: ("center_torso", "center_torso", "center_torso"),
        4: ("left_arm", "right_torso", "right_arm"),
        5: ("left_arm", "right_arm", "right_arm"),
        6: ("head", "head", "head"),
    }
)
_KICK = _table(
    {
        **dict.fromkeys((1, 2, 3), ("left_leg", "right_leg", "right_leg")),
        **dict.fromkeys((4, 5, 6), ("left_leg", "left_leg", "right_leg")),
    }
)
_QUAD_PUNCH = _by_side(
    {
        1: ("left_arm", "left_leg", "left_torso", "right_torso"),
        2: ("left_torso", "left_torso", "left_torso", "right_torso"),
        3: ("center_torso", "center_torso", "center_torso", "center_torso"),
        4: ("right_torso", "right_torso", "left_arm", "right_arm"),
        5: ("right_arm", "right_leg", "left_leg", "right_leg"),
        6: ("head", "head", "head", "head"),
    }
)
_QUAD_KICK = _by_side(
    {
        **dict.fromkeys((1, 2, 3), ("left_arm", "left_leg", "left_leg", "right_arm")),
        **dict.fromkeys((4, 5, 6), ("right_arm", "right_leg", "left_arm", "right_leg")),
    }
)

BIPED_TABLES: dict[LocationTable, HitTable] = {"hit": _HIT, "punch": _PUNCH, "kick": _KICK}
QUAD_TABLES: dict[LocationTable, HitTable] = {"hit": _HIT, "punch": _QUAD_PUNCH, "kick": _QUAD_KICK}


_GROUND = _by_side(
    {
        **dict.fromkeys((2, 3, 4, 6, 7, 8), ("front", "rear", "left", "right")),
        5: ("right", "left", "front", "front"),
        9: ("left", "right", "rear", "rear"),
        **dict.fromkeys((10, 11, 12), ("turret", "turret", "turret", "turret")),
    }
)
_ROTOR: Mapping[Side, Location] = dict.fromkeys(_SIDES, "rotor")


def mirrored(punch: HitTable) -> HitTable:
    """From the front and the rear, 1 to 5 run the other way."""
    ahead: tuple[Side, ...] = ("front", "rear")
    turned = {
        roll: {**punch[roll], **{side: punch[6 - roll][side] for side in ahead}} for roll in range(1, 6)
    }
    return {**punch, **turned}


def ground_table(has_turret: bool) -> HitTable:
    return _GROUND if has_turret else {**_GROUND, **dict.fromkeys((10, 11, 12), _GROUND[7])}


def one_side_table(has_turret: bool) -> HitTable:
    """Damage stays on the side that is attacked, or the turret."""
    table = {**ground_table(has_turret), 5: _GROUND[7], 9: _GROUND[7]}
    return {**table, 12: {**table[12], "left": "left", "right": "right"}}


def vtol_table(has_turret: bool) -> HitTable:
    return {**_GROUND, **dict.fromkeys((3, 10, 11, 12), _ROTOR), 4: _GROUND[10] if has_turret else _ROTOR}


SQUAD_TABLE: HitTable = {roll: dict.fromkeys(_SIDES, trooper) for roll, trooper in enumerate(TROOPERS, 1)}
