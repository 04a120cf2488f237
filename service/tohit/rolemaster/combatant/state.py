"""A combatant in play: read once from the request, changed in place by the rules, and written back once."""

from collections.abc import Sequence
from operator import itemgetter
from typing import Literal

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import astuple, replace

from tohit.core.house import HouseRules
from tohit.rolemaster.combatant.action import CombatantAction, RolemasterModifier
from tohit.rolemaster.combatant.model import (
    NO_STUN,
    Combatant,
    CombatantArmor,
    CombatantStats,
    ConcussionHits,
    Cover,
    DeclaredParry,
    Penalties,
    Profession,
    ResistanceBonuses,
    RoundRecord,
    Shield,
    Size,
    StatBonuses,
    Vitals,
)
from tohit.rolemaster.combatant.weapon import RolemasterWeapon
from tohit.rolemaster.effect import Posture, Stun
from tohit.rolemaster.ruleset.choices import Ruleset

Slot = Literal["weapon", "second_weapon", "missile_weapon"]
HANDS: tuple[Slot, ...] = ("weapon", "second_weapon")

_NOTHING_YET = RoundRecord()
_NO_HOUSE_RULES = HouseRules()


class _AsSent(Struct, Vitals, eq=False):
    """The fields that a state takes over from its `Combatant`, each under the same name."""

    name: str | None
    profession: Profession
    level: int
    size: Size
    stats: CombatantStats
    bonuses: StatBonuses
    db: int | None
    armor: CombatantArmor
    shield: Shield | None
    cover: Cover | None
    aware: bool
    free_to_move: bool
    encumbered: bool
    adrenal_defense: int
    shield_bash: RolemasterWeapon | None
    resistance: ResistanceBonuses

    # What play changes.
    hits: ConcussionHits
    dead: bool
    dies_in: int | None
    knocked_out: bool
    power_points: int | None
    stun: Stun
    bleeding: int
    penalties: Penalties
    posture: Posture
    surprised: bool
    weapon: RolemasterWeapon | None
    second_weapon: RolemasterWeapon | None
    missile_weapon: RolemasterWeapon | None
    modifiers: tuple[RolemasterModifier, ...]


_as_sent = itemgetter(*map(Combatant.__struct_fields__.index, _AsSent.__struct_fields__))


class CombatantState(_AsSent):
    """`pointer` is where the request has the combatant, and `id` is empty if there is none.

    Every attribute holds an immutable value, so `copy` gives a state to try something on.
    """

    _given: Combatant
    ruleset: Ruleset
    pointer: str
    id: str
    action: CombatantAction
    armor_damage: int
    house: HouseRules = _NO_HOUSE_RULES
    _known_fall: str | UnsetType | None = UNSET

    # `this_round`: what is new is spared by this round's upkeep.
    has_record: bool = False
    acted: bool = False
    new_stun: Stun = NO_STUN
    new_bleeding: int = 0
    new_penalties: Penalties = ()
    newly_dying: bool = False
    declared_parry: DeclaredParry | None = None

    @staticmethod
    def of(given: Combatant, ruleset: Ruleset, pointer: str) -> "CombatantState":
        own = (given, ruleset, pointer, given.id or "", given.declared, given.armor.damage)
        state = CombatantState(*_as_sent(astuple(given)) + own)
        if given.modifiers or given.ignore or ruleset.ignore:
            state.set_modifiers(given.modifiers)
        if record := given.this_round:
            state.has_record, state.acted, state.declared_parry = True, record.acted, record.declared_parry
            state.new_stun, state.new_bleeding = record.stun, record.bleeding
            state.new_penalties, state.newly_dying = record.penalties, record.dies_in
        return state

    def set_modifiers(self, modifiers: tuple[RolemasterModifier, ...]) -> None:
        self.modifiers = modifiers
        self.house = HouseRules(self.ruleset.ignore + self._given.ignore, modifiers)

    def weapon_in(self, slot: Slot) -> RolemasterWeapon | None:
        weapon: RolemasterWeapon | None = getattr(self, slot)
        return weapon

    def hold(self, slot: Slot, weapon: RolemasterWeapon) -> None:
        setattr(self, slot, weapon)

    def armor_penalty(self, to: Literal["quickness", "missile", "maneuver"]) -> int:
        """As given, or else the pack's, or else 0."""
        penalty: int | None = getattr(self.armor, f"{to}_penalty")
        if penalty is None and (row := self.ruleset.tables.armor(self.armor.type)):
            if to == "maneuver":
                return row.min_maneuver_penalty if self.armor.trained else row.max_maneuver_penalty
            return row.quickness_penalty if to == "quickness" else row.missile_penalty
        return penalty or 0

    def take_new_fall(self) -> str | None:
        """`dead` or `unconscious`, if the combatant has become so since this was last asked."""
        known, self._known_fall = self._known_fall, (fall := self.fall())
        if fall is None:
            return None
        return None if fall == (self._given.fall() if known is UNSET else known) else fall

    def as_combatant(self, *, round_over: bool = False) -> Combatant:
        """What the caller gets back. Declarations and their record do not outlive their round."""
        record = RoundRecord(
            self.acted,
            self.new_stun,
            self.new_bleeding,
            self.new_penalties,
            self.newly_dying,
            self.declared_parry,
        )
        given, armor = self._given, self.armor
        played = replace(
            given,
            hits=self.hits,
            dead=self.dead,
            dies_in=self.dies_in,
            knocked_out=self.knocked_out,
            power_points=self.power_points,
            stun=self.stun,
            bleeding=self.bleeding,
            penalties=self.penalties,
            posture=self.posture,
            surprised=self.surprised,
            weapon=self.weapon,
            second_weapon=self.second_weapon,
            missile_weapon=self.missile_weapon,
            modifiers=self.modifiers,
        )
        # Apart, because Python passes fifteen keywords or more through a dictionary, which is slow.
        return replace(
            played,
            armor=armor if armor.damage == self.armor_damage else replace(armor, damage=self.armor_damage),
            action=self.action if given.action and not round_over else None,
            this_round=record if (self.has_record or record != _NOTHING_YET) and not round_over else None,
        )


def in_play(combatants: Sequence[Combatant], ruleset: Ruleset) -> dict[str, CombatantState]:
    """A request's checked `combatants`, by id, in their order."""
    states = (
        CombatantState.of(each, ruleset, f"/combatants/{index}") for index, each in enumerate(combatants)
    )
    return {state.id: state for state in states}
