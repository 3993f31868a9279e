"""Brings the rest of a fight into line after the GM has changed something."""

from rules.core.events import Event
from rules.core.gm.controls import reconciling
from rules.scalawag.model.state import State
from rules.scalawag.play.turn import advance, advance_steps
from rules.scalawag.visibility.context import CommandContext


def _reconcile(context: CommandContext, before: State) -> tuple[State, list[Event]]:
    """Update sight and play on, since the change may have ended a turn or the fight."""
    context.update_sight()
    advance(context)
    advance_steps(before, context)
    return context.state, context.events


with_reconcile = reconciling(CommandContext, _reconcile)
