"""Red's figures differ and the dice give the same outcomes, so outsiders are told the same."""

import pytest

from tests.support.games.skirmish import (
    NNE,
    N,
    S,
    Skirmish,
    W,
    box,
    deed,
    fire,
    log_of,
    sail,
    ship,
    tack,
)

OUTSIDERS = ("blue", "spectators")


def red_first(place, design, heading=N, **conditions):
    return Skirmish(ship("x", **design), ship("a", place, heading), drift=0, **conditions)


def pausing(**design):
    game = red_first((0, 200), design)
    return game, game.move(sail(10), then="pause")


def hitting(**design):
    game = red_first((0, -60), design)
    return game, game.move(fire(target="a"), volley=15)


def ramming(**design):
    game = red_first((50, 0), design)
    return game, game.move(sail())


def losing_guns(**design):
    """The save of 1 + 11 misses 10 + 8 + 6 by 12, which disables her hull."""
    game = Skirmish(ship("a"), ship("x", (0, -60), **design), drift=0)
    events = game.move(fire(), volley=14, save=1)
    assert "loses" in log_of("red", events)
    return game, events


def boarding(**design):
    game = red_first((0, 20), design, W)
    return game, game.round(deed("grapple", "a")) + game.decide()


def cutting(**design):
    game = red_first((0, 20), design, W)
    return game, game.move(deed("grapple", "a"), deed("cut", "a"))


def refloating(**design):
    game = red_first((0, 200), design, rocks=[box(40, -9, 50, 9)])
    return game, game.move(sail(), deed("refloat"))


def setting_out(**design):
    game = red_first((0, 200), design | {"heading": S})
    return game, game.opening


@pytest.mark.parametrize(
    ("story", "secret"),
    [
        (hitting, {"starboard_kind": "medium"}),
        (ramming, {"thickness": "thick"}),
        (losing_guns, {"port_guns": 12}),
        (boarding, {"commander": 2}),
        (cutting, {"crew": "expert"}),
        (refloating, {"crew": "expert"}),
        (setting_out, {"maneuverability": 1}),
    ],
)
def test_outsiders_cannot_tell(story, secret):
    (game, events), (other, other_events) = story(), story(**secret)

    assert game.sent_to("gm", events)[1] != other.sent_to("gm", other_events)[1]
    for name in OUTSIDERS:
        assert game.sent_to(name, events) == other.sent_to(name, other_events)


def test_what_she_has_spent_of_a_paused_move_is_for_her_side():
    game, _ = pausing()

    assert game.view("red").way.sailed == 10
    assert [game.view(name).way for name in OUTSIDERS] == [None, None]


def test_a_question_about_an_unseen_ship_is_not_shown():
    """Ajax misses stays so badly that her rigging is disabled, and her crew lose heart."""
    game = Skirmish(ship("a", heading=NNE), fog=100)
    game.damage("a", rigging=["wounded"])
    game.move(tack(-1), tack=1, save=1, morale=1)

    assert game.view("blue").matter.ships == ("a",)
    assert [game.view(name).matter for name in ("red", "spectators")] == [None, None]


def test_a_grapple_to_an_unseen_ship_is_not_shown():
    """Xebec lies 90 ft off, and Wasp 110."""
    game = Skirmish(ship("w", (0, 125)), ship("x", (0, 105)), ship("a"), fog=100, drift=0)
    game.round(deed("grapple", "x"))
    game.round()

    assert game.view("red").ships["x"].grappled == ["w"]
    assert (game.sees("blue"), game.view("blue").ships["x"].grappled) == ("ax", [])


def test_those_who_see_only_the_end_of_her_track_are_not_told_where_it_began():
    def emerging(start):
        game = Skirmish(ship("a", (0, start), N), ship("x", (0, 160), N), fog=100, wind_from=W)
        return game.sent_to("red", game.move(sail(20 - start), then="pause"))

    assert emerging(0) == emerging(-8)
    assert [entry["text"] for entry in emerging(0)[1]] == ["Ajax is sighted."]
