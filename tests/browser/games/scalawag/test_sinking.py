"""How the page shows a ship that is sinking."""

import pytest
from playwright.sync_api import expect

from tests.browser.games.scalawag.test_play import place
from tests.browser.support.chromium import PHONE, button, log, prompt, violations
from tests.support.client import Duel

AT_HER_LAST_GASP = dict.fromkeys(("bow", "aft", "port", "starboard", "mast", "rudder"), 0) | {
    "bridge": 1,
    "bilge": 1,
}
"""Any hit will sink her."""


@pytest.mark.slow
def test_a_sinking_ship_is_marked_for_everyone_and_fires_her_last_broadside(visitors, server):
    table = Duel(server, scenario="scalawag/even-match", seed=1)
    seats = {"blue": table.ann, "red": table.bob}
    for seat in seats.values():
        seat.answer()
    place(table.gm, "blue-1", [0, 0], 0)
    place(table.gm, "red-1", [2, -1], 0)
    for side in seats:
        table.gm.do("overrule", piece="damage", key=f"{side}-1", set=AT_HER_LAST_GASP)
    order = table.gm.view["game"]["order"]
    first, second = (seats[side] for side in order)
    for seat in (first, second, first):
        seat.answer()

    page, gwen, sam = visitors.seated(second, PHONE), *map(visitors.seated, (table.gm, table.sam))
    for each in (page, gwen, sam):
        expect(each.locator(".ship.sinking")).to_have_attribute("data-ship", f"{order[1]}-1")
        expect(each.locator(".captions")).to_contain_text(", sinking")
    expect(gwen.locator(".conditions").filter(has_text="sinks as the round ends")).to_have_count(1)
    expect(prompt(page)).to_contain_text("will sink as the round ends")
    expect(page.locator(".last-shots")).to_be_visible()
    assert violations(page) == []

    button(page, "Fire the side").tap()
    expect(log(sam)).to_contain_text("The last ships have sunk together, and the honours are even.")
    expect(sam.locator(".ship.sinking")).to_have_count(0)

    sam.goto(f"/t/{table.sam.table}/report")
    expect(sam.locator(".scores li")).to_contain_text(["Blue: 45 tons sunk", "Red: 45 tons sunk"])
    gwen.goto(f"/t/{table.gm.table}/report")
    expect(gwen.locator(".plots li > svg path")).to_have_count(2)
    for plot in gwen.locator(".plots li > svg path").all():
        assert plot.evaluate("(path) => path.isPointInFill(new DOMPoint(1, 1))")


@pytest.mark.slow
def test_a_phone_tells_the_truth_of_a_sinking_ship_that_is_empty_wrecked_and_then_saved(
    visitors, server
):
    table = Duel(server, scenario="scalawag/even-match", seed=1)
    seats = {"blue": table.ann, "red": table.bob}
    for seat in seats.values():
        seat.answer()
    place(table.gm, "blue-1", [0, 0], 0)
    place(table.gm, "red-1", [2, -1], 0)
    order = table.gm.view["game"]["order"]
    first, second = (seats[side] for side in order)
    hers = {"piece": "damage", "key": f"{order[1]}-1"}
    table.gm.do("overrule", **hers, set={"round": 0, "grape": 0, "chain": 0})
    first.answer()

    page = visitors.seated(second, PHONE)
    berth = page.locator(f'.ship[data-ship="{order[1]}-1"] .berth')
    colour = berth.evaluate("(berth) => getComputedStyle(berth).fill")
    expect(page.locator(".bearing")).to_contain_text("is out of ammunition. End a move on")
    table.gm.do("overrule", **hers, set=AT_HER_LAST_GASP)
    table.gm.do("overrule", piece="mounts", key="mounts", set={"wrecked_mounts": True})
    expect(page.locator(".wrecked-mounts")).to_contain_text("port and starboard weapons cannot")
    table.gm.do("overrule", piece="mounts", key="mounts", set={"wrecked_mounts": False})

    second.answer()
    first.answer(more=True, shots=first.default()["shots"][:2])
    firer = visitors.seated(first)
    expect(firer.locator(".broadside select").first).to_contain_text("(sinking)")
    first.answer(shots=[])
    expect(page.locator(".last-shots")).to_have_text("She sinks as the round ends.")
    expect(page.locator(".caption")).to_contain_text("is sinking")
    expect(berth).to_have_css("fill", colour)

    table.gm.do("overrule", **hers, set={"bridge": 1, "bilge": 1})
    expect(page.locator(".caption")).to_contain_text("is saved")
    expect(page.locator(".caption")).not_to_contain_text("is sinking")
