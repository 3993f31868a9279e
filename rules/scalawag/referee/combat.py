"""The referee's questions on which weapons bear, and on how one shot falls."""

from collections import Counter
from typing import Annotated, Literal

from msgspec import Meta

from rules.core.dice import Dice
from rules.core.hexes import COMPASS, ORIGIN, Heading, Hex
from rules.core.prose import counted, listed
from rules.core.referee import Answer, Question
from rules.core.refusals import enforce
from rules.scalawag.gunnery import hits
from rules.scalawag.model.design import ordnance_of
from rules.scalawag.model.enums import Ammo, Area, Band, Kind, Mode, Mount, Terrain
from rules.scalawag.model.ship import Pose
from rules.scalawag.referee.inputs import MOST_HEXES, HexInput

_FirersMove = Literal["none", "cruising", "full_steam", "flanking"]


class ArcAnswer(Answer, kw_only=True):
    """The arc that a hex lies in, if any, and its range."""

    arc: Mount | None
    range: int


class AskArc(Question, kw_only=True, tag="scalawag.arc"):
    """Asks which weapons bear on a hex, from a ship at the origin."""

    heading: Heading
    target: HexInput

    def answer(self, dice: Dice) -> ArcAnswer:
        target = Hex(*self.target)
        arc, hexes = hits.arc_of(Pose(ORIGIN, self.heading), target), ORIGIN.distance(target)
        where = f"her {arc} arc" if arc else "none of her arcs"
        why = (
            f"The target is {counted(hexes, 'hex', 'hexes')} off.",
            f"She heads {COMPASS[self.heading]}, so it lies in {where}.",
        )
        return ArcAnswer(arc=arc, range=hexes, why=why)


class ShotAnswer(Answer, kw_only=True):
    """What a shot needed, and what it did."""

    band: Band
    needed: int
    chance: float
    """The chance of a hit, before the dice were rolled."""
    total: int
    hit: bool
    damage: dict[Area, int]
    """The damage to each area, before any of it flows on."""


class AskShot(Question, kw_only=True, tag="scalawag.shot"):
    """Asks whether one shot hits, where, and for how much."""

    weapon: Kind
    pounds: int
    ammo: Ammo
    range: Annotated[int, Meta(ge=1, le=MOST_HEXES)]
    mode: _FirersMove | None = None
    target_moved: Annotated[int, Meta(ge=0, le=MOST_HEXES)] = 0
    target_terrain: Terrain = Terrain.WATER

    def __post_init__(self) -> None:
        ordnance_of(self.weapon, self.pounds)

    def answer(self, dice: Dice) -> ShotAnswer:
        ordnance = ordnance_of(self.weapon, self.pounds)
        enforce(hits.shot_restriction(ordnance, self.ammo, self.range))
        band = hits.band_of(ordnance, self.ammo, self.range)
        assert band is not None

        mode = None if self.mode in (None, "none") else Mode(self.mode)
        needed = hits.roll_needed(band, mode, self.target_moved, self.target_terrain)
        outcome = hits.roll_shot(ordnance, self.ammo, needed, dice)
        damage = Counter[Area]()
        for hit in outcome.hits:
            damage[hit.area] += hit.damage

        hexes = counted(self.range, "hex", "hexes")
        ranged = f"For the {ordnance.name} with {self.ammo.words}, {hexes} is {band} range."
        return ShotAnswer(
            band=band,
            needed=needed.total,
            chance=hits.chance_of(needed.total),
            total=outcome.total,
            hit=bool(outcome.hits),
            damage=dict(damage),
            why=(ranged, *outcome.why, _describe_damage(damage)),
        )


def _describe_damage(damage: dict[Area, int]) -> str:
    """Return the sentence that says what a shot did."""
    wounds = [f"{points} to the {area}" for area, points in damage.items()]
    return f"It does {listed(wounds)}." if wounds else "It misses."
