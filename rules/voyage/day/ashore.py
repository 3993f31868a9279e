"""A party ashore. Its ship waits for it."""

import math

from rules.voyage import rulebook
from rules.voyage.day.looking import look_out
from rules.voyage.day.today import Today
from rules.voyage.ship import Party, Ship
from rules.voyage.squares import Square, neighbours, plus, reckoned
from rules.voyage.terms import Berth, Terrain


def embark_if_alongside(today: Today, ship: Ship) -> None:
    """It takes no time, so she can sail the same day."""
    if ship.party and ship.party.recalled and len(ship.party.trail) == 1:
        ship.party = None
        today.note(ship, f"{ship.name}'s party comes back aboard.", rulebook.PARTY)


def march(today: Today, ship: Ship) -> None:
    party = ship.party
    if party is None:
        return

    ship.berth = ship.berth or Berth.ANCHORED
    if not party.is_marching:
        return

    for _ in range(today.state.options.march):
        if not _take_step(today, ship, party):
            break
        look_out(today, moved=[ship.id])

    if party.recalled and len(party.trail) == 1:
        embark_if_alongside(today, ship)
    else:
        _report(today, ship, party)


def _take_step(today: Today, ship: Ship, party: Party) -> bool:
    """It goes back the way that it came, and onward by whichever land is nearest its goal."""
    if party.recalled:
        return len(party.trail) > 1 and bool(party.trail.pop())

    here, goal, landing = party.trail[-1], party.goal, today.hull(ship).square
    if goal is None:
        return False

    land = [each for each in neighbours(here) if today.survey.is_land(plus(landing, each))]
    onward: Square = min([here, *land], key=lambda square: math.dist(square, goal))
    if onward in (here, goal):
        party.goal = None
    kept = party.trail.index(onward) if onward in party.trail else len(party.trail)
    party.trail[kept:] = [onward]
    return onward != here


def _report(today: Today, ship: Ship, party: Party) -> None:
    terrain = today.state.sea.at(plus(today.hull(ship).square, party.trail[-1]))
    where = reckoned(plus(ship.square, party.trail[-1]))
    if terrain is Terrain.HILL:
        deed = "climbs a hill at"
    else:
        deed = "marches to" if len(party.trail) > 1 else "is ashore at"
    today.note(ship, f"{ship.name}'s party {deed} {where}.", rulebook.PARTY)
    ship.news = ship.news or not party.is_marching
