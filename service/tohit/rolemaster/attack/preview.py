"""An attack before the roll."""

from collections.abc import Sequence
from typing import get_args

from msgspec.structs import asdict

from tohit.core.breakdown import Breakdown, Reason
from tohit.core.distribution import Chance, chances
from tohit.core.outcome import Outcome, Variants, refusal_summary
from tohit.core.rules import RULES_VERSION
from tohit.core.text import one_line
from tohit.core.values import Output, Probability
from tohit.rolemaster.attack.odds import AttackChances, Forecast, Unapplied
from tohit.rolemaster.attack.plan import AttackPlan
from tohit.rolemaster.attack.single import RolemasterAttack, plan_single_attack
from tohit.rolemaster.combatant.model import Combatant
from tohit.rolemaster.criticals.roll import FUMBLE_RULE
from tohit.rolemaster.packs.codes import ResultCode
from tohit.rolemaster.packs.format import SEVERITIES
from tohit.rolemaster.packs.tables import Tables, TableSource
from tohit.rolemaster.ruleset.notes import FOR_THE_GAME_MASTER, NOT_LOOKED_UP, RolemasterNote, note


class SeverityChance(Output, frozen=True):
    """The chance of one severity of critical."""

    severity: str
    """`A` to `E`, or `F` for two or more criticals at once."""
    probability: Probability
    """Its exact chance, from 0 to 1."""


class RolemasterAttackOdds(AttackChances, frozen=True):
    """The exact odds of an attack. Without an attack table only the fumble and the net roll are known."""

    expected_table_hits: float | None
    """The mean of `result.hits`: without the hits that criticals add."""
    severities: tuple[SeverityChance, ...]
    """The chance of each severity, A to F, of the criticals that count against this defender. They add up
    to `critical`."""
    hits: tuple[Chance, ...]
    """The distribution of the hits dealt, with those that criticals add. Misses and fumbles are 0."""
    net_roll: tuple[Chance, ...]
    """The distribution of the net roll, given that the attack is not fumbled. The last value holds the whole
    open-ended tail."""


class RolemasterPreviewAnswer(Outcome, frozen=True):
    """An attack before the roll."""

    ob: Breakdown
    """The attacker's offensive bonus."""
    db: Breakdown
    """The defender's defensive bonus."""
    odds: RolemasterAttackOdds | None
    """Null if the attack is not allowed. They come from the packs alone: dice and readings play no part."""
    attacker: Combatant
    """The attacker, unchanged."""
    defender: Combatant
    """The defender, unchanged."""
    notes: tuple[RolemasterNote, ...]
    """What the game master should know: above all, what the odds leave out."""
    sources: tuple[TableSource, ...]
    """The tables that were used, each with its pack and whether that is official."""


class RolemasterPreviewResolved(RolemasterPreviewAnswer, frozen=True, tag="resolved"):
    """The attack can be made."""


class RolemasterPreviewNotAllowed(RolemasterPreviewAnswer, frozen=True, tag="not_allowed"):
    """The rules forbid the attack."""

    reasons: tuple[Reason, ...]
    """Every cause."""


RolemasterPreviewOutcome = RolemasterPreviewResolved | RolemasterPreviewNotAllowed
_PREVIEW = Variants[RolemasterPreviewOutcome](*get_args(RolemasterPreviewOutcome))


def preview_attack(attack: RolemasterAttack, tables: Tables | None) -> RolemasterPreviewOutcome:
    plan = plan_single_attack(attack, tables)
    odds, notes = None, plan.notes
    if plan.reasons:
        summary = refusal_summary("No attack", plan.reasons)
    else:
        modifier = plan.uncapped().total
        forecast = Forecast(plan, modifier)
        odds = _odds(plan, forecast, modifier)
        notes += gaps(plan, odds, forecast.lacking)
        notes += left_out(forecast.unapplied([modifier]), "The attack has a chance of")
        who, victim = attack.attacker.called("The attacker"), attack.defender.called("the defender")
        likely = "" if odds.hit is None else f"{odds.hit:.1%} to hit, {odds.critical:.1%} for a critical, "
        bonuses = f"OB {plan.ob.total} against DB {plan.db.total}"
        summary = one_line(f"{who} on {victim}, {bonuses}: {likely}{odds.fumble:.1%} to fumble.")
    sources = plan.situation.attacker.ruleset.tables.sources()
    known = RolemasterPreviewAnswer(
        summary, RULES_VERSION, plan.ob, plan.db, odds, attack.attacker, attack.defender, notes, sources
    )
    return _PREVIEW.of(known, plan.reasons)


def gaps(
    plan: AttackPlan, odds: AttackChances, lacking: Sequence[str], whose: str = "The"
) -> tuple[RolemasterNote, ...]:
    """What the odds cannot know."""
    notes = plan.unmodified_rows_left(range(1, 101))
    if plan.table is None:
        notes.append(
            note(NOT_LOOKED_UP, f"{whose} weapon has no attack table, so the odds stop at the net roll.")
        )
    elif odds.unknown:
        opening = f"{whose} attack may reach an entry that no pack has: see `unknown`."
        notes.append(note(NOT_LOOKED_UP, " ".join([opening, *lacking])))
    if plan.fumble_range is None and not odds.fumble:
        notes.append(note(FUMBLE_RULE, f"{whose} weapon has no `fumble_range`, so it never fumbles."))
    return tuple(notes)


def left_out(unapplied: Unapplied, opening: str) -> tuple[RolemasterNote, ...]:
    """What the packs know, and the odds do not count."""
    kinds = ("whose words may say more than its `effect`", "with a conditional effect")
    return tuple(
        note(
            FOR_THE_GAME_MASTER,
            f"{opening} {max(chance, 0.001):.1%} to reach a critical {kind}. "
            "The odds leave that out, so `kill`, `drop` and the rest may be too low.",
        )
        for chance, kind in zip(unapplied, kinds, strict=True)
        if chance
    )


def _odds(plan: AttackPlan, forecast: Forecast, modifier: int) -> RolemasterAttackOdds:
    known = asdict(forecast.chances(modifier))
    known["net_roll"] = chances(forecast.net_rolls(modifier))
    if plan.table is None:
        return RolemasterAttackOdds(expected_table_hits=None, severities=(), hits=(), **known)
    cells = forecast.runs(modifier).map(forecast.cells.__getitem__)
    severities = cells.map(forecast.severity)
    return RolemasterAttackOdds(
        expected_table_hits=cells.mean(lambda cell: cell.hits if isinstance(cell, ResultCode) else 0),
        severities=tuple(
            SeverityChance(severity, severities.weights.get(severity, 0) / severities.denominator)
            for severity in (*SEVERITIES, "F")
        ),
        hits=chances(forecast.hits(modifier)),
        **known,
    )
