"""`seaboard import`: makes a new table from an exported one."""

# ruff: noqa: N999 - Django names a command after its module.
import time
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.urls import reverse

from seaboard.management.base import DatabaseCommand, address_hint, describe_seat, site_url
from seaboard.transfer import importer
from seaboard.transfer.reading import open_export

_SECONDS_BETWEEN_STEPS = 0.03
"""On SQLite, a running server can store its commands only in these pauses."""


class Command(DatabaseCommand):
    help = "Make a new table from an exported one, and print its new links."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("file", metavar="FILE", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        validated = importer.validate_import(open_export(file))
        self.open_database()
        imported = _store(validated)

        self.say(f"Imported {imported.title} as table {imported.table}.")
        self.say("Give each person their own link, and nobody else's:")
        for seat in imported.seats:
            who = describe_seat(seat.name, seat.role, seat.side, is_host=seat.host)
            self.say(f"  {who}: {site_url()}{reverse('seat', args=[seat.token])}")
        self.say(f"  Any spectator: {site_url()}{reverse('join', args=[imported.spectators])}")
        for line in address_hint():
            self.say(line)


def _store(validated: importer.ValidatedTable) -> importer.Imported:
    try:
        for step in importer.storing_steps(validated):
            step()
            time.sleep(_SECONDS_BETWEEN_STEPS)
        return importer.finish(validated)
    finally:
        importer.clean_up(validated)
