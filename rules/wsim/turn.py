"""The order of a turn: what follows once every captain has sealed."""

from collections.abc import Iterator

from rules.core.contract import Result
from rules.core.dice import Dice, TurnDice
from rules.core.events import Event
from rules.wsim import rulebook
from rules.wsim.ambush import break_cover
from rules.wsim.anchors import begin_anchor_work, finish_anchor_work
from rules.wsim.boarding import board
from rules.wsim.broadsides import exchange_fire
from rules.wsim.closing import change_sail, load_guns
from rules.wsim.events import Ended
from rules.wsim.fleet_plots import runs_of
from rules.wsim.grappling import grapple
from rules.wsim.lapses import carried_over, without_lapsed
from rules.wsim.movement import move
from rules.wsim.opening import change_wind, forget_cleared_fouls, release_followers, unfoul
from rules.wsim.orders import Action
from rules.wsim.parties import can_board, can_transfer, form_parties, guard_hulks, stand_down
from rules.wsim.plotting import Run
from rules.wsim.prizes import prisoners_rise, recall_idle_crews
from rules.wsim.reinforcements import arrive
from rules.wsim.sea import Lookout, Sea
from rules.wsim.ship import Ship
from rules.wsim.sight import in_plain_sight, mark_positions, open_sea, sea_of, sight_of
from rules.wsim.state import Phase, Secrets, State
from rules.wsim.surrender import rally
from rules.wsim.telling import as_witnessed
from rules.wsim.terms import Intent
from rules.wsim.transfers import call_off_transfers, land_boats, lower_boats
from rules.wsim.victory import result_of_fighting, result_on_points, scoring
from rules.wsim.watching import note_unseen
from rules.wsim.wind import HURRICANE, is_wind_turn


def resolve(state: State, dice: Dice) -> list[Event]:
    """Carry out the sealed orders, and go on to the next step that waits for somebody."""
    events = _resolve_step(state, dice)
    while not state.awaited and not state.result:  # Every ship that can fight is still to come.
        events += _resolve_step(state, dice)
    return events


def carry_on(state: State, dice: Dice) -> list[Event]:
    """After the GM's hand, which may have decided the battle or left nobody to wait for."""
    if result := _result_of_fighting(state):
        return [end(state, result)]
    return [] if state.awaited else resolve(state, dice)


def _resolve_step(state: State, dice: Dice) -> list[Event]:
    steps = {Phase.PLOT: _after_plots, Phase.GRAPPLE: _after_grapples, Phase.ACTION: _after_actions}
    note_unseen(state)
    events = steps[state.phase](state, dice)
    if state.cover.fog:
        mark_positions(state)
    if state.cover.conceals:
        events = as_witnessed(state, events, sight_of(state))
    return [event.of_turn(state.turn) for event in events]


def in_action(sea: Sea) -> bool:
    """Whether the turn has an action step."""
    lookout, reach = Lookout(sea), sea.options.action_range
    return any(
        _has_work_alongside(ship, lookout)
        or (ship.able and any(lookout.enemies_within(ship, reach)))
        for ship in sea.ships.values()
    )


def _has_work_alongside(ship: Ship, lookout: Lookout) -> bool:
    """Return whether she has grappled a ship, or is a hulk that men could take or leave.

    Only a neighbour that can fight counts, so two hulks may drift together without a step.
    """
    if ship.able:
        return bool(ship.grapples)
    return any(
        _can_be_left(ship, lookout)
        if other.side == ship.side
        else can_transfer(other, ship) or can_board(other, ship)
        for other in lookout.alongside(ship)
        if other.able
    )


def _can_be_left(hulk: Ship, lookout: Lookout) -> bool:
    """Return whether she is held by men who are free to go, and have a ship to go to."""
    if not (hulk.held_hulk and hulk.free_sections):
        return False
    return any(can_transfer(hulk, other) for other in lookout.alongside(hulk))


def _ships_alongside_any(lookout: Lookout) -> list[Ship]:
    """Those that take the grapple step."""
    return [ship for ship in lookout.sea.able_ships() if lookout.alongside(ship)]


def taking_orders(sea: Sea, step: str) -> list[Ship]:
    """Return the ships that can be given orders in a step.

    In the action step they include each held hulk whose men could leave her.
    """
    if step != Phase.ACTION:
        return sea.able_ships()
    lookout = Lookout(sea)
    return [ship for ship in sea.ships.values() if ship.able or _can_be_left(ship, lookout)]


def taking_part(state: State, phase: Phase) -> list[Ship]:
    """Return the ships that a step waits for.

    Only ships in plain sight call for a grapple step, or for a hulk's orders, since everyone can
    tell who is awaited.
    """
    if phase is Phase.GRAPPLE:
        return _ships_alongside_any(Lookout(open_sea(state.sea, state.cover)))
    in_sight = taking_orders(open_sea(state.sea, state.cover), phase)
    return [*state.sea.able_ships(), *(ship for ship in in_sight if not ship.able)]


def wait_for(state: State, phase: Phase) -> None:
    ships = taking_part(state, phase)
    state.phase, state.awaited, state.asked_quietly = phase, [ship.id for ship in ships], []
    sides = {ship.side for ship in ships}
    state.every_side_acts = phase is not Phase.GRAPPLE or len(sides) == len(state.sea.sides)


def _after_plots(state: State, dice: Dice) -> Iterator[Event]:
    sea = state.sea
    staying = {ship.id: Run((), (ship.position,)) for ship in sea.ships.values()}
    runs = staying | runs_of(state.secrets, Lookout(sea))
    anchor_work = {ship: orders.anchor for ship, orders in state.secrets.items() if orders.anchor}
    for ship, orders in state.secrets.items():
        orders.last_plot, orders.plot, orders.anchor = runs[ship].plot, None, None

    yield from begin_anchor_work(sea, anchor_work)
    yield from move(state, runs, TurnDice(dice, state.turn))
    state.secrets = {ship: state.secrets[ship] for ship in sea.ships}
    if state.cover.conceals:
        yield from _part_unseen(state, dice)

    if result := _result_of_fighting(state):
        yield end(state, result)
    elif taking_part(state, Phase.GRAPPLE):
        wait_for(state, Phase.GRAPPLE)
    else:
        yield from _begin_action(state, dice)


def _part_unseen(state: State, dice: Dice) -> Iterator[Event]:
    """Friends out of the enemy's sight have no grapple step to cut in, so they cast off."""
    unseen = state.sea.ships.keys() - in_plain_sight(state.sea, state.cover)
    cuts = {ship: dict.fromkeys(state.sea.ships[ship].grapples, Intent.CUT) for ship in unseen}
    yield from grapple(state.sea, cuts, TurnDice(dice, state.turn))

    asked = {ship.id for ship in taking_part(state, Phase.GRAPPLE)}
    for ship in _ships_alongside_any(Lookout(state.sea)):
        if ship.id not in asked:
            state.secrets[ship.id].intents = {}


def _after_grapples(state: State, dice: Dice) -> Iterator[Event]:
    lookout = Lookout(state.sea)
    intents: dict[str, dict[str, Intent]] = {}
    for ship in _ships_alongside_any(lookout):
        given, near = state.secrets[ship.id].intents, lookout.alongside(ship)
        intents[ship.id] = {other.id: given[other.id] for other in near if other.id in given}
    yield from grapple(state.sea, intents, TurnDice(dice, state.turn))
    yield from _begin_action(state, dice)


def _begin_action(state: State, dice: Dice) -> Iterator[Event]:
    stand_down(state.sea)
    if not in_action(open_sea(state.sea, state.cover)):
        yield from _after_actions(state, dice)
        return

    for key, orders in sorted(state.secrets.items()):
        if orders.action:
            orders.action, lapses = carried_over(state.sea.ships[key], orders.action, state.sea)
            yield from lapses
    wait_for(state, Phase.ACTION)


def _after_actions(state: State, dice: Dice) -> Iterator[Event]:
    sea, rolls = state.sea, TurnDice(dice, state.turn)
    sides = {ship.id: ship.side for ship in sea.ships.values()}
    fighting = {ship.id for ship in sea.ships.values() if not ship.surrendered}

    actions = {}
    for ship in sorted(taking_orders(sea, Phase.ACTION), key=lambda ship: ship.id):
        orders = state.secrets[ship.id]
        actions[ship.id], lapses = without_lapsed(
            ship, orders.loads, orders.action or Action(), sea
        )
        yield from lapses

    yield from break_cover(state, actions)
    yield from form_parties(sea, actions)
    yield from exchange_fire(state, actions, rolls)
    gun_crews = {ship for ship in actions if sea.ships[ship].sections_at_guns}
    yield from call_off_transfers(sea, fighting)
    boats = lower_boats(sea)
    yield from guard_hulks(sea)
    yield from board(sea, rolls)
    yield from land_boats(boats, sea)
    yield from prisoners_rise(sea)
    recall_idle_crews(sea)
    stand_down(sea)

    taken = {ship.id for ship in sea.ships.values() if ship.side != sides[ship.id]}
    _clear_orders(state, taken)
    if result := _result(state):
        yield end(state, result)
        return

    yield from load_guns(state, actions, loaders=gun_crews - taken)
    yield from change_sail(sea, {ship: actions[ship] for ship in actions.keys() - taken})
    yield from finish_anchor_work(sea)
    note_unseen(state)
    yield from _next_turn(state, dice)


def _clear_orders(state: State, taken: set[str]) -> None:
    """A ship that has changed hands keeps her loads, and none of her standing orders."""
    for orders in state.secrets.values():
        orders.action = None
    for ship in taken:
        state.secrets[ship] = Secrets(loads=state.secrets[ship].loads, unfoul=True)


def _scored(state: State) -> Sea:
    """A ship that is still hidden counts for nothing, or the score would betray her."""
    return sea_of(state.sea, state.sea.ships.keys() - state.cover.hidden.keys())


def _result_of_fighting(state: State) -> Result | None:
    """A side is not beaten while it has a ship in hiding, or still to come."""
    standing = {ship.side for ship in state.roster().values() if ship.able}
    return result_of_fighting(_scored(state), standing)


def _result(state: State) -> Result | None:
    result = _result_of_fighting(state)
    if not result and state.turn >= state.sea.options.turn_limit:
        return result_on_points(_scored(state), "Night falls on the last turn.")
    return result


def _next_turn(state: State, dice: Dice) -> Iterator[Event]:
    state.turn += 1
    sea, dice = state.sea, TurnDice(dice, state.turn)

    if is_wind_turn(state.turn) and sea.options.changing_wind:
        yield change_wind(sea, dice)
        if sea.wind.velocity == HURRICANE:
            yield end(state, result_on_points(_scored(state), "A hurricane scatters the ships."))
            return
        yield from change_sail(sea, {})

    yield from arrive(state)
    yield from rally(sea, state.cover)
    recall_idle_crews(sea)
    yield from unfoul(state, dice)
    forget_cleared_fouls(state)
    stand_down(sea)
    yield from release_followers(state)
    wait_for(state, Phase.PLOT)


def end(state: State, result: Result) -> Ended:
    state.phase, state.awaited, state.result = Phase.OVER, [], result
    why = tuple(scoring(_scored(state), in_plain_sight(state.sea, state.cover)))
    return Ended(text=result.text, rule=rulebook.VICTORY, why=why, winner=result.winner)
