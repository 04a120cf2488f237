"""Games under each edition, played through `turns`."""

import pytest

from tests.battletech.builders import API, EVERY_EDITION
from tests.battletech.game.tabletop import TURNS, fire, game, keys, mech, order, play, strike, units


@pytest.mark.parametrize(
    ("edition", "rolls", "struck"), [("bmr", 3, "left_arm"), ("tw", 3, "left_arm"), ("core", 2, "right_arm")]
)
def test_a_turn_of_two_head_hits_and_two_punches(post, edition, rolls, struck):
    """Under the Core Rules the pilot rolls once in the weapon phase, and once in the physical."""
    shots = {f"a.shot.0.{number}{end}": 12 for number in (0, 1) for end in ("", ".location.0")}
    punches = {
        "a.physical.0": 12,
        "a.physical.0.location.0": 1,
        "a.physical.1": 12,
        "a.physical.1.location.0": 6,
    }
    awake = {"a.shot.0.0.location.0.consciousness.0": 12}
    blows = [strike("punch", "x", limb=arm)["physical"][0] for arm in ("left_arm", "right_arm")]
    orders = order("a", fire=[fire("x", 1, "Small Laser", "Small Laser")], physical=blows)
    answer = play(post, game(mech("a"), mech("x"), edition=edition), orders, rolls=shots | punches | awake)
    target = units(answer)["x"]
    assert (target["pilot"]["hits"], target["sheet"]["armor"][struck]) == (3, 75)
    assert sum("consciousness" in key for key in keys(answer)) == rolls


@pytest.mark.parametrize("edition", EVERY_EDITION)
def test_two_ready_mechs_fight_to_the_end(client, post, edition):
    ready = {unit["id"]: unit for unit in client.get(f"{API}/units").json()["units"]}
    played = game(ready["drover"] | {"team": "red"}, ready["reeve"] | {"team": "blue"}, edition=edition)
    del played["board"]
    orders = [
        order(own, fire=[fire(other, 1)], **strike("kick", other))
        for own, other in (("drover", "reeve"), ("reeve", "drover"))
    ]
    for turn in range(40):
        answer = post(TURNS, {"game": played, "orders": orders, "dice": {"seed": f"duel {turn}"}})
        played = answer["game"]
        if any(unit["destroyed"] for unit in played["units"]):
            break
    standing = [unit["team"] for unit in played["units"] if not unit["destroyed"]]
    assert len(standing) < 2
    assert (answer["winner"], played["edition"]) == (next(iter(standing), None), edition)
