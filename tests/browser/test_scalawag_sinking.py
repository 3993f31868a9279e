import pytest
from playwright.sync_api import expect

from tests.browser.driving import PHONE, button, log, prompt, violations
from tests.browser.test_scalawag import place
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
