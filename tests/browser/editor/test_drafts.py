"""The editor loses nothing that was typed: not to a reload, another draft or another tab."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.support.chromium import button
from tests.browser.support.editor import (
    downloaded_scenario,
    field,
    go_to_editor,
    open_editor,
    status_line,
    write,
)
from tests.support.server import ROOT

pytestmark = pytest.mark.slow


def set_title(page, title):
    field(page, "Scenario").check()
    write(page, "Title", title)


def heading(page):
    return page.get_by_role("heading", level=1)


def titles_under(page, name):
    return page.locator(".library section", has=page.get_by_role("heading", name=name)).locator("b")


def library_row(page, title):
    return page.locator(".library").get_by_role("group", name=title, exact=True)


def save(page):
    button(page, "Save").click()
    expect(status_line(page)).to_contain_text("is in my scenarios")


def test_text_is_kept_as_it_is_typed_and_is_one_step_to_undo(visitors):
    page = open_editor(visitors, "new=wsim")
    field(page, "Scenario").check()
    field(page, "Briefing").press_sequentially("Fog.\nTwo sail ")
    page.reload()
    expect(field(page, "Briefing")).to_have_value("Fog.\nTwo sail ")
    page.keyboard.type("in sight.")
    assert downloaded_scenario(page)["briefing"] == "Fog.\nTwo sail in sight."
    button(page, "Undo").click()
    expect(field(page, "Briefing")).to_have_value("")
    expect(button(page, "Undo")).to_be_disabled()

    field(page, "Pieces").check()
    button(page, "Heron").click()
    page.get_by_text("Her figures", exact=True).click()
    field(page, "Crew sections").fill("5+4")
    later = page.context.new_page()
    page.close()
    later.goto("/editor/")
    expect(field(later, "Crew sections")).to_have_value("5+4")
    assert downloaded_scenario(later)["ships"][1]["build"]["crew"] == [5, 4]


def test_every_unsaved_draft_is_kept_until_it_is_thrown_away(visitors):
    page = open_editor(visitors, "new=wsim")
    for title in ("First", "Second"):
        set_title(page, title)
        button(page, "Open").click()
        button(page, "Blank").first.click()
        expect(heading(page)).to_have_text("A new scenario")
    for name in ("Undo", "Redo"):
        button(page, name).click()
    other = go_to_editor(page.context.new_page(), "new=voyage")
    set_title(other, "Third")
    other.close()

    page.reload()
    button(page, "Open").click()
    expect(titles_under(page, "Left unsaved")).to_have_text(["Third", "Second", "First"])
    button(library_row(page, "Second"), "Throw away").click()
    button(library_row(page, "Second"), "Throw away for good").click()
    button(library_row(page, "First"), "Go on with it").click()
    expect(heading(page)).to_have_text("First")
    save(page)
    button(page, "Open").click()
    expect(titles_under(page, "Left unsaved")).to_have_text(["Third"])


def test_two_tabs_that_save_keep_each_others_work(visitors):
    page = open_editor(visitors, "new=wsim")
    other = go_to_editor(page.context.new_page(), "new=skirmish")
    for tab, title in ((page, "Nile"), (other, "Chase")):
        set_title(tab, title)
        save(tab)
    button(other, "Open").click()
    button(library_row(other, "Nile"), "Edit").click()
    expect(heading(other)).to_have_text("Nile")

    for tab, briefing in ((page, "By day"), (other, "By night")):
        field(tab, "Scenario").check()
        write(tab, "Briefing", briefing)
        save(tab)
    write(other, "Briefing", "At dusk")
    save(other)

    kept = json.loads(page.evaluate("localStorage['seaboard/scenarios']"))
    assert [(each["title"], each["briefing"]) for each in kept] == [
        ("Nile", "By day"),
        ("Chase", ""),
        ("Nile (copy)", "At dusk"),
    ]


def test_the_drafts_of_the_first_release_still_open(visitors, server):
    sample = server.call("/api/drafts", (ROOT / "docs/examples/wsim.json").read_bytes())[1]
    mine, latest, aside = (sample["scenario"] | {"title": each} for each in ("A", "B", "C"))
    page = visitors.page()
    page.goto("/")
    for storage, draft in (("sessionStorage", mine), ("localStorage", latest)):
        kept = json.dumps({"draft": draft, "unsaved": True, "aside": aside})
        page.evaluate(f"(kept) => {storage}.setItem('seaboard/editor/draft', kept)", kept)

    for _ in range(2):
        page.goto("/editor/")
        assert downloaded_scenario(page) == mine
        button(page, "Open").click()
        expect(titles_under(page, "Left unsaved")).to_have_count(2)
        assert sorted(titles_under(page, "Left unsaved").all_inner_texts()) == ["B", "C"]
