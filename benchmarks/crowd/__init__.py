"""Seaboard under a crowd, beside bare Daphne and boardgame.io. See docs/crowd.md."""
