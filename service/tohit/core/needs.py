"""Stopping to ask the caller for dice, or for a reading from the book."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from tohit.core.notation import OpenEnded
from tohit.core.values import Output

_Thing = TypeVar("_Thing")
_Result = TypeVar("_Result")


class RollNeeded(Output, frozen=True):
    """A roll that the caller must make."""

    key: str
    """The key under which to send it in `dice.rolls`."""
    notation: str
    """The dice to throw now, such as `2d6`."""
    count: int
    """How many dice to throw now."""
    sides: int
    """The sides of each."""
    open_ended: OpenEnded
    """Whether the roll may go on. A client can leave that to the server, which asks again."""
    faces_so_far: tuple[int, ...]
    """The faces of an open-ended roll that goes on. Send them again, followed by the new one."""
    actor: str | None
    """The id of whoever rolls, if they have one."""
    label: str
    """What the roll is for, in a player's words."""


class ReadingNeeded(Output, frozen=True):
    """A cell that the game master must read in the book."""

    key: str
    """The key under which to send it in `readings`: that of the roll that led to it."""
    table: str
    """The table to open."""
    column: str
    """The column to read."""
    roll: int
    """The row to read."""
    label: str
    """The same, as a sentence."""


class Unfinished(Exception):
    """Raised where a roll or a reading is missing, so that no rule has to check for one."""

    def __init__(self, rolls: Iterable[RollNeeded] = (), readings: Iterable[ReadingNeeded] = ()) -> None:
        super().__init__()
        self.rolls = tuple(rolls)
        self.readings = tuple(readings)

    @property
    def summary(self) -> str:
        """One line for a chat log. Dice are asked for before readings."""
        waiting_for = "dice" if self.rolls else "the book"
        first, *rest = [need.label for need in self.rolls] or [need.label for need in self.readings]
        return f"Waiting for {waiting_for}: {first}" + (f", and {len(rest)} more." if rest else ".")


def each(step: Callable[[_Thing], _Result], things: Iterable[_Thing]) -> list[_Result]:
    """Run steps that do not depend on each other. If some cannot finish, raise all their needs at once."""
    results = []
    unfinished: list[Unfinished] = []
    for thing in things:
        try:
            results.append(step(thing))
        except Unfinished as stop:
            unfinished.append(stop)
    if unfinished:
        raise merged(unfinished)
    return results


def merged(stops: Iterable[Unfinished]) -> Unfinished:
    """One stop that holds the needs of several."""
    stops = tuple(stops)
    return Unfinished(
        (need for stop in stops for need in stop.rolls), (need for stop in stops for need in stop.readings)
    )
