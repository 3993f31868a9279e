"""The water that a ship is judged in: the truth, or as much of it as her side can see."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.skirmish.contact import Obstacle, obstacles_near
from rules.skirmish.options import Options
from rules.skirmish.ship import Sighting
from rules.skirmish.shore import Shore
from rules.skirmish.wind import Wind


@dataclass(frozen=True)
class Sea:
    wind: Wind
    shore: Shore
    options: Options
    ships: dict[str, Sighting]
    drifted: Sequence[str] = ()
    """The ships that have already drifted in this round."""

    def near(self, ship: Sighting, feet: float) -> list[Obstacle]:
        return obstacles_near(ship, feet, self.shore, list(self.ships.values()))

    def enemies_of(self, ship: Sighting) -> list[Sighting]:
        """Those that are still fighting."""
        return [each for each in self.ships.values() if each.side != ship.side and each.is_fighting]
