"""A damaged table's rows as they are stored, for somebody to mend by hand. Their JSON is text."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from seaboard.tables.models import LogEntry, Snapshot, StoredPart, StoredScene, StoredTable
from seaboard.tables.room.table import Room, Seat, Status, ear_of
from seaboard.tables.salvage import title_of
from seaboard.transfer.format import FORMAT, File


class Row(Struct, tag_field="row", omit_defaults=True):
    pass


class RoomRow(Row, tag="room"):
    format: int
    room: str


class SceneRow(Row, tag="scene"):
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
    """Only once the scene is over, and never at a practice table, where they give the next."""


class TurnRow(Row, tag="turn"):
    moment: int
    scene: int
    turn: int
    resumed: bool
    state: str
    parts: str


class PartRow(Row, tag="part"):
    digest: str
    body: str


class EntryRow(Row, tag="entry"):
    log: str
    body: str
    moment: int = 0


class DamagedTable(File, tag="damaged", kw_only=True):
    """The export of a table that has no sound turn. It cannot be imported."""

    rows: list[Row]


def room_row(row: StoredTable) -> RoomRow:
    return RoomRow(row.format, row.room)


def scene_row(row: StoredScene) -> SceneRow:
    gives_keys = row.status == Status.OVER and not row.practice
    copied = {name: getattr(row, name) for name in SceneRow.__struct_fields__[:-1]}
    return SceneRow(**copied, dice_keys=[*row.spent_keys.split(), row.dice_key] * gives_keys)


def turn_row(row: Snapshot) -> TurnRow:
    return TurnRow(row.version, row.scene, row.turn, row.resumed, row.state, row.parts)


def with_their_parts(rows: Iterable[Row], parts: Mapping[str, str]) -> list[Row]:
    rows = list(rows)
    named = " ".join({row.parts for row in rows if isinstance(row, SceneRow | TurnRow)})
    return [*rows, *(PartRow(digest, body) for digest, body in parts.items() if digest in named)]


def every_row(table: StoredTable) -> DamagedTable:
    """For the operator, or a GM who sees everything."""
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
        ear_of(seat.number): room.link_of(seat.number).hidden_whispers,
    }
    entries = LogEntry.objects.filter(table_id=table_id).order_by("position")
    rows: list[Row] = [
        EntryRow(name, entry.body)
        for name, start in starts.items()
        for entry in entries.filter(audience=name, position__gt=start)
    ]
    return DamagedTable(format=FORMAT, title=title_of(table_id), rows=rows)
