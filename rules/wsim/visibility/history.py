"""How much of a ship's past the enemy has watched, so that revealing her reveals none of the rest.

A ship stores her last moves, for following, drift and the like. The rules use all of that history.
Outsiders are shown only the part that was made in plain sight.
"""

from collections.abc import Mapping, Sequence, Set
from itertools import pairwise

from msgspec.structs import replace

from rules.core.audience import Audience
from rules.wsim.model.position import Position
from rules.wsim.model.sea import Sea
from rules.wsim.model.ship import Ship
from rules.wsim.model.state import State, Watched
from rules.wsim.visibility.sight import in_plain_sight


def record_unseen(state: State) -> None:
    """Start a blank record for each ship that is out of plain sight.

    Call it before anything that may reveal a ship, if her history has changed since the last call.
    """
    ships, state.watched = state.sea.ships, _records(state)
    if state.cover.conceals:
        unseen = sorted(ships.keys() - in_plain_sight(state.sea, state.cover))
        state.watched |= {key: _blank_record(ships[key]) for key in unseen}
    state.watched |= {key: _blank_record(due.ship) for key, due in state.cover.expected.items()}


def record_moves(state: State, tracks: Mapping[str, Sequence[Position]], seen: Set[str]) -> None:
    """Add a move to the records of the ships that were `seen` to begin it."""
    records = state.watched = _records(state)
    for key in records.keys() & seen:
        hexes = sum(one.bow != other.bow for one, other in pairwise(tracks[key]))
        was = records[key]
        records[key] = Watched(was.moves + 1, was.hexes + hexes, cut_unseen=was.cut_unseen)


def without_unseen_history(sea: Sea, state: State, audience: Audience) -> Sea:
    """Return the sea without the history that other sides' ships made out of sight."""
    records = _records(state)

    def trimmed(ships: dict[str, Ship]) -> dict[str, Ship]:
        theirs = (key for key in records if key in ships and not audience.knows(ships[key].side))
        return ships | {key: _trim_history(ships[key], records[key]) for key in theirs}

    if not records:
        return sea
    return replace(sea, ships=trimmed(sea.ships), withdrawn=trimmed(sea.withdrawn))


def _records(state: State) -> dict[str, Watched]:
    """Return the records. A game stored without any has a blank one wherever there is doubt."""
    if state.watched is not None:
        return state.watched
    began_unseen = (s for s in state.sea.all_ships() if s.post != s.id and not s.prisoners)
    in_doubt = state.sea.all_ships() if state.cover.fog else began_unseen
    return {ship.id: _blank_record(ship) for ship in in_doubt}


def _blank_record(ship: Ship) -> Watched:
    return Watched(cut_unseen=ship.cable_cut, mustered_unseen=ship.all_hands_mustered)


def _trim_history(ship: Ship, watched: Watched) -> Ship:
    return replace(
        ship,
        wake=ship.wake[-watched.hexes :] if watched.hexes else [],
        idle_moves=min(ship.idle_moves, watched.moves),
        turns_adrift=min(ship.turns_adrift, watched.moves),
        pivoted=ship.pivoted and watched.moves > 0,
        cable_cut=ship.cable_cut and not watched.cut_unseen,
        all_hands_mustered=ship.all_hands_mustered and not watched.mustered_unseen,
    )
