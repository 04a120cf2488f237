"""The figures that give each weapon its character."""

from typing import NamedTuple

from tohit.rolemaster.packs.format import RangeBand, SizeCap


class WeaponFigures(NamedTuple):
    name: str
    power: int
    """Its hits at a net roll of 150, against no armor."""
    speed: int
    """How much sooner than an ordinary weapon it starts to do hits."""
    edge: tuple[int, int, int, int, int]
    """How much sooner it gives criticals through cloth, soft leather, rigid leather, chain and plate."""
    letters: str
    """A word for each of those five. The rows take its critical types in turn."""
    worst: str
    """Its highest severity."""
    fumble_range: int
    fumble_column: str
    second_type: str | None = None
    ranges: tuple[RangeBand, ...] = ()
    size_caps: tuple[SizeCap, ...] = ()


def _ranges(*bands: tuple[int, int]) -> tuple[RangeBand, ...]:
    return tuple(RangeBand(feet, modifier) for feet, modifier in bands)


def _caps(*sizes: str) -> tuple[SizeCap, ...]:
    return tuple(SizeCap(size, cap) for size, cap in zip(sizes, (105, 120, 135, 150), strict=True))


_SIZES = _caps("small", "medium", "large", "huge")
_RANKS = _caps("rank 1", "rank 2", "rank 3", "rank 4")
_LONG_BOW = _ranges((30, 15), (120, 0), (240, -20), (360, -45), (480, -70))
_SLING = _ranges((20, 10), (80, 0), (160, -25), (240, -55))
_JAVELIN = _ranges((15, 5), (45, 0), (75, -20), (105, -45))
_THROWN_DAGGER = _ranges((15, 0), (30, -15), (45, -35))

# fmt: off
WEAPONS = (
    # The yardstick: good against everything, best against nothing.
    WeaponFigures("broadsword", 28, 0, (3, 3, 0, 0, 0), "SSP SSP SSK SKS KKS", "E", 3, "one_handed"),
    # Quick and safe, and lost against anything rigid. It can be thrown.
    WeaponFigures(
        "dagger", 15, 6, (3, 0, -6, -9, -9), "PPS PPS PSP PPP PPP", "E", 1, "one_handed",
        ranges=_THROWN_DAGGER,
    ),
    # Few hits and early criticals, until it meets metal.
    WeaponFigures("rapier", 19, 9, (12, 9, 0, -6, -15), "PPP PPS PPS PPP PPP", "E", 4, "one_handed"),
    # Slow to hurt the nimble, and the answer to mail and plate.
    WeaponFigures("mace", 26, -3, (-6, -3, 0, 9, 9), "KKK KKK KKK KKK KKK", "E", 2, "one_handed"),
    # Lands late and bites deep, leather above all.
    WeaponFigures("battle axe", 34, -6, (0, 6, 6, 0, 3), "SSS SSS SSK SKK KSK", "E", 5, "one_handed"),
    # The most hits of all. Its best blows cut and crush at once.
    WeaponFigures(
        "two-handed sword", 44, -3, (6, 6, 6, 6, 6), "SSS SSK SSK SKS KSK", "F", 5, "two_handed",
        second_type="krush",
    ),
    # Trips and batters more than it kills.
    WeaponFigures("quarterstaff", 22, 9, (0, 0, -3, -3, -9), "KUK KUK UKK UKU UUK", "D", 2, "two_handed"),
    # Blade, spike and hook: it opens plate, and is awkward.
    WeaponFigures(
        "halberd", 39, 0, (0, 3, 6, 9, 12), "SPS SPS PSU PKU PKU", "F", 7, "pole_arm",
        second_type="unbalance",
    ),
    # Reaches first, and finds the gaps in mail.
    WeaponFigures("spear", 25, 6, (3, 3, 0, 6, -3), "PPP PPP PPS PPP PPK", "E", 4, "pole_arm"),
    WeaponFigures(
        "long bow", 27, -6, (6, 6, 6, 9, 0), "PPP PPP PPP PPP PPP", "E", 4, "missile", ranges=_LONG_BOW
    ),
    # A stone cares little for mail.
    WeaponFigures(
        "sling", 21, -6, (-3, -6, -6, 3, -3), "KKK KKK KKU KKK KUK", "E", 6, "missile", ranges=_SLING
    ),
    WeaponFigures(
        "javelin", 24, -3, (3, 3, 3, 0, -6), "PPP PPP PPP PPK PKU", "E", 3, "thrown", ranges=_JAVELIN
    ),
    # Savage on bare skin. A huge one shakes what it has bitten.
    WeaponFigures(
        "bite", 32, 3, (9, 6, 0, -6, -9), "PSP PSP PSK KPK KKG", "F", 2, "natural",
        second_type="grapple", size_caps=_SIZES,
    ),
    # Cats, crows and rats: they nearly always connect, and it seldom matters.
    WeaponFigures(
        "beak and claw", 9, 18, (15, 9, 3, 0, -6), "TTT TTT TTT TTT TTT", "E", 1, "natural", size_caps=_SIZES
    ),
    # Armor only gives it more to hold on to.
    WeaponFigures(
        "grapple", 11, 6, (0, 6, 15, 27, 39), "GGG GGG GGU GGU GUG", "E", 3, "natural", size_caps=_SIZES
    ),
    WeaponFigures(
        "shield bash", 16, 6, (-3, 0, 6, 12, 18), "UKU UKU UUK UUK UUU", "D", 2, "one_handed",
        size_caps=_SIZES,
    ),
    WeaponFigures(
        "martial arts striking", 20, 9, (6, 3, -3, -6, -12), "KKU KKU KUK KUU UUK", "E", 2, "natural",
        size_caps=_RANKS,
    ),
    # The heavier they are, the harder they fall.
    WeaponFigures(
        "martial arts sweeps", 12, 3, (0, 6, 12, 21, 30), "UUG UUG UUG UGU UGU", "E", 2, "natural",
        size_caps=_RANKS,
    ),
)
# fmt: on
