"""Nothing is lost: a reload, Back, a file, Undo, and a server or a hand that slips."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.integration.playground.samples import cudgel, run

pytestmark = pytest.mark.integration

SAVED = Path(__file__).parent / "saved"


def seen(play):
    return [play(part).inner_text() for part in ("#setup", "#preview", "#board")] + play(
        "#log .outcome"
    ).all_text_contents()


def fight_a_little(play):
    play.pick("pack/file", "cudgel.csv", cudgel())
    play.set(dice__seed="kept", attacker__weapon__ranks=20)
    play.press("Roll")
    play.press("Roll")
    expect(play("#log .entry")).to_have_count(2)
    return seen(play)


def test_the_fight_its_files_its_log_and_its_steps_survive_a_reload_and_back(rolemaster):
    before = fight_a_little(rolemaster)
    rolemaster.reload()
    assert seen(rolemaster) == before
    rolemaster.page.get_by_role("link", name="API reference").click()
    rolemaster.page.wait_for_url("**/docs")
    rolemaster.page.go_back()
    rolemaster.settle()
    assert seen(rolemaster) == before
    assert "cudgel" in rolemaster.copied()
    rolemaster.press("Undo")
    expect(rolemaster("#log .entry")).to_have_count(1)


def test_every_step_is_undone_and_redone(rolemaster):
    start = seen(rolemaster)
    end = fight_a_little(rolemaster)
    rolemaster.press("Start over")
    expect(rolemaster("#log .entry")).to_have_count(0)
    for _ in ("the start over", "two", "rolls", "the ranks", "the seed", "the file"):
        rolemaster.press("Undo")
    assert seen(rolemaster) == start
    expect(rolemaster("#undo")).to_be_disabled()
    for _ in range(5):
        rolemaster.page.keyboard.press("Control+Shift+z")
        rolemaster.settle()
    assert seen(rolemaster) == end


def test_typing_in_one_field_is_one_step(rolemaster):
    rolemaster.field("dice/seed").press_sequentially("three")
    rolemaster.settle()
    rolemaster.press("Undo")
    expect(rolemaster.field("dice/seed")).to_have_value("")


def test_a_step_is_undone_in_the_view_that_took_it(rolemaster):
    rolemaster.press("Roll")
    rolemaster.page.get_by_role("link", name="A whole fight").click()
    expect(rolemaster("main")).to_have_attribute("data-view", "rolemaster-fight")
    rolemaster.settle()
    rolemaster.press("Undo")
    assert rolemaster.page.url.endswith("#rolemaster")
    expect(rolemaster("#log .entry")).to_have_count(0)


def test_a_saved_file_opens_in_another_browser(visit, tmp_path):
    with visit("rolemaster") as play:
        before = fight_a_little(play)
        with play.page.expect_download() as download:
            play.press("Save")
        download.value.save_as(saved := tmp_path / "fight.json")
    assert saved.read_text().count('"cells"') == 3, "its three rows are written once, for all requests"
    with visit("battletech") as play:
        play("#saved-file").set_input_files(saved)
        expect(play("#log .entry")).to_have_count(2)
        play.settle()
        assert seen(play) == before


@pytest.mark.parametrize("path", sorted(SAVED.glob("*.json")), ids=lambda path: path.name)
def test_a_file_that_a_release_saved_opens_and_plays_on(visit, path):
    with visit("battletech") as play:
        play("#saved-file").set_input_files(path)
        expect(play("#log .entry").first).to_be_visible()
        play.settle()
        entries = play("#log .entry").count()
        play("#log .entry").evaluate_all("all => all.forEach(each => each.open = true)")
        play("#view-actions .primary").click()
        play.settle()
        assert (play("#log .entry").count() > entries, play("#problem").inner_text()) == (True, "")


HEAD = {"kind": "tohit playground", "format": 1, "game": "rolemaster", "view": "attack"}


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("{}", "not a file that the playground saved"),
        (json.dumps(HEAD)[:-9], "cut short"),
        (json.dumps(HEAD | {"format": 2}), "format 2"),
        (json.dumps(HEAD | {"table": {"files": {}, "states": {"attack": {"a": 1}}, "logs": {}}}), "damaged"),
    ],
)
def test_a_file_that_cannot_be_opened_is_named_and_changes_nothing(rolemaster, text, complaint):
    rolemaster.press("Roll")
    before = seen(rolemaster)
    rolemaster("#saved-file").set_input_files(
        {"name": "x.json", "mimeType": "text/plain", "buffer": text.encode()}
    )
    expect(rolemaster("#problem")).to_contain_text(complaint)
    expect(rolemaster("#problem")).to_contain_text("x.json")
    rolemaster.settle()
    assert seen(rolemaster) == before


def test_a_second_tab_follows_and_overwrites_nothing(rolemaster):
    other = rolemaster.page.context.new_page()
    other.goto(rolemaster.page.url)
    expect(other.locator("#odds")).to_be_visible()
    rolemaster.press("Roll")
    expect(other.locator("#log .entry")).to_have_count(1)


def test_a_browser_that_keeps_nothing_says_so(rolemaster):
    expect(rolemaster("#unkept")).to_be_hidden()
    rolemaster.page.add_init_script(
        "indexedDB.open = () => { throw new DOMException('off', 'SecurityError'); }"
    )
    rolemaster.reload()
    rolemaster.press("Roll")
    expect(rolemaster("#unkept")).to_contain_text("Save it to a file")
    expect(rolemaster("#log .entry")).to_have_count(1)


@pytest.mark.parametrize("game", ["battletech", "rolemaster"])
def test_a_double_click_rolls_once_and_enter_in_a_field_not_at_all(visit, game):
    with visit(game) as play:
        play.field("dice/seed").press("Enter")
        play.settle()
        expect(play("#log .entry")).to_have_count(0)
        play("#roll").dblclick(delay=150)
        play.settle()
        expect(play("#log .entry")).to_have_count(1)


def test_a_server_that_hangs_is_told_of_and_given_up(rolemaster):
    page = rolemaster.page
    page.evaluate("() => { const real = AbortSignal.timeout; AbortSignal.timeout = () => real(3000); }")
    page.route("**/attacks", lambda route: None, times=1)
    page.get_by_role("button", name="Roll", exact=True).click()
    expect(rolemaster("#headline")).to_contain_text("Waiting for the server")
    expect(rolemaster("#problem")).to_contain_text("did not answer in")
    rolemaster.reload()
    rolemaster.press("Roll")
    expect(rolemaster("#log .entry")).to_have_count(1)


def test_a_replay_sends_the_rolls_own_woods_and_the_odds_have_a_curl_of_their_own(battletech, tmp_path):
    battletech.press("Roll")
    replay = battletech.copied("Replay as curl")
    battletech.set(intervening__light_woods=2)
    assert battletech.copied("Replay as curl") == replay
    odds = run(battletech.copied("Copy these odds as curl"), tmp_path)
    assert odds["targets"][0]["shots"][0]["to_hit"]["total"] == battletech.total("#shot-0-to-hit")
    assert "intervening_woods" in json.dumps(odds)


def test_no_word_of_the_api_is_shown_in_backticks(visit):
    with visit("rolemaster", refusals=(422,)) as play:
        play.set(attacker__weapon__ob=50)
        expect(play("#problem")).to_contain_text("OB")
        assert "`" not in play("body").inner_text()
