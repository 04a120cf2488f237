"""The playground, in a real browser against a real server."""

import json
import os
import re
import subprocess

import pytest
from playwright.sync_api import expect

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
