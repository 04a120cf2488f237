"""CASE II."""

from functools import partial

from tohit.battletech.anatomy import Location
from tohit.battletech.damage.apply import take_on_structure
from tohit.battletech.damage.hooks import AffectsDamage, face_struck
from tohit.battletech.damage.points import discard, wear_armor
from tohit.battletech.rules import LATER_BOOKS, RULES, in_core
from tohit.battletech.unit.state import UnitState
from tohit.core.dice import Dice

STOPS_FROM = 8

CASE_II = RULES.declare(
    "procedure",
    "case_ii",
    "CASE II",
    "An explosion in its location does 1 point to structure. The rest comes off a torso's rear armor, or up "
    "to half of what a limb or the head was built with, and goes no further.",
    source=LATER_BOOKS,
    ruling="Each critical hit from that point is cancelled on a roll of its own, of 8 or more.",
    core=in_core(
        "up to 10 comes off the armor in any location. The critical check is at -1, and no critical hit is "
        "cancelled."
    ),
)


class CaseTwo(AffectsDamage):
    name = "CASE II"
    needs_slots = ("damage",)
    slot_kind = "filler"

    def contain(self, unit: UnitState, location: Location, damage: int, dice: Dice) -> int | None:
        sheet, edition = unit.sheet, unit.edition
        if all(place != location for place, _ in unit.fitted[self]):
            return None
        face, vented = face_struck(unit, location, rear=True), damage - sheet.is_there(location)
        built: int = getattr(sheet.built.armor_as_built or sheet.built.armor, face)
        on_armor = vented if location in unit.chassis.torsos else min(vented, -(-built // 2))
        if edition.vented_armor is not None:
            on_armor = min(vented, edition.vented_armor)
        vented -= on_armor - wear_armor(unit, face, on_armor, None)
        discard(unit, CASE_II, f"CASE II vents the other {vented}.", location, vented)
        if edition.case_ii_check is None:
            take_on_structure(unit, location, 1, dice, is_stopped=partial(_is_cancelled, unit, location))
        else:
            take_on_structure(unit, location, 1, dice, [CASE_II.item(edition.case_ii_check)])
        return damage - vented


def _is_cancelled(unit: UnitState, location: Location, dice: Dice) -> bool:
    roll = unit.roll(dice, "case_ii", f"CASE II cancels a critical hit, on {STOPS_FROM} or more")
    if roll >= STOPS_FROM:
        unit.record(
            "critical_lost",
            CASE_II,
            "CASE II cancels a critical hit.",
            location,
            roll=roll,
            needed=STOPS_FROM,
        )
    return roll >= STOPS_FROM
