"""A party ashore, for which its ship waits."""

import math

from rules.voyage.model import citations
from rules.voyage.model.enums import Berth, Terrain
from rules.voyage.model.ship import Party, Ship
from rules.voyage.model.squares import Square, format_reckoning, neighbours, plus
from rules.voyage.navigation.lookout import update_sight
from rules.voyage.visibility.context import CommandContext


def embark_if_alongside(context: CommandContext, ship: Ship) -> None:
    """Take a recalled party back aboard if it is in the ship's square.

    It takes no time, so she can sail the same day.
    """
    if ship.party and ship.party.recalled and len(ship.party.trail) == 1:
        ship.party = None
        context.note(ship, f"{ship.name}'s party comes back aboard.", citations.PARTY)


def march(context: CommandContext, ship: Ship) -> None:
    """Move a ship's party for the day, looking round at each step, and keep the ship berthed."""
    party = ship.party
    if party is None:
        return

    ship.berth = ship.berth or Berth.ANCHORED
    if not party.is_marching:
        return

    for _ in range(context.state.options.march):
        if not _take_step(context, ship, party):
            break
        update_sight(context, moved=[ship.id])

    if party.recalled and len(party.trail) == 1:
        embark_if_alongside(context, ship)
    else:
        _log_march(context, ship, party)


def _take_step(context: CommandContext, ship: Ship, party: Party) -> bool:
    """Move a party one square, and return whether it moved.

    It goes back the way that it came, and onward by whichever land is nearest its goal.
    """
    if party.recalled:
        return len(party.trail) > 1 and bool(party.trail.pop())

    here, goal, landing = party.trail[-1], party.goal, context.hull(ship).square
    if goal is None:
        return False

    land = [each for each in neighbours(here) if context.land.is_land(plus(landing, each))]
    onward: Square = min([here, *land], key=lambda square: math.dist(square, goal))
    if onward in (here, goal):
        party.goal = None
    kept = party.trail.index(onward) if onward in party.trail else len(party.trail)
    party.trail[kept:] = [onward]
    return onward != here


def _log_march(context: CommandContext, ship: Ship, party: Party) -> None:
    terrain = context.state.sea.at(plus(context.hull(ship).square, party.trail[-1]))
    where = format_reckoning(plus(ship.square, party.trail[-1]))
    if terrain is Terrain.HILL:
        action = "climbs a hill at"
    else:
        action = "marches to" if len(party.trail) > 1 else "is ashore at"
    context.note(ship, f"{ship.name}'s party {action} {where}.", citations.PARTY)
    ship.news = ship.news or not party.is_marching
