"""What one side knows: its chart and its ships, as it believes them to be."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from rules.core.structs import clone
from rules.voyage.course import Leg
from rules.voyage.sea import PlaceKind
from rules.voyage.ship import Ship
from rules.voyage.squares import Direction, Square
from rules.voyage.terms import LANDS, SOUNDINGS, Craft
from rules.voyage.tiles import Tiles, letter_at
from rules.voyage.ways import find_way

_PATIENCE = 400


class Charted(Struct, frozen=True, omit_defaults=True):
    """A port or a landmark. Its name is not learnt by seeing it."""

    kind: PlaceKind
    square: Square
    name: str = ""
    lit: bool = False


class Sail(Struct, omit_defaults=True):
    """Where another ship was last seen."""

    craft: Craft
    square: Square
    heading: Direction
    day: int
    seen_by: list[str]
    """The ships that have her in sight now."""
    name: str = ""
    """Learnt in her square, like her side."""
    side: str | None = None
    seaward: Direction | None = None
    """Her side of a neck of land, if she was seen by daylight from the same square."""

    @property
    def title(self) -> str:
        return self.name or f"the {self.craft}"


class Quest(Struct, frozen=True):
    """The next port of call."""

    text: str
    name: str
    square: Square
    rumoured: bool
    """The square is only roughly right."""


class Account(Struct, kw_only=True, omit_defaults=True):
    step: str
    awaited: list[str]
    ships: dict[str, Ship]
    """The senior comes first."""
    chart: Tiles
    places: dict[str, Charted]
    sails: dict[str, Sail]
    quest: Quest | None = None
    stops: int = 0
    """How often the side has been asked afresh today."""

    def copy(self) -> "Account":
        """The chart is replaced whenever it is written on, so it is shared."""
        ships = {key: ship.copy() for key, ship in self.ships.items()}
        light = clone(replace(self, ships={}, chart={}, places={}))
        return replace(light, ships=ships, chart=self.chart, places=dict(self.places))

    def afloat(self) -> Iterator[Ship]:
        return (ship for ship in self.ships.values() if not ship.lost)

    @property
    def senior(self) -> Ship:
        return next(self.afloat(), next(iter(self.ships.values())))

    def takes_for_land(self, ship: Ship, square: Square) -> bool:
        """Her own eyes come before the chart."""
        return (ship.sees(square) or letter_at(self.chart, square)) in LANDS

    def mark_of(self, leg: Leg) -> Square | None:
        """The square that a leg by sight steers for."""
        sail = self.sails.get(leg.chase or "")
        return sail.square if sail else leg.toward

    def has_in_sight(self, ship: Ship, leg: Leg) -> bool:
        if leg.toward is None:
            return leg.chase in self.sails and ship.id in self.sails[leg.chase].seen_by
        return ship.sees(leg.toward) in LANDS | SOUNDINGS or self._friend_at(ship, leg.toward)

    def _friend_at(self, ship: Ship, square: Square) -> bool:
        return any(other.id in ship.consorts and other.square == square for other in self.afloat())

    def way_to(self, ship: Ship, mark: Square) -> list[Square] | None:
        """Round the land that she knows of. None if there is no such way."""

        def is_land(square: Square) -> bool:
            return self.takes_for_land(ship, square)

        way = find_way(ship.square, ship.came_from, mark, is_land, _PATIENCE)
        return way if mark in (ship.square, *way[-1:]) else None
