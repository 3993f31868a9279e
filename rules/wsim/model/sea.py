"""The sea with its wind, land and ships, and an index for searching it quickly."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct

from rules.core.hexes import COMPASS, HEADINGS, Heading, Hex, Region, hexes_in, opposite
from rules.core.scenario import Side
from rules.core.structs import cached_property
from rules.wsim.model.options import Options
from rules.wsim.model.ship import Ship
from rules.wsim.model.tables import WIND_NAMES

CALM, GALE, STORM, HURRICANE = 0, 5, 6, 7

_CELL_SIZE = 8
"""The width in hexes of one cell of the grid that `SeaIndex` searches."""


Raft = list[Ship]
"""One ship, or several that are fast to each other."""


class Wind(Struct, frozen=True):
    """The wind's direction and strength."""

    toward: Heading
    velocity: Annotated[int, Meta(ge=CALM, le=HURRICANE)]
    change_number: Annotated[int, Meta(ge=1, le=7)]
    """The lowest die on which it changes. At 7 it never does."""
    initial: Heading
    """The direction that it began in, to which it may return."""

    @property
    def name(self) -> str:
        """Return the name of its strength, such as `gale`."""
        return WIND_NAMES[self.velocity]

    def __str__(self) -> str:
        if self.velocity == CALM:
            return "flat calm"
        return f"{self.name} from the {COMPASS[opposite(self.toward)]}"


class Sea(Struct, kw_only=True):
    """All that lies on the chart. A view's sea has only the ships that its audience can see."""

    sides: tuple[Side, ...]
    options: Options
    no_chain_shot: tuple[str, ...]
    wind: Wind
    land: Region
    ships: dict[str, Ship]
    shoals: Region = ()
    withdrawn: dict[str, Ship] = {}

    def all_ships(self) -> list[Ship]:
        """Return every ship, including those that have withdrawn."""
        return [*self.ships.values(), *self.withdrawn.values()]

    def able_ships(self) -> list[Ship]:
        """Return the ships on the chart that can still be given orders."""
        return [ship for ship in self.ships.values() if ship.able]

    def side_name(self, side_id: str) -> str:
        """Return the name of the side with that id."""
        return next(side.name for side in self.sides if side.id == side_id)


class SeaIndex:
    """An index of a sea, so that a search costs the same in any size of fleet.

    Its parts are cached when first used, so make a new one after ships have moved.
    """

    def __init__(self, sea: Sea) -> None:
        self.sea = sea

    @cached_property
    def land(self) -> frozenset[Hex]:
        """Return the hexes that no ship can enter: the shore and the shoals."""
        return hexes_in(self.sea.land + self.sea.shoals)

    @cached_property
    def shore(self) -> frozenset[Hex]:
        """Return the hexes that block shot. A shoal does not."""
        return hexes_in(self.sea.land)

    @cached_property
    def obstacles(self) -> frozenset[Hex]:
        """Return the hexes of land, and of the ships that will not get out of the way."""
        still = (ship for ship in self.sea.ships.values() if ship.lies_still)
        return self.land.union(*(ship.position.hexes for ship in still))

    @cached_property
    def occupied(self) -> dict[Hex, Ship]:
        """Return the ship in each hex that has one."""
        return {spot: ship for ship in self.sea.ships.values() for spot in ship.position.hexes}

    @cached_property
    def _cells(self) -> dict[tuple[int, int], list[Ship]]:
        """Return the ships in each cell of a coarse grid, by where their bows lie."""
        cells = defaultdict(list)
        for ship in self.sea.ships.values():
            bow = ship.position.bow
            cells[bow.q // _CELL_SIZE, bow.r // _CELL_SIZE].append(ship)
        return cells

    def alongside(self, ship: Ship) -> list[Ship]:
        """Return the ships at a range of one hex, in order of id."""
        around = (spot.step(heading) for spot in ship.position.hexes for heading in HEADINGS)
        near = {self.occupied[spot].id for spot in around if spot in self.occupied}
        return [self.sea.ships[other] for other in sorted(near - {ship.id})]

    def within(self, ship: Ship, hexes: int) -> Iterator[Ship]:
        """Yield the other ships at that range or less."""
        bow = ship.position.bow
        reach = hexes + 2  # Each stern may lie a hex nearer than its bow.
        for q in range((bow.q - reach) // _CELL_SIZE, (bow.q + reach) // _CELL_SIZE + 1):
            for r in range((bow.r - reach) // _CELL_SIZE, (bow.r + reach) // _CELL_SIZE + 1):
                for other in self._cells.get((q, r), ()):
                    if other.id != ship.id and _is_within(ship, other, hexes):
                        yield other

    def enemies_within(self, ship: Ship, hexes: int) -> Iterator[Ship]:
        """Yield the enemies at that range or less that can still fight."""
        return (o for o in self.within(ship, hexes) if o.side != ship.side and o.able)

    def friends_within(self, ship: Ship, hexes: int) -> Iterator[Ship]:
        """Yield the friends at that range or less that can still fight."""
        return (o for o in self.within(ship, hexes) if o.side == ship.side and o.able)


def _is_within(ship: Ship, other: Ship, hexes: int) -> bool:
    bows = ship.position.bow.distance(other.position.bow)
    return bows <= hexes or (bows <= hexes + 2 and ship.position.range_to(other.position) <= hexes)


def raft_of(first: Ship, sea: Sea) -> Raft:
    """Return a ship and all that are fast to her, directly or through other ships."""
    raft, seen = [first], {first.id}
    for ship in raft:
        joined = sorted(set(ship.fast_to) - seen)
        seen.update(joined)
        raft.extend(sea.ships[other] for other in joined)
    return raft
