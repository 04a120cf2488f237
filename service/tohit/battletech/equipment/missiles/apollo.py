"""MRMs, and their Apollo fire control."""

from collections.abc import Iterator

from tohit.battletech.attacks.weapon.aim import WEAPON_ACCURACY
from tohit.battletech.attacks.weapon.shot import AffectsFire, ShotPlan
from tohit.battletech.equipment.attachments import Attachment, attached_to
from tohit.battletech.rules import LATER_BOOKS, RULES, in_core, unless
from tohit.battletech.weapons.families import MRM
from tohit.battletech.weapons.model import Family
from tohit.core.breakdown import Term, Terms

APOLLO = RULES.declare(
    "modifier",
    "apollo",
    "Apollo fire control",
    "Its MRM has -1 to hit, and -1 on the missile hits table. ECM does nothing to it.",
    source=LATER_BOOKS,
    core=in_core("it only cancels the MRM's -1 on the missile hits table."),
)


class Apollo(Attachment, AffectsFire):
    name = "Apollo Fire Control"
    spellings = ("Apollo",)
    needs_power = True

    def fits(self, family: Family) -> bool:
        return family is MRM

    def to_hit(self, shot: ShotPlan) -> Terms:
        return self._if_attached(shot, shot.attacker.edition.apollo_to_hit)

    def cluster(self, shot: ShotPlan) -> Terms:
        return self._if_attached(shot, shot.attacker.edition.apollo_cluster)

    def _if_attached(self, shot: ShotPlan, value: int) -> Iterator[Term]:
        places = attached_to(shot.attacker, self).get(shot.gun)
        if places is not None:
            yield unless(shot.attacker.fault(self, places), APOLLO.item(value))


class UnguidedMissiles(AffectsFire):
    name = "Unguided missiles"
    serves = (MRM,)

    def cluster(self, shot: ShotPlan) -> Iterator[Term]:
        yield WEAPON_ACCURACY.item(shot.attacker.edition.mrm_cluster, shot.weapon.name)
