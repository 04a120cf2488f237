"""Weapon fire on a board."""

from collections.abc import Iterator

from msgspec.structs import replace

from tohit.battletech.attacks.modifiers import target_terrain
from tohit.battletech.attacks.on_board.field import Field
from tohit.battletech.attacks.weapon.aim import behind_cover, line_of_fire
from tohit.battletech.attacks.weapon.line import LineOfFire
from tohit.battletech.attacks.weapon.salvo import IndirectFire, InterveningWoods, SalvoTarget
from tohit.battletech.map.arcs import arc_of, off_the_nose, side_chosen, sides_struck
from tohit.battletech.map.placing import agreed, odd_footing
from tohit.battletech.map.sight import Sight
from tohit.battletech.rules import COMMON_PLAY, MEKBAY, NOT_APPLIED, RULES, Remark, in_core, remark
from tohit.battletech.unit.state import UnitState
from tohit.core.breakdown import Breakdown
from tohit.core.errors import Invalid
from tohit.core.text import one_line, unknown

NO_SPOTTER = RULES.declare(
    "refusal",
    "no_spotter",
    "No friend sees the target",
    "On a board, indirect fire needs a friend that can act and that sees the target. The woods and cover are "
    "as that spotter sees them.",
    source=COMMON_PLAY,
    ruling="Unless one is named, it is the friend that gives the lowest number. To fire without a spotter, "
    "ignore this refusal: only the target's own hex then counts.",
    core=in_core("the cover that the spotter sees does not count.", MEKBAY),
)
IN_PLAIN_SIGHT = RULES.declare(
    "refusal",
    "in_plain_sight",
    "The attacker sees the target, and must fire directly",
    "On a board, a unit fires indirectly only at a target that it cannot see.",
    source=COMMON_PLAY,
    ruling="Our sources are silent on this. It is the usual rule.",
)

_FIGURES = ("range", "partial_cover", "concealed_in_building", "levels_apart", "leg_arc", "c3_range")


def line_on_board(field: Field, target: UnitState, given: SalvoTarget, at: str) -> LineOfFire:
    """Raises `Invalid` for a figure in `given` that is not the board's."""
    sight = field.sight(field.attacker, target)
    line = seen(sight, field.attacker, target)
    if given.indirect is not None:
        line = _through_a_spotter(field, target, line, sight, given.indirect, f"{at}/indirect")
    line = _with_electronics(field, target, line, given, at)
    for name in _FIGURES:
        agreed(getattr(given, name), getattr(line, name), f"{at}/{name}")
    if given.intervening is not None:
        agreed(given.intervening.light_woods, line.intervening.light_woods, f"{at}/intervening/light_woods")
        agreed(given.intervening.heavy_woods, line.intervening.heavy_woods, f"{at}/intervening/heavy_woods")
    if given.arc != "side" or line.arc not in ("left", "right"):
        agreed(given.arc, line.arc, f"{at}/arc")
    side = side_chosen(given.side, sides_struck(sight.attacker, sight.target, target.chassis), f"{at}/side")
    bearing, notes = off_the_nose(sight.attacker, sight.target), (*line.notes, *shelter(sight))
    return replace(line, weapons=given.weapons, side=side, notes=notes, bearing=bearing)


def seen(sight: Sight, looker: UnitState, target: UnitState) -> LineOfFire:
    near, far = sight.attacker, sight.target
    return LineOfFire(
        sight.range,
        arc=arc_of(near, far, looker.twist),
        leg_arc=arc_of(near, far),
        intervening=InterveningWoods(sight.light_woods, sight.heavy_woods),
        partial_cover=sight.behind_cover or (far.height > 0 and far.water_depth == 1),
        concealed_in_building=sight.levels_apart > 0,
        levels_apart=sight.levels_apart or None,
        obstacles=sight.obstacles,
        notes=(*sight.notes(), *odd_footing(looker, near), *odd_footing(target, far)),
    )


def terrain_of(line: LineOfFire, looker: UnitState, target: UnitState) -> Breakdown:
    """What the line and the target's hex add to a shot."""
    return looker.house.sum(
        line_of_fire(line, False, looker.edition), target_terrain(target, behind_cover(line, looker.edition))
    )


def shelter(sight: Sight) -> Iterator[Remark]:
    ground = sight.target.ground
    if ground.is_indoors(sight.target.feet) and not sight.in_one_building:
        yield remark(
            NOT_APPLIED,
            f"The damage that the building in {ground.number} takes and stops is left to the table",
        )


def _through_a_spotter(
    field: Field, target: UnitState, own: LineOfFire, sight: Sight, given: IndirectFire, at: str
) -> LineOfFire:
    spotters = [unit for unit in field.friends if unit is not target]
    if given.spotter is not None:
        spotters = [
            unit for unit in field.tokens if unit.id == given.spotter and unit not in (field.attacker, target)
        ]
        if not spotters:
            raise Invalid(
                f"{at}/spotter",
                unknown("spotter", given.spotter, [unit.id for unit in field.friends if unit.id]),
            )
        if spotters[0].given.team != field.attacker.given.team:
            raise Invalid(f"{at}/spotter", "The spotter is not of the attacker's `team`.")
    views = [
        (replace(seen(view, unit, target), indirect=_spotting(unit, given)), unit)
        for unit in spotters
        if not any(unit.cannot_act()) and (view := field.sight(unit, target)).visible
    ]
    obstacles = (IN_PLAIN_SIGHT.reason(),) if sight.visible else ()
    if not views:
        label = None if given.spotter is None else one_line(f"{spotters[0].called()} cannot spot the target")
        blind = LineOfFire(own.range, arc=own.arc, leg_arc=own.leg_arc, indirect=given)
        return replace(blind, obstacles=(*obstacles, NO_SPOTTER.reason(label)))
    view_of, spotter = min(views, key=lambda each: terrain_of(each[0], field.attacker, target).total)
    if spotter.movement is not None:
        agreed(given.spotter_movement, spotter.movement, f"{at}/spotter_movement")
    return replace(view_of, range=own.range, arc=own.arc, leg_arc=own.leg_arc, obstacles=obstacles)


def _spotting(spotter: UnitState, given: IndirectFire) -> IndirectFire:
    """A spotter's own attack may be declared and not yet made, so the caller's word for it stands."""
    movement = None if spotter.chassis.on_foot else spotter.movement or given.spotter_movement
    return IndirectFire(movement, given.spotter_attacked or bool(spotter.turn.fired), spotter.id)


def _with_electronics(
    field: Field, target: UnitState, line: LineOfFire, given: SalvoTarget, at: str
) -> LineOfFire:
    """The target's own ECM counts by itself, so a caller may tell of it or not."""
    attacker = field.attacker
    on_line = field.jamming(attacker, target)
    jam_it = on_line if attacker.edition.ecm_jams_between else field.jamming(attacker, target, ends_only=True)
    covering = {
        "ecm_on_line": on_line,
        "ecm_on_target": field.jamming(target, target),
        "angel_ecm": [(unit, ecm) for unit, ecm in jam_it if ecm.grade == "angel"],
        "ecm_on_attacker": field.jamming(attacker, attacker),
    }
    found = {}
    for name, jammers in covering.items():
        found[name] = any(unit is not target for unit, _ in jammers)
        if found[name] or not jammers:
            agreed(getattr(given, name), found[name], f"{at}/{name}")
    views = {friend: field.sight(friend, target) for friend in field.linked() if friend is not target}
    ranges = {friend: view.range for friend, view in views.items() if view.visible}
    nearest = min(ranges.values(), default=None)
    clear = min(
        (ranges[friend] for friend in field.linked(clear_of_ecm=True) if friend in ranges), default=None
    )
    doubts = field.doubts_of_the_network() if nearest is not None and nearest < line.range else ()
    return replace(line, c3_range=nearest, c3_clear_range=clear, notes=(*line.notes, *doubts), **found)
