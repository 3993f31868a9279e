"""The reference page's diagrams. What each shows is worked out by the rules."""

from collections.abc import Iterable, Sequence

import shapely
from msgspec.structs import replace

from rules.core.reference import Diagram, Panel
from rules.skirmish.gunnery import volleys
from rules.skirmish.model.compass import HEADINGS, Place, Pose, along, in_feet
from rules.skirmish.model.contact import corners, gap, hull_of
from rules.skirmish.model.enums import Blow
from rules.skirmish.model.options import Options
from rules.skirmish.model.orders import Leg, Move
from rules.skirmish.model.sea import Sea
from rules.skirmish.model.ship import Ship, Way
from rules.skirmish.model.shore import Shore
from rules.skirmish.model.tables import ATTITUDES
from rules.skirmish.movement import helm
from rules.skirmish.movement.plan import Plan, plan_move
from rules.skirmish.reference.drawing import NORTHERLY, SAMPLE, Note, PanelContents, Shape, ship_at

_ORIGIN = Pose(0, 0, 0)
_SAIL_ON = Leg(sail="max")
_BLOW_TITLES = {
    Blow.SIDE: "Bow into side",
    Blow.HEAD_ON: "Head-on",
    Blow.STERN: "From astern",
    None: "Coming alongside",
}


def diagrams() -> dict[str, Diagram]:
    """Return the diagrams, by the names that the page's templates use."""
    return {
        "headings": _headings(),
        "remaining": _remaining_speed(),
        "tack-or-haul": _tack_or_haul(),
        "blows": _blows(),
        "arcs": _arcs(),
    }


def _from_origin(heading: float, feet: float) -> Place:
    return _ORIGIN.moved(along(heading), feet).place


def _plan_legs(ship: Ship, legs: Sequence[Leg], *others: Ship) -> Plan:
    sea = Sea(NORTHERLY, Shore(), Options(), {other.id: other for other in others})
    return plan_move(ship, Way(), sea, Move(ship=ship.id, legs=tuple(legs)))


def _places(poses: Iterable[Pose]) -> list[Place]:
    return [pose.place for pose in poses]


def _hull_shape(ship: Ship) -> Shape:
    return Shape(ship.side, corners(ship, ship.pose))


def _headings() -> Diagram:
    caption = "With the wind from heading 0. The whole figure turns with the wind."
    return Diagram(caption, [_penalty_panel(), _reach_panel()])


def _penalty_panel() -> Panel:
    areas, notes = [], []
    for heading in range(HEADINGS):
        penalty = NORTHERLY.attitude(heading).penalty
        sector = (-0.5, 42), (-0.5, 100), (0, 100), (0.5, 100), (0.5, 42)
        points = [_from_origin(heading + by, far) for by, far in sector]
        areas.append(Shape(f"penalty-{penalty}", points))
        notes.append(Note(f"{penalty}%", _from_origin(heading, 80), f"on-{penalty}"))
        notes.append(Note(str(heading), _from_origin(heading, 112), "heading"))

    scene = PanelContents(
        span=256, middle=(0, 0), areas=areas, notes=notes, wind=NORTHERLY.source, vane=(0, 5)
    )
    bands = (f"{each.name}, {each.penalty}%" for each in ATTITUDES)
    description = f"A compass of sixteen headings, shaded by the wind penalty: {'; '.join(bands)}."
    return Panel("The sixteen headings, and the penalty on each", description, scene)


def _reach_panel() -> Panel:
    ships = (ship_at(Pose(0, 0, heading)) for heading in range(HEADINGS))
    reach = [helm.feet_left(ship, Way(), NORTHERLY) for ship in ships]
    ends = [_from_origin(heading, feet) for heading, feet in enumerate(reach)]
    scene = PanelContents(
        span=112,
        middle=(0, -6),
        areas=[Shape("reach", ends)],
        lines=[Shape("guide", [_ORIGIN.place, end]) for end in ends],
        notes=[Note(f"{round(ft, 1):g}", _from_origin(at, ft + 6)) for at, ft in enumerate(reach)],
        wind=NORTHERLY.source,
    )
    description = f"She makes {', '.join(map(in_feet, dict.fromkeys(reach)))} as she bears away."
    return Panel(f"The feet that Speed {SAMPLE.speed} makes on each", description, scene)


def _remaining_speed() -> Diagram:
    half, round_up = Leg(sail=SAMPLE.speed / 2), Leg(turn=-2)
    caption = f"Speed {SAMPLE.speed}, starting with the wind off the beam. Drift is left out."
    panels = [
        _legs_panel("Turning late", [half, round_up, _SAIL_ON]),
        _legs_panel("Turning first", [round_up, _SAIL_ON]),
    ]
    return Diagram(caption, panels)


def _legs_panel(title: str, legs: list[Leg]) -> Panel:
    plan = _plan_legs(ship_at(Pose(0, 0, 4)), legs)
    runs, notes = [stage for stage in plan.stages if stage.feet], []
    for run in runs:
        beside = run.pose.ahead(-run.feet * 0.7).moved(along(run.pose.heading + 4), 4)
        notes.append(Note(in_feet(run.feet), beside.place))

    scene = PanelContents(
        span=52,
        middle=(14, 7),
        lines=[Shape("track", _places(plan.track))],
        counters=plan.track[-1:],
        notes=notes,
        wind=NORTHERLY.source,
    )
    made = " and ".join(f"{in_feet(run.feet)} at {run.penalty}%" for run in runs)
    return Panel(f"{title}: {made}", f"Her track: {made}.", scene)


def _tack_or_haul() -> Diagram:
    tack = [[Leg(turn=-4, tack=True), _SAIL_ON], [_SAIL_ON], [_SAIL_ON]]
    haul = [
        [Leg(turn=3), _SAIL_ON, Leg(turn=2)],
        [Leg(turn=2), _SAIL_ON, Leg(turn=3)],
        [Leg(turn=2), _SAIL_ON],
    ]
    caption = "The sample ship goes from heading 2 to heading 14: three rounds, with their drift."
    return Diagram(caption, [_rounds_panel("Tacking", tack), _rounds_panel("Hauling", haul)])


def _rounds_panel(title: str, moves: list[list[Leg]]) -> Panel:
    ship = ship_at(Pose(0, 0, 2))
    lines, counters = [], [ship.pose]
    for legs in moves:
        plan = _plan_legs(ship, legs)
        lines.append(Shape("track", _places(plan.track)))
        lines.append(Shape("drift", _places([plan.track[-1], plan.end])))
        counters.append(plan.end)
        ship = replace(ship, pose=plan.end)

    scene = PanelContents(
        span=150,
        middle=(-10, -15),
        lines=[Shape("guide", [(-85, 0), (65, 0)]), *lines],
        counters=counters,
        notes=[Note("start", (16, 6))],
        wind=NORTHERLY.source,
    )
    gain = round(ship.pose.y)
    result = f"{in_feet(abs(gain))} {'gained to windward' if gain > 0 else 'lost to leeward'}"
    return Panel(f"{title}: {result}", f"Her track ends with {result}.", scene)


def _blows() -> Diagram:
    berths = Pose(20, 0, 0), Pose(38, 0, 12), Pose(38, 0, 4), Pose(8, 13, 5)
    return Diagram("The blue ship has just sailed in from the left.", [*map(_blow_panel, berths)])


def _blow_panel(berth: Pose) -> Panel:
    ship, other = ship_at(Pose(-35, 0, 4)), ship_at(berth, side="theirs")
    stage = _plan_legs(ship, [_SAIL_ON], other).stages[0]
    assert stage.contact is not None

    hulls = [_hull_shape(replace(ship, pose=stage.pose)), _hull_shape(other)]
    title = _BLOW_TITLES[stage.contact.blow]
    middle = (stage.pose.x + berth.x) / 2, 0
    return Panel(
        title, f"Two hulls touch. {title}.", PanelContents(span=115, middle=middle, areas=hulls)
    )


def _arcs() -> Diagram:
    caption = "The arc goes by the dots, and the range by the water between the hulls."
    return Diagram(caption, [_shot_panel(Pose(72, 22, 15)), _shot_panel(Pose(35, 68, 10))])


def _shot_panel(berth: Pose) -> Panel:
    ship, target = ship_at(_ORIGIN), ship_at(berth, side="theirs")
    water = shapely.shortest_line(hull_of(ship), hull_of(target))
    labels = _from_origin(0, 50), _from_origin(8, 50), _from_origin(12, 42), _from_origin(4.8, 50)
    scene = PanelContents(
        span=190,
        middle=(12, 16),
        areas=[_hull_shape(ship), _hull_shape(target)],
        lines=[
            *(Shape("guide", [_ORIGIN.place, _from_origin(at, 200)]) for at in (2, 6, 10, 14)),
            Shape("track", shapely.get_coordinates(water).tolist()),
            *(Shape("middle", [each.pose.place] * 2) for each in (ship, target)),
        ],
        notes=[Note(volleys.arc_of(_ORIGIN, at), at, "arc") for at in labels],
    )
    rake = ", raking her" if volleys.rakes(ship.pose, berth) else ""
    arc, feet = volleys.arc_of(_ORIGIN, berth.place), in_feet(round(gap(ship, target)))
    shot = f"The {arc} guns bear at {feet}{rake}"
    return Panel(shot, f"A ship with her four arcs, and an enemy. {shot}.", scene)
