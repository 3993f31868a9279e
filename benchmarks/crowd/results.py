"""What a measure found, and how it is kept and printed."""

import math
from pathlib import Path

import msgspec
from msgspec import Struct

from benchmarks.crowd.processes import Usage


class Verdict(Struct):
    """One figure, and how it stands against its target."""

    what: str
    figure: str
    target: str
    met: bool | None
    """None if the figure is not judged."""
    remark: str = "too short to tell"
    """What is printed in place of a judgement."""


class Finding(Struct):
    """All that one measure found."""

    verdicts: list[Verdict]
    samples: dict[str, list[float]]
    """For the plot, by what each series is called there."""
    usage: list[Usage] = []
    taken: str = ""
    """When, of which commit, and on what."""


Findings = dict[str, Finding]


def percentile(samples: list[float], percent: int) -> float:
    """Return a percentile by nearest rank, so that it is a figure that was measured."""
    return sorted(samples)[math.ceil(len(samples) * percent / 100) - 1]


def load_saved(file: Path) -> Findings:
    """Return the findings that a file holds, or none if it does not exist."""
    return msgspec.json.decode(file.read_bytes(), type=Findings) if file.exists() else {}


def save(name: str, finding: Finding, file: Path) -> None:
    """Save a finding beside those of the other measures."""
    file.parent.mkdir(exist_ok=True)
    file.write_bytes(msgspec.json.encode(load_saved(file) | {name: finding}))


def report(findings: Findings) -> str:
    """Return the findings as Markdown tables."""
    words = {True: "met", False: "**missed**"}
    verdicts = [
        [
            verdict.what,
            verdict.figure,
            verdict.target,
            verdict.remark if verdict.met is None else words[verdict.met],
        ]
        for finding in findings.values()
        for verdict in finding.verdicts
    ]
    costs = [
        [name, usage.name, _each(usage.server, usage), _each(usage.generator, usage)]
        for name, finding in findings.items()
        for usage in finding.usage
    ]
    tables = [_markdown(["", "measured", "target", ""], verdicts)]
    if costs:
        tables.append(
            _markdown(["measure", "server", "its CPU a command", "the generator's"], costs)
        )
    shares = [row for each in findings.values() for usage in each.usage for row in _shares(usage)]
    if shares:
        tables.append(_markdown(["server", "part", "its CPU a command", "cores"], shares))
    origins = "\n".join(f"- {name}: {finding.taken}" for name, finding in findings.items())
    return "\n\n".join([*tables, origins])


def _shares(usage: Usage) -> list[list[str]]:
    """Return rows that account for all the machine's time, for a server of several programs."""
    if not usage.parts:
        return []

    ours = usage.parts | {"the generator": usage.generator}
    rest = max(0, usage.cores * usage.elapsed - sum(ours.values()) - usage.idle)
    return [
        [
            usage.name,
            part,
            _each(seconds, usage) if part in ours else "",
            f"{seconds / usage.elapsed:.2f}",
        ]
        for part, seconds in (ours | {"everything else": rest, "idle": usage.idle}).items()
    ]


def _each(seconds: float, usage: Usage) -> str:
    return f"{1000 * seconds / usage.commands:.2f} ms"


def _markdown(heads: list[str], rows: list[list[str]]) -> str:
    head, *body = (f"| {' | '.join(row)} |" for row in [heads, *rows])
    return "\n".join([head, "|---" * len(heads) + "|", *body])
