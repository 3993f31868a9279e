"""A ship that cannot turn can only go up and down one line, and must find her shot on it."""

from rules.core.hexes import Hex
from rules.scalawag.captain.armament import Exposure, arcs_towards, as_she_stands
from rules.scalawag.captain.targets import enemies_of
from rules.scalawag.movement import can_turn
from rules.scalawag.routes import line_of
from rules.scalawag.ship import Ship
from rules.scalawag.view import View


def firing_station(view: View, ship: Ship) -> Hex | None:
    """Return the nearest hex on her line from which a weapon would tell. None if she can steer."""
    if can_turn(ship):
        return None
    armament, enemies = as_she_stands(view, ship), enemies_of(view, ship)

    def tells_from(place: Hex) -> bool:
        return any(
            armament.weight(
                arcs_towards(*enemy.hex.minus(place))[ship.pose.heading],
                place.distance(enemy.hex),
                None,
                Exposure(0, view.board.terrain[enemy.hex]),
            )
            for enemy in enemies
        )

    line = line_of(ship, view.waters_for(ship))
    return min(filter(tells_from, line), key=ship.hex.distance, default=None)
