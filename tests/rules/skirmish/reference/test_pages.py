"""The reference page's text, tables and diagrams."""

import re

import pytest

from rules.skirmish.reference import reference
from tests.rules.reference.pages import entries, printed


@pytest.fixture
def page(client):
    return client.get("/rules/skirmish/").text


def captions(name):
    return [panel.caption for panel in reference().diagrams[name].panels]


def column(page, table, index):
    return [row[index] for row in printed(page, table)]


def test_the_designers_are_credited(page):
    for name in ("True20", "Scratch Factory", "Corey Reid", "Ian Watt", "Erica Balsley"):
        assert name in entries(page)["credit"]


@pytest.mark.parametrize("rule", ["into-the-wind", "tacking", "in-irons", "wind-change"])
def test_a_ruling_that_departs_from_the_source_says_so(page, rule):
    assert re.search(r"departs? from the (source|letter)", entries(page)[rule])


def test_the_tables_of_ships(page):
    assert column(page, "crews", 1) == ["-2", "-1", "0", "+1", "+2"]
    assert column(page, "hulls", 1) == ["5", "7", "9", "11", "13", "15"]
    assert printed(page, "hulls")[3] == ["Frigate", "11", "13", "14"]
    assert printed(page, "stock")[0][1:] == ["11 + 2", "45", "4", "superior", "+1"]
    assert printed(page, "stock-guns")[0][1:5] == ["2 small", "-", "6 small", "6 small"]
    assert len(printed(page, "stock")) > 6


def test_the_tables_of_sailing(page):
    assert printed(page, "penalties") == [
        ["Dead ahead", "0", "100%"],
        ["Off the bow", "1-2", "50%"],
        ["Off the beam", "3-5", "25%"],
        ["Off the stern", "6-7", "0%"],
        ["Dead astern", "8", "10%"],
    ]
    assert column(page, "drift", 1) == ["0", "5", "5", "10", "20"]
    assert printed(page, "tack-odds")[3] == ["5", "50%", "55%", "60%", "65%", "70%"]
    assert column(page, "wind-change", 1) == [
        "backs one heading, anticlockwise",
        "is one step weaker",
        "holds",
        "holds",
        "is one step stronger",
        "veers one heading, clockwise",
    ]


def test_the_tables_of_guns_and_damage(page):
    assert column(page, "guns", 1) == ["6", "8", "12", "16"]
    assert column(page, "reloading", 1) == ["15", "12", "10", "8", "6"]
    assert column(page, "reloading", 2) == ["4", "3", "3", "2", "2"]
    assert column(page, "harms", 0) == ["1-4", "5-9", "10-14", "15 or more"]
    assert column(page, "hull-damage", 2) == ["-1", "-2", "25%", "half", "minor", "15"]
    assert printed(page, "rigging-damage") == [
        ["Saves", "-1", "-", "-"],
        ["Maneuverability", "-2", "-4", "-6"],
        ["Casualties", "-", "10%", "25%"],
        ["Morale roll", "-", "15", "15"],
    ]


def test_the_compass_gives_each_heading_its_penalty():
    notes = reference().diagrams["headings"].panels[0].scene.notes
    starboard = [50, 50, 25, 25, 25, 0, 0]

    assert [note.text for note in notes if note.text.endswith("%")] == [
        f"{penalty}%" for penalty in (100, *starboard, 10, *reversed(starboard))
    ]


def test_the_diagrams_show_what_their_rules_say():
    tack, haul = captions("tack-or-haul")
    broadside, chaser = captions("arcs")

    assert captions("remaining") == [
        "Turning late: 22.5 ft at 25% and 7.5 ft at 50%",
        "Turning first: 22.5 ft at 50%",
    ]
    assert tack == "Tacking: 33 ft gained to windward"
    assert haul.endswith("lost to leeward")
    assert captions("blows") == ["Bow into side", "Head-on", "From astern", "Coming alongside"]
    assert ("starboard guns" in broadside, "raking" in broadside) == (True, False)
    assert ("fore guns" in chaser, "raking" in chaser) == (True, True)
