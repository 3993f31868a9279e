"""What the GM can change, and who is told of it."""

import pytest

from rules.core.audience import THE_TABLE
from rules.core.contract import Result
from rules.core.refusals import Malformed
from rules.scalawag.game import SCALAWAG
from tests.support.games.scalawag import (
    DREADNOUGHT,
    JHONNYS,
    Fight,
    LoadedDice,
    S,
    abeam,
    d8,
    log_of,
    refused,
    ship,
    shot,
)


def test_a_ship_is_moved_in_front_of_all_and_is_no_harder_to_hit_for_it():
    game = abeam()
    events = game.overrule("ship", "x", hex=[6, -3], heading=S)

    assert "The GM rules that Xebec lies in hex" in log_of("spectators", events)
    assert game.preview("fire", shots=[shot()]).odds[0].needed.total == 3


@pytest.mark.parametrize(
    ("piece", "key", "fields", "field"),
    [
        ("ship", "a", {"hex": [99, 0]}, "hex"),
        ("ship", "a", {"hex": [2, -1]}, "hex"),
        ("ship", "a", {"hex": [5, 5]}, "hex"),
        ("ship", "a", {"heading": 6}, "heading"),
        ("ship", "a", {"captain": "green"}, "captain"),
        ("ship", "a", {"stock": "raft"}, "stock"),
        ("ship", "a", {"arrives": 1}, "arrives"),
        ("ship", None, {"name": "A", "hex": [1, 1]}, "name"),
        ("ship", None, {"stock": None, "hex": [1, 1]}, "stock"),
        ("damage", "a", {"rudder": 4}, "rudder"),
        ("damage", "a", {"round": -1}, "round"),
        ("fog", None, {"range": -1}, "range"),
    ],
)
def test_an_impossible_value_is_refused_with_its_field(piece, key, fields, field):
    game = abeam(tons=DREADNOUGHT, conditions={"terrain": {(5, 5): "^"}})
    with pytest.raises(Malformed, match=f"`{field}`"):
        game.overrule(piece, key, **fields)


def test_a_hit_is_overruled_in_front_of_all_and_the_magazine_in_secret():
    game = abeam()
    game.fire(shot(), area=d8("mast"))
    events = game.overrule("damage", "x", mast=19, bridge=19, chain=7)

    assert (game["x"].taken, game["x"].destroyed) == ({}, [])
    assert "0 to the mast" in log_of("blue", events)
    assert ["7 chain" in log_of(side, events) for side in ("red", "blue")] == [True, False]


@pytest.mark.parametrize(
    ("piece", "fields"), [("damage", {"bilge": 16}), ("ship", {"stock": "gnat"})]
)
def test_a_ship_that_is_raised_no_longer_counts_as_tonnage_sunk(piece, fields):
    game = Fight(ship("a"), ship("x", (2, -1)), ship("y", (9, 0)), phase="combat")
    game.fire(shot(), area=d8("bilge"))
    assert game.state.scores["blue"].tons == 45

    game.overrule(piece, "x", **fields)
    game.overrule("damage", "x", bow=1)
    assert (game["x"].is_afloat, game.state.scores["blue"].tons) == (True, 0)


def test_a_ship_is_not_raised_under_another():
    game = Fight(ship("a"), ship("x", (0, -1)), ship("y", (9, 0)))
    game.overrule("damage", "x", bridge=0)
    game.move("F")

    with pytest.raises(Malformed, match="Ajax is in hex"):
        game.overrule("damage", "x", bridge=1)


def test_a_ship_that_is_built_anew_has_still_had_her_move():
    game = Fight(ship("a"), ship("b", (5, 0)))
    game.move("FFF")
    game.overrule("ship", "a", stock="gnat")

    assert (game["a"].tons, game["a"].start, game["a"].mode) == (20, (0, 0), "cruising")
    with refused("modes", "has moved"):
        game.move("F")


def test_an_added_ship_moves_with_her_fleet():
    game = Fight(ship("a"))
    game.overrule("ship", name="Late", captain="blue", hex=[3, 3])

    assert list(game.view().choices) == ["a", "late"]


def test_a_ship_that_changes_fleets_takes_her_secrets_with_her():
    game = Fight(ship("a"), ship("b", (3, 3)))
    game.overrule("ship", "b", captain="red")

    assert [list(game.view(side).sheets) for side in ("blue", "red")] == [["a"], ["b", "z"]]


def test_removing_a_fleet_passes_its_turn_and_removing_the_last_enemy_ends_the_fight():
    game = Fight(ship("a"), ship("x", (2, 0)), ship("g", (4, 0)))
    game.remove("a")
    assert game.actor() == THE_TABLE
    game.skip()
    assert (game.state.acting, game.state.result) == ("red", None)

    game.remove("x")
    assert game.state.result.winner == "green"


@pytest.mark.parametrize("phase", ["fleets", "combat"])
def test_the_gm_ends_the_fight_in_any_phase(phase):
    game = abeam(phase=phase)
    game.state, _ = SCALAWAG.conclude(game.state, Result("Night falls."), LoadedDice())

    assert (game.view().awaited, game.view().step) == ([], "over")


def test_a_report_gives_a_share_only_to_those_who_know_her_armor():
    """Whole, she has 46 + 48 + 48 + 52 + 52 + 43 + 46 + 30 = 365. A long nine does 30."""
    game = abeam(target=JHONNYS)
    game.fire(shot())
    seen = [SCALAWAG.conditions(game.view(name))["x"] for name in ("red", "blue", "spectators")]

    assert [each.share for each in seen] == [pytest.approx(335 / 365, abs=0.001), None, None]
    assert [each.damage for each in seen] == [30, 30, 30]


def test_a_ship_that_is_rebuilt_after_firing_has_had_her_shots():
    game = abeam()
    game.fire(shot(), more=True)

    game.overrule("ship", "a", stock="marten")

    assert not any(battery.shots for battery in game.view().batteries["a"])
