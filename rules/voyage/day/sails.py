"""Ships sighting ships."""

from dataclasses import dataclass

from rules.voyage import rulebook
from rules.voyage.account import Sail
from rules.voyage.day.charting import report
from rules.voyage.day.scanning import Viewer, spots
from rules.voyage.day.today import Today
from rules.voyage.ship import Ship
from rules.voyage.sight import Sight, sight
from rules.voyage.squares import Direction, Square, distance, plus
from rules.voyage.tables import CRAFTS
from rules.voyage.terms import Craft


@dataclass(frozen=True)
class Silhouette:
    """Any ship, as she would look to another."""

    id: str
    name: str
    side: str | None
    craft: Craft
    square: Square
    heading: Direction
    lit: bool
    dark: bool = False


def silhouette(today: Today, ship: Ship) -> Silhouette:
    hull = today.hull(ship)
    return Silhouette(
        ship.id,
        ship.name,
        hull.side,
        ship.craft,
        hull.square,
        ship.heading,
        ship.lights,
        ship.in_the_dark,
    )


def others_than(today: Today, side: str) -> list[Silhouette]:
    state = today.state
    rivals = [silhouette(today, ship) for ship in state.afloat() if today.hull(ship).side != side]
    return rivals + [
        Silhouette(key, each.name, None, each.craft, each.square, each.heading, each.lit)
        for key, each in state.strangers.items()
        if each.can_be_seen(state.day)
    ]


def range_to(today: Today, viewer: Viewer, other: Silhouette) -> int:
    """Two ships that exchange squares pass close aboard."""
    crossed = today.came_from.get(viewer.ship.id), today.came_from.get(other.id)
    return 0 if crossed == (other.square, viewer.square) else distance(viewer.square, other.square)


def sight_of(today: Today, viewer: Viewer, other: Silhouette) -> Sight:
    size, dark = CRAFTS[other.craft].size, viewer.dark or other.dark
    return sight(viewer.height, size, range_to(today, viewer, other), dark, other.lit)


def look_for_sails(today: Today, side: str, viewers: list[Viewer]) -> None:
    for sail in today.state.accounts[side].sails.values():
        sail.seen_by = []

    for other in others_than(today, side):
        for viewer in viewers:
            result = sight_of(today, viewer, other)
            if result is Sight.SEEN or (result is Sight.CHECK and spots(today, viewer, other.name)):
                _mark(today, side, viewer, other)


def _mark(today: Today, side: str, viewer: Viewer, other: Silhouette) -> None:
    """A sail that was in sight yesterday is nothing new."""
    state, ship = today.state, viewer.ship
    sighted, sails = state.bearings[side].sails, state.accounts[side].sails
    sighted += [other.id] if other.id not in sighted else []
    number = str(sighted.index(other.id) + 1)

    old, square = sails.get(number), plus(other.square, state.offset(ship))
    seen_by = old.seen_by if old else []
    seen_by += [ship.id] if not viewer.ashore else []
    sail = sails[number] = Sail(other.craft, square, other.heading, state.day, seen_by)
    if viewer.square == other.square and not viewer.dark:
        sail.seaward = state.seaward(other.id)
    elif old and (old.square, old.heading) == (square, other.heading):
        sail.seaward = old.seaward
    if not old or old.day < state.day - 1:
        report(today, viewer, f"a {other.craft}", [square])

    is_known = bool(old and old.name)
    if is_known or range_to(today, viewer, other) == 0:
        sail.name, sail.side = other.name, other.side
    if sail.name and not is_known:
        today.note(ship, f"{viewer.name} hails the {other.craft} {other.name}.", rulebook.STRANGERS)
