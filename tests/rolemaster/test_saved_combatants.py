"""Users store combatants, so every release must open these. Never edit a saved file: add another."""

import json
from collections import defaultdict
from pathlib import Path

import msgspec
import pytest

from tests.rolemaster.kit import PACK, ROUTES
from tohit.rolemaster import Combatant

SAVED = sorted((Path(__file__).parent / "saved").glob("*.json"))


def cut_to(saved, returned):
    """What came back, without the fields that the file leaves to their defaults."""
    if isinstance(saved, dict):
        return {key: cut_to(value, returned[key]) for key, value in saved.items()}
    if isinstance(saved, list):
        return [cut_to(*pair) for pair in zip(saved, returned, strict=True)]
    return returned


@pytest.mark.parametrize("side", ["attacker", "defender"])
@pytest.mark.parametrize("path", SAVED, ids=lambda path: path.stem)
def test_a_saved_combatant_comes_back_whole_from_a_forbidden_attack(post, path, side):
    saved = json.loads(path.read_bytes())
    answer = post(ROUTES + "attacks", {"attacker": {}, side: saved, "pack": PACK})
    assert answer["status"] == "not_allowed"
    assert cut_to(saved, answer[side]) == saved
    assert msgspec.convert(answer[side], Combatant) == msgspec.convert(saved, Combatant)


def test_the_saved_combatants_set_every_field():
    found = defaultdict(set)

    def visit(value):
        if isinstance(value, tuple):
            for each in value:
                visit(each)
        elif isinstance(value, msgspec.Struct):
            for field in msgspec.structs.fields(value):
                default = field.default_factory() if callable(field.default_factory) else field.default
                if getattr(value, field.name) != default:
                    found[type(value)].add(field.name)
                    visit(getattr(value, field.name))

    for path in SAVED:
        visit(msgspec.json.decode(path.read_bytes(), type=Combatant))
    assert Combatant in found
    assert found == {kind: set(kind.__struct_fields__) for kind in found}
