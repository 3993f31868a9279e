"""Changing the map in the lobby, under whatever ships are already on it."""

from msgspec.structs import replace

from rules.core.hexes import Hex
from rules.scalawag import fleets, sight
from rules.scalawag.board import Board
from rules.scalawag.generator import generated_board
from rules.scalawag.movement import Waters, entry_restriction
from rules.scalawag.scenario import open_water
from rules.scalawag.state import State


def with_map(lobby: State, seed: int) -> State:
    """Ships give way to the map, since a hole in an island would show a hidden one."""
    state = replace(lobby.working_copy(), board=_board(lobby, seed))
    _refloat(state)
    state.in_sight = sight.in_sight(state)
    return state


def _board(state: State, seed: int) -> Board:
    own = state.own_board
    if not seed:
        return own
    return generated_board(own.width, own.height, seed, open_water([*state.stations.values()], []))


def _refloat(state: State) -> None:
    """Known ships go first, so that none is seen to make room for one that is concealed."""
    taken: dict[Hex, str] = {}
    for ship in sorted(state.ships.values(), key=state.is_withheld):
        if entry_restriction(ship, ship.hex, Waters(state.board.terrain, taken)):
            ship.start = fleets.nearest(ship.hex, fleets.free_water(state.board, taken))
            ship.pose = replace(ship.pose, hex=ship.start)
        taken[ship.hex] = ship.name
