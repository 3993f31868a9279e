"""Whether any ship could ever fire again.

Every doubt is decided in favour of a shot: the captains are taken to steer so as to allow one, and
ships to make way for each other. Hidden ships and reinforcements count like any others.

A set of hexes is held as the bits of an integer, so that one shift moves the whole set by an
offset. That keeps the search quick on the largest map.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache, reduce
from operator import or_

from rules.core.hexes import HEADINGS, ORIGIN, Hex, opposite
from rules.scalawag.gunnery.hits import arc_of
from rules.scalawag.gunnery.targets import Gunner
from rules.scalawag.model.enums import Band, Mount, ShipClass, Terrain
from rules.scalawag.model.sea import Board, hexes_within
from rules.scalawag.model.ship import Pose, Ship
from rules.scalawag.model.state import State
from rules.scalawag.model.tables import COSTS, LONGEST_RANGE, RANGES
from rules.scalawag.movement.steps import can_turn


@dataclass(frozen=True)
class _Grid:
    """The numbering of a map's hexes as bits."""

    board: Board

    @property
    def stride(self) -> int:
        """Return the bits to a column, with room for a shot to overrun the map's edge."""
        return self.board.width + self.board.height + LONGEST_RANGE

    def bit(self, place: Hex) -> int:
        """Return the set that holds just one hex."""
        return 1 << (place.q + self.board.width) * self.stride + place.r

    def shifted(self, hexes: int, offset: Hex) -> int:
        """Return a set of hexes, with each one moved by an offset."""
        bits = offset.q * self.stride + offset.r
        return hexes << bits if bits > 0 else hexes >> -bits

    def spread(self, hexes: int, headings: Iterable[int], over: int, most_steps: int) -> int:
        """Return some hexes, with all that steps on the headings reach without leaving `over`."""
        steps = [ORIGIN.step(heading) for heading in headings]
        for _ in range(most_steps):
            before = hexes
            hexes |= over & _union(self.shifted(before, step) for step in steps)
            if hexes == before:
                break
        return hexes


def is_stalemate(state: State) -> bool:
    """Return whether no ship can ever again bring a loaded weapon to bear on an enemy."""
    grid = _Grid(state.board)
    ships = [ship for ship in state.ships.values() if ship.is_afloat]
    waters = {ship.id: _waters_of(ship, grid) for ship in ships}
    sides = {ship.side for ship in ships}
    watched = {side: _watched_by_enemies(side, state, waters, grid) for side in sides}
    exposed = {
        s.id: waters[s.id] if s.id in state.flashes else waters[s.id] & watched[s.side]
        for s in ships
    }

    for ship in ships:
        enemies = (e for e in ships if e.side != ship.side and not _is_always_astern(e, ship))
        targets = _union(exposed[enemy.id] for enemy in enemies)
        if _could_bear(ship, state, waters[ship.id], targets, grid):
            return False
    return True


def _waters_of(ship: Ship, grid: _Grid) -> int:
    """Return every hex that a ship could reach, given any number of rounds."""
    here, ahead, ship_class = grid.bit(ship.hex), ship.pose.heading, ship.hull.ship_class
    if can_turn(ship):
        return next((sea for sea in _seas_of(grid, ship_class) if sea & here), here)
    passable = _hexes_of(grid, *COSTS[ship_class].entering)
    return grid.spread(here, (ahead, opposite(ahead)), passable, len(grid.board.terrain))


@lru_cache(maxsize=64)
def _seas_of(grid: _Grid, ship_class: ShipClass) -> list[int]:
    """Return each separate stretch of the water that a class can enter."""
    left, seas = _hexes_of(grid, *COSTS[ship_class].entering), []
    while left:
        seas.append(grid.spread(left & -left, HEADINGS, left, len(grid.board.terrain)))
        left ^= seas[-1]
    return seas


def _watched_by_enemies(side: str, state: State, waters: dict[str, int], grid: _Grid) -> int:
    """Return the hexes in which the fog need not hide a side's ships."""
    everywhere = _hexes_of(grid, *Terrain)
    if not state.fog:
        return everywhere
    lookouts = _union(each for key, each in waters.items() if state.ships[key].side != side)
    return grid.spread(lookouts, HEADINGS, everywhere, state.fog)


def _is_always_astern(enemy: Ship, ship: Ship) -> bool:
    """Return whether both are bound to one line, on which the enemy is astern and cannot pass."""
    astern = opposite(ship.pose.heading)
    return (
        not any(can_turn(each) or each.arrives for each in (ship, enemy))
        and enemy.pose.heading in (ship.pose.heading, astern)
        and enemy.hex == ship.hex.step(astern, ship.hex.distance(enemy.hex))
    )


def _could_bear(ship: Ship, state: State, waters: int, targets: int, grid: _Grid) -> bool:
    """Return whether a loaded weapon would bear from any hex of her waters on any of `targets`."""
    headings = HEADINGS if can_turn(ship) else (ship.pose.heading,)
    can_resupply = bool(waters & _hexes_of(grid, Terrain.SUPPLY))
    return any(
        grid.shifted(waters, offset) & targets
        and any(arc_of(Pose(ORIGIN, heading), offset) is mount for heading in headings)
        for mount, hexes in _longest_shots(ship, state, can_resupply).items()
        for offset in _offsets(hexes)
    )


def _longest_shots(ship: Ship, state: State, can_resupply: bool) -> dict[Mount, int]:
    """Return the greatest range of each mount, with the ammunition that she has or can fetch."""
    gunner = Gunner(ship, state.board, state.options)
    longest: dict[Mount, int] = {}
    for weapon in ship.working_weapons(state.options):
        for ammo in weapon.ordnance.ammo:
            if can_resupply or gunner.has_ammo(ammo):
                hexes = RANGES[weapon.pounds, ammo][Band.LONG]
                longest[weapon.mount] = max(hexes, longest.get(weapon.mount, 0))
    return longest


@lru_cache(maxsize=64)
def _hexes_of(grid: _Grid, *kinds: Terrain) -> int:
    """Return the set of hexes that have any of some kinds of terrain."""
    return _union(grid.bit(place) for place, kind in grid.board.terrain.items() if kind in kinds)


@cache
def _offsets(hexes: int) -> list[Hex]:
    """Return the offset to every hex within a distance."""
    return hexes_within(ORIGIN, hexes)


def _union(sets: Iterable[int]) -> int:
    """Return the union of some sets of hexes."""
    return reduce(or_, sets, 0)
