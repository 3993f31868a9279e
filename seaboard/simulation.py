"""Plays many games between computer captains, for `seaboard simulate` and the benchmarks.

The games run on a process for each core. Neither of the standard pools will do for that: one waits
for ever on a worker that has died, and the other cannot stop a game in progress.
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
    """One game to be played. It has the same result in any process."""

    scenario: Scenario
    levels: Mapping[str, Level]
    """The level of each side's captain."""
    seed: str

    def play(self) -> Finish:
        """Play the game to its end, and return how it finished."""
        game = registry.GAMES[self.scenario.ruleset]
        return play_to_finish(game, self.scenario, self.levels, self.seed)


def match_series(
    scenario: Scenario, levels: Mapping[str, Level], seed: int, games: int
) -> Iterator[Match]:
    """Return a series of matches of one scenario, each with its own seed.

    A longer series begins with the games of a shorter one.
    """
    return (Match(scenario, levels, f"{seed}/{number}") for number in range(games))


Play = Callable[[Iterable[Match]], Iterator[Finish]]
"""A function that takes each match only when a core is free, and yields games as they finish."""


class WorkerLost(OSError):
    """A worker process died in the middle of a game."""

    def __init__(self) -> None:
        super().__init__("A worker process died before its game was over.")


def available_cores() -> int:
    """Return the number of cores that this process may use, or else the machine's number."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def worker_pool(cores: int) -> Iterator[Play]:
    """Start a worker on each of `cores` cores, and yield the function that plays matches on them.

    Leaving the block, as by Ctrl+C, stops them all at once. With one core, this process plays.
    """
    if cores == 1:
        yield partial(map, Match.play)
        return

    with ExitStack() as stack:
        with _ignoring_ctrl_c():
            pipes = [stack.enter_context(_worker()) for _ in range(cores)]
        yield partial(_distribute, pipes)


@contextmanager
def _ignoring_ctrl_c() -> Iterator[None]:
    """Ignore Ctrl+C inside the block.

    A process that is started meanwhile goes on ignoring it, and so prints no traceback even while
    it is starting up.
    """
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


@contextmanager
def _worker() -> Iterator[Connection]:
    """Start a worker process, yield the pipe to it, and kill it at the end.

    It is spawned and not forked, so that it behaves alike on every system.
    """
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


def _run_worker(pipe: Connection) -> None:
    """Play the matches that arrive on the pipe, until the pipe closes.

    A worker therefore exits if its parent is killed.
    """
    with _ignoring_ctrl_c(), suppress(EOFError, ConnectionError):
        while True:
            pipe.send(pipe.recv().play())


def _distribute(pipes: list[Connection], matches: Iterable[Match]) -> Iterator[Finish]:
    """Keep every worker busy with a match, and yield each game as it finishes."""
    waiting = iter(matches)
    try:
        busy = [pipe for pipe in pipes if _send_next_match(pipe, waiting)]
        while busy:
            for pipe in cast(list[Connection], wait(busy)):
                finish = pipe.recv()
                if not _send_next_match(pipe, waiting):
                    busy.remove(pipe)
                yield finish
    except (EOFError, ConnectionError) as error:
        raise WorkerLost from error


def _send_next_match(pipe: Connection, waiting: Iterator[Match]) -> bool:
    """Send the next match to a worker, and return whether there was one left."""
    if match := next(waiting, None):
        pipe.send(match)
    return match is not None


def collect_with_progress(
    finishes: Iterable[Finish], games: int, label: str = "Playing"
) -> list[Finish]:
    """Return the finished games as a list, showing a progress bar while they are played.

    The bar is on standard error, if that is a terminal, and is erased at the end.
    """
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
    """Return a tally as tables for a terminal: the wins, the endings and the games' lengths."""
    return Group(
        f"{printable(scenario.title)}: {counted(tally.games, 'game')}\n",
        _wins_table(scenario, levels, tally),
        "",
        _endings_table(tally),
        "",
        _length_table(tally.length, registry.GAMES[scenario.ruleset].turn_word),
    )


def _wins_table(scenario: Scenario, levels: Mapping[str, Level], tally: Tally) -> Table:
    """Return the table of each side's wins, and of the draws."""
    figures = _number_columns("wins", "share", f"{CONFIDENCE:.0%} interval")
    table = Table("side", "captain", *figures, box=None, pad_edge=False)
    for side in scenario.sides:
        cells = _rate_cells(tally.wins[side.id], tally.win_rates[side.id])
        table.add_row(printable(side.name), levels[side.id], *cells)
    table.add_row("drawn", "", *_rate_cells(tally.draws, tally.draw_rate))
    return table


def _rate_cells(count: int, rate: Rate) -> tuple[str, ...]:
    """Return the cells for a count, its share and that share's confidence interval."""
    return str(count), f"{rate.share:.0%}", rate.interval


def _endings_table(tally: Tally) -> Table:
    """Return the table of how often each kind of ending happened."""
    table = Table("ending", *_number_columns("games", "share"), box=None, pad_edge=False)
    for ending, games in tally.endings.items():
        table.add_row(ending, str(games), f"{games / tally.games:.0%}")
    return table


def _length_table(length: Length, turn_word: str) -> Table:
    """Return the table of how many turns the games took."""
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
    """Return a right-aligned column for each header."""
    return [Column(header, justify="right") for header in headers]
