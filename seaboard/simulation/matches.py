"""A game to be played. It comes out the same in any process."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from rules import registry
from rules.core.contract import Level
from rules.core.scenario import Scenario
from rules.core.simulation.selfplay import play_to_finish
from rules.core.simulation.tally import Finish


@dataclass(frozen=True)
class Match:
    scenario: Scenario
    levels: Mapping[str, Level]
    """By side."""
    seed: str

    def play(self) -> Finish:
        game = registry.GAMES[self.scenario.ruleset]
        return play_to_finish(game, self.scenario, self.levels, self.seed)


def series(
    scenario: Scenario, levels: Mapping[str, Level], seed: int, games: int
) -> Iterator[Match]:
    """A longer series begins with the games of a shorter."""
    return (Match(scenario, levels, f"{seed}/{number}") for number in range(games))
