"""Saving and loading tables. A game is loaded from its state, never by running the rules again."""

from dataclasses import dataclass
from itertools import chain
from typing import Any

import msgspec
from django.db import connection
from django.utils import timezone

from rules.core.audience import SPECTATORS
from rules.core.structs import parse
from seaboard.errors import Damaged, Unknown
from seaboard.library.messages import Message
from seaboard.tables.domain.change import Change, Entry
from seaboard.tables.domain.commands import CommandId
from seaboard.tables.domain.handlers.clocks import next_deadline
from seaboard.tables.domain.room import GRANTED, Room, Seat, SignedInSeat
from seaboard.tables.domain.state import Scene, Table
from seaboard.tables.domain.updates import AudienceUpdate
from seaboard.tables.models import (
    Invite,
    LogEntry,
    Snapshot,
    StoredCommand,
    StoredScene,
    StoredSeat,
    StoredTable,
)
from seaboard.tables.storage import damage, states, tokens
from seaboard.tables.storage.db import execute, fetch_rows, read_snapshot
from seaboard.tables.storage.due_times import computer_due
from seaboard.tables.storage.history import History

FORMAT = 1
LOG_PAGE = 100
_ENTRIES_AT_A_TIME = 100

EntryRow = tuple[str, int, str, int, str]

_TABLES, _SCENES = StoredTable._meta.db_table, StoredScene._meta.db_table
_COMMANDS, _ENTRIES = StoredCommand._meta.db_table, LogEntry._meta.db_table
_SNAPSHOTS = Snapshot._meta.db_table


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


def create(table_id: str, change: Change, updates: list[AudienceUpdate]) -> None:
    """Store a new table, with its first scene and its first updates."""
    StoredTable.objects.create(id=table_id, format=FORMAT, version=1, updated=timezone.now())
    create_scene(table_id, change.scene)
    save(table_id, 1, change, updates, None)


def create_scene(table_id: str, scene: Scene) -> None:
    """Store a new scene and its parts."""
    StoredScene.objects.create(table_id=table_id, number=scene.number, **_all_fields(scene))
    states.save_parts(table_id, scene)


def rewrite_scene(table_id: str, scene: Scene) -> None:
    """Store the whole of a scene over whatever is there, which may be damaged."""
    fields = _all_fields(scene)
    StoredScene.objects.update_or_create(fields, table_id=table_id, number=scene.number)
    states.restore_parts(table_id, states.parts_of(scene))


def _all_fields(scene: Scene) -> dict[str, Any]:
    return {
        "ruleset": scene.game.id,
        "title": storable_text(scene.scenario.title),
        "practice": scene.practice,
        "scenario": as_json(scene.scenario),
        **_changing_fields(scene),
    }


def storable_text(text: str) -> str:
    """Return text with a visible symbol for each NUL, which PostgreSQL cannot store."""
    return text.replace("\0", "\N{SYMBOL FOR NULL}")


def lock(table_id: str) -> int:
    """Lock a table until the transaction ends, and return its version.

    It raises `Unknown` if there is no such table. On SQLite the transaction has already locked the
    whole database.
    """
    locking = "FOR NO KEY UPDATE" if connection.features.has_select_for_update else ""
    query = f"SELECT version FROM {_TABLES} WHERE id = %s {locking}"
    for (version,) in fetch_rows(query, table_id):
        return int(version)
    raise Unknown


def save(
    table_id: str,
    version: int,
    change: Change,
    updates: list[AudienceUpdate],
    receipt: Receipt | None,
) -> None:
    """Store the command, its events and the new state, in the transaction that locked the table."""
    stamp = connection.ops.adapt_datetimefield_value
    execute(
        f"UPDATE {_TABLES} SET version = %s, room = %s, updated = %s, deadline = %s, "
        "computer_due = %s WHERE id = %s",
        version,
        as_json(change.room),
        stamp(timezone.now()),
        stamp(next_deadline(change.table)),
        stamp(computer_due(change.table)),
        table_id,
    )
    if change.scene is not change.before.scene or change.needs_full_state:
        _save_scene(table_id, version, change)
    if receipt:
        _save_receipt(table_id, version, receipt)
    if change.room.grant_changes != change.before.room.grant_changes:
        _reset_granted_log(table_id, change.room)
    _save_logs(table_id, version, updates)
    _revoke_access(table_id, change)
    tokens.replace_tokens(table_id, change, receipt.key if receipt else None)


def _save_receipt(table_id: str, version: int, receipt: Receipt) -> None:
    execute(
        f"INSERT INTO {_COMMANDS} (table_id, version, seat, key, body) VALUES (%s, %s, %s, %s, %s)",
        table_id,
        version,
        receipt.seat,
        receipt.stored_key,
        as_json(receipt.message),
    )


def _revoke_access(table_id: str, change: Change) -> None:
    """Delete the seats, the invites or the whole table that a change has removed.

    A spent invite is made again when it is next asked for.
    """
    if removed := change.room.removed[len(change.before.room.removed) :]:
        StoredSeat.objects.filter(table_id=table_id, number__in=removed).delete()
    if change.spent_invites:
        Invite.objects.filter(table_id=table_id, role__in=change.spent_invites).delete()
    if change.deleted:
        StoredTable.objects.filter(id=table_id).delete()


def _reset_granted_log(table_id: str, room: Room) -> None:
    """Delete the log of the last grant. A new grant's begins as a copy of the public one."""
    LogEntry.objects.filter(table_id=table_id, audience=GRANTED).delete()
    if room.spectators_see_all:
        execute(
            f"INSERT INTO {_ENTRIES} (table_id, version, audience, position, body) "
            f"SELECT table_id, version, %s, position, body FROM {_ENTRIES} "
            "WHERE table_id = %s AND audience = %s AND position > %s",
            GRANTED,
            table_id,
            SPECTATORS,
            room.log_starts[GRANTED],
        )


def _save_logs(table_id: str, version: int, updates: list[AudienceUpdate]) -> None:
    entries = ((update.log_name, entry) for update in updates for entry in update.log)
    insert_entries([entry_row(table_id, version, name, entry) for name, entry in entries])


def entry_row(table_id: str, version: int, audience: str, entry: Entry) -> EntryRow:
    """Return a log entry as a row for `insert_entries`."""
    return table_id, version, audience, entry["n"], as_json(entry)


def insert_entries(entries: list[EntryRow]) -> None:
    """Insert log entries, many to a statement.

    A busy turn has scores, and one statement for each would cost more than its rules.
    """
    insert = f"INSERT INTO {_ENTRIES} (table_id, version, audience, position, body) VALUES "
    for start in range(0, len(entries), _ENTRIES_AT_A_TIME):
        some = entries[start : start + _ENTRIES_AT_A_TIME]
        execute(insert + ", ".join(["(%s, %s, %s, %s, %s)"] * len(some)), *chain(*some))


def _save_scene(table_id: str, version: int, change: Change) -> None:
    scene, before, fields = change.scene, change.before.scene, _changing_fields(change.scene)
    if scene.number == before.number or change.resumes:
        states.save_parts(table_id, scene)
        columns = ", ".join(f"{name} = %s" for name in fields)
        update = f"UPDATE {_SCENES} SET {columns} WHERE table_id = %s AND number = %s"
        execute(update, *fields.values(), table_id, scene.number)
    else:
        create_scene(table_id, scene)

    if scene.started and (scene.turn != before.turn or change.needs_full_state):
        execute(
            f"INSERT INTO {_SNAPSHOTS} (table_id, version, scene, turn, state, parts, resumed) "
            "VALUES (%s, %s, %s, %s, %s, %s, %s)",
            table_id,
            version,
            scene.number,
            scene.turn if before.started else 1,  # Its first turns may have had no ships.
            fields["state"],
            fields["parts"],
            change.resumes,
        )
    states.drop_unused_parts(table_id, scene, before)


def _changing_fields(scene: Scene) -> dict[str, Any]:
    return {
        "status": scene.status.value,
        "dice_key": scene.dice_key.hex(),
        "spent_keys": " ".join(key.hex() for key in scene.spent_keys),
        "key_notes": as_json(scene.key_notes),
        "turn": scene.turn,
        "options": as_json(scene.options),
        **state_fields(scene),
    }


def state_fields(scene: Scene) -> dict[str, str]:
    """Return the `state` and `parts` columns of a scene's or a snapshot's row."""
    return {"state": as_json(states.without_parts(scene)), "parts": as_json(states.digests(scene))}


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
