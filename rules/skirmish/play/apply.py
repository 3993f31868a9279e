"""Carrying out a command."""

from rules.core.audience import Actor, Audience
from rules.core.contract import Command
from rules.core.dice import Dice
from rules.core.events import Event
from rules.skirmish.model.enums import AfterMove
from rules.skirmish.model.orders import Belay, Decide, FitOut, Move, Work
from rules.skirmish.model.ship import Way
from rules.skirmish.model.state import State
from rules.skirmish.movement import holding
from rules.skirmish.movement.plan import Plan, plan_move
from rules.skirmish.movement.resolve import ActualPassage
from rules.skirmish.play import fitting_out, gm_decisions, jobs, turn
from rules.skirmish.play.preview import design_of, preview, preview_move
from rules.skirmish.play.view import count_steps, view
from rules.skirmish.visibility.context import CommandContext


def apply(state: State, actor: Actor, command: Command, dice: Dice) -> tuple[State, list[Event]]:
    """Carry out a command, and return the new state and its events.

    It is judged on the actor's view first, so it is refused only if its preview would be.
    """
    seen, context = view(state, Audience(actor.side)), CommandContext(state, dice)
    if isinstance(command, Move) and not seen.result:
        _move(context, command, preview_move(seen, actor, command))
    else:
        preview(seen, actor, command)
        _apply_other(context, actor, command)

    return finish_command(context, state, is_an_order=not command.any_time)


def finish_command(
    context: CommandContext, before: State, is_an_order: bool
) -> tuple[State, list[Event]]:
    """Play on until someone is needed, and return the new state and its events.

    `before` is the state that the command began with. See `count_steps` for `is_an_order`.
    """
    turn.advance(context)
    count_steps(before, context.state, is_an_order)
    return context.state, context.events


def _apply_other(context: CommandContext, actor: Actor, command: Command) -> None:
    """Carry out any command but a move."""
    state = context.state
    if isinstance(command, Work):
        ship = state.ships[command.ship]
        ship.hands[command.hand].job = command.job
        if state.round and not ship.arrives:
            jobs.do_job(context, ship, command.hand)
    elif isinstance(command, Belay):
        state.ships[command.ship].holding = None
    elif isinstance(command, FitOut):
        fitting_out.fit_out(context, actor, state.ships[command.ship], design_of(command))
    elif isinstance(command, Decide):
        gm_decisions.decide(context, command.stands)
    else:
        _hold_course(context)


def _move(context: CommandContext, move: Move, plan: Plan) -> None:
    """Resolve a planned move, and end her turn unless she pauses."""
    ship, way = context.state.ships[move.ship], context.state.way
    assert way is not None
    passage = ActualPassage(context, ship, way)
    passage.follow_all(plan.legs)
    if move.then is AfterMove.PAUSE and ship.is_fighting:
        passage.log_track()
        return

    turn.close_turn(context, passage)
    if move.hold and ship.is_fighting:
        sea = turn.sea_seen_by(ship.side, context.state)
        ship.holding = holding.start_holding(ship, move.hold, sea)


def _hold_course(context: CommandContext) -> None:
    """Play the turn of a ship that is holding course, or pass that of one still to come."""
    state = context.state
    ship = state.ships[state.acting or ""]
    assert ship.holding is not None
    if ship.arrives:
        ship.holding, state.way = None, None
        return

    ship.holding.rounds -= 1
    move, sea = Move(ship=ship.id, then=AfterMove.SAIL_ON), turn.sea_seen_by(ship.side, state)
    _move(context, move, plan_move(ship, state.way or Way(), sea, move))
