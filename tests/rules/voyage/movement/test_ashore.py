"""Berths, and a party ashore."""

import pytest

from rules.voyage.model.squares import plus
from tests.support.games.voyage import STORMY, S, Voyage, course, landmark, leg, refused, ship

RIDGE = "_##^"
BERTHS = {"anchored": ",b_P#^", "docked": "P", "beached": "_"}


def party_square(ship):
    return plus(ship.square, ship.party.trail[-1])


def landed(goal=(3, 0), rows=RIDGE, **conditions):
    return Voyage(rows=rows, **conditions).sail(a={"party": goal})


@pytest.mark.parametrize("berth", BERTHS)
@pytest.mark.parametrize("terrain", ".,b_P#^")
def test_each_berth_needs_its_own_ground(berth, terrain):
    voyage = Voyage(rows=terrain)
    assert (berth not in voyage.view().choices["a"].barred) is (terrain in BERTHS[berth])
    if terrain in BERTHS[berth]:
        assert voyage.sail(a={"berth": berth})["a"].berth == berth
    else:
        with refused("berths"):
            voyage.steer(a={"berth": berth})


def test_a_berth_is_taken_where_her_course_ends():
    voyage = Voyage(rows=",.......P").sail(a=course(leg("east", 8), berth="docked"))
    assert voyage["a"].berth is None
    assert voyage.wait(1)["a"].berth == "docked"


def test_a_berth_is_taken_on_the_last_day_of_a_leg_of_days():
    assert Voyage(rows="......,").sail(a=course(leg("east"), berth="anchored"))["a"].berth


def test_a_berth_that_is_not_there_is_accepted_and_found_out_on_arrival():
    voyage = Voyage().sail(a=course(leg("east", 5), berth="anchored"))
    assert (voyage["a"].berth, voyage["a"].to_berth) == (None, None)
    assert "too deep" in voyage.log_text()


def test_getting_under_way_leaves_the_berth():
    voyage = Voyage(rows="P").sail(a={"berth": "docked"}).sail(a=course(leg("east", 1)))
    assert (voyage.at(), voyage["a"].berth) == ((1, 0), None)


def test_a_party_lands_only_from_a_coast():
    with refused("party", "coast's square"):
        Voyage(rows=",#").steer(a={"party": (1, 0)})


def test_a_party_is_not_sent_to_water():
    with refused("party", "over water"):
        Voyage(rows=RIDGE).steer(a={"party": (0, 1)})


def test_a_party_is_not_sent_further_than_any_island_reaches():
    voyage = Voyage(ship("b", (5, 5)), ship("a"), rows=RIDGE)
    with refused("party", "so far"):
        voyage.steer(a={"party": (100_000, 100_000)})


def test_it_marches_a_square_a_day_by_itself_and_reports_when_it_is_there():
    voyage = landed()
    assert (party_square(voyage["a"]), voyage.view().awaited) == ((1, 0), [])
    assert party_square(voyage.wait(2)["a"]) == (3, 0)
    assert "climbs a hill" in voyage.log_text()
    assert "a/captain" in voyage.view().awaited


def test_its_pace_is_an_option():
    assert party_square(landed(march=2)["a"]) == (2, 0)


def test_sent_into_the_unknown_it_stops_at_the_waters_edge():
    voyage = landed((9, 0)).wait(3)
    assert (party_square(voyage["a"]), voyage["a"].party.is_marching) == ((3, 0), False)


def test_it_charts_what_it_sees_from_a_hill():
    voyage = landed(rows=RIDGE + "..#").wait(1)
    assert (6, 0) not in voyage.land()
    assert (6, 0) in voyage.wait(1).land()


def test_it_charts_the_inland_that_a_ship_cannot_see():
    voyage = Voyage(rows=["#####"] * 5)
    assert (2, 2) not in voyage.land()
    assert (2, 2) in voyage.sail(a={"party": (1, 1)}).land()


def test_it_can_take_a_fix_for_its_ship():
    voyage = Voyage(rows="#..#", places={"n": landmark((3, 0), known=True)}, lobby=True)
    voyage.gm("paint", terrain="^", squares=[(0, 0)])
    voyage.gm("place_ship", ship="a", square=(-5, 0))
    voyage.begin()
    voyage.gm("place_ship", ship="a", square=(0, 0))
    assert voyage.believed() == (-5, 0)
    assert voyage.sail(a={"party": (0, 0)}).believed() == (0, 0)


def test_the_ship_cannot_sail_without_it():
    with refused("party", "cannot sail"):
        landed((1, 0)).steer(a=course(leg("west")))


def test_recalled_it_marches_back_and_she_sails_the_day_after():
    voyage = landed((2, 0)).wait(1).sail(a=course(leg("west", 3), party="aboard"))
    assert [voyage.wait(1).at() for _ in range(2)] == [(0, 0), (-3, 0)]
    assert voyage["a"].party is None


def test_a_party_on_the_spot_comes_aboard_at_once():
    assert landed((0, 0)).sail(a=course(leg("west", 3), party="aboard")).at() == (-3, 0)


def test_there_must_be_a_party_to_recall():
    with refused("party", "no party"):
        Voyage(rows=RIDGE).steer(a={"party": "aboard"})


def test_the_ship_waits_at_anchor_even_if_her_berth_is_painted_away():
    voyage = Voyage(rows=RIDGE, **STORMY).load(drift=3, drift_direction=S)
    voyage.sail(a={"party": (1, 0), "berth": "beached"})
    voyage.gm("paint", terrain="#", squares=[(0, 0)])
    assert (voyage.sail().at(), voyage["a"].berth) == ((0, 0), "anchored")
