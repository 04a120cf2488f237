"""Exact distributions: integer weights over one denominator, divided only on the way out."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import lru_cache
from math import lcm
from typing import Generic, TypeVar

from tohit.core.notation import OPENS_HIGH_FROM, Notation
from tohit.core.values import Output, Probability

_T = TypeVar("_T", bound=Hashable)
_U = TypeVar("_U", bound=Hashable)


class Chance(Output, frozen=True):
    """One value of a distribution."""

    value: int
    """The value."""
    probability: Probability
    """Its exact chance, from 0 to 1."""


class Distribution(Generic[_T]):
    """Outcomes with positive integer weights. Treat it as immutable: instances are cached and shared."""

    __slots__ = ("denominator", "weights")

    def __init__(self, weights: Mapping[_T, int]) -> None:
        self.weights = weights
        self.denominator = sum(weights.values())

    def map(self, consequence: Callable[[_T], _U]) -> "Distribution[_U]":
        weights: defaultdict[_U, int] = defaultdict(int)
        for outcome, weight in self.weights.items():
            weights[consequence(outcome)] += weight
        return Distribution(dict(weights))

    def then(self, next_roll: "Callable[[_T], Distribution[_U]]") -> "Distribution[_U]":
        """Follow each outcome with a roll that depends on it."""
        branches = [(weight, next_roll(outcome)) for outcome, weight in self.weights.items()]
        common = lcm(*(branch.denominator for _, branch in branches))
        weights: defaultdict[_U, int] = defaultdict(int)
        for weight, branch in branches:
            scale = weight * (common // branch.denominator)
            for outcome, inner in branch.weights.items():
                weights[outcome] += scale * inner
        return Distribution(dict(weights))

    def chance(self, holds: Callable[[_T], object]) -> float:
        return sum(weight for outcome, weight in self.weights.items() if holds(outcome)) / self.denominator

    def mean(self, value: Callable[[_T], int]) -> float:
        return sum(value(outcome) * weight for outcome, weight in self.weights.items()) / self.denominator


def certain(outcome: _T) -> Distribution[_T]:
    return Distribution({outcome: 1})


def chances(distribution: Distribution[int]) -> tuple[Chance, ...]:
    """A distribution as it is returned, lowest value first."""
    denominator = distribution.denominator
    return tuple(
        [Chance(value, weight / denominator) for value, weight in sorted(distribution.weights.items())]
    )


def sum_of(parts: Iterable[Distribution[int]]) -> Distribution[int]:
    """The sum of independent parts."""
    total: dict[int, int] = {0: 1}
    for part in parts:
        grown: defaultdict[int, int] = defaultdict(int)
        for value, weight in part.weights.items():
            for so_far, weight_so_far in total.items():
                grown[so_far + value] += weight_so_far * weight
        total = grown
    return Distribution(dict(total))


@lru_cache(maxsize=32)
def closed_roll(notation: Notation) -> Distribution[int]:
    """The totals of a roll that is not open-ended."""
    die = Distribution(dict.fromkeys(range(1, notation.sides + 1), 1))
    return sum_of([die] * notation.count)


@lru_cache(maxsize=256)
def high_open_ended_roll(ceiling: int) -> Distribution[int]:
    """The totals of a d100 that is open-ended high, with the whole endless tail counted as `ceiling`.

    The caller chooses a ceiling past which nothing changes: the cap, or a table's last row. It is raised
    to 96 at least, so that a total below 96 is always the first die, as a fumble needs.
    """
    ceiling = max(ceiling, OPENS_HIGH_FROM)
    depth = -(-ceiling // OPENS_HIGH_FROM)
    weights: defaultdict[int, int] = defaultdict(int)
    rolling = {0: 100**depth}
    while rolling:
        still_rolling: defaultdict[int, int] = defaultdict(int)
        for so_far, weight in rolling.items():
            for face in range(1, 101):
                total = min(so_far + face, ceiling)
                goes_on = face >= OPENS_HIGH_FROM and total < ceiling
                (still_rolling if goes_on else weights)[total] += weight // 100
        rolling = still_rolling
    return Distribution(dict(weights))
