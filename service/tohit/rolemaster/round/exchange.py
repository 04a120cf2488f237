"""Attacks that are made at the same moment: all are rolled before any lands."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from tohit.core.breakdown import Reason
from tohit.core.needs import Unfinished, merged
from tohit.core.rules import Rule
from tohit.rolemaster.engagement import Engagement
from tohit.rolemaster.maneuver import MANEUVER, Attempt
from tohit.rolemaster.round.battle import Battle, status_of
from tohit.rolemaster.round.movement import Roller, report_attempt
from tohit.rolemaster.rules import RULES
from tohit.rolemaster.strike import ATTACK, Strike
from tohit.rolemaster.swing import prepare

MANEUVER_FAILED = RULES.declare(
    "refusal",
    "maneuver_failed",
    "The maneuver failed",
    "An attack that needs a maneuver roll is not made if the maneuver fails.",
    sheet=("Optional rules: fire while moving", "Optional rules: missile weapons in melee"),
    ruling="It fails on `F` or 0%. Any other result lets the attack go on.",
    ignorable=False,
)


class Blow:
    """An attack of the round that the rules allow. `maneuver` is one that must succeed first."""

    def __init__(self, actor: str, target: str, key: str, strike: Strike) -> None:
        self.actor, self.target, self.key, self.strike = actor, target, key, strike
        self.maneuver: Roller | None = None
        self.stop: Unfinished | None = None

    def needs_maneuver(self, attempt: Attempt) -> None:
        self.maneuver = Roller(self.actor, f"{self.key}_maneuver", "maneuver", MANEUVER, attempt)

    @property
    def called_off(self) -> bool:
        return self.maneuver is not None and self.maneuver.attempt.failed


def aim(
    battle: Battle,
    actor: str,
    target: str,
    name: str,
    meeting: Engagement,
    refusal: tuple[str, Rule],
    reasons: Iterable[Reason] = (),
) -> Blow | None:
    """Prepare the attack `name`, or report it as refused, under the kind and rule of `refusal`."""
    faced = battle.shield_faces.get(target, actor)
    if faced != actor:
        meeting = replace(meeting, shield_barred=f"It faces {battle.now[faced].called()}")
    swing = prepare(meeting, battle.setting)
    if battle.refuses(*refusal, actor, target, (*swing.reasons, *reasons), ob=swing.ob, db=swing.db):
        return None
    battle.shield_faces[target] = faced
    return Blow(actor, target, f"{actor}.{name}", Strike(swing, battle.setting))


def exchange(battle: Battle, blows: Sequence[Blow]) -> None:
    for blow in blows:
        _roll(battle, blow)
    stops = [blow.stop for blow in blows if blow.stop]
    now = battle.now
    before = {own_id: now[own_id] for blow in blows for own_id in (blow.actor, blow.target)}
    if not stops:
        # Every attacker has acted before any of them is hit, which decides when a stun starts to pass.
        for blow in blows:
            if not blow.called_off:
                now[blow.actor] = blow.strike.attacker_after(now[blow.actor])
            if blow.maneuver:
                now[blow.actor] = blow.maneuver.attempt.after(now[blow.actor])
        for blow in blows:
            now[blow.target] = blow.strike.defender_after(now[blow.target])
    for blow in blows:
        _report(battle, blow)
    if stops:
        raise merged(stops)
    battle.report_falls(before)


def _roll(battle: Battle, blow: Blow) -> None:
    try:
        if blow.maneuver:
            blow.maneuver.attempt.roll(battle.dice, blow.maneuver.key)
        if not blow.called_off:
            blow.strike.roll(battle.dice, blow.key, f"{blow.key}.")
    except Unfinished as stop:
        blow.stop = stop


def _report(battle: Battle, blow: Blow) -> None:
    strike, stop = blow.strike, blow.stop
    if blow.maneuver:
        waits = stop and (stop.rolls or stop.readings)[0].key == blow.maneuver.key
        report_attempt(battle, blow.maneuver, stop if waits else None)
    if blow.called_off:
        reason = MANEUVER_FAILED.reason(f"{battle.now[blow.actor].called()} failed the maneuver")
        battle.refuses("attack", ATTACK, blow.actor, blow.target, (reason,))
        return
    battle.report(
        "attack",
        ATTACK,
        blow.actor,
        blow.target,
        strike.summary(),
        status_of(stop),
        key=blow.key,
        ob=strike.swing.ob,
        db=strike.swing.db,
        net_roll=strike.net_roll,
        fumbled=strike.fumbled,
        result=strike.result,
        criticals=tuple(strike.criticals),
        fumble=strike.fumble,
        notes=tuple(strike.notes),
    )
