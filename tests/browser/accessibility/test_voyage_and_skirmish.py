"""Every state and form of a voyage and a skirmish, for axe and for a finger."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.chromium import DESKTOP, PHONE, button, prompt, violations
from tests.browser.support.touch_and_keys import touch_problems
from tests.support.client import Duel, until
from tests.support.games.campaign import short_of_cormorant
from tests.support.games.voyage_table import VoyageTable, for_a_day

pytestmark = pytest.mark.slow

SIDEWAYS = {**PHONE, "viewport": {"width": 844, "height": 390}}
DEVICES = {"desktop": DESKTOP, "phone": PHONE, "sideways": SIDEWAYS}


def open_tab(page, tab):
    """Open a phone's tab, and every fold."""
    closed = page.locator(".tabs").get_by_role("button", name=tab, expanded=False)
    if closed.is_visible():
        closed.click()
    page.locator(".panel-content details").evaluate_all(
        "(folds) => folds.forEach((fold) => { fold.open = true })"
    )
    return page


def use_tool_on(page, tool, squares):
    button(page, tool).click()
    button(page, "Type a square instead").click()
    page.locator(".typed input").fill(squares)
    button(page, "Use").click()


def making_a_sea(seated, server):
    party = VoyageTable(server)
    party.paint("#", (3, 0))
    gwen, ann = seated(party.gm), seated(party.ann)
    yield "a player's lobby", open_tab(ann, "Ships")
    expect(gwen.locator(".workspace")).to_be_attached()
    yield "the GM's lobby", open_tab(gwen, "Ships")

    use_tool_on(gwen, "Paint the map", "14,20")
    yield "painting", gwen
    use_tool_on(gwen, "Ports, landmarks and lights", "13,20")
    expect(gwen.get_by_label("Shows a light")).to_be_visible()
    yield "a place", gwen
    use_tool_on(gwen, "Ships and routes", "5,5")
    gwen.get_by_label("Square", exact=True).fill("6,6")
    button(gwen, "Use").click()
    expect(button(gwen, "Clear the route")).to_be_visible()
    yield "a stranger", gwen

    party.gm.do("start")
    party.gm.do("set_weather", day=3, score=1)
    button(gwen, "Reveal to a side").click()
    yield "the GM's desk", open_tab(gwen, "Ships")


def sailing(seated, server):
    party = VoyageTable(server)
    party.paint("_", (0, 0))
    party.paint("^", (0, -1))
    party.paint("#", (1, -1), (-1, -1))
    party.paint("x", (1, 0))
    party.gm.do("fit_out", ship="petrel", navigator=20, helmsman=-10)
    party.gm.do("start")
    party.gm.do("reveal", side=party.gm.view["sides"][0]["id"], squares=[party.square(1, 0)])
    gwen, ann, bob, sam = map(seated, (party.gm, party.ann, party.bob, party.sam))
    ann.get_by_role("button", name="Climb the hill").click()
    expect(ann.locator(".shore-party")).to_contain_text("It will make for 0E 1N.")
    yield "a party", ann
    button(ann, "Undo").click()
    for leg in ("Add a leg east", "Add a leg north-west", "Wait a day"):
        button(ann, leg).click()
    expect(ann.locator(".orders .warning").first).to_be_visible()
    yield "a course", open_tab(ann, "Orders")
    yield "a spectator", open_tab(sam, "Ships")

    use_tool_on(bob, "Make a note", "2E 1S")
    bob.get_by_label("Note", exact=True).fill("Good water")
    yield "a note", bob
    button(bob, "Write").click()
    expect(bob.locator(".note")).to_be_attached()
    button(bob, "Erase").click()
    button(bob, "Type a square instead").click()
    expect(button(bob, "Rub out “Good water”")).to_be_visible()
    yield "erasing", bob
    button(bob, "Erase").click()

    party.gm.do("set_weather", season="rainy", score=10)
    bob.get_by_label("Sail on").check()
    expect(bob.locator(".chances")).to_contain_text("foundered")
    yield "a storm", bob
    button(bob, "Seal").click()
    party.ann.answer(orders={"petrel": for_a_day("south")})
    expect(ann.get_by_text("Squares to attempt in the storm")).to_be_visible()
    yield "the storm hits", ann
    party.ann.answer()
    expect(button(gwen, "Crippled")).to_be_visible()
    yield "a verdict", gwen
    yield "under way", ann

    button(gwen, "Crippled").click()
    party.gm.do("end_scene")
    button(gwen, "Reveal the track").click()
    button(gwen, "Show everyone the true track?").click()
    expect(ann.locator(".track-legend")).to_be_attached()
    yield "the end", open_tab(ann, "Ships")


def meeting(seated, server):
    gm, crew = short_of_cormorant(server)
    gwen = seated(gm)
    crew.answer(orders={"wayfarer": for_a_day("east")})
    expect(prompt(gwen)).to_contain_text("meets Cormorant")
    yield "a meeting", open_tab(gwen, "Ships")

    race = VoyageTable(server, "voyage/spice-race")
    race.gm.do("start")
    yield "a race", open_tab(seated(race.ann), "Orders")
    yield "a race's spectator", open_tab(seated(race.sam), "Ships")


def fighting(seated, server):
    table = Duel(server, start=False, scenario="skirmish/even-match", seed=4)
    gwen, ann, sam = map(seated, (table.gm, table.ann, table.sam))
    button(open_tab(ann, "Ships"), "Fit out Kestrel").click()
    expect(ann.get_by_label("Stock ship")).to_be_visible()
    yield "the yard", ann
    button(ann, "Leave her as she is").click()

    table.gm.do("start")
    table.gm.do("overrule", piece="ship", key="kestrel", set={"heading": 2})
    table.gm.do("overrule", piece="ship", key="heron", set={"place": [-180, -20]})
    table.gm.do("overrule", piece="damage", key="kestrel", set={"hull_hurt": 2})
    expect(ann.locator(".orders")).to_contain_text("Hull hurt")
    yield "a move", open_tab(ann, "Orders")
    button(ann, "Fire at the hull").first.click()
    button(ann, "5 ft").click()
    button(ann, "Tack").click()
    expect(button(ann, "Roll this much, then go on")).to_be_visible()
    yield "a volley and a tack", ann
    ann.get_by_label("Feet in leg 2").fill("90")
    ann.get_by_label("Feet in leg 2").blur()
    expect(ann.locator(".orders .refusal")).to_be_visible()
    button(ann, "Ruler").click()
    yield "a fault, and the ruler", ann
    yield "the sheets", open_tab(ann, "Ships")
    yield "a spectator", open_tab(sam, "Ships")

    table.gm.do("overrule", piece="ship", key="heron", set={"place": [2000, 0]})
    table.ann.answer(hold={})
    expect(button(gwen, "Not yet")).to_be_visible()
    yield "a ruling", open_tab(gwen, "Ships")
    yield "holding course", open_tab(ann, "Orders")
    button(gwen, "She escapes").click()
    until(lambda: table.gm.view["status"] == "over")
    yield "the end", ann


def chasing(seated, server):
    table = Duel(server, scenario="skirmish/lee-shore", seed=4)
    ann = seated(table.ann)
    expect(button(ann, "Haul round")).to_be_visible()
    yield "a lee shore", ann
    table.gm.do("overrule", piece="fog", key="fog", set={"range": 60})
    expect(ann.locator(".last-seen")).to_be_attached()
    yield "fog", open_tab(ann, "Ships")


SCENES = [making_a_sea, sailing, meeting, fighting, chasing]


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("scenes", SCENES)
def test_every_control_works_with_a_screen_reader_and_by_touch(visitors, server, scenes, device):
    faults = []
    for name, page in scenes(lambda seat: visitors.seated(seat, DEVICES[device]), server):
        for theme in ("light", "dark"):
            page.emulate_media(color_scheme=theme)
            faults += [(name, theme, each) for each in violations(page)]
        if device != "desktop":
            faults += [(name, each) for each in touch_problems(page)]

    assert faults == []
