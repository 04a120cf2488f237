"""The exact odds of damage, from the same functions that land it."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from math import comb, fsum, gcd, prod
from struct import unpack
from typing import TypeVar

from msgspec import Struct

from tohit.battletech.damage.locations import FRONT_TURRET_UP_TO, Landing
from tohit.battletech.piloting.causes import HEAVY_DAMAGE_FROM
from tohit.battletech.rolls import roll_against
from tohit.core.distribution import Chance, Distribution, certain, chances, closed_roll, sum_of
from tohit.core.notation import Notation
from tohit.core.values import Output, Probability

_T = TypeVar("_T", bound=Hashable)

Groups = tuple[int, ...]
"""The damage of one attack, as it lands. A miss has none."""

NO_DAMAGE: Distribution[Groups] = certain(())

_WIDEST_DIGIT = 64
"""In bytes."""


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


class LocationOdds(Output, frozen=True):
    """The mean damage that lands on one location of a vehicle, or on one trooper."""

    location: str
    """Which."""
    expected_damage: float
    """The mean damage, before a rotor's tenth, and were no trooper to die on the way."""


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
    by_other_location: tuple[LocationOdds, ...]
    """The same for a vehicle or a squad. Empty for any other target."""


class AttackOdds(Struct, frozen=True):
    """One attack's share of the odds on a target."""

    landed: Distribution[int]
    """Its total damage, less what cover stops."""
    mean: float
    thrown: float
    """Its mean damage before cover."""
    spares_head: float
    spread: tuple[float, ...]
    """The share of that which lands on each location."""


def attack_odds(to_hit: int | None, on_a_hit: Distribution[Groups], landing: Landing) -> AttackOdds:
    """`to_hit` is None for an attack that is not made."""
    groups = NO_DAMAGE
    if to_hit is not None:
        groups = roll_against(to_hit).then(lambda hit: on_a_hit if hit else NO_DAMAGE)
    if landing.together:
        groups = groups.map(lambda each: each and (sum(each),))
    landed = (
        groups.then(lambda each: _through_cover(each, landing)) if landing.legs_covered else groups.map(sum)
    )
    return AttackOdds(
        _reduced(landed),
        landed.mean(int),
        groups.mean(sum),
        _spares(groups, _shares(landing).get("head", Fraction(0))),
        _spread(landing),
    )


def damage_odds(attacks: Sequence[AttackOdds], landing: Landing) -> DamageOdds:
    """The odds of independent attacks on one target."""
    total = _total([attack.landed for attack in attacks])
    thrown: dict[tuple[float, ...], float] = {_spread(landing): 0.0}
    for attack in attacks:
        thrown[attack.spread] = thrown.get(attack.spread, 0.0) + attack.thrown
    means = [
        *map(sum, zip(*[[mean * share for share in spread] for spread, mean in thrown.items()], strict=True))
    ]
    chassis = landing.chassis
    heavy = sum([weight for damage, weight in total.weights.items() if damage >= HEAVY_DAMAGE_FROM])
    return DamageOdds(
        expected_damage=fsum([attack.mean for attack in attacks]),
        twenty_or_more=heavy / total.denominator,
        head_hit=1.0 - prod([attack.spares_head for attack in attacks]),
        damage=chances(total),
        by_location=DamageByLocation(*means) if chassis.slots else None,
        by_other_location=() if chassis.slots else tuple(map(LocationOdds, chassis.locations, means)),
    )


def _total(parts: Sequence[Distribution[int]]) -> Distribution[int]:
    """`sum_of` for values from 0 up, several times faster while the weights are small.

    The weights are the digits of one integer, in a base so large that none carries. Adding a value to every
    total is then a shift, and a whole convolution is a few operations on that integer.
    """
    width = prod([part.denominator for part in parts]).bit_length() // 8 + 1
    if width > _WIDEST_DIGIT:
        return sum_of(parts)
    packed = 1
    for part in parts:
        packed = sum([packed * weight << 8 * width * value for value, weight in part.weights.items()])
    count = packed.bit_length() // (8 * width) + 1
    digits = packed.to_bytes(count * width)
    weights = map(int.from_bytes, reversed(unpack(f"{width}s" * count, digits)))
    return Distribution({value: weight for value, weight in enumerate(weights) if weight})


def convolution_steps(attacks: Iterable[AttackOdds]) -> int:
    """An upper bound on the work of `damage_odds`."""
    steps, totals, highest = 0, 1, 0
    for attack in attacks:
        values = attack.landed.weights
        steps += totals * len(values)
        highest += max(values)
        totals = min(totals * len(values), highest + 1)
    return steps


def _reduced(distribution: Distribution[_T]) -> Distribution[_T]:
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


@lru_cache(maxsize=256)
def _shares(landing: Landing) -> dict[str | None, Fraction]:
    """The chance that a group lands on each location and is not stopped."""
    shares: dict[str | None, Fraction] = dict.fromkeys(landing.chassis.locations or (None,), Fraction(0))
    hits = [(landing.hit(1, roll), weight) for roll, weight in closed_roll(landing.notation).weights.items()]
    ways = sum(weight for hit, weight in hits if hit.location in shares)
    for hit, weight in hits:
        if hit.location in shares:
            shares[hit.location] += Fraction(weight * hit.damage, ways)
    if "front_turret" in shares:
        shares["front_turret"] = shares["turret"] * Fraction(FRONT_TURRET_UP_TO[landing.side], 6)
        shares["turret"] -= shares["front_turret"]
    if landing.aim:
        aimed_at, throw = landing.aim
        aim = closed_roll(Notation(throw.dice, 6)).map(throw.succeeds)
        true = Fraction(aim.weights[True], aim.denominator)
        shares = {place: (1 - true) * share + true * (place == aimed_at) for place, share in shares.items()}
    return shares


@lru_cache(maxsize=256)
def _spread(landing: Landing) -> tuple[float, ...]:
    return tuple(float(_shares(landing)[location]) for location in landing.chassis.locations)


def _spares(groups: Distribution[Groups], share: Fraction) -> float:
    """The chance that no group of an attack lands on a location that each has `share` of."""
    sides, elsewhere = share.denominator, share.denominator - share.numerator
    most = max(map(len, groups.weights))
    ways = sum(
        weight * elsewhere ** len(each) * sides ** (most - len(each))
        for each, weight in groups.weights.items()
    )
    return float(ways / (groups.denominator * sides**most))
