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


@dataclass(frozen=True)
class Process:
    name: str
    pid: int
    port: int

    def announce(self) -> None:
        note(f"  {self.name}: pid {self.pid}, port {self.port}")

    def cpu_seconds(self) -> float:
        """Of all its threads, in user and system mode."""
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def resident_kb(self) -> float:
        pages = int(Path(f"/proc/{self.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 1024


class Usage(Struct):
    """Seconds, summed over the times when one server was being measured."""

    name: str
    elapsed: float = 0
    server: float = 0
    generator: float = 0

    @contextmanager
    def counting(self, process: Process) -> Iterator[None]:
        server, generator, began = process.cpu_seconds(), time.process_time(), time.perf_counter()
        yield
        self.elapsed += time.perf_counter() - began
        self.generator += time.process_time() - generator
        self.server += process.cpu_seconds() - server


@contextmanager
def running(name: str, command: list[str], environment: dict[str, str]) -> Iterator[Process]:
    """For a server whose first line of output is its port."""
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
    """Progress goes apart from the report, so that the report can be piped to a file."""
    print(text, file=sys.stderr, flush=True)
