"""A physical attack's numbers and odds, with no dice."""

from msgspec.structs import asdict

from tohit.battletech.editions import EDITIONS
from tohit.battletech.falls import fall_damage
from tohit.battletech.heat_scale import fired_heat, heat_after_turn
from tohit.battletech.odds import attack_odds, chance_of, damage_odds, roll_against
from tohit.battletech.physical.answers import (
    PhysicalAttackPreview,
    PhysicalForecast,
    PhysicalOdds,
    PhysicalPreviewNotAllowed,
    PhysicalPreviewResolved,
)
from tohit.battletech.physical.attack import PhysicalAttack
from tohit.battletech.physical.force import levels_fallen
from tohit.battletech.physical.plan import PhysicalPlan, plan_physical_attack, rolls_owed
from tohit.battletech.physical.resolve import refusal_summary
from tohit.core.distribution import certain
from tohit.core.rules import RULES_VERSION


def preview_physical_attack(attack: PhysicalAttack) -> PhysicalAttackPreview:
    plan, attacker = plan_physical_attack(attack), attack.attacker
    odds = _odds(attack, plan)
    weapons = fired_heat(attacker, "/attacker")
    heat = heat_after_turn(attacker, plan.condition, weapons, plan.house, EDITIONS[attack.edition])
    chance = "for certain" if odds.hit == 1 else f"on {plan.to_hit.total} or more ({odds.hit:.0%})"
    prospect = f"{plan.kind.title} hits {chance}, for {plan.damage.total} damage."
    answer = PhysicalForecast(
        summary=refusal_summary(plan) if plan.reasons else prospect,
        rules_version=RULES_VERSION,
        limb=plan.limb,
        to_hit=plan.to_hit,
        damage=plan.damage,
        attacker_damage=plan.attacker_damage,
        location_table=plan.table,
        location_rule=plan.table_rule,
        notes=plan.notes,
        attacker=attacker,
        target=attack.target,
        piloting_rolls=() if plan.reasons else rolls_owed(attack, hit=True),
        heat=heat,
        odds=odds,
    )
    if plan.reasons:
        return PhysicalPreviewNotAllowed(**asdict(answer), reasons=plan.reasons)
    return PhysicalPreviewResolved(**asdict(answer))


def _odds(attack: PhysicalAttack, plan: PhysicalPlan) -> PhysicalOdds:
    to_hit, hit = None, 0.0
    own: float | None = 0.0
    if not plan.reasons:
        to_hit = plan.to_hit.total
        hit = chance_of(to_hit)
        own = roll_against(to_hit).mean(lambda hit: _own_damage(attack, plan, hit))
    odds = damage_odds([attack_odds(to_hit, certain(plan.groups), plan.landing)], plan.landing)
    return PhysicalOdds(
        **asdict(odds), hit=hit, expected_attacker_damage=None if plan.attacker_damage is None else own
    )


def _own_damage(attack: PhysicalAttack, plan: PhysicalPlan, hit: bool) -> int:
    damage = plan.attacker_damage if hit and attack.attack != "thrash" else None
    if (levels := levels_fallen(attack, hit)) is not None:
        damage = fall_damage(attack.attacker, levels, plan.house)
    return damage.total if damage else 0
