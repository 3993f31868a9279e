"""Keeping a lookout: all that follows from where the ships are at one moment."""

from collections.abc import Collection

from rules.voyage.day.aim import visit
from rules.voyage.day.charting import chart_prospect
from rules.voyage.day.meeting import note_meetings
from rules.voyage.day.reckoning import fix_by_place, follow_senior, gives_fix
from rules.voyage.day.sails import look_for_sails, range_to, sight_of, silhouette
from rules.voyage.day.scanning import Viewer, marks_in, scan, viewers_of
from rules.voyage.day.today import Today
from rules.voyage.ship import HORIZON, Ship
from rules.voyage.sight import Sight
from rules.voyage.squares import distance

Eyes = dict[str, list[Viewer]]
"""By ship: her lookout, and then any party of hers."""


def look_out(today: Today, moved: Collection[str] | None = None, night: bool = False) -> None:
    """Ships that have not `moved` look only for sails. Left out, everyone looks at everything."""
    for side in today.state.accounts:
        keep_lookout(today, side, moved, night)
    note_meetings(today)


def keep_lookout(
    today: Today, side: str, moved: Collection[str] | None = None, night: bool = False
) -> None:
    ships = list(today.state.accounts[side].afloat())
    eyes = {ship.id: viewers_of(today, ship, night) for ship in ships}
    for group in _in_touch(today, ships, eyes):
        if moved is None or any(ship.id in moved for ship in group):
            _take_bearings(today, group, eyes)
    look_for_sails(today, side, [viewer for viewers in eyes.values() for viewer in viewers])


def in_touch_with(today: Today, ship: Ship) -> list[Ship]:
    """She, and the friends who share her reckoning."""
    ships = list(today.account(ship).afloat())
    eyes = {each.id: viewers_of(today, each, night=False) for each in ships}
    return next((group for group in _in_touch(today, ships, eyes) if ship in group), [])


def _in_touch(today: Today, ships: list[Ship], eyes: Eyes) -> list[list[Ship]]:
    """Friends between whom there is a chain of sight, with the senior first."""
    for ship in ships:
        lookout, others = eyes[ship.id][0], (other for other in ships if other is not ship)
        ship.consorts = [other.id for other in others if _has_in_sight(today, lookout, other)]

    groups: list[set[str]] = []
    for ship in ships:
        linked = {ship.id, *ship.consorts}
        joined = linked.union(*(group for group in groups if group & linked))
        groups = [group for group in groups if not group & linked] + [joined]
    return [[ship for ship in ships if ship.id in group] for group in groups]


def _has_in_sight(today: Today, lookout: Viewer, friend: Ship) -> bool:
    """Friends in one square keep touch even in the dark."""
    if distance(lookout.square, today.hull(friend).square) > HORIZON:
        return False
    shape = silhouette(today, friend)
    return not range_to(today, lookout, shape) or sight_of(today, lookout, shape) is Sight.SEEN


def _take_bearings(today: Today, group: list[Ship], eyes: Eyes) -> None:
    """The reckoning is corrected first, so that what is seen is charted by the better one."""
    prospects = [(viewer, scan(today, viewer)) for ship in group for viewer in eyes[ship.id]]
    marks = [(by.ship, key) for by, prospect in prospects for key in marks_in(today, prospect)]
    fixed_by = next((key for ship, key in marks if gives_fix(today, ship, key)), None)

    for ship in group:
        today.hull(ship).watch_changed = False
        if fixed_by:
            fix_by_place(today, ship, fixed_by)
        else:
            follow_senior(today, ship, group[0])
            if not eyes[ship.id][0].dark:
                today.hull(ship).fixed_by = None

    for viewer, prospect in prospects:
        chart_prospect(today, viewer, prospect)
        visit(today, viewer)
