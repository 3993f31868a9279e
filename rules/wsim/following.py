"""Following the ship ahead: an order that writes an ordinary plot."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from rules.core.hexes import Hex, opposite
from rules.wsim.collisions import would_meet
from rules.wsim.helm import Helm
from rules.wsim.plotting import Run, courses, sail_plot
from rules.wsim.position import Position
from rules.wsim.sea import Lookout
from rules.wsim.ship import Ship

STATION = 3
"""From bow to bow, which leaves one empty hex between the ships."""

_WAKE_KEPT = 8
_LONGEST_LINE_GAP = 6


def wake_after(wake: Sequence[Hex], track: Sequence[Position]) -> list[Hex]:
    return list(_path(wake, track)[:-1][-_WAKE_KEPT:])


def ship_ahead(ship: Ship, lookout: Lookout) -> Ship | None:
    """The nearest friend that lies ahead of her and is going her way."""

    def is_ahead(other: Ship) -> bool:
        q, r = ship.position.relative(other.position.stern)
        on_the_bow = r < 0 and q + r < 0
        turns = (other.position.heading - ship.position.heading) % 6
        return on_the_bow and turns != 3 and not other.lies_still

    friends = filter(is_ahead, lookout.friends_within(ship, _LONGEST_LINE_GAP))
    return min(
        friends, key=lambda o: (ship.position.bow.distance(o.position.stern), o.id), default=None
    )


def keep_station(helm: Helm, leader: Ship, lead: Run, land: frozenset[Hex]) -> Run:
    """The plot that best keeps her in the leader's wake without running into her."""
    return _keep_station(helm, tuple(leader.wake or [leader.position.stern]), lead.track, land)


@lru_cache(maxsize=1024)
def _keep_station(
    helm: Helm, wake: tuple[Hex, ...], lead: tuple[Position, ...], land: frozenset[Hex]
) -> Run:
    path = _path((*_before(wake, lead[0]), *wake), lead)
    ranked = sorted(courses(helm, land), key=lambda course: _off_station(course.end, path))
    runs = (sail_plot(helm, course.plot) for course in ranked)
    return next((run for run in runs if not would_meet(run.track, lead)), sail_plot(helm, ""))


def _before(wake: tuple[Hex, ...], start: Position) -> list[Hex]:
    """Where she would have come from, on the oldest heading that her wake shows."""
    first, second = (*wake, start.bow)[:2]
    heading = next((h for h in range(6) if first.step(h) == second), start.heading)
    return [first.step(opposite(heading), hexes) for hexes in range(_WAKE_KEPT - len(wake), 0, -1)]


def _path(wake: Sequence[Hex], track: Sequence[Position]) -> tuple[Hex, ...]:
    return tuple(spot for spot, _ in groupby([*wake, *(position.bow for position in track)]))


def _off_station(end: Position, path: tuple[Hex, ...]) -> float:
    """Keeping to the wake matters most, then pointing along it, then the distance astern."""
    station = len(path) - 1 - STATION
    place = min(range(len(path) - 1), key=lambda i: (end.bow.distance(path[i]), abs(i - station)))
    astray = end.bow.distance(path[place])
    wanted = path[min(place + 1 + astray, len(path) - 1)]
    misaligned = end.ahead().bow.distance(wanted) - end.bow.distance(wanted) + 1
    crowding = 0.5 if place > station else 0
    return 3 * astray + 0.7 * misaligned + abs(place - station) + crowding
