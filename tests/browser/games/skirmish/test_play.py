"""Whole stretches of a skirmish, played on the page by captains and a GM."""

import json
import math

import pytest
from playwright.sync_api import expect

from tests.browser.support.chromium import PHONE, button, log, prompt
from tests.browser.table.test_gm import on_chart, press_and_confirm
from tests.support.client import Duel, until

BRIGS = "skirmish/even-match"


@pytest.fixture
def brigs(server):
    """Kestrel moves first, and her first two tacks roll 4 and 14."""
    return Duel(server, scenario=BRIGS, seed=4)


def legs(page):
    return page.get_by_role("list", name="Legs").get_by_role("listitem")


def seal(page, name):
    expect(prompt(page)).to_contain_text(name)
    button(page, "Seal").click()
    expect(prompt(page)).to_contain_text("Waiting")


def kestrel(table):
    return table.gm.view["game"]["ours"]["kestrel"]


def moving_ship_on_screen(page):
    """The moving ship's pixel, and the pixels in a foot."""
    expect(page.locator(".plotted")).to_be_attached()
    return page.locator(".helmed").evaluate(
        "ship => { const m = ship.getScreenCTM(); return [m.e, m.f, 3 * Math.hypot(m.a, m.b)] }"
    )


def start_drag(page):
    """Presses on the moving ship. Returns a way to move the pointer, in feet east and north."""
    x, y, foot = moving_ship_on_screen(page)
    page.mouse.move(x, y)
    page.mouse.down()
    return lambda east, north, steps=5: page.mouse.move(
        x + east * foot, y - north * foot, steps=steps
    )


@pytest.mark.slow
def test_two_captains_and_a_gm_play_a_failed_tack_a_recovery_and_a_broadside(visitors, brigs):
    ann, gwen = visitors.seated(brigs.ann), visitors.seated(brigs.gm)
    bob = visitors.seated(brigs.bob, PHONE)

    gwen.get_by_role("button", name="Queue a change").click()
    gwen.get_by_label("In round").fill("9")
    gwen.get_by_label("Strength").select_option("gale")
    button(gwen, "Add it").click()
    expect(gwen.get_by_role("region", name="The wind to come")).to_contain_text("Round 9: gale")

    ann.locator("[data-heading='2']").click()
    expect(legs(ann)).to_contain_text(["2 to port"])
    seal(ann, "Kestrel")
    seal(bob, "Heron")

    # Commander 2 and Maneuverability 4 - 1 against 15: she needs a 10.
    expect(ann.get_by_text("55% to tack")).to_be_visible()
    button(ann, "Tack").click()
    expect(legs(ann)).to_contain_text(["3 to port"])
    luffed = kestrel(brigs)["pose"]
    seal(ann, "Kestrel")
    for page in (ann, gwen):
        expect(on_chart(page, "Kestrel, in irons")).to_be_attached()
    expect(log(bob)).to_contain_text("Kestrel misses stays")
    assert kestrel(brigs)["pose"] == pytest.approx({**luffed, "y": luffed["y"] - 5, "heading": 0})
    seal(bob, "Heron")

    expect(prompt(ann)).to_contain_text("in irons")
    expect(ann.get_by_text("60% to tack")).to_be_visible()
    button(ann, "Starboard").click()
    expect(legs(ann)).to_contain_text(["1 to port"])
    button(ann, "Roll this much, then go on").click()
    expect(log(gwen)).to_contain_text("Kestrel gets out of irons.")

    broadside = ann.get_by_role("group", name="Starboard guns at Heron, from here")
    expect(ann.get_by_text("half of 6 guns")).to_be_visible()
    button(broadside, "Fire at the rigging").click()
    seal(ann, "Kestrel")
    expect(log(bob)).to_contain_text("Kestrel fires her starboard guns at Heron's rigging")
    expect(ann.get_by_role("article", name="Kestrel")).to_contain_text("loads in")
    for secret in ("loads in", "gale", "To hit:"):
        assert secret in gwen.locator("main").text_content()
        assert secret not in bob.locator("main").text_content()


@pytest.mark.slow
def test_a_dragged_path_shows_its_cost_and_is_never_throttled(visitors, brigs):
    ann, answers = visitors.page(), []
    ann.on("websocket", lambda ws: ws.on("framereceived", lambda f: answers.append(json.loads(f))))
    ann.goto(f"/seat/{brigs.ann.token}")
    button(ann, "Take my seat").click()

    move_to = start_drag(ann)
    for step in range(300):
        move_to(20 + 8 * math.sin(step), 0, steps=1)
    move_to(15, 0)
    expect(ann.locator(".tally")).to_contain_text("4 turns left")
    ann.mouse.up()
    expect(legs(ann).first).to_contain_text("25%")

    move_to = start_drag(ann)
    move_to(15, 0)
    move_to(45, 30)
    expect(ann.locator(".tally")).to_contain_text("50%")
    ann.mouse.up()
    expect(legs(ann)).to_contain_text(["25%", "2 to port", "50%"])

    # 15 ft abeam costs 20 of her 45, and the other 25 buy half as much off the bow.
    ann.get_by_label("Feet in leg 1").fill("15")
    ann.get_by_label("Feet in leg 1").blur()
    expect(ann.get_by_label("Feet in leg 3")).to_have_value("12.5")
    seal(ann, "Kestrel")

    slant = 12.5 * math.sqrt(0.5)
    assert kestrel(brigs)["pose"] == pytest.approx(
        {"x": -235 + slant, "y": slant - 5, "heading": 2}
    )
    results = [each for each in answers if each["type"] == "result"]
    assert len(results) > 10
    assert not any(each.get("retry") for each in results)


@pytest.mark.slow
def test_a_captain_fits_out_works_her_party_and_holds_course(visitors, server):
    table = Duel(server, start=False, scenario=BRIGS, seed=4)
    ann = visitors.seated(table.ann)
    expect(button(ann, "Fit out Heron")).to_have_count(0)
    button(ann, "Fit out Kestrel").click()
    ann.get_by_label("Stock ship").select_option("cutter")
    ann.get_by_label("Speed, ft").fill("-3")
    button(ann, "Fit her out").click()
    expect(ann.get_by_role("alert")).to_contain_text(
        "Speed: -3 is too small. Give a whole number of at least 5."
    )
    ann.get_by_label("Speed, ft").fill("20")
    ann.get_by_label("Base Maneuverability").fill("1")
    ann.get_by_label("Base Maneuverability").blur()
    ann.get_by_label("Crew", exact=True).select_option("average")
    expect(ann.locator(".yard")).to_contain_text("Kestrel has Maneuverability 1")
    button(ann, "Fit her out").click()
    expect(ann.get_by_role("article", name="Kestrel")).to_contain_text("44 by 13 ft")
    assert kestrel(table)["design"]["speed"] == 20
    expect(ann.get_by_role("article", name="Kestrel")).to_contain_text("show when play begins")
    expect(ann.get_by_role("article", name="Kestrel")).not_to_contain_text("Speed")

    ann.reload()
    button(ann, "Fit out Kestrel").click()
    expect(ann.get_by_label("Speed, ft")).to_have_value("20")
    button(ann, "Leave her as she is").click()

    table.gm.do("start")
    expect(ann.get_by_role("article", name="Kestrel")).to_contain_text("20Speed")
    ann.get_by_text("Jobs aboard Kestrel").click()
    ann.get_by_label("Pilot's job").select_option("sea_lore")
    expect(log(ann)).to_contain_text("Pilot of Kestrel")

    ann.get_by_text("Hold course", exact=True).click()
    button(ann, "Seal, and hold course").click()
    until(table.bob.default)
    table.bob.answer()
    until(lambda: kestrel(table)["pose"]["x"] == pytest.approx(-220))
    button(ann, "Belay").click()
    expect(button(ann, "Belay")).to_have_count(0)
    table.bob.answer()
    expect(prompt(ann)).to_contain_text("Plot Kestrel's move")


@pytest.mark.slow
def test_the_gm_hides_a_ship_rules_on_an_escape_and_rewinds(visitors, brigs):
    gwen, ann = visitors.seated(brigs.gm), visitors.seated(brigs.ann)
    brigs.gm.do("overrule", piece="ship", key="heron", set={"place": [2000, 0], "hidden": True})
    expect(on_chart(gwen, "Heron, hidden from Blue")).to_be_attached()
    expect(ann.locator("[data-ship=heron]")).to_have_count(0)

    brigs.gm.do("overrule", piece="ship", key="heron", set={"hidden": False})
    seal(ann, "Kestrel")
    button(gwen, "Not yet").click()
    expect(log(ann)).to_contain_text("Kestrel has not escaped")

    brigs.gm.do("overrule", piece="ship", key="heron", set={"hidden": True})
    expect(ann.locator("[data-ship=heron]")).to_have_count(0)
    button(gwen, "The GM's controls").click()
    press_and_confirm(gwen, "Rewind", "Rewind for everyone?")
    expect(ann.locator("[data-ship=heron]")).to_be_attached()

    brigs.ann.answer()
    brigs.gm.do("end_scene")
    ann.goto(ann.get_by_role("link", name="Report").get_attribute("href"))
    expect(ann.locator("[data-track=kestrel]")).to_be_attached()


@pytest.mark.slow
def test_one_button_hauls_her_off_the_lee_shore_and_the_ring_says_what_is_barred(visitors, server):
    table = Duel(server, scenario="skirmish/lee-shore", seed=4)
    ann = visitors.seated(table.ann)
    ann.locator("[data-heading='9']").click()
    expect(ann.get_by_role("alert")).to_contain_text("Maneuverability 4")

    # The briefing gives her until round 2 to begin.
    seal(ann, "Petrel")
    table.bob.answer()
    for label in ("Haul round", "Go on hauling", "Go on hauling"):
        button(ann, label).click()
        expect(legs(ann)).to_contain_text(["to starboard"])
        seal(ann, "Petrel")
        table.bob.answer()

    petrel = table.gm.view["game"]["ships"]["petrel"]
    assert (petrel["pose"]["heading"], petrel.get("aground")) == (12, None)
