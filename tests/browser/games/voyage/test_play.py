"""A voyage played with the mouse, by a crew and their GM."""

import pytest
from playwright.sync_api import expect

from tests.browser.games.voyage.controls import drag, fill_in, select_tool, tap
from tests.browser.support.chromium import at_step, button, log, prompt
from tests.support.client import Seat, until
from tests.support.games.voyage_table import VoyageTable

_BEACON = {"kind": "landmark", "square": [23, 19], "name": "Old Beacon", "lit": True}


def reckoning(page):
    return page.locator(".reckoning b")


@pytest.mark.slow
def test_a_crew_sails_gets_lost_sights_land_weathers_a_storm_and_gets_a_fix(visitors, server):
    table = VoyageTable(server)
    table.gm.do("fit_out", ship="petrel", navigator=1, helmsman=-10)
    gwen, ann, bob, sam = map(visitors.seated, (table.gm, table.ann, table.bob, table.sam))
    button(gwen, "Start").click()

    # One square east, by a navigator who cannot find her way.
    expect(prompt(ann)).to_have_text("Set a course for Petrel.")
    expect(prompt(bob)).to_have_text("Waiting for Ann.")
    tap(ann, (1, 0))
    expect(ann.get_by_label("Length of leg 1")).to_have_value("1")
    button(ann, "Seal").click()
    expect(reckoning(sam)).to_have_text("1E 0N")
    expect(log(gwen)).to_contain_text("Petrel is displaced 1 square")
    expect(gwen.locator(".craft.ghost")).to_be_visible()
    for page in (ann, bob, sam):
        expect(log(page)).to_contain_text("Petrel sails 1 square east, to 1E 0N.")
        expect(log(page)).not_to_contain_text("displaced")

    # The GM paints an island just out of sight, and she sails toward it.
    x, y = table.gm.view["game"]["truth"]["hulls"]["petrel"]["square"]
    select_tool(gwen, "Paint the map")
    drag(gwen, (x + 3, y - 2), (x + 3, y - 1))
    until(lambda: table.gm.view["game"]["sea"]["tiles"])
    expect(ann.locator(".land")).to_have_count(0)
    table.gm.do("fit_out", ship="petrel", navigator=20)
    tap(ann, (2, 0))
    button(ann, "Seal").click()
    expect(log(sam)).to_contain_text("Petrel sights land 2 squares to the north-east.")
    expect(sam.locator(".land")).to_be_visible()
    if table.gm.view["turn"] == 2:
        button(ann, "Seal").click()
    at_step(bob, "1.0.3.dawn")

    select_tool(bob, "Name a place")
    tap(bob, (4, -2))
    bob.get_by_label("Name", exact=True).fill("<b>Bob's Rock")
    bob.keyboard.press("Enter")
    for page in (ann, gwen, sam):
        expect(page.locator(".naming text")).to_have_text("<b>Bob's Rock")

    # The helmsman sees the odds, sails on, and the GM spares her the worst.
    gwen.get_by_label("Rainy").check()
    fill_in(gwen, "Today's score", 10)
    expect(prompt(bob)).to_contain_text("Will Petrel sail on, or ride it out?")
    expect(bob.locator(".chances")).to_contain_text("d20 \N{MINUS SIGN}6 against 3d6")
    bob.get_by_label("Sail on").check()
    expect(bob.locator(".chances")).to_contain_text("d20 \N{MINUS SIGN}8 against 3d6")
    button(bob, "Seal").click()
    button(ann, "Add a leg south").click()
    button(ann, "Seal").click()
    expect(prompt(ann)).to_contain_text("The storm has hit Petrel.")
    button(ann, "Seal").click()
    expect(prompt(gwen)).to_contain_text("Petrel meets the storm sailing on.")
    expect(log(ann)).not_to_contain_text("meets the storm")
    button(gwen, "Battered").click()
    expect(log(sam)).to_contain_text("Petrel meets the storm sailing on, and is battered.")

    at_step(ann, "1.0.4.dawn")
    believed = reckoning(ann).inner_text()
    button(gwen, "Give a fix").click()
    expect(reckoning(ann)).not_to_have_text(believed)
    expect(log(bob)).to_contain_text(f"not {believed}.")
    expect(gwen.locator(".craft.ghost")).to_have_count(0)

    table.gm.do("end_scene")
    button(gwen, "Reveal the track").click()
    button(gwen, "Show everyone the true track?").click()
    expect(sam.locator(".track.hindsight .run")).to_be_attached()


@pytest.mark.slow
def test_the_gm_makes_a_sea_with_a_light_and_a_ship_on_a_route(visitors, server):
    gm = Seat.host(server, scenario="voyage/first-voyage")
    gwen = visitors.seated(gm, color_scheme="dark")
    for label, value in {"Width": 24, "Height": 20, "Land %": 1, "Seed": 4}.items():
        gwen.get_by_label(label).fill(str(value))
    button(gwen, "Make a new sea").click()
    button(gwen, "Replace this sea for good?").click()
    expect(log(gwen)).to_contain_text("24 by 20, 1% land, from the seed 4")

    select_tool(gwen, "Paint the map")
    gwen.get_by_label("Terrain").select_option("^")
    tap(gwen, (23, 19))
    until(lambda: gm.call("/preview", {"do": "set_place", "place": _BEACON})[0] == 200)
    select_tool(gwen, "Ports, landmarks and lights")
    tap(gwen, (23, 19))
    gwen.get_by_label("Name", exact=True).fill("Old Beacon")
    gwen.get_by_label("Shows a light").check()
    button(gwen, "Save").click()
    expect(gwen.locator(".editing", has_text="Shows a light")).to_have_count(0)

    select_tool(gwen, "Ships and routes")
    tap(gwen, (23, 0))
    tap(gwen, (23, 9))
    gwen.get_by_label("Name", exact=True).fill("Shade")
    button(gwen, "Save").click()
    expect(gwen.locator(".craft", has_text="Shade")).to_be_visible()

    game = gm.view["game"]
    assert _BEACON in game["sea"]["places"].values()
    assert [each["route"] for each in game["truth"]["strangers"].values()] == [[[23, 9]]]
