"""Everywhere that a ship can get to, and the cheapest way there."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import product
from typing import cast

from msgspec import Struct

from rules.core.hexes import HEADINGS, ORIGIN, Hex, Region, opposite, region_of
from rules.scalawag.movement import (
    BACKWARD,
    FORWARD,
    LEFT,
    Waters,
    mode_restriction,
    step_restriction,
)
from rules.scalawag.ship import Pose, Sighting
from rules.scalawag.tables import COSTS
from rules.scalawag.terms import Mode, Terrain

_TURNS = ("", "R", "L", "RR", "LL", "RRR")
_SWINGS = (0, 1, -1, 2, -2, 3)
_AHEAD = [tuple(ORIGIN.step(heading)) for heading in HEADINGS]

_Place = tuple[int, int]
"""A hex as plain numbers, because there are thousands."""
_Node = tuple[int, int, int, str]
"""q, r, her heading, and the steps that brought her."""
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
    arrivals: dict[_Place, dict[int, _Way]]
    """By hex, and by her heading as she enters it."""

    @property
    def turns_freely(self) -> bool:
        return len(self.turns) > 1 and not any(price for _, price, _ in self.turns)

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

    def headings_in(self, place: _Place) -> tuple[int, ...]:
        arrivals = self.arrivals[place].items()
        ends = {
            (heading + swing) % 6
            for heading, (cost, _) in arrivals
            for swing, price, _ in self.turns
            if cost + price <= self.points
        }
        return tuple(sorted(ends))

    def patches(self) -> list[Patch]:
        if self.turns_freely and self.arrivals:
            return [Patch(tuple(HEADINGS), region_of(cast(Iterable[Hex], self.arrivals)))]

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
    swings = 1 if step_restriction(ship, mode, LEFT) else len(_SWINGS)
    turns = [(_SWINGS[n], abs(_SWINGS[n]) * costs.turn, _TURNS[n]) for n in range(swings)]
    reach = Reach(points, turns, {})
    if not mode_restriction(ship, mode):
        search = _flood if reach.turns_freely else _search
        search(reach, ship, mode, waters)
    return reach


def _entry_costs(ship: Sighting, waters: Waters) -> Callable[[_Place], int | None]:
    """None for a hex that is barred to her."""
    entering = COSTS[ship.hull.ship_class].entering
    terrain, ships = cast(Mapping[_Place, Terrain], waters.terrain), waters.ships

    def cost_of(place: _Place) -> int | None:
        return entering.get(terrain[place]) if place in terrain and place not in ships else None

    return cost_of


def _search(reach: Reach, ship: Sighting, mode: Mode, waters: Waters) -> None:
    """Cheapest first, over every hex and heading."""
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


def _flood(reach: Reach, ship: Sighting, mode: Mode, waters: Waters) -> None:
    """She turns for nothing, so the first way that is found into a hex is the cheapest.

    All go straight on before any turns, which keeps a path from zigzagging. Once she is under way,
    a turn of more than 60° leads only where she could have gone sooner.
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


def poses_in(patches: list[Patch]) -> list[Pose]:
    return [
        Pose(Hex(q, r), heading)
        for patch in patches
        for q, first, last in patch.hexes
        for r in range(first, last + 1)
        for heading in patch.headings
    ]
