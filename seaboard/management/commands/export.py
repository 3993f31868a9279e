"""`seaboard export`: writes one whole table to standard output."""

from argparse import ArgumentParser
from typing import Any

from seaboard.management.base import DatabaseCommand, add_table_argument, no_such_table
from seaboard.tables.models import StoredTable
from seaboard.tables.storage import damage, tokens
from seaboard.transfer.damaged import DamagedTable
from seaboard.transfer.export import build_export
from seaboard.transfer.format import TableFile


class Command(DatabaseCommand):
    help = "Write a whole table, secrets and all, as JSON to standard output."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        add_table_argument(parser)

    def handle(self, *args: Any, table: str, **options: Any) -> None:
        self.open_database()
        if not (tokens.looks_like_token(table) and StoredTable.objects.filter(id=table).exists()):
            raise no_such_table(table)
        damage.log_causes_briefly()
        file = build_export(table, None)
        self.write_json(file)
        if isinstance(file, DamagedTable):
            self.stderr.write("That table has no sound turn, so its rows are written as they are.")
        elif isinstance(file, TableFile) and file.unreadable:
            self.stderr.write("That table is damaged. What could not be read is in `unreadable`.")
