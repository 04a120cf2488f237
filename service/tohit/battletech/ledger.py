"""A unit while things happen to it, and the record of what did."""

from collections.abc import Iterable

from msgspec.structs import replace

from tohit.battletech.anatomy import Location
from tohit.battletech.causes import CAUSES, HEAVY_DAMAGE_FROM, PILOTING_OWED
from tohit.battletech.rules import BOTH_EDITIONS, RULES
from tohit.battletech.sheet import RecordSheet
from tohit.battletech.unit import MOST_FIRED, MOST_OWED, MOST_PHASE_DAMAGE, FiredWeapon, Unit
from tohit.core.dice import Dice
from tohit.core.errors import Invalid
from tohit.core.notation import TWO_D6, Notation
from tohit.core.outcome import Event
from tohit.core.rules import Rule
from tohit.core.text import one_line

DESTRUCTION = RULES.declare(
    "procedure",
    "destruction",
    "Destroying a 'Mech",
    "A 'Mech is destroyed with its head, its center torso or its cockpit, by a third engine hit, or by the "
    "death of its pilot.",
    source=BOTH_EDITIONS,
    ruling="Later hits are still marked on the wreck, and roll nothing.",
)


class UnitEvent(Event, frozen=True):
    """Something that happened to a unit, which is its `target`."""

    location: str | None
    """Where it happened, if anywhere. Rear armor is named as in `armor`."""
    damage: int
    """The points of damage concerned. Those of the hits and of each `explosion` equal those of the
    `armor_damage`, `structure_damage` and `damage_discarded` events."""
    roll: int | None
    """The roll that decided it, if one did."""
    needed: int | None
    """The least roll that would succeed, if there was one."""


class Ledger:
    """`unit` is replaced at each change, so the caller's own stays as it was."""

    __slots__ = ("_counts", "actor", "at", "dice", "events", "unit")

    def __init__(self, unit: Unit, dice: Dice, actor: str | None = None, at: str = "/unit") -> None:
        """`at` points to the unit in the request."""
        self.at = at
        self.unit = unit
        self.dice = dice
        self.actor = actor
        self.events: list[UnitEvent] = []
        self._counts: dict[str, int] = {}

    @property
    def sheet(self) -> RecordSheet:
        return self.unit.sheet or RecordSheet()

    def change(self, **fields: object) -> None:
        self.unit = replace(self.unit, **fields)

    def mark(self, **fields: object) -> None:
        """Change the sheet."""
        self.unit = replace(self.unit, sheet=replace(self.sheet, **fields))

    def mark_weapon(self, index: int, **fields: object) -> None:
        weapons = list(self.sheet.weapons)
        weapons[index] = replace(weapons[index], **fields)
        self.mark(weapons=tuple(weapons))

    def spend(self, index: int, shots: int) -> None:
        """Take shots out of a bin."""
        bins = list(self.sheet.ammunition or ())
        bins[index] = replace(bins[index], shots=max(0, bins[index].shots - shots))
        self.mark(ammunition=tuple(bins))

    def note(self, **fields: object) -> None:
        """Change the turn."""
        self.unit = replace(self.unit, turn=replace(self.unit.noted, **fields))

    def note_fired(self, weapons: Iterable[FiredWeapon]) -> None:
        turn = self.unit.noted
        fired = (*turn.fired, *weapons)
        if len(fired) > MOST_FIRED:
            raise Invalid(
                f"{self.at}/turn/fired", f"A turn holds {MOST_FIRED} shots at most. End it with `heat`."
            )
        self.unit = replace(self.unit, turn=replace(turn, fired=fired))

    def note_damage(self, points: int) -> None:
        turn = self.unit.noted
        before = turn.phase_damage
        self.unit = replace(
            self.unit, turn=replace(turn, phase_damage=min(before + points, MOST_PHASE_DAMAGE))
        )
        if before < HEAVY_DAMAGE_FROM <= before + points:
            self.owe("heavy_damage")

    def owe(self, cause: str) -> None:
        """Note a piloting roll, if the unit has anything to lose by failing it."""
        if owes_rolls(self.unit, cause):
            self.note(piloting_owed=(*self.unit.noted.piloting_owed, cause)[-MOST_OWED:])
            owed = "It falls when the phase ends" if CAUSES[cause].falls else "A piloting roll is owed"
            self.tell("piloting_owed", PILOTING_OWED, f"{owed}: {CAUSES[cause].label}.")
        elif is_spared(self.unit, cause):
            summary = f"It is already down, so no piloting roll is owed: {CAUSES[cause].label}."
            self.tell("piloting_spared", PILOTING_OWED, summary)

    def destroy(self, how: str) -> None:
        if not self.unit.destroyed:
            self.change(destroyed=True)
            self.tell("unit_destroyed", DESTRUCTION, f"{self.unit.called('The unit')} is destroyed: {how}.")

    def next_key(self, stem: str) -> str:
        """`{stem}.0`, then `{stem}.1`, and so on."""
        count = self._counts[stem] = self._counts.get(stem, -1) + 1
        return f"{stem}.{count}"

    def roll(self, key: str, label: str, notation: Notation = TWO_D6) -> int:
        return self.dice.roll(key, notation, label, self.unit.id).total

    def tell(
        self,
        kind: str,
        rule: Rule,
        summary: str,
        location: Location | str | None = None,
        damage: int = 0,
        roll: int | None = None,
        needed: int | None = None,
        status: str = "resolved",
    ) -> None:
        who = (self.actor, self.unit.id)
        self.events.append(
            UnitEvent(kind, *who, status, one_line(summary), rule.id, location, damage, roll, needed)
        )


def owes_rolls(unit: Unit, cause: str) -> bool:
    return unit.type == "mech" and not unit.destroyed and (not unit.prone or cause == "thrashed")


def is_spared(unit: Unit, cause: str) -> bool:
    """Whether it would owe the roll, were it standing."""
    return unit.type == "mech" and not unit.destroyed and not owes_rolls(unit, cause)
