"""The list of a browser's tables, for the home page."""

from dataclasses import dataclass
from datetime import datetime

import msgspec

from rules import registry
from seaboard.tables.database import one_moment
from seaboard.tables.keys import seat_of
from seaboard.tables.models import StoredScene, StoredSeat
from seaboard.tables.room.table import Room, Seat, Status


@dataclass(frozen=True)
class MyTable:
    id: str
    title: str
    status: Status
    turn: int
    turn_word: str
    updated: datetime
    """As far as these seats can tell."""
    seats: list[Seat]
    others: list[str]
    archived: bool
    is_our_turn: bool
    deadline: datetime | None
    """For one of these seats."""


@one_moment()
def my_tables(browser: str) -> list[MyTable]:
    rows = StoredSeat.objects.filter(holding__browser=browser).select_related("table")
    by_table: dict[str, list[StoredSeat]] = {}
    for row in rows.order_by("number"):
        by_table.setdefault(row.table_id, []).append(row)

    scenes = StoredScene.objects.filter(table__storedseat__holding__browser=browser)
    played: dict[str, dict[int, StoredScene]] = {}
    for scene in scenes.defer("scenario", "state"):
        played.setdefault(scene.table_id, {})[scene.number] = scene
    mine = [_my_table(seats, played[table_id]) for table_id, seats in by_table.items()]
    return sorted(mine, key=lambda table: (table.is_our_turn, table.updated), reverse=True)


def _my_table(rows: list[StoredSeat], scenes: dict[int, StoredScene]) -> MyTable:
    table = rows[0].table
    room = msgspec.json.decode(table.room, type=Room)
    scene = scenes[room.scene or max(scenes)]
    mine, seats = {row.number for row in rows}, [room.current(seat_of(row)) for row in rows]
    heard = [room.last_news[seat.audience] for seat in seats if seat.audience in room.last_news]
    due = [seat for seat in seats if seat.number in room.due_seats]
    counts = [room.countdowns.get(seat.side or "") for seat in due]
    return MyTable(
        id=table.id,
        title=scene.title,
        status=Status(scene.status),
        turn=scene.turn,
        turn_word=registry.GAMES[scene.ruleset].turn_word,
        updated=max(map(datetime.fromisoformat, heard), default=table.updated),
        seats=seats,
        others=[seat.name for seat in room.seats.values() if seat.number not in mine],
        archived=room.archived,
        is_our_turn=bool(due),
        deadline=min((each.deadline for each in counts if each and each.asked), default=None),
    )
