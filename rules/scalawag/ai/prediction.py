"""What the skilled captain expects of an enemy in this round: her move, and her fire."""

from dataclasses import dataclass, field

from rules.core.hexes import Hex
from rules.scalawag.ai.armament import Armament, Exposure, arcs_towards, estimated_armament
from rules.scalawag.ai.targets import enemies_of
from rules.scalawag.model.enums import Mode, Terrain
from rules.scalawag.model.ship import Ship, Sighting
from rules.scalawag.model.tables import COSTS
from rules.scalawag.movement.steps import can_turn, mode_restriction
from rules.scalawag.play.view import View

STAY_CHANCE = {0: 0.15, 1: 0.3, 2: 0.6, 3: 0.8}
"""The chance that a ship yet to move ends in the arc that she began in, by her cost to turn."""
UNSTEERED_STAY_CHANCE, UNSTEERED_BEAR_CHANCE = 0.5, 0.4
"""For a ship that cannot turn: that chance, and the chance of a shot from along her line."""


@dataclass
class Opponent:
    """One enemy, as the skilled captain assesses her. The defaults suit one that has moved."""

    ship: Sighting
    armament: Armament
    priority: float
    share_of_fire: float
    """The share of her fire to expect, since she may have other targets."""
    exposure: Exposure
    stay_chance: float = 1
    """The chance that a shot laid on her now is still there to be fired."""
    runs: dict[Mode, int] = field(default_factory=dict)
    """The hexes that she could yet close in each mode, and still turn to fire."""
    bear_chance: float = 0
    """The chance that she has a shot after such a run."""
    _after_a_run: dict[tuple[int, Exposure], float] = field(default_factory=dict)

    def threat_to(self, place: Hex, exposure: Exposure) -> float:
        """Return the damage to expect from her on a ship that ends her move in a hex."""
        ship, hexes = self.ship, place.distance(self.ship.hex)
        arc = arcs_towards(*place.minus(ship.hex))[ship.pose.heading]
        as_she_lies = self.armament.expected_damage(arc, hexes, ship.mode, exposure)
        if not self.runs:
            return as_she_lies

        if (hexes, exposure) not in self._after_a_run:
            self._after_a_run[hexes, exposure] = self.bear_chance * max(
                self.armament.best_expected_damage(max(1, hexes - run), mode, exposure)
                for mode, run in self.runs.items()
            )
        return max(as_she_lies, self._after_a_run[hexes, exposure])


def assess_opponent(view: View, ours: Ship, enemy: Sighting, priority: float) -> Opponent:
    """Return what to expect of an enemy, which depends on whether she has yet to move."""
    armament, share_of_fire = estimated_armament(view, enemy), _share_of_fire(view, ours, enemy)
    if has_moved(view, ours, enemy):
        exposure = Exposure(enemy.start.distance(enemy.hex), view.board.terrain[enemy.hex])
        return Opponent(enemy, armament, priority, share_of_fire, exposure)

    turn, speeds = COSTS[enemy.hull.ship_class].turn, enemy.hull.speeds
    steers = can_turn(enemy)
    modes = [mode for mode in (Mode.CRUISING, Mode.FULL_STEAM) if not mode_restriction(enemy, mode)]
    return Opponent(
        enemy,
        armament,
        priority,
        share_of_fire,
        Exposure(speeds[Mode.CRUISING] - turn, Terrain.WATER),
        stay_chance=STAY_CHANCE[turn] if steers else UNSTEERED_STAY_CHANCE,
        runs={mode: max(0, speeds[mode] - 2 * turn) if steers else 0 for mode in modes},
        bear_chance=1 if steers else UNSTEERED_BEAR_CHANCE,
    )


def _share_of_fire(view: View, ours: Ship, enemy: Sighting) -> float:
    """Return the share of an enemy's fire to expect, given other targets that are as near.

    Our own consorts do not count, because fire that she turns on one of them is no saving.
    """
    hexes = enemy.hex.distance(ours.hex)
    others = (each for each in enemies_of(view, enemy) if each.side != ours.side)
    return 1 / (1 + sum(enemy.hex.distance(each.hex) <= hexes for each in others))


def has_moved(view: View, ours: Ship, enemy: Sighting) -> bool:
    """Return whether an enemy's move in this round comes before ours.

    That includes a ship whose captain has no place in the order, since she will not move at all.
    """
    return enemy.post not in view.order[view.order.index(ours.post) :]
