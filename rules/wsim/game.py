"""Wooden Ships & Iron Men, as the table sees it."""

from pathlib import Path

from rules.core.audience import Actor, Audience
from rules.core.contract import Command, Game, by_name
from rules.core.dice import Dice
from rules.core.events import Event
from rules.core.structs import clone
from rules.wsim.captain import captain
from rules.wsim.loading import Charge
from rules.wsim.options import Options
from rules.wsim.orders import Act, Plot
from rules.wsim.preview import Preview, preview
from rules.wsim.prompts import prompt
from rules.wsim.scenario import Scenario, posts, starting_sea
from rules.wsim.state import Phase, Secrets, State
from rules.wsim.terms import Broadside
from rules.wsim.turn import resolve
from rules.wsim.view import known_to, view


def setup(scenario: Scenario, options: Options, dice: Dice) -> tuple[State, list[Event]]:
    sea = starting_sea(scenario, options)
    secrets = {
        ship: Secrets(loads=dict.fromkeys(Broadside, Charge()), unfoul=True) for ship in sea.ships
    }
    return State(turn=1, phase=Phase.PLOT, sea=sea, secrets=secrets, awaited=list(sea.ships)), []


def apply(state: State, actor: Actor, command: Command, dice: Dice) -> tuple[State, list[Event]]:
    judged = preview(known_to(state, Audience(actor.side)), actor, command)

    state = clone(state)
    _seal(state, command, judged)
    state.awaited = [ship for ship in state.awaited if ship not in judged.orders]
    return state, [] if state.awaited else resolve(state, dice)


def _seal(state: State, command: Command, judged: Preview) -> None:
    """Write the orders down. Whatever a command leaves out stays as it was last sealed."""
    if isinstance(command, Plot | Act):
        for ship, action in command.orders.items():
            state.secrets[ship].action = action

    if isinstance(command, Plot):
        for ship, plotted in judged.plots.items():
            secrets = state.secrets[ship]
            secrets.plot = plotted.plot
            secrets.unfoul = command.unfoul.get(ship, secrets.unfoul)
            secrets.loads |= {
                side: Charge(ammo) for side, ammo in command.shot.get(ship, {}).items()
            }


WSIM = Game(
    id="wsim",
    title="Wooden Ships & Iron Men",
    credit="After the Avalon Hill board game, second edition (1981).",
    scenario_folder=Path(__file__).parent / "scenarios",
    scenario_type=Scenario,
    options_type=Options,
    state_type=State,
    commands=by_name(Plot, Act),
    posts=posts,
    options=lambda scenario: scenario.options,
    setup=setup,
    view=view,
    prompt=prompt,
    preview=preview,
    apply=apply,
    captain=captain,
)
