"""The sea in which a move is judged."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.skirmish.model.contact import Obstacle, obstacles_near
from rules.skirmish.model.options import Options
from rules.skirmish.model.ship import Sighting
from rules.skirmish.model.shore import Shore
from rules.skirmish.model.wind import Wind


@dataclass(frozen=True)
class Sea:
    """The wind, the shore and the ships: all of them, or as many as one side can see."""

    wind: Wind
    shore: Shore
    options: Options
    ships: dict[str, Sighting]
    drifted: Sequence[str] = ()
    """The ships that have already drifted in this round."""

    def near(self, ship: Sighting, feet: float) -> list[Obstacle]:
        """Return all that a ship could touch by going no more than so many feet."""
        return obstacles_near(ship, feet, self.shore, list(self.ships.values()))

    def enemies_of(self, ship: Sighting) -> list[Sighting]:
        """Return a ship's enemies that are still fighting."""
        return [each for each in self.ships.values() if each.side != ship.side and each.is_fighting]
