"""Who can see which ship: hidden ships, and fog."""

from collections.abc import Sequence

from rules.core.visibility.sight import BaseSight
from rules.skirmish.model.compass import Pose
from rules.skirmish.model.contact import gap, least_gap
from rules.skirmish.model.ship import Ship, Sighting
from rules.skirmish.model.state import State


class Sight(BaseSight[State, Ship]):
    """A skirmish's rules of sight. Distances are the gaps between hulls."""

    def keeps_watch(self, ship: Ship) -> bool:
        return ship.is_fighting

    def sees_through_fog(self, lookout: Ship, ship: Ship) -> bool:
        return lookout.id in ship.grappled or gap(lookout, ship) <= self.state.fog

    def sighting_range(self, ship: Ship) -> int:
        """Return the feet within which a hidden ship is found, or 0 if she cannot be."""
        return super().sighting_range(ship) if self.state.is_under_way else 0

    def is_found(self, ship: Ship) -> bool:
        """Return whether an enemy has come close enough to a hidden ship to sight her."""
        reach = self.sighting_range(ship)
        return reach > 0 and any(gap(ship, foe) <= reach for foe in self.state.sea.enemies_of(ship))

    def spectators_see(self, ship: Ship, unhidden: list[Ship]) -> bool:
        """Return whether every side sees a ship."""
        return all(self.side_sees(side, ship, unhidden) for side in self.state.sides)


def find_along(state: State, mover: Sighting, track: Sequence[Pose]) -> None:
    """Reveal the hidden ships that are found as one ship goes along a track.

    A hidden ship is found in passing, whichever of the two has moved.
    """
    for ship in state.present:
        if ship.hidden and (reach := Sight(state).sighting_range(ship)):
            passed = _ships_passed(ship, mover, state)
            ship.hidden = all(least_gap(mover, track, each) > reach for each in passed)


def _ships_passed(hidden: Ship, mover: Sighting, state: State) -> list[Sighting]:
    """Return the ships whose distance from the mover could give the hidden one away."""
    lookouts = state.sea.enemies_of(hidden)
    if mover.id == hidden.id:
        return lookouts
    return [hidden] if any(each.id == mover.id for each in lookouts) else []
