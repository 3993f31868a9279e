"""Moving all ships at once, a point at a time, and deciding the collisions."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from msgspec import Struct

from rules.core.dice import Dice, Roll
from rules.core.hexes import Hex
from rules.wsim.model.position import Position
from rules.wsim.model.tables import Attempt

Positions = dict[str, Position]


class Collision(Struct, frozen=True):
    """Ships that wanted the same hex, with the dice for the hex and for fouling."""

    spot: Hex
    keeper: str
    """The ship that has the hex."""
    others: tuple[str, ...]
    contest: tuple[Roll, ...]
    fouling: Roll

    @property
    def ships(self) -> tuple[str, ...]:
        """Return the ids of all the ships, with the keeper first."""
        return (self.keeper, *self.others)

    def fouls(self, positions: Mapping[str, Position]) -> list[tuple[str, str]]:
        """Return the pairs that the collision leaves fouled.

        A keeper that was pushed back out of touch fouls nobody.
        """
        if not Attempt.FOUL.succeeds(self.fouling.face):
            return []
        return [
            (self.keeper, other)
            for other in self.others
            if positions[self.keeper].range_to(positions[other]) == 1
        ]


class Movement(Struct, frozen=True):
    """The result of sailing all the plots together."""

    tracks: dict[str, list[Position]]
    """The tracks as sailed: where each ship began, and where she lay after each point."""
    collisions: list[Collision]

    @property
    def ends(self) -> Positions:
        """Return where each ship ended."""
        return {ship: track[-1] for ship, track in self.tracks.items()}


def sail_together(plotted: Mapping[str, Sequence[Position]], dice: Dice) -> Movement:
    """Sail the plotted tracks a point at a time, stopping the ships that collide."""
    tracks = {ship: [track[0]] for ship, track in plotted.items()}
    collisions: list[Collision] = []
    stopped: set[str] = set()

    for point in range(1, max(map(len, plotted.values()), default=0)):
        under_way = [ship for ship in plotted if point < len(plotted[ship]) and ship not in stopped]
        before = {ship: track[-1] for ship, track in tracks.items()}
        after = before | {ship: plotted[ship][point] for ship in under_way}

        for collision in _resolve_overlaps(before, after, dice):
            collisions.append(collision)
            stopped.update(collision.ships)
        for ship in under_way:
            tracks[ship].append(after[ship])

    return Movement(tracks, collisions)


def would_meet(one: Sequence[Position], other: Sequence[Position]) -> bool:
    """Return whether two ships that sail these tracks want the same hex at the same point."""
    return any(
        one[min(point, len(one) - 1)].range_to(other[min(point, len(other) - 1)]) == 0
        for point in range(max(len(one), len(other)))
    )


def roll_fouling(ships: Sequence[str], dice: Dice) -> Roll:
    """Roll the die that decides whether ships that have collided are fouled."""
    return dice.roll("fouling", *sorted(ships))


def _resolve_overlaps(before: Positions, after: Positions, dice: Dice) -> list[Collision]:
    """Put ships in `after` back a step until none overlap, and return the collisions."""
    collisions: dict[frozenset[str], Collision] = {}
    while overlaps := _overlaps(after):
        losers: list[str] = []
        for spot, ships in overlaps.items():
            keeper, contest = _right_of_way(spot, ships, before, after, dice)
            others = tuple(ship for ship in ships if ship != keeper)
            losers += others
            # Two bows that drive into each other overlap in two hexes, but collide once.
            if (met := frozenset(ships)) not in collisions:
                fouling = roll_fouling(ships, dice)
                collisions[met] = Collision(spot, keeper, others, contest, fouling)
        after.update({ship: before[ship] for ship in losers})
    return list(collisions.values())


def _overlaps(positions: Positions) -> dict[Hex, list[str]]:
    ships_in = defaultdict(list)
    for ship, position in positions.items():
        for spot in position.hexes:
            ships_in[spot].append(ship)
    return {spot: ships for spot, ships in ships_in.items() if len(ships) > 1}


def _right_of_way(
    spot: Hex, ships: list[str], before: Positions, after: Positions, dice: Dice
) -> tuple[str, tuple[Roll, ...]]:
    """Return the ship that keeps a contested hex, and any dice rolled for it.

    A ship already there keeps the hex, and a bow beats a stern. Equals roll for it.
    """
    already_there = [ship for ship in ships if spot in before[ship].hexes]
    bows = [ship for ship in ships if after[ship].bow == spot]
    contenders = already_there or bows or ships

    contest: list[Roll] = []
    while len(contenders) > 1:
        rolls = {ship: dice.roll("right of way", ship) for ship in contenders}
        contest += rolls.values()
        highest = max(roll.face for roll in rolls.values())
        contenders = [ship for ship in contenders if rolls[ship].face == highest]
    return contenders[0], tuple(contest)
