"""Every page but the live table: axe, a phone's width and targets, and nothing mouse-only."""

import json

import pytest
from playwright.sync_api import expect

from rules import registry
from tests.browser.pages.test_transfer import choose_file
from tests.browser.support.chromium import DESKTOP, PHONE, button, violations
from tests.support.client import Seat
from tests.support.transfer import play_until

pytestmark = pytest.mark.slow

_CONTROLS = """[...(document.querySelector("dialog[open]") ?? document).querySelectorAll(
  "a[href], button, input, select, textarea, summary, [tabindex='0']",
)].filter((each) => each.checkVisibility() && !each.disabled)"""

_MOUSE_ONLY = f"""() => {{
  const controls = {_CONTROLS};
  return [...document.querySelectorAll("body *:not(svg *, dialog)")]
    .filter((each) => each.onclick && each.checkVisibility() && !each.closest("[inert]"))
    .filter((each) => each.tabIndex < 0 && !controls.some((control) => each.contains(control)))
    .filter((each) => !document.querySelector("dialog[open]") || each.closest("dialog"))
    .map((each) => each.outerHTML.slice(0, 120));
}}"""

_TOO_SMALL = f"""() => {_CONTROLS}
  .filter((each) => each.matches("button, .button, select, summary") && !each.closest(".log"))
  .filter((each) => each.getBoundingClientRect().height < 43.5)
  .map((each) => each.outerHTML.slice(0, 120))"""


@pytest.fixture(
    params=[(DESKTOP, "light"), (DESKTOP, "dark"), (PHONE, "light"), (PHONE, "dark")],
    ids=["desktop-light", "desktop-dark", "phone-light", "phone-dark"],
)
def page(request, visitors):
    device, theme = request.param
    return visitors.page(device, color_scheme=theme)


def check_accessibility(page):
    width = page.viewport_size["width"]
    page.evaluate("scrollTo(0, 0)")
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert page.evaluate(_MOUSE_ONLY) == []
    if width == PHONE["viewport"]["width"]:
        assert page.evaluate(_TOO_SMALL) == []


def take_seat(page, seat):
    page.goto(f"/seat/{seat.token}")
    button(page, "Take my seat").click()
    expect(page.locator(".prompt")).to_be_visible()


def test_the_way_to_a_table(page, duel):
    page.goto(f"/seat/{duel.ann.token}")
    check_accessibility(page)
    take_seat(page, duel.ann)
    page.goto(f"/join/{duel.gm.invites['player']}")
    check_accessibility(page)

    page.goto("/")
    page.get_by_role("button", name="Last one afloat").scroll_into_view_if_needed()
    expect(page.locator(".picture .sea").first).to_be_attached()
    check_accessibility(page)
    page.get_by_role("button", name="Last one afloat").click()
    check_accessibility(page)
    page.get_by_label("Two at one screen").check()
    check_accessibility(page)


def test_the_problems(page, visitors):
    for path in ("/nowhere", "/join/nothing", "/seat/nothing", "/t/nothing"):
        page.goto(path)
        check_accessibility(page)

    page.goto("/")
    page.context.clear_cookies()
    page.get_by_role("button", name="Learn it").first.click()
    expect(page.get_by_role("heading")).to_have_text("That form has expired")
    check_accessibility(page)
    page.get_by_role("link", name="Open the page afresh").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Seaboard")
    visitors.provokes("^404 .*/(nowhere|nothing)$", "^403 ")


def test_the_search(page):
    page.goto("/rules/")
    page.get_by_role("searchbox").fill("rake")
    expect(page.locator(".meaning dd")).to_be_visible()
    check_accessibility(page)


@pytest.mark.parametrize("game", registry.GAMES)
def test_a_reference_and_its_play_aid(page, game):
    page.goto(f"/rules/{game}/")
    form = page.locator("[data-ask]").first
    button(form, "Ask the referee").click()
    expect(form.get_by_role("status")).not_to_be_empty()
    check_accessibility(page)

    page.get_by_role("link", name="Print a play aid").click()
    expect(button(page, "Print")).to_be_visible()
    check_accessibility(page)


@pytest.mark.parametrize("game", registry.GAMES)
def test_the_editor(page, game):
    page.goto(f"/editor/?copy={game}/lesson")
    expect(page.locator(".verdict")).to_contain_text("Ready to play")
    for tool in page.locator(".toolbox button").all():
        tool.click()
        check_accessibility(page)

    page.locator(".piece-list button").first.click()
    check_accessibility(page)
    for tab in ("Sea", "Victory", "Scenario"):
        page.get_by_role("radio", name=tab, exact=True).check()
        check_accessibility(page)


def test_the_editors_dialogs(page):
    page.goto("/editor/?copy=wsim/even-match")
    button(page, "Save").click()
    button(page, "Open").click()
    expect(button(page, "Delete")).to_be_visible()
    check_accessibility(page)

    page.keyboard.press("Escape")
    button(page, "Try it").click()
    expect(button(page, "Open the table")).to_be_visible()
    check_accessibility(page)


def test_the_shipyard(page):
    page.goto("/shipyard/")
    button(page, "More wood").click()
    button(page, "Add").first.click()
    button(page, "Save").click()
    expect(page.locator(".status-bar .status-text")).to_contain_text("my ships")
    check_accessibility(page)


def test_an_import_and_a_record(page, duel, tmp_path):
    page.goto("/import/")
    check_accessibility(page)
    for seat, outcome in ((duel.gm, "Copy link for Ann"), (duel.ann, "Replay scene 1")):
        file = tmp_path / "table.json"
        file.write_text(json.dumps(seat.call("/export")[1]))
        choose_file(page, file)
        expect(button(page, outcome)).to_be_visible()
        check_accessibility(page)


@pytest.mark.parametrize("game", registry.GAMES)
def test_a_report_and_a_replay(page, server, game):
    gm = Seat.host(server, scenario=f"{game}/lesson", seed=1)
    for side in gm.view["sides"]:
        gm.do("give_side", side=side["id"], to="computer", level="novice")
    gm.do("start")
    play_until(2, gm)
    gm.send("end_scene")  # It is refused if the computers have already finished.
    take_seat(page, gm)

    page.goto(f"/t/{gm.table}/report?hash=")
    expect(page.locator("#tracks .sea")).to_be_visible()
    check_accessibility(page)

    page.goto(f"/t/{gm.table}/replay")
    page.get_by_role("slider").press("ArrowRight")
    expect(page.locator(".play")).to_have_attribute("data-turn", "1")

    page.keyboard.press("w")
    expect(page.locator("p[aria-live]")).not_to_be_empty()
    if page.viewport_size == PHONE["viewport"]:
        button(page, "Ships").tap()
    expect(page.locator(".chart-text li").first).to_be_visible()
    check_accessibility(page)
