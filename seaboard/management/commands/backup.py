"""`seaboard backup`: writes every table to one file."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.db import Error

from rules.core.prose import counted
from seaboard.management.base import DatabaseCommand, clean_up_if_stopped, first_line
from seaboard.ops import backup
from seaboard.ops.data_folder import describe_database


class Command(DatabaseCommand):
    help = "Write every table, and the secret key, to a new file. It is safe during play."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("file", metavar="FILE", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        key = backup.current_key()
        try:
            with clean_up_if_stopped():
                tables = backup.back_up(file, key)
        except Error as error:  # It may be the database, or the disk that the file is on.
            raise CommandError(f"Cannot back up to {file}: {first_line(error)}") from error

        self.say(f"Backed up {counted(tables, 'table')} from {describe_database()} to {file}.")
        if key is None:
            self.say("It has no secret key: give the server's --data or SEABOARD_SECRET_KEY.")
