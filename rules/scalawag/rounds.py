"""The order of a round: initiative, movement and combat."""

from rules.core.events import Noted
from rules.scalawag import initiative, mustering, rulebook, sailing, sinking, victory
from rules.scalawag.aiming import Gunner
from rules.scalawag.fight import Fight
from rules.scalawag.state import Phase, State


def run_on(fight: Fight) -> None:
    """Until a captain is needed, or the fight is over."""
    state = fight.state
    if state.phase is Phase.FLEETS and len(state.brought) == len(state.captains):
        mustering.launch_fleets(fight)
        _open_round(fight)

    while state.is_under_way and not state.result:
        if result := victory.last_side_afloat(state):
            victory.end(fight, result)
        elif not state.acting:
            _close_phase(fight)
        elif _is_done(state, state.acting):
            end_turn(fight)
        else:
            return


def _is_done(state: State, post: str) -> bool:
    """Return whether a captain's turn ends without another order.

    A turn that stayed open for a hidden ship would give her away. So would passing over only those
    captains who have no ship at all, and so their turns wait for the table to pass them.
    """
    fleet = state.fleet_of(post)
    if state.phase is Phase.COMBAT:
        return state.options.pass_over_idle and not _has_a_shot(state, post)
    waited_for = [ship for ship in fleet if not ship.hidden] or fleet
    return bool(waited_for) and all(ship.moved for ship in waited_for)


def _has_a_shot(state: State, post: str) -> bool:
    seen = state.sightings(state.captains[post].side)
    gunners = (Gunner(ship, state.board, state.options) for ship in state.fleet_of(post))
    return any(battery.shots for gunner in gunners for battery in gunner.batteries(seen))


def end_turn(fight: Fight) -> None:
    state = fight.state
    for ship in state.fleet_of(state.queue.pop(0)):
        if state.phase is Phase.MOVEMENT and not ship.moved:
            sailing.end_move(fight, ship, fight.witnesses(ship))


def _close_phase(fight: Fight) -> None:
    state = fight.state
    if state.phase is Phase.MOVEMENT:
        state.phase, state.queue = Phase.COMBAT, state.not_resigned(state.order)
    else:
        _close_round(fight)


def _close_round(fight: Fight) -> None:
    """Let the round's damage take effect, and then end the fight or open the next round."""
    state, fought = fight.state, victory.sides_afloat(fight.state)
    sinking.let_damage_take_effect(fight, state.ships.values())
    if not (afloat := victory.sides_afloat(state)):
        victory.end_on_points(fight, victory.SUNK_TOGETHER, fought)
    elif result := victory.last_side_afloat(state):
        victory.end(fight, result)
    elif reason := victory.reason_to_stop(state):
        victory.end_on_points(fight, reason, afloat)
    else:
        state.round += 1
        _open_round(fight)


def _open_round(fight: Fight) -> None:
    state = fight.state
    state.phase, state.steps, state.missed_moves, state.rest = Phase.MOVEMENT, {}, {}, {}
    for ship in state.ships.values():
        ship.start, ship.mode, ship.moved, ship.fired = ship.hex, None, False, []
    _bring_in_reinforcements(fight)
    fight.update_sight()
    _roll_initiative(fight)


def _bring_in_reinforcements(fight: Fight) -> None:
    """One whose hex is taken waits a round."""
    state = fight.state
    for ship in state.ships.values():
        is_due = 0 < ship.arrives <= state.round
        if is_due and all(other.hex != ship.hex for other in state.afloat):
            ship.arrives = 0
            fight.emit_arrival(ship)


def _roll_initiative(fight: Fight) -> None:
    """Roll for every captain, ships or none, so that the order tells nothing of hidden ones."""
    state = fight.state
    players = state.not_resigned(state.captains)
    state.order, throws = initiative.roll_order(players, fight.dice)
    state.queue = list(state.order)

    names = {post: captain.name for post, captain in state.captains.items()}
    why = (
        f"{names[throw.who]} rolls {throw.total}{' to break a tie' if at >= len(players) else ''}."
        for at, throw in enumerate(throws)
    )
    rolled = Noted(
        text=f"The order is {', then '.join(names[post] for post in state.order)}.",
        rule=rulebook.INITIATIVE,
        why=tuple(why),
        rolls=tuple(roll for throw in throws for roll in throw.rolls),
    )
    fight.tell(rolled)
