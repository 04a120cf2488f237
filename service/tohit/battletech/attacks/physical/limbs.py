"""What the state of an attacker's limbs does to its physical attacks."""

from collections.abc import Iterator

from tohit.battletech.anatomy import ARMS, LEGS, Limb, spoken
from tohit.battletech.attacks.modifiers import LIMB_FIRED
from tohit.battletech.attacks.physical.blow import Blow, MeleeWeapon
from tohit.battletech.attacks.weapon.arcs import CANNOT_TURN
from tohit.battletech.rules import COMMON_PLAY, RULES, TOTAL_WARFARE_ONLY, in_core
from tohit.battletech.unit.state import UnitState
from tohit.core.breakdown import Breakdown, Item, Reason

ACTUATOR_MODIFIER = RULES.declare(
    "modifier",
    "actuator",
    "Actuator hit",
    "+2 for each upper or lower actuator of the limb that strikes, and of both arms for a club. +1 for the "
    "hand of a punch or the foot of a kick. +2 to a push for each shoulder. An actuator that was never "
    "fitted counts as hit.",
    sheet=(
        "Physical attacks: upper arm actuator",
        "Physical attacks: lower arm actuator",
        "Physical attacks: hand actuator, for a punch",
        "Physical attacks: upper leg actuator",
        "Physical attacks: lower leg actuator",
        "Physical attacks: foot actuator",
    ),
)
ACTUATOR_HALVING = RULES.declare(
    "modifier",
    "actuator_halving",
    "Halved by an actuator hit",
    "Each upper or lower actuator that is hit halves the damage of that limb's punch or kick.",
    sheet=("Physical attacks: halved punch and kick damage",),
    ruling="Each halving rounds down, to no less than 1.",
)
LIMB_DISABLED = RULES.declare(
    "refusal",
    "limb_disabled",
    "The limb cannot make this attack",
    "A punch needs its shoulder. A hatchet or sword needs its shoulder and hand, and a club both of each. "
    "A kick needs every leg and hip. No attack is made with a limb that is lost, or with a quad's front legs "
    "as arms.",
    sheet=(
        "Physical attacks: shoulder forbids punch, hatchet, sword and club",
        "Physical attacks: hand forbids hatchet, sword and club",
        "Physical attacks: hip forbids a kick",
    ),
)
NOT_CARRIED = RULES.declare(
    "refusal",
    "not_carried",
    "The arm holds no such weapon",
    "An attack with a physical weapon needs an undamaged one in that arm. It is checked if the sheet has the "
    "arm's slots.",
    source=COMMON_PLAY,
    ruling="With no slots, and for a club, the caller's word is taken.",
)

REAR_KICK = RULES.declare(
    "modifier",
    "rear_kick",
    "Kicking behind",
    "A quad kicks the hex behind it with a rear leg, at +1.",
    source=TOTAL_WARFARE_ONLY,
    core=in_core("at no modifier."),
)

_HALVING = ("upper_arm", "lower_arm", "upper_leg", "lower_leg")


def out_of_order(unit: UnitState, limb: Limb) -> dict[str, str]:
    """The limb's actuators that are hit or were never fitted, each with a label."""
    slots, where = unit.sheet.slots.get(limb), unit.chassis.name_of(limb)
    found: dict[str, str] = {}
    for actuator in unit.chassis.actuators(limb):
        name = spoken(actuator) if actuator in ("shoulder", "hip") else f"{spoken(actuator)} actuator"
        if actuator in unit.actuators[limb]:
            found[actuator] = f"{name.capitalize()} hit ({where})"
        elif slots is not None and all(slot.kind != actuator for slot in slots):
            found[actuator] = f"No {name} fitted ({where})"
    return found


def actuator_modifiers(blow: Blow) -> Iterator[Item]:
    for limb in blow.limbs:
        for actuator, label in out_of_order(blow.attacker, limb).items():
            yield ACTUATOR_MODIFIER.item(blow.kind.actuators.get(actuator, 0), label)
    if blow.limb in LEGS and not blow.attacker.chassis.arms:
        yield REAR_KICK.item(blow.attacker.edition.rear_kick)


def halved(blow: Blow, damage: Breakdown) -> Breakdown:
    if blow.kind.halved and blow.limbs:
        for actuator, label in out_of_order(blow.attacker, blow.limbs[0]).items():
            if actuator in _HALVING:
                half = max(1, damage.total // 2)
                damage = blow.attacker.house.capped(damage, half, ACTUATOR_HALVING, f"{label}: halved")
    return damage


def limb_refusals(blow: Blow) -> Iterator[Reason]:
    unit, chassis = blow.attacker, blow.attacker.chassis
    if blow.kind.limbs == ARMS and not chassis.arms:
        yield LIMB_DISABLED.reason("A quad has no arms")
        return
    if blow.name in ("punch", "push") and unit.arms_flipped:
        yield CANNOT_TURN.reason("The arms are flipped")
    for limb in chassis.legs if blow.limb in chassis.legs else blow.limbs:
        if limb in unit.sheet.lost:
            yield LIMB_DISABLED.reason(f"The {chassis.name_of(limb)} is lost")
            continue
        for actuator, label in out_of_order(unit, limb).items():
            if actuator in blow.kind.needs:
                yield LIMB_DISABLED.reason(label)
    for limb in blow.limbs:
        if limb in unit.locations_fired():
            yield LIMB_FIRED.reason(f"The {chassis.name_of(limb)} fired a weapon this turn")
    if blow.weapon or blow.name in ("hatchet", "sword"):
        yield from _not_carried(blow)


def _not_carried(blow: Blow) -> Iterator[Reason]:
    unit, limb, title = blow.attacker, blow.limb, blow.kind.title.lower()
    if limb and limb not in unit.sheet.slots:
        return
    weapons = (
        [blow.weapon]
        if blow.weapon
        else [each for each in unit.systems(MeleeWeapon) if each.serves_as == blow.name]
    )
    places = [place for weapon in weapons for place in weapon.places_in(unit, limb)]
    if limb and not blow.weapon:
        places += [
            (limb, index) for index, slot in enumerate(unit.sheet.slots[limb]) if str(slot.kind) == blow.name
        ]
    if not places:
        yield NOT_CARRIED.reason(f"The {spoken(limb or 'unit')} holds no {title}")
    elif any(
        unit.sheet.slots[location][index].hit or (limb is None and location in unit.sheet.lost)
        for location, index in places
    ):
        yield NOT_CARRIED.reason(f"The {title} is destroyed")
