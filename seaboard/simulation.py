"""A game to be played. It comes out the same in any process.

MERGED: A process for each core.

The standard pools will not do: one waits for ever on a worker that has died, and the other cannot
stop a game in progress.

MERGED: A bar for whoever is waiting.

MERGED: A tally, for a terminal.
"""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from multiprocessing.connection import Connection, wait
from typing import cast

from rich.console import Console, Group
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn
from rich.table import Column, Table

from rules import registry
from rules.core.contract import Level
from rules.core.parsing.error_messages import printable
from rules.core.prose import counted
from rules.core.scenario import Scenario
from rules.core.simulation.selfplay import play_to_finish
from rules.core.simulation.tally import CONFIDENCE, Finish, Length, Rate, Tally


@dataclass(frozen=True)
class Match:
    scenario: Scenario
    levels: Mapping[str, Level]
    """By side."""
    seed: str

    def play(self) -> Finish:
        game = registry.GAMES[self.scenario.ruleset]
        return play_to_finish(game, self.scenario, self.levels, self.seed)


def match_series(
    scenario: Scenario, levels: Mapping[str, Level], seed: int, games: int
) -> Iterator[Match]:
    """A longer series begins with the games of a shorter."""
    return (Match(scenario, levels, f"{seed}/{number}") for number in range(games))


Play = Callable[[Iterable[Match]], Iterator[Finish]]
"""Takes each match only when a core is free for it, and yields the games as they finish."""


class WorkerLost(OSError):
    def __init__(self) -> None:
        super().__init__("A worker process died before its game was over.")


def available_cores() -> int:
    """Where the system can say, those that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def worker_pool(cores: int) -> Iterator[Play]:
    """Leaving the block, as by Ctrl+C, stops them all at once."""
    if cores == 1:
        yield partial(map, Match.play)
        return

    with ExitStack() as stack:
        with _ignoring_ctrl_c():
            lines = [stack.enter_context(_worker()) for _ in range(cores)]
        yield partial(_distribute, lines)


@contextmanager
def _ignoring_ctrl_c() -> Iterator[None]:
    """Processes started meanwhile stay so, and print no traceback even as they start up."""
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


@contextmanager
def _worker() -> Iterator[Connection]:
    """It is spawned, and so behaves alike on every system."""
    ours, theirs = multiprocessing.Pipe()
    process = multiprocessing.get_context("spawn").Process(
        target=_run_worker, args=[theirs], daemon=True
    )
    with theirs:
        process.start()
    try:
        yield ours
    finally:
        process.kill()
        process.join()
        ours.close()


def _run_worker(line: Connection) -> None:
    """Until the line is cut, so that none lives on if its parent is killed."""
    with _ignoring_ctrl_c(), suppress(EOFError, ConnectionError):
        while True:
            line.send(line.recv().play())


def _distribute(lines: list[Connection], matches: Iterable[Match]) -> Iterator[Finish]:
    waiting = iter(matches)
    try:
        busy = [line for line in lines if _send_next_match(line, waiting)]
        while busy:
            for line in cast(list[Connection], wait(busy)):
                finish = line.recv()
                if not _send_next_match(line, waiting):
                    busy.remove(line)
                yield finish
    except (EOFError, ConnectionError) as error:
        raise WorkerLost from error


def _send_next_match(line: Connection, waiting: Iterator[Match]) -> bool:
    """Whether there was a match left."""
    if match := next(waiting, None):
        line.send(match)
    return match is not None


def collect_with_progress(
    finishes: Iterable[Finish], games: int, label: str = "Playing"
) -> list[Finish]:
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


def format_report(scenario: Scenario, levels: Mapping[str, Level], tally: Tally) -> Group:
    return Group(
        f"{printable(scenario.title)}: {counted(tally.games, 'game')}\n",
        _wins_table(scenario, levels, tally),
        "",
        _endings_table(tally),
        "",
        _length_table(tally.length, registry.GAMES[scenario.ruleset].turn_word),
    )


def _wins_table(scenario: Scenario, levels: Mapping[str, Level], tally: Tally) -> Table:
    figures = _number_columns("wins", "share", f"{CONFIDENCE:.0%} interval")
    table = Table("side", "captain", *figures, box=None, pad_edge=False)
    for side in scenario.sides:
        cells = _rate_cells(tally.wins[side.id], tally.win_rates[side.id])
        table.add_row(printable(side.name), levels[side.id], *cells)
    table.add_row("drawn", "", *_rate_cells(tally.draws, tally.draw_rate))
    return table


def _rate_cells(count: int, rate: Rate) -> tuple[str, ...]:
    return str(count), f"{rate.share:.0%}", rate.interval


def _endings_table(tally: Tally) -> Table:
    table = Table("ending", *_number_columns("games", "share"), box=None, pad_edge=False)
    for ending, games in tally.endings.items():
        table.add_row(ending, str(games), f"{games / tally.games:.0%}")
    return table


def _length_table(length: Length, turn_word: str) -> Table:
    figures = {
        "mean": f"{length.mean:.1f}",
        "shortest": str(length.shortest),
        "median": str(length.median),
        "longest": str(length.longest),
        "middle half": f"{length.lower_quartile}-{length.upper_quartile}",
    }
    table = Table("length", *_number_columns(*figures), box=None, pad_edge=False)
    table.add_row(f"in {turn_word}s", *figures.values())
    return table


def _number_columns(*headers: str) -> list[Column]:
    return [Column(header, justify="right") for header in headers]
