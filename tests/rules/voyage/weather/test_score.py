"""The weather: its score, its seasons, and what the players are shown."""

import msgspec
import pytest

from rules.voyage.model.enums import Season
from rules.voyage.weather.score import roll_score, weather_of
from tests.support.games.voyage import LoadedDice, Voyage


@pytest.mark.parametrize(
    ("score", "face", "after"),
    [(5, 1, 4), (5, 2, 5), (5, 3, 6), (1, 1, 1), (1, 3, 2), (10, 3, 10), (10, 1, 9)],
)
def test_the_score_moves_by_a_d3_less_two_within_its_bounds(score, face, after):
    dice = LoadedDice(weather=face)
    assert roll_score(score, dice).score == after
    assert dice.rolled("weather") == [3]


@pytest.mark.parametrize(
    ("season", "words"),
    [
        ("rainy", ["still"] + ["favourable"] * 8 + ["stormy"]),
        ("dry", ["still"] * 2 + ["favourable"] * 8),
    ],
)
def test_each_season_reads_the_score_its_own_way(season, words):
    assert [weather_of(score, Season(season)) for score in range(1, 11)] == words


def test_each_dawn_rolls_from_the_day_before():
    voyage = Voyage(season="rainy", score=8).load(weather=[3, 3, 1]).wait(3)
    words = [event.weather for event in voyage.log(kind="weather")]
    assert words == ["favourable", "favourable", "stormy", "favourable"]


def test_a_score_set_beforehand_replaces_the_roll_and_the_next_day_goes_on_from_it():
    voyage = Voyage(season="rainy", score=5, forecast={2: 10}).load(weather=1)
    assert voyage.wait(1).view().weather == "stormy"
    assert voyage.wait(1).view("gm").truth.score == 9


def test_players_see_the_word_and_never_the_score():
    low, high = Voyage(score=4).wait(2), Voyage(score=9).load(weather=3).wait(2)
    assert msgspec.json.encode([low.view(), low.log()]) == msgspec.json.encode(
        [high.view(), high.log()]
    )
    assert "The weather score is 10." in high.log_text("gm")
