"""Names, notes and drawings that people put on a chart."""

from enum import StrEnum
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from rules.core.contract import Spot
from rules.voyage.model.squares import Square


class JottingKind(StrEnum):
    """The kinds of jotting."""

    NAME = "name"
    NOTE = "note"
    LINE = "line"


class Jotting(Struct, frozen=True, omit_defaults=True):
    """One name, note or line."""

    kind: JottingKind
    points: tuple[Spot, ...]
    """Its points, in squares. A name or a note has one."""
    text: str = ""

    def moved(self, by: Square) -> Self:
        """Return the jotting, shifted by an offset."""
        points = tuple((round(x + by[0], 2), round(y + by[1], 2)) for x, y in self.points)
        return replace(self, points=points)


class Notebook(Struct, frozen=True):
    """One owner's jottings.

    Each is kept twice: where it lies on the chart, and at the true place that was meant by it.
    """

    written: int = 0
    """How many jottings have ever been added, which numbers the next one."""
    on_chart: dict[int, Jotting] = {}
    on_map: dict[int, Jotting] = {}

    def with_jotting(self, on_chart: Jotting, on_map: Jotting) -> "Notebook":
        """Return the notebook with one more jotting, given in both its positions."""
        number = self.written + 1
        return Notebook(number, self.on_chart | {number: on_chart}, self.on_map | {number: on_map})

    def without(self, number: int) -> "Notebook":
        """Return the notebook with one jotting removed."""
        on_chart, on_map = dict(self.on_chart), dict(self.on_map)
        del on_chart[number], on_map[number]
        return Notebook(self.written, on_chart, on_map)
