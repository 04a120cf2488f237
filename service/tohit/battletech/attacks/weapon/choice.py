"""Which weapon a choice means, and whether that weapon can do what the choice asks."""

from collections.abc import Sequence

from msgspec.structs import replace

from tohit.battletech.anatomy import AmmoKind
from tohit.battletech.attacks.weapon.salvo import WeaponChoice
from tohit.battletech.contradictions import contradiction
from tohit.battletech.unit.guns import Gun, own_model
from tohit.battletech.unit.sheet import MountedWeapon
from tohit.battletech.unit.sheet_validation import check_figures, check_mount
from tohit.battletech.unit.state import UnitState
from tohit.battletech.weapons.model import WeaponModel
from tohit.battletech.weapons.names import find_weapon, same_weapon, unknown_weapon
from tohit.battletech.weapons.small_arms import LEG_ATTACK
from tohit.core.errors import Invalid
from tohit.core.text import fold, quoted, unknown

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


def guns_meant(unit: UnitState, choice: WeaponChoice, at: str) -> list[Gun]:
    """The weapons that a choice may mean: the sheet's there or elsewhere, else the catalogue's."""
    if choice.location:
        check_mount(choice.location, unit.chassis, f"{at}/location")
    if choice.id is not None:
        return [_by_id(unit.sheet.guns, choice, choice.id, at)]
    name, tech = choice.name, choice.tech or unit.given.faction
    if name is None:
        raise Invalid(at, "A weapon needs its `name`, or its `id` on the sheet.")
    if choice.figures is not None:
        check_figures(choice.figures, f"{at}/figures")
        model: WeaponModel | None = own_model(name, choice.figures, tech)
    elif (guns := unit.sheet.guns) and (mounted := _answering(guns, choice)):
        return mounted
    elif (model := find_weapon(name, tech) or _attack_by_hand(name, at)) is None:
        raise Invalid(f"{at}/name", f"{unknown_weapon(name)} Another needs its `figures`.")
    elif choice.tech not in (None, model.tech):
        raise contradiction(f"That faction has no {quoted(name)}.", f"{at}/tech", f"{at}/name")
    return [Gun(MountedWeapon(name, None, choice.location), model)]


def _answering(guns: Sequence[Gun], choice: WeaponChoice) -> list[Gun]:
    there = [gun for gun in guns if _answers_to(gun, choice)]
    return there or [gun for gun in guns if _answers_to(gun, replace(choice, location=None))]


def _attack_by_hand(name: str, at: str) -> WeaponModel | None:
    if fold(name).startswith("swarm"):
        raise Invalid(f"{at}/name", "Swarm attacks are not applied. `Leg Attack` is.")
    return LEG_ATTACK if fold(name) == fold(LEG_ATTACK.name) else None


def _by_id(guns: Sequence[Gun], choice: WeaponChoice, wanted: str, at: str) -> Gun:
    for gun in guns:
        if gun.mount.id == wanted:
            break
    else:
        known = [gun.mount.id for gun in guns if gun.mount.id]
        raise Invalid(f"{at}/id", f"{unknown('weapon id', wanted, known)} It is not on the sheet.")
    if _answers_to(gun, choice) and choice.figures in (None, gun.mount.figures):
        return gun
    agrees = {
        "name": _answers_to(gun, WeaponChoice(name=choice.name)),
        "location": _answers_to(gun, WeaponChoice(location=choice.location)),
        "tech": _answers_to(gun, WeaponChoice(tech=choice.tech)),
    }
    part = next((part for part, agreed in agrees.items() if not agreed), "figures")
    raise contradiction(
        f"The sheet's weapon {quoted(wanted)} does not have this `{part}`.", f"{at}/{part}", f"{at}/id"
    )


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
    return choice.name == model.name or find_weapon(choice.name, model.tech) is model


def check_choice(choice: WeaponChoice, model: WeaponModel, at: str) -> AmmoKind | None:
    """Check the choice's options against its weapon, and give the ammunition that it asks for."""
    family = model.family
    if choice.shots > family.most_shots:
        raise _refused(
            choice,
            at,
            "shots",
            f"The {quoted(model.name)} fires {family.most_shots} at most, not {choice.shots}.",
        )
    if choice.artemis and "artemis" not in family.ammo_kinds:
        raise _refused(choice, at, "artemis", "Only an LRM or SRM launcher takes Artemis.")
    if choice.deal_heat and "deal_heat" not in family.modes:
        raise _refused(choice, at, "deal_heat", "Only a flamer deals heat.")
    if choice.missiles and "missiles" not in family.modes:
        raise _refused(choice, at, "missiles", "Only an MML has a choice of missiles.")
    if choice.power and "power" not in family.modes:
        raise _refused(choice, at, "power", "Only a bombast laser has a choice of power.")
    if choice.ammo is None:
        return None
    kind = _AMMO_NAMES.get(fold(choice.ammo))
    if kind is None:
        raise Invalid(f"{at}/ammo", unknown("ammunition", choice.ammo, _AMMO_NAMES))
    if kind not in family.ammo_kinds and not (
        kind == "special" and (model.shots_per_ton or family.code == "custom")
    ):
        raise _refused(choice, at, "ammo", f"The {quoted(model.name)} takes no {kind} ammunition.")
    return kind


def _refused(choice: WeaponChoice, at: str, option: str, detail: str) -> Invalid:
    return contradiction(detail, f"{at}/{option}", f"{at}/{'id' if choice.id else 'name'}")
