import re

from playwright.sync_api import expect

from tests.browser.driving import PHONE, button, prompt
from tests.support.client import Duel


def test_a_player_takes_advice_on_the_clock_and_the_sides_agree_a_draw(visitors, server):
    duel = Duel(server, seed=1)
    duel.gm.do("set_pace", seconds=120)
    ann = visitors.seated(duel.ann, PHONE)
    expect(ann.get_by_role("timer")).to_contain_text(re.compile(r"1:[0-5]\d"))

    advice = duel.ann.call("/advice")[1]
    button(ann, "Ask for advice").click()
    expect(ann.locator(".advice")).to_have_text(advice["why"])
    button(ann, "Seal").press("Enter")
    expect(prompt(ann)).to_contain_text("Waiting for Bob")
    assert (
        duel.ann.view["game"]["secrets"]["shannon"]["plot"] == advice["command"]["plots"]["shannon"]
    )

    duel.gm.do("nudge", seat=2)
    expect(ann.locator(".banners")).to_contain_text("Gwen nudges Ann.")
    duel.bob.do("offer_draw")
    button(ann, "Agree").click()
    expect(prompt(ann)).to_have_text("The sides agree to a draw.")


def test_my_tables_shows_our_turn_and_coming_back_plays_what_was_missed(visitors, server):
    duel = Duel(server, seed=1)
    ann = visitors.seated(duel.ann, reduced_motion="no-preference")
    expect(prompt(ann)).to_contain_text("Plot Shannon")
    duel.ann.answer()
    expect(prompt(ann)).to_contain_text("Waiting for Bob")
    ann.goto(server.url)
    expect(ann.locator(".my-tables li")).not_to_contain_text("Your turn")

    duel.bob.answer()
    ann.reload()
    expect(ann.locator(".my-tables li")).to_contain_text("Your turn")
    ann.locator(".my-tables li > a").click()
    expect(ann.locator(".banners")).to_contain_text("While you were away: turn 1")
    button(ann, "Skip").click()
    expect(ann.locator(".banners")).to_be_empty()
