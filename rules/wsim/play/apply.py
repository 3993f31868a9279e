"""Applying a captain's command to the state."""

from msgspec.structs import replace

from rules.core.audience import Actor, Audience
from rules.core.contract import Command
from rules.core.dice import Dice
from rules.core.events import Event
from rules.core.structs import clone
from rules.wsim.model.state import State
from rules.wsim.play.preview import validate_command
from rules.wsim.play.turn import resolve
from rules.wsim.play.view import base_view


def apply(state: State, actor: Actor, command: Command, dice: Dice) -> tuple[State, list[Event]]:
    """Seal the actor's orders, and resolve the step if nobody else is awaited.

    The command is validated on its own side's view, so a refusal can reveal no secret.
    """
    sealed = validate_command(base_view(state, Audience(actor.side)), actor, command).sealed
    awaited = [ship for ship in state.awaited if ship not in sealed]
    state = replace(state, secrets=state.secrets | sealed, awaited=awaited)
    if awaited:
        return state, []

    state = clone(state)
    return state, resolve(state, dice)
