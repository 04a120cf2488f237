"""Advanced tactical missiles."""

from collections.abc import Iterator

from msgspec.structs import replace

from tohit.battletech.attacks.weapon.shot import AffectsFire, ShotPlan
from tohit.battletech.rules import BOTH_EDITIONS, RULES, unless
from tohit.battletech.weapons.families import ATM, IMPROVED_ATM
from tohit.core.breakdown import Term

ATM_GUIDANCE = RULES.declare(
    "modifier",
    "atm_guidance",
    "ATM guidance",
    "An ATM launcher has +2 on the missile hits table. `er` missiles do 1 each, at 9/18/27 with a minimum of "
    "4. `he` missiles do 3 each, at 3/6/9 with no minimum. ECM jams the +2.",
    source=BOTH_EDITIONS,
    ruling="Ignoring this drops only the +2.",
)


class AtmGuidance(AffectsFire):
    name = "ATM guidance"
    serves = (ATM,)

    def cluster(self, shot: ShotPlan) -> Iterator[Term]:
        yield unless(shot.jamming(), ATM_GUIDANCE.item(2))


class AtmGroups(AffectsFire):
    name = "ATM groups"
    serves = (ATM, IMPROVED_ATM)

    def prepare(self, shot: ShotPlan) -> None:
        shot.payload = replace(shot.payload, group_size=shot.attacker.edition.atm_groups)
