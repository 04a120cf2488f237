"""Working a salvo out: each shot's weapon, ammunition, number and refusals."""

from itertools import count

from tohit.battletech.anatomy import ARMS, Location
from tohit.battletech.condition import Condition, cannot_act, condition_of, locations_fired
from tohit.battletech.editions import EDITIONS, in_edition
from tohit.battletech.firing import aim
from tohit.battletech.firing.armory import OUT_OF_ARC, Armory, Gun, ammo_asked
from tohit.battletech.firing.defense import intercept
from tohit.battletech.firing.payload import (
    NO_PAYLOAD,
    ammunition_to_hit,
    guidance,
    misuse,
    payload_of,
)
from tohit.battletech.firing.plan import SalvoPlan, ShotPlan, TargetPlan
from tohit.battletech.firing.salvo import MOST_SHOTS, Salvo, SalvoTarget, WeaponChoice
from tohit.battletech.locations import Landing
from tohit.battletech.modifiers import (
    DAMAGE_FLOOR,
    TARGET_DESTROYED,
    attacker_movement,
    fire_control,
    has_cover,
    impossible,
    target_state,
    target_terrain,
    to_be_hit,
)
from tohit.battletech.rules import OURS, RULES, remark
from tohit.battletech.sheet import AmmoKind
from tohit.battletech.skills import gunnery
from tohit.battletech.validation import check_unique, contradiction
from tohit.battletech.weapon_model import PLAIN, WeaponModel
from tohit.battletech.weapons import loaded
from tohit.core.breakdown import Reason, Term
from tohit.core.errors import Invalid
from tohit.core.house import HouseRules
from tohit.core.text import counted

MOST_DAMAGE_BONUS = 50

NOT_ON_SHEET = RULES.declare(
    "procedure",
    "not_on_sheet",
    "A weapon that is not on the sheet",
    "A name that matches none of the sheet's weapons fires the catalogue's model, and says so.",
    source=OURS,
)

_OFF_SHEET = remark(
    NOT_ON_SHEET, "The attacker's sheet has no such weapon there, so this one is taken on trust"
)


def plan_salvo(salvo: Salvo) -> SalvoPlan:
    house = salvo.admit(salvo.attacker, "/attacker")
    _check_targets(salvo)
    condition = condition_of(salvo.attacker)
    gunner = _Gunner(salvo, house, condition)
    targets = list(map(gunner.engage, salvo.targets, count()))
    for target in targets:
        for shot in target.shots:
            if not shot.reasons:
                return SalvoPlan(house, condition, targets, ())
    reasons = dict.fromkeys(reason for target in targets for shot in target.shots for reason in shot.reasons)
    nothing_bears = OUT_OF_ARC.reason(f"No weapon on the sheet fires into the {salvo.targets[0].arc} arc")
    return SalvoPlan(house, condition, targets, tuple(reasons) or (nothing_bears,))


class _Gunner:
    """Declares shots in order, because each takes a weapon and ammunition from those after it."""

    __slots__ = ("armory", "condition", "edition", "free_arm", "house", "reasons", "salvo", "terms", "unit")

    def __init__(self, salvo: Salvo, house: HouseRules, condition: Condition) -> None:
        unit = self.unit = salvo.attacker
        edition = self.edition = EDITIONS[salvo.edition]
        self.salvo, self.house, self.condition = salvo, house, condition
        self.armory = Armory(unit, condition)
        self.terms = [
            gunnery(unit),
            *attacker_movement(unit, edition),
            *fire_control(unit, condition.damage.sensors, edition),
        ]
        self.reasons = [*cannot_act(unit, condition), *aim.cannot_fire(unit, condition)]
        if salvo.targets[0].arc != "forward" and any(target.arc == "forward" for target in salvo.targets):
            self.reasons.append(aim.PRIMARY_TARGET.reason())
        self.free_arm: Location | None = None
        if unit.prone:
            self.free_arm = next((each for each in locations_fired(unit) if each in ARMS), None)

    def engage(self, target: SalvoTarget, index: int) -> TargetPlan:
        at, unit, edition = f"/targets/{index}", target.unit, self.edition
        target_house = self.salvo.admit(unit, f"{at}/unit")
        _check_geometry(target, at)
        condition = condition_of(unit)
        in_the_open = unit.terrain == "clear" and not target.partial_cover
        terms = [
            *self.terms,
            *target_state(unit, self.unit, target.range <= 1, edition),
            *(() if in_the_open else target_terrain(unit, target.partial_cover, edition)),
            *aim.line_of_fire(target, index > 0, edition),
        ]
        if unit.modifiers:
            terms += to_be_hit(target_house)
        reasons = [*self.reasons, *aim.cannot_be_seen(target)]
        if condition.destroyed:
            reasons.append(TARGET_DESTROYED.reason())

        shots = []
        for choice, guns, pointer in self._choices(target, at):
            shot = self._shot(choice, guns[0], target, terms, reasons, pointer)
            for gun in guns[1:]:
                if not shot.reasons:
                    break
                other = self._shot(choice, gun, target, terms, reasons, pointer)
                shot = other if len(other.reasons) < len(shot.reasons) else shot
            if not shot.reasons:
                self.armory.commit(shot.gun, shot.draw)
            if self.unit.prone and self.free_arm is None and shot.carried_in in ARMS:
                self.free_arm = shot.carried_in
            shots.append(shot)
        if unit.sheet is not None:
            intercept(shots, target, condition, edition, self.house)

        landing = Landing("hit", target.side, unit.type == "mech")
        covered = not in_the_open and has_cover(unit, target.partial_cover, self.house)
        return TargetPlan(landing.behind_cover(edition) if covered else landing, shots)

    def _choices(self, target: SalvoTarget, at: str) -> list[tuple[WeaponChoice, list[Gun], str]]:
        armory = self.armory
        if target.weapons:
            choices = []
            for number, choice in enumerate(target.weapons):
                pointer = f"{at}/weapons/{number}"
                choices.append((choice, armory.candidates(choice, pointer), pointer))
            return choices
        if not armory.guns or len(self.salvo.targets) > 1:
            detail = (
                "List the weapons. Only a lone target of an attacker with a sheet gets all that bear on it."
            )
            raise Invalid(f"{at}/weapons", detail)
        guns = [
            gun
            for gun in armory.guns
            if (armory.bears(gun, target.arc) or self.house.ignores(OUT_OF_ARC))
            and not (gun.model and gun.model.family.defensive)
        ]
        _check_shot_count(len(guns), f"{at}/weapons")
        return [(WeaponChoice(), [gun], f"{at}/weapons") for gun in guns]

    def _shot(
        self,
        choice: WeaponChoice,
        gun: Gun,
        target: SalvoTarget,
        terms: list[Term],
        reasons: list[Reason],
        at: str,
    ) -> ShotPlan:
        house, mount = self.house, gun.mount
        location = mount.carried_in or choice.location
        reasons = [*reasons, *self.armory.refusals(gun, target.arc)] if self.unit.sheet else reasons.copy()
        if location is not None:
            terms = [*terms, *aim.arm_damage(location, self.condition, house)]
            reasons += aim.limb_is_busy(self.unit, location, self.free_arm)
        if gun.model is None or gun.model.family.defensive:
            if gun.model is not None:
                reasons += misuse(gun.model, 1, False, target.unit, self.edition)
            name = gun.model.name if gun.model else mount.name
            weapon = WeaponChoice(name, mount.id, mount.location or choice.location)
            to_hit, nothing = house.breakdown("to_hit", terms), NO_PAYLOAD.damage
            refusals = house.refusals(reasons)
            return ShotPlan(name, weapon, gun, PLAIN, (), 0, to_hit, NO_PAYLOAD, nothing, None, refusals, ())
        return self._loaded_shot(choice, gun, gun.model, target, terms, reasons, at)

    def _loaded_shot(
        self,
        choice: WeaponChoice,
        gun: Gun,
        model: WeaponModel,
        target: SalvoTarget,
        terms: list[Term],
        reasons: list[Reason],
        at: str,
    ) -> ShotPlan:
        house, edition, family, shots = self.house, self.edition, model.family, choice.shots
        artemis = choice.artemis or (gun.mount.artemis and self.armory.artemis_works(gun))
        preferred: tuple[AmmoKind, ...] = ("artemis",) if artemis else ()
        if target.unit.pods:
            preferred += ("narc",)
        kind, draw, empty = self.armory.load(gun, ammo_asked(choice, model, at), preferred, shots)
        figures = loaded(in_edition(model, edition), kind)
        range_items, too_far = aim.reach(figures, target.range)
        guided = kind != "standard" or target.unit.pods
        ammunition = ammunition_to_hit(model, kind, target.unit) if guided else ()
        to_hit = house.breakdown("to_hit", terms, range_items, ammunition)
        reasons += empty + too_far + impossible(to_hit)
        if target.indirect is not None and not family.indirect:
            reasons.append(aim.DIRECT_FIRE_ONLY.reason())
        if shots > 1 or choice.deal_heat:
            reasons += misuse(model, shots, choice.deal_heat, target.unit, edition)

        payload = payload_of(figures, kind, shots, target.range, choice.deal_heat, edition)
        damage, modifier = payload.damage, None
        if self.unit.modifiers and damage.total:
            damage = house.floored(house.breakdown("damage", damage.terms()), 0, DAMAGE_FLOOR)
            if damage.total - payload.damage.total > MOST_DAMAGE_BONUS:
                raise Invalid(
                    "/attacker/modifiers", f"They add {MOST_DAMAGE_BONUS} to a weapon's damage at most."
                )
        if payload.columns and not family.streak:
            modifier = house.breakdown("cluster", guidance(model, kind, artemis, target))
        mount = gun.mount
        ammo = kind if model.shots_per_ton or kind != "standard" else None
        location, own_figures = mount.location or choice.location, mount.figures or choice.figures
        name, heat = model.name, model.heat * shots
        weapon = WeaponChoice(
            name, mount.id, location, shots, ammo, model.tech, artemis, choice.deal_heat, own_figures
        )
        refusals = house.refusals(reasons) if reasons else ()
        notes = (*payload.notes, _OFF_SHEET) if gun.index is None and self.armory.guns else payload.notes
        return ShotPlan(
            name, weapon, gun, family, draw, heat, to_hit, payload, damage, modifier, refusals, notes
        )


def _check_targets(salvo: Salvo) -> None:
    if len(salvo.targets) == 1 and salvo.attacker.id is None:
        return
    ids = [target.unit.id for target in salvo.targets]
    if len(ids) > 1:
        check_unique(ids, "/targets/{}/unit/id", "id")
        _check_shot_count(sum(len(target.weapons) for target in salvo.targets), "/targets")
    if salvo.attacker.id is not None and salvo.attacker.id in ids:
        pointer = f"/targets/{ids.index(salvo.attacker.id)}/unit/id"
        raise Invalid(pointer, "The target has the attacker's id.", also=("/attacker/id",))


def _check_shot_count(shots: int, pointer: str) -> None:
    if shots > MOST_SHOTS:
        raise Invalid(pointer, f"One request fires {MOST_SHOTS} weapons at most, not {shots}.")


def _check_geometry(target: SalvoTarget, at: str) -> None:
    woods = target.intervening.light_woods + target.intervening.heavy_woods
    if woods and woods >= target.range and target.indirect is None:
        detail = (
            f"At range {target.range} there is no room for {counted(woods, 'hex', 'hexes')} of woods between."
        )
        raise contradiction(detail, f"{at}/intervening", f"{at}/range")
    if target.levels_apart is not None and not target.concealed_in_building:
        detail = "Levels count only for a target that is concealed in the same building."
        raise contradiction(detail, f"{at}/levels_apart", f"{at}/concealed_in_building")
