"""The compatibility check passes growth, and fails on each kind of break."""

import copy
import json

import pytest

from scripts.compatibility import breaks, record
from scripts.dropped_defaults import DROPPED_DEFAULTS
from scripts.gained_values import Gain
from scripts.openapi_diff import breaking_changes
from tohit.api.openapi.document import document

RELEASED = document()
GONE = object()
SCHEMAS = "components|schemas|"


def changed(path, value):
    new = copy.deepcopy(RELEASED)
    *steps, last = path.split("|")
    parent = new
    for step in steps:
        parent = parent[int(step) if isinstance(parent, list) else step]
    if value is GONE:
        del parent[last]
    else:
        parent[last] = value
    return new


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("paths|/v1/rolls", GONE, "POST /v1/rolls: the route is gone"),
        ("paths|/v1/rolls|post|operationId", "throw", "operationId changed"),
        ("paths|/v1/rolls|post|responses|422", GONE, "422: application/problem+json is gone"),
        ("paths|/v1/rules|get|parameters|0|required", True, "parameters.game: now required"),
        ("security", [{"bearer": []}], "authenticate"),
        (SCHEMAS + "RollRequest|properties|open_ended", GONE, "RollRequest.open_ended: the field is gone"),
        (SCHEMAS + "RollRequest|properties|open_ended|enum", ["none", "high"], "open_ended: lost values"),
        (SCHEMAS + "RollRequest|properties|open_ended|default", "high", "the default changed"),
        (SCHEMAS + "RollRequest|properties|notation|maxLength", 8, "maxLength is tighter"),
        (SCHEMAS + "RollRequest|required", ["notation", "dice"], "RollRequest.dice: now required"),
        (SCHEMAS + "GivenRoll|properties|faces|items|minimum", 1, "faces[]: minimum is tighter"),
        (SCHEMAS + "DiceOptions|properties|seed", {"type": "string"}, "seed: no longer null"),
        (SCHEMAS + "Item|properties|label", GONE, "Item.label: the field is gone"),
        (SCHEMAS + "Item|properties|value|type", "string", "Item.value: may now be string"),
        (SCHEMAS + "Breakdown|required", ["total", "items"], "Breakdown.ignored: no longer always there"),
        (SCHEMAS + "RollNeeded|properties|open_ended|enum", ["none", "wild"], "open_ended: gained values"),
        (SCHEMAS + "RollResolved|properties|result|$ref", "#/components/schemas/Item", "no longer Breakdown"),
    ],
)
def test_a_break_is_named(path, value, message):
    assert any(message in change for change in breaking_changes(RELEASED, changed(path, value)))


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("paths|/v1/new", RELEASED["paths"]["/v1/rolls"]),
        (SCHEMAS + "RollRequest|properties|label", {"type": "string"}),
        (SCHEMAS + "RollRequest|properties|notation|maxLength", 1000),
        (SCHEMAS + "RollRequest|properties|notation|description", "Other words."),
        (SCHEMAS + "DiceOptions|properties|missing|enum", ["roll", "ask", "average"]),
        (SCHEMAS + "Item|properties|icon", {"type": "string"}),
    ],
)
def test_growth_is_no_break(path, value):
    assert breaking_changes(RELEASED, changed(path, value)) == []


@pytest.mark.parametrize(
    ("field", "value", "breaks_found"),
    [
        ("RollNeeded.open_ended", "wild", 0),
        ("*.open_ended", "wild", 0),
        ("Roll.*", "wild", 1),
        ("*", "tame", 1),
    ],
)
def test_an_answer_may_gain_a_value_that_is_listed_for_its_field(field, value, breaks_found):
    new = changed(SCHEMAS + "RollNeeded|properties|open_ended|enum", ["none", "wild"])
    assert len(breaking_changes(RELEASED, new, [Gain(field, (value,), "Only if asked for.")])) == breaks_found


def test_a_listed_default_may_be_dropped_and_not_changed(monkeypatch):
    default = SCHEMAS + "RollRequest|properties|open_ended|default"
    assert breaking_changes(RELEASED, changed(default, GONE))
    monkeypatch.setitem(DROPPED_DEFAULTS, "RollRequest.open_ended", "It means what it did.")
    assert not breaking_changes(RELEASED, changed(default, GONE))
    assert breaking_changes(RELEASED, changed(default, "high"))


def test_the_check_holds_every_release_that_is_recorded(tmp_path):
    current = tmp_path / "openapi/openapi.json"
    current.parent.mkdir()
    for version in ("7.0", "7.1"):
        current.write_text(json.dumps(changed("info|version", version)))
        record(tmp_path)
    assert breaks(tmp_path) == []

    current.write_text(json.dumps(changed("paths|/v1/rolls", GONE)))
    names = tmp_path / "openapi/released/7.0/names.txt"
    assert {"rule rm.flank flank", "command tohit serve TOHIT_PORT"} <= set(names.read_text().splitlines())
    names.write_text(names.read_text() + "rule rm.luck luck\n")
    assert breaks(tmp_path) == [
        "7.0: POST /v1/rolls: the route is gone",
        "7.0: rule rm.luck luck: it is gone",
        "7.1: POST /v1/rolls: the route is gone",
    ]
