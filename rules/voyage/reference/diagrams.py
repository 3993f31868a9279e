"""The page's diagrams. The rules themselves work out what each shows."""

from rules.core.dice import ScriptedDice
from rules.core.prose import counted, listed
from rules.core.reference import Diagram, Panel, format_modifier
from rules.voyage.model.coasts import can_pass
from rules.voyage.model.crafts import Rig
from rules.voyage.model.enums import Craft, Height, Mode, Situation, Thing, Weather, in_words
from rules.voyage.model.islands import connected_groups, core_of, size_of
from rules.voyage.model.squares import DIRECTIONS, Direction, Square, distance, step, within
from rules.voyage.model.tables import DAY_SIGHT
from rules.voyage.movement.speed import roll_allowance
from rules.voyage.reference.displacement import displacement_diagram
from rules.voyage.reference.drawing import Drawing, Line, Marker, Note, Point, Shading, land_of
from rules.voyage.weather.seaworthiness import check_bonus

_MIDDLE = 2, 2
_FURTHEST = DAY_SIGHT[Height.HIGH][Thing.LARGE_ISLAND]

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
        "astray": displacement_diagram(),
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
    faces = dict(enumerate(DIRECTIONS, 1))
    scene = Drawing(
        5,
        5,
        lines=[_arrow(_MIDDLE, direction, 1.4) for direction in DIRECTIONS],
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
    barred = [way for way in DIRECTIONS if not can_pass(ship, step(ship, way), is_land, came_from)]
    scene = Drawing(
        5,
        5,
        land,
        lines=[_arrow(ship, way, 1.1) for way in DIRECTIONS if way not in barred],
        pieces=[Marker("ship", ship), *(Marker("barred", step(ship, way)) for way in barred)],
    )
    return Panel(caption, f"She can go any way but {listed(barred)}.", scene)


def _ranges(height: Height) -> Panel:
    """Return a panel of how far things are seen from a height.

    Islands are named above the viewer, and ships below, since two ranges may be the same.
    """
    ranges, side = DAY_SIGHT[height], 2 * _FURTHEST + 1
    x, y = viewer = _FURTHEST, _FURTHEST
    ways = {Thing.LARGE_ISLAND: -1, Thing.SMALL_ISLAND: -1, Thing.TALL_SHIP: 1}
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
