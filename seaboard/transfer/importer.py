"""Imports a table. All of it is validated first, and then it is stored in one transaction."""

from dataclasses import dataclass
from functools import partial

import msgspec
from django.db import transaction
from django.utils import timezone
from msgspec import Struct

from rules.core.audience import SPECTATORS
from rules.core.refusals import Malformed
from seaboard.errors import Conflict
from seaboard.tables.domain.change import Change
from seaboard.tables.domain.room import GRANTED, Role, Room
from seaboard.tables.domain.state import Scene
from seaboard.tables.live.cached_table import CachedTable
from seaboard.tables.models import Snapshot, StoredPart, StoredTable
from seaboard.tables.storage import quotas, states, store, tokens, upgrades
from seaboard.transfer.format import Line, Logs
from seaboard.transfer.logs import check_log, log_length
from seaboard.transfer.reading import ReadRecord, ReadTable
from seaboard.transfer.validate import ImportedScene, check_room, read_scenes


@dataclass(frozen=True)
class ValidatedTable:
    """A table that is ready to be stored, under a new id."""

    table_id: str
    version: int
    room: Room
    scenes: list[Scene]
    has_new_key: bool
    snapshots: list[Snapshot]
    parts: list[StoredPart]
    entries: list[store.EntryRow]


class NewSeat(Struct):
    """A seat at an imported table, with its new token."""

    seat: int
    name: str
    role: Role
    side: str | None
    """The name of its side."""
    host: bool
    token: str


class Imported(Struct):
    """A table that has been imported, with the new ways in to it."""

    table: str
    title: str
    seats: list[NewSeat]
    spectators: str
    """The spectators' invite. They have no seats until they use it."""


def validate_import(file: ReadTable | ReadRecord) -> ValidatedTable:
    """Return a file's table ready to be stored, or refuse it. It does not use the database."""
    if isinstance(file, ReadRecord):
        raise Conflict(
            "That file is one person's record of an unfinished table. It lacks the other sides' "
            "secrets, so it cannot be played on: ask the GM or the server's operator for their "
            "export. The page /import/ opens a record to be read."
        )

    scenes, table_id = read_scenes(file), tokens.new_table_id()
    for name, log in file.logs.items():
        check_log(name, log)
    check_room(file.room, scenes, file.logs)

    room, logs = _with_a_public_log(file.room, file.logs)
    lengths = {name: log_length(log) for name, log in logs.items()}
    room = msgspec.structs.replace(
        room, log_lengths=lengths, revisions={}, last_news={}, relinks={}
    )
    room.seats = dict(sorted(room.seats.items()))
    snapshots = [row for imported in scenes.values() for row in _snapshot_rows(table_id, imported)]
    if len({row.version for row in snapshots}) < len(snapshots):
        raise Malformed("Two turns in that file begin at the same moment.")
    entries = [
        store.entry_row(table_id, line.moment, name, line.entry)
        for name, log in logs.items()
        for line in log
    ]
    moments = [line.moment for log in file.logs.values() for line in log]
    return ValidatedTable(
        table_id=table_id,
        version=max([0, *moments, *(row.version for row in snapshots)]),
        room=room,
        scenes=[imported.scene for imported in scenes.values()],
        has_new_key=scenes[room.scene].has_new_key,
        snapshots=snapshots,
        parts=_part_rows(table_id, [then for each in scenes.values() for _, then in each.turns]),
        entries=entries,
    )


def _with_a_public_log(room: Room, logs: Logs) -> tuple[Room, Logs]:
    """Upgrade a file whose spectators' log holds what a grant showed them."""
    rows = {
        name: [(line.moment, line.entry) for line in logs.get(name, [])]
        for name in (SPECTATORS, upgrades.PUBLIC)
    }
    plain = msgspec.to_builtins(room)
    if GRANTED in logs or not (split := upgrades.split_spectators_log(plain, rows)):
        return room, logs

    kept = {name: log for name, log in logs.items() if name not in rows}
    for name, log in split.items():
        kept[name] = [Line(moment=moment, scene=0, key=0, entry=entry) for moment, entry in log]
    return msgspec.convert(plain, Room), kept


def _snapshot_rows(table_id: str, imported: ImportedScene) -> list[Snapshot]:
    """Return a row for the start of each of a scene's turns."""
    return [
        Snapshot(
            table_id=table_id,
            version=saved.moment,
            scene=then.number,
            turn=saved.turn,
            resumed=saved.resumed,
            **store.state_fields(then),
        )
        for saved, then in imported.turns
    ]


def _part_rows(table_id: str, scenes: list[Scene]) -> list[StoredPart]:
    """Return a row for each distinct large part of these scenes' states."""
    parts = {
        digest: getattr(scene.state, name)
        for scene in scenes
        for name, digest in states.digests(scene).items()
    }
    return [
        StoredPart(table_id=table_id, digest=digest, body=store.as_json(part))
        for digest, part in parts.items()
    ]


@transaction.atomic
def store_import(validated: ValidatedTable) -> Imported:
    """Store a validated table, announce the import in its logs, and issue new tokens."""
    quotas.check_table_quota()
    table_id = validated.table_id
    StoredTable.objects.create(
        id=table_id,
        format=store.FORMAT,
        version=validated.version,
        room=store.as_json(validated.room),
        updated=timezone.now(),
    )
    StoredPart.objects.bulk_create(validated.parts)
    Snapshot.objects.bulk_create(validated.snapshots)
    for scene in validated.scenes:
        store.create_scene(table_id, scene)
    store.insert_entries(validated.entries)

    cached = CachedTable.load(table_id)
    cached.commit(partial(_announce_import, validated.has_new_key), None)
    scene, room = cached.table.scene, validated.room
    seats = [
        NewSeat(
            seat=seat.number,
            name=seat.name,
            role=seat.role,
            side=seat.side and scene.side_name(seat.side),
            host=seat.number == room.host,
            token=tokens.issue_token(table_id, seat, None),
        )
        for seat in room.seats.values()
    ]
    watching = tokens.invites(table_id, Role.PLAYER)[Role.SPECTATOR]
    return Imported(table_id, scene.scenario.title, seats, watching)


def _announce_import(has_new_key: bool, change: Change) -> None:
    """Announce the import, turn off the clock, and publish the hash of any new dice key.

    A scene in its lobby publishes its key later, as it starts, and a voyage as it is taken up
    again.
    """
    dice = ", and the dice have a new key" if has_new_key else ""
    change.announce(f"The table is imported from a file. Every seat has a new link{dice}.")
    if change.room.pace.seconds:
        change.room.pace = msgspec.structs.replace(change.room.pace, seconds=0)
        change.announce("The clock is off, until the host or the GM sets it again.")
    if has_new_key and change.scene.started:
        change.publish_key()
