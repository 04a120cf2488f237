"""What a single attack is made with and from where: the request says, or else the declarations do."""

from tohit.rolemaster.action import MissileFire
from tohit.rolemaster.arms import Slot, held
from tohit.rolemaster.combatant import Combatant
from tohit.rolemaster.rules import RULES
from tohit.rolemaster.setting import RolemasterNote, note

DECLARED_SHOT = RULES.declare(
    "procedure",
    "declared_shot",
    "Declared shot",
    "In a single attack, a `fire_a` or `fire_b` at the defender gives a missile whatever range, flank and "
    "rear the request leaves out. With no `using`, `range_feet` or melee `target`, it also picks the weapon.",
    source="tohit",
    ruling="A defender with no `id` is taken for its target. Of two shots at one defender, `fire_a` is used.",
)


def usual_slot(attacker: Combatant, range_feet: float | None) -> Slot:
    fires = attacker.missile_weapon and (attacker.weapon is None or range_feet is not None)
    return "missile_weapon" if fires else "weapon"


def declared_shot(
    attacker: Combatant, defender: Combatant, using: Slot | None, range_feet: float | None
) -> tuple[Slot, MissileFire | None, tuple[RolemasterNote, ...]]:
    """For an attacker who has declared a shot: the weapon, the shot if this attack is it, and any doubt."""
    action = attacker.declared
    slot = using or usual_slot(attacker, range_feet)
    shots = [shot for shot in (action.fire_a, action.fire_b) if shot and defender.id in (None, shot.target)]
    if not shots:
        return slot, None, _remark("The declared shot is at someone else, and is not used.")
    if using is None and range_feet is None and action.target is None:
        slot = "missile_weapon"
    if slot != "missile_weapon" and not held(attacker, slot).is_missile:
        return slot, None, _remark('This is melee. For the declared shot, give `using: "missile_weapon"`.')
    if range_feet is not None and shots[0].range_feet not in (None, range_feet):
        return slot, shots[0], _remark("The request's `range_feet` is used, and not that of the shot.")
    if shots[0] != shots[-1]:
        return slot, shots[0], _remark("Two shots are declared. `fire_a` is used: remove it for `fire_b`.")
    return slot, shots[0], ()


def _remark(label: str) -> tuple[RolemasterNote, ...]:
    return (note(DECLARED_SHOT, label),)
