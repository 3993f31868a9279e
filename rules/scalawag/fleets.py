"""What a captain may bring, and where it is set out."""

from collections.abc import Collection, Iterator, Sequence
from itertools import count

from msgspec import Struct

from rules.core.hexes import Hex, turned
from rules.core.prose import listed
from rules.core.refusals import Restriction
from rules.scalawag import rulebook
from rules.scalawag.board import Board
from rules.scalawag.design import Design, bars_to_building, refuse_all
from rules.scalawag.options import Options
from rules.scalawag.ship import Pose
from rules.scalawag.stock import STOCK, Pick, design_of
from rules.scalawag.tables import HULLS
from rules.scalawag.terms import ShipClass, Terrain

STATION_ROOM = 3
"""The hexes round a station that a generated map leaves open."""
_BETWEEN_SHIPS = 2

NAMES = (
    *("Tansy", "Rascal", "Magpie", "Gambit", "Sorrel", "Varlet", "Corbie", "Wager"),
    *("Nettle", "Knave", "Shrike", "Hazard", "Teasel", "Scamp", "Dunlin", "Forfeit"),
    *("Yarrow", "Rogue", "Fulmar", "Bluff", "Burdock", "Picaroon", "Skua", "Ante"),
    *("Comfrey", "Truant", "Chough", "Trump", "Samphire", "Urchin", "Godwit", "Deuce"),
)
"""For stock ships, whose own names would give away their sheets."""


class Station(Struct, frozen=True):
    """Where a side gathers, and what it may bring."""

    pose: Pose
    classes: tuple[ShipClass, ...]
    usual: tuple[Pick, ...]

    def limit(self, options: Options) -> int:
        """It always admits the lightest ship that the side may have."""
        lightest = min(tons for tons, hull in HULLS.items() if hull.ship_class in self.classes)
        return max(options.tonnage_limit, lightest)


def check_fleet(designs: Sequence[Design], station: Station, options: Options) -> None:
    allowed = listed(f"{each}s" for each in station.classes)
    reasons = [
        f"{design.name} is a {design.hull.ship_class}, and your side brings {allowed}. "
        "Choose another ship."
        for design in designs
        if design.hull.ship_class not in station.classes
    ]
    tons, limit = sum(design.tons for design in designs), station.limit(options)
    if tons > limit:
        reasons.append(f"That comes to {tons} tons, and the limit is {limit}. Leave a ship behind.")
    unbuilt = [
        Restriction(f"{bar.reason} Change her in the shipyard, or leave her behind.", bar.rule)
        for bar in bars_to_building(designs)
    ]
    refuse_all([*unbuilt, *(Restriction(each, rulebook.FLEETS) for each in reasons)])


def stock_for(station: Station, tons: int) -> list[str]:
    """Those that a side may bring within a weight, heaviest first."""
    fitting = (
        key
        for key, ship in STOCK.items()
        if ship.design.tons <= tons and ship.design.hull.ship_class in station.classes
    )
    return sorted(fitting, key=lambda key: -STOCK[key].design.tons)


def usual_fleet(station: Station, options: Options, most: int) -> tuple[Pick, ...]:
    """What the scenario suggests, as far as it fits, and then the heaviest stock that does."""
    fleet: list[Pick] = []
    left = station.limit(options)
    for pick in station.usual:
        if design_of(pick).tons <= left:
            fleet.append(pick)
            left -= design_of(pick).tons
    while fitting := stock_for(station, left):
        fleet.append(fitting[0])
        left -= STOCK[fitting[0]].design.tons
    return tuple(fleet[:most])


def berths(station: Station, board: Board, taken: Collection[Hex]) -> Iterator[Hex]:
    """In a wedge behind the station, or else the nearest open water to each place in it."""
    free = free_water(board, taken)
    for number in count():
        wing = turned(station.pose.heading, 2 if number % 2 else -2)
        berth = nearest(station.pose.hex.step(wing, (number + 1) // 2 * _BETWEEN_SHIPS), free)
        free.remove(berth)
        yield berth


def free_water(board: Board, taken: Collection[Hex]) -> set[Hex]:
    return {place for place, kind in board.terrain.items() if kind is Terrain.WATER} - set(taken)


def nearest(wanted: Hex, free: Collection[Hex]) -> Hex:
    return wanted if wanted in free else min(sorted(free), key=wanted.distance)
