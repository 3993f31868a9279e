"""Who moves first, and a move on a sea with no edge and no other ship."""

from collections.abc import Iterator
from itertools import accumulate, groupby
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from rules.core.dice import Dice
from rules.core.hexes import COMPASS, ORIGIN, Hex
from rules.core.prose import counted, listed
from rules.core.referee import Answer, Input, Question
from rules.core.refusals import Illegal
from rules.core.scenario import Name
from rules.scalawag import initiative, movement, rulebook
from rules.scalawag.design import Design, hull_of
from rules.scalawag.movement import BACKWARD, FORWARD, LEFT, RIGHT, Passage, Waters
from rules.scalawag.questions.givens import THE_SHIP, GivenHex
from rules.scalawag.ship import Pose, Ship, new_ship
from rules.scalawag.terms import Area, Mode, Terrain

MOST_PLAYERS = 100
MOST_DICE = 2000
"""Each tie is settled a call deeper, so endless scripted ties must not be possible."""
MOST_STEPS = 1000

_START = Pose(ORIGIN, 0)
_DEEDS = {
    FORWARD: ("hex forward", "hexes forward"),
    BACKWARD: ("hex backward", "hexes backward"),
    LEFT: ("turn to port", "turns to port"),
    RIGHT: ("turn to starboard", "turns to starboard"),
}


class InitiativeAnswer(Answer, kw_only=True):
    order: list[str]


class AskInitiative(Question, kw_only=True, tag="scalawag.initiative"):
    players: Annotated[tuple[Name, ...], Meta(min_length=1, max_length=MOST_PLAYERS)]
    dice: Annotated[tuple[int, ...], Meta(max_length=MOST_DICE)] = ()

    def __post_init__(self) -> None:
        if len(set(self.players)) < len(self.players):
            raise ValueError("Two `players` have the same name")

    def answer(self, dice: Dice) -> InitiativeAnswer:
        order, throws = initiative.roll_order(self.players, dice)
        first, again = throws[: len(order)], throws[len(order) :]
        why = (
            *(f"{throw.who} rolls {throw.total}." for throw in first),
            *(f"{throw.who} rolls {throw.total} to break a tie." for throw in again),
            f"Lowest first, the order is {listed(order)}.",
        )
        return InitiativeAnswer(order=order, why=why)


class Feature(Input, kw_only=True):
    hex: GivenHex
    kind: Terrain


class LegalMove(Answer, kw_only=True):
    legal: bool = True
    cost: int
    points: int
    hex: Hex
    heading: int
    track: tuple[Pose, ...]


class IllegalMove(Answer, kw_only=True):
    legal: bool = False
    reason: str
    rule: str


class AskMove(Question, kw_only=True, tag="scalawag.move"):
    tons: int
    mode: Mode
    steps: Annotated[str, Meta(max_length=MOST_STEPS)]
    terrain: tuple[Feature, ...] = ()
    destroyed: tuple[Area, ...] = ()

    def __post_init__(self) -> None:
        hull_of(self.tons)
        if strange := set(self.steps) - set(_DEEDS):
            raise ValueError(f"`steps` has {min(strange)!r}. The letters are {listed(_DEEDS)}")

        kinds: dict[GivenHex, Terrain] = {}
        for each in self.terrain:
            if kinds.setdefault(each.hex, each.kind) is not each.kind:
                raise ValueError(f"`terrain` gives two kinds for the hex {list(each.hex)}")

    def answer(self, dice: Dice) -> LegalMove | IllegalMove:
        ship, waters = self._ship(), self._waters()
        try:
            passage = self._walk(ship, waters)
        except Illegal as illegal:
            return IllegalMove(reason=illegal.reason, rule=illegal.rule.id, why=(illegal.reason,))

        return LegalMove(
            cost=passage.cost,
            points=ship.hull.speeds[self.mode],
            hex=passage.end.hex,
            heading=passage.end.heading,
            track=passage.track,
            why=tuple(self._working(ship, passage, waters)),
        )

    def _ship(self) -> Ship:
        design = Design(tons=self.tons)
        ship = new_ship("ship", THE_SHIP, "ours", "ours", design, _START)
        ship.set_taken({area: design.health(area) for area in self.destroyed})
        return ship

    def _walk(self, ship: Ship, waters: Waters) -> Passage:
        if not ship.is_afloat:
            raise Illegal(f"{ship.name} has lost her bridge or bilge, and sunk.", rulebook.SINKING)
        return movement.walk(ship, self.mode, self.steps, waters)

    def _waters(self) -> Waters:
        """The map is wherever her steps lead, so that she meets no edge."""
        track = accumulate(self.steps, movement.after, initial=_START)
        sea = {pose.hex: Terrain.WATER for pose in track}
        return Waters(sea | {Hex(*each.hex): each.kind for each in self.terrain}, {})

    def _working(self, ship: Ship, passage: Passage, waters: Waters) -> Iterator[str]:
        hull = ship.hull
        points = f"{hull.speeds[self.mode]} points for {self.mode.words}"
        yield f"A {hull.ship_class} of {hull.tons} tons has {points}."

        done = 0
        for step, run in groupby(self.steps):
            steps = "".join(run)
            there = replace(ship, pose=passage.track[done])
            cost = movement.walk(there, self.mode, steps, waters).cost
            yield f"{counted(len(steps), *_DEEDS[step])}, for {counted(cost, 'point')}."
            done += len(steps)

        off = counted(ORIGIN.distance(passage.end.hex), "hex", "hexes")
        heading = COMPASS[passage.end.heading]
        yield f"She spends {passage.cost}, and ends {off} from her start, heading {heading}."
