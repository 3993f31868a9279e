"""An option that is a choice is shown as one, wherever options are shown.

No shipped game has such an option, so these tests add two to a copy of the source.
"""

import shutil
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.support.chromium import Visitors, button, log, open_table
from tests.browser.support.editor import downloaded_scenario, open_editor
from tests.support.server import ROOT, Server

pytestmark = pytest.mark.slow

CHOICES = """

from enum import StrEnum


class Swell(StrEnum):
    FLAT_CALM = "flat_calm"
    CHOPPY = "choppy"


class Options(Options, frozen=True):
    swell: Annotated[Swell, Meta(title="Swell")] = Swell.FLAT_CALM
    watch: Annotated[
        int, Meta(ge=0, le=1, title="Watch", extra_json_schema={"labels": ["Day", "Night"]})
    ] = 0
"""
# Other test processes write these, and soon rename them.
HALF_WRITTEN = shutil.ignore_patterns("*.pyc.*")


@pytest.fixture(scope="module")
def server_with_choices(tmp_path_factory):
    tree = tmp_path_factory.mktemp("choices")
    for folder in ("rules", "seaboard", "static", "templates"):
        shutil.copytree(ROOT / folder, tree / folder, ignore=HALF_WRITTEN)
    shutil.copy(ROOT / "manage.py", tree)
    with (tree / "rules/wsim/model/options.py").open("a", encoding="utf-8") as options:
        options.write(CHOICES)

    with Server(tree / "data", [sys.executable, tree / "manage.py"]) as running:
        yield running
        assert running.errors == ""


@pytest.fixture
def visitors(browser, server_with_choices):
    with Visitors(browser, server_with_choices) as visitors:
        yield visitors


def menu(page, name):
    return page.get_by_role("combobox", name=name, exact=True)


def test_a_choice_is_made_in_the_lobby_and_can_only_be_read_once_play_begins(visitors):
    page = visitors.page()
    open_table(page, "Shannon v Chesapeake", "Ann", "With friends")
    button(page, "Close").click()
    page.get_by_text("Options", exact=True).click()
    expect(menu(page, "Swell").locator("option")).to_have_text(["Flat calm", "Choppy"])

    menu(page, "Swell").select_option(label="Choppy")
    expect(menu(page, "Swell")).to_have_value("choppy")
    menu(page, "Watch").select_option(label="Night")
    expect(menu(page, "Watch")).to_have_value("1")
    expect(log(page)).to_contain_text("Choppy")

    page.get_by_text("Give to…").last.click()
    button(page, "Computer (novice)").click()
    button(page, "Start").click()
    button(page, "Table settings").click()
    page.get_by_text("Options", exact=True).click()
    expect(menu(page, "Swell")).to_be_disabled()
    expect(menu(page, "Swell")).to_have_value("choppy")


def test_a_choice_is_made_in_the_editor(visitors):
    page = open_editor(visitors, "copy=wsim/shannon-chesapeake")
    page.get_by_label("Scenario", exact=True).check()

    menu(page, "Swell").select_option(label="Choppy")
    menu(page, "Watch").select_option(label="Night")

    options = downloaded_scenario(page)["options"]
    assert (options["swell"], options["watch"]) == ("choppy", 1)
