"""Building, saving and opening designs in the shipyard."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.chromium import PHONE, button, violations
from tests.support.server import ROOT

SAMPLE = ROOT / "docs/examples/design.json"
MISPLACED = {
    ROOT / "docs/images/scalawag.png": "a picture",
    ROOT / "docs/examples/scalawag.json": "a scenario",
    ROOT / "docs/examples/fleet.csv": "a fleet list",
}
NAME = "Jhonny's Pride"


def build_the_sources_ship(page):
    """Build the 45-ton ship of the game's own examples, and save her in my ships."""
    page.goto("/shipyard/")
    page.get_by_role("textbox", name="Name").fill(NAME)
    page.get_by_role("radio", name="45 tons").check()

    for material in ("wood", "wood", "iron"):
        button(page, f"More {material}").click()
    button(page, "Same on every area").click()

    port = battery(page, "Port")
    port.get_by_label("Weapon to add").select_option("9 lb long nine")
    for _ in range(3):
        button(port, "Add").click()
    port.get_by_label("Ammunition of weapon 3").select_option("grapeshot")
    button(port, "Mirror to starboard").click()

    button(page, "Save").click()
    expect(news(page)).to_contain_text(f"{NAME} is in my ships.")


def another_tab(page):
    return page.context.new_page()


def name_field(page):
    return page.get_by_role("textbox", name="Name")


def my_ships(page):
    """Return each saved ship's name and size, as the dialog lists them."""
    page.get_by_role("button", name="My ships").click()
    lines = page.locator(".ship-list .entry").all_inner_texts()
    button(page, "Close").click()
    return [re.match(r"(.*)\n+\D*(\d+)", line).groups() for line in lines]


def battery(page, mount):
    return page.get_by_role("group", name=f"{mount} weapons")


def news(page):
    return page.locator(".status-bar .status-text")


def figure(page, name):
    return page.locator(f"#survey dt:text-is('{name}') + dd")


def upload(page, name, data):
    file = {"name": name, "mimeType": "application/json", "buffer": data}
    page.get_by_label("Upload").set_input_files(file)


def downloaded(page):
    with page.expect_download() as download:
        button(page, "Download").click()
    return download.value.suggested_filename, json.loads(download.value.path().read_bytes())


@pytest.mark.slow
def test_the_sources_ship_is_built_surveyed_downloaded_and_printed(visitors):
    page = visitors.page()
    build_the_sources_ship(page)

    expect(figure(page, "Round shot")).to_have_text("20")
    expect(figure(page, "Grapeshot")).to_have_text("10")
    expect(figure(page, "Full steam")).to_have_text("11")
    expect(page.locator("#armor .gauge")).to_contain_text("96 of 100")
    expect(button(page, "bridge 46, 19 + 27")).to_be_visible()
    assert downloaded(page) == ("jhonnys-pride.json", json.loads(SAMPLE.read_bytes()))
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter"))) == 1
    assert violations(page) == []


@pytest.mark.slow
def test_a_draft_that_does_not_fit_names_every_budget_and_outlasts_a_reload(visitors):
    page = visitors.page(PHONE, color_scheme="dark")
    page.goto("/shipyard/")
    upload(page, "pride.json", SAMPLE.read_text("utf-8").encode("utf-16"))
    expect(news(page)).to_contain_text(f"{NAME} is on the slip")
    page.get_by_role("radio", name="20 tons").check()
    page.reload()

    expect(news(page)).to_contain_text("armor by 66, port by 4, starboard by 4")
    expect(page.locator("#survey .faults li")).to_have_count(3)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    assert violations(page) == []

    page.locator("#armor [data-area=rudder]").press("Enter")
    button(page, "Less iron").press("Enter")
    expect(news(page)).to_contain_text("armor by 56")
    button(page, "Undo").click()
    expect(news(page)).to_contain_text("armor by 66")


@pytest.mark.slow
def test_a_stock_ship_is_renamed_and_my_ships_are_copied_deleted_and_put_back(visitors):
    page = visitors.page()
    page.goto("/shipyard/")
    button(page, "Stock ships").click()
    button(page, "Start from her: Marten").click()
    name = page.get_by_role("textbox", name="Name")
    expect(name).to_have_value(re.compile(r"^(?!.*Marten)\w+$"))

    name.fill("../<b>Rogue</b>")
    button(page, "Save").click()
    assert downloaded(page)[0] == "b-rogue-b.json"

    button(page, "My ships (1)").click()
    kept = page.locator(".ship-list h3")
    button(page, "Copy ../<b>Rogue</b>").click()
    button(page, "Delete ../<b>Rogue</b>").click()
    expect(kept).to_have_text(["../<b>Rogue</b> 2"])
    button(page, "Put her back").click()
    expect(kept).to_have_count(2)


@pytest.mark.slow
def test_a_bad_file_and_a_lost_server_are_named_and_cost_no_draft(visitors):
    page = visitors.page()
    page.goto("/shipyard/")
    page.get_by_role("textbox", name="Name").fill("Patience")
    upload(page, "odd.json", b'{"tons": 46}')
    expect(news(page)).to_contain_text("odd.json: That is not a valid design: `tons` is one of")
    for path, kind in MISPLACED.items():
        upload(page, path.name, path.read_bytes())
        expect(news(page)).to_contain_text(f"{path.name}: That file looks like {kind}")
        expect(news(page)).to_contain_text("editor")

    page.route("**/api/designs", lambda route: route.abort())
    page.get_by_role("radio", name="45 tons").check()
    expect(news(page)).to_contain_text("The server did not answer")
    page.unroute("**/api/designs")
    button(page, "Try again").click()

    expect(figure(page, "Flanking")).to_have_text("15")
    expect(page.get_by_role("textbox", name="Name")).to_have_value("Patience")
    visitors.provokes("^(400|net::ERR_FAILED) .*/api/designs")


@pytest.mark.slow
def test_a_ship_is_updated_or_asked_about_and_never_saved_twice_under_one_name(visitors):
    page = visitors.page()
    page.goto("/shipyard/")
    page.get_by_role("radio", name="25 tons").check()
    name_field(page).fill(NAME)
    button(page, "Save").click()
    button(page, "Undo").click()
    page.get_by_role("radio", name="35 tons").check()
    button(page, "Save").click()
    assert my_ships(page) == [(NAME, "35")]

    other = another_tab(page)
    other.goto("/shipyard/")
    expect(button(other, "Saved")).to_be_visible()

    upload(page, "pride.json", SAMPLE.read_bytes())
    expect(news(page)).to_contain_text("is on the slip")
    button(page, "Save").click()
    assert violations(page) == []
    button(page, "Replace her").click()
    assert my_ships(page) == [(NAME, "45")]
    upload(page, "pride.json", SAMPLE.read_bytes())
    expect(news(page)).to_contain_text("is already in my ships")

    # The other tab still has her at 35 tons, and must not save over what it has not seen.
    expect(button(other, "Save")).to_be_visible()
    other.get_by_role("radio", name="40 tons").check()
    button(other, "Save").click()
    button(other, "Keep both").click()
    expect(button(page, "My ships (2)")).to_be_visible()
    assert my_ships(page) == [(NAME, "45"), (f"{NAME} 2", "40")]

    other.goto("/editor/?new=scalawag")
    other.locator(".chart .sea").press("2")
    lighter = json.dumps(json.loads(SAMPLE.read_bytes()) | {"tons": 30}).encode()
    file = {"name": "pride.json", "mimeType": "application/json", "buffer": lighter}
    other.get_by_label("Load a design").set_input_files(file)
    button(other, "Keep both").click()
    expect(button(page, "My ships (3)")).to_be_visible()
    assert my_ships(page)[-1] == (f"{NAME} 3", "30")


@pytest.mark.slow
def test_every_tabs_unsaved_draft_is_kept_with_what_the_last_release_left(visitors):
    first = visitors.page(PHONE)
    first.goto("/")
    kept = {"key": "1-2", "design": json.loads(SAMPLE.read_bytes())}
    draft = kept | {"design": kept["design"] | {"tons": 50}}
    for key, value in {"ships": [kept], "draft": draft}.items():
        entry = [f"seaboard/scalawag/{key}", json.dumps(value)]
        first.evaluate("([key, text]) => localStorage.setItem(key, text)", entry)
    first.goto("/shipyard/")
    expect(first.get_by_role("radio", name="50 tons")).to_be_checked()

    second = another_tab(first)
    second.goto("/shipyard/")
    name_field(second).fill("Second")
    expect(button(second, "Unsaved drafts (1)")).to_be_visible()
    button(second, "New ship").click()
    name_field(second).fill("Third")
    first.reload()
    expect(name_field(first)).to_have_value(NAME)
    second.close()

    button(first, "Unsaved drafts (2)").click()
    expect(first.locator(".ship-list h3")).to_have_text(["Third", "Second"])
    assert violations(first) == []
    button(first, "Throw away Third").click()
    expect(first.locator(".ship-list h3")).to_have_text(["Second"])
    button(first, "Open Second").click()
    expect(name_field(first)).to_have_value("Second")
    expect(button(first, "Unsaved drafts (1)")).to_be_visible()

    button(first, "Undo").click()
    button(first, "Save").click()
    assert my_ships(first) == [(NAME, "50")]
    expect(button(first, "Unsaved drafts (1)")).to_be_visible()


@pytest.mark.slow
def test_a_new_name_is_asked_about_and_capitals_do_not_make_one(visitors):
    page = visitors.page(PHONE)
    build_the_sources_ship(page)
    name_field(page).fill("Renamed")
    button(page, "Save").click()
    assert violations(page) == []
    button(page, "Keep both").click()
    assert my_ships(page) == [(NAME, "45"), ("Renamed", "45")]

    name_field(page).fill("RENAMED")
    button(page, "Save").click()
    button(page, "Rename her").click()
    assert my_ships(page) == [(NAME, "45"), ("RENAMED", "45")]

    button(page, "New ship").click()
    name_field(page).fill("renamed")
    page.get_by_role("radio", name="25 tons").check()
    button(page, "Save").click()
    button(page, "Replace her").click()
    assert my_ships(page) == [(NAME, "45"), ("renamed", "25")]
