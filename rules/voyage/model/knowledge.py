"""What one side knows: its chart and its ships, as it believes them to be."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from rules.core.structs import clone
from rules.voyage.model.coasts import find_way
from rules.voyage.model.enums import INSHORE, LANDS, Craft
from rules.voyage.model.orders import Leg
from rules.voyage.model.sea import PlaceKind
from rules.voyage.model.ship import Ship
from rules.voyage.model.squares import Direction, Square
from rules.voyage.model.tiles import Tiles, letter_at

_SEARCH_LIMIT = 400


class ChartedPlace(Struct, frozen=True, omit_defaults=True):
    """A port or a landmark on a side's chart. Its name is not learnt by seeing it."""

    kind: PlaceKind
    square: Square
    name: str = ""
    lit: bool = False

    @property
    def title(self) -> str:
        """Return its name or, if that is not known, its kind."""
        return self.name or f"the {self.kind}"


class Sail(Struct, omit_defaults=True):
    """Where another ship was last seen."""

    craft: Craft
    square: Square
    heading: Direction
    day: int
    seen_by: list[str]
    """The ships that have her in sight now."""
    name: str = ""
    """Her name. Like her side, it is learnt only in her square."""
    side: str | None = None
    seaward: Direction | None = None
    """Her side of a neck of land, if she was seen by daylight from the same square."""

    @property
    def title(self) -> str:
        """Return her name or, if it is not known, her craft."""
        return self.name or f"the {self.craft}"


class Quest(Struct, frozen=True):
    """The next port of call."""

    text: str
    name: str
    square: Square
    rumoured: bool
    """Whether the square is only roughly right."""


class SideKnowledge(Struct, kw_only=True, omit_defaults=True):
    """All that one side knows, in the coordinates of its own chart."""

    step: str
    awaited: list[str]
    ships: dict[str, Ship]
    """The side's ships, with the senior first."""
    chart: Tiles
    places: dict[str, ChartedPlace]
    sails: dict[str, Sail]
    quest: Quest | None = None
    stops: int = 0
    """How often the side has been asked afresh today."""

    def copy(self) -> "SideKnowledge":
        """Return a copy that a command may change.

        The chart is shared, because it is replaced whenever it is written on.
        """
        ships = {key: ship.copy() for key, ship in self.ships.items()}
        light = clone(replace(self, ships={}, chart={}, places={}))
        return replace(light, ships=ships, chart=self.chart, places=dict(self.places))

    def afloat(self) -> Iterator[Ship]:
        """Return the ships that are not lost."""
        return (ship for ship in self.ships.values() if not ship.lost)

    def ships_of(self, posts: frozenset[str]) -> list[Ship]:
        """Return the ships afloat that any of some posts is aboard."""
        return [ship for ship in self.afloat() if posts.intersection(ship.posts)]

    @property
    def senior(self) -> Ship:
        """Return the first ship afloat or, if all are lost, the first ship."""
        return next(self.afloat(), next(iter(self.ships.values())))

    def takes_for_land(self, ship: Ship, square: Square) -> bool:
        """Return whether a ship believes that a square is land.

        What she can see counts before the chart.
        """
        return (ship.sees(square) or letter_at(self.chart, square)) in LANDS

    def mark_of(self, leg: Leg) -> Square | None:
        """Return the square that a leg by sight steers for, or None for any other leg."""
        sail = self.sails.get(leg.chase or "")
        return sail.square if sail else leg.toward

    def has_in_sight(self, ship: Ship, leg: Leg) -> bool:
        """Return whether a ship can see what a leg by sight steers for."""
        if leg.toward is None:
            return leg.chase in self.sails and ship.id in self.sails[leg.chase].seen_by
        return ship.sees(leg.toward) in INSHORE or self._friend_at(ship, leg.toward)

    def _friend_at(self, ship: Ship, square: Square) -> bool:
        return any(other.id in ship.consorts and other.square == square for other in self.afloat())

    def way_to(self, ship: Ship, mark: Square) -> list[Square] | None:
        """Return a way round the land that a ship knows of, or None if there is none."""

        def is_land(square: Square) -> bool:
            return self.takes_for_land(ship, square)

        way = find_way(ship.square, ship.came_from, mark, is_land, _SEARCH_LIMIT)
        return way if mark in (ship.square, *way[-1:]) else None
