"""How much to parry: every legal split of an OB, weighed by the odds of a preview."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Literal

from msgspec.structs import replace

from tohit.core.breakdown import Breakdown, Reason
from tohit.core.outcome import Outcome
from tohit.core.rules import RULES_VERSION
from tohit.core.text import one_line
from tohit.core.values import Output
from tohit.rolemaster.action import MOST_PARRY
from tohit.rolemaster.activity import out_of_melee
from tohit.rolemaster.answer import refusal_summary
from tohit.rolemaster.arms import throws
from tohit.rolemaster.combatant import Combatant, check_combatant
from tohit.rolemaster.condition import helpless
from tohit.rolemaster.engagement import Engagement
from tohit.rolemaster.odds import AttackChances, Forecast, Unapplied
from tohit.rolemaster.packs.tables import Tables, TableSource
from tohit.rolemaster.parry import excess_parry, parry_limits, parry_ob
from tohit.rolemaster.preview import gaps, left_out
from tohit.rolemaster.setting import RolemasterNote, RuleChoices, Setting
from tohit.rolemaster.swing import Swing, prepare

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


def advise_parry(question: ParryQuestion, tables: Tables | None) -> ParryAdviceOutcome:
    check_combatant(question.combatant, "/combatant")
    check_combatant(question.foe, "/foe")
    setting = Setting(question, tables)
    foe = _declaring(question.foe, 0 if out_of_melee(question.foe, setting) else question.foe.declared.parry)
    illegal = tuple(excess_parry(foe, question.combatant, foe.called("The foe"), setting))
    most = 0 if illegal else _most_parry(_declaring(question.combatant, 0), foe, setting)
    stances = [_declaring(question.combatant, parry) for parry in range(most + 1)]
    own = [_swing(stance, foe, "/combatant", setting) for stance in stances]
    foes = [_swing(foe, stance, "/foe", setting) for stance in stances]

    def known(parry: int, **fields: Any) -> dict[str, Any]:
        bonuses = {"ob": own[parry].ob, "db": foes[parry].db, "assumptions": tuple(_assumptions(foes[0]))}
        return {"rules_version": RULES_VERSION, "sources": setting.tables.sources(), **bonuses, **fields}

    if illegal:
        summary = refusal_summary("No advice", illegal)
        return ParryAdviceNotAllowed(
            **known(0, summary=summary, reasons=illegal, splits=(), best=None, notes=())
        )
    dealt, own_unapplied = _chances(own, setting)
    taken, foes_unapplied = _chances(foes, setting)
    splits = tuple(
        ParrySplit(parry, own[parry].ob.total, foes[parry].db.total, dealt[parry], taken[parry])
        for parry in range(most + 1)
    )
    blind = any(odds and odds.hit is None for odds in (dealt[0], taken[0]))
    best = None if blind and question.aim == "balance" else max(splits, key=_merit(question.aim))
    notes = (
        *(gaps(own[0], dealt[0]) if dealt[0] else ()),
        *left_out(own_unapplied, "Depending on the split, the attack has a chance of up to"),
        *(gaps(foes[0], taken[0], "The foe's") if taken[0] else ()),
        *left_out(foes_unapplied, "Depending on the split, the foe's attack has a chance of up to"),
    )
    summary = _summary(question.aim, best, most)
    return ParryAdviceResolved(
        **known(best.parry if best else 0, summary=summary, splits=splits, best=best, notes=notes)
    )


def _declaring(combatant: Combatant, parry: int) -> Combatant:
    """With no `target`, each of the two faces the other."""
    action = combatant.declared
    threw = action.throw_and_melee or throws(combatant)
    return replace(combatant, action=replace(action, parry=parry, target=None, throw_and_melee=threw))


def _most_parry(combatant: Combatant, foe: Combatant, setting: Setting) -> int:
    if (
        combatant.weapon is None
        or helpless(combatant, setting.house(combatant))
        or out_of_melee(combatant, setting)
    ):
        return 0
    limits = parry_limits(combatant, foe, setting)
    return min(limits[0].most if limits else parry_ob(combatant, setting), MOST_PARRY)


def _swing(attacker: Combatant, defender: Combatant, pointer: str, setting: Setting) -> Swing:
    action = attacker.declared
    fires = attacker.weapon is None and attacker.missile_weapon
    meeting = Engagement(
        attacker, defender, pointer, "missile_weapon" if fires else "weapon", action.flank, action.rear
    )
    return prepare(meeting, setting)


def _chances(swings: Sequence[Swing], setting: Setting) -> tuple[list[AttackChances | None], Unapplied]:
    """The swings differ only in OB or DB, so one forecast serves them all."""
    modifiers = [None if swing.reasons else swing.uncapped().total for swing in swings]
    allowed = [modifier for modifier in modifiers if modifier is not None]
    if not allowed:
        return [None] * len(swings), Unapplied(0, 0)
    forecast = Forecast(swings[0], setting, min(allowed))
    return [
        None if modifier is None else forecast.chances(modifier) for modifier in modifiers
    ], forecast.unapplied(allowed)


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


def _assumptions(foes_swing: Swing) -> Iterator[str]:
    foe = foes_swing.meeting.attacker
    if foes_swing.reasons:
        yield refusal_summary("The foe makes no attack", foes_swing.reasons)
    else:
        yield f"The foe attacks this combatant once, with an OB of {foes_swing.ob.total}."
    yield f"The foe parries this combatant with {foe.declared.parry}, whatever the split."
    yield "Both blows are weighed from the state given, as if simultaneous: neither prevents the other."
    yield "Only this exchange counts: no second weapon, no other foe, no fumble's effect and no later round."


def _summary(aim: Aim, best: ParrySplit | None, most: int) -> str:
    if best is None:
        return f"A parry of 0 to {most} is legal. Weighing the splits needs an attack table for each weapon."
    odds = [
        f"{each.drop:.1%} to {what}"
        for each, what in ((best.dealt, "drop the foe"), (best.taken, "be dropped"))
        if each and each.drop is not None
    ]
    return one_line(
        f"{_AIMS[aim]}, parry with {best.parry} of {most}{': ' if odds else ''}{', '.join(odds)}."
    )
