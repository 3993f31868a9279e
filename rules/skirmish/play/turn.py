"""The order of a round: each ship's turn, and what comes before and after."""

from rules.core.audience import SPECTATORS
from rules.core.events import Noted
from rules.core.prose import listed
from rules.skirmish import boarding, weather
from rules.skirmish.gunnery import hits
from rules.skirmish.model import citations
from rules.skirmish.model.contact import lies_on
from rules.skirmish.model.enums import Standing
from rules.skirmish.model.sea import Sea
from rules.skirmish.model.ship import Holding, Ship, Way
from rules.skirmish.model.state import State
from rules.skirmish.movement import holding, tacking
from rules.skirmish.movement.resolve import ActualPassage
from rules.skirmish.play import escape, gm_decisions, initiative, jobs, victory
from rules.skirmish.visibility.context import CommandContext


def sea_seen_by(side: str, state: State) -> Sea:
    """Return the sea as one side sees it."""
    ships = {key: state.ships[key].sighting() for key in state.in_sight[side]}
    return Sea(state.wind, state.shore, state.options, ships)


def advance(context: CommandContext) -> None:
    """Play on until a captain or the GM is needed, or the fight is over."""
    state = context.state
    while state.round and not state.result:
        escape.record_meetings(state)
        gm_decisions.drop_obsolete(state)
        acting = state.ships.get(state.acting or "")
        if not (acting and acting.is_fighting):
            state.way = None
        if not state.matters and (result := victory.last_side_standing(state)):
            victory.end(context, result)
        elif state.matters:
            return
        elif acting and state.way is not None:
            _check_holding(context, acting)
            return
        else:
            _advance_one_step(context)


def _advance_one_step(context: CommandContext) -> None:
    """Look for an escape, and then open the next turn, or close or open a round."""
    state = context.state
    if state.acting:
        escape.look_for_an_escape(state)
    if state.matters:
        return

    state.queue = initiative.still_to_act(state)
    if state.queue:
        ship = state.ships[state.queue.pop(0)]
        if initiative.takes_her_turn(ship, state):
            _open_turn(context, ship)
    elif not state.closing:
        _close_round(context)
    elif state.round >= state.options.round_limit:
        victory.end_on_damage(context)
    else:
        open_round(context)


def open_round(context: CommandContext) -> None:
    """Begin the next round, with its reloading, wind, reinforcements and order of play."""
    state = context.state
    state.round += 1
    state.drifted, state.closing, state.steps = [], False, {}
    for ship in state.present:
        _count_down(context, ship)
    weather.change_wind(context)
    _bring_in_reinforcements(context)
    state.queue = initiative.order_of_play(state)


def _count_down(context: CommandContext, ship: Ship) -> None:
    """Count a round off a ship's reloads and any speech, and free her party to work."""
    if loaded := [arc for arc, rounds in ship.reloading.items() if rounds == 1]:
        context.raise_alarm(f"her {listed(loaded)} guns are loaded", [ship])
    ship.reloading = {arc: rounds - 1 for arc, rounds in ship.reloading.items() if rounds > 1}
    ship.inspired = max(0, ship.inspired - 1)
    for hand in ship.hands.values():
        hand.worked = False


def _bring_in_reinforcements(context: CommandContext) -> None:
    """Bring in the ships that are due. One whose place is taken waits a round."""
    state = context.state
    for ship in state.ships.values():
        if 0 < ship.arrives <= state.round and not lies_on(ship, state.shore, state.present):
            ship.arrives = 0
            context.update_sight()
            context.emit_arrival(ship)


def _open_turn(context: CommandContext, ship: Ship) -> None:
    state = context.state
    state.acting, state.way = ship.id, Way()
    _end_flashes(context)
    if not ship.arrives:
        jobs.do_standing_jobs(context, ship)


def _end_flashes(context: CommandContext) -> None:
    """Let a ship that gave herself away fade back into the fog.

    She fades as her turn seems to begin, or the delay would betray one that goes first.
    """
    state = context.state
    seeming = initiative.apparent_acting_ship(state, SPECTATORS)
    if fading := {state.acting, seeming.id if seeming else None}.intersection(state.flashes):
        state.flashes = [each for each in state.flashes if each not in fading]
        context.update_sight()


def _check_holding(context: CommandContext, ship: Ship) -> None:
    """Stop the acting ship from holding course if there is a reason to.

    This is checked for as long as her turn is open, since the GM may change things while she waits.
    """
    if ship.arrives:
        ship.holding = Holding(rounds=0, range=0, was_within=False)  # The table takes her turn.
    if ship.arrives or not ship.holding:
        return

    sea, is_escaping = sea_seen_by(ship.side, context.state), ship.side == context.state.escaping
    if reason := holding.reason_to_stop(ship, ship.holding, sea, is_escaping):
        ship.holding = None
        text = f"{ship.name} stops holding course: {reason}."
        context.emit_secret(Noted(text=text, rule=citations.HOLDING), ship.side)


def close_turn(context: CommandContext, passage: ActualPassage) -> None:
    """End a ship's turn, with her drift, her leak and the surf."""
    ship = passage.ship
    ship.carries_tack = tacking.carries_over(ship, passage.way, context.state.wind)
    ship.shot_at = False
    if not ship.holding:
        ship.alarm = ""
    passage.drift()
    if ship.is_fighting:
        hits.take_water(context, ship)
    _pound_in_surf(context, ship)
    context.state.way = None


def _pound_in_surf(context: CommandContext, ship: Ship) -> None:
    """Count her turns aground, and make her strike once they pass the option `surf`."""
    ship.turns_aground = ship.turns_aground + 1 if ship.aground else 0
    if ship.is_fighting and 0 < context.state.options.surf < ship.turns_aground:
        context.emit(Noted(text=f"{ship.name} is breaking up.", rule=citations.AGROUND), ship)
        hits.leave_fight(context, ship, Standing.STRUCK)


def _close_round(context: CommandContext) -> None:
    """End the round: ships that have struck drift, and boarders fight."""
    context.state.closing = True
    for ship in context.state.present:
        if ship.standing is Standing.STRUCK:
            ActualPassage(context, ship, Way()).drift()
    boarding.resolve_boardings(context)
