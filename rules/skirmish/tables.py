"""The game's printed tables, read from its data files."""

from enum import StrEnum
from pathlib import Path

from msgspec import Struct

from rules.core.parsing.spreadsheet import read_rows

DATA = Path(__file__).parent / "data"


class Crew(StrEnum):
    RABBLE = "rabble"
    POOR = "poor"
    AVERAGE = "average"
    SUPERIOR = "superior"
    EXPERT = "expert"


class Hull(StrEnum):
    RAFT = "raft"
    ROWBOAT = "rowboat"
    FISHING_BOAT = "fishing_boat"
    FRIGATE = "frigate"
    PINNACE = "pinnace"
    SHIP_OF_THE_LINE = "ship_of_the_line"


class Thickness(StrEnum):
    PLAIN = "plain"
    THICK = "thick"
    EXTRA_THICK = "extra_thick"


class Gun(StrEnum):
    SWIVEL = "swivel"
    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"


class Arc(StrEnum):
    FORE = "fore"
    AFT = "aft"
    PORT = "port"
    STARBOARD = "starboard"


class Part(StrEnum):
    HULL = "hull"
    RIGGING = "rigging"


class Harm(StrEnum):
    """From the least to the worst."""

    HURT = "hurt"
    WOUNDED = "wounded"
    DISABLED = "disabled"
    DYING = "dying"
    DEAD = "dead"


class Leak(StrEnum):
    MINOR = "minor"
    MAJOR = "major"


class Ordnance(Struct, frozen=True):
    name: str
    damage: int
    increment: int
    is_cannon: bool


class Attitude(Struct, frozen=True):
    """How the wind lies, for a ship that is from `least` to `most` headings off it."""

    least: int
    most: int
    name: str
    penalty: int
    """Per cent."""


class Effect(Struct, frozen=True):
    saves: int = 0
    maneuverability: int = 0
    casualties: int = 0
    guns: int = 0
    """Per cent of those on the side that was hit."""
    leak: Leak | None = None
    morale: int = 0
    """The difficulty of the roll, if there is one."""


_CREWS = read_rows(DATA / "crews.csv")
QUALITY = {Crew(row["crew"]): int(row["quality"]) for row in _CREWS}
RELOAD = {Crew(row["crew"]): int(row["reload"]) for row in _CREWS}

TOUGHNESS = {Hull(row["hull"]): int(row["toughness"]) for row in read_rows(DATA / "hulls.csv")}
HULL_BONUS = {Thickness.PLAIN: 0, Thickness.THICK: 2, Thickness.EXTRA_THICK: 3}

GUNS = {
    Gun(row["gun"]): Ordnance(
        row["name"], int(row["damage"]), int(row["increment"]), row["cannon"] == "yes"
    )
    for row in read_rows(DATA / "guns.csv")
}

ATTITUDES = [
    Attitude(int(row["least"]), int(row["most"]), row["name"], int(row["penalty"]))
    for row in read_rows(DATA / "attitudes.csv")
]

EFFECTS = {
    (Part(row["part"]), Harm(row["harm"])): Effect(
        saves=int(row["saves"]),
        maneuverability=int(row["maneuverability"]),
        casualties=int(row["casualties"]),
        guns=int(row["guns"]),
        leak=Leak(row["leak"]) if row["leak"] else None,
        morale=int(row["morale"]),
    )
    for row in read_rows(DATA / "damage.csv")
}
