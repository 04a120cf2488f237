"""Working one shot out: its ammunition, its number, its damage and its refusals."""

from functools import lru_cache

from msgspec.structs import replace

from tohit.battletech.anatomy import spoken
from tohit.battletech.attacks.modifiers import HidesUnit, impossible
from tohit.battletech.attacks.weapon.aim import DIRECT_FIRE_ONLY, reach
from tohit.battletech.attacks.weapon.aimed import AIMING
from tohit.battletech.attacks.weapon.armory import WEAPON_SPENT
from tohit.battletech.attacks.weapon.choice import check_choice
from tohit.battletech.attacks.weapon.network import lent_by_network
from tohit.battletech.attacks.weapon.salvo import WeaponChoice
from tohit.battletech.attacks.weapon.shot import Defends, Payload, ShotPlan, munitions, systems_serving
from tohit.battletech.contradictions import contradiction
from tohit.battletech.damage.apply import damage_notes
from tohit.battletech.damage.falls import DAMAGE_FLOOR
from tohit.battletech.editions.edition import Edition
from tohit.battletech.rules import BOTH_EDITIONS, FIGURE_MISSING, NOT_APPLIED, OURS, RULES, in_core
from tohit.battletech.weapons.loads import Load, loaded
from tohit.battletech.weapons.model import WeaponModel
from tohit.battletech.weapons.small_arms import ANTI_MECH
from tohit.core.breakdown import Breakdown, Reason, Term, set_aside
from tohit.core.errors import Invalid
from tohit.core.text import quoted, unknown

MOST_DAMAGE_BONUS = 50

NOT_ON_SHEET = RULES.declare(
    "procedure",
    "not_on_sheet",
    "A weapon that is not on the sheet",
    "A name that matches none of the sheet's weapons fires the catalogue's model. One that matches a weapon "
    "in another location fires that weapon. Both say so.",
    source=OURS,
)
WEAPON_DAMAGE = RULES.declare(
    "modifier",
    "weapon_damage",
    "Weapon damage",
    "The weapon's damage (a Heavy Gauss rifle's by range), for each missile, pellet or shell that strikes. "
    "LRM, MRM, ATM and rocket damage lands in fives and a remainder. Anything else lands one missile, "
    "pellet or shell at a time.",
    source=BOTH_EDITIONS,
    ruling="A house modifier to `damage` changes each hit's first groups, and adds none.",
    ignorable=False,
    core=in_core("ATM damage lands in sixes."),
)
MAKES_NO_ATTACK = RULES.declare(
    "refusal",
    "makes_no_attack",
    "An anti-missile system makes no attack",
    "It only defends.",
    source=BOTH_EDITIONS,
    ignorable=False,
)


def plan_shot(shot: ShotPlan, terms: list[Term], reasons: list[Reason], at: str) -> None:
    """`terms` and `reasons` are what the shot has whatever the weapon is, and are added to."""
    gun, model, house = shot.gun, shot.weapon, shot.attacker.house
    if model.family.defensive:
        reasons.append(MAKES_NO_ATTACK.reason())
    if gun.model is None or model.family.defensive:
        shot.choice = WeaponChoice(model.name, gun.mount.id, gun.mount.location or shot.choice.location)
        shot.to_hit, shot.reasons = house.breakdown("to_hit", terms), house.refusals(reasons)
        return
    reasons += _load(shot, at)
    _prepare(shot)
    too_far = _add_range(shot, terms)
    for system in shot.systems:
        terms += system.to_hit(shot)
    for rule, why in shot.waived:
        terms = [set_aside(term, why) if term.code == rule.code else term for term in terms]
        reasons = [reason for reason in reasons if reason.code != rule.code]
    shot.to_hit = house.breakdown("to_hit", terms)
    reasons += too_far + impossible(shot.to_hit)
    if shot.line.indirect is not None and not shot.weapon.family.indirect:
        reasons.append(DIRECT_FIRE_ONLY.reason())
    for system in shot.systems:
        reasons += system.refusals(shot)
    shot.reasons = house.refusals(reasons)
    if shot.columns:
        shot.cluster_modifier = house.breakdown("cluster", *[each.cluster(shot) for each in shot.systems])


def _load(shot: ShotPlan, at: str) -> tuple[Reason, ...]:
    """Settle the weapon's mode and ammunition. Returns the refusal if its bins hold too little."""
    gun, model, asked, wanted = shot.gun, shot.weapon, shot.choice, shot.wanted
    wanted.kind, wanted.munition, wanted.missiles = (
        check_choice(asked, model, at),
        asked.munition,
        asked.missiles,
    )
    shot.systems = systems_serving(model.family) + shot.systems
    for system in shot.systems:
        system.declare(shot)
    choice = shot.choice
    load, shot.draw, empty = shot.armory.load(gun, wanted, choice.shots)
    shot.load, shot.weapon = load, _as_loaded(model, load, shot.attacker.edition)
    if load.kind == "special":
        _add_munition(shot, at)
    if choice.aim_at:
        shot.systems += (AIMING,)
    if gun.on_sheet and asked.location not in (
        None,
        gun.mount.location or asked.location,
        gun.mount.second_location,
    ):
        shot.note(NOT_ON_SHEET, "The sheet has this weapon in another location, and that one fires")
    shot.choice = WeaponChoice(
        model.name,
        gun.mount.id,
        gun.mount.location or choice.location,
        choice.shots,
        load.kind if model.shots_per_ton or load.kind != "standard" else None,
        model.tech,
        choice.artemis,
        choice.deal_heat,
        gun.mount.figures or choice.figures,
        load.missiles,
        load.munition,
        choice.aim_at,
        choice.power,
    )
    return empty


@lru_cache(maxsize=512)
def _as_loaded(model: WeaponModel, load: Load, edition: Edition) -> WeaponModel:
    return loaded(edition.amend(model), load)


@lru_cache(maxsize=512)
def _throws(weapon: WeaponModel, bracket: int, shots: int) -> tuple[Payload, Breakdown]:
    """Before any system has its say."""
    each, count = weapon.damage[bracket], weapon.rack_size or shots
    label = f"{weapon.name} ({count} x {each})" if count > 1 else weapon.name
    return Payload(each, count, weapon.family.group_size or each), Breakdown.of(
        (WEAPON_DAMAGE.item(each * count, label),)
    )


def _add_munition(shot: ShotPlan, at: str) -> None:
    asked, code, known = shot.choice.munition, shot.load.munition, munitions()
    if code in known and shot.weapon.family in known[code].fits:
        shot.systems += (known[code],)
    elif asked in known:
        what = (
            f"{shot.weapon.name} with {shot.load.missiles.upper()}s"
            if shot.load.missiles
            else shot.weapon.name
        )
        detail = f"The {quoted(what)} cannot fire {spoken(asked)} ammunition."
        raise contradiction(detail, f"{at}/munition", f"{at}/{'id' if shot.choice.id else 'name'}")
    elif asked and all(stored.ammo.munition != asked for stored in shot.attacker.sheet.bins):
        raise Invalid(f"{at}/munition", unknown("munition", asked, known))
    elif not any(system.knows_special(shot) for system in shot.systems):
        named = f"The munition {quoted(code)}'s" if code else "This munition's"
        shot.note(NOT_APPLIED, f"{named} own rules are not applied: it fires as standard")


def _prepare(shot: ShotPlan) -> None:
    attacker, weapon, shots, family = shot.attacker, shot.weapon, shot.choice.shots, shot.weapon.family
    shot.payload, shot.damage = _throws(weapon, shot.bracket, shots)
    shot.heat = weapon.heat * shots
    for system in shot.systems:
        shot.heat = system.shot_heat(attacker, shot.gun, shot.choice, shot.heat)
        shot.heat_dice += system.heat_dice
        system.prepare(shot)
    if attacker.modifiers and shot.damage.total:
        _add_house_damage(shot)
    for defense in shot.target.systems(Defends):
        defense.receive(shot)
    if family.one_shot:
        shot.note(WEAPON_SPENT, "It fires once in a game. Only a sheet keeps track of that")
    if attacker.chassis.dispersed and not attacker.squad:
        shot.note(FIGURE_MISSING, "With no `squad`, it fires as one trooper")
    if family.not_applied:
        shot.note(NOT_APPLIED, family.not_applied)
    if attacker.sheet.guns and not shot.gun.on_sheet and family is not ANTI_MECH:
        shot.note(
            NOT_ON_SHEET, "The attacker's sheet has no such weapon there, so this one is taken on trust"
        )
    if family.kind is None and shot.payload.each:
        shot.notes += tuple(damage_notes(shot.target, "the target's", (None,)))


def _add_range(shot: ShotPlan, terms: list[Term]) -> tuple[Reason, ...]:
    """Add what goes by distance. Returns the refusal if the weapon cannot reach."""
    attacker, target, line, seen_at = shot.attacker, shot.target, shot.line, shot.bracket
    items, too_far = reach(shot.weapon, line.range)
    terms += items
    if line.c3_range is not None:
        seen_at, lent = lent_by_network(shot, line.c3_range)
        terms += lent
    for system in target.systems(HidesUnit):
        terms += system.to_be_hit(target, attacker, seen_at)
    return too_far


def _add_house_damage(shot: ShotPlan) -> None:
    house, plain = shot.attacker.house, shot.damage.total
    shot.damage = house.floored(house.breakdown("damage", shot.damage.terms()), 0, DAMAGE_FLOOR)
    shot.payload = replace(shot.payload, bonus=shot.damage.total - plain)
    if shot.payload.bonus > MOST_DAMAGE_BONUS:
        raise Invalid(
            f"{shot.attacker.at}/modifiers", f"They add {MOST_DAMAGE_BONUS} to a weapon's damage at most."
        )
