"""Rolling a salvo, and marking what it did."""

from collections.abc import Sequence

from tohit.battletech.attacks.clusters import roll_cluster
from tohit.battletech.attacks.modifiers import TO_HIT_ROLL
from tohit.battletech.attacks.odds import Groups
from tohit.battletech.attacks.weapon.answers import (
    SalvoAnswer,
    SalvoNeedsDice,
    SalvoNotAllowed,
    SalvoOutcome,
    SalvoResolved,
    Shot,
    TargetResult,
)
from tohit.battletech.attacks.weapon.armory import spend
from tohit.battletech.attacks.weapon.declare import SalvoPlan, plan_salvo
from tohit.battletech.attacks.weapon.salvo import Salvo
from tohit.battletech.attacks.weapon.shot import ShotPlan
from tohit.battletech.damage.apply import Keyed, keyed, take_hits
from tohit.battletech.damage.locations import TABLE_RULES, describe_hits
from tohit.battletech.rolls import CERTAIN_UP_TO, succeeds
from tohit.battletech.unit.builds import chassis_of
from tohit.battletech.unit.events import highlights
from tohit.battletech.unit.model import MOST_FIRED, FiredWeapon, Hit
from tohit.battletech.unit.state import UnitState
from tohit.core.breakdown import Breakdown
from tohit.core.dice import Dice
from tohit.core.needs import Unfinished, merged
from tohit.core.notation import D6, TWO_D6, Notation
from tohit.core.outcome import Variants
from tohit.core.text import counted, one_line

_OUTCOME = Variants[SalvoOutcome](SalvoResolved, SalvoNotAllowed, SalvoNeedsDice)

Fired = tuple[ShotPlan, Shot, Dice]
"""A shot, what came of it, and the dice of whatever it leads to."""


def resolve_salvo(salvo: Salvo, dice: Dice) -> SalvoOutcome:
    plan = plan_salvo(salvo)
    shots, stop = fire_salvo(plan, dice)
    done = not (plan.reasons or stop)
    targets = []
    for index, target in enumerate(plan.targets):
        unit = target.unit
        targets.append(TargetResult(shots[index], unit.written() if done else unit.given, tuple(unit.events)))
    answer = SalvoAnswer(
        summary=stop.summary
        if stop
        else plan.refusal()
        if plan.reasons
        else salvo_summary(plan.attacker, targets),
        targets=tuple(targets),
        attacker=plan.attacker.written() if done else salvo.attacker,
        events=tuple(plan.attacker.events) if done else (),
        **dice.receipt(),
    )
    return _OUTCOME.of(answer, plan.reasons, stop)


def fire_salvo(plan: SalvoPlan, dice: Dice) -> tuple[list[tuple[Shot, ...]], Unfinished | None]:
    """Each target's shots as far as the dice go, and what they wait for. Keys begin `shot.{target}.{n}`."""
    stops: list[Unfinished] = []
    shots, all_fired = [], []
    for index, target in enumerate(plan.targets):
        waiting = len(stops)
        fired, results = [], []
        for number, shot in enumerate(target.shots):
            result, own_dice = _roll(shot, dice, f"shot.{index}.{number}", stops)
            fired.append((shot, result, own_dice))
            results.append(result)
        shots.append(tuple(results))
        all_fired += fired
        if len(stops) == waiting:
            target.unit.actor = plan.attacker.id
            try:
                _mark_target(target.unit, fired, plan.held)
            except Unfinished as stop:
                stops.append(stop)
    if not stops:
        plan.attacker.actor = plan.attacker.id
        try:
            for shot, result, own_dice in all_fired:
                _mark_attacker(shot, result, own_dice)
        except Unfinished as stop:
            stops.append(stop)
    return shots, merged(stops) if stops else None


def _roll(plan: ShotPlan, dice: Dice, key: str, stops: list[Unfinished]) -> tuple[Shot, Dice]:
    """The shot as far as the dice go. If they run out, what it waits for is added to `stops`."""
    status, name, number, actor = "resolved", plan.weapon.name, plan.to_hit.total, plan.attacker.id
    own_dice, landing = dice.scoped(key), plan.landing
    roll: int | None = None
    hit: bool | None = None
    struck: int | None = None
    jammed, more_heat = False, 0
    cluster_rolls: tuple[Breakdown, ...] = ()
    hits: tuple[Hit, ...] = ()
    if plan.reasons:
        status, hit, summary = "not_allowed", False, f"{name}: {plan.reasons[0].label}."
    else:
        try:
            if number > CERTAIN_UP_TO or plan.jams_on or plan.always_rolls:
                roll = dice.roll(key, TWO_D6, f"{name}: hit on {number} or more", actor).total
                jammed = roll <= plan.jams_on
            hit = roll is None or succeeds(number, roll)
            if plan.heat_dice:
                more_heat = own_dice.roll(
                    "heat", Notation(plan.heat_dice, 6), f"{name}: more heat", actor
                ).total
            if not hit or _is_shot_down(plan, own_dice):
                struck = 0
            elif plan.cluster_modifier is not None and plan.columns:
                struck, cluster_rolls = roll_cluster(
                    plan.columns, plan.cluster_modifier, own_dice, name, actor, plan.stoppable
                )
            else:
                struck = plan.struck_without_a_roll
            if struck:
                hits = landing.roll(_groups(plan, struck, own_dice), own_dice, name, actor)
            summary = _shot_summary(plan, roll, jammed, struck, hits)
        except Unfinished as stop:
            stops.append(stop)
            status, summary = "needs_dice", stop.summary
    result = Shot(
        status,
        one_line(summary),
        TO_HIT_ROLL.id,
        plan.choice,
        plan.to_hit,
        plan.damage,
        plan.troopers_lost,
        plan.cluster_modifier,
        landing.table,
        TABLE_RULES[landing.table].id,
        plan.heat + more_heat if plan.fires(hit is not False) else 0,
        plan.reasons,
        plan.notes,
        roll,
        hit,
        jammed,
        cluster_rolls,
        struck if plan.payload.count > 1 else None,
        hits,
    )
    return result, own_dice


def _is_shot_down(plan: ShotPlan, dice: Dice) -> bool:
    if (throw := plan.shot_down_on) is None:
        return False
    needed = f"{throw.most} or less" if throw.least == 1 else f"{throw.least} or more"
    label = f"Shoot the {plan.weapon.name} down, on {needed}"
    return throw.succeeds(plan.target.roll(dice, "anti_missile", label, D6))


def _groups(plan: ShotPlan, struck: int, dice: Dice) -> Groups:
    payload, rolled = plan.payload, 0
    if payload.dice:
        rolled = plan.attacker.roll(dice, "damage", f"{plan.weapon.name}: damage", payload.notation(struck))
    return payload.groups(struck, rolled)


def _mark_target(target: UnitState, fired: Sequence[Fired], held: bool) -> None:
    hits: list[Keyed] = []
    for shot, result, dice in fired:
        if result.hit:
            for reaction in shot.provokes:
                reaction()
            for system in shot.systems:
                system.on_hit(shot, result, dice)
            hits += keyed(result.hits, dice)
    if not held:
        take_hits(target, hits)


def _mark_attacker(shot: ShotPlan, result: Shot, dice: Dice) -> None:
    if shot.reasons:
        return
    attacker, gun = shot.attacker, shot.gun
    used = FiredWeapon(shot.weapon.name, shot.location, result.heat, gun.mount.id)
    attacker.turn.primary_target = attacker.turn.primary_target or shot.target.id or shot.target.given.name
    if not shot.fires(bool(result.hit)):
        attacker.turn.failed_locks = (*attacker.turn.failed_locks, used)[-MOST_FIRED:]
        return
    attacker.note_fired(used)
    for linked in shot.linked:
        attacker.note_fired(FiredWeapon(linked.mount.name, linked.mount.carried_in, 0, linked.mount.id))
    spend(shot.draw)
    gun.jammed |= result.jammed
    gun.spent = gun.one_shot
    for system in shot.systems:
        system.on_fired(shot, result, dice)


def _shot_summary(plan: ShotPlan, roll: int | None, jammed: bool, struck: int, hits: tuple[Hit, ...]) -> str:
    name, needed = plan.weapon.name, plan.to_hit.total
    rolled = f"needing {needed}" if roll is None else f"{roll}, needing {needed}"
    jam = ", and jams" if jammed else ""
    if not struck:
        missed = roll is not None and not succeeds(needed, roll)
        return f"{name} {'misses' if missed else 'is shot down'} ({rolled}){jam}."
    share = f" with {struck} of {plan.payload.count}" if plan.payload.count > 1 else ""
    return f"{name} hits ({rolled}){share}{describe_hits(hits, plan.target.chassis)}{jam}."


def salvo_summary(attacker: UnitState, results: Sequence[TargetResult]) -> str:
    parts, told = [], ""
    for index, result in enumerate(results):
        fired = landed = damage = 0
        for shot in result.shots:
            fired += not shot.reasons
            landed += bool(shot.hit)
            for hit in shot.hits:
                damage += hit.damage
        name = result.unit.called(f"target {index + 1}" if len(results) > 1 else "the target")
        if landed:
            harm = chassis_of(result.unit, attacker.edition).harm(damage)
            parts.append(f"hits {name} with {landed} of {counted(fired, 'weapon')} for {harm}")
        else:
            parts.append(
                f"misses {name} with {counted(fired, 'weapon')}" if fired else f"cannot fire at {name}"
            )
        told += highlights(result.events)
    return one_line(f"{attacker.called('The attacker')} {', and '.join(parts)}.{told}")
