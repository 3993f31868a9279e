"""Choosing a plot: close with the nearest enemy, and bring a broadside to bear."""

from dataclasses import dataclass
from random import Random

from rules.wsim.captain.anchoring import TURNS_OF_PATIENCE
from rules.wsim.captain.duel import aspect
from rules.wsim.captain.fighting import loaded, nearest_enemy
from rules.wsim.captain.guessing import going_on
from rules.wsim.captain.harm import FIGHTING_RANGE
from rules.wsim.captain.novice.fighting import sail_for
from rules.wsim.captain.searching import search
from rules.wsim.captain.traffic import Traffic
from rules.wsim.fields import LONGEST_RANGE
from rules.wsim.gunnery import RIGGING_ONLY_FROM, Shot, odds, shot_restriction
from rules.wsim.orders import Action, Plot
from rules.wsim.position import Position
from rules.wsim.sea import Lookout
from rules.wsim.ship import Ship
from rules.wsim.terms import Aim, Anchor, AnchorOrder, Broadside
from rules.wsim.view import View

_CAUTION = 0.3
_COST_PER_HEX_OFF = 0.25
_COST_OF_RAMMING = 1.5
_COST_OF_PIVOTING = 1.0
_WORTH_OF_A_POINT_OF_SPEED = 0.08
_WHIM = 0.05


@dataclass(frozen=True)
class _Fight:
    view: View
    ship: Ship
    enemy: Ship
    expected: Position

    def merit(self, end: Position) -> float:
        speed = self.view.particulars[self.ship.id].allowances[end.heading]
        pivot = _COST_OF_PIVOTING if self.ship.at_anchor and end != self.ship.position else 0
        return _WORTH_OF_A_POINT_OF_SPEED * speed - pivot + self._exchange(end)

    def _exchange(self, end: Position) -> float:
        hexes, ours, theirs = aspect(end, self.expected)
        if hexes == 0:
            return -_COST_OF_RAMMING

        merit = -_COST_PER_HEX_OFF * max(0, hexes - FIGHTING_RANGE)
        if ours and ours in loaded(self.view, self.ship):
            merit += _weight_of_fire(self.ship, ours, hexes, rake=not theirs)
        if theirs:
            merit -= _CAUTION * _weight_of_fire(self.enemy, theirs, hexes, rake=not ours)
        return merit


def plot(view: View, ships: list[Ship], rng: Random) -> Plot:
    lookout = Lookout(view.sea)
    traffic = Traffic(view, ships, lookout)
    command = Plot(plots={})

    for ship in ships:
        command.orders[ship.id] = Action(sail=sail_for(view, ship), at_will=view.is_unseen(ship))
        command.anchor[ship.id] = None
        enemy = nearest_enemy(view, ship)
        if enemy is None:
            command.plots[ship.id] = traffic.steer(ship, search(view, ship), _WHIM, rng).plot
        elif _should_weigh(view, ship, enemy):
            command.plots[ship.id], command.anchor[ship.id] = "0", AnchorOrder.WEIGH
        else:
            fight = _Fight(view, ship, enemy, going_on(enemy, lookout))
            command.plots[ship.id] = traffic.steer(ship, fight.merit, _WHIM, rng).plot
    return command


def _should_weigh(view: View, ship: Ship, enemy: Ship) -> bool:
    left_out = ship.position.range_to(enemy.position) > LONGEST_RANGE
    return ship.anchor is Anchor.DOWN and left_out and view.turn > TURNS_OF_PATIENCE


def _weight_of_fire(ship: Ship, side: Broadside, hexes: int, rake: bool) -> float:
    battery = ship.batteries[side]
    shot = Shot(
        guns=battery.guns,
        carronades=battery.carronades,
        range=hexes,
        crew=ship.quality,
        aim=Aim.HULL if hexes < RIGGING_ONLY_FROM else Aim.RIGGING,
        rake=rake,
    )
    return 0 if shot_restriction(shot) else odds(shot).expected.worth
