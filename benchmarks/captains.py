"""How the computer's captains fare against each other on each even match, as Markdown tables."""

import platform
import sys
from argparse import ArgumentParser
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from rules import registry
from rules.core.contract import OUT_OF_TIME, Level
from rules.core.scenario import Scenario
from rules.core.simulation.tally import CONFIDENCE, Finish, Rate, Tally
from seaboard.simulation import (
    Play,
    available_cores,
    collect_with_progress,
    match_series,
    worker_pool,
)

GAMES = 400
SEED = 1805
LEAST_WON = {
    (Level.SKILLED, Level.RANDOM): 0.9,
    (Level.SKILLED, Level.NOVICE): 0.7,
    (Level.NOVICE, Level.RANDOM): 0.7,
}
FAIR = 0.4, 0.6
LEAST_IN_TIME = 0.8


class Figure(NamedTuple):
    """A share of some games, with the range that it should lie in."""

    hits: int
    games: int
    least: float
    most: float = 1

    @property
    def is_met(self) -> bool:
        return self.games > 0 and self.least <= self.hits / self.games <= self.most

    def __str__(self) -> str:
        if not self.games:
            return "no games **MISS**"
        rate = Rate.of(self.hits, self.games)
        return f"{rate.share:.1%} ({rate.interval}){'' if self.is_met else ' **MISS**'}"


@dataclass(frozen=True)
class Trial:
    """The games to play on one even match."""

    play: Play
    scenario: Scenario
    games: int
    seed: int

    def wins(self, better: Level, worse: Level) -> Figure:
        """Return how often the better level wins. Each seed is played from both sides."""
        first, second = self.scenario.side_ids
        half = self.games // 2
        won = sum(
            finish.winner == ours
            for ours, theirs in ((first, second), (second, first))
            for finish in self._finishes({ours: better, theirs: worse}, half)
        )
        return Figure(won, 2 * half, LEAST_WON[better, worse])

    def between_equals(self) -> Tally:
        sides = self.scenario.side_ids
        return Tally.of(self._finishes(dict.fromkeys(sides, Level.SKILLED), self.games), sides)

    def _finishes(self, levels: dict[str, Level], games: int) -> list[Finish]:
        label = f"{self.scenario.ruleset}: {' against '.join(levels.values())}"
        return collect_with_progress(
            self.play(match_series(self.scenario, levels, self.seed, games)), games, label
        )


def fairness(tally: Tally) -> tuple[Figure, Figure]:
    """Return the first side's share of decided games, and the share that ended in time."""
    first, _ = tally.wins.values()
    in_time = sum(games for ending, games in tally.endings.items() if ending != OUT_OF_TIME)
    decided = tally.games - tally.draws
    return Figure(first, decided, *FAIR), Figure(in_time, tally.games, LEAST_IN_TIME)


def markdown(headers: list[str], rows: Iterable[Iterable[object]]) -> str:
    """Return a table in Markdown."""
    head, *body = (f"| {' | '.join(map(str, row))} |" for row in [headers, *rows])
    return "\n".join([head, "|---" * len(headers) + "|", *body])


def tables(wins: dict[str, list[Figure]], equals: dict[str, Tally]) -> Iterator[str]:
    """Yield the table of the levels against each other, and then that of skilled mirror games."""
    yield markdown(
        ["game", *(f"{better} beats {worse}" for better, worse in LEAST_WON)],
        [
            *([f"`{game}`", *figures] for game, figures in wins.items()),
            ["target", *(f"at least {least:.0%}" for least in LEAST_WON.values())],
        ],
    )
    targets = f"{FAIR[0] * 100:.0f}-{FAIR[1]:.0%}", f"at least {LEAST_IN_TIME:.0%}"
    yield markdown(
        [
            "skilled against skilled",
            "first side's share of decided games",
            "ended before the limit",
            "drawn",
            "median turns",
        ],
        [
            *(
                [f"`{game}`", *fairness(tally), f"{tally.draw_rate.share:.1%}", tally.length.median]
                for game, tally in equals.items()
            ),
            ["target", *targets, "", ""],
        ],
    )


def main() -> None:
    """Play every pairing, print the tables, and fail if a target is missed."""
    matches = {
        s.ruleset: s for key, s in registry.scenarios().items() if key.endswith("/even-match")
    }
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("rulesets", nargs="*", metavar="GAME", help=f"of {', '.join(matches)}")
    parser.add_argument("--games", type=int, default=GAMES, help="for each pairing")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--cores", type=int, default=available_cores())
    asked = parser.parse_args()
    if unknown := [each for each in asked.rulesets if each not in matches]:
        parser.error(f"{unknown[0]} has no even match")
    if asked.games < 2 or asked.games % 2 or asked.cores < 1:
        parser.error("--games must be even and at least 2, and --cores at least 1")

    with worker_pool(asked.cores) as play:
        chosen = asked.rulesets or matches
        trials = {game: Trial(play, matches[game], asked.games, asked.seed) for game in chosen}
        wins = {game: [each.wins(*pair) for pair in LEAST_WON] for game, each in trials.items()}
        equals = {game: each.between_equals() for game, each in trials.items()}

    print(
        f"{asked.games} games a pairing from seed {asked.seed}, with {CONFIDENCE:.0%} intervals. "
        f"Python {platform.python_version()} on {platform.machine()}."
    )
    for table in tables(wins, equals):
        print(f"\n{table}")
    figures = [
        figure for row in (*wins.values(), *map(fairness, equals.values())) for figure in row
    ]
    if missed := sum(not figure.is_met for figure in figures):
        sys.exit(f"Targets missed: {missed} of {len(figures)}.")


if __name__ == "__main__":
    main()
