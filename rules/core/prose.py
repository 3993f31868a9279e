"""Small turns of English that every log needs."""

from collections.abc import Iterable


def counted(number: int, one: str, many: str | None = None) -> str:
    """`1 hex`, `2 hexes`."""
    return f"{number} {one if number == 1 else many or one + 's'}"


def listed(names: Iterable[str]) -> str:
    """`Mars, Orion and Theseus`."""
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last
