"""The servers' processes, and what Linux says that they use."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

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

    def announce(self) -> None:
        note(f"  {self.name}: pid {self.pid}, port {self.port}")

    def cpu_seconds(self) -> float:
        """Return the CPU seconds that the process has used, in all its threads.

        The clock is that of `clock_getcpuclockid`, because /proc counts only in steps of 10 ms.
        """
        return time.clock_gettime(~self.pid << 3 | 2)

    def resident_kb(self) -> float:
        pages = int(Path(f"/proc/{self.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 1024


class Usage(Struct):
    """Seconds of CPU, summed over the times when one server was being measured."""

    name: str
    commands: int = 0
    server: float = 0
    generator: float = 0

    @contextmanager
    def counting(self, process: Process) -> Iterator[None]:
        server, generator, commands = process.cpu_seconds(), time.process_time(), process.commands
        yield
        self.commands += process.commands - commands
        self.generator += time.process_time() - generator
        self.server += process.cpu_seconds() - server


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
