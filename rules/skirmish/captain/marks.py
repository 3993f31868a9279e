"""Where a captain wants to go: after the enemy, away from her, or in search of her."""

import math

from msgspec.structs import replace

from rules.skirmish.captain.bridge import Bridge, between, held_on
from rules.skirmish.captain.handling import Handling, Turns
from rules.skirmish.captain.pilotage import Chart
from rules.skirmish.compass import HEADINGS, Place, along, bearing
from rules.skirmish.contact import radius
from rules.skirmish.ship import Ship, Sighting

_FAR = 900
_LONGEST_LEAD = 4
"""The most rounds by which she steers ahead of an enemy."""
_SHARE_OF_THE_LEAD = 0.4
_ROUNDS_OF_FLIGHT = 8, 20
"""She looks to the near future too, so as not to flee past the enemy's guns."""
_LOOKED_OVER = range(100, 500, 40)
_COST_OF_A_CLOSE_SHAVE = 60
"""In feet of her lead."""
_GIVING_WAY = 150
"""The feet at which she begins to steer round another hull."""
_ROUNDS_ON_THE_SCENT = 8
_ROUNDS_A_CAST, _HEADINGS_A_CAST, _FEET_A_CAST = 8, 5, 350


def quarry(bridge: Bridge, handling: Handling, chart: Chart) -> Place:
    if not bridge.enemies:
        return _search(bridge)

    enemy = bridge.enemies[0]
    rounds = handling.rounds_for(between(bridge.ship.pose.place, enemy.pose.place))
    ahead = held_on(enemy, bridge.sea, min(rounds * _SHARE_OF_THE_LEAD, _LONGEST_LEAD)).place
    return ahead if chart.is_clear(enemy.pose.place, ahead) else enemy.pose.place


def _search(bridge: Bridge) -> Place:
    """She follows the last sighting, and then casts about it."""
    view, centre = bridge.view, (0.0, 0.0)
    marks = [mark for mark in view.last_seen.values() if mark.side != bridge.ship.side]
    if latest := max(marks, key=lambda mark: mark.round, default=None):
        centre, age = latest.pose.place, view.turn - latest.round
        is_there = math.dist(bridge.ship.pose.place, centre) < bridge.ship.length
        if age <= _ROUNDS_ON_THE_SCENT and not is_there:
            return latest.pose.ahead(age * bridge.ship.design.speed / 2).place

    cast = view.turn // _ROUNDS_A_CAST
    east, north = along(cast * _HEADINGS_A_CAST)
    feet = _FEET_A_CAST if cast else 0
    return centre[0] + east * feet, centre[1] + north * feet


def haven(bridge: Bridge, handling: Handling, chart: Chart, turns: Turns) -> Place:
    """Far off in the direction, with no coast in the way, in which she would gain most."""
    pose = bridge.ship.pose
    hunters = [(each.pose.place, Handling(each, bridge.sea_ahead)) for each in _hunters(bridge)]

    def far_off(direction: int) -> Place:
        return pose.moved(along(direction), _FAR).place

    def lead(direction: int, rounds: int) -> float:
        feet = max(0, rounds - turns[direction]) / handling.rounds_for(along(direction))
        place = pose.moved(along(direction), feet).place
        return min((_short_of(place, rounds, *hunter) for hunter in hunters), default=feet)

    def is_narrow(direction: int) -> bool:
        places = (pose.moved(along(direction), feet).place for feet in _LOOKED_OVER)
        return any(chart.offing(*place) < bridge.ship.length for place in places)

    def merit(direction: int) -> tuple[bool, float]:
        is_open = not chart.coast_between(pose.place, far_off(direction))
        leads = sum(lead(direction, rounds) for rounds in _ROUNDS_OF_FLIGHT)
        return is_open, leads - _COST_OF_A_CLOSE_SHAVE * is_narrow(direction)

    return far_off(max(sorted(turns), key=merit))


def _short_of(place: Place, rounds: int, start: Place, hunter: Handling) -> float:
    """The feet that a hunter would still have to go to a place, after so many rounds."""
    needed = max(1, hunter.rounds_for(between(start, place)))
    return math.dist(start, place) * (1 - rounds / needed)


def _hunters(bridge: Bridge) -> list[Ship]:
    """Each is feared to be as fast as we are. One out of sight is where she was last seen."""
    ship = bridge.ship
    if not bridge.enemies:
        marks = (mark for mark in bridge.view.last_seen.values() if mark.side != ship.side)
        return [replace(ship, pose=mark.pose) for mark in marks]

    return [
        replace(each, design=replace(each.design, speed=max(each.design.speed, ship.design.speed)))
        for each in bridge.enemies
    ]


def clear_of(hulls: list[Sighting], ship: Ship, mark: Place) -> Place:
    """The mark, or one as far off that takes her past the nearest hull in the way."""
    place = ship.pose.place
    course, feet = bearing(place, mark), math.dist(place, mark)
    for hull in sorted(hulls, key=lambda each: math.dist(place, each.pose.place)):
        off, toward = math.dist(place, hull.pose.place), bearing(place, hull.pose.place)
        berth = math.asin(min(1, (radius(hull) + radius(ship)) / off)) * HEADINGS / math.tau
        if off < min(feet, _GIVING_WAY) and abs(math.remainder(course - toward, HEADINGS)) < berth:
            hand = math.remainder(ship.pose.heading - toward, HEADINGS)
            return ship.pose.moved(along(toward + math.copysign(berth, hand)), feet).place
    return mark
