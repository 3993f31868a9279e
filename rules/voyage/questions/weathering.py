"""The day's weather, and how a ship stands up to a storm."""

from typing import Annotated

from msgspec import Meta

from rules.core.dice import Dice
from rules.core.referee import Answer, Question
from rules.voyage.day.perils import HARM_WORDS
from rules.voyage.seaworthiness import BERTHED, bonus, chances, check
from rules.voyage.terms import Harm, Season, Situation, Weather
from rules.voyage.weather import Score, next_score, weather_of

Modifier = Annotated[int, Meta(ge=-100, le=100)]
"""Wider than a table allows, since an asker's own role-playing game sets the scale."""


class WeatherAnswer(Answer, kw_only=True):
    score: int
    weather: Weather


class AskWeather(Question, kw_only=True, tag="voyage.weather"):
    score: Score
    """Yesterday's."""
    season: Season

    def answer(self, dice: Dice) -> WeatherAnswer:
        change = next_score(self.score, dice)
        weather = weather_of(change.score, self.season)
        why = change.why, f"In the {self.season} season, a score of {change.score} is {weather}."
        return WeatherAnswer(score=change.score, weather=weather, why=why)


class StormAnswer(Answer, kw_only=True):
    difficulty: int
    total: int
    passed: bool
    harm: Harm
    chances: dict[Harm, float]
    """Before the dice were rolled."""


class AskStorm(Question, kw_only=True, tag="voyage.storm"):
    skill: Modifier
    seaworthiness: Modifier
    situation: Situation
    squares: Annotated[int, Meta(ge=0, le=100)] = 0
    """Those attempted in the storm."""
    in_bay: bool = False
    """She is anchored, docked or beached in a protected bay."""

    def answer(self, dice: Dice) -> StormAnswer:
        working = bonus(self.skill, self.seaworthiness, self.situation, self.squares, self.in_bay)
        rolled = check(working, dice)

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
