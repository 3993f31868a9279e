"""Putting what is seen on a side's chart, where the viewer thinks that it lies."""

import math
from collections.abc import Iterable, Mapping
from itertools import product

from rules.core.prose import counted
from rules.voyage.model import citations
from rules.voyage.model.enums import HAZARDS, LANDS, SOUNDINGS, Terrain
from rules.voyage.model.events import Sighted
from rules.voyage.model.islands import connected_groups
from rules.voyage.model.knowledge import ChartedPlace, SideKnowledge
from rules.voyage.model.sea import Place
from rules.voyage.model.ship import outlook_from
from rules.voyage.model.squares import Square, bearing, distance, key_of, minus, neighbours, plus
from rules.voyage.model.state import State
from rules.voyage.model.tiles import BLANK, letter_at, with_letters
from rules.voyage.visibility.context import CommandContext
from rules.voyage.visibility.sight import Viewer, VisibleTerrain, marks_in

_PRECEDENCE: dict[str, int] = {
    BLANK: 0,
    Terrain.SEA: 1,
    **dict.fromkeys(SOUNDINGS, 2),
    **dict.fromkeys(HAZARDS | LANDS, 3),
}
"""A square of the chart is overwritten only by terrain that ranks at least as high."""


def chart_terrain(knowledge: SideKnowledge, terrain: Mapping[Square, Terrain]) -> list[Square]:
    """Write terrain on a side's chart, and return the squares of land that are new.

    Land stays on the chart, even where water is seen later.
    """
    changes, fresh = {}, []
    for square, kind in terrain.items():
        old = letter_at(knowledge.chart, square)
        if kind != old and _PRECEDENCE[kind] >= _PRECEDENCE[old]:
            changes[square] = kind
            fresh += [square] if kind in LANDS and old not in LANDS else []
    if changes:
        knowledge.chart = with_letters(knowledge.chart, changes)
    return fresh


def chart_sightings(context: CommandContext, viewer: Viewer, visible: VisibleTerrain) -> None:
    """Chart what a viewer sees, and report each new coast, port and landmark."""
    ship, knowledge = viewer.ship, context.knowledge(viewer.ship)
    offset = context.state.offset(ship)
    if not viewer.ashore:
        ship.outlook = outlook_from(viewer.square, visible)
        context.learn_neck_side(ship, viewer.dark)

    fresh = chart_terrain(knowledge, {plus(at, offset): kind for at, kind in visible.items()})
    for coast in connected_groups(fresh):
        if not _adjoins_charted_land(knowledge, coast):
            report_sighting(context, viewer, "land", coast)

    for key in marks_in(context, visible):
        place = context.state.sea.places[key]
        at = plus(place.square, offset)
        if key_of(at) not in knowledge.places:
            knowledge.places[key_of(at)] = ChartedPlace(place.kind, at, lit=place.lit)
            thing = "a light" if viewer.dark and place.lit else f"a {place.kind}"
            report_sighting(context, viewer, thing, [at])


def _adjoins_charted_land(knowledge: SideKnowledge, coast: list[Square]) -> bool:
    """Return whether newly charted land touches land that was on the chart before.

    It is judged on the chart, so that a pause tells nothing of which island is which.
    """
    beside = {each for square in coast for each in neighbours(square)}.difference(coast)
    return any(letter_at(knowledge.chart, square) in LANDS for square in beside)


def report_sighting(
    context: CommandContext, viewer: Viewer, thing: str, squares: Iterable[Square]
) -> None:
    """Log a sighting at the nearest of some squares of the chart, and alarm the company."""
    here = plus(viewer.square, context.state.offset(viewer.ship))
    nearest = min(squares, key=lambda square: (math.dist(square, here), square))
    far = distance(here, nearest)
    where = f"{counted(far, 'square')} to the {bearing(here, nearest)}" if far else "close by"
    sighted = Sighted(
        text=f"{viewer.name} sights {thing} {where}.",
        rule=citations.NIGHT if viewer.dark else citations.SIGHT,
        ship=viewer.ship.id,
        square=nearest,
    )
    context.log(viewer.ship, sighted)
    context.alarm_company(viewer.ship, f"{thing.capitalize()} {where}!")


def chart_place(knowledge: SideKnowledge, place: Place, square: Square) -> None:
    """Put a place on a chart with its name, and remove any other copy that bears that name."""
    knowledge.places = {
        key: charted
        for key, charted in knowledge.places.items()
        if not (place.name and (charted.name, charted.kind) == (place.name, place.kind))
    }
    knowledge.places[key_of(square)] = ChartedPlace(place.kind, square, place.name, place.lit)


def chart_known_places(state: State, side: str) -> None:
    """Put every known place on a side's chart, where it truly lies."""
    origin = state.bearings[side].origin
    for knowledge, place in product(state.knowledge_copies(side), state.sea.places.values()):
        if place.known:
            chart_place(knowledge, place, minus(place.square, origin))


def erase_squares(knowledge: SideKnowledge, squares: Iterable[Square]) -> None:
    """Clear squares of a chart, with their places and any sails that are out of sight."""
    blanks = dict.fromkeys(squares, BLANK)
    knowledge.chart = with_letters(knowledge.chart, blanks)
    places, sails = knowledge.places.items(), knowledge.sails.items()
    knowledge.places = {key: each for key, each in places if each.square not in blanks}
    knowledge.sails = {n: sail for n, sail in sails if sail.seen_by or sail.square not in blanks}
