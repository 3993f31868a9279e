"""Loading and locking tables. A game is loaded from its state, never by running the rules again."""

from dataclasses import dataclass

import msgspec
from django.db import connection

from rules.core.structs import parse
from seaboard.errors import Damaged, Unknown
from seaboard.library.messages import Message
from seaboard.tables.domain.commands import CommandId
from seaboard.tables.domain.room import Room, Seat, SignedInSeat
from seaboard.tables.domain.state import Table
from seaboard.tables.models import LogEntry, StoredCommand, StoredScene, StoredTable
from seaboard.tables.storage import damage, states
from seaboard.tables.storage.db import fetch_rows, read_snapshot
from seaboard.tables.storage.history import History

FORMAT = 2
LOG_PAGE = 100

_TABLES = StoredTable._meta.db_table
_COMMANDS, _ENTRIES = StoredCommand._meta.db_table, LogEntry._meta.db_table


@dataclass(frozen=True)
class Receipt:
    """A command, as it is kept to make sure that it acts only once."""

    seat: int
    key: str
    message: Message
    relinks: int = 0
    """How many links the seat had had before the one that sent it."""

    @classmethod
    def of(cls, seat: Seat, message: Message) -> "Receipt":
        """Return the receipt for a seat's message. Refuse a message with no valid `id`."""
        relinks = seat.relinks if isinstance(seat, SignedInSeat) else 0
        return cls(seat.number, parse(message, CommandId).id, message, relinks)

    @property
    def stored_key(self) -> str:
        """Return a key that no other link of the seat can choose, since an id holds no tab."""
        return f"{self.key}\t{self.relinks}" if self.relinks else self.key


def lock(table_id: str) -> int:
    """Lock a table until the transaction ends, and return its version.

    It raises `Unknown` if there is no such table. On SQLite the transaction has already locked the
    whole database.
    """
    query = f"SELECT version FROM {_TABLES} WHERE id = %s {_locking()}"
    for (version,) in fetch_rows(query, table_id):
        return int(version)
    raise Unknown


@read_snapshot()
def load(table_id: str) -> tuple[Table, int]:
    """Return a table and its version, or raise `Damaged`. Its views have yet to be validated."""
    row = StoredTable.objects.filter(id=table_id).first()
    if row is None:
        raise Unknown
    with damage.guard_load(table_id, row.version):
        room = room_of(row)
        scene, turn = states.load_scene(live_scene(table_id, room)), room.spectators_turn
        delayed_scene = History(table_id).shown_at(scene, turn) if turn else None
    return Table(room, scene, delayed_scene), row.version


def room_of(row: StoredTable) -> Room:
    """Return the room that a row holds. Raise `Damaged` if its format is too new."""
    if row.format > FORMAT:
        raise Damaged("This table was saved by a newer Seaboard. Upgrade the server to open it.")
    return msgspec.json.decode(row.room, type=Room)


def live_scene(table_id: str, room: Room) -> StoredScene:
    """Return the row of the scene that a room is playing."""
    scenes = StoredScene.objects.filter(table_id=table_id)
    return scenes.get(number=room.scene) if room.scene else scenes.latest("number")


def version_of(table_id: str) -> int | None:
    """Return a table's version, or None if it has been deleted."""
    return versions([table_id]).get(table_id)


def versions(table_ids: list[str]) -> dict[str, int]:
    """Return the version of each of some tables, leaving out any that has been deleted."""
    places = ", ".join(["%s"] * len(table_ids))
    return dict(fetch_rows(f"SELECT id, version FROM {_TABLES} WHERE id IN ({places})", *table_ids))


def lock_if_current(table_id: str, version: int, receipt: Receipt | None) -> bool:
    """Lock a table if it has a version and has not accepted a command, and return whether it has.

    It is `lock` and `was_accepted` in one query, for the usual case.
    """
    query = (
        f"SELECT 1 FROM {_TABLES} WHERE id = %s AND version = %s AND NOT EXISTS "
        f"(SELECT 1 FROM {_COMMANDS} WHERE table_id = %s AND seat = %s AND key = %s) {_locking()}"
    )
    command = (receipt.seat, receipt.stored_key) if receipt else (None, None)
    return bool(fetch_rows(query, table_id, version, table_id, *command))


def _locking() -> str:
    return "FOR NO KEY UPDATE" if connection.features.has_select_for_update else ""


def was_accepted(table_id: str, receipt: Receipt) -> bool:
    """Return whether the same link has already had a command with this id accepted."""
    query = f"SELECT 1 FROM {_COMMANDS} WHERE table_id = %s AND seat = %s AND key = %s"
    return bool(fetch_rows(query, table_id, receipt.seat, receipt.stored_key))


def latest_entries(
    table_id: str, room: Room, audience: str, most: int = LOG_PAGE
) -> list[msgspec.Raw]:
    """Return the last entries of an audience's log, oldest first."""
    length = room.log_lengths.get(room.log_name(audience), 0)
    return log_page(table_id, room, audience, length + 1, most)


def log_page(
    table_id: str, room: Room, audience: str, before: int, most: int = LOG_PAGE
) -> list[msgspec.Raw]:
    """Return the entries of an audience's log that come just before a position, oldest first."""
    name = room.log_name(audience)
    newest = fetch_rows(
        f"SELECT position, body FROM {_ENTRIES} WHERE table_id = %s AND audience = %s "
        "AND position > %s AND position < %s ORDER BY position DESC LIMIT %s",
        table_id,
        name,
        room.log_starts.get(name, 0),
        before,
        most,
    )
    return [
        msgspec.Raw(damage.readable_entry(name, position, body))
        for position, body in reversed(newest)
    ]


def as_json(value: object) -> str:
    """Return a value's JSON, as text for a column."""
    return msgspec.json.encode(value).decode()
