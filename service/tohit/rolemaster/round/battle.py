"""A round in progress: everyone's state, and the events so far."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from tohit.core.breakdown import Breakdown, Reason
from tohit.core.dice import Dice
from tohit.core.needs import Unfinished
from tohit.core.outcome import Event
from tohit.core.rules import Rule
from tohit.core.text import one_line
from tohit.rolemaster.action import CombatantAction
from tohit.rolemaster.answer import refusal_summary
from tohit.rolemaster.combatant import Combatant
from tohit.rolemaster.condition import DEAD, UNCONSCIOUS
from tohit.rolemaster.criticals import CriticalStrike, Fumble
from tohit.rolemaster.effect import Effect
from tohit.rolemaster.harm import downfall
from tohit.rolemaster.maneuver import ManeuverResult
from tohit.rolemaster.setting import RolemasterNote, Setting
from tohit.rolemaster.strike import AttackTableResult


class RoundEvent(Event, frozen=True):
    """Something that happened in a round. The details that do not belong to its `kind` are null or empty.

    The kinds are `spell`, `spell_effect`, `orientation`, `missile_parry`, `fire`, `attack`, `readying`,
    `movement`, `reload`, `maneuver`, `melee`, `initiative`, `bleeding`, `stun_passes`, `penalty_ends`,
    `modifier_ends`, `dying`, `unconscious` and `dead`.
    """

    key: str | None
    """The key of its roll, if it has one."""
    reasons: tuple[Reason, ...]
    """Why it is `not_allowed`."""
    ob: Breakdown | None
    """An attack's offensive bonus."""
    db: Breakdown | None
    """The defensive bonus against an attack."""
    net_roll: Breakdown | None
    """The net roll of an attack or a maneuver."""
    fumbled: bool
    """Whether an attack was fumbled."""
    result: AttackTableResult | None
    """What the attack table gave."""
    criticals: tuple[CriticalStrike, ...]
    """An attack's criticals."""
    fumble: Fumble | None
    """An attack's fumble."""
    maneuver: ManeuverResult | None
    """What the maneuver table gave."""
    initiative: Breakdown | None
    """A fighter's initiative."""
    rank: int | None
    """A fighter's place in the order. Equal totals share one."""
    effect: Effect | None
    """What a spell did."""
    hits: int | None
    """The hits lost to bleeding."""
    notes: tuple[RolemasterNote, ...]
    """What the game master should know about it."""


_NO_DETAILS: dict[str, Any] = dict.fromkeys(RoundEvent.__struct_fields__[len(Event.__struct_fields__) :]) | {
    "reasons": (),
    "fumbled": False,
    "criticals": (),
    "notes": (),
}


def status_of(stop: Unfinished | None) -> str:
    return "resolved" if stop is None else "needs_dice" if stop.rolls else "needs_reading"


class Battle:
    """Everything is done in order of id, so that the order of the request changes nothing.

    The `action` of a combatant in `now` holds the declarations in force: one that is refused is struck out,
    and the melee parry is not there before phase 9, so that declaring it late changes no earlier phase.
    """

    def __init__(self, given: dict[str, Combatant], setting: Setting, dice: Dice) -> None:
        self.given, self.setting, self.dice = given, setting, dice
        self.pointers = {own_id: f"/combatants/{index}" for index, own_id in enumerate(given)}
        self.now = {own_id: _at_the_start(given[own_id]) for own_id in sorted(given)}
        self.events: list[RoundEvent] = []
        self.shield_faces = {
            own_id: foe
            for own_id, combatant in given.items()
            if (foe := combatant.declared.shield_against or combatant.declared.target)
        }
        self.missile_parry_used: set[str] = set()
        self.cannot_melee: set[str] = set()

    def turns(self) -> Iterator[tuple[str, Combatant, CombatantAction]]:
        """Those whose turn is played here, and not through single routes."""
        for own_id in self.now:
            combatant = self.now[own_id]
            if combatant.action and not combatant.action.acted:
                yield own_id, combatant, combatant.action

    def amend(self, own_id: str, **declarations: Any) -> Combatant:
        combatant = self.now[own_id]
        self.now[own_id] = replace(combatant, action=replace(combatant.declared, **declarations))
        return self.now[own_id]

    def report(
        self,
        kind: str,
        rule: Rule,
        actor: str | None,
        target: str | None,
        summary: str,
        status: str = "resolved",
        **details: Any,
    ) -> None:
        event = RoundEvent(kind, actor, target, status, one_line(summary), rule.id, **(_NO_DETAILS | details))
        self.events.append(event)

    def refuses(
        self, kind: str, rule: Rule, actor: str, target: str | None, reasons: Iterable[Reason], **details: Any
    ) -> bool:
        """Report the reasons that the actor does not ignore, if there are any."""
        standing = self.setting.house(self.now[actor]).refusals(reasons)
        if standing:
            summary = refusal_summary(f"No {kind.replace('_', ' ')}", standing)
            self.report(kind, rule, actor, target, summary, "not_allowed", reasons=standing, **details)
        return bool(standing)

    def report_falls(self, before: dict[str, Combatant]) -> None:
        for own_id in sorted(before):
            combatant = self.now[own_id]
            if fallen := downfall(before[own_id], combatant):
                rule = DEAD if fallen == "dead" else UNCONSCIOUS
                self.report(fallen, rule, None, own_id, f"{combatant.called()} is {fallen}.")


def _at_the_start(combatant: Combatant) -> Combatant:
    """Only `action.acted` says that a turn has been played: an older note of one may be of another round."""
    record, action = combatant.this_round, combatant.action
    return replace(
        combatant,
        this_round=replace(record, acted=False) if record else None,
        action=replace(action, parry=0) if action and action.parry else action,
    )
