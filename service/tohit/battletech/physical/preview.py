"""A physical attack's numbers and odds, with no dice."""

from msgspec.structs import asdict

from tohit.battletech.editions import EDITIONS
from tohit.battletech.falls import fall_damage
from tohit.battletech.heat_scale import fired_heat, heat_after_turn
from tohit.battletech.odds import NO_DAMAGE, damage_odds, on_a_hit, roll_against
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
    groups, hit = NO_DAMAGE, 0.0
    own: float | None = 0.0
    if not plan.reasons:
        outcomes = roll_against(plan.to_hit.total)
        groups, hit = on_a_hit(plan.to_hit.total, certain(plan.groups)), outcomes.chance(bool)
        own = (
            None
            if plan.attacker_damage is None
            else outcomes.mean(lambda hit: _own_damage(attack, plan, hit))
        )
    return PhysicalOdds(**asdict(damage_odds([groups], plan.landing)), hit=hit, expected_attacker_damage=own)


def _own_damage(attack: PhysicalAttack, plan: PhysicalPlan, hit: bool) -> int:
    damage = plan.attacker_damage if hit and attack.attack != "thrash" else None
    if (levels := levels_fallen(attack, hit)) is not None:
        damage = fall_damage(attack.attacker, levels, plan.house)
    return damage.total if damage else 0
