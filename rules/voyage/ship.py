"""A ship as her own side knows her. Where she truly lies is not here."""

from collections.abc import Container
from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from rules.core.refusals import Restriction
from rules.core.structs import clone
from rules.voyage import rulebook
from rules.voyage.coasts import can_pass
from rules.voyage.course import Leg
from rules.voyage.movement import Rig
from rules.voyage.seaworthiness import is_in_bay, shelter
from rules.voyage.sight import height_aboard
from rules.voyage.squares import Direction, Square, distance, minus, plus, step, within
from rules.voyage.tables import CRAFTS, DAY_SIGHT
from rules.voyage.terms import (
    LANDS,
    SOUNDINGS,
    Berth,
    Craft,
    Height,
    Job,
    Mode,
    Situation,
    Terrain,
    Thing,
)
from rules.voyage.tiles import BLANK
from rules.voyage.tracks import Track, square_before

HORIZON = DAY_SIGHT[Height.ELEVATED][Thing.LARGE_ISLAND]
"""The furthest that anything is seen from a ship."""
_OUTLOOK = {offset: index for index, offset in enumerate(within((0, 0), HORIZON))}

Skill = Annotated[int, Meta(ge=-10, le=20)]
Intelligence = Annotated[int, Meta(ge=1, le=20)]


class Scores(Struct, frozen=True, forbid_unknown_fields=True):
    captain: Skill = 2
    """For a party ashore, which the captain leads."""
    navigator: Intelligence = 12
    helmsman: Skill = 2
    lookout: Skill = 2


class Hail(StrEnum):
    """Why a move has paused for her captain."""

    SIGHTING = "sighting"
    STORM = "storm"


class Run(Struct, omit_defaults=True):
    """Today's move."""

    allowance: int
    why: str
    made: int = 0
    dark_after: int | None = None
    """The squares that she makes by daylight, if she sails by night."""
    storm_room: int = 0
    """The most that she may attempt once the storm has hit."""
    was_barred: bool = False
    remark: str = ""
    """What it last paused for."""

    @property
    def left(self) -> int:
        return self.allowance - self.made


class Party(Struct, omit_defaults=True):
    """Its squares are counted from the ship's, so that a fix moves both."""

    trail: list[Square]
    """From the ship to where it stands."""
    goal: Square | None = None
    recalled: bool = False

    @property
    def is_marching(self) -> bool:
        return self.recalled or self.goal is not None


class Ship(Struct, kw_only=True, omit_defaults=True):
    id: str
    name: str
    craft: Craft
    scores: Scores
    square: Square
    """By her reckoning, on her side's chart."""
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
    berth: Berth | None = None
    to_berth: Berth | None = None
    """To be taken when her course is run."""
    party: Party | None = None

    run: Run | None = None
    storm: Situation | None = None
    """Whether she sails on today or rides it out. Once her move is over, it may be her shelter."""
    attempt: int | None = None
    hail: Hail | None = None
    news: bool = False
    """Something has happened, so her officers will be asked at dawn."""

    outlook: str = ""
    """What is in sight: a letter for each square out to the horizon, row by row."""
    seaward: Direction | None = None
    """The side of a neck of land that she lies on, once she has seen it by daylight."""
    consorts: list[str] = []
    """The ships of her own side that she has in sight."""
    track: Track = {}

    def copy(self) -> "Ship":
        """A track's strokes never change, so they are shared."""
        return replace(clone(replace(self, track={})), track=dict(self.track))

    @property
    def posts(self) -> list[str]:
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
        """Whether her course takes her anywhere now."""
        return bool(self.course) and self.course[0].moves

    @property
    def in_the_dark(self) -> bool:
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
        return self.sees(self.square) or Terrain.SEA

    @property
    def shelter(self) -> Situation | None:
        return shelter(self.berth, self.lies_in)

    @property
    def in_bay(self) -> bool:
        """Return whether she can see that a bay protects her square."""
        return is_in_bay(self.square, self.sees, self.came_from)

    @property
    def sees_land(self) -> bool:
        return not LANDS.isdisjoint(self.outlook)

    def situation(self, attempt: int) -> Situation:
        """How she meets today's storm. Shelter counts only if she is in it when the storm hits."""
        exposed = self.storm or Situation.RIDE_OUT
        return exposed if attempt else self.shelter or exposed

    def sees(self, square: Square) -> Terrain | None:
        if not self.outlook or distance(square, self.square) > HORIZON:
            return None
        letter = self.outlook[_OUTLOOK[minus(square, self.square)]]
        return None if letter == BLANK else Terrain(letter)

    def in_sight(self, kinds: Container[str]) -> dict[Square, Terrain]:
        """The squares of some kinds that she can see."""
        letters = zip(_OUTLOOK, self.outlook, strict=False)
        return {plus(self.square, at): Terrain(each) for at, each in letters if each in kinds}

    def sees_land_at(self, square: Square) -> bool:
        return self.sees(square) in LANDS

    def sees_way_to(self, neighbour: Square) -> bool:
        """Return whether the land that she has in sight lets her move to a neighbouring square."""
        return can_pass(self.square, neighbour, self.sees_land_at, self.came_from)

    def berth_restriction(self, berth: Berth) -> Restriction | None:
        """Why she cannot take it where she lies."""
        terrain = self.lies_in
        if berth is Berth.DOCKED and terrain is not Terrain.PORT:
            return Restriction(f"{self.name} can dock only in a port's square.", rulebook.BERTHS)
        if berth is Berth.BEACHED and terrain is not Terrain.BEACH:
            return Restriction(
                f"{self.name} can be beached only in a beach's square.", rulebook.BERTHS
            )
        if terrain not in LANDS | SOUNDINGS:
            return Restriction(f"It is too deep here for {self.name} to anchor.", rulebook.BERTHS)
        return None
