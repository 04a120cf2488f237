"""Whether a weapon can still fire, and what it is loaded with."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from tohit.battletech.anatomy import AmmoKind, Arc, Missiles, spoken
from tohit.battletech.attacks.weapon.arcs import OUT_OF_ARC, bears
from tohit.battletech.rules import BOTH_EDITIONS, COMMON_PLAY, OURS, RULES
from tohit.battletech.unit.guns import Bin, Gun, load_in
from tohit.battletech.unit.model import FiredWeapon
from tohit.battletech.unit.sheet import MountedWeapon
from tohit.battletech.unit.state import TurnState, UnitState
from tohit.battletech.weapons.loads import Load
from tohit.battletech.weapons.model import WeaponModel
from tohit.battletech.weapons.names import same_weapon
from tohit.core.breakdown import Reason
from tohit.core.text import one_line

WEAPON_DESTROYED = RULES.declare(
    "refusal",
    "weapon_destroyed",
    "The weapon is destroyed",
    "A weapon is destroyed by a critical hit to any of its slots, or with its location.",
    source=BOTH_EDITIONS,
)
WEAPON_JAMMED = RULES.declare(
    "refusal", "weapon_jammed", "The weapon is jammed", "A jammed weapon does not fire.", source=BOTH_EDITIONS
)
WEAPON_SPENT = RULES.declare(
    "refusal",
    "weapon_spent",
    "The launcher has fired its one shot",
    "A one-shot launcher fires once in a game.",
    source=BOTH_EDITIONS,
)
ALREADY_FIRED = RULES.declare(
    "refusal",
    "already_fired",
    "The weapon has already fired this turn",
    "Each weapon on a sheet fires once a turn. `heat` ends the turn.",
    source=COMMON_PLAY,
    ruling="It is checked against the unit's `turn`. A Streak that missed has had its attack too.",
)
NO_AMMUNITION = RULES.declare(
    "refusal",
    "no_ammunition",
    "Out of ammunition",
    "A weapon needs a shot in its bins for each shot that it fires. Bins are emptied in the sheet's order.",
    source=BOTH_EDITIONS,
    ruling="Ammunition is set aside as shots are declared, even for a Streak that then does not fire.",
)
UNKNOWN_FIGURES = RULES.declare(
    "refusal",
    "unknown_figures",
    "The weapon's figures are not known",
    "A weapon that the sheet knows by name only cannot be fired until it is given `figures`.",
    source=OURS,
    ignorable=False,
)

Draw = tuple[tuple[Bin, int], ...]
"""The bins that a shot draws on, each with its shots."""


def spend(draw: Draw) -> None:
    for stored, shots in draw:
        stored.shots = max(0, stored.shots - shots)


class Wanted(Struct, gc=False):
    """The ammunition that a shot must have, and what it would rather have."""

    kind: AmmoKind | None = None
    munition: str | None = None
    missiles: Missiles | None = None
    prefers: tuple[AmmoKind, ...] = ()
    prefers_missiles: Missiles | None = None

    def takes(self, load: Load) -> bool:
        right_kind = load.munition == self.munition if self.munition else self.kind in (None, load.kind)
        return right_kind and self.missiles in (None, load.missiles)

    def rank(self, load: Load) -> tuple[bool, int]:
        kinds = (*self.prefers, "standard")
        by_kind = kinds.index(load.kind) if load.kind in kinds else len(kinds) + (load.kind == "special")
        return load.missiles != self.prefers_missiles, by_kind

    def assumed(self) -> Load:
        """The load of a weapon whose bins are not counted."""
        kind = self.kind or ("artemis" if "artemis" in self.prefers else "standard")
        return Load(
            "special" if self.munition else kind, self.munition, self.missiles or self.prefers_missiles
        )

    def spoken(self) -> str:
        words = (self.munition or self.kind, self.missiles and self.missiles.upper(), "ammunition")
        return spoken(" ".join(filter(None, words)))


def guns_fired(unit: UnitState, turn: TurnState | None = None) -> dict[Gun, int]:
    """How often each of the sheet's weapons has been used in a turn, by default this one."""
    used: dict[Gun, int] = {}
    for fired in (turn or unit.turn).weapons_used:
        if meant := [gun for gun in unit.sheet.guns if _may_be(fired, gun.mount)]:
            gun = min(meant, key=lambda each: used.get(each, 0))
            used[gun] = used.get(gun, 0) + 1
    return used


def _may_be(fired: FiredWeapon, mount: MountedWeapon) -> bool:
    if fired.id:
        return mount.id == fired.id
    is_there = fired.location in (None, mount.location, mount.second_location)
    return is_there and same_weapon(mount.name, fired.weapon)


class Armory:
    """A unit's weapons and ammunition, less what the shots declared so far have set aside."""

    __slots__ = ("_fired", "_set_aside", "_unit")

    def __init__(self, unit: UnitState) -> None:
        self._unit = unit
        self._fired = guns_fired(unit)
        self._set_aside: dict[Bin, int] = {}

    def refusals(self, gun: Gun, arc: Arc | None = None, uses: int = 1) -> Iterator[Reason]:
        """`uses` is how often the weapon may fire in a turn."""
        if gun.model is None:
            yield UNKNOWN_FIGURES.reason(f"The figures of the {gun.mount.name} are not known")
        if gun.destroyed or gun.mount.location in self._unit.sheet.lost:
            yield WEAPON_DESTROYED.reason()
        if gun.jammed:
            yield WEAPON_JAMMED.reason()
        if gun.spent:
            yield WEAPON_SPENT.reason()
        elif self._fired.get(gun, 0) >= uses:
            yield ALREADY_FIRED.reason()
        if arc and not bears(self._unit, gun, arc):
            yield OUT_OF_ARC.reason(f"The weapon does not fire into the {arc} arc")

    def left_for(self, model: WeaponModel) -> dict[Bin, int]:
        """The shots in each bin that feeds a weapon."""
        return {
            stored: stored.shots - self._set_aside.get(stored, 0)
            for stored in self._unit.sheet.bins
            if stored.feeds(model)
        }

    def load(self, gun: Gun, wanted: Wanted, shots: int) -> tuple[Load, Draw, tuple[Reason, ...]]:
        """The ammunition, the bins that it comes from, and the refusal if they hold too little."""
        model = gun.model
        if self._unit.sheet.built.ammunition is None or model is None or gun.one_shot:
            return wanted.assumed(), (), ()
        left = self.left_for(model)
        if not left and not (gun.on_sheet and model.shots_per_ton):
            return wanted.assumed(), (), ()
        stock: dict[Load, list[Bin]] = {}
        for stored in left:
            stock.setdefault(load_in(stored.ammo, model), []).append(stored)
        load = max(
            sorted(filter(wanted.takes, stock), key=wanted.rank),
            key=lambda load: min(sum(left[stored] for stored in stock[load]), shots),
            default=wanted.assumed(),
        )
        draw, short = [], shots
        for stored in stock.get(load, ()):
            if taken := min(left[stored], short):
                draw.append((stored, taken))
                short -= taken
        if not short:
            return load, tuple(draw), ()
        few = f"Only {shots - short} of {shots} shots of" if short < shots else "No"
        return load, tuple(draw), (NO_AMMUNITION.reason(one_line(f"{few} {wanted.spoken()} left")),)

    def commit(self, gun: Gun, draw: Draw, linked: Sequence[Gun] = ()) -> None:
        """The weapon fires, so later shots have neither it, those linked to it, nor its ammunition."""
        for each in (gun, *linked):
            self._fired[each] = self._fired.get(each, 0) + 1
        for stored, shots in draw:
            self._set_aside[stored] = self._set_aside.get(stored, 0) + shots
