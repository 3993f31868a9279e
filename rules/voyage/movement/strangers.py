"""The GM's ships follow their routes. They never lose their way, and lie to in a storm."""

from rules.voyage.model import citations
from rules.voyage.model.coasts import can_pass, find_way
from rules.voyage.model.crafts import Rig, usual_mode
from rules.voyage.model.enums import Weather
from rules.voyage.model.squares import Square, bearing
from rules.voyage.model.truth import Stranger
from rules.voyage.movement.speed import roll_allowance
from rules.voyage.visibility.context import CommandContext

_SEARCH_LIMIT = 1200


def roll_for_strangers(context: CommandContext) -> None:
    """Roll each stranger's move, and plan the squares that she will make today."""
    state = context.state
    for key, stranger in state.strangers.items():
        if stranger.route and stranger.arrives <= state.day and state.weather is not Weather.STORMY:
            rig = Rig(stranger.craft, usual_mode(stranger.craft), crippled=stranger.crippled)
            pace = roll_allowance(rig, state.weather, context.dice, key)
            squares = int(pace.squares + state.day % 2 / 2)  # Two halves make a square.
            state.strangers_ways[key] = _plan_way(context, key, squares)
            if pace.rolls:
                text = f"{stranger.name} sails on."
                context.emit_secret(text, citations.STRANGERS, pace.why, pace.rolls)


def _plan_way(context: CommandContext, key: str, squares: int) -> list[Square]:
    """Return up to some squares of a stranger's way to her next mark.

    She spends the rest of the day at each mark, and gives up one that she cannot get nearer.
    """
    stranger, came_from = context.state.strangers[key], context.state.strangers_came_from.get(key)
    mark, is_land = stranger.route[0], context.land.is_land
    way = find_way(stranger.square, came_from, mark, is_land, _SEARCH_LIMIT)
    if not way:
        _pass_mark(stranger)
    return way[:squares]


def _pass_mark(stranger: Stranger) -> None:
    """Drop the first mark of a stranger's route, or move it to the end if she loops."""
    stranger.route = stranger.route[1:] + stranger.route[:1] * stranger.loops


def _is_open(context: CommandContext, key: str, target: Square) -> bool:
    """Return whether a stranger can make her next step, which is onto land only at her mark."""
    stranger, is_land = context.state.strangers[key], context.land.is_land
    if is_land(target) and target not in stranger.route[:1]:
        return False
    return can_pass(stranger.square, target, is_land, context.state.strangers_came_from.get(key))


def move_strangers(context: CommandContext) -> None:
    """Move each stranger one square along today's way."""
    state = context.state
    for key, way in state.strangers_ways.items():
        if way and not _is_open(context, key, way[0]):  # The GM has painted land across it.
            way[:] = _plan_way(context, key, len(way))
        if way:
            stranger = state.strangers[key]
            state.strangers_came_from[key] = stranger.square
            context.came_from[key], stranger.square = stranger.square, way.pop(0)
            stranger.heading = bearing(context.came_from[key], stranger.square)
            if stranger.route[:1] == [stranger.square] and not way:
                _pass_mark(stranger)
