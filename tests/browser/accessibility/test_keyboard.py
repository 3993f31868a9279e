"""Playing by keyboard alone, and what a screen reader is told."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.games.scalawag.test_play import others_skip_until_asked, place
from tests.browser.support.chromium import at_step, button, log, prompt
from tests.browser.support.touch_and_keys import seal_by_key
from tests.support.client import Duel, Seat, until


def live_region(page):
    return page.get_by_role("status")


def region(page, name):
    return page.get_by_role("region", name=name, exact=True)


def tab_to(page, control):
    """The control can be reached, and nothing on the way traps the focus."""
    expect(control).to_be_visible()
    for _ in range(60):
        if control.evaluate("control => control === document.activeElement"):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {control}")


def press(page, control):
    tab_to(page, control)
    expect(control).to_be_enabled()
    page.keyboard.press("Enter")


def each_prompt(page, seat):
    """To the end of the game. The page is showing the prompt, and must be made to answer it."""
    while until(lambda: seat.default() or seat.view["status"] == "over") is not True:
        step = seat.view["step"]
        at_step(page, step)
        yield
        expect(page.locator(".play")).not_to_have_attribute("data-step", step)


@pytest.mark.slow
def test_a_duel_is_heard_from_its_first_prompt_to_its_end_and_keeps_the_focus(visitors, server):
    duel = Duel(server, scenario="wsim/even-match", seed=1)
    ann = visitors.seated(duel.ann)
    expect(live_region(ann)).to_contain_text("Plot Castor's move: 4 points. Turn 1 of 50")

    ann.keyboard.press("w")
    # Their bows are 10 columns apart on one row, and Castor heads 60 degrees.
    expect(live_region(ann)).to_contain_text(
        "Pollux (Red): 10 hexes east of Castor, on the starboard bow, heading north-west"
    )

    ann.keyboard.press("4")
    expect(ann.get_by_label("Castor's plot")).to_be_focused()
    ann.keyboard.press("Enter")
    expect(live_region(ann)).to_contain_text("Waiting for Bob.")
    duel.bob.answer(plots={"pollux": "4"})
    expect(live_region(ann)).to_contain_text("Castor sails 4.")
    expect(region(ann, "Orders")).to_be_focused()

    press(ann, button(ann, "Help"))
    tab_to(ann, ann.get_by_label("Single-key shortcuts"))
    ann.keyboard.press("Space")
    ann.keyboard.press("Escape")
    expect(button(ann, "Help")).to_be_focused()
    ann.keyboard.press("c")
    seal_by_key(ann, "Control+Enter")
    expect(prompt(ann)).to_contain_text("Waiting for Bob.")
    expect(button(ann, "Help")).to_be_focused()

    duel.bob.do("resign")
    expect(live_region(ann).locator("p").last).to_have_text(duel.ann.view["game"]["result"]["text"])


@pytest.mark.slow
def test_a_round_of_scalawag_seas_by_keyboard(visitors, server):
    table = Duel(server, scenario="scalawag/even-match", seed=1)
    table.bob.answer()
    ann = visitors.seated(table.ann)
    ann.keyboard.press("Enter")
    expect(log(ann)).to_contain_text("Round 1")
    place(table.gm, "blue-1", [0, 1], 0)
    place(table.gm, "red-1", [-2, 1], 0)
    at_step(ann, others_skip_until_asked(table.ann, [table.bob])["step"])

    ann.keyboard.type("3al")
    expect(ann.get_by_role("alert")).to_contain_text("Step 2: Flanking, a ship cannot turn.")
    ann.keyboard.press("Backspace")
    expect(ann.locator(".outcome")).to_contain_text("1 of 15 points")
    ann.keyboard.press("Enter")
    expect(live_region(ann)).to_contain_text("flanks 1 hex")

    at_step(ann, others_skip_until_asked(table.ann, [table.bob])["step"])
    ann.keyboard.press("w")
    expect(live_region(ann)).to_contain_text(
        re.compile(r"\(Red\): 2 hexes west of \w+, on the port beam, heading north, unharmed")
    )
    ann.keyboard.press("o")
    press(ann, button(ann, "Fire the side"))
    expect(live_region(ann)).to_contain_text("port 9 lb long nine")
    expect(ann.locator("main :focus")).to_have_count(1)


@pytest.mark.slow
def test_a_turn_of_the_nile_is_told_in_brief(visitors, server):
    duel = Duel(server, scenario="wsim/nile", seed=1)
    ann = visitors.seated(duel.ann)
    while len(duel.ann.state()["log"]) < 60:
        for seat in (duel.ann, duel.bob):
            if seat.default():
                seat.answer()

    at_step(ann, duel.ann.view["step"])
    expect(live_region(ann)).to_contain_text(re.compile(r"And \d+ more in the log"))
    assert all(len(line) < 1000 for line in live_region(ann).locator("p").all_text_contents())


@pytest.mark.slow
def test_the_focus_follows_one_dialog_to_the_next(visitors, duel):
    gwen = visitors.seated(duel.gm)
    press(gwen, button(gwen, "The GM's controls"))
    press(gwen, button(gwen, "People"))
    expect(gwen.get_by_role("dialog", name="The people here")).to_be_focused()
    gwen.keyboard.press("Escape")
    expect(button(gwen, "The GM's controls")).to_be_focused()


@pytest.mark.slow
@pytest.mark.parametrize("scenario", ["wsim/even-match", "scalawag/even-match"])
def test_a_whole_game_by_keyboard_on_advice(visitors, server, scenario):
    seat = Seat.host(server, "Ann", "player", scenario, seed=1)
    seat.do("take_side", side="blue")
    seat.do("give_side", side="red", to="computer", level="novice")
    ann = visitors.seated(seat)
    press(ann, button(ann, "Start"))
    ann.keyboard.press("o")

    for _ in each_prompt(ann, seat):
        ann.keyboard.press("!")
        expect(ann.locator(".advice")).to_contain_text(".")
        ann.keyboard.press("Enter")
        expect(ann.locator("main :focus")).to_have_count(1)

    expect(live_region(ann)).to_contain_text(seat.view["game"]["result"]["text"])
    tab_to(ann, ann.get_by_role("link", name="Report"))
