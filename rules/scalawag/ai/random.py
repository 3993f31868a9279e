"""The random captain, who gives any legal order."""

from random import Random

from rules.core.audience import Actor
from rules.core.contract import Command
from rules.scalawag.model.design import STOCK
from rules.scalawag.model.orders import MOST_BROUGHT, Bring, Fire, Move, Skip
from rules.scalawag.model.state import Phase
from rules.scalawag.movement.reach import poses_in
from rules.scalawag.play.prompts import default_shots
from rules.scalawag.play.view import View
from rules.scalawag.shipyard.fleets import stock_for

SKIP_CHANCE, HOLD_FIRE_CHANCE = 0.05, 0.3


def choose_order(view: View, actor: Actor, rng: Random) -> Command:
    """Return a random legal order."""
    if view.phase is Phase.FLEETS:
        return _random_fleet(view, actor, rng)
    if rng.random() < SKIP_CHANCE:
        return Skip()
    if view.phase is Phase.MOVEMENT:
        return _random_move(view, rng)

    shots = (shot for key in view.batteries for shot in default_shots(view, view.sheets[key], 0))
    return Fire(shots=tuple(shot for shot in shots if rng.random() > HOLD_FIRE_CHANCE))


def _random_fleet(view: View, actor: Actor, rng: Random) -> Bring:
    """Return an order to bring random stock ships, as many as fit."""
    station, ships = view.stations[actor.side], list[str]()
    left = station.limit(view.options)
    while len(ships) < MOST_BROUGHT and (fitting := stock_for(station, left)):
        ships.append(rng.choice(fitting))
        left -= STOCK[ships[-1]].design.tons
    return Bring(captain=next(p for p in view.awaited if p in actor.posts), ships=tuple(ships))


def _random_move(view: View, rng: Random) -> Move:
    """Return an order to move a random ship to a random hex and heading in her reach."""
    ship = rng.choice(list(view.choices))
    mode = rng.choice([mode for mode, choice in view.choices[ship].items() if not choice.barred])
    pose = rng.choice(poses_in(view.choices[ship][mode].reach))
    return Move(ship=ship, mode=mode, to=pose.hex, heading=pose.heading)
