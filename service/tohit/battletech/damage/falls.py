"""Falling down. Its rolls are `fall.facing`, `fall.location.{n}` and `fall.pilot`."""

from collections.abc import Sequence

from msgspec.structs import replace

from tohit.battletech.anatomy import Side
from tohit.battletech.damage.apply import keyed, take_hits
from tohit.battletech.damage.hooks import AffectsDamage
from tohit.battletech.damage.locations import Landing, in_groups
from tohit.battletech.damage.pilot import hurt_pilot
from tohit.battletech.piloting.causes import owe_roll
from tohit.battletech.piloting.checks import helpless, roll_passes
from tohit.battletech.piloting.target_number import piloting_target
from tohit.battletech.rules import BOTH_EDITIONS, OURS, RULES, in_core
from tohit.battletech.unit.model import HeldFall, Hit
from tohit.battletech.unit.skills import PILOTING
from tohit.battletech.unit.state import UnitState
from tohit.core.breakdown import Breakdown, Terms, set_aside
from tohit.core.dice import Dice
from tohit.core.errors import Invalid
from tohit.core.needs import each
from tohit.core.notation import D6
from tohit.core.rules import HOUSE_RULE
from tohit.core.text import counted
from tohit.core.values import Output

GROUPS_OF = 5

FALLING = RULES.declare(
    "procedure",
    "falling",
    "A fall",
    "On 1d6 the 'Mech lands on its front (1), right (2, 3), rear (4) or left (5, 6), turned 0 to 5 hexsides "
    "to the right. The damage lands in fives. The pilot takes a hit unless a second piloting roll passes.",
    source=BOTH_EDITIONS,
    ruling="In a held attack only the damage is rolled. The 'Mech goes prone when the phase ends, and its "
    "pilot rolls then, on the number of the moment when it fell.",
    core=in_core(
        "it lands on its back on a 1 and otherwise on its front, and does not turn. The pilot's roll takes "
        "only skill and height, and is made even if the 'Mech is shut down."
    ),
)
FALL_DAMAGE = RULES.declare(
    "modifier",
    "fall_damage",
    "Falling damage",
    "A tenth of the tonnage, rounded up, times one more than the levels fallen.",
    source=BOTH_EDITIONS,
    sheet=("Physical attack table: falling damage to the attacker",),
)
FALL_IN_WATER = RULES.declare(
    "modifier",
    "fall_in_water",
    "Halved in water",
    "A fall in water does half damage.",
    source=BOTH_EDITIONS,
    ruling="The half is rounded up.",
    core=in_core("it is rounded down."),
)
FALL_HEIGHT = RULES.declare(
    "modifier",
    "fall_height",
    "Height of the fall",
    "The pilot's roll to avoid injury is at +1 for each level above the first.",
    source=BOTH_EDITIONS,
    core=in_core("+1 for every level."),
)
DAMAGE_FLOOR = RULES.declare(
    "modifier",
    "damage_floor",
    "Damage does not go below 0",
    "A house modifier cannot make an attack repair its target.",
    source=OURS,
    ignorable=False,
)


class Fall(Output, frozen=True):
    """A fall, and what it did."""

    levels: int
    """The levels fallen. 0 is a fall within its own hex."""
    side: Side
    """The side that hit the ground."""
    hexsides_turned: int
    """How far its facing turned to the right."""
    damage: Breakdown | None
    """The damage. Null if the unit's `tonnage` is not given, or a held attack has already given it."""
    hits: tuple[Hit, ...]
    """That damage, as it landed."""
    pilot_target: Breakdown
    """The number on which the pilot avoids injury."""
    pilot_hurt: bool | None
    """Whether the pilot took a hit by failing that roll. Null while the fall is held."""
    rule: str
    """The id of its rule, at `GET /v1/rules/{rule}`."""


def fall_damage(unit: UnitState, levels: int) -> Breakdown | None:
    if unit.tonnage is None:
        return None
    house, tenth = unit.house, -(-unit.tonnage // 10)
    label = (
        f"Fall of {counted(levels, 'level')} ({tenth} x {levels + 1})"
        if levels
        else f"Fall ({unit.tonnage} tons)"
    )
    damage = house.sum([FALL_DAMAGE.item(tenth * (levels + 1), label)])
    if unit.water_depth:
        damage = house.brought_to(
            damage, (damage.total + unit.edition.water_fall_rounds_up) // 2, FALL_IN_WATER
        )
    return house.floored(house.breakdown("fall_damage", damage.terms()), 0, DAMAGE_FLOOR)


def roll_fall(
    unit: UnitState,
    levels: int,
    causes: Sequence[str],
    dice: Dice,
    on_back: bool = False,
    held: bool = False,
    extra: Terms = (),
) -> Fall:
    """Roll a fall, without changing the unit. One that is `held` leaves the pilot's roll for later.

    `extra` is what else that roll takes.
    """
    damage = fall_damage(unit, levels)
    target = _pilot_target(unit, levels, [*piloting_target(unit, causes).terms(), *extra])
    side: Side = "rear"
    turned = 0
    hurt: bool | None = None
    hits: tuple[Hit, ...] = ()

    def land() -> None:
        nonlocal side, turned, hits
        if not on_back:
            side, turned = unit.edition.sprawls[
                unit.roll(dice, "fall.facing", "Facing after the fall", D6) - 1
            ]
        groups = in_groups(damage.total if damage else 0, GROUPS_OF)
        hits = Landing("hit", side, unit.chassis, kind="fall").roll(
            groups, dice.scoped("fall"), "Fall", unit.id
        )

    def brace() -> None:
        nonlocal hurt
        hurt = None if held else _pilot_is_hurt(unit, target.total, dice, causes)

    each(lambda step: step(), (land, brace))
    return Fall(levels, side, turned, damage, hits, target, hurt, FALLING.id)


def _pilot_target(unit: UnitState, levels: int, terms: Terms) -> Breakdown:
    if unit.edition.pilot_braces_on_skill:
        own = (PILOTING.code, HOUSE_RULE.code)
        terms = [
            term if term.code in own else set_aside(term, "Only skill and height count") for term in terms
        ]
    height = FALL_HEIGHT.item(
        max(0, levels - unit.edition.harmless_levels), f"Fell {counted(levels, 'level')}"
    )
    return unit.house.sum(terms, [height])


def _pilot_is_hurt(unit: UnitState, needed: int, dice: Dice, causes: Sequence[str] = ()) -> bool:
    cannot_brace = not unit.conscious if unit.edition.pilot_braces_on_skill else bool(helpless(unit, causes))
    return cannot_brace or not roll_passes(unit, needed, dice, "fall.pilot", "Avoid injury in the fall")[0]


def hold_fall(unit: UnitState, fall: Fall) -> None:
    """Note the fall in `turn`, so that the rest of the phase still finds the unit as it was."""
    if unit.turn.held_fall is not None:
        raise Invalid(
            f"{unit.at}/turn/held_fall", "One fall is already held. Settle it with `piloting-rolls`."
        )
    unit.turn.held_fall = HeldFall(fall.pilot_target.total, fall.levels, fall.side, fall.hexsides_turned)
    if unit.is_standing:
        owe_roll(unit, "held_fall")


def settle_fall(unit: UnitState, held: HeldFall, dice: Dice) -> Fall:
    """Finish a held fall, all but its damage."""
    target = Breakdown.of([FALLING.item(held.pilot_target, "The number when it fell")])
    hurt = _pilot_is_hurt(unit, target.total, dice)
    fall = Fall(held.levels, held.side, held.hexsides_turned, None, (), target, hurt, FALLING.id)
    unit.turn.held_fall = None
    apply_fall(unit, fall, dice)
    return fall


def apply_fall(unit: UnitState, fall: Fall, dice: Dice) -> None:
    """The unit is down, and owes no more rolls to stay up."""
    unit.prone, unit.turn.piloting_owed, unit.twist, unit.arms_flipped = True, (), None, False
    if unit.position is not None:
        unit.position = replace(unit.position, facing=(unit.position.facing + fall.hexsides_turned) % 6)
    damage = fall.damage.total if fall.damage else 0
    where = "back" if fall.side == "rear" else fall.side if fall.side == "front" else f"{fall.side} side"
    summary = f"{unit.called()} falls on its {where}" + (f" for {damage} damage." if damage else ".")
    unit.record("fall", FALLING, summary, damage=damage)
    take_hits(unit, keyed(fall.hits, dice, "fall.location"))
    if fall.pilot_hurt:
        hurt_pilot(unit, 1, "the fall", dice.scoped("fall.pilot"))
    for system in unit.systems(AffectsDamage):
        system.after_fall(unit, dice)
