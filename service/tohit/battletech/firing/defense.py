"""The target's anti-missile systems."""

from tohit.battletech.anatomy import Side
from tohit.battletech.condition import Condition
from tohit.battletech.editions import Edition
from tohit.battletech.firing.armory import Armory
from tohit.battletech.firing.payload import ANTI_MISSILE
from tohit.battletech.firing.plan import ShotPlan
from tohit.battletech.firing.salvo import Arc, SalvoTarget
from tohit.battletech.rules import NOT_APPLIED, remark
from tohit.battletech.weapons import model_of
from tohit.core.house import HouseRules

_ARC_FACING: dict[Side, Arc] = {"front": "forward", "left": "left", "right": "right", "rear": "rear"}


def intercept(
    shots: list[ShotPlan], target: SalvoTarget, condition: Condition, edition: Edition, house: HouseRules
) -> None:
    """Set each system that is ready against one flight, the heaviest first."""
    unit = target.unit
    flights = [shot for shot in shots if (shot.family.missile or shot.family.pod) and not shot.reasons]
    if not flights or unit.sheet is None or unit.shutdown:
        return
    if not any(
        (model := model_of(each, unit.faction)) and model.family.defensive for each in unit.sheet.weapons
    ):
        return
    armory = Armory(unit, condition)
    flights.sort(key=lambda shot: -shot.payload.damage.total)
    for gun in armory.guns:
        if not (flights and gun.model and gun.model.family.defensive):
            continue
        _, draw, empty = armory.load(gun, None, (), 1)
        if empty or any(armory.refusals(gun, _ARC_FACING[target.side])):
            continue
        if edition.anti_missile is None or flights[0].family.pod:
            note = remark(NOT_APPLIED, "The target's anti-missile system is not applied to this attack")
            for shot in flights:
                shot.notes += (note,)
            return
        shot = flights.pop(0)
        others = shot.cluster_modifier.terms() if shot.cluster_modifier else ()
        shot.cluster_modifier = house.sum(others, [ANTI_MISSILE.item(edition.anti_missile)])
        if not house.ignores(ANTI_MISSILE):
            shot.intercepted_by = gun, draw
            armory.commit(gun, draw)
