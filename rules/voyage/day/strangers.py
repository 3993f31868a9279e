"""The GM's ships follow their routes. They never lose their way, and lie to in a storm."""

from rules.voyage import rulebook
from rules.voyage.coasts import can_pass
from rules.voyage.day.today import Today
from rules.voyage.movement import Rig, allowance, usual_mode
from rules.voyage.squares import Square, bearing
from rules.voyage.terms import Weather
from rules.voyage.truth import Stranger
from rules.voyage.ways import find_way

_PATIENCE = 1200


def roll_for_strangers(today: Today) -> None:
    state = today.state
    for key, stranger in state.strangers.items():
        if stranger.route and stranger.arrives <= state.day and state.weather is not Weather.STORMY:
            rig = Rig(stranger.craft, usual_mode(stranger.craft), crippled=stranger.crippled)
            pace = allowance(rig, state.weather, today.dice, key)
            squares = int(pace.squares + state.day % 2 / 2)  # Two halves make a square.
            state.strangers_ways[key] = _way(today, key, squares)
            if pace.rolls:
                today.confide(
                    f"{stranger.name} sails on.", rulebook.STRANGERS, pace.why, pace.rolls
                )


def _way(today: Today, key: str, squares: int) -> list[Square]:
    """She spends the rest of the day at each mark, and gives up one that she cannot get nearer."""
    stranger, came_from = today.state.strangers[key], today.state.strangers_came_from.get(key)
    way = find_way(stranger.square, came_from, stranger.route[0], today.survey.is_land, _PATIENCE)
    if not way:
        _pass_mark(stranger)
    return way[:squares]


def _pass_mark(stranger: Stranger) -> None:
    stranger.route = stranger.route[1:] + stranger.route[:1] * stranger.loops


def _is_open(today: Today, key: str, target: Square) -> bool:
    """Return whether a stranger can make her next step, which is onto land only at her mark."""
    stranger, is_land = today.state.strangers[key], today.survey.is_land
    if is_land(target) and target not in stranger.route[:1]:
        return False
    return can_pass(stranger.square, target, is_land, today.state.strangers_came_from.get(key))


def move_strangers(today: Today) -> None:
    state = today.state
    for key, way in state.strangers_ways.items():
        if way and not _is_open(today, key, way[0]):  # The GM has painted land across it.
            way[:] = _way(today, key, len(way))
        if way:
            stranger = state.strangers[key]
            state.strangers_came_from[key] = stranger.square
            today.came_from[key], stranger.square = stranger.square, way.pop(0)
            stranger.heading = bearing(today.came_from[key], stranger.square)
            if stranger.route[:1] == [stranger.square] and not way:
                _pass_mark(stranger)
