"""Bringing the rest of a voyage into line after the GM changes the map."""

from rules.voyage.model import citations
from rules.voyage.model.enums import LANDS, Terrain
from rules.voyage.model.sea import Place, Sea, marks_of
from rules.voyage.model.squares import key_of, minus
from rules.voyage.model.state import State
from rules.voyage.model.tiles import letter_at
from rules.voyage.play.dawn import update_sight_at_dawn
from rules.voyage.visibility.charting import chart_known_places, chart_terrain
from rules.voyage.visibility.context import CommandContext


def reconcile_places(context: CommandContext, old: Sea) -> None:
    """Bring the aim and every chart's known places into line with the changed map."""
    state, aim = context.state, context.state.aim
    _forget_lost_places(state)
    if aim and not state.aim:
        context.emit_secret("The scenario's aim has lost a place, and is dropped.", citations.AIM)

    for key, place in old.places.items():
        if place.known and state.sea.places.get(key) != place:
            _unchart_known_place(state, place, state.sea.places.get(key))
    for side in state.bearings:
        chart_known_places(state, side)
    update_sight_at_dawn(context)


def _forget_lost_places(state: State) -> None:
    """Drop the visits to places that are gone, and the aim if it calls at one.

    The key of a place that the GM has removed may pass to a new one.
    """
    if state.aim and set(state.aim.calls).difference(marks_of(state.sea.places)):
        state.aim = None
    for truth in state.bearings.values():
        for keys in (truth.visited, *truth.familiar.values()):
            keys[:] = [key for key in keys if key in state.sea.places]


def _unchart_known_place(state: State, old: Place, new: Place | None) -> None:
    """Take a known place off every chart, because the GM has changed it into `new` or removed it.

    One that stays where it was is kept by a side that has charted its square for itself.
    """
    stays = new is not None and (new.kind, new.square) == (old.kind, old.square)
    for side, truth in state.bearings.items():
        square = minus(old.square, truth.origin)
        for knowledge in state.knowledge_copies(side):
            letter = letter_at(knowledge.chart, square)
            if not (stays and letter in LANDS):
                knowledge.places.pop(key_of(square), None)
            if not stays and letter == Terrain.PORT:
                chart_terrain(knowledge, {square: Terrain.LAND})
