"""Making scenarios in the editor, from a blank to a table."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.support.chromium import (
    PHONE,
    at_step,
    button,
    drag_through,
    draw_on_chart,
    on_the_chart,
    prompt,
    tap_chart,
    violations,
)
from tests.browser.support.editor import (
    download,
    downloaded_scenario,
    field,
    open_editor,
    status_line,
    write,
)
from tests.support.server import ROOT

EXAMPLES = ROOT / "docs/examples"
TITLE = "<b>The Skerries</b>"
FILL_THE_STORAGE = """() => {
  for (let size = 2 ** 22; size >= 1; size /= 2) {
    try { localStorage.setItem(size, "x".repeat(size)); } catch {}
  }
}"""


def middle_of(part):
    box = part.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def open_the_table(page):
    page.get_by_label("Your name").fill("Ann")
    button(page, "Open the table").click()


def make_an_ambush(page):
    button(page, "Paint").click()
    draw_on_chart(page, (0.3, 0.9), (0.7, 0.9))
    button(page, "Ship").click()
    field(page, "Load a fleet list").set_input_files(EXAMPLES / "fleet.csv")
    expect(status_line(page)).to_contain_text("ships from fleet.csv")
    page.get_by_label("For the side").select_option("Red")
    tap_chart(page, 0.5, 0.9)
    expect(status_line(page)).to_have_text("Resolute lies on top of land.")

    write(page, "Bow", "5040")
    page.get_by_label("Hidden").check()
    button(page, "Turn to port").click()
    field(page, "Victory").check()
    write(page, "Turn limit", "1")
    write(page, "Points for Heron", "30")
    field(page, "Scenario").check()
    write(page, "Title", TITLE)


@pytest.mark.slow
def test_a_scenario_is_made_downloaded_uploaded_and_played(visitors):
    page = open_editor(visitors, "new=wsim")
    make_an_ambush(page)
    file = download(page)
    made = json.loads(file.path().read_text("utf-8"))
    _, heron, resolute = made["ships"]

    assert file.suggested_filename == "b-the-skerries-b.json"
    assert (resolute["bow"], resolute["heading"], resolute["hidden"]) == ([0, -10], 3, True)
    assert (resolute["build"]["crew"], heron["build"]["points"]) == ([4, 4, 4], 30)
    assert made["land"]

    page.evaluate("localStorage.clear(), sessionStorage.clear()")
    page.goto("/editor/?new=voyage")
    field(page, "Upload").set_input_files(file.path())
    expect(page.get_by_role("heading", level=1)).to_have_text(TITLE)
    assert downloaded_scenario(page) == made
    button(page, "Save").click()
    expect(status_line(page)).to_have_text(f"{TITLE} is in my scenarios.")

    page.goto("/")
    card = page.get_by_role("region", name="My scenarios").get_by_role("button", name=TITLE)
    expect(card.locator(".ship")).to_have_count(2)
    card.click()
    page.get_by_label("Against the computer").check()
    open_the_table(page)

    expect(prompt(page)).to_contain_text("Plot Kestrel's move")
    expect(page.locator(".chart .land")).to_be_attached()
    assert "Resolute" not in page.content()
    button(page, "Seal").click()
    at_step(page, "1.0.1.action")
    button(page, "Seal").click()
    at_step(page, "1.0.1.over")


@pytest.mark.slow
def test_coasts_are_traced_over_a_picture_that_stays_in_the_browser(visitors):
    page = open_editor(visitors, "new=skirmish")
    sent = []
    page.on("request", lambda request: sent.append(len(request.post_data_buffer or b"")))

    button(page, "Trace").click()
    field(page, "Open a picture").set_input_files(EXAMPLES / "design.json")
    expect(status_line(page)).to_contain_text("cannot read that as a picture")
    field(page, "Open a picture").set_input_files(ROOT / "docs/images/voyage.png")
    write(page, "Opacity, %", "30")

    button(page, "Coast").click()
    overshooting = (0.5, 0.7), (0.7, 0.7), (0.7, 0.9), (0.55, 0.9), (0.55, 0.65)
    draw_on_chart(page, *overshooting)
    button(page, "Rock").click()
    for corner in ((0.2, 0.7), (0.3, 0.7), (0.25, 0.8), (0.2, 0.7)):
        tap_chart(page, *corner)

    button(page, "Choose").click()
    drag_through(page, middle_of(page.locator(".piece .hull").first), on_the_chart(page, 0.62, 0.8))
    expect(status_line(page)).to_have_text("Swift lies on the land.")
    button(page, "Download").click()
    expect(status_line(page)).to_have_text("Not downloaded: Swift lies on the land.")
    page.keyboard.press("Control+z")
    knob = middle_of(page.locator(".handle"))
    x, y = middle_of(page.locator(".chosen circle"))
    drag_through(page, knob, (x, y + 100))

    page.reload()
    expect(page.locator("image")).to_have_attribute("opacity", "0.3")
    made = downloaded_scenario(page)
    assert (made["ships"][0]["place"], made["ships"][0]["heading"]) == ([-200, 0], 8)
    assert (len(made["shore"]["coasts"]), [len(rock) for rock in made["shore"]["rocks"]]) == (
        1,
        [3],
    )
    assert max(sent) < 5000


@pytest.mark.slow
def test_a_voyage_is_drawn_on_a_phone_and_tried(visitors):
    page = open_editor(visitors, "new=voyage", PHONE)
    button(page, "Place").click()
    tap_chart(page, 0.7, 0.6)
    write(page, "Name", "x" * 61)
    button(page, "All pieces").click()
    button(page, "Show me").click()
    write(page, "Name", "Port Royal")
    write(page, "Square", "20, 5")
    button(page, "Other ship").click()
    tap_chart(page, 0.5, 0.7)
    button(page, "Route").click()
    tap_chart(page, 0.7, 0.7)
    field(page, "Victory").check()
    button(page, "Add a call").click()
    for part in (page.locator(".chart"), page.locator(".forms")):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert violations(page) == []

    button(page, "More room for the forms").click()
    expect(button(page, "Route")).to_be_visible()

    made = downloaded_scenario(page)
    ((key, port),), (other,) = made["places"].items(), made["strangers"].values()
    assert (port["name"], made["aim"]["calls"]) == ("Port Royal", [key])
    assert (made["rows"][5][20], "".join(made["rows"]).count("P")) == ("P", 1)
    assert [y for _, y in other["route"]] == [other["square"][1]]

    button(page, "Try it").click()
    open_the_table(page)
    expect(prompt(page)).to_contain_text("Petrel")


@pytest.mark.slow
def test_a_copy_is_edited_by_key_and_a_full_storage_loses_nothing(visitors):
    page = open_editor(visitors, "copy=scalawag/even-match")
    button(page, "Save").click()
    expect(status_line(page)).to_contain_text("is in my scenarios")
    kept = page.evaluate("localStorage['seaboard/scenarios']")
    (before,) = json.loads(kept)

    page.locator(".chart .sea").focus()
    for key in ("n", "r", " ", "Shift+ArrowUp", " ", "2"):
        page.keyboard.press(key)
    field(page, "Load a design").set_input_files(EXAMPLES / "design.json")
    expect(status_line(page)).to_contain_text("is in my ships")
    page.evaluate(FILL_THE_STORAGE)
    page.locator(".chart .sea").focus()
    for key in ("Shift+ArrowDown", "Shift+ArrowDown", " "):
        page.keyboard.press(key)
    field(page, "Name").fill("Ghost")
    page.keyboard.press("Control+s")

    expect(status_line(page)).to_contain_text("Not saved: This browser\u2019s storage is full")
    assert page.evaluate("localStorage['seaboard/scenarios']") == kept
    made, was = downloaded_scenario(page), before["starts"]["blue"]
    (q, r), start = was["hex"], made["starts"]["blue"]
    assert (start["hex"], start["heading"]) == ([q, r - 1], was["heading"] + 1)
    (ship,) = made["ships"]
    assert (ship["id"], ship["hex"], ship["design"]["tons"]) == ("ghost", [q, r + 1], 45)


@pytest.mark.slow
def test_a_loop_is_filled_fog_is_shown_and_undo_returns_to_what_was_saved(visitors):
    page = open_editor(visitors, "new=wsim")
    button(page, "Paint").click()
    round_kestrel = (0.15, 0.4), (0.42, 0.4), (0.42, 0.75), (0.15, 0.75), (0.15, 0.41)
    draw_on_chart(page, *round_kestrel)
    expect(status_line(page)).to_have_text("Kestrel lies on top of land.")
    button(page, "Undo").click()
    page.get_by_label("Fill loops").uncheck()
    draw_on_chart(page, *round_kestrel)
    button(page, "Save").click()
    expect(status_line(page)).to_contain_text("is in my scenarios")

    button(page, "Kestrel").press("Enter")
    expect(page.locator(".form-pages")).to_be_focused()
    field(page, "Sea").check()
    write(page, "Range", "2")
    expect(page.locator(".chart .fog")).to_be_attached()
    button(page, "Undo").click()
    expect(page.locator(".chart .fog")).not_to_be_attached()
    expect(status_line(page)).to_have_text("Ready to play.")
