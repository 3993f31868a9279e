"""A scenario file of Scalawag Seas."""

from typing import Annotated

from msgspec import Meta, Struct

from rules.core import scenario
from rules.core.hexes import Heading, Hex
from rules.core.scenario import Id, Name, Post
from rules.scalawag.board import LARGEST, Board, Extent, drawn_board, within
from rules.scalawag.design import faults_in
from rules.scalawag.fleets import STATION_ROOM, Station
from rules.scalawag.generator import generated_board
from rules.scalawag.movement import Waters, entry_restriction
from rules.scalawag.options import Options
from rules.scalawag.orders import MOST_BROUGHT
from rules.scalawag.ship import Pose, Ship, new_ship
from rules.scalawag.stock import Pick, design_of
from rules.scalawag.terms import ShipClass, Terrain

MOST_CAPTAINS, MOST_PREPARED = 8, 16
MOST_SHIPS = MOST_CAPTAINS * MOST_BROUGHT + MOST_PREPARED
ORDINALS = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh")

Round = Annotated[int, Meta(ge=0, le=200)]
Range = Annotated[int, Meta(ge=0, le=200)]


def _check_pick(pick: Pick) -> None:
    if faults := faults_in(design_of(pick)):
        raise ValueError(" ".join(fault.reason for fault in faults).rstrip("."))


class Map(Struct, frozen=True, forbid_unknown_fields=True):
    width: Extent
    height: Extent
    rows: Annotated[tuple[str, ...], Meta(max_length=LARGEST)] = ()
    seed: Annotated[int, Meta(ge=1, le=999_999)] = 1
    """For a map with no `rows`."""


class Start(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    hex: Hex
    heading: Heading
    captains: Annotated[int, Meta(ge=1, le=len(ORDINALS))] = 1
    """The most players that the side takes."""
    classes: Annotated[tuple[ShipClass, ...], Meta(min_length=1, max_length=5)] = tuple(ShipClass)
    fleet: Annotated[tuple[Pick, ...], Meta(max_length=MOST_BROUGHT)] = ()
    """What a captain is offered to begin with."""

    def __post_init__(self) -> None:
        for pick in self.fleet:
            _check_pick(pick)
            if design_of(pick).hull.ship_class not in self.classes:
                raise ValueError(f"{design_of(pick).name} is not of the side's `classes`")

    @property
    def station(self) -> Station:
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

    def launched(self) -> Ship:
        pose = Pose(self.hex, self.heading)
        ship = new_ship(self.id, self.name, self.side, self.side, design_of(self.design), pose)
        ship.hidden, ship.sighted_within = self.hidden, self.sighted_within
        ship.arrives = self.arrives * (self.arrives > 1)
        return ship


class Scenario(scenario.Scenario, frozen=True, kw_only=True):
    map: Map
    starts: Annotated[dict[Id, Start], Meta(max_length=MOST_CAPTAINS)]
    """By side."""
    ships: Annotated[tuple[Prepared, ...], Meta(max_length=MOST_PREPARED)] = ()
    fog: Range = 0
    options: Options = Options()

    def __post_init__(self) -> None:
        super().__post_init__()
        if fault := self._fault_in_sides() or self._fault_on_the_map():
            raise ValueError(fault)

    def _fault_in_sides(self) -> str | None:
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
        """A generated map leaves these hexes open, so a stored scenario loads without one."""
        board = self.board if self.map.rows else Board(self.map.width, self.map.height)
        terrain, taken = board.terrain, dict[Hex, str]()
        if sum(each is Terrain.WATER for each in terrain.values()) < MOST_SHIPS:
            return f"The map needs {MOST_SHIPS} hexes of water or more"
        for side, start in self.starts.items():
            if terrain.get(start.hex) is not Terrain.WATER:
                return f"The side `{side}` does not start in the map's open water"
        for ship in (each.launched() for each in self.ships):
            if bar := entry_restriction(ship, ship.hex, Waters(terrain, taken)):
                return f"{ship.name} cannot lie there. {bar.reason.rstrip('.')}"
            taken[ship.hex] = ship.name
        return None

    @property
    def board(self) -> Board:
        chart = self.map
        if chart.rows:
            return drawn_board(chart.width, chart.height, chart.rows)
        stations = [start.station for start in self.starts.values()]
        clear = open_water(stations, [ship.hex for ship in self.ships])
        return generated_board(chart.width, chart.height, chart.seed, clear)


def open_water(stations: list[Station], ships: list[Hex]) -> list[Hex]:
    """What a generated map must leave clear."""
    return [place for each in stations for place in within(each.pose.hex, STATION_ROOM)] + ships


def post_of(side: str, number: int) -> str:
    """A side's first post bears its id."""
    return f"{side}/{number + 1}" if number else side


def posts(scenario: Scenario) -> list[Post]:
    """Nobody has a ship before bringing one."""
    return [
        Post(post_of(side.id, number), f"{ordinal} fleet", side.id, "")
        for side in scenario.sides
        for number, ordinal in enumerate(ORDINALS[: scenario.starts[side.id].captains])
    ]
