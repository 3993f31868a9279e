"""Shoals stop ships, and do not stop shot."""

import pytest

from rules.wsim.ai.duel import Duel
from rules.wsim.model.sea import SeaIndex
from tests.support.games.wsim import Battle, N, engaged, grappled, refused, ship


def test_a_plot_onto_a_shoal_is_refused_with_its_legal_beginning():
    with refused("land", r"legal as far as 1\."):
        Battle(ship("a"), shoals=[(0, -2)]).course("3")


@pytest.mark.parametrize(("anchored", "plot"), [(False, "R"), (True, "R"), (True, "SLL")])
def test_neither_end_of_a_ship_may_swing_over_a_shoal(anchored, plot):
    with refused("land"):
        Battle(ship("a", anchored=anchored), shoals=[(-1, 1)]).course(plot)


def test_holding_course_stops_short_of_a_shoal():
    assert Battle(ship("a"), shoals=[(0, -3)]).view().choices["a"].hold_course == "2"


def test_a_shoal_stops_a_drift():
    battle = Battle(ship("a"), shoals=[(0, -2)])
    for _ in range(4):
        battle.turn()
    assert battle.at("a") == ((0, -1), N)


def test_a_shoal_that_stops_one_of_two_grappled_ships_stops_both():
    battle = grappled(velocity=3, shoals=[(1, -1)])
    battle.act()
    battle.turn()
    assert battle.at("a") == ((0, 0), N)


def test_shot_passes_over_a_shoal_where_land_would_block_it():
    with refused("closest-ship"):
        engaged(ship("a"), ship("x", (4, 0)), land=[(2, 0)]).odds()
    assert engaged(ship("a"), ship("x", (4, 0)), shoals=[(2, 0)]).odds().number.total == 1


def test_the_skilled_captain_counts_on_fire_across_a_shoal():
    def harm(**ground):
        battle = Battle(ship("a"), ship("x", (4, 0)), **ground)
        duel = Duel(battle["a"], battle["x"], SeaIndex(battle.state.sea))
        return duel.harm_done(battle["a"].position, battle["x"].position)

    assert harm(shoals=[(2, 0)]) == harm() > harm(land=[(2, 0)])
