"""What every view of the playground has, in a real browser against a real server."""

import re

import pytest
from playwright.sync_api import expect

from scripts.screenshot import MOST_BYTES, take
from scripts.servers import tohit_server
from tests.integration.playground.driver import watched
from tests.integration.playground.samples import HOSTILE, cudgel, run
from tests.support import ROOT, values
from tohit.importers.mtf.example import EXAMPLE

pytestmark = pytest.mark.integration

GAMES = ["battletech", "rolemaster"]
TO_HIT = "#shot-0-to-hit"


def told(answer):
    """What the log says of an attack, or of the events of a turn."""
    events = [event for phase in answer.get("phases", ()) for event in phase["events"]]
    return " ".join(each["summary"] for each in events or [answer])


class TestRules:
    def test_an_item_leads_to_its_summary_source_and_ruling(self, rolemaster, client):
        rule = client.get("/v1/rules/rm.parry").json()
        rolemaster("#db").get_by_role("button", name="Parry").click()
        for part in ("title", "summary", "source", "ruling"):
            expect(rolemaster("#rule-dialog")).to_contain_text(rule[part].replace("`", ""))

    def test_a_rule_can_be_ignored_and_applied_again(self, battletech):
        battletech(TO_HIT).get_by_role("button", name="Attacker walked").click()
        battletech.press("Ignore it, as a house rule")
        assert battletech.total(TO_HIT) == 5
        expect(battletech(f"{TO_HIT} .ignored")).to_contain_text("Attacker walked")
        battletech.press("Apply Attacker movement again")
        assert battletech.total(TO_HIT) == 6


class TestErrors:
    @pytest.mark.parametrize(
        ("game", "pointer", "bad", "good", "complaint"),
        [
            ("battletech", "range", "-1", "3", "at least 0"),
            ("battletech", "range", "", "3", "required"),
            ("battletech", "target/hexes_moved", "2.5", "2", "whole number"),
            ("rolemaster", "defender/armor/type", "21", "20", "at most 20"),
            ("rolemaster", "attacker/weapon/ob", "50", "", "finished figure"),
        ],
    )
    def test_an_error_stands_at_its_field_until_it_is_mended(
        self, visit, game, pointer, bad, good, complaint
    ):
        with visit(game, refusals=(400, 422)) as play:
            play.set(**{pointer: bad})
            expect(play.field(pointer)).to_have_attribute("aria-invalid", "true")
            expect(play.field(pointer)).to_have_accessible_description(re.compile(complaint))
            expect(play.field(pointer)).to_be_focused()
            expect(play("#problem")).to_contain_text(complaint)
            expect(play("#odds")).to_have_count(0)
            play.press("Roll")
            expect(play("#log .entry")).to_have_count(0)
            play.set(**{pointer: good})
            expect(play("#setup .error, [aria-invalid], #problem li")).to_have_count(0)
            expect(play("#odds")).to_be_visible()

    def test_what_is_not_a_number_is_not_taken_for_a_blank(self, battletech):
        battletech.field("attacker/gunnery").press_sequentially("e")
        expect(battletech.field("attacker/gunnery")).to_have_accessible_description("Type a number.")

    def test_no_weapon_is_not_taken_for_every_weapon(self, battletech):
        battletech.fire_only(None)
        expect(battletech('[data-pointer="/weapons"] > .error')).to_have_text("Choose at least one weapon.")

    @pytest.mark.parametrize(
        ("game", "pointer"), [("battletech", "target/file"), ("rolemaster", "pack/file")]
    )
    def test_a_bad_file_is_named_and_changes_nothing(self, visit, game, pointer):
        with visit(game, refusals=(422,)) as play:
            before = play("#preview").inner_text()
            play.pick(pointer, "shopping.txt", "eggs")
            expect(play.field(pointer)).to_have_accessible_description(re.compile("^shopping.txt: ."))
            assert play("#preview").inner_text() == before

    def test_a_failing_proxy_is_reported_and_can_be_tried_again(self, visit):
        with visit("battletech", refusals=(502,)) as play:
            play.page.route(
                "**/preview", lambda route: route.fulfill(status=502, body="<h1>Oops</h1>"), times=1
            )
            play.set(range=7)
            expect(play("#problem")).to_contain_text("502")
            play.press("Try again")
            assert play.total(TO_HIT) == 8

    def test_a_key_is_asked_for_and_kept_out_of_the_curl(self, browser, tmp_path):
        key = "a-long-enough-key-for-the-test"
        with (
            tohit_server("--api-keys", key) as server,
            watched(browser, server.url, "battletech", refusals=(401,)) as play,
        ):
            play.page.get_by_role("button", name="Cancel").click()
            expect(play("#problem")).to_contain_text("needs an API key")
            play.page.get_by_role("button", name="Try again").click()
            for attempt, complaint in (("wrong", ""), (key, "The server refused that key.")):
                expect(play("#key-error")).to_have_text(complaint)
                play("#key").fill(attempt)
                play("#key").press("Enter")
            play.settle()
            play.reload()
            assert play.total(TO_HIT) == 6
            command = play.copied()
            assert key not in command
            assert run(command, tmp_path, API_KEY=key)["status"] == "resolved"


class TestText:
    @staticmethod
    def assert_inert(play):
        expect(play("main img, dialog img")).to_have_count(0)
        assert play.page.evaluate("window.ran") is None

    @pytest.mark.parametrize("game", GAMES)
    def test_a_typed_name_stays_text_on_the_page_and_in_the_shell(self, visit, game, tmp_path):
        with visit(game) as play:
            play.set(attacker__name=HOSTILE, dice__seed=HOSTILE)
            answer = run(play.copied(), tmp_path)
            attacker = answer["game"]["units"][0] if game == "battletech" else answer["attacker"]
            assert attacker["name"] == answer["seed"] == HOSTILE
            assert list(tmp_path.iterdir()) == []
            play.press("Roll")
            for place in ("#headline", "#board-attacker", "#log .outcome", "#log .replay", "#announcer"):
                expect(play(place)).to_contain_text(HOSTILE)
            expect(play("#log .outcome")).to_have_text(told(answer))
            self.assert_inert(play)

    def test_names_in_files_stay_text(self, visit):
        tag = "<img src=x onerror=ran=1>"
        with visit("battletech", refusals=(422,)) as play:
            play.pick("attacker/file", "own.mtf", EXAMPLE.replace("Lapwing", tag).replace("SRM 2", tag))
            for place in ("#board-attacker", "#field-models-attacker", ".report ul"):
                expect(play(place)).to_contain_text(tag, ignore_case=True)
            play.pick("target/file", f"{tag}.mtf", tag)
            expect(play("#problem")).to_contain_text(tag)
            self.assert_inert(play)
            play.drop("#preview", f"{tag}.csv", cudgel(middle=tag))
            expect(play(".report ul")).to_contain_text(tag)
            play.roll(attack=[50])
            self.assert_inert(play)

    def test_no_script_can_turn_a_string_into_markup(self):
        scripts = list((ROOT / "service/tohit/api/static/playground").rglob("*.js"))
        assert scripts
        assert [
            file for file in scripts if re.search(r"(inner|outer|Adjacent|set)HTML", file.read_text())
        ] == []


class TestCurl:
    def test_it_gives_the_numbers_on_the_page(self, battletech, tmp_path):
        battletech.set(range=13)
        shot = run(battletech.copied(), tmp_path)["phases"][0]["events"][0]["shots"][0]
        assert (shot["to_hit"]["total"], values(shot["to_hit"])["range"]) == (10, 4)

    @pytest.mark.parametrize("game", GAMES)
    def test_a_roll_can_be_replayed(self, visit, game, tmp_path):
        with visit(game) as play:
            play.press("Roll")
            answer = run(play.copied("Replay as curl"), tmp_path)
            expect(play("#log .outcome")).to_have_text(told(answer))

    def test_it_carries_an_imported_table(self, rolemaster, tmp_path):
        rolemaster.pick("pack/file", "cudgel.csv", cudgel())
        assert "cudgel" in [source["table"] for source in run(rolemaster.copied(), tmp_path)["sources"]]

    def test_with_no_clipboard_it_is_selected(self, battletech):
        battletech.page.evaluate("delete Navigator.prototype.clipboard")
        battletech.press("Copy as curl")
        expect(battletech("#curl-status")).to_contain_text("selected")
        assert battletech("#curl-text").evaluate(
            "box => box.selectionEnd - box.selectionStart === box.textLength"
        )


class TestEveryone:
    @pytest.mark.parametrize("game", GAMES)
    @pytest.mark.parametrize("width", [360, 768, 1120])
    def test_nothing_scrolls_sideways(self, visit, game, width):
        with visit(game, viewport={"width": width, "height": 740}, has_touch=True) as play:
            play.set(attacker__name="W" * 120)
            play.roll()
            expect(play("#roll")).to_be_in_viewport()
            expect(play("#board-title")).to_be_in_viewport()
            play("details").evaluate_all("all => all.forEach(each => each.open = true)")
            play("#preview .ledger button").first.click()
            expect(play("#rule-title")).to_be_visible()
            spills = (
                "all => all.filter(each => each.scrollWidth > each.clientWidth).map(each => each.outerHTML)"
            )
            assert play("html, .column, .card, .actions, dialog").evaluate_all(spills) == []

    def test_a_phone_jumps_to_the_odds(self, visit):
        with visit("rolemaster", viewport={"width": 360, "height": 740}) as play:
            play.page.get_by_role("link", name="Before the roll").click()
            expect(play("#odds")).to_be_in_viewport(ratio=1)
            assert play.page.url.endswith("#rolemaster")

    def test_the_keyboard_is_enough(self, battletech):
        play, keys = battletech, battletech.page.keyboard
        # Playwright starts to catch choosers a moment after the first listener, and a key can beat it.
        play.page.on("filechooser", lambda _: None)
        play.tab_to("#field-range")
        keys.press("ArrowUp")
        play.settle()
        assert play.total(TO_HIT) == 8
        play.tab_to("#roll")
        keys.press("Enter")
        expect(play("#log .entry")).to_have_count(1)
        play.settle()
        expect(play("#roll")).to_be_focused()
        play.tab_to("#field-target-file")
        with play.page.expect_file_chooser():
            keys.press("Space")
        play.tab_to(f"{TO_HIT} [data-rule='bt.range']")
        keys.press("Enter")
        expect(play("#rule-title")).to_have_text("Range")
        keys.press("Escape")
        expect(play(f"{TO_HIT} [data-rule='bt.range']")).to_be_focused()
        play.tab_to("#undo")
        keys.press("Space")
        expect(play("#log .entry")).to_have_count(0)
        play.tab_to("[data-game=rolemaster]")
        keys.press("Enter")
        expect(play("#ob")).to_be_visible()
        play.tab_to("#field-attacker-weapon-table")
        keys.press("ArrowDown")
        expect(play.field("attacker/weapon/table")).to_have_value("dagger")
        expect(play.field("attacker/weapon/table")).to_be_focused()

    @pytest.mark.parametrize("game", GAMES)
    def test_controls_are_labelled_and_results_are_announced(self, visit, game):
        with visit(game) as play:
            play.roll()
            nameless = """all => all.filter(each => {
                const label = each.matches("button") ? each : each.labels?.[0];
                return !each.ariaLabel && !label?.textContent.trim();
            }).map(each => each.outerHTML)"""
            assert play("input, select, textarea, button, [role=img]").evaluate_all(nameless) == []
            ids = play("[id]").evaluate_all("all => all.map(each => each.id)")
            assert len(ids) == len(set(ids))
            expect(play("#announcer[role=status]")).to_have_text(play("#log .outcome").inner_text())
            expect(play("#headline[role=status]")).not_to_be_empty()
            assert not re.search(r"\b(undefined|null|NaN|false|object Object)\b", play("main").text_content())

    def test_the_theme_follows_the_system_until_it_is_chosen(self, visit):
        def is_dark(play):
            background = play("body").evaluate("body => getComputedStyle(body).backgroundColor")
            return max(map(int, re.findall(r"\d+", background)[:3])) < 64

        with visit("battletech", color_scheme="dark") as play:
            assert is_dark(play)
            play.press("Dark theme")
            play.reload()
            assert not is_dark(play)


def test_the_readme_picture_can_be_made_and_is_small(browser, server_url):
    for picture in (take(browser, server_url), (ROOT / "docs/playground.png").read_bytes()):
        assert picture.startswith(b"\x89PNG")
        assert len(picture) < MOST_BYTES
