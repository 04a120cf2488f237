"""What the catalogue says of a weapon."""

from msgspec import Struct

from tohit.battletech.anatomy import Faction
from tohit.battletech.sheet import AmmoKind


class Family(Struct, frozen=True, cache_hash=True):
    """How a family of weapons behaves. The rules read these fields, and never a weapon's name."""

    code: str
    special: str = ""
    missile: bool = False
    group_size: int | None = None
    """The points that land on one location, where that is not one missile's or one shot's."""
    ammo_kinds: tuple[AmmoKind, ...] = ("standard",)
    jams_on: tuple[int, ...] = (0,)
    """For 1, 2, ... shots, the highest to-hit roll that jams it. Its length is the most shots."""
    can_unjam: bool = False
    cluster_bonus: int = 0
    indirect: bool = False
    streak: bool = False
    one_shot: bool = False
    heat_dealt: int = 0
    recoil: bool = False
    pod: str | None = None
    designates: bool = False
    defensive: bool = False


class WeaponModel(Struct, frozen=True, cache_hash=True):
    """One model of weapon, with Total Warfare's figures. An edition may amend them."""

    name: str
    tech: Faction
    family: Family
    heat: int
    damage: tuple[int, int, int]
    """Of one shot or one missile, at short, medium and long range."""
    rack_size: int
    """The missiles that it launches, or 0."""
    minimum_range: int
    ranges: tuple[int, int, int]
    to_hit: int
    shots_per_ton: int
    """0 for a weapon that draws on no bin."""
    slots: int
    explosion: int
    """The damage with which the weapon itself explodes. If it does, its ammunition is inert."""


_GUIDED: tuple[AmmoKind, ...] = ("standard", "artemis", "narc")

PLAIN = Family("plain")
FLAMER = Family("flamer", "May deal 2 heat in place of its damage.", heat_dealt=2)
GAUSS = Family("gauss", "The weapon explodes on a critical hit. Its ammunition is inert.")
HEAVY_GAUSS = Family(
    "heavy_gauss",
    "Damage falls with range. A 'Mech that moved and fires it owes a piloting roll. The weapon explodes "
    "on a critical hit. Its ammunition is inert.",
    recoil=True,
)
ULTRA = Family(
    "ultra", "Fires 1 or 2 shots. Two roll on the missile hits table, and jam on a 2.", jams_on=(0, 2)
)
ROTARY = Family(
    "rotary",
    "Fires up to 6 shots, which roll on the missile hits table. It jams on a 2 with 2 or 3 shots, on 3 or "
    "less with 4 or 5, and on 4 or less with 6.",
    jams_on=(0, 2, 2, 3, 3, 4),
    can_unjam=True,
)
LBX = Family(
    "lbx",
    "Fires a slug, or `cluster` ammunition: -1 to hit, and a 1-point pellet for each point of damage, "
    "rolled on the missile hits table.",
    ammo_kinds=("standard", "cluster"),
)
LRM = Family(
    "lrm",
    "Damage lands in fives. May fire indirectly.",
    missile=True,
    group_size=5,
    ammo_kinds=_GUIDED,
    indirect=True,
)
SRM = Family("srm", "Each missile lands on its own.", missile=True, ammo_kinds=_GUIDED)
STREAK = Family(
    "streak",
    "Every missile hits, and each lands on its own. A miss costs no heat or ammunition.",
    missile=True,
    streak=True,
)
MRM = Family("mrm", "Damage lands in fives.", missile=True, group_size=5)
ROCKET = Family("rocket", "Fires once. Damage lands in fives.", missile=True, group_size=5, one_shot=True)
ATM = Family(
    "atm",
    "+2 on the missile hits table. Damage lands in fives. `er` and `he` ammunition have other figures.",
    missile=True,
    group_size=5,
    ammo_kinds=("standard", "er", "he"),
    cluster_bonus=2,
)
NARC = Family("narc", "Attaches a pod: Narc-capable missiles get +2 on the missile hits table.", pod="narc")
INARC = Family(
    "inarc",
    "Attaches a pod: Narc-capable missiles get -1 to hit, and +2 on the missile hits table.",
    pod="inarc",
)
TAG = Family("tag", "Designates the target, and does no damage.", designates=True)
AMS = Family(
    "anti_missile",
    "Makes no attack. In Total Warfare, one incoming flight is at -4 on the missile hits table.",
    defensive=True,
)

ATM_LOADS: dict[AmmoKind, tuple[int, int, tuple[int, int, int]]] = {
    # damage of a missile, minimum range, ranges
    "er": (1, 4, (9, 18, 27)),
    "he": (3, 0, (3, 6, 9)),
}
