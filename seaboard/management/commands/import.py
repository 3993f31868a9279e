# ruff: noqa: N999 - Django names a command after its module.
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.urls import reverse

from seaboard.management.base import USUAL_PORT, DatabaseCommand
from seaboard.tables.room.table import Role
from seaboard.transfer import importing
from seaboard.transfer.reading import open_export


class Command(DatabaseCommand):
    help = "Make a new table from an exported one, and print its new links."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("file", metavar="FILE", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        checked = importing.check(open_export(file))
        self.open_database()
        imported = importing.put_in(checked)

        site = settings.SEABOARD_URL or f"http://127.0.0.1:{USUAL_PORT}"
        self.say(f"Imported {imported.title} as table {imported.table}.")
        self.say("Give each person their own link, and nobody else's:")
        for seat in imported.seats:
            self.say(f"  {_who(seat)}: {site}{reverse('seat', args=[seat.token])}")
        self.say(f"  Any spectator: {site}{reverse('join', args=[imported.spectators])}")
        if not settings.SEABOARD_URL:
            self.say(f"If the server is not at {site}, put its address in that one's place.")


def _who(seat: importing.NewSeat) -> str:
    parts = ["GM"] * (seat.role is Role.GM) + [seat.side or ""] + ["host"] * seat.host
    return f"{seat.name} ({', '.join(filter(None, parts)) or 'no side'})"
