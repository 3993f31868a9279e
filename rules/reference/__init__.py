"""The rule reference: a page for each game."""
