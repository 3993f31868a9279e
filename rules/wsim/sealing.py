"""Setting a battle up, and taking each captain's sealed orders."""

from rules.core.audience import Actor, Audience
from rules.core.contract import Command
from rules.core.dice import Dice
from rules.core.events import Event
from rules.core.structs import clone
from rules.wsim.loading import Charge
from rules.wsim.options import Options
from rules.wsim.orders import Act, Plot
from rules.wsim.preview import Preview, preview
from rules.wsim.scenario import Scenario, starting_sea
from rules.wsim.state import Phase, Secrets, State
from rules.wsim.terms import Broadside
from rules.wsim.turn import resolve
from rules.wsim.view import known_to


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
