"""Keyed dice: derived from a seed, given by the caller, or asked for."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from struct import Struct
from typing import Annotated, Literal, TypedDict

from msgspec import Meta

from tohit.core.breakdown import Item
from tohit.core.errors import Invalid
from tohit.core.needs import RollNeeded, Unfinished
from tohit.core.notation import MOST_FACES, Notation, parse_notation
from tohit.core.rules import DICE_ROLL, OPEN_ENDED, RULES_VERSION
from tohit.core.text import counted, one_line, quoted
from tohit.core.values import Input, Output

MOST_GIVEN_ROLLS = 20_000

RollKey = Annotated[str, Meta(min_length=1, max_length=400)]
Missing = Literal["roll", "ask"]
_Face = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]

_WORD = 1 << 32
_first_word = Struct(">I").unpack_from


class GivenRoll(Input, frozen=True):
    """Dice thrown at the table or by a VTT. Give `faces`, `total` or both."""

    key: RollKey
    """Which roll this is. Each route lists its keys, and `needs` names them."""
    faces: Annotated[tuple[_Face, ...], Meta(max_length=MOST_FACES)] = ()
    """Each die, in order. A d100's `00` is 100. An open-ended roll lists every d100 thrown, and ends
    with its 200th at the latest."""
    total: _Face | None = None
    """What the dice came to, without any modifier. For an open-ended roll it is the finished total, except
    that one which would open the roll (96-100, or 01-05 if it is open low) is read as its first die."""
    notation: Annotated[str, Meta(max_length=32)] | None = None
    """The dice thrown, such as `2d6`. If given, it must be what the rules roll under this key."""


class DiceOptions(Input, frozen=True):
    """Where the dice come from. The parts combine."""

    seed: Annotated[str, Meta(max_length=256)] | None = None
    """Any text. The same seed repeats the same rolls, so use one for a single request, and never let a
    player choose it. Without it the server draws one."""
    rolls: Annotated[tuple[GivenRoll, ...], Meta(max_length=MOST_GIVEN_ROLLS)] = ()
    """Rolls already made. A response's `rolls` can be sent back as they are."""
    missing: Missing = "roll"
    """What to do about a roll that is not given: `roll` it from the seed, or `ask` for it."""


class Roll(Output, frozen=True):
    """A roll that was used."""

    key: str
    """Which roll this is."""
    notation: str
    """The dice, such as `2d6`."""
    faces: tuple[int, ...]
    """Each die, in order. Empty if the caller gave only a total."""
    total: int
    """What the dice came to, without any modifier."""

    @property
    def first_face(self) -> int:
        """The unmodified die of a 1d100. A bare total stands for it, and one past 100 for a high one."""
        return self.faces[0] if self.faces else min(self.total, 100)

    def items(self, label: str) -> Iterator[Item]:
        """The roll as terms of a breakdown, with the open-ended part on its own."""
        if self.notation == "1d100" and len(self.faces) > 1:
            first, *further = self.faces
            yield DICE_ROLL.item(first, label)
            yield OPEN_ENDED.item(self.total - first, f"Open-ended ({', '.join(map(str, further))})")
        else:
            yield DICE_ROLL.item(self.total, label)


class Receipt(TypedDict):
    """The fields of `Rolled` that the dice fill in."""

    rules_version: str
    seed: str
    rolls: tuple[Roll, ...]
    unused_rolls: tuple[str, ...]


def seeded_face(seed: str, key: str, index: int, sides: int) -> int:
    """Face number `index` of the roll `key`. Clients verify this, so it must never change."""
    attempt = 0
    while True:
        text = f"tohit:{index}:{attempt}:{len(key.encode())}:{key}:{seed}"
        word: int = _first_word(sha256(text.encode()).digest())[0]
        if word < _WORD - _WORD % sides:
            return word % sides + 1
        attempt += 1


class Dice:
    """The dice of one request, and the record of those that it used."""

    __slots__ = ("_actor", "_ask", "_begun", "_given", "_scope", "_used", "seed")

    def __init__(self, seed: str, rolls: Sequence[GivenRoll] = (), missing: Missing = "roll") -> None:
        self.seed = seed
        self._scope = ""
        self._actor: str | None = None
        self._ask = missing == "ask"
        self._used: dict[str, Roll] = {}
        self._begun: set[str] = set()
        self._given = _by_key(rolls) if rolls else {}

    def scoped(self, scope: str, actor: str | None = None) -> "Dice":
        """The same dice and the same record, for one action among several.

        `dice.scoped("a")` makes the roll `shot.0.0` under the key `a.shot.0.0`. Scopes nest. `actor` is
        whoever makes the rolls that name nobody.
        """
        inner = Dice.__new__(Dice)
        inner.seed, inner._ask = self.seed, self._ask
        inner._given, inner._used, inner._begun = self._given, self._used, self._begun
        inner._scope, inner._actor = f"{self._scope}{scope}.", actor or self._actor
        return inner

    def key(self, key: str) -> str:
        """The key by which the caller knows a roll of this scope."""
        return self._scope + key

    def roll(self, key: str, notation: Notation, label: str, actor: str | None = None) -> Roll:
        """The roll `key`. Raises `Unfinished` if the caller must make it."""
        key, actor = self._scope + key, actor or self._actor
        faces: list[int] = []
        if key in self._given:
            pointer, given = self._given[key]
            _check(given, notation, pointer)
            if given.faces or given.total is None:
                faces += given.faces
            elif notation.is_first_face(given.total):
                faces.append(given.total)
            else:
                roll = self._used[key] = Roll(key, notation.text, (), given.total)
                return roll
        while notation.wants_more(faces):
            if self._ask:
                self._begun.add(key)
                count, sides, open_ended = notation.count, notation.sides, notation.open_ended
                need = RollNeeded(
                    key, notation.text, count, sides, open_ended, tuple(faces), actor, one_line(label)
                )
                raise Unfinished((need,))
            faces.append(seeded_face(self.seed, key, len(faces), notation.sides))
        roll = self._used[key] = Roll(key, notation.text, tuple(faces), notation.total(faces))
        return roll

    def receipt(self) -> Receipt:
        """What an outcome says of its dice. Call it last: `Outcome(..., **dice.receipt())`."""
        if len(self._used) > MOST_GIVEN_ROLLS:
            raise Invalid("", f"This takes more than the {MOST_GIVEN_ROLLS} rolls that could be sent back.")
        unused = [key for key in self._given if key not in self._used and key not in self._begun]
        return {
            "rules_version": RULES_VERSION,
            "seed": self.seed,
            "rolls": tuple(self._used.values()),
            "unused_rolls": tuple(unused),
        }


def _by_key(rolls: Sequence[GivenRoll]) -> dict[str, tuple[str, GivenRoll]]:
    """Each roll with its pointer."""
    found: dict[str, tuple[str, GivenRoll]] = {}
    for index, given in enumerate(rolls):
        pointer = f"/dice/rolls/{index}"
        if given.key in found:
            raise Invalid(f"{pointer}/key", f"The roll {quoted(given.key)} is given twice.")
        if not given.faces and given.total is None:
            raise Invalid(pointer, f"The roll {quoted(given.key)} needs `faces` or a `total`.")
        found[given.key] = pointer, given
    return found


def _check(given: GivenRoll, notation: Notation, pointer: str) -> None:
    name = f"The roll {quoted(given.key)}"
    if given.notation is not None and given.notation != notation.text:
        thrown = parse_notation(given.notation, f"{pointer}/notation")
        if thrown != (Notation(notation.count, notation.sides), 0):
            raise Invalid(f"{pointer}/notation", f"{name} is {notation}, not {quoted(given.notation)}.")
    if given.faces:
        _check_faces(given.faces, notation, name, f"{pointer}/faces")
        total = notation.total(given.faces)
        if given.total is not None and given.total != total:
            detail = f"{name} has faces that come to {total}, and a total of {given.total}."
            raise Invalid(f"{pointer}/total", detail, also=(f"{pointer}/faces",))
    elif given.total is not None and not notation.can_total(given.total):
        kind = notation if notation.open_ended == "none" else f"an open-ended {notation}"
        raise Invalid(f"{pointer}/total", f"{name} is {kind}, which cannot end on {given.total}.")


def _check_faces(faces: Sequence[int], notation: Notation, name: str, pointer: str) -> None:
    for index, face in enumerate(faces):
        if not 1 <= face <= notation.sides:
            raise Invalid(f"{pointer}/{index}", f"A d{notation.sides} has no face {face}.")
        if index and not notation.wants_more(faces[:index]):
            detail = f"{name} ends after {counted(index, 'face')}, and {len(faces)} are given."
            raise Invalid(f"{pointer}/{index}", detail)
    if len(faces) < notation.count:
        raise Invalid(pointer, f"{name} is {notation}: give {notation.count} faces, or their `total`.")
