"""Ultra and Rotary autocannons."""

from collections.abc import Iterator

from tohit.battletech.attacks.weapon.answers import Shot
from tohit.battletech.attacks.weapon.shot import AffectsFire, ShotPlan
from tohit.battletech.damage.hooks import AffectsDamage
from tohit.battletech.rules import BOTH_EDITIONS, BOTH_TOOLS, RULES, in_core
from tohit.battletech.unit.outfit import Place
from tohit.battletech.unit.state import UnitState
from tohit.battletech.weapons.families import ROTARY, ULTRA
from tohit.core.breakdown import Reason
from tohit.core.dice import Dice

JAMS_ON = {2: 2, 3: 2, 4: 3, 5: 3, 6: 4}
"""By the number of shots."""

RAPID_FIRE = RULES.declare(
    "procedure",
    "rapid_fire",
    "Rapid fire",
    "An Ultra or Rotary autocannon spends heat and ammunition for each shot, and rolls on the column of "
    "their number. It jams on a to-hit roll of 2 with 2 or 3 shots, 3 or less with 4 or 5, and 4 or "
    "less with 6. A jammed Rotary explodes on a critical hit, for the damage of one shot.",
    source=BOTH_EDITIONS,
    ruling="A burst that jams the gun still hits if the roll is high enough.",
    core=in_core("an Ultra never jams, and a jammed Rotary does not explode.", BOTH_TOOLS),
)
BURST_SIZE = RULES.declare(
    "refusal",
    "burst_size",
    "The gun cannot fire that many shots",
    "In the Master Rules, a Rotary autocannon fires 1, 2, 4 or 6 shots.",
    source=BOTH_EDITIONS,
)


class RapidFire(AffectsFire, AffectsDamage):
    name = "Rapid fire"
    mounted_as = (ROTARY,)
    serves = (ULTRA, ROTARY)

    def prepare(self, shot: ShotPlan) -> None:
        can_jam = shot.attacker.edition.ultras_jam or shot.weapon.family is not ULTRA
        if can_jam and (shots := shot.choice.shots) in JAMS_ON:
            shot.jams_on = JAMS_ON[shots]
            shot.note(RAPID_FIRE, f"{shots} shots: it jams on a to-hit roll of {shot.jams_on} or less")

    def refusals(self, shot: ShotPlan) -> Iterator[Reason]:
        edition = shot.attacker.edition
        if shot.choice.shots in edition.barred_bursts:
            yield BURST_SIZE.reason(f"It cannot fire {shot.choice.shots} shots in the {edition.title}")

    def explosion(self, unit: UnitState, place: Place) -> int:
        if place not in unit.fitted[self] or not unit.edition.jammed_rotaries_explode:
            return 0
        gun = unit.sheet.gun_in(unit.sheet.slots[place[0]][place[1]])
        return gun.model.damage[0] if gun.jammed and gun.model else 0

    def on_fired(self, shot: ShotPlan, result: Shot, dice: Dice) -> None:
        if result.jammed:
            shot.attacker.record(
                "weapon_jammed", RAPID_FIRE, f"The {shot.weapon.name} jams.", roll=result.roll
            )
