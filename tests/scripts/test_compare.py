"""The comparison with a release sees a changed answer, and passes only what it is told to."""

import json

import pytest

from scripts.compare.differences import WORDING, Comparison
from scripts.compare.recordings import Recording
from scripts.compare.report import Report
from scripts.compare.services import JSON, Answer, Request, service
from scripts.compare.traffic import TOPICS

pytestmark = pytest.mark.integration

ROLL = Request("POST", "/v1/rolls")
RULES = Request("GET", "/v1/rules?game=core")


@pytest.fixture(scope="module")
def ask():
    with service() as ask:
        yield ask


def answer(content, status=200):
    return Answer(status, JSON, json.dumps(content).encode())


def found(before, after, request=ROLL, **flags):
    return [each[:2] for each in Comparison(**flags).of(request, answer(before), answer(after))]


@pytest.mark.parametrize("topic", TOPICS)
def test_a_service_agrees_with_its_own_recording(ask, topic):
    exchanges = Recording(topic, 60, "1", real=None).make(ask)
    assert {200} < {before.status for _, before in exchanges} <= {200, 400, 404, 405, 422}
    assert [request for request, before in exchanges if Comparison().of(request, before, ask(request))] == []


def test_one_changed_number_is_reported_with_its_route_its_pointer_and_its_request(ask):
    body = {"notation": "2d6+1", "dice": {"seed": "a", "rolls": [{"key": "roll", "faces": [3, 4]}]}}
    request = ROLL._replace(body=json.dumps(body).encode())
    released = json.loads(ask(request).body)
    released["result"]["items"][1]["value"] = 2
    report = Report()
    for name in ("general-1", "general-2"):
        report.add(name, request, answer(released), Comparison().of(request, answer(released), ask(request)))
    assert [line.strip() for line in report.lines(8)][:4] == [
        "POST /v1/rolls",
        "2  value /result/items/*/value  (--show general-1)",
        "was 2",
        "now 1",
    ]
    assert report.differing.total() == 2


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ({"a": 1}, {"a": True}, ("type", "/a")),
        ({"a": None}, {}, ("missing", "/a")),
        ({"a": 0.3}, {"a": 0.1 + 0.2}, ("rounding", "/a")),
        ({"a": [1, 2, 3]}, {"a": [1, 3]}, ("fewer items", "/a/1")),
        ({"a": [1]}, {"a": [1, 2]}, ("more items", "/a/1")),
    ],
)
def test_no_flag_hides_a_changed_result(before, after, expected):
    assert found(before, after, allow_new=True, ignored=WORDING) == [expected]


def test_another_status_is_a_difference():
    (difference,) = Comparison().of(ROLL, answer({}, 422), answer({}, 400))
    assert difference.kind == "status 422 became 400"


def test_new_fields_and_wording_pass_only_by_their_own_flags():
    before, after = {"label": "Walked"}, {"label": "Walking", "notes": []}
    assert found(before, after) == [("value", "/label"), ("new", "/notes")]
    assert found(before, after, allow_new=True) == [("value", "/label")]
    assert found(before, after, ignored=WORDING) == [("new", "/notes")]


def test_rules_are_compared_by_id():
    a, b = {"id": "a"}, {"id": "b"}
    assert found({"rules": [b, a]}, {"rules": [a, b]}, RULES) == []
    assert found({"rules": [b]}, {"rules": [a, b]}, RULES) == [("new", "/rules/a")]
    assert found({"rules": [b]}, {"rules": [a, b]}, RULES, allow_new=True) == []
    assert found({"rules": [a, b]}, {"rules": [b]}, RULES, allow_new=True) == [("missing", "/rules/a")]
