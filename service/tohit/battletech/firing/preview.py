"""A salvo's numbers and odds, with no dice."""

from functools import cache, lru_cache, partial

from tohit.battletech.clusters import striking
from tohit.battletech.editions import EDITIONS
from tohit.battletech.firing.answers import (
    HeatOdds,
    SalvoPreview,
    SalvoPreviewNotAllowed,
    SalvoPreviewResolved,
    ShotOdds,
    ShotPreview,
    TargetPreview,
)
from tohit.battletech.firing.declaration import plan_salvo
from tohit.battletech.firing.payload import Payload
from tohit.battletech.firing.plan import SalvoPlan, ShotPlan
from tohit.battletech.firing.resolve import refusal_summary
from tohit.battletech.firing.salvo import Salvo
from tohit.battletech.heat_scale import (
    SHUTDOWN_NUMBERS,
    WEAPON_HEAT,
    fired_heat,
    heat_after_turn,
    on_scale,
    weapon_heat,
)
from tohit.battletech.locations import TABLE_RULES, Landing
from tohit.battletech.modifiers import TO_HIT_ROLL
from tohit.battletech.odds import (
    AttackOdds,
    attack_odds,
    chance_of,
    convolution_steps,
    damage_odds,
    roll_against,
)
from tohit.core.breakdown import Breakdown
from tohit.core.distribution import Distribution, certain, chances, closed_roll, sum_of
from tohit.core.errors import Invalid
from tohit.core.notation import TWO_D6
from tohit.core.rules import RULES_VERSION
from tohit.core.text import one_line

MOST_STEPS = 800_000
"""About a second of work, and more than twenty of any weapon in the catalogue need."""


def preview_salvo(salvo: Salvo) -> SalvoPreview:
    plan, attacker = plan_salvo(salvo), salvo.attacker
    targets = _targets(salvo, plan)
    heat, odds = _heat(salvo, plan)
    who = attacker.called("The attacker")
    if plan.reasons:
        summary = refusal_summary(who, plan.reasons)
        return SalvoPreviewNotAllowed(summary, RULES_VERSION, targets, attacker, heat, odds, plan.reasons)
    expected = sum(target.odds.expected_damage for target in targets)
    summary = one_line(
        f"{who} can expect {expected:.1f} damage, and would end the turn at heat {heat.total}."
    )
    return SalvoPreviewResolved(summary, RULES_VERSION, targets, attacker, heat, odds)


def _targets(salvo: Salvo, plan: SalvoPlan) -> tuple[TargetPreview, ...]:
    attacks = [[_odds(shot, target.landing) for shot in target.shots] for target in plan.targets]
    if sum(map(convolution_steps, attacks)) > MOST_STEPS:
        raise Invalid("/targets", "This salvo has too many outcomes for one preview. Preview fewer weapons.")
    return tuple(
        TargetPreview(
            shots=tuple(
                _shot(shot, each, target.landing) for shot, each in zip(target.shots, odds, strict=True)
            ),
            unit=declared.unit,
            odds=damage_odds(odds, target.landing),
        )
        for declared, target, odds in zip(salvo.targets, plan.targets, attacks, strict=True)
    )


def _odds(shot: ShotPlan, landing: Landing) -> AttackOdds:
    to_hit = None if shot.reasons else shot.to_hit.total
    if shot.cluster_modifier is not None and shot.rolls_cluster:
        struck = _rolled(shot.payload.columns, shot.cluster_modifier.total)
    else:
        struck = _unrolled(shot.struck_without_a_roll())
    return _payload_odds(to_hit, struck, shot.payload, shot.damage_bonus, landing)


@lru_cache(maxsize=512)
def _payload_odds(
    to_hit: int | None, struck: Distribution[int], payload: Payload, bonus: int, landing: Landing
) -> AttackOdds:
    return attack_odds(to_hit, struck.map(lambda count: payload.groups(count, bonus)), landing)


@lru_cache(maxsize=256)
def _rolled(columns: tuple[int, ...], modifier: int) -> Distribution[int]:
    modified = closed_roll(TWO_D6).map(lambda roll: roll + modifier)
    return sum_of(modified.map(partial(striking, column)) for column in columns)


@cache
def _unrolled(struck: int) -> Distribution[int]:
    return certain(struck)


def _shot(plan: ShotPlan, attack: AttackOdds, landing: Landing) -> ShotPreview:
    if plan.reasons:
        status, odds, summary = (
            "not_allowed",
            ShotOdds(0.0, 0.0, 0.0),
            f"{plan.name}: {plan.reasons[0].label}.",
        )
    else:
        jam = closed_roll(TWO_D6).chance(plan.jams) if plan.jams_on else 0.0
        odds = ShotOdds(chance_of(plan.to_hit.total), attack.mean, jam)
        status, summary = "resolved", f"{plan.name} hits on {plan.to_hit.total} or more ({odds.hit:.0%})."
    return ShotPreview(
        status=status,
        summary=one_line(summary),
        rule=TO_HIT_ROLL.id,
        weapon=plan.weapon,
        to_hit=plan.to_hit,
        damage=plan.damage,
        cluster_modifier=plan.cluster_modifier,
        location_table=landing.table,
        location_rule=TABLE_RULES[landing.table].id,
        heat=plan.heat if plan.fires(True) else 0,
        reasons=plan.reasons,
        notes=plan.notes,
        odds=odds,
    )


def _heat(salvo: Salvo, plan: SalvoPlan) -> tuple[Breakdown, HeatOdds]:
    unit = salvo.attacker
    shots = [shot for target in plan.targets for shot in target.shots if not shot.reasons]
    earlier = fired_heat(unit, "/attacker")
    after = partial(heat_after_turn, unit, plan.condition, house=plan.house, edition=EDITIONS[salvo.edition])
    most = after(weapons=[*earlier, *(weapon_heat(shot.name, shot.carried_in, shot.heat) for shot in shots)])
    levels = certain(most.total)
    if not all(shot.fires(False) for shot in shots):
        made = sum_of(map(_heat_made, shots))
        levels = made.map(lambda heat: after(weapons=[*earlier, WEAPON_HEAT.item(heat)]).total)
    shutdown = 0.0
    if unit.type == "mech" and on_scale(SHUTDOWN_NUMBERS, most.total):
        runs = levels.then(lambda heat: roll_against(on_scale(SHUTDOWN_NUMBERS, heat) or 0))
        shutdown = runs.chance(lambda avoided: not avoided)
    return most, HeatOdds(levels.mean(int), chances(levels), shutdown)


def _heat_made(shot: ShotPlan) -> Distribution[int]:
    return roll_against(shot.to_hit.total).map(lambda hit: shot.heat if shot.fires(hit) else 0)
