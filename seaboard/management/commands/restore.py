"""`seaboard restore`: puts a backup into an empty database."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from rules.core.prose import counted
from seaboard.management.base import DatabaseCommand, clean_up_if_stopped
from seaboard.ops.data_folder import describe_database, prepare_files
from seaboard.ops.restore import restore


class Command(DatabaseCommand):
    help = "Put a backup into a database that has no tables, on SQLite or PostgreSQL."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("file", metavar="FILE", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        prepare_files()
        with clean_up_if_stopped():
            tables, remarks = restore(file)

        self.say(f"Restored {counted(tables, 'table')} into {describe_database()}.")
        for remark in remarks:
            self.say(remark)
