"""The exact odds of damage, from the same functions that land it."""

from collections import Counter
from collections.abc import Hashable, Sequence
from fractions import Fraction
from functools import lru_cache
from math import comb, gcd, prod
from typing import TypeVar

from tohit.battletech.anatomy import LOCATIONS
from tohit.battletech.causes import HEAVY_DAMAGE_FROM
from tohit.battletech.locations import Landing
from tohit.battletech.modifiers import succeeds
from tohit.core.distribution import Chance, Distribution, certain, chances, closed_roll, sum_of
from tohit.core.notation import TWO_D6
from tohit.core.values import Output, Probability

_T = TypeVar("_T", bound=Hashable)

Groups = tuple[int, ...]
"""The damage of one attack, as it lands. A miss has none."""

NO_DAMAGE: Distribution[Groups] = certain(())


class DamageByLocation(Output, frozen=True):
    """The mean damage that lands on each location, before any of it moves inward."""

    head: float
    """On the head."""
    center_torso: float
    """On the center torso."""
    left_torso: float
    """On the left torso."""
    right_torso: float
    """On the right torso."""
    left_arm: float
    """On the left arm."""
    right_arm: float
    """On the right arm."""
    left_leg: float
    """On the left leg."""
    right_leg: float
    """On the right leg."""


class DamageOdds(Output, frozen=True):
    """The odds of the damage that lands on one target. What cover stops is not counted."""

    expected_damage: float
    """The mean damage."""
    twenty_or_more: Probability
    """The chance of 20 or more damage from this request alone."""
    head_hit: Probability
    """The chance that at least one hit lands on the head."""
    damage: tuple[Chance, ...]
    """The chance of each total, lowest first."""
    by_location: DamageByLocation | None
    """The mean damage on each location. Null for a target that is not a 'Mech."""


def roll_against(number: int) -> Distribution[bool]:
    return reduced(closed_roll(TWO_D6).map(lambda roll: succeeds(number, roll)))


def on_a_hit(to_hit: int, groups: Distribution[Groups]) -> Distribution[Groups]:
    return roll_against(to_hit).then(lambda hit: groups if hit else NO_DAMAGE)


def landed(groups: Distribution[Groups], landing: Landing) -> Distribution[int]:
    """The total damage of one attack, less what cover stops."""
    if not landing.legs_covered:
        return reduced(groups.map(sum))
    return reduced(groups.then(lambda each: _through_cover(each, landing)))


def damage_odds(attacks: Sequence[Distribution[Groups]], landing: Landing) -> DamageOdds:
    """The odds of independent attacks on one target."""
    total = sum_of(landed(groups, landing) for groups in attacks)
    head_hit, by_location = Fraction(0), None
    if landing.located:
        shares = _shares(landing)
        dealt = sum(groups.mean(sum) for groups in attacks)
        by_location = DamageByLocation(*(dealt * float(shares[location]) for location in LOCATIONS))
        head_hit = 1 - prod((_spares(groups, shares["head"]) for groups in attacks), start=Fraction(1))
    return DamageOdds(
        expected_damage=total.mean(int),
        twenty_or_more=total.chance(lambda damage: damage >= HEAVY_DAMAGE_FROM),
        head_hit=float(head_hit),
        damage=chances(total),
        by_location=by_location,
    )


def reduced(distribution: Distribution[_T]) -> Distribution[_T]:
    """The same chances in the smallest weights, which keeps a long convolution cheap."""
    common = gcd(*distribution.weights.values())
    return Distribution({outcome: weight // common for outcome, weight in distribution.weights.items()})


def _through_cover(groups: Groups, landing: Landing) -> Distribution[int]:
    """Each group gets past the cover, or does not, by its own location roll."""
    share = sum(_shares(landing).values(), Fraction(0))
    passes, stops = share.numerator, share.denominator - share.numerator
    return sum_of(
        Distribution({size * k: comb(count, k) * passes**k * stops ** (count - k) for k in range(count + 1)})
        for size, count in Counter(groups).items()
    )


@lru_cache(maxsize=64)
def _shares(landing: Landing) -> dict[str | None, Fraction]:
    """The chance that a group lands on each location and is not stopped."""
    rolls = closed_roll(landing.notation)
    shares: dict[str | None, Fraction] = dict.fromkeys(LOCATIONS, Fraction(0))
    for roll, weight in rolls.weights.items():
        hit = landing.hit(1, roll)
        shares[hit.location] += Fraction(weight * hit.damage, rolls.denominator)
    return shares


def _spares(groups: Distribution[Groups], share: Fraction) -> Fraction:
    """The chance that no group of an attack lands on a location that each has `share` of."""
    sides, elsewhere = share.denominator, share.denominator - share.numerator
    most = max(map(len, groups.weights))
    ways = sum(
        weight * elsewhere ** len(each) * sides ** (most - len(each))
        for each, weight in groups.weights.items()
    )
    return Fraction(ways, groups.denominator * sides**most)
