"""What is fitted out in the lobby, where anyone may look through any side's eyes."""

import math

import msgspec
import pytest

from rules.core.audience import THE_GM
from rules.skirmish.game import SKIRMISH
from rules.skirmish.model.contact import gap
from tests.support.games.skirmish import BRIG, Skirmish, command, hand, log_of, ship

WEAK = BRIG | {"speed": 20, "maneuverability": 1, "fore_guns": 0, "port_guns": 2}
STRONG = BRIG | {"speed": 90, "hull": "pinnace", "crew": "expert", "commander": 4, "port_guns": 9}


def fit_out(game, design, actor=None):
    return game.apply(actor or game.actor("blue"), command("fit_out", ship="a", design=design))


def with_guns_lost(game, design):
    lost = game.overrule("damage", "a", guns_lost=[0, 0, 6, 0])
    return lost + game.overrule("design", "a", **design)


def added(game, design):
    joins = game.overrule("ship", name="Bellona", side="blue", place=[0, 99])
    return joins + game.overrule("design", "bellona", **design)


FITTINGS = {
    "by her captain": fit_out,
    "by the GM": lambda game, design: fit_out(game, design, THE_GM),
    "by an overrule": lambda game, design: game.overrule("design", "a", **design),
    "with guns lost": with_guns_lost,
    "for a ship that is added": added,
}


def lobby():
    return Skirmish(ship("a", party=[hand("mate")]), begun=False)


@pytest.mark.parametrize("fitting", FITTINGS)
def test_in_the_lobby_only_the_gm_knows_how_she_is_fitted_out(fitting):
    def story(design):
        game = lobby()
        events = FITTINGS[fitting](game, design)
        probe = command("fit_out", ship="a", design="cutter")
        answer = msgspec.to_builtins(SKIRMISH.preview(game.view(), game.actor("blue"), probe))
        return [
            *(game.sent_to(name, events) for name in ("gm", "blue", "red", "spectators")),
            answer,
        ]

    weak, strong = story(WEAK), story(STRONG)

    assert weak[0] != strong[0]
    assert weak[1:] == strong[1:]


def test_her_side_knows_that_there_is_a_secret_and_learns_it_as_play_begins():
    game = lobby()
    assert game.view().in_secret == []

    fit_out(game, STRONG)
    assert [game.view(name).in_secret for name in ("blue", "red", "gm")] == [["a"], [], []]

    game.begin()
    assert (game.view().in_secret, game.view().ours["a"].design.speed) == ([], 90)


def test_put_back_as_the_scenario_has_her_she_is_no_secret():
    game = lobby()
    fit_out(game, STRONG)
    fit_out(game, BRIG)

    assert game.view().in_secret == []


def test_a_hidden_ship_that_she_grows_onto_takes_the_nearest_berth_and_the_gm_is_told():
    """The two-decker's beam of 26 ft overlaps the other by 3."""
    game = Skirmish(ship("a"), ship("x", (0, 17.5), hidden=True), begun=False)
    events = fit_out(game, "two-decker")

    assert gap(game["a"], game["x"]) > 0
    assert math.dist(game.at("x"), (0, 17.5)) < 6
    assert "Xebec is moved" in log_of("gm", events)
    assert "Xebec" not in log_of("blue", events) + log_of("red", events)
