"""The format of a scenario file, its validation, and the posts that a scenario offers."""

from typing import Annotated

from msgspec import Meta, Struct

from rules.core import scenario
from rules.core.hexes import Heading, Hex
from rules.core.scenario import Id, Name, Post
from rules.scalawag.map_generator import generate_board
from rules.scalawag.model.design import Pick, design_of
from rules.scalawag.model.enums import ShipClass, Terrain
from rules.scalawag.model.options import Options
from rules.scalawag.model.orders import MOST_BROUGHT
from rules.scalawag.model.sea import LARGEST_EXTENT, Board, Extent, board_from_rows, hexes_within
from rules.scalawag.model.ship import Pose, Ship, new_ship
from rules.scalawag.model.state import Station
from rules.scalawag.movement.steps import Waters, entry_restriction
from rules.scalawag.shipyard.budgets import faults_in

STATION_ROOM = 3
"""The radius of the open water that a generated map leaves around each station."""
MOST_CAPTAINS, MOST_PREPARED = 8, 16
"""The most captains in a fight, and the most ships that a scenario may place itself."""
MOST_SHIPS = MOST_CAPTAINS * MOST_BROUGHT + MOST_PREPARED
ORDINALS = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh")

Round = Annotated[int, Meta(ge=0, le=200)]
Range = Annotated[int, Meta(ge=0, le=200)]


def _check_pick(pick: Pick) -> None:
    """Raise `ValueError` if a stock id is unknown, or if a design cannot be built."""
    if faults := faults_in(design_of(pick)):
        raise ValueError(" ".join(fault.reason for fault in faults).rstrip("."))


class Map(Struct, frozen=True, forbid_unknown_fields=True):
    """A scenario's map: its size, with either its rows of terrain letters or a seed."""

    width: Extent
    height: Extent
    rows: Annotated[tuple[str, ...], Meta(max_length=LARGEST_EXTENT)] = ()
    seed: Annotated[int, Meta(ge=1, le=999_999)] = 1
    """The seed from which the map is generated if it has no `rows`."""


class Start(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Where a side's ships are set out, and what its captains may bring."""

    hex: Hex
    heading: Heading
    captains: Annotated[int, Meta(ge=1, le=len(ORDINALS))] = 1
    """The most players that the side takes."""
    classes: Annotated[tuple[ShipClass, ...], Meta(min_length=1, max_length=5)] = tuple(ShipClass)
    fleet: Annotated[tuple[Pick, ...], Meta(max_length=MOST_BROUGHT)] = ()
    """The fleet that a captain is offered to begin with."""

    def __post_init__(self) -> None:
        for pick in self.fleet:
            _check_pick(pick)
            if design_of(pick).hull.ship_class not in self.classes:
                raise ValueError(f"{design_of(pick).name} is not of the side's `classes`")

    @property
    def station(self) -> Station:
        """Return this start as the state holds it."""
        return Station(Pose(self.hex, self.heading), self.classes, self.fleet)


class Prepared(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A ship that a side has besides those that it brings. Its first captain commands her."""

    id: Id
    name: Name
    side: Id
    design: Pick
    hex: Hex
    heading: Heading
    hidden: bool = False
    sighted_within: Range = 0
    arrives: Round = 0

    def __post_init__(self) -> None:
        _check_pick(self.design)

    def to_ship(self) -> Ship:
        """Return the ship as she begins the fight. One that arrives in round 1 is already there."""
        pose = Pose(self.hex, self.heading)
        ship = new_ship(self.id, self.name, self.side, self.side, design_of(self.design), pose)
        ship.hidden, ship.sighted_within = self.hidden, self.sighted_within
        ship.arrives = self.arrives * (self.arrives > 1)
        return ship


class Scenario(scenario.Scenario, frozen=True, kw_only=True):
    """A fight's map, starts, prepared ships, fog and suggested options."""

    map: Map
    starts: Annotated[dict[Id, Start], Meta(max_length=MOST_CAPTAINS)]
    """Each side's start, by the side's id."""
    ships: Annotated[tuple[Prepared, ...], Meta(max_length=MOST_PREPARED)] = ()
    fog: Range = 0
    options: Options = Options()

    def __post_init__(self) -> None:
        super().__post_init__()
        if fault := self._fault_in_sides() or self._fault_on_the_map():
            raise ValueError(fault)

    def _fault_in_sides(self) -> str | None:
        """Return what is wrong with the sides, their starts or the ships' ids, if anything."""
        named = {*self.starts, *(ship.side for ship in self.ships)}
        if len(self.sides) < 2:
            return "A fight needs two sides or more"
        if strangers := named - set(self.side_ids):
            return f"There is no side `{min(strangers)}`"
        if missing := set(self.side_ids) - set(self.starts):
            return f"`starts` has nothing for the side `{min(missing)}`"
        if sum(start.captains for start in self.starts.values()) > MOST_CAPTAINS:
            return f"The sides have more than {MOST_CAPTAINS} `captains` in all"
        if len({ship.id for ship in self.ships}) < len(self.ships):
            return "Two ships have the same id"
        return None

    def _fault_on_the_map(self) -> str | None:
        """Return what is wrong with the map or with the places on it, if anything.

        A generated map leaves those places open. It is therefore checked as open sea, and a stored
        scenario loads without generating it.
        """
        board = self.board if self.map.rows else Board(self.map.width, self.map.height)
        terrain, taken = board.terrain, dict[Hex, str]()
        if sum(each is Terrain.WATER for each in terrain.values()) < MOST_SHIPS:
            return f"The map needs {MOST_SHIPS} hexes of water or more"
        for side, start in self.starts.items():
            if terrain.get(start.hex) is not Terrain.WATER:
                return f"The side `{side}` does not start in the map's open water"
        for ship in (each.to_ship() for each in self.ships):
            if restriction := entry_restriction(ship, ship.hex, Waters(terrain, taken)):
                return f"{ship.name} cannot lie there. {restriction.reason.rstrip('.')}"
            taken[ship.hex] = ship.name
        return None

    @property
    def board(self) -> Board:
        """Return the map, read from its rows or else generated from its seed."""
        chart = self.map
        if chart.rows:
            return board_from_rows(chart.width, chart.height, chart.rows)
        stations = [start.station for start in self.starts.values()]
        clear = hexes_to_keep_clear(stations, [ship.hex for ship in self.ships])
        return generate_board(chart.width, chart.height, chart.seed, clear)


def hexes_to_keep_clear(stations: list[Station], ships: list[Hex]) -> list[Hex]:
    """Return the hexes that a generated map must leave open, for some stations and ships."""
    around = [place for each in stations for place in hexes_within(each.pose.hex, STATION_ROOM)]
    return around + ships


def post_of(side: str, number: int) -> str:
    """Return the id of a side's post, counting from 0. The first post has the side's own id."""
    return f"{side}/{number + 1}" if number else side


def posts(scenario: Scenario) -> list[Post]:
    """Return a post for each captain that a side can have.

    The posts name no ships, because a captain has none before bringing a fleet.
    """
    return [
        Post(post_of(side.id, number), f"{ordinal} fleet", side.id, "")
        for side in scenario.sides
        for number, ordinal in enumerate(ORDINALS[: scenario.starts[side.id].captains])
    ]
