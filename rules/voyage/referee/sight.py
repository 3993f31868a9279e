"""Whether something can be seen."""

from collections.abc import Iterator
from itertools import count
from typing import Annotated

from msgspec import Meta

from rules.core.dice import Dice
from rules.core.prose import counted
from rules.core.referee import Answer, Question
from rules.voyage.model.enums import Height, Sightable, in_words
from rules.voyage.model.options import Options
from rules.voyage.visibility.sight import SPOTTING_DIE, Sight, sight

_FROM = {
    Height.SEA_LEVEL: "from sea level",
    Height.ELEVATED: "from rigging or land",
    Height.HIGH: "from a hill",
}
_OUTCOMES = {
    Sight.SEEN: "it is in plain sight",
    Sight.CHECK: f"the lookout's d{SPOTTING_DIE} and skill must reach {Options().spotting}",
    Sight.UNSEEN: "it is out of sight",
}


class SightAnswer(Answer, kw_only=True):
    """Whether the thing is seen."""

    result: Sight


class AskSight(Question, kw_only=True, tag="voyage.sight", rename={"thing": "object"}):
    """Asks whether a thing can be seen from some height and distance."""

    height: Height
    thing: Sightable
    distance: Annotated[int, Meta(ge=0)]
    night: bool = False
    lit: bool = False

    def answer(self, dice: Dice) -> SightAnswer:
        result = self._at(self.distance)
        rule = f"{self._conditions()} a {in_words(self.thing)} is seen {self._ranges()}."
        outcome = f"So, {_describe_distance(self.distance)}, {_OUTCOMES[result]}."
        return SightAnswer(result=result, why=(rule, outcome))

    def _at(self, distance: int) -> Sight:
        return sight(self.height, self.thing, distance, self.night, self.lit)

    def _conditions(self) -> str:
        if self.thing is Sightable.HAZARD:
            return "By day or night, and from any height,"
        if self.night and not self.lit:
            return "At night, from any height,"
        return f"{'With a light showing' if self.night else 'By day'}, {_FROM[self.height]},"

    def _ranges(self) -> str:
        furthest = dict(self._outward())
        return ", and ".join(
            "up to " * (far > 1)
            + _describe_distance(far)
            + " with a check" * (result is Sight.CHECK)
            for result, far in furthest.items()
        )

    def _outward(self) -> Iterator[tuple[Sight, int]]:
        """Yield the result at each distance, for as long as anything can be seen."""
        for distance in count():
            if (result := self._at(distance)) is Sight.UNSEEN:
                return
            yield result, distance


def _describe_distance(distance: int) -> str:
    return f"{counted(distance, 'square')} away" if distance else "in the same square"
