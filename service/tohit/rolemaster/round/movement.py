"""Phase 6, movement and maneuvers, and the orientation rolls of phases 3 and 11."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from tohit.core.breakdown import Reason
from tohit.core.needs import Unfinished, merged
from tohit.core.rules import Rule
from tohit.rolemaster.action import ManeuverAttempt
from tohit.rolemaster.activity import READYING_ACTIVITY, activity_used, reload_activity
from tohit.rolemaster.arms import NO_WEAPON, arm_for
from tohit.rolemaster.combatant import Combatant
from tohit.rolemaster.condition import cannot_act
from tohit.rolemaster.maneuver import MANEUVER, Attempt
from tohit.rolemaster.options import OPTION_OFF
from tohit.rolemaster.round.battle import Battle, status_of
from tohit.rolemaster.rules import RULES
from tohit.rolemaster.setting import Setting
from tohit.rolemaster.weapon import LAUNCHERS

WHOLE_ROUND = 100

_ORIENTATION = (
    "It is a maneuver roll, for those who declare one. What its result means is left to the game master."
)

SPELL_ORIENTATION = RULES.declare(
    "procedure",
    "spell_orientation",
    "Spell Orientation",
    "Phase 3: orientation rolls, after a teleport or other unusual movement.",
    sheet=("Round: phase 3, spell orientation",),
    ruling=_ORIENTATION,
)
MOVEMENT = RULES.declare(
    "procedure",
    "movement",
    "Movement/Maneuver",
    "Phase 6: combatants move up to their allowance, and maneuvers are rolled.",
    sheet=("Round: phase 6, movement and maneuvers",),
)
FINAL_ORIENTATION = RULES.declare(
    "procedure",
    "final_orientation",
    "Final Orientation",
    "Phase 11: orientation rolls, for those under great pressure.",
    sheet=("Round: phase 11, final orientation",),
    ruling=_ORIENTATION,
)
RELOADING = RULES.declare(
    "procedure",
    "reloading",
    "Reloading",
    "With the option `reloading`, a bow or a sling is reloaded in the movement phase, for a share of "
    "the activity.",
    sheet=("Optional rules: reloading",),
    ruling="The sheet gives no figures: the share is the weapon's `reload_percent`, or comes from "
    "`option_values`. A maneuver is rolled only if `reload_difficulty` is set there.",
)
OVER_ACTIVITY = RULES.declare(
    "refusal",
    "over_activity",
    "More than a round's activity",
    "Readying, a missile parry, a reload and movement cannot come to more than 100% of a round.",
    sheet=("Round: ten seconds of activity",),
    ruling="It is the movement and the reload that are refused. Their penalties stay.",
)


class Roller(NamedTuple):
    """A maneuver that is due, and how to report it."""

    actor: str
    key: str
    kind: str
    rule: Rule
    attempt: Attempt


def report_attempt(battle: Battle, roller: Roller, stop: Unfinished | None) -> None:
    actor, key, kind, rule, attempt = roller
    details = {
        "key": key,
        "net_roll": attempt.net_roll,
        "maneuver": attempt.result,
        "notes": tuple(attempt.notes),
    }
    battle.report(kind, rule, actor, None, attempt.summary(), status_of(stop), **details)


def _roll_together(battle: Battle, rollers: Sequence[Roller]) -> None:
    before = {roller.actor: battle.now[roller.actor] for roller in rollers}
    stops = []
    for roller in rollers:
        if battle.refuses(roller.kind, roller.rule, roller.actor, None, roller.attempt.reasons):
            continue
        try:
            roller.attempt.roll(battle.dice, roller.key)
        except Unfinished as stop:
            stops.append(stop)
            report_attempt(battle, roller, stop)
        else:
            battle.now[roller.actor] = roller.attempt.after(battle.now[roller.actor])
            report_attempt(battle, roller, None)
    if stops:
        raise merged(stops)
    battle.report_falls(before)


def _declared_rolls(battle: Battle, field: str, kind: str, rule: Rule) -> Iterator[Roller]:
    for own_id, combatant, action in battle.turns():
        declared: ManeuverAttempt | None = getattr(action, field)
        if declared:
            bonuses = declared.skill_bonus, declared.stat_bonus
            attempt = Attempt(combatant, kind.capitalize(), declared.difficulty, battle.setting, *bonuses)
            yield Roller(own_id, f"{own_id}.{field}", kind, rule, attempt)


def orient_after_spells(battle: Battle) -> None:
    _roll_together(
        battle, list(_declared_rolls(battle, "spell_orientation", "orientation", SPELL_ORIENTATION))
    )


def orient_at_the_end(battle: Battle) -> None:
    _roll_together(
        battle, list(_declared_rolls(battle, "final_orientation", "orientation", FINAL_ORIENTATION))
    )


def move(battle: Battle) -> None:
    setting = battle.setting
    reloads = []
    for own_id, combatant, action in battle.turns():
        who = combatant.called()
        if action.readying and not battle.refuses(
            "readying", MOVEMENT, own_id, None, cannot_ready(battle, own_id)
        ):
            share = READYING_ACTIVITY[action.readying]
            summary = f"{who} is {action.readying} a weapon, for {share}% of the round."
            battle.report("readying", MOVEMENT, own_id, None, summary)
        if action.moved_percent and not battle.refuses(
            "movement", MOVEMENT, own_id, None, _unable(combatant, setting)
        ):
            battle.report(
                "movement", MOVEMENT, own_id, None, f"{who} moves {action.moved_percent}% of the allowance."
            )
        if not action.reload:
            continue
        if battle.refuses("reload", RELOADING, own_id, None, _cannot_reload(combatant, setting)):
            battle.amend(own_id, reload=False)
        elif difficulty := setting.values.reload_difficulty:
            attempt = Attempt(combatant, "Reload", difficulty, setting)
            reloads.append(Roller(own_id, f"{own_id}.reload", "reload", RELOADING, attempt))
        else:
            battle.now[own_id] = reloaded(combatant, setting)
            summary = f"{who} reloads, for {reload_activity(combatant, setting)}% of the round."
            battle.report("reload", RELOADING, own_id, None, summary)
    _roll_together(battle, [*reloads, *_declared_rolls(battle, "maneuver", "maneuver", MANEUVER)])
    for reload in reloads:
        if not reload.attempt.failed:
            battle.now[reload.actor] = reloaded(battle.now[reload.actor], setting)


def cannot_ready(battle: Battle, own_id: str) -> tuple[Reason, ...]:
    """A weapon is drawn from the start of the round, so it is the state then that decides."""
    combatant = battle.given[own_id]
    return battle.setting.house(combatant).refusals(cannot_act(combatant, combatant.called()))


def _unable(combatant: Combatant, setting: Setting) -> Iterator[Reason]:
    yield from cannot_act(combatant, combatant.called())
    used = activity_used(combatant, setting)
    if used > WHOLE_ROUND:
        yield OVER_ACTIVITY.reason(f"{combatant.called()} has declared {used}% of a round's activity")


def _cannot_reload(combatant: Combatant, setting: Setting) -> Iterator[Reason]:
    if "reloading" not in setting.options:
        yield OPTION_OFF.reason("A reload needs the option `reloading`")
    if arm_for(combatant, "missile_weapon", setting).kind not in LAUNCHERS:
        yield NO_WEAPON.reason(f"{combatant.called()} has no bow or sling to reload")
    yield from _unable(combatant, setting)


def reloaded(combatant: Combatant, setting: Setting) -> Combatant:
    arm = arm_for(combatant, "missile_weapon", setting)
    return (
        combatant
        if arm.weapon.loaded
        else replace(combatant, **{arm.field: replace(arm.weapon, loaded=True)})
    )
