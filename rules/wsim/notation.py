"""Plots as captains write them: `L1R1`."""

from collections.abc import Iterable
from enum import StrEnum
from itertools import groupby

from rules.core.refusals import Illegal
from rules.wsim import rulebook

LONGEST_PLOT = 40


class Step(StrEnum):
    """What one movement point is spent on."""

    AHEAD = "1"
    LEFT = "L"
    RIGHT = "R"
    BACK_SAILS = "B"

    @property
    def turns(self) -> int:
        return _TURNS.get(self, 0)


_TURNS = {Step.LEFT: -1, Step.RIGHT: +1}


def read_plot(text: str) -> tuple[Step, ...]:
    if len(text) > LONGEST_PLOT:
        raise Illegal(f"A plot has at most {LONGEST_PLOT} characters.", rulebook.NOTATION)
    return tuple(step for mark in "".join(text.split()) for step in _steps(mark))


def write_plot(steps: Iterable[Step]) -> str:
    runs = ((step, len(list(run))) for step, run in groupby(steps))
    return "".join(str(n) if step is Step.AHEAD else step * n for step, n in runs) or "0"


def _steps(mark: str) -> list[Step]:
    if mark in "0123456789":
        return [Step.AHEAD] * int(mark)
    if mark in "LRBlrb":
        return [Step(mark.upper())]
    reason = f"A plot is made of digits (hexes ahead), L, R and B, and cannot hold {mark!r}."
    raise Illegal(reason, rulebook.NOTATION)
