"""The target number of a piloting roll."""

from collections.abc import Iterator, Sequence

from tohit.battletech.anatomy import LEGS, Limb, spoken
from tohit.battletech.causes import (
    CAUSES,
    COLLISION,
    GYRO,
    HEAVY_DAMAGE,
    HEAVY_DAMAGE_FROM,
    HIP,
    LEG_ACTUATOR,
    LEG_DESTROYED,
    REACTOR_DOWN,
    RECOIL,
)
from tohit.battletech.condition import Condition
from tohit.battletech.skills import piloting
from tohit.battletech.unit import Unit
from tohit.core.breakdown import Breakdown, Term, set_aside
from tohit.core.house import HouseRules

DESTROYED_GYRO_HITS = 2
RECOIL_BY_TONS = ((35, 2), (55, 1), (75, 0))
_ASSAULT_RECOIL = -1


def piloting_target(unit: Unit, condition: Condition, causes: Sequence[str], house: HouseRules) -> Breakdown:
    """The number for every roll of a phase that has these causes."""
    terms = [piloting(unit), *_state(unit, condition)]
    for leg in LEGS:
        terms += _leg(leg, condition, house)
    shown = {term.code for term in terms}
    for cause in map(CAUSES.__getitem__, causes):
        if cause.rule is not None and cause.rule.code not in shown:
            terms.append(cause.rule.item(cause.modifier, cause.label))
            if cause.rule not in (COLLISION, HIP, LEG_ACTUATOR):
                shown.add(cause.rule.code)
    return house.breakdown("piloting", terms)


def for_cause(target: Breakdown, cause: str, unit: Unit, house: HouseRules) -> Breakdown:
    """The phase's number, with what only this cause's own roll takes."""
    if cause != "recoil" or unit.tonnage is None:
        return target
    value = next((value for most, value in RECOIL_BY_TONS if unit.tonnage <= most), _ASSAULT_RECOIL)
    return house.sum(target.terms(), [RECOIL.item(value, f"Heavy Gauss recoil ({unit.tonnage} tons)")])


def cannot_stay_up(condition: Condition, house: HouseRules) -> str | None:
    """Why the 'Mech can never be upright again, if it cannot."""
    if condition.damage.gyro >= DESTROYED_GYRO_HITS and not house.ignores(GYRO):
        return "its gyro is destroyed"
    if condition.lost.issuperset(LEGS) and not house.ignores(LEG_DESTROYED):
        return "it has no legs"
    return None


def _state(unit: Unit, condition: Condition) -> Iterator[Term]:
    if unit.noted.phase_damage >= HEAVY_DAMAGE_FROM:
        yield HEAVY_DAMAGE.item(1, f"{unit.noted.phase_damage} damage in this phase")
    if hits := min(condition.damage.gyro, DESTROYED_GYRO_HITS):
        yield GYRO.item(3 * hits, "Gyro hit" if hits == 1 else "Gyro hit twice")
    if unit.shutdown:
        yield REACTOR_DOWN.item(3)


def _leg(leg: Limb, condition: Condition, house: HouseRules) -> Iterator[Term]:
    hit, name = condition.damage.actuators(leg), spoken(leg)
    replaced = None
    if leg in condition.lost:
        yield LEG_DESTROYED.item(5, f"{name.capitalize()} destroyed")
        replaced = None if house.ignores(LEG_DESTROYED) else "The lost leg replaces it"
    if "hip" in hit:
        hip = HIP.item(2, f"Hip hit ({name})")
        yield set_aside(hip, replaced) if replaced else hip
        replaced = replaced or (None if house.ignores(HIP) else "The hip replaces it")
    for actuator in hit:
        if actuator != "hip":
            item = LEG_ACTUATOR.item(1, f"{spoken(actuator).capitalize()} actuator hit ({name})")
            yield set_aside(item, replaced) if replaced else item
