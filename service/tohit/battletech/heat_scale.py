"""What a turn adds to a unit's heat, and the thresholds of the heat scale."""

from collections.abc import Iterable, Iterator, Sequence

from tohit.battletech.anatomy import Location, spoken
from tohit.battletech.condition import Condition
from tohit.battletech.editions import Edition
from tohit.battletech.rules import BOTH_EDITIONS, COMMON_PLAY, RULES
from tohit.battletech.sheet import HeatSinks
from tohit.battletech.unit import FiredWeapon, Unit
from tohit.battletech.weapons import find_weapon, unknown_weapon
from tohit.core.breakdown import Breakdown, Item, Term, set_aside
from tohit.core.errors import Invalid
from tohit.core.house import HouseRules
from tohit.core.text import counted

CERTAIN_SHUTDOWN_FROM = 30
SHUTDOWN_NUMBERS = ((CERTAIN_SHUTDOWN_FROM, 13), (26, 10), (22, 8), (18, 6), (14, 4))
EXPLOSION_NUMBERS = ((28, 8), (23, 6), (19, 4))
LIFE_SUPPORT_HITS = ((26, 2), (15, 1))

_MOVEMENT_HEAT = {"stationary": 0, "walked": 1, "ran": 2}
_LEAST_JUMP_HEAT = 3

HEAT_CARRIED = RULES.declare(
    "modifier", "heat_carried", "Heat carried", "The heat left from the turn before.", source=BOTH_EDITIONS
)
MOVEMENT_HEAT = RULES.declare(
    "modifier",
    "movement_heat",
    "Heat of moving",
    "1 for walking, 2 for running, and for jumping the hexes jumped, at least 3.",
    source=BOTH_EDITIONS,
)
STANDING_HEAT = RULES.declare(
    "modifier",
    "standing_heat",
    "Heat of standing up",
    "1 for each attempt to stand.",
    source=COMMON_PLAY,
    ruling="Our sources are silent on standing up. This is the usual rule.",
)
WEAPON_HEAT = RULES.declare(
    "modifier",
    "weapon_heat",
    "Heat of a weapon",
    "Each weapon's heat, for each shot fired. A Streak launcher that misses does not fire.",
    source=BOTH_EDITIONS,
)
ENGINE_HEAT = RULES.declare(
    "modifier",
    "engine_heat",
    "Engine hits",
    "5 for each engine hit.",
    source=BOTH_EDITIONS,
    ruling="A reactor that is shut down leaks no heat.",
)
EXTERNAL_HEAT = RULES.declare(
    "modifier",
    "external_heat",
    "Heat from outside",
    "Heat dealt by flamers, or noted by the caller.",
    source=BOTH_EDITIONS,
    ruling="In Total Warfare, no more than 15 of it counts in a turn.",
)
HEAT_SINKS = RULES.declare(
    "modifier",
    "heat_sinks",
    "Heat sinks",
    "Each working sink sheds 1, and a double sink 2. A unit with no sheet has the ten single sinks that "
    "every 'Mech starts with.",
    source=BOTH_EDITIONS,
)
HEAT_FLOOR = RULES.declare(
    "modifier",
    "heat_floor",
    "Heat does not go below 0",
    "Spare cooling is lost.",
    source=BOTH_EDITIONS,
    ignorable=False,
)


def on_scale(scale: Iterable[tuple[int, int]], heat: int) -> int | None:
    """The figure of the highest threshold that the heat has reached."""
    return next((figure for least, figure in scale if heat >= least), None)


def fired_heat(unit: Unit, at: str) -> list[Item]:
    """The heat of the weapons in the unit's `turn`."""
    return [
        weapon_heat(fired.weapon, fired.location, _heat_of(fired, unit, f"{at}/turn/fired/{index}/weapon"))
        for index, fired in enumerate(unit.noted.fired)
    ]


def weapon_heat(name: str, location: Location | None, heat: int) -> Item:
    return WEAPON_HEAT.item(heat, f"{name} ({spoken(location)})" if location else name)


def heat_after_turn(
    unit: Unit, condition: Condition, weapons: Sequence[Item], house: HouseRules, edition: Edition
) -> Breakdown:
    terms = [*_movement(unit), *weapons, *_engine(unit, condition), *_external(unit, edition)]
    terms += _sinks(unit, condition)
    if unit.type != "mech":
        terms = [set_aside(term, "Only a 'Mech tracks heat") for term in terms]
    return house.floored(house.breakdown("heat", [HEAT_CARRIED.item(unit.heat)], terms), 0, HEAT_FLOOR)


def _heat_of(fired: FiredWeapon, unit: Unit, pointer: str) -> int:
    if fired.heat is not None:
        return fired.heat
    model = find_weapon(fired.weapon, unit.faction)
    if model is None:
        raise Invalid(pointer, f"{unknown_weapon(fired.weapon)} Another needs its `heat`.")
    return model.heat


def _movement(unit: Unit) -> Iterator[Term]:
    if unit.movement == "jumped":
        hexes = unit.hexes_moved or 0
        label = f"Jumped {hexes} hexes" if hexes >= _LEAST_JUMP_HEAT else "Jumped (at least 3)"
        yield MOVEMENT_HEAT.item(max(hexes, _LEAST_JUMP_HEAT), label)
    elif unit.movement is not None:
        yield MOVEMENT_HEAT.item(_MOVEMENT_HEAT[unit.movement], unit.movement.capitalize())
    yield STANDING_HEAT.item(unit.noted.stand_attempts)


def _engine(unit: Unit, condition: Condition) -> Iterator[Term]:
    hits = condition.damage.engine
    item = ENGINE_HEAT.item(5 * hits, counted(hits, "engine hit"))
    yield set_aside(item, "The reactor is shut down") if unit.shutdown else item


def _external(unit: Unit, edition: Edition) -> Iterator[Term]:
    heat, most = unit.noted.external_heat, edition.most_external_heat
    yield EXTERNAL_HEAT.item(heat)
    if most is not None and heat > most:
        yield EXTERNAL_HEAT.item(most - heat, f"No more than {most} from outside")


def _sinks(unit: Unit, condition: Condition) -> Iterator[Term]:
    sinks = unit.sheet.heat_sinks if unit.sheet else HeatSinks()
    each, noun = (2, "double heat sink") if sinks.double else (1, "heat sink")
    broken = min(condition.count_broken("heat_sink"), sinks.count)
    working = sinks.count - broken
    yield HEAT_SINKS.item(
        -each * working, counted(working, noun) + ("" if unit.sheet else " (no sheet given)")
    )
    yield HEAT_SINKS.ignored(-each * broken, "Destroyed", counted(broken, noun))
