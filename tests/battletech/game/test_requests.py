"""Asking for dice, stopping between phases, and bad input."""

import pytest

from tests.battletech.builders import pointers
from tests.battletech.game.tabletop import (
    RED_FIRST,
    TURNS,
    events,
    fire,
    game,
    mech,
    order,
    play,
    strike,
    walk,
)
from tests.support import given
from tohit.battletech.attacks.weapon.salvo import SalvoTarget
from tohit.battletech.game.orders import FireOrder

DUEL = game(mech("a", None, 0, "PPC"), mech("x", None, 0, "PPC"))
ON_BOARD = game(mech("a", "0606"), mech("x", "0605"))


def asked(post, played, orders, rolls):
    answer = post(TURNS, {"game": played, "orders": orders, "dice": given(rolls)})
    assert answer["status"] == "needs_dice"
    return {need["key"]: need["actor"] for need in answer["needs"]}


def test_every_team_is_asked_for_its_initiative_together(post):
    assert asked(post, DUEL, [], {}) == {"initiative.blue": "blue", "initiative.red": "red"}


def test_without_a_board_moves_are_asked_for_together(post):
    played = game(mech("a", prone=True), mech("x", prone=True))
    orders = [order(own_id, move=walk("stand_up")) for own_id in "ax"]
    assert asked(post, played, orders, RED_FIRST) == {"a.movement.piloting": "a", "x.movement.piloting": "x"}


def test_a_critical_check_is_asked_for_beside_other_units_fire(post):
    played = game(
        mech("a", None, 0, "PPC"), mech("b"), mech("x", sheet={"armor": {}}), mech("y", None, 0, "PPC")
    )
    orders = [order("a", fire=[fire("x", 4)]), order("y", fire=[fire("b", 4)])]
    rolls = RED_FIRST | {"a.shot.0.0": 12, "a.shot.0.0.location.0": 7}
    assert set(asked(post, played, orders, rolls)) == {"a.shot.0.0.location.0.critical.0", "y.shot.0.0"}


def test_kicks_and_charges_are_asked_for_together_and_then_both_piloting_rolls(post):
    run = {"movement": "ran", "hexes_moved": 2}
    orders = [order("a", move=run, **strike("charge", "x")), order("x", **strike("kick", "a"))]
    assert asked(post, DUEL, orders, RED_FIRST) == {"a.physical.0": "a", "x.physical.0": "x"}
    rolls = RED_FIRST | {"a.physical.0": 12, "x.physical.0": 2}
    rolls |= {f"a.physical.0.{key}": 7 for key in ("location.0", "location.1", "attacker.location.0")}
    assert asked(post, DUEL, orders, rolls) == {"a.physical.piloting": "a", "x.physical.piloting": "x"}


def test_while_dice_are_wanted_the_game_is_unchanged_and_what_is_known_is_told(post):
    start = play(post, DUEL)["game"]
    answer = post(
        TURNS, {"game": start, "orders": [order("a", fire=[fire("x", 4)])], "dice": given(RED_FIRST)}
    )
    assert answer["game"] == start
    (attack,) = events(answer, "weapon_attack")
    assert (attack["status"], attack["shots"][0]["to_hit"]["total"]) == ("needs_dice", 4)


def test_an_order_for_a_phase_that_is_not_reached_is_noted(post):
    answer = play(post, DUEL, order("a", fire=[fire("x", 4)]), through="movement")
    assert [note["code"] for note in answer["notes"]] == ["not_played"]
    assert [phase["phase"] for phase in answer["phases"]] == ["initiative", "movement"]


def test_units_without_a_team_are_each_their_own(post):
    answer = play(post, {"units": [{"id": "a"}, {"id": "b", "destroyed": True}]})
    assert answer["winner"] == "a"


def test_an_order_to_fire_takes_every_figure_of_a_single_attacks_target():
    assert set(FireOrder.__struct_fields__) ^ set(SalvoTarget.__struct_fields__) == {"target", "unit"}


def turn(played=DUEL, *orders, **more):
    return {"game": played, "orders": list(orders), **more}


CHARGES = [{"unit": "a", "order": {"attack": "kick", "target": "x"}}]
BAD = {
    "/game/units/1/id": turn({"units": [{"id": "a"}, {"id": "a"}]}),
    "/game/units/0/id": turn({"units": [{}]}),
    "/game/units/0/team": turn({"units": [{"id": "red"}, {"id": "b", "team": "red"}]}),
    "/game/units/2/position": turn(ON_BOARD | {"units": [*ON_BOARD["units"], mech("y")]}),
    "/game/units/0/position/hex": turn(game(mech("a", "9999"))),
    "/game/ignore/0": turn(DUEL | {"ignore": ["nothing"]}),
    "/game/initiative/0": turn(DUEL | {"phase": "weapons", "initiative": ["green"]}),
    "/game/to_move": turn(DUEL | {"to_move": ["red"]}),
    "/game/may_go_on": turn(DUEL | {"phase": "movement", "may_go_on": "c"}),
    "/game/charges/0/order/attack": turn(DUEL | {"phase": "weapons", "charges": CHARGES}),
    "/through": turn(DUEL | {"phase": "physical"}, through="weapons"),
    "/orders/0/unit": turn(DUEL, order("c")),
    "/orders/1/unit": turn(DUEL, order("a"), order("a")),
    "/orders/0/move": turn(DUEL | {"phase": "weapons"}, order("a", move={})),
    "/orders/0/fire": turn(DUEL | {"phase": "physical"}, order("a", fire=[fire("x", 1)])),
    "/orders/0/physical": turn(DUEL | {"phase": "heat"}, order("a", **strike("kick", "x"))),
    "/orders/0/move/jump_to": turn(DUEL, order("a", move={"jump_to": {"hex": "0101"}})),
    "/orders/0/move/steps/0": turn(DUEL, order("a", move=walk("forward"))),
    "/orders/0/move/movement": turn(DUEL, order("a", move={"hexes_moved": 2})),
    "/orders/0/move/hexes_moved": turn(ON_BOARD, order("a", move=walk("backward", hexes_moved=2))),
    "/orders/0/move/terrain": turn(ON_BOARD, order("a", move={"terrain": "clear"})),
    "/orders/0/fire/0/target": turn(DUEL, order("a", fire=[fire("a", 1)])),
    "/orders/0/fire/1/target": turn(DUEL, order("a", fire=[fire("x", 1), fire("x", 1)])),
    "/orders/0/fire/0/range": turn(ON_BOARD, order("a", fire=[fire("x", 2, "PPC")])),
    "/orders/0/fire/0/weapons/0/name": turn(DUEL, order("a", fire=[fire("x", 1, "Death Ray")])),
    "/orders/0/fire/0/indirect/spotter": turn(
        DUEL, order("a", fire=[fire("x", 1, indirect={"spotter": "x"})])
    ),
    "/orders/0/physical/0/target": turn(DUEL, order("a", **strike("kick", "c"))),
    "/orders/0/physical/0/swerve": turn(DUEL, order("a", **strike("kick", "x", swerve="left"))),
    "/orders/0/physical/0/limb": turn(DUEL, order("a", **strike("kick", "x", limb="left_arm"))),
    "/orders/0/unjam/0": turn(DUEL, order("a", unjam=["ppc"])),
    "/orders/0/switched_on/0": turn(DUEL, order("a", switched_on=["cloak"])),
}


@pytest.mark.parametrize("pointer", BAD)
def test_bad_input_names_its_field(client, pointer):
    response = client.post(TURNS, json=BAD[pointer])
    assert response.status_code == 422
    assert pointer in pointers(response.json())
