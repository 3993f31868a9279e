"""A scenario file, and the game that it sets up."""

from typing import Annotated

from msgspec import Meta, Struct

from rules.core import scenario as core
from rules.core.hexes import ORIGIN, Heading, Hex, region_of
from rules.core.scenario import Id, Name, Post
from rules.wsim.catalogue import CATALOGUE
from rules.wsim.options import Options
from rules.wsim.orders import THE_SEA
from rules.wsim.position import Position
from rules.wsim.sea import Sea
from rules.wsim.ship import Build, Ship
from rules.wsim.terms import Anchor
from rules.wsim.wind import CALM, STORM, Wind

FURTHEST_HEX = 100_000


class StartingWind(Struct, frozen=True, forbid_unknown_fields=True):
    toward: Heading
    velocity: Annotated[int, Meta(ge=CALM, le=STORM)]
    change_number: Annotated[int, Meta(ge=1, le=7)]


class Entry(Struct, frozen=True, forbid_unknown_fields=True):
    """A ship in the order of battle."""

    id: Id
    name: Name
    side: Id
    build: str | Build
    """Her figures, or their name in the catalogue: `engagement/ship`."""
    bow: Hex
    heading: Heading
    anchored: bool = False

    def __post_init__(self) -> None:
        if self.id == THE_SEA:
            raise ValueError(f"A ship's id cannot be `{THE_SEA}`")
        if isinstance(self.build, str) and self.build not in CATALOGUE:
            raise ValueError(f"The catalogue has no build called {self.build!r}")

    @property
    def position(self) -> Position:
        return Position(self.bow, self.heading)

    def launch(self) -> Ship:
        build = CATALOGUE[self.build] if isinstance(self.build, str) else self.build
        ship = Ship.launch(self.id, self.name, self.side, build, self.position)
        ship.anchor = Anchor.DOWN if self.anchored else None
        return ship


class Scenario(core.Scenario, frozen=True, kw_only=True):
    wind: StartingWind
    ships: Annotated[tuple[Entry, ...], Meta(max_length=300)]
    land: Annotated[tuple[Hex, ...], Meta(max_length=5000)] = ()
    shoals: Annotated[tuple[Hex, ...], Meta(max_length=5000)] = ()
    no_chain_shot: tuple[Id, ...] = ()
    options: Options = Options()

    def __post_init__(self) -> None:
        super().__post_init__()
        self._check_sides()
        self._check_berths()

    def _check_sides(self) -> None:
        if len(self.sides) != 2:
            raise ValueError("A battle needs exactly two sides")
        for side in (*(ship.side for ship in self.ships), *self.no_chain_shot):
            if side not in self.side_ids:
                raise ValueError(f"There is no side `{side}`")
        for side in self.side_ids:
            if not any(ship.side == side for ship in self.ships):
                raise ValueError(f"The side `{side}` has no ships")

    def _check_berths(self) -> None:
        if len({ship.id for ship in self.ships}) != len(self.ships):
            raise ValueError("Two ships have the same id")
        for spot in (*self.land, *self.shoals, *(ship.bow for ship in self.ships)):
            if spot.distance(ORIGIN) > FURTHEST_HEX:
                raise ValueError(f"A hex is more than {FURTHEST_HEX:,} from [0, 0]")
        taken = dict.fromkeys(self.shoals, "a shoal") | dict.fromkeys(self.land, "land")
        for ship in self.ships:
            for spot in ship.position.hexes:
                if spot in taken:
                    raise ValueError(f"{ship.name} lies on top of {taken[spot]}")
                taken[spot] = ship.name


def posts(scenario: Scenario) -> list[Post]:
    return [Post(ship.id, ship.name, ship.side, ship.name) for ship in scenario.ships]


def starting_sea(scenario: Scenario, options: Options) -> Sea:
    wind = scenario.wind
    return Sea(
        sides=scenario.sides,
        options=options,
        no_chain_shot=scenario.no_chain_shot,
        wind=Wind(wind.toward, wind.velocity, wind.change_number, initial=wind.toward),
        land=region_of(scenario.land),
        shoals=region_of(scenario.shoals),
        ships={ship.id: ship.launch() for ship in scenario.ships},
    )
