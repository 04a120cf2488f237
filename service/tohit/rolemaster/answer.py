"""What the answers of the Rolemaster routes share."""

from collections.abc import Iterable
from typing import Any

from tohit.core.breakdown import Reason
from tohit.core.dice import Dice
from tohit.core.outcome import Rolled
from tohit.core.text import one_line
from tohit.rolemaster.combatant import Combatant
from tohit.rolemaster.harm import downfall
from tohit.rolemaster.packs.tables import TableSource
from tohit.rolemaster.setting import RolemasterNote, Setting


class TableAnswer(Rolled, frozen=True):
    """The base of an answer that may read tables."""

    notes: tuple[RolemasterNote, ...]
    """What the game master should know: above all, what was not looked up or not applied."""
    sources: tuple[TableSource, ...]
    """The tables that were used, each with its pack and whether that is official."""
    unused_readings: tuple[str, ...]
    """The keys of given readings that were not used."""


def table_receipt(notes: Iterable[RolemasterNote], setting: Setting, dice: Dice) -> dict[str, Any]:
    """The fields of `TableAnswer`, bar the summary. Call it last."""
    return {
        "notes": tuple(notes),
        "sources": setting.tables.sources(),
        "unused_readings": setting.book.unused(),
        **dice.receipt(),
    }


def refusal_summary(what: str, reasons: Iterable[Reason]) -> str:
    return one_line(f"{what}: {'; '.join(reason.label for reason in reasons)}.")


def fate(before: Combatant, after: Combatant, otherwise: str) -> str:
    """A sentence to end a summary with, if the combatant has just fallen."""
    fallen = downfall(before, after) if after.is_dropped else None
    return f" {one_line(after.called(otherwise))} is {fallen}." if fallen else ""
