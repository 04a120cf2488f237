"""Games for tests, and short ways to play them."""

from tests.battletech.builders import API
from tests.battletech.map.scenes import board
from tests.support import given

TURNS = f"{API}/turns"
PLACES = [
    "head",
    "center_torso",
    "left_torso",
    "right_torso",
    "left_arm",
    "right_arm",
    "left_leg",
    "right_leg",
]
ARMOR = dict.fromkeys([*PLACES, *(f"{place}_rear" for place in PLACES[1:4])], 80)
RED_FIRST = {"initiative.red": 2, "initiative.blue": 12}
BLUE_FIRST = {"initiative.red": 12, "initiative.blue": 2}


def mech(own_id, where=None, facing=0, *weapons, sheet=None, **fields):
    """50 tons and 5/8/5, with armor that nothing gets through. Ids up to `m` are red, and the rest blue."""
    mounts = [{"name": each} if isinstance(each, str) else each for each in weapons]
    sheet = {"walk": 5, "jump": 5, "armor": ARMOR, "weapons": mounts, **(sheet or {})}
    return placed(own_id, where, facing, {"tonnage": 50, "sheet": sheet, **fields})


def placed(own_id, where, facing, unit):
    position = {"position": {"hex": where, "facing": facing}} if where else {}
    return {"id": own_id, "team": "red" if own_id < "n" else "blue", **position, **unit}


def game(*units, hexes=None, edition="tw", **more):
    """On a board of 12 by 12, if the units have positions."""
    on_board = {"board": board(hexes)} if "position" in units[0] else {}
    return {"edition": edition, "units": list(units), **on_board, **more}


def order(unit, **parts):
    return {"unit": unit, **parts}


def fire(target, distance=None, *weapons, **more):
    chosen = [{"name": each} if isinstance(each, str) else each for each in weapons]
    return {"target": target, "range": distance, "weapons": chosen, **more}


def strike(attack, target, **more):
    return {"physical": [{"attack": attack, "target": target, **more}]}


def walk(*steps, **more):
    return {"steps": list(steps), **more}


def events(answer, kind=None, actor=None):
    every = [event for phase in answer["phases"] for event in phase["events"]]
    return [each for each in every if kind in (None, each["kind"]) and actor in (None, each["actor"])]


def refusals(answer):
    """The codes of each order that was not allowed, by its unit and kind."""
    return {
        (event["actor"], event["kind"]): [reason["code"] for reason in event["reasons"]]
        for event in events(answer)
        if event["status"] == "not_allowed"
    }


def units(answer):
    return {unit["id"]: unit for unit in answer["game"]["units"]}


def hexes(answer):
    return {own_id: unit["position"] and unit["position"]["hex"] for own_id, unit in units(answer).items()}


def keys(answer):
    return [roll["key"] for roll in answer["rolls"]]


def play(post, played, *orders, rolls=None, through="heat"):
    """Every roll that is given must be used. The rest come from one seed."""
    body = {"game": played, "orders": list(orders), "through": through}
    answer = post(TURNS, body | {"dice": given(rolls or {}, "roll", seed="table")})
    assert (answer["status"], answer["unused_rolls"]) == ("resolved", []), answer["summary"]
    return answer
