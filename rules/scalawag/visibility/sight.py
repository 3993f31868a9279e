"""Who can see which ship, given hidden ships and fog."""

from rules.core.visibility.sight import BaseSight
from rules.scalawag.model.ship import Ship
from rules.scalawag.model.state import State


class Sight(BaseSight[State, Ship]):
    """A fight's rules of sight. Distances are in hexes."""

    def keeps_watch(self, ship: Ship) -> bool:
        return ship.is_afloat

    def sees_through_fog(self, lookout: Ship, ship: Ship) -> bool:
        return lookout.hex.distance(ship.hex) <= self.state.fog

    def is_found(self, ship: Ship) -> bool:
        """Return whether a hidden ship has sunk, or an enemy is close enough to find her.

        A hidden enemy finds nobody, because that would give her away.
        """
        state, reach = self.state, self.sighting_range(ship)
        enemies = (each for each in state.afloat if each.side != ship.side and not each.hidden)
        return not ship.is_afloat or (
            state.is_under_way and any(each.hex.distance(ship.hex) <= reach for each in enemies)
        )

    def spectators_see(self, ship: Ship, unhidden: list[Ship]) -> bool:
        """Return whether a ship is in plain sight, or is seen by every side with a ship afloat."""
        watching = {each.side for each in unhidden if each.is_afloat}
        return self.is_in_plain_sight(ship) or (
            len(watching) > 1 and all(self.side_sees(side, ship, unhidden) for side in watching)
        )
