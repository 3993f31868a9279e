"""Run the measures that are named, or else all but `churn`."""

import argparse
import resource
import signal
import sys
import time
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any

import uvloop

from benchmarks.crowd.findings import Finding, Findings, keep, report
from benchmarks.crowd.measures import fanout, throughput
from benchmarks.crowd.plan import Plan
from benchmarks.crowd.processes import ROOT, note
from benchmarks.crowd.rehearsal import rehearse
from benchmarks.crowd.script import Audience, Failed, Script
from seaboard.collector import calm_the_collector

_KEPT = ROOT / ".crowd"
_OPEN_FILES = 8192


@dataclass(frozen=True)
class Measure:
    run: Callable[[Plan], Coroutine[Any, Any, Finding]]
    games: int
    """How many duels it needs rehearsed."""


MEASURES = {
    "fanout": Measure(fanout.measure, games=4),
    "throughput": Measure(throughput.measure, games=4),
}


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.crowd", description=__doc__)
    parser.add_argument("measures", nargs="*", help=", ".join(MEASURES))
    parser.add_argument("--quick", action="store_true", help="a fifth of the size, to try it")
    parser.add_argument("--minutes", type=float, help="the length of churn: 20, or 0.5 if quick")

    arguments = parser.parse_args()
    if unknown := [name for name in arguments.measures if name not in MEASURES]:
        parser.error(f"there is no measure called {unknown[0]}. Choose from {', '.join(MEASURES)}")
    if arguments.minutes is None:
        arguments.minutes = 0.5 if arguments.quick else 20
    if arguments.minutes <= 0:
        parser.error("--minutes must be more than 0")
    return arguments


def prepare_this_process() -> None:
    """The servers inherit the limit on files. A signal to stop must unwind, to stop them too."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(_OPEN_FILES, hard)), hard))
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    calm_the_collector()


def rehearse_duels(games: int) -> Script:
    note(f"Rehearsing {games} duels")
    script = rehearse("wsim/even-match", games)
    sizes = ", ".join(f"{each.name.lower()} {script.view_sizes[each]:,}" for each in Audience)
    note(f"  {len(script.moves)} commands. Views, in bytes: {sizes}")
    return script


def take(name: str, plan: Plan) -> Finding | None:
    """One that fails does not cost the others their figures."""
    note(f"Measuring {name}")
    began = time.monotonic()
    try:
        finding = uvloop.run(MEASURES[name].run(plan))
    except (Failed, OSError) as failure:
        note(f"  It failed, and gives no figure. {failure!r}")
        return None
    note(f"  It took {time.monotonic() - began:.0f} s")
    return finding


def main() -> int:
    arguments = read_arguments()
    names = arguments.measures or [name for name in MEASURES if name != "churn"]
    prepare_this_process()

    duel = rehearse_duels(max(MEASURES[name].games for name in names))
    plan = Plan(duel, arguments.quick, arguments.minutes)
    results = _KEPT / ("quick.json" if plan.quick else "results.json")

    found: Findings = {}
    for name in names:
        if finding := take(name, plan):
            found[name] = finding
            keep(name, finding, results)

    print(report(found))
    return 0 if found.keys() == set(names) else 1


if __name__ == "__main__":
    sys.exit(main())
