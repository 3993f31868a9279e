"""What a skirmish's page offers, asks and states."""

import pytest
from playwright.sync_api import Locator, expect

from tests.browser.support.chromium import PHONE, button, log, prompt
from tests.browser.support.editor import downloaded_scenario, field, open_editor, status_line, write
from tests.browser.support.lessons import follow, guide, learner
from tests.support.client import Duel
from tests.support.games.skirmish import N, scenario, ship
from tests.support.transfer import play_until

pytestmark = pytest.mark.slow

LONG_NEWS = """(caption) => {
  const textContent = "A hit. ".repeat(30);
  const line = () => Object.assign(document.createElement("p"), {textContent});
  caption.replaceChildren(caption.firstChild, line(), line(), line());
}"""
ARE_APART = """(parts) => {
  const boxes = [...document.querySelectorAll(parts)].map((each) => each.getBoundingClientRect());
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  return boxes.every((one) => boxes.every((other) => one === other || !meet(one, other)));
}"""


def duel_at_first_move_of_ajax(server, *ships, **conditions):
    duel = Duel(server, scenario=scenario(*ships, drift=0, **conditions), seed=1)
    if duel.bob.view["prompts"]:
        duel.bob.answer()
    return duel


def test_she_sails_on_and_grapples_and_is_asked_before_she_strikes(visitors, server):
    """There are 25 ft between Ajax's stem and Xebec's side, and Ajax can sail 30."""
    duel = duel_at_first_move_of_ajax(server, ship("a"), ship("x", (57.5, 0), N, anchored=True))
    ann = visitors.seated(duel.ann)

    button(ann, "Grapple Xebec, after sailing on").click()
    expect(ann.get_by_label("Feet in leg 1")).to_have_value("23")
    expect(ann.locator(".outcome .sr-only")).to_contain_text("Xebec is then 2 ft east of her")
    ann.get_by_text("Anchor, or strike").click()
    button(ann, "Strike her colours").click()
    button(ann, "Seal").click()
    expect(prompt(ann)).to_contain_text("Strike Ajax's colours?")
    button(ann, "Go back").click()
    button(ann, "Take out leg 3").click()
    button(ann, "Seal").click()
    expect(log(ann)).to_contain_text("Ajax grapples Xebec.")


def test_a_chase_on_a_phone_gives_the_range_between_the_hulls(visitors, server):
    """Their middles are 600 ft apart, and each is 50 ft long."""
    ships = ship("a"), ship("x", (-600, 0), anchored=True)
    duel = duel_at_first_move_of_ajax(server, *ships, escaping="blue", escape_range=650)
    ann = visitors.seated(duel.ann, PHONE)

    expect(ann.locator(".lead")).to_have_text("Range 550 of 650 ft to escape")
    expect(ann.locator(".lead")).to_be_in_viewport()
    button(ann, "Close up on the ship").tap()
    expect(ann.locator(".far-off")).to_have_text("Xebec, 550 ft")


def test_a_phones_chart_has_room_for_the_news_the_range_the_buttons_and_the_ring(visitors, server):
    duel = Duel(server, scenario="skirmish/chase", seed=1)
    chased = next(s for s in (duel.ann, duel.bob) if "whimbrel" in s.view["game"]["ours"])
    chaser = duel.bob if chased is duel.ann else duel.ann
    play_until(2, duel.gm, duel.ann, duel.bob)
    if chaser.default():
        chaser.answer()
    page = visitors.seated(chased, PHONE)
    expect(page.locator(".speed.asked")).to_have_count(16)
    page.locator(".caption").evaluate(LONG_NEWS)

    parts = ".caption > *, .lead, .chart-buttons button, .speed circle:not(.hit-area)"
    page.wait_for_function(ARE_APART, arg=parts)


def test_the_editor_shows_and_keeps_what_the_chase_leaves_to_the_dice(visitors):
    page = open_editor(visitors, "copy=skirmish/chase")
    field(page, "Sea").check()
    expect(field(page, "Or in round")).to_have_value("5, 6, 7, 9, 10")
    sources = page.get_by_role("group", name="Or from the")
    expect(sources.get_by_label("North-north-east", exact=True)).to_be_checked()

    write(page, "Or in round", "4, 12")
    sources.get_by_label("South", exact=True).check()
    expect(status_line(page)).to_contain_text("Ready to play.")
    assert downloaded_scenario(page)["wind_changes"]["8"]["or_one_of"] == {
        "round": [4, 12],
        "from": [1, 3, 8, 10, 11],
        "strength": ["light", "moderate"],
    }


def test_the_lesson_promises_no_better_odds_after_a_failed_tack(visitors, server):
    """With these dice the first tack fails."""
    seat = learner(server, "skirmish/lesson", seed=11)
    page = visitors.seated(seat)
    next(step for step in follow(page, Locator.click) if step == "irons")

    expect(guide(page)).to_contain_text("being shot at makes it harder")
    expect(guide(page)).not_to_contain_text("better odds")
