"""The order of a browser's seats in "My tables": those that are awaited, and then the latest.

It is kept beside each holding, so that a page of them is read from an index however many there are.
"""

from django.db import connection
from django.utils import timezone

from seaboard.tables.domain.change import Change
from seaboard.tables.models import Holding, StoredSeat
from seaboard.tables.storage.db import execute

_HOLDINGS, _SEATS = Holding._meta.db_table, StoredSeat._meta.db_table


def note_change(table_id: str, change: Change) -> None:
    """Bring up to date the holdings of the seats whose turn has come or gone.

    A new turn or scene counts for every player and GM. Nothing else does, since it may be secret.
    """
    room, now, then = change.room, change.scene, change.before.scene
    seats = set(room.due_seats).symmetric_difference(change.before.room.due_seats)
    if (now.number, now.turn) != (then.number, then.turn):
        seats.update(room.seats)
    if not seats:
        return

    ids_of = f"SELECT id FROM {_SEATS} WHERE table_id = %s AND number IN"
    due = room.due_seats or [0]  # SQL has no empty list, and no stored seat has this number.
    execute(
        f"UPDATE {_HOLDINGS} SET active = %s, is_due = seat_id IN ({ids_of} ({_places(due)})) "
        f"WHERE seat_id IN ({ids_of} ({_places(seats)}))",
        connection.ops.adapt_datetimefield_value(timezone.now()),
        *(table_id, *due, table_id, *seats),
    )


def _places(values: set[int] | list[int]) -> str:
    return ", ".join(["%s"] * len(values))


def seats_in_order(browser: str, start: int, most: int) -> list[StoredSeat]:
    """Return some of a browser's seats, with their tables, from a place in the order."""
    held = Holding.objects.filter(browser=browser).order_by("-is_due", "-active", "-id")
    ids = list(held.values_list("seat_id", flat=True)[start : start + most])
    rows = StoredSeat.objects.select_related("table").in_bulk(ids)
    return [rows[each] for each in ids]
