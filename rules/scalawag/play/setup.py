"""Sets up a fight, changes its options and its map in the lobby, and begins it."""

from msgspec.structs import replace

from rules.core.dice import Dice
from rules.core.events import Event
from rules.core.hexes import Hex
from rules.scalawag.map_generator import generate_board
from rules.scalawag.model.options import Options, stored_options
from rules.scalawag.model.sea import Board
from rules.scalawag.model.state import Captain, Phase, State
from rules.scalawag.movement.steps import Waters, entry_restriction
from rules.scalawag.play.muster import free_water, nearest_free_hex, remove_uncommanded_ships
from rules.scalawag.scenario import Scenario, hexes_to_keep_clear, posts
from rules.scalawag.visibility import sight
from rules.scalawag.visibility.context import CommandContext


def setup(scenario: Scenario, options: Options, dice: Dice) -> State:
    """Return the state in the lobby, with the scenario's own ships on the map."""
    board = scenario.board
    state = State(
        sides={side.id: side.name for side in scenario.sides},
        stations={side: scenario.starts[side].station for side in scenario.side_ids},
        posts={post.id: post.side for post in posts(scenario)},
        captains={side.id: Captain(side.name, side.id) for side in scenario.sides},
        options=stored_options(Options()),
        own_board=board,
        board=board,
        ships={each.id: each.to_ship() for each in scenario.ships},
        fog=scenario.fog,
    )
    context = CommandContext(set_options(state, options), dice)
    context.update_sight()
    return context.state


def set_options(state: State, options: Options) -> State:
    """Return the lobby's state with new options, and with a new map if the seed has changed."""
    is_same_map = options.map_seed == state.options.map_seed
    mapped = state if is_same_map else _with_map(state, options.map_seed)
    return replace(mapped, options=stored_options(options))


def begin(lobby: State, dice: Dice) -> tuple[State, list[Event]]:
    """Close the lobby, and open the phase in which the captains choose their fleets."""
    context = CommandContext(lobby, dice)
    context.state.phase = Phase.FLEETS
    remove_uncommanded_ships(context)
    context.update_sight()
    return context.state, context.events


def _with_map(lobby: State, seed: int) -> State:
    """Return the lobby's state with the map of a seed, moving any ship that it would strand.

    The ships give way to the map, because a hole in an island would show a hidden ship.
    """
    state = replace(lobby.working_copy(), board=_board_for_seed(lobby, seed))
    _move_stranded_ships(state)
    state.in_sight = sight.Sight(state).by_audience()
    return state


def _board_for_seed(state: State, seed: int) -> Board:
    """Return the map that a seed generates, or the scenario's own for a seed of 0."""
    own = state.own_board
    if not seed:
        return own
    clear = hexes_to_keep_clear([*state.stations.values()], [])
    return generate_board(own.width, own.height, seed, clear)


def _move_stranded_ships(state: State) -> None:
    """Move each ship that cannot lie where she is to the nearest open water.

    Known ships are placed first, so that none is seen to make room for a concealed one.
    """
    taken: dict[Hex, str] = {}
    for ship in sorted(state.ships.values(), key=state.is_withheld):
        if entry_restriction(ship, ship.hex, Waters(state.board.terrain, taken)):
            ship.start = nearest_free_hex(ship.hex, free_water(state.board, taken))
            ship.pose = replace(ship.pose, hex=ship.start)
        taken[ship.hex] = ship.name
