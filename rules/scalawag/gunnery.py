"""Arcs, range bands, the roll to hit, and what each ammunition does."""

from msgspec import Struct

from rules.core.dice import Dice, Roll
from rules.core.hexes import Hex
from rules.core.prose import counted
from rules.core.refusals import Restriction
from rules.core.working import Term, Working
from rules.scalawag import rulebook
from rules.scalawag.design import ammo_restriction
from rules.scalawag.ship import Pose
from rules.scalawag.tables import GRAPESHOT, RANGES, Ordnance
from rules.scalawag.terms import Ammo, Area, Band, Mode, Mount, Terrain

CAPTAINS_SKILL = 3
FOR_RANGE = {Band.SHORT: 0, Band.MEDIUM: 2, Band.LONG: 4}
FOR_MODE = {None: 0, Mode.CRUISING: 1, Mode.FULL_STEAM: 2, Mode.FLANKING: 3}
FOR_COVER = {Terrain.ROCKS: 1, Terrain.ISLAND: 2}
HEXES_PER_POINT, MOST_FOR_MOVING = 3, 6
CHAIN_IN_THE_MAST = 2

AREAS = list(Area)
_WAYS = {total: 6 - abs(total - 7) for total in range(2, 13)}
"""Of rolling each total on 2d6."""


class Hit(Struct, frozen=True):
    area: Area
    damage: int


class Outcome(Struct, frozen=True):
    total: int
    hits: tuple[Hit, ...]
    """Empty for a miss."""
    rolls: tuple[Roll, ...]
    why: tuple[str, ...]


def arc_of(pose: Pose, target: Hex) -> Mount | None:
    """Whole numbers, so that a bearing of just 30° or 60° falls on the right side."""
    q, r = target.minus(pose.hex).rotated(-pose.heading)
    ahead = -(2 * r + q)
    if 3 * abs(q) < ahead:
        return Mount.BOW
    if q and abs(ahead) <= abs(q):
        return Mount.STARBOARD if q > 0 else Mount.PORT
    return None


def band_of(ordnance: Ordnance, ammo: Ammo, hexes: int) -> Band | None:
    bands = RANGES[ordnance.pounds, ammo].items()
    return next((band for band, last in bands if hexes <= last), None)


def shot_restriction(ordnance: Ordnance, ammo: Ammo, hexes: int) -> Restriction | None:
    if ammo in ordnance.ammo and band_of(ordnance, ammo, hexes) is None:
        most = counted(RANGES[ordnance.pounds, ammo][Band.LONG], "hex", "hexes")
        return Restriction(f"The {ordnance.name} carries {most} with {ammo.words}.", rulebook.RANGE)
    return ammo_restriction(ordnance, ammo)


def evasion(moved: int, cover: Terrain) -> Working:
    """What a target adds to the roll."""
    for_moving = min(moved // HEXES_PER_POINT, MOST_FOR_MOVING)
    return Working.of(
        Term(f"target moved {moved}", for_moving, applies=for_moving > 0),
        Term(f"target's {cover}", FOR_COVER.get(cover, 0), applies=cover in FOR_COVER),
    )


def needed(band: Band, mode: Mode | None, target_moved: int, cover: Terrain) -> Working:
    """What 2d6 must come to."""
    return Working.of(
        Term("captain's skill", CAPTAINS_SKILL),
        Term(f"{band} range", FOR_RANGE[band]),
        Term(mode.words if mode else "", FOR_MODE[mode], applies=mode is not None),
        *evasion(target_moved, cover).terms,
    )


def chance_of(number: int) -> float:
    return sum(ways for total, ways in _WAYS.items() if total >= number) / 36


def mean_damage(ordnance: Ordnance, ammo: Ammo) -> float:
    """Of a hit."""
    if ammo is Ammo.GRAPE:
        table = GRAPESHOT[ordnance.weapon, ordnance.pounds]
        return sum(table[total] * ways for total, ways in _WAYS.items()) / 36
    extra = (CHAIN_IN_THE_MAST - 1) / len(AREAS) if ammo is Ammo.CHAIN else 0
    return ordnance.damage * (1 + extra)


def shoot(
    ordnance: Ordnance, ammo: Ammo, number: Working, dice: Dice, *label: str | int
) -> Outcome:
    aim = tuple(dice.roll("shot", *label) for _ in range(2))
    total = sum(roll.face for roll in aim)
    why = f"Needs {number}.", f"2d6 makes {total}."
    if total < number.total:
        return Outcome(total, (), aim, why)

    faces = [dice.roll("area", *label, sides=len(AREAS)) for _ in range(1 + (ammo is Ammo.CHAIN))]
    areas = [AREAS[roll.face - 1] for roll in faces]
    found = (f"A d8 of {roll.face} is the {area}." for roll, area in zip(faces, areas, strict=True))
    spread = [dice.roll("grape", *label) for _ in range(2 * (ammo is Ammo.GRAPE))]
    hits, how = _hits(ordnance, ammo, areas, sum(roll.face for roll in spread))
    return Outcome(total, hits, (*aim, *faces, *spread), (*why, *found, how))


def _hits(
    ordnance: Ordnance, ammo: Ammo, areas: list[Area], spread: int
) -> tuple[tuple[Hit, ...], str]:
    if ammo is Ammo.ROUND:
        return (Hit(areas[0], ordnance.damage),), f"Round shot does {ordnance.damage}."
    if ammo is Ammo.GRAPE:
        damage = GRAPESHOT[ordnance.weapon, ordnance.pounds][spread]
        return (Hit(areas[0], damage),), f"Another 2d6 makes {spread}, so grapeshot does {damage}."

    halves = (ordnance.damage + 1) // 2, ordnance.damage // 2
    hits = tuple(
        Hit(area, half * (CHAIN_IN_THE_MAST if area is Area.MAST else 1))
        for area, half in zip(areas, halves, strict=True)
    )
    return hits, f"Chain shot strikes as {halves[0]} and {halves[1]}, doubled in the mast."
