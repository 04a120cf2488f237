"""A physical order as a plan, and as an event."""

from collections.abc import Iterable

from tohit.battletech.attacks.on_board.melee import blow_on_board
from tohit.battletech.attacks.physical.attack import PhysicalAttack
from tohit.battletech.attacks.physical.blow import declare_blow
from tohit.battletech.attacks.physical.plan import NOT_DISPLACED, PhysicalPlan
from tohit.battletech.attacks.physical.strike import Strike
from tohit.battletech.game.answers import BlowStruck
from tohit.battletech.game.orders import PhysicalOrder
from tohit.battletech.game.table import Table, taken_effects
from tohit.battletech.rules import Remark
from tohit.battletech.unit.state import UnitState
from tohit.core.breakdown import Reason
from tohit.core.rules import Rule


def plan_blow(table: Table, unit: UnitState, order: PhysicalOrder, at: str) -> PhysicalPlan:
    attack = PhysicalAttack(
        order.attack,
        limb=order.limb,
        side=order.side,
        elevation=order.elevation,
        weapon=order.weapon,
        behind=order.behind,
    )
    target = table.units[order.target]
    if table.board and target.position:
        return PhysicalPlan(blow_on_board(table.board, attack, unit, target, at))
    return PhysicalPlan(declare_blow(attack, unit, target, at))


def tell_of_blow(
    table: Table,
    strike: Strike,
    rule: Rule,
    reasons: tuple[Reason, ...] = (),
    notes: Iterable[Remark] = (),
    is_done: bool = True,
) -> None:
    plan, blow = strike.plan, strike.blow
    summary = f"{blow.kind.title} by {blow.attacker.called()} at {blow.target.called()}"
    if not reasons:
        summary = strike.summary() if is_done else f"{summary}."
    table.tell(
        "physical_attack",
        rule,
        f"{summary} is not allowed" if reasons else summary,
        blow.attacker.id,
        blow.target.id,
        status="resolved" if is_done else "needs_dice",
        reasons=reasons,
        notes=()
        if reasons
        else [each for each in (*plan.notes, *notes) if not (table.board and each == NOT_DISPLACED)],
        roll=strike.roll,
        blow=BlowStruck(
            blow.name,
            blow.limb,
            plan.to_hit,
            plan.damage,
            plan.troopers_lost,
            plan.attacker_damage,
            plan.table,
            strike.hit,
            strike.hits,
            strike.attacker_hits,
        ),
        fall=strike.fall,
        effects=taken_effects(blow.target, blow.attacker),
    )
