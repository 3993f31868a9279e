"""Holding course."""

from rules.core.audience import THE_TABLE
from tests.support.games.skirmish import (
    S,
    Skirmish,
    W,
    box,
    command,
    fire,
    log_of,
    near,
    refused,
    ship,
    wind,
)


def held(game, *legs, **hold):
    """Run on until her captain is wanted. She makes 30 ft a round with the wind abeam."""
    events = game.move(*legs, then="sail_on", hold=hold)
    while game["a"].holding:
        events += game.wait()
    return log_of("blue", events)


def test_she_sails_on_for_the_rounds_that_were_asked():
    game = Skirmish(ship("a"))

    assert "her rounds are run" in held(game, rounds=3)
    assert (game.state.round, game.view().awaited) == (5, ["a"])
    assert game.at("a") == near((120, -20))


def test_she_stops_when_the_range_closes():
    game = Skirmish(ship("a"), ship("x", (450, 0), W), drift=0)

    assert "closed to 300 ft" in held(game, range=300)
    assert game.at("a") == near((120, 0))


def test_she_stops_when_the_range_opens():
    game = Skirmish(ship("a"), ship("x", (-100, 0)), drift=0)

    assert "opened beyond 150 ft" in held(game, range=150)
    assert game.at("a") == near((120, 0))


def test_she_stops_for_a_loaded_gun():
    game = Skirmish(ship("a"), ship("x", (0, -500)), quick_reload=True)

    assert "starboard guns are loaded" in held(game, fire())
    assert game.state.round == 4


def test_she_stops_for_a_shift_of_wind():
    game = Skirmish(ship("a"), wind_changes={3: wind(S)})

    assert "the wind has changed" in held(game)
    assert game.state.round == 3


def test_she_stops_with_sea_room_to_spare():
    game = Skirmish(ship("a"), rocks=[box(250, -100, 260, 100)])

    assert "the shore is in her way" in held(game)
    assert game.at("a")[0] == near(150)


def test_she_stops_before_she_would_leave_the_fight():
    game = Skirmish(ship("a"), ship("x", (-950, 0)), drift=0)

    assert "about to leave the fight" in held(game)
    assert game.state.matters == []


def test_she_stops_when_she_is_fired_on():
    game = Skirmish(ship("a"), ship("x", (0, 500)))
    game.move(hold={})

    assert "she is under fire" in log_of("blue", game.move(fire(target="a")))
    assert game.view().awaited == ["a"]


def test_she_stops_for_a_hidden_ship_that_she_has_run_into():
    game = Skirmish(ship("a"), ship("x", (0, 500)), ship("w", (85, 14), W, hidden=True), drift=0)

    assert "stops holding course: Wasp is sighted" in held(game, range=0)


def test_she_stops_for_what_the_gm_does_while_her_turn_is_open():
    game = Skirmish(ship("a"))
    game.round(hold={})
    assert game.view().awaited == ["@table"]

    assert "the wind has changed" in log_of("blue", game.overrule("wind", source=S))
    assert game.view().awaited == ["a"]


def test_an_old_alarm_does_not_stop_a_new_course():
    game = Skirmish(ship("a"), wind_changes={2: wind(S)})
    held(game)

    assert "her rounds are run" in held(game, rounds=1)


def test_her_captain_can_belay_it():
    game = Skirmish(ship("a"))
    game.round(hold={})
    game.apply(game.actor("blue"), command("belay", ship="a"))

    assert game.view().awaited == ["a"]
    with refused("holding-course"):
        game.apply(THE_TABLE, command("carry_on"))
    with refused("holding-course"):
        game.apply(game.actor("blue"), command("belay", ship="a"))
