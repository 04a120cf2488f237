"""Rolemaster combat."""

from tohit.api.context import Context
from tohit.api.library import PackChoice
from tohit.api.operation import Routes
from tohit.core.dice import DiceOptions
from tohit.rolemaster.attack import RolemasterAttack, RolemasterAttackOutcome, resolve_attack
from tohit.rolemaster.preview import RolemasterPreviewOutcome, preview_attack

routes = Routes("/v1/rolemaster", "Rolemaster")

_ATTACKS = {
    "to the net roll": {"attacker": {"weapon": {"ob": 70}}, "defender": {"db": 25}},
}


class RolemasterAttackRequest(RolemasterAttack, frozen=True):
    """One attack, in melee or with a missile."""

    pack: PackChoice | None = None
    """The tables: a loaded pack's name, a whole pack, or a list of these, where the first that has a table
    wins. Absent: the operator's default, if there is one."""
    dice: DiceOptions = DiceOptions()
    """Where the dice come from."""


@routes.post("/attacks", examples=_ATTACKS)
def resolve_rolemaster_attack(request: RolemasterAttackRequest, context: Context) -> RolemasterAttackOutcome:
    """Resolve an attack.

    Adds up OB and DB, rolls, reads the attack table and any criticals, and returns both combatants as they
    are afterwards. With no `pack` and no reading it stops at the net roll.

    Dice keys: `attack`, `critical.0`, `critical.1`, `fumble`.
    """
    return resolve_attack(request, context.packs.tables(request.pack), context.dice(request.dice))


@routes.post("/attacks/preview", examples=_ATTACKS, heavy=True)
def preview_rolemaster_attack(request: RolemasterAttackRequest, context: Context) -> RolemasterPreviewOutcome:
    """Preview an attack, with its exact odds.

    Takes the body of `attacks`, and rolls nothing.
    """
    return preview_attack(request, context.packs.tables(request.pack))
