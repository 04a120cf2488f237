"""A game, as callers store it."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from tohit.battletech.game.orders import Order, PhysicalOrder
from tohit.battletech.map.board import Board
from tohit.battletech.request import WithUnits
from tohit.battletech.unit.model import Unit
from tohit.core.values import Id, Input

MOST_UNITS = 200
LAST_TURN = 1_000_000

Phase = Literal["initiative", "movement", "weapons", "physical", "heat"]
PHASES: tuple[Phase, ...] = get_args(Phase)

_Teams = Annotated[tuple[Id, ...], Meta(max_length=MOST_UNITS)]


class Charge(Input, frozen=True):
    """A charge or a death from above that has been declared, and waits for the physical phase."""

    unit: Id
    """The attacker's id."""
    order: PhysicalOrder
    """The attack."""
    off_balance: bool = False
    """Whether it has failed a piloting roll in the air, and so misses."""


class Game(WithUnits, frozen=True, kw_only=True):
    """All that a caller stores between requests."""

    format: Literal[1] = 1
    """The version of this format. A stored game stays readable in every later release."""
    turn: Annotated[int, Meta(ge=1, le=LAST_TURN)] = 1
    """The number of the turn."""
    phase: Phase = "initiative"
    """The next phase to play. `heat` also ends the turn."""
    board: Board | None = None
    """The map. With one, every unit that is not destroyed needs its `position`."""
    units: Annotated[tuple[Unit, ...], Meta(min_length=1, max_length=MOST_UNITS)]
    """Each with an `id`. One with no `team` is a team by itself, named by its id. Their order changes
    nothing, and is kept. A unit whose `movement` is given has made this turn's move."""
    initiative: _Teams = ()
    """The teams in the order in which they act this turn, the loser first. Those that are left out come
    last, by name."""
    to_move: _Teams = ()
    """The team of each move that is still to be made in this turn. The first is whose move it is."""
    may_go_on: Id | None = None
    """The unit that has just fallen on its move, and may be given another before the next unit moves."""
    charges: Annotated[tuple[Charge, ...], Meta(max_length=MOST_UNITS)] = ()
    """The charges and deaths from above that have been declared."""


class GameTurn(Input, frozen=True):
    """A game, and the orders for its turn."""

    game: Game
    """As the last answer gave it, or a new one."""
    orders: Annotated[tuple[Order, ...], Meta(max_length=MOST_UNITS)] = ()
    """One for each unit at most, in any order. A unit with none stands and holds its fire."""
    through: Literal[Phase, "next_move"] = "heat"
    """The last phase to play. `next_move` makes only the moves that are ordered, each in its team's turn,
    and then waits for the next: `game.to_move` says whose it is."""
