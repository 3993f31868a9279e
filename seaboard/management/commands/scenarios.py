"""`seaboard scenarios`: lists the shipped scenarios."""

from argparse import ArgumentParser
from typing import Any

from rich.console import Console
from rich.table import Column, Table

from seaboard.library.catalogue import list_scenarios
from seaboard.management.base import SeaboardCommand


class Command(SeaboardCommand):
    help = "List the scenarios that ship with Seaboard."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--json", action="store_true", help="as in GET /api/scenarios")

    def handle(self, *args: Any, json: bool, **options: Any) -> None:
        if json:
            self.write_json(list_scenarios())
            return

        table = Table(Column("id", no_wrap=True), "title", "sides", box=None)
        for scenario in list_scenarios().scenarios:
            table.add_row(scenario.id, scenario.title, ", ".join(scenario.sides))
        Console(markup=False).print(table)
