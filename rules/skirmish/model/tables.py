"""The game's printed tables, read from its data files."""

from pathlib import Path

from msgspec import Struct, convert

from rules.core.parsing.spreadsheet import read_rows
from rules.skirmish.model.enums import Crew, Gun, Harm, Hull, Leak, Part, Thickness

DATA = Path(__file__).parents[1] / "data"


class Ordnance(Struct, frozen=True):
    """The figures of one kind of gun."""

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
    """The share of her Speed that she loses, per cent."""


class Effect(Struct, frozen=True):
    """What one box on a damage track costs a ship."""

    saves: int = 0
    maneuverability: int = 0
    casualties: int = 0
    guns: int = 0
    """The guns lost, as a percentage of those on the side that was hit."""
    leak: Leak | None = None
    morale: int = 0
    """The difficulty of the morale roll, or 0 if there is none."""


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

ATTITUDES = convert(read_rows(DATA / "attitudes.csv"), list[Attitude], strict=False)

EFFECTS = {
    (Part(row["part"]), Harm(row["harm"])): convert(
        row | {"leak": row["leak"] or None}, Effect, strict=False
    )
    for row in read_rows(DATA / "damage.csv")
}
