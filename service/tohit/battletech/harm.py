"""Applying hits and explosions to a sheet."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from msgspec.structs import replace

from tohit.battletech.anatomy import INWARD, LOCATIONS, STRUCTURE_BY_TONNAGE, TORSOS, Location, spoken
from tohit.battletech.condition import condition_of, tracks_damage
from tohit.battletech.criticals import CRITICAL_CHECK, Blast, check_for_criticals, holds_explosives
from tohit.battletech.ledger import Ledger
from tohit.battletech.pilot import PILOT_HIT, hurt_pilot
from tohit.battletech.rules import BOTH_EDITIONS, RULES
from tohit.battletech.sheet import StructurePoints
from tohit.battletech.unit import Hit, Unit
from tohit.battletech.wreckage import is_there, lose, set_structure, structure_at
from tohit.core.errors import Invalid

ARMOR_AND_STRUCTURE = RULES.declare(
    "procedure",
    "armor_and_structure",
    "Armor, then structure",
    "Damage removes a location's armor, and then its internal structure. A hit from behind takes a "
    "torso's rear armor.",
    source=BOTH_EDITIONS,
)
TRANSFER = RULES.declare(
    "procedure",
    "transfer",
    "Damage moves inward",
    "What a lost location cannot take moves from arm or leg to side torso, and from there to the center "
    "torso, armor first again. A rear hit stays rear. Nothing moves on from the head or the center torso.",
    source=BOTH_EDITIONS,
)
EXPLOSION = RULES.declare(
    "procedure",
    "explosion",
    "Explosion",
    "A bin explodes for its shots left times the damage of a full shot, and a Gauss rifle for its own "
    "figure. The damage goes straight to structure, and the pilot takes 2 hits.",
    source=BOTH_EDITIONS,
    ruling="It moves inward to structure, past the armor. Ammunition that does no damage does not explode.",
)
CASE = RULES.declare(
    "procedure",
    "case",
    "CASE",
    "In a location with CASE, the part of an explosion that the location cannot take is discarded. Clan "
    "'Mechs have it built in everywhere.",
    source=BOTH_EDITIONS,
)


def take_hits(ledger: Ledger, hits: Sequence[Hit], keys: Iterable[str]) -> None:
    """Apply hits in order. `keys` has, for each, the key that its rolls start with."""
    if ledger.unit.type != "mech":
        return
    if not tracks_damage(ledger.unit):
        _count(ledger, hits)
        return
    written_out = False
    for key, hit in zip(keys, hits, strict=False):
        if hit.location is not None and (hit.damage or hit.critical_check):
            if not written_out:
                write_out(ledger)
                written_out = True
            _take(ledger, hit, hit.location, key)


def numbered(stem: str) -> Iterator[str]:
    """The keys `{stem}.0`, `{stem}.1`, and so on."""
    return (f"{stem}.{index}" for index in count())


def _count(ledger: Ledger, hits: Sequence[Hit]) -> None:
    """With no sheet to mark, hits count toward the phase's damage, and the table is told what else is due."""
    points = 0
    for hit in hits:
        points += hit.damage
        if hit.critical_check and hit.location is not None:
            summary = f"A critical check is due on the {spoken(hit.location)}: roll it yourself."
            ledger.tell("critical_check_due", CRITICAL_CHECK, summary, hit.location)
        if hit.location == "head" and hit.damage:
            summary = "The pilot takes 1 hit from the head hit: mark it, and roll for consciousness."
            ledger.tell("pilot_hit_due", PILOT_HIT, summary, "head")
    if points:
        ledger.note_damage(points)


def write_out(ledger: Ledger) -> None:
    """Put on the sheet what so far only followed from it, ready for marking."""
    unit, sheet = ledger.unit, ledger.sheet
    condition = condition_of(unit)
    full = STRUCTURE_BY_TONNAGE.get(unit.tonnage or 0, {})
    given = {location: getattr(sheet.structure, location, None) for location in LOCATIONS}
    points = {at: 0 if at in condition.lost else given[at] or full.get(at) for at in LOCATIONS}
    ledger.change(damage=condition.damage, destroyed=condition.destroyed)
    if full or sheet.structure is not None:
        ledger.mark(structure=StructurePoints(*points.values()))
    for index, weapon in enumerate(sheet.weapons):
        if not weapon.destroyed and condition.is_destroyed(weapon):
            ledger.mark_weapon(index, destroyed=True)
    for index, ammo in enumerate(sheet.ammunition or ()):
        if ammo.shots and not condition.shots_in(ammo):
            ledger.spend(index, ammo.shots)


def explode(ledger: Ledger, blast: Blast, key: str) -> None:
    location, damage = blast.location, blast.damage
    summary = f"{blast.what} explodes in the {spoken(location)} for {damage}."
    ledger.tell("explosion", EXPLOSION, summary, location, damage)
    taken = 0
    while damage:
        left = _take_on_structure(ledger, location, damage, key)
        taken, damage = taken + damage - left, left
        if damage and _has_case(ledger.unit, location):
            ledger.tell("damage_discarded", CASE, f"CASE vents the other {damage}.", location, damage)
            break
        location, damage = _move_inward(ledger, location, damage)
    ledger.note_damage(taken)
    hurt_pilot(ledger, 2, "the explosion", key)


def _take(ledger: Ledger, hit: Hit, location: Location, key: str) -> None:
    damage, through_armor = hit.damage, hit.critical_check
    head_hit = location == "head" and damage > 0
    while True:
        if is_there(ledger.sheet, location):
            damage = _take_on_armor(ledger, location, damage, hit.rear)
            damage = _take_on_structure(ledger, location, damage, key)
            if through_armor and is_there(ledger.sheet, location):
                _check(ledger, location, key)
            through_armor = False
        location, damage = _move_inward(ledger, location, damage)
        if not damage:
            break
    if head_hit:
        hurt_pilot(ledger, 1, "the head hit", key)
    ledger.note_damage(hit.damage)


def _take_on_armor(ledger: Ledger, location: Location, damage: int, rear: bool) -> int:
    """Returns the damage that is left."""
    face = f"{location}_rear" if rear and location in TORSOS else location
    armor: int = getattr(ledger.sheet.armor, face)
    if taken := min(armor, damage):
        ledger.mark(armor=replace(ledger.sheet.armor, **{face: armor - taken}))
        summary = f"{taken} damage to the {spoken(face)} armor, leaving {armor - taken}."
        ledger.tell("armor_damage", ARMOR_AND_STRUCTURE, summary, face, taken)
    return damage - taken


def _take_on_structure(ledger: Ledger, location: Location, damage: int, key: str) -> int:
    """Returns the damage that is left."""
    structure = structure_at(ledger.sheet, location)
    if structure is None and damage:
        detail = f"Damage reaches the {spoken(location)}'s structure: give that, or the unit's `tonnage`."
        raise Invalid(f"{ledger.at}/tonnage", detail, also=(f"{ledger.at}/sheet/structure",))
    if not structure or not damage:
        return damage
    taken = min(structure, damage)
    set_structure(ledger, location, structure - taken)
    summary = f"{taken} damage to the {spoken(location)} structure, leaving {structure - taken}."
    ledger.tell("structure_damage", ARMOR_AND_STRUCTURE, summary, location, taken)
    if taken < structure:
        _check(ledger, location, key)
        return 0
    seen = len(ledger.events)
    if location in INWARD and holds_explosives(ledger, location):
        _check(ledger, location, key)
    if not any(
        event.kind == "location_destroyed" and event.location == location for event in ledger.events[seen:]
    ):
        lose(ledger, location)
    return damage - taken


def _check(ledger: Ledger, location: Location, key: str) -> None:
    for blast in check_for_criticals(ledger, location, key):
        explode(ledger, blast, key)


def _move_inward(ledger: Ledger, location: Location, damage: int) -> tuple[Location, int]:
    if not damage:
        return location, 0
    if location not in INWARD:
        ledger.tell(
            "damage_discarded", TRANSFER, f"{damage} damage has nowhere left to go.", location, damage
        )
        return location, 0
    inner = INWARD[location]
    summary = f"{damage} damage moves from the {spoken(location)} to the {spoken(inner)}."
    ledger.tell("damage_transferred", TRANSFER, summary, inner, damage)
    return inner, damage


def _has_case(unit: Unit, location: Location) -> bool:
    protected = unit.sheet.case if unit.sheet else None
    return unit.faction == "clan" if protected is None else location in protected
