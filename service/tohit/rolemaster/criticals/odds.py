"""The exact odds of what one table result does to one defender."""

from collections import defaultdict
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from tohit.core.distribution import Distribution, certain, closed_roll, high_open_ended_roll
from tohit.core.errors import Invalid
from tohit.core.notation import D100
from tohit.rolemaster.combatant.effects import branches
from tohit.rolemaster.combatant.state import CombatantState
from tohit.rolemaster.combatant.wounds import suffer, wound
from tohit.rolemaster.criticals.severity import (
    CriticalDue,
    CriticalSource,
    critical_table,
    criticals_called_for,
    criticals_due,
)
from tohit.rolemaster.effect import Effect
from tohit.rolemaster.packs.cells import Unreadable, entry_cell
from tohit.rolemaster.packs.codes import ResultCode
from tohit.rolemaster.packs.format import Band, Entry

LONGEST_ROLL = 1500
"""Where an open-ended roll is no longer followed. The chance of getting there is below 1e-19."""
MOST_COMBINATIONS = 40_000
"""Of results and critical entries, for one attack. A weapon's tables make a few thousand, and a
bolt's some more."""
_UNKNOWN: Distribution[Entry | None] = certain(None)


class Damage(NamedTuple):
    """One way for a result and its criticals to leave the defender."""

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


@dataclass(slots=True)
class _Way:
    state: CombatantState
    damage: Damage
    weight: int


def row_edges(rows: Sequence[Band]) -> list[int]:
    """The rolls after which a table may say something else, lowest first."""
    highs = {row.high for row in rows if row.high is not None}
    return sorted(highs | {row.low - 1 for row in rows if row.low is not None})


class DamageOdds:
    """What each result of one source does to one defender."""

    def __init__(self, defender: CombatantState, source: CriticalSource) -> None:
        self._defender, self._source = defender, source
        self._entries: dict[tuple[str | None, str], Distribution[Entry | None]] = {}
        self._combinations = 0
        self.lacking: dict[str, None] = {}
        """A sentence for each critical table that a result so far called for in vain."""

    def due(self, result: ResultCode | Unreadable) -> list[CriticalDue] | None:
        """The criticals that the defender feels. None if the result's severity is not defined."""
        called_for = [] if isinstance(result, Unreadable) else criticals_called_for(result, self._source)
        return None if called_for is None else criticals_due(called_for, self._source, self._defender, [])

    def of(self, result: ResultCode | Unreadable) -> Distribution[Damage]:
        if isinstance(result, Unreadable):
            return certain(self._damage(self._defender, Damage(unknown=True)))
        hurt, due = copy(self._defender), self.due(result)
        wound(hurt, result.hits, ())
        criticals = [_UNKNOWN] if due is None else [self._entries_of(one) for one in due]
        return self._after(
            hurt, Damage(hit=bool(result.hits or criticals), critical=bool(criticals)), criticals
        )

    def of_effect(self, effect: Effect) -> Distribution[Damage]:
        return self._after(self._defender, Damage(hit=True), [certain(Entry(effect=effect))])

    def _after(
        self, hurt: CombatantState, so_far: Damage, criticals: Sequence[Distribution[Entry | None]]
    ) -> Distribution[Damage]:
        """Wound a copy with each entry of each critical in turn. Ways that end alike go on as one.

        `Damage` says all that later wounds depend on, unless stun is counted up or something heals.
        """
        heals = any(entry and entry.effect.heals for entries in criticals for entry in entries.weights)
        counts_stun = heals or "additional_stun_effects" in hurt.ruleset.options
        ways = [_Way(hurt, self._damage(hurt, so_far), 1)]
        for entries in criticals:
            self._combinations += len(ways) * len(entries.weights)
            if self._combinations > MOST_COMBINATIONS:
                most = f"{MOST_COMBINATIONS} combinations of results and critical entries"
                raise Invalid("/pack", f"The odds would take over {most}.")
            merged: dict[object, _Way] = {}
            for way, (entry, weight) in product(ways, entries.weights.items()):
                state, damage = self._suffer(way, entry)
                key = (damage, state.stun, state.knocked_out) if counts_stun else damage
                merged.setdefault(key, _Way(state, damage, 0)).weight += way.weight * weight
            ways = list(merged.values())
        damages: defaultdict[Damage, int] = defaultdict(int)
        for way in ways:
            damages[way.damage] += way.weight
        return Distribution(damages)

    def _suffer(self, way: _Way, entry: Entry | None) -> tuple[CombatantState, Damage]:
        if entry is None:
            return way.state, way.damage._replace(unknown=True)
        state = copy(way.state)
        suffer(state, entry.effect)
        unsettled = bool(branches(entry.effect, state, holding=None))
        return state, self._damage(state, way.damage, entry.review, unsettled)

    def _entries_of(self, due: CriticalDue) -> Distribution[Entry | None]:
        """The entries without their words, so that like effects merge. None is one that no pack has."""
        key = due.table, due.column
        if key not in self._entries:
            table = critical_table(due, self._defender.ruleset.tables)
            if isinstance(table, Unreadable):
                if table.detail:
                    self.lacking[table.detail] = None
                return _UNKNOWN
            past_last_row = min(max([0, *row_edges(table.rows)]) + 1, LONGEST_ROLL)
            rolls = closed_roll(D100) if due.notation == D100 else high_open_ended_roll(past_last_row)

            def entry_at(roll: int) -> Entry | None:
                entry = entry_cell(table, roll, due.column)
                if isinstance(entry, Unreadable):
                    return None
                return Entry(effect=entry.effect, review=entry.review or bool(entry.unread))

            self._entries[key] = rolls.map(entry_at)
        return self._entries[key]

    def _damage(
        self, after: CombatantState, so_far: Damage, in_words: bool = False, unsettled: bool = False
    ) -> Damage:
        before, dead = self._defender, after.is_dead
        return Damage(
            hit=so_far.hit,
            critical=so_far.critical,
            stun=after.stun.stunned > before.stun.stunned or after.stun.no_parry > before.stun.no_parry,
            drop=after.is_dropped,
            kill=dead,
            mortal_wound=after.dies_in is not None and not dead,
            unknown=so_far.unknown,
            hits=after.hits.taken - before.hits.taken,
            in_words=so_far.in_words or in_words,
            conditional=so_far.conditional or unsettled,
        )
