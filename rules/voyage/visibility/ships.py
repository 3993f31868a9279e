"""How ships sight other ships."""

from dataclasses import dataclass

from rules.voyage.model import citations
from rules.voyage.model.enums import Craft
from rules.voyage.model.knowledge import Sail
from rules.voyage.model.ship import Ship
from rules.voyage.model.squares import Direction, Square, distance, plus
from rules.voyage.model.tables import CRAFTS
from rules.voyage.visibility.charting import report_sighting
from rules.voyage.visibility.context import CommandContext
from rules.voyage.visibility.sight import Sight, Viewer, sight, spots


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


def silhouette(context: CommandContext, ship: Ship) -> Silhouette:
    """Return a side's ship as she would look to another."""
    side, square = context.hull(ship).side, context.hull(ship).square
    lit, dark = ship.lights, ship.in_the_dark
    return Silhouette(ship.id, ship.name, side, ship.craft, square, ship.heading, lit, dark)


def ships_of_others(context: CommandContext, side: str) -> list[Silhouette]:
    """Return the ships of a side's rivals, and the strangers that can be seen."""
    state = context.state
    rivals = [ship for ship in state.afloat() if context.hull(ship).side != side]
    return [silhouette(context, ship) for ship in rivals] + [
        Silhouette(key, each.name, None, each.craft, each.square, each.heading, each.lit)
        for key, each in state.strangers.items()
        if each.can_be_seen(state.day)
    ]


def range_to(context: CommandContext, viewer: Viewer, other: Silhouette) -> int:
    """Return a viewer's distance from a ship.

    It is 0 for two ships that have just exchanged squares, since they pass close aboard.
    """
    crossed = context.came_from.get(viewer.ship.id), context.came_from.get(other.id)
    return 0 if crossed == (other.square, viewer.square) else distance(viewer.square, other.square)


def sight_of(context: CommandContext, viewer: Viewer, other: Silhouette) -> Sight:
    """Return whether a viewer sees a ship, needs a check to, or cannot."""
    size, dark = CRAFTS[other.craft].size, viewer.dark or other.dark
    return sight(viewer.height, size, range_to(context, viewer, other), dark, other.lit)


def look_for_sails(context: CommandContext, side: str, viewers: list[Viewer]) -> None:
    """Update a side's chart with the other ships that its viewers can see now."""
    for sail in context.state.accounts[side].sails.values():
        sail.seen_by = []

    for other in ships_of_others(context, side):
        for viewer in viewers:
            result = sight_of(context, viewer, other)
            is_spotted = result is Sight.CHECK and spots(context, viewer, other.name)
            if result is Sight.SEEN or is_spotted:
                _chart_sail(context, side, viewer, other)


def _chart_sail(context: CommandContext, side: str, viewer: Viewer, other: Silhouette) -> None:
    """Mark a sighted ship on a side's chart, and name her if she is close enough to hail.

    She is not reported again if she was in sight yesterday.
    """
    state, ship = context.state, viewer.ship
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
        report_sighting(context, viewer, f"a {other.craft}", [square])

    is_known = bool(old and old.name)
    if is_known or range_to(context, viewer, other) == 0:
        sail.name, sail.side = other.name, other.side
    if sail.name and not is_known:
        text = f"{viewer.name} hails the {other.craft} {other.name}."
        context.note(ship, text, citations.STRANGERS)
