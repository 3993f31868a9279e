"""Exports what is left of a damaged table.

Where it can be, a table that can be imported is rebuilt around a scene that can still be read.
Otherwise the rows are exported as they are stored, with their JSON as text, for somebody to repair
by hand.
"""

from collections.abc import Iterable, Mapping
from contextlib import suppress

from msgspec import Struct

from seaboard.errors import Unreadable
from seaboard.tables.domain.room import COMPUTER, PastScene, Role, Room, Seat, whisper_log
from seaboard.tables.domain.state import Scene, Status, Table
from seaboard.tables.domain.validation import validate_table
from seaboard.tables.models import (
    LogEntry,
    Snapshot,
    StoredPart,
    StoredScene,
    StoredSeat,
    StoredTable,
)
from seaboard.tables.storage.damage import guard_read
from seaboard.tables.storage.history import History
from seaboard.tables.storage.salvage import ReadableRoom, title_of
from seaboard.transfer.format import FORMAT, File


class Row(Struct, tag_field="row", omit_defaults=True):
    """A row of the database, exactly as it is stored."""


class RoomRow(Row, tag="room"):
    """A table's stored room."""

    format: int
    room: str


class SceneRow(Row, tag="scene"):
    """A stored scene."""

    number: int
    ruleset: str
    title: str
    status: str
    turn: int
    practice: bool
    scenario: str
    options: str
    state: str
    parts: str
    key_notes: str
    dice_keys: list[str] = []
    """Given only once the scene is over. At a practice table they would give away the next keys."""


class TurnRow(Row, tag="turn"):
    """A stored state from the start of a turn."""

    moment: int
    scene: int
    turn: int
    resumed: bool
    state: str
    parts: str
    base: int | None = None
    """The `moment` of the row whose state this one patches, if it is not whole."""


class PartRow(Row, tag="part"):
    """A stored large field of a state."""

    digest: str
    body: str


class EntryRow(Row, tag="entry"):
    """A stored log entry."""

    log: str
    body: str
    moment: int = 0


class DamagedTable(File, tag="damaged", kw_only=True):
    """The export of a table that has no sound turn. It cannot be imported."""

    rows: list[Row]


def room_row(row: StoredTable) -> RoomRow:
    """Return a table's stored room for the file."""
    return RoomRow(row.format, row.room)


def scene_row(row: StoredScene) -> SceneRow:
    """Return a stored scene for the file, with its dice keys only if they may be given out."""
    gives_keys = row.status == Status.OVER and not row.practice
    copied = {name: getattr(row, name) for name in SceneRow.__struct_fields__[:-1]}
    return SceneRow(**copied, dice_keys=[*row.spent_keys.split(), row.dice_key] * gives_keys)


def turn_row(row: Snapshot) -> TurnRow:
    """Return the stored state from the start of a turn, for the file."""
    return TurnRow(row.version, row.scene, row.turn, row.resumed, row.state, row.parts, row.base)


def with_their_parts(rows: Iterable[Row], parts: Mapping[str, str]) -> list[Row]:
    """Return the rows, followed by the stored parts that their states refer to."""
    rows = list(rows)
    named = " ".join({row.parts for row in rows if isinstance(row, SceneRow | TurnRow)})
    return [*rows, *(PartRow(digest, body) for digest, body in parts.items() if digest in named)]


def every_row(table: StoredTable) -> DamagedTable:
    """Return all of a table's rows, for the operator or a GM who sees everything."""
    entries = LogEntry.objects.filter(table=table).order_by("audience", "position")
    rows = [
        room_row(table),
        *map(scene_row, table.scenes.order_by("number")),
        *map(turn_row, Snapshot.objects.filter(table=table).order_by("version")),
        *(PartRow(part.digest, part.body) for part in StoredPart.objects.filter(table=table)),
        *(EntryRow(*each) for each in entries.values_list("audience", "body", "version")),
    ]
    return DamagedTable(format=FORMAT, title=title_of(table.id), rows=rows)


def own_rows(table_id: str, room: Room, seat: Seat) -> DamagedTable:
    """Return only the log and the whispers that a seat could read at the table."""
    own = room.log_name(seat.audience)
    starts = {
        own: room.log_starts.get(own, 0),
        whisper_log(seat.number): room.link_of(seat.number).hidden_whispers,
    }
    entries = LogEntry.objects.filter(table_id=table_id).order_by("position")
    rows: list[Row] = [
        EntryRow(name, entry.body)
        for name, start in starts.items()
        for entry in entries.filter(audience=name, position__gt=start)
    ]
    return DamagedTable(format=FORMAT, title=title_of(table_id), rows=rows)


def rebuild_table(table_id: str, readable: ReadableRoom) -> Table | None:
    """Return a table with a new room, for one whose room or live scene is beyond rewinding.

    Its scene is one that is being played, or else the latest that can be read. A voyage is
    preferred to its battle, since the new room cannot say how the two are joined. The result is
    None if no scene will do.
    """
    old = readable.room if readable.has_seats else _room_from_seat_rows(table_id, readable.room)
    rows = list(StoredScene.objects.filter(table_id=table_id).order_by("number"))
    playing = [row for row in rows if row.status == Status.PLAYING]
    over = [row for row in rows if row.status == Status.OVER]

    for row in (*playing, *rows[-1:], *reversed(over)):
        with suppress(Unreadable), guard_read(table_id, "The room"):
            table = _table_around(History(table_id).scene(row.number), old)
            table.room.past = {
                each.number: old.past.get(each.number) or PastScene(each.title, {}, all_shown=False)
                for each in over
                if each is not row
            }
            validate_table(table)
            return table
    return None


def _room_from_seat_rows(table_id: str, room: Room) -> Room:
    """Return a room whose seats are as they were when they joined, taken from their own rows."""
    rows = StoredSeat.objects.filter(table_id=table_id).exclude(role=Role.SPECTATOR)
    seats = {row.number: Seat(row.number, row.name, Role(row.role)) for row in rows}
    return Room(host=min(seats, default=1), seats=seats, notes=room.notes, past=room.past)


def _table_around(scene: Scene, old: Room) -> Table:
    """Return a table with this scene, and a new room made from the old one.

    It keeps the people, the GM's notes and sheets, and whichever sides and posts fit the scene.
    """
    placed = old.interrupted if old.interrupted and old.is_waiting(scene.number) else old
    sides = {number: seat.side for number, seat in placed.seats.items()}
    if placed is old and scene.number in old.past:
        sides = dict(old.past[scene.number].sides)

    room = Room(
        host=old.host,
        seats_given=max([old.seats_given, *old.seats]),
        notes=old.notes,
        sheets=old.sheets,
        scene=scene.number,
        log_starts=placed.log_starts,
    )
    for number, seat in old.seats.items():
        side = sides.get(number) if sides.get(number) in scene.sides else None
        room.seats[number] = Seat(number, seat.name, seat.role, side, seat.blind and bool(side))
    for post in scene.posts:
        players = [seat.number for seat in room.players_on(post.side)]
        holder = placed.holders.get(post.id)
        if holder is not None and holder in (COMPUTER, *players):
            room.holders[post.id] = holder
        elif players:
            room.holders[post.id] = players[0]
    return Table(room, scene)
