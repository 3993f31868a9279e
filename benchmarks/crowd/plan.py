"""How large a run is, and which Seaboard it measures."""

from dataclasses import dataclass
from pathlib import Path

from benchmarks.crowd.recording import record_script
from benchmarks.crowd.script import Script

_FEWEST_COMMANDS_A_DUEL = 25
_MOST_COMMANDS_A_SECOND = 1200
"""More than one process can carry out, so that no table comes to the end of its script."""


@dataclass(frozen=True)
class Plan:
    checkout: Path
    quick: bool
    minutes: float
    """How long the `churn` measure runs."""
    release: str
    """The commit that the `throughput` measure compares with."""

    @property
    def spectators(self) -> int:
        return self.scaled(1000)

    @property
    def tables(self) -> int:
        return self.scaled(200)

    def scaled(self, full: int) -> int:
        """Return a full run's number, or a fifth of it for a quick run."""
        return max(1, full // 5) if self.quick else full

    def duels(self, games: int = 4) -> Script:
        return record_script(self.checkout, "wsim/even-match", games)

    def duels_lasting(self, commands: int) -> Script:
        return self.duels(games=commands // _FEWEST_COMMANDS_A_DUEL + 1)

    def duels_at_full_speed(self, seconds: float) -> Script:
        """Return a script that is long enough for all the tables to keep one process busy."""
        return self.duels_lasting(round(seconds * _MOST_COMMANDS_A_SECOND / self.tables))
