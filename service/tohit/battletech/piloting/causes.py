"""What calls for a piloting roll."""

from collections.abc import Callable, Iterable

from msgspec import Struct

from tohit.battletech.anatomy import Location
from tohit.battletech.editions.edition import Edition
from tohit.battletech.rules import BOTH_EDITIONS, LATER_BOOKS, RULES, in_core
from tohit.battletech.unit.model import MOST_OWED, MOST_PHASE_DAMAGE
from tohit.battletech.unit.state import UnitState
from tohit.core.errors import Invalid
from tohit.core.rules import Rule
from tohit.core.text import unknown
from tohit.core.values import Output

HEAVY_DAMAGE_FROM = 20
_OWES = "_owes_a_roll"

PILOTING_OWED = RULES.declare(
    "procedure",
    "piloting_owed",
    "A piloting roll is owed",
    "A standing 'Mech owes a roll for 20 damage in a phase, for each hit to its gyro, hip or a leg actuator, "
    "for shutting down, and after some physical attacks. A lost leg or a second gyro hit is a certain fall.",
    source=BOTH_EDITIONS,
    core=in_core(
        "a club's target owes one too. A foot hit calls for none, and one leg's hits in a phase for one in "
        "all."
    ),
)
HEAVY_DAMAGE = RULES.declare(
    "modifier",
    "heavy_damage",
    "20 or more damage",
    "+1 to every piloting roll of a phase in which the 'Mech took 20 or more damage.",
    source=BOTH_EDITIONS,
)
GYRO = RULES.declare(
    "modifier",
    "gyro",
    "Gyro hit",
    "+3 to piloting for a gyro hit. With a second, the 'Mech falls and cannot stand.",
    source=BOTH_EDITIONS,
    ruling="The pilot's roll to avoid injury takes +3 for each of the two hits.",
    core=in_core("+2."),
)
HIP = RULES.declare(
    "modifier",
    "hip",
    "Hip hit",
    "+2 to piloting, in place of that leg's other actuators. Each hip halves walking MP, rounding up, and "
    "two leave none.",
    source=BOTH_EDITIONS,
    core=in_core("+1 to piloting and -1 walking MP, beside that leg's other hits."),
)
LEG_ACTUATOR = RULES.declare(
    "modifier",
    "leg_actuator",
    "Leg actuator hit",
    "+1 to piloting and -1 walking MP for each upper leg, lower leg or foot actuator that is hit.",
    source=BOTH_EDITIONS,
    core=in_core("a foot adds nothing to piloting."),
)
LEG_DESTROYED = RULES.declare(
    "modifier",
    "leg_destroyed",
    "Leg destroyed",
    "The 'Mech falls, and takes +5 to piloting from then on, in place of that leg's actuators. On one leg "
    "it has 1 walking MP and cannot run.",
    source=BOTH_EDITIONS,
    core=in_core("+4, and it may run. A quad takes +1, +2 and +4 in all for one, two and three legs."),
)
REACTOR_DOWN = RULES.declare(
    "modifier", "reactor_down", "Reactor shut down", "+3 to piloting.", source=BOTH_EDITIONS
)
COLLISION = RULES.declare(
    "modifier",
    "collision",
    "Collision",
    "Piloting is at +2 for both sides of a charge, and for the target of a death from above or an "
    "accidental fall. It is at +4 for the 'Mech that lands a death from above.",
    source=BOTH_EDITIONS,
    ruling="The modifiers of all a phase's causes apply to each of its rolls.",
    core=in_core("landing a death from above is +2."),
)
RECOIL = RULES.declare(
    "modifier",
    "recoil",
    "Heavy Gauss recoil",
    "A 'Mech that moved and fires a Heavy Gauss rifle owes a piloting roll: +2 up to 35 tons, +1 up to 55, "
    "0 up to 75, and -1 above. The modifier is for that roll alone.",
    source=BOTH_EDITIONS,
    core=in_core("it owes none."),
)


OFF_BALANCE = RULES.declare(
    "modifier",
    "off_balance",
    "Pulled off balance",
    "Piloting is at +2 after a miss with a mace, and at +3 for a leg caught by a chain whip.",
    source=LATER_BOOKS,
    core=in_core("a miss with a mace calls for no roll."),
)


class Cause(Struct, frozen=True):
    label: str
    rule: Rule | None = None
    modifier: int | Callable[[Edition], int] = 0
    """What it adds to the phase's rolls, unless the unit's own condition already shows `rule`."""
    falls: bool = False

    def modifier_in(self, edition: Edition) -> int:
        return self.modifier if isinstance(self.modifier, int) else self.modifier(edition)


CAUSES: dict[str, Cause] = {
    "none": Cause("No roll"),
    "plain": Cause("Piloting roll"),
    "stand_up": Cause("Standing up"),
    "fall": Cause("A fall", falls=True),
    "held_fall": Cause("Fell in its own attack", falls=True),
    "heavy_damage": Cause("20 or more damage", HEAVY_DAMAGE, 1),
    "gyro_hit": Cause("Gyro hit", GYRO, lambda edition: edition.gyro_hit),
    "gyro_destroyed": Cause("Gyro destroyed", GYRO, lambda edition: 2 * edition.gyro_hit, falls=True),
    "hip_hit": Cause("Hip hit", HIP, lambda edition: edition.hip_hit),
    "leg_actuator_hit": Cause("Leg actuator hit", LEG_ACTUATOR, 1),
    "leg_destroyed": Cause("Leg destroyed", LEG_DESTROYED, lambda edition: edition.leg_lost, falls=True),
    "shutdown": Cause("Reactor shut down", REACTOR_DOWN, 3),
    "recoil": Cause("Fired a Heavy Gauss rifle after moving"),
    "kicked": Cause("Kicked"),
    "missed_kick": Cause("Missed a kick"),
    "clubbed": Cause("Clubbed"),
    "pushed": Cause("Pushed"),
    "domino": Cause("Displaced by another unit"),
    "charged": Cause("Struck by a charge", COLLISION, 2),
    "made_charge": Cause("Made a charge", COLLISION, 2),
    "struck_from_above": Cause("Struck from above", COLLISION, 2),
    "made_death_from_above": Cause(
        "Landed a death from above", COLLISION, lambda edition: edition.death_from_above_landing
    ),
    "thrashed": Cause("Thrashed"),
    "missed_mace": Cause("Missed with a mace", OFF_BALANCE, 2),
    "struck_itself": Cause("Struck by its own weapon"),
    "tripped": Cause("Tripped by a whip", OFF_BALANCE, 3),
}


class OwedRoll(Output, frozen=True):
    """A piloting roll that is owed."""

    who: str
    """The field of the answer that holds the unit: `attacker`, `target` or `unit`."""
    cause: str
    """Its cause, as `piloting-rolls` takes it. New causes may appear."""
    label: str
    """What a player reads."""
    modifier: int
    """What this cause adds to the roll."""
    rule: str
    """The id of its rule, at `GET /v1/rules/{rule}`."""


def owed_roll(who: str, cause: str, edition: Edition) -> OwedRoll:
    return OwedRoll(who, cause, CAUSES[cause].label, CAUSES[cause].modifier_in(edition), PILOTING_OWED.id)


def check_causes(causes: Iterable[str], pointer: str) -> None:
    for index, cause in enumerate(causes):
        if cause not in CAUSES:
            raise Invalid(f"{pointer}/{index}", unknown("cause", cause, CAUSES))


def owes_rolls(unit: UnitState, cause: str) -> bool:
    return _can_owe(unit, cause) and (not unit.prone or cause == "thrashed")


def _can_owe(unit: UnitState, cause: str) -> bool:
    return unit.chassis.stands and not unit.destroyed and cause not in unit.edition.no_roll_for


def is_spared(unit: UnitState, cause: str) -> bool:
    """Whether it would owe the roll, were it standing."""
    return _can_owe(unit, cause) and not owes_rolls(unit, cause)


def owe_roll(unit: UnitState, cause: str) -> None:
    """Note a piloting roll, if the unit has anything to lose by failing it."""
    label = CAUSES[cause].label
    if owes_rolls(unit, cause):
        unit.turn.piloting_owed = (*unit.turn.piloting_owed, cause)[-MOST_OWED:]
        owed = "It falls when the phase ends" if CAUSES[cause].falls else "A piloting roll is owed"
        unit.record("piloting_owed", PILOTING_OWED, f"{owed}: {label}.")
    elif is_spared(unit, cause):
        unit.record(
            "piloting_spared", PILOTING_OWED, f"It is already down, so no piloting roll is owed: {label}."
        )


def owe_roll_for_leg(unit: UnitState, leg: Location, actuator: str) -> None:
    """Where a leg makes one roll a phase, `turn.noted` has the legs whose roll is among those owed."""
    turn, edition, mark = unit.turn, unit.edition, f"{leg}{_OWES}"
    if actuator == "foot" and "foot_hit" in edition.no_roll_for:
        return
    if edition.one_roll_a_leg and not unit.prone:
        if "hip_hit" not in turn.piloting_owed and "leg_actuator_hit" not in turn.piloting_owed:
            turn.noted = tuple(each for each in turn.noted if not each.endswith(_OWES))
        if mark in turn.noted:
            unit.record(
                "piloting_spared", PILOTING_OWED, "That leg already owes its one roll of the phase.", leg
            )
            return
        turn.note(mark)
    owe_roll(unit, "hip_hit" if actuator == "hip" else "leg_actuator_hit")


def note_damage(unit: UnitState, points: int) -> None:
    """Count damage toward the phase's, which at 20 calls for a roll."""
    before, unit.has_turn = unit.turn.phase_damage, True
    unit.turn.phase_damage = min(before + points, MOST_PHASE_DAMAGE)
    if before < HEAVY_DAMAGE_FROM <= before + points:
        owe_roll(unit, "heavy_damage")
