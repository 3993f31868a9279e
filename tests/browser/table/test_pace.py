"""The clock, advice, draws, resigning, and the turns that a player missed."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.chromium import PHONE, button, prompt
from tests.support.client import Duel, Seat


def test_a_player_takes_advice_on_the_clock_and_the_sides_agree_a_draw(visitors, server):
    duel = Duel(server, seed=1)
    duel.gm.do("set_pace", seconds=120)
    ann = visitors.seated(duel.ann, PHONE)
    expect(ann.get_by_role("timer")).to_contain_text(re.compile(r"1:[0-5]\d"))

    # Advice that is put away before it comes leaves the draft alone.
    asked = []
    ann.route("**/advice*", lambda route: asked.append(route), times=1)
    button(ann, "Ask for advice").click()
    button(ann, "Put the advice away").click()
    with ann.expect_request_finished(lambda request: "/advice" in request.url):
        asked[0].continue_()
    button(ann, "Table settings").click()
    expect(button(ann, "Undo")).to_be_disabled()

    # Esc closes a dialog, though leaving a button that asks again redraws the page.
    button(ann, "Resign").click()
    button(ann, "Give up the game?").press("Escape")
    advice = duel.ann.call("/advice")[1]
    button(ann, "Ask for advice").click()

    expect(ann.locator(".advice")).to_have_text(advice["why"])
    button(ann, "Undo").click()
    expect(ann.locator(".advice")).to_have_text(f"The advice was: {advice['why']}")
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


@pytest.mark.slow
def test_my_tables_shows_our_turn_and_coming_back_plays_what_was_missed(visitors, server):
    duel = Duel(server, seed=1)
    ann = visitors.seated(duel.ann, reduced_motion="no-preference")
    expect(prompt(ann)).to_contain_text("Plot Shannon")
    duel.ann.answer()
    expect(prompt(ann)).to_contain_text("Waiting for Bob")
    ann.goto(server.url)
    expect(ann.locator(".my-tables li")).not_to_contain_text("Your turn")

    duel.bob.answer()
    while duel.gm.view["turn"] < 5:
        duel.ann.answer()
        duel.bob.answer()
    ann.reload()
    expect(ann.locator(".my-tables li")).to_contain_text("Your turn")
    ann.locator(".my-tables li > a").click()
    expect(ann.locator(".banners")).to_contain_text("While you were away: turn 1")
    expect(ann.locator(".banners")).to_contain_text("While you were away: turn 2")
    button(ann, "Skip").click()
    expect(ann.locator(".banners")).to_be_empty()


@pytest.mark.slow
def test_consorts_share_orders_only_while_theirs_are_alike(visitors, server):
    host = Seat.host(server, "Ann", "player", "voyage/the-rains", seed=1)
    host.do("take_side", side="convoy")
    host.do("start")
    ann = visitors.seated(host)
    together = ann.get_by_label("The same orders for")

    together.uncheck()
    ann.get_by_role("button", name=re.compile(r"\bnorth$", re.IGNORECASE)).click()
    together.check()
    button(ann, "Undo").click()
    expect(together).not_to_be_checked()


@pytest.mark.slow
def test_a_side_that_has_resigned_is_told_so_while_the_rest_play_on(visitors, server):
    gm = Seat.host(server, scenario="scalawag/four-way", seed=1)
    players = [gm.invite(name) for name in ("Ann", "Bob", "Cat", "Dan")]
    for player, side in zip(players, gm.view["sides"], strict=True):
        player.do("take_side", side=side["id"])
    gm.do("start")
    for player in players:
        player.answer()
    players[0].do("resign")

    ann = visitors.seated(players[0])
    expect(prompt(ann)).to_contain_text("Your side has resigned. Waiting for")
    button(ann, "Table settings").click()
    expect(ann.get_by_role("dialog").get_by_label("Blue", exact=True)).to_contain_text("Resigned")
