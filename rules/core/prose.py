"""Helpers for writing English in the log and in messages."""

from collections.abc import Iterable


def counted(number: int, one: str, many: str | None = None) -> str:
    """Return a number with its noun, such as `1 hex` or `2 hexes`."""
    return f"{number} {one if number == 1 else many or one + 's'}"


def listed(names: Iterable[str]) -> str:
    """Return names joined as in a sentence, such as `Mars, Orion and Theseus`."""
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last
