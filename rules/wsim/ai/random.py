"""A captain who picks blindly among the options that the view offers."""

from random import Random

from rules.core.contract import Command
from rules.wsim.boarding.parties import with_parties
from rules.wsim.gunnery.loading import loadable_sides
from rules.wsim.gunnery.targets import idle_guns_restriction
from rules.wsim.model.enums import Ammo, AnchorOrder, Broadside, Duty, Intent, Sail
from rules.wsim.model.orders import (
    THE_SEA,
    Act,
    Action,
    Fire,
    Grapple,
    Load,
    Muster,
    Plot,
    keep_fouls,
)
from rules.wsim.model.ship import Ship
from rules.wsim.model.state import Phase
from rules.wsim.play.choices import Boarding, Choices
from rules.wsim.play.view import View

_RARELY = 0.1


def choose_order(view: View, ships: list[Ship], rng: Random) -> Command:
    """Return a legal command for the present step, chosen at random."""
    if view.step == Phase.ACTION:
        return Act(orders={ship.id: _choose_action(view, ship, rng) for ship in ships})
    if view.step == Phase.GRAPPLE:
        intents = {ship.id: _choose_intents(view.choices[ship.id], rng) for ship in ships}
        return Grapple(grapples=intents)

    plot = Plot(plots={})
    for ship in ships:
        _add_plot(plot, view, ship, rng)
    return plot


def _add_plot(plot: Plot, view: View, ship: Ship, rng: Random) -> None:
    choices = view.choices[ship.id]
    anchor = rng.choice(choices.anchor) if choices.anchor and rng.random() < _RARELY else None
    plot.anchor[ship.id] = anchor
    plot.plots[ship.id] = "0" if anchor is AnchorOrder.WEIGH else rng.choice(choices.courses).plot
    some = [other for other in ship.fouled if rng.random() < 0.5]
    keeps = rng.random() > _RARELY
    plot.unfoul[ship.id] = keep_fouls(some, ship.fouled) if keeps else some or False
    plot.orders[ship.id] = Action(sail=_choose_sail(choices, rng))

    # Following only ships that come earlier by id can never make a ring.
    if choices.ship_ahead and choices.ship_ahead < ship.id and rng.random() < 0.5:
        plot.follow[ship.id] = choices.ship_ahead
    if view.turn == 1:
        plot.shot[ship.id] = {side: _choose_ammo(choices, rng) for side in Broadside}


def _choose_intents(choices: Choices, rng: Random) -> dict[str, Intent]:
    return {other: rng.choice(list(Intent)) for other in choices.alongside}


def _choose_action(view: View, ship: Ship, rng: Random) -> Action:
    choices, loads = view.choices[ship.id], view.secrets[ship.id].loads
    musters = _choose_musters(choices.boarding, rng) if choices.boarding else []
    action = Action(parties=musters, sail=_choose_sail(choices, rng) if ship.able else None)
    if idle_guns_restriction(with_parties(ship, musters)):
        return action

    for side, gunnery in choices.gunnery.items():
        if marks := [mark for mark in gunnery.marks if mark.odds]:
            mark = rng.choice(marks)
            action.fire[side] = Fire(mark.target, mark.aim)
        elif loads[side].ready and rng.random() < _RARELY:
            action.fire[side] = Fire(THE_SEA)
    if empty := loadable_sides(loads, action.fire):
        action.load = Load(rng.choice(empty), _choose_ammo(choices, rng))
    return action


def _choose_musters(boarding: Boarding, rng: Random) -> list[Muster]:
    duties = [
        None,
        Muster(Duty.DEFENSIVE, 1, crosses=rng.random() < 0.5) if boarding.defend else None,
        *(Muster(Duty.OFFENSIVE, 1, target) for target in boarding.board),
        *(Muster(Duty.TRANSFER, 1, target) for target in boarding.transfer),
    ]
    return [muster for muster in rng.choices(duties, k=len(boarding.sections)) if muster]


def _choose_sail(choices: Choices, rng: Random) -> Sail | None:
    changes = not choices.full_sail_bar and rng.random() < _RARELY
    return rng.choice(list(Sail)) if changes else None


def _choose_ammo(choices: Choices, rng: Random) -> Ammo:
    return rng.choice([ammo for ammo in Ammo if ammo not in choices.barred_ammo])
