"""Bringing the rest of the state into line after the GM has overruled something."""

from rules.core.events import Event
from rules.core.gm.controls import reconciling
from rules.skirmish.model.state import State
from rules.skirmish.movement import helm
from rules.skirmish.play.apply import finish_command
from rules.skirmish.visibility.context import CommandContext


def _reconcile(context: CommandContext, before: State) -> tuple[State, list[Event]]:
    """Bring sails and sight up to date, and play on until someone is needed."""
    for ship in context.state.ships.values():
        helm.fill_sails(ship, context.state.wind)
    context.update_sight()
    return finish_command(context, before, is_an_order=False)


with_reconcile = reconciling(CommandContext, _reconcile)
