"""What an answer must say of a unit: equipment that we do not apply, and figures that cannot be."""

from collections.abc import Iterator

from tohit.battletech.anatomy import Topic
from tohit.battletech.rules import FIGURE_MISSING, NOT_APPLIED, OURS, RULES, Remark, remark
from tohit.battletech.unit.state import UnitState
from tohit.core.text import one_line

IMPLAUSIBLE = RULES.declare(
    "procedure",
    "implausible",
    "A figure that cannot be",
    "The request gives a unit a move that its sheet does not allow, or hexes moved with no kind of movement. "
    "It is taken at its word, and the note says which.",
    source=OURS,
)


def unapplied(unit: UnitState, whose: str, *topics: Topic) -> Iterator[Remark]:
    """What the unit has that bears on these topics, by a rule that we leave to the table."""
    for system, places in unit.fitted.items():
        if not places and any(topic in system.needs_slots for topic in topics):
            yield remark(FIGURE_MISSING, f"Without its `slots`, {whose} {system.name} does nothing")
        elif (
            system.not_applied
            and any(topic in system.not_applied for topic in topics)
            and not (places and all(place in unit.sheet.broken for place in places))
        ):
            yield remark(NOT_APPLIED, one_line(f"The rules of {whose} {system.name} are not applied"))
        elif (left := unit.edition.left_out.get(system.name)) and any(each in left.topics for each in topics):
            yield from left_out(unit, system.name)


def left_out(unit: UnitState, subject: str) -> Iterator[Remark]:
    """What the edition changes about a subject, if we do not apply that."""
    edition = unit.edition
    if left := edition.left_out.get(subject):
        yield remark(NOT_APPLIED, f"Not applied from the {edition.title}: {subject} {left.change}")
