"""What becomes of the ships that were there before the fleets."""

from rules.core.dice import ScriptedDice
from rules.scalawag.game import SCALAWAG
from rules.scalawag.model.design import STOCK
from tests.support.games.scalawag import STATIONS, Seas, abeam, d8, log_of, ship, shot


def test_a_hidden_ship_on_an_enemys_station_gives_way_unseen():
    game = Seas(ship("a"), ship("x", STATIONS["blue"], hidden=True), phase="fleets")
    game.bring("blue", "gnat")
    game.bring("red", "gnat")

    assert list(game["blue-1"].hex) == STATIONS["blue"]
    assert game["x"].hex.distance(game["blue-1"].hex) == 1
    assert "x" not in game.view("blue").ships


def test_only_the_gm_is_told_of_a_ship_that_nobody_commands():
    game = Seas(ship("a"), ship("x", (3, 0)), ship("g", (6, 0), hidden=True), phase="lobby")

    state, events = SCALAWAG.begin(
        SCALAWAG.muster.call(game.state, {"blue": 1, "red": 2}), ScriptedDice()
    )

    assert list(state.ships) == ["a", "x"]
    assert "Griffin takes no part" in str(log_of("gm", events))
    assert "Griffin" not in str(log_of("blue", events))


def test_a_ship_that_is_rebuilt_after_firing_has_had_her_shots():
    game = abeam()
    game.fire(shot(), more=True)

    game.overrule("ship", "a", stock="marten")

    assert not any(battery.shots for battery in game.view().batteries["a"])


def test_stock_ships_keep_the_ids_and_classes_that_stored_tables_name():
    released = (
        "gnat stoat marten terrier jackdaw harrier bulldog badger bastion citadel mammoth leviathan"
    )
    tons = [20, 30, 45, 45, 50, 55, 60, 75, 80, 90, 100, 155]

    assert [STOCK[key].design.tons for key in released.split()] == tons


def test_a_name_may_hold_a_no_break_space_or_a_joined_emoji():
    name = "HMS\u00a0Rogue \U0001f3f4\u200d\u2620\ufe0f"
    game = Seas(ship("a"), ship("x", (3, 0)), phase="fleets")
    game.bring("blue", {"name": name, "tons": 20})
    game.bring("red")

    assert game["blue-1"].name == name


def test_a_moves_preview_counts_the_supplies_that_she_would_take_on():
    game = Seas(ship("a", (0, 1)), ship("x", (2, -1)), terrain={(0, 0): "S"})
    game.overrule("damage", "a", round=0, grape=0)

    course = game.preview("move", ship="a", steps="F")

    assert [list(battery.shots) for battery in course.batteries] == [["x"], []]


def test_the_log_names_a_wrecked_area_that_is_hit_again():
    game = abeam()
    game.overrule("damage", "x", rudder=0, aft=0)

    events = game.fire(shot(), area=d8("rudder"))

    assert "finds the wrecked rudder" in str(log_of("red", events))
