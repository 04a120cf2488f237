"""What a check of a pack finds."""

from typing import Literal

from tohit.core.text import quoted
from tohit.core.values import Output

FindingKind = Literal[
    "broken", "overlap", "gap", "missing", "unreadable", "unknown_type", "missing_table", "typo"
]


class Finding(Output, frozen=True):
    """Something in a pack that its owner should look at."""

    kind: FindingKind
    """What is wrong."""
    table: str | None
    """The table's name, or `maneuver` or `armor`."""
    row: str | None
    """The rolls of the row, such as `64` or `61 to 63`."""
    column: str | None
    """An armor type, a severity, a material, a kind of weapon or a difficulty."""
    detail: str
    """The fault, in a sentence."""

    @property
    def fatal(self) -> bool:
        """Whether it stops the pack from being served."""
        return self.kind in ("broken", "overlap")

    def __str__(self) -> str:
        parts = (("Table", self.table and quoted(self.table)), ("row", self.row), ("column", self.column))
        place = ", ".join(f"{word} {value}" for word, value in parts if value)
        return f"{place}: {self.detail}" if place else self.detail
