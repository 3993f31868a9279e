"""The day's weather, which follows a score that wanders from day to day."""

from typing import Annotated

from msgspec import Meta, Struct

from rules.core.dice import Dice, Roll
from rules.voyage.model import citations
from rules.voyage.model.enums import Season, Weather
from rules.voyage.model.events import Dawned
from rules.voyage.model.tables import SEASONS
from rules.voyage.visibility.context import CommandContext

LOWEST, HIGHEST = 1, 10

Score = Annotated[int, Meta(ge=LOWEST, le=HIGHEST)]


_WEATHER_WORDS = {
    Weather.STILL: "The air is still, and the sea like glass.",
    Weather.FAVOURABLE: "The wind is favourable.",
    Weather.STORMY: "A storm is coming on.",
}


class ScoreChange(Struct, frozen=True):
    """A new weather score, with the roll that made it."""

    score: int
    roll: Roll
    why: str


def weather_of(score: int, season: Season) -> Weather:
    """Return the weather that a score means in a season."""
    return SEASONS[season, score]


def roll_score(score: int, dice: Dice) -> ScoreChange:
    """Roll today's weather score from yesterday's."""
    roll = dice.roll("weather", sides=3)
    moved = score + roll.face - 2
    held = min(HIGHEST, max(LOWEST, moved))
    limit = f", held at {held}" if held != moved else ""
    return ScoreChange(held, roll, f"Yesterday's {score} + d3 ({roll.face}) - 2 = {moved}{limit}.")


def roll_weather(context: CommandContext) -> None:
    """Set today's score, from the forecast or by a roll, and tell the GM.

    The first day has the score that the voyage starts with, unless one is forecast.
    """
    state, why, rolls = context.state, "It was set beforehand.", []
    if state.day in state.forecast:
        state.score = state.forecast.pop(state.day)
    elif state.day > 1:
        change = roll_score(state.score, context.dice)
        state.score, why, rolls = change.score, change.why, [change.roll]
    text = f"The weather score is {state.score}."
    context.emit_secret(text, citations.WEATHER, why, tuple(rolls))


def show_weather(context: CommandContext) -> None:
    """Set the weather from the score, and tell everyone.

    Any change breaks in on standing orders.
    """
    state = context.state
    before, state.weather = state.weather, weather_of(state.score, state.season)
    blows_on = state.day > 1 and before is state.weather is Weather.STORMY
    text = "The storm blows on." if blows_on else _WEATHER_WORDS[state.weather]
    context.emit(Dawned(text=text, rule=citations.WEATHER, weather=state.weather))
    for ship in state.afloat():
        ship.news = ship.news or state.weather is not before
