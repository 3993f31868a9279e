"""Reads a table from the database for an export, and decides how much of it the caller may have."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

import msgspec
from django.db import transaction
from django.db.models import F, Q

from rules.core.audience import GM
from seaboard.errors import Damaged, Unreadable
from seaboard.tables.domain.change import SalvagedScene
from seaboard.tables.domain.handlers.campaign import ships_still_on_voyage
from seaboard.tables.domain.room import Room, Seat, whisper_log
from seaboard.tables.domain.state import Scene, Status, Table
from seaboard.tables.live.cached_table import CachedTable
from seaboard.tables.models import Snapshot, StoredPart, StoredScene, StoredTable
from seaboard.tables.storage import salvage, store, tokens
from seaboard.tables.storage.db import read_snapshot
from seaboard.tables.storage.history import History
from seaboard.transfer import damaged
from seaboard.transfer.format import Key
from seaboard.transfer.logs import LogRow, read_log_rows


@dataclass(frozen=True)
class ExportSource:
    """All that has been read for one export. It holds more than the file may."""

    table: Table
    scenes: list[Scene]
    """The scenes that have been played, and the live one."""
    outsider: Seat | None
    """The seat that is exporting, or None for the operator or a GM who sees everything."""
    history: History
    version: int
    went_back: bool
    """Whether the table is damaged, so that this is how it stood at its last sound turn."""
    has_lost_scenes: bool
    """Whether any scene that was played could not be read."""
    log_rows: list[LogRow] = field(default_factory=list)
    snapshots: list[Snapshot] = field(default_factory=list)
    parts: dict[str, str] = field(default_factory=dict)
    unreadable: list[damaged.Row] = field(default_factory=list)
    """The stored rows of the room and of any scene that had to be rebuilt or left out."""

    @property
    def is_whole(self) -> bool:
        """Return whether the caller may have the whole table, and not only their own record."""
        return self.outsider is None or self._is_all_open

    def gives_keys(self, scene: Scene) -> bool:
        """Return whether the caller may have a scene's dice keys.

        At a practice table each key gives away those that follow it, so all are given or none is.
        """
        return self._is_all_open if scene.practice else self._is_open(scene)

    @property
    def gives_away_next_key(self) -> bool:
        """Return whether the export has a practice key from which a rematch's would follow."""
        scene = self.table.scene
        return scene.practice and not scene.key_notes.is_out and self.gives_keys(scene)

    @property
    def _is_all_open(self) -> bool:
        """Return whether every scene that was played is open to the caller."""
        return not self.has_lost_scenes and all(map(self._is_open, self.scenes))

    def _is_open(self, scene: Scene) -> bool:
        """Return whether a scene is over, and the caller may see all of it.

        A GM who exports a scene that is over has thereby agreed to show it.
        """
        past = self.table.room.past.get(scene.number)
        is_shown = past.all_shown if past else self.table.is_shown_to_all
        return scene.status is Status.OVER and (is_shown or self.outsider is None)


def read_source(table_id: str, seat: Seat | None) -> ExportSource | damaged.DamagedTable:
    """Read a table for a seat's export, or for the operator's if `seat` is None."""
    source = _read_as_of_now(table_id, seat)
    if isinstance(source, ExportSource) and source.gives_away_next_key:
        _mark_key_exported(table_id, source.table.scene)
        return _read_as_of_now(table_id, seat)  # A rematch may have begun before the mark.
    return source


@read_snapshot()
def _read_as_of_now(table_id: str, seat: Seat | None) -> ExportSource | damaged.DamagedTable:
    tokens.confirm_seat(table_id, seat)
    row = StoredTable.objects.get(id=table_id)
    try:
        table = CachedTable.open(table_id).table
    except Damaged as cause:
        return _read_damaged(row, seat, cause)
    return _build_source(row, table, _outsider(table.room, seat), History(table_id))


def _outsider(room: Room, seat: Seat | None) -> Seat | None:
    """Return the seat as it is now, or None for the operator or a GM who sees everything."""
    current = room.current(seat) if seat else None
    return current if current and current.audience != GM else None


def _read_damaged(
    row: StoredTable, seat: Seat | None, cause: Damaged
) -> ExportSource | damaged.DamagedTable:
    """Read a damaged table's last sound turn, or else a rebuilt table, or else its rows."""
    readable = salvage.readable_room(row)
    if seat and not readable.may_be_exported_by(seat):
        raise Damaged(f"{cause} Only the server's operator can export all that is left of it.")

    room, outsider = readable.room, _outsider(readable.room, seat)
    if readable.is_whole and (sound := salvage.last_sound_turn(row.id, room)):
        return _build_source(row, sound.table, outsider, sound.history, went_back=True)
    if outsider:
        return damaged.own_rows(row.id, room, outsider)
    if row.format <= store.FORMAT and (table := damaged.rebuild_table(row.id, readable)):
        source = _build_source(
            row, table, None, History(row.id), isinstance(table.scene, SalvagedScene)
        )
        return replace(source, unreadable=[damaged.room_row(row), *source.unreadable])
    return damaged.every_row(row)


def _build_source(
    row: StoredTable, table: Table, outsider: Seat | None, history: History, went_back: bool = False
) -> ExportSource:
    """Read the scenes, logs and turns that go with a table.

    If the caller may have only a record, it reads only their own logs and the GM's.
    """
    past = _readable_past(table.room, history)
    table = msgspec.structs.replace(table, room=_without_lost_scenes(table.room, past))
    scenes = sorted([*past.values(), table.scene], key=lambda scene: scene.number)

    stored = row.scenes.exclude(Q(status=Status.LOBBY) & ~Q(number=table.scene.number))
    has_lost = stored.count() > len(scenes)
    source = ExportSource(table, scenes, outsider, history, row.version, went_back, has_lost)
    if outsider and not source.is_whole:
        own = table.room.log_name(outsider.audience), whisper_log(outsider.number)
        return replace(source, log_rows=read_log_rows(row.id, own))

    intact = [number for number, scene in past.items() if not isinstance(scene, SalvagedScene)]
    intact += [] if went_back else [table.scene.number]
    parts = StoredPart.objects.filter(table=row).values_list("digest", "body")
    return replace(
        source,
        log_rows=read_log_rows(row.id),
        snapshots=list(Snapshot.objects.filter(table=row).order_by("version")),
        parts={**dict(parts), **history.spare_parts},
        unreadable=[damaged.scene_row(each) for each in stored.exclude(number__in=intact)],
    )


def _readable_past(room: Room, history: History) -> dict[int, Scene]:
    """Return the earlier scenes that can be read, by their numbers."""
    past = {}
    for number in room.past:
        with suppress(Unreadable):
            past[number] = history.scene(number)
    return past


def _without_lost_scenes(room: Room, past: Mapping[int, Scene]) -> Room:
    """Return the room without the earlier scenes, and a voyage's ships, that could not be read."""
    waiting = room.interrupted if room.interrupted and room.interrupted.scene in past else None
    if waiting:
        waiting = msgspec.structs.replace(
            waiting, ships=ships_still_on_voyage(past[waiting.scene], waiting)
        )
    kept = {number: room.past[number] for number in past}
    return msgspec.structs.replace(room, past=kept, interrupted=waiting)


def export_keys(scene: Scene, given: bool) -> list[Key]:
    """Return the hash of each of a scene's dice keys, with the key itself if `given` is set.

    A key that stayed on the server that the table was imported from is never given.
    """
    listed = [Key(each) for each in scene.key_hashes]
    if given:
        here = listed[len(scene.key_notes.left_behind) :]
        for saved, key in zip(here, (*scene.spent_keys, scene.dice_key), strict=True):
            saved.key = key.hex()
    return listed


@transaction.atomic
def _mark_key_exported(table_id: str, scene: Scene) -> None:
    """Record that a practice scene's key is exported, so that a rematch gets a fresh one.

    Raising the version makes a running server reload.
    """
    store.lock(table_id)
    notes = store.as_json(msgspec.structs.replace(scene.key_notes, is_out=True))
    rows = StoredScene.objects.filter(table_id=table_id, number=scene.number)
    if rows.filter(dice_key=scene.dice_key.hex()).update(key_notes=notes):  # Unless it was rewound.
        StoredTable.objects.filter(id=table_id).update(version=F("version") + 1)
