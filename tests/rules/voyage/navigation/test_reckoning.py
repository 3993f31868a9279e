"""The navigation check, the errors that follow it, and the fixes that put them right."""

import pytest

from rules.core.audience import Audience
from rules.voyage.game import VOYAGE
from tests.support.games.voyage import (
    NE,
    STILL,
    E,
    N,
    S,
    Voyage,
    W,
    course,
    landmark,
    leg,
    port,
    ship,
)

EAST = course(leg("east", 100))
WEST = course(leg("west"))


def astray(*ships, toward=S, **conditions):
    return Voyage(*ships, **conditions).load(navigation=20, displacement=toward)


def ping(voyage, spot, pointer, watcher):
    return VOYAGE.translate(voyage.state, spot, Audience(pointer), Audience(watcher))


@pytest.mark.parametrize(
    ("intelligence", "face", "row"), [(12, 12, 0), (12, 13, 1), (17, 17, 0), (17, 18, 1)]
)
def test_the_check_is_a_d20_at_or_under_intelligence(intelligence, face, row):
    voyage = astray(ship(navigator=intelligence)).load(navigation=face).sail(a=EAST)
    assert (voyage.at(), voyage.believed()) == ((6, row), (6, 0))
    assert voyage.dice.rolled("navigation") == [20]


def test_a_d8_gives_the_direction_clockwise_from_north():
    squares = [astray(toward=face).sail(a=EAST).at() for face in range(1, 9)]
    assert squares == [(6, -1), (7, -1), (7, 0), (7, 1), (6, 1), (5, 1), (5, 0), (5, -1)]


def test_steering_by_sight_needs_no_check():
    voyage = astray(rows=".,#").sail(a=course({"toward": (1, 0)}))
    assert (voyage.at(), voyage.dice.rolled("navigation")) == ((1, 0), [])


def test_turning_to_the_compass_later_in_the_day_needs_one():
    voyage = astray(rows=".,#").sail(a=course({"toward": (1, 0)}, leg("north", 3)))
    assert voyage.at() == (1, -2)


def test_there_is_one_check_however_many_legs():
    voyage = astray().sail(a=course(leg("east", 2), leg("north", 2), leg("east", 2)))
    assert voyage.at() == (4, -1)


def test_a_ship_that_is_not_under_way_makes_no_check():
    assert astray().wait(1).at() == astray(**STILL).sail(a=EAST).at() == (0, 0)


def test_the_displacement_comes_after_the_move():
    assert astray(rows="....... ...x...").load(spotting=1).sail(a=EAST).at() == (6, 1)


def test_errors_add_up():
    voyage = astray(toward=[NE, E, N]).sail(a=EAST).wait(2)
    assert (voyage.at(), voyage.believed()) == ((20, -2), (18, 0))


def test_the_size_of_the_error_is_an_option():
    assert astray(displacement=3).sail(a=EAST).at() == (6, 3)


def test_a_ship_that_has_come_in_to_a_coast_is_not_displaced():
    assert astray(rows="......#").sail(a=EAST).at() == (6, 0)


def test_failure_looks_like_success_and_only_the_gm_is_told():
    lost, found = astray().sail(a=EAST), Voyage().sail(a=EAST)
    assert (lost.view(), lost.log()) == (found.view(), found.log())
    assert "Auk is displaced 1 square south." in lost.log_text("gm")
    assert lost.view("gm").truth.believed == {"a": (6, 0)}


def test_open_navigation_tells_of_the_failure_but_not_its_direction():
    south, west = (astray(toward=way, open_navigation=True).sail(a=EAST) for way in (S, W))
    assert "navigator fails" in south.log_text()
    assert (south.view(), south.log()) == (west.view(), west.log())


def test_the_chart_has_its_own_origin():
    voyage = Voyage(ship("a", (7, 9)), ship("b", (8, 15)))
    assert (voyage["a"].square, voyage["b"].square) == ((0, 0), (1, 6))


def test_land_is_charted_where_she_thinks_that_it_lies():
    voyage = astray(rows=["." * 11] * 3 + ["." * 10 + "#"]).sail(a=EAST)
    assert voyage.load(navigation=1).wait(1).land() == {(10, 2)}


def test_an_island_can_be_drawn_twice():
    voyage = astray(rows="..#", displacement=2).sail(a=WEST).load(navigation=1)
    assert voyage.sail(a=course(leg("east"))).land() == {(2, 0), (2, -2)}


@pytest.mark.parametrize("place", [port, landmark])
@pytest.mark.parametrize(("known", "believed"), [(True, (12, 1)), (False, (12, 0))])
def test_a_known_place_gives_a_fix(place, known, believed):
    rows = ["." * 11] * 3 + ["." * 10 + "P"]
    voyage = astray(rows=rows, places={"p": place((10, 3), known=known)}).sail(a=EAST)
    assert voyage.load(navigation=1).wait(1).believed() == believed


def test_a_fix_pauses_the_move_and_the_coast_is_charted_truly():
    rows = ["." * 11] * 3 + ["." * 10 + "P"]
    voyage = astray(rows=rows, places={"p": port((10, 3), known=True)}).sail(a=EAST).go()
    assert voyage.view().awaited == ["a/captain"]
    assert voyage.log(kind="fixed")[0].path == [(8, 0), (8, 1)]
    assert voyage.land() == {(10, 3)}


def test_a_known_place_is_on_the_chart_from_the_start():
    voyage = Voyage(ship("a", (-20, 5)), rows="P", places={"p": port((0, 0), known=True)})
    assert [(p.name, p.square) for p in voyage.knowledge().places.values()] == [("Haven", (20, -5))]


def there_and_back(*ships):
    voyage = astray(*ships, rows="P", places={"p": port((0, 0))}).sail(a=WEST)
    return voyage.load(navigation=1).sail(a=course(leg("east", 5)))


def test_a_place_that_was_visited_gives_a_fix_on_her_return():
    assert there_and_back().believed() == (-1, 1)


def test_it_does_so_though_a_consort_has_lain_there_all_along():
    voyage = there_and_back(ship("a"), ship("b"))
    assert (voyage.believed("a"), voyage.believed("b")) == ((-1, 1), (0, 0))


def test_a_place_that_was_only_sighted_gives_none():
    assert there_and_back(ship("a", (-1, 0))).believed() == (-2, 0)


def test_a_first_call_gives_none():
    rows = ["." * 9, "." * 8 + "P"]
    voyage = astray(rows=rows, places={"p": port((8, 1))}).sail(a=course(leg("east", 5)))
    voyage.load(navigation=1).sail(a=course(leg("east", 3))).wait(2)
    assert (voyage.at(), voyage.believed()) == ((8, 1), (8, 0))


def test_a_mark_moves_with_the_fix():
    voyage = astray(rows=["." * 9, "." * 8 + "#"]).sail(a=course(leg("east")))
    voyage.steer(a=course({"toward": (8, 0)}))
    voyage.gm("give_fix", ship="a")
    assert voyage.sail().at() == voyage.believed() == (8, 1)


def test_a_company_has_one_check_and_one_error():
    voyage = astray(ship("a"), ship("b", navigator=20), toward={"a": S, "b": N})
    voyage.sail(a=EAST, b=EAST)
    assert voyage.at("a") == voyage.at("b") == (6, 1)
    assert len(voyage.dice.rolled("navigation")) == 1


def test_a_company_on_one_course_keeps_the_pace_of_the_slowest():
    voyage = Voyage(ship("a", craft="skiff"), ship("b", heavy=True)).sail(a=EAST, b=EAST)
    assert voyage.at("a") == voyage.at("b") == (3, 0)


def test_ships_apart_and_rivals_each_have_their_own_check():
    voyage = astray(ship("a"), ship("b", (0, 9)), ship("x")).load(navigation={"a": 20})
    voyage.sail(a=EAST, b=EAST, x=EAST)
    assert [voyage.at(each) for each in "abx"] == [(6, 1), (6, 9), (6, 0)]


def test_a_lost_ship_that_sights_her_senior_takes_her_reckoning():
    voyage = astray(ship("a", (7, 2)), ship("b")).sail(b=EAST)
    assert (voyage.believed("a"), voyage.believed("b")) == ((7, 2), (6, 1))


def test_the_seniors_reckoning_is_taken_even_when_it_is_wrong():
    voyage = astray(ship("a"), ship("b", (7, 2))).sail(a=EAST)
    assert (voyage.believed("a"), voyage.believed("b")) == ((6, 0), (7, 1))


def test_a_side_has_one_chart_and_its_rival_another():
    voyage = Voyage(ship("a", (-9, 0)), ship("b", (-1, 0)), ship("x", (9, 0)), rows="#")
    assert (voyage.land("blue"), voyage.land("red")) == ({(0, 0)}, set())
    assert list(voyage.view("red").accounts) == ["red"]


def test_spectators_follow_a_lone_side():
    voyage = astray().sail(a=EAST)
    assert voyage.view("spectators").accounts == voyage.view().accounts
    assert voyage.log("spectators") == voyage.log()


def test_with_rivals_spectators_get_only_the_day_and_the_weather():
    voyage = Voyage(ship("a"), ship("x")).sail(a=EAST)
    seen = voyage.view("spectators")
    assert (seen.turn, seen.accounts, seen.truth, seen.awaited) == (2, {}, None, [])
    assert voyage.log("spectators") == voyage.log("spectators", "weather")
    assert voyage.view(Audience("spectators", granted_all=True)).truth.hulls["a"].square == (6, 0)


def test_pings_go_by_the_senior_ships_reckoning():
    voyage = astray(ship("a", (10, 10)), ship("b", (30, 30))).sail(a=EAST)
    assert ping(voyage, (6.5, 0.5), "blue", "gm") == (16.5, 11.5)
    assert ping(voyage, (16.5, 11.5), "gm", "blue") == (6.5, 0.5)
    assert ping(voyage, (16.5, 11.5), "gm", "spectators") == (6.5, 0.5)
    assert (
        ping(voyage, (1, 2), "blue", "blue") == ping(voyage, (1, 2), "spectators", "blue") == (1, 2)
    )


@pytest.mark.parametrize(
    ("pointer", "watcher"),
    [("blue", "red"), ("blue", "spectators"), ("gm", "spectators"), ("spectators", "red")],
)
def test_no_ping_passes_between_rivals_or_to_their_spectators(pointer, watcher):
    assert ping(Voyage(ship("a"), ship("x", (5, 5))), (1, 1), pointer, watcher) is None


def test_the_gms_pings_in_the_lobby_do_not_show_where_the_ships_start():
    assert ping(Voyage(ship("a", (5, 5)), lobby=True), (0, 0), "gm", "blue") is None
