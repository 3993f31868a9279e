"""Calling at places, and each side's progress toward the aim of the voyage."""

from rules.voyage.model import citations
from rules.voyage.model.enums import Sightable
from rules.voyage.model.knowledge import Quest
from rules.voyage.model.sea import HOME, Place
from rules.voyage.model.squares import Square, distance, format_reckoning, minus, plus
from rules.voyage.model.state import State
from rules.voyage.model.tables import DAY_SIGHT
from rules.voyage.visibility.charting import chart_place
from rules.voyage.visibility.context import CommandContext
from rules.voyage.visibility.sight import Viewer, viewers_of

RUMOUR_GRAIN = 5
"""A rumour is right to the nearest this many squares, north and east."""


def calls_of(state: State) -> tuple[str, ...]:
    """Return the ids of the aim's places in order, or nothing if no aim is in force."""
    return state.aim.calls if state.aim and state.options.aim else ()


def set_quest(state: State, side: str) -> None:
    """Set a side's next port of call, as a known place or as a rumour."""
    truth, knowledge = state.bearings[side], state.accounts[side]
    calls = calls_of(state)[truth.calls_made :]
    if not calls:
        knowledge.quest = None
        return

    place = state.sea.places[calls[0]]
    name, square = _name_of(place), minus(place.square, truth.origin)
    if place.known:
        been_there = calls[0] == HOME or calls[0] in truth.visited
        verb = "Return to" if truth.calls_made and been_there else "Make"
        knowledge.quest = Quest(f"{verb} {name}.", name, square, rumoured=False)
    else:
        square = _round_to_grain(square)
        text = f"Find {name}, said to lie near {format_reckoning(square)}."
        knowledge.quest = Quest(text, name, square, rumoured=True)


def _name_of(place: Place) -> str:
    return place.name or f"the {place.kind}"


def _round_to_grain(square: Square) -> Square:
    x, y = (round(each / RUMOUR_GRAIN) * RUMOUR_GRAIN for each in square)
    return x, y


def visit(context: CommandContext, viewer: Viewer) -> None:
    """Record a viewer's call at the place in its square, if there is one.

    The side learns the place's name, and moves on to its next call if this was the one that it
    sought.
    """
    state, ship = context.state, viewer.ship
    key, side = context.land.marks.get(viewer.square), context.hull(ship).side
    if key is None:
        return

    place, truth = state.sea.places[key], state.bearings[side]
    if key not in truth.visited:
        truth.visited.append(key)
        chart_place(context.knowledge(ship), place, plus(place.square, state.offset(ship)))
        context.note(ship, f"{viewer.name} comes to {_name_of(place)}.", citations.FIX)

    if calls_of(state)[truth.calls_made :][:1] == (key,):
        truth.calls_made += 1
        set_quest(state, side)
        if quest := context.knowledge(ship).quest:
            text = f"{viewer.name} has found what she sought. {quest.text}"
            context.note(ship, text, citations.AIM)
            context.alarm_company(ship, f"This is {place.name or 'the place'}!")
        else:
            truth.arrived = state.moment


def remember_places(context: CommandContext) -> None:
    """Let each visited place give a fix to the ships that are now out of sight of it.

    A visited place gives a fix only on a return.
    """
    state = context.state
    for ship in state.afloat():
        truth = state.bearings[context.hull(ship).side]
        familiar = truth.familiar.setdefault(ship.id, [])
        viewers = viewers_of(context, ship, night=False)
        for key in truth.visited:
            if key not in familiar and not _is_near(state.sea.places[key].square, viewers):
                familiar.append(key)


def _is_near(square: Square, viewers: list[Viewer]) -> bool:
    """Return whether a square is within the furthest that any of the viewers can see."""
    return any(
        distance(square, viewer.square) <= DAY_SIGHT[viewer.height][Sightable.LARGE_ISLAND]
        for viewer in viewers
    )
