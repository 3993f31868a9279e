"""The day's weather, and how a ship stands up to a storm."""

from typing import Annotated

from msgspec import Meta

from rules.core.dice import Dice
from rules.core.referee import Answer, Question
from rules.voyage.model.enums import Harm, Season, Situation, Weather
from rules.voyage.weather.damage import HARM_WORDS
from rules.voyage.weather.score import Score, roll_score, weather_of
from rules.voyage.weather.seaworthiness import BERTHED, chances, check_bonus, roll_check

Modifier = Annotated[int, Meta(ge=-100, le=100)]
"""A range wider than a table allows, since an asker's own role-playing game sets the scale."""


class WeatherAnswer(Answer, kw_only=True):
    """Today's score and its weather."""

    score: int
    weather: Weather


class AskWeather(Question, kw_only=True, tag="voyage.weather"):
    """Asks for the day's weather."""

    score: Score
    """Yesterday's score."""
    season: Season

    def answer(self, dice: Dice) -> WeatherAnswer:
        change = roll_score(self.score, dice)
        weather = weather_of(change.score, self.season)
        why = change.why, f"In the {self.season} season, a score of {change.score} is {weather}."
        return WeatherAnswer(score=change.score, weather=weather, why=why)


class StormAnswer(Answer, kw_only=True):
    """The result of a seaworthiness check."""

    difficulty: int
    total: int
    passed: bool
    harm: Harm
    chances: dict[Harm, float]
    """The chance of each harm before the dice were rolled."""


class AskStorm(Question, kw_only=True, tag="voyage.storm"):
    """Asks how a ship comes through a storm."""

    skill: Modifier
    seaworthiness: Modifier
    situation: Situation
    squares: Annotated[int, Meta(ge=0, le=100)] = 0
    """The squares attempted in the storm."""
    in_bay: bool = False
    """Whether she is anchored, docked or beached in a protected bay."""

    def answer(self, dice: Dice) -> StormAnswer:
        working = check_bonus(
            self.skill, self.seaworthiness, self.situation, self.squares, self.in_bay
        )
        rolled = roll_check(working, dice)

        why = [*rolled.why, f"She {HARM_WORDS[rolled.harm]}."]
        if self.squares and self.situation is not Situation.SAIL_ON:
            why.insert(0, "Squares count only against a ship that sails on.")
        if self.in_bay and self.situation not in BERTHED:
            why.insert(0, "A bay adds only to being anchored, docked or beached.")
        return StormAnswer(
            difficulty=rolled.difficulty,
            total=rolled.total,
            passed=rolled.harm is Harm.UNHARMED,
            harm=rolled.harm,
            chances=chances(working.total),
            why=tuple(why),
        )
