"""The catalogue holds exactly the rules that answers cite."""

from tests.battletech.builders import (
    API,
    DAMAGE,
    EVERY_EDITION,
    FIRE,
    HEAT,
    PILOTING,
    STRIKE,
    armed,
    blow,
    salvo,
    trooper,
)
from tests.battletech.equipment.every_row import ROWS
from tests.battletech.game import tabletop
from tests.battletech.game.tabletop import fire, order, strike
from tests.battletech.map.scenes import at, board, building, mech, water
from tests.battletech.scenarios import PHYSICAL, WATER, WEAPON_FIRE, hurt
from tests.battletech.vehicles.garage import harmed, tank, vtol
from tests.support import given, rules_in

HITS = {f"shot.0.{number}": 12 for number in range(5)}
LAME = trooper(hit=[("left_leg", 0), ("right_leg", 3), ("left_leg", 4)], heat=29)

MORE = [
    (FIRE, salvo(["Streak SRM 2", "Narc", "Heavy Gauss Rifle", {"name": "Flamer", "deal_heat": True}]), HITS),
    (
        FIRE,
        salvo([{"name": "LRM 5", "artemis": True}, "TAG"], 7, trooper(), armed("AMS")),
        HITS | {"shot.0.0.cluster": 12},
    ),
    (FIRE, salvo(attacker={"modifiers": [{"to": "damage", "value": -9}]}), {}),
    (STRIKE, blow("punch", hurt(right_arm=["upper_arm"])), {}),
    (STRIKE, {"attack": "charge", "attacker": {"tonnage": 50}}, {}),
    (
        DAMAGE,
        {
            "unit": trooper(faction="clan"),
            "hits": [{"location": "left_torso", "damage": 20}, {"location": "left_arm", "damage": 60}],
        },
        {"hit.0.critical.0": 8, "hit.0.critical.0.slot.0": 2},
    ),
    (
        PILOTING,
        {
            "unit": WATER | {"tonnage": 50},
            "causes": ["fall", "heavy_damage", "gyro_hit", "shutdown", "charged"],
            "levels": 2,
        },
        {},
    ),
    (PILOTING, {"unit": trooper(structure={"left_leg": 0}), "causes": ["stand_up"]}, {}),
    (HEAT, {"unit": LAME | {"movement": "ran", "turn": {"stand_attempts": 1, "external_heat": 2}}}, {}),
    (HEAT, {"unit": trooper(heat=50, damage={"engine": 1, "life_support": 1})}, {"explosion": 12}),
    (HEAT, {"unit": {"pilot": {"conscious": False}}, "weapons": [{"name": "Flamer"}]}, {}),
    (HEAT, {"unit": armed({"name": "Rotary AC/2", "jammed": True}), "unjam": ["w0"]}, {}),
    (f"{API}/fire-advice", salvo(), {}),
    (f"{API}/missile-hits", {"launched": 2}, {}),
]


def move(steps, hexes=None, unit=None, rolls=None, **more):
    order = {"jump_to": {"hex": steps}} if isinstance(steps, str) else {"steps": steps}
    return f"{API}/moves", {"board": board(hexes), "unit": unit or mech(), **order, **more}, rolls or {}


def across(hexes, **line):
    target = {"unit": at("0602"), "weapons": [{"name": "LRM 5"}], **line}
    return FIRE, {"board": board(hexes), "attacker": at("0610"), "targets": [target]}, {}


AHEAD = ["forward"]
MORE += [
    *(
        move(AHEAD, {"0609": entered})
        for entered in (water(1), "rubble", "swamp", building(2), "impassable", 3)
    ),
    move(AHEAD, {"0610": "swamp"}, mech(stuck_in_swamp=True)),
    move(AHEAD * 7, unit=mech(immobile=True)),
    move(AHEAD * 5, unit=mech(damage={"gyro": 1})),
    move(AHEAD, others=[at("0609")]),
    move(["backward"] * 3),
    move(["stand_up"]),
    move("0608", {"0609": 4}, mech(jump=3), others=[at("0608")]),
    move([*AHEAD * 5, "right", *AHEAD], {"0605": "pavement"}, mech(walk=5), {"step.6.skid.piloting": 2}),
    across({"0606": 2}),
    across({"0606": 2}, indirect={}),
    across({}, indirect={}),
    (STRIKE, blow("kick", at("0610"), at("0602"), board=board()), {}),
]


def critical(unit, location, roll, more=None):
    hits = [{"location": location, "damage": 11, "critical_check": True}]
    return DAMAGE, {"unit": unit, "hits": hits}, {"hit.0.critical.0": roll, **(more or {})}


def troops(troopers=28, weapon="rifle", **more):
    return {"type": "infantry", "platoon": {"troopers": troopers, "weapon": weapon, **more}}


def suits(**more):
    return {"type": "battle_armor", "squad": {"armor": [5] * 4, **more}, **armed("Small Laser")}


BATTERED = harmed(
    "commander", "sensors", "stabilizer turret", "turret_lock turret", "heavy_motive", stunned=1
)
JAMMED = {"damage": [{"kind": "turret_jam", "location": "turret"}]}
MORE += [
    (FIRE, salvo({"id": "turret"}, attacker=tank(record=BATTERED, movement="ran"), arc="rear"), {}),
    (FIRE, salvo("HAG/20", unit=vtol(movement="ran")), {}),
    (FIRE, salvo(unit=tank()), HITS | {"shot.0.0.location.0": 3}),
    (FIRE, salvo("AC/20", unit=tank(record={"armor": {}}, weapons=[])), HITS),
    (HEAT, {"unit": tank(record=BATTERED)}, {}),
    (HEAT, {"unit": tank(record=JAMMED), "unjam": ["turret"]}, {}),
    critical(tank(record={"case": True} | harmed("engine"), weapons=[]), "rear", 6),
    critical(vtol(), "left", 10, {"hit.0.critical.0.landing.0": 2}),
    critical(vtol(), "rotor", 2),
    move([*AHEAD * 3, "right", *AHEAD], unit=tank("hover", walk=3, **at("0610"))),
    (FIRE, salvo("PPC", unit=troops(motive="tracked", armor_divisor=2)), HITS),
    (FIRE, salvo([], 1, troops(weapon="srm"), suits(stealth="improved")), HITS),
    (FIRE, salvo("Flamer", unit=suits(fire_resistant=True)), HITS),
    (FIRE, salvo("Medium Laser", 1, troops()), {}),
    (FIRE, salvo([], 1, suits(), suits()), HITS),
    (FIRE, salvo("Leg Attack", 0, troops(12)), {}),
    (FIRE, salvo("Leg Attack", 0, troops(2)), {}),
    (HEAT, {"unit": troops(weapon="srm", motive="motorized")}, {}),
]

IN_A_LINE = tabletop.game(
    *(
        tabletop.mech(own_id, f"060{row}", 0, "LRM 5")
        for own_id, row in zip("axyb", (6, 5, 4, 9), strict=True)
    )
)
GAMES = [
    (
        "heat",
        order("a", **strike("push", "x"), reactor="restart"),
        order("b", fire=[fire("x", None, "PPC")], **strike("charge", "x")),
        order("y", **strike("push", "x")),
    ),
    ("next_move", order("y", move={}), order("a", move={}, **strike("charge", "x"), reactor="restart")),
    ("next_move", order("x", move={})),
    ("heat", order("b", fire=[fire("x", indirect={"spotter": "a"})]), order("a", fire=[fire("x")])),
]
ONLY_EXPLAIN = {"bt.arcs", "bt.c3-links"}
"""They say how a board yields figures that other rules then use."""


def test_every_rule_is_produced_and_every_one_produced_is_listed(client, post):
    requests = [(FIRE, body, {}) for body, *_ in WEAPON_FIRE.values()]
    requests += [(STRIKE, body, {}) for body, *_ in PHYSICAL.values()]
    produced = set().union(*(rules_in(row.answer(post)) for row in ROWS.values()))
    for path, body, rolls in requests + MORE:
        for edition in EVERY_EDITION:
            produced |= rules_in(
                post(path, body | {"edition": edition, "dice": given(rolls, "roll", seed="all")})
            )
    for through, *orders in GAMES:
        dice = given(tabletop.RED_FIRST | {"a.physical.0": 12}, "roll", seed="all")
        body = {"game": IN_A_LINE | {"ignore": ["in_plain_sight"]}, "orders": orders, "through": through}
        produced |= rules_in(post(tabletop.TURNS, body | {"dice": dice}))
    produced |= rules_in(post(tabletop.TURNS, {"game": {"units": [{"id": "alone"}]}}))
    sight = {"board": board(), "attacker": at("0610"), "target": at("0602")}
    produced |= rules_in(post(f"{API}/line-of-sight", sight))
    listed = {rule["id"] for rule in client.get("/v1/rules?game=battletech").json()["rules"]}
    assert sorted({rule for rule in produced if not rule.startswith("core.")} ^ (listed - ONLY_EXPLAIN)) == []
