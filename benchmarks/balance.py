"""Plays skilled against skilled on the shipped scenarios, and stores how each comes out.

The scenarios share the time, so a costly one gets fewer games. They are the first games of
`seaboard simulate ID`, which gives the same figures when asked for as many.
"""

import time
from argparse import ArgumentParser
from collections.abc import Iterable, Iterator

from rules import registry
from rules.core.contract import Level
from rules.core.scenario import Scenario
from rules.core.simulation.balance import Balance, fingerprint, read_balances, write_balances
from rules.core.simulation.tally import Tally
from seaboard.simulation import (
    Match,
    Play,
    available_cores,
    collect_with_progress,
    match_series,
    worker_pool,
)

SECONDS_EACH = 18
FEWEST_GAMES, MOST_GAMES = 30, 400


def until(deadline: float, matches: Iterable[Match], fewest: int) -> Iterator[Match]:
    """Yield matches until the deadline has passed, and at least the `fewest`.

    A game that has begun is finished, so that the long ones count as much as the short.
    """
    for number, match in enumerate(matches):
        if number >= fewest and time.monotonic() >= deadline:
            return
        yield match


def measure(play: Play, scenario: Scenario, seconds: float, fewest: int) -> Tally:
    """Play a scenario for some seconds, and return the tally."""
    matches = match_series(scenario, dict.fromkeys(scenario.side_ids, Level.SKILLED), 0, MOST_GAMES)
    finishes = play(until(time.monotonic() + seconds, matches, fewest))
    return Tally.of(collect_with_progress(finishes, MOST_GAMES, scenario.id), scenario.side_ids)


def store(scenario: Scenario, tally: Tally) -> None:
    """Save a scenario's tally, and drop those of scenarios that no longer ship."""
    game = registry.GAMES[scenario.ruleset]
    kept = {key: each for key, each in read_balances(game).items() if key in registry.scenarios()}
    balance = Balance(fingerprint(registry.scenario_file(scenario.id)), tally)
    write_balances(game, kept | {scenario.id: balance})


def summary(scenario: Scenario, tally: Tally) -> str:
    """Return a tally as one line of text."""
    shares = ", ".join(f"{side} {rate.share:.0%}" for side, rate in tally.win_rates.items())
    endings = ", ".join(f"{ending} {games}" for ending, games in tally.endings.items())
    return f"{scenario.id:36} {tally.games:3} games: {shares}; {endings}"


def _size(scenario: Scenario) -> int:
    return len({post.ship for post in registry.GAMES[scenario.ruleset].posts(scenario)})


def main() -> None:
    """Measure and store the scenarios that the command line names, or all of them."""
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", metavar="SCENARIO", help="all, unless some are named")
    parser.add_argument(
        "--seconds", type=float, default=SECONDS_EACH, help="a scenario, on average"
    )
    parser.add_argument("--fewest", type=int, default=FEWEST_GAMES, help="games, however slow")
    parser.add_argument("--cores", type=int, default=available_cores())
    asked = parser.parse_args()
    if unknown := [key for key in asked.ids if key not in registry.scenarios()]:
        parser.error(f"there is no scenario called {unknown[0]}")
    if min(asked.fewest, asked.cores) < 1:
        parser.error("--fewest and --cores must be at least 1")

    # The largest go first, so that the others can make up any time that they overrun.
    left = sorted(map(registry.scenario, asked.ids or registry.scenarios()), key=_size)
    deadline = time.monotonic() + asked.seconds * len(left)
    with worker_pool(asked.cores) as play:
        while left:
            seconds = (deadline - time.monotonic()) / len(left)
            scenario = left.pop()
            tally = measure(play, scenario, seconds, asked.fewest)
            store(scenario, tally)
            print(summary(scenario, tally), flush=True)


if __name__ == "__main__":
    main()
