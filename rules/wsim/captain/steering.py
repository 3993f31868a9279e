"""Choosing a plot: close with the enemy, bring a broadside to bear, and keep out of hers."""

from dataclasses import dataclass
from random import Random
from statistics import fmean

from rules.core.contract import Level
from rules.core.hexes import Hex
from rules.wsim.captain.fighting import sail_for
from rules.wsim.fields import bearing
from rules.wsim.gunnery import RIGGING_ONLY_FROM, Shot, odds, shot_bar
from rules.wsim.helm import helm_of
from rules.wsim.orders import Action, Plot
from rules.wsim.plotting import Course, courses, follow, hold_course, sail_plot
from rules.wsim.position import Position
from rules.wsim.ship import Ship
from rules.wsim.terms import Aim, Broadside
from rules.wsim.view import View

_GUESSES = 8
_FIGHTING_RANGE = 2

_CAUTION = {Level.NOVICE: 0.3, Level.SKILLED: 0.7}
_COST_PER_HEX_OFF = 0.25
_WORTH_OF_A_POINT_OF_SPEED = 0.08
_WHIM = 0.05


@dataclass(frozen=True)
class _Fight:
    ship: Ship
    loaded: set[Broadside]
    enemy: Ship
    guesses: list[Position]
    allowances: tuple[int, ...]
    caution: float

    def merit(self, end: Position) -> float:
        speed = _WORTH_OF_A_POINT_OF_SPEED * self.allowances[end.heading]
        return speed + fmean(self._merit_against(end, guess) for guess in self.guesses)

    def _merit_against(self, ours: Position, theirs: Position) -> float:
        hexes = max(1, ours.range_to(theirs))
        our_side, their_side = bearing(ours, theirs), bearing(theirs, ours)
        merit = -_COST_PER_HEX_OFF * max(0, hexes - _FIGHTING_RANGE)
        if our_side and our_side in self.loaded:
            merit += _weight_of_fire(self.ship, our_side, hexes, rake=their_side is None)
        if their_side:
            merit -= self.caution * _weight_of_fire(self.enemy, their_side, hexes, not our_side)
        return merit


def plot(view: View, ships: list[Ship], level: Level, rng: Random) -> Plot:
    land = frozenset(view.sea.land)
    enemies = [ship for ship in view.sea.able_ships() if ship.side != ships[0].side]
    traffic = _Traffic(view, ships[0].side)
    command = Plot(plots={})

    for ship in ships:
        enemy = min(enemies, key=lambda other: ship.position.bow.distance(other.position.bow))
        fight = _Fight(
            ship=ship,
            loaded={side for side, load in view.secrets[ship.id].loads.items() if load.ready},
            enemy=enemy,
            guesses=_guesses(view, enemy, land, level, rng),
            allowances=view.particulars[ship.id].allowances,
            caution=_CAUTION[level],
        )
        ranked = sorted(
            view.choices[ship.id].courses,
            key=lambda course: -fight.merit(course.end) - _WHIM * rng.random(),
        )
        command.plots[ship.id] = traffic.book_first_clear(ship, ranked)
        command.orders[ship.id] = Action(sail=sail_for(view, ship))
    return command


def _guesses(
    view: View, enemy: Ship, land: frozenset[Hex], level: Level, rng: Random
) -> list[Position]:
    """Where the enemy may end her move. A novice expects her to hold her course."""
    helm = helm_of(enemy, view.sea.wind)
    straight_on = hold_course(helm, land).end
    if level is Level.NOVICE:
        return [straight_on]
    return [straight_on, *(course.end for course in rng.choices(courses(helm, land), k=_GUESSES))]


def _weight_of_fire(ship: Ship, side: Broadside, hexes: int, rake: bool) -> float:
    battery = ship.batteries[side]
    shot = Shot(
        guns=battery.guns,
        carronades=battery.carronades,
        range=hexes,
        crew=ship.build.quality,
        aim=Aim.HULL if hexes < RIGGING_ONLY_FROM else Aim.RIGGING,
        rake=rake,
    )
    return 0 if shot_bar(shot) else odds(shot).expected.worth


class _Traffic:
    """Where friends and hulks will be at each point of the move, so as not to run into them."""

    _POINTS = 8

    def __init__(self, view: View, side: str) -> None:
        self._view = view
        self._bookings: dict[tuple[int, Hex], str] = {}
        for ship in view.sea.ships.values():
            if ship.side == side or not ship.able:
                self._book(ship, view.plotted.get(ship.id, (ship.position,)))

    def book_first_clear(self, ship: Ship, ranked: list[Course]) -> str:
        helm = helm_of(ship, self._view.sea.wind)
        runs = (sail_plot(helm, course.plot) for course in ranked)
        run = next((run for run in runs if self._is_clear(ship, run.track)), follow(helm, ()))

        for slot in self._slots((ship.position,)):
            if self._bookings.get(slot) == ship.id:
                del self._bookings[slot]
        self._book(ship, run.track)
        return run.plot

    def _is_clear(self, ship: Ship, track: tuple[Position, ...]) -> bool:
        return all(self._bookings.get(slot, ship.id) == ship.id for slot in self._slots(track))

    def _book(self, ship: Ship, track: tuple[Position, ...]) -> None:
        self._bookings.update(dict.fromkeys(self._slots(track), ship.id))

    def _slots(self, track: tuple[Position, ...]) -> list[tuple[int, Hex]]:
        at_each_point = (track[min(point, len(track) - 1)] for point in range(self._POINTS))
        return [(point, spot) for point, at in enumerate(at_each_point) for spot in at.hexes]
