"""The checks on a scenario file, and the scenarios that are shipped."""

from itertools import takewhile

import pytest

from rules.core.contract import Level
from rules.core.refusals import Malformed
from rules.core.simulation.selfplay import play_moves
from rules.core.structs import parse
from rules.wsim.game import WSIM
from tests.support.games.wsim import SHIPPED, S, mirrored, of_kind, scenario, ship, shipped

A, X = ship("a"), ship("x", (5, 0))
BLUE, RED = scenario(A, X)["sides"]


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"ships": [A, ship("x", (0, 2), S)]}, "Xebec lies on top of Ajax"),
        ({"land": [[10**30, 0]]}, "more than 100,000"),
        ({"land": [[0, 1]]}, "Ajax lies on top of land"),
        ({"shoals": [[0, 1]]}, "Ajax lies on top of a shoal"),
        ({"ships": [A, X | {"id": "a"}]}, "same id"),
        ({"ships": [A, X | {"id": "sea"}]}, "cannot be `sea`"),
        ({"ships": [A]}, "`red` has no ships"),
        ({"ships": [A, X | {"side": "green"}]}, "no side `green`"),
        ({"no_chain_shot": ["green"]}, "no side `green`"),
        ({"ships": [A, X | {"build": "type/Ironclad"}]}, "no build called"),
        ({"ships": [A, X | {"heading": 6}]}, r"ships\[1\].heading"),
        ({"ships": [A, ship("x", (5, 0), hull=0)]}, r"ships\[1\].build.hull"),
        ({"ships": [A, ship("x", (5, 0), ship_class=6)]}, "ship_class"),
        ({"ships": [A, ship("x", (5, 0), crew=[])]}, "crew"),
        ({"sides": [BLUE]}, "exactly two sides"),
        ({"sides": [BLUE, BLUE]}, "same id"),
        ({"sides": [BLUE, RED | {"id": "gm"}]}, "cannot be called `gm`"),
        ({"wind": {"toward": 0, "velocity": 7, "change_number": 4}}, "wind.velocity"),
        ({"options": {"turn_limit": 0}}, "turn_limit"),
        ({"format": 2}, "format"),
        ({"tide": 3}, "unknown field `tide`"),
    ],
)
def test_a_faulty_scenario_is_refused_with_the_fault_named(change, complaint):
    with pytest.raises(Malformed, match=complaint):
        parse(scenario(A, X) | change, WSIM.scenario_type)


@pytest.mark.parametrize(
    ("name", "velocity", "change_number"),
    [
        ("nymphe-cleopatre", 3, 4),
        ("mars-hercule", 3, 5),
        ("constellation-insurgente", 5, 6),
        ("constitution-guerriere", 5, 6),
        ("shannon-chesapeake", 3, 5),
        ("constitution-cyane-levant", 2, 5),
        ("droits-de-l-homme", 5, 5),
        ("lissa", 3, 6),
        ("cape-henry", 5, 5),
    ],
)
def test_an_engagement_has_the_wind_that_the_rules_give_it(name, velocity, change_number):
    wind = shipped(name).wind
    assert (wind.velocity, wind.change_number) == (velocity, change_number)


@pytest.mark.parametrize("name", SHIPPED)
def test_the_british_alone_carry_no_chain_shot(name):
    battle = shipped(name)
    assert set(battle.no_chain_shot) == {"britain"} & set(battle.side_ids)


@pytest.mark.parametrize("name", SHIPPED)
def test_a_broadside_that_can_tell_comes_within_three_turns(name):
    battle = shipped(name)
    game = play_moves(WSIM, battle, dict.fromkeys(battle.side_ids, Level.NOVICE), seed=1)
    opening = takewhile(lambda move: move.before.turn <= 3, game)
    assert any(fired.number >= 0 for move in opening for fired in of_kind("fired", move.events))


def test_the_even_match_is_mirrored_about_the_wind():
    battle = shipped("even-match")
    first, second = battle.ships
    assert battle.wind.toward in (0, 3)
    assert (mirrored(first.bow), -first.heading % 6) == (second.bow, second.heading)
    assert first.build == second.build
    assert not battle.land
