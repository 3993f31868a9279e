"""Where a computer's ship can go, and how she makes for a place that is beyond one move."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rules.core.hexes import HEADINGS, ORIGIN, Hex
from rules.scalawag.ai.armament import Exposure, arcs_towards, current_armament
from rules.scalawag.ai.targets import enemies_of
from rules.scalawag.model.enums import Mode
from rules.scalawag.model.orders import Move
from rules.scalawag.model.ship import Ship
from rules.scalawag.movement.routes import costs_to, hexes_on_her_line
from rules.scalawag.movement.steps import can_turn
from rules.scalawag.play.view import View

SIGHTING_FRESH_FOR = 2
"""The rounds for which it is worth looking where an enemy was last seen."""


class Destination(NamedTuple):
    """A hex in which a move could end, and the headings that she could end on."""

    hex: Hex
    headings: tuple[int, ...]
    mode: Mode | None
    """The mode that takes her there, or None if she stays as she is."""


def destinations(view: View, ship: Ship, *modes: Mode) -> Iterator[Destination]:
    """Yield a ship's own place, and then every place that she can reach in some modes."""
    yield Destination(ship.hex, (ship.pose.heading,), None)
    for mode in modes:
        for patch in view.choices[ship.id][mode].reach:
            yield from (Destination(place, patch.headings, mode) for place in patch.places())


def move_to(ship: Ship, destination: Destination, heading: int) -> Move:
    """Return the order that takes a ship to a destination, on a heading."""
    if destination.mode is None:
        return Move(ship=ship.id)
    return Move(ship=ship.id, mode=destination.mode, to=destination.hex, heading=heading)


def make_for(view: View, ship: Ship, goal: Hex) -> Move:
    """Return the move that takes her nearest to a hex by water, and points her the way on."""
    costs = costs_to(view.board, ship.hull.ship_class, goal)
    if ship.hex not in costs or not can_turn(ship):
        costs = {place: place.distance(goal) for place in view.board.terrain}
    reached = [each for each in destinations(view, ship, *Mode) if each.hex in costs]
    nearest = min(costs[each.hex] for each in reached)

    ends = ((each, h) for each in reached if costs[each.hex] == nearest for h in each.headings)
    return move_to(ship, *min(ends, key=lambda end: _turns_to_go(costs, end[0].hex, end[1])))


def _turns_to_go(costs: Mapping[Hex, int], place: Hex, heading: int) -> int:
    """Return how many turns a ship in a hex needs before she points nearer to her goal."""
    onward = (each for each in HEADINGS if costs.get(place.step(each), costs[place]) < costs[place])
    return min((min((each - heading) % 6, (heading - each) % 6) for each in onward), default=0)


def place_to_search(view: View, ship: Ship) -> Hex:
    """Return the hex to make for when no enemy is in sight.

    That is where one was lately seen, or else the next stop on a tour of the map that keeps
    returning to the middle.
    """
    marks = (mark for mark in view.last_seen.values() if mark.side != ship.side)
    fresh = [mark.pose.hex for mark in marks if view.turn - mark.round <= SIGHTING_FRESH_FOR]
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


def firing_station(view: View, ship: Ship) -> Hex | None:
    """Return the nearest hex from which a ship that cannot turn has a shot worth firing.

    She can only go up and down one line. It is None if there is no such hex on her line, or if she
    can turn.
    """
    if can_turn(ship):
        return None
    armament, enemies = current_armament(view, ship), enemies_of(view, ship)

    def can_hit_from(place: Hex) -> bool:
        return any(
            armament.expected_damage(
                arcs_towards(*enemy.hex.minus(place))[ship.pose.heading],
                place.distance(enemy.hex),
                None,
                Exposure(0, view.board.terrain[enemy.hex]),
            )
            for enemy in enemies
        )

    line = hexes_on_her_line(ship, view.waters_for(ship))
    return min(filter(can_hit_from, line), key=ship.hex.distance, default=None)
