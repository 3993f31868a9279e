"""`seaboard validate`: checks a scenario, a ship design or a fleet list."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from rules import registry
from seaboard.library import files
from seaboard.library.file_kinds import FileKind, expecting, kind_of_document
from seaboard.library.outline import outline
from seaboard.management.base import SeaboardCommand


class Command(SeaboardCommand):
    help = "Check a scenario, a ship design or a fleet list, and print it as understood."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        data = files.read_bytes(file)
        with expecting(data, FileKind.SCENARIO, FileKind.DESIGN, FileKind.FLEET_LIST):
            lines = _describe_file(file, data)
        for line in lines:
            self.say(line)


def _describe_file(file: Path, data: bytes) -> list[str]:
    """Return the lines that describe a file's contents, or refuse the file."""
    if not files.is_json(file, data):
        return registry.describe_fleet_list(files.fleet_list_from(data))

    document = files.read_document(data)
    if kind_of_document(document) is FileKind.SCENARIO:
        return outline(files.scenario_from(document))

    shipyard, design = files.design_from(document)
    shipyard.check(design)
    return shipyard.describe(design)
