"""The sequence of a round: initiative, movement, combat, and damage taking effect."""

from rules.core.audience import GM
from rules.scalawag.gunnery.damage import let_damage_take_effect
from rules.scalawag.gunnery.targets import Gunner
from rules.scalawag.model.state import Phase, State
from rules.scalawag.movement.phase import end_move
from rules.scalawag.play import victory
from rules.scalawag.play.initiative import roll_initiative
from rules.scalawag.play.muster import launch_fleets
from rules.scalawag.visibility.context import CommandContext


def advance(context: CommandContext) -> None:
    """Play on until a captain's order is needed, or the fight is over."""
    state = context.state
    if state.phase is Phase.FLEETS and len(state.brought) == len(state.captains):
        launch_fleets(context)
        _open_round(context)

    while state.is_under_way and not state.result:
        if result := victory.last_side_afloat(state):
            victory.end_fight(context, result)
        elif not state.acting:
            _close_phase(context)
        elif _is_turn_over(state, state.acting):
            end_turn(context)
        else:
            return


def _is_turn_over(state: State, post: str) -> bool:
    """Return whether a captain's turn ends without another order.

    A turn does not stay open for a hidden ship while her captain has others, because that would
    give her away. Passing over only those captains who have no ship at all would do the same, so
    their turns wait for the table to pass them.
    """
    fleet = state.fleet_of(post)
    if state.phase is Phase.COMBAT:
        return state.options.pass_over_idle and not _has_a_shot(state, post)
    waited_for = [ship for ship in fleet if not ship.hidden] or fleet
    return bool(waited_for) and all(ship.moved for ship in waited_for)


def _has_a_shot(state: State, post: str) -> bool:
    """Return whether any of a captain's weapons can fire at an enemy in sight."""
    seen = state.sightings(state.captains[post].side)
    gunners = (Gunner(ship, state.board, state.options) for ship in state.fleet_of(post))
    return any(battery.shots for gunner in gunners for battery in gunner.batteries(seen))


def end_turn(context: CommandContext) -> None:
    """End the acting captain's turn. Any ship that has yet to move stays where she is."""
    state = context.state
    for ship in state.fleet_of(state.queue.pop(0)):
        if state.phase is Phase.MOVEMENT and not ship.moved:
            end_move(context, ship, context.witnesses(ship))


def _close_phase(context: CommandContext) -> None:
    """Go on from movement to combat, or from combat to the end of the round."""
    state = context.state
    if state.phase is Phase.MOVEMENT:
        state.phase, state.queue = Phase.COMBAT, state.not_resigned(state.order)
    else:
        _close_round(context)


def _close_round(context: CommandContext) -> None:
    """Let the round's damage take effect, and then end the fight or open the next round."""
    state, fought = context.state, victory.sides_afloat(context.state)
    let_damage_take_effect(context, state.ships.values())
    if not (afloat := victory.sides_afloat(state)):
        victory.end_on_points(context, victory.SUNK_TOGETHER, fought)
    elif result := victory.last_side_afloat(state):
        victory.end_fight(context, result)
    elif reason := victory.reason_to_stop(state):
        victory.end_on_points(context, reason, afloat)
    else:
        state.round += 1
        _open_round(context)


def _open_round(context: CommandContext) -> None:
    """Reset every ship for a new round, bring in reinforcements, and roll for initiative."""
    state = context.state
    state.phase, state.steps, state.missed_moves, state.rest = Phase.MOVEMENT, {}, {}, {}
    for ship in state.ships.values():
        ship.start, ship.mode, ship.moved, ship.fired = ship.hex, None, False, []
    _bring_in_reinforcements(context)
    context.update_sight()
    roll_initiative(context)


def _bring_in_reinforcements(context: CommandContext) -> None:
    """Bring in the ships that are due. One whose hex is taken waits a round."""
    state = context.state
    for ship in state.ships.values():
        is_due = 0 < ship.arrives <= state.round
        if is_due and all(other.hex != ship.hex for other in state.afloat):
            ship.arrives = 0
            context.emit_arrival(ship)


def advance_steps(before: State, context: CommandContext, side: str | None = None) -> None:
    """Move on the step of each audience that could notice a change since the state `before`.

    Every audience's step moves on when the turn passes. Otherwise only the GM's does, with that of
    the `side` that gave an order.
    """
    state = context.state
    if state.round != before.round or not before.is_under_way:
        return
    has_passed = (before.phase, before.acting) != (state.phase, state.acting)
    for name in state.audiences:
        if has_passed or (side and name in (GM, side)):
            state.steps[name] = state.steps.get(name, 0) + 1
