"""The physical phase: all attacks are declared and rolled, and then land in order, collisions last."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from tohit.battletech.attacks.physical.plan import PhysicalPlan
from tohit.battletech.attacks.physical.reach import TURN_SPENT
from tohit.battletech.attacks.physical.strike import Strike
from tohit.battletech.game.ending import end_phase
from tohit.battletech.game.initiative import in_turn
from tohit.battletech.game.orders import COLLISIONS, PhysicalOrder
from tohit.battletech.game.physical.blows import plan_blow, tell_of_blow
from tohit.battletech.game.physical.charges import CHARGING, DECLARED, TARGET_TAKEN, declare, stopped
from tohit.battletech.game.physical.collisions import Collision
from tohit.battletech.game.table import SideBySide, Table, id_of, out_of_action
from tohit.battletech.game.weapons import SIMULTANEOUS
from tohit.battletech.map.placing import IN_THE_AIR
from tohit.battletech.rules import Remark, remark
from tohit.battletech.unit.state import UnitState
from tohit.core.breakdown import Reason
from tohit.core.dice import Dice

_LATE = remark(CHARGING, "It should have been declared with the move, and is taken on trust")


class PhysicalPhase:
    def __init__(self, table: Table) -> None:
        self.table = table
        self._strikes: list[tuple[Strike, Dice, str]] = []
        """All but charges and deaths from above, each with its attacker's dice and its key."""
        self._pushes: list[Collision] = []

    def play(self) -> None:
        table, in_time = self.table, set(self.table.charges)
        able = in_turn(table, [unit for unit in table.living() if not out_of_action(unit)])
        units = [*able, *[unit for unit in table.units.values() if out_of_action(unit)]]
        for unit in units:
            declare(table, unit)
        for unit in units:
            self._declare(unit)
        charges = [
            collision
            for unit in units
            if unit.id in table.charges
            and (collision := self._charge(unit, () if unit.id in in_time else (_LATE,)))
        ]
        self._land(charges)
        for push in self._pushes:
            met = any(other.strike.hit and other.mirrors(push) for other in self._pushes)
            push.push(met)
        for charge in charges:
            charge.resolve()
        table.charges = {}
        end_phase(table, table.units.values())

    def _declare(self, unit: UnitState) -> None:
        """The unit's `turn` holds each attack while the next is planned, and for good once it lands."""
        table, made = self.table, unit.turn.physical_attacks
        order, at = table.order_of(unit)
        for index, blow in enumerate(order.physical):
            pointer, charge = f"{at}/physical/{index}", table.charges.get(id_of(unit))
            if table.charges_at.get(id_of(unit)) == pointer or (charge and _is_the_same(charge.order, blow)):
                continue
            if blow.attack == "punch" and blow.limb is None and unit.turn.physical_attacks:
                first = unit.turn.physical_attacks[-1].limb
                blow = replace(blow, limb="left_arm" if first == "right_arm" else "right_arm")
            if reasons := out_of_action(unit):
                summary = f"{unit.called()} cannot attack {table.units[blow.target].called()}"
                table.tell("physical_attack", SIMULTANEOUS, summary, unit.id, blow.target, reasons=reasons)
                continue
            strike = Strike(plan := plan_blow(table, unit, blow, pointer))
            if reasons := (*dict.fromkeys((*plan.reasons, *self._refusals(unit, blow))),):
                tell_of_blow(table, strike, SIMULTANEOUS, reasons=reasons)
                continue
            unit.turn.physical_attacks += (plan.blow.made,)
            self._strikes.append((strike, table.dice_of(unit), f"physical.{index}"))
            if blow.attack == "push":
                self._pushes.append(Collision(table, strike, blow))
        unit.turn.physical_attacks = made

    def _refusals(self, unit: UnitState, blow: PhysicalOrder) -> Iterator[Reason]:
        charges = self.table.charges
        if unit.id in charges:
            yield TURN_SPENT.reason("Its charge or death from above is its physical attack")
        elif blow.attack in COLLISIONS and DECLARED in unit.turn.noted:
            yield TURN_SPENT.reason("It has already declared a charge or a death from above")
        if blow.attack == "push":
            taken = [each.order.target for each in charges.values()] + [
                each.target.id for each in self._pushes
            ]
            if blow.target in charges:
                yield TARGET_TAKEN.reason("The target is charging, or jumping on another")
            if blow.target in taken:
                yield TARGET_TAKEN.reason()

    def _charge(self, unit: UnitState, notes: tuple[Remark, ...]) -> Collision | None:
        """None if it is called off. A death from above has to come down, whatever has happened."""
        table, charge = self.table, self.table.charges[id_of(unit)]
        if unit.destroyed:
            summary = f"{unit.called()}'s attack is called off"
            table.tell(
                "physical_attack",
                CHARGING,
                summary,
                unit.id,
                charge.order.target,
                reasons=out_of_action(unit),
            )
            return None
        plan: PhysicalPlan = plan_blow(table, unit, charge.order, table.charges_at[id_of(unit)])
        strike, reasons = Strike(plan), (*plan.reasons, *stopped(unit))
        if reasons and IN_THE_AIR not in unit.turn.noted:
            tell_of_blow(table, strike, CHARGING, reasons=reasons)
            return None
        strike.fails = bool(reasons) or charge.off_balance
        return Collision(table, strike, charge.order, notes)

    def _land(self, charges: list[Collision]) -> None:
        """Every roll to hit and for location is made before any damage is marked."""
        steps = SideBySide()
        colliding = [(each.strike, self.table.dice_of(each.attacker), "physical.0") for each in charges]
        waiting = [each[0] for each in (*self._strikes, *colliding) if not steps.take(partial(_roll, *each))]
        for strike, dice, key in self._strikes:
            blow = strike.blow
            touched = (blow.target, blow.attacker) if blow.kind.backlash else (blow.target,)
            if strike in waiting:
                steps.hold(*touched)
            is_done = steps.take(partial(strike.land, dice.scoped(key)), *touched)
            tell_of_blow(self.table, strike, SIMULTANEOUS, is_done=is_done)
        steps.finish()


def _roll(strike: Strike, dice: Dice, key: str) -> None:
    strike.roll_to_hit(dice, key)
    strike.roll_locations(dice.scoped(key))


def _is_the_same(declared: PhysicalOrder, blow: PhysicalOrder) -> bool:
    return (declared.attack, declared.target) == (blow.attack, blow.target)
