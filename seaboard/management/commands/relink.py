"""`seaboard relink`: gives a seat a new link."""

from argparse import ArgumentParser
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from django.core.management import CommandError
from django.db import transaction
from django.urls import reverse

from rules.core.parsing.error_messages import quoted
from seaboard.errors import Damaged, Unknown
from seaboard.management import base
from seaboard.tables.domain.handlers.relinking import relink_as_operator
from seaboard.tables.domain.room import Seat
from seaboard.tables.domain.state import Table
from seaboard.tables.live import repair
from seaboard.tables.live.cached_table import CachedTable
from seaboard.tables.models import StoredSeat, StoredTable
from seaboard.tables.storage import damage, salvage, store, tokens


class Command(base.DatabaseCommand):
    help = "Give a seat a new link, and print it. The old one stops working at once."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        base.add_table_argument(parser)
        parser.add_argument(
            "seat", metavar="SEAT", nargs="?", help="its number or name. Leave it out for a list"
        )

    def handle(self, *args: Any, table: str, seat: str | None, **options: Any) -> None:
        self.open_database()
        damage.log_causes_briefly()
        with transaction.atomic():
            found, relink = _open(table)
            rows = StoredSeat.objects.filter(table_id=table).exclude(number__in=found.room.removed)
            seats = [found.room.current(tokens.seat_of(row)) for row in rows.order_by("number")]
            if chosen := None if seat is None else _choose_seat(seats, seat, table):
                relink(chosen.number)
                token = tokens.token_of(table, chosen.number)

        if chosen is None:
            for each in seats:
                self.say(f"{each.number}: {_describe(found, each)}")
            return

        self.say(f"Seat {chosen.number} has a new link, and the old one no longer works.")
        self.say(f"  {_describe(found, chosen)}: {base.site_url()}{reverse('seat', args=[token])}")
        for line in base.address_hint():
            self.say(line)


def _open(table_id: str) -> tuple[Table, Callable[[int], object]]:
    """Lock a table, and return it with the function that relinks one of its seats."""
    version = _lock(table_id)
    try:
        cached = CachedTable.open(table_id)
    except Damaged:
        return (table := _salvage(table_id)), partial(repair.relink, table_id, version, table)
    return cached.table, lambda n: cached.commit(partial(relink_as_operator, number=n), None)


def _lock(table_id: str) -> int:
    """Lock a table and return its version, or fail if there is no such table."""
    with suppress(Unknown):
        if tokens.looks_like_token(table_id):
            return store.lock(table_id)
    raise base.no_such_table(table_id)


def _salvage(table_id: str) -> Table:
    """Return a damaged table's room as it is stored, with the scene of its last sound turn."""
    readable = salvage.readable_room(StoredTable.objects.get(id=table_id))
    if readable.is_whole and (sound := salvage.last_sound_turn(table_id, readable.room)):
        return Table(readable.room, sound.table.scene)
    raise CommandError(
        f"That table is too damaged to relink a seat. Save what is left with `seaboard export "
        f"{table_id}`, and then `seaboard import` that file, which gives every seat a new link."
    )


def _choose_seat(seats: list[Seat], typed: str, table_id: str) -> Seat:
    """Return the seat with that number or, if it is no number, the only one with that name."""
    if typed.isdecimal():
        found = [seat for seat in seats if str(seat.number) == typed]
    else:
        found = [seat for seat in seats if seat.name.casefold() == typed.casefold()]
    if len(found) == 1:
        return found[0]
    which = typed if typed.isdecimal() else f"called {quoted(typed)}"
    fault = f"More than one seat is {which}" if found else f"There is no seat {which}"
    raise CommandError(f"{fault}. `seaboard relink {table_id}` lists the table's seats.")


def _describe(table: Table, seat: Seat) -> str:
    """Return a seat's name, with its roles and its side at this table."""
    side = seat.side and table.scene.side_name(seat.side)
    return base.describe_seat(seat.name, seat.role, side, is_host=seat.number == table.room.host)
