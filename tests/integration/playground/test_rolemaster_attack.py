"""The playground, in a real browser against a real server."""

import json
import os
import re
import subprocess

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.integration

GAMES = ["battletech", "rolemaster"]
HOSTILE = """<img src=x onerror="window.ran=1"> '$(touch ran)' `touch ran` \\ é"""
TO_HIT = "#shot-0-to-hit"


def cudgel(middle="7"):
    """An attack table that misses up to 60, and gives 7 hits above it."""
    rows = [["Roll", *map(str, range(1, 21))], ["01-60", *["0"] * 20]]
    rows += [["61-110", middle, *["7"] * 19], ["111-150", *["7"] * 20]]
    return "\n".join(",".join(row) for row in rows)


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
