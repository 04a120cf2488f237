"""The MapTool macro, run by a stand-in for MapTool, against a real server."""

import html
import re

import pytest

from scripts.servers import tohit_server
from tests.integration.maptool import MapTool, Stopped
from tests.integration.scratch import API_KEY, DOCUMENTED_URL
from tests.support import ROOT

pytestmark = pytest.mark.integration

MACRO = (ROOT / "examples/maptool/fire.mts").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def url():
    with tohit_server(env={"TOHIT_API_KEYS": API_KEY}) as server:
        yield server.url


def chat(maptool, url, key=API_KEY):
    return maptool.run(MACRO.replace(DOCUMENTED_URL, url).replace('apiKey = ""', f'apiKey = "{key}"')).split(
        "<br>"
    )


def test_what_is_typed_is_sent_and_each_shot_is_itemised(url):
    maptool = MapTool({"attackerMoved": "ran", "targetHexes": "5", "struckSide": "rear"})
    lines = chat(maptool, url)
    target = {"unit": {"hexes_moved": 5}, "range": 5, "side": "rear"}
    weapons = [{"name": "Medium Laser"}, {"name": "SRM 4"}]
    assert maptool.sent == [
        {"attacker": {"gunnery": 4, "movement": "ran"}, "targets": [target | {"weapons": weapons}]}
    ]
    assert [int(line.rpartition(" = ")[2]) for line in lines if " = " in line] == [4, 2, 2, 2, 10] * 2
    assert lines.count("- To hit = 10") == 2


def test_a_certain_hit_shows_where_it_landed(server_url):
    typed = {"weaponNames": "Medium Laser", "gunnerySkill": "2", "hexesAway": "1"}
    assert re.fullmatch(r"- 5 damage to the [a-z ]+", chat(MapTool(typed), server_url, key="")[-1])


def test_a_weapons_special_rule_is_shown(url, post):
    maptool = MapTool({"weaponNames": "Streak SRM 2"})
    lines = chat(maptool, url)
    notes = post("/v1/battletech/weapon-attacks", maptool.sent[0])["targets"][0]["shots"][0]["notes"]
    assert html.unescape(lines[-1]) == f"- {notes[-1]['label']}"


def test_a_refusal_gives_its_reason(url, post):
    maptool = MapTool({"weaponNames": "Medium Laser", "hexesAway": "10"})
    lines = chat(maptool, url)
    (reason,) = post("/v1/battletech/weapon-attacks", maptool.sent[0])["reasons"]
    assert reason["label"] in lines[1]


def test_an_error_is_read_from_the_full_response_and_stays_text(url):
    (line,) = chat(MapTool({"weaponNames": "<b>Lazer</b> &amp;"}), url)
    assert "/targets/0/weapons/0" in line
    assert "&lt;b>Lazer&lt;/b> &amp;amp;" in line


def test_a_wrong_key_is_explained(url):
    assert chat(MapTool({}), url, key="wrong") == ["tohit: The API key is wrong."]


def test_cancelling_the_dialog_sends_nothing(url):
    maptool = MapTool(None)
    with pytest.raises(Stopped):
        chat(maptool, url)
    assert maptool.sent == []
