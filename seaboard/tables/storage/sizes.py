"""The limit on a table's size, and what a table does as it nears it.

`Room.size` counts the text that a table has stored for good. It is never less than what that text
takes in an export, so the export of a table that is within the limit is within it too. It is shown
to nobody, since it would reveal how much had been done in secret.
"""

from collections.abc import Iterable
from typing import Any

from django.conf import settings
from django.db.models import Count, Func, IntegerField, QuerySet, Sum
from django.db.models.functions import Length

from seaboard.errors import TooLarge
from seaboard.tables.domain.change import Change
from seaboard.tables.domain.room import Room

MEGABYTES = 200
LARGEST_TABLE = MEGABYTES * 2**20

_BYTES_FOR_A_ROW = 80
"""More than an export puts around one log entry or turn."""

# These are shares of the limit.
_FOR_SPECTATORS = 0.1
_WARN_DISCREETLY, _WARN, _ARCHIVE = 0.75, 0.8, 0.95
_REFUSE = 0.99
"""The rest is for the room and the live state, which are rewritten and so are not counted."""


def size_of(texts: Iterable[str]) -> int:
    """Return what some stored texts add to a table's size."""
    rows = list(texts)
    return _weigh(len(rows), sum(map(len, rows)), sum(map(len, map(str.encode, rows))))


def size_of_column(rows: "QuerySet[Any]", column: str) -> int:
    """Return `size_of` one column of some rows, without fetching it."""
    lengths = {"letters": Sum(Length(column), default=0), "octets": Sum(_Bytes(column), default=0)}
    return _weigh(**rows.aggregate(rows=Count("pk"), **lengths))


def _weigh(rows: int, letters: int, octets: int) -> int:
    """Return the size of some text. A letter outside ASCII may be exported as a six-byte escape."""
    return rows * _BYTES_FOR_A_ROW + letters + 5 * (octets - letters)


class _Bytes(Func):
    """The length of a text in bytes. SQLite has had `OCTET_LENGTH` only since 3.43."""

    function = "OCTET_LENGTH"
    output_field = IntegerField()

    def as_sqlite(self, compiler: Any, connection: Any, **context: Any) -> Any:
        template = "LENGTH(CAST(%(expressions)s AS BLOB))"
        return self.as_sql(compiler, connection, template=template, **context)


def check_fits(size: int) -> None:
    """Refuse whatever would give a table this size, if that is too much."""
    if _is_past(_REFUSE, size):
        raise TooLarge(f"That would make the table too large: the limit is {MEGABYTES} MB.")


def check_grant_fits(size: int) -> None:
    """Refuse a grant whose copy of the spectators' log would leave a table full."""
    if _is_past(_ARCHIVE, size):
        raise TooLarge(f"The spectators' log would fill the table: the limit is {MEGABYTES} MB.")


def count_spectators_command(room: Room, size: int) -> None:
    """Count what a spectator adds, and refuse it once the spectators' share is used up."""
    room.spectators_size += size
    if _is_past(_FOR_SPECTATORS, room.spectators_size):
        raise TooLarge(
            f"The spectators have used their share, a tenth of the table's {MEGABYTES} MB."
        )


def warn_or_archive(change: Change) -> None:
    """Add to a change the warning that its table is nearly full, or archive one that is full.

    A warning first waits for a change that everyone can see, so that it reveals no secret order.
    """
    room = change.room
    if not room.is_nearly_full and _is_past(
        _WARN_DISCREETLY if _is_public(change) else _WARN, room.size
    ):
        room.is_nearly_full = True
        change.announce(
            f"This table has used three quarters of its {MEGABYTES} MB, and will be archived when "
            "it is full. Finish this game, and start the next at a new table."
        )

    if _is_past(_ARCHIVE, room.size) and not room.archived:
        if change.before.room.archived:
            raise TooLarge(f"This table is full, and cannot reopen: the limit is {MEGABYTES} MB.")
        room.archived = room.is_full = True
        change.announce("This table is full, and is archived. It can still be read and exported.")
    room.is_full &= room.archived


def _is_public(change: Change) -> bool:
    everyone = change.before.audiences
    return any(pending.logs.issuperset(everyone) for pending in change.pending)


def _is_past(share: float, size: int) -> bool:
    return size > share * LARGEST_TABLE and bool(settings.SEABOARD_LIMITS)
