"""A salvo with everything worked out but the dice. The resolver and the odds both start from here."""

from msgspec import Struct

from tohit.battletech.anatomy import Location
from tohit.battletech.clusters import striking
from tohit.battletech.condition import Condition
from tohit.battletech.firing.armory import Draw, Gun
from tohit.battletech.firing.payload import STREAK_ROLL, Payload
from tohit.battletech.firing.salvo import WeaponChoice
from tohit.battletech.locations import Landing
from tohit.battletech.odds import Groups
from tohit.battletech.rules import Remark
from tohit.battletech.unit import FiredWeapon
from tohit.battletech.weapon_model import Family
from tohit.core.breakdown import Breakdown, Reason
from tohit.core.house import HouseRules


class ShotPlan(Struct, gc=False):
    name: str
    weapon: WeaponChoice
    gun: Gun
    family: Family
    draw: Draw
    heat: int
    to_hit: Breakdown
    payload: Payload
    damage: Breakdown
    cluster_modifier: Breakdown | None
    reasons: tuple[Reason, ...]
    notes: tuple[Remark, ...]
    intercepted_by: tuple[Gun, Draw] | None = None
    """The target's anti-missile system that fires if this shot hits."""

    @property
    def jams_on(self) -> int:
        return self.family.jams_on[self.weapon.shots - 1]

    @property
    def rolls_cluster(self) -> bool:
        return bool(self.payload.columns) and not self.family.streak

    @property
    def carried_in(self) -> Location | None:
        return self.gun.mount.carried_in or self.weapon.location

    @property
    def fired(self) -> FiredWeapon:
        return FiredWeapon(self.name, self.carried_in, self.heat, self.weapon.id)

    def jams(self, roll: int) -> bool:
        return roll <= self.jams_on

    def fires(self, hit: bool) -> bool:
        """Whether it costs heat and ammunition."""
        return not self.reasons and (hit or not self.family.streak)

    def struck_without_a_roll(self) -> int:
        if self.cluster_modifier is None:
            return self.payload.count
        return striking(self.payload.count, STREAK_ROLL + self.cluster_modifier.total)

    @property
    def damage_bonus(self) -> int:
        return self.damage.total - self.payload.damage.total

    def groups(self, struck: int) -> Groups:
        return self.payload.groups(struck, self.damage_bonus)


class TargetPlan(Struct, gc=False):
    landing: Landing
    shots: list[ShotPlan]


class SalvoPlan(Struct, gc=False):
    house: HouseRules
    condition: Condition
    targets: list[TargetPlan]
    reasons: tuple[Reason, ...]
    """Why nothing can fire. Empty if anything can."""
