from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from rules import registry
from seaboard.files import (
    design_from,
    fleet_list_from,
    is_json,
    is_scenario,
    read_bytes,
    read_document,
    scenario_from,
)
from seaboard.management.base import SeaboardCommand
from seaboard.outline import outline


class Command(SeaboardCommand):
    help = "Check a scenario, a ship design or a fleet list, and print it as understood."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        for line in _understood(file):
            self.say(line)


def _understood(file: Path) -> list[str]:
    data = read_bytes(file)
    if not is_json(file, data):
        return registry.describe_fleet_list(fleet_list_from(data))

    document = read_document(data)
    if is_scenario(document):
        return outline(scenario_from(document))

    shipyard, design = design_from(document)
    shipyard.check(design)
    return shipyard.describe(design)
