"""The order of a round: each ship's turn, and what comes before and after."""

from rules.core.audience import SPECTATORS
from rules.core.events import Noted
from rules.core.prose import listed
from rules.skirmish import (
    blows,
    boarding,
    escape,
    holding,
    initiative,
    matters,
    party,
    rulebook,
    tacking,
    victory,
    weather,
)
from rules.skirmish.contact import lies_on
from rules.skirmish.fight import Fight
from rules.skirmish.helm import Way
from rules.skirmish.sailing import Sailing
from rules.skirmish.sea import Sea
from rules.skirmish.ship import Holding, Ship, Standing
from rules.skirmish.state import State


def sea_seen_by(side: str, state: State) -> Sea:
    ships = {key: state.ships[key].sighting() for key in state.in_sight[side]}
    return Sea(state.wind, state.shore, state.options, ships)


def run_on(fight: Fight) -> None:
    """Until a captain or the GM is needed, or the fight is over."""
    state = fight.state
    while state.round and not state.result:
        escape.note_meetings(state)
        matters.drop_settled(state)
        acting = state.ships.get(state.acting or "")
        if not (acting and acting.is_fighting):
            state.way = None
        if not state.matters and (result := victory.last_side_standing(state)):
            victory.end(fight, result)
        elif state.matters:
            return
        elif acting and state.way is not None:
            _watch_course(fight, acting)
            return
        else:
            _move_on(fight)


def _move_on(fight: Fight) -> None:
    state = fight.state
    if state.acting:
        escape.look_for_an_escape(state)
    if state.matters:
        return

    state.queue = initiative.still_to_act(state)
    if state.queue:
        ship = state.ships[state.queue.pop(0)]
        if initiative.takes_her_turn(ship, state):
            _open_turn(fight, ship)
    elif not state.closing:
        _close_round(fight)
    elif state.round >= state.options.round_limit:
        victory.end_on_damage(fight)
    else:
        open_round(fight)


def open_round(fight: Fight) -> None:
    state = fight.state
    state.round += 1
    state.drifted, state.closing, state.steps = [], False, {}
    for ship in state.present:
        _pass_time(fight, ship)
    weather.change_wind(fight)
    _bring_in_reinforcements(fight)
    state.queue = initiative.order_of_play(state)


def _pass_time(fight: Fight, ship: Ship) -> None:
    if loaded := [arc for arc, rounds in ship.reloading.items() if rounds == 1]:
        fight.alarm(f"her {listed(loaded)} guns are loaded", [ship])
    ship.reloading = {arc: rounds - 1 for arc, rounds in ship.reloading.items() if rounds > 1}
    ship.inspired = max(0, ship.inspired - 1)
    for hand in ship.hands.values():
        hand.worked = False


def _bring_in_reinforcements(fight: Fight) -> None:
    """One whose place is taken waits a round."""
    state = fight.state
    for ship in state.ships.values():
        if 0 < ship.arrives <= state.round and not lies_on(ship, state.shore, state.present):
            ship.arrives = 0
            fight.update_sight()
            fight.emit_arrival(ship)


def _open_turn(fight: Fight, ship: Ship) -> None:
    state = fight.state
    state.acting, state.way = ship.id, Way()
    _end_flashes(fight)
    if not ship.arrives:
        party.keep_at_it(fight, ship)


def _end_flashes(fight: Fight) -> None:
    """A ship fades as her turn seems to begin, or the delay would betray one that goes first."""
    state = fight.state
    seeming = initiative.seems_to_act(state, SPECTATORS)
    if fading := {state.acting, seeming.id if seeming else None}.intersection(state.flashes):
        state.flashes = [each for each in state.flashes if each not in fading]
        fight.update_sight()


def _watch_course(fight: Fight, ship: Ship) -> None:
    """For as long as her turn is open, since the GM may change things while she waits."""
    if ship.arrives:
        ship.holding = Holding(rounds=0, range=0, was_within=False)  # The table takes her turn.
    if ship.arrives or not ship.holding:
        return

    sea, is_escaping = sea_seen_by(ship.side, fight.state), ship.side == fight.state.escaping
    if reason := holding.reason_to_stop(ship, ship.holding, sea, is_escaping):
        ship.holding = None
        text = f"{ship.name} stops holding course: {reason}."
        fight.emit_secret(Noted(text=text, rule=rulebook.HOLDING), ship.side)


def close_turn(fight: Fight, sailing: Sailing) -> None:
    ship = sailing.ship
    ship.carries_tack = tacking.carries_over(ship, sailing.way, fight.state.wind)
    ship.shot_at = False
    if not ship.holding:
        ship.alarm = ""
    sailing.drift()
    if ship.is_fighting:
        blows.take_water(fight, ship)
    _pound(fight, ship)
    fight.state.way = None


def _pound(fight: Fight, ship: Ship) -> None:
    ship.turns_aground = ship.turns_aground + 1 if ship.aground else 0
    if ship.is_fighting and 0 < fight.state.options.surf < ship.turns_aground:
        fight.tell(Noted(text=f"{ship.name} is breaking up.", rule=rulebook.AGROUND), ship)
        blows.leave(fight, ship, Standing.STRUCK)


def _close_round(fight: Fight) -> None:
    fight.state.closing = True
    for ship in fight.state.present:
        if ship.standing is Standing.STRUCK:
            Sailing(fight, ship, Way()).drift()
    boarding.board(fight)
