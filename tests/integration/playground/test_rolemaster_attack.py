"""One Rolemaster attack, and a game master's own tables, in a real browser against a real server."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.integration.playground.samples import cudgel

pytestmark = pytest.mark.integration


def with_criticals(facts=""):
    """The cudgel, whose every hit is an A critical with no type letter."""
    header, rows = cudgel().split("\n", 1)
    return "\n".join([facts, header, rows.replace(",7", ",7A")])


def entries(*columns):
    """A critical or fumble table whose every entry stuns."""
    cells = ["Bong. Stunned 2 rounds."] * len(columns)
    return "\n".join(map(",".join, [["Roll", *columns], ["01-50", *cells], ["51-100", *cells]]))


def answer(play, question, choice):
    play.page.get_by_label(question).select_option(label=choice)
    play.settle()


def stun_the_defender(play):
    effect = {"stun": {"stunned": 2}, "bleeding": 3}
    readings = [{"key": "attack", "table_result": "5AS"}, {"key": "critical.0", "effect": effect}]
    play.roll({"readings": readings}, attack=[50])


class TestAttack:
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

    def test_a_critical_and_a_fumble_are_told(self, rolemaster):
        rolemaster.roll(attack=[99, 90], critical_0=[50])
        assert rolemaster.total("#log-1-net-roll") == 150
        expect(rolemaster("#log .rolls li").filter(has_text="critical:").locator(".die")).to_have_text("50")
        expect(rolemaster("#log .sources")).to_contain_text("demo (unofficial)")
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

    def test_a_parry_that_a_stun_cuts_comes_back(self, rolemaster):
        play = rolemaster
        play.set(defender__action__parry=80)
        stun_the_defender(play)
        expect(play("#board-defender .badge")).to_have_text(["Stunned: 2 rounds", "Bleeding 3 a round"])
        # Half of an OB of 85, beside a quickness of 15 and a shield's 20.
        expect(play("#db")).to_contain_text("Parry limited to 42")
        play.press("End the round")
        expect(play("#cuts")).to_contain_text("Orc chief wants to parry with 80, and parries with 42")
        expect(play.field("defender/action/parry")).to_have_value("80")
        assert 42 in play.items("#db")
        assert '"parry": 42' in json.dumps(json.loads(re.search(r"(?s)\{.*\}", play.copied())[0]))
        # Bleeding starts in the round after the wound.
        play.press("End the round")
        expect(play("#board-defender .hits")).to_have_text("8 of 80 hits taken")
        expect(play("#board-defender .badge")).to_have_text(["Bleeding 3 a round"])
        expect(play("#cuts")).to_have_count(0)
        assert 80 in play.items("#db")

    def test_what_describes_a_combatant_changes_sides_with_them(self, rolemaster):
        play = rolemaster
        play.set(defender__cover="half_soft", attacker__action__rear=True)
        before = play.items("#ob"), play.items("#db")
        play.press("Swap sides")
        assert play.items("#ob") == [85, -25]
        expect(play("#db")).not_to_contain_text(re.compile("cover", re.I))
        play.press("Swap sides")
        assert (play.items("#ob"), play.items("#db")) == before

    def test_what_belongs_to_a_round_ends_with_it(self, rolemaster):
        play = rolemaster
        play.set(attacker__action__moved_percent=20, defender__surprised=True)
        play.press("End the round")
        expect(play.field("attacker/action/moved_percent")).to_have_value("")
        assert sorted(play.items("#ob")) == sorted([54, 15, 15, 10, -30])


class TestTables:
    def test_a_dropped_table_is_played_and_its_hits_carry_over(self, battletech):
        play = battletech
        play.drop("#preview", "cudgel.csv", cudgel())
        expect(play.page).to_have_url(re.compile("#rolemaster$"))
        expect(play.field("attacker/weapon/table")).to_have_value("cudgel")
        # An OB of 79 against a DB of 34 + 20 + 25, so the die alone must pass 60.
        play.set(defender__db=34)
        expect(play.tile("Hit")).to_have_text("40.0%")
        assert play.columns()[6:8] == ["7 or more: 40.0%", "8 or more: 0%"]
        for number, die in enumerate((61, 60, 90), 1):
            play.roll(attack=[die])
            assert play.total(f"#log-{number}-net-roll") == die
        expect(play("#board-defender")).to_contain_text("14 of 80 hits taken")
        play.press("Reset")
        expect(play("#board-defender")).to_contain_text("0 of 80 hits taken")
        play.press("Undo")
        expect(play("#board-defender")).to_contain_text("14 of 80 hits taken")

    def test_more_files_than_a_request_takes_leave_the_attack_working(self, rolemaster):
        file = {"mimeType": "text/csv", "buffer": cudgel().encode()}
        rolemaster.field("pack/file").set_input_files([file | {"name": f"club {n}.csv"} for n in range(16)])
        expect(rolemaster("#problem")).to_contain_text("club 15.csv: 15 files are loaded already")
        expect(rolemaster.field("attacker/weapon/table")).to_have_value("club 14")
        expect(rolemaster("#odds")).to_be_visible()

    def test_a_picked_table_shows_its_warnings(self, rolemaster):
        rolemaster.pick("pack/file", "cudgel.csv", cudgel(middle="7?!"))
        expect(rolemaster(".report li").filter(has_text="7?!")).to_contain_text("row 61 to 110, column 1")

    def test_a_table_outlasts_a_reload_and_names_its_file(self, rolemaster):
        play = rolemaster
        play.pick("pack/file", "broadsword.csv", cudgel())
        play.roll(attack=[90])
        play.reload()
        expect(play.tile("Hit")).to_have_text(re.compile("%"))
        expect(play.field("attacker/weapon/table").locator(":checked")).to_have_text(
            "Broadsword (broadsword.csv)"
        )
        for place in ("#odds", "#log"):
            expect(play(f"{place} .sources")).to_contain_text("broadsword.csv (unofficial): broadsword")

    def test_a_weapon_whose_table_is_gone_is_not_replaced(self, rolemaster):
        play = rolemaster
        play.pick("pack/file", "cudgel.csv", cudgel())
        play.press("Remove cudgel.csv")
        expect(play.field("attacker/weapon/table").locator(":checked")).to_have_text("Cudgel (no table)")
        expect(play("#problem")).to_contain_text("The table “cudgel” is not in the pack")
        play.press("Undo")
        expect(play("#odds .sources")).to_contain_text("cudgel.csv")

    @pytest.mark.parametrize(("size", "kind"), [("normal", "Slash"), ("large", "Large")])
    def test_criticals_that_nothing_reads_are_asked_about(self, rolemaster, size, kind):
        play = rolemaster
        play.set(defender__size=size)
        play.pick("pack/file", "my criticals.csv", entries(*"ABCDE"))
        expect(play(".question")).to_contain_text("Which type are they?")
        answer(play, "Use the criticals “my criticals” as", kind)
        expect(play(".question")).to_have_count(0)
        play.reload()
        play.roll(attack=[99, 90], critical_0=[50])
        expect(play("#log .rolls")).to_contain_text("Bong.")
        expect(play("#log .sources")).to_contain_text(f"my criticals.csv (unofficial): {kind.lower()}")

    def test_fumbles_that_nothing_reads_are_asked_about(self, rolemaster):
        play = rolemaster
        play.pick("pack/file", "oops.csv", entries("mounted", "brawling"))
        expect(play(".question").first).to_contain_text("Whose are they?")
        answer(play, "Use the fumbles “Brawling” for", "One handed")
        play.roll(attack=[1], fumble=[33])
        expect(play("#log .rolls")).to_contain_text("Fumble: Bong.")

    def test_a_type_of_critical_belongs_to_one_file(self, rolemaster):
        play = rolemaster
        play.set(defender__db=34)
        play.pick("pack/file", "cudgel.csv", with_criticals())
        # With no type there is no critical table, and so no knowing whether the 40% of hits stun.
        expect(play.tile("Stun")).to_have_text("?")
        expect(play.tile("Unknown")).to_have_text("40.0%")
        answer(play, "Criticals of “cudgel”", "Krush")
        expect(play("#odds .sources")).to_contain_text("krush")
        expect(play.tile("Unknown")).to_have_count(0)
        play.pick("pack/file", "pan.csv", with_criticals("default type: dent"))
        expect(play("#odds .gaps")).to_contain_text("No pack has the critical table 'dent'")
        play.pick("pack/file", "dent.csv", entries(*"ABCDE"))
        expect(play.tile("Stun")).to_have_text("40.0%")
        expect(play(".question")).to_have_count(0)

    def test_a_table_that_a_newer_file_hides_says_so(self, rolemaster):
        for name in ("slash.csv", "slashing.csv"):
            rolemaster.pick("pack/file", name, entries(*"ABCDE"))
        expect(rolemaster(".question")).to_have_text(
            "slashing.csv is newer, and is read instead for the criticals “Slash”."
        )

    def test_a_spell_is_no_weapon_unless_its_owner_says_so(self, rolemaster):
        weapons = rolemaster.field("attacker/weapon/table")
        rolemaster.pick("pack/file", "ice bolt.csv", cudgel())
        expect(weapons).to_have_value("broadsword")
        expect(weapons).not_to_contain_text(re.compile("bolt|ball"))
        answer(rolemaster, "“ice bolt” is", "A weapon")
        expect(weapons).to_contain_text("Ice bolt")
