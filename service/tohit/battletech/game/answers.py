"""What a turn answers."""

from tohit.battletech.anatomy import Limb, Movement
from tohit.battletech.attacks.weapon.answers import Shot
from tohit.battletech.damage.falls import Fall
from tohit.battletech.game.model import Game, Phase
from tohit.battletech.movement.answers import StepTaken
from tohit.battletech.piloting.checks import PilotingCheck
from tohit.battletech.rules import Remark
from tohit.battletech.unit.events import UnitEvent
from tohit.battletech.unit.model import Hit
from tohit.battletech.unit.position import Position
from tohit.core.breakdown import Breakdown, Reason
from tohit.core.needs import RollNeeded
from tohit.core.outcome import Event, Rolled
from tohit.core.values import Output


class MoveMade(Output, frozen=True):
    """A unit's move, as far as it went."""

    movement: Movement
    """The kind of move."""
    hexes_moved: int
    """The hexes that count for its attackers."""
    mp: Breakdown | None
    """The MP spent. Null without a board."""
    steps: tuple[StepTaken, ...]
    """On a board, the steps paid for, with the one at which a roll failed."""


class BlowStruck(Output, frozen=True):
    """A physical attack's numbers, and how it went."""

    attack: str
    """Its kind or, for a physical weapon, the kind whose rules it follows."""
    limb: Limb | None
    """The limb, if it uses a single one."""
    to_hit: Breakdown
    """The least 2d6 that hits."""
    damage: Breakdown
    """What a hit does to the target."""
    troopers_lost: Breakdown | None
    """What that costs conventional infantry, with any die at its highest. Null for any other target."""
    attacker_damage: Breakdown | None
    """What a hit does to the attacker. Null if that needs a `tonnage` which is not given."""
    location_table: str | None
    """The table on which the damage lands, if any."""
    hit: bool | None
    """Whether it hit. Null while the roll is wanted, and for an attack that is not made."""
    hits: tuple[Hit, ...]
    """The damage to the target, as it landed."""
    attacker_hits: tuple[Hit, ...]
    """The damage to the attacker, a fall's included."""


class TurnEvent(Event, frozen=True):
    """Something that happened in a turn. Its `kind` is `initiative`, `order_of_play`, `move`, `charge` (its
    declaration), `twist`, `tag`, `weapon_attack`, `physical_attack`, `displacement`, `piloting`, `heat`,
    `reactor`, `systems` or `victory`. The `actor` of an initiative roll or a victory is a team."""

    reasons: tuple[Reason, ...]
    """Why it is not allowed."""
    notes: tuple[Remark, ...]
    """What we leave to the table, or could not work out. A shot has its own."""
    roll: int | None
    """The roll for initiative, or for a physical attack to hit."""
    move: MoveMade | None
    """The move."""
    position: Position | None
    """Where a move or a displacement leaves the unit on the board."""
    shots: tuple[Shot, ...]
    """One unit's fire at one target."""
    blow: BlowStruck | None
    """The physical attack."""
    heat: Breakdown | None
    """The unit's new heat."""
    checks: tuple[PilotingCheck, ...]
    """The piloting rolls that were made."""
    fall: Fall | None
    """The fall, if there was one."""
    effects: tuple[UnitEvent, ...]
    """What it did to each unit: armor, critical hits, the pilot, rolls that are owed."""


class TurnPhase(Output, frozen=True):
    """One phase of the turn."""

    phase: Phase
    """Which."""
    events: tuple[TurnEvent, ...]
    """What happened, in order, as far as it is known."""


class TurnAnswer(Rolled, frozen=True):
    game: Game
    """The game as it now stands: store it, and send it next. Unchanged while dice are wanted."""
    phases: tuple[TurnPhase, ...]
    """The phases that this request played or began."""
    over: bool
    """Whether the turn has ended with one team left, or none."""
    winner: str | None
    """That team. Null while the game goes on, and for a draw."""
    notes: tuple[Remark, ...]
    """The orders that were not played, because their phase was not reached, and any hex that is too full."""


class TurnResolved(TurnAnswer, frozen=True, tag="resolved"):
    """The turn is played as far as was asked."""


class TurnNeedsDice(TurnAnswer, frozen=True, tag="needs_dice"):
    """Dice are wanted from the players."""

    needs: tuple[RollNeeded, ...]
    """All the rolls that can be made now. Repeat the request with them added to `dice.rolls`."""


TurnOutcome = TurnResolved | TurnNeedsDice
