"""The structs from which the page's script draws a diagram. Places are in feet, as on the chart."""

from msgspec import Struct

from rules.skirmish.model.compass import Place, Pose
from rules.skirmish.model.design import STOCK, Design
from rules.skirmish.model.ship import Ship, new_ship
from rules.skirmish.model.wind import Wind

SAMPLE = STOCK["sample"].design
NORTHERLY = Wind(0)


class Shape(Struct, frozen=True):
    """A line or an area. Its `kind` chooses its style."""

    kind: str
    points: list[Place]


class Note(Struct, frozen=True):
    """Some words at a place. Its `kind` chooses their style."""

    text: str
    at: Place
    kind: str = "plain"


class PanelContents(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What one panel of a diagram shows."""

    span: float
    """The side of the square that is shown."""
    middle: Place
    areas: list[Shape] = []
    lines: list[Shape] = []
    counters: list[Pose] = []
    """Ships drawn small, where a true hull would hide her track."""
    notes: list[Note] = []
    wind: int | None = None
    """The heading that its arrow comes from."""
    vane: Place | None = None
    """Where that arrow is, if not in the corner."""


def ship_at(pose: Pose, design: Design = SAMPLE, side: str = "ours") -> Ship:
    """Return a ship to draw, which is the sample ship unless a design is given."""
    return new_ship(side, side, side, design, pose)
