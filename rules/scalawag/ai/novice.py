"""The novice captain, who lays a side on the nearest enemy and ignores the return fire."""

from random import Random

from rules.core.audience import Actor
from rules.core.contract import Command
from rules.scalawag.ai import routes
from rules.scalawag.ai.ammunition import supply_to_make_for
from rules.scalawag.ai.armament import Armament, arcs_towards, current_armament
from rules.scalawag.ai.targets import enemies_of
from rules.scalawag.model.enums import Mode, Mount
from rules.scalawag.model.orders import Move
from rules.scalawag.model.ship import Ship, Sighting
from rules.scalawag.model.state import Phase
from rules.scalawag.play.prompts import default_order, next_to_move
from rules.scalawag.play.view import View


def choose_order(view: View, actor: Actor, rng: Random) -> Command:
    """Return the novice's order: a move of its own, or else the prompt's default."""
    if view.phase is Phase.MOVEMENT:
        return _choose_move(view, next_to_move(view), rng)
    return default_order(view, actor)


def _choose_move(view: View, ship: Ship, rng: Random) -> Move:
    """Return a move towards supplies if she needs them, or else to find or engage an enemy."""
    if supply := supply_to_make_for(view, ship):
        return routes.make_for(view, ship, supply)
    enemies, armament = enemies_of(view, ship), current_armament(view, ship)
    if not enemies:
        return routes.make_for(view, ship, routes.place_to_search(view, ship))
    if not armament.guns:
        return Move(ship=ship.id)
    if engaging := _engaging_move(view, ship, enemies[0], armament, rng):
        return engaging
    return routes.make_for(view, ship, routes.firing_station(view, ship) or enemies[0].hex)


def _engaging_move(
    view: View, ship: Ship, enemy: Sighting, armament: Armament, rng: Random
) -> Move | None:
    """Return a move that brings a side to bear on an enemy, or None if there is none.

    It prefers to be within short range, or failing that near it, and to keep some way on.
    """
    short, way = armament.short_range, ship.hull.speeds[Mode.CRUISING] - 1
    sides = [mount for mount in armament.mounts if mount is not Mount.BOW] or armament.mounts

    def cost(destination: routes.Destination) -> float:
        too_far = max(0, destination.hex.distance(enemy.hex) - short)
        too_slow = max(0, way - destination.hex.distance(ship.hex))
        return too_far + too_slow / 2 + rng.random() / 4

    for mode in (Mode.CRUISING, Mode.FULL_STEAM):
        in_reach = routes.destinations(view, ship, mode)
        near = (each for each in in_reach if each.hex.distance(enemy.hex) <= 2 * short)
        for destination in sorted(near, key=cost):
            arcs = arcs_towards(*enemy.hex.minus(destination.hex))
            if bearing := [heading for heading in destination.headings if arcs[heading] in sides]:
                return routes.move_to(ship, destination, rng.choice(bearing))
    return None
