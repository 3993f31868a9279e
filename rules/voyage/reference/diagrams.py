"""The page's diagrams. The rules themselves work out what each shows."""

import math
from dataclasses import dataclass, field

from rules.core.dice import ScriptedDice
from rules.core.prose import counted, listed
from rules.core.reference import Diagram, Panel, format_modifier
from rules.voyage.model.coasts import can_pass
from rules.voyage.model.crafts import Rig
from rules.voyage.model.enums import Craft, Height, Mode, Sightable, Situation, Weather, in_words
from rules.voyage.model.islands import connected_groups, core_of, size_of
from rules.voyage.model.squares import Direction, Square, distance, minus, plus, step, within
from rules.voyage.model.tables import DAY_SIGHT
from rules.voyage.movement.speed import roll_allowance
from rules.voyage.reference.drawing import Drawing, Line, Marker, Note, Point, Shading, land_of
from rules.voyage.visibility.sight import Sight, sight
from rules.voyage.weather.seaworthiness import check_bonus

_MIDDLE = 2, 2
_FURTHEST = DAY_SIGHT[Height.HIGH][Sightable.LARGE_ISLAND]

_COAST = "..### ..### ...## ..#.. ....."
_NARROWS = ".##.. .##.. ...## ...## ....#"
_NECK = "..##. ..#.. ..#.. ..#.. .###."
_THIN = """
    ............ .##########. .##########. ............ ............
    ...#####.... ..#######... ....####.... ............ ............
"""
_THICK = """
    ............ ............ ....###..... ...#####.... ...#####....
    ...#####.... ....###..... ............ ............ ............
"""

ASTRAY_SIZE = 11, 9
ASTRAY_START = 1, 6
ASTRAY_ISLAND = (3, 4), (4, 4), (5, 4)
ASTRAY_DAYS = (
    (Direction.EAST, 6, Direction.SOUTH_EAST),
    (Direction.NORTH, 5, Direction.SOUTH_WEST),
    (Direction.WEST, 6, None),
)
"""For the ship that strays: each day's course, its length, and which way she is displaced."""


def diagrams() -> dict[str, Diagram]:
    """Return the page's diagrams, by the names that its templates use."""
    return {
        "squares": Diagram("", [_directions(), _distances()]),
        "coasts": Diagram(
            "Arrows are the steps that she may take, and crosses those that are barred.",
            [
                _steps("At sea", _NARROWS, _MIDDLE),
                _steps("On a coast", _COAST, (2, 1), came_from=(1, 1)),
                _steps("On a neck, from the west", _NECK, _MIDDLE, came_from=(1, 2)),
            ],
        ),
        "astray": _astray(),
        "sight": Diagram(
            "Each name stands at the edge of the range within which that thing is seen.",
            [_ranges(height) for height in Height],
        ),
        "thickness": Diagram(
            "The block that makes an island large is outlined. Its corners may be sea.",
            [_islands(_THIN), _islands(_THICK)],
        ),
        "sailing-on": _sailing_on(),
    }


def _towards(origin: Square, direction: Direction, squares: float) -> Point:
    (x, y), (dx, dy) = origin, step((0, 0), direction)
    return x + dx * squares, y + dy * squares


def _arrow(origin: Square, direction: Direction, squares: float) -> Line:
    return Line("step", [_towards(origin, direction, far) for far in (0.5, squares)])


def _directions() -> Panel:
    faces = dict(enumerate(Direction, 1))
    scene = Drawing(
        5,
        5,
        lines=[_arrow(_MIDDLE, direction, 1.4) for direction in Direction],
        pieces=[Marker("ship", _MIDDLE)],
        notes=[Note(str(n), _towards(_MIDDLE, way, 2), "figure") for n, way in faces.items()],
    )
    description = listed(f"{face} is {direction}" for face, direction in faces.items())
    return Panel("A direction by d8", f"{description}.", scene)


def _distances() -> Panel:
    others = [square for square in within(_MIDDLE, 2) if square != _MIDDLE]
    scene = Drawing(
        5,
        5,
        washes=[Shading("range", list(within(_MIDDLE, 1)))],
        pieces=[Marker("ship", _MIDDLE)],
        notes=[Note(str(distance(_MIDDLE, square)), square, "figure") for square in others],
    )
    return Panel("Distance", "Each ring of squares round a ship is one further off.", scene)


def _steps(caption: str, sketch: str, ship: Square, came_from: Square | None = None) -> Panel:
    """Return a panel of the steps that a ship may and may not take on a sketched coast."""
    land = land_of(sketch)
    is_land = land.__contains__
    barred = [way for way in Direction if not can_pass(ship, step(ship, way), is_land, came_from)]
    scene = Drawing(
        5,
        5,
        land,
        lines=[_arrow(ship, way, 1.1) for way in Direction if way not in barred],
        pieces=[Marker("ship", ship), *(Marker("barred", step(ship, way)) for way in barred)],
    )
    return Panel(caption, f"She can go any way but {listed(barred)}.", scene)


def _ranges(height: Height) -> Panel:
    """Return a panel of how far things are seen from a height.

    Islands are named above the viewer, and ships below, since two ranges may be the same.
    """
    ranges, side = DAY_SIGHT[height], 2 * _FURTHEST + 1
    x, y = viewer = _FURTHEST, _FURTHEST
    ways = {Sightable.LARGE_ISLAND: -1, Sightable.SMALL_ISLAND: -1, Sightable.TALL_SHIP: 1}
    reaches = sorted({ranges[thing] for thing in ways}, reverse=True)
    scene = Drawing(
        side,
        side,
        washes=[Shading("range", list(within(viewer, reach))) for reach in reaches],
        pieces=[Marker("hill" if height is Height.HIGH else "ship", viewer)],
        notes=[Note(in_words(thing), (x, y + way * ranges[thing])) for thing, way in ways.items()],
    )
    seen = listed(f"a {in_words(thing)} at {counted(ranges[thing], 'square')}" for thing in ways)
    return Panel(in_words(height).capitalize(), f"The viewer sees {seen}.", scene)


def _islands(sketch: str) -> Panel:
    land, rows = land_of(sketch), sketch.split()
    islands = list(connected_groups(land))
    cores = [Shading("core", core) for core in map(core_of, islands) if core]
    caption = listed({in_words(size_of(island)): None for island in islands}).capitalize()
    description = listed(
        f"an island of {len(island)} squares, with {'a' if core_of(island) else 'no'} block in it"
        for island in islands
    )
    return Panel(
        caption + "s" * (len(islands) > 1),
        f"{description.capitalize()}.",
        Drawing(len(rows[0]), len(rows), land, cores),
    )


def _sailing_on() -> Diagram:
    pace = roll_allowance(Rig(Craft.CARRACK, Mode.SAIL), Weather.STORMY, ScriptedDice([3]))
    first, top = pace.before_storm or 0, int(pace.squares)
    stormy = range(first + 1, top + 1)
    costs = [format_modifier(check_bonus(0, 0, Situation.SAIL_ON, x - first).total) for x in stormy]
    scene = Drawing(
        top + 1,
        3,
        washes=[Shading("storm", [(x, y) for x in stormy for y in range(3)])],
        lines=[Line("true", [(0.5, 1), (first, 1)]), Line("error", [(first + 0.3, 1), (top, 1)])],
        pieces=[Marker("ship", (0, 1))],
        notes=[
            Note("before it hits", (first / 2, 0)),
            Note("in the storm", ((first + 1 + top) / 2, 0)),
            *(Note(cost, (x, 2), "figure") for x, cost in zip(stormy, costs, strict=True)),
        ],
    )
    caption = (
        f"A carrack rolls {first} on her d{top}. She may attempt up to {len(stormy)} squares more. "
        "Under each is what her check takes if she attempts that many."
    )
    return Diagram(caption, [Panel("", "Her track runs on into the storm.", scene)])


@dataclass
class _Passage:
    """A ship's true and believed tracks, and where she has charted the island."""

    true: Square = ASTRAY_START
    believed: Square = ASTRAY_START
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
        offset, size = minus(self.believed, self.true), size_of(ASTRAY_ISLAND)
        self.charted |= {
            plus(square, offset)
            for square in ASTRAY_ISLAND
            if sight(Height.ELEVATED, size, distance(square, self.true)) is Sight.SEEN
        }


def _astray() -> Diagram:
    """Return the map and the chart of a ship that strays twice, and charts one island as two."""
    passage = _Passage()
    for direction, squares, error in ASTRAY_DAYS:
        passage.sail(direction, squares)
        if error:
            passage.stray(error)

    sea = _track_drawing(list(ASTRAY_ISLAND), passage.true_track, passage.true)
    chart = _track_drawing(sorted(passage.charted), passage.believed_track, passage.believed)
    return Diagram(
        "The navigator fails on the first two days, and each dotted step puts her further south "
        "than she thinks. On the third she passes the same island again, and charts it as new.",
        [
            Panel("The GM's map", "Her true track, round one island.", sea),
            Panel("The players' chart", "The track that they ordered, round two islands.", chart),
        ],
    )


def _track_drawing(land: list[Square], track: list[Line], ship: Square) -> Drawing:
    legs = [line for line in track if line.kind != "error"]
    notes = [_leg_label(f"day {day}", leg) for day, leg in enumerate(legs, 1)]
    pieces = [Marker("start", ASTRAY_START), Marker("ship", ship)]
    return Drawing(*ASTRAY_SIZE, land, lines=track, pieces=pieces, notes=notes)


def _leg_label(text: str, leg: Line) -> Note:
    """Return a label halfway along a leg and to starboard, which here is away from the island."""
    (x, y), (end_x, end_y) = leg.points
    length = math.dist((x, y), (end_x, end_y))
    dx, dy = (y - end_y) / length, (end_x - x) / length
    return Note(text, ((x + end_x) / 2 + dx * 0.9, (y + end_y) / 2 + dy * 0.6))
