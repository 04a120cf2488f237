"""A Rolemaster party against its foes, in a real browser against a real server."""

import json
import re
from typing import get_args

import pytest
from playwright.sync_api import expect

from tests.integration.playground.samples import DESKTOP, HOSTILE, PHONE
from tests.support import given
from tohit.rolemaster.ruleset.options import Option

pytestmark = pytest.mark.integration

VIEW = "rolemaster-fight"
BRENNA, YSOLDE, CHIEF, RAIDER = "#card-c1", "#card-c3", "#card-c4", "#card-c5"
# 14 ranks, strength, five levels as a fighter, and the sword.
BRENNAS_OB = 58 + 15 + 15 + 10


@pytest.fixture
def fight(visit):
    with visit(VIEW, refusals=(400, 422)) as play:
        yield play


def change(play, fighter, part="orders", **changes):
    play.set(**{f"fighters__{fighter}__{part}__{name}": value for name, value in changes.items()})


def keep_only(play, *numbers):
    for number in {1, 2, 3, 4, 5, 6} - set(numbers):
        play(f"#remove-c{number}").dispatch_event("click")
    play.settle()


def load_dice(play, **rolls):
    """Every round gets these rolls (`__` for `.`). Returns the list of the rounds that are sent."""
    dice = given({key.replace("__", "."): [roll] for key, roll in rolls.items()}, "roll")
    sent = []

    def add(route):
        body = route.request.post_data_json
        if "dice" in body:
            sent.append(body)
            body = body | {"dice": body["dice"] | dice}
        route.continue_(post_data=json.dumps(body))

    play.page.route(re.compile("rounds$"), add)
    return sent


def has_focus(play, selector):
    expect(play(selector)).to_be_focused()


@pytest.mark.parametrize("viewport", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_fight_is_played_to_its_end_with_a_reload_and_an_undo(visit, viewport):
    with visit(VIEW, viewport=viewport) as play:
        play.set(dice__seed="ford")
        play.press("Play round 1")
        after_one = play("#standing").inner_text()
        play.press("Play round 2")
        after_two = play("#standing").inner_text()
        assert after_two != after_one

        play.reload()
        assert play("#standing").inner_text() == after_two
        play.press("Undo")
        assert play("#standing").inner_text() == after_one
        play.press("Play round 2")
        assert play("#standing").inner_text() == after_two
        expect(play("#log-2 .replay")).to_contain_text("ford, round 2")

        for _ in range(25):
            if play("#verdict").count():
                break
            play.click("#play-round")
        party, foes = (play(".side").nth(side).locator(".fighter.out").count() for side in (0, 1))
        assert (party == 3) != (foes == 3)
        expect(play("#headline")).to_contain_text("The party wins" if foes == 3 else "The foes win")
        assert not re.search(r"`|\bc\d\b", play("main").inner_text())
        assert play.page.evaluate("document.documentElement.scrollWidth") <= viewport["width"]


def test_the_keyboard_alone_plays_a_round(fight):
    keys = fight.page.keyboard
    fight.tab_to("#field-fighters-0-orders-parry")
    keys.type("45")
    keys.press("Enter")
    fight.settle()
    expect(fight("#log .entry")).to_have_count(0)
    assert fight.total("#melee-ob") == BRENNAS_OB - 45

    fight.tab_to("#field-pause")
    keys.press("Space")
    fight.settle()
    fight.tab_to("#play-round")
    keys.press("Enter")
    expect(fight("#halt")).to_contain_text("The arrows have landed")
    has_focus(fight, "#field-fighters-0-orders-does")
    fight.tab_to("#play-round")
    keys.press("Enter")
    expect(fight("#log-1")).to_contain_text("Brenna engages Orc chief, parrying with 45.")
    expect(fight("#announcer")).to_contain_text("Round 1")
    has_focus(fight, "#play-round")


def test_a_parry_that_stun_cuts_comes_back_and_movement_does_not(fight):
    keep_only(fight, 1, 4)
    change(fight, 1, does="wait", moved_percent=30)
    change(fight, 0, parry=60, flank=True)
    change(fight, 0, "combatant", stun__stunned=1)
    expect(fight("#parry-cut")).to_contain_text(f"only {BRENNAS_OB // 2}")
    fight.press("Play round 1")
    expect(fight("#log-1")).to_contain_text(f"parrying with {BRENNAS_OB // 2}.")
    expect(fight.field("fighters/1/orders/moved_percent")).to_have_value("")
    assert fight.total("#melee-ob") == BRENNAS_OB - 60
    fight.press("Play round 2")
    expect(fight("#log-2")).to_contain_text("parrying with 60.")


def test_the_odds_are_those_of_the_round_when_a_shield_faces_someone_else(fight):
    keep_only(fight, 1, 2, 4)
    change(fight, 1, fire_a__target="c4")
    expect(fight("#fire_a-db .ignored").first).to_contain_text("It faces Brenna")
    foretold = fight.total("#fire_a-ob"), fight.total("#fire_a-db")
    with fight.page.expect_response(lambda answer: '"dice"' in (answer.request.post_data or "")) as played:
        fight.press("Play round 1")
    shot = played.value.json()["phases"][4]["events"][0]
    assert (shot["ob"]["total"], shot["db"]["total"]) == foretold


def test_spells_strike_several_targets_and_cost_their_level(fight):
    keep_only(fight, 3, 5, 6)
    change(fight, 1, does="wait")
    change(fight, 2, does="wait")
    change(fight, 0, spell="1")
    expect(fight("#problem")).to_contain_text("Choose whom the spell is cast at")
    change(fight, 0, area__c5__chosen=True, area__c6__chosen=True, area__c5__center=True)
    assert fight.total("#spell-0-ob") == fight.total("#spell-1-ob") + 20
    load_dice(fight, c3__spell=40, c3__target__0__resistance=6)
    fight.press("Play round 1")
    expect(fight("#log-1 .blow")).to_have_count(2)
    expect(fight(YSOLDE)).to_contain_text(f"{32 - 8} power points")

    change(fight, 0, spell="2", area__c6__chosen=False)
    fight.press("Play round 2")
    expect(fight("#log-2")).to_contain_text("Orc raider fails to resist")
    expect(fight(RAIDER)).to_contain_text("Knocked out")

    change(fight, 0, "combatant", hits__taken=20)
    change(fight, 0, spell="3", area__c5__chosen=False, area__c3__chosen=True)
    fight.press("Play round 3")
    expect(fight(YSOLDE)).to_contain_text("5 of 42 hits taken")
    expect(fight(YSOLDE)).to_contain_text(f"{32 - 8 - 3 - 3} power points")


def test_a_round_is_read_from_the_book_across_a_reload(fight):
    keep_only(fight, 1, 4)
    fight.set(pack="")
    change(fight, 1, "combatant", db=10)
    sent = load_dice(fight, c1__attack=44, c1__attack__critical__0=73)
    fight.press("Play round 1")
    row = 44 + BRENNAS_OB - 30 - (10 + 20 + 20)
    expect(fight("#halt .tiles dd")).to_have_text(["Broadsword", "10", str(row)])
    has_focus(fight, "#field-playing-typed-0-table_result")

    fight.press("Go on")
    expect(fight("#halt .error")).to_have_text("Type what the cell says.")
    fight.set(playing__typed__0__table_result="sixteen")
    fight.press("Go on")
    expect(fight.field("playing/typed/0/table_result")).to_have_attribute("aria-invalid", "true")
    fight.set(playing__typed__0__table_result="16CS")
    fight.press("Go on")

    fight.reload()
    expect(fight("#halt .tiles dd")).to_have_text(["Slash", "C", "73"])
    fight.press("Go on")
    expect(fight("#halt .error")).to_contain_text("tick that it has none")
    typed = {"hits": 4, "stun__stunned": 2, "penalty__value": 15}
    fight.set(**{f"playing__typed__0__effect__{name}": value for name, value in typed.items()})
    fight.press("Go on")
    for said in ("20 of 80 hits taken", "Stunned: 1 round", "−15"):
        expect(fight(CHIEF)).to_contain_text(said)
    assert len({body["dice"]["seed"] for body in sent[1:]}) == 1

    fight.press("Undo")
    expect(fight("#halt")).to_contain_text("Open the book")
    fight.press("Abandon")
    expect(fight(CHIEF)).to_contain_text("0 of 80 hits taken")
    expect(fight("#play-round")).to_have_text("Play round 1")


@pytest.mark.parametrize("worn", ["not_known", "nothing"])
def test_a_branch_is_applied_once_whoever_settles_it(fight, worn):
    """The demo's 12BS, and its B slash 71: 5 hits, a round of stun, and without greaves 2 of bleeding."""
    keep_only(fight, 1, 4)
    change(fight, 1, "combatant", db=5)
    fight.click(f"#field-fighters-1-combatant-armor-worn-{worn}")
    load_dice(fight, c1__attack=90, c1__attack__critical__0=71)
    fight.press("Play round 1")
    if worn == "not_known":
        expect(fight(".branches")).to_contain_text("Bleeding 2 a round")
        fight.page.get_by_label("Without greaves").check()
        fight.settle()
        fight.press("Go on")
    expect(fight("#halt")).to_have_count(0)
    expect(fight(CHIEF)).to_contain_text("17 of 80 hits taken")
    expect(fight(CHIEF)).to_contain_text("Bleeding 2 a round")


def test_a_typed_ruling_lands_before_the_blows_that_follow(fight):
    keep_only(fight, 1, 4)
    change(fight, 1, "combatant", db=5)
    fight.click("#field-fighters-1-combatant-armor-worn-not_known")
    load_dice(fight, c1__attack=90, c1__attack__critical__0=71)
    fight.press("Play round 1")
    fight.set(playing__typed__0__effect__dead=True)
    fight.press("Go on")
    expect(fight("#log-1")).to_contain_text("No attack: Orc chief is dead")
    expect(fight("#verdict")).to_contain_text("The party wins")
    expect(fight("#preview")).to_contain_text("Orc chief is out of the fight.")


def test_the_game_master_wounds_and_heals(fight):
    keep_only(fight, 1, 4)
    change(fight, 0, "combatant", hits__taken=96, bleeding=3)
    expect(fight("#verdict")).to_contain_text("The foes win")
    expect(fight.field("fighters/0/orders/parry")).to_be_hidden()
    fight.set(ruling__effect__heals__hits=50, ruling__effect__heals__bleeding=2)
    fight.press("Apply")
    expect(fight("#verdict")).to_have_count(0)
    expect(fight(BRENNA)).to_contain_text("46 of 95 hits taken")
    expect(fight(BRENNA)).to_contain_text("Bleeding 1 a round")
    fight.press("Apply")
    expect(fight("#problem")).to_contain_text("Type what the effect does")

    change(fight, 1, does="wait")
    fight.set(pause=True, dice__seed="herb")
    load_dice(fight, c1__attack=10)
    fight.press("Play round 1")
    fight.set(ruling__effect__heals__hits=7)
    fight.press("Apply when the round ends")
    fight.press("Go on")
    expect(fight(BRENNA)).to_contain_text(f"{46 + 1 - 7} of 95 hits taken")


def test_melee_is_declared_after_the_arrows_and_leaves_them_as_they_fell(fight):
    keep_only(fight, 1, 2, 4)
    change(fight, 1, fire_a__target="c4")
    change(fight, 2, does="wait")
    fight.set(pause=True)
    load_dice(fight, c2__fire_a=20, c1__attack=10)
    fight.press("Play round 1")
    arrow = fight("#so-far .blow > summary").inner_text()
    change(fight, 2, does="melee", parry=10)
    fight.press("Go on")
    expect(fight("#log-1 .blow > summary").first).to_have_text(arrow)
    expect(fight("#log-1")).to_contain_text("Orc chief engages Brenna, parrying with 10.")


def test_every_optional_rule_is_offered_and_a_missing_figure_is_asked_for(fight):
    offered = fight(".option input").evaluate_all("boxes => boxes.map(box => box.id)")
    assert sorted(offered) == sorted(f"field-options-{name}" for name in get_args(Option))
    for rule in fight(".option [data-rule]").evaluate_all("all => all.map(each => each.dataset.rule)"):
        assert fight.page.evaluate("rule => fetch(`v1/rules/${rule}`).then(answer => answer.ok)", rule)

    keep_only(fight, 1, 4, 5)
    fight.set(options__changing_targets=True)
    change(fight, 0, next_target="c5")
    fight.press("Play round 1")
    expect(fight.field("option_values/changing_targets_penalty")).to_have_attribute("aria-invalid", "true")
    fight.set(option_values__changing_targets_penalty=20)
    fight.press("Play round 1")
    expect(fight("#log .entry")).to_have_count(1)


def test_combatants_come_and_go_and_their_names_stay_text(fight):
    change(fight, 3, "combatant", name=HOSTILE)
    fight.click("#copy-c4")
    fight.press("Add a companion")
    fight.click("#remove-c1")
    expect(fight.field("fighters/2/orders/target")).to_have_value("")
    change(fight, 2, target="c2")
    change(fight, 2, "combatant", armor__type=21)
    expect(fight.field("fighters/2/combatant/armor/type")).to_have_attribute("aria-invalid", "true")
    change(fight, 2, "combatant", armor__type=10)
    fight.set(dice__seed="names")
    fight.press("Play round 1")
    names = ["Wil", "Ysolde", "Companion", HOSTILE, f"{HOSTILE} 2", "Orc raider", "Wolf"]
    expect(fight(".who > .link")).to_have_text(names)
    expect(fight("#log-1")).to_contain_text('<img src=x onerror="window.ran=1">')
    assert fight("main img").count() == 0
    assert fight.page.evaluate("window.ran") is None
