"""The modifiers that weapon and physical attacks share."""

from collections.abc import Iterator
from functools import cache

from tohit.battletech.anatomy import FOOT_SOLDIERS, Movement
from tohit.battletech.condition import is_immobile
from tohit.battletech.editions import Edition
from tohit.battletech.rules import BOTH_EDITIONS, OURS, RULES, TOTAL_WARFARE
from tohit.battletech.unit import Unit
from tohit.core.breakdown import Breakdown, Item, Reason, Term, set_aside
from tohit.core.house import HouseRules
from tohit.core.rules import HOUSE_RULE

CERTAIN_UP_TO = 2
HIGHEST_ROLL = 12

MOVEMENT_MODIFIERS: dict[Movement, int] = {"stationary": 0, "walked": 1, "ran": 2, "jumped": 3}
HEAT_THRESHOLDS = (8, 13, 17, 24)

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
DAMAGE_FLOOR = RULES.declare(
    "modifier",
    "damage_floor",
    "Damage does not go below 0",
    "A house modifier cannot make an attack repair its target.",
    source=OURS,
    ignorable=False,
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
    source=TOTAL_WARFARE,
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
HEAT_TO_HIT = RULES.declare(
    "modifier",
    "heat",
    "Heat",
    "+1, +2, +3 and +4 to weapon attacks from heat 8, 13, 17 and 24.",
    sheet=("Weapon attacks: heat",),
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
    "Master Rules only: -1 against a 'Mech that stands in depth 1 water. In both editions it has "
    "partial cover.",
    sheet=("All attacks: target in depth 1 water",),
    ruling="A 'Mech that lies in depth 1 water gets neither. Whether it is hidden is left to the table.",
)
PARTIAL_COVER = RULES.declare(
    "modifier",
    "partial_cover",
    "Partial cover",
    "Only a standing 'Mech has it. Master Rules: +3, and hits use the punch table. Total Warfare: +1, and "
    "leg hits do nothing. Cover and water together count once.",
    sheet=("All attacks: partial cover",),
    ruling="Cover from water counts against physical attacks too. It changes where they land only if they "
    "use the hit table.",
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
)
TARGET_SKIDDING = RULES.declare(
    "modifier", "target_skidding", "Target is skidding", "+2.", sheet=("All attacks: target skidding",)
)
TARGET_MOVEMENT = RULES.declare(
    "modifier",
    "target_movement",
    "Target's movement",
    "+1, +2, +3 and +4 from 3, 5, 7 and 10 hexes moved. Total Warfare goes on: +5 from 18, +6 from 25.",
    sheet=("All attacks: hexes that the target moved",),
)
TARGET_JUMPED = RULES.declare(
    "modifier", "target_jumped", "Target jumped", "+1 more.", sheet=("All attacks: target jumped",)
)
TARGET_BATTLE_ARMOR = RULES.declare(
    "modifier",
    "target_battle_armor",
    "Target is battle armor",
    "+1. In Total Warfare, not if the attacker is infantry or battle armor.",
    sheet=("All attacks: target is battle armor",),
)
TARGET_IN_SWAMP = RULES.declare(
    "modifier",
    "target_in_swamp",
    "Target is stuck in a swamp",
    "-2.",
    sheet=("All attacks: target stuck in a swamp",),
)

_MOVED = {
    name: ATTACKER_MOVEMENT.item(value, f"Attacker {name}") for name, value in MOVEMENT_MODIFIERS.items()
}
_IN_WOODS = {
    "light_woods": TARGET_WOODS.item(1, "Target in light woods"),
    "heavy_woods": TARGET_WOODS.item(2, "Target in heavy woods"),
}


def succeeds(number: int, roll: int) -> bool:
    """Whether 2d6 makes a to-hit or target number."""
    return roll >= number


def impossible(to_hit: Breakdown) -> tuple[Reason, ...]:
    if to_hit.total > HIGHEST_ROLL:
        return (IMPOSSIBLE.reason(f"It needs {to_hit.total}, and 2d6 cannot roll above 12"),)
    return ()


def attacker_movement(attacker: Unit, edition: Edition) -> Iterator[Term]:
    if attacker.movement is not None:
        item = _MOVED[attacker.movement]
        yield set_aside(item, "Infantry is exempt") if attacker.type in FOOT_SOLDIERS else item
    if attacker.skidding:
        yield ATTACKER_SKIDDED.item(edition.attacker_skidded)
    if attacker.prone:
        yield ATTACKER_PRONE.item(2)


def fire_control(attacker: Unit, sensor_hits: int, edition: Edition) -> Iterator[Item]:
    """What spoils a unit's weapon fire, and not its physical attacks."""
    if attacker.terrain == "water" and attacker.water_depth == 1 and attacker.type == "mech":
        yield ATTACKER_IN_WATER.item(edition.attacker_in_water)
    if sensor_hits:
        yield SENSORS.item(2)
    if attacker.heat >= HEAT_THRESHOLDS[0]:
        yield HEAT_TO_HIT.item(heat_modifier(attacker.heat), f"Heat {attacker.heat}")


def heat_modifier(heat: int) -> int:
    return sum(heat >= threshold for threshold in HEAT_THRESHOLDS)


@cache
def _target_movement(hexes: int, edition: Edition) -> Item:
    value = max((modifier for least, modifier in edition.target_movement if hexes >= least), default=0)
    return TARGET_MOVEMENT.item(value, f"Target moved {hexes} hexes")


def target_state(target: Unit, attacker: Unit, adjacent: bool, edition: Edition) -> Iterator[Term]:
    if target.hexes_moved:
        yield _target_movement(target.hexes_moved, edition)
    if target.movement == "jumped":
        yield TARGET_JUMPED.item(1)
    if target.prone:
        yield TARGET_PRONE.item(-2, "Target is prone and adjacent") if adjacent else TARGET_PRONE.item(1)
    if is_immobile(target):
        yield TARGET_IMMOBILE.item(-4)
    if target.skidding:
        yield TARGET_SKIDDING.item(2)
    if target.stuck_in_swamp:
        yield TARGET_IN_SWAMP.item(-2)
    if target.type == "battle_armor":
        exempt = edition.infantry_ignores_battle_armor and attacker.type in FOOT_SOLDIERS
        item = TARGET_BATTLE_ARMOR.item(1)
        yield set_aside(item, "Not against an attack by infantry") if exempt else item


def target_terrain(target: Unit, behind_cover: bool, edition: Edition) -> Iterator[Term]:
    if target.terrain in _IN_WOODS:
        yield _IN_WOODS[target.terrain]
    wading = target.water_depth == 1
    if wading:
        yield _if_standing(target, TARGET_IN_WATER.item(edition.target_in_water))
    if wading or behind_cover:
        label = "Partial cover (water)" if wading else None
        yield _if_standing(target, PARTIAL_COVER.item(edition.partial_cover, label))


def has_cover(target: Unit, behind_cover: bool, house: HouseRules) -> bool:
    """Whether cover changes where hits land."""
    covered = behind_cover or target.water_depth == 1
    return covered and target.is_standing_mech and not house.ignores(PARTIAL_COVER)


def to_be_hit(target_house: HouseRules) -> list[Term]:
    """The target's own modifiers to its attackers' numbers."""
    terms: list[Term] = [*target_house.items("to_be_hit")]
    return list(target_house.sum(terms).terms()) if target_house.ignores(HOUSE_RULE) else terms


def _if_standing(target: Unit, item: Item) -> Term:
    return item if target.is_standing_mech else set_aside(item, "Only for a standing 'Mech")
