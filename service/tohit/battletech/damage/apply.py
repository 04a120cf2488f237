"""Applying hits and explosions to a sheet."""

from collections.abc import Callable, Collection, Iterator, Sequence

from tohit.battletech.anatomy import Location
from tohit.battletech.damage.criticals import CRITICAL_CHECK, check_for_criticals
from tohit.battletech.damage.destruction import begin_marking, lose_location
from tohit.battletech.damage.explosives import Blast, holds_explosives
from tohit.battletech.damage.hooks import AffectsDamage, Armor, armor_on, body_of, effects_known, face_struck
from tohit.battletech.damage.pilot import PILOT_HIT, hurt_pilot, kill_pilot
from tohit.battletech.damage.points import ARMOR_AND_STRUCTURE, discard, wear_armor, wear_structure
from tohit.battletech.piloting.causes import note_damage
from tohit.battletech.rules import BOTH_EDITIONS, BOTH_TOOLS, FIGURE_MISSING, RULES, Remark, in_core, remark
from tohit.battletech.unit.model import MOST_HEAT, Hit
from tohit.battletech.unit.sheet import ArmorPoints
from tohit.battletech.unit.state import UnitState
from tohit.core.breakdown import Terms
from tohit.core.dice import Dice
from tohit.core.rules import Rule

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
    "A bin explodes for its shots left times the damage of a full shot, and a weapon for its own figure. The "
    "damage goes straight to structure, and the pilot takes 2 hits, or dies if it destroys the center torso. "
    "Anti-missile rounds and Narc pods count 2 each, and iNarc pods 3. Gauss and plasma rounds are inert.",
    source=BOTH_EDITIONS,
    ruling="It moves inward to structure, past the armor.",
    core=in_core(
        "a weapon explodes for 2 a slot, and a B-pod or M-pod not at all. The pilot takes 1 hit. Of more "
        "than 20, only 20 goes to structure, and the location where that ends loses all its armor, a torso "
        "its rear armor.",
        BOTH_TOOLS,
    ),
)
CASE = RULES.declare(
    "procedure",
    "case",
    "CASE",
    "In a location with CASE, the part of an explosion that the location cannot take is discarded. Clan "
    "'Mechs have it built in everywhere.",
    source=BOTH_EDITIONS,
    core=in_core(
        "10 at most goes to structure, and up to 10 of the rest comes off the location's armor, a torso's "
        "rear armor.",
        BOTH_TOOLS,
    ),
)

MOST_INFERNO_HEAT = 30
HIT_KINDS = ("energy", "ballistic", "missile", "physical", "fall")

_NO_ARMOR = ArmorPoints()

Keyed = tuple[Hit, Dice]
"""A hit, and the dice of whatever it leads to."""


def keyed(hits: Sequence[Hit], dice: Dice, stem: str = "location") -> list[Keyed]:
    """Each hit with the scope `{stem}.0`, `{stem}.1`, and so on."""
    return [(hit, dice.scoped(f"{stem}.{index}")) for index, hit in enumerate(hits)]


def tracks_damage(unit: UnitState) -> bool:
    """Whether hits can be marked on the unit's sheet. One that only lists equipment takes none."""
    sheet = unit.given.sheet
    if sheet is None or not unit.chassis.slots:
        return body_of(unit) is not None
    return unit.tonnage is not None or sheet.structure is not None or sheet.armor != _NO_ARMOR


def take_hits(unit: UnitState, hits: Sequence[Keyed]) -> None:
    """Apply hits in order."""
    if body := body_of(unit):
        for hit, dice in hits:
            body.take(unit, hit, dice)
            if hit.effect and not hit.damage:
                effects_known()[hit.effect].without_damage(unit, hit, dice)
    elif tracks_damage(unit):
        for hit, dice in hits:
            if hit.location is not None and (hit.damage or hit.critical_check):
                _take(unit, hit, hit.location, dice)
    else:
        _count(unit, hits)


def _count(unit: UnitState, hits: Sequence[Keyed]) -> None:
    """With no sheet to mark, hits count toward the phase's damage, and the table is told what else is due."""
    points = 0
    for hit, _ in hits:
        points += hit.damage
        if hit.critical_check and hit.location is not None:
            summary = (
                f"A critical check is due on the {unit.chassis.name_of(hit.location)}: roll it yourself."
            )
            unit.record("critical_check_due", CRITICAL_CHECK, summary, hit.location)
        if hit.location == "head" == unit.cockpit and hit.damage:
            summary = "The pilot takes 1 hit from the head hit: mark it, and roll for consciousness."
            unit.record("pilot_hit_due", PILOT_HIT, summary, "head")
    if points:
        note_damage(unit, points)
        if not unit.chassis.slots:
            summary = f"{unit.called()} has no record to mark: take the {points} damage off it yourself."
            unit.record("damage_due", ARMOR_AND_STRUCTURE, summary, damage=points)


def explode(unit: UnitState, blast: Blast, dice: Dice) -> None:
    begin_marking(unit)
    location, damage = blast.location, blast.damage
    summary = f"{blast.what} explodes in the {unit.chassis.name_of(location)} for {damage}."
    unit.record("explosion", EXPLOSION, summary, location, damage)
    if body := body_of(unit):
        body.take_inside(unit, location, damage, dice, None)
        return
    if blast.munition == "inferno":
        unit.turn.own_heat = min(unit.turn.own_heat + min(damage, MOST_INFERNO_HEAT), MOST_HEAT)
    had_center = unit.sheet.is_there("center_torso")
    note_damage(unit, _spread_explosion(unit, location, damage, dice))
    if had_center and not unit.sheet.is_there("center_torso"):
        kill_pilot(unit)
    hurt_pilot(unit, unit.edition.explosion_pilot_hits, "the explosion", dice)


def _spread_explosion(unit: UnitState, location: Location, damage: int, dice: Dice) -> int:
    """Returns the damage taken."""
    edition, taken, was_limited = unit.edition, 0, False
    while damage:
        contained = (system.contain(unit, location, damage, dice) for system in unit.systems(AffectsDamage))
        if (felt := next((each for each in contained if each is not None), None)) is not None:
            return taken + felt
        if _has_case(unit, location):
            return taken + _take_in_case(unit, location, damage, dice)
        if (limit := edition.explosion_limit) and damage > limit:
            summary = f"An explosion does {limit} at most, and the other {damage - limit} is lost."
            discard(unit, EXPLOSION, summary, location, damage - limit)
            damage, was_limited = limit, True
        left = take_on_structure(unit, location, damage, dice)
        taken += damage - left
        if was_limited and unit.sheet.is_there(location):
            taken += _blow_armor_off(unit, location)
        location, damage = _move_inward(unit, location, left)
    return taken


def _take_in_case(unit: UnitState, location: Location, damage: int, dice: Dice) -> int:
    inside = min(damage, unit.edition.case_limit or damage)
    vented = damage - inside + take_on_structure(unit, location, inside, dice)
    if on_armor := min(vented, unit.edition.vented_armor or 0):
        vented -= on_armor - wear_armor(unit, face_struck(unit, location, rear=True), on_armor, None)
    discard(unit, CASE, f"CASE vents the other {vented}.", location, vented)
    return damage - vented


def _blow_armor_off(unit: UnitState, location: Location) -> int:
    sheet, face = unit.sheet, face_struck(unit, location, rear=True)
    if points := sheet.armor[face]:
        sheet.armor[face], sheet.halves = 0, tuple(each for each in sheet.halves if each != face)
        summary = f"The blast tears all {points} armor off the {unit.chassis.name_of(face)}."
        unit.record("armor_blown_off", EXPLOSION, summary, face, points)
    return points


def can_place_explosion(unit: UnitState) -> bool:
    return bool(unit.chassis.locations) and unit.sheet.structure.keys() >= {*unit.chassis.locations}


def explode_if_placed(
    unit: UnitState,
    location: Location | None,
    damage: int,
    what: str,
    rule: Rule,
    dice: Dice,
    munition: str | None = None,
) -> None:
    """An explosion that no hit has caused, and that the sheet may have too little to take."""
    if location in unit.sheet.structure and can_place_explosion(unit):
        explode(unit, Blast(location, damage, what, munition), dice)
    else:
        summary = f"{what} explodes for {damage}: the sheet cannot place it, so mark it yourself."
        unit.record("explosion_unplaced", rule, summary, location, damage)
        hurt_pilot(unit, unit.edition.explosion_pilot_hits, "the explosion", dice)


def _take(unit: UnitState, hit: Hit, location: Location, dice: Dice) -> None:
    begin_marking(unit)
    damage, felt, is_first = hit.damage, hit.damage, True
    while True:
        if unit.sheet.is_there(location):
            damage, deflected = take_on_location(unit, hit, location, damage, is_first, dice)
            felt, is_first = felt - deflected, False
        location, damage = _move_inward(unit, location, damage)
        if not damage:
            break
    if hit.location == "head" == unit.cockpit and felt:
        hurt_pilot(unit, 1, "the head hit", dice)
    note_damage(unit, felt)
    for system in unit.systems(AffectsDamage):
        system.after_hit(unit, hit)


def take_on_location(
    unit: UnitState, hit: Hit, location: Location, damage: int, is_first: bool, dice: Dice
) -> tuple[int, int]:
    """Returns the damage that is left, and that which special armor has turned away."""
    face, deflected = face_struck(unit, location, hit.rear), 0
    armor = armor_on(unit, location) if unit.sheet.armor[face] else None
    for system in unit.systems(AffectsDamage):
        damage = system.intercept(unit, location, damage)
    if armor and damage and (deflected := damage - armor.reduce(hit, damage)):
        discard(unit, armor.rule, f"{armor.name} turns {deflected} of {damage} away.", face, deflected)
        if deflected == damage:
            return 0, deflected
    inside = wear_armor(unit, face, damage - deflected, armor, hit)
    left = take_on_structure(unit, location, inside, dice)
    stopped_by = None if inside else armor
    breached = stopped_by and stopped_by.breached_from and damage >= stopped_by.breached_from
    if ((is_first and hit.critical_check) or breached) and unit.sheet.is_there(location):
        make_critical_check(
            unit, location, dice, [stopped_by.rule.item(stopped_by.check_modifier)] if stopped_by else ()
        )
    if hit.effect and damage and not inside and unit.sheet.is_there(location):
        effects_known()[hit.effect].after_armor(unit, hit, location, dice)
    return left, deflected


def take_on_structure(
    unit: UnitState,
    location: Location,
    damage: int,
    dice: Dice,
    terms: Terms = (),
    is_stopped: Callable[[Dice], bool] | None = None,
) -> int:
    """Returns the damage that is left. `terms` and `is_stopped` are for its critical check."""
    sheet = unit.sheet
    if not damage or not sheet.is_there(location):
        return damage
    if body := body_of(unit):
        body.take_inside(unit, location, damage, dice, terms)
        return 0
    damage = wear_structure(unit, location, damage)
    if sheet.is_there(location) or (location in unit.chassis.inward and holds_explosives(unit, location)):
        make_critical_check(unit, location, dice, terms, is_stopped)
    if not sheet.is_there(location) and location not in sheet.lost:
        lose_location(unit, location)
    return damage


def make_critical_check(
    unit: UnitState,
    location: Location,
    dice: Dice,
    terms: Terms = (),
    is_stopped: Callable[[Dice], bool] | None = None,
) -> None:
    begin_marking(unit)
    if body := body_of(unit):
        body.check_for_criticals(unit, location, dice, terms)
        return
    for blast in check_for_criticals(unit, location, dice, terms, is_stopped):
        explode(unit, blast, dice)


def damage_notes(unit: UnitState, whose: str, kinds: Collection[str | None]) -> Iterator[Remark]:
    """What keeps hits of these kinds from doing what they should."""
    for armor in unit.systems(Armor):
        if armor.minds_kind and None in kinds:
            yield remark(
                FIGURE_MISSING, f"A hit of no known `kind` meets {whose} {armor.name} as standard armor"
            )


def _move_inward(unit: UnitState, location: Location, damage: int) -> tuple[Location, int]:
    chassis = unit.chassis
    if not damage:
        return location, 0
    if location not in chassis.inward:
        discard(unit, TRANSFER, f"{damage} damage has nowhere left to go.", location, damage)
        return location, 0
    inner = chassis.inward[location]
    summary = f"{damage} damage moves from the {chassis.name_of(location)} to the {chassis.name_of(inner)}."
    unit.record("damage_transferred", TRANSFER, summary, inner, damage)
    return inner, damage


def _has_case(unit: UnitState, location: Location) -> bool:
    protected = unit.sheet.built.case
    return unit.given.faction == "clan" if protected is None else location in protected
