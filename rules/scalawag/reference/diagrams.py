"""The diagrams of the reference page. The rules work out what lies where, and the page draws it."""

from collections.abc import Sequence

from msgspec import Struct

from rules.core.hexes import ORIGIN, Hex
from rules.core.prose import counted, listed
from rules.core.reference import Diagram, HexLabel, Panel, Shading, format_modifier
from rules.scalawag.gunnery.damage import FLOWS_TO, apply_hit
from rules.scalawag.gunnery.hits import Hit, arc_of, evasion_of
from rules.scalawag.model.design import Design
from rules.scalawag.model.enums import Area, Mode, Mount, Terrain
from rules.scalawag.model.sea import Board, hexes_within
from rules.scalawag.model.ship import Pose, Ship, new_ship
from rules.scalawag.movement.reach import reach_of
from rules.scalawag.movement.steps import Waters, trace_move
from rules.scalawag.reference.tables import title_of

_NORTHWARD = Pose(ORIGIN, 0)
_CORVETTE, _CRUISER, _DREADNOUGHT = 45, 55, 80
_OPEN_SEA = Board(40, 40)
_COAST = _OPEN_SEA.with_terrain(
    {
        **dict.fromkeys([Hex(-2, -1), Hex(-2, -2), Hex(-3, 0), Hex(-3, -1)], Terrain.ISLAND),
        **dict.fromkeys([Hex(1, -3), Hex(2, -3), Hex(2, -4)], Terrain.ROCKS),
        Hex(3, 0): Terrain.SUPPLY,
    }
)


class Chart(Struct, frozen=True, kw_only=True, omit_defaults=True, tag="chart"):
    """A picture of a ship on the map, with shaded and labelled hexes."""

    frame: Sequence[Hex]
    """The hexes that must be in view."""
    ship: Pose
    board: Board | None = None
    track: Sequence[Pose] = ()
    washes: Sequence[Shading] = ()
    notes: Sequence[HexLabel] = ()


class Stage(Struct, frozen=True):
    """One area in the picture of how damage flows on."""

    area: Area
    row: int
    steps_left: int
    """How many more times damage flows on before it reaches the bridge or the bilge."""
    flows_to: Area | None


class Flow(Struct, frozen=True, tag="flow"):
    """A picture of how damage flows on from area to area."""

    stages: Sequence[Stage]


class Cell(Struct, frozen=True, omit_defaults=True):
    """One area in the picture of a ship's sheet."""

    text: str
    note: str = ""
    harm: float = 0
    destroyed: bool = False
    hit: bool = False


class Sheet(Struct, frozen=True, tag="sheet"):
    """A picture of a ship's areas and their damage."""

    cells: dict[Area, Cell]


def diagrams() -> dict[str, Diagram]:
    """Return every diagram, by the name that the page's template uses."""
    return {
        "modes": _modes_diagram(),
        "classes": _classes_diagram(),
        "move": _move_diagram(),
        "arcs": _arcs_diagram(),
        "flow": _flow_diagram(),
        "flowing": _two_hits_diagram(Hit(Area.RUDDER, 30)),
    }


def _model_ship(tons: int) -> Ship:
    """Return an unarmored and unarmed ship at the origin, heading north."""
    return new_ship("model", "Model", "first", "first", Design(tons=tons), _NORTHWARD)


def _entry_costs(ship: Ship, mode: Mode, board: Board) -> dict[Hex, int]:
    """Return the least that it costs a ship to enter each hex in her reach."""
    arrivals = reach_of(ship, mode, Waters(board.terrain, {})).arrivals
    return {Hex(*place): min(cost for cost, _ in ways.values()) for place, ways in arrivals.items()}


def _reach_diagram(caption: str, reaches: dict[str, dict[Hex, int]], board: Board) -> Diagram:
    """Return a diagram with a panel for each reach, given by its title, all in the same frame."""
    frame = [place for costs in reaches.values() for place in costs]
    return Diagram(caption, [_reach_panel(*each, frame, board) for each in reaches.items()])


def _reach_panel(caption: str, costs: dict[Hex, int], frame: list[Hex], board: Board) -> Panel:
    """Return a panel that shades a ship's reach, and labels each hex with its cost."""
    notes = [HexLabel(place, str(cost), "cost") for place, cost in costs.items() if cost]
    washes = [Shading(list(costs), "plan")]
    scene = Chart(frame=frame, ship=_NORTHWARD, board=board, washes=washes, notes=notes)
    farthest = counted(max(map(ORIGIN.distance, costs)), "hex", "hexes")
    return Panel(caption, f"She can reach {len(notes)} other hexes, up to {farthest} off.", scene)


def _modes_diagram() -> Diagram:
    """Return the diagram of a dreadnought's reach in each mode."""
    ship = _model_ship(_DREADNOUGHT)
    reaches = {
        f"{title_of(mode)}: {points} points": _entry_costs(ship, mode, _OPEN_SEA)
        for mode, points in ship.hull.speeds.items()
    }
    caption = f"The reach of a dreadnought of {ship.tons} tons, and what each hex costs her."
    return _reach_diagram(caption, reaches, _OPEN_SEA)


def _classes_diagram() -> Diagram:
    """Return the diagram that compares a corvette's reach with a cruiser's, near land."""
    ships = [_model_ship(_CORVETTE), _model_ship(_CRUISER)]
    reaches = {
        f"A {ship.hull.ship_class} of {ship.tons} tons": _entry_costs(ship, Mode.CRUISING, _COAST)
        for ship in ships
    }
    caption = (
        "Cruising, with an island to port, rocks on the starboard bow, and a ringed supply island."
    )
    return _reach_diagram(caption, reaches, _COAST)


def _move_diagram() -> Diagram:
    """Return the diagram of one move, and of the evasion that it earns."""
    waters, steps = Waters(_OPEN_SEA.terrain, {}), "FFFFFLLFFFFFF"
    passage = trace_move(_model_ship(_CORVETTE), Mode.FULL_STEAM, steps, waters)
    frame = [pose.hex for pose in passage.track]
    scene = Chart(frame=[*frame, Hex(-10, 5), Hex(4, -2)], ship=passage.end, track=passage.track)

    moved = ORIGIN.distance(passage.end.hex)
    evasion = format_modifier(evasion_of(moved, Terrain.WATER).total)
    caption = (
        f"A corvette of {_CORVETTE} tons spends {passage.cost} points at full steam, and turns "
        f"twice for nothing. She ends {moved} hexes from her start, so shots at her need {evasion}."
    )
    description = "She runs north, turns twice to port, and runs south-west."
    return Diagram(caption, [Panel("", description, scene)])


def arc_shadings(hexes: int) -> list[Shading]:
    """Return a shading for each arc of a ship that heads north, out to some distance."""
    arcs = {place: arc_of(_NORTHWARD, place) for place in hexes_within(ORIGIN, hexes)}
    return [Shading([place for place in arcs if arcs[place] is mount], mount) for mount in Mount]


def _arcs_diagram() -> Diagram:
    """Return the diagram of the three arcs."""
    washes = arc_shadings(6)
    covered = [place for wash in washes for place in wash.hexes]
    titles = {Hex(0, -7): Mount.BOW, Hex(-8, 4): Mount.PORT, Hex(8, -4): Mount.STARBOARD}
    notes = [
        *(HexLabel(place, str(ORIGIN.distance(place)), "range") for place in covered),
        *(HexLabel(place, mount, "title") for place, mount in titles.items()),
    ]
    frame = [*covered, *titles, Hex(-9, 4), Hex(9, -4)]
    scene = Chart(frame=frame, ship=_NORTHWARD, washes=washes, notes=notes)
    description = (
        "A wedge of hexes spreads ahead of a ship heading north, and another from each side. "
        "There is a gap on either side of the bow's wedge, and nothing covers her stern."
    )
    caption = "The three arcs, with the range to each hex. They run on as far as the weapons carry."
    return Diagram(caption, [Panel("", description, scene)])


def _flow_from(area: Area) -> list[Area]:
    """Return an area, followed by each area that its damage flows on to."""
    onward = FLOWS_TO.get(area)
    return [area, *(_flow_from(onward) if onward else [])]


def _flow_diagram() -> Diagram:
    """Return the diagram of how damage flows on."""
    courses = [_flow_from(area) for area in Area if area not in FLOWS_TO.values()]
    courses.sort(key=len, reverse=True)
    stages = {
        area: Stage(area, row, len(_flow_from(area)) - 1, FLOWS_TO.get(area))
        for row, course in enumerate(courses)
        for area in course
    }
    description = " ".join(f"{' to '.join(course).capitalize()}." for course in courses)
    caption = "Every course ends at the bilge or the bridge, and the loss of either sinks her."
    return Diagram(caption, [Panel("", description, Flow(list(stages.values())))])


def _two_hits_diagram(hit: Hit) -> Diagram:
    """Return the diagram of a corvette that takes the same hit twice."""
    ship = _model_ship(_CORVETTE)
    panels = [_hit_panel(ship, hit, caption) for caption in ("After one hit", "After a second")]
    caption = (
        f"Two hits for {hit.damage} on the {hit.area} of an unarmored ship of {ship.tons} tons. "
        "Each area shows the health that it has left, and what that hit took."
    )
    return Diagram(caption, panels)


def _hit_panel(ship: Ship, hit: Hit, caption: str) -> Panel:
    """Apply a hit to a ship, and return a panel that shows her sheet afterwards."""
    lost = {wound.area: wound.damage for wound in apply_hit(ship, hit)}
    cells = {
        area: Cell(
            text=str(ship.health_left(area)),
            note=format_modifier(-lost[area]) if area in lost else "",
            harm=ship.taken.get(area, 0) / ship.design.health(area),
            destroyed=area in ship.destroyed,
            hit=area in lost,
        )
        for area in Area
    }
    taken = listed(f"{points} to the {area}" for area, points in lost.items())
    return Panel(f"{caption}: {taken}", f"She takes {taken}.", Sheet(cells))
