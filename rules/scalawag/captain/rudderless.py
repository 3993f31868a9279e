"""A ship without a rudder can only go up and down one line, and must find her shot on it."""

from collections.abc import Iterator

from rules.core.hexes import Hex
from rules.scalawag.captain.armament import Exposure, arcs_towards, as_she_stands
from rules.scalawag.captain.targets import enemies_of
from rules.scalawag.movement import BACKWARD, FORWARD, LEFT, after, entry_bar, step_bar
from rules.scalawag.ship import Ship
from rules.scalawag.terms import Mode
from rules.scalawag.view import View


def firing_station(view: View, ship: Ship) -> Hex | None:
    """The nearest hex on her line from which a weapon would tell. None if she can steer."""
    if not step_bar(ship, Mode.CRUISING, LEFT):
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

    return min(filter(tells_from, _her_line(view, ship)), key=ship.hex.distance, default=None)


def _her_line(view: View, ship: Ship) -> Iterator[Hex]:
    """Ahead and astern, as far as the way is clear."""
    waters = view.waters_for(ship)
    yield ship.hex
    for step in (FORWARD, BACKWARD):
        pose = after(ship.pose, step)
        while not entry_bar(ship, pose.hex, waters):
            yield pose.hex
            pose = after(pose, step)
