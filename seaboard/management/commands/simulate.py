"""`seaboard simulate`: lets computer captains play a scenario many times."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from rich.console import Console

from rules import registry
from rules.core.contract import Level
from rules.core.scenario import Scenario
from rules.core.simulation.tally import Tally
from seaboard import simulation
from seaboard.library.files import read_bytes, read_scenario
from seaboard.management.base import INTERRUPTED, SeaboardCommand

MOST_CORES = 256


class Command(SeaboardCommand):
    help = "Let computer captains play a scenario, and report who wins, how and when."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("scenario", metavar="SCENARIO", help="an id, or a scenario file")
        parser.add_argument("--games", type=int, default=20, metavar="N", help="20 unless given")
        parser.add_argument(
            "--seed", type=int, default=0, metavar="S", help="the same seed plays the same games"
        )
        parser.add_argument(
            "--captains",
            default=Level.SKILLED,
            help=f"one per side, or one for all, from {', '.join(Level)}",
        )
        parser.add_argument(
            "--cores",
            type=int,
            default=min(simulation.available_cores(), MOST_CORES),
            metavar="N",
            help="how many games to play at once: one on every core unless given",
        )
        parser.add_argument("--json", action="store_true", help="print one JSON object")

    def handle(self, *args: Any, games: int, seed: int, cores: int, **options: Any) -> None:
        if games < 1:
            raise CommandError("--games must be at least 1.")
        if not 1 <= cores <= MOST_CORES:
            raise CommandError(f"--cores must be from 1 to {MOST_CORES}.")
        scenario = _find_scenario(options["scenario"])
        levels = _parse_levels(options["captains"], scenario.side_ids)

        try:
            with simulation.worker_pool(min(cores, games)) as play:
                matches = simulation.match_series(scenario, levels, seed, games)
                finishes = simulation.collect_with_progress(play(matches), games)
        except KeyboardInterrupt:
            raise CommandError("Stopped by Ctrl+C.", returncode=INTERRUPTED) from None
        tally = Tally.of(finishes, scenario.side_ids)

        if options["json"]:
            self.write_json(tally)
        else:
            console = Console(markup=False, emoji=False, highlight=False)
            console.print(simulation.format_report(scenario, levels, tally))


def _find_scenario(name: str) -> Scenario:
    """Return the shipped scenario with this id, or else the scenario in the file with this name."""
    if name in registry.scenarios():
        return registry.scenario(name)

    file = Path(name)
    if not file.is_file():
        raise CommandError(f"{name} is neither a scenario's id nor a file.")
    return read_scenario(read_bytes(file), allow_repeats=True)


def _parse_levels(captains: str, sides: list[str]) -> dict[str, Level]:
    """Return each side's level from `--captains`, which names one for each side or one for all."""
    names = [name.strip().lower() for name in captains.split(",")]
    if len(names) not in (1, len(sides)):
        raise CommandError(f"--captains needs one captain, or one for each of {len(sides)} sides.")
    for name in names:
        if name not in list(Level):
            raise CommandError(f"There is no captain {name!r}. Choose from {', '.join(Level)}.")
    return {side: Level(names[index % len(names)]) for index, side in enumerate(sides)}
