"""The page of differences between BattleTech's editions, from the editions themselves."""

import inspect
from collections.abc import Iterator, Mapping

from tohit.api.openapi.schemas import field_descriptions
from tohit.battletech.anatomy import spoken
from tohit.battletech.editions import EDITIONS
from tohit.battletech.editions.edition import Edition, Sprawl, Throw

_OPENING = """\
# BattleTech editions

Made by `make generate` from the editions themselves. Each is a patch on the one before, and `"` stands
for the same as on the left. The Master Rules borrow from the later books wherever they are silent. A bare
number is a modifier unless its row says otherwise.

**The Core Rules are provisional.** They are taken from two public tools, MegaMek and mekbay, and not from
the book. Where only one of them attests a change, [its rule](battletech-rules.md) says so. Vehicles and
infantry keep Total Warfare's own rules for them."""


def editions_page() -> str:
    page = [_OPENING]
    for part in Edition.__bases__:
        page += ["", f"## {part.__doc__}", ""]
        page.append(_row("", *(f"`{name}`: {edition.title}" for name, edition in EDITIONS.items())))
        page.append(_row(*["---"] * (len(EDITIONS) + 1)))
        for field, label in field_descriptions(part.__module__)[part.__name__].items():
            page.append(_row(label, *_cells([getattr(edition, field) for edition in EDITIONS.values()])))
    for edition in EDITIONS.values():
        if edition.left_out:
            page += ["", f"## Not applied from the {edition.title}", ""]
            page += ["An answer that one of these would change has a note.", ""]
            page += [f"- {subject} {left.change}." for subject, left in edition.left_out.items()]
    return "\n".join(page) + "\n"


def _row(*cells: str) -> str:
    return "| " + " | ".join(cells) + " |"


def _cells(values: list[object]) -> Iterator[str]:
    for index, value in enumerate(values):
        yield '"' if index and value == values[index - 1] else _in_words(value) or "none"


def _in_words(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case Throw() | Sprawl() | int():
            return str(value)
        case str():
            return spoken(value)
        case Mapping():
            return "; ".join(f"{_in_words(key)}: {_in_words(each)}" for key, each in value.items())
        case frozenset():
            return ", ".join(sorted(map(_in_words, value)))
        case tuple():
            return ", ".join(map(_in_words, value))
    return inspect.getdoc(value) or ""
