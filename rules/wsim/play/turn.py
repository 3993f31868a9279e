"""The sequence of play: what follows once every captain has sealed."""

from collections.abc import Iterator

from rules.core.dice import Dice, TurnDice
from rules.core.events import Event
from rules.wsim.boarding.grapples import resolve_grapples
from rules.wsim.boarding.parties import form_parties, guard_hulks, stand_down
from rules.wsim.boarding.phase import resolve_boarding
from rules.wsim.boarding.prizes import recall_idle_crews, resolve_prisoner_risings
from rules.wsim.boarding.transfers import call_off_transfers, land_boats, lower_boats
from rules.wsim.gunnery.loading import load_guns
from rules.wsim.gunnery.phase import exchange_fire
from rules.wsim.gunnery.surrender import rally
from rules.wsim.model.enums import Intent
from rules.wsim.model.sea import HURRICANE, SeaIndex
from rules.wsim.model.state import Phase, Secrets, State
from rules.wsim.movement.anchors import begin_anchor_work, finish_anchor_work
from rules.wsim.movement.fleet import release_followers, runs_of
from rules.wsim.movement.fouling import forget_cleared_fouls, unfoul
from rules.wsim.movement.phase import resolve_movement
from rules.wsim.movement.plots import Run
from rules.wsim.movement.speed import change_sail
from rules.wsim.movement.wind import change_wind, is_wind_turn
from rules.wsim.play.awaited import (
    has_action_step,
    ships_alongside_any,
    ships_awaited,
    ships_taking_orders,
    wait_for,
)
from rules.wsim.play.hidden_fire import resolve_hidden_fire
from rules.wsim.play.lapsed_orders import carry_over_orders, drop_lapsed_orders
from rules.wsim.play.victory import (
    end_battle,
    result_at_end_of_turn,
    result_if_beaten,
    result_of_hurricane,
)
from rules.wsim.visibility.history import record_unseen
from rules.wsim.visibility.reinforcements import bring_in_reinforcements
from rules.wsim.visibility.sight import in_plain_sight, mark_positions, public_sea, sight_of
from rules.wsim.visibility.witnesses import address_events


def resolve(state: State, dice: Dice) -> list[Event]:
    """Carry out the sealed orders, and go on to the next step that waits for somebody."""
    events = _resolve_step(state, dice)
    # A step waits for nobody when every ship that can fight is still to come.
    while not state.awaited and not state.result:
        events += _resolve_step(state, dice)
    return events


def resume_play(state: State, dice: Dice) -> list[Event]:
    """End the battle if it is decided, or resolve the step if nobody is awaited.

    Call it after the GM has changed the state, which may have brought either about.
    """
    if result := result_if_beaten(state):
        return [end_battle(state, result)]
    return [] if state.awaited else resolve(state, dice)


def _resolve_step(state: State, dice: Dice) -> list[Event]:
    """Carry out the present step, and return its events addressed to their witnesses."""
    steps = {
        Phase.PLOT: _resolve_plots,
        Phase.GRAPPLE: _resolve_grapple_step,
        Phase.ACTION: _resolve_actions,
    }
    record_unseen(state)
    events = steps[state.phase](state, dice)
    if state.cover.fog:
        mark_positions(state)
    if state.cover.conceals:
        events = address_events(state, events, sight_of(state))
    return [event.of_turn(state.turn) for event in events]


def _resolve_plots(state: State, dice: Dice) -> Iterator[Event]:
    """Move the ships, and go on to the grapple step or the action step."""
    sea = state.sea
    staying = {ship.id: Run((), (ship.position,)) for ship in sea.ships.values()}
    runs = staying | runs_of(state.secrets, SeaIndex(sea))
    anchor_work = {ship: orders.anchor for ship, orders in state.secrets.items() if orders.anchor}
    for ship, orders in state.secrets.items():
        orders.last_plot, orders.plot, orders.anchor = runs[ship].plot, None, None

    yield from begin_anchor_work(sea, anchor_work)
    yield from resolve_movement(state, runs, TurnDice(dice, state.turn))
    state.secrets = {ship: state.secrets[ship] for ship in sea.ships}
    if state.cover.conceals:
        yield from _cut_unseen_grapples(state, dice)

    if result := result_if_beaten(state):
        yield end_battle(state, result)
    elif ships_awaited(state, Phase.GRAPPLE):
        wait_for(state, Phase.GRAPPLE)
    else:
        yield from _begin_action(state, dice)


def _cut_unseen_grapples(state: State, dice: Dice) -> Iterator[Event]:
    """Cut the grapples between friends that are out of the enemy's sight.

    They have no grapple step in which to cut them.
    """
    unseen = state.sea.ships.keys() - in_plain_sight(state.sea, state.cover)
    cuts = {ship: dict.fromkeys(state.sea.ships[ship].grapples, Intent.CUT) for ship in unseen}
    yield from resolve_grapples(state.sea, cuts, TurnDice(dice, state.turn))

    asked = {ship.id for ship in ships_awaited(state, Phase.GRAPPLE)}
    for ship in ships_alongside_any(SeaIndex(state.sea)):
        if ship.id not in asked:
            state.secrets[ship.id].intents = {}


def _resolve_grapple_step(state: State, dice: Dice) -> Iterator[Event]:
    index = SeaIndex(state.sea)
    intents: dict[str, dict[str, Intent]] = {}
    for ship in ships_alongside_any(index):
        given, near = state.secrets[ship.id].intents, index.alongside(ship)
        intents[ship.id] = {other.id: given[other.id] for other in near if other.id in given}
    yield from resolve_grapples(state.sea, intents, TurnDice(dice, state.turn))
    yield from _begin_action(state, dice)


def _begin_action(state: State, dice: Dice) -> Iterator[Event]:
    """Wait for the action step or, if the turn has none, carry out the plots' orders now."""
    stand_down(state.sea)
    if not has_action_step(public_sea(state.sea, state.cover)):
        yield from _resolve_actions(state, dice)
        return

    for key, orders in sorted(state.secrets.items()):
        if orders.action:
            ship = state.sea.ships[key]
            orders.action, lapses = carry_over_orders(ship, orders.action, state.sea)
            yield from lapses
    wait_for(state, Phase.ACTION)


def _resolve_actions(state: State, dice: Dice) -> Iterator[Event]:
    """Carry out the gunfire, boarding, loading and changes of sail, and end the turn."""
    sea, rolls = state.sea, TurnDice(dice, state.turn)
    sides = {ship.id: ship.side for ship in sea.ships.values()}
    fighting = {ship.id for ship in sea.ships.values() if not ship.surrendered}

    actions = {}
    for ship in sorted(ships_taking_orders(sea, Phase.ACTION), key=lambda ship: ship.id):
        actions[ship.id], lapses = drop_lapsed_orders(ship, state.secrets[ship.id], sea)
        yield from lapses

    yield from resolve_hidden_fire(state, actions)
    yield from form_parties(sea, actions)
    yield from exchange_fire(state, actions, rolls)
    gun_crews = {ship for ship in actions if sea.ships[ship].sections_at_guns}
    yield from call_off_transfers(sea, fighting)
    boats = lower_boats(sea)
    yield from guard_hulks(sea)
    yield from resolve_boarding(sea, rolls)
    yield from land_boats(boats, sea)
    yield from resolve_prisoner_risings(sea)
    recall_idle_crews(sea)
    stand_down(sea)

    taken = {ship.id for ship in sea.ships.values() if ship.side != sides[ship.id]}
    _clear_orders(state, taken)
    if result := result_at_end_of_turn(state):
        yield end_battle(state, result)
        return

    yield from load_guns(state, actions, loaders=gun_crews - taken)
    yield from change_sail(sea, {ship: actions[ship] for ship in actions.keys() - taken})
    yield from finish_anchor_work(sea)
    record_unseen(state)
    yield from _begin_next_turn(state, dice)


def _clear_orders(state: State, taken: set[str]) -> None:
    """Clear every ship's action.

    A ship that has changed hands keeps her loads, and none of her standing orders.
    """
    for orders in state.secrets.values():
        orders.action = None
    for ship in taken:
        state.secrets[ship] = Secrets(loads=state.secrets[ship].loads, unfoul=True)


def _begin_next_turn(state: State, dice: Dice) -> Iterator[Event]:
    """Roll for the wind, bring in ships, rally and unfoul, and then wait for plots."""
    state.turn += 1
    sea, dice = state.sea, TurnDice(dice, state.turn)

    if is_wind_turn(state.turn) and sea.options.changing_wind:
        yield change_wind(sea, dice)
        if sea.wind.velocity == HURRICANE:
            yield end_battle(state, result_of_hurricane(state))
            return
        yield from change_sail(sea, {})

    yield from bring_in_reinforcements(state)
    yield from rally(sea, state.cover)
    recall_idle_crews(sea)
    yield from unfoul(state, dice)
    forget_cleared_fouls(state)
    stand_down(sea)
    yield from release_followers(state)
    wait_for(state, Phase.PLOT)
