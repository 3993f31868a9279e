"""Arcs, range bands, the roll to hit, and what each ammunition does."""

from msgspec import Struct

from rules.core.dice import Dice, Roll
from rules.core.hexes import Hex
from rules.core.prose import counted
from rules.core.refusals import Restriction
from rules.core.working import Term, Working
from rules.scalawag.model import citations
from rules.scalawag.model.enums import Ammo, Area, Band, Mode, Mount, Terrain
from rules.scalawag.model.ship import Pose
from rules.scalawag.model.tables import GRAPESHOT, RANGES, Ordnance

CAPTAINS_SKILL = 3
RANGE_MODIFIERS = {Band.SHORT: 0, Band.MEDIUM: 2, Band.LONG: 4}
MODE_MODIFIERS = {None: 0, Mode.CRUISING: 1, Mode.FULL_STEAM: 2, Mode.FLANKING: 3}
COVER_MODIFIERS = {Terrain.ROCKS: 1, Terrain.ISLAND: 2}
HEXES_PER_POINT, MOST_FOR_MOVING = 3, 6
"""A target adds 1 to the roll needed for every 3 hexes that she has moved, up to 6."""
CHAIN_MAST_MULTIPLIER = 2

AREAS = list(Area)
_WAYS_TO_ROLL = {total: 6 - abs(total - 7) for total in range(2, 13)}
"""The number of ways to roll each total on 2d6."""


class Hit(Struct, frozen=True):
    """Damage to one area, before any of it flows on."""

    area: Area
    damage: int


class ShotOutcome(Struct, frozen=True):
    """How one shot fell, with its dice and their explanation."""

    total: int
    hits: tuple[Hit, ...]
    """This is empty for a miss."""
    rolls: tuple[Roll, ...]
    why: tuple[str, ...]


def arc_of(pose: Pose, target: Hex) -> Mount | None:
    """Return the mount whose arc holds a hex, or None if no arc does.

    It works in whole numbers, so that a bearing of exactly 30° or 60° falls on the correct side of
    the boundary.
    """
    q, r = target.minus(pose.hex).rotated(-pose.heading)
    ahead = -(2 * r + q)
    if 3 * abs(q) < ahead:
        return Mount.BOW
    if q and abs(ahead) <= abs(q):
        return Mount.STARBOARD if q > 0 else Mount.PORT
    return None


def band_of(ordnance: Ordnance, ammo: Ammo, hexes: int) -> Band | None:
    """Return the range band of a distance, or None if the shot does not carry that far."""
    bands = RANGES[ordnance.pounds, ammo].items()
    return next((band for band, last in bands if hexes <= last), None)


def ammo_restriction(ordnance: Ordnance, ammo: Ammo) -> Restriction | None:
    """Return why a weapon cannot fire a kind of ammunition, or None if it can."""
    if ammo in ordnance.ammo:
        return None
    return Restriction(f"The {ordnance.name} cannot fire {ammo.words}.", citations.AMMUNITION)


def shot_restriction(ordnance: Ordnance, ammo: Ammo, hexes: int) -> Restriction | None:
    """Return why a weapon cannot fire an ammunition over a distance, or None if it can."""
    if ammo in ordnance.ammo and band_of(ordnance, ammo, hexes) is None:
        most = counted(RANGES[ordnance.pounds, ammo][Band.LONG], "hex", "hexes")
        reason = f"The {ordnance.name} carries {most} with {ammo.words}."
        return Restriction(reason, citations.RANGE)
    return ammo_restriction(ordnance, ammo)


def evasion_of(moved: int, cover: Terrain) -> Working:
    """Return what a target's move and cover add to the roll needed to hit her."""
    for_moving = min(moved // HEXES_PER_POINT, MOST_FOR_MOVING)
    return Working.of(
        Term(f"target moved {moved}", for_moving, applies=for_moving > 0),
        Term(f"target's {cover}", COVER_MODIFIERS.get(cover, 0), applies=cover in COVER_MODIFIERS),
    )


def roll_needed(band: Band, mode: Mode | None, target_moved: int, cover: Terrain) -> Working:
    """Return the least total on 2d6 that hits, with the terms that make it up."""
    return Working.of(
        Term("captain's skill", CAPTAINS_SKILL),
        Term(f"{band} range", RANGE_MODIFIERS[band]),
        Term(mode.words if mode else "", MODE_MODIFIERS[mode], applies=mode is not None),
        *evasion_of(target_moved, cover).terms,
    )


def chance_of(number: int) -> float:
    """Return the chance of rolling at least a number on 2d6."""
    return sum(ways for total, ways in _WAYS_TO_ROLL.items() if total >= number) / 36


def mean_damage(ordnance: Ordnance, ammo: Ammo) -> float:
    """Return the mean damage of a shot that hits."""
    if ammo is Ammo.GRAPE:
        table = GRAPESHOT[ordnance.weapon, ordnance.pounds]
        return sum(table[total] * ways for total, ways in _WAYS_TO_ROLL.items()) / 36
    extra = (CHAIN_MAST_MULTIPLIER - 1) / len(AREAS) if ammo is Ammo.CHAIN else 0
    return ordnance.damage * (1 + extra)


def roll_shot(
    ordnance: Ordnance, ammo: Ammo, number: Working, dice: Dice, *label: str | int
) -> ShotOutcome:
    """Roll one shot: whether it makes the number needed, where it hits, and for how much."""
    aim = tuple(dice.roll("shot", *label) for _ in range(2))
    total = sum(roll.face for roll in aim)
    why = f"Needs {number}.", f"2d6 makes {total}."
    if total < number.total:
        return ShotOutcome(total, (), aim, why)

    faces = [dice.roll("area", *label, sides=len(AREAS)) for _ in range(1 + (ammo is Ammo.CHAIN))]
    areas = [AREAS[roll.face - 1] for roll in faces]
    found = (f"A d8 of {roll.face} is the {area}." for roll, area in zip(faces, areas, strict=True))
    spread = [dice.roll("grape", *label) for _ in range(2 * (ammo is Ammo.GRAPE))]
    hits, how = _hits_on(ordnance, ammo, areas, sum(roll.face for roll in spread))
    return ShotOutcome(total, hits, (*aim, *faces, *spread), (*why, *found, how))


def _hits_on(
    ordnance: Ordnance, ammo: Ammo, areas: list[Area], spread: int
) -> tuple[tuple[Hit, ...], str]:
    """Return the hits that a shot makes on the areas rolled, and a sentence to explain them.

    `spread` is the total of the second 2d6, which only grapeshot uses.
    """
    if ammo is Ammo.ROUND:
        return (Hit(areas[0], ordnance.damage),), f"Round shot does {ordnance.damage}."
    if ammo is Ammo.GRAPE:
        damage = GRAPESHOT[ordnance.weapon, ordnance.pounds][spread]
        return (Hit(areas[0], damage),), f"Another 2d6 makes {spread}, so grapeshot does {damage}."

    halves = (ordnance.damage + 1) // 2, ordnance.damage // 2
    hits = tuple(
        Hit(area, half * (CHAIN_MAST_MULTIPLIER if area is Area.MAST else 1))
        for area, half in zip(areas, halves, strict=True)
    )
    return hits, f"Chain shot strikes as {halves[0]} and {halves[1]}, doubled in the mast."
