"""The weather follows a score that wanders from day to day."""

from typing import Annotated

from msgspec import Meta, Struct

from rules.core.dice import Dice, Roll
from rules.voyage.tables import SEASONS
from rules.voyage.terms import Season, Weather

LOWEST, HIGHEST = 1, 10

Score = Annotated[int, Meta(ge=LOWEST, le=HIGHEST)]


class Change(Struct, frozen=True):
    score: int
    roll: Roll
    why: str


def weather_of(score: int, season: Season) -> Weather:
    return SEASONS[season, score]


def next_score(score: int, dice: Dice) -> Change:
    roll = dice.roll("weather", sides=3)
    moved = score + roll.face - 2
    held = min(HIGHEST, max(LOWEST, moved))
    limit = f", held at {held}" if held != moved else ""
    return Change(held, roll, f"Yesterday's {score} + d3 ({roll.face}) - 2 = {moved}{limit}.")
