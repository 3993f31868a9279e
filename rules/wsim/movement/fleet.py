"""A side's plots taken together: following the ship ahead, and the collisions that it can foresee.

An order to follow only writes an ordinary plot, which is then sailed like any other.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from rules.core.dice import KeyedDice
from rules.core.hexes import Hex, opposite
from rules.core.refusals import Illegal, Restriction
from rules.wsim.model import citations
from rules.wsim.model.events import Released
from rules.wsim.model.position import Position
from rules.wsim.model.sea import Sea, SeaIndex
from rules.wsim.model.ship import Ship
from rules.wsim.model.state import Secrets, State
from rules.wsim.movement.collisions import sail_together, would_meet
from rules.wsim.movement.drift import drift, idle_moves_after
from rules.wsim.movement.plots import Run, courses, hold_course, sail_plot
from rules.wsim.movement.speed import Helm, helm_of

STATION = 3
"""The distance from bow to bow in a line, which leaves one empty hex between the ships."""

_WAKE_KEPT = 8
_LONGEST_LINE_GAP = 6


class Clash(Struct, frozen=True):
    """A collision that a side can foresee."""

    ships: tuple[str, ...]
    spot: Hex


def wake_after(wake: Sequence[Hex], track: Sequence[Position]) -> list[Hex]:
    """Return her wake once she has sailed this track."""
    return list(_path(wake, track)[:-1][-_WAKE_KEPT:])


def ship_ahead(ship: Ship, index: SeaIndex) -> Ship | None:
    """Return the nearest friend that lies ahead of her and is going her way, if any."""

    def is_ahead(other: Ship) -> bool:
        q, r = ship.position.relative(other.position.stern)
        on_the_bow = r < 0 and q + r < 0
        turns = (other.position.heading - ship.position.heading) % 6
        return on_the_bow and turns != 3 and not other.lies_still

    friends = filter(is_ahead, index.friends_within(ship, _LONGEST_LINE_GAP))
    return min(
        friends, key=lambda o: (ship.position.bow.distance(o.position.stern), o.id), default=None
    )


def follow_restriction(ship: Ship, leader_id: str, sea: Sea) -> Restriction | None:
    """Return why she cannot follow that ship, if she cannot."""
    leader = sea.ships.get(leader_id)
    if ship.anchor:
        reason = f"{ship.name} is at anchor, and cannot follow. Weigh first."
        return Restriction(reason, citations.FOLLOWING)
    if not leader or leader is ship or leader.side != ship.side or not leader.able:
        reason = f"{ship.name} can follow only a friend that is still fighting."
        return Restriction(f"{reason} Give her a plot of her own.", citations.FOLLOWING)
    return None


def release_followers(state: State) -> Iterator[Released]:
    """Cancel each order to follow that can no longer be obeyed.

    Following a ship that has stopped would only bring the whole line down on her.
    """
    ships = state.sea.ships
    for ship_id, orders in sorted(state.secrets.items()):
        ship, leader = ships[ship_id], ships.get(orders.leader or "")
        leads_on = leader and leader.side == ship.side and not leader.lies_still
        if orders.leader and not (leads_on and ship.able and not ship.anchor):
            orders.leader = None
            text = f"{ship.name} stops following, and needs a plot of her own."
            if ship.able and not ship.anchor:
                yield Released(
                    text=text, rule=citations.FOLLOWING, secret_to=(ship.side,), ship=ship_id
                )


def keep_station(helm: Helm, leader: Ship, lead: Run, land: frozenset[Hex]) -> Run:
    """Return the run that best keeps her in the leader's wake without running into her."""
    return _keep_station(helm, tuple(leader.wake or [leader.position.stern]), lead.track, land)


@lru_cache(maxsize=1024)
def _keep_station(
    helm: Helm, wake: tuple[Hex, ...], lead: tuple[Position, ...], land: frozenset[Hex]
) -> Run:
    path = _path((*_earlier_wake(wake, lead[0]), *wake), lead)
    ranked = sorted(courses(helm, land), key=lambda course: _off_station(course.end, path))
    runs = (sail_plot(helm, course.plot) for course in ranked)
    return next((run for run in runs if not would_meet(run.track, lead)), sail_plot(helm, ""))


def _earlier_wake(wake: tuple[Hex, ...], start: Position) -> list[Hex]:
    """Return the hexes that she would have come from, on the oldest heading in her wake."""
    first, second = (*wake, start.bow)[:2]
    heading = next((h for h in range(6) if first.step(h) == second), start.heading)
    return [first.step(opposite(heading), hexes) for hexes in range(_WAKE_KEPT - len(wake), 0, -1)]


def _path(wake: Sequence[Hex], track: Sequence[Position]) -> tuple[Hex, ...]:
    """Return the hexes of a wake and then of a track, without consecutive repeats."""
    return tuple(spot for spot, _ in groupby([*wake, *(position.bow for position in track)]))


def _off_station(end: Position, path: tuple[Hex, ...]) -> float:
    """Return how far a position is from her station in the line, as a cost.

    Keeping to the wake matters most, then pointing along it, and then the distance astern.
    """
    station = len(path) - 1 - STATION
    place = min(range(len(path) - 1), key=lambda i: (end.bow.distance(path[i]), abs(i - station)))
    astray = end.bow.distance(path[place])
    wanted = path[min(place + 1 + astray, len(path) - 1)]
    misaligned = end.ahead().bow.distance(wanted) - end.bow.distance(wanted) + 1
    crowding = 0.5 if place > station else 0
    return 3 * astray + 0.7 * misaligned + abs(place - station) + crowding


def runs_of(secrets: Mapping[str, Secrets], index: SeaIndex) -> dict[str, Run]:
    """Return the run of each ship that has a plot.

    A leader with no plot yet is taken to hold her course.
    """
    runs: dict[str, Run] = {}
    for ship_id, orders in secrets.items():
        if orders.plot is not None:
            for link in _line_ahead_of(ship_id, secrets, runs, index):
                runs[link] = _run_of(link, secrets[link], runs, index)
    return {ship: run for ship, run in runs.items() if secrets[ship].plot is not None}


def _line_ahead_of(
    ship_id: str, secrets: Mapping[str, Secrets], runs: Mapping[str, Run], index: SeaIndex
) -> list[str]:
    """Return her and the leaders she depends on whose runs are not yet known, foremost first."""
    line: list[str] = []
    link: str | None = ship_id
    while link and link not in runs:
        if link in line:
            name = index.sea.ships[link].name
            reason = f"{name} would be following herself round a ring. Give one ship a plot."
            raise Illegal(reason, citations.FOLLOWING)
        line.append(link)
        link = secrets[link].leader
    return line[::-1]


def _run_of(ship_id: str, orders: Secrets, runs: Mapping[str, Run], index: SeaIndex) -> Run:
    sea = index.sea
    helm = helm_of(sea.ships[ship_id], sea.wind)
    if orders.leader:
        return keep_station(helm, sea.ships[orders.leader], runs[orders.leader], index.land)
    if orders.plot is None:
        return hold_course(helm, index.obstacles)
    return sail_plot(helm, orders.plot, index.land)


def clashes(runs: Mapping[str, Run], index: SeaIndex) -> list[Clash]:
    """Return the collisions among these runs, and with the ships known to be lying still."""
    sea = index.sea
    still = {ship.id: (ship.position,) for ship in sea.ships.values() if ship.lies_still}
    tracks = still | {ship: run.track for ship, run in runs.items()}
    if len(tracks) < 2:
        return []

    # It does not matter here who would win a contested hex, so these are not the game's dice.
    dice = KeyedDice(b"")
    movement = sail_together(dict(sorted(tracks.items())), dice)
    moved = {ship: _moved_to(sea.ships[ship], end) for ship, end in movement.ends.items()}
    collisions = movement.collisions + drift(replace(sea, ships=moved), dice).collisions

    ours = (met for met in collisions if not runs.keys().isdisjoint(met.ships))
    return [Clash(tuple(sorted(met.ships)), met.spot) for met in ours]


def _moved_to(ship: Ship, end: Position) -> Ship:
    return replace(ship, position=end, idle_moves=idle_moves_after(ship, end))
