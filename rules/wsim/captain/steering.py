"""Choosing a plot: close with the enemy, bring a broadside to bear, and keep out of hers."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random

from rules.core.contract import Level
from rules.core.hexes import Hex
from rules.wsim.captain.fighting import sail_for
from rules.wsim.captain.searching import search
from rules.wsim.captain.traffic import Traffic
from rules.wsim.fields import LONGEST_RANGE, bearing
from rules.wsim.gunnery import RIGGING_ONLY_FROM, Shot, odds, shot_bar
from rules.wsim.helm import helm_of
from rules.wsim.orders import Action, Plot
from rules.wsim.plotting import courses, hold_course, sail_plot
from rules.wsim.position import Position
from rules.wsim.sea import Lookout
from rules.wsim.ship import Ship
from rules.wsim.terms import Aim, Anchor, AnchorOrder, Broadside
from rules.wsim.view import View

_GUESSES = 8
_FIGHTING_RANGE = 2
_TURNS_OF_PATIENCE_AT_ANCHOR = 12

_CAUTION = {Level.NOVICE: 0.3, Level.SKILLED: 0.7}
_COST_PER_HEX_OFF = 0.25
_COST_OF_RAMMING = 1.5
_COST_OF_PIVOTING = 1.0
_WORTH_OF_A_POINT_OF_SPEED = 0.08
_WHIM = 0.05

Weights = dict[tuple[Broadside, int, bool], float]
"""The worth of a ship's broadside, by side, range and rake."""


@dataclass(frozen=True)
class _Fight:
    ship: Ship
    ours: Weights
    theirs: Weights
    guesses: list[Position]
    allowances: tuple[int, ...]
    caution: float

    def merit(self, end: Position) -> float:
        speed = _WORTH_OF_A_POINT_OF_SPEED * self.allowances[end.heading]
        pivot = _COST_OF_PIVOTING if self.ship.at_anchor and end != self.ship.position else 0
        fighting = sum(self._merit_against(end, guess) for guess in self.guesses)
        return speed - pivot + fighting / len(self.guesses)

    def _merit_against(self, ours: Position, theirs: Position) -> float:
        hexes = ours.range_to(theirs)
        if hexes == 0:
            return -_COST_OF_RAMMING

        our_side, their_side = bearing(ours, theirs), bearing(theirs, ours)
        merit = -_COST_PER_HEX_OFF * max(0, hexes - _FIGHTING_RANGE)
        if our_side:
            merit += self.ours.get((our_side, hexes, not their_side), 0)
        if their_side:
            merit -= self.caution * self.theirs.get((their_side, hexes, not our_side), 0)
        return merit


def plot(view: View, ships: list[Ship], level: Level, rng: Random) -> Plot:
    if not ships:
        return Plot(plots={})

    land = Lookout(view.sea).land
    enemies = [ship for ship in view.sea.able_ships() if ship.side != ships[0].side]
    traffic = _known_traffic(view, ships[0].side)
    command = Plot(plots={})

    for ship in ships:
        command.orders[ship.id] = Action(sail=sail_for(view, ship), at_will=view.is_unseen(ship))
        command.anchor[ship.id] = None
        enemy = min(enemies, key=partial(_bow_to_bow, ship), default=None)
        if enemy is None:
            command.plots[ship.id] = _best_clear_plot(view, ship, search(view, ship), traffic, rng)
        elif _should_weigh(view, ship, enemy):
            command.plots[ship.id], command.anchor[ship.id] = "0", AnchorOrder.WEIGH
        else:
            fight = _size_up(view, ship, enemy, _guesses(view, enemy, land, level, rng), level)
            command.plots[ship.id] = _best_clear_plot(view, ship, fight.merit, traffic, rng)
    return command


def _bow_to_bow(ship: Ship, other: Ship) -> int:
    return ship.position.bow.distance(other.position.bow)


def _should_weigh(view: View, ship: Ship, enemy: Ship) -> bool:
    left_out = ship.position.range_to(enemy.position) > LONGEST_RANGE
    return ship.anchor is Anchor.DOWN and left_out and view.turn > _TURNS_OF_PATIENCE_AT_ANCHOR


def _known_traffic(view: View, side: str) -> Traffic:
    traffic = Traffic()
    for ship in view.sea.ships.values():
        if ship.side == side or ship.lies_still:
            traffic.book(ship.id, view.plotted.get(ship.id, (ship.position,)))
    return traffic


def _best_clear_plot(
    view: View, ship: Ship, merit: Callable[[Position], float], traffic: Traffic, rng: Random
) -> str:
    helm = helm_of(ship, view.sea.wind)
    offered = view.choices[ship.id].courses
    ranked = sorted(offered, key=lambda course: -merit(course.end) - _WHIM * rng.random())
    runs = (sail_plot(helm, course.plot) for course in ranked)
    run = next((run for run in runs if traffic.is_clear(ship.id, run.track)), sail_plot(helm, ""))
    traffic.book(ship.id, run.track)
    return run.plot


def _size_up(view: View, ship: Ship, enemy: Ship, guesses: list[Position], level: Level) -> _Fight:
    loaded = [side for side, load in view.secrets[ship.id].loads.items() if load.ready]
    return _Fight(
        ship=ship,
        ours=_weights(ship, loaded),
        theirs=_weights(enemy, list(Broadside)),
        guesses=guesses,
        allowances=view.particulars[ship.id].allowances,
        caution=_CAUTION[level],
    )


def _guesses(
    view: View, enemy: Ship, land: frozenset[Hex], level: Level, rng: Random
) -> list[Position]:
    """Where the enemy may end her move. A novice expects her to go on as she has been."""
    helm = helm_of(enemy, view.sea.wind)
    lying_still = enemy.idle_moves or enemy.at_anchor
    as_before = enemy.position if lying_still else hold_course(helm, land).end
    if level is Level.NOVICE or enemy.at_anchor:
        return [as_before]

    anywhere = [course.end for course in rng.choices(courses(helm, land), k=_GUESSES)]
    return [as_before] * (1 + _GUESSES * min(enemy.idle_moves, 2)) + anywhere


def _weights(ship: Ship, sides: list[Broadside]) -> Weights:
    return {
        (side, hexes, rake): _weight_of_fire(ship, side, hexes, rake)
        for side in sides
        for hexes in range(1, LONGEST_RANGE + 1)
        for rake in (False, True)
    }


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
    return 0 if shot_bar(shot) else odds(shot).expected.worth
