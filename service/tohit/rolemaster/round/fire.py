"""Phases 4 and 5, and 7 and 8: missiles are declared, and land."""

from collections.abc import Iterator
from typing import Literal

from tohit.core.breakdown import Reason
from tohit.rolemaster.action import MissileFire
from tohit.rolemaster.arms import NO_SHIELD, Arm, arm_for
from tohit.rolemaster.combatant import Combatant
from tohit.rolemaster.condition import cannot_act
from tohit.rolemaster.engagement import Engagement
from tohit.rolemaster.maneuver import Attempt
from tohit.rolemaster.offense import fires_on_the_move
from tohit.rolemaster.parry import excess_missile_parry
from tohit.rolemaster.round.battle import Battle
from tohit.rolemaster.round.exchange import Blow, aim, exchange
from tohit.rolemaster.rules import RULES

FirePhase = Literal["fire_a", "fire_b"]

_SIMULTANEOUS = "An archer who is dropped in this phase still looses in it."

FIRE_A = RULES.declare(
    "procedure",
    "fire_a",
    "Fire Phase A",
    "Phase 4: missile parries, shots and throws are declared.",
    sheet=("Round: phase 4, fire A",),
    ruling="A missile parry that is refused is dropped, and costs neither OB nor activity.",
)
FIRE_RESULT_A = RULES.declare(
    "procedure",
    "fire_result_a",
    "Fire Result A",
    "Phase 5: the attacks of Fire Phase A are resolved simultaneously.",
    sheet=("Round: phase 5, fire result A",),
    ruling=_SIMULTANEOUS,
)
FIRE_B = RULES.declare(
    "procedure",
    "fire_b",
    "Fire Phase B",
    "Phase 7: second missile attacks are declared.",
    sheet=("Round: phase 7, fire B",),
)
FIRE_RESULT_B = RULES.declare(
    "procedure",
    "fire_result_b",
    "Fire Result B",
    "Phase 8: the attacks of Fire Phase B are resolved simultaneously.",
    sheet=("Round: phase 8, fire result B",),
    ruling=_SIMULTANEOUS,
)
NOT_SELF_RELOADING = RULES.declare(
    "refusal",
    "not_self_reloading",
    "Not self-reloading",
    "Fire Phase B is for self-reloading weapons.",
    sheet=("Round: fire B is for self-reloading weapons",),
    ruling="The sheet does not say which those are, so a weapon is refused only if its `self_reloading` is "
    "false. Even then it may fire after a reload, or make its first shot on the move, under those options.",
)


class Volley:
    """The missiles of one fire phase, from their declaration to their result."""

    def __init__(self, phase: FirePhase) -> None:
        self._phase = phase
        self._rule = FIRE_A if phase == "fire_a" else FIRE_B
        self._blows: list[Blow] = []

    def declare(self, battle: Battle) -> None:
        if self._phase == "fire_a":
            _declare_missile_parries(battle)
        shots = [
            (own_id, shot) for own_id, _, action in battle.turns() if (shot := getattr(action, self._phase))
        ]
        # A missile parry meets the first missile, so those that a shield faces come first.
        shots.sort(key=lambda pair: battle.shield_faces.get(pair[1].target, pair[0]) != pair[0])
        for own_id, shot in shots:
            if blow := self._aim(battle, own_id, shot):
                self._blows.append(blow)
                battle.missile_parry_used.add(shot.target)
                summary = f"{battle.now[own_id].called()} aims at {battle.now[shot.target].called()}."
                battle.report("fire", self._rule, own_id, shot.target, summary)
            else:
                battle.amend(own_id, **{self._phase: None})

    def land(self, battle: Battle) -> None:
        exchange(battle, self._blows)

    def _aim(self, battle: Battle, own_id: str, shot: MissileFire) -> Blow | None:
        archer, setting = battle.now[own_id], battle.setting
        action, arm = archer.declared, arm_for(archer, "missile_weapon", setting)
        flank, rear = shot.position(action)
        meeting = Engagement(
            archer,
            battle.now[shot.target],
            battle.pointers[own_id],
            "missile_weapon",
            flank,
            rear,
            shot.range_feet,
            self._phase,
            missile_parry_barred="It met an earlier missile"
            if shot.target in battle.missile_parry_used
            else None,
        )
        moving = fires_on_the_move(action, arm, self._phase, setting)
        reasons = _not_self_reloading(archer, arm, moving) if self._phase == "fire_b" else ()
        blow = aim(battle, own_id, shot.target, self._phase, meeting, ("fire", self._rule), reasons)
        if blow and moving:
            difficulty = setting.values.fire_while_moving_difficulty
            blow.needs_maneuver(Attempt(archer, "Firing while moving", difficulty, setting))
        return blow


def _not_self_reloading(archer: Combatant, arm: Arm, on_the_move: bool) -> Iterator[Reason]:
    action = archer.declared
    if arm.weapon.self_reloading is False and not (action.reload or (on_the_move and not action.fire_a)):
        yield NOT_SELF_RELOADING.reason(f"{archer.called()}'s weapon is not self-reloading")


def _declare_missile_parries(battle: Battle) -> None:
    setting = battle.setting
    for own_id, combatant, action in battle.turns():
        if not action.missile_parry:
            continue
        who = combatant.called()
        reasons = list(cannot_act(combatant, who))
        if combatant.shield is None:
            reasons.append(NO_SHIELD.reason(f"{who} has no shield to parry a missile with"))
        if excess_missile_parry(battle.given[own_id], who, setting):
            reasons += excess_missile_parry(combatant, who, setting)
        if battle.refuses("missile_parry", FIRE_A, own_id, None, reasons):
            battle.amend(own_id, missile_parry=0)
        else:
            battle.report(
                "missile_parry", FIRE_A, own_id, None, f"{who} parries a missile with {action.missile_parry}."
            )
