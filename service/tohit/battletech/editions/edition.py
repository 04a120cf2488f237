"""Everything in which editions differ. The rules read these figures, and never an edition's name.

The string under a field is its row in docs/battletech-editions.md, where a function shows its own.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from msgspec.structs import replace

from tohit.battletech.anatomy import LocationTable, PhysicalAttackKind, Side, Topic
from tohit.battletech.weapons.families import B_POD, M_POD, MRM
from tohit.battletech.weapons.model import Family, WeaponModel

Occasion = Literal[
    "clubbed", "missed_mace", "recoil", "foot_hit", "heavy_duty_gyro_hit", "walking_into_water"
]  # fmt: skip
"""What calls for a piloting roll in some editions only."""


class Throw(NamedTuple):
    """Some d6, and the totals that succeed."""

    dice: int
    least: int
    most: int

    def succeeds(self, total: int) -> bool:
        return self.least <= total <= self.most

    def __str__(self) -> str:
        return f"{self.least} to {self.most} on {self.dice}d6"


class Sprawl(NamedTuple):
    """How a unit comes down."""

    side: Side
    hexsides_turned: int

    def __str__(self) -> str:
        return self.side + f" (turns {self.hexsides_turned})" * bool(self.hexsides_turned)


TUMBLING = (
    Sprawl("front", 0), Sprawl("right", 1), Sprawl("right", 2), Sprawl("rear", 3), Sprawl("left", 4),
    Sprawl("left", 5),
)  # fmt: skip
"""By the roll of a d6."""


class LeftOut(NamedTuple):
    """A change that an edition makes, and that we do not apply."""

    change: str
    topics: tuple[Topic, ...] = ()
    """For a piece of equipment, the answers that it would change."""


@dataclass(frozen=True, eq=False, kw_only=True)
class _Fire:
    """Weapon fire"""

    target_movement: dict[int, int]
    """Target's movement: the least hexes for each modifier"""
    attacker_skidded: int
    """Attacker skidded"""
    attacker_in_water: int
    """Attacker stands in depth 1"""
    target_in_water: int
    """Target stands in depth 1, beside its cover"""
    partial_cover: int
    """Partial cover"""
    cover_table: LocationTable
    """Location table behind cover"""
    cover_stops_leg_hits: bool
    """Cover stops leg hits"""
    infantry_ignores_battle_armor: bool
    """Infantry ignores the +1 against battle armor"""
    spotter_attacked: int
    """Spotter also attacked"""
    spotters_cover_counts: bool
    """Indirect fire takes the partial cover that the spotter sees"""
    concealed: int
    """Target on another level of one building"""
    concealed_per_level: int
    """The same, for each level"""
    secondary_beside: int
    """Secondary target in a side or the rear arc"""
    lower_arm_spoils_fire: bool
    """A lower arm hit is +1 to that arm's weapons"""
    arms_to_fire_prone: int
    """Arms that a prone 'Mech needs to fire"""
    aimed_shot: Throw
    """An aimed shot strikes its location on"""
    cluster_rolls: Mapping[int, tuple[int, ...]]
    """Flights that roll on other columns than their own"""
    losses_by_weapon: bool
    """A platoon's losses go by the class of weapon, and not a trooper a point"""


@dataclass(frozen=True, eq=False, kw_only=True)
class _Equipment:
    """Weapons and equipment"""

    weapon_ranges: Mapping[str, tuple[int, int, int]]
    """Ranges that are not Total Warfare's"""
    barred_bursts: frozenset[int]
    """Numbers of shots that a Rotary autocannon cannot fire"""
    ultras_jam: bool
    """An Ultra autocannon can jam"""
    fires_while_unjamming: bool
    """A unit may fire in the turn in which it clears a Rotary"""
    flamers_do_both: bool
    """A flamer does both damage and heat"""
    array_cluster: int
    """Machine gun array, on the missile hits table"""
    capacitors_burn_out: bool
    """A PPC that empties its capacitor burns out on a 2"""
    atm_groups: int
    """ATM damage lands in groups of"""
    mrm_to_hit: int
    """MRM, to hit"""
    mrm_cluster: int
    """MRM, on the missile hits table"""
    apollo_to_hit: int
    """Apollo, to hit"""
    apollo_cluster: int
    """Apollo, on the missile hits table"""
    missiles_arm_slowly: bool
    """Thunderbolts and extended LRMs do half inside minimum range"""
    pods_that_guide: frozenset[str]
    """Pods that give homing missiles -1 to hit"""
    semi_guided_seek_terrain: bool
    """Semi-guided missiles cancel terrain, in place of the target's movement"""
    armor_piercing_to_hit: int
    """Armor-piercing rounds, to hit"""
    armor_piercing_checks: Mapping[int, int]
    """Their critical check, by size"""
    bulky_rounds: Mapping[str, int]
    """Percent of the usual shots in a ton, on import"""
    anti_missile: int | None
    """Anti-missile system, on the missile hits table. With none, it is noted and not applied"""
    anti_missile_shots: int
    """Flights that it engages in a turn"""
    anti_missile_stops_flights: bool
    """It stops a whole flight whose roll falls below 2"""
    single_missile_stopped: Throw
    """It stops a single missile on"""
    ecm_jams_between: bool
    """ECM jams a line that only passes through it"""
    ecm_radii: Mapping[str, int]
    """ECM radii that are not Total Warfare's"""
    ecm_halves_c3: bool
    """ECM halves what C3 gives, and does not cut the link"""
    shield_to_hit: int
    """Weapons in an arm with a shield"""
    booster_numbers: tuple[int, ...]
    """MASC or a supercharger, turn after turn. The last number stays"""
    radical_numbers: tuple[int, ...]
    """Radical heat sinks, likewise"""
    masc_failure: Literal["every_hip", "a_slot_in_every_leg", "a_check_on_one_leg"]
    """A MASC failure strikes"""


@dataclass(frozen=True, eq=False, kw_only=True)
class _Blows:
    """Physical attacks"""

    physical_base: Mapping[PhysicalAttackKind, int]
    """Base number. Thrashing is automatic"""
    piloting_based: frozenset[PhysicalAttackKind]
    """Attacks whose base is added to the piloting skill"""
    melee_to_hit: Mapping[str, int]
    """Physical weapons whose modifier is not Total Warfare's"""
    rear_kick: int
    """A quad kicks behind it"""
    club_reaches_prone: bool
    """A club reaches a prone 'Mech on its own level"""
    charge_damage: Callable[[int, int], tuple[int, int, str]]
    """Damage of a charge"""
    accidental_fall_by_levels: bool
    """An accidental fall does its target damage for each level"""
    punch_table_from_the_right: bool
    """From the front or rear, the punch table runs from the right arm to the left"""
    lance_pierces_on: int
    """A lance pierces on"""
    shields_add_to_punches: bool
    """A shield adds 1, 2 or 3 to its arm's punch"""


@dataclass(frozen=True, eq=False, kw_only=True)
class _Damage:
    """Damage and the pilot"""

    explosion_limit: int | None
    """Most that an explosion does to structure"""
    case_limit: int | None
    """The same with CASE"""
    vented_armor: int | None
    """Most armor that CASE or CASE II blows off. With none, only CASE II blows any off"""
    case_ii_check: int | None
    """CASE II's modifier to the critical check. With none, each critical hit is cancelled on 8"""
    weapon_explosion: Callable[[int, int], int]
    """A weapon explodes for"""
    pods_explode: bool
    """A B-pod or M-pod explodes on a critical hit"""
    jammed_rotaries_explode: bool
    """A jammed Rotary explodes on a critical hit"""
    autocannons_absorb_a_hit: bool
    """A 'Mech's autocannon survives its first critical hit"""
    explosion_pilot_hits: int
    """Hits to the pilot from an explosion"""
    consciousness_for_each_hit: bool
    """Each hit to the pilot makes a consciousness roll. If not, a phase has one, at its highest number"""
    life_support: dict[int, int]
    """Hits to the pilot once life support is hit, from each heat"""
    most_external_heat: int | None
    """Most heat from outside in a turn"""
    motive_rolls: bool
    """A ground vehicle makes motive rolls, and rolls criticals by location"""


@dataclass(frozen=True, eq=False, kw_only=True)
class _Piloting:
    """Piloting and falls"""

    no_roll_for: frozenset[Occasion]
    """No piloting roll for"""
    one_roll_a_leg: bool
    """Several hits to one leg in a phase make one roll"""
    gyro_hit: int
    """Gyro hit"""
    heavy_gyro_hits: int
    """Hits that destroy a heavy-duty gyro"""
    heavy_gyro_light_hits: int
    """Those of them that are only +1 each"""
    heavy_gyro_landing: int | None
    """What those come to in the roll after a jump. With none, they call for no such roll"""
    hip_hit: int
    """Hip hit"""
    hip_replaces_actuators: bool
    """A hip hit halves MP and replaces its leg's other hits. If not, it costs 1 MP beside them"""
    foot_hit: int
    """Foot hit"""
    leg_lost: int
    """Lost leg"""
    quad_legs_lost: tuple[int, int, int, int]
    """What each of a quad's lost legs adds, in turn"""
    death_from_above_landing: int
    """Landing a death from above"""
    standing_up: int
    """Standing up"""
    standing_heat: int
    """Heat of each attempt to stand"""
    entering_water: tuple[int, int, int]
    """Entering depth 1, depth 2 and deeper water"""
    sprawls: tuple[Sprawl, ...]
    """The side that a 'Mech falls on, from 1 to 6"""
    pilot_braces_on_skill: bool
    """The pilot's roll in a fall takes only skill and height"""
    harmless_levels: int
    """Levels of a fall that add nothing to that roll"""
    water_fall_rounds_up: bool
    """The half damage of a fall in water is rounded up"""


@dataclass(frozen=True, eq=False, kw_only=True)
class _Movement:
    """Movement and initiative"""

    least_lamed_mp: int
    """Least walking MP that actuator hits leave"""
    runs_on_one_leg: bool
    """A 'Mech that is a leg short may run, and rolls after any move of a hex or more"""
    quad_spare_legs: int
    """Legs that a quad loses for 1 MP each"""
    legless_is_immobile: bool
    """A 'Mech with no legs is immobile"""
    deep_water_mp: int
    """MP for water of depth 2 or more"""
    runs_in_water: bool
    """A 'Mech may run into water"""
    levels_backward: int
    """Levels that a 'Mech changes in a step backward"""
    levels_when_lame: int
    """Levels that it changes in a step forward, with a hip hit or a leg short"""
    skids: bool
    """Units skid"""
    moves_in_a_round: Callable[[int, int], int]
    """Units that a side moves at once"""


@dataclass(frozen=True, eq=False, kw_only=True)
class Edition(_Fire, _Equipment, _Blows, _Damage, _Piloting, _Movement):
    """The figures of one edition. A modifier of 0 is one that it does not have."""

    title: str
    specials: Mapping[Family, str]
    """What the catalogue says of a family, where the family's own words are not true."""
    left_out: Mapping[str, LeftOut]
    """By the name of a piece of equipment, or of a subject that a rule asks about."""

    def amend(self, model: WeaponModel) -> WeaponModel:
        """A catalogue weapon with this edition's figures."""
        if model.family.code == "custom":
            return model
        explodes = model.explosion and (self.pods_explode or model.family not in (M_POD, B_POD))
        return replace(
            model,
            ranges=self.weapon_ranges.get(model.name, model.ranges),
            to_hit=self.mrm_to_hit if model.family is MRM else model.to_hit,
            explosion=self.weapon_explosion(model.explosion, model.slots) if explodes else 0,
        )
