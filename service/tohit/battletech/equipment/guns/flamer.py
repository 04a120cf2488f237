"""Flamers."""

from collections.abc import Iterator

from msgspec.structs import replace

from tohit.battletech.attacks.weapon.answers import Shot
from tohit.battletech.attacks.weapon.shot import AffectsFire, Payload, ShotPlan
from tohit.battletech.equipment.outside_heat import heat_target, splashes
from tohit.battletech.rules import BOTH_EDITIONS, BOTH_TOOLS, RULES, in_core
from tohit.battletech.weapons.families import ER_FLAMER, FLAMER, HEAVY_FLAMER
from tohit.core.breakdown import Breakdown, Reason, set_aside
from tohit.core.dice import Dice

HEAT_DEALT = {FLAMER: 2, ER_FLAMER: 1, HEAVY_FLAMER: 4}

FLAMER_HEAT = RULES.declare(
    "procedure",
    "flamer_heat",
    "A flamer's heat",
    "A flamer may add 2 to the heat of a 'Mech in place of its damage; an ER flamer 1, and a heavy flamer 4. "
    "Cover that stops leg hits stops that too.",
    source=BOTH_EDITIONS,
    core=in_core("it always does both.", BOTH_TOOLS),
)
TRACKS_NO_HEAT = RULES.declare(
    "refusal",
    "tracks_no_heat",
    "Only a 'Mech can be heated",
    "Other units do not track heat, so a flamer does them its damage.",
    source=BOTH_EDITIONS,
)


class Flamer(AffectsFire):
    name = "Flamer"
    serves = tuple(HEAT_DEALT)

    def declare(self, shot: ShotPlan) -> None:
        if shot.choice.deal_heat and shot.attacker.edition.flamers_do_both:
            shot.choice = replace(shot.choice, deal_heat=False)
            shot.note(FLAMER_HEAT, "This edition has no choice of heat in place of damage")

    def prepare(self, shot: ShotPlan) -> None:
        if shot.choice.deal_heat:
            shot.payload = Payload()
            shot.damage = Breakdown.of(set_aside(term, "It deals heat instead") for term in shot.damage.items)
        if shot.choice.deal_heat or _does_both(shot):
            shot.note(FLAMER_HEAT, f"A hit adds {HEAT_DEALT[shot.weapon.family]} to the target's heat")

    def refusals(self, shot: ShotPlan) -> Iterator[Reason]:
        if shot.choice.deal_heat and not shot.target.chassis.tracks_heat:
            yield TRACKS_NO_HEAT.reason()

    def on_hit(self, shot: ShotPlan, result: Shot, dice: Dice) -> None:
        if shot.choice.deal_heat:
            hits = splashes(shot, result.missiles or 1, dice)
            heat_target(shot, FLAMER_HEAT, HEAT_DEALT[shot.weapon.family], hits)
        elif _does_both(shot):
            heat_target(
                shot, FLAMER_HEAT, HEAT_DEALT[shot.weapon.family], result.hits[: result.missiles or 1]
            )


def _does_both(shot: ShotPlan) -> bool:
    return shot.attacker.edition.flamers_do_both and shot.target.chassis.tracks_heat
