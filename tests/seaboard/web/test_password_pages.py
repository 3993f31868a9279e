"""The password, in Chromium."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.support.chromium import (
    Visitors,
    button,
    chromium,
    fill_in_a_table,
    prompt,
    violations,
)
from tests.seaboard.ops.helpers import NEW_TABLE
from tests.support.client import Seat
from tests.support.server import Server

pytestmark = pytest.mark.slow

PASSWORD = "Åland, ré-ancrer ⚓"


@pytest.fixture(scope="module")
def visitors(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("pages"), SEABOARD_PASSWORD=PASSWORD)
    with server, chromium() as browser, Visitors(browser, server) as crowd:
        crowd.provokes("^403 ")
        yield crowd


def enter_password(page, password):
    page.get_by_label("This server’s password").fill(password)  # noqa: RUF001
    page.keyboard.press("Enter")


def is_refused(page):
    expect(page.locator(".refusal")).to_contain_text("not this server's password")
    expect(page.locator("[type=password]")).to_be_focused()
    assert violations(page) == []


def test_the_dialog_asks_once_and_loses_nothing(visitors):
    page = visitors.page()
    fill_in_a_table(page, "Shannon", "Nel", "Against the computer")
    page.get_by_label("Skilled").check()
    page.locator(".sides input").last.check()
    enter_password(page, "wrong")

    is_refused(page)
    expect(page.get_by_label("Skilled")).to_be_checked()
    expect(page.locator(".sides input").last).to_be_checked()
    enter_password(page, PASSWORD)
    expect(prompt(page)).to_contain_text("Chesapeake")

    fill_in_a_table(page, "Shannon", "Nel", "As the GM")
    expect(page.locator("[type=password]")).to_have_count(0)


def test_a_draft_from_the_editor_outlasts_a_wrong_one(visitors):
    page = visitors.page()
    page.goto("/editor/?copy=wsim/even-match")
    button(page, "Try it").click()
    page.get_by_label("Your name").fill("Nel")
    draft = page.locator("[name=document]").input_value()
    enter_password(page, "wrong")

    is_refused(page)
    assert json.loads(page.locator("[name=document]").input_value()) == json.loads(draft)
    enter_password(page, PASSWORD)
    expect(prompt(page)).to_be_visible()


def test_an_import_keeps_its_file_until_the_password_is_right(visitors, tmp_path):
    server, file = visitors.server, tmp_path / "duel.json"
    _, made = server.call("/api/tables", NEW_TABLE, None, {"Seaboard-Password": PASSWORD.encode()})
    file.write_text(json.dumps(Seat(server, made["table"], made["token"]).call("/export")[1]))
    page = visitors.page()
    page.goto("/import/")
    page.get_by_label("Choose a file").set_input_files(file)
    expect(page.locator(".refusal")).to_contain_text("needs its password")
    enter_password(page, "wrong")

    is_refused(page)
    page.locator("[type=password]").fill(PASSWORD)
    button(page, "Import duel.json").click()
    expect(button(page, "Copy link for Gwen")).to_be_visible()
    expect(page.locator("[type=password]")).to_be_hidden()

    page.evaluate("sessionStorage.clear()")
    page.reload()
    page.get_by_label("Choose a file").set_input_files(file)
    expect(button(page, "Copy link for Gwen")).to_be_visible()
