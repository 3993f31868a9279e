"""The servers' processes, and what Linux says that they use."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from ssl import SSLContext

from msgspec import Struct

from benchmarks.crowd.script import Failed

ROOT = Path(__file__).parents[2]


@dataclass(eq=False)
class Process:
    name: str
    pid: int
    port: int
    commands: int = 0
    """How many it has been sent."""
    tls: SSLContext | None = None
    """What trusts its certificate, if it speaks TLS."""

    def announce(self) -> None:
        note(f"  {self.name}: pid {self.pid}, port {self.port}")

    def cpu_seconds(self) -> float:
        return cpu_seconds_of(self.pid)

    def seconds_by_part(self) -> dict[str, float]:
        """Return the CPU seconds of each program, if the server is made of several."""
        return {}

    def resident_kb(self) -> float:
        pages = int(Path(f"/proc/{self.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 1024


class Usage(Struct):
    """Seconds of CPU, summed over the times when one server was being measured."""

    name: str
    commands: int = 0
    server: float = 0
    generator: float = 0
    elapsed: float = 0
    """Seconds by the clock."""
    idle: float = 0
    """Seconds for which a core had nothing to do, summed over the cores."""
    cores: int = 0
    parts: dict[str, float] = {}

    @contextmanager
    def counting(self, process: Process) -> Iterator[None]:
        parts, idle, began = process.seconds_by_part(), _idle_seconds(), time.perf_counter()
        server, generator, commands = process.cpu_seconds(), time.process_time(), process.commands
        yield
        self.commands += process.commands - commands
        self.generator += time.process_time() - generator
        self.server += process.cpu_seconds() - server
        self.elapsed += time.perf_counter() - began
        self.idle += _idle_seconds() - idle
        self.cores = len(os.sched_getaffinity(0))
        for part, seconds in process.seconds_by_part().items():
            self.parts[part] = self.parts.get(part, 0) + seconds - parts[part]


def cpu_seconds_of(pid: int) -> float:
    """Return the CPU seconds that a process has used, in all its threads.

    The clock is that of `clock_getcpuclockid`, because /proc counts only in steps of 10 ms.
    """
    return time.clock_gettime(~pid << 3 | 2)


def cpu_seconds_with_children(pid: int) -> float:
    """Return the CPU seconds of a process and its children, including those that have ended."""
    ticks = 0
    for file in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):  # It has just ended.
            _, parent, *fields = file.read_bytes().rpartition(b")")[2].split()
            if pid in (int(file.parent.name), int(parent)):
                ticks += sum(map(int, fields[9:13]))  # From utime to cstime, in proc(5).
    return ticks / os.sysconf("SC_CLK_TCK")


def _idle_seconds() -> float:
    """Return how long the cores that we may use have been idle, or waiting for a disk."""
    ours = {f"cpu{number}" for number in os.sched_getaffinity(0)}
    rows = map(str.split, Path("/proc/stat").read_text().splitlines())
    return sum(int(row[4]) + int(row[5]) for row in rows if row[0] in ours) / os.sysconf(
        "SC_CLK_TCK"
    )


@contextmanager
def running(name: str, command: list[str], environment: dict[str, str]) -> Iterator[Process]:
    """Run a server whose first line of output is its port."""
    with subprocess.Popen(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE) as child:
        try:
            assert child.stdout
            if not (port := child.stdout.readline().strip()).isdigit():
                raise Failed(f"{name} did not start.")
            process = Process(name, child.pid, int(port))
            process.announce()
            yield process
        finally:
            child.kill()


def note(text: str) -> None:
    """Print progress to standard error, so that the report can be piped to a file."""
    print(text, file=sys.stderr, flush=True)
