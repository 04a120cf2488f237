"""How much to parry: every legal split of an OB, weighed by the odds of a preview."""

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from typing import Literal, get_args

from msgspec.structs import replace

from tohit.core.breakdown import Breakdown, Reason
from tohit.core.outcome import Outcome, Variants, refusal_summary
from tohit.core.rules import RULES_VERSION
from tohit.core.text import one_line
from tohit.core.values import Output
from tohit.rolemaster.attack.odds import AttackChances, Forecast, Unapplied
from tohit.rolemaster.attack.parry import excess_parry, parry_limits, parry_ob
from tohit.rolemaster.attack.plan import AttackPlan, plan_attack
from tohit.rolemaster.attack.preview import gaps, left_out
from tohit.rolemaster.attack.situation import Situation
from tohit.rolemaster.combatant.action import MOST_PARRY
from tohit.rolemaster.combatant.activity import out_of_melee
from tohit.rolemaster.combatant.arms import arm_for, throws
from tohit.rolemaster.combatant.condition import helpless
from tohit.rolemaster.combatant.model import Combatant
from tohit.rolemaster.combatant.state import CombatantState
from tohit.rolemaster.combatant.validation import check_combatant
from tohit.rolemaster.packs.tables import Tables, TableSource
from tohit.rolemaster.ruleset.choices import RuleChoices, Ruleset
from tohit.rolemaster.ruleset.notes import RolemasterNote

Aim = Literal["survive", "drop_foe", "balance"]

_AIMS: dict[Aim, str] = {"survive": "To survive", "drop_foe": "To drop the foe", "balance": "On balance"}
_SAME_CHANCE_DIGITS = 12


class ParryQuestion(RuleChoices, frozen=True):
    """Two combatants in melee."""

    combatant: Combatant
    """Who asks. Any `action.parry` is replaced by each split in turn."""
    foe: Combatant
    """The opponent, with the `action.parry` that you expect of them."""
    aim: Aim = "balance"
    """`survive` minimises the chance of being dropped, `drop_foe` maximises that of dropping the foe, and
    `balance` maximises the second less the first. Expected hits break a tie."""


class ParrySplit(Output, frozen=True):
    """One way to divide the OB."""

    parry: int
    """What to declare as `action.parry`."""
    ob_total: int
    """The OB that is left for the attack."""
    db_total: int
    """The DB against the foe."""
    dealt: AttackChances | None
    """The odds of the attack on the foe. Null if there is none, as in a full parry."""
    taken: AttackChances | None
    """The odds of the foe's attack. Null if the foe cannot make one."""


class ParryAdviceAnswer(Outcome, frozen=True):
    """Advice on the parry."""

    splits: tuple[ParrySplit, ...]
    """Every legal split, from a parry of 0 up."""
    best: ParrySplit | None
    """The best for the aim. Null for `balance` if an attack has no table, since nothing can then be
    weighed."""
    ob: Breakdown
    """The combatant's OB at the best split, or else with no parry."""
    db: Breakdown
    """The combatant's DB at the best split, or else with no parry."""
    assumptions: tuple[str, ...]
    """What the advice takes for granted, above all of the foe."""
    notes: tuple[RolemasterNote, ...]
    """What the odds leave out."""
    sources: tuple[TableSource, ...]
    """The tables that were used, each with its pack and whether that is official."""


class ParryAdviceResolved(ParryAdviceAnswer, frozen=True, tag="resolved"):
    """Advice on the parry."""


class ParryAdviceNotAllowed(ParryAdviceAnswer, frozen=True, tag="not_allowed"):
    """The foe's own parry is not legal, so there is nothing to weigh."""

    reasons: tuple[Reason, ...]
    """Every cause."""


ParryAdviceOutcome = ParryAdviceResolved | ParryAdviceNotAllowed
_ADVICE = Variants[ParryAdviceOutcome](*get_args(ParryAdviceOutcome))


def advise_parry(question: ParryQuestion, tables: Tables | None) -> ParryAdviceOutcome:
    check_combatant(question.combatant, "/combatant")
    check_combatant(question.foe, "/foe")
    ruleset = Ruleset(question, tables)
    combatant = CombatantState.of(question.combatant, ruleset, "/combatant")
    foe = CombatantState.of(question.foe, ruleset, "/foe")
    foe = _parrying(foe, 0 if out_of_melee(foe) else foe.action.parry)
    illegal = tuple(excess_parry(foe, combatant, foe.called("The foe")))
    most = 0 if illegal else _most_parry(_parrying(combatant, 0), foe)
    stances = [_parrying(combatant, parry) for parry in range(most + 1)]
    own, foes = [_plan(stance, foe) for stance in stances], [_plan(foe, stance) for stance in stances]

    splits, best, notes = ((), None, ()) if illegal else _weigh(own, foes, question.aim)
    parry = best.parry if best else 0
    known = ParryAdviceAnswer(
        summary=refusal_summary("No advice", illegal) if illegal else _summary(question.aim, best, most),
        rules_version=RULES_VERSION,
        splits=splits,
        best=best,
        ob=own[parry].ob,
        db=foes[parry].db,
        assumptions=tuple(_assumptions(foes[0])),
        notes=notes,
        sources=ruleset.tables.sources(),
    )
    return _ADVICE.of(known, illegal)


def _weigh(
    own: Sequence[AttackPlan], foes: Sequence[AttackPlan], aim: Aim
) -> tuple[tuple[ParrySplit, ...], ParrySplit | None, tuple[RolemasterNote, ...]]:
    """Every split, the best, and what the odds leave out. Both lists are by parry, from 0."""
    dealt, own_unapplied, own_lacking = _chances(own)
    taken, foes_unapplied, foes_lacking = _chances(foes)
    splits = tuple(
        ParrySplit(parry, own[parry].ob.total, foes[parry].db.total, dealt[parry], taken[parry])
        for parry in range(len(own))
    )
    blind = any(odds and odds.hit is None for odds in (dealt[0], taken[0]))
    notes = (
        *(gaps(own[0], dealt[0], own_lacking) if dealt[0] else ()),
        *left_out(own_unapplied, "Depending on the split, the attack has a chance of up to"),
        *(gaps(foes[0], taken[0], foes_lacking, "The foe's") if taken[0] else ()),
        *left_out(foes_unapplied, "Depending on the split, the foe's attack has a chance of up to"),
    )
    return splits, None if blind and aim == "balance" else max(splits, key=_merit(aim)), notes


def _parrying(combatant: CombatantState, parry: int) -> CombatantState:
    """With no `target`, each of the two faces the other."""
    stance, action = copy(combatant), combatant.action
    threw = action.throw_and_melee or throws(combatant)
    stance.action = replace(action, parry=parry, target=None, throw_and_melee=threw)
    return stance


def _most_parry(combatant: CombatantState, foe: CombatantState) -> int:
    if combatant.weapon is None or helpless(combatant) or out_of_melee(combatant):
        return 0
    limits = parry_limits(combatant, foe)
    return min(limits[0].most if limits else parry_ob(combatant), MOST_PARRY)


def _plan(attacker: CombatantState, defender: CombatantState) -> AttackPlan:
    arm = arm_for(attacker, "missile_weapon" if attacker.missile_weapon and not attacker.weapon else "weapon")
    return plan_attack(Situation(attacker, defender, arm, attacker.action.flank, attacker.action.rear))


def _chances(plans: Sequence[AttackPlan]) -> tuple[list[AttackChances | None], Unapplied, tuple[str, ...]]:
    """The plans differ only in OB or DB, so one forecast serves them all."""
    modifiers = [None if plan.reasons else plan.uncapped().total for plan in plans]
    allowed = [modifier for modifier in modifiers if modifier is not None]
    if not allowed:
        return [None] * len(plans), Unapplied(0, 0), ()
    forecast = Forecast(plans[0], min(allowed))
    chances = [None if modifier is None else forecast.chances(modifier) for modifier in modifiers]
    return chances, forecast.unapplied(allowed), forecast.lacking


def _threat(odds: AttackChances | None) -> tuple[float, float]:
    return (odds.drop or 0, odds.expected_hits or 0) if odds else (0, 0)


def _merit(aim: Aim) -> Callable[[ParrySplit], list[float]]:
    def merit(split: ParrySplit) -> list[float]:
        (drops, deals), (dropped, takes) = _threat(split.dealt), _threat(split.taken)
        blind = any(odds and odds.hit is None for odds in (split.dealt, split.taken))
        attack, defense = (drops, deals), (-dropped, -takes)
        ranking = {
            "survive": (*defense, split.db_total if blind and split.taken else 0, *attack),
            "drop_foe": (*attack, split.ob_total if blind and split.dealt else 0, *defense),
            "balance": (drops - dropped, deals - takes),
        }
        return [round(figure, _SAME_CHANCE_DIGITS) for figure in ranking[aim]]

    return merit


def _assumptions(foes_plan: AttackPlan) -> Iterator[str]:
    foe = foes_plan.situation.attacker
    if foes_plan.reasons:
        yield refusal_summary("The foe makes no attack", foes_plan.reasons)
    else:
        yield f"The foe attacks this combatant once, with an OB of {foes_plan.ob.total}."
    yield f"The foe parries this combatant with {foe.action.parry}, whatever the split."
    yield "Both blows are weighed from the state given, as if simultaneous: neither prevents the other."
    yield "Only this exchange counts: no second weapon, no other foe, no fumble's effect and no later round."


def _summary(aim: Aim, best: ParrySplit | None, most: int) -> str:
    if best is None:
        return f"A parry of 0 to {most} is legal. Weighing the splits needs an attack table for each weapon."
    odds = [
        f"{'at least ' if each.unknown else ''}{each.drop:.1%} to {what}"
        for each, what in ((best.dealt, "drop the foe"), (best.taken, "be dropped"))
        if each and each.drop is not None
    ]
    return one_line(
        f"{_AIMS[aim]}, parry with {best.parry} of {most}{': ' if odds else ''}{', '.join(odds)}."
    )
