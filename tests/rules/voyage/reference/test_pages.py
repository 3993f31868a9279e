"""The tables and diagrams of the reference page."""

import pytest

from rules.voyage.reference import reference
from rules.voyage.reference.diagrams import ASTRAY_DAYS, ASTRAY_ISLAND, ASTRAY_SIZE, ASTRAY_START
from tests.rules.reference.pages import printed
from tests.support.games.voyage import SE, SW, Voyage, course, leg, ship


@pytest.fixture
def page(client):
    return client.get("/rules/voyage/").text


def descriptions(name):
    return [panel.description for panel in reference().diagrams[name].panels]


def test_the_tables_of_weather_and_movement(page):
    assert printed(page, "seasons") == [["Rainy", "1", "2-9", "10"], ["Dry", "1-2", "3-10", "-"]]
    assert printed(page, "speeds") == [
        ["Canoe", "-", "-", "½"],
        ["Skiff", "d10", "d10", "½"],
        ["Cog", "d6", "d3", "-"],
        ["Caravel", "d6", "d3", "-"],
        ["Carrack", "d8", "d4", "-"],
    ]


def test_the_tables_of_sight(page):
    assert ["".join(cells) for _, *cells in printed(page, "day-sight")] == ["0112", "0123", "0134"]
    assert printed(page, "night-sight")[2:4] == [
        ["Small island", "-", "0"],
        ["Large island", "0", "1"],
    ]


def test_the_tables_of_storms(page):
    assert printed(page, "berths") == [
        ["Sea", "-", "-", "-"],
        ["Shallows", "+4", "-", "-"],
        ["Bay", "+9", "-", "-"],
        ["Beach", "+4", "-", "+8"],
        ["Port", "+4", "+6", "-"],
        ["Other coast", "+4", "-", "-"],
    ]
    assert printed(page, "harms") == [
        ["1-4", "battered", "-1"],
        ["5-9", "crippled", "-2"],
        ["10 or more", "foundered", "-"],
    ]


def test_the_diagrams_show_what_their_rules_say():
    thickness = reference().diagrams["thickness"]

    assert descriptions("coasts")[0] == "She can go any way but north-east."
    assert descriptions("coasts")[2] == (
        "She can go any way but north, north-east, east, south-east and south."
    )
    assert "a large island at 4 squares" in descriptions("sight")[2]
    assert [panel.caption for panel in thickness.panels] == ["Small islands", "Large island"]
    assert "up to 5 squares more" in reference().diagrams["sailing-on"].caption


def test_a_real_voyage_draws_the_island_twice_just_as_the_diagram_does():
    width, height = ASTRAY_SIZE
    rows = [
        "".join("#" if (x, y) in ASTRAY_ISLAND else "." for x in range(width))
        for y in range(height)
    ]
    voyage = Voyage(ship(square=ASTRAY_START), rows=rows)
    voyage.load(navigation=[20, 20, 1], displacement=[SE, SW])
    for direction, squares, _ in ASTRAY_DAYS:
        voyage.sail(a=course(leg(direction, squares)))
    sea, chart = (panel.scene for panel in reference().diagrams["astray"].panels)

    assert voyage.land() == set(chart.land)
    assert len(chart.land) == 2 * len(sea.land)
    assert (voyage.at(), voyage.believed()) == (sea.pieces[-1].at, chart.pieces[-1].at)
