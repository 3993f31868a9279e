"""Legs, standing orders and what breaks in on them, and the pauses of a move."""

import pytest

from rules.core.refusals import Malformed
from tests.support.games.voyage import STILL, Voyage, course, leg, refused, ship, stranger

OFFICERS = ["a/captain", "a/navigator"]
ISLET = "..... ..... ....#"
"""An islet that is sighted from aloft after two squares east."""


def paused(*ships, **conditions):
    orders = {entry["id"]: course(leg("east", 20)) for entry in ships or [ship()]}
    return Voyage(*ships, rows=ISLET, **conditions).go(**orders)


def test_legs_follow_one_another_within_a_day_and_across_days():
    voyage = Voyage().sail(a=course(leg("east", 4), leg("south", 5)))
    assert voyage.at() == (4, 2)
    assert voyage.wait(1).at() == (4, 5)


def test_standing_orders_run_by_themselves_and_then_the_officers_are_asked():
    voyage = Voyage().load(movement=2).go(a=course(leg("east", days=5)))
    for _ in range(4):
        assert voyage.view().awaited == []
        voyage.proceed()
    assert (voyage.day, voyage.at(), voyage.view().awaited) == (6, (10, 0), OFFICERS)


def test_a_wait_keeps_her_still_for_its_days():
    voyage = Voyage().sail(a=course({"days": 2}, leg("east", 1)))
    assert [voyage.wait(1).at() for _ in range(2)] == [(0, 0), (1, 0)]


def test_a_leg_of_days_is_not_used_up_by_the_day_before_it():
    voyage = Voyage().sail(a=course(leg("east", 6), leg("south", days=1)))
    assert voyage.wait(1).at() == (6, 6)


def test_a_wait_after_a_run_is_a_whole_day():
    voyage = Voyage().sail(a=course(leg("east", 2), {"days": 1}, leg("east", 1)))
    assert [voyage.wait(1).at() for _ in range(2)] == [(2, 0), (3, 0)]


def test_a_leg_of_days_counts_a_day_on_which_it_was_begun():
    voyage = Voyage().sail(a=course(leg("east", 2), leg("south", days=1)))
    assert (voyage.at(), voyage["a"].course) == ((2, 4), [])


def test_a_calm_uses_up_days_but_not_squares():
    voyage = Voyage(ship("a"), ship("b", (9, 9)), **STILL)
    voyage.sail(a=course(leg("east", days=1)), b=course(leg("east", 1)))
    assert (len(voyage["a"].course), len(voyage["b"].course)) == (0, 1)


@pytest.mark.parametrize(
    "bad",
    [
        {},
        {"direction": "east"},
        {"direction": "up", "days": 1},
        {"direction": "east", "days": 1, "squares": 1},
        {"direction": "east", "squares": 0},
        {"toward": (1, 1), "days": 1},
    ],
)
def test_a_leg_must_have_one_of_its_forms(bad):
    with pytest.raises(Malformed):
        Voyage().steer(a=course(bad))


@pytest.mark.parametrize("mark", [{"toward": (9, 0)}, {"toward": (1, 0)}, {"chase": "1"}])
def test_she_can_steer_only_for_something_in_sight(mark):
    with refused("course", "no such thing in sight"):
        Voyage(rows=".........#", strangers={"s": stranger((5, 5))}).steer(a=course(mark))


def test_only_a_first_leg_can_steer_by_sight():
    with refused("course", "first leg"):
        Voyage(rows="..#").steer(a=course(leg("south", 1), {"toward": (2, 0)}))


def test_a_mark_with_no_way_to_it_is_refused():
    with refused("coasts", "no way"):
        Voyage(ship("a", (1, 1)), rows="#### #.## ####").steer(a=course({"toward": (2, 0)}))


def test_every_mark_on_offer_can_be_steered_for():
    voyage = Voyage(rows="..^ ... _b.", strangers={"s": stranger((-1, 0))})
    marks = voyage.view().choices["a"].marks
    assert {mark.leg.toward or mark.leg.chase for mark in marks} == {(2, 0), (0, 2), (1, 2), "1"}


def test_a_change_of_weather_breaks_in_but_keeps_the_course():
    voyage = Voyage(score=3).load(weather=1).sail(a=course(leg("east", 20)))
    assert voyage.view().awaited == OFFICERS
    assert voyage["a"].course[0].squares == 14


def test_a_sighting_on_the_last_square_breaks_in_at_dawn():
    voyage = Voyage(rows=ISLET).load(movement=2).go(a=course(leg("east", 20)))
    assert (voyage.day, voyage.view().awaited) == (2, OFFICERS)


def test_losing_sight_of_her_mark_breaks_in():
    quarry = stranger((1, 0), route=[(40, 0)])
    voyage = Voyage(strangers={"s": quarry}).load(movement={"a": 1})
    voyage.sail(a=course({"chase": "1"}))
    assert (voyage["a"].course, voyage.view().awaited) == ([], OFFICERS)


def test_belay_at_dawn_stops_the_day_from_beginning():
    voyage = Voyage().sail(a=course(leg("east", 20)))
    with refused("standing-orders", "Belay"):
        voyage.steer(a=course())
    voyage.give("belay", "a/lookout")
    assert voyage.view("gm").awaited == OFFICERS


def test_belay_during_the_move_takes_effect_at_the_next_dawn():
    voyage = paused()
    voyage.give("belay")
    assert voyage.view().awaited == ["a/captain"]
    assert voyage.sail().view().awaited == OFFICERS


def test_a_move_pauses_at_a_new_sighting():
    voyage = paused()
    assert (voyage.day, voyage.at(), voyage.view().awaited) == (1, (2, 0), ["a/captain"])
    assert "4 squares left" in voyage.prompt().text


def test_carrying_on_runs_the_rest_with_no_new_die_and_no_second_pause():
    voyage = paused().go()
    assert (voyage.day, voyage.at(), voyage.view().awaited) == (2, (6, 0), [])
    assert len(voyage.dice.rolled("movement")) == len(voyage.dice.rolled("navigation")) == 1


def test_the_captain_redirects_what_is_left():
    assert paused().go(a=course(leg("north", 20))).at() == (2, -4)


def test_the_captain_may_stop_where_she_is():
    assert paused().go(a=course()).at() == (2, 0)


def test_more_of_a_coast_that_is_already_charted_is_no_new_sighting():
    assert Voyage(rows=["." * 12, "#" * 12]).go(a=course(leg("east"))).day == 2


@pytest.mark.parametrize("order", [{"mode": "sail"}, {"by_night": True}, {"party": "aboard"}])
def test_some_orders_are_for_dawn_alone(order):
    with refused("day", "too late"):
        paused().steer(a=order)


def test_a_ship_whose_move_has_not_paused_cannot_be_redirected():
    with refused("day", "has not paused"):
        paused(ship("a"), ship("b", (0, -9))).steer(b=course())


def test_a_sighting_pauses_every_ship_of_the_company():
    voyage = paused(ship("a"), ship("b", craft="skiff"))
    assert voyage.view().awaited == ["a/captain", "b/captain"]
    voyage.go(a=course(leg("north")), b=course(leg("north")))
    assert voyage.at("a") == voyage.at("b") == (2, -4)


def test_a_sighting_at_the_end_of_a_day_calls_every_ship_of_the_company():
    voyage = Voyage(ship("a"), ship("b"), rows=ISLET).load(movement=2)
    voyage.go(a=course(leg("east", 20)), b=course(leg("east", 20)))
    assert "b/navigator" in voyage.view().awaited


def test_a_barred_ship_may_be_redirected():
    voyage = Voyage(rows=".##").go(a=course(leg("east")))
    assert voyage.prompt().text.startswith("Land bars the way.")
    assert voyage.go(a=course(leg("north"))).at() == (1, -5)


def test_a_side_cannot_tell_that_the_day_paused_for_its_rival():
    def sailed(rows):
        voyage = Voyage(ship("a", (0, -20)), ship("x"), rows=rows)
        voyage.steer(a=course(leg("east")))
        voyage.steer("red", x=course(leg("east")))
        return voyage

    quiet, halted = sailed("."), sailed(ISLET)
    before = halted.view()
    halted.proceed()
    assert (halted.view("red").step, halted.view()) == ("pause-1", before)
    assert halted.sail().log() == quiet.sail().log()


def test_the_log_has_the_whole_of_a_run_that_the_gm_ends():
    voyage = paused(ship("a", (0, -20)), ship("x"))
    voyage.conclude()
    assert "Auk sails 2 squares east" in voyage.log_text()


def test_belay_does_not_tell_a_side_whether_its_rival_has_given_orders():
    voyage = Voyage(ship(), ship("w", (15, 15)))
    voyage.steer(a=course(leg("east", 20)))
    voyage.give("belay")
    assert voyage.view().awaited == []
    assert voyage.sail().view().awaited == OFFICERS


def test_the_log_gives_each_leg_of_a_run():
    voyage = Voyage().sail(a=course(leg("west", 1), leg("north", 5)))
    assert "Auk sails 1 square west and 5 north, to 1W 5N." in voyage.log_text()
