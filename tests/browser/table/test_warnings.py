"""The page says what will be lost or undone before it is, and what was dropped afterwards."""

import pytest
from playwright.sync_api import expect

from tests.browser.recovery.test_click_guard import seated_with_a_clock, stop_time
from tests.browser.support.chromium import PHONE, at_step, button, prompt
from tests.browser.support.interception import Interceptor
from tests.browser.support.touch_and_keys import say
from tests.browser.table.test_gm import overrule, press_and_confirm
from tests.browser.table.test_kept_orders import battle, ship
from tests.support.games.campaign import at_the_narrows
from tests.support.transfer import play_until

pytestmark = pytest.mark.slow


def banner(page):
    return page.locator(".banners .banner")


def test_a_phone_is_told_what_the_clock_will_do_and_of_each_order_that_is_dropped(visitors, duel):
    duel.gm.do("set_pace", seconds=3600)
    ann = visitors.seated(duel.ann, PHONE)
    expect(ann.locator(".prompt")).to_contain_text("the usual order is given, not your draft")
    button(ann, "Right").tap()
    duel.bob.answer()
    duel.gm.do("skip_seat", seat=2)
    expect(banner(ann)).to_contain_text("Gwen skips Ann")
    expect(banner(ann)).to_contain_text("moved on before you sealed")
    expect(banner(ann)).to_be_in_viewport(ratio=1)
    button(ann, "Dismiss").tap()

    duel.gm.do("rewind", turn=1)
    at_step(ann, "1.1.1.plot")
    expect(banner(ann)).to_have_count(0)
    button(ann, "Right").tap()
    table = ann.url
    ann.goto("/")
    duel.gm.do("rewind", turn=1)
    ann.goto(table)
    expect(banner(ann)).to_contain_text("rewound, so the orders that you were writing")

    duel.bob.answer()
    button(ann, "Right").tap()
    button(ann, "Seal").tap()
    at_step(ann, "1.2.1.action")
    expect(banner(ann)).to_have_count(0)

    duel.gm.do("remove_seat", seat=2)
    expect(prompt(ann)).to_have_text("You no longer have a place at this table.")
    expect(ann.locator(".prompt button")).to_have_count(0)


def test_the_gm_reads_what_a_rewind_undoes_and_keeps_changes_to_two_ships(visitors, duel):
    duel.ann.answer(plots={"shannon": "1"})
    duel.bob.answer()
    duel.ann.answer(orders={})
    duel.bob.answer(orders={})
    gwen = visitors.seated(duel.gm)
    button(gwen, "The GM's controls").click()
    button(gwen, "Overrule or hide").click()
    overrule(gwen, "ship", "chesapeake", Hull="2")
    gwen.get_by_label("Which", exact=True).select_option("shannon")
    expect(gwen.get_by_label("Hull", exact=True)).not_to_have_value("2")
    gwen.get_by_label("Which", exact=True).select_option("chesapeake")
    expect(gwen.get_by_label("Hull", exact=True)).to_have_value("2")

    button(gwen, "The GM's controls").click()
    undone = gwen.locator("#rewind-undoes")
    expect(undone).to_contain_text("This undoes all of turn 2 so far")
    expect(undone).not_to_contain_text("Shannon sails")
    gwen.get_by_label("To the start of turn").fill("1")
    expect(undone).to_contain_text("This undoes turns 1 to 2")
    expect(undone).to_contain_text("Shannon sails 1.")
    press_and_confirm(gwen, "Rewind", "Rewind for everyone?")
    at_step(gwen, "1.1.1.plot")
    expect(gwen.get_by_label("Hull", exact=True)).to_have_value("2")


def test_keys_ask_before_an_order_that_cannot_be_undone_and_a_repeat_is_no_answer(visitors, server):
    duel = battle(server, ship("a", anchored=True))
    ann = seated_with_a_clock(visitors, duel.ann)
    ann.get_by_label("Cut the cable").check()
    stop_time(ann)
    ann.keyboard.press("Enter")
    expect(prompt(ann)).to_contain_text("Cut the cable of Ajax?")
    ann.keyboard.press("Escape")
    expect(prompt(ann)).not_to_contain_text("Cut the cable")

    ann.clock.run_for(600)
    for key in ("Control+Enter", "Control+Enter", "Enter"):
        ann.keyboard.press(key)
    say(ann, "Shall I?")
    expect(prompt(ann)).to_contain_text("Cut the cable of Ajax?")
    assert "anchor" not in duel.ann.view["game"]["secrets"]["a"]

    ann.clock.run_for(600)
    ann.keyboard.press("Control+Enter")
    expect(prompt(ann)).to_contain_text("Waiting")
    assert duel.ann.view["game"]["secrets"]["a"]["anchor"] == "cut"


def test_notes_are_saved_as_they_are_typed_and_a_clash_loses_neither_version(visitors, duel):
    wire = Interceptor(visitors, duel.gm)
    gwen, notes = wire.page, wire.page.get_by_label("Private notes")
    button(gwen, "The GM's controls").click()
    notes.fill("The wind backs")
    wire.wait_for(lambda: duel.gm.view["notes"] == "The wind backs")
    duel.gm.do("set_notes", text="The wind veers")
    expect(notes).to_have_value("The wind veers")

    # This save is held up until another tab's has been made.
    wire.answer = lambda command: {}
    notes.fill("Mine")
    wire.wait_for(lambda: wire.commands[-1]["text"] == "Mine")
    wire.cut()
    duel.gm.do("set_notes", text="Theirs")
    wire.answer = lambda command: None
    wire.mend()
    button(gwen, "Close").click()
    say(gwen, "Back")
    assert duel.gm.view["notes"] == "Theirs"

    button(gwen, "Compare them").click()
    expect(notes).to_have_value("Mine")
    expect(gwen.get_by_label("Saved elsewhere")).to_have_value("Theirs")
    button(gwen, "Keep both").click()
    wire.wait_for(lambda: duel.gm.view["notes"] == "Theirs\n\nMine")


def test_at_a_shared_screen_a_skipped_player_is_told_when_the_screen_comes_back(visitors, duel):
    wire = Interceptor(visitors, duel.ann)
    page = wire.page
    wire.share_with(duel.bob)
    button(page, "I am Ann").click()
    page.get_by_label("Shannon's plot").fill("1")
    duel.gm.do("skip_seat", seat=2)
    button(page, "I am Bob").click()
    expect(page.get_by_label("Chesapeake's plot")).to_be_visible()
    expect(banner(page)).to_have_count(0)

    duel.bob.answer()
    duel.bob.answer()
    button(page, "I am Ann").click()

    expect(banner(page)).to_contain_text("Gwen skips Ann")


def test_a_rewind_names_the_fates_that_it_takes_back(visitors, server):
    gm, ann = at_the_narrows(server)
    gm.do("open_battle", ruleset="wsim")
    gm.do("end_scene")
    gm.do("carry_back", fates={"cormorant": "sunk"})
    play_until(3, gm, ann)
    gm.do("rewind", turn=2)
    gwen = visitors.seated(gm)

    button(gwen, "The GM's controls").click()
    undone = gwen.locator("#rewind-undoes")
    expect(undone).to_contain_text("This undoes")
    expect(undone).not_to_contain_text("Cormorant is sunk")
    gwen.get_by_label("To the start of day").fill("1")
    expect(undone).to_contain_text("takes back what came of battle")
    expect(undone).to_contain_text("Cormorant is sunk")


def test_a_dialog_is_not_shut_by_a_double_click_or_a_drag_that_leaves_it(visitors, duel):
    gwen = visitors.seated(duel.gm)
    for _ in range(2):  # The second time, its script has been fetched and it opens at once.
        button(gwen, "The GM's controls").dblclick(delay=60)
        notes = gwen.get_by_label("Private notes")
        notes.fill("The wind backs")
        notes.hover()
        gwen.mouse.down()
        gwen.mouse.move(5, 5)
        gwen.mouse.up()
        expect(notes).to_be_visible()

        gwen.mouse.click(5, 5)
        expect(notes).to_be_hidden()


def test_at_the_end_a_player_is_told_who_sets_up_the_next_scene(visitors, duel):
    ann = visitors.seated(duel.ann, PHONE)
    duel.gm.do("skip_seat", seat=2)
    expect(banner(ann)).to_contain_text("Gwen skips Ann")

    duel.gm.do("end_scene")

    expect(ann.locator(".prompt")).to_contain_text("Gwen can set up another scene")
    expect(ann.locator(".prompt .main")).to_have_count(0)
    expect(banner(ann)).to_have_count(0)
