"""A spell before the roll, with exact odds: the functions that read one roll, mapped over all of them."""

from collections.abc import Iterator
from typing import NamedTuple, get_args

from tohit.core.breakdown import Breakdown, Reason
from tohit.core.distribution import Chance, Distribution, certain, chances, closed_roll, high_open_ended_roll
from tohit.core.notation import D100
from tohit.core.outcome import Outcome, Variants, refusal_summary
from tohit.core.rules import DICE_ROLL, RULES_VERSION
from tohit.core.text import one_line
from tohit.core.values import Output, Probability
from tohit.rolemaster.attack.odds import Unapplied
from tohit.rolemaster.attack.preview import left_out
from tohit.rolemaster.combatant.model import Combatant
from tohit.rolemaster.combatant.wounds import NO_EFFECT
from tohit.rolemaster.criticals.odds import LONGEST_ROLL, Damage, DamageOdds, row_edges
from tohit.rolemaster.packs.codes import FUMBLE, MISS
from tohit.rolemaster.packs.tables import Tables, TableSource
from tohit.rolemaster.ruleset.notes import NOT_LOOKED_UP, RolemasterNote, note
from tohit.rolemaster.spells.plan import Cell, SpellPlan, TargetPlan
from tohit.rolemaster.spells.roll import BASE_SPELL_RESULT
from tohit.rolemaster.spells.single import SpellAttack, by_target, plan_single_spell

_NAMED_IN_SUMMARY = 5


class SpellTargetOdds(Output, frozen=True):
    """What a spell may do to one target. The figures count only what the packs know."""

    hit: Probability
    """The chance of a result with hits or a critical, or that a base spell is not resisted."""
    critical: Probability
    """The chance of at least one critical."""
    stun: Probability
    """The chance that the target gains rounds of `stunned` or `no_parry`."""
    drop: Probability
    """The chance that the target is down, unconscious or dead afterwards."""
    kill: Probability
    """The chance that the target is dead afterwards."""
    mortal_wound: Probability
    """The chance that the target is alive afterwards, with a `dies_in`."""
    unknown: Probability
    """The chance of reaching a table, a cell or a severity that no pack has."""
    expected_hits: float
    """The mean of `hits`."""
    hits: tuple[Chance, ...]
    """The distribution of the hits dealt, with those that criticals add, and without later bleeding."""


class SpellOdds(Output, frozen=True):
    """The exact odds of a spell."""

    failure: Probability
    """The chance that it fails."""
    targets: tuple[SpellTargetOdds, ...]
    """In the order of the request. They share one roll, so they are not independent."""


class SpellTargetPreview(Output, frozen=True):
    """One target before the roll."""

    ob: Breakdown
    """What the spell adds to its roll against this target."""
    db: Breakdown
    """What the target takes off it."""
    column: str
    """The column of the spell's table: the armor type, or a base spell's own."""
    needed: Breakdown | None
    """The least net roll that resists a base spell."""
    combatant: Combatant
    """The target, unchanged."""


class SpellPreviewAnswer(Outcome, frozen=True):
    """A spell before the roll."""

    caster: Combatant
    """The caster, unchanged."""
    targets: tuple[SpellTargetPreview, ...]
    """In the order of the request."""
    odds: SpellOdds | None
    """Null if the spell is not allowed. They come from the packs alone: dice and readings play no part."""
    notes: tuple[RolemasterNote, ...]
    """What the game master should know: above all, what the odds leave out."""
    sources: tuple[TableSource, ...]
    """The tables that were used, each with its pack and whether that is official."""


class SpellPreviewResolved(SpellPreviewAnswer, frozen=True, tag="resolved"):
    """The spell can be cast."""


class SpellPreviewNotAllowed(SpellPreviewAnswer, frozen=True, tag="not_allowed"):
    """The rules forbid the spell."""

    reasons: tuple[Reason, ...]
    """Every cause."""


SpellPreviewOutcome = SpellPreviewResolved | SpellPreviewNotAllowed
_PREVIEW = Variants[SpellPreviewOutcome](*get_args(SpellPreviewOutcome))


class _Fall(NamedTuple):
    """One way for the spell's dice to fall."""

    die: int
    total: int


def preview_spell_attack(attack: SpellAttack, tables: Tables | None) -> SpellPreviewOutcome:
    plan = plan_single_spell(attack, tables)
    odds, notes = None, [on.notes for on in plan.targets]
    if plan.reasons:
        summary = refusal_summary("No spell", plan.reasons)
    else:
        falls = _falls(plan)
        failing = {fall for fall in falls.weights if _cell(plan, plan.targets[0], fall) == FUMBLE}
        harms = [DamageOdds(on.target, plan.critical_source) for on in plan.targets]
        damages = [
            _damage(plan, on, harm, falls, failing) for on, harm in zip(plan.targets, harms, strict=True)
        ]
        odds = SpellOdds(falls.chance(failing.__contains__), tuple(map(_target_odds, damages)))
        notes = [
            [*own, *_gaps(damage, harm)] for own, damage, harm in zip(notes, damages, harms, strict=True)
        ]
        summary = _summary(plan, odds)
    targets = tuple(
        SpellTargetPreview(
            on.ob, on.db, on.column, on.resistance.needed if on.resistance else None, aim.combatant
        )
        for on, aim in zip(plan.targets, attack.targets, strict=True)
    )
    sources = plan.caster.ruleset.tables.sources()
    known = SpellPreviewAnswer(
        summary, RULES_VERSION, attack.caster, targets, odds, tuple(by_target(plan, notes)), sources
    )
    return _PREVIEW.of(known, plan.reasons)


def _falls(plan: SpellPlan) -> Distribution[_Fall]:
    """An open-ended roll is followed until it is past both the limit and the table's last row."""
    top = max([plan.kind.highest, *row_edges(plan.table.rows if plan.table else ())]) + 1
    modifier = Breakdown.of(plan.modifiers(plan.targets[0])).total
    further = high_open_ended_roll(min(top - modifier, LONGEST_ROLL))

    def after(die: int) -> Distribution[_Fall]:
        goes_on = plan.kind.notation.opens_high(die) and not plan.stands(die)
        return further.map(lambda more: _Fall(die, die + more)) if goes_on else certain(_Fall(die, die))

    return closed_roll(D100).then(after)


def _cell(plan: SpellPlan, on: TargetPlan, fall: _Fall) -> Cell:
    if plan.fails(fall.die):
        return FUMBLE
    return plan.cell(on, fall.die, plan.net_roll(on, fall.die, (DICE_ROLL.item(fall.total),)).total)


def _damage(
    plan: SpellPlan, on: TargetPlan, odds: DamageOdds, falls: Distribution[_Fall], failing: set[_Fall]
) -> Distribution[Damage]:
    unharmed, affected = odds.of(MISS), odds.of_effect(plan.spell.effect or NO_EFFECT)

    def damage_of(cell: Cell) -> Distribution[Damage]:
        if not isinstance(cell, int):
            return odds.of(cell)
        resists = on.resistance.odds(BASE_SPELL_RESULT.item(cell)) if on.resistance else certain(False)
        return resists.then(lambda resisted: unharmed if resisted else affected)

    return falls.map(lambda fall: MISS if fall in failing else _cell(plan, on, fall)).then(damage_of)


def _target_odds(damage: Distribution[Damage]) -> SpellTargetOdds:
    return SpellTargetOdds(
        hit=damage.chance(lambda one: one.hit),
        critical=damage.chance(lambda one: one.critical),
        stun=damage.chance(lambda one: one.stun),
        drop=damage.chance(lambda one: one.drop),
        kill=damage.chance(lambda one: one.kill),
        mortal_wound=damage.chance(lambda one: one.mortal_wound),
        unknown=damage.chance(lambda one: one.unknown),
        expected_hits=damage.mean(lambda one: one.hits),
        hits=chances(damage.map(lambda one: one.hits)),
    )


def _gaps(damage: Distribution[Damage], odds: DamageOdds) -> Iterator[RolemasterNote]:
    if damage.chance(lambda one: one.unknown):
        opening = "The spell may reach a table or an entry that no pack has: see `unknown`."
        yield note(NOT_LOOKED_UP, " ".join([opening, *odds.lacking]))
    unapplied = Unapplied(damage.chance(lambda one: one.in_words), damage.chance(lambda one: one.conditional))
    yield from left_out(unapplied, "The spell has a chance of")


def _summary(plan: SpellPlan, odds: SpellOdds) -> str:
    named = zip(plan.targets[:_NAMED_IN_SUMMARY], odds.targets, strict=False)
    verb = "affect" if plan.spell.kind == "base" else "hit"
    likely = [
        f"{own.hit:.1%} to {verb} {on.target.called('the target')}, " for on, own in named if plan.table
    ]
    return one_line(
        f"{plan.caster.called('The caster')} with {plan.name}: {''.join(likely)}{odds.failure:.1%} to fail."
    )
