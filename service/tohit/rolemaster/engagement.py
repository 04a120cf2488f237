"""Who attacks whom, with what and from where."""

from msgspec import Struct

from tohit.rolemaster.arms import Slot
from tohit.rolemaster.combatant import Combatant
from tohit.rolemaster.offense import Timing
from tohit.rolemaster.parry import PARRY_OTHER_FOE
from tohit.rolemaster.setting import Setting

CANNOT_MELEE = "The defender cannot melee in this round"


class Engagement(Struct, frozen=True, gc=False):
    """One attack's circumstances. `pointer` is the attacker's, and `timing` is None outside a round.

    Each `..._barred` is the reason why that defense does not meet this attack, or None if it does.
    """

    attacker: Combatant
    defender: Combatant
    pointer: str
    slot: Slot = "weapon"
    flank: bool = False
    rear: bool = False
    range_feet: float | None = None
    timing: Timing | None = None
    parry_barred: str | None = None
    missile_parry_barred: str | None = None
    shield_barred: str | None = None


def parry_barred(defender: Combatant, attacker: Combatant, setting: Setting) -> str | None:
    if defender.declared.target in (None, attacker.id) or setting.house(defender).ignores(PARRY_OTHER_FOE):
        return None
    return "The defender parries another foe"
