from argparse import ArgumentParser
from contextlib import suppress
from functools import partial
from typing import Any

from django.core.management import CommandError
from django.db import transaction
from django.urls import reverse

from rules.core.wording import quoted
from seaboard.management.base import DatabaseCommand
from seaboard.management.links import address_hint, described, site
from seaboard.tables import keys
from seaboard.tables.live.ledger import Ledger
from seaboard.tables.models import StoredSeat
from seaboard.tables.refusals import Unknown
from seaboard.tables.room.relinking import relink_as_operator
from seaboard.tables.room.table import Seat, Table


class Command(DatabaseCommand):
    help = "Give a seat a new link, and print it. The old one stops working at once."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "table", metavar="TABLE", help="its id, which follows /t/ in its address"
        )
        parser.add_argument(
            "seat", metavar="SEAT", nargs="?", help="its number or name. Leave it out for a list"
        )

    def handle(self, *args: Any, table: str, seat: str | None, **options: Any) -> None:
        self.open_database()
        ledger = _load(table)
        rows = StoredSeat.objects.filter(table_id=table).exclude(
            number__in=ledger.table.room.removed
        )
        seats = [ledger.table.room.current(keys.seat_of(row)) for row in rows.order_by("number")]
        if seat is None:
            for each in seats:
                self.say(f"{each.number}: {_described(ledger.table, each)}")
            return

        chosen = _chosen(seats, seat, table)
        with transaction.atomic():
            ledger.commit(partial(relink_as_operator, number=chosen.number), None)
            token = keys.token_of(table, chosen.number)

        self.say(f"Seat {chosen.number} has a new link, and the old one no longer works.")
        self.say(f"  {_described(ledger.table, chosen)}: {site()}{reverse('seat', args=[token])}")
        for line in address_hint():
            self.say(line)


def _load(table_id: str) -> Ledger:
    with suppress(Unknown):
        if keys.is_key(table_id):
            return Ledger.load(table_id)
    raise CommandError(
        f"There is no table {quoted(table_id)} here. Its id follows /t/ in its address. "
        "Give --data if the server has it."
    )


def _chosen(seats: list[Seat], typed: str, table_id: str) -> Seat:
    """Return the seat with that number or, if it is no number, the only one with that name."""
    if typed.isdecimal():
        found = [seat for seat in seats if str(seat.number) == typed]
    else:
        found = [seat for seat in seats if seat.name.casefold() == typed.casefold()]
    if len(found) == 1:
        return found[0]
    fault = "More than one seat is called" if found else "That table has no seat"
    raise CommandError(f"{fault} {quoted(typed)}. `seaboard relink {table_id}` lists its seats.")


def _described(table: Table, seat: Seat) -> str:
    side = seat.side and table.scene.side_name(seat.side)
    return described(seat.name, seat.role, side, is_host=seat.number == table.room.host)
