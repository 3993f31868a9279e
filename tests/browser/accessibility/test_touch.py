"""Playing on a phone or a tablet, with no pointer that can hover."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility.test_keyboard import each_prompt
from tests.browser.games.scalawag.test_play import others_skip_until_asked, pixel_of, place
from tests.browser.support.chromium import PHONE, at_step, button, log, prompt
from tests.browser.support.touch_and_keys import wait_for_guards
from tests.support.client import Duel, Seat

FINGER = 44
SCREENS = {
    "small phone": (320, 568),
    "phone": (390, 844),
    "phone on its side": (844, 390),
    "phone with its keyboard up": (390, 360),
    "tablet": (820, 1180),
    "tablet on its side": (1180, 820),
}


def too_small(page):
    """A box is tapped by its label, and a link within a sentence is as high as its line."""
    return page.locator(
        "#table :is(button, a.button, a.home, summary, select, input)"
    ).evaluate_all(
        """(controls, least) => controls
            .map((control) => control.closest("label") ?? control)
            .filter((control) => control.checkVisibility())
            .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < least)
            .map((control) => control.outerHTML.slice(0, 120))""",
        FINGER,
    )


def cut_off(page):
    """The header, the prompt and the tabs do not scroll, so all their buttons must be in sight."""
    return page.locator(":is(.top, .prompt, .tabs) :is(button, select):visible").evaluate_all(
        """(controls) => controls
            .filter((control) => {
                const { left, right, bottom } = control.getBoundingClientRect();
                const { width, height } = visualViewport;
                return left < 0 || right > width + 1 || bottom > height + 1;
            })
            .map((control) => control.outerHTML.slice(0, 120))"""
    )


@pytest.mark.slow
def test_a_round_of_scalawag_seas_by_touch(visitors, server):
    table = Duel(server, scenario="scalawag/even-match", seed=1)
    table.bob.answer()
    ann = visitors.seated(table.ann, PHONE)
    button(ann, "Seal").tap()
    expect(button(ann, "Raise the panel")).to_be_visible()
    place(table.gm, "blue-1", [0, 2], 0)
    place(table.gm, "red-1", [-2, 1], 0)
    at_step(ann, others_skip_until_asked(table.ann, [table.bob])["step"])

    ann.get_by_role("radio", name="Full steam").tap()
    expect(button(ann, "Astern")).to_be_disabled()
    wait_for_guards(ann)
    button(ann, "Astern").tap(force=True)
    expect(ann.get_by_role("alert")).to_contain_text("At full steam a ship cannot go backward.")
    button(ann, "Dismiss").tap()

    ann.touchscreen.tap(*pixel_of(ann, 0, 0))
    expect(ann.locator(".outcome")).to_contain_text("To 5050, heading north")
    button(ann, "Move").tap()

    expect(log(ann)).to_contain_text("2 hexes")
    at_step(ann, others_skip_until_asked(table.ann, [table.bob])["step"])
    assert too_small(ann) == []
    button(ann, "Fire the side").tap()

    button(ann, "Log").tap()
    ann.get_by_label("Message").fill("Strike!")
    button(ann, "Send").tap()
    expect(log(ann)).to_contain_text("Strike!")
    shot = log(ann).locator("details", has_text="long nine").first
    shot.locator("summary").tap(position={"x": 4, "y": 4})
    expect(shot.locator(".working")).to_contain_text(re.compile(r"Shot \d \d"))


@pytest.mark.slow
@pytest.mark.parametrize("scenario", ["wsim/even-match", "scalawag/even-match"])
def test_a_whole_game_by_touch_on_advice(visitors, server, scenario):
    seat = Seat.host(server, "Ann", "player", scenario, seed=1)
    seat.do("take_side", side="blue")
    seat.do("give_side", side="red", to="computer", level="novice")
    ann = visitors.seated(seat, PHONE)
    button(ann, "Start").tap()

    for _ in each_prompt(ann, seat):
        button(ann, "Ask for advice").tap()
        expect(ann.locator(".advice")).to_contain_text(".")
        assert too_small(ann) + cut_off(ann) == []
        ann.locator(".prompt .main").tap()

    expect(prompt(ann)).to_have_text(seat.view["game"]["result"]["text"])
    expect(ann.get_by_role("link", name="Report")).to_be_visible()
    assert too_small(ann) + cut_off(ann) == []


@pytest.mark.slow
@pytest.mark.parametrize("scenario", ["wsim/nile", "scalawag/even-match"])
@pytest.mark.parametrize("role", ["ann", "gm"])
def test_the_table_fits_every_screen_with_room_for_a_finger(visitors, server, scenario, role):
    page = visitors.seated(getattr(Duel(server, scenario=scenario), role), PHONE)
    for name, (width, height) in SCREENS.items():
        page.set_viewport_size({"width": width, "height": height})
        assert too_small(page) + cut_off(page) == [], name
        assert page.locator(".chart").bounding_box()["width"] >= min(width, 400), name

    page.set_viewport_size(PHONE["viewport"])
    for opener in page.get_by_role("navigation", name="Table").get_by_role("button").all():
        opener.tap()
        expect(page.get_by_role("dialog")).to_be_visible()
        # Close moves as the links arrive, and would then ignore the tap.
        expect(page.get_by_text("Fetching the links…")).to_have_count(0)
        assert too_small(page) == []
        button(page, "Close").tap()
        expect(page.get_by_role("dialog")).to_be_hidden()


@pytest.mark.slow
def test_a_refusal_goes_with_its_step(visitors, duel):
    ann = visitors.seated(duel.ann, PHONE)
    button(ann, "Hold course").tap()
    expect(button(ann, "Ahead")).to_be_disabled()
    wait_for_guards(ann)
    button(ann, "Ahead").tap(force=True)
    expect(ann.get_by_role("alert")).to_be_visible()

    duel.ann.answer()
    duel.bob.answer()
    expect(ann.get_by_role("alert")).to_have_count(0)


@pytest.mark.slow
def test_a_dialog_whose_script_does_not_arrive_says_so_each_time(visitors, duel):
    ann = visitors.seated(duel.ann, PHONE)
    ann.route(
        "**/dialog-contents.js",
        lambda route: route.fulfill(content_type="text/javascript", body="throw new Error()"),
    )
    for _ in range(2):
        button(ann, "Help").tap()
        expect(ann.get_by_role("dialog")).to_contain_text("Reload it: your orders are kept.")
        button(ann, "Close").tap()
