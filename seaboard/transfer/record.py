"""Exporting one person's record: only what the table shows them, or has shown."""

from functools import partial

from msgspec.structs import replace

from rules.core.audience import GM
from seaboard.tables import keys
from seaboard.tables.database import in_database
from seaboard.tables.entries import is_a_key_notice
from seaboard.tables.refusals import NotFound, Unreadable
from seaboard.tables.room.archive import is_of_the_game
from seaboard.tables.room.patch import merge_patch
from seaboard.tables.room.replay import Asker, Replay, replay_for
from seaboard.tables.room.table import Room, Scene, Seat, ear_of
from seaboard.tables.room.view import Plain, view_of
from seaboard.transfer.background import in_background
from seaboard.transfer.format import FORMAT, Line, Logs, Record, RecordedScene, RecordedTurn
from seaboard.transfer.gathering import Gathered, keys_of
from seaboard.transfer.lines import logs_of


async def record_of(table_id: str, gathered: Gathered, signed_in: Seat) -> Record:
    table, seat = gathered.table, gathered.table.room.current(signed_in)
    started = [scene for scene in gathered.scenes if scene.started]
    return Record(
        format=FORMAT,
        title=table.scene.scenario.title,
        name=seat.name,
        audience=seat.audience,
        view=await in_background(view_of, table, table.audience(seat.audience)),
        logs=await in_background(_logs, gathered, seat),
        scenes=[await _scene(table_id, gathered, signed_in, scene) for scene in started],
    )


def _logs(gathered: Gathered, seat: Seat) -> Logs:
    stored, ear = logs_of(gathered.log_rows), ear_of(seat.number)
    opened = {scene.number for scene in gathered.scenes if gathered.gives_keys(scene)}
    room = gathered.table.room
    own, start = stored[room.log_name(seat.audience)], _start_of_log(room, seat)
    logs = {
        seat.audience: [line for line in own if line.entry["n"] > start],
        ear: [e for e in stored.get(ear, []) if room.may_read_whisper(seat.number, e.entry["n"])],
        GM: _renumbered([line for line in stored[GM] if line.scene in opened and _of_dice(line)]),
    }
    return {name: [replace(line, moment=0) for line in log] for name, log in logs.items() if log}


def _start_of_log(room: Room, seat: Seat) -> int:
    """A battle closes the voyage's log, but those who shared it will have it back."""
    voyage = room.interrupted
    then = voyage.seats.get(seat.number) if voyage else None
    name = room.log_name(seat.audience)
    if voyage and then and then.audience == name:
        return voyage.log_starts.get(name, 0)
    return room.log_starts.get(name, 0)


def _of_dice(line: Line) -> bool:
    return is_a_key_notice(line.entry) or ("rolls" in line.entry and is_of_the_game(line.entry))


def _renumbered(log: list[Line]) -> list[Line]:
    """The GM's own numbers would count what has been said and done in secret."""
    return [replace(line, entry=line.entry | {"n": n}) for n, line in enumerate(log, 1)]


async def _scene(table_id: str, gathered: Gathered, seat: Seat, scene: Scene) -> RecordedScene:
    table, is_open = gathered.table, gathered.gives_keys(scene)
    asker = Asker(seat.number, table.room.current(seat).audience)
    read = partial(replay_for, table, gathered.history, asker, scene.number, everything=False)
    replay = await in_database(keys.read_as, table_id, seat, read)
    return RecordedScene(
        number=scene.number,
        title=scene.scenario.title,
        practice=scene.practice,
        keys=keys_of(scene, is_open),
        held=scene.key_notes.held if is_open else (),
        turns=await _turns(table_id, seat, replay),
    )


async def _turns(table_id: str, seat: Seat, replay: Replay) -> list[RecordedTurn]:
    """One at a time, so that other tables' commands get their turn at the database."""
    before: Plain = {}
    turns = []
    for turn in range(replay.turns + 1):
        try:
            frame = await in_database(keys.read_as, table_id, seat, partial(replay.frame, turn))
        except (NotFound, Unreadable):  # Its events are still in the record's logs.
            turns.append(RecordedTurn({}, []))
            continue
        turns.append(RecordedTurn(await in_background(merge_patch, before, frame.view), frame.log))
        before = frame.view
    return turns
