"""`seaboard prune`: removes the tables that have long been idle."""

from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import CommandError

from rules.core.prose import counted
from seaboard.config.environment import MOST_DAYS
from seaboard.management.base import DatabaseCommand, clean_up_if_stopped
from seaboard.ops import prune
from seaboard.ops.data_folder import require_database


class Command(DatabaseCommand):
    help = "Remove, for good, the tables at which nothing has happened for some days."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "--days",
            type=int,
            default=settings.SEABOARD_KEEP_DAYS,
            metavar="N",
            help="SEABOARD_KEEP_DAYS unless given",
        )
        parser.add_argument("--dry-run", action="store_true", help="only list them")

    def handle(self, *args: Any, days: int | None, dry_run: bool, **options: Any) -> None:
        if days is None:
            raise CommandError("Say how long tables are kept, with --days or SEABOARD_KEEP_DAYS.")
        if not 1 <= days <= MOST_DAYS:
            raise CommandError(f"--days must be from 1 to {MOST_DAYS}, not {days}.")
        require_database()
        self.open_database()

        cutoff, removed = prune.cutoff_for(days), 0
        with clean_up_if_stopped():
            for table in prune.old_tables(cutoff):
                if dry_run or prune.remove(table.id, cutoff):
                    self.say(f"{table.id}  {table.updated.date()}  {table.title}")
                    removed += 1

        verb = "Would remove" if dry_run else "Removed"
        self.say(f"{verb} {counted(removed, 'table')}, idle for over {counted(days, 'day')}.")
