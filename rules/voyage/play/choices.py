"""What a ship's officers can choose from, with the odds. All of it follows from what they know."""

import math

from msgspec import Struct
from msgspec.structs import replace

from rules.core.prose import counted
from rules.core.working import Working
from rules.voyage.model.crafts import mode_restriction, must_ride_out
from rules.voyage.model.enums import INSHORE, LANDS, Berth, Harm, Mode, Situation, Terrain, Weather
from rules.voyage.model.islands import connected_groups
from rules.voyage.model.knowledge import SideKnowledge
from rules.voyage.model.orders import Leg
from rules.voyage.model.sea import PlaceKind
from rules.voyage.model.ship import Hail, Ship
from rules.voyage.model.squares import Direction, Square, bearing, distance, key_of, step
from rules.voyage.weather.seaworthiness import chances, check_bonus

_LANDINGS = {Terrain.BEACH: "a beach", Terrain.HILL: "a headland", Terrain.BAY: "a bay"}


class Mark(Struct, frozen=True):
    """Something in sight that she could steer for."""

    text: str
    leg: Leg


class Odds(Struct, frozen=True):
    """A ship's bonus in a storm, and her chance of each harm."""

    situation: Situation
    attempt: int
    bonus: Working
    chances: dict[Harm, float]


class Choices(Struct, omit_defaults=True):
    """What one ship can be ordered to do now."""

    marks: list[Mark]
    barred: dict[str, str]
    """The reason for each mode or berth that she cannot take where she lies."""
    can_land: bool
    cut_off: list[Direction] = []
    """The directions in which there is water next to her that land keeps her from."""
    can_sail_on: bool = False
    attempts: list[Odds] = []
    """The odds for each number of squares that she may attempt in the storm."""


def choices_for(knowledge: SideKnowledge, weather: Weather) -> dict[str, Choices]:
    """Return the choices of each of a side's ships afloat."""
    return {ship.id: _ship_choices(knowledge, ship, weather) for ship in knowledge.afloat()}


def _ship_choices(knowledge: SideKnowledge, ship: Ship, weather: Weather) -> Choices:
    restrictions = {mode.value: mode_restriction(ship.craft, mode) for mode in Mode}
    restrictions |= {berth.value: ship.berth_restriction(berth) for berth in Berth}
    room = ship.run.storm_room + 1 if ship.run and ship.hail is Hail.STORM else 0
    return Choices(
        marks=marks_in_sight(knowledge, ship),
        barred={choice: each.reason for choice, each in restrictions.items() if each},
        can_land=ship.lies_in in LANDS,
        cut_off=[way for way in Direction if _is_cut_off(ship, step(ship.square, way))],
        can_sail_on=weather is Weather.STORMY and not must_ride_out(ship.mode),
        attempts=[odds_of_attempt(ship, attempt) for attempt in range(room)],
    )


def _is_cut_off(ship: Ship, neighbour: Square) -> bool:
    return not ship.sees_land_at(neighbour) and not ship.sees_way_to(neighbour)


def storm_odds(ship: Ship, situation: Situation, attempt: int = 0, in_bay: bool = False) -> Odds:
    """Return a ship's odds if she meets a storm in some situation."""
    working = check_bonus(ship.scores.helmsman, ship.seaworthiness, situation, attempt, in_bay)
    return Odds(situation, attempt, working, chances(working.total))


def odds_of_attempt(ship: Ship, attempt: int) -> Odds:
    """Return a ship's odds if she attempts some squares in the storm.

    A ship that stays where she is takes any berth that was ordered.
    """
    if ship.to_berth and not ship.berth_restriction(ship.to_berth):
        ship = replace(ship, berth=ship.to_berth)
    elif ship.party:
        ship = replace(ship, berth=ship.berth or Berth.ANCHORED)
    return storm_odds(ship, ship.situation(attempt), attempt, ship.in_bay)


def marks_in_sight(knowledge: SideKnowledge, ship: Ship) -> list[Mark]:
    """Return what a ship can steer for by sight.

    That is the places and sails in sight, the nearest point of each coast, and the nearest landing
    of each kind.
    """
    seen = ship.in_sight(INSHORE)
    seen.pop(ship.square, None)
    land = {square for square, terrain in seen.items() if terrain in LANDS}

    named = {_nearest(ship, coast): "the coast" for coast in connected_groups(land)}
    for kind, name in _LANDINGS.items():
        if found := [square for square, terrain in seen.items() if terrain is kind]:
            named[_nearest(ship, found)] = name
    for square in sorted(land):
        place = knowledge.places.get(key_of(square))
        if place and (place.kind is PlaceKind.PORT) == (seen[square] is Terrain.PORT):
            named[square] = place.title

    marks = [_mark(ship, name, square, Leg(toward=square)) for square, name in named.items()]
    return marks[::-1] + [
        _mark(ship, sail.title, sail.square, Leg(chase=number))
        for number, sail in knowledge.sails.items()
        if ship.id in sail.seen_by and sail.square != ship.square
    ]


def _nearest(ship: Ship, squares: list[Square]) -> Square:
    return min(squares, key=lambda square: math.dist(square, ship.square))


def _mark(ship: Ship, name: str, square: Square, leg: Leg) -> Mark:
    far = counted(distance(ship.square, square), "square")
    return Mark(f"{name}, {far} {bearing(ship.square, square)}", leg)
