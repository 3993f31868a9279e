"""The list of a browser's tables, for the home page."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime

import msgspec

from rules import registry
from seaboard.errors import Damaged, Unknown, Unreadable
from seaboard.tables.domain.room import Room, Seat
from seaboard.tables.domain.state import Status
from seaboard.tables.live.cached_table import CachedTable
from seaboard.tables.live.hubs import hubs
from seaboard.tables.models import StoredScene, StoredSeat
from seaboard.tables.storage import damage, holdings
from seaboard.tables.storage.db import in_database, read_snapshot
from seaboard.tables.storage.salvage import title_of
from seaboard.tables.storage.tokens import seat_of

SEATS_ON_A_PAGE = 50


@dataclass(frozen=True)
class MyTable:
    """One entry in the list, as the seats that a browser holds may know it."""

    id: str
    title: str
    status: Status
    turn: int
    turn_word: str
    updated: datetime
    """When the table last changed, as far as these seats can tell."""
    seats: list[Seat]
    others: list[str]
    archived: bool
    is_our_turn: bool
    deadline: datetime | None
    """The earliest time by which one of these seats must answer."""
    is_damaged: bool | None
    """It is None if this process has yet to load the table as it is now."""


@dataclass(frozen=True)
class Page:
    """One page of the list."""

    tables: list[MyTable]
    has_more: bool


@read_snapshot()
def _read_page(browser: str, number: int) -> Page:
    rows, has_more = holdings.page_of_seats(
        browser, (number - 1) * SEATS_ON_A_PAGE, SEATS_ON_A_PAGE
    )
    by_table: dict[str, list[StoredSeat]] = {}
    for row in sorted(rows, key=lambda row: row.number):
        by_table.setdefault(row.table_id, []).append(row)

    played: dict[str, dict[int, StoredScene]] = {}
    for scene in StoredScene.objects.filter(table_id__in=by_table).defer("scenario", "state"):
        played.setdefault(scene.table_id, {})[scene.number] = scene
    tables = [_list_table(seats, played.get(table_id, {})) for table_id, seats in by_table.items()]
    return Page(tables, has_more)


async def my_tables(browser: str, page_number: int) -> Page:
    """Return a page of a browser's tables, with those that wait for it first.

    Damaged ones are marked. Any that must be loaded to tell are loaded one at a time, between other
    tables' commands.
    """
    mine, page = [], await in_database(_read_page, browser, page_number)
    for table in page.tables:
        is_damaged = table.is_damaged
        if is_damaged is None:
            is_damaged = await in_database(_fails_to_load, table.id)
        is_damaged = is_damaged and not await hubs.restore_from_cache(table.id)
        mine.append(
            replace(table, is_damaged=is_damaged, is_our_turn=table.is_our_turn and not is_damaged)
        )
    mine.sort(key=lambda table: (table.is_our_turn, table.updated), reverse=True)
    return replace(page, tables=mine)


def _fails_to_load(table_id: str) -> bool:
    try:
        with suppress(Unknown):
            CachedTable.open(table_id)
    except Damaged:
        return True
    return False


def _list_table(rows: list[StoredSeat], scenes: dict[int, StoredScene]) -> MyTable:
    """List a table in full or, if that fails, by its title and the names its seats joined with."""
    table = rows[0].table
    with suppress(Unknown, Unreadable), damage.guard_read(table.id, "The room"):
        return _my_table(rows, scenes)
    return MyTable(
        id=table.id,
        title=title_of(table.id),
        status=Status.LOBBY,
        turn=0,
        turn_word="",
        updated=table.updated.replace(hour=0, minute=0, second=0),  # The time could be secret.
        seats=[seat_of(row) for row in rows],
        others=[],
        archived=False,
        is_our_turn=False,
        deadline=None,
        is_damaged=True,
    )


def _my_table(rows: list[StoredSeat], scenes: dict[int, StoredScene]) -> MyTable:
    table = rows[0].table
    room = msgspec.json.decode(table.room, type=Room)
    scene = scenes[room.scene or max(scenes)]
    mine, seats = {row.number for row in rows}, [room.current(seat_of(row)) for row in rows]
    updated = [room.last_news[seat.audience] for seat in seats if seat.audience in room.last_news]
    due = [seat for seat in seats if seat.number in room.due_seats]
    counts = [room.countdowns.get(seat.side or "") for seat in due]
    return MyTable(
        id=table.id,
        title=scene.title,
        status=Status(scene.status),
        turn=scene.turn,
        turn_word=registry.GAMES[scene.ruleset].turn_word,
        updated=max(map(datetime.fromisoformat, updated), default=table.updated),
        seats=seats,
        others=[seat.name for seat in room.seats.values() if seat.number not in mine],
        archived=room.archived,
        is_our_turn=bool(due),
        deadline=min((each.deadline for each in counts if each and each.asked), default=None),
        is_damaged=damage.known_damage(table.id, table.version),
    )
