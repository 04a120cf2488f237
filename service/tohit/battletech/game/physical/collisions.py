"""Where a push, a charge or a death from above leaves both units."""

from collections.abc import Iterable

from tohit.battletech.attacks.physical.strike import Strike
from tohit.battletech.damage.pilot import destroy
from tohit.battletech.game.orders import PhysicalOrder
from tohit.battletech.game.physical.blows import tell_of_blow
from tohit.battletech.game.physical.charges import CHARGING
from tohit.battletech.game.physical.displacement import DISPLACEMENT, FANNING_OUT, Displacement
from tohit.battletech.game.table import Table, taken_effects
from tohit.battletech.map.hexes import direction_to
from tohit.battletech.map.placing import IN_THE_AIR, place
from tohit.battletech.movement.footing import Footing, hazards_after
from tohit.battletech.piloting.causes import owe_roll
from tohit.battletech.rules import Remark

_SWERVES = {"right": 1, "left": -1}


class Collision:
    """It is made when the attack is declared, and so knows where both units were then."""

    def __init__(
        self, table: Table, strike: Strike, order: PhysicalOrder, notes: Iterable[Remark] = ()
    ) -> None:
        self.table, self.strike, self.order, self.notes = table, strike, order, tuple(notes)
        self.attacker, self.target = strike.blow.attacker, strike.blow.target
        self._is_empty = self.target.destroyed
        self._shove = Displacement(table, table.board) if table.board else None
        if table.board:
            self._from = place(table.board, self.attacker)
            self._goal = place(table.board, self.target).ground if self.target.position else self._from.ground
            apart = self._goal is not self._from.ground
            self._way = (
                direction_to(self._from.ground.centre, self._goal.centre) if apart else self._from.facing
            )
        if self._is_empty:
            strike.fails = True

    def mirrors(self, other: "Collision") -> bool:
        return (self.attacker, self.target) == (other.target, other.attacker)

    def push(self, is_met: bool) -> None:
        """For a push that has landed. It `is_met` if the target's own push at the attacker has hit."""
        if self._shove and self.strike.hit:
            if is_met:
                self._shove.stay(self.target, "the two pushes meet")
            else:
                self._drive_on(self._shove)

    def resolve(self) -> None:
        """For a charge or a death from above that has been rolled."""
        if self.order.attack == "death_from_above":
            self._come_down()
            return
        self._land()
        if not self._shove or (self.attacker.destroyed and not self.strike.hit):
            return
        if self.strike.hit:
            self._drive_on(self._shove)
        elif self._is_where_it_was(self._shove):
            ways = [(self._way + turn) % 6 for turn in _SWERVES.values()]
            wanted = (self._way + _SWERVES[self.order.swerve]) % 6 if self.order.swerve else None
            if (way := self._shove.choice(self.attacker, ways, wanted)) is None:
                self._shove.stay(self.attacker, "both hexes beside its target are blocked")
            else:
                self._shove.displace(self.attacker, way)

    def _land(self) -> None:
        self.strike.land(self.table.dice_of(self.attacker, "physical.0"))
        tell_of_blow(self.table, self.strike, CHARGING, notes=self.notes)

    def _is_where_it_was(self, shove: Displacement) -> bool:
        return shove.is_in(self.attacker, self._from.ground)

    def _drive_on(self, shove: Displacement) -> None:
        """The target goes straight on, and the attacker takes its hex."""
        attacker, target = self.attacker, self.target
        if not target.destroyed:
            if not (shove.is_in(target, self._goal) and self._is_where_it_was(shove)):
                shove.stay(target, "one of the two has already been displaced")
                return
            if shove.is_blocked(target, self._way):
                shove.stay(target, "the hex behind it is blocked")
                return
            shove.displace(target, self._way)
        if (
            not attacker.destroyed
            and self._is_where_it_was(shove)
            and not shove.is_blocked(attacker, self._way)
        ):
            shove.displace(attacker, self._way)

    def _come_down(self) -> None:
        attacker, shove, was_in_the_air = self.attacker, self._shove, IN_THE_AIR in self.attacker.turn.noted
        attacker.turn.note(IN_THE_AIR)
        if self._is_empty:
            owe_roll(attacker, "made_death_from_above")
            summary = f"{attacker.called()} only lands: {self.target.called()} is already destroyed."
            self.table.tell(
                "physical_attack",
                CHARGING,
                summary,
                attacker.id,
                self.target.id,
                effects=taken_effects(attacker),
            )
        elif self.strike.hit or shove is None:
            self._land()
        if shove:
            self._clear_the_hex(shove)
        attacker.turn.noted = tuple(each for each in attacker.turn.noted if each != IN_THE_AIR)
        if shove and attacker.position:
            shove.set_down(
                attacker, self._goal, self._way, None if self.strike.hit or self._is_empty else self._land
            )
        if was_in_the_air and attacker.is_standing and not attacker.destroyed:
            self._keep_footing()

    def _clear_the_hex(self, shove: Displacement) -> None:
        target, ways = self.target, [(self._way + turn) % 6 for turn in FANNING_OUT]
        if target.destroyed or not shove.is_in(target, self._goal):
            return
        if self.strike.hit:
            way = next((way for way in ways if not shove.is_blocked(target, way)), None)
        else:
            way = shove.choice(target, ways, self.table.order_of(target)[0].dodge)
        if way is not None:
            shove.displace(target, way)
            return
        crushed = target if self.strike.hit else self.attacker
        destroy(crushed, "every hex around the target is blocked", DISPLACEMENT)
        shove.tell(crushed, f"{target.called()} has nowhere to go.")

    def _keep_footing(self) -> None:
        """The roll for landing with damage, which the jump has put off."""
        table, unit = self.table, self.attacker
        footing = Footing(unit)
        for hazard in hazards_after(unit, "jumped", unit.hexes_moved or 0):
            footing.stays_up(hazard, table.dice_of(unit, "physical.landing"))
        if footing.checks:
            table.tell(
                "piloting",
                CHARGING,
                f"{unit.called()} comes down with damage.{footing.mishaps()}",
                unit.id,
                notes=footing.notes,
                checks=footing.checks,
                fall=footing.fall,
                effects=taken_effects(unit),
            )
