"""A tally, for a terminal."""

from collections.abc import Mapping

from rich.console import Group
from rich.table import Column, Table

from rules import registry
from rules.core.contract import Level
from rules.core.parsing.error_messages import printable
from rules.core.prose import counted
from rules.core.scenario import Scenario
from rules.core.simulation.tally import CONFIDENCE, Length, Rate, Tally


def report(scenario: Scenario, levels: Mapping[str, Level], tally: Tally) -> Group:
    return Group(
        f"{printable(scenario.title)}: {counted(tally.games, 'game')}\n",
        _wins(scenario, levels, tally),
        "",
        _endings(tally),
        "",
        _length(tally.length, registry.GAMES[scenario.ruleset].turn_word),
    )


def _wins(scenario: Scenario, levels: Mapping[str, Level], tally: Tally) -> Table:
    figures = _figures("wins", "share", f"{CONFIDENCE:.0%} interval")
    table = Table("side", "captain", *figures, box=None, pad_edge=False)
    for side in scenario.sides:
        cells = _cells(tally.wins[side.id], tally.win_rates[side.id])
        table.add_row(printable(side.name), levels[side.id], *cells)
    table.add_row("drawn", "", *_cells(tally.draws, tally.draw_rate))
    return table


def _cells(count: int, rate: Rate) -> tuple[str, ...]:
    return str(count), f"{rate.share:.0%}", rate.interval


def _endings(tally: Tally) -> Table:
    table = Table("ending", *_figures("games", "share"), box=None, pad_edge=False)
    for ending, games in tally.endings.items():
        table.add_row(ending, str(games), f"{games / tally.games:.0%}")
    return table


def _length(length: Length, turn_word: str) -> Table:
    figures = {
        "mean": f"{length.mean:.1f}",
        "shortest": str(length.shortest),
        "median": str(length.median),
        "longest": str(length.longest),
        "middle half": f"{length.lower_quartile}-{length.upper_quartile}",
    }
    table = Table("length", *_figures(*figures), box=None, pad_edge=False)
    table.add_row(f"in {turn_word}s", *figures.values())
    return table


def _figures(*headers: str) -> list[Column]:
    return [Column(header, justify="right") for header in headers]
