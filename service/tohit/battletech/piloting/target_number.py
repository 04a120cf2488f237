"""The target number of a piloting roll."""

from collections.abc import Iterator, Sequence

from tohit.battletech.anatomy import Limb, spoken
from tohit.battletech.piloting.causes import (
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
from tohit.battletech.rules import COMMON_PLAY, RULES, TOTAL_WARFARE_ONLY, Remark, in_core
from tohit.battletech.unit.notes import left_out
from tohit.battletech.unit.skills import piloting
from tohit.battletech.unit.state import UnitState
from tohit.battletech.unit.system import System
from tohit.core.breakdown import Breakdown, Term, Terms, set_aside

DESTROYED_GYRO_HITS = 2
RECOIL_BY_TONS = ((35, 2), (55, 1), (75, 0))
_ASSAULT_RECOIL = -1


FOUR_LEGS = RULES.declare(
    "modifier",
    "four_legs",
    "Four legs",
    "A quad has -2 to piloting, and stands up with no roll, until it loses a leg. The first leg lost costs "
    "it that and 1 walking MP. The second is as a biped's first.",
    source=TOTAL_WARFARE_ONLY,
    core=in_core("the second leg lost costs 1 more MP, and the third is as a biped's first."),
)


STANDING_UP = RULES.declare(
    "modifier",
    "standing_up",
    "Standing up",
    "The roll to stand has no modifier of its own.",
    source=COMMON_PLAY,
    core=in_core("it is at -1."),
)


class AffectsPiloting(System):
    """The hooks into the piloting rolls of a unit that has it."""

    def piloting(self, unit: UnitState) -> Terms:
        return ()


def piloting_target(unit: UnitState, causes: Sequence[str] = ()) -> Breakdown:
    """The number for every roll of a phase that has these causes."""
    terms = [piloting(unit), *_condition(unit)]
    lost = (
        dict(zip(legs_lost(unit), unit.edition.quad_legs_lost, strict=False))
        if unit.chassis.spare_legs
        else {}
    )
    for leg in unit.chassis.legs:
        terms += _leg(unit, leg, lost.get(leg, unit.edition.leg_lost))
    for system in unit.systems(AffectsPiloting):
        terms += system.piloting(unit)
    shown = {term.code for term in terms}
    for cause in map(CAUSES.__getitem__, causes):
        if cause.rule is not None and cause.rule.code not in shown:
            terms.append(cause.rule.item(cause.modifier_in(unit.edition), cause.label))
            if cause.rule not in (COLLISION, HIP, LEG_ACTUATOR):
                shown.add(cause.rule.code)
    return unit.house.breakdown("piloting", terms)


def for_cause(unit: UnitState, target: Breakdown, cause: str) -> Breakdown:
    """The phase's number, with what only this cause's own roll takes."""
    if cause == "stand_up":
        return unit.house.sum(target.terms(), [STANDING_UP.item(unit.edition.standing_up)])
    if cause != "recoil" or unit.tonnage is None:
        return target
    value = next((value for most, value in RECOIL_BY_TONS if unit.tonnage <= most), _ASSAULT_RECOIL)
    return unit.house.sum(target.terms(), [RECOIL.item(value, f"Heavy Gauss recoil ({unit.tonnage} tons)")])


def legs_lost(unit: UnitState) -> list[Limb]:
    return (
        []
        if unit.house.ignores(LEG_DESTROYED)
        else [leg for leg in unit.chassis.legs if leg in unit.sheet.lost]
    )


def legs_short(unit: UnitState) -> int:
    """The legs lost beyond those that it can spare. With one it hobbles, and with two it cannot stand."""
    return max(0, len(legs_lost(unit)) - unit.chassis.spare_legs)


def hips_hit(unit: UnitState) -> list[Limb]:
    """The legs that it still has, and whose hip is hit."""
    lost = legs_lost(unit)
    return [leg for leg in unit.chassis.legs if leg not in lost and "hip" in unit.actuators[leg]]


def leg_notes(unit: UnitState) -> Iterator[Remark]:
    if unit.chassis.spare_legs and (hips_hit(unit) or len(legs_lost(unit)) == 2):
        yield from left_out(unit, "A quad's first hip hit")


def cannot_stay_up(unit: UnitState) -> str | None:
    """Why the 'Mech can never be upright again, if it cannot."""
    if unit.hits_that_count("gyro") >= DESTROYED_GYRO_HITS and not unit.house.ignores(GYRO):
        return "its gyro is destroyed"
    if legs_short(unit) < 2:
        return None
    return "it has no legs" if len(legs_lost(unit)) == len(unit.chassis.legs) else "it has one leg"


def _condition(unit: UnitState) -> Iterator[Term]:
    if steadiness := unit.chassis.steadiness:
        yield (
            FOUR_LEGS.ignored(steadiness, "It has lost a leg")
            if legs_lost(unit)
            else FOUR_LEGS.item(steadiness)
        )
    if unit.turn.phase_damage >= HEAVY_DAMAGE_FROM and unit.chassis.stands:
        yield HEAVY_DAMAGE.item(1, f"{unit.turn.phase_damage} damage in this phase")
    if hits := min(unit.hits_that_count("gyro"), DESTROYED_GYRO_HITS):
        yield GYRO.item(unit.edition.gyro_hit * hits, "Gyro hit" if hits == 1 else "Gyro hit twice")
    if unit.shutdown:
        yield REACTOR_DOWN.item(3)


def _leg(unit: UnitState, leg: Limb, if_lost: int) -> Iterator[Term]:
    hit, name, house, edition = unit.actuators[leg], unit.chassis.name_of(leg), unit.house, unit.edition
    replaced = None
    if leg in unit.sheet.lost:
        yield LEG_DESTROYED.item(if_lost, f"{name.capitalize()} destroyed")
        replaced = None if house.ignores(LEG_DESTROYED) else "The lost leg replaces it"
    if "hip" in hit:
        hip = HIP.item(edition.hip_hit, f"Hip hit ({name})")
        yield set_aside(hip, replaced) if replaced else hip
        if edition.hip_replaces_actuators and not house.ignores(HIP):
            replaced = replaced or "The hip replaces it"
    for actuator in hit:
        if actuator != "hip":
            value = edition.foot_hit if actuator == "foot" else 1
            item = LEG_ACTUATOR.item(value, f"{spoken(actuator).capitalize()} actuator hit ({name})")
            yield set_aside(item, replaced) if replaced else item
