"""Two at one screen, when one of them is shut out."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.chromium import PHONE, button, prompt

pytestmark = pytest.mark.slow

BOB = 3


@pytest.fixture
def page(visitors, duel):
    """Ann has lifted the curtain and written a plot."""
    page = visitors.seated(duel.ann, PHONE)
    page.goto(f"/seat/{duel.bob.token}")
    page.locator("form .main").click()
    page.wait_for_url("**/t/**")
    page.goto(f"/t/{duel.ann.table}")
    button(page, "I am Ann").click()
    page.get_by_label("Shannon's plot").fill("R2")
    return page


def lift_anns_curtain(page):
    expect(page.locator(".curtain h1")).to_have_text("Pass the screen to Ann")
    expect(page.locator(".play")).to_have_count(0)
    button(page, "I am Ann").click()
    expect(page.get_by_label("Shannon's plot")).to_have_value("R2")


@pytest.mark.parametrize("way", ["reload", "new tab", "button"])
def test_the_seat_that_is_left_stays_behind_the_curtain_until_it_is_lifted(page, duel, way):
    button(page, "Seal").click()
    button(page, "I am Bob").click()
    expect(prompt(page)).to_contain_text("Plot Chesapeake")
    assert duel.gm.send("relink_seat", seat=BOB)[0] == 200
    expect(prompt(page)).to_contain_text("new link")

    if way == "reload":
        page.reload()
    elif way == "button":
        button(page.locator(".prompt"), "Pass the screen to Ann").click()
    else:
        page = page.context.new_page()
        page.goto(f"/t/{duel.ann.table}")
    lift_anns_curtain(page)
    page.reload()
    expect(prompt(page)).to_contain_text("Waiting for")


@pytest.mark.parametrize("verb", ["relink_seat", "remove_seat"])
def test_one_who_was_shut_out_meanwhile_can_pass_the_screen_back(page, duel, verb):
    assert duel.gm.send(verb, seat=BOB)[0] == 200
    expect(page.locator(".log")).to_contain_text("new link" if verb == "relink_seat" else "remove")
    button(page, "Pass the screen to Bob").click()
    button(page, "I am Bob").click()
    button(page, "Pass the screen to Ann").click()
    lift_anns_curtain(page)


def test_a_paused_game_opens_behind_the_curtain(page, duel):
    duel.gm.do("pause", paused=True)
    page.reload()
    expect(page.locator(".curtain")).to_be_visible()
