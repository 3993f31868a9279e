"""What each square costs to sail through, by a ship's eyes and by a chart that may be wrong."""

from collections import Counter

from rules.voyage.account import Account
from rules.voyage.captain.wake import Wake
from rules.voyage.coasts import can_pass
from rules.voyage.ship import HORIZON, Ship
from rules.voyage.squares import Square, distance, neighbours, within
from rules.voyage.tables import DAY_SIGHT
from rules.voyage.terms import HAZARDS, LANDS, Terrain, Thing
from rules.voyage.tiles import letters_of

# Each cost is in squares of open water.
_GHOST = 7.0
"""For a step that only the chart forbids."""
_COAST = 2.0
_HAZARD = 4.0
_BEHIND_A_COAST = 0.8
_LEE_SHORE = 0.3
_BEATEN_TRACK = 0.5
"""For each time after the second, so that she tires of a way that leads nowhere."""


class Waters:
    def __init__(self, account: Account, ship: Ship, wake: Wake, wary: bool) -> None:
        self.reach = DAY_SIGHT[ship.height][Thing.SMALL_ISLAND]
        """How far she is sure to see any coast."""

        charted, in_sight = dict(letters_of(account.chart)), self._in_sight(ship)
        self.letters = charted | in_sight
        self.seen_land = {square for square, letter in in_sight.items() if letter in LANDS}
        self.land = {square for square, letter in self.letters.items() if letter in LANDS}
        self.inshore = {each for square in self.land for each in neighbours(square)} - self.land
        # No hazard shows from afar, so here her eyes cannot correct the chart.
        self.hazards = {square for square, letter in charted.items() if letter in HAZARDS}
        self._tolls = self._tolls_for(wake, wary, ship.by_night)
        self.came_from = ship.came_from

    def _in_sight(self, ship: Ship) -> dict[Square, str]:
        seen: dict[Square, str] = {}
        for square in within(ship.square, HORIZON):
            if terrain := ship.sees(square):
                seen[square] = terrain
            elif distance(square, ship.square) <= self.reach and not ship.in_the_dark:
                seen[square] = Terrain.LAND  # Water so near would show, so it is inland.
        return seen

    def _tolls_for(self, wake: Wake, wary: bool, by_night: bool) -> dict[Square, float]:
        tolls = dict.fromkeys(self.inshore, _LEE_SHORE if wary else 0.0)
        tolls |= dict.fromkeys(self.inshore.difference(self.letters), _BEHIND_A_COAST)
        tolls |= dict.fromkeys(self.land, _COAST + _HAZARD * by_night)
        tolls |= dict.fromkeys(self.hazards, _HAZARD)
        for square, times in Counter(wake.squares).items():
            tolls[square] = tolls.get(square, 0.0) + _BEATEN_TRACK * max(0, times - 2)
        return tolls

    def is_blank(self, square: Square) -> bool:
        return square not in self.letters

    def steps_from(self, origin: Square, came_from: Square | None) -> list[tuple[Square, float]]:
        """Return each neighbour that might be open, with its cost."""
        tolls = self._tolls
        if origin not in self.inshore and origin not in self.land:
            return [(each, 1 + tolls.get(each, 0.0)) for each in neighbours(origin)]
        return [
            (each, 1 + tolls.get(each, 0.0) + _GHOST * self._seems_barred(origin, each, came_from))
            for each in neighbours(origin)
            if can_pass(origin, each, self.seen_land.__contains__, came_from)
        ]

    def _seems_barred(self, origin: Square, target: Square, came_from: Square | None) -> bool:
        if origin in self.land and self.is_blank(target):
            return True
        return not can_pass(origin, target, self.land.__contains__, came_from)
