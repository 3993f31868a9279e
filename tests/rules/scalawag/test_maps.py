"""Drawn and generated maps, and the faults that a scenario can have."""

import pytest

from rules.core.refusals import Malformed
from rules.core.structs import parse
from rules.scalawag.game import SCALAWAG
from tests.support.games.scalawag import DREADNOUGHT, SIZE, Fight, design, rows, scenario, ship

OPEN = rows({})


def with_map(**fields):
    return scenario() | {"map": {"width": SIZE, "height": SIZE} | fields}


def generated(seed, *ships, **conditions):
    game = Fight(*ships, phase="lobby", **conditions)
    game.set_options(map_seed=seed)
    return game


def first_island(seed):
    terrain = generated(seed).state.board.terrain
    return next(place for place, kind in terrain.items() if kind == "island")


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (with_map(rows=OPEN[1:]), "24 `rows`"),
        (with_map(rows=[*OPEN[1:], "."]), "Row 25 has 1 hexes"),
        (with_map(rows=["?" * SIZE, *OPEN[1:]]), "Row 1 has '\\?'"),
        (with_map(rows=["#" * SIZE] * SIZE), "hexes of water"),
        (with_map(width=10**6), "width"),
        (scenario(start={"hex": [99, 0]}), "open water"),
        (scenario(terrain={(-8, 4): "^"}), "`blue` does not start"),
        (scenario(start={"captains": 5}), "more than 8"),
        (scenario(start={"classes": ["cruiser"], "fleet": [design()]}), "`classes`"),
        (scenario() | {"starts": {}}, "nothing for the side `blue`"),
        (scenario() | {"sides": [{"id": "blue", "name": "Blue"}]}, "two sides"),
        (scenario(ship("a") | {"side": "pink"}), "no side `pink`"),
        (scenario(ship("a"), ship("a", (1, 1))), "same id"),
        (scenario(ship("a"), ship("b")), "Ajax is in hex"),
        (scenario(ship("a", tons=DREADNOUGHT), terrain={(0, 0): "^"}), "cannot enter rocks"),
        (scenario(ship("a", armor={"bow": {"wood": 101}})), "armor costs 101"),
        (scenario(tonnage_limit=0), "tonnage_limit"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_fault_in_a_scenario_is_named(data, fault):
    with pytest.raises(Malformed, match=fault):
        parse(data, SCALAWAG.scenario_type)


def test_a_seed_always_makes_the_same_map_with_every_kind_of_hex():
    board = generated(7).state.board

    assert board == generated(7).state.board != generated(8).state.board
    assert set(board.terrain.values()) == {"water", "rocks", "island", "supply"}


def test_seed_0_brings_back_the_scenario_s_own_map_as_it_was():
    game = Fight(ship("a"), phase="lobby", terrain={(0, 0): "#"})
    own = game.state.board
    game.set_options(map_seed=7)
    game.set_options(map_seed=0)

    assert game.state.board == own


def test_a_ship_that_a_new_map_would_strand_goes_to_the_nearest_open_water():
    island = first_island(7)
    game = generated(7, ship("a", island, tons=DREADNOUGHT))
    terrain = game.state.board.terrain
    nearest = min(island.distance(place) for place, kind in terrain.items() if kind == "water")

    assert (terrain[game["a"].hex], island.distance(game["a"].hex)) == ("water", nearest)
    assert game["a"].start == game["a"].hex


def test_a_new_map_has_no_hole_where_a_hidden_ship_lies():
    known = ship("z", (12, 6))
    concealed = ship("w", first_island(7), tons=DREADNOUGHT, hidden=True)

    assert generated(7, known, concealed).sent_to("blue", []) == generated(7, known).sent_to(
        "blue", []
    )
