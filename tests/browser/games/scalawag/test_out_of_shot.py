"""What a captain is told when a ship is out of ammunition."""

import pytest
from playwright.sync_api import expect

from tests.browser.games.scalawag.test_play import others_skip_until_asked, place
from tests.browser.support.chromium import button, prompt
from tests.browser.support.lessons import guide, guide_shows, pointed_at
from tests.support.client import Duel


@pytest.mark.slow
def test_the_lesson_sends_an_empty_ship_for_supplies(visitors, server):
    table = Duel(server, scenario="scalawag/lesson", seed=1)
    for seat in (table.ann, table.bob):
        seat.answer()
    place(table.gm, "red-1", [0, 0], 0)
    table.gm.do("overrule", piece="damage", key="blue-1", set={"round": 0, "grape": 0, "chain": 0})
    others_skip_until_asked(table.ann, [table.bob])

    page = visitors.seated(table.ann)
    button(guide(page), "Next").click()
    guide_shows(page, "resupply")
    table.ann.answer()
    others_skip_until_asked(table.ann, [table.bob])
    guide_shows(page, "empty")
    expect(prompt(page)).to_contain_text("is out of ammunition. End a move on the supply island")

    table.ann.answer()
    others_skip_until_asked(table.ann, [table.bob])
    guide_shows(page, "resupply")
    pointed_at(page).click()
    guide_shows(page, "seal")
    expect(page.locator(".outcome")).to_contain_text("She will take on supplies.")
