"""Moving a unit against its will, with the dominoes and falls that follow.

Its rolls begin `{id}.{phase}.displaced.{n}`.
"""

from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace

from tohit.battletech.attacks.physical.attack import PhysicalAttack
from tohit.battletech.attacks.physical.blow import declare_blow
from tohit.battletech.attacks.physical.plan import PhysicalPlan
from tohit.battletech.attacks.physical.strike import Strike
from tohit.battletech.damage.pilot import destroy
from tohit.battletech.game.physical.blows import tell_of_blow
from tohit.battletech.game.physical.charges import on_the_ground
from tohit.battletech.game.table import Table, taken_effects
from tohit.battletech.map.ground import CHANGES_NO_MOVE, Ground, Map, unapplied_terrain
from tohit.battletech.map.hexes import opposite
from tohit.battletech.map.placing import place, put
from tohit.battletech.map.sight import Token
from tohit.battletech.movement.footing import Footing
from tohit.battletech.movement.move import going_of, mover_of
from tohit.battletech.movement.paths.hazards import ENTERING_WATER, Hazard, of_landing
from tohit.battletech.movement.paths.path import follow
from tohit.battletech.movement.paths.steps import Going, clearance, forbidden
from tohit.battletech.piloting.causes import owe_roll
from tohit.battletech.rules import NOT_APPLIED, RULES, TOTAL_WARFARE_ONLY, Remark, remark
from tohit.battletech.unit.events import highlights
from tohit.battletech.unit.state import UnitState
from tohit.battletech.vehicles.drive import sink_if_stopped
from tohit.core.dice import Dice
from tohit.core.rules import Rule

FALLS_FROM = 2
"""The least drop, in levels, that is a fall."""
FANNING_OUT = (0, 1, -1, 2, -2, 3)
"""The hexes that a unit struck from above tries, in hexsides to the right of straight on."""

DISPLACEMENT = RULES.declare(
    "procedure",
    "displacement",
    "Displacement",
    "A push or a charge that hits moves its target a hex straight on, and the attacker takes its hex; if "
    "that is blocked, or two pushes meet, neither moves. A charge that misses ends beside its target. A "
    "death from above moves its target straight on or into the nearest hex that is open, or on a miss where "
    "it chooses; with none, the target is destroyed, or on a miss the attacker. Forbidden terrain blocks, as "
    "does a rise of more than 2 levels for a 'Mech and 1 for others, or a unit that cannot give way. A drop "
    "of 2 levels is a fall, on whoever is below. Water calls for a 'Mech's roll, and destroys a ground "
    "vehicle that does not hover. A unit that leaves the board counts as destroyed.",
    source=TOTAL_WARFARE_ONLY,
    ruling="A blocked charge keeps its damage and its rolls. Water blocks infantry, and a building's wall "
    "whoever would have to climb into it. A unit that chooses, and has not said, takes the first hex that "
    "does it no harm. If either unit has been displaced since a push or a charge was declared, it moves "
    "nobody.",
)
DOMINO = RULES.declare(
    "procedure",
    "domino_effect",
    "Domino effect",
    "A unit that is displaced into a full hex sends the occupant a hex the same way, to roll piloting, and "
    "so on down the line. A standing 'Mech that is struck from the side, did not jump and has the MP may "
    "roll at once instead: it steps forward or back if it passes, and is displaced and falls if it fails.",
    source=TOTAL_WARFARE_ONLY,
    ruling="The occupant rolls on its own skill, and only if its order has `step_aside`. A 'Mech gives way "
    "to a 'Mech, and otherwise a friend before an enemy.",
)

_STEPPING_ASIDE = Hazard("step_aside", DOMINO, "Stepping aside")


class Displacement:
    """One chain of displacements. A unit that is being displaced does not give way in turn."""

    def __init__(self, table: Table, board: Map) -> None:
        self.table, self.board = table, board
        self.moved: list[UnitState] = []
        self._moving: list[UnitState] = []

    def is_in(self, unit: UnitState, ground: Ground) -> bool:
        return unit.position is not None and place(self.board, unit).ground is ground

    def is_blocked(self, unit: UnitState, way: int, start: Token | None = None) -> bool:
        start, going = start or place(self.board, unit), self._going(unit)
        end = self._next(unit, start, way)
        if end is None:
            return False
        ground, motive = end.ground, going.motive
        if unit.height:
            is_barred = end.feet < clearance(ground)
        else:
            wet = ground.depth and unit.chassis.on_foot and not motive.floats
            is_barred = bool(wet) or end.feet < ground.bed or end.feet - start.feet > motive.most_levels
        if is_barred or unit.house.refusals(forbidden(ground.terrain, motive, ground.is_paved)):
            return True
        occupant = self._in_the_way(unit, end) if start.drop_to(end) < FALLS_FROM else None
        return occupant is not None and (occupant in self._moving or self.is_blocked(occupant, way))

    def choice(self, unit: UnitState, ways: Sequence[int], wanted: int | None) -> int | None:
        """The way that is wanted if it is open, or else the first that is harmless, or else open."""
        start, open_ways = place(self.board, unit), [way for way in ways if not self.is_blocked(unit, way)]

        def harm(way: int) -> tuple[bool, ...]:
            end = self._next(unit, start, way)
            if end is None:
                return way != wanted, True
            falls, crowds = start.drop_to(end) >= FALLS_FROM, self._in_the_way(unit, end) is not None
            return way != wanted, False, falls, end.water_depth > 0, crowds

        return min(open_ways, key=harm, default=None)

    def displace(self, unit: UnitState, way: int, falls: bool = False, rule: Rule = DISPLACEMENT) -> None:
        """One hex, which must not be blocked. If it `falls`, it does so however level the ground is."""
        start = place(self.board, unit)
        end = self._next(unit, start, way)
        self.moved.append(unit)
        if end is None:
            self._leave_the_board(unit, rule)
            return
        drop, below = start.drop_to(end), self._there(unit, end)
        if drop >= FALLS_FROM and below:
            self._fall_on(unit, start, end, way, max(below, key=lambda each: each.chassis.stands))
        else:
            self._arrive(unit, end, drop if falls or drop >= FALLS_FROM else None, rule)
            self.make_room(unit, way)

    def set_down(self, unit: UnitState, ground: Ground, way: int, fall: Callable[[], None] | None) -> None:
        """The end of a death from above. `fall` is that of one which has missed."""
        end = replace(place(self.board, unit), ground=ground, feet=ground.floor)
        if fall:
            put(unit, end)
            fall()
            self.tell(unit, f"{unit.called()} comes down in {ground.number}.")
        else:
            self._arrive(unit, end, None, DISPLACEMENT, verb="lands in")
        self.make_room(unit, way)

    def make_room(self, unit: UnitState, way: int) -> None:
        """Whoever the unit leaves no room for gives way: straight on or, failing that, wherever it can."""
        self._moving.append(unit)
        token = None if unit.destroyed else place(self.board, unit)
        while token and (occupant := self._in_the_way(unit, token)):
            if not self._give_way(occupant, way):
                label = (
                    f"Nobody can leave {token.ground.number}, which is too full: that is left to the table"
                )
                self.tell(
                    occupant, f"{occupant.called()} cannot give way.", notes=[remark(NOT_APPLIED, label)]
                )
                break
        self._moving.remove(unit)

    def stay(self, unit: UnitState, why: str) -> None:
        self.tell(unit, f"{unit.called()} is not displaced: {why}.")

    def tell(
        self,
        unit: UnitState,
        summary: str,
        rule: Rule = DISPLACEMENT,
        footing: Footing | None = None,
        notes: Iterable[Remark] = (),
    ) -> None:
        footing = footing or Footing(unit)
        self.table.tell(
            "displacement",
            rule,
            summary + (footing.mishaps() if footing.checks or footing.fall else highlights(unit.events)),
            unit.id,
            notes=(*notes, *footing.notes),
            position=unit.position,
            checks=footing.checks,
            fall=footing.fall,
            effects=taken_effects(unit),
        )

    def _going(self, unit: UnitState, others: Sequence[UnitState] = ()) -> Going:
        return going_of(self.board, unit, others)

    def _next(self, unit: UnitState, start: Token, way: int) -> Token | None:
        """Where a hex that way would leave the unit. None off the board."""
        entered = self._going(unit).step(start.ground, start.feet, way, "forward")
        if entered is None:
            return None
        ground, feet, _ = entered
        is_landed = unit.chassis.motive and unit.chassis.motive.flies and not unit.height
        return replace(start, ground=ground, feet=ground.top if is_landed else feet)

    def _there(self, unit: UnitState, token: Token) -> list[UnitState]:
        """The others in the token's hex that are on the ground with it, or in the air at its height."""
        flying_at = token.feet if unit.height else None
        return [
            other
            for other in on_the_ground(self.table, unit)
            if (theirs := place(self.board, other)).ground is token.ground
            and (theirs.feet if other.height else None) == flying_at
        ]

    def _in_the_way(self, unit: UnitState, token: Token) -> UnitState | None:
        """Who has to leave, if the unit breaks the stacking limit there."""
        there = self._there(unit, token)
        if not unit.house.refusals(self._going(unit, there).crowd.cannot_stay(token.ground, token.feet)):
            return None
        return max(
            there, key=lambda each: (each.chassis.stands and unit.chassis.stands, unit.is_friend_of(each))
        )

    def _dice(self, unit: UnitState) -> Dice:
        dice = self.table.dice_of(unit, self.table.phase)
        return dice.scoped(unit.next_key(dice, "displaced"))

    def _leave_the_board(self, unit: UnitState, rule: Rule) -> None:
        unit.position = None
        destroy(unit, "it has left the board", rule)
        self.tell(unit, f"{unit.called()} is displaced off the board.", rule)

    def _arrive(
        self,
        unit: UnitState,
        end: Token,
        levels: int | None,
        rule: Rule,
        on_back: bool = False,
        verb: str = "is displaced to",
    ) -> None:
        """`levels` is how far it falls, if it does."""
        footing, unit.stuck_in_swamp, unit.actor = Footing(unit), False, unit.id
        put(unit, end)
        if unit.vehicle:
            sink_if_stopped(unit)
        if unit.water_depth and not unit.chassis.stands and unit.type != "protomech":
            destroy(unit, "it sinks", rule)
        elif levels is not None and not unit.destroyed:
            footing.fall_down(self._dice(unit), levels, causes=unit.turn.piloting_owed, on_back=on_back)
        elif unit.is_standing and not unit.destroyed:
            for hazard in of_landing(end, self._going(unit).motive):
                if hazard.rule is ENTERING_WATER and not unit.house.ignores(hazard.rule):
                    footing.stays_up(hazard, self._dice(unit))
        notes = list(unapplied_terrain([end.ground], CHANGES_NO_MOVE))
        if end.ground.building:
            footing.leave_to_the_table(f"Damage to and from the building in {end.ground.number}")
        self.tell(unit, f"{unit.called()} {verb} {end.ground.number}.", rule, footing, notes)

    def _give_way(self, unit: UnitState, way: int) -> bool:
        """Whether it has left its hex."""
        if unit in self._moving:
            return False
        passed = self._step_aside(unit, way)
        if passed:
            return True
        ways = ((way + turn) % 6 for turn in FANNING_OUT)
        if (open_way := next((each for each in ways if not self.is_blocked(unit, each)), None)) is None:
            return False
        if passed is None:
            owe_roll(unit, "domino")
        self.displace(unit, open_way, falls=passed is False, rule=DOMINO)
        return True

    def _step_aside(self, unit: UnitState, way: int) -> bool | None:
        """Whether its roll passes. None if it does not try."""
        step = self.table.order_of(unit)[0].step_aside
        if not (step and unit.is_standing and unit.movement != "jumped" and unit.sheet.built.walk):
            return None
        mover = mover_of(self.board, unit, on_the_ground(self.table, unit))
        if mover.token.facing in (way, opposite(way)) or unit.is_immobile:
            return None
        most = mover.run if unit.movement == "ran" else mover.walk
        mover = mover._replace(
            walk=0 if unit.movement == "ran" else most, run=most, spent=unit.turn.mp_spent or 0
        )
        path = follow(mover, [step])
        if path.reasons:
            return None
        footing = Footing(unit)
        passed = footing.passes(_STEPPING_ASIDE, self._dice(unit))
        if passed:
            put(unit, path.end)
            unit.turn.mp_spent = path.mp
        result = f"steps {step} to {path.end.ground.number}" if passed else "does not get out of the way"
        self.tell(unit, f"{unit.called()} {result}.", DOMINO, footing)
        if passed and path.end.water_depth:
            self._arrive(unit, path.end, None, DOMINO, verb="wades into")
        return passed

    def _fall_on(self, unit: UnitState, start: Token, end: Token, way: int, occupant: UnitState) -> None:
        """An accidental fall from above."""
        attack = PhysicalAttack("accidental_fall", elevation=-min(start.drop_to(end), 100))
        strike = Strike(plan := PhysicalPlan(declare_blow(attack, unit, occupant, unit.at)))
        dice, strike.fails = self._dice(unit), bool(plan.reasons)
        strike.roll_to_hit(dice, "attack")
        strike.land(dice, spare_attacker=True)
        tell_of_blow(self.table, strike, DISPLACEMENT)
        ways, above = [(way + turn) % 6 for turn in FANNING_OUT], replace(end, feet=start.feet)
        self._moving.append(unit)
        if strike.hit:
            self._arrive(unit, end, start.drop_to(end), DISPLACEMENT, on_back=True)
            if not (unit.destroyed or occupant.destroyed) and self._in_the_way(unit, end):
                self._struck_aside(occupant, ways)
        elif (way_out := next((each for each in ways if self._can_land(unit, above, each)), None)) is None:
            put(unit, end)
            destroy(unit, "it has nowhere to land", DISPLACEMENT)
            self.tell(unit, f"{unit.called()} falls into {end.ground.number}.")
        elif landing := self._next(unit, above, way := way_out):
            self._arrive(unit, landing, max(0, start.drop_to(landing)), DISPLACEMENT)
        else:
            self._leave_the_board(unit, DISPLACEMENT)
        self._moving.remove(unit)
        self.make_room(unit, way)

    def _can_land(self, unit: UnitState, above: Token, way: int) -> bool:
        """A unit that has missed one below does not come down on another."""
        end = self._next(unit, above, way)
        falls_on = end and above.drop_to(end) >= FALLS_FROM and self._in_the_way(unit, end)
        return not (falls_on or self.is_blocked(unit, way, above))

    def _struck_aside(self, unit: UnitState, ways: Sequence[int]) -> None:
        if (way := next((each for each in ways if not self.is_blocked(unit, each)), None)) is None:
            destroy(unit, "every hex around it is blocked", DISPLACEMENT)
            self.tell(unit, f"{unit.called()} has nowhere to go.")
        else:
            self.displace(unit, way)
