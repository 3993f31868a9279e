"""The tables and diagrams of the reference page."""

import pytest

from rules.core.hexes import Hex
from rules.registry import GAMES
from tests.rules.reference.pages import entries, printed


@pytest.fixture
def page(client):
    return client.get("/rules/scalawag/").text


@pytest.fixture
def diagrams():
    return GAMES["scalawag"].reference().diagrams


def lines(page, name):
    return [" ".join(row) for row in printed(page, name)]


def costs(panel):
    return {note.at: int(note.text) for note in panel.scene.notes}


def test_it_credits_the_game_and_leads_to_the_shipyard(page):
    assert 'href="https://github.com/kala-nea/ScalawagSeas"' in entries(page)["credit"]
    assert 'href="/shipyard/"' in entries(page)["credit"]


def test_the_tables_for_building_a_ship(page):
    assert len(lines(page, "tonnage")) == len(lines(page, "health")) == 19
    assert "45 Corvette 100 0 9 7 11 15" in lines(page, "tonnage")
    assert "45 19 21 21 25 25 16 19 3" in lines(page, "health")
    assert lines(page, "armor")[::2] == ["Wood 1 +1", "Iron 10 +25", "Synthetic 50 +175"]
    assert "9 lb long nine 3 30 round, grape" in lines(page, "weapons")


def test_the_costs_of_moving(page):
    assert lines(page, "costs") == [
        "Corvette 0 1 2 3 1",
        "Cruiser 1 1 2 - 1",
        "Destroyer 2 1 - - -",
        "Dreadnought 3 1 - - -",
        "Super-dreadnought 3 1 - - -",
    ]


def test_the_tables_for_a_shot(page):
    moved = [line for line in lines(page, "to-hit") if "moved" in line]

    assert "9 lb 1-7 8-14 15-21 1-7 8-14 15-28 1-7 8-9 10-11" in lines(page, "ranges")
    assert moved[:2] == ["Target moved 0-2 hexes 0", "Target moved 3-5 hexes +1"]
    assert moved[6:] == ["Target moved 18 hexes or more +6"]
    assert lines(page, "chances") == ["Chance 97% 92% 83% 72% 58% 42% 28% 17% 8% 3%"]
    assert lines(page, "areas") == ["Area bridge bow aft port starboard bilge mast rudder"]
    assert "9 lb long nine 6 9 12 15 17 18 19 21 24 27 30" in lines(page, "grapeshot")


def test_the_figures_of_reach(diagrams):
    cruising, full_steam, flanking = map(costs, diagrams["modes"].panels)
    corvette, cruiser = map(costs, diagrams["classes"].panels)
    astern, island = Hex(0, 1), Hex(-2, -1)

    assert (cruising[astern], cruising[Hex(1, -1)]) == (1, 4)
    assert astern not in full_steam
    assert flanking == {Hex(0, -hexes): hexes for hexes in range(1, 10)}
    assert corvette[island] == 2 + 3
    assert island not in cruiser


def test_the_figures_of_damage(diagrams):
    first, second = (panel.description for panel in diagrams["flowing"].panels)

    assert diagrams["flow"].panels[0].description == (
        "Rudder to aft to starboard to bilge. Bow to port to bilge. Mast to bridge."
    )
    assert first == "She takes 3 to the rudder, 21 to the aft and 6 to the starboard."
    assert second == "She takes 19 to the starboard and 11 to the bilge."
