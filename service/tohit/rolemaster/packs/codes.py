"""Result codes such as `22EP`."""

import re
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from tohit.rolemaster.packs.format import AttackTable

CRITICAL_TYPES = {"S": "slash", "P": "puncture", "K": "krush", "G": "grapple", "U": "unbalance", "T": "tiny"}

_RESULT = re.compile(r"([0-9]{1,4})(?:([A-J])([A-Z])?)?")
_MODIFIER = re.compile(r"[+-]?[0-9]{1,3}")
_MISSES = frozenset("-–—−")


class ResultCode(Struct, frozen=True, gc=False):
    """A cell of an attack table. `code` is its clean spelling."""

    code: str
    hits: int = 0
    severity: str | None = None
    letter: str | None = None
    fumble: bool = False


MISS = ResultCode("0")
FUMBLE = ResultCode("F", fumble=True)


@lru_cache(maxsize=4096)
def parse_result(text: str) -> ResultCode | None:
    """Read a result in any case or spacing. None if it is not one."""
    code = " ".join(text.upper().split())
    if code in _MISSES:
        return MISS
    if code in ("F", "F*"):
        return FUMBLE
    match = _RESULT.fullmatch(re.sub(r" (?=[A-Z])", "", code))
    if match is None:
        return None
    hits = int(match[1])
    return ResultCode(f"{hits}{match[2] or ''}{match[3] or ''}", hits, match[2], match[3])


def parse_base_result(text: str) -> int | Literal["F"] | None:
    """A cell of a base spell table: a modifier, or a failure. None if it is neither."""
    return "F" if text == "F" else int(text) if _MODIFIER.fullmatch(text) else None


def critical_type(result: ResultCode, table: AttackTable | None) -> str | None:
    """The name of the critical table that a result calls for. None if nothing says which."""
    if result.severity is None:
        return None
    if result.letter is None:
        return table.default_type if table else None
    for own in table.type_letters if table else ():
        if own.letter == result.letter:
            return own.type
    return CRITICAL_TYPES.get(result.letter)
