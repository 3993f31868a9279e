"""What can still be read of a table that will not load: its room, and its last sound turn."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

import msgspec
from msgspec import Raw, Struct

from rules.core.audience import GM
from seaboard.errors import Unreadable
from seaboard.tables.domain.change import Change
from seaboard.tables.domain.handlers.posts import drop_vacant_posts
from seaboard.tables.domain.room import COMPUTER, Room, Seat
from seaboard.tables.domain.spectators import delayed_turn
from seaboard.tables.domain.state import Scene, Status, Table
from seaboard.tables.domain.validation import validate_room, validate_table
from seaboard.tables.models import StoredScene, StoredTable
from seaboard.tables.storage import states, store
from seaboard.tables.storage.damage import guard_read
from seaboard.tables.storage.history import History


@dataclass(frozen=True)
class SoundTurn:
    """A turn from which a damaged table can be played on."""

    turn: int
    """It is 0 in the lobby, where the scene is set up again."""
    table: Table
    """The table as a rewind to that turn would leave it, but for the new dice key."""
    history: History


@dataclass(frozen=True)
class ReadableRoom:
    """As much of a stored room as can be read."""

    room: Room
    """A field that could not be read has its default."""
    is_whole: bool

    @property
    def has_seats(self) -> bool:
        """Return whether the room still says who has which role."""
        return self.room.host in self.room.seats

    def may_be_exported_by(self, seat: Seat) -> bool:
        """Return whether a seat may export the table.

        Without the whole room only an all-seeing GM may, since nothing says what others may know.
        """
        return self.is_whole or (self.has_seats and self.room.current(seat).audience == GM)


def readable_room(row: StoredTable) -> ReadableRoom:
    """Return a table's room or, if it is damaged, those of its fields that still decode."""
    with suppress(Unreadable), guard_read(row.id, "The room"):
        room = store.room_of(row)
        validate_room(room)
        return ReadableRoom(room, is_whole=True)
    return ReadableRoom(Room(**_readable_fields(row.room, Room)), is_whole=False)


def _readable_fields(text: str, kind: type[Struct], **more: str) -> dict[str, Any]:
    """Return those of a struct's fields that decode, from its JSON and from `more` fields' own."""
    fields, stored = {}, {name: Raw(body) for name, body in more.items()}
    with suppress(msgspec.DecodeError):
        stored = msgspec.json.decode(text, type=dict[str, Raw]) | stored
    for field in msgspec.structs.fields(kind):
        with suppress(KeyError, msgspec.DecodeError):
            fields[field.name] = msgspec.json.decode(stored[field.encode_name], type=field.type)
    return fields


def title_of(table_id: str) -> str:
    """Return the title of the scene that is being played, or else of the latest, from its row."""
    scenes = StoredScene.objects.filter(table_id=table_id).order_by("number")
    titles = scenes.values_list("title", flat=True)
    return titles.filter(status=Status.PLAYING).last() or titles.last() or "A table"


def last_sound_turn(table_id: str, room: Room, latest: int | None = None) -> SoundTurn | None:
    """Return the last turn, up to the latest given, from which the live scene can be played on."""
    with suppress(Unreadable), guard_read(table_id, "The scene"):
        row = store.live_scene(table_id, room)
        fresh = states.scene_as_set_up(row)
        history = History(table_id, states.parts_of(fresh))
        for turn, scene in _candidates(row, history, fresh, latest):
            with suppress(Unreadable), guard_read(table_id, "A turn"):
                table = _table_at(room, scene, history)
                validate_table(table)
                if scene.status is not Status.OVER:
                    return SoundTurn(turn, table, history)
    return None


def _candidates(
    row: StoredScene, history: History, fresh: Scene, latest: int | None
) -> Iterator[tuple[int, Scene]]:
    """Yield each turn with what a rewind keeps of the live state, such as notes, then without."""
    if not fresh.started:
        yield 0, fresh
        return

    live = _readable_fields(row.state, fresh.game.state_type, **_readable_parts(row))
    for turn, then in history.turns_back(fresh, latest):
        for fields in (live, {}):
            with suppress(Unreadable), guard_read(row.table_id, "A turn"):
                now = msgspec.structs.replace(then.state, **fields)
                rewound = replace(then, state=then.game.rewound(then.state, now))
                yield turn, rewound


def _readable_parts(row: StoredScene) -> Mapping[str, str]:
    with suppress(msgspec.DecodeError):
        digests = msgspec.json.decode(row.parts, type=dict[str, str])
        bodies = states.stored_parts(row.table_id, digests.values())
        return {name: bodies[digest] for name, digest in digests.items() if digest in bodies}
    return {}


def _table_at(room: Room, scene: Scene, history: History) -> Table:
    """Return the table with an earlier state, and its posts and spectators brought into line."""
    change = Change(Table(room, scene))
    if scene.started:
        drop_vacant_posts(change)
        for post in scene.posts:  # One may have been split up since.
            players = (seat.number for seat in room.players_on(post.side))
            change.room.holders.setdefault(post.id, next(players, COMPUTER))
    change.room.all_shown = False
    turn = change.room.spectators_turn = delayed_turn(change.table)
    return Table(change.room, scene, history.shown_at(scene, turn) if turn else None)
