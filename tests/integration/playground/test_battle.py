"""A BattleTech fight on a map, in a real browser against a real server."""

import json

import pytest
from playwright.sync_api import expect

from tests.importers.blk.test_blk_files import blk
from tests.integration.playground.samples import DESKTOP, HOSTILE, PHONE
from tohit.importers.mtf.example import EXAMPLE

pytestmark = pytest.mark.integration


def board(width, height, **terrain):
    """A .board file. Keywords are hexes, as `h0203`."""
    numbers = [f"{x:02}{y:02}" for y in range(1, height + 1) for x in range(1, width + 1)]
    lines = [f'hex {each} 0 "{terrain.get(f"h{each}", "")}" ""' for each in numbers]
    return "\n".join([f"size {width} {height}", *lines, "end"])


def choose(play, number):
    ground = play(f'#map [data-hex="{number}"] .ground')
    ground.evaluate("ground => ground.scrollIntoView({block: 'center', inline: 'center'})")
    box = ground.bounding_box()
    play.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    play.settle()


def keys(play, *names):
    for name in names:
        play.page.keyboard.press(name)
        play.settle()


def muster(play, red, blue, hexes=()):
    """Open a saved set-up on 5 by 7 hexes. Each force maps hexes to models. Red looks south, Blue north."""
    units = [
        {"id": f"{team[0]}{number}", "team": team, "model": model, "position": {"hex": at, "facing": facing}}
        for team, force, facing in [("Red", red, 3), ("Blue", blue, 0)]
        for number, (at, model) in enumerate(force.items(), 1)
    ]
    yard = {"key": "file-1", "board": {"name": "Yard", "width": 5, "height": 7, "hexes": hexes}}
    state = {"edition": "tw", "board": "file-1", "units": units, "ignore": [], "dice": {"seed": "test"}}
    table = {"files": {"boards": [yard]}, "states": {"fight": state}, "logs": {}}
    saved = {"kind": "tohit playground", "format": 1, "game": "battletech", "view": "fight", "table": table}
    file = {"name": "yard.json", "mimeType": "application/json", "buffer": json.dumps(saved).encode()}
    play("#saved-file").set_input_files(file)
    expect(play.field("board")).to_have_value("file-1")
    play.settle()


def until_the_move_of(play, team):
    while not play("#headline").text_content().startswith(f"{team} moves"):
        play.press("Stand still")


def last_entry(play):
    return play("#log .entry").first


@pytest.fixture
def fight(visit):
    with visit("battletech-fight") as play:
        yield play


@pytest.mark.parametrize("viewport", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_fight_is_played_to_its_end_through_a_reload_and_an_undo(visit, viewport):
    with visit("battletech-fight", viewport=viewport) as play:
        muster(play, {"0303": "portcullis"}, {"0306": "dipper"})
        play.press("Begin")
        until_the_move_of(play, "Red")
        choose(play, "0304")
        play.press("Move")
        expect(last_entry(play)).to_contain_text("walks 1 hex to 0304 for 1 MP")
        if play("#stand").count():
            play.press("Stand still")
        play.press("Advise all")
        orders = play("#pick-R1").text_content()
        assert "at B1" in orders

        play.reload()
        expect(play("#pick-R1")).to_have_text(orders)
        play.press("Fire")
        rolled = last_entry(play).text_content()
        play.press("Undo")
        expect(play("#progress [aria-current]")).to_have_text("Fire")
        play.press("Fire")
        expect(last_entry(play)).to_have_text(rolled)

        for _ in range(40):
            assert play.page.evaluate("document.documentElement.scrollWidth") == viewport["width"]
            if play("#outcome").count():
                break
            play.click("#end-movement" if play("#end-movement").count() else "#go")
        expect(play("#progress")).to_have_text("Red wins")
        expect(play('#map [data-unit="B1"] .wreck')).to_have_count(1)
        play.press("Set up again")
        expect(play("#map .wreck")).to_have_count(0)


def test_the_keyboard_alone_plays_a_turn_of_the_ready_fight(fight):
    fight.tab_to("#map")
    keys(fight, "ArrowDown")
    expect(fight("#announcer")).to_have_text("0605: clear, level 0.")
    keys(fight, "Enter", "e")
    expect(fight("#map-readout")).to_contain_text("R1 Drover DRV-3, Red’s, facing south-west")
    keys(fight, "g")
    for _ in range(4):
        keys(fight, "ArrowUp", "Enter")
        planned = fight("#headline").text_content()
        assert " hex to " in planned
        keys(fight, "Enter")
        expect(last_entry(fight)).to_contain_text(planned)
        expect(fight("#map")).to_be_focused()
    keys(fight, "g", "g", "g")
    expect(fight("#progress b")).to_have_text("Turn 2")


def test_names_stay_text(fight):
    fight.set(units__0__name=HOSTILE)
    fight.pick("board-file", f"{HOSTILE}.board", board(16, 17))
    expect(fight.field("board")).to_contain_text(HOSTILE)
    for name in ("Begin", "End movement", "Advise all", "Fire"):
        fight.press(name)
        expect(fight("#unit-R1")).to_contain_text(HOSTILE)
    expect(last_entry(fight)).to_contain_text(HOSTILE)
    expect(fight("main img")).to_have_count(0)
    assert fight.page.evaluate("window.ran") is None


def test_dropped_units_join_the_force_that_they_fall_on(fight):
    for name, text in [("a.mtf", EXAMPLE), ("tank.blk", blk())]:
        fight.drop('[data-pointer="/forces/Blue"]', name, text)
    expect(fight('[data-pointer="/forces/Blue"] .recruit')).to_have_count(4)
    expect(fight("#pick-B3")).to_contain_text("Lapwing LPW-1 (B3)")
    expect(fight("#pick-R2")).to_contain_text("Lapwing LPW-1 (R2)")
    fight.press("Begin")
    expect(fight("#map [data-unit]")).to_have_count(6)


def test_a_large_board_that_is_dropped_scrolls_in_its_box_and_is_kept(fight):
    fight.drop("#map", "plain.board", board(90, 90, h0605="woods:2"))
    fight.reload()
    expect(fight.field("board").locator(":checked")).to_have_text("plain, 90 × 90")
    fight("#map").press("ArrowDown")
    expect(fight("#map-readout")).to_have_text("0605: heavy woods, level 0.")
    expect(fight('[data-hex="9090"]')).to_have_count(0)
    fight("#map").evaluate("box => box.scrollTo(9999, 9999)")
    choose(fight, "9090")
    expect(fight("#pick-R1")).to_contain_text("in 9090")
    expect(fight('[data-hex="9090"]')).to_be_in_viewport()


def test_a_force_needs_a_unit_to_begin(fight):
    for name in ("B1", "B2"):
        fight.click(f"#remove-{name}")
    fight.press("Begin")
    expect(fight("#problem")).to_contain_text("Blue needs a unit.")
    fight("#model-Blue").select_option("cockchafer")
    fight.press("Add to Blue")
    fight.press("Begin")
    expect(fight("#unit-B1")).to_contain_text("Cockchafer")


def test_hexes_are_lit_by_the_kind_of_move_and_planning_is_no_step(fight):
    muster(fight, {"0301": "drover"}, {"0107": "levy"})
    fight.press("Begin")
    until_the_move_of(fight, "Red")
    before = fight("#undo").get_attribute("title")
    expect(fight('[data-lit="0305"]')).to_have_text("W4")
    expect(fight('[data-lit="0307"]')).to_have_text("R6")
    choose(fight, "0305")
    fight.press("Face south-east, 5 MP")
    assert fight.items("#move-mp") == [1, 1, 1, 1, 1]
    expect(fight("#by-ran")).to_have_attribute("aria-pressed", "true")
    expect(fight("#undo")).to_have_attribute("title", before)


def test_a_vtol_climbs(fight):
    muster(fight, {"0301": "dipper"}, {"0307": "reeve"})
    fight.press("Begin")
    until_the_move_of(fight, "Red")
    for name in ("Up", "Up", "Move"):
        fight.press(name)
    expect(last_entry(fight)).to_contain_text("for 2 MP")
    expect(fight('#map [data-unit="R1"] .height')).to_have_text("↑2")


@pytest.mark.parametrize(("attack", "damage"), [("Charge", 18), ("Death from above", 18)])
def test_a_collision_is_declared_with_the_move_and_takes_the_place_of_fire(fight, attack, damage):
    # 60 tons: a tenth for each of the 3 hexes of its run-up, or three tenths from above.
    muster(fight, {"0301": "hoarfrost", "0101": "levy"}, {"0305": "reeve"})
    fight.press("Begin")
    while not fight("#pick-R1").count() or "Blue" in fight("#preview h3").first.text_content():
        if fight("#pick-R2").count():
            fight.click("#pick-R2")
        fight.press("Stand still")
    choose(fight, "0305")
    fight.press(f"{attack}, in place of fire")
    assert fight.total("#damage") == damage
    fight.press("Move")
    expect(last_entry(fight)).to_contain_text(f"declares a {attack.lower()} against Reeve")
    if fight("#stand").count():
        fight.press("Stand still")
    expect(fight("#pick-R1")).to_have_count(0)
    fight.press("Fire")
    fight.press("Strike")
    expect(last_entry(fight).locator('[data-kind="physical_attack"]')).to_have_count(1)


def test_fire_is_split_between_targets_through_woods(fight):
    muster(
        fight,
        {"0302": "reeve"},
        {"0305": "drover", "0203": "mattock"},
        [{"hex": "0303", "terrain": "light_woods"}],
    )
    fight.press("Begin")
    fight.press("End movement")
    choose(fight, "0305")
    expect(fight("#map .hinders")).to_have_count(1)
    fight.set(orders__R1__fire__B1__weapons__0__on=True, orders__R1__fire__B1__weapons__1__on=True)
    assert fight.total("#shot-0-to-hit") == 4 + 1
    fight.click("#target-B2")
    fight.set(orders__R1__fire__B2__weapons__1__on=True)
    # This line runs along the edge of the woods, which the target takes, and it is a second target.
    assert fight.total("#shot-0-to-hit") == 4 + 1 + 1
    expect(fight("#pick-R1")).to_contain_text("1 weapon at B1, 1 weapon at B2")
    fight.press("Fire")
    expect(last_entry(fight).locator('[data-kind="weapon_attack"]')).to_have_count(2)


def test_the_advice_twists_to_a_target_at_the_side(fight):
    muster(fight, {"0303": "reeve"}, {"0102": "drover"})
    for name in ("Begin", "End movement", "Advise all"):
        fight.press(name)
    expect(fight.field("orders/R1/twist")).to_have_value("right")


def test_both_punches_and_then_a_shutdown_by_choice(fight):
    muster(fight, {"0303": "reeve"}, {"0304": "portcullis"})
    for name in ("Begin", "End movement", "Fire"):
        fight.press(name)
    fight.click("button:has-text('Both punches')")
    assert fight.total("#damage") == 50 // 10
    fight.press("Strike")
    expect(last_entry(fight).locator('[data-kind="physical_attack"]')).to_have_count(2)
    fight.set(orders__R1__shut_down=True)
    fight.press("End the turn")
    expect(fight("#unit-R1 summary").first).to_contain_text("Shut down")
