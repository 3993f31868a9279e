"""Rate limits, each well above what real play needs."""

from dataclasses import dataclass

from django.conf import settings
from limits import RateLimitItemPerSecond
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from seaboard.tables.refusals import TooFast

_limiter = FixedWindowRateLimiter(MemoryStorage())


@dataclass(frozen=True)
class Rate:
    what: str
    most: int
    seconds: int

    def allows(self, *who: object) -> bool:
        item = RateLimitItemPerSecond(self.most, self.seconds)
        return not settings.SEABOARD_LIMITS or _limiter.hit(item, self.what, *map(str, who))

    def spend(self, *who: object) -> None:
        if not self.allows(*who):
            limit = f"{self.most} in {self.seconds} seconds"
            raise TooFast(f"Too many {self.what}, too fast: the limit is {limit}.")


# For each seat
COMMANDS = Rate("commands", 100, 5)
TALK = Rate("chat lines and rolls", 30, 10)
READS = Rate("requests", 200, 5)
ADVICE = Rate("requests for advice", 10, 10)
POINTS = Rate("pings on the chart", 15, 5)

# For each socket
MESSAGES = Rate("messages", 300, 5)
FLOOD = Rate("ignored refusals", 1000, 5)

# For each address
NEW_TABLES = Rate("new tables", 120, 600)
REPORTS = Rate("reports", 60, 60)
EXPORTS = Rate("exports", 20, 60)
IMPORTS = Rate("imports", 20, 600)
DICE_CHECKS = Rate("checks of the dice", 20, 60)
JOINS = Rate("attempts to join", 6000, 60)
