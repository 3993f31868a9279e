"""Making a table that can be imported, when its room or its live scene is beyond rewinding."""

from contextlib import suppress

from seaboard.tables.damage import reading
from seaboard.tables.history import History
from seaboard.tables.models import StoredScene, StoredSeat
from seaboard.tables.refusals import Unreadable
from seaboard.tables.room.table import COMPUTER, PastScene, Role, Room, Scene, Seat, Status, Table
from seaboard.tables.room.trials import try_table
from seaboard.tables.salvage import ReadableRoom


def rebuilt(table_id: str, readable: ReadableRoom) -> Table | None:
    """Return a new room around a scene that is being played, or else the latest that can be read.

    A voyage comes before its battle, since the new room cannot say how the two are joined.
    """
    old = readable.room if readable.has_seats else _as_they_joined(table_id, readable.room)
    rows = list(StoredScene.objects.filter(table_id=table_id).order_by("number"))
    playing = [row for row in rows if row.status == Status.PLAYING]
    over = [row for row in rows if row.status == Status.OVER]

    for row in (*playing, *rows[-1:], *reversed(over)):
        with suppress(Unreadable), reading(table_id, "The room"):
            table = _room_around(History(table_id).scene(row.number), old)
            table.room.past = {
                each.number: old.past.get(each.number) or PastScene(each.title, {}, all_shown=False)
                for each in over
                if each is not row
            }
            try_table(table)
            return table
    return None


def _as_they_joined(table_id: str, room: Room) -> Room:
    rows = StoredSeat.objects.filter(table_id=table_id).exclude(role=Role.SPECTATOR)
    seats = {row.number: Seat(row.number, row.name, Role(row.role)) for row in rows}
    return Room(host=min(seats, default=1), seats=seats, notes=room.notes, past=room.past)


def _room_around(scene: Scene, old: Room) -> Table:
    """Keep the people, the GM's notes and sheets, and whichever sides and posts fit the scene."""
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
        crew, holder = [seat.number for seat in room.crew(post.side)], placed.holders.get(post.id)
        if holder is not None and holder in (COMPUTER, *crew):
            room.holders[post.id] = holder
        elif crew:
            room.holders[post.id] = crew[0]
    return Table(room, scene)
