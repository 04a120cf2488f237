"""Exact odds: the functions that resolve one roll, mapped over all of them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate, product
from math import lcm, prod
from operator import mul, sub
from typing import NamedTuple

from tohit.core.distribution import Distribution, certain, closed_roll, high_open_ended_roll
from tohit.core.errors import Invalid
from tohit.core.notation import D100, OPENS_HIGH_FROM
from tohit.core.values import Output, Probability
from tohit.rolemaster.criticals import CriticalDue, critical_table
from tohit.rolemaster.packs.cells import Unreadable, entry_cell
from tohit.rolemaster.packs.codes import MISS, ResultCode
from tohit.rolemaster.packs.format import Band, Entry
from tohit.rolemaster.setting import Setting
from tohit.rolemaster.strike import criticals_due, wound
from tohit.rolemaster.swing import HIGHEST_NET_ROLL, Swing

LONGEST_ROLL = 1500
"""Where an open-ended roll is no longer followed. The chance of getting there is below 1e-19."""
MOST_COMBINATIONS = 40_000
"""Of results and critical entries, for one attack. The usual tables make a few thousand at most."""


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


class Fate(NamedTuple):
    """One way for an attack to end, with the fields of `AttackChances` from `hit` on, and of `Unapplied`."""

    hit: bool = False
    critical: bool = False
    stun: bool = False
    drop: bool = False
    kill: bool = False
    mortal_wound: bool = False
    unknown: bool = False
    hits: int = 0
    in_words: bool = False
    conditional: bool = False


def _edges(rows: Sequence[Band]) -> list[int]:
    """The rolls after which a table may say something else, lowest first."""
    highs = {row.high for row in rows if row.high is not None}
    return sorted(highs | {row.low - 1 for row in rows if row.low is not None})


class Forecast:
    """What one arm does to one defender, for any OB and DB.

    The net rolls fall into runs that read one cell each. Every cell's fates are worked out once, so that
    another OB or DB only changes how much of the dice falls into each run. `lowest_modifier` is the least
    that will be added to the roll, which decides how far the open-ended tail must be followed.
    """

    def __init__(self, swing: Swing, setting: Setting, lowest_modifier: int) -> None:
        self._swing, self._setting = swing, setting
        self._effects: dict[tuple[str | None, str], Distribution[Entry | None]] = {}
        self._combinations = 0
        edges = _edges(swing.table.rows) if swing.table else []
        self._top = swing.highest_net_roll or max([HIGHEST_NET_ROLL, *(edge + 1 for edge in edges[-1:])])
        self._edges = [edge for edge in edges if edge < self._top]

        dice = high_open_ended_roll(min(self._top - lowest_modifier, LONGEST_ROLL))
        self._rolls = {
            roll: weight
            for roll, weight in dice.weights.items()
            if roll >= OPENS_HIGH_FROM or not swing.fumbles(roll)
        }
        self._at_most = list(accumulate(self._rolls.get(roll, 0) for roll in range(max(self._rolls) + 1)))
        self._all_rolls = dice.denominator
        self._fumbles = dice.denominator - self._at_most[-1]

        # A fumble leaves the defender as a miss does. It comes last, here and in `_weights`.
        self.cells = [*(swing.cell(net_roll) for net_roll in (*self._edges, self._top)), MISS]
        fates = {cell: self._fates_of(cell) for cell in dict.fromkeys(self.cells)}
        self._fates = [fates[cell] for cell in self.cells]
        self._scale = lcm(*(each.denominator for each in fates.values()))
        tallies = {cell: self._tally(each) for cell, each in fates.items()}
        *self._tallies, in_words, conditional = zip(*(tallies[cell] for cell in self.cells), strict=True)
        self._unapplied = in_words, conditional

    def chances(self, modifier: int) -> AttackChances:
        fumble = self._fumbles / self._all_rolls
        if self._swing.table is None:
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
        return self.runs(modifier).then(self._fates.__getitem__).map(lambda fate: fate.hits)

    def due(self, cell: ResultCode | Unreadable) -> list[CriticalDue]:
        return [] if isinstance(cell, Unreadable) else criticals_due(self._swing, cell, self._setting, [])

    def _weights(self, modifier: int) -> list[int]:
        at_most, last = self._at_most, len(self._at_most) - 1
        rolls = [edge - modifier for edge in self._edges]
        below = [0 if roll < 0 else at_most[roll if roll < last else last] for roll in rolls]
        return [*map(sub, [*below, at_most[last]], [0, *below]), self._fumbles]

    def _tally(self, fates: Distribution[Fate]) -> list[int]:
        weights, scale = list(fates.weights.values()), self._scale // fates.denominator
        return [scale * sum(map(mul, weights, field)) for field in zip(*fates.weights, strict=True)]

    def _fates_of(self, cell: ResultCode | Unreadable) -> Distribution[Fate]:
        if isinstance(cell, Unreadable):
            return certain(self._fate(MISS, ())._replace(unknown=True))
        criticals = [self._effects_of(due).weights for due in self.due(cell)]
        self._combinations += prod(map(len, criticals))
        if self._combinations > MOST_COMBINATIONS:
            detail = (
                f"The odds would take over {MOST_COMBINATIONS} combinations of results and critical entries."
            )
            raise Invalid("/pack", detail)
        fates: defaultdict[Fate, int] = defaultdict(int)
        for effects, weights in zip(
            product(*criticals), product(*(each.values() for each in criticals)), strict=True
        ):
            fates[self._fate(cell, effects)] += prod(weights)
        return Distribution(fates)

    def _effects_of(self, due: CriticalDue) -> Distribution[Entry | None]:
        """The entries without their words, so that like effects merge. None is one that no pack has."""
        key = due.table, due.column
        if key not in self._effects:
            table = critical_table(due, self._setting)
            if isinstance(table, Unreadable):
                return certain(None)
            past_last_row = min(max([0, *_edges(table.rows)]) + 1, LONGEST_ROLL)
            rolls = closed_roll(D100) if due.notation == D100 else high_open_ended_roll(past_last_row)

            def effect_at(roll: int) -> Entry | None:
                entry = entry_cell(table, roll, due.column)
                if isinstance(entry, Unreadable):
                    return None
                return Entry(effect=entry.effect, review=entry.review or bool(entry.unread))

            self._effects[key] = rolls.map(effect_at)
        return self._effects[key]

    def _fate(self, result: ResultCode, effects: Sequence[Entry | None]) -> Fate:
        before = self._swing.meeting.defender
        known = [entry for entry in effects if entry]
        after = wound(before, result.hits, [entry.effect for entry in known], self._setting, [])
        dead = after.is_dead
        return Fate(
            bool(result.hits or effects),
            bool(effects),
            after.stun.stunned > before.stun.stunned or after.stun.no_parry > before.stun.no_parry,
            after.is_dropped,
            dead,
            after.dies_in is not None and not dead,
            len(known) < len(effects),
            after.hits.taken - before.hits.taken,
            any(entry.review for entry in known),
            any(entry.effect.conditional for entry in known),
        )
