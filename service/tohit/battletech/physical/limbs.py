"""What the state of an attacker's limbs does to its physical attacks."""

from collections.abc import Iterator

from tohit.battletech.anatomy import (
    ARM_ACTUATORS,
    ARMS,
    LEG_ACTUATORS,
    LEGS,
    Limb,
    PhysicalAttackKind,
    spoken,
)
from tohit.battletech.condition import Condition, locations_fired
from tohit.battletech.modifiers import LIMB_FIRED
from tohit.battletech.rules import COMMON_PLAY, RULES
from tohit.battletech.unit import Unit
from tohit.core.breakdown import Breakdown, Item, Reason
from tohit.core.house import HouseRules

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
    "A kick needs both hips. No attack is made with a limb that is lost.",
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
    "A hatchet or sword attack needs an undamaged one in that arm. It is checked if the sheet has the arm's "
    "slots.",
    source=COMMON_PLAY,
    ruling="With no slots, and for a club, the caller's word is taken.",
)

_ARMED = {"upper_arm": 2, "lower_arm": 2}
_KICKING = {"upper_leg": 2, "lower_leg": 2, "foot": 1}
_MODIFIERS: dict[PhysicalAttackKind, dict[str, int]] = {
    "punch": {**_ARMED, "hand": 1},
    "club": _ARMED,
    "hatchet": _ARMED,
    "sword": _ARMED,
    "push": {"shoulder": 2},
    "kick": _KICKING,
    "stomp": _KICKING,
}
_NEEDED: dict[PhysicalAttackKind, tuple[str, ...]] = {
    "punch": ("shoulder",),
    "club": ("shoulder", "hand"),
    "hatchet": ("shoulder", "hand"),
    "sword": ("shoulder", "hand"),
    "kick": ("hip",),
    "stomp": ("hip",),
}
_HALVED: tuple[PhysicalAttackKind, ...] = ("punch", "kick", "stomp")
_HALVING = ("upper_arm", "lower_arm", "upper_leg", "lower_leg")


def out_of_order(unit: Unit, condition: Condition, limb: Limb) -> dict[str, str]:
    """The limb's actuators that are hit or were never fitted, each with a label."""
    slots = unit.sheet.slots.at(limb) if unit.sheet and unit.sheet.slots else None
    fitted = None if slots is None else {slot.kind for slot in slots}
    found: dict[str, str] = {}
    for actuator in ARM_ACTUATORS if limb in ARMS else LEG_ACTUATORS:
        name = spoken(actuator) if actuator in ("shoulder", "hip") else f"{spoken(actuator)} actuator"
        if actuator in condition.damage.actuators(limb):
            found[actuator] = f"{name.capitalize()} hit ({spoken(limb)})"
        elif fitted is not None and actuator not in fitted:
            found[actuator] = f"No {name} fitted ({spoken(limb)})"
    return found


def actuator_modifiers(
    attack: PhysicalAttackKind, unit: Unit, condition: Condition, limbs: tuple[Limb, ...]
) -> Iterator[Item]:
    for limb in limbs:
        for actuator, label in out_of_order(unit, condition, limb).items():
            yield ACTUATOR_MODIFIER.item(_MODIFIERS[attack].get(actuator, 0), label)


def halved(
    damage: Breakdown,
    attack: PhysicalAttackKind,
    unit: Unit,
    condition: Condition,
    limbs: tuple[Limb, ...],
    house: HouseRules,
) -> Breakdown:
    if attack in _HALVED:
        for actuator, label in out_of_order(unit, condition, limbs[0]).items():
            if actuator in _HALVING:
                damage = house.capped(damage, max(1, damage.total // 2), ACTUATOR_HALVING, f"{label}: halved")
    return damage


def limb_refusals(
    attack: PhysicalAttackKind, unit: Unit, condition: Condition, limbs: tuple[Limb, ...]
) -> Iterator[Reason]:
    for limb in LEGS if limbs and limbs[0] in LEGS else limbs:
        if limb in condition.lost:
            yield LIMB_DISABLED.reason(f"The {spoken(limb)} is lost")
            continue
        for actuator, label in out_of_order(unit, condition, limb).items():
            if actuator in _NEEDED.get(attack, ()):
                yield LIMB_DISABLED.reason(label)
    for limb in limbs:
        if limb in locations_fired(unit):
            yield LIMB_FIRED.reason(f"The {spoken(limb)} fired a weapon this turn")
    if attack in ("hatchet", "sword"):
        yield from _not_carried(attack, unit, limbs[0])


def _not_carried(attack: PhysicalAttackKind, unit: Unit, arm: Limb) -> Iterator[Reason]:
    slots = unit.sheet.slots.at(arm) if unit.sheet and unit.sheet.slots else None
    if slots is not None:
        hit = [slot.hit for slot in slots if str(slot.kind) == attack]
        if not hit:
            yield NOT_CARRIED.reason(f"The {spoken(arm)} holds no {attack}")
        elif any(hit):
            yield NOT_CARRIED.reason(f"The {attack} is destroyed")
