from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings

from rules.core.prose import counted
from seaboard.management.base import DatabaseCommand, tidy_if_stopped
from seaboard.operating import key_in_backup, restore
from seaboard.operating.place import place_of_tables
from seaboard.upgrade import upgrade_database


class Command(DatabaseCommand):
    help = "Put a backup into a database that has no tables, on SQLite or PostgreSQL."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("file", metavar="FILE", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        settings.SEABOARD_DATA.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tidy_if_stopped(), restore.working_copy(file) as copy:
            restore.require_no_tables()
            key = key_in_backup.read(copy)
            upgrade_database()
            tables = restore.put_in(copy)

        self.say(f"Restored {counted(tables, 'table')} into {place_of_tables()}.")
        for remark in key_in_backup.adopt(key):
            self.say(remark)
