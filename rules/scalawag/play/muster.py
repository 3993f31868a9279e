"""Decides which captains take part, and sets out the fleets that they bring."""

from collections.abc import Collection, Iterator, Mapping
from itertools import count

from msgspec.structs import replace

from rules.core.events import Noted
from rules.core.hexes import Hex, turned
from rules.core.prose import listed
from rules.scalawag.model import citations
from rules.scalawag.model.design import Design, design_of
from rules.scalawag.model.enums import Terrain
from rules.scalawag.model.sea import Board
from rules.scalawag.model.ship import Pose, Ship, new_ship
from rules.scalawag.model.state import Captain, Phase, State, Station
from rules.scalawag.visibility.context import CommandContext

_NUMERALS = ("", " II", " III", " IV", " V", " VI", " VII")
_BETWEEN_SHIPS = 2

STOCK_SHIP_NAMES = (
    *("Tansy", "Rascal", "Magpie", "Gambit", "Sorrel", "Varlet", "Corbie", "Wager"),
    *("Nettle", "Knave", "Shrike", "Hazard", "Teasel", "Scamp", "Dunlin", "Forfeit"),
    *("Yarrow", "Rogue", "Fulmar", "Bluff", "Burdock", "Picaroon", "Skua", "Ante"),
    *("Comfrey", "Truant", "Chough", "Trump", "Samphire", "Urchin", "Godwit", "Deuce"),
)
"""The names given to stock ships, whose own names would give away their sheets."""


def muster(state: State, holders: Mapping[str, int]) -> State:
    """Return the state with the captains who take part, given who holds each post.

    Each player has a fleet, and a side with fewer players than another gets extra fleets to match
    it. A side's first post is always filled, because it commands the ships that the scenario gives
    the side.
    """
    held = {side: [p for p in holders if state.posts[p] == side] for side in state.sides}
    most = max(len({holders[post] for post in posts}) for posts in held.values())
    captains: dict[str, Captain] = {}
    for side, posts in held.items():
        posts.sort(key=list(state.posts).index)
        firsts = {holders[post]: post for post in reversed(posts)}.values()
        filled = sorted(posts, key=lambda post: post not in firsts)[:most]
        for number, post in enumerate(sorted(filled, key=posts.index)):
            captains[post] = Captain(state.sides[side] + _NUMERALS[number], side)

    return replace(state, captains=captains)


def remove_uncommanded_ships(context: CommandContext) -> None:
    """Remove the ships of sides that have no captain, and tell only the GM."""
    state = context.state
    for ship in [each for each in state.ships.values() if each.side not in state.captains]:
        del state.ships[ship.id]
        text = f"{ship.name} takes no part, since nobody commands {state.sides[ship.side]}."
        context.emit_secret(Noted(text=text, rule=citations.FLEETS))


def vacant_posts(state: State) -> set[str]:
    """Return the posts that take no part, which is none until the lobby has closed."""
    return set() if state.phase is Phase.LOBBY else set(state.posts) - set(state.captains)


def launch_fleets(context: CommandContext) -> None:
    """Put the ships that were brought on the map, and announce each fleet to everyone.

    Fog hides where they are but not what they are, which the length of a turn would give away.
    """
    state = context.state
    launched = [ship for side in state.sides for ship in _launch_side(state, side)]
    _shift_hidden_ships(state)
    context.update_sight(quietly=True)
    for post, captain in state.captains.items():
        fleet = [ship for ship in launched if ship.post == post]
        if fleet:
            ships = listed(f"{s.name}, a {s.hull.ship_class} of {s.tons} tons" for s in fleet)
            context.emit(Noted(text=f"{captain.name} brings {ships}.", rule=citations.FLEETS))
    state.brought = {}


def _launch_side(state: State, side: str) -> Iterator[Ship]:
    """Add to the state the ships that a side's captains have brought, and yield each one."""
    station = state.stations[side]
    berths = free_berths(station, state.board, [s.hex for s in state.afloat if not s.hidden])
    known = {key for key, ship in state.ships.items() if not (ship.hidden or ship.arrives)}
    keys = (key for number in count(1) if (key := f"{side[:30]}-{number}") not in known)
    for place, (post, captain) in enumerate(state.captains.items()):
        for number, pick in enumerate(state.brought[post] if captain.side == side else ()):
            name = pick.name if isinstance(pick, Design) else STOCK_SHIP_NAMES[place + 8 * number]
            pose = Pose(next(berths), station.pose.heading)
            name = _unique_name(name, state)
            ship = new_ship(next(keys), name, side, post, design_of(pick), pose)
            _free_id(state, ship.id)
            state.ships[ship.id] = ship
            yield ship


def _free_id(state: State, key: str) -> None:
    """Give a new id to a concealed ship that has this one, since skipping it would betray her."""
    if ship := state.ships.pop(key, None):
        ids = (f"{key}-{number}" for number in count(2))
        ship.id = next(each for each in ids if each not in state.ships)
        state.ships[ship.id] = ship


def _shift_hidden_ships(state: State) -> None:
    """Move any hidden ship whose hex has been given to another as a berth.

    It is she who moves, because a berth that was passed over would show where she lay.
    """
    berthed = {ship.hex for ship in state.afloat if not ship.hidden}
    for ship in state.afloat:
        if ship.hidden and ship.hex in berthed:
            free = free_water(state.board, [each.hex for each in state.afloat])
            ship.pose = replace(ship.pose, hex=nearest_free_hex(ship.hex, free))


def _unique_name(name: str, state: State) -> str:
    """Return a name, with a number added if a ship that is no secret already has it."""
    names = {ship.name for ship in state.present if not ship.hidden}
    numbered = (f"{name[:75]} {number}" for number in count(2))
    return next(each for each in numbered if each not in names) if name in names else name


def free_berths(station: Station, board: Board, taken: Collection[Hex]) -> Iterator[Hex]:
    """Yield the hexes in which to set out a side's ships: a wedge behind its station.

    Where a place in the wedge is not free, the nearest open water is used.
    """
    free = free_water(board, taken)
    for number in count():
        wing = turned(station.pose.heading, 2 if number % 2 else -2)
        wanted = station.pose.hex.step(wing, (number + 1) // 2 * _BETWEEN_SHIPS)
        berth = nearest_free_hex(wanted, free)
        free.remove(berth)
        yield berth


def free_water(board: Board, taken: Collection[Hex]) -> set[Hex]:
    """Return the hexes of open water that are not taken."""
    return {place for place, kind in board.terrain.items() if kind is Terrain.WATER} - set(taken)


def nearest_free_hex(wanted: Hex, free: Collection[Hex]) -> Hex:
    """Return the free hex that is nearest to the one wanted, which may be that hex itself."""
    return wanted if wanted in free else min(sorted(free), key=wanted.distance)
