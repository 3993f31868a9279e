"""The skilled captain weighs every hex in reach: the damage to give against the damage to take."""

from dataclasses import dataclass
from random import Random

from msgspec.structs import replace

from rules.core.hexes import HEADINGS, Hex
from rules.scalawag.captain import stores
from rules.scalawag.captain.armament import Armament, Exposure, arcs_towards, as_she_stands
from rules.scalawag.captain.opponent import Opponent, opponent_of
from rules.scalawag.captain.pilotage import (
    Berth,
    berths,
    make_for,
    move_to,
    place_to_search,
)
from rules.scalawag.captain.rudderless import firing_station
from rules.scalawag.captain.targets import enemies_of, priorities
from rules.scalawag.movement import supplied
from rules.scalawag.orders import Move
from rules.scalawag.routes import ways_to
from rules.scalawag.ship import Ship
from rules.scalawag.terms import Mode, Mount, Terrain
from rules.scalawag.view import View

MOST_WATCHED = 4
CAUTION = 0.8
"""What a point of damage taken counts for at first, beside one dealt."""
PATIENCE = 14
"""The rounds over which caution wears off, so that two wary captains come to blows."""
CAUTION_KEPT = 0.3
TO_CLOSE, TO_SUPPLY = 1.0, 4.0
"""In damage, for each hex that is left to go."""
WHIM = 0.3
"""It settles near ties by chance, so that she cannot be learnt by heart."""


@dataclass(frozen=True)
class _Outlook:
    view: View
    ship: Ship
    armament: Armament
    resupplied: Armament
    """What she could fire in this round, after ending her move on a supply island."""
    opponents: list[Opponent]
    caution: float
    supply: Hex | None
    worth_of_supply: float
    short_range: int
    quarry: Hex

    def best_heading(self, berth: Berth, whims: list[float]) -> tuple[float, int]:
        """With what her fire is worth on it."""
        is_supplied = self.view.board.terrain[berth.hex] is Terrain.SUPPLY
        armament = self.resupplied if is_supplied else self.armament
        by_mount: dict[tuple[int, Mount], float] = {}
        for each in self.opponents:
            place = each.ship.hex
            arcs, hexes = arcs_towards(*place.minus(berth.hex)), place.distance(berth.hex)
            for heading in berth.headings:
                if arc := arcs[heading]:
                    weight = armament.weight(arc, hexes, berth.mode, each.exposure)
                    fire = weight * each.stays * each.priority
                    by_mount[heading, arc] = max(fire, by_mount.get((heading, arc), 0))

        worth = dict.fromkeys(berth.headings, 0.0)
        for (heading, _), fire in by_mount.items():
            worth[heading] += fire
        best = max(worth, key=lambda heading: worth[heading] + whims[heading])
        return worth[best], best

    def worth_of_lying(self, place: Hex) -> float:
        terrain = self.view.board.terrain[place]
        exposure = Exposure(self.ship.start.distance(place), terrain)
        danger = sum(each.heed * each.threat_to(place, exposure) for each in self.opponents)
        supplies = self.worth_of_supply if terrain is Terrain.SUPPLY else 0
        return supplies - self.caution * danger - self._left_to_go(place)

    def _left_to_go(self, place: Hex) -> float:
        if self.supply:
            way = ways_to(self.view.board, self.ship.hull.ship_class, self.supply)
            return TO_SUPPLY * way.get(place, len(way))
        if not self.armament.guns:
            return 0
        return TO_CLOSE * max(0, place.distance(self.quarry) - self.short_range)


def best_move(view: View, ship: Ship, rng: Random) -> Move:
    supply = stores.supply_to_make_for(view, ship)
    if not enemies_of(view, ship):
        return make_for(view, ship, supply or place_to_search(view, ship))

    outlook = _outlook(view, ship, supply)
    choices = list(berths(view, ship, *Mode))
    lying = {place: outlook.worth_of_lying(place) for place in {each.hex for each in choices}}
    whims = [WHIM * rng.random() for _ in HEADINGS]
    rated = ((berth, *outlook.best_heading(berth, whims)) for berth in choices)
    berth, fire, heading = max(rated, key=lambda r: lying[r[0].hex] + r[1] + WHIM * rng.random())

    if not fire and not supply and (station := firing_station(view, ship)):
        return make_for(view, ship, station)

    is_out_of_it = not fire and berth.hex.distance(outlook.quarry) > 2 * outlook.short_range
    if is_out_of_it and outlook.armament.guns and berth.hex == ship.hex:
        # A heavy ship that faces the wrong way gains nothing in one move, and would lie there.
        return make_for(view, ship, supply or outlook.quarry)
    return move_to(ship, berth, heading)


def _outlook(view: View, ship: Ship, supply: Hex | None) -> _Outlook:
    enemies, armament = enemies_of(view, ship)[:MOST_WATCHED], as_she_stands(view, ship)
    priority = priorities(view, enemies)
    return _Outlook(
        view=view,
        ship=ship,
        armament=armament,
        resupplied=as_she_stands(view, replace(ship, magazine=supplied(ship.magazine))),
        opponents=[opponent_of(view, ship, each, priority[each.id]) for each in enemies],
        caution=_caution(view, ship),
        supply=supply,
        worth_of_supply=stores.worth_of_supply(view, ship),
        short_range=armament.short_range if armament.guns else 0,
        quarry=enemies[0].hex,
    )


def _caution(view: View, ship: Ship) -> float:
    return CAUTION * max(CAUTION_KEPT, 1 - view.turn / PATIENCE)
