"""A ship as her own side knows her. Where she truly lies is in `truth.Hull`."""

from collections.abc import Callable, Container, Mapping
from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from rules.core.refusals import Restriction
from rules.core.structs import clone
from rules.voyage.model import citations
from rules.voyage.model.coasts import can_pass, ways_off
from rules.voyage.model.crafts import Rig, height_aboard
from rules.voyage.model.enums import (
    INSHORE,
    LANDS,
    Berth,
    Craft,
    Height,
    Job,
    Mode,
    Sightable,
    Situation,
    Terrain,
)
from rules.voyage.model.orders import Leg
from rules.voyage.model.squares import Direction, Square, distance, minus, plus, step, within
from rules.voyage.model.tables import CRAFTS, DAY_SIGHT
from rules.voyage.model.tiles import BLANK
from rules.voyage.model.tracks import Track, square_before

HORIZON = DAY_SIGHT[Height.ELEVATED][Sightable.LARGE_ISLAND]
"""The furthest that anything is seen from a ship."""
_OUTLOOK = {offset: index for index, offset in enumerate(within((0, 0), HORIZON))}

BEST_BERTHS: dict[Terrain | None, Berth] = {
    **dict.fromkeys(INSHORE, Berth.ANCHORED),
    Terrain.PORT: Berth.DOCKED,
    Terrain.BEACH: Berth.BEACHED,
}
"""The safest berth that a ship can take in each kind of terrain."""

Skill = Annotated[int, Meta(ge=-10, le=20)]
Intelligence = Annotated[int, Meta(ge=1, le=20)]


class Scores(Struct, frozen=True, forbid_unknown_fields=True):
    """The abilities of a ship's four officers."""

    captain: Skill = 2
    """The skill with which a party ashore, which the captain leads, spots things."""
    navigator: Intelligence = 12
    helmsman: Skill = 2
    lookout: Skill = 2


class Hail(StrEnum):
    """Why a move has paused for her captain."""

    SIGHTING = "sighting"
    STORM = "storm"


class Run(Struct, omit_defaults=True):
    """A ship's move today."""

    allowance: int
    why: str
    made: int = 0
    dark_after: int | None = None
    """The squares that she makes by daylight, if she sails by night."""
    storm_room: int = 0
    """The most that she may attempt once the storm has hit."""
    was_barred: bool = False
    remark: str = ""
    """What the move last paused for."""

    @property
    def left(self) -> int:
        """Return the squares that she may still make today."""
        return self.allowance - self.made


class Party(Struct, omit_defaults=True):
    """A party ashore. Its squares are counted from the ship's, so that a fix moves both."""

    trail: list[Square]
    """The squares from the ship to where the party stands."""
    goal: Square | None = None
    recalled: bool = False

    @property
    def is_marching(self) -> bool:
        """Return whether it has a goal or has been recalled."""
        return self.recalled or self.goal is not None


class Ship(Struct, kw_only=True, omit_defaults=True):
    """One of a side's ships, with her standing orders and what she has in sight."""

    id: str
    name: str
    craft: Craft
    scores: Scores
    square: Square
    """Where she is by her reckoning, on her side's chart."""
    heading: Direction
    mode: Mode
    aloft: bool
    lights: bool = False
    heavy: bool = False
    by_night: bool = False

    damage: int = 0
    """What has been taken off her seaworthiness."""
    crippled: bool = False
    lost: bool = False

    course: list[Leg] = []
    half_square: Direction | None = None
    """The direction in which she has rowed half a square."""
    berth: Berth | None = None
    to_berth: Berth | None = None
    """The berth that she will take when her course is run."""
    party: Party | None = None

    run: Run | None = None
    storm: Situation | None = None
    """Whether she sails on today or rides it out. Once her move is over, it may be her shelter."""
    attempt: int | None = None
    """The squares that her captain has chosen to attempt in today's storm."""
    hail: Hail | None = None
    news: bool = False
    """Whether something has happened for which her officers will be asked at dawn."""

    outlook: str = ""
    """What is in sight: a letter for each square out to the horizon, row by row."""
    seaward: Direction | None = None
    """The side of a neck of land that she lies on, once she has seen it by daylight."""
    consorts: list[str] = []
    """The ships of her own side that she has in sight."""
    track: Track = {}

    def copy(self) -> "Ship":
        """Return a copy that a command may change.

        A track's strokes never change, so they are shared.
        """
        return replace(clone(replace(self, track={})), track=dict(self.track))

    @property
    def posts(self) -> list[str]:
        """Return the ids of her four posts."""
        return [job.aboard(self.id) for job in Job]

    @property
    def rig(self) -> Rig:
        return Rig(self.craft, self.mode, self.heavy, self.crippled)

    @property
    def seaworthiness(self) -> int:
        return CRAFTS[self.craft].seaworthiness - self.damage

    @property
    def height(self) -> Height:
        return height_aboard(self.craft, self.aloft)

    @property
    def is_bound(self) -> bool:
        """Return whether her course takes her anywhere now."""
        return bool(self.course) and self.course[0].moves

    @property
    def in_the_dark(self) -> bool:
        """Return whether she has sailed on past nightfall in today's move."""
        run = self.run
        return run is not None and run.dark_after is not None and run.made > run.dark_after

    @property
    def came_from(self) -> Square | None:
        """Return a square of the water that she came in from, as far as her crew can tell."""
        if self.in_the_dark:
            return square_before(self.track, self.square)
        return step(self.square, self.seaward) if self.seaward else None

    @property
    def lies_in(self) -> Terrain:
        """Return the terrain of her own square, as she sees it."""
        return self.sees(self.square) or Terrain.SEA

    @property
    def shelter(self) -> Situation | None:
        """Return the shelter that she has where she lies, if any."""
        return shelter(self.berth, self.lies_in)

    @property
    def in_bay(self) -> bool:
        """Return whether she can see that a bay protects her square."""
        return is_in_bay(self.square, self.sees, self.came_from)

    @property
    def sees_land(self) -> bool:
        """Return whether she has any land in sight."""
        return not LANDS.isdisjoint(self.outlook)

    def situation(self, attempt: int) -> Situation:
        """Return how she meets today's storm if she attempts some squares in it.

        Shelter counts only if she is in it when the storm hits.
        """
        exposed = self.storm or Situation.RIDE_OUT
        return exposed if attempt else self.shelter or exposed

    def sees(self, square: Square) -> Terrain | None:
        """Return the terrain that she sees in a square, or None if it is out of sight."""
        if not self.outlook or distance(square, self.square) > HORIZON:
            return None
        letter = self.outlook[_OUTLOOK[minus(square, self.square)]]
        return None if letter == BLANK else Terrain(letter)

    def in_sight(self, kinds: Container[str]) -> dict[Square, Terrain]:
        """Return the squares of some kinds of terrain that she can see."""
        letters = zip(_OUTLOOK, self.outlook, strict=False)
        return {plus(self.square, at): Terrain(each) for at, each in letters if each in kinds}

    def sees_land_at(self, square: Square) -> bool:
        """Return whether she sees land in a square."""
        return self.sees(square) in LANDS

    def sees_way_to(self, neighbour: Square) -> bool:
        """Return whether the land that she has in sight lets her move to a neighbouring square."""
        return can_pass(self.square, neighbour, self.sees_land_at, self.came_from)

    def berth_restriction(self, berth: Berth) -> Restriction | None:
        """Return why she cannot take a berth where she lies, or None if she can."""
        terrain = self.lies_in
        if berth is Berth.DOCKED and terrain is not Terrain.PORT:
            return Restriction(f"{self.name} can dock only in a port's square.", citations.BERTHS)
        if berth is Berth.BEACHED and terrain is not Terrain.BEACH:
            reason = f"{self.name} can be beached only in a beach's square."
            return Restriction(reason, citations.BERTHS)
        if terrain not in INSHORE:
            return Restriction(f"It is too deep here for {self.name} to anchor.", citations.BERTHS)
        return None


def outlook_from(square: Square, visible: Mapping[Square, Terrain]) -> str:
    """Return the `outlook` of a ship in a square, given the terrain that she can see."""
    return "".join([visible.get(each, BLANK) for each in within(square, HORIZON)])


def shelter(berth: Berth | None, terrain: Terrain) -> Situation | None:
    """Return her berth as a situation or, if she has none, the bay that she floats in."""
    if berth:
        return Situation(berth)
    return Situation.BAY if terrain is Terrain.BAY else None


def is_in_bay(
    square: Square, terrain_at: Callable[[Square], Terrain | None], came_from: Square | None
) -> bool:
    """Return whether a berth in a square is in a bay.

    One on a coast is if a bay lies along a side of the square, on her own side of the land.
    """
    if terrain_at(square) not in LANDS:
        return terrain_at(square) is Terrain.BAY
    water = ways_off(square, lambda each: terrain_at(each) in LANDS, came_from)
    alongside = [(x, y) for x, y in water if x == square[0] or y == square[1]]
    return Terrain.BAY in map(terrain_at, alongside)
