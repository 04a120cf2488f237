"""Which weapon a choice means, whether it can still fire, and what it is loaded with."""

from collections.abc import Iterator

from msgspec import Struct

from tohit.battletech.anatomy import spoken
from tohit.battletech.condition import Condition
from tohit.battletech.firing.salvo import Arc, WeaponChoice
from tohit.battletech.rules import BOTH_EDITIONS, COMMON_PLAY, OURS, RULES
from tohit.battletech.sheet import AmmoKind, MountedWeapon
from tohit.battletech.unit import Unit
from tohit.battletech.validation import check_figures, contradiction
from tohit.battletech.weapon_model import WeaponModel
from tohit.battletech.weapons import feeds, find_weapon, model_of, own_model, same_weapon, unknown_weapon
from tohit.core.breakdown import Reason
from tohit.core.errors import Invalid
from tohit.core.text import fold, quoted, unknown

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
OUT_OF_ARC = RULES.declare(
    "refusal",
    "out_of_arc",
    "The weapon does not bear on the target",
    "A 'Mech's weapons fire forward, those in an arm also to that side, and rear-mounted ones only to the "
    "rear. Ignore this for flipped arms.",
    source=COMMON_PLAY,
    ruling="Arcs are checked only for weapons whose place is on the sheet. One that is split between an arm "
    "and a torso has the torso's arc.",
)
UNKNOWN_FIGURES = RULES.declare(
    "refusal",
    "unknown_figures",
    "The weapon's figures are not known",
    "A weapon that the sheet knows by name only cannot be fired until it is given `figures`.",
    source=OURS,
    ignorable=False,
)

_AMMO_NAMES: dict[str, AmmoKind] = {
    "standard": "standard",
    "slug": "standard",
    "cluster": "cluster",
    "er": "er",
    "extendedrange": "er",
    "he": "he",
    "highexplosive": "he",
    "artemis": "artemis",
    "artemiscapable": "artemis",
    "narc": "narc",
    "narccapable": "narc",
    "special": "special",
}
_ARMS_FOR: dict[Arc, tuple[str, ...]] = {
    "left": ("left_arm",),
    "right": ("right_arm",),
    "side": ("left_arm", "right_arm"),
}

Draw = tuple[tuple[int, int], ...]
"""The bins that a shot draws on, as (index, shots)."""


class Gun(Struct, frozen=True, gc=False):
    """A weapon that has been found. `index` is its place on the sheet, if it has one."""

    mount: MountedWeapon
    model: WeaponModel | None
    index: int | None = None

    @property
    def one_shot(self) -> bool:
        return self.mount.one_shot or (self.model is not None and self.model.family.one_shot)


class Armory:
    """A unit's weapons and ammunition, less what earlier shots have taken."""

    __slots__ = ("_bins", "_condition", "_fired", "_shots", "_unit", "guns")

    def __init__(self, unit: Unit, condition: Condition) -> None:
        self._unit = unit
        self._condition = condition
        self._fired: set[int | None] = set()
        self._bins = unit.sheet.ammunition if unit.sheet else None
        self._shots = [condition.shots_in(ammo) for ammo in self._bins] if self._bins else []
        self.guns: list[Gun] = []
        if unit.sheet is not None:
            mounts = enumerate(unit.sheet.weapons)
            self.guns = [Gun(mount, model_of(mount, unit.faction), index) for index, mount in mounts]
            self._recall_fired()

    def _recall_fired(self) -> None:
        for fired in self._unit.noted.weapons_used:
            for gun in self.guns:
                mount = gun.mount
                alike = same_weapon(mount.name, fired.weapon) and fired.location in (
                    None,
                    mount.location,
                    mount.second_location,
                )
                if gun.index not in self._fired and (mount.id == fired.id if fired.id else alike):
                    self._fired.add(gun.index)
                    break

    def candidates(self, choice: WeaponChoice, at: str) -> list[Gun]:
        """The weapons that a choice may mean: those on the sheet, else the catalogue's."""
        if choice.id is not None:
            return [self._by_id(choice, choice.id, at)]
        name = choice.name
        if name is None:
            raise Invalid(at, "A weapon needs its `name`, or its `id` on the sheet.")
        if choice.figures is not None:
            check_figures(choice.figures, f"{at}/figures")
            model: WeaponModel | None = own_model(name, choice.figures, choice.tech or self._unit.faction)
        else:
            if self.guns and (mounted := [gun for gun in self.guns if _answers_to(gun, choice)]):
                return mounted
            model = find_weapon(name, choice.tech or self._unit.faction)
            if model is None:
                raise Invalid(f"{at}/name", f"{unknown_weapon(name)} Another needs its `figures`.")
            if choice.tech not in (None, model.tech):
                raise contradiction(f"That faction has no {quoted(name)}.", f"{at}/tech", f"{at}/name")
        return [Gun(MountedWeapon(name, None, choice.location), model)]

    def _by_id(self, choice: WeaponChoice, wanted: str, at: str) -> Gun:
        gun = next((gun for gun in self.guns if gun.mount.id == wanted), None)
        if gun is None:
            known = [gun.mount.id for gun in self.guns if gun.mount.id]
            raise Invalid(f"{at}/id", f"{unknown('weapon id', wanted, known)} It is not on the sheet.")
        others = {
            "name": WeaponChoice(name=choice.name),
            "location": WeaponChoice(location=choice.location),
            "tech": WeaponChoice(tech=choice.tech),
        }
        wrong = [field for field, alone in others.items() if not _answers_to(gun, alone)]
        for field in wrong + (["figures"] if choice.figures not in (None, gun.mount.figures) else []):
            detail = f"The sheet's weapon {quoted(wanted)} does not have this `{field}`."
            raise contradiction(detail, f"{at}/{field}", f"{at}/id")
        return gun

    def bears(self, gun: Gun, arc: Arc) -> bool:
        mount = gun.mount
        if gun.index is None or self._unit.type != "mech":
            return True
        if mount.rear or arc == "rear":
            return mount.rear and arc == "rear"
        if arc == "forward" or mount.location is None:
            return True
        return mount.location in _ARMS_FOR[arc] and mount.second_location is None

    def artemis_works(self, gun: Gun) -> bool:
        return ("artemis", gun.mount.id) not in self._condition.broken

    def refusals(self, gun: Gun, arc: Arc) -> Iterator[Reason]:
        mount = gun.mount
        if gun.model is None:
            yield UNKNOWN_FIGURES.reason(f"The figures of the {mount.name} are not known")
        if self._condition.is_destroyed(mount):
            yield WEAPON_DESTROYED.reason()
        if mount.jammed:
            yield WEAPON_JAMMED.reason()
        if mount.spent:
            yield WEAPON_SPENT.reason()
        elif gun.index in self._fired:
            yield ALREADY_FIRED.reason()
        if not self.bears(gun, arc):
            yield OUT_OF_ARC.reason(f"The weapon does not fire into the {arc} arc")

    def load(
        self, gun: Gun, asked: AmmoKind | None, preferred: tuple[AmmoKind, ...], shots: int
    ) -> tuple[AmmoKind, Draw, tuple[Reason, ...]]:
        """The kind of ammunition, the bins that it comes from, and the refusal if they hold too little."""
        model, bins = gun.model, self._bins
        uncounted = asked or ("artemis" if "artemis" in preferred else "standard"), (), ()
        if bins is None or model is None or gun.one_shot:
            return uncounted
        feeding = [index for index, ammo in enumerate(bins) if feeds(ammo, model)]
        if not feeding and (gun.index is None or not model.shots_per_ton):
            return uncounted
        stock: dict[AmmoKind, int] = {}
        for index in sorted(feeding, key=lambda index: bins[index].kind == "special"):
            stock[bins[index].kind] = stock.get(bins[index].kind, 0) + self._shots[index]
        choices: tuple[AmmoKind, ...] = (*preferred, "standard", *stock)
        kind = asked or max(choices, key=lambda kind: (min(stock.get(kind, 0), shots), kind in stock))
        draw, wanted = [], shots
        for index in feeding:
            if bins[index].kind == kind and (taken := min(self._shots[index], wanted)):
                draw.append((index, taken))
                wanted -= taken
        if not wanted:
            return kind, tuple(draw), ()
        left = f"Only {shots - wanted} of {shots} shots of" if wanted < shots else "No"
        what = f"{spoken(kind)} ammunition" if asked else "ammunition"
        return kind, tuple(draw), (NO_AMMUNITION.reason(f"{left} {what} left"),)

    def commit(self, gun: Gun, draw: Draw) -> None:
        """The weapon fires, so later shots have neither it nor its ammunition."""
        if gun.index is not None:
            self._fired.add(gun.index)
        for index, shots in draw:
            self._shots[index] -= shots


def _answers_to(gun: Gun, choice: WeaponChoice) -> bool:
    mount, model = gun.mount, gun.model
    if mount.location is not None and choice.location not in (None, mount.location, mount.second_location):
        return False
    if model is not None and choice.tech not in (None, model.tech):
        return False
    if choice.name is None:
        return True
    if model is None or mount.figures is not None:
        return same_weapon(choice.name, mount.name)
    return find_weapon(choice.name, model.tech) is model


def ammo_asked(choice: WeaponChoice, model: WeaponModel, at: str) -> AmmoKind | None:
    """Check the choice's options against its weapon, and give the ammunition that it asks for."""
    family = model.family
    if choice.shots > len(family.jams_on) or choice.artemis or choice.deal_heat:
        _check_options(choice, model, at)
    if choice.ammo is None:
        return None
    kind = _AMMO_NAMES.get(fold(choice.ammo))
    if kind is None:
        raise Invalid(f"{at}/ammo", unknown("ammunition", choice.ammo, _AMMO_NAMES))
    if kind not in family.ammo_kinds and not (
        kind == "special" and (model.shots_per_ton or family.code == "custom")
    ):
        detail = f"The {quoted(model.name)} takes no {kind} ammunition."
        raise contradiction(detail, f"{at}/ammo", f"{at}/{'id' if choice.id else 'name'}")
    return kind


def _check_options(choice: WeaponChoice, model: WeaponModel, at: str) -> None:
    family, weapon = model.family, f"{at}/{'id' if choice.id else 'name'}"
    if choice.shots > len(family.jams_on):
        detail = f"The {quoted(model.name)} fires {len(family.jams_on)} at most, not {choice.shots}."
        raise contradiction(detail, f"{at}/shots", weapon)
    if choice.artemis and "artemis" not in family.ammo_kinds:
        raise contradiction("Only an LRM or SRM launcher takes Artemis.", f"{at}/artemis", weapon)
    if choice.deal_heat and not family.heat_dealt:
        raise contradiction("Only a flamer deals heat.", f"{at}/deal_heat", weapon)
