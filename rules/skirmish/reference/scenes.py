"""What the page's script draws. Places are in feet, as they are on the chart."""

from msgspec import Struct

from rules.skirmish.compass import Place, Pose
from rules.skirmish.contact import corners
from rules.skirmish.design import STOCK, Design
from rules.skirmish.ship import Ship, new_ship
from rules.skirmish.wind import Wind

SAMPLE = STOCK["sample"].design
NORTHERLY = Wind(0)


class Shape(Struct, frozen=True):
    kind: str
    points: list[Place]


class Note(Struct, frozen=True):
    text: str
    at: Place
    kind: str = "plain"


class Scene(Struct, frozen=True, kw_only=True, omit_defaults=True):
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
    return new_ship(side, side, side, design, pose)


def hull(ship: Ship) -> Shape:
    return Shape(ship.side, corners(ship, ship.pose))
