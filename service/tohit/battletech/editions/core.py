"""The Core Rules of 2026, as a patch on Total Warfare. Provisional: from MegaMek and mekbay, not the book."""

from dataclasses import replace

from tohit.battletech.anatomy import Topic
from tohit.battletech.editions.edition import LeftOut, Sprawl, Throw
from tohit.battletech.editions.tw import TOTAL_WARFARE
from tohit.battletech.weapons import families


def _charge_by_speed(hexes: int, movement_modifier: int) -> tuple[int, int, str]:
    """tons / 5 x (1 + the target modifier for the hexes moved)"""
    return 5, 1 + movement_modifier, f"{1 + movement_modifier}, having moved {hexes}"


def _two_a_slot(_figure: int, slots: int) -> int:
    """2 for each slot"""
    return 2 * slots


def _extra_units_first(left: int, fewest: int) -> int:
    """the same, rounded up"""
    return -(-left // fewest)


_HOMING = "Attaches a pod: Narc-capable missiles get -1 to hit, and +2 on the missile hits table."
_SPECIALS = {
    families.ULTRA: "Fires 1 or 2 shots. Two roll on the missile hits table. It never jams.",
    families.FLAMER: "Deals 2 heat as well as its damage.",
    families.ER_FLAMER: "Deals 1 heat as well as its damage.",
    families.HEAVY_FLAMER: "Deals 4 heat as well as its damage.",
    families.HEAVY_GAUSS: f"Damage falls with range. {families.GAUSS.special}",
    families.IMPROVED_HEAVY_GAUSS: families.GAUSS.special,
    families.MACHINE_GUN_ARRAY: f"{families.MACHINE_GUN_ARRAY.special} +2 on the missile hits table.",
    families.M_POD: "Fires 15, 10 or 5 pellets, once, by range.",
    families.B_POD: "It fires once, at infantry in its own hex.",
    families.MRM: "-1 on the missile hits table. Damage lands in fives.",
    families.ATM: families.ATM.special.replace("fives", "sixes"),
    families.EXTENDED_LRM: families.LRM.special,
    families.THUNDERBOLT: "One missile. May fire indirectly.",
    families.NARC: _HOMING,
    families.AMS: "Makes no attack. Two incoming flights are at -4 on the missile hits table.",
}

_HIT: tuple[Topic, ...] = ("damage",)
_LEFT_OUT = {
    "Anti-Penetrative Ablation Armor": LeftOut("stops lances, armor-piercing rounds and checks on a 2", _HIT),
    "Ferro-Lamellor Armor": LeftOut("stops neither lances nor armor-piercing rounds", _HIT),
    "Hardened Armor": LeftOut("does not stop a lance", _HIT),
    "Heat-Dissipating Armor": LeftOut("stops all of a weapon's heat, and half of its damage", _HIT),
    "Impact-Resistant Armor": LeftOut("halves the damage of falls and collisions", _HIT),
    "Reactive Armor": LeftOut("does not stop armor-piercing rounds", _HIT),
    "Reflective Armor": LeftOut("does nothing to a weapon's heat or to armor-piercing rounds", _HIT),
    "Retractable Blade": LeftOut("may be used in a punch", ("striking",)),
    "Lance": LeftOut("may pierce in a charge", ("striking",)),
    "Talons": LeftOut("need two sound legs to help a death from above", ("striking",)),
    "A bombast laser": LeftOut("has rules of its own"),
    "An accidental fall": LeftOut("takes the target's height off the levels fallen"),
    "A climb on pavement": LeftOut("costs a 'Mech 1 MP less"),
    "A quad's first hip hit": LeftOut("has no effect, and two lost legs count as a hip hit"),
    "A damaged run or jump": LeftOut("takes a roll for the gyro and one for each leg, and not one in all"),
}

CORE_RULES = replace(
    TOTAL_WARFARE,
    title="Core Rules",
    specials=_SPECIALS,
    left_out=_LEFT_OUT,

    attacker_skidded=0,
    spotters_cover_counts=False,
    secondary_beside=1,
    lower_arm_spoils_fire=False,
    arms_to_fire_prone=1,
    aimed_shot=Throw(1, 4, 6),

    ultras_jam=False,
    fires_while_unjamming=True,
    flamers_do_both=True,
    array_cluster=2,
    capacitors_burn_out=False,
    atm_groups=6,
    mrm_to_hit=0,
    mrm_cluster=-1,
    apollo_to_hit=0,
    apollo_cluster=1,
    missiles_arm_slowly=False,
    pods_that_guide=frozenset({"narc", "inarc"}),
    semi_guided_seek_terrain=True,
    armor_piercing_to_hit=0,
    armor_piercing_checks={2: -3, 5: -2, 10: -1, 20: -1},
    bulky_rounds={"precision": 60, "armor_piercing": 80},
    anti_missile_shots=2,
    anti_missile_stops_flights=True,
    single_missile_stopped=Throw(1, 4, 6),
    ecm_jams_between=False,
    ecm_radii={"Watchdog CEWS": 6},
    ecm_halves_c3=True,
    shield_to_hit=0,
    booster_numbers=(3, 5, 7, 10, 11),
    radical_numbers=(3, 5, 7, 10, 11),
    masc_failure="a_check_on_one_leg",

    physical_base={**TOTAL_WARFARE.physical_base, "punch": -1, "kick": -1, "stomp": -1},
    melee_to_hit={"Claws": 0, "Lance": 0},
    rear_kick=0,
    charge_damage=_charge_by_speed,
    punch_table_from_the_right=True,
    lance_pierces_on=9,
    shields_add_to_punches=True,

    explosion_limit=20,
    case_limit=10,
    vented_armor=10,
    case_ii_check=-1,
    weapon_explosion=_two_a_slot,
    pods_explode=False,
    jammed_rotaries_explode=False,
    autocannons_absorb_a_hit=True,
    explosion_pilot_hits=1,
    consciousness_for_each_hit=False,
    life_support={10: 1, 20: 2},

    no_roll_for=frozenset({"missed_mace", "recoil", "foot_hit", "heavy_duty_gyro_hit", "walking_into_water"}),
    one_roll_a_leg=True,
    gyro_hit=2,
    heavy_gyro_hits=4,
    heavy_gyro_light_hits=3,
    heavy_gyro_landing=2,
    hip_hit=1,
    hip_replaces_actuators=False,
    foot_hit=0,
    leg_lost=4,
    quad_legs_lost=(1, 1, 2, 0),
    death_from_above_landing=2,
    standing_up=-1,
    standing_heat=0,
    entering_water=(0, 0, 0),
    sprawls=(Sprawl("rear", 0), *[Sprawl("front", 0)] * 5),
    pilot_braces_on_skill=True,
    harmless_levels=0,
    water_fall_rounds_up=False,

    least_lamed_mp=1,
    runs_on_one_leg=True,
    quad_spare_legs=2,
    legless_is_immobile=True,
    deep_water_mp=2,
    runs_in_water=True,
    levels_backward=1,
    levels_when_lame=1,
    skids=False,
    moves_in_a_round=_extra_units_first,
)  # fmt: skip
