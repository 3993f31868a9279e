"""A press that was meant for something else does nothing, and a double press acts once."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.chromium import at_step, button, prompt
from tests.browser.support.interception import Interceptor
from tests.browser.support.touch_and_keys import say
from tests.browser.table.test_gm import overrule
from tests.support.client import Seat
from tests.support.games.voyage_table import VoyageTable

pytestmark = pytest.mark.slow


def seated_with_a_clock(visitors, seat):
    """Return the seat's page, whose time `stop_time` can stop."""
    page = visitors.page()
    page.clock.install()
    page.goto(f"/seat/{seat.token}")
    button(page, "Take my seat").click()
    expect(prompt(page)).to_be_visible()
    return page


def stop_time(page):
    """Make whatever follows happen in one instant, however slow the machine is."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)


def middle(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_request_goes_below_a_draw_offer_and_cannot_take_a_click_meant_for_it(visitors, server):
    host = Seat.host(server, "Ann", "player")
    rival = host.invite("Bob")
    for seat, side in zip((host, rival), host.view["sides"], strict=True):
        seat.do("take_side", side=side["id"])
    host.do("start")
    bob = seated_with_a_clock(visitors, rival)
    host.do("offer_draw")
    expect(button(bob, "Agree")).to_be_enabled()
    aim = middle(button(bob, "Agree"))

    stop_time(bob)
    host.do("become_gm")
    expect(bob.locator(".requests .banner")).to_contain_text(["A draw", "become the GM"])
    assert middle(button(bob, "Agree")) == aim

    host.do("offer_draw", agree=False)
    expect(button(bob, "Agree")).to_be_hidden()
    assert middle(bob.locator(".requests .main"))[1] == pytest.approx(aim[1], abs=15)
    bob.mouse.click(*aim)
    expect(button(bob, "Allow")).to_be_visible()
    bob.clock.resume()
    say(bob, "Not so fast")
    assert host.state()["you"]["role"] == "player"


def test_quick_presses_all_steer_but_a_repeated_enter_or_click_seals_one_step(visitors, duel):
    duel.bob.answer()
    ann = seated_with_a_clock(visitors, duel.ann)
    expect(button(ann, "Ahead")).to_be_enabled()
    stop_time(ann)
    ann.mouse.click(*middle(button(ann, "Ahead")), click_count=3)
    expect(ann.locator("#plot")).to_have_value("3")

    ann.keyboard.press("Enter")
    at_step(ann, "1.0.1.action")
    expect(ann.locator(".prompt .main")).to_have_attribute("data-guarded", "")
    ann.keyboard.press("Enter")
    ann.keyboard.press("Control+Enter")
    ann.mouse.click(*middle(ann.locator(".prompt .main")))
    say(ann, "Still thinking")
    assert duel.ann.default() is not None

    ann.clock.run_for(600)
    ann.keyboard.press("Control+Enter")
    expect(prompt(ann)).to_contain_text("Waiting for Bob")


def test_the_second_click_on_a_voyages_seal_does_not_belay(visitors, server):
    race = VoyageTable(server, "voyage/spice-race")
    race.gm.do("start")
    ann = seated_with_a_clock(visitors, race.ann)
    ann.keyboard.press("6")
    sent = []
    ann.on("websocket", lambda link: link.on("framesent", sent.append))
    ann.reload()
    expect(button(ann, "Seal")).to_be_enabled()

    stop_time(ann)
    button(ann, "Seal").click()
    expect(button(ann, "Belay")).to_be_visible()
    ann.mouse.click(*middle(button(ann, "Belay")))
    say(ann, "Under way")

    assert any("Under way" in frame for frame in sent)
    assert not any('"do":"belay"' in frame for frame in sent)


def test_a_double_click_adds_one_ship_and_is_not_refused(visitors, duel):
    wire = Interceptor(visitors, duel.gm)
    gwen = wire.page
    button(gwen, "The GM's controls").click()
    button(gwen, "Overrule or hide").click()
    overrule(gwen, "ship", "", Name="Lurker")
    gwen.locator(".sea").click(position={"x": 700, "y": 120})

    button(gwen, "Add her").dblclick()
    expect(gwen.get_by_label("Which", exact=True)).to_have_value("lurker")
    expect(gwen.get_by_role("alert")).to_have_count(0)
    say(gwen, "Sail ho")
    assert [command["do"] for command in wire.commands] == ["overrule", "say"]
