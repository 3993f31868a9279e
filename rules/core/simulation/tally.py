"""The statistics of many games of one scenario."""

from collections import Counter
from collections.abc import Iterable
from math import ceil, sqrt
from statistics import NormalDist, fmean
from typing import Self

from msgspec import Struct

CONFIDENCE = 0.95
_DEVIATIONS = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)


class Finish(Struct, frozen=True):
    """How one game came out."""

    winner: str | None
    turns: int
    ending: str


class Rate(Struct, frozen=True):
    """A share of some games, with its confidence interval."""

    share: float
    low: float
    high: float

    @classmethod
    def of(cls, count: int, games: int) -> Self:
        """Return a share with its Wilson interval, which holds for few games and extreme shares."""
        spread = _DEVIATIONS**2
        middle = (count + spread / 2) / (games + spread)
        half = _DEVIATIONS * sqrt(count * (games - count) / games + spread / 4) / (games + spread)
        return cls(*(round(abs(each), 4) for each in (count / games, middle - half, middle + half)))

    @property
    def interval(self) -> str:
        """Return the interval as text, such as `41-59%`."""
        return f"{self.low * 100:.0f}-{self.high:.0%}"


class Length(Struct, frozen=True):
    """How long the games lasted, in turns."""

    mean: float
    shortest: int
    lower_quartile: int
    median: int
    upper_quartile: int
    longest: int

    @classmethod
    def of(cls, turns: Iterable[int]) -> Self:
        """Return the mean and quartiles of some games' lengths."""
        ranked = sorted(turns)
        lower, median, upper = (ranked[ceil(len(ranked) * n / 4) - 1] for n in (1, 2, 3))
        return cls(round(fmean(ranked), 2), ranked[0], lower, median, upper, ranked[-1])


class Tally(Struct, frozen=True):
    """The wins, draws, lengths and endings of many games."""

    games: int
    wins: dict[str, int]
    draws: int
    """Games that nobody won."""
    win_rates: dict[str, Rate]
    draw_rate: Rate
    length: Length
    endings: dict[str, int]
    """How many games ended in each way, with the commonest first."""

    @classmethod
    def of(cls, finishes: list[Finish], sides: list[str]) -> Self:
        """Count up some finished games. Their order makes no difference."""
        games, winners = len(finishes), Counter(each.winner for each in finishes)
        endings = Counter(sorted(each.ending for each in finishes if each.ending))
        return cls(
            games=games,
            wins={side: winners[side] for side in sides},
            draws=winners[None],
            win_rates={side: Rate.of(winners[side], games) for side in sides},
            draw_rate=Rate.of(winners[None], games),
            length=Length.of(each.turns for each in finishes),
            endings=dict(endings.most_common()),
        )
