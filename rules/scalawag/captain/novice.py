"""The novice lays a side on the nearest enemy, with no thought for what she may do in return."""

from random import Random

from rules.scalawag.captain import stores
from rules.scalawag.captain.armament import Armament, arcs_towards, as_she_stands
from rules.scalawag.captain.pilotage import Berth, berths, make_for, move_to, place_to_search
from rules.scalawag.captain.rudderless import firing_station
from rules.scalawag.captain.targets import enemies_of
from rules.scalawag.orders import Move
from rules.scalawag.ship import Ship, Sighting
from rules.scalawag.terms import Mode, Mount
from rules.scalawag.view import View


def best_move(view: View, ship: Ship, rng: Random) -> Move:
    if supply := stores.supply_to_make_for(view, ship):
        return make_for(view, ship, supply)
    enemies, armament = enemies_of(view, ship), as_she_stands(view, ship)
    if not enemies:
        return make_for(view, ship, place_to_search(view, ship))
    if not armament.guns:
        return Move(ship=ship.id)
    engaging = _engage(view, ship, enemies[0], armament, rng)
    return engaging or make_for(view, ship, firing_station(view, ship) or enemies[0].hex)


def _engage(
    view: View, ship: Ship, enemy: Sighting, armament: Armament, rng: Random
) -> Move | None:
    """A side bearing at short range, or failing that near it, and some way kept on."""
    short, way = armament.short_range, ship.hull.speeds[Mode.CRUISING] - 1
    sides = [mount for mount in armament.mounts if mount is not Mount.BOW] or armament.mounts

    def awkwardness(berth: Berth) -> float:
        too_far = max(0, berth.hex.distance(enemy.hex) - short)
        too_slow = max(0, way - berth.hex.distance(ship.hex))
        return too_far + too_slow / 2 + rng.random() / 4

    for mode in (Mode.CRUISING, Mode.FULL_STEAM):
        near = (b for b in berths(view, ship, mode) if b.hex.distance(enemy.hex) <= 2 * short)
        for berth in sorted(near, key=awkwardness):
            arcs = arcs_towards(*enemy.hex.minus(berth.hex))
            if bearing := [heading for heading in berth.headings if arcs[heading] in sides]:
                return move_to(ship, berth, rng.choice(bearing))
    return None
