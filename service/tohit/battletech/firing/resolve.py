"""Rolling a salvo, and marking what it did."""

from collections.abc import Iterator

from tohit.battletech.clusters import roll_cluster
from tohit.battletech.damage import highlights
from tohit.battletech.firing.answers import (
    SalvoNeedsDice,
    SalvoNotAllowed,
    SalvoOutcome,
    SalvoResolved,
    Shot,
    TargetResult,
)
from tohit.battletech.firing.declaration import plan_salvo
from tohit.battletech.firing.payload import ANTI_MISSILE, FLAMER_HEAT, POD_ATTACHED, RAPID_FIRE
from tohit.battletech.firing.plan import ShotPlan, TargetPlan
from tohit.battletech.firing.salvo import Salvo
from tohit.battletech.harm import take_hits
from tohit.battletech.ledger import Ledger
from tohit.battletech.locations import TABLE_RULES, Landing, describe_hits
from tohit.battletech.modifiers import CERTAIN_UP_TO, TO_HIT_ROLL, succeeds
from tohit.battletech.unit import MOST_FIRED, MOST_HEAT, FiredWeapon, Hit, Unit
from tohit.core.breakdown import Breakdown, Reason
from tohit.core.dice import Dice
from tohit.core.needs import Unfinished, merged
from tohit.core.notation import TWO_D6
from tohit.core.text import counted, one_line


def resolve_salvo(salvo: Salvo, dice: Dice) -> SalvoOutcome:
    plan, actor = plan_salvo(salvo), salvo.attacker.id
    stops: list[Unfinished] = []
    results: list[TargetResult] = []
    for index, target in enumerate(plan.targets):
        waiting, any_hit, shots = len(stops), False, []
        for number, shot in enumerate(target.shots):
            shots.append(rolled := _roll(shot, target.landing, f"shot.{index}.{number}", dice, actor, stops))
            any_hit = any_hit or rolled.hit is True
        result = TargetResult(tuple(shots), salvo.targets[index].unit, ())
        if any_hit and len(stops) == waiting:
            ledger = Ledger(result.unit, dice, actor, f"/targets/{index}/unit")
            try:
                _mark_target(ledger, target, result.shots, index, salvo.apply_damage)
            except Unfinished as stop:
                stops.append(stop)
            result = TargetResult(result.shots, ledger.unit, tuple(ledger.events))
        results.append(result)

    if plan.reasons or stops:
        unchanged = tuple(
            TargetResult(result.shots, target.unit, result.events)
            for result, target in zip(results, salvo.targets, strict=True)
        )
        return _unfinished(salvo, unchanged, plan.reasons, stops, dice)
    attacker = Ledger(salvo.attacker, dice, actor, "/attacker")
    _mark_attacker(attacker, plan.targets, results)
    return SalvoResolved(
        summary=_summary(salvo.attacker, results),
        targets=tuple(results),
        attacker=attacker.unit,
        events=tuple(attacker.events),
        **dice.receipt(),
    )


def refusal_summary(who: str, reasons: tuple[Reason, ...]) -> str:
    more = f", and {len(reasons) - 3} more" if len(reasons) > 3 else ""
    return one_line(f"{who} cannot fire: {'; '.join(reason.label for reason in reasons[:3])}{more}.")


def _unfinished(
    salvo: Salvo,
    targets: tuple[TargetResult, ...],
    reasons: tuple[Reason, ...],
    stops: list[Unfinished],
    dice: Dice,
) -> SalvoOutcome:
    unit = salvo.attacker
    if reasons:
        summary = refusal_summary(unit.called("The attacker"), reasons)
        return SalvoNotAllowed(
            summary=summary, targets=targets, attacker=unit, events=(), reasons=reasons, **dice.receipt()
        )
    stop = merged(stops)
    return SalvoNeedsDice(
        summary=stop.summary, targets=targets, attacker=unit, events=(), needs=stop.rolls, **dice.receipt()
    )


def _roll(
    plan: ShotPlan, landing: Landing, key: str, dice: Dice, actor: str | None, stops: list[Unfinished]
) -> Shot:
    """The shot as far as the dice go. If they run out, what it waits for is added to `stops`."""
    status, name, number, payload = "resolved", plan.name, plan.to_hit.total, plan.payload
    roll: int | None = None
    hit: bool | None = None
    struck: int | None = None
    jammed = False
    cluster_rolls: tuple[Breakdown, ...] = ()
    hits: tuple[Hit, ...] = ()
    if plan.reasons:
        status, hit, summary = "not_allowed", False, f"{name}: {plan.reasons[0].label}."
    else:
        try:
            if number > CERTAIN_UP_TO or plan.jams_on:
                roll = dice.roll(key, TWO_D6, f"{name}: hit on {number} or more", actor).total
                jammed = plan.jams(roll)
            hit = roll is None or succeeds(number, roll)
            if not hit:
                struck = 0
            elif plan.cluster_modifier is not None and plan.rolls_cluster:
                modifier = plan.cluster_modifier
                struck, cluster_rolls = roll_cluster(
                    payload.columns, modifier, dice, f"{key}.cluster", name, actor
                )
            else:
                struck = plan.struck_without_a_roll()
            if struck:
                hits = landing.roll(plan.groups(struck), dice, f"{key}.location", name, actor)
            summary = _shot_summary(plan, roll, jammed, struck, hits)
        except Unfinished as stop:
            stops.append(stop)
            status, summary = "needs_dice", stop.summary
    heat = plan.heat if plan.fires(hit is not False) else 0
    missiles = struck if payload.columns else None
    return Shot(
        status,
        one_line(summary),
        TO_HIT_ROLL.id,
        plan.weapon,
        plan.to_hit,
        plan.damage,
        plan.cluster_modifier,
        landing.table,
        TABLE_RULES[landing.table].id,
        heat,
        plan.reasons,
        plan.notes,
        roll,
        hit,
        jammed,
        cluster_rolls,
        missiles,
        hits,
    )


def _mark_target(ledger: Ledger, plan: TargetPlan, shots: tuple[Shot, ...], index: int, apply: bool) -> None:
    hits: list[Hit] = []
    for number, shot in enumerate(plan.shots):
        result = shots[number]
        if result.hit and (shot.intercepted_by or shot.family.pod or shot.weapon.deal_heat):
            _mark_side_effects(ledger, shot, apply)
        hits += result.hits
    if hits and apply:
        take_hits(ledger, hits, _location_keys(shots, index))


def _location_keys(shots: tuple[Shot, ...], index: int) -> Iterator[str]:
    for number, shot in enumerate(shots):
        for group in range(len(shot.hits)):
            yield f"shot.{index}.{number}.location.{group}"


def _mark_side_effects(ledger: Ledger, shot: ShotPlan, apply: bool) -> None:
    if shot.intercepted_by is not None:
        gun, draw = shot.intercepted_by
        for index, shots in draw:
            ledger.spend(index, shots)
        ledger.note_fired(
            [FiredWeapon(gun.mount.name, None, gun.model.heat if gun.model else 0, gun.mount.id)]
        )
        ledger.tell("anti_missile", ANTI_MISSILE, f"The anti-missile system engages the {shot.name}.")
    if pod := shot.family.pod:
        if apply:
            ledger.change(pods=tuple(dict.fromkeys((*ledger.unit.pods, pod))))
        else:
            ledger.note(pods=tuple(dict.fromkeys((*ledger.unit.noted.pods, pod))))
        ledger.tell("pod_attached", POD_ATTACHED, f"The {shot.name} attaches a homing pod.")
    if shot.weapon.deal_heat:
        heat = shot.family.heat_dealt
        ledger.note(external_heat=min(ledger.unit.noted.external_heat + heat, MOST_HEAT))
        ledger.tell("heated", FLAMER_HEAT, f"The {shot.name} adds {heat} heat at the end of the turn.")


def _mark_attacker(ledger: Ledger, targets: list[TargetPlan], results: list[TargetResult]) -> None:
    unit, fired = ledger.unit, []
    for index, target in enumerate(targets):
        for number, shot in enumerate(target.shots):
            result = results[index].shots[number]
            if shot.reasons:
                continue
            if not shot.fires(bool(result.hit)):
                no_lock = FiredWeapon(shot.name, shot.carried_in, 0, shot.weapon.id)
                ledger.note(failed_locks=(*ledger.unit.noted.failed_locks, no_lock)[-MOST_FIRED:])
                continue
            fired.append(shot.fired)
            for ammo, shots in shot.draw:
                ledger.spend(ammo, shots)
            if shot.gun.index is not None and (result.jammed or shot.gun.one_shot):
                ledger.mark_weapon(shot.gun.index, jammed=result.jammed, spent=shot.gun.one_shot)
            if result.jammed:
                ledger.tell("weapon_jammed", RAPID_FIRE, f"The {shot.name} jams.", roll=result.roll)
            if shot.family.recoil and (unit.hexes_moved or unit.movement not in (None, "stationary")):
                ledger.owe("recoil")
    ledger.note_fired(fired)


def _shot_summary(plan: ShotPlan, roll: int | None, jammed: bool, struck: int, hits: tuple[Hit, ...]) -> str:
    needed = plan.to_hit.total
    rolled = f"needing {needed}" if roll is None else f"{roll}, needing {needed}"
    jam = ", and jams" if jammed else ""
    if not struck:
        return f"{plan.name} misses ({rolled}){jam}."
    share = f" with {struck} of {plan.payload.count}" if plan.payload.columns else ""
    return f"{plan.name} hits ({rolled}){share}{describe_hits(hits)}{jam}."


def _summary(attacker: Unit, results: list[TargetResult]) -> str:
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
            parts.append(f"hits {name} with {landed} of {counted(fired, 'weapon')} for {damage} damage")
        else:
            parts.append(
                f"misses {name} with {counted(fired, 'weapon')}" if fired else f"cannot fire at {name}"
            )
        if result.events:
            told += highlights(result.events)
    return one_line(f"{attacker.called('The attacker')} {', and '.join(parts)}.{told}")
