"""Anti-missile systems."""

from collections.abc import Sequence
from functools import partial

from tohit.battletech.anatomy import Arc, Side
from tohit.battletech.attacks.weapon.armory import Armory, Draw, Wanted, spend
from tohit.battletech.attacks.weapon.shot import Defends, ShotPlan
from tohit.battletech.rules import NOT_APPLIED, RULES, TOTAL_WARFARE_ONLY, in_core
from tohit.battletech.unit.model import FiredWeapon
from tohit.battletech.weapons.families import AMS, INARC, NARC

ANTI_MISSILE = RULES.declare(
    "modifier",
    "anti_missile",
    "Anti-missile system",
    "From Total Warfare on: once a turn, each system on the target's sheet that faces the attack gives one "
    "flight -4 on the missile hits table, for its heat and 1 shot. It stops a Thunderbolt on 1-3 of 1d6. "
    "The Master Rules' version is not applied.",
    source=TOTAL_WARFARE_ONLY,
    ruling="It picks the salvo's heaviest flight, and fires only if that flight hits.",
    core=in_core(
        "each system engages two flights a turn, and stops one whose roll falls below 2. It stops a single "
        "missile on 4 to 6."
    ),
)

_ARC_FACING: dict[Side, Arc] = {"front": "forward", "left": "left", "right": "right", "rear": "rear"}


class AntiMissile(Defends):
    name = "Anti-Missile System"
    mounted_as = (AMS,)

    def names(self) -> tuple[str, ...]:
        """It has to be among the sheet's weapons."""
        return ()

    def meet(self, shots: Sequence[ShotPlan]) -> None:
        """Set each system that is ready against one flight, the heaviest first."""
        flights = [
            shot for shot in shots if shot.weapon.family.missile or shot.weapon.family in (NARC, INARC)
        ]
        if not flights or flights[0].target.shutdown:
            return
        flights.sort(key=lambda shot: -shot.full_weight)
        unit = flights[0].target
        armory, edition = Armory(unit), unit.edition
        for gun in unit.sheet.guns * edition.anti_missile_shots:
            if not (gun.model and gun.model.family in self.mounted_as):
                continue
            _, draw, empty = armory.load(gun, Wanted(), 1)
            faced = [
                shot
                for shot in flights
                if not any(armory.refusals(gun, _ARC_FACING[shot.line.side], edition.anti_missile_shots))
            ]
            if empty or not faced:
                continue
            if edition.anti_missile is None or not faced[0].weapon.family.missile:
                for shot in faced:
                    shot.note(NOT_APPLIED, "The target's anti-missile system is not applied to this attack")
                    flights.remove(shot)
                continue
            flights.remove(shot := faced[0])
            house = shot.attacker.house
            if shot.payload.count > 1:
                others = shot.cluster_modifier.terms() if shot.cluster_modifier else ()
                shot.cluster_modifier = house.sum(others, [ANTI_MISSILE.item(edition.anti_missile)])
                shot.stoppable = edition.anti_missile_stops_flights and not house.ignores(ANTI_MISSILE)
            elif not house.ignores(ANTI_MISSILE):
                throw = shot.shot_down_on = edition.single_missile_stopped
                shot.note(
                    ANTI_MISSILE, f"The anti-missile system stops a hit on {throw.least}-{throw.most} of 1d6"
                )
            if not house.ignores(ANTI_MISSILE):
                used = FiredWeapon(gun.mount.name, None, gun.model.heat, gun.mount.id)
                shot.provokes += (partial(_engage, shot, used, draw),)
                armory.commit(gun, draw)


def _engage(shot: ShotPlan, used: FiredWeapon, draw: Draw) -> None:
    spend(draw)
    shot.target.note_fired(used)
    shot.target.record(
        "anti_missile", ANTI_MISSILE, f"The anti-missile system engages the {shot.weapon.name}."
    )
