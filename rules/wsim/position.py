"""Where a two-hex ship lies."""

from msgspec import Struct

from rules.core.hexes import Heading, Hex, opposite, turned


class Position(Struct, frozen=True, cache_hash=True):
    bow: Hex
    heading: Heading

    @property
    def stern(self) -> Hex:
        return self.bow.step(opposite(self.heading))

    @property
    def hexes(self) -> tuple[Hex, Hex]:
        return self.bow, self.stern

    def ahead(self, hexes: int = 1) -> "Position":
        return Position(self.bow.step(self.heading, hexes), self.heading)

    def turned(self, turns: int) -> "Position":
        """The bow keeps its hex, and the stern swings."""
        return Position(self.bow, turned(self.heading, turns))

    def shifted(self, heading: int) -> "Position":
        return Position(self.bow.step(heading), self.heading)

    def relative(self, spot: Hex) -> Hex:
        """A hex as seen from this ship, with her bow at the origin and pointing north."""
        return spot.minus(self.bow).rotated(-self.heading)

    def distance(self, spot: Hex) -> int:
        return min(self.bow.distance(spot), self.stern.distance(spot))

    def range_to(self, other: "Position") -> int:
        """The least distance between any hex of one ship and any hex of the other."""
        return min(ours.distance(theirs) for ours in self.hexes for theirs in other.hexes)
