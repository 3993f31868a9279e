"""Everywhere that a ship can get to, and the cheapest way there."""

from collections import defaultdict
from dataclasses import dataclass

from msgspec import Struct

from rules.core.hexes import HEADINGS, ORIGIN, Hex, Region, opposite, region_of
from rules.scalawag.movement import BACKWARD, FORWARD, LEFT, Waters, mode_bar, step_bar
from rules.scalawag.ship import Pose, Sighting
from rules.scalawag.tables import COSTS
from rules.scalawag.terms import Mode

_TURNS = ("", "R", "L", "RR", "LL", "RRR")
_SWINGS = (0, 1, -1, 2, -2, 3)
_AHEAD = [tuple(ORIGIN.step(heading)) for heading in HEADINGS]

_Node = tuple[int, int, int]
"""q, r and heading, as plain numbers because there are thousands."""
_Way = tuple[int, str]
"""A cost, and the steps."""


class Patch(Struct, frozen=True):
    """Hexes in which she could end on just these headings."""

    headings: tuple[int, ...]
    hexes: Region


@dataclass(frozen=True)
class Reach:
    points: int
    turns: list[tuple[int, int, str]]
    """Each swing that she can make, with its cost and its steps."""
    arrivals: dict[tuple[int, int], dict[int, _Way]]
    """By hex, and by her heading as she enters it."""

    def ways_into(self, place: Hex) -> dict[int, _Way]:
        """By the heading that she would end on."""
        ways: dict[int, _Way] = {}
        for heading, (cost, steps) in self.arrivals.get(place, {}).items():
            for swing, price, turn in self.turns:
                end, way = (heading + swing) % 6, (cost + price, steps + turn)
                if way[0] <= self.points and (end not in ways or _rank(way) < _rank(ways[end])):
                    ways[end] = way
        return ways

    def steps_to(self, place: Hex, heading: int | None = None) -> str | None:
        """With no heading, on whichever is cheapest."""
        ways = self.ways_into(place)
        best = min(ways.values(), key=_rank, default=None) if heading is None else ways.get(heading)
        return best[1] if best else None

    def headings_in(self, place: tuple[int, int]) -> tuple[int, ...]:
        arrivals = self.arrivals[place].items()
        ends = {
            (heading + swing) % 6
            for heading, (cost, _) in arrivals
            for swing, price, _ in self.turns
            if cost + price <= self.points
        }
        return tuple(sorted(ends))

    def patches(self) -> list[Patch]:
        grouped = defaultdict(list)
        for place in self.arrivals:
            grouped[self.headings_in(place)].append(Hex(*place))
        return [Patch(headings, region_of(grouped[headings])) for headings in sorted(grouped)]


def _rank(way: _Way) -> tuple[int, int, int]:
    """Of ways that cost the same, the one with least astern and the fewest steps."""
    return way[0], way[1].count(BACKWARD), len(way[1])


def reach_of(ship: Sighting, mode: Mode, waters: Waters) -> Reach:
    """In a mode that is barred to her she reaches nothing."""
    costs, points = COSTS[ship.hull.ship_class], ship.hull.speeds[mode]
    swings = 1 if step_bar(ship, mode, LEFT) else len(_SWINGS)
    turns = [(_SWINGS[n], abs(_SWINGS[n]) * costs.turn, _TURNS[n]) for n in range(swings)]
    reach = Reach(points, turns, {})
    if not mode_bar(ship, mode):
        _search(reach, ship, mode, waters)
    return reach


def _search(reach: Reach, ship: Sighting, mode: Mode, waters: Waters) -> None:
    """Cheapest first. If she turns for nothing, one way into a hex is as good as another."""
    costs = COSTS[ship.hull.ship_class]
    turns_freely = len(reach.turns) > 1 and not costs.turn
    drives = FORWARD if turns_freely or step_bar(ship, mode, BACKWARD) else FORWARD + BACKWARD
    by_cost: list[list[tuple[_Node, str]]] = [[] for _ in range(reach.points + 1)]
    by_cost[0].append(((*ship.hex, ship.pose.heading), ""))

    for cost, frontier in enumerate(by_cost):
        for (q, r, heading), steps in sorted(frontier, key=lambda each: len(each[1])):
            known = reach.arrivals.setdefault((q, r), {})
            if heading in known or (known and turns_freely):
                continue
            known[heading] = cost, steps
            for swing, price, turn in reach.turns:
                bow = (heading + swing) % 6
                for drive in drives:
                    dq, dr = _AHEAD[bow if drive == FORWARD else opposite(bow)]
                    place = Hex(q + dq, r + dr)
                    if (turns_freely and place in reach.arrivals) or place in waters.ships:
                        continue
                    terrain = waters.terrain.get(place)
                    entry = costs.entering.get(terrain) if terrain else None
                    if entry and cost + price + entry <= reach.points:
                        by_cost[cost + price + entry].append(((*place, bow), steps + turn + drive))


def poses_in(patches: list[Patch]) -> list[Pose]:
    return [
        Pose(Hex(q, r), heading)
        for patch in patches
        for q, first, last in patch.hexes
        for r in range(first, last + 1)
        for heading in patch.headings
    ]
