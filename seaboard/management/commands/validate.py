import sys
from argparse import ArgumentParser
from io import TextIOWrapper
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from rules import registry
from rules.core.option_fields import option_fields
from rules.core.refusals import Refusal
from rules.core.scenario import Scenario
from seaboard.files import design_from, is_scenario, read_path, scenario_from
from seaboard.management.base import SeaboardCommand


class Command(SeaboardCommand):
    help = "Check a scenario or a ship design, and print it as understood."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            lines = _understood(file)
        except Refusal as refusal:
            raise CommandError(_printable(str(refusal))) from refusal

        if isinstance(sys.stdout, TextIOWrapper):  # A terminal may lack a name's letters.
            sys.stdout.reconfigure(errors="backslashreplace")
        for line in lines:
            self.stdout.write(_printable(line))


def _understood(file: Path) -> list[str]:
    document = read_path(file)
    if is_scenario(document):
        return _describe(scenario_from(document))

    shipyard, design = design_from(document)
    shipyard.check(design)
    return shipyard.describe(design)


def _describe(scenario: Scenario) -> list[str]:
    game = registry.GAMES[scenario.ruleset]
    posts = game.posts(scenario)
    lines = [f"{scenario.title}: a scenario of {game.title}, with the id {scenario.id}", "Sides:"]
    for side in scenario.sides:
        commands = dict.fromkeys(post.ship or post.name for post in posts if post.side == side.id)
        lines.append(f"  {side.name} ({side.id}): {', '.join(commands)}")

    options = option_fields(game.options(scenario))
    return [*lines, "Options:", *(f"  {each.title}: {each.value_in_words}" for each in options)]


def _printable(text: str) -> str:
    """A name from a file must neither break a line nor command the terminal."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)
