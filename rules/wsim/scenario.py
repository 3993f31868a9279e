"""The format of a scenario file, its checks, and the posts that it offers."""

from typing import Annotated

from msgspec import Meta, Struct

from rules.core import scenario as core
from rules.core.hexes import ORIGIN, Heading, Hex
from rules.core.scenario import Id, Name, Post, fleet_post
from rules.wsim.catalogue import CATALOGUE
from rules.wsim.model.enums import Anchor
from rules.wsim.model.options import Options
from rules.wsim.model.orders import THE_SEA
from rules.wsim.model.position import Position
from rules.wsim.model.sea import CALM, STORM
from rules.wsim.model.ship import Build, Ship
from rules.wsim.model.state import LAST_ARRIVAL, Range

FURTHEST_HEX = 100_000


class StartingWind(Struct, frozen=True, forbid_unknown_fields=True):
    """The wind on the first turn."""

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
    hidden: bool = False
    sighted_within: Range = 0
    arrives: Annotated[int, Meta(ge=0, le=LAST_ARRIVAL)] = 0
    """The turn on which she arrives, if she is a reinforcement."""

    def __post_init__(self) -> None:
        if self.id == THE_SEA:
            raise ValueError(f"A ship's id cannot be `{THE_SEA}`")
        if isinstance(self.build, str) and self.build not in CATALOGUE:
            raise ValueError(f"The catalogue has no build called {self.build!r}")

    @property
    def position(self) -> Position:
        """Return her bow and heading as a position."""
        return Position(self.bow, self.heading)

    @property
    def is_late(self) -> bool:
        """Return whether she arrives after the first turn."""
        return self.arrives > 1

    @property
    def is_concealed(self) -> bool:
        """Return whether she begins hidden, or arrives late."""
        return self.hidden or self.is_late

    def launch(self) -> Ship:
        """Return the undamaged ship that this entry describes."""
        build = CATALOGUE[self.build] if isinstance(self.build, str) else self.build
        ship = Ship.launch(self.id, self.name, self.side, build, self.position)
        ship.anchor = Anchor.DOWN if self.anchored else None
        return ship


class Scenario(core.Scenario, frozen=True, kw_only=True):
    """A battle between two sides: the wind, the ships, the coast and the options."""

    wind: StartingWind
    ships: Annotated[tuple[Entry, ...], Meta(max_length=300)]
    land: Annotated[tuple[Hex, ...], Meta(max_length=5000)] = ()
    shoals: Annotated[tuple[Hex, ...], Meta(max_length=5000)] = ()
    no_chain_shot: tuple[Id, ...] = ()
    fog: Range = 0
    options: Options = Options()

    def __post_init__(self) -> None:
        super().__post_init__()
        self._check_sides()
        self._check_positions()

    def _check_sides(self) -> None:
        if len(self.sides) != 2:
            raise ValueError("A battle needs exactly two sides")
        for side in (*(ship.side for ship in self.ships), *self.no_chain_shot):
            if side not in self.side_ids:
                raise ValueError(f"There is no side `{side}`")
        for side in self.side_ids:
            if not any(ship.side == side for ship in self.ships):
                raise ValueError(f"The side `{side}` has no ships")

    def _check_positions(self) -> None:
        if len({ship.id for ship in self.ships}) != len(self.ships):
            raise ValueError("Two ships have the same id")
        for spot in (*self.land, *self.shoals, *(ship.bow for ship in self.ships)):
            if spot.distance(ORIGIN) > FURTHEST_HEX:
                raise ValueError(f"A hex is more than {FURTHEST_HEX:,} from [0, 0]")
        taken = dict.fromkeys(self.shoals, "a shoal") | dict.fromkeys(self.land, "land")
        for ship in sorted(self.ships, key=lambda ship: not ship.is_late):
            for spot in ship.position.hexes:
                if spot in taken:
                    raise ValueError(f"{ship.name} lies on top of {taken[spot]}")
                if not ship.is_late:  # She will take the nearest free place.
                    taken[spot] = ship.name


def posts(scenario: Scenario) -> list[Post]:
    """Return a post for each ship that is not concealed, or one for a side that has none.

    Everyone can read the posts, so a concealed ship has none. She goes with her side's first.
    """
    known = [Post(s.id, s.name, s.side, s.name) for s in scenario.ships if not s.is_concealed]
    unseen = (side for side in scenario.sides if all(post.side != side.id for post in known))
    return known + [fleet_post(side.id) for side in unseen]
