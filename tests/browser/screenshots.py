"""Redraws the manual's pictures from the real page: `make screenshots`."""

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
    tap_chart,
)
from tests.support.client import Duel, Seat, until
from tests.support.games.campaign import at_the_narrows
from tests.support.server import ROOT, Server

DAYS_SAILED = 9


def battle(server, visitors):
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
        ann.screenshot(path=ROOT / "docs/images/table.png")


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
    ann.screenshot(path=ROOT / "docs/images/voyage.png")


def campaign(server, visitors):
    gm, _ = at_the_narrows(server)
    gwen = visitors.seated(gm)
    button(gwen, "Battle").click()
    expect(button(gwen, "Open the battle")).to_be_visible()
    gwen.screenshot(path=ROOT / "docs/images/campaign.png")


def skirmish(server, visitors):
    table = Duel(server, scenario="skirmish/lee-shore", seed=4)
    ann = visitors.seated(table.ann)
    with table.gm.socket(), table.bob.socket():
        table.ann.answer()
        table.bob.answer()
        button(ann, "Tack").click()
        expect(ann.locator(".tally")).to_contain_text("tack")
        expect(ann.locator(".away")).to_have_count(0)
        ann.screenshot(path=ROOT / "docs/images/skirmish.png")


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
    ann.screenshot(path=ROOT / "docs/images/scalawag.png")


def editor(visitors):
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
    page.screenshot(path=ROOT / "docs/images/editor.png")


def main():
    with TemporaryDirectory() as data, Server(data) as server, chromium() as browser:
        battle(server, Visitors(browser, server))
        voyage(server, Visitors(browser, server))
        campaign(server, Visitors(browser, server))
        skirmish(server, Visitors(browser, server))
        scalawag(server, Visitors(browser, server))
        editor(Visitors(browser, server))


if __name__ == "__main__":
    main()
