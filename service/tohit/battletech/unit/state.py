"""A unit while things happen to it: read once from a `Unit`, and written back once."""

import builtins
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any, Literal, TypeVar

from msgspec import Struct, convert
from msgspec.structs import astuple, replace

from tohit.battletech.anatomy import ARM_ACTUATORS, LEG_ACTUATORS, Faction, Location, Movement, UnitType
from tohit.battletech.editions import Ruleset
from tohit.battletech.editions.edition import Edition
from tohit.battletech.rules import BOTH_EDITIONS, RULES, unless
from tohit.battletech.unit.builds import chassis_of
from tohit.battletech.unit.chassis import Chassis
from tohit.battletech.unit.events import UnitEvent
from tohit.battletech.unit.marks import SheetState
from tohit.battletech.unit.model import (
    FATAL_HITS,
    MOST_FIRED,
    MOST_SYSTEM_HITS,
    FiredWeapon,
    HeldFall,
    PhysicalAttackMade,
    Pilot,
    Pod,
    Tally,
    Terrain,
    Turn,
    Unit,
    UnitDamage,
    UnitModifier,
)
from tohit.battletech.unit.outfit import Place
from tohit.battletech.unit.position import Position
from tohit.battletech.unit.records import with_points
from tohit.battletech.unit.sheet import SlotKind
from tohit.battletech.unit.system import SWITCHES, System, built_in
from tohit.battletech.unit.troops import Platoon, Squad
from tohit.battletech.unit.validation import checked_sheet
from tohit.battletech.unit.vehicle import Vehicle
from tohit.core.breakdown import Item, Reason, Term
from tohit.core.dice import Dice
from tohit.core.errors import Invalid
from tohit.core.house import HouseRules
from tohit.core.notation import TWO_D6, Notation
from tohit.core.rules import Rule
from tohit.core.text import one_line

FATAL_ENGINE_HITS = 3

OUT_OF_ACTION = RULES.declare(
    "refusal", "destroyed", "Destroyed", "A destroyed unit does nothing.", source=BOTH_EDITIONS
)
SHUT_DOWN = RULES.declare(
    "refusal",
    "shutdown",
    "Shut down",
    "A unit that is shut down cannot move or attack.",
    source=BOTH_EDITIONS,
)
UNCONSCIOUS = RULES.declare(
    "refusal",
    "unconscious",
    "The pilot is unconscious",
    "A unit whose pilot is unconscious cannot move or attack.",
    source=BOTH_EDITIONS,
)

_UNIT_FIELDS = len(Unit.__struct_fields__)
_IN_A_LEG: dict[str, str] = dict(zip(ARM_ACTUATORS, LEG_ACTUATORS, strict=True))
"""A quad's front leg may be given an arm's actuators."""
_Hooks = TypeVar("_Hooks", bound=System)


class TurnState(Struct, gc=False):
    """The fields of `Turn`, in its order."""

    fired: tuple[FiredWeapon, ...] = ()
    phase_damage: int = 0
    piloting_owed: tuple[str, ...] = ()
    failed_locks: tuple[FiredWeapon, ...] = ()
    physical_attacks: tuple[PhysicalAttackMade, ...] = ()
    external_heat: int = 0
    stand_attempts: int = 0
    pods: tuple[Pod, ...] = ()
    knocked_out: bool = False
    held_fall: HeldFall | None = None
    mp_spent: int | None = None
    primary_target: str | None = None
    tagged: bool = False
    own_heat: int = 0
    criticals_in: tuple[Location, ...] = ()
    noted: tuple[str, ...] = ()

    def note(self, code: str) -> None:
        self.noted = (*dict.fromkeys((*self.noted, code)),)[-50:]

    @property
    def weapons_used(self) -> tuple[FiredWeapon, ...]:
        return self.fired + self.failed_locks


_BLANK_TURN = TurnState()


@lru_cache(maxsize=256)
def _read_damage(
    damage: UnitDamage, chassis: Chassis
) -> tuple[dict[SlotKind, int], dict[Location, tuple[str, ...]]]:
    actuators: dict[Location, tuple[str, ...]] = {arm: damage.actuators(arm) for arm in chassis.arms}
    for leg in chassis.legs:
        actuators[leg] = (*dict.fromkeys(_IN_A_LEG.get(each, each) for each in damage.actuators(leg)),)
    return {
        "sensors": damage.sensors,
        "gyro": damage.gyro,
        "engine": damage.engine,
        "life_support": damage.life_support,
    }, actuators


class UnitState(Struct, eq=False):
    """It begins with the fields of `Unit`, in their order, so that one is read and written in one step."""

    id: str | None
    name: str | None
    type: UnitType
    faction: Faction
    tonnage: int | None
    gunnery: int | None
    piloting: int | None
    heat: int
    movement: Movement | None
    hexes_moved: int | None
    prone: bool
    immobile: bool
    skidding: bool
    stuck_in_swamp: bool
    shutdown: bool
    destroyed: bool
    pilot: Pilot
    turn: TurnState
    terrain: Terrain
    depth: int | None
    damage: UnitDamage
    pods: tuple[Pod, ...]
    sheet: SheetState
    modifiers: tuple[UnitModifier, ...]
    ignore: tuple[str, ...]
    team: str | None
    position: Position | None
    twist: Literal["left", "right"] | None
    arms_flipped: bool
    switched_on: tuple[str, ...]
    tallies: tuple[Tally, ...]
    vehicle: Vehicle | None
    platoon: Platoon | None
    squad: Squad | None

    given: Unit
    """The unit as it came."""
    at: str
    """The pointer to it in the request."""
    ruleset: Ruleset
    edition: Edition
    chassis: Chassis
    fitted: Mapping[System, tuple[Place, ...]]
    """Its systems, each with its slots. Shared with other requests, so never changed."""
    hits: dict[SlotKind, int]
    actuators: dict[Location, tuple[str, ...]]
    """The hits to each system, and the actuators that are hit. Likewise replaced, and never changed."""
    pilot_hits: int
    conscious: bool
    actor: str | None
    """Whose action the next events come from."""
    house: HouseRules = HouseRules()
    has_turn: bool = False
    """Whether `turn` is written back even if it is blank."""
    marked: bool = False
    """Whether damage has been marked, after which all of it is written out."""
    events: list[UnitEvent] = []
    keys_used: dict[str, int] = {}

    @staticmethod
    def of(unit: Unit, ruleset: Ruleset, at: str = "/unit") -> "UnitState":
        """Raises `Invalid` if the unit cannot be."""
        chassis, pilot = chassis_of(unit, ruleset.edition), unit.pilot
        sheet = checked_sheet(unit, chassis, at)
        fields: tuple[Any, ...] = astuple(unit) + (  # noqa: RUF005  Unpacking would build a list first.
            unit, at, ruleset, ruleset.edition, chassis, sheet.outfit.fitted,
            *_read_damage(unit.damage, chassis), pilot.hits, pilot.conscious, unit.id,
        )  # fmt: skip
        state = UnitState(*fields)
        state.sheet = sheet
        if unit.turn is None:
            state.turn = TurnState()
        else:
            state.turn, state.has_turn = TurnState(*astuple(unit.turn)), True
        if ruleset.ignore or unit.ignore or unit.modifiers:
            state.house = HouseRules((*ruleset.ignore, *unit.ignore), unit.modifiers)
        if (unit.switched_on or unit.tallies) and not sheet.slots:
            state._trust_switches()
        if sheet.broken or sheet.lost:
            state._read_slots()
        if chassis.built_in:
            state._read_record()
        if pilot.hits >= FATAL_HITS or state.hits["engine"] >= FATAL_ENGINE_HITS:
            state.destroyed = True
        return state

    @property
    def cockpit(self) -> Location:
        return self.sheet.outfit.cockpit

    def _trust_switches(self) -> None:
        names = (*self.switched_on, *(each.name for each in self.tallies))
        self.fitted = {**dict.fromkeys(filter(None, map(SWITCHES.get, names)), ()), **self.fitted}

    def _read_record(self) -> None:
        self.fitted = {**self.fitted, **built_in(self.chassis.built_in)}
        gone = {location for location, points in self.sheet.structure.items() if not points}
        self.destroyed |= self.troopers == 0 or bool(gone - {"rotor"})
        self.immobile |= bool(gone or (self.vehicle and self.vehicle.count("engine")))

    def _read_slots(self) -> None:
        kinds: list[SlotKind] = []
        for (location, _), slot in self.sheet.broken.items():
            kinds.append(slot.kind)
            self.count_hit(slot.kind, location, kinds.count(slot.kind))
        self.destroyed |= "cockpit" in kinds or not self.sheet.lost.isdisjoint(("center_torso", self.cockpit))

    def count_hit(self, kind: SlotKind, location: Location, hits: int) -> None:
        """A slot is hit. If it is part of a system, that now has at least `hits` hits."""
        if kind in self.hits:
            self.hits = self.hits | {kind: max(self.hits[kind], min(hits, MOST_SYSTEM_HITS))}
        elif kind in self.chassis.actuators(location) and kind not in self.actuators[location]:
            self.actuators = self.actuators | {location: (*self.actuators[location], kind)}

    def written(self) -> Unit:
        unit = replace(
            Unit(*astuple(self)[:_UNIT_FIELDS]),
            pilot=Pilot(self.pilot_hits, self.conscious),
            turn=Turn(*astuple(self.turn)) if self.has_turn or self.turn != _BLANK_TURN else None,
            sheet=self.given.sheet and self.sheet.written(self.marked, self.chassis),
        )
        if not self.marked:
            return unit
        damage = convert(dict([*self.hits.items(), *self.actuators.items()]), UnitDamage)
        return replace(unit, damage=damage, vehicle=self.vehicle and with_points(self.vehicle, self.sheet))

    def called(self, otherwise: str = "The unit") -> str:
        return self.name or self.id or otherwise

    def is_friend_of(self, other: "UnitState") -> bool:
        return self.given.team is not None and self.given.team == other.given.team

    @property
    def troopers(self) -> int | None:
        """Those who are left, if the unit says."""
        return self.platoon.troopers if self.platoon else len(self.squad.alive) if self.squad else None

    @property
    def height(self) -> int:
        """Its levels above the ground, if it flies."""
        if not (self.vehicle and self.chassis.motive and self.chassis.motive.flies):
            return 0
        if self.vehicle.height is not None:
            return self.vehicle.height
        return max(0, self.position.elevation or 0) if self.position else int(self.sheet.is_there("rotor"))

    @property
    def is_over_water(self) -> bool:
        return self.terrain == "water" and self.depth != 0

    @property
    def water_depth(self) -> int:
        """0 for a unit that stays on the surface."""
        if self.terrain != "water" or (self.chassis.motive and self.chassis.motive.floats):
            return 0
        return 1 if self.depth is None else self.depth

    @property
    def is_under_water(self) -> bool:
        return self.terrain == "water" and self.water_depth > (0 if self.prone and self.chassis.stands else 1)

    @property
    def is_standing(self) -> bool:
        return self.chassis.stands and not self.prone

    @property
    def is_immobile(self) -> bool:
        return self.immobile or self.shutdown or not self.conscious or self.is_legless

    @property
    def is_legless(self) -> bool:
        """In an edition in which that makes it immobile."""
        return self.edition.legless_is_immobile and self.sheet.lost.issuperset(self.chassis.legs)

    def cannot_act(self) -> Iterator[Reason]:
        if self.destroyed:
            yield OUT_OF_ACTION.reason("The unit is destroyed")
        if self.shutdown:
            yield SHUT_DOWN.reason("The unit is shut down")
        if not self.conscious:
            yield UNCONSCIOUS.reason()

    def systems(self, hooks: builtins.type[_Hooks]) -> list[_Hooks]:
        """The systems that it carries and that have these hooks."""
        return [system for system in self.fitted if isinstance(system, hooks)] if self.fitted else []

    def fault(self, system: System, places: Iterable[Place] | None = None) -> str | None:
        """Why a system does not work, or None if it does. `places` narrows it to one of several."""
        if self.sheet.is_hit(self.fitted.get(system, ()) if places is None else places):
            return "It is destroyed"
        if system.switch and system.switch not in self.switched_on:
            return "It is switched off"
        return "The unit is shut down" if system.needs_power and self.shutdown else None

    def item_of(self, system: System, item: Item) -> Term:
        """What a system adds, set aside with its reason if the system does not work."""
        return unless(self.fault(system), item)

    def hits_that_count(self, kind: SlotKind) -> int:
        """The hits to its gyro or sensors, as a standard one would have to have taken to be as bad."""
        hits = self.hits[kind]
        for system in self.fitted if hits else ():
            hits = system.hits_that_count(kind, hits, self.edition)
        return hits

    def tally(self, name: str) -> int:
        return next((each.count for each in self.tallies if each.name == name), 0)

    def set_tally(self, name: str, count: int) -> None:
        others = [each for each in self.tallies if each.name != name]
        self.tallies = (*others[-49:], Tally(name, min(count, 1000))) if count > 0 else tuple(others)

    def locations_fired(self) -> Iterator[Location | None]:
        """Where each weapon that was used this turn is carried."""
        mounts = self.sheet.built.weapons
        for fired in self.turn.weapons_used:
            mount = next((mount for mount in mounts if fired.id and mount.id == fired.id), None)
            yield (mount.carried_in if mount else None) or fired.location

    def note_fired(self, weapon: FiredWeapon) -> None:
        if len(self.turn.fired) == MOST_FIRED:
            detail = f"A turn holds {MOST_FIRED} shots at most. End it with `heat`."
            raise Invalid(f"{self.at}/turn/fired", detail)
        self.turn.fired += (weapon,)

    def roll(self, dice: Dice, key: str, label: str, notation: Notation = TWO_D6) -> int:
        """A roll that this unit's player makes."""
        return dice.roll(key, notation, label, self.id).total

    def next_key(self, dice: Dice, stem: str) -> str:
        """`{stem}.0`, then `{stem}.1`, and so on, counted within the scope of the dice."""
        scoped = dice.key(stem)
        count = self.keys_used[scoped] = self.keys_used.get(scoped, -1) + 1
        return f"{stem}.{count}"

    def record(
        self,
        kind: str,
        rule: Rule,
        summary: str,
        location: str | None = None,
        damage: int = 0,
        roll: int | None = None,
        needed: int | None = None,
        status: str = "resolved",
    ) -> None:
        who = (self.actor, self.id)
        self.events.append(
            UnitEvent(kind, *who, status, one_line(summary), rule.id, location, damage, roll, needed)
        )
