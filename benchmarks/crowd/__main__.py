"""Run the measures that are named, or else all of them. See docs/developing/load-tests.md."""

import argparse
import os
import platform
import resource
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Any

import uvloop

from benchmarks.crowd import release
from benchmarks.crowd.measures import (
    churn,
    fanout,
    history,
    largest,
    memory,
    neighbour,
    processes,
    steady,
    throughput,
    unwatched,
)
from benchmarks.crowd.plan import Plan
from benchmarks.crowd.processes import ROOT, note
from benchmarks.crowd.results import Finding, load_saved, report, save
from benchmarks.crowd.script import Failed
from seaboard.server.gc_tuning import tune_gc

MEASURES: dict[str, Callable[[Plan], Coroutine[Any, Any, Finding]]] = {
    "fanout": fanout.measure,
    "throughput": throughput.measure,
    "processes": processes.measure,
    "steady": steady.measure,
    "neighbour": neighbour.measure,
    "largest": largest.measure,
    "unwatched": unwatched.measure,
    "memory": memory.measure,
    "history": history.measure,
    "churn": churn.measure,
}

_FULL = "full"
_OPEN_FILES = 8192


def read_arguments() -> argparse.Namespace:
    """Read and check the command line."""
    parser = argparse.ArgumentParser(prog="python -m benchmarks.crowd", description=__doc__)
    parser.add_argument("measures", nargs="*", help=", ".join(MEASURES))
    parser.add_argument("--quick", action="store_true", help="a fifth of the size, for tuning")
    parser.add_argument("--minutes", type=float, help="the length of churn: 20, or 0.5 if quick")
    parser.add_argument("--checkout", type=Path, default=ROOT, help="the Seaboard to measure")
    parser.add_argument(
        "--release", help=f"the commit to compare throughput with: {release.COMMIT}"
    )
    parser.add_argument("--name", help="of the saved findings: full, quick or the checkout's")
    parser.add_argument("--saved", action="store_true", help="only print and plot what is saved")

    arguments = parser.parse_args()
    arguments.checkout = arguments.checkout.resolve()
    arguments.name = arguments.name or _usual_name(arguments.checkout, arguments.quick)
    if arguments.minutes is None:
        arguments.minutes = 0.5 if arguments.quick else 20

    if unknown := [name for name in arguments.measures if name not in MEASURES]:
        parser.error(f"there is no measure called {unknown[0]}. Choose from {', '.join(MEASURES)}")
    if not 0 < arguments.minutes <= churn.MOST_MINUTES:
        parser.error(f"--minutes must be more than 0, and at most {churn.MOST_MINUTES}")
    if not (arguments.checkout / "manage.py").is_file():
        parser.error(f"{arguments.checkout} is not a checkout of Seaboard")
    if arguments.release and not release.is_known(arguments.release):
        parser.error(f"git has no commit {arguments.release} here")
    arguments.release = arguments.release or release.COMMIT
    return arguments


def _usual_name(checkout: Path, quick: bool) -> str:
    size = "quick" if quick else _FULL
    return size if checkout == ROOT else f"{checkout.name}-{size}"


def prepare_this_process() -> None:
    """Raise the limit on open files, and make a signal stop the servers too."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(_OPEN_FILES, hard)), hard))
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    tune_gc()


def describe_run(checkout: Path) -> str:
    """Return the time, commit and machine of a run, as one line."""
    describe = ["git", "describe", "--always", "--dirty"]
    commit = subprocess.run(describe, cwd=checkout, capture_output=True, text=True).stdout.strip()
    return (
        f"{time.strftime('%Y-%m-%d %H:%M')}, {commit or 'no commit'}, "
        f"Python {platform.python_version()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}"
    )


def run_measure(name: str, plan: Plan, file: Path) -> bool:
    """Run one measure and save it, and return whether it gave a figure.

    One that fails does not cost the others theirs.
    """
    note(f"Measuring {name}")
    began, taken, finding = time.monotonic(), describe_run(plan.checkout), None
    try:
        finding = uvloop.run(MEASURES[name](plan))
    except* (Failed, OSError) as failures:
        note(f"  It failed, and gives no figure. {failures.exceptions[0]!r}")

    if finding:
        finding.taken = taken
        save(name, finding, file)
        note(f"  It took {time.monotonic() - began:.0f} s")
    return finding is not None


def show(file: Path, names: list[str]) -> None:
    """Print a table of the named measures, and plot all that are saved."""
    from benchmarks.crowd.plot import draw  # Matplotlib would weigh on the load generator.

    findings = load_saved(file)
    if chosen := {name: findings[name] for name in names if name in findings}:
        picture = ROOT / "docs/images/crowd.png" if file.stem == _FULL else file.with_suffix(".png")
        draw(findings, picture)
        print(report(chosen))
        note(f"The samples are in {file}, and the plot is {picture}")
    else:
        note("There are no findings to show.")


def main() -> int:
    """Run the measures, show them, and return the exit status."""
    arguments = read_arguments()
    names = arguments.measures or list(MEASURES)
    file = ROOT / ".crowd" / f"{arguments.name}.json"
    if arguments.saved:
        show(file, names)
        return 0

    prepare_this_process()
    plan = Plan(arguments.checkout, arguments.quick, arguments.minutes, arguments.release)
    measured = [name for name in names if run_measure(name, plan, file)]
    show(file, measured)
    return 0 if measured == names else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit("Stopped. The measures that had finished are saved.")
