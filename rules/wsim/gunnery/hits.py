"""From a broadside to its hits: whether it can be fired, the hit number, the die and the odds."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from rules.core.dice import Dice, Roll
from rules.core.prose import counted
from rules.core.refusals import Restriction
from rules.core.working import Term, Working
from rules.wsim.model import citations
from rules.wsim.model.enums import Aim, Ammo, Quality
from rules.wsim.model.tables import AMMO_RANGE, FACES, HIGHEST_TABLE, HIT_TABLES, Hits, hit_row

CARRONADE_RANGE = 2
RIGGING_ONLY_FROM = 6


class Shot(Struct, frozen=True, kw_only=True):
    """All that decides what one broadside does."""

    guns: int
    carronades: int = 0
    range: int
    crew: Quality
    aim: Aim
    ammo: Ammo = Ammo.ROUND
    sections_lost: int = 0
    initial: bool = False
    rake: bool = False
    captured: bool = False
    anchored: bool = False
    heavy_weather: int = 0
    made_fast: bool = False
    target_full_sail: bool = False
    target_has_party: bool = False
    in_melee: bool = False
    """Whether the two ships are in the second or a later turn of a melee. It affects only grape."""

    @property
    def squares(self) -> int:
        """Return the gun squares that fire, counting carronades only within their range."""
        return self.guns + (self.carronades if self.range <= CARRONADE_RANGE else 0)


def shot_restriction(shot: Shot) -> Restriction | None:
    """Return why the shot cannot be fired, if it cannot."""
    if shot.range > AMMO_RANGE[shot.ammo]:
        reach = counted(AMMO_RANGE[shot.ammo], "hex", "hexes")
        reason = f"{shot.ammo.title()} shot carries only {reach}, and the range is {shot.range}."
        return Restriction(reason, citations.SHOT)
    if shot.ammo is Ammo.GRAPE and shot.in_melee:
        reason = "Grape cannot be fired at a ship while a melee with her goes on from last turn."
        return Restriction(reason, citations.SHOT)
    if not shot.squares and shot.carronades:
        reason = f"Carronades carry only {CARRONADE_RANGE} hexes, and the range is {shot.range}."
        return Restriction(reason, citations.HIT_NUMBER)
    if not shot.squares:
        return Restriction("There are no guns left on that side.", citations.HIT_NUMBER)
    if shot.aim is Aim.HULL and shot.range >= RIGGING_ONLY_FROM:
        reason = f"At {RIGGING_ONLY_FROM} hexes or more the aim must be rigging."
        return Restriction(reason, citations.AIM)
    if shot.aim is Aim.RIGGING and shot.made_fast and shot.ammo is not Ammo.GRAPE:
        return Restriction("Ships that are fast to each other must aim at the hull.", citations.AIM)
    return None


def hit_number(shot: Shot) -> Working:
    """Return the number of the hit table that a broadside rolls on, with each term of the sum."""
    row = hit_row(shot.squares)
    return Working.of(
        Term(f"{counted(shot.squares, 'gun')} at range {shot.range}", row.by_range[shot.range]),
        Term(f"{shot.crew} crew", row.by_crew[shot.crew]),
        Term(
            f"{counted(shot.sections_lost, 'crew section')} short",
            row.section_lost * shot.sections_lost,
            applies=shot.sections_lost > 0 and not shot.captured,
        ),
        Term("initial broadside", row.initial, applies=shot.initial),
        Term("rake", row.rake, applies=shot.rake),
        Term("captured ship", row.captured, applies=shot.captured),
        Term(f"{shot.ammo} shot", row.by_ammo[shot.ammo], applies=shot.ammo is not Ammo.ROUND),
        Term("at anchor", row.anchored, applies=shot.anchored),
        Term("heavy weather", shot.heavy_weather, applies=shot.heavy_weather != 0),
    )


def hits_on(shot: Shot, number: int, die: int) -> Hits:
    """Return the hits that a shot makes with that hit number and that die."""
    if number < 0:
        return Hits()
    if shot.ammo is Ammo.GRAPE:
        return Hits(crew=number + shot.target_has_party if number > 0 else 0)

    hits = HIT_TABLES[min(number, HIGHEST_TABLE), shot.aim, die]
    if shot.ammo is Ammo.CHAIN:
        hits = replace(hits, hull=0, guns=0)
    if shot.target_full_sail:
        hits = replace(hits, rigging=hits.rigging * 2)
    return hits


class Salvo(Struct, frozen=True):
    """A shot that has been fired."""

    shot: Shot
    number: Working
    roll: Roll | None
    hits: Hits


def fire(shot: Shot, dice: Dice, *label: str) -> Salvo:
    """Fire a shot, rolling a die unless it is grape or a certain miss."""
    number = hit_number(shot)
    if number.total < 0 or shot.ammo is Ammo.GRAPE:
        return Salvo(shot, number, None, hits_on(shot, number.total, die=1))

    roll = dice.roll("broadside", *label)
    return Salvo(shot, number, roll, hits_on(shot, number.total, roll.face))


class Expected(Struct, frozen=True):
    """The average hits of a shot on each part of a ship."""

    hull: float
    guns: float
    crew: float
    rigging: float

    @property
    def worth(self) -> float:
        """Return a rough measure for choosing between shots. Hull hits win battles."""
        return self.hull + 0.7 * self.guns + 0.7 * self.crew + 0.25 * self.rigging


class Odds(Struct, frozen=True):
    """All that a shot may do, before its die is rolled."""

    number: Working
    faces: tuple[Hits, ...]
    """The hits for each face of the die."""
    chance: float
    """The chance of doing any damage."""
    expected: Expected


@lru_cache(maxsize=8192)
def odds(shot: Shot) -> Odds:
    """Return a shot's hit number, its hits on each face of the die, and their averages."""
    number = hit_number(shot)
    faces = tuple(hits_on(shot, number.total, die) for die in FACES)
    expected = Expected(
        hull=_mean([hits.hull for hits in faces]),
        guns=_mean([hits.guns for hits in faces]),
        crew=_mean([hits.crew for hits in faces]),
        rigging=_mean([hits.rigging for hits in faces]),
    )
    return Odds(number, faces, _mean([bool(hits) for hits in faces]), expected)


def _mean(values: list[int]) -> float:
    return round(sum(values) / len(values), 2)
