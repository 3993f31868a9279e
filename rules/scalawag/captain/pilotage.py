"""Where a ship can go, and how she makes for a place beyond one move."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rules.core.hexes import HEADINGS, ORIGIN, Hex
from rules.scalawag.movement import can_turn
from rules.scalawag.orders import Move
from rules.scalawag.routes import ways_to
from rules.scalawag.ship import Ship
from rules.scalawag.terms import Mode
from rules.scalawag.view import View

FRESH_FOR = 2
"""The rounds for which it is worth looking where an enemy was last seen."""


class Berth(NamedTuple):
    """A hex in which a move could end."""

    hex: Hex
    headings: tuple[int, ...]
    mode: Mode | None
    """None if she stays as she is."""


def berths(view: View, ship: Ship, *modes: Mode) -> Iterator[Berth]:
    yield Berth(ship.hex, (ship.pose.heading,), None)
    for mode in modes:
        for patch in view.choices[ship.id][mode].reach:
            for q, first, last in patch.hexes:
                yield from (Berth(Hex(q, r), patch.headings, mode) for r in range(first, last + 1))


def move_to(ship: Ship, berth: Berth, heading: int) -> Move:
    if berth.mode is None:
        return Move(ship=ship.id)
    return Move(ship=ship.id, mode=berth.mode, to=berth.hex, heading=heading)


def make_for(view: View, ship: Ship, goal: Hex) -> Move:
    """Return the move that takes her nearest to a hex by water, and points her the way on."""
    way = ways_to(view.board, ship.hull.ship_class, goal)
    if ship.hex not in way or not can_turn(ship):
        way = {place: place.distance(goal) for place in view.board.terrain}
    reached = [berth for berth in berths(view, ship, *Mode) if berth.hex in way]
    nearest = min(way[berth.hex] for berth in reached)

    ends = ((b, heading) for b in reached if way[b.hex] == nearest for heading in b.headings)
    return move_to(ship, *min(ends, key=lambda end: _turns_to_go(way, end[0].hex, end[1])))


def _turns_to_go(way: Mapping[Hex, int], place: Hex, heading: int) -> int:
    onward = (each for each in HEADINGS if way.get(place.step(each), way[place]) < way[place])
    return min((min((each - heading) % 6, (heading - each) % 6) for each in onward), default=0)


def place_to_search(view: View, ship: Ship) -> Hex:
    """Where an enemy was lately seen, or else a tour that keeps returning to the middle."""
    marks = (mark for mark in view.last_seen.values() if mark.side != ship.side)
    fresh = [mark.pose.hex for mark in marks if view.turn - mark.round <= FRESH_FOR]
    if fresh and ship.hex not in fresh:
        return min(fresh, key=ship.hex.distance)

    board = view.board
    theirs = [each.pose.hex for side, each in view.stations.items() if side != ship.side]
    quarters = [
        board.hex_at(board.width * x // 4, board.height * y // 4) for x in (1, 3) for y in (1, 3)
    ]
    tour = [place for each in theirs + quarters for place in (ORIGIN, each)]
    rounds_a_leg = 1 + max(board.width, board.height) // 2 // ship.hull.speeds[Mode.FULL_STEAM]
    return tour[(view.turn - 1) // rounds_a_leg % len(tour)]
