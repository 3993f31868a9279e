"""The guided first scenarios, played to their ends."""

import re
from itertools import islice

import pytest
from playwright.sync_api import Locator, expect

from rules import registry
from tests.browser.support.chromium import DESKTOP, PHONE, button, log, prompt, violations
from tests.browser.support.lessons import (
    LESSONS,
    follow,
    guide,
    guide_shows,
    learner,
    make_tap,
    pointed_at,
)

TAUGHT = {
    "wsim/lesson": {"wind", "move", "rake", "fire", "damage"},
    "voyage/lesson": {"wind", "move", "sighting", "fix", "port"},
    "skirmish/lesson": {"wind", "tack", "volley", "damage"},
    "scalawag/lesson": {"fleet", "modes", "move", "fire", "damage"},
}
BY_TOUCH = ("voyage/lesson", "skirmish/lesson")
SEED = 1


def test_every_game_has_a_lesson():
    assert set(LESSONS) == set(TAUGHT) == {f"{game}/lesson" for game in registry.GAMES}


@pytest.mark.parametrize("lesson", LESSONS)
@pytest.mark.slow
def test_pressing_what_the_guide_points_at_wins_and_leads_on_to_a_real_scenario(
    visitors, server, lesson
):
    seat, by_touch = learner(server, lesson, seed=SEED), lesson in BY_TOUCH
    page = visitors.seated(seat, PHONE if by_touch else DESKTOP)

    steps = set(follow(page, make_tap() if by_touch else Locator.click))

    assert steps >= TAUGHT[lesson]
    assert seat.view["game"]["result"]["winner"] == registry.scenario(lesson).side_ids[0]
    expect(guide(page)).to_contain_text("Well done.")
    expect(guide(page).locator(".goals .met")).to_have_count(3)

    onward = guide(page).get_by_role("button", name="Next:")
    title = onward.inner_text().removeprefix("Next: ")
    onward.click()
    expect(guide(page)).to_have_count(0)
    expect(page.locator(".play")).to_have_attribute("data-step", re.compile(r"^2\.0\.(?!.*lobby)"))
    assert (seat.view["scenario"]["title"], seat.view["status"]) == (title, "playing")


@pytest.mark.slow
def test_the_guide_follows_the_keyboard_outlives_a_reload_and_can_be_put_away(visitors, server):
    seat = learner(server, "wsim/lesson", seed=SEED)
    page = visitors.seated(seat)
    expect(page.locator("[aria-live=polite] .guide")).to_contain_text("It blows from the north.")

    button(guide(page), "Next").press("Enter")
    expect(pointed_at(page)).to_have_attribute("data-plot", "4")
    page.reload()
    guide_shows(page, "move")

    # Nine hexes is more than her four points.
    page.keyboard.press("9")
    guide_shows(page, "refused")
    button(page, "Undo").press("Enter")
    guide_shows(page, "move")
    page.keyboard.press("2")
    guide_shows(page, "seal")

    button(page, "Put the guide away").press("Enter")
    expect(button(page, "Show the guide")).to_be_focused()
    expect(page.locator("[data-guided]")).to_have_count(0)
    page.reload()
    button(page, "Show the guide").click()
    guide_shows(page, "seal")


@pytest.mark.slow
def test_a_spectator_and_an_ordinary_table_fetch_no_guide(visitors, server):
    onlooker = learner(server, "wsim/lesson").invite("Sam", "spectator")
    for seat in (onlooker, learner(server, "wsim/even-match")):
        page = visitors.seated(seat)
        expect(page.locator(".term-link").first).to_be_attached()
        fetched = page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
        assert [url for url in fetched if re.search(r"guide/|lesson\.js", url)] == []
        expect(guide(page)).to_have_count(0)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2, 8))
@pytest.mark.parametrize("lesson", LESSONS)
def test_the_guide_leads_to_an_ending_whatever_the_dice(visitors, server, lesson, seed):
    seat = learner(server, lesson, seed=seed)
    steps = list(follow(visitors.seated(seat), Locator.click))

    assert "refused" not in steps
    assert seat.view["status"] == "over"


@pytest.mark.slow
@pytest.mark.parametrize("lesson", ["wsim/lesson", "voyage/lesson", "skirmish/lesson"])
def test_one_who_only_seals_is_guided_to_the_end_and_can_try_again(visitors, server, lesson):
    def main_button(page):
        """Halcyon would win by holding her course, so she is made to stay where she is."""
        if page.locator(".usual-course").count():
            button(page, "Clear").click()
        return page.locator(".prompt .main")

    page = visitors.seated(learner(server, lesson, seed=SEED))
    list(follow(page, Locator.click, main_button))
    expect(guide(page)).to_contain_text("Not this time.")

    button(page, "Try again").click()
    guide_shows(page, "wind")
    expect(guide(page).locator(".goals .met")).to_have_count(0)
    expect(log(page)).to_contain_text("starts the game")


@pytest.mark.slow
@pytest.mark.parametrize(("device", "theme"), [(DESKTOP, "dark"), (PHONE, "light")])
@pytest.mark.parametrize("lesson", LESSONS)
def test_the_guide_is_accessible_and_leaves_room_for_the_chart(
    visitors, server, lesson, device, theme
):
    page = visitors.seated(learner(server, lesson, seed=SEED), device, color_scheme=theme)
    for step in follow(page, Locator.click):
        assert step == "fleet" or page.locator(".chart").bounding_box()["height"] >= 200, step
        if step in ("wind", "fire", "volley", "end"):
            assert violations(page) == []
    expect(prompt(page)).to_be_visible()


@pytest.mark.slow
def test_a_failed_tack_is_explained_and_tried_again(visitors, server):
    page = visitors.seated(learner(server, "skirmish/lesson", seed=11))
    next(step for step in follow(page, Locator.click) if step == "irons")

    prompt(page).get_by_role("link", name="in irons").click()
    expect(page.get_by_role("dialog", name="In irons")).to_contain_text("after a failed tack")
    page.keyboard.press("Escape")
    list(follow(page, Locator.click))
    expect(log(page)).to_contain_text("Swift gets out of irons.")


@pytest.mark.slow
def test_enter_reads_on_from_a_note_and_seals_no_empty_move(visitors, server):
    seat = learner(server, "wsim/lesson", seed=SEED)
    page = visitors.seated(seat)
    guide_shows(page, "wind")

    page.keyboard.press("Enter")
    guide_shows(page, "move")
    page.keyboard.press("4")
    guide_shows(page, "seal")
    page.keyboard.press("Enter")
    guide_shows(page, "no-shot")


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(1, 4))
def test_crossing_her_bow_as_the_guide_says_is_a_rake(visitors, server, seed):
    page = visitors.seated(learner(server, "wsim/lesson", seed=seed))
    next(step for step in follow(page, Locator.click) if step in ("damage", "end"))

    expect(log(page)).to_contain_text("Halcyon rakes Magpie")


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(1, 4))
def test_the_first_round_of_the_skirmish_offers_no_volley_to_end_it(visitors, server, seed):
    seat = learner(server, "skirmish/lesson", seed=seed)
    steps = follow(visitors.seated(seat), Locator.click)

    assert list(islice(steps, 3)) == ["wind", "tack", "seal"]


@pytest.mark.slow
def test_a_ship_that_stays_put_has_not_made_a_move(visitors, server):
    page = visitors.seated(learner(server, "scalawag/lesson", seed=SEED))
    button(page, "Seal").click()
    button(guide(page), "Next").click()
    button(page, "Stay").click()

    expect(prompt(page)).to_contain_text("bear")
    expect(guide(page).locator(".goals .met")).to_have_count(0)
