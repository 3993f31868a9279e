"""One picture, with a panel for each measure."""

from collections.abc import Callable
from pathlib import Path
from statistics import median

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import NullFormatter

from benchmarks.crowd import on_boardgame, on_daphne, on_seaboard, release, visits
from benchmarks.crowd.measures import (
    fanout,
    history,
    memory,
    neighbour,
    steady,
    throughput,
    unwatched,
)
from benchmarks.crowd.results import Findings

Samples = dict[str, list[float]]

_OURS, _GREY, _RIVAL, _GREEN, _TARGET = "#1f5f8b", "#9aa3ab", "#d98c2b", "#4c9a6a", "#b3261e"
_COLOURS = {
    on_seaboard.NAME: _OURS,
    on_boardgame.NAME: _RIVAL,
    neighbour.QUIET: _OURS,
    unwatched.BESIDE: _OURS,
    visits.PAGE: _OURS,
    visits.JOIN: _GREEN,
    release.NAME: "#8fb8d4",
    "wsim": _OURS,
    "voyage": _GREEN,
    "skirmish": _RIVAL,
}
_MEASURE_OF_PANEL = {"visits": "throughput"}
_MOSAIC = [
    ["fanout", "throughput", "memory"],
    ["steady", "neighbour", "history"],
    ["visits", "unwatched", "churn"],
    ["processes", "largest", "."],
]


def draw(findings: Findings, file: Path) -> None:
    """Save one picture of all the findings."""
    figure = Figure(figsize=(13, 13), layout="constrained")
    panels = figure.subplot_mosaic(_MOSAIC, height_ratios=[3, 4, 4, 4])  # type: ignore[arg-type]
    for name, (title, panel) in _PANELS.items():
        axes = panels[name]
        axes.set_title(title, loc="left", fontweight="bold")
        axes.spines[["top", "right"]].set_visible(False)
        if finding := findings.get(_MEASURE_OF_PANEL.get(name, name)):
            panel(axes, finding.samples)
        else:
            axes.set_axis_off()
            axes.text(0.5, 0.5, "not measured", ha="center", color=_GREY)

    figure.supxlabel("Dashed lines are targets.", color=_TARGET, fontsize="medium")
    figure.savefig(file, dpi=100)


def _fanout(axes: Axes, samples: Samples) -> None:
    _bars(axes, samples, "median, ms", "{:.1f}")
    _target(axes, fanout.MOST_TIMES_BARE * median(samples[on_daphne.NAME]))


def _throughput(axes: Axes, samples: Samples) -> None:
    rates = {name: each for name, each in samples.items() if name not in visits.KINDS}
    _bars(axes, rates, "commands a second", "{:,.0f}")
    _target(axes, median(samples[on_boardgame.NAME]) / 3)
    if release.NAME in samples:
        least = throughput.LEAST_TIMES_THE_RELEASE * median(samples[release.NAME])
        axes.vlines(
            least, -0.5, 1.5, color=_TARGET, linestyle="--", alpha=0.6
        )  # Across its two bars.


def _processes(axes: Axes, samples: Samples) -> None:
    _bars(axes, samples, "commands a second", "{:,.0f}", _OURS)


def _visits(axes: Axes, samples: Samples) -> None:
    _shares(axes, {kind: samples[kind] for kind in visits.KINDS}, visits.MOST_MILLISECONDS)


def _unwatched(axes: Axes, samples: Samples) -> None:
    _shares(axes, samples, unwatched.MOST_MILLISECONDS)


def _memory(axes: Axes, samples: Samples) -> None:
    _bars(axes, samples, "KB", "{:.1f}")
    _target(axes, median(samples[on_daphne.EMPTY]) + memory.MOST_KB_ABOVE)


def _steady(axes: Axes, samples: Samples) -> None:
    _shares(axes, samples, steady.MOST_MILLISECONDS)


def _neighbour(axes: Axes, samples: Samples) -> None:
    _shares(axes, samples, neighbour.MOST_MILLISECONDS)


def _history(axes: Axes, samples: Samples) -> None:
    def ratio(what: str) -> float:
        long, usual = (history.series(what, each) for each in (history.LONG, history.USUAL))
        return median(samples[long]) / median(samples[usual])

    kinds = history.COMMAND, history.PAGE, history.COLD_PAGE
    ratios = {what.replace(" from", "\nfrom"): [ratio(what)] for what in kinds}
    _bars(axes, ratios, "times the usual", "{:.2f}", _OURS)
    _target(axes, history.MOST_TIMES_SLOWER)


def _churn(axes: Axes, samples: Samples) -> None:
    resident = samples[on_seaboard.NAME]
    axes.plot([second / 60 for second in range(len(resident))], resident, color=_OURS)
    axes.set(xlabel="minutes", ylabel="resident MB", ylim=(0, 1.2 * max(resident)))


def _bars(axes: Axes, samples: Samples, unit: str, label: str, colour: str = _GREY) -> None:
    medians = [median(each) for each in samples.values()]
    bars = axes.barh(list(samples), medians, color=[_COLOURS.get(name, colour) for name in samples])
    axes.bar_label(bars, fmt=label, padding=3, bbox={"color": "white", "pad": 1})
    axes.invert_yaxis()
    axes.margins(x=0.2)
    axes.set_xlabel(unit)


def _shares(axes: Axes, samples: Samples, target: float) -> None:
    for name, times in samples.items():
        axes.ecdf(times, label=name, color=_COLOURS.get(name, _GREY))
    _target(axes, target)
    axes.set(xscale="log", xlabel="ms", ylabel="share done")
    axes.xaxis.set_major_formatter("{x:g}")
    axes.xaxis.set_minor_formatter(NullFormatter())
    axes.legend(
        loc="upper center",
        bbox_to_anchor=(0.5, -0.18),
        ncols=4,
        frameon=False,
        columnspacing=1,
        handlelength=1,
    )


def _target(axes: Axes, value: float) -> None:
    axes.axvline(value, color=_TARGET, linestyle="--", alpha=0.6)


_PANELS: dict[str, tuple[str, Callable[[Axes, Samples], None]]] = {
    "fanout": ("Last seal to last spectator", _fanout),
    "throughput": ("Every table at full speed", _throughput),
    "memory": ("An idle spectator", _memory),
    "steady": ("Every table at a human pace", _steady),
    "neighbour": ("Beside the Nile", _neighbour),
    "history": ("Ten times the history", _history),
    "visits": ("Visits to tables at full speed", _visits),
    "unwatched": ("A duel beside unwatched games", _unwatched),
    "churn": ("Play and churn", _churn),
    "processes": ("Behind nginx, on PostgreSQL", _processes),
    "largest": ("Beside each game's largest scenario", _neighbour),
}
