"""The families of weapons. A system in `equipment` gives a family its special rules."""

from msgspec.structs import replace

from tohit.battletech.anatomy import AmmoKind
from tohit.battletech.weapons.model import Family


def _family(code: str, kind: str | None, traits: str = "", special: str = "") -> Family:
    return Family(code, special, kind, frozenset(traits.split()))


def _launcher(code: str, special: str, group_size: int | None = None, *ammo_kinds: AmmoKind) -> Family:
    return Family(
        code, special, "missile", missile=True, group_size=group_size, ammo_kinds=("standard", *ammo_kinds)
    )


_EXPLODES = "The weapon explodes on a critical hit."
_INERT = f"{_EXPLODES} Its ammunition is inert."
_RECOIL = "A 'Mech that moved and fires it owes a piloting roll."
_JAMS = "It jams for good on a 2."

LASER = _family("plain", "energy", "direct_fire laser")
PULSE_LASER = _family("plain", "energy", "direct_fire laser pulse")
PPC = _family("plain", "energy", "direct_fire ppc")
IMPROVED_HEAVY_LASER = replace(LASER, code="improved_heavy_laser", special=_EXPLODES)
CHEMICAL_LASER = replace(LASER, code="chemical_laser", special="It uses ammunition.")
VSP_LASER = replace(PULSE_LASER, code="vsp", special="-3, -2 and -1 to hit, and less damage, as range grows.")
RE_ENGINEERED_LASER = replace(
    PULSE_LASER, code="re_engineered", special="Hardened, reflective and ferro-lamellor armor do not help."
)
BOMBAST_LASER = replace(
    LASER,
    code="bombast",
    special="`power` sets its damage and heat, and more is less accurate.",
    modes=("power",),
)
PROTOTYPE_LASER = replace(LASER, code="prototype_laser", special="It makes 1d6 more heat.")
PROTOTYPE_PULSE_LASER = replace(PROTOTYPE_LASER, traits=PULSE_LASER.traits)
FLAMER = Family("flamer", "May deal 2 heat in place of its damage.", "energy", modes=("deal_heat",))
ER_FLAMER = replace(FLAMER, code="er_flamer", special="May deal 1 heat in place of its damage.")
HEAVY_FLAMER = replace(
    FLAMER, code="heavy_flamer", special="May deal 4 heat in place of its damage.", shot_explodes_for=2
)
PLASMA_RIFLE = replace(
    _family(
        "plasma_rifle", "energy", "direct_fire", "1d6 heat on a 'Mech, and 2d6 more damage on any other unit."
    ),
    shot_explodes_for=0,
)
PLASMA_CANNON = replace(
    PLASMA_RIFLE, code="plasma_cannon", special="2d6 heat on a 'Mech, and 3d6 damage on any other unit."
)
TSEMP = replace(
    _family("tsemp", "energy", "direct_fire", f"It does no damage. {_EXPLODES}"),
    not_applied="The pulse's effects on both units, and the turn that it takes to recharge, are not applied",
)
ONE_SHOT_TSEMP = replace(TSEMP, one_shot=True)

AUTOCANNON = _family("plain", "ballistic", "direct_fire")
PRIMITIVE_AUTOCANNON = replace(AUTOCANNON, code="primitive_autocannon", special=_JAMS)
HVAC = replace(
    AUTOCANNON,
    code="hyper_velocity",
    special="It explodes on a to-hit roll of 2, or a critical hit.",
    ammo_is_live=True,
)
RIFLE = replace(AUTOCANNON, code="rifle", special="3 less damage, except to infantry and commercial armor.")
ULTRA = replace(
    AUTOCANNON,
    code="ultra",
    special="Fires 1 or 2 shots. Two roll on the missile hits table, and jam on a 2.",
    most_shots=2,
)
ROTARY = replace(
    AUTOCANNON,
    code="rotary",
    special="Fires up to 6 shots, which roll on the missile hits table. It jams on a 2 with 2 or 3 shots, on "
    "3 or less with 4 or 5, and on 4 or less with 6.",
    most_shots=6,
    can_unjam=True,
)
LBX = replace(
    AUTOCANNON,
    code="lbx",
    special="Fires a slug, or `cluster` ammunition: -1 to hit, and a 1-point pellet for each point of "
    "damage, rolled on the missile hits table.",
    ammo_kinds=("standard", "cluster"),
)
PROTOTYPE_LBX = replace(LBX, code="prototype_lbx", special=f"{LBX.special} {_JAMS}")
AUTOCANNONS = (AUTOCANNON, PRIMITIVE_AUTOCANNON, HVAC, ULTRA, ROTARY, LBX, PROTOTYPE_LBX)
GAUSS = _family("gauss", "ballistic", "direct_fire", _INERT)
PROTOTYPE_GAUSS = replace(GAUSS, code="prototype_gauss", special=f"{_JAMS} {_INERT}")
HEAVY_GAUSS = replace(GAUSS, code="heavy_gauss", special=f"Damage falls with range. {_RECOIL} {_INERT}")
IMPROVED_HEAVY_GAUSS = replace(HEAVY_GAUSS, special=f"{_RECOIL} {_INERT}")
HAG = replace(
    GAUSS,
    code="hag",
    special=f"+2 on the missile hits table at short range and -2 at long. Damage lands in fives. {_INERT}",
    group_size=5,
)
SILVER_BULLET = _family("silver_bullet", "ballistic", "", f"It always fires as an LB-X's cluster. {_INERT}")
M_POD = replace(
    _family("m_pod", "ballistic", "", f"Fires 15, 10 or 5 pellets, once, by range. {_EXPLODES}"),
    one_shot=True,
)
B_POD = replace(
    _family("b_pod", "ballistic", "", f"It fires once, at infantry in its own hex. {_EXPLODES}"),
    one_shot=True,
    not_applied="What it does to infantry is not applied",
)
MACHINE_GUN = _family("plain", "ballistic")
MACHINE_GUN_ARRAY = replace(
    MACHINE_GUN,
    code="machine_gun_array",
    special="Fires the 2 to 4 machine guns that it links, on one location.",
    most_shots=4,
)
FLUID_GUN = replace(
    _family("fluid_gun", "ballistic", "", "Water does no damage."),
    shot_explodes_for=0,
    not_applied="It is taken to hold water. Other fluids are not applied",
)
NAIL_GUN = replace(
    _family("nail_gun", "ballistic", "", "It does no damage through armor."),
    not_applied="Its damage to troops and to bare structure is not applied",
)
TASER = replace(
    _family("taser", "ballistic", "", _EXPLODES),
    shot_explodes_for=6,
    not_applied="The shock's effects on the target are not applied",
)

LRM = replace(
    _launcher("lrm", "Damage lands in fives. May fire indirectly.", 5, "artemis", "narc"), indirect=True
)
EXTENDED_LRM = replace(
    LRM,
    code="extended_lrm",
    special=f"{LRM.special} Inside its minimum range, half the missiles fly.",
    ammo_kinds=("standard",),
)
SRM = _launcher("srm", "Each missile lands on its own.", None, "artemis", "narc")
MML = replace(
    LRM,
    code="mml",
    special="Fires `missiles` of either kind. The figures are its LRMs'; its SRMs are any SRM's.",
    modes=("missiles",),
)
STREAK = _launcher(
    "streak", "Every missile hits, and each lands on its own. A miss costs no heat or ammunition."
)
STREAK_LRM = _launcher("streak_lrm", "Every missile hits, in fives. A miss costs no heat or ammunition.", 5)
PROTOTYPE_STREAK = _launcher("prototype_streak", "An SRM with +4 on the missile hits table.")
MRM = _launcher("mrm", "Damage lands in fives.", 5)
ROCKET = replace(_launcher("rocket", "Fires once. Damage lands in fives.", 5), one_shot=True)
PROTOTYPE_ROCKET = replace(
    ROCKET, code="prototype_rocket", special=f"{ROCKET.special} -1 on the missile hits table."
)
ATM = _launcher(
    "atm",
    "+2 on the missile hits table. Damage lands in fives. `er` and `he` ammunition have other figures.",
    5,
    "er",
    "he",
)
IMPROVED_ATM = replace(
    ATM,
    code="improved_atm",
    special="An ATM with a Streak's lock in place of the +2. May fire indirectly, with no lock.",
    indirect=True,
)
THUNDERBOLT = replace(
    _launcher("thunderbolt", "One missile, which does half inside minimum range. May fire indirectly."),
    indirect=True,
)
MORTAR = Family(
    "mortar", "Each shell lands on its own. +3 to hit, unless it fires indirectly.", "missile", indirect=True
)
LONG_TORPEDO = replace(LRM, code="torpedo", special="LRMs that run only in water.", indirect=False)
SHORT_TORPEDO = replace(SRM, code="torpedo", special="SRMs that run only in water.")

NARC = Family(
    "narc",
    "Attaches a pod: Narc-capable missiles get +2 on the missile hits table.",
    "missile",
    shot_explodes_for=2,
)
INARC = Family(
    "inarc",
    "Attaches a pod: Narc-capable missiles get -1 to hit, and +2 on the missile hits table.",
    "missile",
    shot_explodes_for=3,
)
TAG = Family("tag", "Designates the target, and does no damage.")
C3_MASTER = Family("c3_master", "The head of a C3 network, and a TAG.")
BOOSTED_C3_MASTER = replace(C3_MASTER, code="boosted_c3_master")
AMS = Family(
    "anti_missile",
    "Makes no attack. In Total Warfare, one incoming flight is at -4 on the missile hits table.",
    defensive=True,
    shot_explodes_for=2,
)
