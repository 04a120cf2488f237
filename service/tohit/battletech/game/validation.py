"""Refusing a game or orders that contradict themselves."""

from collections.abc import Collection, Iterator

from msgspec.structs import replace

from tohit.battletech.contradictions import check_unique, contradiction
from tohit.battletech.game.model import PHASES, Game, GameTurn, Phase
from tohit.battletech.game.orders import COLLISIONS, MoveOrder, Order, PhysicalOrder
from tohit.battletech.rules import RULES
from tohit.battletech.unit.model import Unit
from tohit.battletech.unit.validation import check_unit
from tohit.core.errors import Invalid
from tohit.core.text import quoted, unknown

_READ_IN: dict[str, Phase] = {
    "move": "movement",
    "twist": "weapons",
    "arms_flipped": "weapons",
    "fire": "weapons",
    "physical": "physical",
    "unjam": "heat",
    "switched_on": "heat",
    "reactor": "heat",
}
_NO_ORDER = Order("")


def parts_of(order: Order) -> Iterator[tuple[str, Phase]]:
    """The parts that are given, each with the phase that reads it."""
    return (
        (part, phase) for part, phase in _READ_IN.items() if getattr(order, part) != getattr(_NO_ORDER, part)
    )


def check_turn(request: GameTurn) -> None:
    game = request.game
    units = _check_game(game)
    last = "movement" if request.through == "next_move" else request.through
    if PHASES.index(last) < PHASES.index(game.phase):
        raise contradiction(f"This turn is past its {last} phase.", "/through", "/game/phase")
    check_unique((order.unit for order in request.orders), "/orders/{}/unit", "unit")
    for index, order in enumerate(request.orders):
        _check_known(order.unit, units, f"/orders/{index}/unit")
        _check_order(order, game, units, f"/orders/{index}")


def _check_game(game: Game) -> dict[str, Unit]:
    RULES.check_ignore(game.ignore, "/game/ignore")
    check_unique((unit.id for unit in game.units), "/game/units/{}/id", "id")
    units, named = {}, {unit.team for unit in game.units}
    for index, unit in enumerate(game.units):
        if unit.id is None:
            raise Invalid(f"/game/units/{index}/id", "In a game every unit needs an `id`.")
        if unit.team is None and unit.id in named:
            detail = f"A unit with no team is named for its id, and {quoted(unit.id)} is a team already."
            raise Invalid(f"/game/units/{index}/team", detail)
        units[unit.id] = unit
    teams = {unit.team or own_id for own_id, unit in units.items()}
    check_unique(game.initiative, "/game/initiative/{}", "team")
    for part in ("initiative", "to_move"):
        for index, team in enumerate(getattr(game, part)):
            _check_known(team, teams, f"/game/{part}/{index}", "team")
    if game.may_go_on is not None:
        _check_known(game.may_go_on, units, "/game/may_go_on")
    for part, phases in (
        ("initiative", PHASES[1:]),
        ("to_move", ("movement",)),
        ("may_go_on", ("movement",)),
        ("charges", PHASES[1:-1]),
    ):
        if getattr(game, part) and game.phase not in phases:
            raise contradiction(f"There is none in the {game.phase} phase.", f"/game/{part}", "/game/phase")
    check_unique((each.unit for each in game.charges), "/game/charges/{}/unit", "unit")
    check_unique((each.order.target for each in game.charges), "/game/charges/{}/order/target", "target")
    for index, charge in enumerate(game.charges):
        at = f"/game/charges/{index}"
        _check_known(charge.unit, units, f"{at}/unit")
        _check_blow(charge.order, charge.unit, units, f"{at}/order")
        if charge.order.attack not in COLLISIONS:
            raise Invalid(
                f"{at}/order/attack", "Only a charge, a ram or a death from above is declared ahead."
            )
    return units


def _check_order(order: Order, game: Game, units: dict[str, Unit], at: str) -> None:
    for part, phase in parts_of(order):
        if PHASES.index(phase) < PHASES.index(game.phase):
            detail = (
                f"`{part}` is for the {phase} phase, which has passed: the game is in its {game.phase} phase."
            )
            raise Invalid(f"{at}/{part}", detail, also=("/game/phase",))
    if order.move is not None:
        (_check_path if game.board else _check_open_move)(order.move, f"{at}/move")
    check_unique((each.target for each in order.fire), f"{at}/fire/{{}}/target", "target")
    for index, fire in enumerate(order.fire):
        _check_target(fire.target, order.unit, units, f"{at}/fire/{index}/target")
        if fire.indirect and (spotter := fire.indirect.spotter) is not None:
            pointer, team = f"{at}/fire/{index}/indirect/spotter", units[order.unit].team
            _check_known(spotter, units, pointer)
            if spotter in (order.unit, fire.target) or team is None or units[spotter].team != team:
                raise Invalid(pointer, "The spotter must be another unit of the attacker's `team`.")
    for index, blow in enumerate(order.physical):
        _check_blow(blow, order.unit, units, f"{at}/physical/{index}")
    if order.switched_on is not None:
        # Its sheet is sound by now, so only the switches can be at fault.
        check_unit(units[order.unit], f"/game/units/{list(units).index(order.unit)}")
        check_unit(replace(units[order.unit], switched_on=order.switched_on), at)


def _check_path(move: MoveOrder, at: str) -> None:
    for part in ("terrain", "depth"):
        if getattr(move, part) is not None:
            raise Invalid(f"{at}/{part}", "The board gives this. Leave it out.", also=("/game/board",))


def _check_open_move(move: MoveOrder, at: str) -> None:
    for part in ("jump_to", "run"):
        if getattr(move, part):
            raise Invalid(f"{at}/{part}", "This needs a board. Without one, give `movement`.")
    for index, step in enumerate(move.steps):
        if step not in ("stand_up", "drop_prone"):
            detail = "This step needs a board. Without one, give `movement` and `hexes_moved`."
            raise Invalid(f"{at}/steps/{index}", detail)
    check_unique(move.steps, f"{at}/steps/{{}}", "step")
    if move.hexes_moved and move.movement is None:
        raise Invalid(f"{at}/movement", "Say whether the unit `walked`, `ran` or `jumped`.")
    for part in ("hexes_moved", "steps"):
        if getattr(move, part) and move.movement == "stationary":
            raise contradiction("A stationary unit does not move.", f"{at}/{part}", f"{at}/movement")
    if move.steps and move.movement == "jumped":
        raise contradiction("A jump is the whole move.", f"{at}/steps", f"{at}/movement")
    if move.depth is not None and move.terrain != "water":
        raise contradiction("Only water has a depth.", f"{at}/depth", f"{at}/terrain")


def _check_blow(blow: PhysicalOrder, attacker: str, units: Collection[str], at: str) -> None:
    _check_target(blow.target, attacker, units, f"{at}/target")
    if blow.swerve and blow.attack not in ("charge", "ram"):
        raise contradiction("Only a charge swerves.", f"{at}/swerve", f"{at}/attack")


def _check_target(target: str, attacker: str, units: Collection[str], pointer: str) -> None:
    _check_known(target, units, pointer)
    if target == attacker:
        raise Invalid(pointer, "A unit does not attack itself.")


def _check_known(name: str, known: Collection[str], pointer: str, what: str = "unit") -> None:
    if name not in known:
        raise Invalid(pointer, unknown(what, name, sorted(known)))
