"""A report's captions can be read, and say only what its reader saw."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.chromium import DESKTOP, PHONE
from tests.support.client import Duel
from tests.support.transfer import play_until

pytestmark = pytest.mark.slow

SPILLING = """(plots) => plots
  .filter((plot) => plot.scrollWidth > plot.clientWidth)
  .map((plot) => plot.textContent)"""


def report_of(visitors, seat):
    page = visitors.seated(seat)
    page.goto(f"/t/{seat.table}/report")
    expect(plots(page).first).to_be_visible()
    for device in (DESKTOP, PHONE):
        page.set_viewport_size(device["viewport"])
        assert plots(page).evaluate_all(SPILLING) == []
    return page


def plots(page):
    return page.locator(".plots li")


def caption(page, name):
    return plots(page).filter(has=page.get_by_text(name, exact=True)).locator("small")


def next_turn(duel):
    play_until(duel.gm.view["turn"] + 1, duel.gm, duel.ann, duel.bob)


def test_a_fleet_lost_in_the_fog_has_the_fates_that_were_seen(visitors, server):
    duel = Duel(server, scenario="wsim/nile", seed=1)
    duel.gm.do("overrule", piece="ship", key="orient", set={"hull": 0, "standing": "struck"})
    next_turn(duel)
    duel.gm.do("overrule", piece="fog", set={"range": 1})
    duel.gm.do("overrule", piece="ship", key="tonnant", set={"hull": 0, "standing": "struck"})
    duel.gm.do("overrule", piece="ship", key="goliath", set={"name": "W" * 80})
    duel.gm.do("end_scene")
    page = report_of(visitors, duel.ann)

    expect(caption(page, "Orient")).to_contain_text("left, struck when last seen")
    expect(caption(page, "Tonnant")).to_have_text("100% left when last seen")
    expect(page.locator("#tracks")).to_contain_text("Tonnant")
    expect(caption(page, "Vanguard")).to_have_text("100% left")


@pytest.mark.parametrize(
    ("game", "figure"), [("skirmish", "100% left"), ("scalawag", "0 damage taken")]
)
def test_an_enemy_in_the_fog_is_reported_as_she_was_last_seen(visitors, server, game, figure):
    duel = Duel(server, scenario=f"{game}/even-match", seed=1)
    next_turn(duel)
    duel.gm.do("overrule", piece="fog", set={"range": 1})
    duel.gm.do("end_scene")
    page = report_of(visitors, duel.ann)

    expect(plots(page).locator("small")).to_have_text(["100% left", f"{figure} when last seen"])
    for name in (mark["name"] for mark in duel.ann.view["game"]["last_seen"].values()):
        expect(page.locator("#tracks")).to_contain_text(name)
