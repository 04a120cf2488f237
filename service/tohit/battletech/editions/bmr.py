"""The Master Rules, Revised: the edition of the reference sheet."""

from tohit.battletech.editions.edition import TUMBLING, Edition, Throw
from tohit.core.text import counted


def _charge_by_hexes(hexes: int, _movement_modifier: int) -> tuple[int, int, str]:
    """tons / 10 for each hex"""
    return 10, hexes, counted(hexes, "hex", "hexes")


def _own_figure(figure: int, _slots: int) -> int:
    """its own figure"""
    return figure


def _extra_units_last(left: int, fewest: int) -> int:
    """its units left / the smallest side's, rounded down"""
    return left // fewest


MASTER_RULES = Edition(
    title="Master Rules",
    specials={},
    left_out={},

    target_movement={3: 1, 5: 2, 7: 3, 10: 4},
    attacker_skidded=0,
    attacker_in_water=1,
    target_in_water=-1,
    partial_cover=3,
    cover_table="punch",
    cover_stops_leg_hits=False,
    infantry_ignores_battle_armor=False,
    spotter_attacked=0,
    spotters_cover_counts=True,
    concealed=3,
    concealed_per_level=0,
    secondary_beside=2,
    lower_arm_spoils_fire=True,
    arms_to_fire_prone=2,
    aimed_shot=Throw(2, 6, 8),
    cluster_rolls={30: (15, 15), 40: (20, 20)},
    losses_by_weapon=False,

    weapon_ranges={"Heavy Machine Gun": (1, 2, 3), "Heavy Machine Gun Array": (1, 2, 3), "TAG": (5, 10, 15)},
    barred_bursts=frozenset({3, 5}),
    ultras_jam=True,
    fires_while_unjamming=False,
    flamers_do_both=False,
    array_cluster=0,
    capacitors_burn_out=True,
    atm_groups=5,
    mrm_to_hit=1,
    mrm_cluster=0,
    apollo_to_hit=-1,
    apollo_cluster=-1,
    missiles_arm_slowly=True,
    pods_that_guide=frozenset({"inarc"}),
    semi_guided_seek_terrain=False,
    armor_piercing_to_hit=1,
    armor_piercing_checks={2: -4, 5: -3, 10: -2, 20: -1},
    bulky_rounds={"precision": 50, "armor_piercing": 50},
    anti_missile=None,
    anti_missile_shots=1,
    anti_missile_stops_flights=False,
    single_missile_stopped=Throw(1, 1, 3),
    ecm_jams_between=True,
    ecm_radii={},
    ecm_halves_c3=False,
    shield_to_hit=1,
    booster_numbers=(3, 5, 7, 11, 13),
    radical_numbers=(3, 5, 7, 10, 11, 13),
    masc_failure="every_hip",

    physical_base={
        "punch": 4, "club": 4, "hatchet": 4, "sword": 3, "push": 4, "kick": 3, "stomp": 3,
        "charge": 5, "ram": 5, "death_from_above": 5, "accidental_fall": 7,
    },
    piloting_based=frozenset(),
    melee_to_hit={},
    rear_kick=1,
    club_reaches_prone=True,
    charge_damage=_charge_by_hexes,
    accidental_fall_by_levels=False,
    punch_table_from_the_right=False,
    lance_pierces_on=10,
    shields_add_to_punches=False,

    explosion_limit=None,
    case_limit=None,
    vented_armor=None,
    case_ii_check=None,
    weapon_explosion=_own_figure,
    pods_explode=True,
    jammed_rotaries_explode=True,
    autocannons_absorb_a_hit=False,
    explosion_pilot_hits=2,
    consciousness_for_each_hit=True,
    life_support={15: 1, 26: 2},
    most_external_heat=None,
    motive_rolls=False,

    no_roll_for=frozenset({"clubbed"}),
    one_roll_a_leg=False,
    gyro_hit=3,
    heavy_gyro_hits=3,
    heavy_gyro_light_hits=1,
    heavy_gyro_landing=None,
    hip_hit=2,
    hip_replaces_actuators=True,
    foot_hit=1,
    leg_lost=5,
    quad_legs_lost=(0, 5, 5, 5),
    death_from_above_landing=4,
    standing_up=0,
    standing_heat=1,
    entering_water=(-1, 0, 1),
    sprawls=TUMBLING,
    pilot_braces_on_skill=False,
    harmless_levels=1,
    water_fall_rounds_up=True,

    least_lamed_mp=0,
    runs_on_one_leg=False,
    quad_spare_legs=1,
    legless_is_immobile=False,
    deep_water_mp=3,
    runs_in_water=False,
    levels_backward=0,
    levels_when_lame=2,
    skids=True,
    moves_in_a_round=_extra_units_last,
)  # fmt: skip
