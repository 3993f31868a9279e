"""Playing alone, at one screen, by touch, by keyboard and as the GM."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.chromium import (
    PHONE,
    at_step,
    button,
    fill_in_a_table,
    log,
    open_table,
    prompt,
)
from tests.browser.support.touch_and_keys import seal_by_key


@pytest.mark.slow
def test_one_person_plays_the_computer_at_once_and_finds_the_table_again(visitors):
    ann = visitors.page(reduced_motion="no-preference")
    open_table(ann, "Shannon v Chesapeake", "Ann", "Against the computer")
    expect(prompt(ann)).to_have_text("Plot Shannon's move: 4 points.")
    expect(ann).to_have_title(re.compile("Your turn"))

    button(ann, "Ahead").click()
    button(ann, "Seal").dblclick()
    at_step(ann, "1.0.1.action")
    expect(log(ann)).to_contain_text("Shannon sails 1.")

    ann.goto("/")
    ann.locator(".my-tables").get_by_role("link", name="Shannon v Chesapeake").click()
    at_step(ann, "1.0.1.action")


def test_two_at_one_screen_have_a_curtain_between_them(visitors):
    page = visitors.page()
    fill_in_a_table(page, "Shannon v Chesapeake", "Ann", "Two at one screen")
    page.get_by_label("The second player").fill("Bob")
    button(page, "Open the table").click()
    button(page, "Start").click()

    button(page, "I am Ann").click()
    page.get_by_label("Shannon's plot").fill("R2")
    button(page, "Seal").click()
    expect(page.locator(".curtain h1")).to_have_text("Pass the screen to Bob")
    assert "R2" not in page.content()

    page.reload()
    button(page, "I am Bob").click()
    expect(prompt(page)).to_contain_text("Plot Chesapeake's move")
    assert "R2" not in page.locator("#table").inner_text()
    expect(page.locator(".ghost")).to_have_count(0)
    button(page, "Seal").click()
    expect(log(page)).to_contain_text("Shannon sails R2.")


def test_a_whole_turn_by_touch(visitors, duel):
    ann = visitors.seated(duel.ann, PHONE)
    ann.locator('.dot[data-plot="2"]').tap()
    ann.locator('.handle[data-plot="2L"]').tap()
    expect(ann.get_by_text("She ends heading north,")).to_be_visible()
    button(ann, "Seal").tap()
    duel.bob.answer()

    at_step(ann, "1.0.1.action")
    ann.get_by_label("Rigging", exact=True).and_(ann.get_by_role("radio")).tap()
    expect(ann.locator(".odds")).to_contain_text("elite crew")
    button(ann, "Seal").tap()
    duel.bob.answer()

    button(ann, "Log").tap()
    expect(log(ann)).to_contain_text(re.compile("Shannon (rakes|fires on) Chesapeake"))
    assert ann.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def test_a_whole_turn_by_keyboard_is_announced(visitors, duel):
    ann = visitors.seated(duel.ann)
    announced = ann.get_by_role("status")
    ann.keyboard.type("l2")
    expect(ann.get_by_role("alert")).to_contain_text("Rule: Attitude to the wind")
    ann.keyboard.press("Backspace")
    ann.keyboard.type("1")
    ann.keyboard.press("Enter")
    duel.bob.answer()

    expect(announced).to_contain_text("Shannon sails L1. Chesapeake sails 3. Shannon's guns bear.")
    seal_by_key(ann)
    duel.bob.answer()

    expect(announced).to_contain_text("Shannon rakes Chesapeake")
    expect(announced).to_contain_text("Plot Shannon's move")


def test_the_gm_views_the_table_as_each_audience(visitors, duel):
    duel.ann.answer(plots={"shannon": "R2"})
    gm = visitors.seated(duel.gm)
    for audience, plots in (("united-states", 0), ("britain", 1), ("spectators", 0), ("gm", 1)):
        gm.get_by_label("View as").select_option(audience)
        expect(gm.locator(".ghost")).to_have_count(plots)


@pytest.mark.slow
def test_the_gm_shows_spectators_everything(visitors, duel):
    duel.ann.answer(plots={"shannon": "R2"})
    gm, sam = visitors.seated(duel.gm), visitors.seated(duel.sam)
    button(gm, "Table settings").click()
    button(gm, "Let spectators see everything").click()
    button(gm, "Show them every secret, as it happens?").click()

    expect(sam.locator(".sealed")).to_have_text("R2")


def test_chat_dice_and_pings(visitors, duel):
    ann, bob = visitors.seated(duel.ann), visitors.seated(duel.bob)
    ann.get_by_label("Who hears").select_option("side")
    ann.get_by_label("Message").fill("Wear ship")
    button(ann, "Send").click()
    ann.get_by_label("Who hears").select_option("all")
    button(ann, "Roll dice").click()
    button(ann, "2d6").click()
    button(ann, "Ping a place on the chart").click()
    ann.locator(".sea").click(position={"x": 300, "y": 300})

    expect(bob.locator(".point")).to_have_text("Ann")
    expect(log(bob)).to_contain_text("Ann rolls 2d6")
    expect(log(ann)).to_contain_text("Wear ship")
    expect(log(bob)).not_to_contain_text("Wear ship")


def test_users_text_stays_text(visitors, duel):
    markup = "<img src=x onerror=alert(1)>"
    duel.gm.invite(markup).do("say", text=f"<b>{markup}</b>")
    sam = visitors.seated(duel.sam)

    expect(log(sam)).to_contain_text(f"{markup} <b>{markup}</b>")
    sam.goto("/")
    expect(sam.locator(".my-tables")).to_contain_text(markup)


@pytest.mark.parametrize("audience", ["britain", "united-states"])
def test_a_gm_goes_blind_while_viewing_as_a_side_and_plays_on(visitors, duel, audience):
    duel.gm.do("give_side", side="britain", to="computer")
    duel.gm.do("take_side", side="britain")
    gm = visitors.seated(duel.gm)
    gm.get_by_label("View as").select_option(audience)
    button(gm, "Table settings").click()
    button(gm, "Play blind").click()
    button(gm, "Close").click()

    expect(gm.locator("#plot")).to_be_visible()
    button(gm, "Invite").click()
    expect(gm.get_by_role("region", name="Players")).to_be_visible()


@pytest.mark.slow
def test_log_lines_and_refusals_link_to_their_rule(visitors, duel):
    duel.ann.answer()
    duel.bob.answer()
    duel.ann.answer()
    duel.bob.answer()
    ann = visitors.seated(duel.ann)
    ann.keyboard.type("9")
    refusal = ann.get_by_role("alert").get_by_role("link")
    expect(refusal).to_have_attribute("href", "/rules/wsim/#allowance")

    log(ann).get_by_text("Shannon sails 4.").first.click()
    with ann.context.expect_page() as opened:
        log(ann).get_by_role("link", name="Rule: Writing a plot").click()
    expect(opened.value.locator(":target")).to_contain_text("Writing a plot")
