"""Rolling a physical attack, and marking what it did."""

from msgspec.structs import asdict

from tohit.battletech.causes import OwedRoll
from tohit.battletech.damage import highlights
from tohit.battletech.falls import GROUPS_OF, Fall, hold, roll_fall, suffer
from tohit.battletech.harm import numbered, take_hits
from tohit.battletech.ledger import Ledger
from tohit.battletech.locations import Landing, describe_hits, in_groups
from tohit.battletech.modifiers import CERTAIN_UP_TO, succeeds
from tohit.battletech.physical.answers import (
    PhysicalAnswer,
    PhysicalAttackNeedsDice,
    PhysicalAttackNotAllowed,
    PhysicalAttackOutcome,
    PhysicalAttackResolved,
)
from tohit.battletech.physical.attack import PhysicalAttack
from tohit.battletech.physical.force import levels_fallen
from tohit.battletech.physical.plan import PhysicalPlan, plan_physical_attack, rolls_owed
from tohit.battletech.unit import MOST_NOTED, Hit, PhysicalAttackMade
from tohit.core.dice import Dice
from tohit.core.needs import RollNeeded, Unfinished, each
from tohit.core.text import one_line


def resolve_physical_attack(attack: PhysicalAttack, dice: Dice) -> PhysicalAttackOutcome:
    plan = plan_physical_attack(attack)
    blow = _Blow(attack, plan, dice)
    attacker, target = attack.attacker, attack.target
    needs: tuple[RollNeeded, ...] = ()
    if plan.reasons:
        blow.hit, summary = False, refusal_summary(plan)
    else:
        try:
            blow.strike()
            attacker, target, summary = blow.attacker.unit, blow.target.unit, blow.summary()
        except Unfinished as stop:
            needs, summary = stop.rolls, stop.summary
    answer = PhysicalAnswer(
        summary=one_line(summary),
        limb=plan.limb,
        to_hit=plan.to_hit,
        damage=plan.damage,
        attacker_damage=plan.attacker_damage,
        location_table=plan.table,
        location_rule=plan.table_rule,
        notes=plan.notes,
        attacker=attacker,
        target=target,
        roll=blow.roll,
        hit=blow.hit,
        hits=blow.hits,
        attacker_hits=blow.attacker_hits,
        fall=blow.fall,
        piloting_rolls=blow.owed,
        events=(*blow.target.events, *blow.attacker.events),
        **dice.receipt(),
    )
    if reasons := plan.reasons:
        return PhysicalAttackNotAllowed(**asdict(answer), reasons=reasons)
    if needs:
        return PhysicalAttackNeedsDice(**asdict(answer), needs=needs)
    return PhysicalAttackResolved(**asdict(answer))


def refusal_summary(plan: PhysicalPlan) -> str:
    return f"{plan.kind.title} is not allowed: {'; '.join(reason.label for reason in plan.reasons)}."


class _Blow:
    """The attack as far as the dice have gone."""

    def __init__(self, attack: PhysicalAttack, plan: PhysicalPlan, dice: Dice) -> None:
        self.attack, self.plan, self.dice, self.actor = attack, plan, dice, attack.attacker.id
        self.attacker = Ledger(attack.attacker, dice, self.actor, "/attacker")
        self.target = Ledger(attack.target, dice, self.actor, "/target")
        self.roll: int | None = None
        self.hit: bool | None = None
        self.hits: tuple[Hit, ...] = ()
        self.attacker_hits: tuple[Hit, ...] = ()
        self.fall: Fall | None = None
        self.owed: tuple[OwedRoll, ...] = ()

    def strike(self) -> None:
        attack, needed = self.attack, self.plan.to_hit.total
        if needed > CERTAIN_UP_TO:
            self.roll = self.attacker.roll("attack", f"{self.plan.kind.title}: hit on {needed} or more")
        self.hit = self.roll is None or succeeds(needed, self.roll)
        self.owed = rolls_owed(attack, self.hit)
        for owed in self.owed:
            (self.target if owed.who == "target" else self.attacker).owe(owed.cause)
        if attack.attack != "accidental_fall":
            made = (
                *attack.attacker.noted.physical_attacks,
                PhysicalAttackMade(attack.attack, self.plan.limb),
            )
            self.attacker.note(physical_attacks=made[-MOST_NOTED:])
        each(lambda step: step(), (self._harm_target, self._harm_attacker))

    def _harm_target(self) -> None:
        if self.hit:
            plan = self.plan
            self.hits = plan.landing.roll(plan.groups, self.dice, "location", plan.kind.title, self.actor)
            self._apply(self.target, self.hits, "location")

    def _harm_attacker(self) -> None:
        attack, plan = self.attack, self.plan
        is_mech, levels = attack.attacker.type == "mech", levels_fallen(attack, bool(self.hit))
        if levels is not None and is_mech:
            on_back, held = attack.attack == "death_from_above", not attack.apply_damage
            self.fall = roll_fall(self.attacker, levels, (), plan.house, on_back, held)
            self.attacker_hits = self.fall.hits
            (hold if held else suffer)(self.attacker, self.fall)
        elif (
            plan.attacker_damage
            and attack.attack != "thrash"
            and (self.hit or attack.attack == "accidental_fall")
        ):
            landing = Landing("kick" if attack.attack == "death_from_above" else "hit", "front", is_mech)
            groups = in_groups(plan.attacker_damage.total, GROUPS_OF)
            self.attacker_hits = landing.roll(groups, self.dice, "attacker.location", "Attacker", self.actor)
            self._apply(self.attacker, self.attacker_hits, "attacker.location")

    def _apply(self, ledger: Ledger, hits: tuple[Hit, ...], key: str) -> None:
        if self.attack.apply_damage:
            take_hits(ledger, hits, numbered(key))

    def summary(self) -> str:
        attack, needed = self.attack, self.plan.to_hit.total
        rolled = "automatic" if self.roll is None else f"{self.roll}, needing {needed}"
        who, whom = attack.attacker.called("the attacker"), attack.target.called("the target")
        result = "hits" if self.hit else "misses"
        text = f"{self.plan.kind.title} by {who} {result} {whom} ({rolled}){describe_hits(self.hits)}."
        if taken := sum(hit.damage for hit in self.attacker_hits):
            text += f" The attacker {'falls, and ' if self.fall else ''}takes {taken}."
        return text + highlights(self.target.events) + highlights(self.attacker.events)
