"""Falling down."""

from collections.abc import Sequence

from tohit.battletech.anatomy import Side
from tohit.battletech.balance import piloting_target
from tohit.battletech.condition import condition_of
from tohit.battletech.harm import numbered, take_hits
from tohit.battletech.ledger import Ledger
from tohit.battletech.locations import Landing, in_groups
from tohit.battletech.modifiers import CERTAIN_UP_TO, DAMAGE_FLOOR, HIGHEST_ROLL, succeeds
from tohit.battletech.pilot import hurt_pilot
from tohit.battletech.rules import BOTH_EDITIONS, RULES
from tohit.battletech.unit import HeldFall, Hit, Unit
from tohit.core.breakdown import Breakdown
from tohit.core.errors import Invalid
from tohit.core.house import HouseRules
from tohit.core.needs import each
from tohit.core.notation import D6
from tohit.core.text import counted
from tohit.core.values import Output

GROUPS_OF = 5
LANDINGS: dict[int, tuple[Side, int]] = {
    # roll: the side that hits the ground, hexsides turned to the right
    1: ("front", 0),
    2: ("right", 1),
    3: ("right", 2),
    4: ("rear", 3),
    5: ("left", 4),
    6: ("left", 5),
}

FALLING = RULES.declare(
    "procedure",
    "falling",
    "A fall",
    "On 1d6 the 'Mech lands on its front (1), right (2, 3), rear (4) or left (5, 6), turned 0 to 5 hexsides "
    "to the right. The damage lands in fives. The pilot takes a hit unless a second piloting roll passes.",
    source=BOTH_EDITIONS,
    ruling="In a held attack only the damage is rolled. The 'Mech goes prone when the phase ends, and its "
    "pilot rolls then, on the number of the moment when it fell.",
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
)
FALL_HEIGHT = RULES.declare(
    "modifier",
    "fall_height",
    "Height of the fall",
    "The pilot's roll to avoid injury is at +1 for each level above the first.",
    source=BOTH_EDITIONS,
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


def fall_damage(unit: Unit, levels: int, house: HouseRules) -> Breakdown | None:
    if unit.tonnage is None:
        return None
    tenth = -(-unit.tonnage // 10)
    label = (
        f"Fall of {counted(levels, 'level')} ({tenth} x {levels + 1})"
        if levels
        else f"Fall ({unit.tonnage} tons)"
    )
    damage = house.sum([FALL_DAMAGE.item(tenth * (levels + 1), label)])
    if unit.water_depth:
        damage = house.brought_to(damage, -(-damage.total // 2), FALL_IN_WATER)
    return house.floored(house.breakdown("fall_damage", damage.terms()), 0, DAMAGE_FLOOR)


def roll_passes(ledger: Ledger, needed: int, key: str, label: str) -> tuple[bool, int | None]:
    """A piloting roll, and its dice if it took any."""
    if not ledger.unit.pilot.conscious or needed > HIGHEST_ROLL:
        return False, None
    if needed <= CERTAIN_UP_TO:
        return True, None
    roll = ledger.roll(key, f"{label}: {needed} or more")
    return succeeds(needed, roll), roll


def roll_fall(
    ledger: Ledger,
    levels: int,
    causes: Sequence[str],
    house: HouseRules,
    on_back: bool = False,
    held: bool = False,
) -> Fall:
    """Roll a fall, without changing the unit. One that is `held` leaves the pilot's roll for later."""
    unit, damage = ledger.unit, fall_damage(ledger.unit, levels, house)
    target = piloting_target(unit, condition_of(unit), causes, house)
    target = house.sum(target.terms(), [FALL_HEIGHT.item(max(0, levels - 1), f"Fell {levels} levels")])
    side: Side = "rear"
    turned = 0
    hurt: bool | None = None
    hits: tuple[Hit, ...] = ()

    def land() -> None:
        nonlocal side, turned, hits
        if not on_back:
            side, turned = LANDINGS[ledger.roll("fall.facing", "Facing after the fall", D6)]
        groups = in_groups(damage.total if damage else 0, GROUPS_OF)
        hits = Landing("hit", side).roll(groups, ledger.dice, "fall.location", "Fall", unit.id)

    def brace() -> None:
        nonlocal hurt
        hurt = None if held else _pilot_is_hurt(ledger, target.total)

    each(lambda step: step(), (land, brace))
    return Fall(levels, side, turned, damage, hits, target, hurt, FALLING.id)


def _pilot_is_hurt(ledger: Ledger, needed: int) -> bool:
    safe, _ = roll_passes(ledger, needed, "fall.pilot", "Avoid injury in the fall")
    return not safe


def hold(ledger: Ledger, fall: Fall) -> None:
    """Note the fall in `turn`, so that the rest of the phase still finds the unit as it was."""
    if ledger.unit.noted.held_fall is not None:
        raise Invalid(
            f"{ledger.at}/turn/held_fall", "One fall is already held. Settle it with `piloting-rolls`."
        )
    ledger.note(held_fall=HeldFall(fall.pilot_target.total, fall.levels, fall.side, fall.hexsides_turned))
    if ledger.unit.is_standing_mech:
        ledger.owe("held_fall")


def settle(ledger: Ledger, held: HeldFall) -> Fall:
    """Finish a held fall, all but its damage."""
    target = Breakdown.of([FALLING.item(held.pilot_target, "The number when it fell")])
    hurt = _pilot_is_hurt(ledger, target.total)
    fall = Fall(held.levels, held.side, held.hexsides_turned, None, (), target, hurt, FALLING.id)
    ledger.note(held_fall=None)
    suffer(ledger, fall)
    return fall


def suffer(ledger: Ledger, fall: Fall) -> None:
    """The unit is down, and owes no more rolls to stay up."""
    ledger.change(prone=True)
    if ledger.unit.noted.piloting_owed:
        ledger.note(piloting_owed=())
    damage = fall.damage.total if fall.damage else 0
    where = "back" if fall.side == "rear" else fall.side if fall.side == "front" else f"{fall.side} side"
    summary = f"{ledger.unit.called('The unit')} falls on its {where}" + (
        f" for {damage} damage." if damage else "."
    )
    ledger.tell("fall", FALLING, summary, damage=damage)
    take_hits(ledger, fall.hits, numbered("fall.location"))
    if fall.pilot_hurt:
        hurt_pilot(ledger, 1, "the fall", "fall.pilot")
