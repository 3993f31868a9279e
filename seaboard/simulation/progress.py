"""A bar for whoever is waiting."""

import sys
from collections.abc import Iterable

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from rules.core.simulation.tally import Finish


def gathered(finishes: Iterable[Finish], games: int, label: str = "Playing") -> list[Finish]:
    """The bar is on standard error, if that is a terminal, and is wiped at the end."""
    with Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
        disable=not sys.stderr.isatty(),
    ) as progress:
        return list(progress.track(finishes, total=games, description=label))
