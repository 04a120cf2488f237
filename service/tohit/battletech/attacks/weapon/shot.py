"""One shot with everything worked out but the dice, and the hooks through which equipment shapes it."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import ClassVar

from msgspec import Struct

from tohit.battletech.anatomy import Location
from tohit.battletech.attacks.clusters import columns_for, striking
from tohit.battletech.attacks.electronics import ECM, jamming_by, jams_itself
from tohit.battletech.attacks.losses import Row, Shelter
from tohit.battletech.attacks.odds import Groups
from tohit.battletech.attacks.weapon.aim import bracket
from tohit.battletech.attacks.weapon.answers import Shot
from tohit.battletech.attacks.weapon.armory import Armory, Draw, Wanted
from tohit.battletech.attacks.weapon.line import LineOfFire
from tohit.battletech.attacks.weapon.salvo import WeaponChoice
from tohit.battletech.damage.locations import Landing, in_groups
from tohit.battletech.editions.edition import Throw
from tohit.battletech.rules import Remark, remark
from tohit.battletech.unit.guns import Gun
from tohit.battletech.unit.state import UnitState
from tohit.battletech.unit.system import SYSTEMS, System
from tohit.battletech.weapons.loads import STANDARD, Load
from tohit.battletech.weapons.model import Family, WeaponModel
from tohit.core.breakdown import Breakdown, Reason, Terms
from tohit.core.dice import Dice
from tohit.core.notation import Notation
from tohit.core.rules import Rule

_NOTHING = Breakdown.of()
_ONLY_BETWEEN = remark(ECM, "ECM jams nothing unless it covers an end: `ecm_on_attacker` or `ecm_on_target`")


class Payload(Struct, frozen=True, gc=False):
    """What one shot throws at its target."""

    each: int = 0
    """The damage of one missile, pellet or shell."""
    count: int = 1
    group_size: int = 1
    bonus: int = 0
    """What a house rule adds to a hit."""
    dice: int = 0
    """The dice of damage that a hit adds."""
    sides: int = 6
    dice_for_each: bool = False
    """Whether each that strikes rolls them."""
    per: int = 1
    """What `each` is to be divided by, to the nearest point."""
    shelter: Shelter | None = None
    """For a shot at a platoon, whose losses are one hit."""
    blank_for: int = 0
    """For a shot with no damage: so many that strike make one hit."""

    def notation(self, struck: int) -> Notation:
        return Notation(self.dice * (struck if self.dice_for_each else 1), self.sides)

    def points(self, struck: int, rolled: int = 0) -> int:
        return (2 * struck * self.each + self.per) // (2 * self.per) + rolled

    def groups(self, struck: int, rolled: int = 0) -> Groups:
        """The damage of those that struck and of the `dice`, as it lands."""
        points, bonus = self.points(struck, rolled), self.bonus
        if self.shelter:
            return in_groups(self.shelter.steps(max(0, points + bonus))[-1], None)
        if self.blank_for:
            return (0,) * (struck // self.blank_for)
        groups, changed = in_groups(points, self.group_size), []
        if not bonus:
            return groups
        for group in groups:
            if group + bonus > 0:
                changed.append(group + bonus)
            bonus = min(0, group + bonus)
        return tuple(changed)


class Firing(Struct, frozen=True, gc=False):
    """What the shots of a salvo know of each other. Holding each other, they could not be freed at once."""

    weapon: WeaponModel
    location: Location | None
    line: LineOfFire


class ShotPlan(Struct, eq=False):
    """The resolver and the odds both start from here."""

    attacker: UnitState
    target: UnitState
    line: LineOfFire
    """Where the target stands."""
    landing: Landing
    held: bool
    """Whether its damage waits for the end of the phase."""
    gun: Gun
    weapon: WeaponModel
    """With the figures of its edition and its ammunition."""
    choice: WeaponChoice
    """As it was asked for and, once the shot is planned, as it turned out."""
    armory: Armory
    wanted: Wanted
    location: Location | None
    salvo: Sequence[Firing] = ()
    """The salvo's shots that fire: while this one is planned, those before it."""
    systems: "tuple[AffectsFire, ...]" = ()
    linked: Sequence[Gun] = ()
    """The other weapons that fire with it."""
    load: Load = STANDARD
    draw: Draw = ()
    heat: int = 0
    heat_dice: int = 0
    payload: Payload = Payload()
    jams_on: int = 0
    """The highest to-hit roll that jams the weapon."""
    always_rolls: bool = False
    """Whether it rolls to hit even when it cannot miss."""
    fires_on_a_miss: bool = True
    shot_down_on: Throw | None = None
    """The d6 on which the target's defenses stop a hit."""
    stoppable: bool = False
    """Whether none strike if its roll on the missile hits table falls below 2."""
    waived: tuple[tuple[Rule, str], ...] = ()
    """The modifiers and refusals that do not count for it, each with the reason."""
    cluster_roll: int | None = None
    """What it counts as having rolled on the missile hits table. Unless that is modified, all strike."""
    to_hit: Breakdown = _NOTHING
    damage: Breakdown = _NOTHING
    row: Row | None = None
    """How infantry feel it, if its ammunition settles that."""
    troopers_lost: Breakdown | None = None
    cluster_modifier: Breakdown | None = None
    reasons: tuple[Reason, ...] = ()
    notes: tuple[Remark, ...] = ()
    provokes: tuple[Callable[[], None], ...] = ()
    """What the target's systems do if it hits."""

    @property
    def columns(self) -> tuple[int, ...]:
        """The columns of the missile hits table on which it rolls."""
        if self.payload.count == 1 or self.cluster_roll is not None:
            return ()
        return columns_for(self.payload.count, self.attacker.edition)

    @property
    def struck_without_a_roll(self) -> int:
        if self.cluster_modifier is None or self.cluster_roll is None:
            return self.payload.count
        roll = self.cluster_roll + self.cluster_modifier.total
        return sum(
            striking(column, roll) for column in columns_for(self.payload.count, self.attacker.edition)
        )

    @property
    def full_weight(self) -> int:
        """What a defense goes by when it picks the heaviest flight."""
        return self.weapon.damage[self.bracket] * self.payload.count

    def fires(self, hit: bool) -> bool:
        """Whether it costs heat and ammunition."""
        return not self.reasons and (hit or self.fires_on_a_miss)

    @property
    def bracket(self) -> int:
        """That of its own range: 0, 1 or 2."""
        return bracket(self.weapon, self.line.range)

    def jamming(self, only_angel: bool = False) -> str | None:
        """What jams its line, if anything does."""
        line, attacker = self.line, self.attacker
        if attacker.house.ignores(ECM):
            return None
        if any(each.grade == "angel" or not only_angel for each in jamming_by(self.target, attacker)):
            return "The target's ECM jams it"
        at_an_end = line.ecm_on_target or line.ecm_on_attacker
        if line.angel_ecm or (not only_angel and (line.ecm_on_line or at_an_end)):
            if at_an_end or attacker.edition.ecm_jams_between:
                return "ECM jams the line of fire"
            if _ONLY_BETWEEN not in self.notes:
                self.notes += (_ONLY_BETWEEN,)
        return (
            "The attacker's own stealth armor jams it" if jams_itself(attacker) and not only_angel else None
        )

    def throw(
        self, rule: Rule, label: str | None = None, each: int | None = None, count: int | None = None
    ) -> None:
        """Change the damage of each projectile, or their number, by a rule that the attacker may ignore."""
        house, payload = self.attacker.house, self.payload
        each, count = payload.each if each is None else each, count or payload.count
        self.damage = house.brought_to(self.damage, each * count, rule, label)
        if not house.ignores(rule):
            self.payload = Payload(each, count, self.weapon.family.group_size or each)

    def note(self, rule: Rule, label: str) -> None:
        self.notes += (remark(rule, label),)


class AffectsFire(System):
    """The hooks into a shot, in the order in which they are called."""

    serves: ClassVar[tuple[Family, ...]] = ()
    """It takes part in every shot of these families, and without any, in every shot of a unit that has it."""

    heat_dice: ClassVar[int] = 0
    """The d6 that it adds to a shot's heat."""

    def names(self) -> tuple[str, ...]:
        """The rule of a family is no piece of equipment, unless it has `spellings`."""
        return () if self.serves and not self.spellings else super().names()

    def stays_silent(self, unit: UnitState, gun: Gun) -> bool:
        """Whether the weapon is left out of a salvo of all that bears."""
        return False

    def declare(self, shot: ShotPlan) -> None:
        """Before the weapon is loaded: settle its mode, and the ammunition that it prefers."""

    def knows_special(self, shot: ShotPlan) -> bool:
        """Whether it can tell what the shot's unnamed `special` ammunition is."""
        return False

    def shot_heat(self, unit: UnitState, gun: Gun, choice: WeaponChoice, heat: int) -> int:
        """The heat of a shot, given what it has come to so far. No target has a say in it."""
        return heat

    def prepare(self, shot: ShotPlan) -> None:
        """Change what the loaded weapon does, and add notes."""

    def to_hit(self, shot: ShotPlan) -> Terms:
        return ()

    def cluster(self, shot: ShotPlan) -> Terms:
        return ()

    def refusals(self, shot: ShotPlan) -> Iterable[Reason]:
        return ()

    def guides_aim(self, shot: ShotPlan) -> bool:
        """Whether it lets the shot be aimed at a target that can move."""
        return False

    def on_hit(self, shot: ShotPlan, result: Shot, dice: Dice) -> None:
        """What a hit does to the target, before its damage."""

    def on_fired(self, shot: ShotPlan, result: Shot, dice: Dice) -> None:
        """What firing does to the attacker."""


class Munition(AffectsFire):
    """It takes part in the shots that are loaded with it."""

    code: ClassVar[str]
    fits: ClassVar[tuple[Family, ...]]

    def names(self) -> tuple[str, ...]:
        return ()


class Defends(System):
    """The hooks into the fire on a unit that has it."""

    def receive(self, shot: ShotPlan) -> None:
        """Change what a shot does, once the attacker's side of that is settled."""

    def meet(self, shots: Sequence[ShotPlan]) -> None:
        """Change the planned shots of one salvo. None of them is refused."""


def systems_in_every_shot(unit: UnitState) -> tuple[AffectsFire, ...]:
    return tuple([each for each in unit.systems(AffectsFire) if not each.serves]) if unit.fitted else ()


def munitions() -> dict[str, Munition]:
    return {each.code: each for each in SYSTEMS if isinstance(each, Munition)}


@lru_cache(maxsize=256)
def systems_serving(family: Family) -> tuple[AffectsFire, ...]:
    return tuple(each for each in SYSTEMS if isinstance(each, AffectsFire) and family in each.serves)
