"""The GM's forms on a voyage, and what the editor leaves to the dice."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.games.voyage.controls import select_tool, tap, type_a_square
from tests.browser.support.chromium import PHONE, at_step, button, log, prompt, violations
from tests.browser.support.editor import downloaded_scenario, field, open_editor, status_line, write
from tests.support.client import Seat, until
from tests.support.games.campaign import at_the_narrows
from tests.support.games.voyage import VOYAGE
from tests.support.games.voyage_table import VoyageTable

pytestmark = pytest.mark.slow

DERELICT = "A derelict, see room key 4"


def waiting(days):
    return {"petrel": {"course": [{"days": days}]}}


def under_way(server):
    """The weather is fair for a week."""
    table = VoyageTable(server)
    for day in range(1, 8):
        table.gm.do("set_weather", day=day, score=7)
    table.gm.do("start")
    return table


def strangers(table):
    return table.gm.view["game"]["truth"]["strangers"]


def test_the_gm_writes_an_encounter_words_it_for_the_crew_and_holds_the_day(visitors, server):
    table = under_way(server)
    gwen, ann = visitors.seated(table.gm), visitors.seated(table.ann, PHONE)
    gwen.get_by_text("Encounters", exact=True).click()
    entries = gwen.get_by_label("One encounter to a line")
    entries.fill(f"{DERELICT}\n{'Fog. ' * 70}")
    button(gwen, "Save the table").click()
    expect(gwen.locator(".field-fault")).to_contain_text("Encounter 2, “Fog. Fog.")

    entries.fill(DERELICT)
    table.gm.do("set_encounters", one_day_in=1)
    gwen.reload()
    expect(entries).to_have_value(DERELICT)
    button(gwen, "Save the table").click()
    expect(gwen.get_by_text("The saved table has 1.")).to_be_visible()
    assert table.gm.view["game"]["encounters"] == {"one_day_in": 1, "entries": [DERELICT]}

    table.ann.answer(orders=waiting(5))
    words = gwen.get_by_label("What the crew is told")
    expect(words).to_have_value(DERELICT)
    words.fill("A hulk drifts by.")
    gwen.reload()
    expect(words).to_have_value("A hulk drifts by.")
    assert violations(gwen) == []
    button(gwen, "Tell them").dblclick()
    expect(prompt(ann)).to_have_text("The day waits for the GM. Petrel: A hulk drifts by.")
    assert table.gm.view["game"]["truth"]["matter"]["told"]

    button(gwen, "Sail on").click()
    expect(prompt(ann)).to_have_text("Carry on, or set a new course for Petrel.")
    assert "room key" not in ann.content()


def test_a_stranger_in_the_crews_square_is_picked_and_sails_on_while_her_form_is_open(
    visitors, server
):
    table = under_way(server)
    shade = {"name": "Shade", "craft": "cog", "square": table.start, "route": [table.square(25, 0)]}
    table.gm.do("set_stranger", stranger=shade)
    gwen = visitors.seated(table.gm)
    select_tool(gwen, "Ships and routes")
    tap(gwen, table.square(0.6, 0))  # Her picture, which is drawn beside the crew's.
    button(gwen.get_by_role("region", name="Ships and routes"), "Shade").click()
    gwen.get_by_label("Name", exact=True).fill("Shadow")

    table.ann.answer(orders=waiting(1))
    until(lambda: table.gm.view["turn"] == 2)
    (before,) = strangers(table).values()
    assert before["square"] != list(table.start)
    select_tool(gwen, "Paint the map")
    gwen.reload()
    expect(gwen.get_by_label("Name", exact=True)).to_have_value("Shadow")
    gwen.get_by_label("Lights", exact=True).check()
    button(gwen, "Save").click()
    expect(gwen.locator(".editing")).to_have_count(0)
    assert list(strangers(table).values()) == [before | {"name": "Shadow", "lit": True}]

    select_tool(gwen, "Ships and routes")
    tap(gwen, before["square"])
    button(gwen, "Remove").click()
    expect(button(gwen, "Remove for good?")).to_be_visible()
    assert strangers(table)
    button(gwen, "Remove for good?").click()
    until(lambda: not strangers(table))


def test_a_double_click_seals_once_and_adds_one_ship(visitors, server):
    table = under_way(server)
    gwen, ann = visitors.seated(table.gm), visitors.seated(table.ann)
    for _ in range(3):
        button(ann, "Wait a day").click()
    button(ann, "Seal").dblclick(delay=120)
    expect(prompt(ann)).to_have_text("Set a course for Petrel.")
    expect(log(ann)).to_contain_text("Day 4")
    assert table.ann.view["turn"] == 4

    button(gwen, "The GM's controls").click()
    button(gwen, "Overrule or hide").click()
    gwen.get_by_label("What to overrule").select_option("stranger")
    button(gwen, "Add her").dblclick(delay=120)
    expect(log(gwen)).to_contain_text("The GM adds A stranger.")
    expect(gwen.get_by_role("alert")).to_have_count(0)
    assert len(strangers(table)) == 1


def test_a_skipped_captain_does_in_a_storm_what_the_untouched_form_showed(visitors, server):
    table = VoyageTable(server)
    table.paint(",", (0, 0))
    table.gm.do("set_weather", season="rainy", score=10)
    table.gm.do("fit_out", ship="petrel", helmsman=20)
    table.gm.do("start")
    ann, bob = visitors.seated(table.ann), visitors.seated(table.bob)
    expect(ann.get_by_label("Anchor")).to_be_checked()
    expect(bob.get_by_label("Ride it out")).to_be_checked()

    for seat in (2, 3):
        table.gm.do("skip_seat", seat=seat)
    expect(log(ann)).to_contain_text("Petrel meets the storm at anchor")


def test_a_new_sea_for_the_narrows_asks_first_and_is_refused_at_its_form(visitors, server):
    gwen = visitors.seated(Seat.host(server, scenario="voyage/the-narrows"))
    button(gwen, "Make a new sea").click()
    button(gwen, "Replace this sea for good?").click()
    expect(gwen.locator(".field-fault")).to_contain_text("calls at Saint Orla and Larkhaven")


def test_the_editor_shows_and_keeps_what_is_left_to_the_dice(visitors):
    shipped = VOYAGE.scenario_folder.joinpath("the-narrows.json")
    page = open_editor(visitors, "copy=voyage/the-narrows")
    page.get_by_role("button", name="Cormorant").click()
    expect(page.get_by_text("Or she starts at 13, 10")).to_be_visible()
    button(page, "Remove other square 1").click()
    button(page, "Add squares on the chart").click()
    tap(page, (20, 1))
    write(page, "Or arrives on day", "2, 3")
    button(page, "Keep this route, and lay another").click()
    assert violations(page) == []

    made = downloaded_scenario(page)["strangers"]
    assert made["gallowglass"] == json.loads(shipped.read_text())["strangers"]["gallowglass"]
    assert made["cormorant"]["or_one_of"] == {
        "craft": ["caravel", "carrack"],
        "square": [[15, 10], [20, 1]],
        "arrives": [2, 3],
        "route": [[]],
    }

    field(page, "Sea").check()
    button(page, "Generate islands").click()
    expect(status_line(page)).to_contain_text(
        "The old sea is gone, with Cormorant, Gallowglass, the aim\u2019s call at Saint Orla"
    )


def test_the_gms_unsaved_forms_outlast_a_battle_and_a_rewind(visitors, server):
    gm, _ = at_the_narrows(server)
    gwen = visitors.seated(gm)
    gwen.get_by_text("Encounters", exact=True).click()
    entries = gwen.get_by_label("One encounter to a line")
    entries.fill(f"{'Fog. ' * 70}")
    button(gwen, "Save the table").click()
    expect(gwen.locator(".field-fault")).to_be_visible()
    button(gwen, "Ports, landmarks and lights").click()
    type_a_square(gwen, "13,19")
    field(gwen, "Name").fill("Old Bea")

    gwen.get_by_label("Message").fill("/w Ann")
    gwen.get_by_label("Message").press("Enter")
    expect(gwen.locator(".banner.refusal")).to_contain_text("/roll")
    expect(gwen.locator(".field-fault")).to_have_count(0)

    gm.do("open_battle", ruleset="wsim")
    at_step(gwen, gm.view["step"])
    for command, more in [("end_scene", {}), ("carry_back", {}), ("rewind", {"turn": 1})]:
        gm.do(command, **more)
    at_step(gwen, gm.view["step"])

    expect(field(gwen, "Name")).to_have_value("Old Bea")
    expect(entries).to_have_value(f"{'Fog. ' * 70}")


def test_a_crew_on_a_neck_is_shown_its_side_and_the_shelter_of_its_bay(visitors, server):
    table = VoyageTable(server)
    table.gm.do("fit_out", ship="petrel", navigator=20)
    table.paint("^", *((1, south) for south in range(-4, 5)))
    table.paint("b", (0, 0))
    table.gm.do("set_weather", season="rainy", day=1, score=7)
    table.gm.do("set_weather", day=2, score=10)
    table.gm.do("start")
    east = {"course": [{"direction": "east", "squares": 1}], "berth": "anchored"}
    table.ann.answer(orders={"petrel": east})
    ann, gwen = visitors.seated(table.ann), visitors.seated(table.gm)

    expect(prompt(ann)).to_contain_text("It is a day of storm")
    expect(ann.locator(".chances")).to_contain_text("at anchor +4, in a protected bay +5")
    expect(gwen.locator(".ship-details")).to_contain_text("on the west side of a neck")
    tap(ann, (3, 0))
    expect(ann.locator("body")).to_contain_text("She lies on the west side of this land.")
