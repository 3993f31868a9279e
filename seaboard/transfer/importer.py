"""Imports a table. All of it is validated first, and it is then stored a piece at a time.

One long transaction would hold up every other table. Until its last piece is stored, a table has
version 0 and no links, so nobody can open it.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from threading import Event
from typing import TypeVar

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
from seaboard.tables.models import Snapshot, StoredPart, StoredScene, StoredTable
from seaboard.tables.storage import quotas, saving, sizes, states, store, tokens, upgrades
from seaboard.tables.storage.patches import TurnPacker
from seaboard.transfer import limits
from seaboard.transfer.format import Line, Logs, as_raw
from seaboard.transfer.logs import check_log, log_length
from seaboard.transfer.reading import RawScene, ReadRecord, ReadTable
from seaboard.transfer.validate import FileUnpacker, read_scene, read_turns, with_their_bases
from seaboard.transfer.validate_room import check_room, scenes_in_play

T = TypeVar("T")
Row = StoredScene | StoredPart | Snapshot

_BYTES_IN_A_PIECE = 500_000
_TEXT_COLUMNS = {
    StoredScene: ("title", "scenario", "options", "state", "spent_keys", "key_notes"),
    Snapshot: ("state", "parts"),
    StoredPart: ("body",),
}


@dataclass(frozen=True)
class ValidatedTable:
    """A table that is ready to be stored, under a new id."""

    table_id: str
    version: int
    room: Room
    scene: Scene
    """The live one."""
    rows: list[Row]
    logs: Logs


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


def validate_import(file: ReadTable | ReadRecord, abandoned: Event | None = None) -> ValidatedTable:
    """Return a file's table ready to be stored, or refuse it. It does not use the database.

    That can take minutes, so another thread may stop it by setting `abandoned`.
    """
    if isinstance(file, ReadRecord):
        raise Conflict(
            "That file is one person's record of an unfinished table. It lacks the other sides' "
            "secrets, so it cannot be played on: ask the GM or the server's operator for their "
            "export. The page /import/ opens a record to be read."
        )

    limits.check_unpacked(sum(len(base) for s in file.scenes for _, base in with_their_bases(s)))
    if len({saved.number for saved in file.scenes}) < len(file.scenes):
        raise Malformed("Two of that file's scenes have the same number.")

    reader = _SceneReader(file, abandoned or Event())
    for saved in file.scenes:
        reader.read(saved)
    for name, log in file.logs.items():
        check_log(name, log)
    check_room(file.room, reader.statuses, reader.in_play, file.logs)

    turns = [turn.moment for saved in file.scenes for turn in saved.turns]
    if len(set(turns)) < len(turns):
        raise Malformed("Two turns in that file begin at the same moment.")

    room, logs = _with_a_public_log(file.room, file.logs)
    room = msgspec.structs.replace(
        room,
        seats=dict(sorted(room.seats.items())),
        log_lengths={name: log_length(log) for name, log in logs.items()},
        revisions={},
        last_news={},
        relinks={},
        size=reader.size + sum(_size_of_line(line) for log in logs.values() for line in log),
        spectators_size=0,
        is_nearly_full=False,
        is_full=False,
    )
    sizes.check_fits(room.size)
    return ValidatedTable(
        table_id=reader.table_id,
        version=max([0, *turns, *(log[-1].moment for log in logs.values() if log)]),
        room=room,
        scene=reader.in_play[room.scene],
        rows=reader.rows,
        logs=logs,
    )


class _SceneReader:
    """Validates scenes, and keeps their rows. It holds few states at a time, to save memory."""

    def __init__(self, file: ReadTable, abandoned: Event) -> None:
        self._abandoned = abandoned
        self.table_id = tokens.new_table_id()
        self.rows: list[Row] = []
        self.size = 0
        self.statuses: dict[int, str] = {}
        self.in_play: dict[int, Scene] = {}
        self._room = file.room
        self._unpacker = FileUnpacker(dict(enumerate(file.parts)))
        self._digests: set[str] = set()

    def read(self, saved: RawScene) -> None:
        """Validate a scene and each of its turns, and add their rows."""
        scene, packer = read_scene(saved, self._unpacker), TurnPacker()
        self.statuses[scene.number] = scene.status
        if scene.number in scenes_in_play(self._room):
            self.in_play[scene.number] = scene
        self._add(saving.scene_row(self.table_id, scene), scene)

        for turn, then in read_turns(saved, scene, self._unpacker):
            fields = saving.state_fields(then)
            packed = packer.pack(turn.moment, turn.turn, fields["state"])
            row = Snapshot(
                table_id=self.table_id,
                version=turn.moment,
                scene=scene.number,
                turn=turn.turn,
                resumed=turn.resumed,
                base=packed.base,
                state=packed.text,
                parts=fields["parts"],
            )
            self._add(row, then)

    def _add(self, row: Row, scene: Scene) -> None:
        """Add a row that holds a scene's state, and rows for any of its parts that are new."""
        if self._abandoned.is_set():
            raise Conflict("The import was abandoned.")
        rows = [row]
        if not self._digests.issuperset(states.digests(scene).values()):
            parts = states.parts_of(scene)
            rows += [
                StoredPart(table_id=self.table_id, digest=digest, body=parts[digest])
                for digest in parts.keys() - self._digests
            ]
            self._digests.update(parts)
        self.rows += rows
        self.size += sum(map(_size_of_row, rows))
        sizes.check_fits(self.size)


def _size_of_row(row: Row) -> int:
    return sizes.size_of(getattr(row, column) for column in _TEXT_COLUMNS[type(row)])


def _size_of_line(line: Line) -> int:
    return sizes.size_of([str(line.entry, "utf-8")])


def _with_a_public_log(room: Room, logs: Logs) -> tuple[Room, Logs]:
    """Upgrade a file whose spectators' log holds what a grant showed them."""
    if GRANTED in logs:
        return room, logs
    rows = {
        name: [(line.moment, line.read()) for line in logs.get(name, [])]
        for name in (SPECTATORS, upgrades.PUBLIC)
    }
    plain = msgspec.to_builtins(room)
    if not (split := upgrades.split_spectators_log(plain, rows)):
        return room, logs

    kept = {name: log for name, log in logs.items() if name not in rows}
    for name, log in split.items():
        kept[name] = [
            Line(moment=moment, scene=0, key=0, entry=as_raw(entry)) for moment, entry in log
        ]
    return msgspec.convert(plain, Room), kept


def storing_steps(validated: ValidatedTable) -> Iterator[Callable[[], object]]:
    """Yield the short steps that store a table. Then call `finish`, or else `clean_up`."""
    table_id = validated.table_id
    yield partial(_begin, table_id)
    for rows in _in_pieces(validated.rows, _size_of_row):
        yield partial(_store_rows, rows)
    for name, log in validated.logs.items():
        first = validated.room.log_lengths[name] - len(log) + 1
        for lines in _in_pieces(enumerate(log, first), lambda each: len(each[1].entry)):
            entries = [
                (table_id, line.moment, name, n, str(line.entry, "utf-8")) for n, line in lines
            ]
            yield partial(transaction.atomic(saving.insert_entries), entries)


def _in_pieces(items: Iterable[T], size_of: Callable[[T], int]) -> Iterator[list[T]]:
    piece, size = [], 0
    for item in items:
        piece.append(item)
        if (size := size + size_of(item)) >= _BYTES_IN_A_PIECE:
            yield piece
            piece, size = [], 0
    if piece:
        yield piece


def _begin(table_id: str) -> None:
    quotas.check_table_quota()
    StoredTable.objects.create(id=table_id, format=store.FORMAT, version=0, updated=timezone.now())


@transaction.atomic
def _store_rows(rows: list[Row]) -> None:
    for row in rows:
        row.save()


def clean_up(validated: ValidatedTable) -> None:
    """Delete what has been stored of a table, unless it was finished."""
    StoredTable.objects.filter(id=validated.table_id, version=0).delete()


@transaction.atomic
def finish(validated: ValidatedTable) -> Imported:
    """Store a table's room, announce the import in its logs, and issue new tokens."""
    table_id = validated.table_id
    row = StoredTable.objects.filter(id=table_id)
    row.update(version=validated.version, room=store.as_json(validated.room))
    CachedTable.load(table_id).commit(_announce_import, None)
    scene, room = validated.scene, validated.room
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


def _announce_import(change: Change) -> None:
    """Announce the import, turn off the clock, and publish the hash of any new dice key.

    A scene in its lobby publishes its key later, as it starts, and a voyage as it is taken up
    again.
    """
    has_new_key = not change.scene.key_notes.is_out
    dice = ", and the dice have a new key" if has_new_key else ""
    change.announce(f"The table is imported from a file. Every seat has a new link{dice}.")
    if change.room.pace.seconds:
        change.room.pace = msgspec.structs.replace(change.room.pace, seconds=0)
        change.announce("The clock is off, until the host or the GM sets it again.")
    if has_new_key and change.scene.started:
        change.publish_key()
