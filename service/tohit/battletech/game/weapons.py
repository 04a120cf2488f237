"""The weapon phase: twists, TAG, spotting, and fire that is all declared before any of it is rolled."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import asdict, replace

from tohit.battletech.anatomy import Arc
from tohit.battletech.attacks.electronics import ecm_of, networks_of
from tohit.battletech.attacks.modifiers import SPOTTING
from tohit.battletech.attacks.on_board.field import Field
from tohit.battletech.attacks.on_board.fire import NO_SPOTTER, terrain_of
from tohit.battletech.attacks.physical.reach import TURN_SPENT
from tohit.battletech.attacks.weapon.answers import Shot, TargetResult
from tohit.battletech.attacks.weapon.arcs import CANNOT_TURN, OUT_OF_ARC, cannot_turn
from tohit.battletech.attacks.weapon.declare import SalvoPlan, TargetPlan, line_to, meet_defenses
from tohit.battletech.attacks.weapon.fire import fire_salvo, salvo_summary
from tohit.battletech.attacks.weapon.line import LineOfFire
from tohit.battletech.attacks.weapon.salvo import IndirectFire, SalvoTarget
from tohit.battletech.attacks.weapon.shot import ShotPlan
from tohit.battletech.damage.apply import keyed, take_hits
from tohit.battletech.equipment.missiles.tag import TAGGING, TargetAcquisitionGear
from tohit.battletech.game.ending import end_phase
from tohit.battletech.game.initiative import in_turn
from tohit.battletech.game.orders import FireOrder
from tohit.battletech.game.table import SideBySide, Table, out_of_action, taken_effects
from tohit.battletech.rules import RULES, TOTAL_WARFARE_ONLY
from tohit.battletech.unit.events import UnitEvent
from tohit.battletech.unit.guns import Gun
from tohit.battletech.unit.state import UnitState
from tohit.battletech.weapons.small_arms import ANTI_MECH
from tohit.core.breakdown import Reason
from tohit.core.text import one_line

SIMULTANEOUS = RULES.declare(
    "procedure",
    "simultaneous",
    "Attacks are simultaneous",
    "All of a phase's attacks are declared before any is rolled. Each is made with the numbers that it had "
    "then, and costs its heat and ammunition, whatever is lost earlier in the phase. Hits are marked in the "
    "order resolved, and what they do counts from the end of the phase. The primary target is the first in "
    "the forward arc, or else the first.",
    source=TOTAL_WARFARE_ONLY,
    ruling="Ammunition is spent before any hit can explode it. A target at which nothing can fire is not the "
    "primary. An anti-missile system picks among all the flights of the phase.",
)
NOT_MOUNTED = RULES.declare(
    "refusal",
    "not_mounted",
    "The unit carries no such weapon",
    "In a game, a unit fires only the weapons on its sheet.",
    source=TOTAL_WARFARE_ONLY,
    ruling="A unit whose sheet lists neither weapons nor slots is taken at its word.",
)

_Lines = list[tuple[UnitState, LineOfFire]]


def _is_tag(gun: Gun) -> bool:
    return gun.model is not None and gun.model.family in TargetAcquisitionGear.serves


def _lists_its_weapons(unit: UnitState) -> bool:
    return bool(unit.sheet.guns or unit.sheet.slots)


class _Declared(SalvoPlan):
    """A unit's TAG, or the rest of its fire. The other's shots stay in it as refused, to keep their keys."""

    def __init__(self, attacker: UnitState, lines: _Lines, at: str, tag: bool) -> None:
        self.tag = tag
        super().__init__(attacker, lines, True, at)

    def is_its_own(self, shot: ShotPlan) -> bool:
        return _is_tag(shot.gun) == self.tag

    def fires_at(self, target: TargetPlan) -> bool:
        return any(not shot.reasons for shot in target.shots)

    def refusals(self, gun: Gun, arc: Arc) -> Iterator[Reason]:
        yield from super().refusals(gun, arc)
        by_hand = gun.model is not None and gun.model.family is ANTI_MECH
        if not (gun.on_sheet or by_hand) and _lists_its_weapons(self.attacker):
            yield NOT_MOUNTED.reason(one_line(f"The unit carries no {gun.mount.name}"))
        if _is_tag(gun) != self.tag:
            yield TAGGING.reason()

    def meet(self, target: TargetPlan) -> None:
        """Defenses wait until everyone has declared."""


class WeaponPhase:
    def __init__(self, table: Table) -> None:
        self.table = table
        self._electronics = [unit for unit in table.living() if ecm_of(unit) or networks_of(unit)]
        self._spots: dict[UnitState, UnitState] = {}
        """The target of each spotter."""
        self._firing: list[UnitState] = []

    def play(self) -> None:
        table = self.table
        for unit in table.units.values():
            self._twist(unit)
        able = [unit for unit in table.units.values() if not self._cannot_fire(unit)]
        self._firing = [unit for unit in in_turn(table, able) if table.order_of(unit)[0].fire]
        lines = {unit: self._lines(unit) for unit in self._firing}
        self._tag(lines)
        for unit in self._firing:
            if any(line.indirect for _, line in lines[unit]):
                self._note_spotters(self._declare(unit, lines[unit], tag=False), lines[unit])
        self._resolve([self._declare(unit, lines[unit], tag=False) for unit in self._firing])
        end_phase(table, table.units.values())

    def _twist(self, unit: UnitState) -> None:
        order, before = self.table.order_of(unit)[0], (unit.twist, unit.arms_flipped)
        if order.twist or order.arms_flipped:
            unit.twist, unit.arms_flipped = order.twist, order.arms_flipped
            what = f"twists {order.twist}." if order.twist else "flips its arms."
            if reasons := out_of_action(unit) or unit.house.refusals(cannot_turn(unit)):
                (unit.twist, unit.arms_flipped), what = before, "stays as it is"
            self.table.tell("twist", CANNOT_TURN, f"{unit.called()} {what}", unit.id, reasons=reasons)

    def _cannot_fire(self, unit: UnitState) -> bool:
        """Refuses its orders, if so."""
        reasons = out_of_action(unit) or self._is_charging(unit)
        for order in self.table.order_of(unit)[0].fire if reasons else ():
            summary = f"{unit.called()} cannot fire at {self.table.units[order.target].called()}"
            self.table.tell("weapon_attack", SIMULTANEOUS, summary, unit.id, order.target, reasons=reasons)
        return bool(reasons)

    def _is_charging(self, unit: UnitState) -> tuple[Reason, ...]:
        label = "Its charge or death from above takes the place of weapon fire"
        return unit.house.refusals([TURN_SPENT.reason(label)]) if unit.id in self.table.charges else ()

    def _lines(self, unit: UnitState) -> _Lines:
        order, at = self.table.order_of(unit)
        return [
            (self.table.units[fire.target], self._line(unit, fire, f"{at}/fire/{index}"))
            for index, fire in enumerate(order.fire)
        ]

    def _line(self, unit: UnitState, order: FireOrder, at: str) -> LineOfFire:
        figures, target = asdict(order), self.table.units[order.target]
        del figures["target"]
        given = SalvoTarget(**figures)
        if _lists_its_weapons(unit):
            given = replace(given, weapons=tuple([replace(each, artemis=False) for each in given.weapons]))
        if self.table.board and target.destroyed and target.position is None:
            return LineOfFire(given.range or 1, given.weapons)
        if given.indirect is None:
            return line_to(self._field(unit, target), unit, target, given, at)
        return self._spotted(unit, target, given, given.indirect, at)

    def _field(self, unit: UnitState, *wanted: UnitState) -> Field | None:
        """With only the units that can bear on its fire."""
        others = [each for each in dict.fromkeys((*wanted, *self._electronics)) if each is not unit]
        return Field(self.table.board, unit, others) if self.table.board else None

    def _spotted(
        self, unit: UnitState, target: UnitState, given: SalvoTarget, asked: IndirectFire, at: str
    ) -> LineOfFire:
        """Through the spotter that is named or, on a board, the free one that gives the lowest number."""
        if not (self.table.board or asked.spotter):
            return line_to(None, unit, target, given, at)
        friends = [
            each
            for each in self.table.living()
            if unit.is_friend_of(each) and each not in (unit, target) and asked.spotter in (None, each.id)
        ]
        views = [
            (self._through(spotter, unit, target, given, asked, at), spotter)
            for spotter in friends
            if self._spots.get(spotter, target) is target
            and not (out_of_action(spotter) or self._is_charging(spotter))
        ]
        views = [view for view in views if all(each.code != NO_SPOTTER.code for each in view[0].obstacles)]
        if not views:
            line = line_to(
                self._field(unit, target),
                unit,
                target,
                replace(given, indirect=None, intervening=None, partial_cover=None),
                at,
            )
            label = "No friend that is free to spot sees the target"
            blind = LineOfFire(line.range, line.weapons, line.side, line.arc, leg_arc=line.leg_arc)
            return replace(blind, indirect=IndirectFire(), obstacles=(NO_SPOTTER.reason(label),))
        line, spotter = min(views, key=lambda view: terrain_of(view[0], unit, target).total)
        self._spots[spotter] = target
        return line

    def _through(
        self,
        spotter: UnitState,
        unit: UnitState,
        target: UnitState,
        given: SalvoTarget,
        asked: IndirectFire,
        at: str,
    ) -> LineOfFire:
        attacks = asked.spotter_attacked or spotter in self._firing
        if field := self._field(unit, target, spotter):
            through = IndirectFire(asked.spotter_movement, attacks, spotter.id)
            return line_to(field, unit, target, replace(given, indirect=through), at)
        moved = None if spotter.chassis.on_foot else asked.spotter_movement or spotter.movement
        line = line_to(None, unit, target, replace(given, indirect=IndirectFire()), at)
        return replace(line, indirect=IndirectFire(moved, attacks, spotter.id))

    def _note_spotters(self, salvo: _Declared, lines: _Lines) -> None:
        for target, (_, line) in zip(salvo.targets, lines, strict=True):
            if line.indirect and line.indirect.spotter and salvo.fires_at(target):
                self.table.units[line.indirect.spotter].turn.note(SPOTTING.code)

    def _declare(self, unit: UnitState, lines: _Lines, tag: bool) -> _Declared:
        """With the first target that can be fired on as the primary, those in the forward arc first."""
        at, earlier = f"{self.table.order_of(unit)[1]}/fire", unit.turn.primary_target
        by_rank = sorted(
            range(len(lines)), key=lambda n: lines[n][1].arc != "forward" and not unit.chassis.on_foot
        )
        for index in by_rank:
            unit.turn.primary_target = earlier or lines[index][0].id
            salvo = _Declared(unit, lines, at, tag)
            if earlier or salvo.fires_at(salvo.targets[index]):
                return salvo
        unit.turn.primary_target = None
        return salvo

    def _tag(self, lines: dict[UnitState, _Lines]) -> None:
        """TAG sets neither the primary target nor a turret."""
        before = {
            unit: (unit.turn.primary_target, unit.turn.noted)
            for unit, own in lines.items()
            if any(map(_is_tag, unit.sheet.guns)) or not _lists_its_weapons(unit)
        }
        self._resolve([self._declare(unit, lines[unit], tag=True) for unit in before])
        for unit, turn in before.items():
            unit.turn.primary_target, unit.turn.noted = turn

    def _resolve(self, salvos: Sequence[_Declared]) -> None:
        """Every shot is rolled and paid for, and then the hits are marked."""
        table, steps = self.table, SideBySide()
        incoming: dict[UnitState, list[ShotPlan]] = {}
        for salvo in salvos:
            for target in salvo.targets:
                incoming.setdefault(target.unit, []).extend(target.shots)
        for unit, shots in incoming.items():
            meet_defenses(unit, shots)
        rolled = []
        for salvo in salvos:
            results, stop = fire_salvo(salvo, table.dice_of(salvo.attacker))
            if stop:
                steps.wait(stop, salvo.attacker, *[target.unit for target in salvo.targets])
            for index, (target, fired) in enumerate(zip(salvo.targets, results, strict=True)):
                rolled.append((salvo, index, fired, taken_effects(salvo.attacker, target.unit)))
        for salvo, index, fired, effects in rolled:
            target = salvo.targets[index]
            is_done = steps.take(partial(self._mark, salvo, index, fired), target.unit)
            self._tell(salvo, target, fired, effects + taken_effects(target.unit), is_done)
        steps.finish()

    def _mark(self, salvo: _Declared, index: int, fired: Sequence[Shot]) -> None:
        target, dice = salvo.targets[index].unit, self.table.dice_of(salvo.attacker, f"shot.{index}")
        target.actor = salvo.attacker.id
        take_hits(
            target,
            [
                hit
                for n, shot in enumerate(fired)
                if shot.hits
                for hit in keyed(shot.hits, dice.scoped(str(n)))
            ],
        )

    def _tell(
        self,
        salvo: _Declared,
        target: TargetPlan,
        fired: Sequence[Shot],
        effects: list[UnitEvent],
        is_done: bool,
    ) -> None:
        attacker, unit = salvo.attacker, target.unit
        shots = tuple(
            [shot for plan, shot in zip(target.shots, fired, strict=True) if salvo.is_its_own(plan)]
        )
        if not shots and (target.shots or salvo.tag):
            return
        reasons: tuple[Reason, ...] = ()
        status, summary = "needs_dice", f"{attacker.called()} fires at {unit.called()}."
        if not salvo.fires_at(target):
            reasons = (*dict.fromkeys(reason for shot in shots for reason in shot.reasons),)
            reasons = reasons or (OUT_OF_ARC.reason("No weapon on the sheet bears on the target"),)
            summary = f"{attacker.called()} cannot fire at {unit.called()}"
        elif is_done:
            status, summary = (
                "resolved",
                salvo_summary(attacker, [TargetResult(shots, unit.given, (*effects,))]),
            )
        kind, rule = ("tag", TAGGING) if salvo.tag else ("weapon_attack", SIMULTANEOUS)
        self.table.tell(
            kind,
            rule,
            summary,
            attacker.id,
            unit.id,
            status=status,
            reasons=reasons,
            shots=shots,
            effects=effects,
        )
