"""The `fire-advice` action."""

from collections.abc import Iterator, Sequence
from copy import copy

from tohit.battletech.attacks.weapon.advice.answers import (
    FireAdviceAnswer,
    FireAdviceNotAllowed,
    FireAdviceOutcome,
    FireAdviceResolved,
    FireChoice,
    FireQuestion,
)
from tohit.battletech.attacks.weapon.advice.candidates import Candidate, Engagement, candidates
from tohit.battletech.attacks.weapon.advice.explosion import explosion_chance
from tohit.battletech.attacks.weapon.advice.search import Search, expected_damage
from tohit.battletech.attacks.weapon.declare import SalvoPlan, plan_salvo
from tohit.battletech.attacks.weapon.preview import heat_if_all_fire, heat_odds
from tohit.battletech.attacks.weapon.salvo import WeaponChoice
from tohit.battletech.attacks.weapon.shot import ShotPlan
from tohit.battletech.heat.build_up import heat_notes
from tohit.battletech.heat.effects import explosion_number
from tohit.battletech.rules import FIGURE_MISSING, NOT_APPLIED, OURS, RULES, Remark, remark
from tohit.battletech.unit.state import UnitState
from tohit.core.outcome import Variants, refusal_summary
from tohit.core.rules import RULES_VERSION
from tohit.core.text import counted, one_line

FIRE_ADVICE = RULES.declare(
    "procedure",
    "fire_advice",
    "Advice on what to fire",
    "For each heat that the turn could end on, the weapons and modes whose preview has the most expected "
    "damage. They fire in the order listed. Of equals it takes the coolest, then the fewest weapons.",
    source=OURS,
    ruling="Only this salvo's damage counts: not heat dealt, a pod, a jam, ammunition saved or a limb kept "
    "free for a physical attack.",
)

_GAPS = (NOT_APPLIED.code, FIGURE_MISSING.code)
_OUTCOME = Variants[FireAdviceOutcome](FireAdviceResolved, FireAdviceNotAllowed)


def advise_fire(question: FireQuestion) -> FireAdviceOutcome:
    asked = plan_salvo(question)
    attacker, (target,) = asked.attacker, asked.targets
    engagement = Engagement(attacker, target.unit, target.line)
    ready, idle = candidates(engagement, question.keep_modes)
    silence = copy(asked)
    silence.shots = []
    hold_fire = _choice((), silence)
    search = Search(engagement, ready, hold_fire.heat_breakdown)
    plans = [engagement.plan(weapons) for weapons in search.salvos]
    choices = tuple(map(_choice, search.salvos, plans))
    limit = question.most_heat
    best = next((each for each in reversed(choices) if limit is None or each.heat <= limit), None)
    notes = (
        *_shot_notes([shot for plan in plans for shot in plan.shots], ready),
        *_heat_notes(attacker, (hold_fire, *choices)[-1]),
        *_advice_notes(ready, search.is_exact),
    )
    refused = tuple(dict.fromkeys(reason for weapon in idle for reason in weapon.reasons))
    reasons, who = () if ready else refused or asked.reasons, attacker.called("The attacker")
    answer = FireAdviceAnswer(
        summary=refusal_summary(f"{who} cannot fire", reasons, most=3)
        if reasons
        else one_line(f"{who} {_advice(best, choices, limit)}."),
        rules_version=RULES_VERSION,
        rule=FIRE_ADVICE.id,
        choices=choices,
        best=best,
        hold_fire=hold_fire,
        cannot_fire=tuple(idle),
        notes=tuple(dict.fromkeys(notes)),
    )
    return _OUTCOME.of(answer, reasons)


def _choice(weapons: tuple[WeaponChoice, ...], plan: SalvoPlan) -> FireChoice:
    heat = heat_if_all_fire(plan)
    odds = heat_odds(plan, heat.total)
    return FireChoice(
        weapons=tuple([shot.gun.mount.id or shot.weapon.name for shot in plan.shots]),
        fire=weapons,
        expected_damage=expected_damage(plan.shots),
        heat=heat.total,
        heat_breakdown=heat,
        odds=odds,
        explosion=explosion_chance(plan, odds.heat[-1].value),
    )


def _advice(best: FireChoice | None, choices: Sequence[FireChoice], limit: int | None) -> str:
    if not choices:
        return "can do the target no damage"
    if best is None:
        return f"should hold its fire: any shot ends the turn at heat {choices[0].heat} or more, over {limit}"
    risks = [
        f"{chance:.0%} to {what}"
        for chance, what in ((best.odds.shutdown, "shut down"), (best.explosion, "set off ammunition"))
        if chance
    ]
    return (
        f"should fire {counted(len(best.weapons), 'weapon')}, for {best.expected_damage:.1f} expected damage "
        f"and heat {best.heat}{': ' if risks else ''}{', '.join(risks)}"
    )


def _shot_notes(chosen: Sequence[ShotPlan], ready: Sequence[Candidate]) -> Iterator[Remark]:
    """Those of the chosen shots, and what we do not apply to the rest. One that not all have says whose."""
    weighed = [mode.alone for each in ready for mode in each.modes]
    notes = [(note, shot.weapon.name) for shot in chosen for note in shot.notes]
    notes += [(note, shot.weapon.name) for shot in weighed for note in shot.notes if note.code in _GAPS]
    for note, name in dict.fromkeys(notes):
        is_common = all(note in shot.notes for shot in weighed)
        yield note if is_common else Remark(note.code, one_line(f"{name}: {note.label}"), note.rule)


def _heat_notes(attacker: UnitState, hottest: FireChoice) -> Iterator[Remark]:
    yield from heat_notes(attacker, "the attacker's")
    is_rolled = attacker.chassis.tracks_heat and explosion_number(attacker, hottest.odds.heat[-1].value)
    if is_rolled and attacker.sheet.built.ammunition is None:
        yield remark(FIGURE_MISSING, "No ammunition is listed, so none is taken to explode")


def _advice_notes(ready: Sequence[Candidate], is_exact: bool) -> Iterator[Remark]:
    for each in ready:
        name = each.given.weapon.name
        if not expected_damage(mode.alone for mode in each.modes):
            yield remark(FIRE_ADVICE, one_line(f"{name}: It does no damage, and nothing else is weighed"))
        if not each.pools and any(mode.alone.load != each.given.load for mode in each.modes):
            label = f"{name}: No bins are listed for it, so it is taken to carry each of its own kinds"
            yield remark(FIGURE_MISSING, one_line(label))
    if not is_exact:
        label = "Too many weapons affect each other to try every set: a better one may exist. List fewer"
        yield remark(FIRE_ADVICE, label)
