"""Questions that the dice alone decide: the wind, and the one-die attempts."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from rules.core.dice import Dice
from rules.core.hexes import COMPASS, Heading, opposite
from rules.core.referee import Answer, Question
from rules.wsim.attempts import Attempt
from rules.wsim.questions.givens import Velocity, playable
from rules.wsim.wind import HURRICANE, Wind, WindChange, roll_wind


class WindAnswer(Answer, kw_only=True):
    toward: int
    velocity: int
    ended: bool


class AskWind(Question, kw_only=True, tag="wsim.wind"):
    toward: Heading
    initial: Heading
    velocity: Velocity
    change_number: Annotated[int, Meta(ge=1, le=7)]

    def answer(self, dice: Dice) -> WindAnswer:
        before = playable(Wind(self.toward, self.velocity, self.change_number, self.initial))
        change = roll_wind(before, dice)
        wind, why = change.wind, list(_account(before, change))
        if ended := wind.velocity == HURRICANE:
            why.append("A hurricane ends the scenario.")
        return WindAnswer(toward=wind.toward, velocity=wind.velocity, ended=ended, why=tuple(why))


def _account(before: Wind, change: WindChange) -> Iterator[str]:
    wind, (first, *more) = change.wind, change.rolls
    needed = f"the change number of {before.change_number}"
    if not more:
        yield f"A die of {first.face} is below {needed}, so the wind holds: a {wind}."
        return

    direction, velocity = more
    quarter = COMPASS[opposite(wind.toward)]
    veers = "leaves it in" if wind.toward == before.toward else "brings it round to"
    freshens = "leaves it at" if wind.velocity == before.velocity else "takes it to"
    yield f"A die of {first.face} reaches {needed}, so the wind is rolled for."
    yield f"A direction die of {direction.face} {veers} the {quarter}."
    yield f"A velocity die of {velocity.face} {freshens} {wind.velocity}: a {wind}."


class AttemptAnswer(Answer, kw_only=True):
    success: bool


_OUTCOMES = {
    Attempt.FOUL: ("Ships that collide foul", "they are fouled", "they stay clear"),
    Attempt.UNFOUL: ("A foul is cleared", "the ships are free", "the ships stay fouled"),
    Attempt.GRAPPLE: ("A grapple holds", "the ships are grappled", "the throw fails"),
    Attempt.UNGRAPPLE: ("A grapple is cut", "it parts", "it still holds"),
}


class AskAttempt(Question, kw_only=True, tag="wsim.attempt"):
    action: Attempt

    def answer(self, dice: Dice) -> AttemptAnswer:
        die = dice.roll(self.action).face
        success = self.action.succeeds(die)
        aim, done, failed = _OUTCOMES[self.action]
        why = (
            f"{aim} on a {self.action.needs}.",
            f"The die shows {die}, so {done if success else failed}.",
        )
        return AttemptAnswer(success=success, why=why)
