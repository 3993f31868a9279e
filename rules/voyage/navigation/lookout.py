"""Keeping a lookout: the fixes, charting and sightings that follow from where ships are now."""

from collections.abc import Collection
from itertools import chain

from rules.voyage.model.ship import HORIZON, Ship
from rules.voyage.model.squares import distance
from rules.voyage.navigation.aim import visit
from rules.voyage.navigation.reckoning import fix_by_place, follow_senior, gives_fix
from rules.voyage.visibility.charting import chart_sightings
from rules.voyage.visibility.context import CommandContext
from rules.voyage.visibility.meetings import record_meetings
from rules.voyage.visibility.ships import look_for_sails, range_to, sight_of, silhouette
from rules.voyage.visibility.sight import Sight, Viewer, marks_in, scan, viewers_of

ViewersByShip = dict[str, list[Viewer]]
"""Each ship's lookout, and then any party of hers."""


def update_sight(
    context: CommandContext, moved: Collection[str] | None = None, night: bool = False
) -> None:
    """Have every side look round, and record any new meetings.

    Ships that have not `moved` look only for sails. If it is left out, everyone looks at
    everything.
    """
    for side in context.state.accounts:
        update_side_sight(context, side, moved, night)
    record_meetings(context)


def update_side_sight(
    context: CommandContext, side: str, moved: Collection[str] | None = None, night: bool = False
) -> None:
    """Have one side look round, as in `update_sight`."""
    ships = list(context.state.accounts[side].afloat())
    viewers_by_ship = {ship.id: viewers_of(context, ship, night) for ship in ships}
    for group in _group_by_sight(context, ships, viewers_by_ship):
        if moved is None or any(ship.id in moved for ship in group):
            _take_bearings(context, group, viewers_by_ship)
    look_for_sails(context, side, list(chain.from_iterable(viewers_by_ship.values())))


def in_touch_with(context: CommandContext, ship: Ship) -> list[Ship]:
    """Return a ship and the friends who share her reckoning."""
    ships = list(context.knowledge(ship).afloat())
    viewers_by_ship = {each.id: viewers_of(context, each, night=False) for each in ships}
    groups = _group_by_sight(context, ships, viewers_by_ship)
    return next((group for group in groups if ship in group), [])


def _group_by_sight(
    context: CommandContext, ships: list[Ship], viewers_by_ship: ViewersByShip
) -> list[list[Ship]]:
    """Set each ship's consorts, and return the groups that a chain of sight links.

    The senior of each group comes first.
    """
    for ship in ships:
        lookout = viewers_by_ship[ship.id][0]
        others = (other for other in ships if other is not ship)
        ship.consorts = [other.id for other in others if _has_in_sight(context, lookout, other)]

    groups: list[set[str]] = []
    for ship in ships:
        linked = {ship.id, *ship.consorts}
        joined = linked.union(*(group for group in groups if group & linked))
        groups = [group for group in groups if not group & linked] + [joined]
    return [[ship for ship in ships if ship.id in group] for group in groups]


def _has_in_sight(context: CommandContext, lookout: Viewer, friend: Ship) -> bool:
    """Return whether a lookout sees a friend. Friends in one square do, even in the dark."""
    if distance(lookout.square, context.hull(friend).square) > HORIZON:
        return False
    shape = silhouette(context, friend)
    return not range_to(context, lookout, shape) or sight_of(context, lookout, shape) is Sight.SEEN


def _take_bearings(
    context: CommandContext, group: list[Ship], viewers_by_ship: ViewersByShip
) -> None:
    """Correct a group's reckoning, and then chart what it sees by the better reckoning."""
    scans = [(by, scan(context, by)) for ship in group for by in viewers_by_ship[ship.id]]
    marks = [(by.ship, key) for by, visible in scans for key in marks_in(context, visible)]
    fixed_by = next((key for ship, key in marks if gives_fix(context, ship, key)), None)

    for ship in group:
        context.hull(ship).watch_changed = False
        if fixed_by:
            fix_by_place(context, ship, fixed_by)
        else:
            follow_senior(context, ship, group[0])
            if not viewers_by_ship[ship.id][0].dark:
                context.hull(ship).fixed_by = None

    for viewer, visible in scans:
        chart_sightings(context, viewer, visible)
        visit(context, viewer)
