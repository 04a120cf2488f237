"""The playground's single BattleTech attack, in a real browser against a real server."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support import given
from tohit.importers.mtf.example import EXAMPLE

pytestmark = pytest.mark.integration

TO_HIT = "#shot-0-to-hit"
LAST = "#log .entry:first-child"


def load_dice(play, **rolls):
    """These dice (`_` for `.`) go into every turn from now on. The Drover is `first`, the Reeve `second`."""
    dice = given({key.replace("_", "."): roll for key, roll in rolls.items()}, "roll", seed="test")

    def load(route):
        body = route.request.post_data_json
        asks = body["dice"].get("missing") == "ask"
        route.continue_(post_data=json.dumps(body if asks else body | {"dice": dice}))

    play.page.unroute("**/turns")
    play.page.route("**/turns", load)


def roll(play, **rolls):
    if rolls:
        load_dice(play, **rolls)
    play("#roll").click()
    play.settle()


def heat(play, side):
    return int(play.field(f"{side}/heat").input_value())


def ticked(play):
    return play(".weapon [type=checkbox]").evaluate_all("all => all.map(each => each.checked)")


def opened(play, selector):
    """Open each fold on the way to a ledger of the last entry."""
    play(f"{LAST} details").evaluate_all("all => all.forEach(each => each.open = true)")
    expect(play(f"{LAST} {selector}")).to_be_visible()
    return f"{LAST} {selector}"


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
        expect(battletech("#log .event > .refused")).to_contain_text("Out of range")
        expect(battletech(".part:not(.whole)")).to_have_count(0)

    def test_damage_carries_over_until_a_reset_that_can_be_undone(self, battletech):
        battletech.fire_only(4)
        assert battletech.part("Center torso structure") == ("16 of 16", "16")
        roll(battletech, first_shot_0_0=8, first_shot_0_0_location_0=7)
        expect(battletech("#log .hit .die")).to_have_text("8")
        assert battletech.part("Center torso armor") == ("19 of 24", "19")
        battletech.set(side="rear")
        roll(battletech)
        assert battletech.part("Center torso rear armor") == ("2 of 7", "2")
        roll(battletech)
        assert battletech.part("Center torso structure") == ("13 of 16", "13")
        battletech.press("Reset")
        expect(battletech(".part:not(.whole)")).to_have_count(0)
        expect(battletech.field("side")).to_have_value("rear")
        assert battletech.total(TO_HIT) == 8
        battletech.press("Undo")
        assert battletech.part("Center torso structure") == ("13 of 16", "13")

    def test_a_destroyed_location_is_crossed_out_and_loses_its_weapon_after_the_phase(self, battletech):
        battletech.set(models__target="lapwing")
        battletech.fire_only(0)
        # 10 points, on 6 of armor and a 25-tonner's 4 of structure.
        roll(battletech, first_shot_0_0=12, first_shot_0_0_location_0=4)
        assert battletech.part("Right arm structure") == ("destroyed", "×")
        assert battletech.part("Left arm structure") == ("4 of 4", "4")
        battletech.press("Swap sides")
        assert battletech.part("Right arm armor", "attacker") == ("destroyed", "×")
        expect(battletech("#shot-1 .needs")).to_be_visible()
        battletech.press("Next turn")
        expect(battletech("#shot-1")).to_contain_text("Not allowed")

    def test_a_fall_ends_the_movement_and_the_reset_brings_it_back(self, battletech):
        # No roll of 2d6 reaches a piloting skill of 13, and a kick calls for one.
        battletech.set(attack="kick", target__piloting=13)
        roll(battletech, first_physical_0=12)
        expect(battletech("#board-target summary")).to_contain_text("Prone")
        # A tenth of 50 tons.
        assert battletech.total(opened(battletech, "[id$=fall-damage]")) == 5
        assert battletech.total(opened(battletech, "[id$=check-0-target]")) == 13
        battletech.press("Next turn")
        expect(battletech.field("target/hexes_moved")).to_have_value("")
        battletech.press("Reset")
        assert battletech.items("#to-hit") == [3, 1, 1, 1]

    def test_a_charge_tells_what_befell_each_side(self, battletech):
        battletech.set(attack="charge", attacker__hexes_moved=1, attacker__piloting=0, target__piloting=0)
        # A tenth of 70 tons for the hex moved, and a tenth of the target's 50 in return.
        roll(battletech, first_physical_0=12, first_physical_0_location_0=7, first_physical_0_location_1=7)
        expect(battletech("[data-events=second]")).to_contain_text("center torso armor, leaving 17")
        expect(battletech("[data-events=first]")).to_contain_text("5 damage")
        expect(battletech("#board-attacker .part:not(.whole)")).to_have_count(1)

    def test_a_kick(self, battletech):
        battletech.set(attack="kick", target__piloting=0)
        assert battletech.items("#to-hit") == [3, 1, 1, 1]
        assert battletech.total("#damage") == 70 // 5
        expect(battletech.tile("Hit")).to_have_text("72.2%")
        roll(battletech, first_physical_0=6, first_physical_0_location_0=1)
        assert battletech.part("Right leg armor") == ("8 of 22", "8")

    def test_every_physical_attack_can_be_previewed_and_rolled(self, battletech):
        options = battletech.field("attack").locator("option")
        kinds = options.evaluate_all("all => all.map(each => each.value)")[1:]
        assert len(kinds) == 12
        for kind in kinds:
            battletech.set(attack=kind)
            before = battletech("#log .entry").count()
            roll(battletech)
            assert battletech("#log .entry").count() > before
            expect(battletech("#problem")).to_be_empty()
            battletech.press("Reset")

    def test_falling_on_a_unit_hurts_both(self, battletech):
        battletech.set(attack="accidental_fall", elevation=-2, target__hexes_moved=0, target__terrain="clear")
        battletech.roll(attack=12)
        for side in ("attacker", "target"):
            expect(battletech(f"#board-{side} .part:not(.whole)")).not_to_have_count(0)
        expect(battletech("#board-attacker summary")).to_contain_text("Prone")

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

    def test_two_dropped_files_go_one_to_each_side(self, battletech):
        files = battletech.page.evaluate_handle(
            """texts => {
                const files = new DataTransfer();
                for (const text of texts) files.items.add(new File([text], "own.mtf"));
                return files;
            }""",
            [EXAMPLE.replace("Lapwing", name) for name in ("Plover", "Snipe")],
        )
        battletech('[data-pointer="/attacker"]').dispatch_event("drop", {"dataTransfer": files})
        expect(battletech("#board-attacker")).to_contain_text("Plover")
        expect(battletech("#board-target")).to_contain_text("Snipe")


class TestTheTurn:
    def test_firing_back_cools_nobody_and_heat_is_settled_once(self, battletech):
        battletech.set(attacker__heat=13)
        battletech.fire_only(4)
        roll(battletech, first_shot_0_0=2, **{f"second_shot_0_{shot}": 2 for shot in range(5)})
        battletech.press("Swap sides")
        battletech.press("Roll")
        assert heat(battletech, "target") == 13
        expect(battletech(LAST)).not_to_contain_text("Drover DRV-3 misses")
        battletech.press("Next turn")
        # Walking makes 1 and the laser 3, and ten double sinks shed 20.
        assert battletech.items(opened(battletech, "[id$='-0-0-heat']"))[:3] == [13, 1, 3]
        assert heat(battletech, "target") == 0

    def test_a_second_salvo_says_that_it_begins_the_next_turn_and_uses_the_odds_shown(self, battletech):
        battletech.fire_only(4)
        battletech.set(attacker__heat=25)
        roll(battletech, first_shot_0_0=2)
        # 25, 1 and 3, less 20, is 9: +1 to hit.
        assert battletech.total(TO_HIT) == 8 + 1
        battletech.press("Next turn, and roll")
        assert heat(battletech, "attacker") == 9
        assert battletech.total(opened(battletech, "[id$=to-hit]")) == 8 + 1

    def test_a_turn_passes_with_both_shut_down(self, battletech):
        battletech.set(attacker__shutdown=True, target__shutdown=True)
        battletech.press("Next turn")
        expect(battletech("#board")).not_to_contain_text("Shut down")
        expect(battletech("#odds")).to_be_visible()

    def test_a_salvo_and_a_kick_are_two_phases(self, battletech):
        battletech.fire_only(0)
        # 10 points and then 14: only the kick's own roll is owed, with nothing added for 20 damage.
        roll(battletech, first_shot_0_0=12, first_shot_0_0_location_0=7)
        battletech.set(attack="kick")
        load_dice(battletech, first_physical_0=12, first_physical_0_location_0=1)
        battletech.press("Roll")
        assert battletech.items(opened(battletech, "[id*=check-][id$=target]")) == [5]

    def test_a_unit_destroyed_this_phase_keeps_its_shot(self, battletech):
        battletech.set(extra="Gauss Rifle")
        battletech.press("Add that weapon")
        battletech.fire_only(None)
        shots = {"first_shot_0_0": 12, "first_shot_0_0_location_0": 12}
        roll(battletech, **shots, second_shot_0_0=12, second_shot_0_0_location_0=7)
        expect(battletech("#board-target summary")).to_contain_text("Destroyed")
        battletech.press("Swap sides")
        battletech.fire_only(0)
        battletech.press("Roll")
        expect(battletech("#board-target .part:not(.whole)")).to_have_count(1)
        expect(battletech("#board-attacker summary")).to_contain_text("Destroyed")

    def test_firing_back_leaves_the_first_salvo_as_it_fell(self, battletech):
        battletech.set(dice__seed="steady", attacker__gunnery=0)
        roll(battletech)
        labels = "all => all.map(each => each.ariaLabel)"
        before = battletech("#board-target .part").evaluate_all(labels)
        battletech.press("Swap sides")
        battletech.reload()
        battletech.set(target__gunnery=9)
        expect(battletech("#problem")).to_contain_text("already rolled")
        battletech.set(target__gunnery=0, target__terrain="heavy_woods", attacker__gunnery=1)
        shown = battletech.total(TO_HIT)
        battletech.press("Roll")
        assert battletech.total(opened(battletech, "[id$=shot-0-to-hit]")) == shown
        assert battletech("#board-attacker .part").evaluate_all(labels) == before

    def test_kicking_back_leaves_a_missed_kick_and_its_fall_as_they_were(self, battletech):
        battletech.set(attack="kick", attacker__piloting=9, target__piloting=0, target__terrain="clear")
        roll(battletech, first_physical_0=2, first_physical_piloting=2, second_physical_0=12)
        expect(battletech("#board-attacker summary")).to_contain_text("Prone")
        battletech.press("Swap sides")
        expect(battletech("#to-hit")).not_to_contain_text("prone")
        battletech.press("Roll")
        expect(battletech("#board-target summary")).to_contain_text("Prone")
        expect(battletech(f"{LAST} [data-kind=physical_attack]")).to_have_count(1)
        expect(battletech(f"{LAST} [data-kind=piloting]")).to_have_count(0)

    def test_the_other_arm_punches_in_the_same_turn(self, battletech):
        battletech.set(attack="punch")
        roll(battletech, first_physical_0=12, first_physical_1=12)
        expect(battletech("#roll")).to_have_text("Next turn, and roll")
        battletech.set(limb="left_arm")
        battletech.press("Roll")
        expect(battletech("#log .entry")).to_have_count(2)
        expect(battletech(f"{LAST} .hit")).to_have_count(1)

    def test_a_fallen_mech_rolls_to_stand_and_may_try_again(self, battletech):
        battletech.set(dice__seed="up", target__prone=True, target__piloting=13)
        battletech.press("Roll for the target to stand")
        expect(battletech("#board-target summary")).to_contain_text("Prone")
        battletech.set(target__piloting=0)
        # It walks 5, and a try costs 2.
        battletech.press("Roll for the target to stand")
        expect(battletech("#board-target summary")).not_to_contain_text("Prone")

    def test_a_move_that_calls_for_a_roll_says_so(self, battletech):
        battletech.set(models__target="lapwing", attacker__gunnery=0)
        battletech.fire_only(0)
        expect(battletech("#move-target")).to_have_count(0)
        # Twice 10 points take off a leg of 8 and 6, and landing on one leg calls for a roll.
        roll(battletech, first_shot_0_0=12, first_shot_0_0_location_0=5)
        roll(battletech)
        battletech.press("Next turn")
        battletech.set(target__prone=False, target__movement="jumped", target__hexes_moved=1)
        battletech.press("Roll for the move")
        opened(battletech, "[id$=check-0-target]")
        expect(battletech("#move-target")).to_have_count(0)

    def test_a_typed_seed_rolls_new_dice_in_each_turn(self, battletech):
        battletech.set(dice__seed="same")
        dice = []
        for _ in range(2):
            roll(battletech)
            dice.append(battletech(f"{LAST} [data-kind=weapon_attack] .die").all_text_contents())
        assert dice[0] != dice[1]


class TestTheSides:
    def test_each_side_keeps_its_weapons_cover_and_flank(self, battletech):
        battletech.fire_only(1)
        battletech.set(partial_cover=True, side="left", arc="right")
        battletech.press("Swap sides")
        assert all(ticked(battletech))
        expect(battletech.field("partial_cover")).not_to_be_checked()
        assert [battletech.field(name).input_value() for name in ("side", "arc")] == ["front", "forward"]
        battletech.press("Swap sides")
        assert ticked(battletech) == [False, True, False, False, False]
        expect(battletech.field("partial_cover")).to_be_checked()
        assert [battletech.field(name).input_value() for name in ("side", "arc")] == ["left", "right"]

    @pytest.mark.parametrize("weapon", ["Medium Laser", "AC/20"])
    def test_an_added_weapon_fires(self, battletech, weapon):
        battletech.set(extra=weapon)
        battletech.press("Add that weapon")
        roll(battletech, first_shot_0_5=12)
        expect(battletech("#log [id$=shot-5] .hit")).to_contain_text(weapon)
        expect(battletech("#log .refused")).to_have_count(0)

    def test_an_arrow_key_in_the_menu_wipes_nothing(self, battletech):
        battletech.fire_only(4)
        roll(battletech, first_shot_0_0=8, first_shot_0_0_location_0=7)
        battletech.field("models/target").press("ArrowDown")
        battletech.settle()
        assert battletech.part("Center torso armor") == ("19 of 24", "19")
        battletech.press("Replace it")
        expect(battletech.field("models/target")).to_be_focused()
        expect(battletech("#board-target summary")).to_contain_text("Drover DRV-3 (2)")

    @pytest.mark.parametrize("model", ["mattock", "dipper", "levy", "cockchafer"])
    def test_vehicles_and_troops_attack_and_are_attacked(self, battletech, model):
        battletech.set(models__target=model, range=2, target__hexes_moved=0)
        roll(battletech, **{f"{unit}_shot_0_0": 12 for unit in ("first", "second")})
        expect(battletech("#board-target").locator(".part:not(.whole), .fallen")).not_to_have_count(0)
        battletech.press("Swap sides")
        battletech.press("Roll")
        expect(battletech("#board-target .part:not(.whole)")).not_to_have_count(0)
        battletech.press("Next turn")
        expect(battletech("#problem")).to_be_empty()
        assert not re.search(r"\b(undefined|null|NaN|false)\b|`", battletech("main").text_content())
