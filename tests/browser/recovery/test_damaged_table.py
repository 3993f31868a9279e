"""The page of a table that will not load."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.support.chromium import PHONE, Visitors, button, prompt, violations
from tests.support.damage import at_turn, cut_short, overwrite
from tests.support.server import Server

pytestmark = pytest.mark.slow


@pytest.fixture
def visitors(browser, tmp_path):
    """At a server of their own, since it logs the damage."""
    with Server(tmp_path) as server, Visitors(browser, server) as visitors:
        visitors.provokes(r"^409 .*[?&]poll=")
        yield visitors


def heading(page):
    return page.get_by_role("heading", name="This table will not open")


def test_open_pages_say_that_it_is_damaged_and_come_back_when_the_gm_rewinds(visitors):
    table = at_turn(visitors.server, 2)
    gm, ann = visitors.seated(table.gm), visitors.seated(table.ann, PHONE)
    cut_short(table.gm)

    expect(ann.locator("main")).to_contain_text(
        "Ask Gwen to open the table and rewind it to turn 2"
    )
    expect(ann.get_by_role("button")).to_have_count(0)
    with ann.expect_download() as download:
        ann.get_by_role("link", name="Download what is left").click()
    assert json.loads(download.value.path().read_text("utf-8"))["seaboard"] == "record"
    expect(heading(gm)).to_be_visible()
    expect(gm.locator("main")).not_to_contain_text("If it has")
    assert violations(gm) == violations(ann) == []

    button(gm, "Rewind to turn 2").dblclick()
    expect(prompt(gm)).to_be_visible()
    expect(prompt(ann)).to_be_visible()
    assert sum(entry["kind"] == "fresh_start" for entry in table.ann.state()["log"]) == 1


def test_one_with_no_sound_turn_is_marked_at_home_and_deleted_from_its_page(visitors):
    table = at_turn(visitors.server, 1)
    gm = visitors.seated(table.gm, PHONE)
    gm.goto("/")
    overwrite(table.gm, "storedscene", "ruleset", "galleys")

    gm.reload()
    expect(gm.locator(".my-tables")).to_contain_text("Damaged")
    gm.locator(".my-tables li > a").click()
    expect(gm.locator("main")).to_contain_text("There is no sound turn")
    gm.get_by_text("Delete the table").click()
    button(gm, "Delete it for good").dblclick()

    expect(gm).to_have_url("/")
    expect(gm.locator(".my-tables")).to_have_count(0)


@pytest.mark.parametrize(
    ("column", "value", "words"),
    [("room", "{}", "seats, sides and settings"), ("format", 999, "Upgrade the server")],
)
def test_turns_are_not_blamed_for_what_is_wrong_elsewhere(visitors, column, value, words):
    table = at_turn(visitors.server, 2)
    gm = visitors.seated(table.gm, PHONE)
    overwrite(table.gm, "storedtable", column, value)

    expect(gm.locator("main")).to_contain_text(words)
    text = gm.locator("main").inner_text()
    assert "sound turn" not in text
    assert ("imported" in text) == (column == "room")
