"""The modifiers and refusals that only weapon attacks have."""

from collections.abc import Iterator
from functools import lru_cache

from tohit.battletech.anatomy import ARMS, LEGS, Location, spoken
from tohit.battletech.attacks.modifiers import (
    LIMB_FIRED,
    MOVEMENT_MODIFIERS,
    PARTIAL_COVER,
    TARGET_DESTROYED,
    AffectsGunnery,
    HidesUnit,
    must_prop_itself,
)
from tohit.battletech.attacks.physical.kinds import KINDS
from tohit.battletech.attacks.weapon.arcs import cannot_turn
from tohit.battletech.attacks.weapon.line import LineOfFire
from tohit.battletech.editions.edition import Edition
from tohit.battletech.map.sight import BLOCKING_WOODS
from tohit.battletech.piloting.target_number import legs_lost
from tohit.battletech.rules import (
    BOTH_EDITIONS,
    BOTH_TOOLS,
    COMMON_PLAY,
    LATER_BOOKS,
    RULES,
    TOTAL_WARFARE_ONLY,
    in_core,
)
from tohit.battletech.unit.model import PhysicalAttackMade
from tohit.battletech.unit.state import UnitState
from tohit.battletech.weapons.model import WeaponModel
from tohit.core.breakdown import Item, Reason, Term, set_aside
from tohit.core.text import counted

RANGE_BRACKETS = (("Short", 0), ("Medium", 2), ("Long", 4))

RANGE = RULES.declare(
    "modifier",
    "range",
    "Range",
    "0 at short range, +2 at medium, +4 at long.",
    sheet=("Weapon attacks: short, medium and long range",),
)
MINIMUM_RANGE = RULES.declare(
    "modifier",
    "minimum_range",
    "Minimum range",
    "+1 at the weapon's minimum range, and +1 more for each hex inside it.",
    sheet=("Weapon attacks: minimum range",),
)
OUT_OF_RANGE = RULES.declare(
    "refusal",
    "out_of_range",
    "Out of range",
    "A weapon does not reach past long range.",
    source=BOTH_EDITIONS,
)
WEAPON_ACCURACY = RULES.declare(
    "modifier",
    "weapon",
    "The weapon's own modifier",
    "Pulse lasers are at -2. Heavy lasers, MRMs and rocket launchers are at +1.",
    source=BOTH_EDITIONS,
    core=in_core("an MRM has no modifier to hit, and -1 on the missile hits table."),
)
INTERVENING_WOODS = RULES.declare(
    "modifier",
    "intervening_woods",
    "Woods between",
    "+1 for each hex of light woods between attacker and target, +2 for each of heavy woods.",
    sheet=("All attacks: light woods between", "All attacks: heavy woods between"),
)
NO_LINE_OF_SIGHT = RULES.declare(
    "refusal",
    "no_line_of_sight",
    "Woods block the line of sight",
    "The line of sight is blocked when the modifiers of the woods between add up to 3.",
    source=BOTH_EDITIONS,
)
DEEP_WATER = RULES.declare(
    "refusal",
    "deep_water",
    "Under water",
    "There is no fire into or out of water of depth 2 or more, nor at or by a 'Mech that lies in depth 1.",
    sheet=("All attacks: depth 2 or more", "Footnotes: underwater operations"),
    ruling="The exceptions of underwater combat are not applied: ignore this refusal to play them. Give a "
    "vessel on the surface `clear` terrain.",
)
LEGS_UNDER_WATER = RULES.declare(
    "refusal",
    "legs_under_water",
    "The leg is under water",
    "A 'Mech in depth 1 water cannot fire the weapons in its legs.",
    source=COMMON_PLAY,
    ruling="It follows from there being no fire out of water.",
)
SHOULDER = RULES.declare(
    "modifier",
    "shoulder",
    "Shoulder hit",
    "+4 for the weapons in that arm, in place of its other actuators.",
    sheet=("Weapon attacks: shoulder",),
    ruling="A weapon that is split between an arm and a torso is in that arm, here and for its actuators.",
)
ARM_ACTUATOR = RULES.declare(
    "modifier",
    "arm_actuator",
    "Arm actuator hit",
    "+1 for the weapons in that arm, for its upper and for its lower actuator. One that was never fitted "
    "costs nothing.",
    sheet=("Weapon attacks: upper arm actuator", "Weapon attacks: lower arm actuator"),
    core=in_core("only the upper actuator counts."),
)
SENSORS_DESTROYED = RULES.declare(
    "refusal",
    "sensors_destroyed",
    "The sensors are destroyed",
    "After two sensor hits a unit cannot fire.",
    source=BOTH_EDITIONS,
)
PRONE_FIRE = RULES.declare(
    "refusal",
    "prone_fire",
    "Firing while prone",
    "A prone 'Mech needs both arms to fire. It props itself on one, and fires the weapons of the other, the "
    "first that is listed, and none in its legs. A quad with four legs and sound hips has no such limits; "
    "otherwise its front legs are its arms, and it needs one of them and one other leg.",
    source=BOTH_EDITIONS,
    core=in_core(
        "one arm is enough. We take it that the 'Mech leans on that arm, whose weapons cannot fire."
    ),
)
INDIRECT_FIRE = RULES.declare(
    "modifier",
    "indirect_fire",
    "Indirect fire",
    "+1 for LRMs that are fired through a spotter.",
    sheet=("Weapon attacks: indirect LRM attack",),
)
SPOTTER_MOVEMENT = RULES.declare(
    "modifier",
    "spotter_movement",
    "Spotter's movement",
    "Indirect fire adds the spotter's movement as an attacker's: +1, +2 or +3.",
    source=BOTH_EDITIONS,
)
SPOTTER_ATTACKED = RULES.declare(
    "modifier",
    "spotter_attacked",
    "Spotter also attacked",
    "From Total Warfare on: +1 more if the spotter also attacked.",
    source=TOTAL_WARFARE_ONLY,
)
DIRECT_FIRE_ONLY = RULES.declare(
    "refusal",
    "direct_fire_only",
    "The weapon cannot fire indirectly",
    "Only LRMs, Thunderbolts, improved ATMs and mortars fire indirectly.",
    source=BOTH_EDITIONS,
)
CONCEALED = RULES.declare(
    "modifier",
    "concealed",
    "Concealed in a building",
    "For a target on another level of the same building: +3, or from Total Warfare on +1 for each level.",
    sheet=("Weapon attacks: different levels of one building",),
)
SECONDARY_TARGET = RULES.declare(
    "modifier",
    "secondary_target",
    "Secondary target",
    "Each target after the turn's first is at +1 in the forward arc, and +2 in a side or the rear arc.",
    sheet=("Weapon attacks: secondary target, forward", "Weapon attacks: secondary target, side or rear"),
    core=in_core("+1 in every arc.", BOTH_TOOLS),
)
PRIMARY_TARGET = RULES.declare(
    "refusal",
    "primary_target",
    "A target in the forward arc must be the primary one: list it first",
    "If any target is in the forward arc, one of those must be the primary target.",
    source=BOTH_EDITIONS,
    ruling="Every shot's number depends on the order, so the whole salvo is refused.",
)


OWN_HEX = RULES.declare(
    "refusal",
    "own_hex",
    "The target is in the attacker's own hex",
    "Only infantry and battle armor fire into their own hex.",
    source=TOTAL_WARFARE_ONLY,
)
HIDDEN_FROM_SECONDARY = RULES.declare(
    "refusal",
    "stealthy_secondary",
    "A unit in stealth cannot be a secondary target",
    "With its stealth armor on, a unit can only be the primary target.",
    source=LATER_BOOKS,
)


@lru_cache(maxsize=2048)
def bracket(model: WeaponModel, distance: int) -> int:
    """0, 1 or 2 for short, medium or long. Past long range it is the last that the weapon has."""
    distance = min(distance, model.ranges[2])
    return (distance > model.ranges[0]) + (distance > model.ranges[1])


@lru_cache(maxsize=2048)
def reach(model: WeaponModel, distance: int) -> tuple[tuple[Item, ...], tuple[Reason, ...]]:
    """What a weapon adds to the number at a distance, and its refusal if it cannot reach."""
    name, value = RANGE_BRACKETS[bracket(model, distance)]
    hexes = counted(distance, "hex", "hexes")
    beyond = distance > model.ranges[2]
    items = [
        RANGE.item(value, f"Past {name.lower()} range ({hexes})" if beyond else f"{name} range ({hexes})")
    ]
    if model.minimum_range and distance <= model.minimum_range:
        label = f"Minimum range {model.minimum_range} ({hexes})"
        items.append(MINIMUM_RANGE.item(model.minimum_range - distance + 1, label))
    items.append(WEAPON_ACCURACY.item(model.to_hit, model.name))
    refusal = OUT_OF_RANGE.reason(f"Out of range: {hexes}, past the {model.name}'s {model.ranges[2]}")
    return tuple(item for item in items if item.value), (refusal,) if beyond else ()


def behind_cover(line: LineOfFire, edition: Edition) -> bool:
    return line.partial_cover and (line.indirect is None or edition.spotters_cover_counts)


def line_of_fire(target: LineOfFire, secondary: bool, edition: Edition) -> Iterator[Term]:
    light, heavy = target.intervening.light_woods, target.intervening.heavy_woods
    if light:
        yield INTERVENING_WOODS.item(light, f"Light woods between ({counted(light, 'hex', 'hexes')})")
    if heavy:
        yield INTERVENING_WOODS.item(2 * heavy, f"Heavy woods between ({counted(heavy, 'hex', 'hexes')})")
    if target.concealed_in_building:
        yield CONCEALED.item(edition.concealed + edition.concealed_per_level * (target.levels_apart or 1))
    if target.indirect is not None:
        yield INDIRECT_FIRE.item(1)
        if movement := target.indirect.spotter_movement:
            yield SPOTTER_MOVEMENT.item(MOVEMENT_MODIFIERS[movement], f"Spotter {movement}")
        if target.indirect.spotter_attacked:
            yield SPOTTER_ATTACKED.item(edition.spotter_attacked)
        if target.partial_cover and not edition.spotters_cover_counts:
            yield PARTIAL_COVER.ignored(edition.partial_cover, "What the spotter sees of it does not count")
    if secondary:
        yield SECONDARY_TARGET.item(
            1 if target.arc == "forward" else edition.secondary_beside, f"Secondary target ({target.arc} arc)"
        )


def arm_damage(attacker: UnitState, location: Location) -> Iterator[Term]:
    hit = attacker.actuators.get(location, ())
    if "shoulder" in hit:
        yield SHOULDER.item(4, f"Shoulder hit ({spoken(location)})")
    for actuator in ("upper_arm", "lower_arm"):
        if actuator in hit:
            item = ARM_ACTUATOR.item(1, f"{spoken(actuator).capitalize()} actuator hit ({spoken(location)})")
            if actuator == "lower_arm" and not attacker.edition.lower_arm_spoils_fire:
                yield set_aside(item, "It does not spoil weapon fire in this edition")
            elif "shoulder" in hit and not attacker.house.ignores(SHOULDER):
                yield set_aside(item, "The shoulder hit replaces it")
            else:
                yield item


def cannot_fire(attacker: UnitState) -> Iterator[Reason]:
    yield from attacker.cannot_act()
    if attacker.hits_that_count("sensors") >= 2:
        yield SENSORS_DESTROYED.reason()
    if attacker.is_under_water:
        yield DEEP_WATER.reason("The attacker is under water")
    if attacker.prone and (lost := attacker.sheet.lost):
        arms, needed = attacker.chassis.arms, attacker.edition.arms_to_fire_prone
        if arms and sum(arm not in lost for arm in arms) < needed:
            yield PRONE_FIRE.reason(f"A prone 'Mech needs {'both arms' if needed > 1 else 'an arm'} to fire")
        elif not arms and (lost.issuperset(ARMS) or len(legs_lost(attacker)) > 2):
            yield PRONE_FIRE.reason("A prone quad needs a front leg and one other to fire")
    yield from cannot_turn(attacker)
    for system in attacker.systems(AffectsGunnery):
        yield from system.cannot_fire(attacker)


def cannot_be_fired_on(
    target: UnitState, attacker: UnitState, line: LineOfFire, secondary: bool
) -> Iterator[Reason]:
    yield from line.obstacles
    if line.intervening.light_woods + 2 * line.intervening.heavy_woods >= BLOCKING_WOODS:
        yield NO_LINE_OF_SIGHT.reason()
    if target.is_under_water:
        yield DEEP_WATER.reason("The target is under water")
    if target.destroyed:
        yield TARGET_DESTROYED.reason()
    if line.range == 0 and not attacker.chassis.on_foot:
        yield OWN_HEX.reason()
    if secondary and any(each.only_primary and each.works(target) for each in target.systems(HidesUnit)):
        yield HIDDEN_FROM_SECONDARY.reason()


def limb_is_busy(attacker: UnitState, location: Location, free_arm: Location | None) -> Iterator[Reason]:
    """`free_arm` is the arm whose weapon was listed first this turn, if any was."""
    chassis = attacker.chassis
    if not chassis.slots:
        return
    if attacker.prone and must_prop_itself(attacker):
        if location in LEGS:
            yield PRONE_FIRE.reason(f"A prone 'Mech fires no {'leg' if chassis.arms else 'rear leg'} weapons")
        elif location in ARMS and (free_arm not in (None, location) or _is_the_last_arm(attacker, location)):
            yield PRONE_FIRE.reason(f"The {chassis.name_of(location)} is propping the 'Mech up")
    if location in chassis.legs and attacker.water_depth == 1:
        yield LEGS_UNDER_WATER.reason()
    if any(location in _limbs_of(made) for made in attacker.turn.physical_attacks):
        yield LIMB_FIRED.reason(f"The {chassis.name_of(location)} made a physical attack this turn")


def _is_the_last_arm(unit: UnitState, arm: Location) -> bool:
    """Where a 'Mech may fire with one arm left, that is the one that it leans on."""
    return unit.edition.arms_to_fire_prone == 1 and unit.sheet.lost.intersection(unit.chassis.arms) == {
        *ARMS
    } - {arm}


def _limbs_of(made: PhysicalAttackMade) -> tuple[Location | None, ...]:
    kind = KINDS[made.attack]
    return kind.limbs if kind.both_limbs else (made.limb,)
