"""Bringing the rest of the state into line after the GM has overruled something."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from rules.core.dice import Dice
from rules.core.events import Event
from rules.skirmish.model.state import State
from rules.skirmish.movement import helm
from rules.skirmish.play.apply import finish_command
from rules.skirmish.visibility.context import CommandContext


def with_reconcile(change: Callable[..., None]) -> Callable[..., tuple[State, list[Event]]]:
    """Turn a function that changes a context into one for a `GmControl`.

    The new function takes a state first and the dice last. After the change it brings sails and
    sight up to date, and plays on until someone is needed.
    """

    @wraps(change)
    def overrule(state: State, *arguments: Any) -> tuple[State, list[Event]]:
        dice: Dice = arguments[-1]
        context = CommandContext(state, dice)
        change(context, *arguments[:-1])
        for ship in context.state.ships.values():
            helm.fill_sails(ship, context.state.wind)
        context.update_sight(quietly=not state.round)
        return finish_command(context, state, is_an_order=False)

    return overrule
