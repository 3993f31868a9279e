"""A line reaches only those who were chosen for it."""

import pytest
from playwright.sync_api import expect

from tests.browser.recovery.test_connection import chat_lines
from tests.browser.support.chromium import button, log, prompt
from tests.browser.support.interception import Interceptor
from tests.browser.support.touch_and_keys import say
from tests.support.client import Duel

pytestmark = pytest.mark.slow

LIKE_COMMANDS = [
    "!w Bob psst",
    "w/ Bob psst",
    "?w Bob psst",
    "/w Bob psst",
    "  /w Bob psst",
    "\N{ZERO WIDTH SPACE}/whisper psst",
    "\\w Bob psst",
    "\N{FULLWIDTH SOLIDUS}w Bob psst",
    "\N{IDEOGRAPHIC SPACE}/rol 2d6",
    "/roll",
]


def recipient_menu(page):
    return page.get_by_label("Who hears")


def message(page):
    return page.get_by_label("Message")


def test_a_line_for_my_side_stays_so_after_a_reload_a_refusal_and_a_curtain(visitors, duel):
    wire = Interceptor(visitors, duel.ann)
    page = wire.page
    recipient_menu(page).select_option(label="My side")
    message(page).fill("We load grape")
    page.reload()
    expect(recipient_menu(page)).to_have_value("side")

    wire.cut()
    message(page).press("Enter")
    recipient_menu(page).select_option(label="Everyone")
    wire.answer = lambda command: {"ok": False, "error": "You are muted."}
    wire.mend()
    expect(message(page)).to_have_value("We load grape")
    expect(recipient_menu(page)).to_have_value("side")

    wire.answer = lambda command: None
    wire.share_with(duel.bob)
    button(page, "I am Ann").click()
    duel.ann.answer()
    button(page, "I am Bob").click()
    expect(message(page)).to_have_value("")
    say(page, "Good luck")
    duel.bob.answer()
    duel.bob.answer()
    button(page, "I am Ann").click()
    message(page).press("Enter")

    expect(log(page)).to_contain_text("We load grape")
    assert chat_lines(duel.bob) == chat_lines(duel.sam) == ["Good luck"]


def test_a_line_or_a_ping_waits_for_a_choice_when_its_recipients_are_gone(visitors, server):
    duel = Duel(server, start=False)
    gwen, ann = visitors.seated(duel.gm), visitors.seated(duel.ann)
    recipient_menu(gwen).select_option(label="Bob only")
    message(gwen).fill("A secret")
    gwen.get_by_label("View as").select_option("spectators")
    expect(prompt(gwen)).to_contain_text("You see exactly")
    expect(recipient_menu(gwen)).to_have_value("seat:3")
    recipient_menu(ann).select_option(label="My side")
    message(ann).fill("Another")

    other_side = duel.bob.state()["you"]["side"]
    duel.gm.do("remove_seat", seat=3)
    duel.ann.do("take_side", side=other_side)
    for page in (gwen, ann):
        expect(recipient_menu(page)).to_have_value("")
        page.locator(".sea").press("p")
        expect(page.get_by_role("alert")).to_contain_text("Choose who hears")
        button(page, "Dismiss").click()
        message(page).press("Enter")
        expect(page.get_by_role("alert")).to_contain_text("Choose who hears")
        expect(message(page)).not_to_have_value("")

    recipient_menu(ann).select_option(label="Everyone")
    message(ann).press("Enter")
    expect(log(ann)).to_contain_text("Another")
    assert chat_lines(duel.gm) == ["Another"]


def test_a_spectators_line_stays_among_spectators_when_players_begin_to_hear_them(visitors, duel):
    sam = visitors.seated(duel.sam)
    message(sam).fill("He will rake her")
    duel.gm.do("set_spectators", heard=True)
    expect(recipient_menu(sam)).to_have_value("side")
    message(sam).press("Enter")

    expect(log(sam)).to_contain_text("He will rake her")
    assert chat_lines(duel.ann) == []


def test_a_line_that_was_kept_without_its_recipients_is_not_sent_to_everyone(visitors, duel):
    ann = visitors.seated(duel.ann)
    ann.evaluate(f"sessionStorage['seaboard/{duel.ann.table}/2/chat'] = '\"We load grape\"'")
    ann.reload()

    expect(message(ann)).to_have_value("We load grape")
    expect(recipient_menu(ann)).to_have_value("")


def test_what_looks_like_a_command_is_never_talk_and_dice_leave_the_line_alone(visitors, duel):
    ann = visitors.seated(duel.ann)
    for line in LIKE_COMMANDS:
        message(ann).fill(line)
        message(ann).press("Enter")
        expect(message(ann)).to_have_value(line)
    expect(ann.get_by_role("alert")).to_contain_text("looks like a command")

    message(ann).fill(" \N{FULLWIDTH SOLIDUS}roll \N{FULLWIDTH DIGIT THREE}d6")
    message(ann).press("Enter")
    expect(log(ann)).to_contain_text("Ann rolls 3d6")

    message(ann).fill("Half a thought")
    button(ann, "Roll dice").click()
    button(ann, "d20").click()
    expect(log(ann)).to_contain_text("Ann rolls d20")
    expect(message(ann)).to_have_value("Half a thought")
    assert chat_lines(duel.bob) == []
