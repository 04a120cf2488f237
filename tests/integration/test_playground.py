"""The playground, in a real browser against a real server."""

import json
import os
import re
import subprocess
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from scripts.screenshot import MOST_BYTES, take
from scripts.servers import tohit_server
from tests.integration.playground_driver import watched
from tests.support import ROOT, values
from tohit.importers.mtf.example import EXAMPLE

pytestmark = pytest.mark.integration

GAMES = ["battletech", "rolemaster"]
HOSTILE = """<img src=x onerror="window.ran=1"> '$(touch ran)' `touch ran` \\ é"""
TO_HIT = "#shot-0-to-hit"


def cudgel(middle="7"):
    """An attack table that misses up to 60, and gives 7 hits above it."""
    rows = [["Roll", *map(str, range(1, 21))], ["01-60", *["0"] * 20]]
    rows += [["61-110", middle, *["7"] * 19], ["111-150", *["7"] * 20]]
    return "\n".join(",".join(row) for row in rows)


@pytest.fixture
def visit(browser, server_url):
    @contextmanager
    def visit(game, refusals=(), **options):
        with watched(browser, server_url, game, refusals, **options) as play:
            play.settle()
            yield play

    return visit


@pytest.fixture
def battletech(visit):
    with visit("") as play:
        yield play


@pytest.fixture
def rolemaster(visit):
    with visit("rolemaster") as play:
        yield play


def run(command, directory, **variables):
    done = subprocess.run(
        ["sh"],
        input=command.encode(),
        cwd=directory,
        env=os.environ | variables,
        capture_output=True,
        check=True,
    )
    return json.loads(done.stdout)


class TestBattleTech:
    def test_it_opens_on_a_ready_attack(self, battletech):
        # Gunnery 3, walked, a target that moved 4 hexes, in light woods.
        assert battletech.items(TO_HIT) == [3, 1, 1, 1]
        # At 6 hexes: short, the LRM's minimum, medium, long less 2 for a pulse laser, medium.
        assert battletech(".shot .needs").all_text_contents() == ["6+", "7+", "8+", "8+", "8+"]
        assert battletech(".shot .chance").all_text_contents() == ["72.2%", "58.3%", *["41.7%"] * 3]

    def test_the_breakdown_and_the_chart_follow_the_typing(self, battletech):
        battletech.fire_only(0)
        assert battletech.columns() == [f"{damage} or more: 72.2%" for damage in range(1, 11)]
        battletech.set(range=13)
        assert battletech.total(TO_HIT) == 10
        assert battletech.columns() == [f"{damage} or more: 16.7%" for damage in range(1, 11)]
        expect(battletech.tile("Mean damage")).to_have_text("1.7")

    def test_an_answer_that_comes_late_is_dropped(self, battletech):
        page, held = battletech.page, []
        page.route("**/preview", lambda route: held.append(route), times=1)
        with page.expect_request("**/preview"):
            battletech.field("range").fill("13")
        battletech.set(range=7)
        with page.expect_request_finished():
            held[0].continue_()
        page.wait_for_timeout(300)
        assert battletech.total(TO_HIT) == 8

    def test_the_edition_changes_partial_cover(self, battletech):
        battletech.set(partial_cover=True)
        assert battletech.total(TO_HIT) == 6 + 3
        battletech.set(edition="tw")
        assert battletech.total(TO_HIT) == 6 + 1

    def test_ammunition_and_another_weapon_can_be_chosen(self, battletech):
        battletech.set(weapons__0__ammo="cluster", extra="Gauss Rifle")
        battletech.press("Add that weapon")
        assert battletech.total(TO_HIT) == 6 - 1
        assert battletech.total("#shot-5-damage") == 15

    def test_a_refused_attack_gives_its_reasons_and_does_nothing(self, battletech):
        battletech.set(range=19)
        expect(battletech("#shot-0")).to_contain_text("Out of range")
        expect(battletech("#shot-1 .needs")).to_have_text("10+")
        battletech.set(range=22)
        expect(battletech(".refusal")).to_contain_text("Out of range")
        battletech.press("Roll")
        expect(battletech("#log .refused")).to_contain_text("Out of range")
        expect(battletech(".part:not(.whole)")).to_have_count(0)

    def test_damage_carries_over_until_the_reset(self, battletech):
        battletech.fire_only(4)
        assert battletech.part("Center torso structure") == ("16 of 16", "16")
        battletech.roll(shot_0_0=8, shot_0_0_location_0=7)
        expect(battletech("#log .hit .die")).to_have_text("8")
        assert battletech.part("Center torso armor") == ("19 of 24", "19")
        battletech.roll(shot_0_0=7)
        battletech.roll(shot_0_0=8, shot_0_0_location_0=7)
        battletech.set(side="rear")
        battletech.roll(shot_0_0=8, shot_0_0_location_0=7)
        assert battletech.part("Center torso armor") == ("14 of 24", "14")
        assert battletech.part("Center torso rear armor") == ("2 of 7", "2")
        battletech.roll(shot_0_0=8, shot_0_0_location_0=7)
        assert battletech.part("Center torso structure") == ("13 of 16", "13")
        battletech.press("Reset")
        expect(battletech(".part:not(.whole), #log .entry")).to_have_count(0)
        expect(battletech.field("side")).to_have_value("rear")
        assert battletech.total(TO_HIT) == 8

    def test_a_destroyed_location_is_crossed_out_and_loses_its_weapon(self, battletech):
        battletech.fire_only(0)
        battletech.set(models__target="Lapwing LPW-1, 25 t")
        # 10 points, on 6 of armor and a 25-tonner's 4 of structure.
        battletech.roll(shot_0_0=12, shot_0_0_location_0=4)
        assert (
            battletech.part("Right arm armor") == battletech.part("Right arm structure") == ("destroyed", "×")
        )
        assert battletech.part("Left arm structure") == ("4 of 4", "4")
        battletech.press("Swap sides")
        assert battletech.part("Right arm armor", "attacker") == ("destroyed", "×")
        expect(battletech("#shot-1")).to_contain_text("Not allowed")

    def test_each_roll_ends_the_turn_unless_told_not_to(self, battletech):
        battletech.fire_only(4)
        battletech.set(attacker__heat=25)
        battletech.roll(shot_0_0=2)
        # Walking makes 1 and the laser 3, and ten double sinks shed 20.
        expect(battletech.field("attacker/heat")).to_have_value("9")
        assert battletech.total(TO_HIT) == 8 + 1
        battletech.set(end_turn=False)
        battletech.roll(shot_0_0=2)
        expect(battletech(".refusal")).to_be_visible()
        battletech.press("End the turn")
        expect(battletech.field("attacker/heat")).to_have_value("0")
        assert battletech.total(TO_HIT) == 8

    def test_a_fall_ends_the_movement_and_the_reset_brings_it_back(self, battletech):
        # No roll of 2d6 reaches a piloting skill of 13, and a kick calls for one.
        battletech.set(attack="kick", target__piloting=13)
        battletech.roll(attack=12, location_0=1)
        expect(battletech("#board-target summary")).to_contain_text("Prone")
        expect(battletech.field("target/hexes_moved")).to_have_value("")
        battletech.press("Reset")
        assert battletech.items("#to-hit") == [3, 1, 1, 1]

    def test_a_charge_tells_what_befell_each_side(self, battletech):
        battletech.set(attack="charge", attacker__hexes_moved=1, end_turn=False)
        # A tenth of 70 tons for the hex moved, and a tenth of the target's 50 in return.
        battletech.roll(attack=12, location_0=7, location_1=7)
        expect(battletech("[data-events=target]")).to_contain_text("center torso armor, leaving 17")
        expect(battletech("[data-events=attacker]")).to_contain_text("5 damage")
        expect(battletech("#board-attacker .part:not(.whole)")).to_have_count(1)

    def test_a_kick(self, battletech):
        battletech.set(attack="kick")
        assert battletech.items("#to-hit") == [3, 1, 1, 1]
        assert battletech.total("#damage") == 70 // 5
        expect(battletech.tile("Hit")).to_have_text("72.2%")
        battletech.set(end_turn=False)
        battletech.roll(attack=6, location_0=1)
        assert battletech.part("Right leg armor") == ("8 of 22", "8")

    def test_every_physical_attack_can_be_previewed_and_rolled(self, battletech):
        kinds = (
            battletech.field("attack").locator("option").evaluate_all("all => all.map(each => each.value)")
        )
        assert len(kinds[1:]) == 12
        for kind in kinds[1:]:
            battletech.set(attack=kind)
            battletech.roll()
            expect(battletech("#log .entry")).to_have_count(1)
            expect(battletech("#problem")).to_be_empty()
            battletech.press("Reset")

    def test_a_unit_file_takes_the_side_that_it_is_dropped_on(self, battletech):
        battletech.drop('[data-pointer="/attacker"]', "own.mtf", EXAMPLE.replace("Lapwing", "Plover"))
        expect(battletech("#board-attacker")).to_contain_text("Plover")
        weapons = battletech("[id^=shot-] > summary .name").all_text_contents()
        assert sorted(weapons) == ["Medium Laser Left arm", "Medium Laser Right arm", "SRM 2 Right torso"]
        expect(battletech("#board-target")).to_contain_text("Reeve")

    def test_a_picked_unit_file_shows_its_warnings(self, battletech):
        battletech.pick("target/file", "own.mtf", EXAMPLE.replace("SRM 2", "Moon Cannon"))
        assert battletech.part("Center torso armor") == ("9 of 9", "9")
        expect(battletech(".report li").first).to_contain_text(re.compile(r"Line \d+: .*Moon Cannon", re.I))


class TestRolemaster:
    def test_it_opens_on_a_ready_attack_from_tables_marked_unofficial(self, rolemaster):
        # Rank 12, strength, a level 5 fighter, the sword, the flank, and the parry.
        assert sorted(rolemaster.items("#ob")) == sorted([54, 15, 15, 10, 15, -30])
        assert rolemaster.total("#ob") == 79
        expect(rolemaster("#odds")).to_contain_text("Unofficial tables")
        expect(rolemaster.field("pack").locator(":checked")).to_have_text("demo (unofficial)")

    def test_what_is_ignored_is_shown_with_its_reason(self, rolemaster):
        rolemaster.set(defender__armor__type=1)
        assert rolemaster.total("#db") == 15 + 20 + 25
        rolemaster.set(defender__aware=False)
        ignored = rolemaster("#db .ignored").filter(has_text="Quickness")
        expect(ignored.locator("s")).to_have_text("+15")
        expect(ignored).to_contain_text(re.compile("Ignored: .*aware", re.I))

    def test_a_stunned_attacker_is_refused(self, rolemaster):
        rolemaster.set(attacker__stun__stunned=1)
        expect(rolemaster(".refusal")).to_contain_text("stunned")
        expect(rolemaster("#odds")).to_have_count(0)

    def test_a_bow_takes_a_range(self, rolemaster):
        rolemaster.set(attacker__action__parry=0, attacker__weapon__table="long bow", range_feet=5000)
        expect(rolemaster.field("attacker/weapon/kind")).to_have_value("bow")
        expect(rolemaster(".refusal")).to_contain_text("range")

    def test_a_dropped_table_is_played_and_its_hits_carry_over(self, battletech):
        play = battletech
        play.drop("#preview", "cudgel.csv", cudgel())
        expect(play('[aria-current="true"]')).to_have_text("Rolemaster")
        expect(play.field("attacker/weapon/table")).to_have_value("cudgel")
        # An OB of 79 against a DB of 34 + 20 + 25, so the die alone must pass 60.
        play.set(defender__db=34)
        expect(play.tile("Hit")).to_have_text("40.0%")
        assert play.columns()[6:8] == ["7 or more: 40.0%", "8 or more: 0%"]
        for die in (61, 60, 90):
            play.roll(attack=[die])
            assert play.total("#log .entry[open]") == die
        expect(play("#board-defender")).to_contain_text("14 of 80 hits taken")
        play.press("Reset")
        expect(play("#board-defender")).to_contain_text("0 of 80 hits taken")
        play.press("Remove cudgel")
        expect(play(".report")).to_have_count(0)

    def test_a_critical_and_a_fumble_are_told(self, rolemaster):
        rolemaster.roll(attack=[99, 90], critical_0=[50])
        assert rolemaster.total("#log .entry[open]") == 150
        expect(rolemaster("#log .rolls li").filter(has_text="critical:").locator(".die")).to_have_text("50")
        expect(rolemaster("#log")).to_contain_text("Unofficial")
        rolemaster.roll(attack=[1], fumble=[33])
        expect(rolemaster("#log .rolls li").filter(has_text="Fumble:").locator(".die")).to_have_text("33")

    def test_the_parry_advice_follows_its_aim_and_can_be_taken(self, rolemaster):
        # The Knight's own OB is 54 + 15 + 15 + 10. To drop the foe, none of it should be held back.
        rolemaster.set(aim="drop_foe", attacker__action__parry=94)
        expect(rolemaster("#advice")).to_contain_text("parry with 0 of 94")
        expect(rolemaster("#advice polyline")).to_have_count(2)
        rolemaster.press("Parry with 0")
        expect(rolemaster.field("attacker/action/parry")).to_have_value("0")
        assert rolemaster.total("#ob") == 94 + 15
        rolemaster.set(aim="survive")
        expect(rolemaster("#advice")).to_contain_text(re.compile("To survive, parry with [1-9]"))

    def test_a_stun_cuts_the_parry_and_wears_off_as_the_rounds_end(self, rolemaster):
        play = rolemaster
        play.set(defender__action__parry=80)
        effect = {"stun": {"stunned": 2}, "bleeding": 3}
        readings = [{"key": "attack", "table_result": "5AS"}, {"key": "critical.0", "effect": effect}]
        play.roll({"readings": readings}, attack=[50])
        expect(play("#board-defender .badge")).to_have_text(["Stunned: 2 rounds", "Bleeding 3 a round"])
        # Half of an OB of 85.
        expect(play.field("defender/action/parry")).to_have_value("42")
        assert play.total("#ob") == 79 + 20
        # Bleeding starts in the next round.
        for taken in (5, 8, 11):
            play.press("End the round")
            expect(play("#board-defender .hits")).to_have_text(f"{taken} of 80 hits taken")
        expect(play("#board-defender .badge")).to_have_text(["Bleeding 3 a round"])
        assert play.total("#ob") == 79
        play.press("Reset")
        expect(play.field("defender/action/parry")).to_have_value("80")
        expect(play("#board-defender .badge")).to_have_count(0)

    def test_more_files_than_a_request_takes_leave_the_attack_working(self, rolemaster):
        file = {"mimeType": "text/csv", "buffer": cudgel().encode()}
        rolemaster.field("pack/file").set_input_files([file | {"name": f"club {n}.csv"} for n in range(16)])
        expect(rolemaster("#problem")).to_contain_text("club 15: 15 files are loaded already")
        expect(rolemaster.field("attacker/weapon/table")).to_have_value("club 14")
        expect(rolemaster("#odds")).to_be_visible()

    def test_a_picked_table_shows_its_warnings(self, rolemaster):
        rolemaster.pick("pack/file", "cudgel.csv", cudgel(middle="7?!"))
        expect(rolemaster(".report li").filter(has_text="7?!")).to_contain_text("row 61 to 110, column 1")


class TestRules:
    def test_an_item_leads_to_its_summary_source_and_ruling(self, rolemaster, client):
        rule = client.get("/v1/rules/rm.parry").json()
        rolemaster("#db").get_by_role("button", name="Parry").click()
        for part in ("title", "summary", "source", "ruling"):
            expect(rolemaster("#rule-dialog")).to_contain_text(rule[part])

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
            play.page.reload()
            play.settle()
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
            assert answer["attacker"]["name"] == answer["seed"] == HOSTILE
            assert list(tmp_path.iterdir()) == []
            play.press("Roll")
            for place in ("#headline", "#board-attacker", "#log .outcome", "#log .replay", "#announcer"):
                expect(play(place)).to_contain_text(HOSTILE)
            expect(play("#log .outcome")).to_have_text(answer["summary"])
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
        shot = run(battletech.copied(), tmp_path)["targets"][0]["shots"][0]
        assert (shot["to_hit"]["total"], values(shot["to_hit"])["range"]) == (10, 4)

    @pytest.mark.parametrize("game", GAMES)
    def test_a_roll_can_be_replayed(self, visit, game, tmp_path):
        with visit(game) as play:
            play.press("Roll")
            answer = run(play.copied("Replay as curl"), tmp_path)
            expect(play("#log .outcome")).to_have_text(answer["summary"])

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
            play.page.get_by_role("link", name="Odds and breakdown").click()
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
        keys.press("Enter")
        expect(play("#log .entry")).to_have_count(1)
        play.settle()
        expect(play.field("range")).to_be_focused()
        play.tab_to("#field-target-file")
        with play.page.expect_file_chooser():
            keys.press("Space")
        play.tab_to(f"{TO_HIT} [data-rule='bt.range']")
        keys.press("Enter")
        expect(play("#rule-title")).to_have_text("Range")
        keys.press("Escape")
        expect(play(f"{TO_HIT} [data-rule='bt.range']")).to_be_focused()
        play.tab_to("#reset")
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
            play.page.reload()
            play.settle()
            assert not is_dark(play)


def test_the_readme_picture_can_be_made_and_is_small(browser, server_url):
    for picture in (take(browser, server_url), (ROOT / "docs/playground.png").read_bytes()):
        assert picture.startswith(b"\x89PNG")
        assert len(picture) < MOST_BYTES
