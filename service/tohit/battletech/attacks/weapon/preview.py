"""A salvo's numbers and odds, with no dice."""

from functools import cache, lru_cache, partial

from tohit.battletech.attacks.clusters import striking
from tohit.battletech.attacks.modifiers import TO_HIT_ROLL
from tohit.battletech.attacks.odds import (
    NO_DAMAGE,
    AttackOdds,
    Groups,
    attack_odds,
    convolution_steps,
    damage_odds,
)
from tohit.battletech.attacks.weapon.answers import (
    HeatOdds,
    SalvoForecast,
    SalvoPreview,
    SalvoPreviewNotAllowed,
    SalvoPreviewResolved,
    ShotOdds,
    ShotPreview,
    TargetPreview,
)
from tohit.battletech.attacks.weapon.declare import SalvoPlan, plan_salvo
from tohit.battletech.attacks.weapon.salvo import Salvo
from tohit.battletech.attacks.weapon.shot import Payload, ShotPlan
from tohit.battletech.damage.locations import TABLE_RULES, Landing
from tohit.battletech.editions.edition import Throw
from tohit.battletech.heat.build_up import WEAPON_HEAT, fired_heat, heat_after_turn, heat_notes, weapon_heat
from tohit.battletech.heat.scale import SHUTDOWN_NUMBERS
from tohit.battletech.rolls import chance_of, on_scale, roll_against
from tohit.core.breakdown import Breakdown
from tohit.core.distribution import Distribution, certain, chances, closed_roll, sum_of
from tohit.core.errors import Invalid
from tohit.core.notation import D6, TWO_D6
from tohit.core.outcome import Variants
from tohit.core.rules import RULES_VERSION
from tohit.core.text import one_line

MOST_STEPS = 800_000
"""About a second of work, and more than twenty of any weapon in the catalogue need."""

_OUTCOME = Variants[SalvoPreview](SalvoPreviewResolved, SalvoPreviewNotAllowed)


def preview_salvo(salvo: Salvo) -> SalvoPreview:
    plan = plan_salvo(salvo)
    targets = _targets(plan)
    heat = heat_if_all_fire(plan)
    expected = sum(target.odds.expected_damage for target in targets)
    harm = "troopers killed" if all(each.unit.chassis.is_platoon for each in plan.targets) else "damage"
    prospect = f"can expect {expected:.1f} {harm}, and would end the turn at heat {heat.total}."
    summary = (
        plan.refusal() if plan.reasons else one_line(f"{plan.attacker.called('The attacker')} {prospect}")
    )
    return _OUTCOME.of(
        SalvoForecast(
            summary,
            RULES_VERSION,
            targets,
            salvo.attacker,
            heat,
            heat_odds(plan, heat.total),
            tuple(heat_notes(plan.attacker, "the attacker's")),
        ),
        plan.reasons,
    )


def _targets(plan: SalvoPlan) -> tuple[TargetPreview, ...]:
    attacks = [[shot_odds(shot) for shot in target.shots] for target in plan.targets]
    if sum(map(convolution_steps, attacks)) > MOST_STEPS:
        raise Invalid("/targets", "This salvo has too many outcomes for one preview. Preview fewer weapons.")
    return tuple(
        TargetPreview(
            tuple(map(_shot, target.shots, odds)), target.unit.given, damage_odds(odds, target.landing)
        )
        for target, odds in zip(plan.targets, attacks, strict=True)
    )


def shot_odds(shot: ShotPlan) -> AttackOdds:
    to_hit = None if shot.reasons else shot.to_hit.total
    if shot.cluster_modifier is not None and shot.columns:
        struck = _rolled(shot.columns, shot.cluster_modifier.total, shot.stoppable)
    else:
        struck = _unrolled(shot.struck_without_a_roll, shot.shot_down_on)
    return _odds(to_hit, struck, shot.payload, shot.landing)


@lru_cache(maxsize=256)
def _rolled(columns: tuple[int, ...], modifier: int, stoppable: bool) -> Distribution[int]:
    modified = closed_roll(TWO_D6).map(lambda roll: roll + modifier)
    return sum_of(modified.map(partial(striking, column, stoppable=stoppable)) for column in columns)


@cache
def _unrolled(struck: int, shot_down_on: Throw | None) -> Distribution[int]:
    return closed_roll(D6).map(lambda roll: 0 if shot_down_on and shot_down_on.succeeds(roll) else struck)


@lru_cache(maxsize=512)
def _odds(to_hit: int | None, struck: Distribution[int], payload: Payload, landing: Landing) -> AttackOdds:
    def landed(count: int) -> Distribution[Groups]:
        rolled = closed_roll(payload.notation(count)) if payload.dice else certain(0)
        return rolled.map(partial(payload.groups, count))

    return attack_odds(to_hit, struck.then(lambda count: landed(count) if count else NO_DAMAGE), landing)


def _d6(count: int) -> Distribution[int]:
    return sum_of([closed_roll(D6)] * count)


def _shot(plan: ShotPlan, attack: AttackOdds) -> ShotPreview:
    name = plan.weapon.name
    if plan.reasons:
        status, odds, summary = "not_allowed", ShotOdds(0.0, 0.0, 0.0), f"{name}: {plan.reasons[0].label}."
    else:
        jam = closed_roll(TWO_D6).chance(lambda roll: roll <= plan.jams_on) if plan.jams_on else 0.0
        odds = ShotOdds(chance_of(plan.to_hit.total), attack.mean, jam)
        status, summary = "resolved", f"{name} hits on {plan.to_hit.total} or more ({odds.hit:.0%})."
    return ShotPreview(
        status=status,
        summary=one_line(summary),
        rule=TO_HIT_ROLL.id,
        weapon=plan.choice,
        to_hit=plan.to_hit,
        damage=plan.damage,
        troopers_lost=plan.troopers_lost,
        cluster_modifier=plan.cluster_modifier,
        location_table=plan.landing.table,
        location_rule=TABLE_RULES[plan.landing.table].id,
        heat=plan.heat if plan.fires(True) else 0,
        reasons=plan.reasons,
        notes=plan.notes,
        odds=odds,
    )


def heat_if_all_fire(plan: SalvoPlan) -> Breakdown:
    """The heat that the attacker ends the turn with, if every Streak locks, and before any dice of heat."""
    unit, shots = plan.attacker, [shot for shot in plan.shots if not shot.reasons]
    made = [weapon_heat(unit, shot.weapon.name, shot.location, shot.heat) for shot in shots]
    return heat_after_turn(unit, [*fired_heat(unit), *made], [shot.gun for shot in shots])


def heat_after(plan: SalvoPlan, made: int) -> int:
    """The heat that the attacker ends the turn with, if the salvo makes so much."""
    unit, firing = plan.attacker, [shot.gun for shot in plan.shots if not shot.reasons]
    return heat_after_turn(unit, [*fired_heat(unit), WEAPON_HEAT.item(made)], firing).total


def heat_made(shot: ShotPlan) -> Distribution[int | None]:
    """None if the weapon does not fire."""
    made: Distribution[int | None] = _d6(shot.heat_dice).map(lambda rolled: shot.heat + rolled)
    return roll_against(shot.to_hit.total).then(lambda hit: made if shot.fires(hit) else certain(None))


def heat_odds(plan: SalvoPlan, if_all_fire: int) -> HeatOdds:
    shots, levels = [shot for shot in plan.shots if not shot.reasons], certain(if_all_fire)
    if not all(shot.fires_on_a_miss and not shot.heat_dice for shot in shots):
        made = sum_of(heat_made(shot).map(lambda heat: heat or 0) for shot in shots)
        levels = made.map(partial(heat_after, plan))
    shutdown = 0.0
    if plan.attacker.chassis.tracks_heat:
        runs = levels.then(lambda heat: roll_against(on_scale(SHUTDOWN_NUMBERS, heat) or 0))
        shutdown = runs.chance(lambda avoided: not avoided)
    return HeatOdds(levels.mean(int), chances(levels), shutdown)
