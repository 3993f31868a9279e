"""One enemy as the skilled captain reckons her: what each could do to the other in this round."""

from dataclasses import dataclass, field

from rules.core.hexes import Hex
from rules.scalawag.captain.armament import Armament, Exposure, arcs_towards, as_feared
from rules.scalawag.captain.targets import enemies_of
from rules.scalawag.movement import can_turn, mode_restriction
from rules.scalawag.ship import Ship, Sighting
from rules.scalawag.tables import COSTS
from rules.scalawag.terms import Mode, Terrain
from rules.scalawag.view import View

STAYS_IN_ARC = {0: 0.15, 1: 0.3, 2: 0.6, 3: 0.8}
"""How often a ship that has yet to move ends in the arc that she began in, by her cost to turn."""
UNSTEERED_STAYS, UNSTEERED_BEARS = 0.5, 0.4
"""The same without a rudder, and how often she then finds a shot by moving along her line."""


@dataclass
class Opponent:
    ship: Sighting
    armament: Armament
    priority: float
    heed: float
    """The share of her fire to expect, for she may have other targets."""
    exposure: Exposure
    stays: float
    """The chance that a shot laid on her now is still there to be fired."""
    runs: dict[Mode, int]
    """The hexes that she could yet close in each mode, and still turn to fire."""
    bears: float
    """The chance that she has a shot after such a run."""
    _after_a_run: dict[tuple[int, Exposure], float] = field(default_factory=dict)

    def threat_to(self, place: Hex, exposure: Exposure) -> float:
        """The damage to expect from her."""
        ship, hexes = self.ship, place.distance(self.ship.hex)
        arc = arcs_towards(*place.minus(ship.hex))[ship.pose.heading]
        as_she_lies = self.armament.weight(arc, hexes, ship.mode, exposure)
        if not self.runs:
            return as_she_lies

        if (hexes, exposure) not in self._after_a_run:
            self._after_a_run[hexes, exposure] = self.bears * max(
                self.armament.heaviest(max(1, hexes - run), mode, exposure)
                for mode, run in self.runs.items()
            )
        return max(as_she_lies, self._after_a_run[hexes, exposure])


def opponent_of(view: View, ours: Ship, enemy: Sighting, priority: float) -> Opponent:
    armament, heed = as_feared(view, enemy), _heed(view, ours, enemy)
    if has_moved(view, ours, enemy):
        exposure = Exposure(enemy.start.distance(enemy.hex), view.board.terrain[enemy.hex])
        return Opponent(enemy, armament, priority, heed, exposure, stays=1, runs={}, bears=0)

    turn, speeds = COSTS[enemy.hull.ship_class].turn, enemy.hull.speeds
    steers = can_turn(enemy)
    modes = [mode for mode in (Mode.CRUISING, Mode.FULL_STEAM) if not mode_restriction(enemy, mode)]
    return Opponent(
        enemy,
        armament,
        priority,
        heed,
        Exposure(speeds[Mode.CRUISING] - turn, Terrain.WATER),
        stays=STAYS_IN_ARC[turn] if steers else UNSTEERED_STAYS,
        runs={mode: max(0, speeds[mode] - 2 * turn) if steers else 0 for mode in modes},
        bears=1 if steers else UNSTEERED_BEARS,
    )


def _heed(view: View, ours: Ship, enemy: Sighting) -> float:
    """Fire that she turns on a consort instead is no saving."""
    hexes = enemy.hex.distance(ours.hex)
    others = (each for each in enemies_of(view, enemy) if each.side != ours.side)
    return 1 / (1 + sum(enemy.hex.distance(each.hex) <= hexes for each in others))


def has_moved(view: View, ours: Ship, enemy: Sighting) -> bool:
    """A ship whose captain has no place in the order will not move in this round."""
    return enemy.post not in view.order[view.order.index(ours.post) :]
