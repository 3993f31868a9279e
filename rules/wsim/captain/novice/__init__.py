"""A sensible beginner, who expects the enemy to go on as she is and fires whatever bears."""

from rules.wsim.captain.novice.boarding import grapple
from rules.wsim.captain.novice.fighting import act
from rules.wsim.captain.novice.steering import plot

__all__ = ["act", "grapple", "plot"]
