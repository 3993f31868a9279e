"""Ships that join the battle late."""

from collections.abc import Iterator
from itertools import count

from rules.core.hexes import HEADINGS
from rules.wsim.model import citations
from rules.wsim.model.events import Arrived
from rules.wsim.model.position import Position
from rules.wsim.model.sea import SeaIndex
from rules.wsim.model.ship import Ship
from rules.wsim.model.state import Secrets, State
from rules.wsim.visibility.sight import reveal_on_contact


def bring_in_reinforcements(state: State) -> Iterator[Arrived]:
    """Put on the chart the ships that are due. Call it at the start of a turn."""
    for ship_id, due in sorted(state.cover.expected.items()):
        if due.turn <= state.turn:
            del state.cover.expected[ship_id]
            _place_ship(state, due.ship)
            yield Arrived(
                text=f"{due.ship.name} joins the battle in hex {due.ship.position.bow.label}.",
                rule=citations.REINFORCEMENTS,
                ship=ship_id,
            )


def _place_ship(state: State, ship: Ship) -> None:
    """Put a ship in the free place that is nearest to where she was due.

    An unseen enemy in her hex is revealed, since her side can tell that the hex was taken.
    """
    index = SeaIndex(state.sea)
    there = (index.occupied.get(spot) for spot in ship.position.hexes)
    enemies = [other.id for other in there if other and other.side != ship.side]

    ship.position = next(
        place
        for place in _outward_from(ship.position)
        if not any(spot in index.land or spot in index.occupied for spot in place.hexes)
    )
    state.sea.ships[ship.id], state.secrets[ship.id] = ship, Secrets.fresh()
    if enemies:
        reveal_on_contact(state.sea, state.cover, [ship.id, *enemies])


def _outward_from(position: Position) -> Iterator[Position]:
    """Yield positions on the same heading, in ever wider rings around this one."""
    yield position
    for ring in count(1):
        for corner in HEADINGS:
            for along in range(ring):
                bow = position.bow.step(corner, ring).step((corner + 2) % 6, along)
                yield Position(bow, position.heading)
