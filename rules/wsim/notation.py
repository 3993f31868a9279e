"""Plots as captains write them: `L1R1`."""

from collections.abc import Iterable
from enum import StrEnum
from itertools import groupby

from rules.core.refusals import Restriction
from rules.wsim import rulebook

LONGEST_PLOT = 40


class Step(StrEnum):
    """What one movement point is spent on."""

    AHEAD = "1"
    LEFT = "L"
    RIGHT = "R"
    BACK_SAILS = "B"
    ON_STERN = "S"
    """At anchor: the turns that follow pivot on her stern."""

    @property
    def turns(self) -> int:
        return _TURNS.get(self, 0)


_TURNS = {Step.LEFT: -1, Step.RIGHT: +1}
_MARKS = {str(hexes): [Step.AHEAD] * hexes for hexes in range(10)} | {
    mark: [Step(mark.upper())] for mark in "LRBSlrbs"
}
_TO_FULL_WIDTH = 0xFEE0
"""An input method for Japanese or Chinese types each mark so many code points further on."""
_MARKS |= {chr(ord(mark) + _TO_FULL_WIDTH): steps for mark, steps in _MARKS.items()}


def read_plot(text: str) -> tuple[tuple[Step, ...], Restriction | None]:
    """The steps that can be read, and why the rest cannot."""
    if len(text) > LONGEST_PLOT:
        return (), Restriction(f"A plot has at most {LONGEST_PLOT} characters.", rulebook.NOTATION)

    steps: list[Step] = []
    for mark in "".join(text.split()):
        if mark not in _MARKS:
            reason = (
                f"A plot is made of digits (hexes ahead), L, R and B, and cannot hold {mark!r}."
            )
            return tuple(steps), Restriction(reason, rulebook.NOTATION)
        steps += _MARKS[mark]
    return tuple(steps), None


def write_plot(steps: Iterable[Step]) -> str:
    runs = ((step, len(list(run))) for step, run in groupby(steps))
    return "".join(str(n) if step is Step.AHEAD else step * n for step, n in runs) or "0"
