"""A captain who picks blindly among the options that the view offers."""

from random import Random

from rules.core.contract import Command
from rules.wsim.choices import Choices
from rules.wsim.loading import loadable
from rules.wsim.orders import THE_SEA, Act, Action, Fire, Load, Plot
from rules.wsim.ship import Ship
from rules.wsim.state import Phase
from rules.wsim.terms import Ammo, Broadside, Sail
from rules.wsim.view import View

_RARELY = 0.1


def command(view: View, ships: list[Ship], rng: Random) -> Command:
    orders = {ship.id: _action(view, ship, rng) for ship in ships}
    if view.step == Phase.ACTION:
        return Act(orders=orders)

    plot = Plot(plots={}, orders=orders)
    for ship in ships:
        choices = view.choices[ship.id]
        plot.plots[ship.id] = rng.choice(choices.courses).plot
        plot.unfoul[ship.id] = rng.random() > _RARELY
        if view.turn == 1:
            plot.shot[ship.id] = {side: _ammo(choices, rng) for side in Broadside}
    return plot


def _action(view: View, ship: Ship, rng: Random) -> Action:
    choices, loads = view.choices[ship.id], view.secrets[ship.id].loads
    action = Action()
    for side, gunnery in choices.gunnery.items():
        if marks := [mark for mark in gunnery.marks if mark.odds]:
            mark = rng.choice(marks)
            action.fire[side] = Fire(mark.target, mark.aim)
        elif loads[side].ready and rng.random() < _RARELY:
            action.fire[side] = Fire(THE_SEA)

    if empty := loadable(loads, action.fire):
        action.load = Load(rng.choice(empty), _ammo(choices, rng))
    if not choices.full_sail_bar and rng.random() < _RARELY:
        action.sail = rng.choice(list(Sail))
    return action


def _ammo(choices: Choices, rng: Random) -> Ammo:
    return rng.choice([ammo for ammo in Ammo if ammo not in choices.barred_ammo])
