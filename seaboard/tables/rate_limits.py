"""Rate limits, each well above what real play needs."""

from collections.abc import Hashable
from dataclasses import dataclass

from cachetools import TTLCache
from django.conf import settings

from seaboard.errors import TooFast

_MOST_REMEMBERED = 100_000


@dataclass
class _HitCount:
    """It is counted up in place, for storing it anew would put off the end of its window."""

    hits: int = 0


class RateLimit:
    """Counted in this process, over a window that opens with the first hit. For the event loop."""

    def __init__(self, what: str, most: int, seconds: int) -> None:
        self.what, self.most, self.seconds = what, most, seconds
        self._tallies: TTLCache[Hashable, _HitCount] = TTLCache(_MOST_REMEMBERED, seconds)

    def allows(self, *who: Hashable) -> bool:
        """Asking counts as a hit."""
        if not settings.SEABOARD_LIMITS:
            return True
        tally = self._tallies.setdefault(who, _HitCount())
        tally.hits += 1
        return tally.hits <= self.most

    def is_spent(self, *who: Hashable) -> bool:
        return self._tallies.get(who, _HitCount()).hits >= self.most

    def spend(self, *who: Hashable) -> None:
        if not self.allows(*who):
            raise self.refusal()

    def refusal(self) -> TooFast:
        limit = f"{self.most:,} in {self.seconds} seconds"
        return TooFast(f"Too many {self.what}, too fast: the limit is {limit}.")


# For each seat
COMMANDS = RateLimit("commands", 100, 5)
TALK = RateLimit("chat lines and rolls", 30, 10)
READS = RateLimit("requests", 200, 5)
ADVICE = RateLimit("requests for advice", 10, 10)
POINTS = RateLimit("pings on the chart", 15, 5)

# For each socket
MESSAGES = RateLimit("messages", 300, 5)
FLOOD = RateLimit("ignored refusals", 1000, 5)

# For each address
NEW_TABLES = RateLimit("new tables", 120, 600)
REPORTS = RateLimit("reports", 60, 60)
EXPORTS = RateLimit("exports", 20, 60)
IMPORTS = RateLimit("imports", 20, 600)
DICE_CHECKS = RateLimit("checks of the dice", 20, 60)
JOINS = RateLimit("attempts to join", 6000, 60)
