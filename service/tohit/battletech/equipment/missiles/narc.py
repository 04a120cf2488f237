"""Narc and iNarc pods, and the missiles that home on them."""

from collections.abc import Iterator

from tohit.battletech.attacks.electronics import ECM, jamming_by
from tohit.battletech.attacks.weapon.answers import Shot
from tohit.battletech.attacks.weapon.plan import WEAPON_DAMAGE
from tohit.battletech.attacks.weapon.shot import AffectsFire, Munition, ShotPlan
from tohit.battletech.rules import BOTH_EDITIONS, BOTH_TOOLS, RULES, in_core, unless
from tohit.battletech.unit.model import Pod
from tohit.battletech.weapons.families import INARC, LRM, MML, NARC, SRM
from tohit.battletech.weapons.loads import explodes_for
from tohit.core.breakdown import Term
from tohit.core.dice import Dice

HOMING_POD = RULES.declare(
    "modifier",
    "homing_pod",
    "Homing pod on the target",
    "Narc-capable missiles have +2 on the missile hits table against a target that carries a Narc or iNarc "
    "pod, and with an iNarc pod -1 to hit as well.",
    source=BOTH_EDITIONS,
    ruling="Neither helps indirect fire, or against a target that is inside an enemy ECM.",
    core=in_core(
        "a Narc pod gives the -1 as well. We keep the +2, which neither tool is seen to take away.",
        BOTH_TOOLS,
    ),
)
POD_ATTACHED = RULES.declare(
    "procedure",
    "pod_attached",
    "Narc and iNarc",
    "A hit does no damage, and attaches a homing pod.",
    source=BOTH_EDITIONS,
    ruling="The pod has no location, and stays for the game. It never helps the salvo that brought it.",
)


class NarcBeacon(AffectsFire):
    name = "Narc Missile Beacon"
    serves = (NARC, INARC)

    def prepare(self, shot: ShotPlan) -> None:
        if shot.load.munition != "explosive":
            shot.note(POD_ATTACHED, "A hit attaches a homing pod")

    def on_hit(self, shot: ShotPlan, result: Shot, dice: Dice) -> None:
        if shot.load.munition == "explosive":
            return
        pod: Pod = "inarc" if shot.weapon.family is INARC else "narc"
        noted = shot.target.turn if shot.held else shot.target
        noted.pods = tuple(dict.fromkeys((*noted.pods, pod)))
        shot.target.record("pod_attached", POD_ATTACHED, f"The {shot.weapon.name} attaches a homing pod.")


class ExplosivePod(Munition):
    name = "Explosive pods"
    code = "explosive"
    fits = (NARC, INARC)

    def prepare(self, shot: ShotPlan) -> None:
        shot.throw(WEAPON_DAMAGE, "Explosive pod", each=explodes_for(shot.weapon, shot.load))


class NarcHoming(AffectsFire):
    name = "Narc-capable missiles"
    serves = (LRM, SRM, MML)

    def declare(self, shot: ShotPlan) -> None:
        if shot.target.pods:
            shot.wanted.prefers += ("narc",)

    def prepare(self, shot: ShotPlan) -> None:
        if shot.line.ecm_on_line and shot.target.pods and not _why_not_homing(shot):
            shot.note(ECM, "The pod is taken to be outside the ECM. If it is not, give `ecm_on_target`")

    def to_hit(self, shot: ShotPlan) -> Iterator[Term]:
        if pods := shot.attacker.edition.pods_that_guide.intersection(shot.target.pods):
            label = f"{'iNarc' if 'inarc' in pods else 'Narc'} pod on the target"
            yield unless(_why_not_homing(shot), HOMING_POD.item(-1, label))

    def cluster(self, shot: ShotPlan) -> Iterator[Term]:
        if shot.target.pods:
            yield unless(_why_not_homing(shot), HOMING_POD.item(2))
        elif shot.load.kind == "narc":
            yield HOMING_POD.ignored(2, "The target carries no pod")


def _why_not_homing(shot: ShotPlan) -> str | None:
    if shot.load.kind != "narc":
        return "The missiles are not Narc-capable"
    if shot.line.indirect:
        return "It does not help indirect fire"
    covered = shot.line.ecm_on_target and not shot.attacker.house.ignores(ECM)
    return "ECM jams the pod" if covered or jamming_by(shot.target, shot.attacker) else None
