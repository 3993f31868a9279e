"""What a captain has chosen in Scalawag Seas is what is carried out."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.games.scalawag.test_play import others_skip_until_asked, place
from tests.browser.games.scalawag.test_shipyard import (
    NAME,
    SAMPLE,
    another_tab,
    build_the_sources_ship,
    name_field,
    news,
)
from tests.browser.support.chromium import PHONE, button, log, prompt, violations
from tests.support.client import Duel, Seat
from tests.support.games.scalawag import JHONNYS


def a_file(design):
    return {"name": "ship.json", "mimeType": "text/plain", "buffer": json.dumps(design).encode()}


@pytest.mark.slow
def test_plotted_moves_and_laid_guns_outlast_the_other_buttons(visitors, server):
    table = Duel(server, scenario="scalawag/even-match", seed=1)
    gm = table.gm
    table.ann.answer(ships=[JHONNYS])
    table.bob.answer(ships=[JHONNYS | {"name": "Mark"}])
    place(gm, "blue-1", [0, 1], 0)
    place(gm, "red-1", [-2, 1], 0)
    for name, r in (("Consort", 6), ("Tender", 4), ("Idler", 3)):
        ship = {"name": name, "captain": "blue", "hex": [0, r], "heading": 3, "stock": "gnat"}
        gm.do("overrule", piece="ship", set=ship)
    ann = visitors.seated(table.ann)
    others_skip_until_asked(table.ann, [table.bob])

    yet_to_move = ann.get_by_role("group", name="Yet to move")
    button(ann, "Ahead").click()
    button(yet_to_move, "Consort").click()
    button(yet_to_move, "Jhonny's").click()
    expect(ann.locator(".outcome")).to_contain_text("To 5050")
    button(yet_to_move, "Consort").click()
    button(ann, "Ahead").click()
    button(ann, "Move").click()
    expect(log(ann)).to_contain_text("Consort cruises 1 hex")
    expect(ann.locator(".outcome")).to_contain_text("To 5050")
    expect(button(ann, "Move")).to_be_visible()
    button(yet_to_move, "Tender").click()
    ann.reload()
    button(ann, "Ahead").click()
    button(yet_to_move, "Idler").click()
    expect(ann.locator(".other-plots")).to_contain_text("Jhonny's and Tender")
    button(ann, "Leave the rest where they are").click()
    expect(log(ann)).to_contain_text("Jhonny's cruises 1 hex, to 5050")
    expect(log(ann)).to_contain_text("Tender cruises 1 hex")

    assert others_skip_until_asked(table.ann, [table.bob])["do"] == "fire"
    guns = [ann.get_by_label(f"9 lb long nine {number}", exact=True) for number in (1, 2, 3)]
    guns[1].select_option("")
    guns[2].select_option("red-1 grape")
    button(ann, "Fire 9 lb long nine 1").click()
    expect(guns[2]).to_have_count(0)
    ann.reload()
    expect(guns[0]).to_have_value("")
    expect(guns[1]).to_have_value("red-1 grape")

    gm.do("overrule", piece="ship", key="blue-1", set={"hidden": True})
    expect(log(ann)).to_contain_text("is hidden")
    button(ann, "Fire 9 lb long nine 2").click()
    expect(prompt(ann)).to_contain_text("Jhonny's is hidden")
    assert table.ann.view["game"]["sheets"]["blue-1"]["hidden"]
    button(ann, "Yes, seal it").click()
    expect(log(ann)).to_contain_text("fires grapeshot")


@pytest.mark.slow
def test_the_ship_that_sails_is_the_one_last_saved_in_the_shipyard(visitors, server):
    table = Duel(server, scenario="scalawag/even-match")
    ann = visitors.seated(table.ann)
    yard = another_tab(ann)
    build_the_sources_ship(yard)
    fleet = ann.get_by_role("list", name="Your fleet")

    def refit(tons):
        yard.get_by_role("radio", name=f"{tons} tons").check()
        button(yard, "Save").click()
        expect(news(yard)).to_contain_text("is in my ships")

    button(ann, f"Swap in {NAME}").click()
    name_field(yard).fill("Renamed")
    yard.get_by_role("radio", name="50 tons").check()
    button(yard, "Save").click()
    button(yard, "Rename her").click()
    expect(fleet).to_contain_text("Renamed 50-ton")
    name_field(yard).fill(NAME)
    button(yard, "Save").click()
    button(yard, "Rename her").click()
    expect(fleet).to_contain_text(f"{NAME} 50-ton")

    ann.get_by_label("The name of ship 1").fill("Alias")
    refit(40)
    expect(fleet).to_contain_text("Alias 40-ton")

    address = ann.url
    ann.goto("/")
    refit(45)
    button(yard, "Less wood").click()
    button(yard, "Save").click()
    ann.goto(address)
    expect(fleet).to_contain_text("Alias 45-ton")
    button(ann, "Seal").click()
    expect(prompt(ann)).to_contain_text("Waiting for")
    (sealed,) = table.ann.view["game"]["muster"]["brought"]["blue"]
    assert (sealed["name"], sealed["armor"]["bridge"]) == ("Alias", {"iron": 1, "wood": 1})

    refit(40)
    button(fleet, "Bring her as she is saved").click()
    expect(button(ann, "Seal again")).to_be_visible()

    ann.get_by_label("Open a file").set_input_files(a_file(json.loads(SAMPLE.read_bytes())))
    button(ann, "Replace her").click()
    expect(ann.get_by_role("list", name="My ships").locator("li")).to_have_count(1)
    expect(fleet).to_contain_text("Alias 45-ton")


@pytest.mark.slow
def test_a_sunk_captain_is_told_so_and_a_report_gives_damage_taken(visitors, server):
    gm = Seat.host(server, scenario="scalawag/four-way", seed=2)
    seats = {side: gm.invite(side.title()) for side in ("blue", "red", "green")}
    for side, seat in seats.items():
        seat.do("take_side", side=side)
    gm.do("start")
    for seat in seats.values():
        seat.answer(ships=[JHONNYS])
    green = visitors.seated(seats["green"], PHONE)
    gm.do("overrule", piece="damage", key="blue-1", set={"bow": 18})
    gm.do("overrule", piece="damage", key="green-1", set={"bilge": 0})
    expect(prompt(green)).to_contain_text("Your last ship has sunk.")

    # The table passes green's turns, so two whole rounds need nothing of that seat.
    while gm.view["game"]["turn"] < 3:
        order = others_skip_until_asked(seats["blue"], [seats["red"]])
        seats["blue"].do("skip", step=order["step"])

    gm.do("overrule", piece="damage", key="red-1", set={"bilge": 0})
    green.goto(green.get_by_role("link", name="Report").get_attribute("href"))
    # Her bow has 48 when whole, and a bilge 43.
    figures = ["30 damage taken", "43 damage taken, sunk", "0% left, sunk"]
    expect(green.locator(".plots small")).to_have_text(figures)
    assert violations(green) == []
