"""How a skilled captain scores a plot, chooses the sail, and decides to anchor or to weigh."""

from functools import partial

from msgspec.structs import replace

from rules.wsim.ai.gunnery import CLOSE_ACTION, SIGNIFICANT_HARM, nearest_enemy
from rules.wsim.ai.prediction import Engagement, Prediction
from rules.wsim.ai.routes import search_merit, turns_to_reach, waypoint
from rules.wsim.ai.shot_value import FIGHTING_RANGE, ROUND_SHOT, HarmEstimator
from rules.wsim.ai.traffic import Merit
from rules.wsim.model.enums import Anchor, AnchorOrder, Broadside, Sail
from rules.wsim.model.position import Position
from rules.wsim.model.sea import SeaIndex
from rules.wsim.model.ship import Ship
from rules.wsim.movement.drift import after_drift
from rules.wsim.play.view import View

# These costs are in units of harm, in which a whole ship is 1.
_COST_PER_TURN_AWAY = 0.015
_COST_PER_TURN_UNDER_FIRE = 0.2
_WORTH_OF_A_POINT_OF_SPEED = 0.008
NOISE = 0.004

_TURNS_TO_DOUBLE_HER_HASTE = 10
_TURNS_SPENT_TO_KEEP_STATION = 2

TURNS_OF_PATIENCE = 12
"""The turns for which a ship at anchor waits for the battle to come to her."""

_TOO_NEAR_TO_WEIGH = 5


def plot_merit(prediction: Prediction, ship: Ship) -> Merit:
    """Return a function that scores each position in which she might end her move."""
    if not prediction.enemies:
        return search_merit(prediction.view, ship)
    if len(prediction.view.choices[ship.id].courses) == 1:
        return lambda end: 0
    if ship.at_anchor:
        return partial(_merit_at_anchor, ship, prediction.engagements(ship))
    return _merit_under_way(prediction, ship)


def _merit_at_anchor(ship: Ship, engagements: list[Engagement], end: Position) -> float:
    """Return a pivot's merit over this turn and the next, since it costs this turn's fire."""
    two_turns = 2 * sum(each.merit(end) for each in engagements)
    if end == ship.position:
        return two_turns + NOISE
    return two_turns - sum(each.harm_done(end) for each in engagements)


def _merit_under_way(prediction: Prediction, ship: Ship) -> Merit:
    engagements, sea_room = prediction.engagements(ship), prediction.sea_room(ship)
    closing = _closing_merit(prediction, ship)
    speeds = prediction.view.particulars[ship.id].allowances

    def merit(plotted: Position) -> float:
        end = after_drift(ship, plotted, prediction.index)
        exchange = sum(each.merit(end) for each in engagements)
        handiness = _WORTH_OF_A_POINT_OF_SPEED * speeds[end.heading] if engagements else 0
        return exchange + handiness + closing(end) - sea_room.cost(end)

    return merit


def _closing_merit(prediction: Prediction, ship: Ship) -> Merit:
    """Return a function that scores a position for getting to her quarry soon, and in line."""
    quarry, speeds = prediction.quarry(ship), prediction.view.particulars[ship.id].allowances
    expected, station = prediction.likeliest_end(quarry), prediction.station(ship)
    goal = waypoint(ship.position, expected.bow, speeds, prediction.index.land)
    haste = _cost_per_turn(prediction.view, quarry)

    def merit(end: Position) -> float:
        turns = turns_to_reach(end, goal, speeds) - _TURNS_SPENT_TO_KEEP_STATION * (end == station)
        has_arrived = end.range_to(expected) <= FIGHTING_RANGE
        return -turns * (_COST_PER_TURN_AWAY if has_arrived else haste)

    return merit


def _cost_per_turn(view: View, quarry: Ship) -> float:
    """Return the cost of each turn that she takes to reach her quarry.

    An enemy that lies still must be approached through her fire, and the sooner the better.
    """
    if quarry.lies_still:
        return _COST_PER_TURN_UNDER_FIRE
    return _COST_PER_TURN_AWAY * (1 + view.turn / _TURNS_TO_DOUBLE_HER_HASTE)


def choose_sail(view: View, ship: Ship, index: SeaIndex) -> Sail:
    """Return full sail to close or to chase, and battle sail once the enemy's guns can hurt."""
    enemy = nearest_enemy(view, ship)
    if not enemy or not may_set_full_sail(view, ship):
        return Sail.BATTLE

    hexes = ship.position.range_to(enemy.position)
    estimator = HarmEstimator(enemy, replace(ship, sail=Sail.FULL), ROUND_SHOT, index)
    safe = max(estimator.harm(side, hexes) for side in Broadside) < SIGNIFICANT_HARM
    return Sail.FULL if safe and hexes > CLOSE_ACTION else Sail.BATTLE


def may_set_full_sail(view: View, ship: Ship) -> bool:
    """Return whether she is allowed full sail, and has no anchor out."""
    return not ship.anchor and not view.choices[ship.id].full_sail_bar


def choose_anchor_order(prediction: Prediction, ship: Ship, end: Position) -> AnchorOrder | None:
    """Return the anchor order, if any, to go with a plot that ends at `end`."""
    if not prediction.enemies:
        return None
    if ship.anchor is Anchor.DOWN:
        weighs = end == ship.position and _is_left_out(prediction, ship)
        return AnchorOrder.WEIGH if weighs and not would_drift_foul(prediction, ship, end) else None
    if AnchorOrder.DROP not in prediction.view.choices[ship.id].anchor:
        return None

    drops = (
        ship.dismasted
        or would_drift_foul(prediction, ship, end)
        or _is_a_good_berth(prediction, ship, end)
    )
    return AnchorOrder.DROP if drops else None


def would_drift_foul(prediction: Prediction, ship: Ship, end: Position) -> bool:
    """Return whether she would make no way, and has a friend close to leeward."""
    if end.bow != ship.position.bow:
        return False
    sea_room, lies = prediction.sea_room(ship), after_drift(ship, end, prediction.index)
    can_sail_clear = ship.at_anchor and not sea_room.is_stalled(lies)
    return sea_room.has_a_friend_to_leeward(lies) and not can_sail_clear


def _is_left_out(prediction: Prediction, ship: Ship) -> bool:
    """Return whether she has no worthwhile shot, and no enemy is about to give her one."""
    if ship.dismasted or _has_a_shot(prediction, ship, ship.position):
        return False
    under_way = [
        enemy for enemy in prediction.enemies if not enemy.lies_still and not enemy.dismasted
    ]
    if any(ship.position.range_to(enemy.position) <= _TOO_NEAR_TO_WEIGH for enemy in under_way):
        return False
    return not under_way or prediction.view.turn > TURNS_OF_PATIENCE


def _is_a_good_berth(prediction: Prediction, ship: Ship, end: Position) -> bool:
    """Return whether she would lie close to an enemy at anchor, and get the better of her."""
    near = (e for e in prediction.enemies if end.range_to(e.position) <= FIGHTING_RANGE)
    if not any(enemy.at_anchor for enemy in near) or not _has_a_shot(prediction, ship, end):
        return False
    return sum(each.merit(end) for each in prediction.engagements(ship)) > 0


def _has_a_shot(prediction: Prediction, ship: Ship, at: Position) -> bool:
    return sum(each.harm_done(at) for each in prediction.engagements(ship)) >= SIGNIFICANT_HARM
