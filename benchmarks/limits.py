"""How long a refusal takes, and how much memory: just past each stated limit, and for junk."""

import tempfile
from collections.abc import Callable, Iterable
from typing import NamedTuple

from tests.support.limits.junk import ALL_JUNK, junk_export
from tests.support.limits.memory import MB, memory_of
from tests.support.limits.rig import Rig
from tests.support.limits.stated import LIMITS

_WORST_SHOWN = 3


class Result(NamedTuple):
    name: str
    seconds: float
    peak: int


def report(title: str, attempts: Iterable[tuple[str, Callable[[Rig], str | None]]]) -> None:
    """Make each attempt on one new server, and print the slowest and the largest."""
    results = []
    with tempfile.TemporaryDirectory() as folder, Rig(folder) as rig:
        idle = memory_of(rig.process.pid, "VmRSS")
        for name, attempt in attempts:
            rig.lower({})
            if not attempt(rig):
                raise SystemExit(f"This was not refused: {name}")
            results.append(Result(name, rig.seconds, rig.peak))

    print(f"{title}: {len(results)} refused. The server began at {idle / MB:.0f} MB.")
    slowest = sorted(results, key=lambda each: -each.seconds)[:_WORST_SHOWN]
    largest = sorted(results, key=lambda each: -each.peak)[:_WORST_SHOWN]
    for each in dict.fromkeys(slowest + largest):
        print(f"  {each.seconds:5.2f} s {each.peak / MB:4.0f} MB  {each.name}", flush=True)


def main() -> None:
    """Time the refusals past each limit, and those of junk files."""
    report("Just past each limit", ((each.stated, each.refusal_past_it) for each in LIMITS))
    report("32 MB of {}", [junk_export("objects", "parts", "32 MB")])
    report("Junk of every kind, in every field", ALL_JUNK)


if __name__ == "__main__":
    main()
