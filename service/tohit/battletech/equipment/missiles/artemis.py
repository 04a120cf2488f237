"""Artemis fire control."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from tohit.battletech.attacks.weapon.shot import AffectsFire, ShotPlan
from tohit.battletech.equipment.attachments import Attachment, attached_to
from tohit.battletech.rules import BOTH_EDITIONS, RULES, unless
from tohit.battletech.weapons.families import LONG_TORPEDO, LRM, MML, SHORT_TORPEDO, SRM
from tohit.battletech.weapons.model import Family
from tohit.core.breakdown import Item, Term, set_aside

LAUNCHERS = (LRM, SRM, MML, LONG_TORPEDO, SHORT_TORPEDO)

ARTEMIS = RULES.declare(
    "modifier",
    "artemis",
    "Artemis IV",
    "+2 on the missile hits table, for a launcher with Artemis that fires Artemis-capable missiles. Artemis "
    "V gives +3, and -1 to hit. ECM jams both.",
    source=BOTH_EDITIONS,
    ruling="It does not help indirect fire. One kind of missile serves Artemis IV and V.",
)


class FireControl(Attachment):
    def fits(self, family: Family) -> bool:
        return family in LAUNCHERS


class ArtemisV(FireControl):
    name = "Artemis V"
    slots_each = 2


class Artemis(FireControl, AffectsFire):
    name = "Artemis IV"
    spellings = ("Artemis IV FCS",)
    serves = LAUNCHERS

    def declare(self, shot: ShotPlan) -> None:
        unit, mount = shot.attacker, shot.gun.mount
        own = mount.artemis and not any(
            (slot.kind, slot.id) == ("artemis", mount.id) for slot in unit.sheet.broken.values()
        )
        if own or _has_working(shot, [self]) or _is_fifth(shot):
            shot.choice = replace(shot.choice, artemis=True)
        if shot.choice.artemis:
            shot.wanted.prefers += ("artemis",)

    def knows_special(self, shot: ShotPlan) -> bool:
        """Sheets of release 1.0.0 have Artemis V missiles as `special`."""
        return shot.load.munition is None and shot.load.kind == "special" and _is_fifth(shot)

    def to_hit(self, shot: ShotPlan) -> Iterator[Term]:
        if _is_fifth(shot):
            yield self._if_guided(shot, ARTEMIS.item(-1, "Artemis V"))

    def cluster(self, shot: ShotPlan) -> Iterator[Term]:
        if shot.choice.artemis:
            yield self._if_guided(shot, ARTEMIS.item(3, "Artemis V") if _is_fifth(shot) else ARTEMIS.item(2))
        elif shot.load.kind == "artemis":
            yield ARTEMIS.ignored(2, "The launcher has no working Artemis")

    def _if_guided(self, shot: ShotPlan, item: Item) -> Term:
        if shot.load.kind != "artemis" and not self.knows_special(shot):
            return set_aside(item, "The missiles are not Artemis-capable")
        return unless("It does not help indirect fire" if shot.line.indirect else shot.jamming(), item)


def _is_fifth(shot: ShotPlan) -> bool:
    return _has_working(shot, shot.attacker.systems(ArtemisV))


def _has_working(shot: ShotPlan, systems: Sequence[Attachment]) -> bool:
    found = (attached_to(shot.attacker, each).get(shot.gun) for each in systems)
    return any(places is not None and not shot.attacker.sheet.is_hit(places) for places in found)
