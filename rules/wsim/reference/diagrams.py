"""The diagrams. The rules work out where everything lies, and the page only draws it."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from rules.core.dice import ScriptedDice
from rules.core.hexes import COMPASS, HEADINGS, ORIGIN, Hex
from rules.core.prose import counted
from rules.core.reference import Diagram, HexLabel, Panel, Shading
from rules.wsim.catalogue import CATALOGUE
from rules.wsim.gunnery.hits import CARRONADE_RANGE, RIGGING_ONLY_FROM
from rules.wsim.gunnery.targets import FIELDS, bearing, rakes
from rules.wsim.model.position import Position
from rules.wsim.model.sea import Wind
from rules.wsim.model.ship import Ship
from rules.wsim.movement.collisions import sail_together
from rules.wsim.movement.plots import OPEN_SEA, Step, hold_course, sail_plot
from rules.wsim.movement.speed import Helm, attitude, helm_of

FRIGATE = CATALOGUE["type/British 38"]
_NORTHWARD = Position(ORIGIN, 0)
_STEPS = {Step.AHEAD: "one hex ahead", Step.LEFT: "turn to port", Step.RIGHT: "turn to starboard"}


class Hull(Struct, frozen=True, omit_defaults=True):
    """A ship in a drawing."""

    position: Position
    side: int
    fields: bool = False
    """Whether her fields of fire are drawn."""
    aim: Hex | None = None
    """What she is firing at."""


class Ghost(Struct, frozen=True):
    """The outline of a ship where she was, or where she means to be."""

    position: Position
    track: Sequence[Position] = ()


class Drawing(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What one panel of a diagram shows."""

    frame: Sequence[Hex]
    """The hexes that must be in view."""
    wind: Wind
    hulls: Sequence[Hull]
    rose: bool = False
    ghosts: Sequence[Ghost] = ()
    washes: Sequence[Shading] = ()
    notes: Sequence[HexLabel] = ()


def diagrams() -> dict[str, Diagram]:
    """Return each diagram, by the name that the templates use."""
    return {
        "attitudes": _attitudes(),
        "plot": _plot("L1R1"),
        "collision": _collision(),
        "pivot": _pivot(),
        "fields": _fields(),
        "rake": _rake(),
    }


def _breeze(toward: int) -> Wind:
    return Wind(toward, velocity=3, change_number=7, initial=toward)


def _helm(position: Position, wind: Wind) -> Helm:
    return helm_of(Ship.launch("model", "Model", "first", FRIGATE, position), wind)


def _attitudes() -> Diagram:
    wind = _breeze(3)
    starts = [Position(ORIGIN.step(heading, 2), heading) for heading in HEADINGS]
    runs = [hold_course(_helm(start, wind), OPEN_SEA) for start in starts]
    lies = [attitude(heading, wind.toward) for heading in HEADINGS]
    letters = [HexLabel(run.end.ahead().bow, lies[run.end.heading], "letter") for run in runs]
    points = [
        HexLabel(at.bow, str(n), "count") for run in runs for n, at in enumerate(run.track[1:], 1)
    ]
    drawing = Drawing(
        frame=[note.at for note in letters],
        wind=wind,
        rose=True,
        hulls=[Hull(start, 0) for start in starts],
        washes=[Shading([note.at for note in points], "plan")],
        notes=[*points, *letters],
    )
    description = " ".join(
        f"Heading {COMPASS[heading]} is {lies[heading]}: {counted(len(run.steps), 'hex', 'hexes')}."
        for heading, run in enumerate(runs)
    )
    caption = f"How far a frigate goes on each heading, under battle sail in a {wind}."
    return Diagram(caption, [Panel("", description, drawing)])


def _plot(plot: str) -> Diagram:
    wind = _breeze(1)
    run = sail_plot(_helm(_NORTHWARD, wind), plot)
    frame = [spot for position in run.track for spot in position.hexes]
    panels = [
        Panel(
            f"{step}: {_STEPS[step]}",
            f"Her bow {'keeps its hex' if before.bow == after.bow else 'enters the next hex'}, "
            f"and she heads {COMPASS[after.heading]}.",
            Drawing(frame=frame, wind=wind, hulls=[Hull(after, 0)], ghosts=[Ghost(before)]),
        )
        for step, (before, after) in zip(run.steps, pairwise(run.track), strict=True)
    ]
    caption = f"{run.plot}, a point at a time. The outline is where she lay a point before."
    return Diagram(caption, panels)


def _collision() -> Diagram:
    wind, faces = _breeze(0), (5, 2)
    starts = {"Blue": Position(Hex(-2, 2), 1), "Red": Position(Hex(2, 0), 5)}
    runs = {name: sail_plot(_helm(start, wind), "4") for name, start in starts.items()}
    movement = sail_together({name: run.track for name, run in runs.items()}, ScriptedDice(faces))
    (met,) = movement.collisions

    def drawing(ships: dict[str, Position], ghosts: list[Ghost]) -> Drawing:
        return Drawing(
            frame=[spot for run in runs.values() for at in run.track for spot in at.hexes],
            wind=wind,
            hulls=[Hull(position, side) for side, position in enumerate(ships.values())],
            ghosts=ghosts,
            washes=[Shading([met.spot], "danger")],
        )

    plotted = Panel(
        "Both plot 4",
        "Blue, heading north-east, and Red, heading north-west, have tracks that cross in one hex.",
        drawing(starts, [Ghost(run.end, run.track) for run in runs.values()]),
    )
    sailed = Panel(
        f"Blue rolls {faces[0]} and Red {faces[1]}",
        f"{met.keeper} lies with her bow in that hex, and {met.others[0]} a hex short of it.",
        drawing(movement.ends, []),
    )
    caption = f"Two bows reach the shaded hex together. {met.keeper} wins it, and both ships stop."
    return Diagram(caption, [plotted, sailed])


def _pivot() -> Diagram:
    at_anchor = replace(_helm(_NORTHWARD, _breeze(2)), on_springs=True)

    def panel(plot: str) -> Panel:
        end = sail_plot(at_anchor, plot).end
        held, spot = ("bow", end.bow) if end.bow == _NORTHWARD.bow else ("stern", end.stern)
        drawing = Drawing(
            frame=[Hex(-1, 0), Hex(1, 1)],
            wind=at_anchor.wind,
            hulls=[Hull(end, 0)],
            ghosts=[Ghost(_NORTHWARD)],
            washes=[Shading([spot], "plan")],
        )
        description = f"Her {held} keeps its hex, and she swings to head {COMPASS[end.heading]}."
        return Panel(f"{plot}: on the {held}", description, drawing)

    panels = [panel(plot) for plot in ("R", "RR", "SR", "SRR")]
    return Diagram("Four pivots from a heading of north. The shaded hex is held.", panels)


def _fields() -> Diagram:
    ranges = {spot: _NORTHWARD.distance(spot) for field in FIELDS.values() for spot in field}
    drawing = Drawing(
        frame=list(ranges),
        wind=_breeze(1),
        hulls=[Hull(_NORTHWARD, 0, fields=True)],
        washes=[
            Shading([spot for spot in ranges if ranges[spot] < RIGGING_ONLY_FROM], "near"),
            Shading([spot for spot in ranges if ranges[spot] <= CARRONADE_RANGE], "near"),
        ],
        notes=[
            *(HexLabel(spot, str(hexes), "range") for spot, hexes in ranges.items()),
            HexLabel(Hex(-4, -2), "port", "title"),
            HexLabel(Hex(4, -6), "starboard", "title"),
        ],
    )
    description = (
        "A fan of hexes spreads from each side of a ship heading north. It is two hexes wide "
        "alongside her, and a hex wider with each hex of range. Nothing covers her bow or stern."
    )
    caption = (
        "Both fields, with the range to each hex. Carronades reach the darkest hexes, "
        "and in the palest only the rigging can be aimed at."
    )
    return Diagram(caption, [Panel("", description, drawing)])


def _rake() -> Diagram:
    def panel(target: Position) -> Panel:
        reply = bearing(target, _NORTHWARD)
        drawing = Drawing(
            frame=[Hex(-1, -1), Hex(6, -1)],
            wind=_breeze(1),
            hulls=[Hull(_NORTHWARD, 0, aim=target.stern), Hull(target, 1, fields=True)],
        )
        return Panel(
            "Blue rakes Red" if rakes(_NORTHWARD, target) else "No rake: Red can reply",
            f"Red is in Blue's {bearing(_NORTHWARD, target)} field. "
            f"Blue is in {f'the {reply} field' if reply else 'neither field'} of Red.",
            drawing,
        )

    panels = [panel(Position(Hex(4, -2), 0)), panel(Position(Hex(4, -2), 1))]
    return Diagram(
        "Blue fires to starboard in both. The shaded hexes are those that Red covers.", panels
    )
