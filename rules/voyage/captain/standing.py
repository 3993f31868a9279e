"""Whether the course that a ship already has should be left alone."""

from rules.voyage.captain.bridge import Bridge
from rules.voyage.captain.passage import Passage
from rules.voyage.coasts import can_pass
from rules.voyage.squares import Square, distance, step
from rules.voyage.terms import Job

_FORESIGHT = 12


def standing_passage(bridge: Bridge) -> Passage:
    """As far ahead as is worth looking. A leg of days is taken at her best pace."""
    ship = bridge.ship
    path = [ship.square]
    for leg in ship.course:
        if mark := bridge.account.mark_of(leg):
            path += bridge.account.way_to(ship, mark) or []
        elif leg.direction is None:
            break
        else:
            for _ in range(min(_FORESIGHT, leg.squares or (leg.days or 0) * (ship.rig.die or 1))):
                path.append(step(path[-1], leg.direction))
    return Passage(path[1 : _FORESIGHT + 1], ship.course)


def should_stand(bridge: Bridge, standing: Passage, planned: Passage) -> bool:
    """A shipmate is overruled only for a danger ahead, or for a port that has come in sight."""
    ship = bridge.ship
    if not (bridge.holds(Job.CAPTAIN) and bridge.holds(Job.NAVIGATOR)):
        if not ship.course:
            return ship.to_berth is not None and not ship.berth_restriction(ship.to_berth)
        is_called_away = planned.to_port and ship.is_bound and not ship.course[0].by_sight
        return not is_called_away and _is_clear(bridge, standing.way, bridge.waters.seen_land)

    if planned.to_port or not planned.way or not standing.way:
        return False
    return _serves_as_well(standing, planned) and _is_clear(
        bridge, standing.way, bridge.waters.land
    )


def _is_clear(bridge: Bridge, way: list[Square], land: set[Square]) -> bool:
    path = [bridge.ship.square, *way]
    steps = zip([bridge.ship.came_from, *path], path, way, strict=False)
    is_open = all(
        can_pass(origin, target, land.__contains__, came_from)
        for came_from, origin, target in steps
    )
    return is_open and bridge.waters.hazards.isdisjoint(way)


def _serves_as_well(standing: Passage, planned: Passage) -> bool:
    """It is as long as the new one, and keeps beside it."""
    pairs = zip(standing.way, planned.way, strict=False)
    is_long_enough = len(standing.way) >= min(len(planned.way), _FORESIGHT)
    return is_long_enough and all(distance(one, other) <= 1 for one, other in pairs)
