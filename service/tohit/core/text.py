"""Matching and quoting the text that people type."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

_NOT_LETTER_OR_DIGIT = re.compile(r"[\W_]+")
_LONGEST_QUOTE = 64


def fold(name: str) -> str:
    """A name without its case, accents, spacing and punctuation: `AC/20` and `ac 20` fold alike."""
    return _NOT_LETTER_OR_DIGIT.sub("", unicodedata.normalize("NFKD", name).casefold())


fold_name = lru_cache(maxsize=1024)(fold)
"""`fold` for the names in requests, which are short and come again and again."""


def one_line(text: str) -> str:
    """Text that is safe in a chat log: line breaks and other control characters become spaces."""
    if text.isprintable():
        return text
    return " ".join("".join(" " if unicodedata.category(c) == "Cc" else c for c in text).split())


def quoted(text: str) -> str:
    """A caller's text for an error message, cut short so that a huge value is not echoed whole."""
    return f"'{one_line(text[:_LONGEST_QUOTE])}{'...' if len(text) > _LONGEST_QUOTE else ''}'"


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The known name that `name` most likely misspells."""
    by_fold = {fold(candidate): candidate for candidate in known}
    matches = get_close_matches(fold(name[:_LONGEST_QUOTE]), by_fold, n=1, cutoff=0.55)
    return by_fold[matches[0]] if matches else None


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """The message for a name that is not known, with the nearest one that is."""
    suggestion = nearest(name, known)
    return f"Unknown {what} {quoted(name)}." + (f" Did you mean {quoted(suggestion)}?" if suggestion else "")


def counted(count: int, singular: str, plural: str | None = None) -> str:
    """`1 hit`, `2 hits`."""
    return f"{count} {singular if count == 1 else plural or singular + 's'}"
