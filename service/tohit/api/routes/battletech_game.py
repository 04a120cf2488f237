"""A BattleTech game, a turn at a time."""

from tohit import battletech as bt
from tohit.api.operations.context import Context
from tohit.api.operations.operation import Routes
from tohit.core.dice import DiceOptions

routes = Routes("/v1/battletech", "BattleTech")

_RED = {"id": "a", "team": "red", "tonnage": 50, "sheet": {"walk": 4, "weapons": [{"name": "Large Laser"}]}}
_BLUE = {**_RED, "id": "b", "team": "blue"}
TURNS = {
    "Without a board": {
        "game": {"edition": "tw", "units": [_RED, _BLUE]},
        "orders": [
            {
                "unit": "a",
                "move": {"movement": "walked", "hexes_moved": 3},
                "fire": [{"target": "b", "range": 1}],
                "physical": [{"attack": "kick", "target": "b"}],
            }
        ],
    },
    "On a board, as far as the weapons": {
        "game": {
            "edition": "tw",
            "board": {"width": 8, "height": 8, "hexes": [{"hex": "0304", "terrain": "light_woods"}]},
            "units": [
                {**_RED, "position": {"hex": "0307", "facing": 0}},
                {**_BLUE, "position": {"hex": "0302", "facing": 3}},
            ],
        },
        "orders": [
            {"unit": "a", "move": {"steps": ["forward", "forward"]}, "fire": [{"target": "b"}]},
            {"unit": "b", "fire": [{"target": "a"}]},
        ],
        "through": "weapons",
    },
}


class TurnRequest(bt.GameTurn, frozen=True):
    """A game, and the orders for its turn."""

    dice: DiceOptions = DiceOptions()
    """Where the dice come from."""


@routes.post("/turns", examples=TURNS)
def resolve_battletech_turn(request: TurnRequest, context: Context) -> bt.TurnOutcome:
    """Play a turn.

    Plays from the game's phase `through` a later one: initiative, moves, simultaneous fire, physical attacks
    with their displacement, the rolls that end each phase, heat, and the check for victory. An order that the
    rules forbid is a `not_allowed` event, and the turn goes on.

    Dice keys: `initiative.{team}`, with `.{n}` after a tie; `{id}.shot.{target}.{weapon}` and
    `{id}.physical.{n}`, numbered as in the unit's order, with the endings of `weapon-attacks` and
    `physical-attacks`; `{id}.{phase}.piloting`, and its `{id}.{phase}.fall.…`, with `again.{n}.` after the
    phase for a unit's later rolls in it; `{id}.{phase}.displaced.{n}.…`; and `{id}.heat.` before the keys of
    `heat`.
    """
    return bt.resolve_turn(request, context.dice(request.dice))
