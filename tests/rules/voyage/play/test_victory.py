"""Aims, races, the ways in which a voyage ends, and what is shown afterwards."""

import pytest

from tests.support.games.voyage import STORMY, E, S, Voyage, course, leg, port, refused, ship

PORTS = {"rows": "P.......P", "places": {"home": port((0, 0), "Home"), "far": port((8, 0))}}
EAST, WEST = course(leg("east")), course(leg("west"))


def bound_for(*calls, ships=(), charted=True, **conditions):
    ships = ships or [ship("a", (4, 0))]
    return Voyage(*ships, **PORTS, aim={"calls": calls, "charted": charted}, **conditions)


def race(blue, red, **conditions):
    return bound_for("far", ships=[ship("a", (blue, 0)), ship("x", (red, 0))], **conditions)


def test_making_the_last_port_ends_the_voyage_that_night():
    voyage = bound_for("far").sail(a=course(leg("east", 4)))
    assert (voyage.view().result.winner, voyage.day, voyage.view().awaited) == ("blue", 1, [])
    assert len(voyage.log("spectators", "ended")) == 1


def test_sighting_it_is_not_enough():
    assert bound_for("far").sail(a=course(leg("east", 3))).view().result is None


def test_the_calls_are_made_in_order():
    voyage = bound_for("far", "home").sail(a=course(leg("west", 4)))
    voyage.sail(a=course(leg("east", 8))).wait(1)
    assert (voyage.view().result, voyage.knowledge().quest.text) == (None, "Return to Home.")
    assert voyage.sail(a=course(leg("west", 8))).wait(1).view().result.winner == "blue"


def test_she_is_not_told_to_return_where_she_has_never_been():
    voyage = bound_for("home", "far").sail(a=course(leg("west", 4)))
    assert voyage.knowledge().quest.text == "Make Haven."


def test_a_port_that_is_not_charted_is_only_a_rumour():
    knowledge = bound_for("far", charted=False).knowledge()
    assert (knowledge.quest.rumoured, knowledge.quest.square, knowledge.places) == (
        True,
        (5, 0),
        {},
    )


def test_the_aim_can_be_turned_off():
    voyage = bound_for("far", options={"aim": False}).sail(a=EAST)
    assert (voyage.view().result, voyage.knowledge().quest) == (None, None)


@pytest.mark.parametrize(
    ("blue", "red", "winner"), [(5, 12, "blue"), (4, 11, "red"), (4, 12, None)]
)
def test_a_race_goes_to_the_first_in_even_on_the_same_day(blue, red, winner):
    assert race(blue, red).sail(a=EAST, x=WEST).view("red").result.winner == winner


def test_a_ship_that_sails_in_beats_one_that_is_set_in_afterwards():
    voyage = race(4, 12).load(navigation={"a": 20}, displacement=E)
    voyage.sail(a=course(leg("east", 3)), x=course(leg("west", 4)))
    assert (voyage.at("a"), voyage.view().result.winner) == ((8, 0), "red")


def test_a_race_goes_on_when_one_side_is_lost_and_its_rival_is_not_told():
    voyage = race(4, 20, **STORMY).load(difficulty=6, helmsman={"x": 1}).sail()
    assert (voyage["x"].lost, voyage.view().result) == (True, None)
    assert "Xema" not in voyage.log_text()
    assert voyage.wait(1).day == 3


def test_the_voyage_ends_after_its_last_day():
    voyage = Voyage(day_limit=3).wait(2)
    assert voyage.view().result is None
    result = voyage.wait(1).view().result
    assert (result.title, result.winner, voyage.day) == ("Time is up", None, 3)


def test_making_port_on_the_last_day_counts():
    assert bound_for("far", day_limit=1).sail(a=EAST).view().result.winner == "blue"


def test_the_gm_may_end_it_and_name_a_winner_while_a_result_waits():
    voyage = race(4, 20, **STORMY).load(difficulty=6, helmsman=1).go()
    voyage.conclude("red")
    assert (voyage.view().result.winner, voyage.view("gm").awaited) == ("red", [])
    assert not voyage["a"].lost


def ended():
    voyage = Voyage(ship("a", (3, 3)), ship("x", (9, 9)), day_limit=1)
    return voyage.load(navigation=20, displacement=S).sail(a=EAST)


def test_nothing_is_shown_until_the_gm_unveils_it():
    seen = ended().view()
    assert (seen.hindsight, seen.sea, seen.origin, seen.truth) == (None,) * 4


def test_the_true_track_is_laid_over_the_sides_own_chart():
    voyage = ended()
    voyage.gm("unveil")
    (stroke,) = voyage.view().hindsight.tracks["a"].values()
    assert (stroke.start, stroke.end, voyage["a"].square) == ((0, 0), (6, 1), (6, 0))
    assert (list(voyage.view().hindsight.tracks), voyage.view().sea) == (["a"], None)


def test_the_sea_can_follow_and_nothing_is_hidden_again():
    voyage = ended()
    voyage.gm("unveil")
    voyage.gm("unveil", show="sea")
    assert (voyage.view().sea, voyage.view().origin) == (voyage.view("gm").sea, (3, 3))
    with refused("gm", "already"):
        voyage.gm("unveil", show="track")


def test_the_whole_sea_shows_a_race_to_its_spectators_and_each_rival_to_the_other():
    voyage = ended()
    voyage.gm("unveil")
    assert (voyage.view("spectators").sea, list(voyage.view("red").hindsight.tracks)) == (
        None,
        ["x"],
    )
    voyage.gm("unveil", show="sea")
    assert voyage.view("spectators").sea == voyage.view("gm").sea
    assert list(voyage.view("red").hindsight.tracks) == ["a", "x"]
