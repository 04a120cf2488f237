"""The examples in the README and the docs are run, and their links are followed.

A request is an `http` block (`POST /path`, then the body) or a `curl` command with a JSON body. A `json`
block that is the next block after it is its answer, in which an object may leave keys out.
"""

import json
import re

import pytest

from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("examples/*/README.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
HTTP = re.compile(r"(?P<method>GET|POST) (?P<path>/\S*)\n(?P<body>.*)", re.DOTALL)
CURL = re.compile(r"curl [^\n]*?:8000(?P<path>/\S+)[\s\\]+-d '(?P<body>\{.*\})'\n", re.DOTALL)


def examples():
    for page in PAGES:
        blocks = [*BLOCK.findall(page.read_text(encoding="utf-8")), ("", "")]
        for index, (language, text) in enumerate(blocks[:-1]):
            if request := (HTTP if language == "http" else CURL).fullmatch(text):
                next_language, next_text = blocks[index + 1]
                answer = json.loads(next_text) if next_language == "json" else None
                yield pytest.param(request.groupdict(), answer, id=f"{page.name}, block {index + 1}")
            else:
                assert language != "http", f"{page.name}: block {index + 1} is not a request"


def cut_to(found, shown):
    """What was found, without the keys that the docs leave out."""
    if isinstance(found, dict) and isinstance(shown, dict):
        return {key: cut_to(found[key], shown[key]) for key in shown if key in found}
    if isinstance(found, list) and isinstance(shown, list) and len(found) == len(shown):
        return [cut_to(*pair) for pair in zip(found, shown, strict=True)]
    return found


@pytest.mark.parametrize(("example", "answer"), list(examples()))
def test_an_example_gives_the_answer_shown(client, example, answer):
    response = client.request(example.get("method", "POST"), example["path"], content=example["body"])
    expected_status = answer["status"] if answer and "errors" in answer else 200
    assert response.status_code == expected_status, response.text
    if answer is not None:
        assert cut_to(response.json(), answer) == answer


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    prose = BLOCK.sub("", page.read_text(encoding="utf-8"))
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)(?:#([^)\s]+))?\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.+)$", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w\- ]", "", each.lower()).replace(" ", "-") for each in headings]
