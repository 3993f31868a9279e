"""Where a ship should make for, and whether to set a new course for it or keep the old."""

from dataclasses import dataclass

from rules.voyage.ai.context import ShipContext
from rules.voyage.ai.routes import find_route, legs_along
from rules.voyage.ai.search import explore, likely_error, search
from rules.voyage.model.coasts import IsLand, can_pass
from rules.voyage.model.enums import Job, Terrain
from rules.voyage.model.knowledge import ChartedPlace, Quest
from rules.voyage.model.orders import MOST_LEGS, Leg
from rules.voyage.model.sea import PlaceKind
from rules.voyage.model.squares import Square, distance, step

_LONGEST_COURSE = 2
"""The days at her best pace that a course lasts. More of a known coast causes no pause."""
_DETOUR_WHEN_CRIPPLED = 8
_DAYS_FOR_PORTS_ALONE = 5
_SEA_ROOM = 3
_GHOST_RANGE = 4
"""How far apart two marks on the chart can be, and still be taken for the same place."""
_LOOKAHEAD = 12


@dataclass(frozen=True)
class Passage:
    """The squares that a ship means to sail, and the course that sails them."""

    way: list[Square]
    course: list[Leg]
    to_port: bool = False
    """Whether it ends in a port that she has in sight, or she lies there already."""


def plan_passage(context: ShipContext) -> Passage:
    """Return a passage to a place worth a call, or else toward the quest or uncharted water."""
    quest = context.knowledge.quest
    for place in [*_places_to_call_at(context, quest), *_ports_for_repairs(context)]:
        if passage := _passage_to(context, place):
            return passage

    if quest is None:
        return _compass_passage(context, explore(context))
    here = context.ship.square
    if distance(here, quest.square) > 5 + 2 * likely_error(context, quest):
        way = find_route(context.waters, here, quest.square, short_by=2)
        return _compass_passage(context, way or search(context, quest))
    return _compass_passage(context, search(context, quest))


def _is_in_sight(context: ShipContext, place: ChartedPlace) -> bool:
    if place.kind is PlaceKind.PORT:
        return context.ship.sees(place.square) is Terrain.PORT
    return context.ship.sees_land_at(place.square)


def _places_to_call_at(context: ShipContext, quest: Quest | None) -> list[ChartedPlace]:
    """Return the places worth a call, the best first.

    Only a ship that comes to a place learns its name.
    """
    places = context.knowledge.places.values()
    if quest is None:
        ports = [each for each in places if each.kind is PlaceKind.PORT]
        return _yet_to_call_at(context, [each for each in ports if _is_in_sight(context, each)])

    sought = [each for each in places if each.name == quest.name or each.square == quest.square]
    if not quest.rumoured:
        return [each for each in sought if _is_in_sight(context, each)]

    named = [each for each in sought if each.name == quest.name]
    return named + _places_near_rumour(context, quest)


def _places_near_rumour(context: ShipContext, quest: Quest) -> list[ChartedPlace]:
    """Return the unnamed places that could be the rumoured one.

    Most rumours are of ports, so landmarks are tried only after some days of searching.
    """
    radius = 2 + 2 * likely_error(context, quest)
    places = context.knowledge.places.values()
    near = [each for each in places if distance(each.square, quest.square) <= radius]
    nights = [each for each in context.wake.nights if distance(each, quest.square) <= radius]
    if len(nights) < _DAYS_FOR_PORTS_ALONE:
        near = [each for each in near if each.kind is PlaceKind.PORT]
    return _nearest_first(context, _yet_to_call_at(context, near))


def _nearest_first(context: ShipContext, places: list[ChartedPlace]) -> list[ChartedPlace]:
    """Return the places with those in sight first, and then by distance."""
    here = context.ship.square
    return sorted(
        places, key=lambda each: (not _is_in_sight(context, each), distance(here, each.square))
    )


def _yet_to_call_at(context: ShipContext, places: list[ChartedPlace]) -> list[ChartedPlace]:
    """Return those of some places that have no name, and that she has not called at."""
    return [each for each in places if not each.name and not _has_called_at(context, each)]


def _has_called_at(context: ShipContext, place: ChartedPlace) -> bool:
    """Return whether she seems to have called at an unnamed place already.

    A place that is drawn twice has its name on only one of the two.
    """
    reach = 1 if _is_in_sight(context, place) else _GHOST_RANGE
    return place.square in context.wake.nights or any(
        other.name
        and other.kind is place.kind
        and distance(other.square, place.square) <= reach
        and not _is_in_sight(context, other)
        for other in context.knowledge.places.values()
    )


def _ports_for_repairs(context: ShipContext) -> list[ChartedPlace]:
    """Return the ports that are worth a skilled captain's detour for repairs."""
    ship = context.ship
    if not (context.is_skilled and (ship.damage or ship.crippled)):
        return []
    detour = _DETOUR_WHEN_CRIPPLED if ship.crippled else ship.damage
    if quest := context.knowledge.quest:
        detour = min(detour, distance(ship.square, quest.square) // 3)
    ports = [each for each in context.knowledge.places.values() if each.kind is PlaceKind.PORT]
    near = [each for each in ports if distance(ship.square, each.square) <= detour]
    return _nearest_first(context, near)


def _passage_to(context: ShipContext, place: ChartedPlace) -> Passage | None:
    """Return a passage to a place, or None if there is no way or no point in going."""
    ship, mark = context.ship, place.square
    if not _is_in_sight(context, place):
        # A ghost is still worth another look later, since the real place cannot be far off.
        if ship.sees(mark) or (context.wake.has_just_passed(mark) and not place.name):
            return None
        way = find_route(context.waters, ship.square, mark)
        return _compass_passage(context, way) if way else None

    is_port = place.kind is PlaceKind.PORT
    if mark == ship.square:
        return Passage([], [], is_port) if ship.damage and is_port else None

    way = find_route(context.waters, ship.square, mark)
    if way[-1:] != [mark]:
        return None
    # By sight she goes round every ghost on the chart, which can be much the longer way.
    by_sight = context.knowledge.way_to(ship, mark)
    if by_sight and len(by_sight) <= len(way) + 2:
        return Passage(by_sight, [Leg(toward=mark)], is_port)
    return Passage(way, legs_along(ship.square, way), is_port)


def _compass_passage(context: ShipContext, way: list[Square]) -> Passage:
    """Return a passage by compass along the first part of a way."""
    way = way[: _LONGEST_COURSE * max(context.ship.rig.die, 3)]
    legs = legs_along(context.ship.square, way)
    may_add_leg = context.is_skilled and 0 < len(legs) < MOST_LEGS
    if may_add_leg and _has_sea_room(context, way[-1], legs[-1]):
        # What is left of the die is lost when a course ends, so she holds on until nightfall.
        legs.append(Leg(legs[-1].direction, days=1))
    return Passage(way, legs)


def _has_sea_room(context: ShipContext, square: Square, leg: Leg) -> bool:
    """Return whether she could hold on past a leg's end, clear of every charted danger."""
    waters = context.waters
    for _ in range(_SEA_ROOM):
        square = step(square, leg.direction or context.ship.heading)
        if waters.is_land(square) or waters.is_inshore(square) or waters.is_hazard(square):
            return False
    return True


def standing_passage(context: ShipContext) -> Passage:
    """Return the passage that her present course makes, as far ahead as is worth looking.

    A leg of days is taken at her best pace.
    """
    ship = context.ship
    path = [ship.square]
    for leg in ship.course:
        if mark := context.knowledge.mark_of(leg):
            path += context.knowledge.way_to(ship, mark) or []
        elif leg.direction is None:
            break
        else:
            for _ in range(min(_LOOKAHEAD, leg.squares or (leg.days or 0) * (ship.rig.die or 1))):
                path.append(step(path[-1], leg.direction))
    return Passage(path[1 : _LOOKAHEAD + 1], ship.course)


def should_keep_course(context: ShipContext, standing: Passage, planned: Passage) -> bool:
    """Return whether her present course should be left alone.

    A shipmate is overruled only for a danger ahead, or for a port that has come in sight.
    """
    ship = context.ship
    if not (context.holds(Job.CAPTAIN) and context.holds(Job.NAVIGATOR)):
        if not ship.course:
            return ship.to_berth is not None and not ship.berth_restriction(ship.to_berth)
        is_called_away = planned.to_port and ship.is_bound and not ship.course[0].by_sight
        return not is_called_away and _is_clear(context, standing.way, context.waters.is_seen_land)

    if planned.to_port or not planned.way or not standing.way:
        return False
    is_land = context.waters.is_land
    return _serves_as_well(standing, planned) and _is_clear(context, standing.way, is_land)


def _is_clear(context: ShipContext, way: list[Square], is_land: IsLand) -> bool:
    """Return whether a way meets no charted hazard, and is not barred by the given land."""
    path = [context.ship.square, *way]
    steps = zip([context.ship.came_from, *path], path, way, strict=False)
    is_open = all(can_pass(here, to, is_land, before) for before, here, to in steps)
    return is_open and not any(map(context.waters.is_hazard, way))


def _serves_as_well(standing: Passage, planned: Passage) -> bool:
    """Return whether the standing passage is as long as the planned one, and keeps beside it."""
    pairs = zip(standing.way, planned.way, strict=False)
    is_long_enough = len(standing.way) >= min(len(planned.way), _LOOKAHEAD)
    return is_long_enough and all(distance(one, other) <= 1 for one, other in pairs)
