"""Names, notes and drawings, and rubbing out."""

import pytest

from rules.core.audience import Audience
from rules.core.refusals import Malformed
from tests.support.games.voyage import S, Voyage, course, leg, port, refused, ship


def note(voyage, by="blue", at=(1, 1), **rest):
    voyage.give("jot", by, kind="note", points=[at], text="Here be eels", **rest)


def lost():
    """She is at 16,11 on the map, and at 6,0 on her chart."""
    voyage = Voyage(ship("a", (10, 10)), ship("x", (40, 40)))
    return voyage.load(navigation=20, displacement=S).sail(a=course(leg("east")))


def spots(voyage, audience, owner="blue"):
    return [each.points[0] for each in voyage.view(audience).jottings[owner].values()]


def test_a_sides_jotting_is_shown_to_the_gm_at_the_true_place_and_not_to_rivals():
    voyage = lost()
    note(voyage, at=(6.5, 0.5))
    assert (spots(voyage, "blue"), spots(voyage, "gm")) == ([(6.5, 0.5)], [(16.5, 11.5)])
    assert voyage.view("red").jottings == {"red": {}}


def test_the_gms_jotting_for_a_side_does_not_give_the_error_away():
    voyage = lost()
    note(voyage, "gm", at=(16, 11), side="blue")
    assert spots(voyage, "blue") == [(6, 0)]


def test_the_gms_own_notes_are_private_even_from_those_who_see_all():
    voyage = Voyage(lobby=True)
    note(voyage, "gm")
    assert spots(voyage, "gm", "gm") == [(1, 1)]
    for audience in ("blue", Audience("spectators", granted_all=True)):
        assert "gm" not in voyage.view(audience).jottings


@pytest.mark.parametrize("side", ["red", "gm", "nobody"])
def test_a_side_writes_only_on_its_own_chart(side):
    voyage = lost()
    with refused("posts"):
        note(voyage, side=side)
    with refused("posts"):
        voyage.give("erase", side=side, squares=[(0, 0)])


def test_a_side_has_a_chart_after_the_end_but_not_in_the_lobby():
    with refused("chart", "no chart"):
        note(Voyage(lobby=True))
    voyage = Voyage(day_limit=1).sail()
    note(voyage)
    assert spots(voyage, "blue") == [(1, 1)]


@pytest.mark.parametrize(
    "jotting",
    [
        {"kind": "line", "points": [(0, 0)]},
        {"kind": "line", "points": [(0, 0)] * 201},
        {"kind": "line", "points": [(0, 0), (float("nan"), 0)]},
        {"kind": "name", "points": [(0, 0)], "text": "  "},
        {"kind": "name", "points": [(0, 0), (1, 1)], "text": "Eel Island"},
        {"kind": "note", "points": [(0, 0)], "text": "e" * 201},
    ],
)
def test_a_jotting_must_have_its_kinds_form(jotting):
    with pytest.raises(Malformed):
        Voyage().give("jot", **jotting)


@pytest.mark.parametrize(("points", "most"), [(2, 200), (200, 20)])
def test_a_chart_fills_up_until_something_is_rubbed_out(points, most):
    voyage, line = Voyage(), {"kind": "line", "points": [(0, 0)] * points}
    for _ in range(most):
        voyage.give("jot", **line)
    with refused("chart", "is full"):
        voyage.give("jot", **line)
    voyage.give("rub_out", jotting=1)
    voyage.give("jot", **line)
    assert list(voyage.view().jottings["blue"]) == list(range(2, most + 2))


def test_a_jotting_is_rubbed_out_once_and_for_the_gm_too():
    voyage = Voyage()
    note(voyage)
    voyage.give("rub_out", jotting=1)
    assert spots(voyage, "gm") == []
    with refused("chart", "no jotting"):
        voyage.give("rub_out", jotting=1)


def test_erasing_takes_land_and_places_off_the_chart_but_not_the_map():
    voyage = Voyage(rows=".#P", places={"p": port((2, 0))}).sail(a=course(leg("west")))
    sea = voyage.view("gm").sea
    voyage.give("erase", squares=[(2, 0)])
    assert (voyage.land(), voyage.knowledge().places) == ({(1, 0)}, {})
    assert voyage.view("gm").sea == sea


def test_what_is_in_sight_is_charted_again():
    voyage = Voyage(rows="..#")
    voyage.give("erase", squares=[(2, 0)])
    assert voyage.land() == set()
    assert voyage.wait(1).land() == {(2, 0)}


def test_an_erasure_made_while_the_day_waits_for_the_gm_lasts():
    voyage = Voyage(rows="..#", encounters={"entries": ["Fog."]}).sail(a=course(leg("west")))
    voyage.load(encounter=1).go().give("erase", squares=[(2, 0)])
    assert voyage.land() == voyage.sail().land() == set()


def test_the_gm_reveals_squares_by_the_sides_reckoning_and_hides_them_where_they_are_drawn():
    voyage = lost()
    voyage.gm("paint", terrain="x", squares=[(19, 19)])
    voyage.gm("reveal", side="blue", squares=[(19, 19)])
    assert voyage.chart()[19, 18] == "x"
    assert "x" not in voyage.chart("red").values()
    voyage.gm("erase", side="blue", squares=[(19, 18)])
    assert (19, 18) not in voyage.chart()


def test_a_revealed_place_has_its_name():
    voyage = Voyage(rows="......P", places={"p": port((6, 0))})
    voyage.gm("reveal", side="blue", squares=[(6, 0)])
    assert voyage.knowledge().places["6,0"].name == "Haven"


def test_a_known_place_is_not_erased():
    voyage = Voyage(rows=".........P", places={"haven": port((9, 0), known=True)})
    voyage.give("erase", squares=[(9, 0)])
    assert [place.name for place in voyage.knowledge().places.values()] == ["Haven"]


def test_the_gm_hides_the_squares_that_lie_over_the_map_however_lost_the_ship_is():
    voyage = Voyage(rows="..#")
    voyage.gm("place_ship", ship="a", square=(30, 30))
    voyage.gm("erase", side="blue", squares=[(2, 0)])
    assert voyage.land() == set()
