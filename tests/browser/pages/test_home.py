"""From the home page or an invite to a table, counting the clicks."""

import sys

import pytest
from playwright.sync_api import expect

from rules import registry
from tests.browser.support.chromium import PHONE, Visitors, button, prompt, violations
from tests.support.client import Duel
from tests.support.server import ROOT, Server

FIRST, *OTHERS = registry.GAMES.values()

_COUNT_PRESSES = """for (const type of ["pointerdown", "keydown"]) {
  const count = () => sessionStorage.setItem("presses", Number(sessionStorage.presses ?? 0) + 1);
  addEventListener(type, count, true);
}"""


def open_home(visitors, *device):
    page = visitors.page(*device)
    page.add_init_script(_COUNT_PRESSES)
    page.goto("/")
    return page


def press_count(page):
    return int(page.evaluate("sessionStorage.presses"))


def test_a_solo_battle_is_two_clicks_away(visitors):
    page = open_home(visitors, PHONE)
    expect(button(page, f"Play {FIRST.title}")).to_be_in_viewport()
    button(page, f"Play {FIRST.title}").tap()
    expect(button(page, "Open the table")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("heading", name="An even match")).to_be_in_viewport()
    button(page, "Open the table").tap()

    expect(prompt(page)).to_contain_text("Plot Castor's move")
    assert press_count(page) == 2


@pytest.mark.slow
def test_play_offers_each_games_plainest_scenario(visitors):
    page = open_home(visitors)
    for title, game in zip(
        ("An even match", "A first voyage", "Sister brigs", "Corvette for corvette"),
        registry.GAMES.values(),
        strict=True,
    ):
        button(page, f"Play {game.title}").click()
        expect(page.get_by_role("dialog").get_by_role("heading", name=title)).to_be_visible()
        page.keyboard.press("Escape")


def test_a_table_with_an_invite_link_is_three_clicks_away(visitors):
    page = open_home(visitors)
    button(page, f"Play {FIRST.title}").click()
    page.get_by_label("With friends").click()
    button(page, "Open the table").click()

    expect(page.get_by_role("dialog").get_by_role("button", name="Copy").first).to_be_visible()
    assert press_count(page) == 3


@pytest.mark.parametrize(
    "game",
    [pytest.param(FIRST, id=FIRST.id)]
    + [pytest.param(game, id=game.id, marks=pytest.mark.slow) for game in OTHERS],
)
def test_a_lesson_is_one_click_away_and_in_no_list(visitors, game):
    page, lesson = open_home(visitors), registry.scenario(f"{game.id}/lesson")
    expect(page.locator(f'[data-scenario="{lesson.id}"]')).to_have_count(0)
    button(page, f"Learn it in five minutes: {game.title}").click()

    expect(page.get_by_role("heading", level=1)).to_have_text(lesson.title)
    assert press_count(page) == 1

    page.goto("/")
    expect(page.locator(".my-tables")).to_contain_text("as Captain")
    expect(page.locator(".my-tables")).to_contain_text(f"{game.turn_word.capitalize()} 1")


def test_a_games_scripts_wait_until_one_of_its_charts_is_in_sight(visitors):
    page, fetched, last = visitors.page(), [], OTHERS[-1]
    page.on("request", lambda request: fetched.append(request.url))

    def games_fetched():
        return [game for game in registry.GAMES if any(f"~{game}/index" in url for url in fetched)]

    page.goto("/")
    assert games_fetched() == []

    page.get_by_role("link", name=f"of {last.title}").click()
    expect(page.get_by_role("region", name=last.title).locator(".sea").first).to_be_visible()
    assert last.id in games_fetched()
    assert FIRST.id not in games_fetched()


@pytest.mark.slow
def test_a_table_is_opened_by_keyboard(visitors):
    page = open_home(visitors)
    for key in ("Tab", "Tab", "Enter", "Enter"):
        page.keyboard.press(key)
    expect(prompt(page)).to_contain_text("Plot Castor's move")


@pytest.fixture
def at_a_small_server(browser, tmp_path):
    """Its tables seat three players, and give out five seats."""
    program = [sys.executable, str(ROOT / "tests/support/servers/low_limits_server.py")]
    server = Server(tmp_path, program, SEABOARD_LIMITS="on")
    with server, Visitors(browser, server) as crowd:
        crowd.provokes("^409 .*/join/")
        yield crowd


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_full_table_says_what_to_do_and_gives_no_other_seat(at_a_small_server, theme):
    invite = f"/join/{Duel(at_a_small_server.server).gm.invites['player']}"
    cat = at_a_small_server.page(PHONE, color_scheme=theme)

    assert cat.goto(invite).status == 409
    expect(cat.get_by_role("heading")).to_have_text("This table is full")
    expect(cat.get_by_role("listitem")).to_contain_text(["ask Gwen", "the spectators\u2019 link"])
    expect(cat.locator("form")).to_have_count(0)
    assert violations(cat) == []
