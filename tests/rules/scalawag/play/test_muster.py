"""How the fleets are set out, and what becomes of the ships that were there before."""

from rules.core.dice import ScriptedDice
from rules.scalawag.game import SCALAWAG
from tests.support.games.scalawag import STATIONS, Fight, design, log_of, ship


def test_a_hidden_ship_on_an_enemys_station_gives_way_unseen():
    game = Fight(ship("a"), ship("x", STATIONS["blue"], hidden=True), phase="fleets")
    game.bring("blue", "gnat")
    game.bring("red", "gnat")

    assert list(game["blue-1"].hex) == STATIONS["blue"]
    assert game["x"].hex.distance(game["blue-1"].hex) == 1
    assert "x" not in game.view("blue").ships


def test_only_the_gm_is_told_of_a_ship_that_nobody_commands():
    game = Fight(ship("a"), ship("x", (3, 0)), ship("g", (6, 0), hidden=True), phase="lobby")

    state, events = SCALAWAG.begin(
        SCALAWAG.muster.call(game.state, {"blue": 1, "red": 2}), ScriptedDice()
    )

    assert list(state.ships) == ["a", "x"]
    assert "Griffin takes no part" in str(log_of("gm", events))
    assert "Griffin" not in str(log_of("blue", events))


def test_a_name_may_hold_a_no_break_space_or_a_joined_emoji():
    name = "HMS\u00a0Rogue \U0001f3f4\u200d\u2620\ufe0f"
    game = Fight(ship("a"), ship("x", (3, 0)), phase="fleets")
    game.bring("blue", {"name": name, "tons": 20})
    game.bring("red")

    assert game["blue-1"].name == name


def test_ships_are_set_out_apart_in_open_water_and_told_apart_by_name():
    game = Fight(ship("a", (-8, 4)), phase="fleets", tonnage_limit=80, terrain={(-6, 4): "#"})
    game.bring("blue", *[design(20, name="Ajax")] * 4)
    game.bring("red", design(20, name="Ajax"))
    ships = game.state.ships.values()

    assert len({each.hex for each in ships}) == len({each.name for each in ships}) == 7
    assert {game.state.board.terrain[each.hex] for each in ships} == {"water"}
