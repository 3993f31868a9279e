"""A skilled captain's plots: in line while closing, and then for the best of the exchange."""

from collections.abc import Set
from functools import partial
from random import Random

from rules.wsim.captain.anchoring import anchor_order
from rules.wsim.captain.fighting import sail_for
from rules.wsim.captain.harm import FIGHTING_RANGE
from rules.wsim.captain.manning import can_work, in_turn
from rules.wsim.captain.outlook import Engagement, Outlook
from rules.wsim.captain.passage import turns_to_reach, waypoint
from rules.wsim.captain.searching import search
from rules.wsim.captain.traffic import Merit, Traffic
from rules.wsim.drift import after_drift
from rules.wsim.orders import Action, Muster, Plot
from rules.wsim.position import Position
from rules.wsim.ship import Ship
from rules.wsim.terms import Duty
from rules.wsim.view import View

# These are in the measure of `harm`, in which a whole ship is 1.
_COST_PER_TURN_AWAY = 0.015
_COST_PER_TURN_UNDER_FIRE = 0.2
_WORTH_OF_A_POINT_OF_SPEED = 0.008
_WHIM = 0.004

_TURNS_TO_DOUBLE_HER_HASTE = 10
_TURNS_SPENT_TO_KEEP_STATION = 2


def plot(view: View, ships: list[Ship], rng: Random) -> Plot:
    outlook = Outlook(view, ships[0].side)
    traffic = Traffic(view, ships, outlook.lookout)
    command = Plot(plots={})

    for ship in _van_first(view, ships):
        run = outlook.runs[ship.id] = traffic.steer(ship, _merit(outlook, ship), _WHIM, rng)
        command.plots[ship.id] = run.plot
        command.anchor[ship.id] = anchor_order(outlook, ship, run.end)
    command.orders = in_turn(view, ships, partial(_orders_with_plot, outlook))
    return command


def _orders_with_plot(outlook: Outlook, ship: Ship, manned: Set[str]) -> Action:
    """Return her sail, and a section for a crewless friend that her plot ends alongside."""
    view, lookout = outlook.view, outlook.lookout
    end = after_drift(ship, outlook.runs[ship.id].end, lookout)
    transfers = [
        Muster(Duty.TRANSFER, 1, friend.id)
        for friend in view.sea.ships.values()
        if friend.id not in manned and can_work(ship, friend)
        if end.range_to(after_drift(friend, friend.position, lookout)) == 1
    ]
    return Action(
        sail=sail_for(view, ship, lookout),
        parties=transfers[:1] or None,
        at_will=view.is_unseen(ship),
    )


def _van_first(view: View, ships: list[Ship]) -> list[Ship]:
    """Each ship then knows the plot of the one that she follows."""

    def ships_ahead(ship: Ship) -> int:
        line = {ship.id}
        ahead = view.choices[ship.id].ship_ahead
        while ahead and ahead not in line:
            line.add(ahead)
            ahead = view.choices[ahead].ship_ahead
        return len(line)

    return sorted(ships, key=ships_ahead)


def _merit(outlook: Outlook, ship: Ship) -> Merit:
    if not outlook.enemies:
        return search(outlook.view, ship)
    if len(outlook.view.choices[ship.id].courses) == 1:
        return lambda end: 0
    if ship.at_anchor:
        return partial(_merit_at_anchor, ship, outlook.engagements(ship))
    return _merit_under_way(outlook, ship)


def _merit_at_anchor(ship: Ship, engagements: list[Engagement], end: Position) -> float:
    """Over this turn and the next, since a pivot costs her this turn's fire."""
    two_turns = 2 * sum(each.merit(end) for each in engagements)
    if end == ship.position:
        return two_turns + _WHIM
    return two_turns - sum(each.harm_done(end) for each in engagements)


def _merit_under_way(outlook: Outlook, ship: Ship) -> Merit:
    engagements, sea_room = outlook.engagements(ship), outlook.sea_room(ship)
    closing, speeds = _closing(outlook, ship), outlook.view.particulars[ship.id].allowances

    def merit(plotted: Position) -> float:
        end = after_drift(ship, plotted, outlook.lookout)
        exchange = sum(each.merit(end) for each in engagements)
        handiness = _WORTH_OF_A_POINT_OF_SPEED * speeds[end.heading] if engagements else 0
        return exchange + handiness + closing(end) - sea_room.cost(end)

    return merit


def _closing(outlook: Outlook, ship: Ship) -> Merit:
    """For getting to her quarry soon, and in line."""
    quarry, speeds = outlook.quarry(ship), outlook.view.particulars[ship.id].allowances
    expected, station = outlook.likeliest_end(quarry), outlook.station(ship)
    goal = waypoint(ship.position, expected.bow, speeds, outlook.lookout.land)
    haste = _haste(outlook.view, quarry)

    def merit(end: Position) -> float:
        turns = turns_to_reach(end, goal, speeds) - _TURNS_SPENT_TO_KEEP_STATION * (end == station)
        has_arrived = end.range_to(expected) <= FIGHTING_RANGE
        return -turns * (_COST_PER_TURN_AWAY if has_arrived else haste)

    return merit


def _haste(view: View, quarry: Ship) -> float:
    """An enemy that lies still must be approached through her fire, and the sooner the better."""
    if quarry.lies_still:
        return _COST_PER_TURN_UNDER_FIRE
    return _COST_PER_TURN_AWAY * (1 + view.turn / _TURNS_TO_DOUBLE_HER_HASTE)
