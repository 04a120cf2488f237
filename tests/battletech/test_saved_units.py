"""Users store units. The files in saved/ are never edited, and every later release must open them."""

import json
from pathlib import Path

import pytest

from tests.battletech.builders import FIRE, salvo

SAVED = Path(__file__).parent / "saved"


def holds(returned, saved):
    """Whether all that was saved is there. A later release may add fields."""
    if isinstance(saved, dict):
        return all(key in returned and holds(returned[key], value) for key, value in saved.items())
    if isinstance(saved, list):
        return len(returned) == len(saved) and all(map(holds, returned, saved))
    return returned == saved


@pytest.mark.parametrize("name", ["damaged-unit.format-1.json"])
def test_a_saved_unit_comes_back_whole_from_a_forbidden_attack(post, name):
    saved = json.loads((SAVED / name).read_text(encoding="utf-8"))
    answer = post(FIRE, salvo("Medium Laser", 30, attacker=saved, unit=saved | {"id": "twin"}))
    assert answer["status"] == "not_allowed"
    assert holds(answer["attacker"], saved)
    assert holds(answer["targets"][0]["unit"], saved | {"id": "twin"})
