"""Everywhere that a ship can get to in one move, and the cheapest way there."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import product
from typing import cast

from msgspec import Struct

from rules.core.hexes import HEADINGS, ORIGIN, Hex, Region, opposite, region_of
from rules.scalawag.model.enums import Mode, Terrain
from rules.scalawag.model.ship import Pose, Sighting
from rules.scalawag.model.tables import COSTS
from rules.scalawag.movement.steps import (
    BACKWARD,
    FORWARD,
    LEFT,
    Waters,
    mode_restriction,
    step_restriction,
)

_SWING_STEPS = ("", "R", "L", "RR", "LL", "RRR")
_SWINGS = (0, 1, -1, 2, -2, 3)
"""Each change of heading, in sixths of a circle to starboard. `_SWING_STEPS` has its steps."""
_AHEAD = [tuple(ORIGIN.step(heading)) for heading in HEADINGS]

_Place = tuple[int, int]
"""A hex as plain numbers, because there are thousands."""
_Node = tuple[int, int, int, str]
"""A hex's q and r, her heading in it, and the steps that brought her there."""
_Way = tuple[int, str]
"""A cost in movement points, and the steps that cost it."""


class Patch(Struct, frozen=True):
    """Hexes in which a ship could end her move on exactly these headings."""

    headings: tuple[int, ...]
    hexes: Region

    def places(self) -> Iterator[Hex]:
        """Yield each of its hexes, column by column."""
        return (Hex(q, r) for q, first, last in self.hexes for r in range(first, last + 1))


@dataclass(frozen=True)
class Reach:
    """The cheapest way into every hex that a ship can reach in one mode."""

    points: int
    turns: list[tuple[int, int, str]]
    """Each swing that she can make, with its cost and its steps."""
    arrivals: dict[_Place, dict[int, _Way]]
    """The cheapest way into each hex, by her heading as she enters it."""

    @property
    def turns_freely(self) -> bool:
        """Return whether she can turn, and pays nothing for it."""
        return len(self.turns) > 1 and not any(price for _, price, _ in self.turns)

    def ways_into(self, place: Hex) -> dict[int, _Way]:
        """Return the cheapest way to end in a hex, for each heading that she could end on."""
        ways: dict[int, _Way] = {}
        for heading, (cost, steps) in self.arrivals.get(place, {}).items():
            for swing, price, turn in self.turns:
                end, way = (heading + swing) % 6, (cost + price, steps + turn)
                if way[0] <= self.points and (end not in ways or _rank(way) < _rank(ways[end])):
                    ways[end] = way
        return ways

    def steps_to(self, place: Hex, heading: int | None = None) -> str | None:
        """Return the cheapest steps to a hex and heading, or None if she cannot get there.

        With no heading given, she ends on whichever is cheapest.
        """
        ways = self.ways_into(place)
        best = min(ways.values(), key=_rank, default=None) if heading is None else ways.get(heading)
        return best[1] if best else None

    def headings_in(self, place: _Place) -> tuple[int, ...]:
        """Return the headings on which she could end in a hex that she can reach."""
        arrivals = self.arrivals[place].items()
        ends = {
            (heading + swing) % 6
            for heading, (cost, _) in arrivals
            for swing, price, _ in self.turns
            if cost + price <= self.points
        }
        return tuple(sorted(ends))

    def patches(self) -> list[Patch]:
        """Return the hexes in reach, grouped by the headings on which she could end there."""
        if self.turns_freely and self.arrivals:
            return [Patch(tuple(HEADINGS), region_of(cast(Iterable[Hex], self.arrivals)))]

        grouped = defaultdict(list)
        for place in self.arrivals:
            grouped[self.headings_in(place)].append(Hex(*place))
        return [Patch(headings, region_of(grouped[headings])) for headings in sorted(grouped)]


def _rank(way: _Way) -> tuple[int, int, int]:
    """Return a sort key that prefers the cheapest way, then least astern, then fewest steps."""
    return way[0], way[1].count(BACKWARD), len(way[1])


def poses_in(patches: list[Patch]) -> list[Pose]:
    """Return every hex and heading in some patches."""
    return [Pose(at, h) for patch in patches for at in patch.places() for h in patch.headings]


def reach_of(ship: Sighting, mode: Mode, waters: Waters) -> Reach:
    """Return everywhere that a ship can go in a mode, which is nowhere if she cannot use it."""
    costs, points = COSTS[ship.hull.ship_class], ship.hull.speeds[mode]
    swings = 1 if step_restriction(ship, mode, LEFT) else len(_SWINGS)
    turns = [(_SWINGS[n], abs(_SWINGS[n]) * costs.turn, _SWING_STEPS[n]) for n in range(swings)]
    reach = Reach(points, turns, {})
    if not mode_restriction(ship, mode):
        search = _search_with_free_turns if reach.turns_freely else _search_with_turn_costs
        search(reach, ship, mode, waters)
    return reach


def _entry_costs(ship: Sighting, waters: Waters) -> Callable[[_Place], int | None]:
    """Return a function that gives what a hex costs her to enter, or None if she cannot."""
    entering = COSTS[ship.hull.ship_class].entering
    terrain, ships = cast(Mapping[_Place, Terrain], waters.terrain), waters.ships

    def cost_of(place: _Place) -> int | None:
        return entering.get(terrain[place]) if place in terrain and place not in ships else None

    return cost_of


def _search_with_turn_costs(reach: Reach, ship: Sighting, mode: Mode, waters: Waters) -> None:
    """Fill in `reach.arrivals` by searching every hex and heading, cheapest first."""
    cost_of = _entry_costs(ship, waters)
    drives = FORWARD if step_restriction(ship, mode, BACKWARD) else FORWARD + BACKWARD
    by_cost: list[list[_Node]] = [[] for _ in range(reach.points + 1)]
    by_cost[0].append((*ship.hex, ship.pose.heading, ""))

    for cost, frontier in enumerate(by_cost):
        for q, r, heading, steps in sorted(frontier, key=lambda node: len(node[3])):
            known = reach.arrivals.setdefault((q, r), {})
            if heading in known:
                continue
            known[heading] = cost, steps
            for (swing, price, turn), drive in product(reach.turns, drives):
                bow = (heading + swing) % 6
                dq, dr = _AHEAD[bow if drive == FORWARD else opposite(bow)]
                entry = cost_of((q + dq, r + dr))
                if entry and (total := cost + price + entry) <= reach.points:
                    by_cost[total].append((q + dq, r + dr, bow, steps + turn + drive))


def _search_with_free_turns(reach: Reach, ship: Sighting, mode: Mode, waters: Waters) -> None:
    """Fill in `reach.arrivals` for a ship that turns for nothing.

    The first way that is found into a hex is then the cheapest. Every path is tried straight on
    before any is turned, which keeps it from zigzagging. Once she is under way, a turn of more than
    60° leads only where she could have gone sooner, so it is not tried.
    """
    cost_of, arrivals, points = _entry_costs(ship, waters), reach.arrivals, reach.points
    arrivals[ship.hex] = {ship.pose.heading: (0, "")}
    by_cost: list[list[_Node]] = [[] for _ in range(points + 1)]
    by_cost[0].append((*ship.hex, ship.pose.heading, ""))

    for cost, frontier in enumerate(by_cost[:points]):
        for swing, _, turn in reach.turns[:3] if cost else reach.turns:
            for q, r, heading, before in frontier:
                bow = (heading + swing) % 6
                dq, dr = _AHEAD[bow]
                place = q + dq, r + dr
                if place not in arrivals and (entry := cost_of(place)) and cost + entry <= points:
                    steps = before + turn + FORWARD
                    arrivals[place] = {bow: (cost + entry, steps)}
                    by_cost[cost + entry].append((q + dq, r + dr, bow, steps))
