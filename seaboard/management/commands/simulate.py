from argparse import ArgumentParser
from collections import Counter
from pathlib import Path
from typing import Any

import msgspec
from django.core.management import CommandError
from rich.console import Console
from rich.table import Table

from rules import registry
from rules.core.contract import Level
from rules.core.scenario import Scenario
from rules.core.selfplay import play_out
from seaboard.files import read_path, scenario_from
from seaboard.management.base import SeaboardCommand


class Tally(msgspec.Struct):
    games: int
    wins: dict[str, int]
    draws: int


class Command(SeaboardCommand):
    help = "Let computer captains play a scenario, and count who wins."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("scenario", metavar="SCENARIO", help="an id, or a scenario file")
        parser.add_argument("--games", type=int, default=20, metavar="N")
        parser.add_argument("--seed", type=int, default=0, metavar="S")
        parser.add_argument(
            "--captains",
            default=Level.SKILLED,
            help=f"one per side, or one for all, from {', '.join(Level)}",
        )
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, games: int, seed: int, **options: Any) -> None:
        if games < 1:
            raise CommandError("--games must be at least 1.")
        scenario = _find(options["scenario"])
        levels = _levels(options["captains"], scenario.side_ids)

        game = registry.GAMES[scenario.ruleset]
        winners = Counter(
            play_out(game, scenario, levels, f"{seed}/{number}").winner for number in range(games)
        )
        tally = Tally(games, {side: winners[side] for side in scenario.side_ids}, winners[None])

        if options["json"]:
            self.stdout.write(msgspec.json.encode(tally).decode())
        else:
            Console(markup=False).print(_table(scenario, levels, tally))


def _find(name: str) -> Scenario:
    if name in registry.scenarios():
        return registry.scenario(name)

    file = Path(name)
    if not file.is_file():
        raise CommandError(f"{name} is neither a scenario's id nor a file.")
    return scenario_from(read_path(file, allow_repeats=True))


def _levels(captains: str, sides: list[str]) -> dict[str, Level]:
    names = [name.strip().lower() for name in captains.split(",")]
    if len(names) not in (1, len(sides)):
        raise CommandError(f"--captains needs one captain, or one for each of {len(sides)} sides.")
    for name in names:
        if name not in list(Level):
            raise CommandError(f"There is no captain {name!r}. Choose from {', '.join(Level)}.")
    return {side: Level(names[index % len(names)]) for index, side in enumerate(sides)}


def _table(scenario: Scenario, levels: dict[str, Level], tally: Tally) -> Table:
    table = Table("side", "captain", "wins", "share", title=scenario.title, box=None)
    for side in scenario.sides:
        wins = tally.wins[side.id]
        table.add_row(side.name, levels[side.id], str(wins), f"{wins / tally.games:.0%}")
    table.add_row("drawn", "", str(tally.draws), f"{tally.draws / tally.games:.0%}")
    return table
