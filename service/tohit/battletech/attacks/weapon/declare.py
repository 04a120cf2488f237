"""Working a salvo out, shot by shot. No unit is changed."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from tohit.battletech.anatomy import ARMS, Arc, Location
from tohit.battletech.attacks.electronics import Network
from tohit.battletech.attacks.modifiers import (
    attacker_movement,
    fire_control,
    has_cover,
    target_state,
    target_terrain,
    to_be_hit,
)
from tohit.battletech.attacks.on_board.field import Field
from tohit.battletech.attacks.on_board.fire import line_on_board
from tohit.battletech.attacks.weapon.aim import (
    PRIMARY_TARGET,
    arm_damage,
    behind_cover,
    cannot_be_fired_on,
    cannot_fire,
    limb_is_busy,
    line_of_fire,
)
from tohit.battletech.attacks.weapon.arcs import OUT_OF_ARC, arc_for, bears
from tohit.battletech.attacks.weapon.armory import Armory, Wanted
from tohit.battletech.attacks.weapon.choice import guns_meant
from tohit.battletech.attacks.weapon.line import LineOfFire, line_as_given
from tohit.battletech.attacks.weapon.plan import plan_shot
from tohit.battletech.attacks.weapon.salvo import MOST_SHOTS, Salvo, SalvoTarget, WeaponChoice
from tohit.battletech.attacks.weapon.shot import (
    Defends,
    Firing,
    ShotPlan,
    systems_in_every_shot,
    systems_serving,
)
from tohit.battletech.contradictions import check_unique
from tohit.battletech.damage.hooks import body_of
from tohit.battletech.damage.locations import Landing
from tohit.battletech.map.ground import Map
from tohit.battletech.map.placing import admit_others
from tohit.battletech.movement.points import implausible_move
from tohit.battletech.rules import FIGURE_MISSING, Remark, remark
from tohit.battletech.unit.guns import Gun, own_model
from tohit.battletech.unit.model import FiredWeapon
from tohit.battletech.unit.notes import unapplied
from tohit.battletech.unit.sheet import WeaponFigures
from tohit.battletech.unit.skills import gunnery
from tohit.battletech.unit.state import UnitState
from tohit.battletech.weapons.names import find_weapon
from tohit.core.breakdown import Reason, Term
from tohit.core.errors import Invalid
from tohit.core.outcome import refusal_summary

_NO_FIGURES = WeaponFigures(0, 0, 0, 0)


class TargetPlan(Struct):
    unit: UnitState
    line: LineOfFire
    landing: Landing
    shots: list[ShotPlan]


class SalvoPlan:
    """Shots are declared in order, because each takes a weapon and ammunition from those after it.

    `at` points to the list of the targets in the request.
    """

    def __init__(
        self, attacker: UnitState, targets: Sequence[tuple[UnitState, LineOfFire]], held: bool, at: str
    ) -> None:
        self.attacker, self.held = attacker, held
        self._armory = Armory(attacker)
        self._firing: list[Firing] = []
        self._systems = systems_in_every_shot(attacker)
        self._terms = [gunnery(attacker), *attacker_movement(attacker), *fire_control(attacker)]
        self._reasons = list(cannot_fire(attacker))
        self._notes = (
            *unapplied(attacker, "the attacker's", "firing"),
            *implausible_move(attacker, "The attacker"),
        )
        if attacker.chassis.on_foot:
            targets = [(unit, replace(line, arc="forward")) for unit, line in targets]
        first_arc = targets[0][1].arc
        if (
            first_arc != "forward"
            and attacker.turn.primary_target is None
            and any(line.arc == "forward" for _, line in targets)
        ):
            self._reasons.append(PRIMARY_TARGET.reason())
        self._free_arm: Location | None = None
        for location in attacker.locations_fired():
            self._free(location)
        self.targets: list[TargetPlan] = []
        self.shots: list[ShotPlan] = []
        for index, (unit, line) in enumerate(targets):
            self.targets.append(target := self._engage(unit, line, index, f"{at}/{index}"))
            self.shots += target.shots
        self.reasons = () if self._firing else self._why_none_fires(first_arc)

    def _why_none_fires(self, arc: Arc) -> tuple[Reason, ...]:
        if not self.shots:
            return (OUT_OF_ARC.reason(f"No weapon on the sheet fires into the {arc} arc"),)
        return tuple(dict.fromkeys(reason for shot in self.shots for reason in shot.reasons))

    def refusal(self) -> str:
        return refusal_summary(f"{self.attacker.called('The attacker')} cannot fire", self.reasons, most=3)

    def _free(self, location: Location | None) -> None:
        """The first arm that fires is the one that a prone 'Mech does not lean on."""
        if self._free_arm is None and location in ARMS:
            self._free_arm = location

    def _engage(self, target: UnitState, line: LineOfFire, index: int, at: str) -> TargetPlan:
        attacker = self.attacker
        secondary, doubt = _is_secondary(attacker, target, index)
        covered = behind_cover(line, attacker.edition)
        terms = [
            *self._terms,
            *target_state(target, attacker, line.range <= 1),
            *target_terrain(target, covered),
            *line_of_fire(line, secondary, attacker.edition),
            *to_be_hit(target),
        ]
        reasons = [*self._reasons, *cannot_be_fired_on(target, attacker, line, secondary)]
        notes = (
            *self._notes,
            *line.notes,
            *doubt,
            *unapplied(target, "the target's", "being_fired_on", "damage"),
            *implausible_move(target, "The target", is_acting=False),
        )
        landing = Landing("hit", line.side, target.chassis)
        if has_cover(target, attacker, covered):
            landing = landing.behind_cover(attacker.edition)
        plan = TargetPlan(target, line, landing, [])
        for choice, guns, pointer in self._choices(line, at):
            tried = []
            for gun in guns:
                tried.append(shot := self._shot(plan, line, choice, gun, terms, reasons, pointer))
                if not shot.reasons:
                    self._armory.commit(gun, shot.draw, shot.linked)
                    self._firing.append(Firing(shot.weapon, shot.location, line))
                    break
            else:
                shot = min(tried, key=lambda refused: len(refused.reasons))
            shot.notes += notes
            self._free(shot.location)
            plan.shots.append(shot)
        self.meet(plan)
        return plan

    def meet(self, target: TargetPlan) -> None:
        meet_defenses(target.unit, target.shots)

    def refusals(self, gun: Gun, arc: Arc) -> Iterator[Reason]:
        """Why a weapon cannot fire into an arc, whatever the target."""
        return self._armory.refusals(gun, arc)

    def _shot(
        self,
        target: TargetPlan,
        line: LineOfFire,
        choice: WeaponChoice,
        gun: Gun,
        terms: list[Term],
        reasons: list[Reason],
        at: str,
    ) -> ShotPlan:
        attacker, armory, to = self.attacker, self._armory, target.landing
        weapon = gun.model or own_model(gun.mount.name, _NO_FIGURES, attacker.given.faction)
        landing = Landing(to.table, to.side, to.chassis, to.legs_covered, weapon.family.kind)
        shot = ShotPlan(
            attacker,
            target.unit,
            line,
            landing,
            self.held,
            gun,
            weapon,
            choice,
            armory,
            Wanted(),
            gun.mount.carried_in or choice.location,
            self._firing,
            self._systems,
        )
        arc = arc_for(attacker, gun, line)
        if arc is None:
            shot.note(
                FIGURE_MISSING, "After a twist, a leg weapon's arc needs `leg_arc`. The torso's is used"
            )
        terms, reasons = terms.copy(), [*reasons, *self.refusals(gun, arc or line.arc)]
        if location := shot.location:
            terms += arm_damage(attacker, location)
            reasons += limb_is_busy(attacker, location, self._free_arm)
        plan_shot(shot, terms, reasons, at)
        return shot

    def _choices(self, line: LineOfFire, at: str) -> list[tuple[WeaponChoice, list[Gun], str]]:
        attacker, choices = self.attacker, []
        for number, choice in enumerate(line.weapons):
            pointer = f"{at}/weapons/{number}"
            choices.append((choice, guns_meant(attacker, choice, pointer), pointer))
        if choices:
            return choices
        guns = [
            gun
            for gun in attacker.sheet.guns
            if (
                bears(attacker, gun, arc_for(attacker, gun, line) or line.arc)
                or attacker.house.ignores(OUT_OF_ARC)
            )
            and not _stays_silent(attacker, gun)
        ]
        _check_shot_count(len(guns), f"{at}/weapons")
        return [(WeaponChoice(), [gun], f"{at}/weapons") for gun in guns]


def meet_defenses(target: UnitState, shots: Sequence[ShotPlan]) -> None:
    for system in target.systems(Defends):
        system.meet([shot for shot in shots if not shot.reasons])


def _stays_silent(unit: UnitState, gun: Gun) -> bool:
    family = gun.model.family if gun.model else None
    return family is not None and (
        family.defensive or any(each.stays_silent(unit, gun) for each in systems_serving(family))
    )


def _is_secondary(attacker: UnitState, target: UnitState, index: int) -> tuple[bool, tuple[Remark, ...]]:
    """And a note, if the attacker has fired before and there is no telling at whom."""
    primary, called = attacker.turn.primary_target, target.id or target.given.name
    if primary is not None and called is not None:
        return called != primary, ()
    if index or (primary is None and not any(map(_is_an_attack, attacker.turn.weapons_used))):
        return index > 0, ()
    label = "The attacker has fired before, and this is taken to be the same target: give each an `id`"
    return False, (remark(FIGURE_MISSING, label),)


def _is_an_attack(fired: FiredWeapon) -> bool:
    model = find_weapon(fired.weapon)
    return model is None or not model.family.defensive


def plan_salvo(salvo: Salvo) -> SalvoPlan:
    """Check a request, and work its salvo out."""
    attacker = salvo.admit(salvo.attacker, "/attacker")
    ids, shots = [], 0
    for given in salvo.targets:
        ids.append(given.unit.id)
        shots += len(given.weapons)
    check_unique(ids, "/targets/{}/unit/id", "id")
    _check_shot_count(shots, "/targets")
    if attacker.id is not None and attacker.id in ids:
        pointer = f"/targets/{ids.index(attacker.id)}/unit/id"
        raise Invalid(pointer, "The target has the attacker's id.", also=("/attacker/id",))
    units = [salvo.admit(line.unit, f"/targets/{index}/unit") for index, line in enumerate(salvo.targets)]
    field, targets = _field(salvo, attacker, units), []
    for index, unit in enumerate(units):
        line = line_to(field, attacker, unit, salvo.targets[index], f"/targets/{index}")
        targets.append((unit, line))
        if not line.weapons and (len(ids) > 1 or not (attacker.sheet.guns or body_of(attacker))):
            detail = (
                "List the weapons. Only a lone target of an attacker with a sheet gets all that bear on it."
            )
            raise Invalid(f"/targets/{index}/weapons", detail)
    return SalvoPlan(attacker, targets, not salvo.apply_damage, "/targets")


def line_to(
    field: Field | None, attacker: UnitState, target: UnitState, given: SalvoTarget, at: str
) -> LineOfFire:
    line = line_on_board(field, target, given, at) if field else line_as_given(given, at)
    if line.c3_range is not None and attacker.sheet.slots and not attacker.systems(Network):
        raise Invalid(f"{at}/c3_range", "The attacker's sheet has no C3 computer.")
    return line


def _field(salvo: Salvo, attacker: UnitState, targets: list[UnitState]) -> Field | None:
    if salvo.board is not None:
        others = admit_others(salvo, salvo.others, [attacker, *targets])
        return Field(Map(salvo.board), attacker, [*targets, *others])
    if salvo.others:
        raise Invalid("/others", "Other units count only on a `board`.")
    return None


def _check_shot_count(shots: int, pointer: str) -> None:
    if shots > MOST_SHOTS:
        raise Invalid(pointer, f"One request fires {MOST_SHOTS} weapons at most, not {shots}.")
