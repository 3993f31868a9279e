"""Carries out a captain's command."""

from msgspec.structs import replace

from rules.core.audience import Actor, Audience
from rules.core.contract import Command
from rules.core.dice import Dice
from rules.core.events import Event
from rules.scalawag.gunnery.phase import fire_shot
from rules.scalawag.model.orders import Bring, Fire, Move
from rules.scalawag.model.state import State
from rules.scalawag.movement.phase import sail
from rules.scalawag.play.preview import preview, validate_moves
from rules.scalawag.play.turn import advance, advance_steps, end_turn
from rules.scalawag.play.view import view
from rules.scalawag.visibility.context import CommandContext


def apply(state: State, actor: Actor, command: Command, dice: Dice) -> tuple[State, list[Event]]:
    """Return the state after a command, and its events.

    The command is judged on its side's view, so it is refused only if `preview` refuses it.
    """
    seen = view(state, Audience(actor.side), with_offers=False)
    context = CommandContext(state, dice)
    if isinstance(command, Move):
        for ship, passage, mode in validate_moves(seen, actor, command):
            sail(context, context.state.ships[ship.id], mode, passage)
        if command.last:
            end_turn(context)
    else:
        preview(seen, actor, command)
        if isinstance(command, Bring):
            context.state.brought[command.captain] = command.ships
        elif isinstance(command, Fire):
            _apply_volley(context, command)
        else:
            end_turn(context)
    advance(context)
    advance_steps(state, context, actor.side)
    return context.state, context.events


def _apply_volley(context: CommandContext, order: Fire) -> None:
    """Fire an order's shots, and then end the turn or store how the other weapons are laid."""
    ships = context.state.ships
    not_doomed = [key for key, ship in ships.items() if not ship.is_doomed]
    for shot in order.shots:
        fire_shot(context, shot)
    if order.more:
        # A weapon that was laid on a ship before she began to sink is laid afresh.
        doomed = [key for key in not_doomed if ships[key].is_doomed]
        laid = tuple(shot for shot in order.rest.shots if shot.target not in doomed)
        context.state.rest[context.state.queue[0]] = replace(order.rest, shots=laid)
    else:
        end_turn(context)
