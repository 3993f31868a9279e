"""The rules of Seaboard's games, as pure functions, with the referee and the rule pages."""

DISTRIBUTION = "seaboard"
"""The command line checks this, because another package on PyPI is also imported as `rules`."""
