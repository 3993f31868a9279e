"""Brings the rest of a fight into line after the GM has changed something."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from rules.core.events import Event
from rules.scalawag.model.state import State
from rules.scalawag.play.turn import advance, advance_steps
from rules.scalawag.visibility.context import CommandContext


def reconciled(change: Callable[..., None]) -> Callable[..., tuple[State, list[Event]]]:
    """Turn a function that changes a `CommandContext` into one that a `GmControl` can hold.

    The new function takes the state first and the dice last. After the change it updates sight and
    plays on, since the change may have ended a turn or the fight.
    """

    @wraps(change)
    def overrule(state: State, *arguments: Any) -> tuple[State, list[Event]]:
        context = CommandContext(state, arguments[-1])
        change(context, *arguments[:-1])
        context.update_sight()
        advance(context)
        advance_steps(state, context)
        return context.state, context.events

    return overrule
