import json
from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError

from rules.core.parsing.error_messages import quoted
from seaboard.management.base import DatabaseCommand
from seaboard.tables.models import StoredTable
from seaboard.tables.storage import damage, tokens
from seaboard.transfer.damaged import DamagedTable
from seaboard.transfer.export import export_table
from seaboard.transfer.format import plain
from seaboard.transfer.source import read_source


class Command(DatabaseCommand):
    help = "Write a whole table, secrets and all, as JSON to standard output."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "table", metavar="TABLE", help="its id, which follows /t/ in its address"
        )

    def handle(self, *args: Any, table: str, **options: Any) -> None:
        self.open_database()
        if not (tokens.looks_like_token(table) and StoredTable.objects.filter(id=table).exists()):
            raise CommandError(
                f"There is no table {quoted(table)} here. Its id follows /t/ in its address. "
                "Give --data if the server has it."
            )
        damage.log_causes_briefly()
        source = read_source(table, None)
        file = source if isinstance(source, DamagedTable) else export_table(source)
        # In ASCII, which no shell's redirection can garble.
        self.stdout.write(json.dumps(plain(file), separators=(",", ":")))
        if isinstance(file, DamagedTable):
            self.stderr.write("That table has no sound turn, so its rows are written as they are.")
        elif file.unreadable:
            self.stderr.write("That table is damaged. What could not be read is in `unreadable`.")
