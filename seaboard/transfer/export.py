"""Builds the file that a seat or the operator exports.

It is the whole table if the caller may see all of it. Otherwise it is one person's record, which
holds only what the table shows them or has shown them.
"""

from contextlib import suppress
from dataclasses import replace
from functools import partial

import msgspec
from msgspec import Raw

from rules.core.audience import GM
from seaboard.errors import Damaged, NotFound, Unreadable
from seaboard.tables.domain.change import Notice, is_game_event
from seaboard.tables.domain.merge_patches import merge_patch
from seaboard.tables.domain.replay import Replay, Viewer, replay_for
from seaboard.tables.domain.room import GRANTED, Room, Seat, whisper_log
from seaboard.tables.domain.state import Scene, Table, to_plain
from seaboard.tables.domain.validation import validate_scene
from seaboard.tables.domain.views import view_of
from seaboard.tables.live.cached_table import timestamp
from seaboard.tables.live.hubs import hubs
from seaboard.tables.models import Snapshot
from seaboard.tables.storage import tokens, workers
from seaboard.tables.storage.damage import guard_read, is_key_notice
from seaboard.tables.storage.patches import TurnPacker, patched
from seaboard.transfer.damaged import DamagedTable, turn_row, with_their_parts
from seaboard.transfer.format import (
    FORMAT,
    File,
    Line,
    Logs,
    Packer,
    Record,
    RecordedScene,
    RecordedTurn,
    SavedScene,
    SavedTurn,
    TableFile,
    Unpacker,
    as_raw,
)
from seaboard.transfer.logs import build_logs
from seaboard.transfer.redact import exportable, logs_for
from seaboard.transfer.source import ExportSource, export_keys, read_source


async def export_for(table_id: str, seat: Seat) -> File:
    """Return a seat's export. It is built again if that finds damage which its hub can repair."""
    build = partial(workers.exports.run, build_export, table_id, seat)
    try:
        file = await build()
    except Damaged:
        if not await hubs.restore_from_cache(table_id):
            raise
    else:
        if not await hubs.restore_from_cache(table_id):
            return file
    return await build()


def build_export(table_id: str, seat: Seat | None) -> File:
    """Return the file that a seat or the operator may have: the table, a record, or its rows."""
    source = read_source(table_id, seat)
    if isinstance(source, DamagedTable):
        return source
    if seat and not source.is_whole:
        return export_record(table_id, source, seat)
    return export_table(source)


def export_table(source: ExportSource) -> TableFile:
    """Return the file of a whole table, built from what the caller may have of it."""
    writer = _SceneWriter(source)
    scenes = [writer.scene(scene) for scene in source.scenes]
    room, logs, unreadable = _room_for(source.table, scenes), build_logs(source.log_rows), []
    if source.went_back:
        _add_damage_notice(logs, source)

    if source.outsider:
        played = {scene.number for scene in scenes}
        logs, room.log_starts = logs_for(source.outsider, room, logs, played)
    else:
        lost = [row for row in source.snapshots if row.version not in writer.written]
        wanted = {version for row in lost for version in (row.version, row.base)}
        left_out = (row for row in source.snapshots if row.version in wanted)
        unreadable = with_their_parts([*source.unreadable, *map(turn_row, left_out)], source.parts)

    file = TableFile(
        format=FORMAT,
        title=source.table.scene.scenario.title,
        room=exportable(room, for_gm=source.outsider is None),
        logs=logs,
        scenes=scenes,
        parts=writer.packer.parts,
        unreadable=unreadable,
    )
    _renumber_moments(file)
    return file


def _room_for(table: Table, scenes: list[SavedScene]) -> Room:
    """Return the table's room, changed to agree with the scenes in its file.

    It names the live scene, and ends a grant whose turn could not be read.
    """
    room = msgspec.structs.replace(table.room, scene=table.scene.number)
    live = next(saved for saved in scenes if saved.number == room.scene)
    if room.spectators_turn and all(each.turn > room.spectators_turn for each in live.turns):
        room.spectators_see_all, room.spectators_turn = False, 0
    return room


def _add_damage_notice(logs: Logs, source: ExportSource) -> None:
    """End each audience's log with a notice that the table has gone back to a sound turn."""
    scene = source.table.scene
    when = scene.turn_name if scene.started else "its setting up"
    notice = to_plain(Notice(text=f"The table was damaged, and is exported as of {when}."))
    place = {"turn": scene.turn, "at": timestamp()}
    for name in filter(logs.get, (*source.table.audiences, GRANTED)):
        last = logs[name][-1]
        line = last.with_entry(notice | place | {"n": last.read()["n"] + 1})
        logs[name].append(msgspec.structs.replace(line, moment=source.version))


class _SceneWriter:
    """Writes scenes and their turns for a file, sharing their large parts."""

    def __init__(self, source: ExportSource) -> None:
        self.packer = Packer()
        self._source = source
        self.written: set[int] = set()
        """The versions of the snapshots that could be read."""
        self._stored = {row.version: row.state for row in source.snapshots}
        self._unpacker = Unpacker(source.parts)

    def scene(self, scene: Scene) -> SavedScene:
        """Return a scene as the file holds it. Only the fields that are named here are exported."""
        shown = self._as_shown(scene)
        return SavedScene(
            number=scene.number,
            title=scene.scenario.title,
            practice=scene.practice,
            keys=export_keys(scene, self._source.gives_keys(scene)),
            held=scene.key_notes.held,
            started=scene.started,
            scenario=to_plain(shown.scenario),
            options=to_plain(scene.options),
            state=self.packer.pack(shown),
            turns=self._turns(scene),
        )

    def _turns(self, scene: Scene) -> list[SavedTurn]:
        """Return the scene's turns that can be read.

        If the table went back to a sound turn, or no turn can be read, the scene's own state is
        added as the start of a turn.
        """
        source, turns, packer = self._source, [], TurnPacker()
        for row in (row for row in source.snapshots if row.scene == scene.number):
            with suppress(Unreadable), guard_read(row.table_id, "A turn"):
                turn = SavedTurn(moment=row.version, turn=row.turn, resumed=row.resumed)
                packed = packer.pack(row.version, row.turn, str(self._state(scene, row), "utf-8"))
                if packed.base is None:
                    turn.state = Raw(packed.text)
                else:
                    turn.patch = Raw(packed.text)
                turns.append(turn)
                self.written.add(row.version)

        went_back = source.went_back and scene is source.table.scene
        if scene.started and (went_back or not turns):
            state, moment = self.packer.pack(self._as_shown(scene)), source.version + scene.number
            turns.append(SavedTurn(moment=moment, turn=scene.turn, state=state))
        return turns

    def _state(self, scene: Scene, row: Snapshot) -> Raw:
        """Return one stored turn's state for the file, raising an exception if it is not valid."""
        text = row.state if row.base is None else patched(self._stored[row.base], row.state)
        fields, parts = msgspec.json.decode(text), msgspec.json.decode(row.parts)
        then = replace(
            scene, state=self._unpacker.unpack(scene.game, fields, parts, "stored state")
        )
        validate_scene(then)
        return self.packer.pack(self._as_shown(then))

    def _as_shown(self, scene: Scene) -> Scene:
        """Return the scene without the GM's own notes, unless the caller sees everything."""
        if self._source.outsider is None:
            return scene
        without_notes = scene.game.without_gm_notes
        return replace(
            scene, scenario=without_notes(scene.scenario), state=without_notes(scene.state)
        )


def _renumber_moments(file: TableFile) -> None:
    """Renumber the file's moments from 1, since a gap would reveal chat that is left out."""
    lines = [line for log in file.logs.values() for line in log]
    turns = [turn for scene in file.scenes for turn in scene.turns]
    used = sorted({line.moment for line in lines} | {turn.moment for turn in turns})
    ranks = {moment: rank for rank, moment in enumerate(used, 1)}
    for line in lines:
        line.moment = ranks[line.moment]
    for turn in turns:
        turn.moment = ranks[turn.moment]


def export_record(table_id: str, source: ExportSource, signed_in: Seat) -> Record:
    """Return one person's record of a table, built from their own views and logs."""
    table, seat = source.table, source.table.room.current(signed_in)
    started = [scene for scene in source.scenes if scene.started]
    return Record(
        format=FORMAT,
        title=table.scene.scenario.title,
        name=seat.name,
        audience=seat.audience,
        view=view_of(table, table.audience(seat.audience)),
        logs=_record_logs(source, seat),
        scenes=[_record_scene(table_id, source, signed_in, scene) for scene in started],
    )


def _record_logs(source: ExportSource, seat: Seat) -> Logs:
    """Return a record's logs: the seat's own, its whispers, and the GM's rolls in open scenes."""
    stored, whispers = build_logs(source.log_rows), whisper_log(seat.number)
    opened = {scene.number for scene in source.scenes if source.gives_keys(scene)}
    room = source.table.room
    own, start = stored.get(room.log_name(seat.audience), []), _start_of_log(room, seat)
    may_read = partial(room.may_read_whisper, seat.number)
    rolls = [line for line in stored[GM] if line.scene in opened and _is_about_dice(line)]
    logs = {
        seat.audience: [line for line in own if line.read()["n"] > start],
        whispers: [line for line in stored.get(whispers, []) if may_read(line.read()["n"])],
        GM: _renumber_entries(rolls),
    }
    return {
        name: [msgspec.structs.replace(line, moment=0) for line in log]
        for name, log in logs.items()
        if log
    }


def _start_of_log(room: Room, seat: Seat) -> int:
    """Return the number of the last entry of its log that a seat may no longer read.

    A battle closes the voyage's log, but those who shared that log will have it back, so it is
    theirs.
    """
    voyage = room.interrupted
    then = voyage.seats.get(seat.number) if voyage else None
    name = room.log_name(seat.audience)
    if voyage and then and then.audience == name:
        return voyage.log_starts.get(name, 0)
    return room.log_starts.get(name, 0)


def _is_about_dice(line: Line) -> bool:
    """Return whether a line publishes a dice key's hash, or holds a game's rolls."""
    entry = line.read()
    return is_key_notice(entry) or ("rolls" in entry and is_game_event(entry))


def _renumber_entries(log: list[Line]) -> list[Line]:
    """Return the lines numbered from 1.

    The GM's own numbers would reveal how much has been said and done in secret.
    """
    return [line.with_entry(line.read() | {"n": n}) for n, line in enumerate(log, 1)]


def _record_scene(table_id: str, source: ExportSource, seat: Seat, scene: Scene) -> RecordedScene:
    """Return one scene of a record, as the seat could replay it."""
    table, is_open = source.table, source.gives_keys(scene)
    viewer = Viewer(seat.number, table.room.current(seat).audience)
    read = partial(replay_for, table, source.history, viewer, scene.number, everything=False)
    replay = tokens.read_as(table_id, seat, read)
    return RecordedScene(
        number=scene.number,
        title=scene.scenario.title,
        practice=scene.practice,
        keys=export_keys(scene, is_open),
        held=scene.key_notes.held if is_open else (),
        turns=_record_turns(table_id, seat, replay),
    )


def _record_turns(table_id: str, seat: Seat, replay: Replay) -> list[RecordedTurn]:
    """Return each turn of a replay as a patch to the view before it."""
    before, turns = b"{}", []
    for turn in range(replay.turns + 1):
        try:
            frame = tokens.read_as(table_id, seat, replay.frame, turn)
        except (NotFound, Unreadable):  # Its events are still in the record's logs.
            turns.append(RecordedTurn(as_raw({}), []))
            continue
        view = msgspec.json.encode(frame.view)
        turns.append(RecordedTurn(as_raw(merge_patch(before, view)), frame.log))
        before = view
    return turns
