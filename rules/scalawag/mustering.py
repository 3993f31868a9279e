"""Who takes part, and the ships that they bring."""

from collections.abc import Iterator, Mapping
from itertools import count

from msgspec.structs import replace

from rules.core.events import Noted
from rules.core.prose import listed
from rules.scalawag import fleets, rulebook
from rules.scalawag.design import Design
from rules.scalawag.fight import Fight
from rules.scalawag.ship import Pose, Ship, new_ship
from rules.scalawag.state import Captain, Phase, State
from rules.scalawag.stock import design_of

_NUMERALS = ("", " II", " III", " IV", " V", " VI", " VII")


def muster(state: State, holders: Mapping[str, int]) -> State:
    """Each player has a fleet, and a side with fewer players than another is made up to it.

    A side's first post is always filled, for the ships that it does not bring.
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


def leave_out_the_unmanned(fight: Fight) -> None:
    state = fight.state
    for ship in [each for each in state.ships.values() if each.side not in state.captains]:
        del state.ships[ship.id]
        text = f"{ship.name} takes no part, since nobody commands {state.sides[ship.side]}."
        fight.emit_secret(Noted(text=text, rule=rulebook.FLEETS))


def vacant_posts(state: State) -> set[str]:
    return set() if state.phase is Phase.LOBBY else set(state.posts) - set(state.captains)


def launch_fleets(fight: Fight) -> None:
    """Fog hides where they are, and not what they are: the length of a turn would tell that."""
    state = fight.state
    launched = [ship for side in state.sides for ship in _launch_side(state, side)]
    _make_way(state)
    fight.update_sight(quietly=True)
    for post, captain in state.captains.items():
        fleet = [ship for ship in launched if ship.post == post]
        if fleet:
            ships = listed(f"{s.name}, a {s.hull.ship_class} of {s.tons} tons" for s in fleet)
            fight.tell(Noted(text=f"{captain.name} brings {ships}.", rule=rulebook.FLEETS))
    state.brought = {}


def _launch_side(state: State, side: str) -> Iterator[Ship]:
    station = state.stations[side]
    berths = fleets.berths(station, state.board, [s.hex for s in state.afloat if not s.hidden])
    known = {key for key, ship in state.ships.items() if not (ship.hidden or ship.arrives)}
    keys = (key for number in count(1) if (key := f"{side[:30]}-{number}") not in known)
    for place, (post, captain) in enumerate(state.captains.items()):
        for number, pick in enumerate(state.brought[post] if captain.side == side else ()):
            name = pick.name if isinstance(pick, Design) else fleets.NAMES[place + 8 * number]
            pose = Pose(next(berths), station.pose.heading)
            ship = new_ship(next(keys), _told_apart(name, state), side, post, design_of(pick), pose)
            _free_id(state, ship.id)
            state.ships[ship.id] = ship
            yield ship


def _free_id(state: State, key: str) -> None:
    """Give a new id to a concealed ship that has this one, since skipping it would betray her."""
    if ship := state.ships.pop(key, None):
        ids = (f"{key}-{number}" for number in count(2))
        ship.id = next(each for each in ids if each not in state.ships)
        state.ships[ship.id] = ship


def _make_way(state: State) -> None:
    """A berth that was passed over would show where a hidden ship lay, so it is she who shifts."""
    berthed = {ship.hex for ship in state.afloat if not ship.hidden}
    for ship in state.afloat:
        if ship.hidden and ship.hex in berthed:
            free = fleets.free_water(state.board, [each.hex for each in state.afloat])
            ship.pose = replace(ship.pose, hex=fleets.nearest(ship.hex, free))


def _told_apart(name: str, state: State) -> str:
    """From ships that are no secret."""
    names = {ship.name for ship in state.present if not ship.hidden}
    numbered = (f"{name[:75]} {number}" for number in count(2))
    return next(each for each in numbered if each not in names) if name in names else name
