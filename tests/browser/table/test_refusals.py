"""What a person gets wrong in a form is told at its field."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.support.chromium import button, violations
from tests.browser.support.editor import (
    downloaded_scenario,
    fault_at,
    field,
    open_editor,
    status_line,
    write,
)
from tests.support.server import ROOT

EXAMPLES = ROOT / "docs/examples"

pytestmark = pytest.mark.slow


def test_the_editor_shows_each_fault_at_its_field(visitors):
    page = open_editor(visitors, "new=wsim")
    field(page, "Scenario").check()
    write(page, "Title", "  ")
    expect(fault_at(field(page, "Title"))).to_have_text("The scenario needs a title.")
    expect(status_line(page)).to_have_text("The scenario needs a title.")
    assert violations(page) == []

    field(page, "Sea").check()
    button(page, "Show me").click()
    expect(field(page, "Title")).to_be_focused()
    write(page, "Title", "The Skerries")
    write(page, "Briefing", "x" * 2001)
    expect(fault_at(field(page, "Briefing"))).to_contain_text("2001 characters")
    write(page, "Briefing", "")

    second = field(page, "Side's name").last
    second.fill("blue")
    second.blur()
    expect(fault_at(second)).to_contain_text("Two sides are called “blue”")
    expect(page.locator(".field-fault")).to_have_count(1)
    for name, outcome in (("Save", "Not saved"), ("Try it", "It cannot be played yet")):
        button(page, name).click()
        expect(status_line(page)).to_contain_text(f"{outcome}: Side's name: Two sides are called")
    button(page, "Undo").click()

    field(page, "Pieces").check()
    button(page, "Kestrel").click()
    write(page, "Bow", "by the rock")
    expect(fault_at(field(page, "Bow"))).to_contain_text("such as 5049")
    page.get_by_text("Her figures", exact=True).click()
    write(page, "Hull", "99")
    expect(status_line(page)).to_contain_text("Hull can be at most 40")
    write(page, "Crew sections", "3+0+2")
    button(page, "All pieces").click()
    expect(status_line(page)).to_have_text(
        "Kestrel, Crew sections: 0 is too small. Give a whole number of at least 1."
    )
    button(page, "Show me").click()
    expect(fault_at(field(page, "Crew sections"))).to_be_visible()
    write(page, "Crew sections", "3+3+2")
    for slip in ("3/3/2", "three"):
        write(page, "Crew sections", slip)
        expect(fault_at(field(page, "Crew sections"))).to_have_text(
            f"“{slip}” will not do. Give whole numbers with a plus or a comma between them, "
            "such as 3+3+2."
        )
    write(page, "Crew sections", "")
    expect(page.locator(".field-fault")).to_have_count(0)
    expect(field(page, "Crew sections")).to_have_value("3, 3, 2")
    assert downloaded_scenario(page)["ships"][0]["build"]["crew"] == [3, 3, 2]


def test_a_file_is_told_where_it_belongs_and_one_with_twin_sides_opens(visitors, tmp_path):
    page = open_editor(visitors, "new=wsim")
    field(page, "Upload").set_input_files(EXAMPLES / "fleet.csv")
    expect(status_line(page)).to_contain_text("fleet.csv: That file looks like a fleet list")

    twins = json.loads((EXAMPLES / "wsim.json").read_bytes())
    twins["sides"][1]["name"] = twins["sides"][0]["name"]
    (tmp_path / "twins.json").write_text(json.dumps(twins))
    field(page, "Upload").set_input_files(tmp_path / "twins.json")
    expect(page.get_by_role("heading", level=1)).to_have_text(twins["title"])
    expect(status_line(page)).to_contain_text("Two sides are called")


def test_an_overrule_is_refused_at_its_field_and_what_is_half_typed_is_kept(visitors, duel):
    page = visitors.seated(duel.gm)
    button(page, "The GM's controls").click()
    button(page, "Overrule or hide").click()
    page.get_by_label("What to overrule").select_option("ship")
    form = page.locator(".overrule")
    hull, crew = field(form, "Hull"), field(form, "Crew")

    hull.fill("-1")
    button(page, "Rule it so").click()
    expect(fault_at(hull)).to_have_text("-1 is too small. Give a whole number of at least 0.")
    hull.fill("99")
    button(page, "Rule it so").click()
    expect(fault_at(hull)).to_contain_text("She has at most")

    hull.fill("3")
    crew.fill("")
    crew.press_sequentially("2+1+1")
    expect(crew).to_have_value("2+1+1")
    page.reload()
    expect(crew).to_have_value("2, 1, 1")
    key = page.get_by_label("Which", exact=True).input_value()
    button(page, "Rule it so").click()
    expect(page.locator(".log")).to_contain_text("crew")
    assert duel.gm.call("/pieces")[1]["pieces"]["ship"]["present"][key]["crew"] == [2, 1, 1]
