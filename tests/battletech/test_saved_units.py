"""Users store units and games. The files in saved/ are never edited, and must open in every release."""

import json
from pathlib import Path

import pytest

from tests.battletech.builders import API, FIRE, salvo
from tests.battletech.game.tabletop import events, hexes, play

SAVED = Path(__file__).parent / "saved"


def holds(returned, saved):
    """Whether all that was saved is there. A later release may add fields."""
    if isinstance(saved, dict):
        return all(key in returned and holds(returned[key], value) for key, value in saved.items())
    if isinstance(saved, list):
        return len(returned) == len(saved) and all(map(holds, returned, saved))
    return returned == saved


@pytest.mark.parametrize("name", ["damaged-unit.format-1.json", "damaged-vehicle.format-1.json"])
def test_a_saved_unit_comes_back_whole_from_a_forbidden_attack(post, name):
    saved = json.loads((SAVED / name).read_text(encoding="utf-8"))
    answer = post(FIRE, salvo("Medium Laser", 30, attacker=saved, unit=saved | {"id": "twin"}))
    assert answer["status"] == "not_allowed"
    assert holds(answer["attacker"], saved)
    assert holds(answer["targets"][0]["unit"], saved | {"id": "twin"})


def test_a_saved_vehicles_damage_means_what_it_did(post):
    """It cruises at 4, and has taken moderate motive damage."""
    saved = json.loads((SAVED / "damaged-vehicle.format-1.json").read_text(encoding="utf-8"))
    status = post(f"{API}/unit-status", {"edition": "tw", "unit": saved})
    assert (status["walk"]["total"], status["piloting"]["total"]) == (3, 7)


def test_a_game_saved_between_two_moves_comes_back_whole_and_plays_on(post):
    """Its 50-ton `lead` has walked two hexes, and declared a charge on `scout`."""
    saved = json.loads((SAVED / "game.format-1.json").read_text(encoding="utf-8"))
    assert holds(play(post, saved, through="next_move")["game"], saved)
    answer = play(post, saved, rolls={"lead.physical.0": 12})
    assert [event["actor"] for event in events(answer, "move")] == ["cockchafer", "levy"]
    assert events(answer, "physical_attack")[0]["blow"]["damage"]["total"] == 10
    assert (hexes(answer)["lead"], hexes(answer)["scout"], answer["game"]["turn"]) == ("0404", "0403", 4)
