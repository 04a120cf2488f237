"""What a turn adds to a unit's heat, and what its sinks take away."""

from collections.abc import Collection, Iterator, Sequence

from msgspec.structs import replace

from tohit.battletech.anatomy import Location
from tohit.battletech.heat.hooks import AffectsHeat
from tohit.battletech.rules import (
    BOTH_EDITIONS,
    COMMON_PLAY,
    FIGURE_MISSING,
    LATER_BOOKS,
    RULES,
    Remark,
    in_core,
    remark,
)
from tohit.battletech.unit.guns import Gun
from tohit.battletech.unit.notes import unapplied
from tohit.battletech.unit.state import UnitState
from tohit.battletech.weapons.names import find_weapon, unknown_weapon
from tohit.core.breakdown import Breakdown, Item, Term, set_aside
from tohit.core.errors import Invalid
from tohit.core.text import counted

_MOVEMENT_HEAT = {"stationary": 0, "walked": 1, "ran": 2}
_LEAST_JUMP_HEAT = 3
MOST_WATER_COOLING = 6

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
    core=in_core("none."),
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
    ruling="From Total Warfare on, no more than 15 of it counts in a turn.",
)
HEAT_SINKS = RULES.declare(
    "modifier",
    "heat_sinks",
    "Heat sinks",
    "Each working sink sheds 1, and a double sink 2. A unit with no sheet has the ten single sinks that "
    "every 'Mech starts with.",
    source=BOTH_EDITIONS,
)
WATER_COOLING = RULES.declare(
    "modifier",
    "water_cooling",
    "Heat sinks under water",
    "Sinks under water count twice, for 6 more at most: those in the legs of a 'Mech that stands in depth 1, "
    "and all of them if it lies there or is deeper.",
    source=LATER_BOOKS,
)
OWN_HEAT = RULES.declare(
    "modifier",
    "own_heat",
    "Heat from inside",
    "A vibroblade makes 3, 5 or 7 heat by size in a turn of use. A bin of infernos that explodes adds its "
    "damage, 30 at most.",
    source=LATER_BOOKS,
)
HEAT_FLOOR = RULES.declare(
    "modifier",
    "heat_floor",
    "Heat does not go below 0",
    "Spare cooling is lost.",
    source=BOTH_EDITIONS,
    ignorable=False,
)


def fired_heat(unit: UnitState) -> list[Item]:
    """The heat of the weapons in the unit's `turn`."""
    return [
        weapon_heat(unit, fired.weapon, fired.location, _heat_of(unit, index))
        for index, fired in enumerate(unit.turn.fired)
    ]


def weapon_heat(unit: UnitState, name: str, location: Location | None, heat: int) -> Item:
    return WEAPON_HEAT.item(heat, f"{name} ({unit.chassis.name_of(location)})" if location else name)


def heat_after_turn(unit: UnitState, weapons: Sequence[Item], firing: Collection[Gun] = ()) -> Breakdown:
    """`weapons` is the heat of all that it fired, and `firing` those weapons that its `turn` lacks."""
    systems, moving, leaking = unit.systems(AffectsHeat), list(_movement(unit)), list(_engine(unit))
    terms = [
        *moving,
        STANDING_HEAT.item(unit.turn.stand_attempts * unit.edition.standing_heat),
        *weapons,
        *leaking,
    ]
    for system in systems:
        terms += system.engine(unit, unit.house.sum(moving).total, unit.house.sum(leaking).total)
        terms += system.heat(unit, firing)
    terms += [OWN_HEAT.item(unit.turn.own_heat), *_external(unit), *_sinks(unit)]
    if not unit.chassis.tracks_heat:
        terms = [set_aside(term, "Only a 'Mech tracks heat") for term in terms]
    return unit.house.floored(
        unit.house.breakdown("heat", [HEAT_CARRIED.item(unit.heat)], terms), 0, HEAT_FLOOR
    )


def _heat_of(unit: UnitState, index: int) -> int:
    fired = unit.turn.fired[index]
    if fired.heat is not None:
        return fired.heat
    model = find_weapon(fired.weapon, unit.given.faction)
    if model is None:
        raise Invalid(
            f"{unit.at}/turn/fired/{index}/weapon",
            f"{unknown_weapon(fired.weapon)} Another needs its `heat`.",
        )
    return model.heat


def _movement(unit: UnitState) -> Iterator[Term]:
    if unit.movement == "jumped":
        hexes = unit.hexes_moved or 0
        label = f"Jumped {hexes} hexes" if hexes >= _LEAST_JUMP_HEAT else "Jumped (at least 3)"
        yield MOVEMENT_HEAT.item(heat := max(hexes, _LEAST_JUMP_HEAT), label)
        systems = unit.systems(AffectsHeat)
        savings = [item for system in systems if (item := system.hexes_glided(unit))]
        hexes += unit.house.sum(savings).total
        savings += [item for system in systems if (item := system.jump_heat(unit, max(0, hexes)))]
        for item in savings:
            yield replace(item, value=(saved := max(item.value, _LEAST_JUMP_HEAT - heat)))
            heat += saved
    elif unit.movement is not None:
        yield MOVEMENT_HEAT.item(_MOVEMENT_HEAT[unit.movement], unit.movement.capitalize())


def _engine(unit: UnitState) -> Iterator[Term]:
    hits = unit.hits["engine"]
    item = ENGINE_HEAT.item(5 * hits, counted(hits, "engine hit"))
    yield set_aside(item, "The reactor is shut down") if unit.shutdown else item


def _external(unit: UnitState) -> Iterator[Term]:
    heat, most = unit.turn.external_heat, unit.edition.most_external_heat
    yield EXTERNAL_HEAT.item(heat)
    if most is not None and heat > most:
        yield EXTERNAL_HEAT.item(most - heat, f"No more than {most} from outside")


def _sinks(unit: UnitState) -> Iterator[Term]:
    sinks = unit.sheet.built.heat_sinks
    each, noun = (2, "double heat sink") if sinks.double else (1, "heat sink")
    broken = min(unit.sheet.count_broken("heat_sink"), sinks.count)
    working = sinks.count - broken
    yield HEAT_SINKS.item(
        -each * working, counted(working, noun) + ("" if unit.given.sheet else " (no sheet given)")
    )
    yield HEAT_SINKS.ignored(-each * broken, "Destroyed", counted(broken, noun))
    for term in _more_cooling(unit, working, each, noun):
        yield set_aside(term, "Heat sinks are ignored") if unit.house.ignores(HEAT_SINKS) else term


def _more_cooling(unit: UnitState, working: int, each: int, noun: str) -> Iterator[Term]:
    systems = unit.systems(AffectsHeat)
    if unit.water_depth:
        wet = (
            working
            if unit.is_under_water
            else min(working, len(unit.sheet.working("heat_sink", unit.chassis.legs)))
        )
        item = WATER_COOLING.item(-min(each * wet, MOST_WATER_COOLING), f"{counted(wet, noun)} under water")
        yield (
            item
            if all(system.cools_in_water for system in systems)
            else set_aside(item, "Water does not help them")
        )
    for system in systems:
        yield from system.cooling(unit, working)


def heat_notes(unit: UnitState, whose: str) -> Iterator[Remark]:
    if unit.chassis.tracks_heat:
        yield from unapplied(unit, whose, "heat")
        if (
            unit.water_depth
            and not unit.is_under_water
            and not any(leg in unit.sheet.slots for leg in unit.chassis.legs)
        ):
            yield remark(
                FIGURE_MISSING,
                "Heat sinks in the legs cool twice in water, and the legs' `slots` are not given",
            )
