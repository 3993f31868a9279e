"""Changes of wind, and foretelling them."""

import pytest

from rules.skirmish.model.enums import Strength
from rules.skirmish.model.wind import Wind
from tests.support.games.skirmish import NNE, NNW, E, N, Skirmish, hand, log_of, of_kind, ship, wind


def anchored(**conditions):
    return Skirmish(ship("a", anchored=True, party=[hand("pilot", sea_lore=4)]), **conditions)


def test_a_queued_change_comes_as_its_round_begins_and_all_are_told():
    game = anchored(wind_changes={3: wind(E, "gale")})
    game.until_round(2)

    assert game.view().wind == Wind(N)
    events = game.until_round(3)
    assert game.view().wind == Wind(E, Strength.GALE)
    assert "a gale from the east" in log_of("spectators", events)


@pytest.mark.parametrize(
    ("strength", "face", "source", "becomes"),
    [
        ("moderate", 1, NNW, "moderate"),
        ("moderate", 2, N, "light"),
        ("moderate", 3, N, "moderate"),
        ("moderate", 4, N, "moderate"),
        ("moderate", 5, N, "strong"),
        ("moderate", 6, NNE, "moderate"),
        ("light", 2, N, "light"),
        ("calm", 5, N, "light"),
        ("gale", 5, N, "gale"),
    ],
)
def test_the_wind_is_rolled_ahead_for_round_ten(strength, face, source, becomes):
    game = anchored(strength=strength, rolled_wind=True, begun=False)
    game.begin(wind=face)

    assert game.view("gm").coming == {10: Wind(source, Strength(becomes))}
    assert game.view("blue").coming == {}


def test_it_is_rolled_again_for_every_tenth_round():
    game = anchored(rolled_wind=True, begun=False)
    game.begin(wind=6)
    (change,) = of_kind("wind", game.until_round(11, wind=6))

    assert (change.turn, change.wind) == (10, Wind(NNE))
    assert game.view("gm").coming == {20: Wind(2)}


def test_the_gm_queues_moves_and_cancels_a_change():
    game = anchored()
    game.overrule("wind_change", round=2, source=E)
    game.overrule("wind_change", round=5, source=NNE)
    game.overrule("wind_change", "Round 5", round=3)
    game.remove("wind_change", "Round 2")

    assert [(e.turn, e.wind) for e in of_kind("wind", game.until_round(6))] == [(3, Wind(NNE))]


@pytest.mark.parametrize(("face", "is_told"), [(10, False), (11, True)])
def test_sea_lore_against_fifteen_foretells_the_next_change(face, is_told):
    game = anchored(wind_changes={4: wind(E), 6: wind(NNE)})
    events = game.work("pilot", "sea_lore", face=face)

    assert ("from the east in round 4" in log_of("blue", events)) == is_told
    assert ("blue" in game.view().forecasts) == is_told


def test_a_roll_that_changes_nothing_is_foretold_as_steady():
    events = anchored(rolled_wind=True).work("pilot", "sea_lore", face=20)

    assert "no change up to round 10" in log_of("blue", events)


def test_the_sky_is_read_again_once_the_forecast_has_come_true():
    game = anchored(wind_changes={3: wind(E), 6: wind(NNE)})
    game.work("pilot", "sea_lore", face=20)

    assert [event.turn for event in of_kind("worked", game.until_round(4, job=20))] == [3]
    assert game.view().forecasts["blue"].round == 6


@pytest.mark.parametrize(
    ("when", "is_rolled", "is_told"), [(25, True, False), (20, True, True), (25, False, True)]
)
def test_nothing_is_foretold_beyond_a_roll_that_is_still_to_be_made(when, is_rolled, is_told):
    """In round 1 the wind has been rolled for round 10, but not for round 20."""
    game = anchored(rolled_wind=is_rolled, wind_changes={when: wind(E)})
    game.work("pilot", "sea_lore", face=20)

    assert game.view().forecasts["blue"].round == (when if is_told else 10)
