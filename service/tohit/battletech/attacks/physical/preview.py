"""A physical attack's numbers and odds, with no dice."""

from msgspec.structs import asdict

from tohit.battletech.attacks.odds import attack_odds, damage_odds
from tohit.battletech.attacks.physical.answers import (
    PhysicalAttackPreview,
    PhysicalForecast,
    PhysicalOdds,
    PhysicalPreviewNotAllowed,
    PhysicalPreviewResolved,
)
from tohit.battletech.attacks.physical.attack import PhysicalAttack
from tohit.battletech.attacks.physical.damage import levels_fallen, own_fall
from tohit.battletech.attacks.physical.plan import PhysicalPlan, plan_physical_attack
from tohit.battletech.heat.build_up import WEAPON_HEAT, fired_heat, heat_after_turn, heat_notes
from tohit.battletech.rolls import chance_of, succeeds
from tohit.core.distribution import certain, closed_roll
from tohit.core.notation import D6, TWO_D6
from tohit.core.outcome import Variants
from tohit.core.rules import RULES_VERSION

_OUTCOME = Variants[PhysicalAttackPreview](PhysicalPreviewResolved, PhysicalPreviewNotAllowed)


def preview_physical_attack(attack: PhysicalAttack) -> PhysicalAttackPreview:
    plan = plan_physical_attack(attack)
    blow, odds = plan.blow, _odds(plan)
    chance = "for certain" if odds.hit == 1 else f"on {plan.to_hit.total} or more ({odds.hit:.0%})"
    harm = "up to " * plan.rolls_damage + blow.target.chassis.harm((plan.troopers_lost or plan.damage).total)
    answer = PhysicalForecast(
        summary=plan.refusal() if plan.reasons else f"{blow.kind.title} hits {chance}, for {harm}.",
        rules_version=RULES_VERSION,
        limb=blow.limb,
        to_hit=plan.to_hit,
        damage=plan.damage,
        troopers_lost=plan.troopers_lost,
        attacker_damage=plan.attacker_damage,
        location_table=plan.table,
        location_rule=plan.table_rule,
        notes=tuple(dict.fromkeys((*plan.notes, *heat_notes(blow.attacker, "the attacker's")))),
        attacker=attack.attacker,
        target=attack.target,
        piloting_rolls=() if plan.reasons else plan.rolls_owed(hit=True),
        heat=heat_after_turn(
            blow.attacker,
            [
                *fired_heat(blow.attacker),
                WEAPON_HEAT.item(0 if plan.reasons else blow.kind.heat, blow.kind.title),
            ],
        ),
        odds=odds,
    )
    return _OUTCOME.of(answer, plan.reasons)


def _odds(plan: PhysicalPlan) -> PhysicalOdds:
    to_hit, hit = None, 0.0
    own: float | None = 0.0
    if not plan.reasons:
        to_hit = plan.to_hit.total
        hit = chance_of(to_hit)
        own = closed_roll(TWO_D6).mean(
            lambda roll: _own_damage(plan, succeeds(plan.to_hit.total, roll)) + plan.backlash(roll)
        )
    groups = closed_roll(D6).map(plan.groups) if plan.rolls_damage else certain(plan.groups())
    odds = damage_odds([attack_odds(to_hit, groups, plan.landing)], plan.landing)
    return PhysicalOdds(
        **asdict(odds), hit=hit, expected_attacker_damage=None if plan.attacker_damage is None else own
    )


def _own_damage(plan: PhysicalPlan, hit: bool) -> int:
    damage = plan.attacker_damage if hit and plan.blow.name != "thrash" else None
    if (levels := levels_fallen(plan.blow, hit)) is not None:
        damage = own_fall(plan.blow.attacker, levels)
    return damage.total if damage else 0
