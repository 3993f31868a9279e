"""Where a two-hex ship lies, and the distances between ships."""

from functools import lru_cache

from msgspec import Struct

from rules.core.hexes import ORIGIN, Heading, Hex, opposite, turned


class Position(Struct, frozen=True, cache_hash=True):
    """The hex of a ship's bow, and her heading. Her stern is in the hex behind."""

    bow: Hex
    heading: Heading

    @property
    def stern(self) -> Hex:
        """Return the hex of her stern."""
        return _stern(self.bow, self.heading)

    @property
    def hexes(self) -> tuple[Hex, Hex]:
        """Return the hexes of her bow and her stern."""
        return self.bow, _stern(self.bow, self.heading)

    def ahead(self, hexes: int = 1) -> "Position":
        """Return her position after sailing that many hexes on her heading."""
        return Position(self.bow.step(self.heading, hexes), self.heading)

    def turned(self, turns: int) -> "Position":
        """Return her position after turning. The bow keeps its hex, and the stern swings."""
        return Position(self.bow, turned(self.heading, turns))

    def pivoted_on_stern(self, turns: int) -> "Position":
        """Return her position after turning with her stern held in its hex."""
        heading = turned(self.heading, turns)
        return Position(self.stern.step(heading), heading)

    def shifted(self, heading: int) -> "Position":
        """Return her position after moving one hex in that direction, without turning."""
        return Position(self.bow.step(heading), self.heading)

    def relative(self, spot: Hex) -> Hex:
        """Return a hex as seen from this ship, with her bow at the origin pointing north."""
        return spot.minus(self.bow).rotated(-self.heading)

    def distance(self, spot: Hex) -> int:
        """Return the distance to a hex from the nearer of her bow and stern."""
        return min(self.bow.distance(spot), self.stern.distance(spot))

    def range_to(self, other: "Position") -> int:
        """Return the least distance between any hex of one ship and any hex of the other."""
        (q, r), (to_q, to_r) = self.bow, other.bow
        return _range(self.heading, to_q - q, to_r - r, other.heading)


# These two are the innermost loops of every search, and have few enough answers to cache.
@lru_cache(maxsize=16384)
def _stern(bow: Hex, heading: int) -> Hex:
    return bow.step(opposite(heading))


@lru_cache(maxsize=65536)
def _range(heading: int, q: int, r: int, other_heading: int) -> int:
    ours, theirs = Position(ORIGIN, heading), Position(Hex(q, r), other_heading)
    return min(ours.distance(spot) for spot in theirs.hexes)
