"""The skilled captain's command for each step. The modules beside this one make the choices."""

from collections.abc import Set
from functools import partial
from random import Random

from rules.wsim.ai.boarding import (
    can_work,
    choose_musters,
    coordinate_actions,
    grapple_only,
    is_worth_holding,
)
from rules.wsim.ai.gunnery import choose_fire, choose_load, loaded_shot
from rules.wsim.ai.prediction import Prediction
from rules.wsim.ai.steering import NOISE, choose_anchor_order, choose_sail, plot_merit
from rules.wsim.ai.traffic import Traffic
from rules.wsim.boarding.parties import with_parties
from rules.wsim.gunnery.targets import idle_guns_restriction
from rules.wsim.model.enums import Duty
from rules.wsim.model.orders import Act, Action, Grapple, Muster, Plot
from rules.wsim.model.sea import SeaIndex
from rules.wsim.model.ship import Ship
from rules.wsim.movement.drift import after_drift
from rules.wsim.play.view import View


def choose_plots(view: View, ships: list[Ship], rng: Random) -> Plot:
    """Return plots that keep the line while closing, and then seek the best of the exchange."""
    prediction = Prediction(view, ships[0].side)
    traffic = Traffic(view, ships, prediction.index)
    command = Plot(plots={})

    for ship in _van_first(view, ships):
        run = traffic.steer(ship, plot_merit(prediction, ship), NOISE, rng)
        prediction.runs[ship.id], command.plots[ship.id] = run, run.plot
        command.anchor[ship.id] = choose_anchor_order(prediction, ship, run.end)
    command.orders = coordinate_actions(view, ships, partial(_orders_with_plot, prediction))
    return command


def _orders_with_plot(prediction: Prediction, ship: Ship, manned: Set[str]) -> Action:
    """Return her sail, and a section for a crewless friend that her plot ends alongside."""
    view, index = prediction.view, prediction.index
    end = after_drift(ship, prediction.runs[ship.id].end, index)
    transfers = [
        Muster(Duty.TRANSFER, 1, friend.id)
        for friend in view.sea.ships.values()
        if friend.id not in manned and can_work(ship, friend)
        if end.range_to(after_drift(friend, friend.position, index)) == 1
    ]
    sail = choose_sail(view, ship, index)
    return Action(sail=sail, parties=transfers[:1] or None, at_will=view.is_unseen(ship))


def _van_first(view: View, ships: list[Ship]) -> list[Ship]:
    """Return the ships with leaders first, so that each knows the plot that she follows."""

    def ships_ahead(ship: Ship) -> int:
        line = {ship.id}
        ahead = view.choices[ship.id].ship_ahead
        while ahead and ahead not in line:
            line.add(ahead)
            ahead = view.choices[ahead].ship_ahead
        return len(line)

    return sorted(ships, key=ships_ahead)


def choose_grapples(view: View, ships: list[Ship]) -> Grapple:
    """Return orders to hold the ships that are worth boarding, and to cut all others."""
    index = SeaIndex(view.sea)
    return grapple_only(view, ships, lambda ship, other: is_worth_holding(ship, other, index))


def choose_actions(view: View, ships: list[Ship]) -> Act:
    """Return each ship's parties, fire, load and sail."""
    choose = partial(_choose_action, view, SeaIndex(view.sea))
    return Act(orders=coordinate_actions(view, ships, choose))


def _choose_action(view: View, index: SeaIndex, ship: Ship, manned: Set[str]) -> Action:
    if ship.held_hulk:
        return Action()  # Her men stay, since a prize scores double for whoever holds her.

    parties, sail = choose_musters(view, ship, manned, index), choose_sail(view, ship, index)
    ship = with_parties(ship, parties)
    if idle_guns_restriction(ship):
        return Action(parties=parties, sail=sail)

    orders = {side: choose_fire(view, ship, side, index) for side in loaded_shot(view, ship)}
    fire = {side: order for side, order in orders.items() if order}
    return Action(fire=fire, load=choose_load(view, ship, fire, index), sail=sail, parties=parties)
