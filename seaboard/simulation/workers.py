"""A process for each core.

The standard pools will not do: one waits for ever on a worker that has died, and the other cannot
stop a game in progress.
"""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from multiprocessing.connection import Connection, wait
from typing import cast

from rules.core.simulation.tally import Finish
from seaboard.simulation.matches import Match

Play = Callable[[Iterable[Match]], Iterator[Finish]]
"""Takes each match only when a core is free for it, and yields the games as they finish."""


class WorkerLost(OSError):
    def __init__(self) -> None:
        super().__init__("A worker process died before its game was over.")


def all_cores() -> int:
    """Where the system can say, those that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def workers(cores: int) -> Iterator[Play]:
    """Leaving the block, as by Ctrl+C, stops them all at once."""
    if cores == 1:
        yield partial(map, Match.play)
        return

    with ExitStack() as stack:
        with _deaf_to_ctrl_c():
            lines = [stack.enter_context(_worker()) for _ in range(cores)]
        yield partial(_share_out, lines)


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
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
    process = multiprocessing.get_context("spawn").Process(target=_work, args=[theirs], daemon=True)
    with theirs:
        process.start()
    try:
        yield ours
    finally:
        process.kill()
        process.join()
        ours.close()


def _work(line: Connection) -> None:
    """Until the line is cut, so that none lives on if its parent is killed."""
    with _deaf_to_ctrl_c(), suppress(EOFError, ConnectionError):
        while True:
            line.send(line.recv().play())


def _share_out(lines: list[Connection], matches: Iterable[Match]) -> Iterator[Finish]:
    waiting = iter(matches)
    try:
        busy = [line for line in lines if _hand_out(line, waiting)]
        while busy:
            for line in cast(list[Connection], wait(busy)):
                finish = line.recv()
                if not _hand_out(line, waiting):
                    busy.remove(line)
                yield finish
    except (EOFError, ConnectionError) as error:
        raise WorkerLost from error


def _hand_out(line: Connection, waiting: Iterator[Match]) -> bool:
    """Whether there was a match left."""
    if match := next(waiting, None):
        line.send(match)
    return match is not None
