"""Ships that join the battle late."""

from collections.abc import Iterator
from itertools import count

from rules.core.hexes import HEADINGS
from rules.wsim import rulebook
from rules.wsim.events import Arrived
from rules.wsim.position import Position
from rules.wsim.sea import Lookout
from rules.wsim.ship import Ship
from rules.wsim.sight import touch
from rules.wsim.state import Secrets, State


def arrive(state: State) -> Iterator[Arrived]:
    """At the start of a turn."""
    for ship_id, due in sorted(state.cover.expected.items()):
        if due.turn <= state.turn:
            del state.cover.expected[ship_id]
            _berth(state, due.ship)
            yield Arrived(
                text=f"{due.ship.name} joins the battle in hex {due.ship.position.bow.label}.",
                rule=rulebook.REINFORCEMENTS,
                ship=ship_id,
            )


def _berth(state: State, ship: Ship) -> None:
    """An unseen enemy in her hex is found out, since her side can tell that it was taken."""
    lookout = Lookout(state.sea)
    there = (lookout.occupied.get(spot) for spot in ship.position.hexes)
    enemies = [other.id for other in there if other and other.side != ship.side]

    ship.position = next(
        place
        for place in _outward_from(ship.position)
        if not any(spot in lookout.land or spot in lookout.occupied for spot in place.hexes)
    )
    state.sea.ships[ship.id], state.secrets[ship.id] = ship, Secrets.fresh()
    if enemies:
        touch(state.sea, state.cover, [ship.id, *enemies])


def _outward_from(position: Position) -> Iterator[Position]:
    yield position
    for ring in count(1):
        for corner in HEADINGS:
            for along in range(ring):
                bow = position.bow.step(corner, ring).step((corner + 2) % 6, along)
                yield Position(bow, position.heading)
