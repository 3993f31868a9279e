"""axe, on the table in each of its states and dialogs."""

import pytest
from playwright.sync_api import expect

from tests.browser.games.scalawag.test_play import others_skip_until_asked, place
from tests.browser.support.chromium import (
    DESKTOP,
    PHONE,
    at_step,
    button,
    link_for,
    prompt,
    violations,
)
from tests.support.client import Duel, Seat
from tests.support.games.campaign import at_the_narrows

APPEARANCES = {
    "light desktop": DESKTOP | {"color_scheme": "light"},
    "dark desktop": DESKTOP | {"color_scheme": "dark"},
    "light phone": PHONE | {"color_scheme": "light"},
    "dark phone": PHONE | {"color_scheme": "dark"},
}


@pytest.fixture(params=APPEARANCES)
def appearance(request):
    return APPEARANCES[request.param]


@pytest.fixture
def audit():
    """Yield a function that checks a page, and at the end fail with all that it has found."""
    found = []

    def audit_page(page, state):
        page.locator("details").evaluate_all("folds => folds.forEach(fold => { fold.open = true })")
        found.extend((state, *each) for each in violations(page))
        if page.get_by_role("dialog").count():
            return
        for tab in page.locator('.tabs [aria-expanded="false"]:visible').all_inner_texts():
            page.locator(".tabs button", has_text=tab.split()[0]).click()
            found.extend((f"{state}, {tab}", *each) for each in violations(page))
        for first in page.locator('.tabs :first-child[aria-expanded="false"]:visible').all():
            first.click()

    yield audit_page
    assert not found, "\n".join(map(str, found))


def in_dialog(audit, page, title, *buttons):
    for name in buttons:
        button(page, name).click()
    expect(page.get_by_role("dialog", name=title)).to_be_visible()
    audit(page, title)
    button(page, "Close").click()


@pytest.mark.slow
def test_axe_finds_nothing_on_the_main_screens(visitors, duel):
    ann = visitors.seated(duel.ann)
    assert violations(ann) == []

    duel.ann.answer(plots={"shannon": "L1"})
    duel.bob.answer()
    expect(ann.locator(".odds")).to_be_visible()
    assert violations(ann) == []

    button(ann, "Table settings").click()
    expect(ann.get_by_role("dialog")).to_be_visible()
    assert violations(ann) == []


@pytest.mark.slow
def test_a_duel_from_its_lobby_to_its_end(visitors, server, appearance, audit):
    duel = Duel(server, start=False, scenario="wsim/even-match", seed=3)
    ann = visitors.seated(duel.ann, appearance)
    expect(ann.locator(".briefing")).to_be_attached()
    audit(ann, "lobby")

    duel.gm.do("set_pace", seconds=3600)
    duel.gm.do("start")
    duel.bob.do("offer_draw")
    duel.sam.do("roll", dice="2d6")
    button(ann, "Ask for advice").click()
    expect(ann.locator(".advice")).not_to_contain_text("Thinking")
    ann.get_by_label("Castor's plot").fill("9")
    button(ann, "Seal").click(force=True)
    expect(ann.locator(".banner.refusal")).to_be_visible()
    audit(ann, "a refused plot, advice and an offer")

    duel.come_alongside()
    at_step(ann, "1.0.2.grapple")
    audit(ann, "grappling")
    duel.ann.answer(grapples={"castor": {"pollux": "grapple"}})
    duel.bob.answer(grapples={"pollux": {"castor": "grapple"}})
    expect(ann.locator(".parties")).to_be_visible()
    audit(ann, "boarding")

    in_dialog(audit, ann, "How to play", "Help")
    in_dialog(audit, ann, "Your seat", "My seat's link", "Show")
    in_dialog(audit, ann, "This table", "Table settings", "Resign")
    duel.bob.do("resign")
    expect(ann.locator(".title-box")).to_be_visible()
    audit(ann, "over")


@pytest.mark.slow
def test_the_gm_and_a_spectator(visitors, server, appearance, audit):
    duel = Duel(server, start=False, seed=1)
    gwen = visitors.seated(duel.gm, appearance)
    expect(gwen.locator(".briefing")).to_be_attached()
    audit(gwen, "lobby")

    duel.gm.do("start")
    duel.ann.answer()
    in_dialog(audit, gwen, "The GM's controls", "The GM's controls")
    in_dialog(audit, gwen, "The people here", "The GM's controls", "People")
    in_dialog(audit, gwen, "This table", "Table settings")

    button(gwen, "Invite").click()
    tv = visitors.page(appearance)
    tv.goto(link_for(gwen, "Big screen"))
    in_dialog(audit, gwen, "Invite people")
    duel.ann.do("say", text="Clear for action")
    expect(tv.get_by_role("log")).to_be_visible()
    audit(tv, "big screen")

    button(gwen, "The GM's controls").click()
    button(gwen, "Overrule or hide").click()
    expect(button(gwen, "Rule it so")).to_be_visible()
    duel.gm.do("pause", paused=True)
    audit(gwen, "overruling")
    audit(visitors.seated(duel.sam, appearance), "watching")

    duel.gm.do("end_scene", text="Night falls")
    in_dialog(audit, gwen, "Scenes", "Play again")
    audit(tv, "big screen, over")


@pytest.mark.slow
def test_scalawag_seas_and_a_fleet_action(visitors, server, appearance, audit):
    table = Duel(server, scenario="scalawag/even-match", seed=1)
    ann = visitors.seated(table.ann, appearance)
    audit(ann, "choosing a fleet")
    table.ann.answer()
    table.bob.answer()
    place(table.gm, "blue-1", [0, 0], 0)
    place(table.gm, "red-1", [-2, 1], 0)
    for phase in ("moving", "firing"):
        at_step(ann, others_skip_until_asked(table.ann, [table.bob])["step"])
        audit(ann, phase)
        table.ann.answer()

    audit(visitors.seated(Duel(server, scenario="wsim/lissa").ann, appearance), "a fleet")


@pytest.mark.slow
def test_the_curtain_and_a_campaign(visitors, server, appearance, audit):
    host = Seat.host(server, "Ann", "player")
    host.do("take_side", side="britain")
    page = visitors.seated(host, appearance)
    button(page, "Invite").click()
    button(page, "Add a player here").click()
    page.get_by_label("another seat").fill("Bob")
    button(page, "Share this screen").click()
    expect(prompt(page)).to_be_visible()
    page.get_by_role("button", name="Pass the screen").click()
    audit(page, "curtain")

    gm, _ = at_the_narrows(server)
    gwen = visitors.seated(gm, appearance)
    in_dialog(audit, gwen, "What each craft fights as", "Battle", "Battle sheets")
    in_dialog(audit, gwen, "Open a battle", "Battle")
    button(gwen, "Battle").click()
    button(gwen, "Open the battle").click()
    expect(gwen.locator(".ship-sheet").first).to_be_attached()
    gm.do("end_scene", text="Cormorant draws off")
    in_dialog(audit, gwen, "Back to the voyage", "Back to the voyage")
