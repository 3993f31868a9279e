"""The order of a browser's seats in "My tables": those that are awaited, and then the latest.

It is kept beside each holding, so that a page of them is read from an index however many there are.
"""

from datetime import UTC, datetime

from django.db import connection
from django.db.models import Q
from django.utils import timezone

from seaboard.tables.domain.change import Change
from seaboard.tables.models import Holding, StoredSeat
from seaboard.tables.storage.db import execute
from seaboard.tables.storage.salvage import readable_room

ARCHIVED = datetime(2000, 1, 1, tzinfo=UTC)
"""The time that puts an archived table after all the others."""

_HOLDINGS, _SEATS = Holding._meta.db_table, StoredSeat._meta.db_table


def note_change(table_id: str, change: Change) -> None:
    """Bring up to date the holdings of the players and GMs who can tell that something happened.

    Spectators may be thousands, so theirs keep the time at which they joined.
    """
    room, before = change.room, change.before.room
    seats = set(room.due_seats).symmetric_difference(before.due_seats)
    seats.update(
        seat.number
        for seat in room.seats.values()
        if room.archived != before.archived
        or room.last_news.get(seat.audience) != before.last_news.get(seat.audience)
    )
    if not seats:
        return

    ids_of = f"SELECT id FROM {_SEATS} WHERE table_id = %s AND number IN"
    due = room.due_seats or [0]  # SQL has no empty list, and no stored seat has this number.
    execute(
        f"UPDATE {_HOLDINGS} SET active = %s, is_due = seat_id IN ({ids_of} ({_places(due)})) "
        f"WHERE seat_id IN ({ids_of} ({_places(seats)}))",
        connection.ops.adapt_datetimefield_value(ARCHIVED if room.archived else timezone.now()),
        *(table_id, *due, table_id, *seats),
    )


def _places(values: set[int] | list[int]) -> str:
    return ", ".join(["%s"] * len(values))


def page_of_seats(browser: str, start: int, most: int) -> tuple[list[StoredSeat], bool]:
    """Return a browser's seats from a place in the order, and whether more follow them.

    A table is listed once, at its first seat's place, with all the players' seats that are held.
    """
    held = Holding.objects.filter(browser=browser).select_related("seat__table")
    found = list(held.order_by("-is_due", "-active", "-id")[start : start + most + 1])
    if not (page := found[:most]):
        return [], False

    players = Q(id=None)
    for table in {each.seat.table for each in page}:
        players |= Q(table=table, number__in=readable_room(table).room.seats)
    ids = list(StoredSeat.objects.filter(players).values_list("id", flat=True))
    mates = list(held.filter(seat_id__in=set(ids) - {each.seat_id for each in page}))
    earlier = {each.seat.table_id for each in mates if _rank(each) > _rank(page[0])}
    seats = [each.seat for each in page + mates if each.seat.table_id not in earlier]
    return seats, len(found) > most


def _rank(holding: Holding) -> tuple[bool, datetime, int]:
    return holding.is_due, holding.active, holding.id
