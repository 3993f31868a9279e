"""How far things can be seen."""

from enum import StrEnum

from msgspec import Struct

from rules.core.dice import Roll
from rules.voyage.tables import CRAFTS, DAY_SIGHT, NIGHT_SIGHT
from rules.voyage.terms import Craft, Height, Terrain, Thing

SPOTTING_DIE = 20


class Sight(StrEnum):
    SEEN = "seen"
    CHECK = "check"
    UNSEEN = "unseen"


class Spotting(Struct, frozen=True):
    roll: Roll
    skill: int
    difficulty: int

    @property
    def passed(self) -> bool:
        return self.roll.face + self.skill >= self.difficulty

    def __str__(self) -> str:
        total = self.roll.face + self.skill
        return f"d20 ({self.roll.face}) {self.skill:+} = {total}, against {self.difficulty}."


def sight(
    height: Height, thing: Thing, distance: int, night: bool = False, lit: bool = False
) -> Sight:
    """A hazard is as hard to see by day as by night, and shows no light."""
    if thing is not Thing.HAZARD and (lit or not night):
        return Sight.SEEN if distance <= DAY_SIGHT[height][thing] else Sight.UNSEEN

    ranges = NIGHT_SIGHT[thing]
    if distance <= ranges.seen:
        return Sight.SEEN
    return Sight.CHECK if distance <= ranges.check else Sight.UNSEEN


def has_rigging(craft: Craft) -> bool:
    return CRAFTS[craft].size is Thing.TALL_SHIP


def height_aboard(craft: Craft, aloft: bool) -> Height:
    return Height.ELEVATED if aloft and has_rigging(craft) else Height.SEA_LEVEL


def height_ashore(terrain: Terrain) -> Height:
    heights = {Terrain.BEACH: Height.SEA_LEVEL, Terrain.HILL: Height.HIGH}
    return heights.get(terrain, Height.ELEVATED)
