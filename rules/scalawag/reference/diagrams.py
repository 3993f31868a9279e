"""The diagrams. The rules work out where everything lies, and the page only draws it."""

from rules.core.hexes import ORIGIN, Hex
from rules.core.prose import counted, listed
from rules.core.reference import Diagram, HexLabel, Panel, Shading, format_modifier
from rules.scalawag import damage, gunnery, movement
from rules.scalawag.board import Board, within
from rules.scalawag.design import Design
from rules.scalawag.gunnery import Hit
from rules.scalawag.movement import Waters
from rules.scalawag.reach import reach_of
from rules.scalawag.reference.cells import title
from rules.scalawag.reference.scenes import Cell, Chart, Flow, Sheet, Stage
from rules.scalawag.ship import Pose, Ship, new_ship
from rules.scalawag.terms import Area, Mode, Mount, Terrain

_NORTHWARD = Pose(ORIGIN, 0)
_CORVETTE, _CRUISER, _DREADNOUGHT = 45, 55, 80
_OPEN_SEA = Board(40, 40)
_SOUND = _OPEN_SEA.with_terrain(
    {
        **dict.fromkeys([Hex(-2, -1), Hex(-2, -2), Hex(-3, 0), Hex(-3, -1)], Terrain.ISLAND),
        **dict.fromkeys([Hex(1, -3), Hex(2, -3), Hex(2, -4)], Terrain.ROCKS),
        Hex(3, 0): Terrain.SUPPLY,
    }
)


def diagrams() -> dict[str, Diagram]:
    return {
        "modes": _modes(),
        "classes": _classes(),
        "move": _move(),
        "arcs": _arcs(),
        "flow": _flow(),
        "flowing": _flowing(Hit(Area.RUDDER, 30)),
    }


def _ship(tons: int) -> Ship:
    return new_ship("model", "Model", "first", "first", Design(tons=tons), _NORTHWARD)


def _costs(ship: Ship, mode: Mode, board: Board) -> dict[Hex, int]:
    """The least that it takes to enter each hex in her reach."""
    arrivals = reach_of(ship, mode, Waters(board.terrain, {})).arrivals
    return {Hex(*place): min(cost for cost, _ in ways.values()) for place, ways in arrivals.items()}


def _reach(caption: str, costs: dict[Hex, int], frame: list[Hex], board: Board) -> Panel:
    notes = [HexLabel(place, str(cost), "cost") for place, cost in costs.items() if cost]
    washes = [Shading(list(costs), "plan")]
    scene = Chart(frame=frame, ship=_NORTHWARD, board=board, washes=washes, notes=notes)
    farthest = counted(max(map(ORIGIN.distance, costs)), "hex", "hexes")
    return Panel(caption, f"She can reach {len(notes)} other hexes, up to {farthest} off.", scene)


def _modes() -> Diagram:
    ship = _ship(_DREADNOUGHT)
    reaches = {mode: _costs(ship, mode, _OPEN_SEA) for mode in Mode}
    frame = [place for costs in reaches.values() for place in costs]
    panels = [
        _reach(f"{title(mode)}: {ship.hull.speeds[mode]} points", costs, frame, _OPEN_SEA)
        for mode, costs in reaches.items()
    ]
    caption = f"The reach of a dreadnought of {ship.tons} tons, and what each hex costs her."
    return Diagram(caption, panels)


def _classes() -> Diagram:
    reaches = {tons: _costs(_ship(tons), Mode.CRUISING, _SOUND) for tons in (_CORVETTE, _CRUISER)}
    frame = [place for costs in reaches.values() for place in costs]
    panels = [
        _reach(f"A {_ship(tons).hull.ship_class} of {tons} tons", costs, frame, _SOUND)
        for tons, costs in reaches.items()
    ]
    caption = (
        "Cruising, with an island to port, rocks on the starboard bow, and a ringed supply island."
    )
    return Diagram(caption, panels)


def _move() -> Diagram:
    waters, steps = Waters(_OPEN_SEA.terrain, {}), "FFFFFLLFFFFFF"
    passage = movement.walk(_ship(_CORVETTE), Mode.FULL_STEAM, steps, waters)
    frame = [pose.hex for pose in passage.track]
    scene = Chart(frame=[*frame, Hex(-10, 5), Hex(4, -2)], ship=passage.end, track=passage.track)

    moved = ORIGIN.distance(passage.end.hex)
    evasion = format_modifier(gunnery.evasion(moved, Terrain.WATER).total)
    caption = (
        f"A corvette of {_CORVETTE} tons spends {passage.cost} points at full steam, and turns "
        f"twice for nothing. She ends {moved} hexes from her start, so shots at her need {evasion}."
    )
    description = "She runs north, turns twice to port, and runs south-west."
    return Diagram(caption, [Panel("", description, scene)])


def arc_washes(hexes: int) -> list[Shading]:
    """Of a ship heading north."""
    arcs = {place: gunnery.arc_of(_NORTHWARD, place) for place in within(ORIGIN, hexes)}
    return [Shading([place for place in arcs if arcs[place] is mount], mount) for mount in Mount]


def _arcs() -> Diagram:
    washes = arc_washes(6)
    covered = [place for wash in washes for place in wash.hexes]
    titles = {Hex(0, -7): Mount.BOW, Hex(-8, 4): Mount.PORT, Hex(8, -4): Mount.STARBOARD}
    notes = [
        *(HexLabel(place, str(ORIGIN.distance(place)), "range") for place in covered),
        *(HexLabel(place, mount, "title") for place, mount in titles.items()),
    ]
    scene = Chart(
        frame=[*covered, *titles, Hex(-9, 4), Hex(9, -4)],
        ship=_NORTHWARD,
        washes=washes,
        notes=notes,
    )
    description = (
        "A wedge of hexes spreads ahead of a ship heading north, and another from each side. "
        "There is a gap on either side of the bow's wedge, and nothing covers her stern."
    )
    caption = "The three arcs, with the range to each hex. They run on as far as the weapons carry."
    return Diagram(caption, [Panel("", description, scene)])


def _course_from(area: Area) -> list[Area]:
    onward = damage.FLOWS_TO.get(area)
    return [area, *(_course_from(onward) if onward else [])]


def _flow() -> Diagram:
    courses = [_course_from(area) for area in Area if area not in damage.FLOWS_TO.values()]
    courses.sort(key=len, reverse=True)
    stages = {
        area: Stage(area, row, len(_course_from(area)) - 1, damage.FLOWS_TO.get(area))
        for row, course in enumerate(courses)
        for area in course
    }
    description = " ".join(f"{' to '.join(course).capitalize()}." for course in courses)
    caption = "Every course ends at the bilge or the bridge, and the loss of either sinks her."
    return Diagram(caption, [Panel("", description, Flow(list(stages.values())))])


def _flowing(hit: Hit) -> Diagram:
    ship = _ship(_CORVETTE)
    panels = [_struck(ship, hit, caption) for caption in ("After one hit", "After a second")]
    caption = (
        f"Two hits for {hit.damage} on the {hit.area} of an unarmored ship of {ship.tons} tons. "
        "Each area shows the health that it has left, and what that hit took."
    )
    return Diagram(caption, panels)


def _struck(ship: Ship, hit: Hit, caption: str) -> Panel:
    lost = {wound.area: wound.damage for wound in damage.take(ship, hit)}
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
