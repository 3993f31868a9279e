"""The novice captain, who expects the enemy to go on as she is, and fires whatever bears."""

from collections.abc import Set
from dataclasses import dataclass
from functools import partial
from random import Random

from rules.wsim.ai.boarding import coordinate_actions, grapple_only, prize_crew_for
from rules.wsim.ai.duel import aspect
from rules.wsim.ai.gunnery import loaded_shot, nearest_enemy, side_to_load
from rules.wsim.ai.prediction import end_if_steady
from rules.wsim.ai.routes import search_merit
from rules.wsim.ai.shot_value import FIGHTING_RANGE
from rules.wsim.ai.steering import TURNS_OF_PATIENCE, may_set_full_sail
from rules.wsim.ai.traffic import Traffic
from rules.wsim.boarding.parties import threats, with_parties
from rules.wsim.gunnery.hits import RIGGING_ONLY_FROM, Shot, odds, shot_restriction
from rules.wsim.gunnery.targets import LONGEST_RANGE, idle_guns_restriction
from rules.wsim.model.enums import Aim, Ammo, Anchor, AnchorOrder, Broadside, Duty, Sail
from rules.wsim.model.orders import Act, Action, Grapple, Load, Muster, Plot
from rules.wsim.model.position import Position
from rules.wsim.model.sea import SeaIndex
from rules.wsim.model.ship import Ship
from rules.wsim.play.view import View

_CAUTION = 0.3
_COST_PER_HEX_OFF = 0.25
_COST_OF_RAMMING = 1.5
_COST_OF_PIVOTING = 1.0
_WORTH_OF_A_POINT_OF_SPEED = 0.08
_NOISE = 0.05

_ODDS_WORTH_BOARDING = 1.8

_OUT_OF_HARMS_WAY = 9


@dataclass(frozen=True)
class _Fight:
    """One of our ships against the nearest enemy, who is expected to end her move at `expected`."""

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
        if ours and ours in loaded_shot(self.view, self.ship):
            merit += _weight_of_fire(self.ship, ours, hexes, rake=not theirs)
        if theirs:
            merit -= _CAUTION * _weight_of_fire(self.enemy, theirs, hexes, rake=not ours)
        return merit


def choose_plots(view: View, ships: list[Ship], rng: Random) -> Plot:
    """Return plots that close with the nearest enemy, and bring a broadside to bear."""
    index = SeaIndex(view.sea)
    traffic = Traffic(view, ships, index)
    command = Plot(plots={})

    for ship in ships:
        sail = _choose_sail(view, ship)
        command.orders[ship.id] = Action(sail=sail, at_will=view.is_unseen(ship))
        command.anchor[ship.id] = None
        enemy = nearest_enemy(view, ship)
        if enemy is None:
            command.plots[ship.id] = traffic.steer(ship, search_merit(view, ship), _NOISE, rng).plot
        elif _should_weigh(view, ship, enemy):
            command.plots[ship.id], command.anchor[ship.id] = "0", AnchorOrder.WEIGH
        else:
            fight = _Fight(view, ship, enemy, end_if_steady(enemy, index))
            command.plots[ship.id] = traffic.steer(ship, fight.merit, _NOISE, rng).plot
    return command


def _should_weigh(view: View, ship: Ship, enemy: Ship) -> bool:
    left_out = ship.position.range_to(enemy.position) > LONGEST_RANGE
    return ship.anchor is Anchor.DOWN and left_out and view.turn > TURNS_OF_PATIENCE


def _weight_of_fire(ship: Ship, side: Broadside, hexes: int, rake: bool) -> float:
    """Return the worth of the hits to be expected from a broadside of round shot."""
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


def choose_grapples(view: View, ships: list[Ship]) -> Grapple:
    """Return orders to hold the enemies whose crews are much the weaker, and cut all others."""
    return grapple_only(view, ships, partial(_is_worth_boarding, view))


def _is_worth_boarding(view: View, ship: Ship, other: Ship) -> bool:
    if other.side == ship.side or not other.resists or sum(map(bool, ship.crew)) < 2:
        return False
    if other.held_hulk and not prize_crew_for(ship, other):
        return False
    ours, theirs = view.particulars[ship.id].strength, view.particulars[other.id].strength
    return ours >= _ODDS_WORTH_BOARDING * theirs


def _choose_musters(view: View, ship: Ship, manned: Set[str]) -> list[Muster]:
    """Return her parties.

    She sends no men to the `manned` ships, which others send men to. One section always stays at
    the guns, unless it is her last and she is threatened.
    """
    boarding = view.choices[ship.id].boarding
    if not boarding or not boarding.sections:
        return []

    spare = len(boarding.sections) - 1
    enemies = [view.sea.ships[other] for other in boarding.board]
    target = next((enemy for enemy in enemies if _is_worth_boarding(view, ship, enemy)), None)
    threatened = bool(threats(ship, view.sea))

    if target and spare and (target.able or not threatened):
        return [Muster(Duty.OFFENSIVE, spare, target.id)]
    if threatened and (spare or not ship.parties):
        return [Muster(Duty.DEFENSIVE, spare or 1, crosses=spare > 0)]

    for hulk in (view.sea.ships[other] for other in boarding.transfer if other not in manned):
        if hulk.side != ship.side and (sections := prize_crew_for(ship, hulk)):
            return [Muster(Duty.TRANSFER, sections, hulk.id)]
    return []


def choose_actions(view: View, ships: list[Ship]) -> Act:
    """Return orders to fire at will, reload with round shot, and shorten sail in good time."""
    return Act(orders=coordinate_actions(view, ships, partial(_choose_action, view)))


def _choose_action(view: View, ship: Ship, manned: Set[str]) -> Action:
    if ship.held_hulk:
        return Action()

    parties, sail = _choose_musters(view, ship, manned), _choose_sail(view, ship)
    if idle_guns_restriction(with_parties(ship, parties)):
        return Action(parties=parties, sail=sail)

    fire = dict(view.choices[ship.id].at_will)
    side = side_to_load(view, ship, fire)
    load = Load(side, Ammo.ROUND) if side else None
    return Action(fire=fire, load=load, sail=sail, parties=parties)


def _choose_sail(view: View, ship: Ship) -> Sail:
    """Return full sail to close from afar, and battle sail when near or with no enemy seen."""
    enemy = nearest_enemy(view, ship)
    far = enemy and ship.position.bow.distance(enemy.position.bow) > _OUT_OF_HARMS_WAY
    return Sail.FULL if far and may_set_full_sail(view, ship) else Sail.BATTLE
