"""Numbers that explain themselves."""

from collections.abc import Iterable, Iterator

from tohit.core.values import Output


class Item(Output, frozen=True):
    """One term of a total."""

    code: str
    """Stable and machine-readable. It is what `ignore` takes. New codes may appear."""
    label: str
    """What a player reads."""
    value: int
    """What it adds to the total."""
    rule: str
    """The id of its rule, at `GET /v1/rules/{rule}`."""


class Ignored(Output, frozen=True):
    """Something that a player might expect to count, and that does not."""

    code: str
    """Stable and machine-readable. New codes may appear."""
    label: str
    """What a player reads."""
    value: int
    """The value that it would have had."""
    rule: str
    """The id of its rule, at `GET /v1/rules/{rule}`."""
    reason: str
    """Why it does not count."""


class Reason(Output, frozen=True):
    """One cause for which the rules forbid an action."""

    code: str
    """Stable and machine-readable. New codes may appear."""
    label: str
    """What a player reads."""
    rule: str
    """The id of its rule, at `GET /v1/rules/{rule}`."""


class Breakdown(Output, frozen=True):
    """A number with all its terms. A cap, a floor or a halving is a term of its own."""

    total: int
    """The sum of the values of `items`, always."""
    items: tuple[Item, ...]
    """What counts. Nothing worth 0 is listed."""
    ignored: tuple[Ignored, ...]
    """What does not count, and why."""

    @staticmethod
    def of(*sources: "Terms") -> "Breakdown":
        return added_up(sources)

    def terms(self) -> "Iterator[Term]":
        """Every term, for a larger breakdown to take over."""
        yield from self.items
        yield from self.ignored


Term = Item | Ignored
Terms = Iterable[Term]


def added_up(sources: Iterable[Terms]) -> Breakdown:
    """The only place where a total is made."""
    total = 0
    items: list[Item] = []
    ignored: list[Ignored] = []
    for source in sources:
        for term in source:
            if not term.value:
                continue
            if isinstance(term, Item):
                total += term.value
                items.append(term)
            else:
                ignored.append(term)
    return Breakdown(total, tuple(items), tuple(ignored))


def set_aside(term: Term, reason: str) -> Ignored:
    """The term as one that does not count. One that already does not keeps its own reason."""
    return (
        term if isinstance(term, Ignored) else Ignored(term.code, term.label, term.value, term.rule, reason)
    )
