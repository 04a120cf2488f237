"""Exact odds: the functions that resolve one roll, mapped over all of them."""

from collections.abc import Iterable
from itertools import accumulate
from math import lcm
from operator import mul, sub
from typing import NamedTuple

from tohit.core.distribution import Distribution, high_open_ended_roll
from tohit.core.notation import OPENS_HIGH_FROM
from tohit.core.values import Output, Probability
from tohit.rolemaster.attack.plan import HIGHEST_NET_ROLL, AttackPlan
from tohit.rolemaster.criticals.odds import LONGEST_ROLL, Damage, DamageOdds, row_edges
from tohit.rolemaster.packs.cells import Unreadable
from tohit.rolemaster.packs.codes import MISS, ResultCode


class AttackChances(Output, frozen=True):
    """What an attack may do. All but `fumble` and `unknown` are null without an attack table."""

    fumble: Probability
    """The chance of a fumble."""
    hit: Probability | None
    """The chance of a result with hits or a critical."""
    critical: Probability | None
    """The chance that at least one critical is rolled."""
    stun: Probability | None
    """The chance that the defender gains rounds of `stunned` or `no_parry`."""
    drop: Probability | None
    """The chance that the defender is down, unconscious or dead afterwards."""
    kill: Probability | None
    """The chance that the defender is dead afterwards."""
    mortal_wound: Probability | None
    """The chance that the defender is alive afterwards, with a `dies_in`."""
    unknown: Probability
    """The chance of reaching a table or a cell that no pack has. The other figures count only what is
    known."""
    expected_hits: float | None
    """The mean of the hits dealt, with those that criticals add, and without later bleeding."""


class Unapplied(NamedTuple):
    """The chances of reaching a critical that may do more than the odds count."""

    in_words: float
    conditional: float


class Forecast:
    """What one arm does to one defender, for any OB and DB.

    The net rolls fall into runs that read one cell each. Every cell's damage is worked out once, so that
    another OB or DB only changes how much of the dice falls into each run. `lowest_modifier` is the least
    that will be added to the roll, which decides how far the open-ended tail must be followed.
    """

    def __init__(self, plan: AttackPlan, lowest_modifier: int) -> None:
        self._plan = plan
        edges = row_edges(plan.table.rows) if plan.table else []
        self._top = plan.highest_net_roll or max([HIGHEST_NET_ROLL, *(edge + 1 for edge in edges[-1:])])
        self._edges = [edge for edge in edges if edge < self._top]

        dice = high_open_ended_roll(min(self._top - lowest_modifier, LONGEST_ROLL))
        self._rolls = {
            roll: weight
            for roll, weight in dice.weights.items()
            if roll >= OPENS_HIGH_FROM or not plan.fumbles(roll)
        }
        self._at_most = list(accumulate(self._rolls.get(roll, 0) for roll in range(max(self._rolls) + 1)))
        self._all_rolls = dice.denominator
        self._fumbles = dice.denominator - self._at_most[-1]

        # A fumble leaves the defender as a miss does. It comes last, here and in `_weights`.
        self.cells = [*(plan.cell(net_roll) for net_roll in (*self._edges, self._top)), MISS]
        self._odds = DamageOdds(plan.situation.defender, plan.critical_source)
        damages = {cell: self._odds.of(cell) for cell in dict.fromkeys(self.cells)}
        self._damages = [damages[cell] for cell in self.cells]
        self._scale = lcm(*(each.denominator for each in damages.values()))
        tallies = {cell: self._tally(each) for cell, each in damages.items()}
        # The fields of `Damage` are those of `AttackChances` from `hit` on, and then those of `Unapplied`.
        *self._tallies, in_words, conditional = zip(*(tallies[cell] for cell in self.cells), strict=True)
        self._unapplied = in_words, conditional

    @property
    def lacking(self) -> tuple[str, ...]:
        """Which critical tables are missing, in sentences."""
        return tuple(self._odds.lacking)

    def chances(self, modifier: int) -> AttackChances:
        fumble = self._fumbles / self._all_rolls
        if self._plan.table is None:
            unknown = self._at_most[-1] / self._all_rolls
            return AttackChances(fumble, None, None, None, None, None, None, unknown, None)
        weights, denominator = self._weights(modifier), self._all_rolls * self._scale
        return AttackChances(
            fumble, *[sum(map(mul, weights, tally)) / denominator for tally in self._tallies]
        )

    def unapplied(self, modifiers: Iterable[int]) -> Unapplied:
        """The most that each chance comes to, at any of these modifiers."""
        weights = (
            [self._weights(modifier) for modifier in modifiers] if any(map(any, self._unapplied)) else []
        )
        most = [max((sum(map(mul, each, tally)) for each in weights), default=0) for tally in self._unapplied]
        return Unapplied(*[weight / (self._all_rolls * self._scale) for weight in most])

    def net_rolls(self, modifier: int) -> Distribution[int]:
        """Given that the attack is not fumbled."""
        return Distribution(self._rolls).map(lambda roll: min(roll + modifier, self._top))

    def runs(self, modifier: int) -> Distribution[int]:
        """Of indexes into `cells`."""
        return Distribution({run: weight for run, weight in enumerate(self._weights(modifier)) if weight})

    def hits(self, modifier: int) -> Distribution[int]:
        return self.runs(modifier).then(self._damages.__getitem__).map(lambda damage: damage.hits)

    def severity(self, cell: ResultCode | Unreadable) -> str:
        """Of the critical that the defender feels, `F` for several, and empty for none."""
        due = self._odds.due(cell)
        return "F" if due is None or len(due) > 1 else due[0].severity if due else ""

    def _weights(self, modifier: int) -> list[int]:
        at_most, last = self._at_most, len(self._at_most) - 1
        rolls = [edge - modifier for edge in self._edges]
        below = [0 if roll < 0 else at_most[roll if roll < last else last] for roll in rolls]
        return [*map(sub, [*below, at_most[last]], [0, *below]), self._fumbles]

    def _tally(self, damages: Distribution[Damage]) -> list[int]:
        weights, scale = list(damages.weights.values()), self._scale // damages.denominator
        return [scale * sum(map(mul, weights, field)) for field in zip(*damages.weights, strict=True)]
