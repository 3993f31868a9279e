"""Seaboard under a crowd, beside bare Daphne and boardgame.io.

See docs/developing/load-tests.md.
"""
