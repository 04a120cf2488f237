"""Phases 9 and 10: melee is declared, and fought in order of initiative."""

from collections.abc import Iterator
from itertools import groupby

from msgspec.structs import replace

from tohit.core.breakdown import Reason
from tohit.rolemaster.activity import cannot_melee
from tohit.rolemaster.arms import HELD_AS_SHIELD, Slot, arm_for
from tohit.rolemaster.combatant import Combatant
from tohit.rolemaster.condition import cannot_act, cannot_attack
from tohit.rolemaster.engagement import CANNOT_MELEE, Engagement, parry_barred
from tohit.rolemaster.initiative import INITIATIVE, initiative_order
from tohit.rolemaster.maneuver import Attempt
from tohit.rolemaster.options import OPTION_OFF
from tohit.rolemaster.parry import FULL_PARRY, PARRY_OTHER_FOE, excess_parry, takes_whole_ob
from tohit.rolemaster.round.battle import Battle
from tohit.rolemaster.round.exchange import Blow, aim, exchange
from tohit.rolemaster.rules import RULES
from tohit.rolemaster.setting import Setting
from tohit.rolemaster.strike import ATTACK
from tohit.rolemaster.swing import throws_in_melee

MELEE = RULES.declare(
    "procedure",
    "melee",
    "Melee Phase",
    "Phase 9: each fighter declares a foe, and the split of OB between attack and parry.",
    sheet=("Round: phase 9, melee",),
    ruling="A parry is within its limit if it was so at the start of the round, or is so now.",
)
MELEE_RESULT = RULES.declare(
    "procedure",
    "melee_result",
    "Melee Result",
    "Phase 10: attacks are made in order of initiative, and each result applies at once.",
    sheet=("Round: phase 10, melee result",),
    ruling="A fighter who was stunned or dropped earlier in the round does not swing.",
)

_FIRST, _THROWN, _SECOND = range(3)


class Melee:
    """The melee of one round, from its declaration to its result."""

    def __init__(self) -> None:
        self._attacks: dict[str, list[Slot]] = {}
        self._foes: dict[str, str] = {}

    def declare(self, battle: Battle) -> None:
        for own_id in battle.now:
            declared = battle.given[own_id].declared
            if declared.target is None and not declared.parry:
                continue
            fighter = battle.amend(own_id, parry=declared.parry)
            bars = battle.setting.house(fighter).refusals(_bars(fighter, battle.setting))
            if bars:
                battle.cannot_melee.add(own_id)
            if not declared.acted:
                self._declare(battle, own_id, bars)

    def _declare(self, battle: Battle, own_id: str, bars: tuple[Reason, ...]) -> None:
        fighter, setting = battle.now[own_id], battle.setting
        action, who = fighter.declared, fighter.called()
        reasons = list(bars)
        if action.target and not bars:
            foe = battle.now[action.target]
            if excess_parry(replace(battle.given[own_id], action=action), foe, who, setting):
                reasons += excess_parry(fighter, foe, who, setting)
        if battle.refuses("melee", MELEE, own_id, action.target, reasons):
            return
        engaged = f"engages {battle.now[action.target].called()}" if action.target else "stands guard"
        parrying = f", parrying with {action.parry}" if action.parry else ""
        battle.report("melee", MELEE, own_id, action.target, f"{who} {engaged}{parrying}.")
        if action.next_target and "changing_targets" not in setting.options:
            reason = OPTION_OFF.reason("A `next_target` needs the option `changing_targets`")
            battle.refuses("melee", MELEE, own_id, action.next_target, (reason,))
        if action.target and (slots := list(_attacking_hands(fighter, setting))):
            self._attacks[own_id] = slots

    def fight(self, battle: Battle) -> None:
        able = []
        for own_id in self._attacks:
            fighter = battle.now[own_id]
            reasons = cannot_attack(fighter, fighter.called())
            if not battle.refuses("attack", ATTACK, own_id, fighter.declared.target, reasons):
                able.append(own_id)
        swings = []
        for place in initiative_order(able, battle.now, battle.setting, battle.dice):
            fighter = battle.now[place.id]
            summary = f"{fighter.called()} has initiative {place.initiative.total}."
            battle.report(
                "initiative",
                INITIATIVE,
                place.id,
                None,
                summary,
                initiative=place.initiative,
                rank=place.rank,
            )
            for slot in self._attacks[place.id]:
                thrown = throws_in_melee(arm_for(fighter, slot, battle.setting), battle.setting)
                wave = _SECOND if slot == "second_weapon" else _THROWN if thrown else _FIRST
                swings.append((wave, place.rank, place.id, slot))
        for _, together in groupby(sorted(swings), key=lambda swing: swing[:2]):
            exchange(
                battle, [blow for *_, own_id, slot in together if (blow := self._aim(battle, own_id, slot))]
            )

    def _foe(self, battle: Battle, own_id: str) -> str:
        """It is settled at the first swing, because both weapons attack the same foe."""
        if own_id not in self._foes:
            action = battle.now[own_id].declared
            target = action.target or own_id
            changes = "changing_targets" in battle.setting.options and battle.now[target].is_dropped
            self._foes[own_id] = (action.next_target if changes else None) or target
        return self._foes[own_id]

    def _aim(self, battle: Battle, own_id: str, slot: Slot) -> Blow | None:
        setting, target = battle.setting, self._foe(battle, own_id)
        fighter, foe = battle.now[own_id], battle.now[target]
        barred = parry_barred(foe, fighter, setting)
        if target in battle.cannot_melee:
            barred = CANNOT_MELEE
        action = fighter.declared
        meeting = Engagement(
            fighter,
            foe,
            battle.pointers[own_id],
            slot,
            action.flank,
            action.rear,
            None,
            "melee",
            parry_barred=barred,
        )
        name = "second_attack" if slot == "second_weapon" else "attack"
        blow = aim(battle, own_id, target, name, meeting, ("attack", ATTACK))
        if blow and blow.strike.swing.arm.is_missile:
            difficulty = setting.values.missile_in_melee_difficulty
            blow.needs_maneuver(Attempt(fighter, "Throwing in melee", difficulty, setting))
        return blow


def _bars(fighter: Combatant, setting: Setting) -> Iterator[Reason]:
    """What keeps a fighter out of melee altogether, parry and all."""
    who = fighter.called()
    yield from cannot_act(fighter, who)
    yield from cannot_melee(fighter, who, setting)
    if fighter.declared.target is None:
        yield PARRY_OTHER_FOE.reason(f"{who} has no `target` to parry")


def _attacking_hands(fighter: Combatant, setting: Setting) -> Iterator[Slot]:
    """A weapon that its wielder keeps for defense is not an attack that failed, so it makes no event."""
    house, action = setting.house(fighter), fighter.declared
    committed = 0 if house.ignores(FULL_PARRY) else action.parry + action.missile_parry
    slots: tuple[Slot, ...] = ("weapon", "second_weapon") if fighter.second_weapon else ("weapon",)
    for slot in slots:
        arm = arm_for(fighter, slot, setting)
        shields = arm.weapon.as_shield and not house.ignores(HELD_AS_SHIELD)
        if not shields and (arm.special or not takes_whole_ob(fighter, slot, committed, setting)):
            yield slot
