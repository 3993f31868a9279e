"""Rate limits, each well above what real play needs. Limits on totals are in `storage.quotas`."""

from collections.abc import Hashable
from dataclasses import dataclass

from cachetools import TTLCache
from django.conf import settings

from seaboard.errors import TooFast

_MOST_REMEMBERED = 100_000


@dataclass
class _HitCount:
    """The hits in one window. It is changed in place, since storing it again extends the window."""

    hits: int = 0


class RateLimit:
    """A limit on hits in a window of time, which opens with the first hit.

    Each process counts for itself. Use it only on the event loop.
    """

    def __init__(self, what: str, most: int, seconds: int) -> None:
        self.what, self.most, self.seconds = what, most, seconds
        self._counts: TTLCache[Hashable, _HitCount] = TTLCache(_MOST_REMEMBERED, seconds)

    def allows(self, *who: Hashable) -> bool:
        """Count a hit, and return whether it is within the limit."""
        if not settings.SEABOARD_LIMITS:
            return True
        count = self._counts.setdefault(who, _HitCount())
        count.hits += 1
        return count.hits <= self.most

    def is_spent(self, *who: Hashable) -> bool:
        """Return whether the next hit would pass the limit, without counting one."""
        return self._counts.get(who, _HitCount()).hits >= self.most

    def spend(self, *who: Hashable) -> None:
        """Count a hit, and raise `TooFast` if it passes the limit."""
        if not self.allows(*who):
            raise self.refusal()

    def refusal(self) -> TooFast:
        """Return the refusal that names this limit."""
        limit = f"{self.most:,} in {self.seconds} seconds"
        return TooFast(f"Too many {self.what}, too fast: the limit is {limit}.")


# For each seat
COMMANDS = RateLimit("commands", 100, 5)
CHAT = RateLimit("chat lines and rolls", 30, 10)
READS = RateLimit("requests", 200, 5)
ADVICE = RateLimit("requests for advice", 10, 10)
PINGS = RateLimit("pings on the chart", 15, 5)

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
QUESTIONS = RateLimit("questions", 300, 5)
SURVEYS = RateLimit("surveys", 300, 5)
FLEET_LISTS = RateLimit("fleet lists", 20, 10)
CHECKS = RateLimit("checks of a draft", 300, 5)
LAYOUTS = RateLimit("drafts to lay out", 240, 60)
WRONG_PASSWORDS = RateLimit("wrong passwords", 20, 300)
