"""Whole fights of Scalawag Seas on the table page."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.games.scalawag.test_shipyard import build_the_sources_ship
from tests.browser.support.chromium import PHONE, button, fill_in_a_table, log, prompt, violations
from tests.browser.table.test_gm import on_chart, press_and_confirm
from tests.support.client import Duel, Seat, until

PRIDE = "Jhonny's Pride"


def pixel_of(page, q, r):
    return page.locator(".scalawag").evaluate(
        """(chart, [q, r]) => {
            const at = new DOMPoint(q * 45, (r + q / 2) * 30 * Math.sqrt(3));
            const { x, y } = at.matrixTransform(chart.getScreenCTM());
            return [x, y];
        }""",
        [q, r],
    )


def others_skip_until_asked(seat, others):
    def is_asked():
        for other in others:
            if other.default():
                other.do("skip", step=other.view["step"])
        return seat.default()

    return until(is_asked)


def place(gm, ship, where, heading):
    gm.do("overrule", piece="ship", key=ship, set={"hex": where, "heading": heading})


@pytest.mark.slow
def test_the_sources_ship_is_built_brought_to_a_table_of_three_and_sinks_a_ship(visitors, server):
    gm = Seat.host(server, scenario="scalawag/four-way", seed=2)
    jhonny, timmy, jimmy = (gm.invite(name) for name in ("Jhonny", "Timmy", "Jimmy"))
    for seat, side in ((jhonny, "blue"), (timmy, "red"), (jimmy, "green")):
        seat.do("take_side", side=side)
    gwen, rival = visitors.seated(gm), visitors.seated(timmy, PHONE)
    expect(prompt(gwen)).to_have_text("You can start without Gold.")
    button(gwen, "Start").click()

    page = visitors.page()
    build_the_sources_ship(page)
    page.goto(f"/seat/{jhonny.token}")
    button(page, "Take my seat").click()
    button(page, f"Swap in {PRIDE}").click()
    expect(page.get_by_role("list", name="Your fleet")).to_contain_text("45-ton corvette")
    assert violations(page) == []
    button(page, "Seal").click()
    expect(prompt(page)).to_contain_text("Waiting for Timmy and Jimmy")
    assert PRIDE not in rival.content()
    expect(gwen.get_by_role("article", name="The fleet of Blue")).to_contain_text("1 iron")

    button(rival, "Swap in Gnat").tap()
    button(rival, "Seal").tap()
    jimmy.answer()
    expect(on_chart(rival, PRIDE)).to_be_attached()
    place(gm, "blue-1", [0, 2], 1)
    place(gm, "red-1", [-2, 1], 0)

    others_skip_until_asked(jhonny, (timmy, jimmy))
    expect(page.locator(".in-reach")).to_be_attached()
    page.mouse.click(*pixel_of(page, 0, 0))
    page.locator("[data-heading='3']").click()
    expect(page.locator(".outcome")).to_contain_text("heading south")
    page.locator("[data-heading='0']").click()
    expect(page.locator(".outcome")).to_contain_text("To 5050, heading north: 2 of 7 points.")
    button(page, "Move").click()

    others_skip_until_asked(jhonny, (timmy, jimmy))
    port = page.get_by_role("group", name=f"{PRIDE}'s port side")
    # Skill 3 and cruising 1 at short range: 33 throws in 36, for 30 damage.
    expect(port.get_by_label("9 lb long nine 1", exact=True)).to_contain_text("92%, expect 28")
    assert violations(page) == []
    button(port, "Fire 9 lb long nine 1").click()
    expect(log(rival)).to_contain_text(f"{PRIDE}'s port 9 lb long nine fires round shot")
    shown = timmy.view["game"]
    assert (len(shown["ships"]["blue-1"]["shown"]), list(shown["sheets"])) == (1, ["red-1"])

    while "red-1" not in gm.view["game"]["sunk"]:
        order = others_skip_until_asked(jhonny, (timmy, jimmy))
        expect(page.locator(".play")).to_have_attribute("data-step", order["step"])
        button(page, "Stay" if order["do"] == "move" else "Fire the side").click()
        expect(page.locator(".play")).not_to_have_attribute("data-step", order["step"])

    expect(log(gwen)).to_contain_text("sinks.")
    expect(gwen.get_by_role("list", name="The order of play")).to_contain_text("20 tons sunk")
    assert gm.view["status"] == "playing"


@pytest.mark.slow
def test_a_design_over_its_budgets_is_refused_with_each_named_and_stays_chosen(visitors, server):
    table = Duel(server, scenario="scalawag/even-match")
    ann = visitors.seated(table.ann)
    design = {
        "name": "<b>Hog</b>",
        "tons": 20,
        "armor": {"bow": {"synthetic": 1}},
        "weapons": [{"mount": "bow", "weapon": "cannon", "pounds": 6}],
    }
    file = {"name": "hog.json", "mimeType": "text/plain", "buffer": json.dumps(design).encode()}
    ann.get_by_label("Open a file").set_input_files(file)
    button(ann, "Swap in <b>Hog</b>").click()

    expect(ann.get_by_role("alert")).to_contain_text("The armor costs 50, and her limit is 30.")
    expect(ann.get_by_role("alert")).to_contain_text("The bow weapons cost 1 point")
    ann.reload()
    expect(ann.get_by_role("list", name="Your fleet")).to_contain_text("<b>Hog</b>")


@pytest.mark.slow
def test_the_gm_hides_a_ship_fells_a_mast_and_rewinds(visitors, server):
    table = Duel(server, scenario="scalawag/even-match", seed=1)
    table.ann.answer()
    table.bob.answer()
    gwen, ann = visitors.seated(table.gm), visitors.seated(table.ann)
    table.gm.do("overrule", piece="ship", key="red-1", set={"hidden": True})
    table.gm.do("overrule", piece="damage", key="blue-1", set={"mast": 0})

    expect(gwen.locator("[data-unseen=red-1]")).to_be_attached()
    expect(ann.locator("[data-ship=red-1]")).to_have_count(0)
    others_skip_until_asked(table.ann, [table.bob])
    expect(ann.get_by_role("radio", name="Flanking")).to_be_disabled()
    expect(ann.locator("[data-area=mast].destroyed")).to_be_attached()

    button(gwen, "The GM's controls").click()
    press_and_confirm(gwen, "Rewind", "Rewind for everyone?")
    expect(prompt(ann)).to_contain_text("Choose the ships")


@pytest.mark.slow
def test_one_player_can_set_the_tonnage_limit_before_fighting_the_computer(visitors):
    page = visitors.page()
    fill_in_a_table(page, "Corvette for corvette", "Ann", "Against the computer")
    page.get_by_label("Set the options before starting").check()
    button(page, "Open the table").click()

    page.get_by_text("Options", exact=True).click()
    page.get_by_label("Tonnage limit").fill("155")
    page.get_by_label("Tonnage limit").blur()
    expect(log(page)).to_contain_text("tonnage limit to 155")
    button(page, "Start").click()
    expect(button(page, "Swap in Leviathan")).to_be_enabled()
