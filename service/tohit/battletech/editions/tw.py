"""Total Warfare, as a patch on the Master Rules."""

from dataclasses import replace

from tohit.battletech.editions.bmr import MASTER_RULES

TOTAL_WARFARE = replace(
    MASTER_RULES,
    title="Total Warfare",
    target_movement={**MASTER_RULES.target_movement, 18: 5, 25: 6},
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
    masc_failure="a_slot_in_every_leg",
    motive_rolls=True,
    losses_by_weapon=True,
)  # fmt: skip
