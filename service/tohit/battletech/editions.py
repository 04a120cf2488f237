"""Everything in which the editions differ. The rules read these figures, and never an edition's name."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tohit.battletech.anatomy import PhysicalAttackKind
from tohit.battletech.weapon_model import WeaponModel

EditionName = Literal["bmr", "tw"]
LocationTable = Literal["hit", "punch", "kick"]


class Edition(Struct, frozen=True, eq=False):
    """The figures of one edition. A modifier of 0 is one that it does not have."""

    title: str

    target_movement: tuple[tuple[int, int], ...]
    """The least hexes moved for each modifier, in rising order."""
    attacker_skidded: int
    attacker_in_water: int
    target_in_water: int
    partial_cover: int
    cover_table: LocationTable
    cover_stops_leg_hits: bool
    infantry_ignores_battle_armor: bool
    spotter_attacked: int
    concealed: int
    concealed_per_level: int

    physical_base: Mapping[PhysicalAttackKind, int]
    """Thrashing is automatic, and has none."""
    piloting_based: frozenset[PhysicalAttackKind]
    """The attacks whose base is added to the piloting skill."""
    club_reaches_prone: bool
    accidental_fall_by_levels: bool

    cluster_rolls: Mapping[int, tuple[int, ...]]
    """The rack sizes that roll on other columns than their own."""
    barred_bursts: frozenset[int]
    """The numbers of shots that a rapid-fire weapon cannot choose."""
    weapon_ranges: Mapping[str, tuple[int, int, int]]
    """Ranges that differ from the catalogue's, by weapon name."""
    anti_missile: int | None
    """Its modifier to the cluster roll, or None where it works in a way that we do not apply."""
    most_external_heat: int | None


MASTER_RULES = Edition(
    title="Master Rules",
    target_movement=((3, 1), (5, 2), (7, 3), (10, 4)),
    attacker_skidded=0,
    attacker_in_water=1,
    target_in_water=-1,
    partial_cover=3,
    cover_table="punch",
    cover_stops_leg_hits=False,
    infantry_ignores_battle_armor=False,
    spotter_attacked=0,
    concealed=3,
    concealed_per_level=0,
    physical_base={
        "punch": 4, "club": 4, "hatchet": 4, "sword": 3, "push": 4, "kick": 3, "stomp": 3,
        "charge": 5, "ram": 5, "death_from_above": 5, "accidental_fall": 7,
    },
    piloting_based=frozenset(),
    club_reaches_prone=True,
    accidental_fall_by_levels=False,
    cluster_rolls={30: (15, 15), 40: (20, 20)},
    barred_bursts=frozenset({3, 5}),
    weapon_ranges={"Heavy Machine Gun": (1, 2, 3), "TAG": (5, 10, 15)},
    anti_missile=None,
    most_external_heat=None,
)  # fmt: skip

TOTAL_WARFARE = Edition(
    title="Total Warfare",
    target_movement=((3, 1), (5, 2), (7, 3), (10, 4), (18, 5), (25, 6)),
    attacker_skidded=1,
    attacker_in_water=0,
    target_in_water=0,
    partial_cover=1,
    cover_table="hit",
    cover_stops_leg_hits=True,
    infantry_ignores_battle_armor=True,
    spotter_attacked=1,
    concealed=0,
    concealed_per_level=1,
    physical_base={
        "punch": 0, "club": -1, "hatchet": -1, "sword": -2, "push": -1, "kick": -2, "stomp": -2,
        "charge": 0, "ram": 0, "death_from_above": 0, "accidental_fall": 7,
    },
    piloting_based=frozenset(
        {"punch", "club", "hatchet", "sword", "push", "kick", "stomp", "charge", "ram", "death_from_above"}
    ),
    club_reaches_prone=False,
    accidental_fall_by_levels=True,
    cluster_rolls={},
    barred_bursts=frozenset(),
    weapon_ranges={},
    anti_missile=-4,
    most_external_heat=15,
)  # fmt: skip

EDITIONS: dict[EditionName, Edition] = {"bmr": MASTER_RULES, "tw": TOTAL_WARFARE}


@lru_cache(maxsize=512)
def in_edition(model: WeaponModel, edition: Edition) -> WeaponModel:
    """A catalogue weapon with the edition's figures."""
    ranges = edition.weapon_ranges.get(model.name)
    return model if ranges is None or model.family.code == "custom" else replace(model, ranges=ranges)
