"""The largest legal requests of the spells, the board, a turn and fire advice, for `make flood`."""

from math import isqrt

from bench.bodies import Body, between_sheets, fighter, salvo
from bench.turns import ADVICE, TWENTY_WEAPONS
from tohit.api.http.limits import MOST_CONTAINERS
from tohit.battletech.attacks.weapon.salvo import MOST_SHOTS, MOST_TARGETS
from tohit.battletech.game.model import MOST_UNITS
from tohit.battletech.map.board import MOST_HEXES
from tohit.battletech.map.hexes import number_at
from tohit.battletech.map.placing import MOST_OTHERS
from tohit.battletech.movement.move import MOST_STEPS
from tohit.rolemaster.combatant.action import MOST_TARGETS as MOST_SPELL_TARGETS

SPELLS = "/v1/rolemaster/spell-attacks"
BATTLETECH = "/v1/battletech"
SIDE = isqrt(MOST_HEXES)


def ball() -> Body:
    targets = [
        {"combatant": fighter(f"f{n}", armor={"type": n % 20 + 1}, db=n), "range_feet": n}
        for n in range(MOST_SPELL_TARGETS)
    ]
    spell = {"kind": "ball", "table": "fire ball", "bonus": 60}
    return {"caster": {"level": 20}, "spell": spell, "targets": targets, "pack": "demo"}


def board(hexes: int = MOST_HEXES) -> Body:
    """Of the largest size, with so many hexes listed, and low hills among them."""
    listed = [{"hex": number_at(n % SIDE + 1, n // SIDE + 1), "level": n % 3 // 2} for n in range(hexes)]
    return {"width": SIDE, "height": SIDE, "hexes": listed}


def placed(column: int, row: int, facing: int = 0) -> Body:
    return {"position": {"hex": number_at(column, row), "facing": facing}}


def on_the_board() -> dict[str, tuple[str, Body]]:
    ground = {"board": board(), "others": [placed(n + 1, 250) for n in range(MOST_OTHERS)]}
    racer = placed(128, 240) | {"sheet": {"walk": 100, "jump": 100}}
    ends = {"attacker": placed(1, 1), "target": placed(SIDE, SIDE)}
    walk = {"unit": racer, "steps": ["forward"] * MOST_STEPS}
    return {
        "A line of sight across the largest board": (
            f"{BATTLETECH}/line-of-sight",
            {"board": ground["board"], **ends},
        ),
        f"A move of {MOST_STEPS} steps on it": (f"{BATTLETECH}/moves", ground | walk),
        "The hexes that 100 MP reach on it": (f"{BATTLETECH}/reachable-hexes", ground | {"unit": racer}),
    }


def battle() -> Body:
    """Two lines of real record sheets. Each unit steps up and fires all that it has at the one opposite."""
    sheet, units, orders = between_sheets()["attacker"], [], []
    for n in range(MOST_UNITS):
        where = placed(n // 2 + 1, 10 + 6 * (n % 2), 3 - 3 * (n % 2))
        units.append(sheet | where | {"id": f"u{n}", "team": f"t{n % 2}", "movement": None})
        orders.append({"unit": f"u{n}", "move": {"steps": ["forward"]}, "fire": [{"target": f"u{n ^ 1}"}]})
    return {"game": {"edition": "tw", "board": board(MOST_CONTAINERS // 2), "units": units}, "orders": orders}


def crossfire() -> Body:
    """Everyone fires the most weapons that a salvo may have, at the most targets."""
    units = [{"id": f"u{n}", "team": f"t{n % 2}"} for n in range(MOST_UNITS)]
    volley = {"range": 7, "weapons": [{"name": "LRM 20"}] * (MOST_SHOTS // MOST_TARGETS)}
    orders = [
        {
            "unit": f"u{n}",
            "fire": [volley | {"target": f"u{(n + 1 + 2 * k) % MOST_UNITS}"} for k in range(MOST_TARGETS)],
        }
        for n in range(MOST_UNITS)
    ]
    return {"game": {"edition": "tw", "units": units}, "orders": orders}


def arsenal() -> Body:
    """The most weapons, against an anti-missile system, which makes each flight depend on the others."""
    body: Body = salvo(*(TWENTY_WEAPONS * MOST_SHOTS)[:MOST_SHOTS], distance=3) | {"edition": "tw"}
    body["targets"][0]["unit"]["sheet"] = {"weapons": [{"name": "AMS"}]}
    return body


def of_spells_and_games() -> dict[str, tuple[str, Body]]:
    return {
        f"A ball on {MOST_SPELL_TARGETS} targets": (SPELLS, ball()),
        "Its preview": (f"{SPELLS}/preview", ball()),
        **on_the_board(),
        f"A turn of {MOST_UNITS} record sheets on it": (f"{BATTLETECH}/turns", battle()),
        f"A turn of {MOST_UNITS * MOST_SHOTS:,} shots": (f"{BATTLETECH}/turns", crossfire()),
        f"Fire advice on {MOST_SHOTS} weapons": (ADVICE, arsenal()),
    }
