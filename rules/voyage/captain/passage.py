"""Where a ship should make for, and the course that takes her there."""

from dataclasses import dataclass

from rules.voyage.account import Charted, Quest
from rules.voyage.captain.bridge import Bridge
from rules.voyage.captain.routes import legs_along, route
from rules.voyage.captain.search import doubt, explore, search
from rules.voyage.course import MOST_LEGS, Leg
from rules.voyage.sea import PlaceKind
from rules.voyage.squares import Square, distance, step
from rules.voyage.terms import Terrain

_LONGEST_COURSE = 2
"""In days at her best pace. Coasts unfold without a pause, so she must stop to think again."""
_DETOUR_WHEN_CRIPPLED = 8
_DAYS_FOR_PORTS_ALONE = 5
_SEA_ROOM = 3
_STRAY_OF_A_GHOST = 4


@dataclass(frozen=True)
class Passage:
    way: list[Square]
    course: list[Leg]
    to_port: bool = False
    """It ends in a port that she has in sight, or she lies there already."""


def plan(bridge: Bridge) -> Passage:
    quest = bridge.account.quest
    for place in [*_worth_a_call(bridge, quest), *_dockyards(bridge)]:
        if passage := _to_place(bridge, place):
            return passage

    if quest is None:
        return _by_compass(bridge, explore(bridge))
    here = bridge.ship.square
    if distance(here, quest.square) > 5 + 2 * doubt(bridge, quest):
        way = route(bridge.waters, here, quest.square, short_by=2)
        return _by_compass(bridge, way or search(bridge, quest))
    return _by_compass(bridge, search(bridge, quest))


def _is_in_sight(bridge: Bridge, place: Charted) -> bool:
    if place.kind is PlaceKind.PORT:
        return bridge.ship.sees(place.square) is Terrain.PORT
    return bridge.ship.sees_land_at(place.square)


def _worth_a_call(bridge: Bridge, quest: Quest | None) -> list[Charted]:
    """The best first. A place tells its name only to a ship that comes to it."""
    places = bridge.account.places.values()
    unnamed = [each for each in places if not each.name and not _has_called_at(bridge, each)]
    if quest is None:
        ports = [each for each in unnamed if each.kind is PlaceKind.PORT]
        return [each for each in ports if _is_in_sight(bridge, each)]

    sought = [each for each in places if each.name == quest.name or each.square == quest.square]
    if not quest.rumoured:
        return [each for each in sought if _is_in_sight(bridge, each)]

    return [each for each in sought if each.name == quest.name] + _leads(bridge, quest, unnamed)


def _leads(bridge: Bridge, quest: Quest, unnamed: list[Charted]) -> list[Charted]:
    """Most rumours are of ports, so landmarks are tried only after some days of searching."""
    radius = 2 + 2 * doubt(bridge, quest)
    near = [each for each in unnamed if distance(each.square, quest.square) <= radius]
    nights = [each for each in bridge.wake.nights if distance(each, quest.square) <= radius]
    if len(nights) < _DAYS_FOR_PORTS_ALONE:
        near = [each for each in near if each.kind is PlaceKind.PORT]
    return _handiest_first(bridge, near)


def _handiest_first(bridge: Bridge, places: list[Charted]) -> list[Charted]:
    here = bridge.ship.square
    return sorted(
        places, key=lambda each: (not _is_in_sight(bridge, each), distance(here, each.square))
    )


def _has_called_at(bridge: Bridge, place: Charted) -> bool:
    """A place that is drawn twice has its name on only one of the two."""
    reach = 1 if _is_in_sight(bridge, place) else _STRAY_OF_A_GHOST
    return place.square in bridge.wake.nights or any(
        other.name
        and other.kind is place.kind
        and distance(other.square, place.square) <= reach
        and not _is_in_sight(bridge, other)
        for other in bridge.account.places.values()
    )


def _dockyards(bridge: Bridge) -> list[Charted]:
    ship = bridge.ship
    if not (bridge.is_skilled and (ship.damage or ship.crippled)):
        return []
    detour = _DETOUR_WHEN_CRIPPLED if ship.crippled else ship.damage
    if quest := bridge.account.quest:
        detour = min(detour, distance(ship.square, quest.square) // 3)
    ports = [each for each in bridge.account.places.values() if each.kind is PlaceKind.PORT]
    near = [each for each in ports if distance(ship.square, each.square) <= detour]
    return _handiest_first(bridge, near)


def _to_place(bridge: Bridge, place: Charted) -> Passage | None:
    ship, mark = bridge.ship, place.square
    if not _is_in_sight(bridge, place):
        # A ghost is still worth another look later, since the real place cannot be far off.
        if ship.sees(mark) or (bridge.wake.has_just_passed(mark) and not place.name):
            return None
        way = route(bridge.waters, ship.square, mark)
        return _by_compass(bridge, way) if way else None

    is_port = place.kind is PlaceKind.PORT
    if mark == ship.square:
        return Passage([], [], is_port) if ship.damage and is_port else None

    way = route(bridge.waters, ship.square, mark)
    if way[-1:] != [mark]:
        return None
    # By sight she goes round every ghost on the chart, which can be much the longer way.
    by_sight = bridge.account.way_to(ship, mark)
    if by_sight and len(by_sight) <= len(way) + 2:
        return Passage(by_sight, [Leg(toward=mark)], is_port)
    return Passage(way, legs_along(ship.square, way), is_port)


def _by_compass(bridge: Bridge, way: list[Square]) -> Passage:
    way = way[: _LONGEST_COURSE * max(bridge.ship.rig.die, 3)]
    legs = legs_along(bridge.ship.square, way)
    if bridge.is_skilled and 0 < len(legs) < MOST_LEGS and _has_sea_room(bridge, way[-1], legs[-1]):
        # What is left of the die is lost when a course ends, so she holds on until nightfall.
        legs.append(Leg(legs[-1].direction, days=1))
    return Passage(way, legs)


def _has_sea_room(bridge: Bridge, square: Square, leg: Leg) -> bool:
    """Whether she could hold on past the end of the leg, and be clear of every charted danger."""
    waters = bridge.waters
    for _ in range(_SEA_ROOM):
        square = step(square, leg.direction or bridge.ship.heading)
        if square in waters.land or square in waters.inshore or square in waters.hazards:
            return False
    return True
