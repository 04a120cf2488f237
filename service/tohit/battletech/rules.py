"""The BattleTech rulebook, and the sources of the rules that the reference sheet leaves out."""

from typing import Literal, NamedTuple

from tohit.core.breakdown import Item, Term, set_aside
from tohit.core.rules import Rule, Rulebook
from tohit.core.values import Output

MEGAMEK, MEKBAY, BOTH_TOOLS = "MegaMek", "mekbay", "MegaMek and mekbay"


class InCore(NamedTuple):
    text: str
    tools: str


def in_core(text: str, tools: str = MEGAMEK) -> InCore:
    """What the Core Rules change in a rule, and the tools that we have it from."""
    return InCore(text, tools)


class _Rulebook(Rulebook):
    def declare(
        self,
        kind: Literal["modifier", "refusal", "procedure"],
        code: str,
        title: str,
        summary: str,
        *,
        sheet: tuple[str, ...] = (),
        source: str | None = None,
        ruling: str | None = None,
        ignorable: bool | None = None,
        core: InCore | None = None,
    ) -> Rule:
        """A change in the `core` rules that only one tool attests is marked as a ruling."""
        if core:
            summary += f" Core Rules: {core.text}"
            source = f"{source or self._source}; the Core Rules, provisionally, from {core.tools} in 2026"
            if core.tools != BOTH_TOOLS:
                ruling = f"{ruling or ''} What the Core Rules change rests on {core.tools} alone.".lstrip()
        return super().declare(
            kind, code, title, summary, sheet=sheet, source=source, ruling=ruling, ignorable=ignorable
        )


RULES = _Rulebook("bt", "BattleTech reference sheet (Master Rules, Revised)")

BOTH_EDITIONS = "Master Rules and Total Warfare, as MegaMek played them in 2006 and 2021"
TOTAL_WARFARE_ONLY = "Total Warfare, as MegaMek played it in 2021"
LATER_BOOKS = "Total Warfare and the later books, as MegaMek played them in 2021"
COMMON_PLAY = "BattleTech as it is commonly played; not checked against a rulebook"
OURS = "tohit"


class Remark(Output, frozen=True):
    """Something that a player should know: a rule that we leave to the table, or a figure that is missing."""

    code: str
    """Stable and machine-readable. New codes may appear."""
    label: str
    """What a player reads."""
    rule: str
    """The id of its rule, at `GET /v1/rules/{rule}`."""


def remark(rule: Rule, label: str) -> Remark:
    return Remark(rule.code, label, rule.id)


def unless(fault: str | None, item: Item) -> Term:
    """The item, set aside if there is a reason."""
    return set_aside(item, fault) if fault else item


NOT_APPLIED = RULES.declare(
    "procedure",
    "not_applied",
    "Left to the table",
    "A rule bears on this action, and tohit does not apply it. The note says which.",
    source=OURS,
)
FIGURE_MISSING = RULES.declare(
    "procedure",
    "figure_missing",
    "A figure is missing",
    "Part of the answer needs a figure that the request leaves out. The note says which.",
    source=OURS,
)
