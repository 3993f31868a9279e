"""Reading a table for an export, and settling how much of it the asker may have."""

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
from seaboard.tables.storage.history import History
from seaboard.transfer.damaged import (
    DamagedTable,
    Row,
    every_row,
    own_rows,
    rebuild_table,
    room_row,
    scene_row,
)
from seaboard.transfer.format import Key
from seaboard.transfer.logs import LogRow, read_log_rows


@dataclass(frozen=True)
class ExportSource:
    table: Table
    scenes: list[Scene]
    """All that have been played, and the live one."""
    outsider: Seat | None
    """Who asks, unless it is the operator or a GM who sees everything."""
    history: History
    version: int
    went_back: bool
    """The table is damaged, and this is how it stood at its last sound turn."""
    has_lost_scenes: bool
    log_rows: list[LogRow] = field(default_factory=list)
    snapshots: list[Snapshot] = field(default_factory=list)
    parts: dict[str, str] = field(default_factory=dict)
    unreadable: list[Row] = field(default_factory=list)
    """The rows of the room and the scenes that are not given as they were stored."""

    @property
    def is_whole(self) -> bool:
        return self.outsider is None or self._is_all_open

    def gives_keys(self, scene: Scene) -> bool:
        """At a practice table a key gives those that follow it, so all go or none does."""
        return self._is_all_open if scene.practice else self._is_open(scene)

    @property
    def _is_all_open(self) -> bool:
        return not self.has_lost_scenes and all(map(self._is_open, self.scenes))

    def _is_open(self, scene: Scene) -> bool:
        """To the asker. A GM who exports a scene that is over has agreed to show it."""
        past = self.table.room.past.get(scene.number)
        is_shown = past.all_shown if past else self.table.is_shown_to_all
        return scene.status is Status.OVER and (is_shown or self.outsider is None)


@transaction.atomic
def read_source(table_id: str, seat: Seat | None) -> ExportSource | DamagedTable:
    """Read a table for a seat, or for the operator. The long work is left for later."""
    store.lock(table_id)
    tokens.confirm_seat(table_id, seat)
    row = StoredTable.objects.get(id=table_id)
    try:
        table = CachedTable.open(table_id).table
    except Damaged as damaged:
        return _read_damaged(row, seat, damaged)
    return _build_source(row, table, _outsider(table.room, seat), History(table_id))


def _outsider(room: Room, seat: Seat | None) -> Seat | None:
    asker = room.current(seat) if seat else None
    return asker if asker and asker.audience != GM else None


def _read_damaged(
    row: StoredTable, seat: Seat | None, damaged: Damaged
) -> ExportSource | DamagedTable:
    """Gather its last sound turn, or else a table made from what is left, or else its rows."""
    readable = salvage.readable_room(row)
    if seat and not readable.may_be_exported_by(seat):
        raise Damaged(f"{damaged} Only the server's operator can export all that is left of it.")

    room, outsider = readable.room, _outsider(readable.room, seat)
    if readable.is_whole and (sound := salvage.last_sound_turn(row.id, room)):
        return _build_source(row, sound.table, outsider, sound.history, went_back=True)
    if outsider:
        return own_rows(row.id, room, outsider)
    if row.format <= store.FORMAT and (table := rebuild_table(row.id, readable)):
        source = _build_source(
            row, table, None, History(row.id), isinstance(table.scene, SalvagedScene)
        )
        return replace(source, unreadable=[room_row(row), *source.unreadable])
    return every_row(row)


def _build_source(
    row: StoredTable, table: Table, outsider: Seat | None, history: History, went_back: bool = False
) -> ExportSource:
    past = _readable_past(table.room, history)
    table = replace(table, room=_without_lost_scenes(table.room, past))
    scenes = sorted([*past.values(), table.scene], key=lambda scene: scene.number)

    stored = row.scenes.exclude(Q(status=Status.LOBBY) & ~Q(number=table.scene.number))
    is_short = stored.count() > len(scenes)
    source = ExportSource(table, scenes, outsider, history, row.version, went_back, is_short)
    if outsider and not source.is_whole:
        own = table.room.log_name(outsider.audience), whisper_log(outsider.number)
        return replace(source, log_rows=read_log_rows(row.id, own))

    if source.gives_keys(table.scene):
        _mark_key_exported(row.id, table.scene)
    intact = [number for number, scene in past.items() if not isinstance(scene, SalvagedScene)]
    intact += [] if went_back else [table.scene.number]
    parts = StoredPart.objects.filter(table=row).values_list("digest", "body")
    return replace(
        source,
        log_rows=read_log_rows(row.id),
        snapshots=list(Snapshot.objects.filter(table=row).order_by("version")),
        parts={**dict(parts), **history.spare_parts},
        unreadable=[scene_row(each) for each in stored.exclude(number__in=intact)],
    )


def _readable_past(room: Room, history: History) -> dict[int, Scene]:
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
    listed = [Key(each) for each in scene.key_hashes]
    if given:
        here = listed[len(scene.key_notes.left_behind) :]
        for saved, key in zip(here, (*scene.spent_keys, scene.dice_key), strict=True):
            saved.key = key.hex()
    return listed


def _mark_key_exported(table_id: str, scene: Scene) -> None:
    """Or a rematch's key would follow from it. The new version makes a running server reload."""
    if scene.practice and not scene.key_notes.is_out:
        notes = msgspec.json.encode(msgspec.structs.replace(scene.key_notes, is_out=True)).decode()
        StoredScene.objects.filter(table_id=table_id, number=scene.number).update(key_notes=notes)
        StoredTable.objects.filter(id=table_id).update(version=F("version") + 1)
