"""Everything in plain sight, and quick ways to search it."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from msgspec import Struct

from rules.core.hexes import HEADINGS, Hex, Region, hexes_in
from rules.core.scenario import Side
from rules.wsim.options import Options
from rules.wsim.ship import Ship
from rules.wsim.wind import Wind

_PATCH = 8


class Sea(Struct, kw_only=True):
    sides: tuple[Side, ...]
    options: Options
    no_chain_shot: tuple[str, ...]
    wind: Wind
    land: Region
    ships: dict[str, Ship]
    shoals: Region = ()
    withdrawn: dict[str, Ship] = {}

    def all_ships(self) -> list[Ship]:
        """Those that have withdrawn too."""
        return [*self.ships.values(), *self.withdrawn.values()]

    def able_ships(self) -> list[Ship]:
        return [ship for ship in self.ships.values() if ship.able]

    def side_name(self, side_id: str) -> str:
        return next(side.name for side in self.sides if side.id == side_id)


class Lookout:
    """An index of the sea as it lies now, so that a search costs the same in any size of fleet."""

    def __init__(self, sea: Sea) -> None:
        self.sea = sea

    @cached_property
    def land(self) -> frozenset[Hex]:
        """The hexes that no ship can enter: the shore and the shoals."""
        return hexes_in(self.sea.land + self.sea.shoals)

    @cached_property
    def shore(self) -> frozenset[Hex]:
        """The hexes that block shot. A shoal does not."""
        return hexes_in(self.sea.land)

    @cached_property
    def obstacles(self) -> frozenset[Hex]:
        """Land, and the ships that will not get out of the way."""
        still = (ship for ship in self.sea.ships.values() if ship.lies_still)
        return self.land.union(*(ship.position.hexes for ship in still))

    @cached_property
    def occupied(self) -> dict[Hex, Ship]:
        return {spot: ship for ship in self.sea.ships.values() for spot in ship.position.hexes}

    @cached_property
    def _patches(self) -> dict[tuple[int, int], list[Ship]]:
        patches = defaultdict(list)
        for ship in self.sea.ships.values():
            bow = ship.position.bow
            patches[bow.q // _PATCH, bow.r // _PATCH].append(ship)
        return patches

    def alongside(self, ship: Ship) -> list[Ship]:
        """The ships at a range of one hex, in order of id."""
        around = (spot.step(heading) for spot in ship.position.hexes for heading in HEADINGS)
        near = {self.occupied[spot].id for spot in around if spot in self.occupied}
        return [self.sea.ships[other] for other in sorted(near - {ship.id})]

    def within(self, ship: Ship, hexes: int) -> Iterator[Ship]:
        """The other ships at that range or less."""
        bow = ship.position.bow
        reach = hexes + 2  # Each stern may lie a hex nearer than its bow.
        for q in range((bow.q - reach) // _PATCH, (bow.q + reach) // _PATCH + 1):
            for r in range((bow.r - reach) // _PATCH, (bow.r + reach) // _PATCH + 1):
                for other in self._patches.get((q, r), ()):
                    if other.id != ship.id and _is_within(ship, other, hexes):
                        yield other

    def enemies_within(self, ship: Ship, hexes: int) -> Iterator[Ship]:
        """Those that can still fight."""
        return (o for o in self.within(ship, hexes) if o.side != ship.side and o.able)

    def friends_within(self, ship: Ship, hexes: int) -> Iterator[Ship]:
        """Those that can still fight."""
        return (o for o in self.within(ship, hexes) if o.side == ship.side and o.able)


def _is_within(ship: Ship, other: Ship, hexes: int) -> bool:
    bows = ship.position.bow.distance(other.position.bow)
    return bows <= hexes or (bows <= hexes + 2 and ship.position.range_to(other.position) <= hexes)
