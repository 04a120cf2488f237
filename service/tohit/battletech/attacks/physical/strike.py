"""Rolling a physical attack, and marking what it did."""

from tohit.battletech.attacks.physical.answers import (
    PhysicalAnswer,
    PhysicalAttackNeedsDice,
    PhysicalAttackNotAllowed,
    PhysicalAttackOutcome,
    PhysicalAttackResolved,
)
from tohit.battletech.attacks.physical.attack import PhysicalAttack
from tohit.battletech.attacks.physical.damage import levels_fallen
from tohit.battletech.attacks.physical.plan import PhysicalPlan, plan_physical_attack
from tohit.battletech.attacks.physical.reach import landing_on
from tohit.battletech.damage.apply import keyed, take_hits
from tohit.battletech.damage.falls import GROUPS_OF, Fall, apply_fall, hold_fall, roll_fall
from tohit.battletech.damage.locations import describe_hits, in_groups
from tohit.battletech.piloting.causes import OwedRoll, owe_roll, owed_roll, owes_rolls
from tohit.battletech.rolls import CERTAIN_UP_TO, succeeds
from tohit.battletech.unit.events import highlights
from tohit.battletech.unit.model import MOST_HEAT, MOST_NOTED, Hit
from tohit.battletech.unit.state import UnitState
from tohit.core.dice import Dice
from tohit.core.needs import Unfinished, each
from tohit.core.notation import D6
from tohit.core.outcome import Variants
from tohit.core.text import one_line

_OUTCOME = Variants[PhysicalAttackOutcome](
    PhysicalAttackResolved, PhysicalAttackNotAllowed, PhysicalAttackNeedsDice
)


def resolve_physical_attack(attack: PhysicalAttack, dice: Dice) -> PhysicalAttackOutcome:
    plan = plan_physical_attack(attack)
    blow, strike = plan.blow, Strike(plan)
    attacker, target, stop = attack.attacker, attack.target, None
    if plan.reasons:
        strike.hit, summary = False, plan.refusal()
    else:
        try:
            strike.play(dice)
            attacker, target, summary = blow.attacker.written(), blow.target.written(), strike.summary()
        except Unfinished as waiting:
            stop, summary = waiting, waiting.summary
    answer = PhysicalAnswer(
        summary=summary,
        limb=blow.limb,
        to_hit=plan.to_hit,
        damage=plan.damage,
        troopers_lost=plan.troopers_lost,
        attacker_damage=plan.attacker_damage,
        location_table=plan.table,
        location_rule=plan.table_rule,
        notes=plan.notes,
        attacker=attacker,
        target=target,
        roll=strike.roll,
        hit=strike.hit,
        hits=strike.hits,
        attacker_hits=strike.attacker_hits,
        fall=strike.fall,
        piloting_rolls=strike.owed,
        events=(*blow.target.events, *blow.attacker.events),
        **dice.receipt(),
    )
    return _OUTCOME.of(answer, plan.reasons, stop)


class Strike:
    """The attack as far as the dice have gone."""

    def __init__(self, plan: PhysicalPlan) -> None:
        self.plan, self.blow = plan, plan.blow
        self.roll: int | None = None
        self.hit: bool | None = None
        self.hits: tuple[Hit, ...] = ()
        self.attacker_hits: tuple[Hit, ...] = ()
        self.fall: Fall | None = None
        self.owed: tuple[OwedRoll, ...] = ()
        self.fails = False
        """Whether it misses with no roll."""

    def play(self, dice: Dice) -> None:
        self.roll_to_hit(dice, "attack")
        self.land(dice)

    def roll_to_hit(self, dice: Dice, key: str) -> None:
        """This and `roll_locations` change no unit."""
        blow, needed = self.blow, self.plan.to_hit.total
        if not self.fails and (needed > CERTAIN_UP_TO or blow.kind.backlash):
            self.roll = blow.attacker.roll(dice, key, f"{blow.kind.title}: hit on {needed} or more")
        self.hit = not self.fails and (self.roll is None or succeeds(needed, self.roll))

    def roll_locations(self, dice: Dice) -> None:
        if self.hit and not self.hits:
            plan, attacker, title = self.plan, self.blow.attacker, self.blow.kind.title
            rolled = attacker.roll(dice, "damage", f"{title}: damage", D6) if plan.rolls_damage else None
            self.hits = plan.landing.roll(plan.groups(rolled), dice, title, attacker.id)

    def land(self, dice: Dice, spare_attacker: bool = False) -> None:
        """Mark what it does to both, or leave the attacker's part to the caller."""
        blow, attacker = self.blow, self.blow.attacker
        attacker.actor = blow.target.actor = attacker.id
        self.owed = self.plan.rolls_owed(bool(self.hit))
        if self.plan.backlash(self.roll) and owes_rolls(attacker, "struck_itself"):
            self.owed += (owed_roll("attacker", "struck_itself", attacker.edition),)
        for owed in self.owed:
            owe_roll(blow.target if owed.who == "target" else attacker, owed.cause)
        if blow.name != "accidental_fall":
            made = (*attacker.turn.physical_attacks, blow.made)
            attacker.turn.physical_attacks = made[-MOST_NOTED:]
        attacker.turn.own_heat = min(attacker.turn.own_heat + blow.kind.heat, MOST_HEAT)
        each(lambda step: step(dice), (self._damage_target, *[self._damage_attacker] * (not spare_attacker)))

    def _damage_target(self, dice: Dice) -> None:
        if self.hit:
            self.roll_locations(dice)
            self._apply(self.blow.target, self.hits, dice)
            if self.blow.weapon:
                self.blow.weapon.after_hit(self.blow, self.hits, self.plan.to_hit.total, dice)

    def _damage_attacker(self, dice: Dice) -> None:
        blow, attacker, damage = self.blow, self.blow.attacker, self.plan.attacker_damage
        levels, from_above = levels_fallen(blow, bool(self.hit)), blow.name == "death_from_above"
        if levels is not None and attacker.chassis.stands:
            self.fall = roll_fall(attacker, levels, (), dice, on_back=from_above, held=blow.held)
            self.attacker_hits = self.fall.hits
            if blow.held:
                hold_fall(attacker, self.fall)
            else:
                apply_fall(attacker, self.fall, dice)
        else:
            collides = damage and blow.name != "thrash" and (self.hit or blow.name == "accidental_fall")
            groups = in_groups(damage.total if damage and collides else 0, GROUPS_OF) + in_groups(
                self.plan.backlash(self.roll), None
            )
            landing = landing_on(attacker, "kick" if from_above else "hit", "front", blow.kind)
            dice = dice.scoped("attacker")
            self.attacker_hits = landing.roll(groups, dice, "Attacker", attacker.id)
            self._apply(attacker, self.attacker_hits, dice)

    def _apply(self, unit: UnitState, hits: tuple[Hit, ...], dice: Dice) -> None:
        if not self.blow.held:
            take_hits(unit, keyed(hits, dice))

    def summary(self) -> str:
        blow, needed = self.blow, self.plan.to_hit.total
        rolled = "automatic" if self.roll is None else f"{self.roll}, needing {needed}"
        who, whom = blow.attacker.called("the attacker"), blow.target.called("the target")
        result, landed = "hits" if self.hit else "misses", describe_hits(self.hits, blow.target.chassis)
        text = f"{blow.kind.title} by {who} {result} {whom} ({rolled}){landed}."
        if taken := sum(hit.damage for hit in self.attacker_hits):
            text += f" The attacker {'falls, and ' if self.fall else ''}takes {taken}."
        return one_line(text + highlights(blow.target.events) + highlights(blow.attacker.events))
