"""The diagram of a ship whose navigator fails twice, and who charts one island as two."""

import math
from dataclasses import dataclass, field

from rules.core.reference import Diagram, Panel
from rules.voyage.model.enums import Height
from rules.voyage.model.islands import size_of
from rules.voyage.model.squares import Direction, Square, distance, minus, plus, step
from rules.voyage.reference.drawing import Drawing, Line, Marker, Note
from rules.voyage.visibility.sight import Sight, sight

WIDTH, HEIGHT = 11, 9
START = 1, 6
ISLAND = (3, 4), (4, 4), (5, 4)
DAYS = (
    (Direction.EAST, 6, Direction.SOUTH_EAST),
    (Direction.NORTH, 5, Direction.SOUTH_WEST),
    (Direction.WEST, 6, None),
)
"""Each day's course, the squares that she makes, and the way that she is then displaced."""


@dataclass
class _Passage:
    true: Square = START
    believed: Square = START
    true_track: list[Line] = field(default_factory=list)
    believed_track: list[Line] = field(default_factory=list)
    charted: set[Square] = field(default_factory=set)

    def sail(self, direction: Direction, squares: int) -> None:
        true, believed = self.true, self.believed
        for _ in range(squares):
            self.true, self.believed = step(self.true, direction), step(self.believed, direction)
            self._look()
        self.true_track.append(Line("true", [true, self.true]))
        self.believed_track.append(Line("believed", [believed, self.believed]))

    def stray(self, direction: Direction) -> None:
        self.true_track.append(Line("error", [self.true, step(self.true, direction)]))
        self.true = step(self.true, direction)

    def _look(self) -> None:
        offset = minus(self.believed, self.true)
        self.charted |= {
            plus(square, offset)
            for square in ISLAND
            if sight(Height.ELEVATED, size_of(ISLAND), distance(square, self.true)) is Sight.SEEN
        }


def displacement_diagram() -> Diagram:
    """Return the GM's map and the players' chart of the same three days."""
    passage = _Passage()
    for direction, squares, error in DAYS:
        passage.sail(direction, squares)
        if error:
            passage.stray(error)

    sea = _drawing(list(ISLAND), passage.true_track, passage.true)
    chart = _drawing(sorted(passage.charted), passage.believed_track, passage.believed)
    return Diagram(
        "The navigator fails on the first two days, and each dotted step puts her further south "
        "than she thinks. On the third she passes the same island again, and charts it as new.",
        [
            Panel("The GM's map", "Her true track, round one island.", sea),
            Panel("The players' chart", "The track that they ordered, round two islands.", chart),
        ],
    )


def _drawing(land: list[Square], track: list[Line], ship: Square) -> Drawing:
    legs = [line for line in track if line.kind != "error"]
    notes = [_label(f"day {day}", leg) for day, leg in enumerate(legs, 1)]
    pieces = [Marker("start", START), Marker("ship", ship)]
    return Drawing(WIDTH, HEIGHT, land, lines=track, pieces=pieces, notes=notes)


def _label(text: str, leg: Line) -> Note:
    """Return a label halfway along a leg and to starboard, which here is away from the island."""
    (x, y), (end_x, end_y) = leg.points
    length = math.dist((x, y), (end_x, end_y))
    dx, dy = (y - end_y) / length, (end_x - x) / length
    return Note(text, ((x + end_x) / 2 + dx * 0.9, (y + end_y) / 2 + dy * 0.6))
