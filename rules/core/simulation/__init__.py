"""Games between computer captains, and the statistics of their results."""
