"""What the page is given to draw."""

from collections.abc import Sequence

from msgspec import Struct

from rules.core.hexes import Hex
from rules.core.reference import HexLabel, Shading
from rules.scalawag.board import Board
from rules.scalawag.ship import Pose
from rules.scalawag.terms import Area


class Chart(Struct, frozen=True, kw_only=True, omit_defaults=True, tag="chart"):
    frame: Sequence[Hex]
    """The hexes that must be in view."""
    ship: Pose
    board: Board | None = None
    track: Sequence[Pose] = ()
    washes: Sequence[Shading] = ()
    notes: Sequence[HexLabel] = ()


class Stage(Struct, frozen=True):
    area: Area
    row: int
    steps_left: int
    """Before damage from here reaches the bridge or the bilge."""
    flows_to: Area | None


class Flow(Struct, frozen=True, tag="flow"):
    stages: Sequence[Stage]


class Cell(Struct, frozen=True, omit_defaults=True):
    text: str
    note: str = ""
    harm: float = 0
    destroyed: bool = False
    hit: bool = False


class Sheet(Struct, frozen=True, tag="sheet"):
    cells: dict[Area, Cell]
