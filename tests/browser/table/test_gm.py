"""The GM's controls on the page, and the big screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.chromium import PHONE, at_step, button, link_for, log, prompt, violations


def press_and_confirm(page, label, question):
    """Press a button, and press it again once it asks its question."""
    button(page, label).click()
    button(page, question).click()


def overrule(gm, piece, which=None, **fields):
    gm.get_by_label("What to overrule").select_option(piece)
    if which is not None:
        gm.get_by_label("Which", exact=True).select_option(which)
    for label, value in fields.items():
        gm.locator(".overrule").get_by_label(label, exact=True).fill(value)


def on_chart(page, name):
    return page.locator(".sea .label", has_text=name)


@pytest.mark.slow
def test_the_gm_springs_a_ship_overrules_a_hit_and_rewinds_and_all_replay_it(visitors, duel):
    gwen, bob, sam = map(visitors.seated, (duel.gm, duel.bob, duel.sam))
    button(gwen, "The GM's controls").click()
    gwen.get_by_label("Private notes").fill("Spring the Lurker early.")
    button(gwen, "Overrule or hide").click()

    overrule(gwen, "ship", "", Name="Lurker")
    gwen.get_by_label("Side", exact=True).select_option("britain")
    gwen.locator(".overrule").get_by_label("Hidden").check()
    gwen.locator(".sea").click(position={"x": 700, "y": 120})
    button(gwen, "Add her").click()
    expect(on_chart(gwen, "Lurker")).to_be_attached()
    expect(gwen.get_by_label("Which", exact=True)).to_have_value("lurker")
    expect(on_chart(gwen, "Lurker")).to_contain_text("hidden")
    assert violations(gwen) == []
    assert duel.gm.view["notes"] == "Spring the Lurker early."

    duel.ann.answer(plots={"shannon": "1", "lurker": "0"})
    button(bob, "Seal").click()
    at_step(bob, "1.0.1.action")
    duel.ann.answer(orders={})
    button(bob, "Seal").click()
    at_step(sam, "1.0.2.plot")
    assert "Lurker" not in bob.content() + sam.content()

    overrule(gwen, "ship", "lurker")
    gwen.locator(".overrule").get_by_label("Hidden").uncheck()
    button(gwen, "Rule it so").click()
    for page in (bob, sam):
        expect(on_chart(page, "Lurker")).to_be_attached()

    overrule(gwen, "ship", "chesapeake", Hull="99")
    button(gwen, "Rule it so").click()
    expect(gwen.get_by_role("alert")).to_contain_text("Hull: ")
    gwen.get_by_label("Hull", exact=True).fill("2")
    button(gwen, "Rule it so").click()
    expect(log(sam).locator("[data-kind=ruling]").last).to_contain_text("Chesapeake")
    assert duel.bob.view["game"]["sea"]["ships"]["chesapeake"]["hull"] == 2

    button(gwen, "The GM's controls").click()
    press_and_confirm(gwen, "Rewind", "Rewind for everyone?")
    for page in (bob, sam):
        at_step(page, "1.1.2.plot")
        expect(log(page)).to_contain_text("Gwen rewinds the game to the start of turn 2.")
        expect(on_chart(page, "Lurker")).to_have_count(0)

    button(gwen, "The GM's controls").click()
    gwen.get_by_text("End the scene").click()
    press_and_confirm(gwen, "End it", "End it now?")
    press_and_confirm(gwen, "Show everyone all", "Show every secret, for good?")

    sam.goto(sam.get_by_role("link", name="Replay").get_attribute("href"))
    button(sam, "On a turn").click()
    expect(prompt(sam)).to_have_text("Turn 1 of 2")
    expect(sam.locator(".play")).to_have_attribute("data-turn", "1")
    expect(on_chart(sam, "Lurker")).to_have_count(0)
    sam.get_by_label("Show everything").check()
    expect(on_chart(sam, "Lurker")).to_be_attached()

    bob.goto(bob.get_by_role("link", name="Report").get_attribute("href"))
    expect(bob.locator(".plots li")).to_have_count(3)
    expect(bob.get_by_role("img", name="The ships' tracks")).to_be_visible()


@pytest.mark.slow
def test_a_big_screen_opens_with_no_click_and_shows_no_control_or_link(visitors, duel):
    gwen = visitors.seated(duel.gm)
    button(gwen, "Invite").click()
    tv = visitors.page()
    tv.goto(link_for(gwen, "Big screen"))

    duel.ann.do("say", text="Clear for action")
    expect(tv.get_by_role("log")).to_contain_text("Ann: Clear for action")
    expect(tv.locator("button:visible, input:visible, a:visible")).to_have_count(0)
    assert duel.gm.invites["spectator"] not in tv.url
    duel.gm.do("rewind", turn=1)
    expect(tv.get_by_role("log")).to_contain_text("Gwen rewinds the game")

    press_and_confirm(gwen.get_by_role("region", name="Spectators"), "Renew", "Kill the old link?")
    expect(tv.get_by_role("alert")).to_contain_text("no longer opens the table")


@pytest.mark.slow
def test_the_gm_whispers_acts_for_a_seat_and_removes_one_from_a_phone(visitors, duel):
    gwen, ann = visitors.seated(duel.gm, PHONE), visitors.seated(duel.ann)
    button(gwen, "Log").tap()
    gwen.get_by_label("Who hears chat").select_option(label="Ann only")
    gwen.get_by_label("Message").fill("You smell smoke")
    button(gwen, "Send").tap()
    expect(log(ann)).to_contain_text("You smell smoke")

    gwen.get_by_label("View as").select_option(label="Act for Ann")
    expect(prompt(gwen)).to_contain_text("Plot Shannon's move")
    button(gwen, "Seal").tap()
    expect(log(ann)).to_contain_text("Gwen, the GM, acts for Ann.")
    gwen.get_by_label("View as").select_option("gm")

    button(gwen, "The GM's controls").tap()
    button(gwen, "Pause").tap()
    expect(prompt(ann)).to_have_text("The GM has paused the game.")
    button(gwen, "People").tap()
    press_and_confirm(gwen.get_by_role("listitem", name="Ann"), "Remove", "Remove Ann?")
    expect(ann.get_by_role("alert")).to_contain_text("no longer opens the table")


@pytest.mark.slow
def test_the_overrule_form_follows_play_takes_printed_hexes_and_forgets_a_first_press(
    visitors, duel
):
    gwen = visitors.seated(duel.gm)
    button(gwen, "The GM's controls").click()
    button(gwen, "Overrule or hide").click()
    button(gwen, "Remove").click()
    overrule(gwen, "ship", "chesapeake")
    expect(button(gwen, "Remove")).to_be_visible()

    duel.ann.answer()
    duel.bob.answer(plots={"chesapeake": "3"})
    expect(gwen.get_by_label("Bow", exact=True)).to_have_value("4748")
    overrule(gwen, "ship", "chesapeake", Bow="5345", Crew="2-1-1")
    button(gwen, "Rule it so").click()
    expect(log(gwen)).to_contain_text("hex 5345")
    assert duel.gm.view["game"]["sea"]["ships"]["chesapeake"]["crew"] == [2, 1, 1]
