"""The skilled captain's moves. Each hex in reach is scored by damage to give and to take."""

from dataclasses import dataclass
from random import Random

from msgspec.structs import replace

from rules.core.hexes import HEADINGS, Hex
from rules.scalawag.ai import routes
from rules.scalawag.ai.ammunition import supply_to_make_for, worth_of_supply
from rules.scalawag.ai.armament import Armament, Exposure, arcs_towards, current_armament
from rules.scalawag.ai.prediction import Opponent, assess_opponent
from rules.scalawag.ai.routes import Destination
from rules.scalawag.ai.targets import enemies_of, target_priorities
from rules.scalawag.model.enums import Mode, Mount, Terrain
from rules.scalawag.model.orders import Move
from rules.scalawag.model.ship import Ship
from rules.scalawag.movement.routes import costs_to
from rules.scalawag.movement.supply import resupplied
from rules.scalawag.play.view import View

MOST_OPPONENTS = 4
"""How many of the nearest enemies are taken into account."""
CAUTION = 0.8
"""What a point of damage taken counts for at first, compared with a point dealt."""
CAUTIOUS_ROUNDS = 14
"""The rounds over which caution wears off, so that two wary captains come to blows."""
LEAST_CAUTION_SHARE = 0.3
"""The share of `CAUTION` that never wears off."""
COST_PER_HEX_TO_ENEMY, COST_PER_HEX_TO_SUPPLY = 1.0, 4.0
"""What each hex that is left to go costs, in points of damage."""
NOISE = 0.3
"""The most that chance adds to a score. It breaks near ties, so that moves cannot be learnt."""


@dataclass(frozen=True)
class _MoveScorer:
    """Scores the places where one ship could end her move, in points of damage."""

    view: View
    ship: Ship
    armament: Armament
    resupplied: Armament
    """What she could fire in this round, after ending her move on a supply island."""
    opponents: list[Opponent]
    caution: float
    """What a point of damage taken counts for in this round."""
    supply: Hex | None
    """The supply island to make for, if she is short of shot."""
    worth_of_supply: float
    short_range: int
    enemy_hex: Hex
    """The hex of the nearest enemy."""

    def best_heading(self, destination: Destination, noise: list[float]) -> tuple[float, int]:
        """Return what her fire is worth on the best heading at a destination, and that heading."""
        is_supplied = self.view.board.terrain[destination.hex] is Terrain.SUPPLY
        armament = self.resupplied if is_supplied else self.armament
        by_mount: dict[tuple[int, Mount], float] = {}
        for each in self.opponents:
            place = each.ship.hex
            arcs = arcs_towards(*place.minus(destination.hex))
            hexes = place.distance(destination.hex)
            for heading in destination.headings:
                if arc := arcs[heading]:
                    damage = armament.expected_damage(arc, hexes, destination.mode, each.exposure)
                    fire = damage * each.stay_chance * each.priority
                    by_mount[heading, arc] = max(fire, by_mount.get((heading, arc), 0))

        worth = dict.fromkeys(destination.headings, 0.0)
        for (heading, _), fire in by_mount.items():
            worth[heading] += fire
        best = max(worth, key=lambda heading: worth[heading] + noise[heading])
        return worth[best], best

    def position_worth(self, place: Hex) -> float:
        """Return what a hex is worth apart from her fire: supplies, less danger and distance."""
        terrain = self.view.board.terrain[place]
        exposure = Exposure(self.ship.start.distance(place), terrain)
        danger = sum(
            each.share_of_fire * each.threat_to(place, exposure) for each in self.opponents
        )
        supplies = self.worth_of_supply if terrain is Terrain.SUPPLY else 0
        return supplies - self.caution * danger - self._distance_cost(place)

    def _distance_cost(self, place: Hex) -> float:
        """Return the cost of the distance still to go, to supplies or to short range."""
        if self.supply:
            costs = costs_to(self.view.board, self.ship.hull.ship_class, self.supply)
            return COST_PER_HEX_TO_SUPPLY * costs.get(place, len(costs))
        if not self.armament.guns:
            return 0
        return COST_PER_HEX_TO_ENEMY * max(0, place.distance(self.enemy_hex) - self.short_range)


def best_move(view: View, ship: Ship, rng: Random) -> Move:
    """Return the move with the best score, or one towards a distant goal if that gains nothing."""
    supply = supply_to_make_for(view, ship)
    if not enemies_of(view, ship):
        return routes.make_for(view, ship, supply or routes.place_to_search(view, ship))

    scorer = _build_scorer(view, ship, supply)
    choices = list(routes.destinations(view, ship, *Mode))
    worth = {place: scorer.position_worth(place) for place in {each.hex for each in choices}}
    noise = [NOISE * rng.random() for _ in HEADINGS]
    rated = ((each, *scorer.best_heading(each, noise)) for each in choices)
    destination, fire, heading = max(
        rated, key=lambda r: worth[r[0].hex] + r[1] + NOISE * rng.random()
    )

    if not fire and not supply and (station := routes.firing_station(view, ship)):
        return routes.make_for(view, ship, station)

    is_far_off = not fire and destination.hex.distance(scorer.enemy_hex) > 2 * scorer.short_range
    if is_far_off and scorer.armament.guns and destination.hex == ship.hex:
        # A heavy ship that faces the wrong way gains nothing in one move, and would lie there.
        return routes.make_for(view, ship, supply or scorer.enemy_hex)
    return routes.move_to(ship, destination, heading)


def _build_scorer(view: View, ship: Ship, supply: Hex | None) -> _MoveScorer:
    """Return the scorer for a ship that has an enemy in sight."""
    enemies, armament = enemies_of(view, ship)[:MOST_OPPONENTS], current_armament(view, ship)
    priority = target_priorities(view, enemies)
    return _MoveScorer(
        view=view,
        ship=ship,
        armament=armament,
        resupplied=current_armament(view, replace(ship, magazine=resupplied(ship.magazine))),
        opponents=[assess_opponent(view, ship, each, priority[each.id]) for each in enemies],
        caution=CAUTION * max(LEAST_CAUTION_SHARE, 1 - view.turn / CAUTIOUS_ROUNDS),
        supply=supply,
        worth_of_supply=worth_of_supply(view, ship),
        short_range=armament.short_range if armament.guns else 0,
        enemy_hex=enemies[0].hex,
    )
