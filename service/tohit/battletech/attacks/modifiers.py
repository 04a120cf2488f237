"""The modifiers that weapon and physical attacks share."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import ClassVar

from tohit.battletech.anatomy import Movement
from tohit.battletech.editions.edition import Edition
from tohit.battletech.heat.scale import heat_to_hit
from tohit.battletech.piloting.target_number import legs_lost
from tohit.battletech.rolls import HIGHEST_ROLL, on_scale
from tohit.battletech.rules import (
    BOTH_EDITIONS,
    BOTH_TOOLS,
    MEKBAY,
    OURS,
    RULES,
    TOTAL_WARFARE_ONLY,
    in_core,
    unless,
)
from tohit.battletech.unit.state import UnitState
from tohit.battletech.unit.system import System
from tohit.core.breakdown import Breakdown, Item, Reason, Term, Terms, set_aside
from tohit.core.rules import HOUSE_RULE

MOVEMENT_MODIFIERS: dict[Movement, int] = {"stationary": 0, "walked": 1, "ran": 2, "jumped": 3}

TO_HIT_ROLL = RULES.declare(
    "procedure",
    "to_hit_roll",
    "The to-hit roll",
    "An attack hits on 2d6 at or above its to-hit number. At 2 or less it is certain, and is rolled only "
    "for a weapon that can jam.",
    source=BOTH_EDITIONS,
)
IMPOSSIBLE = RULES.declare(
    "refusal",
    "impossible",
    "The to-hit number is above 12",
    "An attack that needs more than 12 cannot hit.",
    source=BOTH_EDITIONS,
    ruling="It is not made, and costs no heat or ammunition.",
)
TARGET_DESTROYED = RULES.declare(
    "refusal",
    "target_destroyed",
    "The target is already destroyed",
    "A wreck is not a target. For simultaneous fire, hold the damage with `apply_damage: false`.",
    source=OURS,
)
LIMB_FIRED = RULES.declare(
    "refusal",
    "limb_fired",
    "The limb fired a weapon this turn",
    "A limb that fired a weapon makes no physical attack in that turn.",
    source=BOTH_EDITIONS,
    ruling="Nor does a limb fire once it has struck. A weapon that is split with a torso is the limb's.",
)
ATTACKER_MOVEMENT = RULES.declare(
    "modifier",
    "attacker_movement",
    "Attacker's movement",
    "0 if the attacker stood still, +1 if it walked, +2 if it ran, +3 if it jumped. Infantry and battle "
    "armor are exempt.",
    sheet=("All attacks: attacker stationary, walked, ran or jumped", "Footnotes: infantry's own movement"),
)
ATTACKER_SKIDDED = RULES.declare(
    "modifier",
    "attacker_skidded",
    "Attacker skidded",
    "Total Warfare only: +1 more if the attacker skidded.",
    source=TOTAL_WARFARE_ONLY,
)
ATTACKER_PRONE = RULES.declare(
    "modifier", "attacker_prone", "Attacker is prone", "+2.", sheet=("All attacks: attacker prone",)
)
ATTACKER_IN_WATER = RULES.declare(
    "modifier",
    "attacker_in_water",
    "Firing from water",
    "Master Rules only: +1 for a 'Mech that fires from depth 1 water.",
    sheet=("All attacks: firing from depth 1 water",),
)
SENSORS = RULES.declare(
    "modifier",
    "sensors",
    "Sensor hit",
    "+2 to weapon attacks after a sensor hit.",
    sheet=("Weapon attacks: sensors",),
)
TARGET_WOODS = RULES.declare(
    "modifier",
    "target_woods",
    "Target in woods",
    "+1 if the target is in light woods, +2 in heavy woods.",
    sheet=("All attacks: target in light woods", "All attacks: target in heavy woods"),
)
TARGET_IN_WATER = RULES.declare(
    "modifier",
    "target_in_water",
    "Target stands in water",
    "Master Rules only: -1 against a 'Mech that stands in depth 1 water. In every edition it has partial "
    "cover.",
    sheet=("All attacks: target in depth 1 water",),
    ruling="A 'Mech that lies in depth 1 water gets neither: it is under water.",
)
PARTIAL_COVER = RULES.declare(
    "modifier",
    "partial_cover",
    "Partial cover",
    "Only a standing 'Mech has it. Master Rules: +3, and hits use the punch table. From Total Warfare on: "
    "+1, and leg hits do nothing. Cover and water together count once.",
    sheet=("All attacks: partial cover",),
    ruling="Cover from water counts against physical attacks too. It changes where they land only if they "
    "use the hit table.",
    core=in_core("indirect fire takes only the cover of water.", MEKBAY),
)
TARGET_PRONE = RULES.declare(
    "modifier",
    "target_prone",
    "Target is prone",
    "-2 from an adjacent hex, +1 from further away.",
    sheet=("All attacks: target prone",),
)
TARGET_IMMOBILE = RULES.declare(
    "modifier",
    "target_immobile",
    "Target is immobile",
    "-4. A unit that is shut down, or whose pilot is unconscious, is immobile.",
    sheet=("All attacks: target immobile",),
    core=in_core("so is a 'Mech with no legs."),
)
TARGET_SKIDDING = RULES.declare(
    "modifier",
    "target_skidding",
    "Target is skidding",
    "+2.",
    sheet=("All attacks: target skidding",),
    core=in_core("nothing, as no unit skids.", BOTH_TOOLS),
)
TARGET_MOVEMENT = RULES.declare(
    "modifier",
    "target_movement",
    "Target's movement",
    "+1, +2, +3 and +4 from 3, 5, 7 and 10 hexes moved. Later editions go on: +5 from 18, +6 from 25.",
    sheet=("All attacks: hexes that the target moved",),
)
TARGET_JUMPED = RULES.declare(
    "modifier", "target_jumped", "Target jumped", "+1 more.", sheet=("All attacks: target jumped",)
)
TARGET_BATTLE_ARMOR = RULES.declare(
    "modifier",
    "target_battle_armor",
    "Target is battle armor",
    "+1. From Total Warfare on, not if the attacker is infantry or battle armor.",
    sheet=("All attacks: target is battle armor",),
)
TARGET_IN_SWAMP = RULES.declare(
    "modifier",
    "target_in_swamp",
    "Target is stuck in a swamp",
    "-2.",
    sheet=("All attacks: target stuck in a swamp",),
)

TARGET_AIRBORNE = RULES.declare(
    "modifier",
    "target_airborne",
    "Target is flying",
    "+1 against an airborne VTOL that has spent MP. The woods below it do not count.",
    source=TOTAL_WARFARE_ONLY,
)

SPOTTING = RULES.declare(
    "modifier",
    "spotting",
    "Spotting for indirect fire",
    "From Total Warfare on: +1 to the attacks of a unit that spots this turn. It spots one target.",
    source=TOTAL_WARFARE_ONLY,
    ruling="A game notes it as `spotting` in the unit's `turn`. A spotter counts as attacking if it is "
    "ordered to fire.",
)

_MOVED = {
    name: ATTACKER_MOVEMENT.item(value, f"Attacker {name}") for name, value in MOVEMENT_MODIFIERS.items()
}
_IN_WOODS = {
    "light_woods": TARGET_WOODS.item(1, "Target in light woods"),
    "heavy_woods": TARGET_WOODS.item(2, "Target in heavy woods"),
}


def impossible(to_hit: Breakdown) -> tuple[Reason, ...]:
    if to_hit.total > HIGHEST_ROLL:
        return (IMPOSSIBLE.reason(f"It needs {to_hit.total}, and 2d6 cannot roll above 12"),)
    return ()


def attacker_movement(attacker: UnitState) -> Iterator[Term]:
    if attacker.movement is not None:
        item = _MOVED[attacker.movement]
        yield set_aside(item, "Infantry is exempt") if attacker.chassis.on_foot else item
    if SPOTTING.code in attacker.turn.noted:
        yield SPOTTING.item(attacker.edition.spotter_attacked)
    if attacker.skidding:
        yield ATTACKER_SKIDDED.item(attacker.edition.attacker_skidded)
    if attacker.prone:
        item = ATTACKER_PRONE.item(2)
        yield item if must_prop_itself(attacker) else set_aside(item, "A sound quad lies steady")


def must_prop_itself(unit: UnitState) -> bool:
    """Whether a prone unit has to lean on a limb to fire."""
    chassis = unit.chassis
    return bool(chassis.arms or legs_lost(unit)) or any("hip" in unit.actuators[leg] for leg in chassis.legs)


class AffectsGunnery(System):
    """The hooks into all the weapon fire of a unit that has it, whatever the weapon and the target."""

    def gunnery(self, unit: UnitState) -> Iterable[Item]:
        return ()

    def cannot_fire(self, unit: UnitState) -> Iterable[Reason]:
        return ()


def fire_control(attacker: UnitState) -> Iterator[Item]:
    """What spoils a unit's weapon fire, and not its physical attacks."""
    if attacker.water_depth == 1 and attacker.chassis.stands:
        yield ATTACKER_IN_WATER.item(attacker.edition.attacker_in_water)
    if attacker.hits["sensors"]:
        yield SENSORS.item(2)
    yield from heat_to_hit(attacker.heat)
    for system in attacker.systems(AffectsGunnery):
        yield from system.gunnery(attacker)


@lru_cache(maxsize=128)
def _for_hexes_moved(hexes: int, edition: Edition) -> Item:
    return TARGET_MOVEMENT.item(movement_modifier(hexes, edition), f"Target moved {hexes} hexes")


def movement_modifier(hexes: int, edition: Edition) -> int:
    return on_scale(reversed(edition.target_movement.items()), hexes) or 0


def target_movement(target: UnitState) -> Iterator[Item]:
    if hexes := target.hexes_moved:
        yield _for_hexes_moved(hexes, target.edition)
    if target.movement == "jumped":
        yield TARGET_JUMPED.item(1)
    if target.vehicle and target.height and (hexes or target.movement not in (None, "stationary")):
        yield TARGET_AIRBORNE.item(1)


def target_state(target: UnitState, attacker: UnitState, adjacent: bool) -> Iterator[Term]:
    yield from target_movement(target)
    if target.prone:
        yield TARGET_PRONE.item(-2, "Target is prone and adjacent") if adjacent else TARGET_PRONE.item(1)
    if target.is_immobile:
        yield TARGET_IMMOBILE.item(-4)
    if target.skidding:
        yield unless(None if target.edition.skids else "This edition has no skids", TARGET_SKIDDING.item(2))
    if target.stuck_in_swamp:
        yield TARGET_IN_SWAMP.item(-2)
    if target.chassis.dispersed:
        exempt = target.edition.infantry_ignores_battle_armor and attacker.chassis.on_foot
        item = TARGET_BATTLE_ARMOR.item(1)
        yield set_aside(item, "Not against an attack by infantry") if exempt else item


def target_terrain(target: UnitState, behind_cover: bool) -> Iterator[Term]:
    if target.terrain in _IN_WOODS:
        item = _IN_WOODS[target.terrain]
        yield set_aside(item, "It flies above them") if target.height else item
    wading = target.water_depth == 1
    if wading:
        yield _if_standing(target, TARGET_IN_WATER.item(target.edition.target_in_water))
    if wading or behind_cover:
        label = "Partial cover (water)" if wading else None
        yield _if_standing(target, PARTIAL_COVER.item(target.edition.partial_cover, label))


def has_cover(target: UnitState, attacker: UnitState, behind_cover: bool) -> bool:
    """Whether cover changes where hits land."""
    covered = behind_cover or target.water_depth == 1
    return covered and target.is_standing and not attacker.house.ignores(PARTIAL_COVER)


def to_be_hit(target: UnitState) -> Terms:
    """The target's own modifiers to its attackers' numbers."""
    if not target.modifiers:
        return ()
    items = target.house.items("to_be_hit")
    return target.house.sum(items).terms() if target.house.ignores(HOUSE_RULE) else items


class HidesUnit(System):
    """The hooks into the number of weapon fire at a unit that has it."""

    only_primary: ClassVar[bool] = False
    """Whether the unit cannot be a secondary target while it works."""

    def to_be_hit(self, unit: UnitState, attacker: UnitState, bracket: int) -> Terms:
        """`bracket` is 0, 1 or 2 for short, medium or long range."""
        return ()

    def works(self, unit: UnitState) -> bool:
        return not self.fault_in(unit)

    def fault_in(self, unit: UnitState) -> str | None:
        return unit.fault(self)


def _if_standing(target: UnitState, item: Item) -> Term:
    return item if target.is_standing else set_aside(item, "Only for a standing 'Mech")
