"""Redraw the manual's pictures from the real page. `make screenshots` runs this module."""

from tempfile import TemporaryDirectory

import msgspec
from playwright.sync_api import expect

from rules import registry
from rules.core.contract import Level
from rules.core.simulation.selfplay import play_moves
from tests.browser.support.chromium import (
    Visitors,
    at_step,
    button,
    chromium,
    draw_on_chart,
    fill_in_a_table,
    link_for,
    log,
    prompt,
    tap_chart,
)
from tests.support.client import Duel, Seat, until
from tests.support.games.campaign import at_the_narrows
from tests.support.server import ROOT, Server

DAYS_SAILED = 9
IMAGES = ROOT / "docs/images"
LAPTOP = {"viewport": {"width": 1200, "height": 760}}


def battle(server, visitors):
    """Photograph a frigate duel, with a move being plotted."""
    duel = Duel(server, seed=4)
    ann = visitors.seated(duel.ann)
    with duel.gm.socket(), duel.bob.socket(), duel.sam.socket():
        for shannon, chesapeake in (("L1", "3"), ("0", "2L")):
            duel.ann.answer(plots={"shannon": shannon})
            duel.bob.answer(plots={"chesapeake": chesapeake})
            duel.ann.answer()
            duel.bob.answer()
        duel.bob.do("say", text="You will not rake me a third time.")
        duel.ann.answer(plots={"shannon": "R"})
        duel.bob.answer(plots={"chesapeake": "1"})
        duel.ann.answer()
        duel.bob.answer()

        at_step(ann, "1.0.4.plot")
        ann.locator(".dot").last.click()
        expect(ann.locator(".ghost")).to_be_visible()
        expect(ann.locator(".away")).to_have_count(0)
        ann.screenshot(path=IMAGES / "table.png")


def voyage(server, visitors):
    """Photograph a voyage, after the computer has sailed its first days."""
    seat = Seat.host(server, "Ann", "player", "voyage/first-voyage", seed=3)
    seat.do("take_side", side="explorers")
    seat.do("start")
    scenario = registry.scenario("voyage/first-voyage")
    for move in play_moves(registry.GAMES["voyage"], scenario, {"explorers": Level.NOVICE}, 3):
        if move.before.day == DAYS_SAILED:
            break
        if move.actor.side == "explorers":
            seat.do(**until(seat.default) | msgspec.to_builtins(move.command))

    x, y = seat.view["game"]["accounts"]["explorers"]["ships"]["petrel"]["square"]
    seat.do("jot", kind="note", points=[[x - 5, y + 1]], text="Terns here, flying west")
    ann = visitors.seated(seat)
    button(ann, "Add a leg north").click()
    expect(ann.locator(".plans .course")).to_be_attached()
    ann.screenshot(path=IMAGES / "voyage.png")


def campaign(server, visitors):
    """Photograph the dialog in which a GM opens a campaign's battle."""
    gm, _ = at_the_narrows(server)
    gwen = visitors.seated(gm)
    button(gwen, "Battle").click()
    expect(button(gwen, "Open the battle")).to_be_visible()
    gwen.screenshot(path=IMAGES / "campaign.png")


def skirmish(server, visitors):
    """Photograph a skirmish, with a tack being plotted."""
    table = Duel(server, scenario="skirmish/lee-shore", seed=4)
    ann = visitors.seated(table.ann)
    with table.gm.socket(), table.bob.socket():
        table.ann.answer()
        table.bob.answer()
        button(ann, "Tack").click()
        expect(ann.locator(".tally")).to_contain_text("tack")
        expect(ann.locator(".away")).to_have_count(0)
        ann.screenshot(path=IMAGES / "skirmish.png")


def scalawag(server, visitors):
    """Photograph a fight in Scalawag Seas, after the computer has played its first rounds."""
    seat = Seat.host(server, "Ann", "player", "scalawag/four-way", seed=6)
    seat.do("take_side", side="blue")
    for side in ("red", "green", "gold"):
        seat.do("give_side", side=side, to="computer", level="novice")
    seat.do("start")
    while (order := until(seat.default))["do"] != "move" or seat.view["turn"] < 2:
        seat.do(**order)

    ann = visitors.seated(seat)
    for key in "2aaaraa":
        expect(ann.locator(".in-reach")).to_be_attached()
        ann.keyboard.press(key)
    expect(ann.locator(".ghost")).to_be_attached()
    expect(button(ann, "Move")).to_be_enabled()
    ann.screenshot(path=IMAGES / "scalawag.png")


def editor(visitors):
    """Photograph the scenario editor, with a hidden ship behind an island."""
    page = visitors.page()
    page.goto("/editor/?new=wsim")
    page.get_by_label("Scenario", exact=True).check()
    page.get_by_label("Title").fill("Ambush off the Skerries")
    button(page, "Paint").click()
    page.get_by_label("Brush").select_option("3")
    page.get_by_label("Terrain").select_option("Shoal")
    draw_on_chart(page, (0.3, 0.9), (0.6, 0.82), (0.66, 0.8))
    page.get_by_label("Terrain").select_option("Land")
    draw_on_chart(page, (0.3, 0.99), (0.6, 0.92), (0.9, 0.95), (0.99, 0.8))
    draw_on_chart(page, (0.68, 0.3), (0.74, 0.33))

    button(page, "Ship").click()
    page.get_by_label("For the side").select_option("Red")
    page.get_by_label("Ship to place").select_option("Shannon (38 guns, elite crew)")
    tap_chart(page, 0.82, 0.17)
    page.get_by_label("Hidden").check()
    expect(page.locator("#editor")).to_have_attribute("aria-busy", "false")
    page.screenshot(path=IMAGES / "editor.png")


def first_evening(visitors):
    """Follow docs/gm/first-evening.md, yielding each picture's file name and what it shows."""
    gwen = visitors.page(LAPTOP)
    dialog, whole_page = gwen.get_by_role("dialog"), gwen.locator("body")
    crown, view_as = button(gwen, "The GM's controls"), gwen.get_by_label("View as")
    form = gwen.locator("form.overrule")

    fill_in_a_table(gwen, "Constitution v Cyane and Levant", "Gwen", "As the GM")
    yield "open.png", dialog
    button(gwen, "Open the table").click()
    expect(button(gwen, "Add a player here")).to_be_visible()
    yield "invite.png", dialog
    invite = link_for(gwen, "Players")
    button(dialog, "Close").click()

    ann, bob = (visitors.invited(invite, name, LAPTOP) for name in ("Ann", "Bob"))
    button(ann.get_by_role("listitem", name="America"), "Take this side").click()
    button(bob, "Command Britain").click()
    expect(prompt(gwen)).to_have_text("Every side has a captain.")
    yield "lobby.jpg", whole_page
    button(gwen, "Start").click()
    expect(prompt(gwen)).to_have_text("Waiting for Ann and Bob.")

    crown.click()
    yield "controls.png", dialog
    button(gwen, "Overrule or hide").click()
    form.get_by_label("Which").select_option("Cyane")
    form.get_by_label("Hidden").check()
    button(gwen, "Rule it so").click()
    expect(log(gwen)).to_contain_text("Cyane")
    form.get_by_label("Hidden").evaluate("box => box.scrollIntoView({block: 'center'})")
    yield "hide.jpg", whole_page
    button(gwen, "Stop overruling").click()
    view_as.select_option("View as America")
    expect(prompt(gwen)).to_have_text("You see exactly what America can see.")
    expect(gwen.locator(".chart .sea")).not_to_contain_text("Cyane")
    view_as.select_option("View as the GM")

    gwen.get_by_label("Who hears").select_option("Ann only")
    gwen.get_by_label("Message").fill("Your lookout hears a bell to the south.")
    button(gwen, "Send").click()
    expect(log(ann)).to_contain_text("a bell")
    expect(log(gwen)).to_contain_text("a bell")
    yield "whisper.png", gwen.get_by_role("region", name="Log and chat")
    gwen.get_by_label("Who hears").select_option("Everyone")

    button(ann, "Seal").click()
    expect(prompt(gwen)).to_have_text("Waiting for Bob.")
    button(gwen, "Nudge, skip or replace a player").click()
    button(gwen.get_by_role("listitem", name="Bob"), "Skip").click()
    button(gwen, "Give Bob's usual order?").click()
    button(dialog, "Close").click()
    expect(log(gwen)).to_contain_text("Constitution")

    crown.click()
    button(gwen, "Overrule or hide").click()
    form.get_by_label("Which").select_option("Cyane")
    form.get_by_label("Hidden").uncheck()
    button(gwen, "Rule it so").click()
    expect(ann.locator(".chart .sea")).to_contain_text("Cyane")
    form.get_by_label("Which").select_option("Constitution")
    form.get_by_label("Hull").fill("9")
    button(gwen, "Rule it so").click()
    expect(log(ann)).to_contain_text("hull")
    button(gwen, "Stop overruling").click()

    crown.click()
    gwen.get_by_label("To the start of turn").fill("1")
    button(gwen, "Rewind").click()
    button(gwen, "Rewind for everyone?").click()
    at_step(gwen, "1.1.1.plot")
    crown.click()
    button(gwen, "Pause").click()
    button(dialog, "Close").click()
    expect(prompt(ann)).to_have_text("The GM has paused the game.")

    button(gwen, "Table settings").click()
    dialog.get_by_text("Export", exact=True).click()
    yield "export.png", dialog.locator("details[open]")
    with gwen.expect_download():
        gwen.get_by_role("link", name="Export the table").click()
    button(dialog, "Close").click()

    gwen.get_by_role("link", name="Seaboard home").click()
    my_tables = gwen.get_by_role("region", name="My tables")
    yield "my-tables.png", my_tables
    my_tables.get_by_role("link").first.click()
    button(gwen, "Resume").click()

    crown.click()
    dialog.get_by_text("End the scene").click()
    gwen.get_by_label("Winner").select_option("Victory to Britain")
    gwen.get_by_label("How it ends").fill("Night falls, and the British slip away.")
    button(gwen, "End it").click()
    button(gwen, "End it now?").click()
    expect(button(gwen, "Play again")).to_be_visible()
    yield "ending.png", gwen.locator(".title-box")
    button(gwen, "Show everyone all").click()
    button(gwen, "Show every secret, for good?").click()
    button(gwen, "Play again").click()
    button(gwen, "Rematch").click()
    expect(button(gwen, "Start")).to_be_visible()


def main():
    """Redraw every picture."""
    with TemporaryDirectory() as data, Server(data) as server, chromium() as browser:
        battle(server, Visitors(browser, server))
        voyage(server, Visitors(browser, server))
        campaign(server, Visitors(browser, server))
        skirmish(server, Visitors(browser, server))
        scalawag(server, Visitors(browser, server))
        editor(Visitors(browser, server))
        for name, part in first_evening(Visitors(browser, server)):
            quality = 65 if name.endswith(".jpg") else None
            part.screenshot(path=IMAGES / "first-evening" / name, quality=quality)


if __name__ == "__main__":
    main()
