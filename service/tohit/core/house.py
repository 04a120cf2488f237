"""House rules: a caller's own modifiers, and the codes that it ignores.

Every breakdown and refusal passes through here. A rule that hides or replaces another also asks `ignores`.
"""

from collections.abc import Collection, Iterable, Sequence
from typing import Annotated, Protocol

from msgspec import Meta

from tohit.core.breakdown import Breakdown, Item, Reason, Terms, added_up, set_aside
from tohit.core.rules import HOUSE_RULE, Rule

IgnoreList = Annotated[tuple[Annotated[str, Meta(max_length=64)], ...], Meta(max_length=200)]

_SWITCHED_OFF = "Switched off by `ignore`"


class Modifier(Protocol):
    """A caller's own modifier. Each game has its own type, because each has its own breakdowns."""

    @property
    def label(self) -> str: ...
    @property
    def value(self) -> int: ...
    @property
    def to(self) -> str: ...


class HouseRules:
    """The codes that one actor ignores (its own and the request's), and its modifiers."""

    __slots__ = ("_ignore", "_modifiers")

    def __init__(self, ignore: Collection[str] = (), modifiers: Sequence[Modifier] = ()) -> None:
        self._ignore = frozenset(ignore)
        self._modifiers = modifiers

    def ignores(self, rule: Rule) -> bool:
        """For a rule that hides or replaces another, which counts again once this one is ignored."""
        return rule.code in self._ignore

    def items(self, to: str) -> list[Item]:
        """The actor's modifiers to one breakdown; `to_be_hit` gives those for its attackers'."""
        if not self._modifiers:
            return []
        return [HOUSE_RULE.item(each.value, each.label) for each in self._modifiers if each.to == to]

    def breakdown(self, name: str, *sources: Terms) -> Breakdown:
        """The actor's breakdown `name`: the rules' terms, then its modifiers, less what it ignores."""
        if self._modifiers or self._ignore:
            return self.sum(*sources, self.items(name))
        return added_up(sources)

    def sum(self, *sources: Terms) -> Breakdown:
        """Like `breakdown` without the modifiers: for a subtotal, or to extend a finished breakdown."""
        if not self._ignore:
            return added_up(sources)
        return Breakdown.of(
            set_aside(term, _SWITCHED_OFF) if term.code in self._ignore else term
            for source in sources
            for term in source
        )

    def brought_to(self, breakdown: Breakdown, total: int, rule: Rule, label: str | None = None) -> Breakdown:
        """A cap, a floor or a halving: the difference becomes an item of `rule`."""
        if total == breakdown.total:
            return breakdown
        return self.sum(breakdown.items, breakdown.ignored, (rule.item(total - breakdown.total, label),))

    def capped(self, breakdown: Breakdown, most: int, rule: Rule, label: str | None = None) -> Breakdown:
        return self.brought_to(breakdown, most, rule, label) if breakdown.total > most else breakdown

    def floored(self, breakdown: Breakdown, least: int, rule: Rule, label: str | None = None) -> Breakdown:
        return self.brought_to(breakdown, least, rule, label) if breakdown.total < least else breakdown

    def refusals(self, *sources: Iterable[Reason]) -> tuple[Reason, ...]:
        """The reasons that still stand."""
        return tuple([reason for source in sources for reason in source if reason.code not in self._ignore])
