"""Describes a scenario of any game in lines of text, fully enough for a misreading to show."""

from collections.abc import Iterator
from typing import Any

import msgspec

from rules import registry
from rules.core.forms import option_fields
from rules.core.scenario import Scenario

_MOST_IN_A_LINE = 12
_PRINTED_APART = {"format", "ruleset", "id", "title", "sides", "options"}


def outline(scenario: Scenario) -> list[str]:
    """Return the lines that describe a scenario: its sides, its other fields and its options."""
    game = registry.GAMES[scenario.ruleset]
    posts = game.posts(scenario)
    lines = [f"{scenario.title}: a scenario of {game.title}, with the id {scenario.id}", "Sides:"]
    for side in scenario.sides:
        commands = dict.fromkeys(post.ship or post.name for post in posts if post.side == side.id)
        lines.append(f"  {side.name} ({side.id}): {', '.join(commands)}")

    for name, value in msgspec.to_builtins(scenario).items():
        if name not in _PRINTED_APART and _is_worth_printing(value):
            lines += _format_field(name.replace("_", " ").capitalize(), value)

    options = option_fields(game.options(scenario))
    return [*lines, "Options:", *(f"  {each.title}: {each.value_in_words}" for each in options)]


def _format_field(label: str, value: Any) -> Iterator[str]:
    """Yield the lines for one field. Each ship, place or row of a map has a line of its own."""
    if not _needs_lines(value):
        yield f"{label}: {_format_inline(value)}"
        return

    yield f"{label}:"
    if isinstance(value, dict):
        for name, each in value.items():
            if _is_worth_printing(each):
                yield from (f"  {line}" for line in _format_field(str(name), each))
    else:
        yield from (f"  {_format_inline(each)}" for each in value)


def _needs_lines(value: Any) -> bool:
    """Return whether a value has parts that each need a line of their own."""
    if isinstance(value, dict):
        return any(isinstance(each, dict) or _needs_lines(each) for each in value.values())
    return isinstance(value, list | tuple) and any(map(_fills_a_line, value))


def _fills_a_line(item: Any) -> bool:
    """Return whether an item of a list needs a line of its own.

    A ship, a row of a map or the outline of a coast does, but an id or a hex does not.
    """
    if isinstance(item, list | tuple):
        return any(isinstance(each, list | tuple) for each in item)
    return isinstance(item, dict) or (isinstance(item, str) and not item.replace("-", "").isalnum())


def _format_inline(value: Any, nested: bool = False) -> str:
    """Return a value as text on one line, cutting a long list short."""
    if isinstance(value, dict):
        fields = ", ".join(
            str(name) if each is True else f"{name} {_format_inline(each, nested=True)}"
            for name, each in value.items()
            if _is_worth_printing(each)
        )
        return f"({fields})" if nested else fields
    if isinstance(value, list | tuple):
        items = [_format_inline(each, nested=True) for each in value[:_MOST_IN_A_LINE]]
        more = [f"and {len(value) - len(items):,} more"] * (len(value) > len(items))
        return f"[{', '.join(items + more)}]"
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def _is_worth_printing(value: Any) -> bool:
    """Return whether a value is neither off nor empty. Zero counts, since it is a heading."""
    return bool(value) or type(value) in (int, float)
