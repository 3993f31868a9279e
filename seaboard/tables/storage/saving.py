"""Saving a change to a table: first encoding it, which needs no database, and then storing it."""

from dataclasses import dataclass
from itertools import chain
from typing import Any

from django.db import connection
from django.utils import timezone

from rules.core.audience import SPECTATORS
from rules.core.structs import cached_property
from seaboard.tables.domain.change import Change
from seaboard.tables.domain.handlers.clocks import next_deadline
from seaboard.tables.domain.room import GRANTED, Room
from seaboard.tables.domain.state import Scene
from seaboard.tables.domain.updates import AudienceUpdate
from seaboard.tables.models import (
    Invite,
    LogEntry,
    StoredCommand,
    StoredScene,
    StoredSeat,
    StoredTable,
)
from seaboard.tables.storage import holdings, sizes, snapshots, states, tokens
from seaboard.tables.storage.db import execute
from seaboard.tables.storage.due_times import computer_due
from seaboard.tables.storage.store import FORMAT, Receipt, as_json

_ENTRIES_AT_A_TIME = 100

EntryRow = tuple[str, int, str, int, str]
"""A log entry's table, version, log, position and JSON."""

_TABLES, _SCENES = StoredTable._meta.db_table, StoredScene._meta.db_table
_COMMANDS, _ENTRIES = StoredCommand._meta.db_table, LogEntry._meta.db_table


@dataclass(frozen=True)
class EncodedChange:
    """A change that is ready to be stored, as one version of its table."""

    table_id: str
    version: int
    change: Change
    scene_fields: dict[str, Any] | None
    """The new values for the scene's row, or None if it has not changed."""
    entries: list[EntryRow]
    receipt: Receipt | None
    command: str

    @cached_property
    def size(self) -> int:
        """Return what the command and its log entries add to the table's size."""
        return sizes.size_of([self.command, *(row[-1] for row in self.entries)])


def encode(
    table_id: str,
    version: int,
    change: Change,
    updates: list[AudienceUpdate],
    receipt: Receipt | None = None,
) -> EncodedChange:
    """Return a change, with its updates and its command, ready to be stored."""
    has_changed = change.scene is not change.before.scene or change.needs_full_state
    return EncodedChange(
        table_id=table_id,
        version=version,
        change=change,
        scene_fields=_changing_fields(change.scene) if has_changed else None,
        entries=[
            (table_id, version, update.log_name, entry["n"], body)
            for update in updates
            for entry, body in zip(update.log, update.encoded_log, strict=True)
        ],
        receipt=receipt,
        command=as_json(change.command or receipt.message) if receipt else "",
    )


def create(table_id: str, change: Change, updates: list[AudienceUpdate]) -> None:
    """Store a new table, with its first scene and its first updates."""
    StoredTable.objects.create(id=table_id, format=FORMAT, version=1, updated=timezone.now())
    change.before.room.size = create_scene(table_id, change.scene)
    save(encode(table_id, 1, change, updates))


def is_routine(change: Change) -> bool:
    """Return whether a change is of the usual kind, which `save` never refuses halfway."""
    room, before = change.room, change.before.room
    has_same_access = (room.grant_changes, room.relinks) == (before.grant_changes, before.relinks)
    return has_same_access and not (change.needs_full_state or change.deleted)


def save(encoded: EncodedChange) -> None:
    """Store a change, and add it to its table's size. Call it with the table locked."""
    table_id, change, receipt = encoded.table_id, encoded.change, encoded.receipt
    room = change.room
    # Count from the earlier size, because a save that was rolled back may be tried again.
    room.size = change.before.room.size + encoded.size
    if encoded.scene_fields:
        room.size += _save_scene(table_id, encoded.version, change, encoded.scene_fields)
    if receipt:
        execute(
            f"INSERT INTO {_COMMANDS} (table_id, version, seat, key, body) "
            "VALUES (%s, %s, %s, %s, %s)",
            *(table_id, encoded.version, receipt.seat, receipt.stored_key, encoded.command),
        )
    if room.grant_changes != change.before.room.grant_changes:
        _reset_granted_log(table_id, room)
    insert_entries(encoded.entries)
    _save_room(table_id, encoded.version, change)

    holdings.note_change(table_id, change)
    _revoke_access(table_id, change)
    tokens.replace_tokens(table_id, change, receipt.key if receipt else None)


def _save_room(table_id: str, version: int, change: Change) -> None:
    stamp, table = connection.ops.adapt_datetimefield_value, change.table
    execute(
        f"UPDATE {_TABLES} SET version = %s, room = %s, updated = %s, deadline = %s, "
        "computer_due = %s WHERE id = %s",
        version,
        as_json(table.room),
        stamp(timezone.now()),
        stamp(next_deadline(table)),
        stamp(computer_due(table)),
        table_id,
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
    granted = LogEntry.objects.filter(table_id=table_id, audience=GRANTED)
    room.size -= sizes.size_of_column(granted, "body")
    granted.delete()
    if room.spectators_see_all:
        execute(
            f"INSERT INTO {_ENTRIES} (table_id, version, audience, position, body) "
            f"SELECT table_id, version, %s, position, body FROM {_ENTRIES} "
            "WHERE table_id = %s AND audience = %s AND position > %s",
            *(GRANTED, table_id, SPECTATORS, room.log_starts[GRANTED]),
        )
        room.size += sizes.size_of_column(granted, "body")
        sizes.check_grant_fits(room.size)


def insert_entries(entries: list[EntryRow]) -> None:
    """Insert log entries, many to a statement.

    A busy turn has scores, and one statement for each would cost more than its rules.
    """
    insert = f"INSERT INTO {_ENTRIES} (table_id, version, audience, position, body) VALUES "
    for start in range(0, len(entries), _ENTRIES_AT_A_TIME):
        some = entries[start : start + _ENTRIES_AT_A_TIME]
        execute(insert + ", ".join(["(%s, %s, %s, %s, %s)"] * len(some)), *chain(*some))


def _save_scene(table_id: str, version: int, change: Change, fields: dict[str, Any]) -> int:
    """Store the scene, and a snapshot if a turn begins. Return what that adds to the size."""
    scene, before = change.scene, change.before.scene
    if scene.number == before.number or change.resumes:
        added = states.save_parts(table_id, scene)
        columns = ", ".join(f"{name} = %s" for name in fields)
        update = f"UPDATE {_SCENES} SET {columns} WHERE table_id = %s AND number = %s"
        execute(update, *fields.values(), table_id, scene.number)
    else:
        added = create_scene(table_id, scene)
    if scene.number != before.number:  # The old scene's last state now counts too.
        added += sizes.size_of(map(str, _changing_fields(before).values()))

    if scene.started and (scene.turn != before.turn or change.needs_full_state):
        stored = snapshots.save(
            table_id,
            version,
            scene=scene.number,
            turn=scene.turn if before.started else 1,  # Its first turns may have had no ships.
            resumed=change.resumes,
            state=fields["state"],
            parts=fields["parts"],
        )
        added += sizes.size_of([stored, fields["parts"]])
    return added - states.drop_unused_parts(table_id, scene, before)


def create_scene(table_id: str, scene: Scene) -> int:
    """Store a new scene and its parts, and return what they add to the table's size."""
    row = scene_row(table_id, scene)
    row.save()
    return sizes.size_of([row.title, row.scenario]) + states.save_parts(table_id, scene)


def scene_row(table_id: str, scene: Scene) -> StoredScene:
    """Return the row for a new scene, without storing it."""
    return StoredScene(table_id=table_id, number=scene.number, **_all_fields(scene))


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
    """Return the `state` and `parts` columns of a scene's row, or of a whole snapshot's."""
    return {"state": as_json(states.without_parts(scene)), "parts": as_json(states.digests(scene))}
