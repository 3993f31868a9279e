"""The order of a turn: what follows once every captain has sealed."""

from collections.abc import Iterator

from rules.core.contract import Result
from rules.core.dice import Dice, TurnDice
from rules.core.events import Event
from rules.wsim import rulebook
from rules.wsim.broadsides import exchange_fire
from rules.wsim.closing import change_sail, load_guns
from rules.wsim.events import Ended
from rules.wsim.helm import helm_of
from rules.wsim.movement import move
from rules.wsim.opening import change_wind, unfoul
from rules.wsim.orders import Action
from rules.wsim.plotting import sail_plot
from rules.wsim.sea import Lookout, Sea
from rules.wsim.state import Phase, State
from rules.wsim.victory import result_of_fighting, result_on_points
from rules.wsim.wind import HURRICANE, is_wind_turn


def resolve(state: State, dice: Dice) -> list[Event]:
    """Carry out the sealed orders, and go on to the next step that waits for somebody."""
    step = _after_plots if state.phase is Phase.PLOT else _after_actions
    return [event.of_turn(state.turn) for event in step(state, dice)]


def wait_for_all(state: State, phase: Phase) -> None:
    state.phase = phase
    state.awaited = [ship.id for ship in state.sea.able_ships()]


def in_action(sea: Sea) -> bool:
    """Whether any enemies are near enough for the turn to have an action step."""
    lookout = Lookout(sea)
    reach = sea.options.action_range
    return any(any(lookout.enemies_within(ship, reach)) for ship in sea.able_ships())


def _after_plots(state: State, dice: Dice) -> Iterator[Event]:
    sea = state.sea
    runs = {
        ship.id: sail_plot(helm_of(ship, sea.wind), state.secrets[ship.id].plot or "")
        for ship in sea.ships.values()
    }
    yield from move(sea, runs, TurnDice(dice, state.turn))

    for secrets in state.secrets.values():
        secrets.last_plot, secrets.plot = secrets.plot, None

    if in_action(sea):
        wait_for_all(state, Phase.ACTION)
    else:
        yield from _after_actions(state, dice)


def _after_actions(state: State, dice: Dice) -> Iterator[Event]:
    actions = {s.id: state.secrets[s.id].action or Action() for s in state.sea.able_ships()}
    for secrets in state.secrets.values():
        secrets.action = None

    yield from exchange_fire(state, actions, TurnDice(dice, state.turn))
    if result := result_of_fighting(state.sea):
        yield _end(state, result)
    elif state.turn >= state.sea.options.turn_limit:
        yield _end(state, result_on_points(state.sea, "Night falls on the last turn."))
    else:
        yield from load_guns(state, actions)
        yield from change_sail(state.sea, actions)
        yield from _next_turn(state, dice)


def _next_turn(state: State, dice: Dice) -> Iterator[Event]:
    state.turn += 1
    sea, dice = state.sea, TurnDice(dice, state.turn)

    if is_wind_turn(state.turn) and sea.options.changing_wind:
        yield change_wind(sea, dice)
        if sea.wind.velocity == HURRICANE:
            yield _end(state, result_on_points(sea, "A hurricane scatters the ships."))
            return
        yield from change_sail(sea, {})

    yield from unfoul(state, dice)
    wait_for_all(state, Phase.PLOT)


def _end(state: State, result: Result) -> Ended:
    state.phase, state.awaited, state.result = Phase.OVER, [], result
    return Ended(text=result.text, rule=rulebook.VICTORY, winner=result.winner)
