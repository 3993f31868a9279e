"""Whatever is half made, in any game or tool, outlasts every interruption in any order."""

import random
from collections.abc import Callable
from dataclasses import dataclass

import pytest
from playwright.sync_api import Page, expect

from tests.browser.games.scalawag.test_play import others_skip_until_asked
from tests.browser.games.skirmish.test_play import legs
from tests.browser.games.voyage.controls import type_a_square
from tests.browser.support.chromium import at_step, button, log, prompt
from tests.browser.support.editor import field, open_editor
from tests.browser.support.interception import Interceptor
from tests.browser.table.test_gm import overrule
from tests.support.client import Duel
from tests.support.games.voyage_table import VoyageTable

SEED = 1805
CHANGES = {
    "wsim": ("ship", {"name": "Newcomer", "side": "united-states", "bow": [20, 9]}),
    "skirmish": ("fog", {"range": 2000}),
    "scalawag": ("fog", {"range": 40}),
    "voyage": ("stranger", {"name": "Newcomer", "square": [11, 20]}),
}


@dataclass
class Work:
    """Something half made on a page, and the ways in which that page differs from others."""

    page: Page
    check: Callable[[], None]
    """Asserts that it is all there."""
    update: Callable[[], None]
    drop_the_link: Callable[[], None]
    use_another_tab: Callable[[Page], None]

    def reload(self):
        self.page.reload()

    def open_a_second_tab(self):
        other = self.page.context.new_page()
        other.goto(self.page.url.split("?new=")[0])
        self.use_another_tab(other)
        other.close()


def at_a_table(wire, gm, check):
    """Return the work, with a line of chat half typed beside it for the seat's own side."""
    page = wire.page
    hearers, line = page.get_by_label("Who hears"), page.get_by_label("Message")
    hearers.select_option("side")
    line.fill("Half a secret")

    def check_with_the_chat():
        expect(line).to_have_value("Half a secret")
        expect(hearers).to_have_value("side")
        check()

    def update():
        """The game itself changes under the draft, as well as the room."""
        piece, change = CHANGES[gm.view["ruleset"]]
        gm.do("overrule", piece=piece, set=change)
        gm.do("set_pace", seconds=3600)
        gm.do("say", text="An update")
        expect(log(page)).to_contain_text("An update")

    def drop_the_link():
        wire.cut()
        check_with_the_chat()
        wire.mend()

    def use_another_tab(other):
        expect(prompt(other)).to_be_visible()
        other.get_by_label("Who hears").select_option("all")
        other.get_by_label("Message").fill("Something else")

    return Work(page, check_with_the_chat, update, drop_the_link, use_another_tab)


def in_a_tool(page, check, edited, ask_the_server):
    """A tool has no link to lose but the network, and no updates but those from its other tabs."""

    def type_something_else(tab):
        edited(tab).press("End")
        edited(tab).press("x")

    def update():
        other = page.context.new_page()
        other.goto(page.url.split("?new=")[0])
        type_something_else(other)
        check()

    def drop_the_link():
        page.context.set_offline(True)
        with page.expect_event("requestfailed"):
            ask_the_server()
        check()
        page.context.set_offline(False)

    return Work(page, check, update, drop_the_link, type_something_else)


def a_wooden_ships_plot(visitors, server):
    duel = Duel(server, seed=1)
    wire = Interceptor(visitors, duel.ann)
    plot = wire.page.get_by_label("Shannon's plot")
    plot.fill("R1")
    return at_a_table(wire, duel.gm, lambda: expect(plot).to_have_value("R1"))


def a_skirmish_move(visitors, server):
    duel = Duel(server, scenario="skirmish/even-match", seed=4)
    wire = Interceptor(visitors, duel.ann)
    page = wire.page
    expect(page.locator(".plotted")).to_be_attached()
    for key in "aar":
        page.keyboard.press(key)

    def check():
        expect(page.get_by_label("Feet in leg 1")).to_have_value("10")
        expect(legs(page)).to_have_count(2)

    return at_a_table(wire, duel.gm, check)


def a_scalawag_move(visitors, server):
    duel = Duel(server, scenario="scalawag/even-match", seed=1)
    duel.ann.answer()
    duel.bob.answer()
    step = others_skip_until_asked(duel.ann, [duel.bob])["step"]
    wire = Interceptor(visitors, duel.ann)
    page = wire.page
    at_step(page, step)
    page.get_by_role("radio", name="Full steam").check()

    def check():
        expect(page.get_by_role("radio", name="Full steam")).to_be_checked()
        expect(button(page, "Undo")).to_be_enabled()

    return at_a_table(wire, duel.gm, check)


def a_voyages_course(visitors, server):
    party = VoyageTable(server)
    party.gm.do("start")
    wire = Interceptor(visitors, party.ann)
    page = wire.page
    page.keyboard.press("6")
    length = page.get_by_label("Length of leg 1")
    length.fill("3")
    length.blur()
    return at_a_table(wire, party.gm, lambda: expect(length).to_have_value("3"))


def the_gms_notes_and_ending(visitors, server):
    duel = Duel(server, seed=1)
    wire = Interceptor(visitors, duel.gm)
    page = wire.page
    # The notes stay unsaved, so that it is the page that has to keep them.
    wire.answer = lambda command: {}
    notes, ending = page.get_by_label("Private notes"), page.get_by_label("How it ends")

    def check():
        if not page.get_by_role("dialog").count():
            button(page, "The GM's controls").click()
        expect(notes).to_have_value("The wind backs at")
        expect(ending).to_have_value("Night fal")
        expect(page.get_by_label("Winner")).to_have_value("britain")

    work = at_a_table(wire, duel.gm, check)
    button(page, "The GM's controls").click()
    page.get_by_text("End the scene").click()
    page.get_by_label("Winner").select_option("britain")
    ending.fill("Night fal")
    notes.fill("The wind backs at")
    return work


def an_overrule(visitors, server):
    duel = Duel(server, seed=1)
    wire = Interceptor(visitors, duel.gm)
    page = wire.page

    def check():
        expect(field(page, "Which")).to_have_value("chesapeake")
        expect(field(page, "Hull")).to_have_value("2")
        expect(field(page, "Name")).to_have_value("Chesa")

    work = at_a_table(wire, duel.gm, check)
    button(page, "The GM's controls").click()
    button(page, "Overrule or hide").click()
    overrule(page, "ship", "chesapeake", Hull="2", Name="Chesa")
    return work


def a_voyage_gms_place(visitors, server):
    party = VoyageTable(server)
    wire = Interceptor(visitors, party.gm)
    page = wire.page

    def check():
        expect(page.get_by_role("heading", name="Add a place")).to_contain_text("13,19")
        expect(field(page, "Name")).to_have_value("Old Bea")

    work = at_a_table(wire, party.gm, check)
    button(page, "Ports, landmarks and lights").click()
    type_a_square(page, "13,19")
    field(page, "Name").fill("Old Bea")
    return work


def a_scenarios_briefing(visitors, server):
    page = open_editor(visitors, "new=wsim")

    def briefing(tab):
        field(tab, "Scenario").check()
        return field(tab, "Briefing")

    def ask_the_server():
        briefing(page).fill("At dawn")
        briefing(page).blur()
        briefing(page).fill("At dawn the")

    briefing(page).fill("At dawn the")
    return in_a_tool(
        page,
        lambda: expect(briefing(page)).to_have_value("At dawn the"),
        briefing,
        ask_the_server,
    )


def a_ships_design(visitors, server):
    page = visitors.page()
    page.goto("/shipyard/")
    page.get_by_role("radio", name="45 tons").check()
    page.get_by_role("textbox", name="Name").fill("Half a na")

    def check():
        expect(page.get_by_role("textbox", name="Name")).to_have_value("Half a na")
        expect(page.get_by_role("radio", name="45 tons")).to_be_checked()

    def ask_the_server():
        for tons in ("60 tons", "45 tons"):
            page.get_by_role("radio", name=tons).check()

    return in_a_tool(
        page,
        check,
        lambda tab: tab.get_by_role("textbox", name="Name"),
        ask_the_server,
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    "begin",
    [
        a_wooden_ships_plot,
        a_skirmish_move,
        a_scalawag_move,
        a_voyages_course,
        the_gms_notes_and_ending,
        an_overrule,
        a_voyage_gms_place,
        a_scenarios_briefing,
        a_ships_design,
    ],
)
def test_half_made_work_is_kept_through_every_interruption(visitors, server, begin):
    visitors.provokes("^net::ERR_INTERNET_DISCONNECTED")
    work = begin(visitors, server)
    interruptions = [work.update, work.reload, work.drop_the_link, work.open_a_second_tab]
    random.Random(f"{SEED} {begin.__name__}").shuffle(interruptions)

    # Only a reload shows whether what was stored has survived the others.
    for interrupt in [*interruptions, work.reload]:
        interrupt()
        work.check()
