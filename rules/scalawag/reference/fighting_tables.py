"""The tables for a shot. Every figure is one that the rules read, or work out."""

from itertools import groupby, pairwise

from rules.core.reference import Provenance, Table, format_modifier, format_range
from rules.scalawag import gunnery
from rules.scalawag.reference.cells import title
from rules.scalawag.tables import GRAPESHOT, ORDNANCE, RANGES
from rules.scalawag.terms import Ammo, Band, Terrain

_TOTALS = range(2, 13)


def tables() -> dict[str, Table]:
    return {
        "ranges": _ranges(),
        "to-hit": _to_hit(),
        "chances": _chances(),
        "areas": _areas(),
        "grapeshot": _grapeshot(),
    }


def _ranges() -> Table:
    def bands(pounds: int, ammo: Ammo) -> list[str]:
        return [
            format_range([inner + 1, last])
            for inner, last in pairwise([0, *RANGES[pounds, ammo].values()])
        ]

    poundages = sorted({pounds for pounds, _ in RANGES})
    lines = [[f"{lb} lb", *(cell for ammo in Ammo for cell in bands(lb, ammo))] for lb in poundages]
    columns = ["Weapon", *(title(band) for _ in Ammo for band in Band)]
    groups = [(title(ammo), len(Band)) for ammo in Ammo]
    return Table("Range in hexes", Provenance.GAME, columns, lines, groups=groups)


def _to_hit() -> Table:
    terms = [
        *((f"{title(band)} range", number) for band, number in gunnery.FOR_RANGE.items()),
        *(
            (
                f"Firer\N{RIGHT SINGLE QUOTATION MARK}s move: {mode.words if mode else 'none'}",
                number,
            )
            for mode, number in gunnery.FOR_MODE.items()
        ),
        *_for_moving(),
        *((f"Target on {kind.words}", number) for kind, number in gunnery.FOR_COVER.items()),
    ]
    lines = [[words, format_modifier(number)] for words, number in terms]
    return Table("Added to the skill", Provenance.GAME, ["For", "Add"], lines)


def _for_moving() -> list[tuple[str, int]]:
    farthest = gunnery.HEXES_PER_POINT * gunnery.MOST_FOR_MOVING
    runs = groupby(range(farthest + 1), lambda moved: gunnery.evasion(moved, Terrain.WATER).total)
    terms = []
    for number, run in runs:
        hexes = list(run)
        more = " or more" if hexes[-1] == farthest else ""
        terms.append((f"Target moved {format_range([hexes[0], hexes[-1]])} hexes{more}", number))
    return terms


def _chances() -> Table:
    numbers = range(gunnery.CAPTAINS_SKILL, _TOTALS.stop)
    line = ["Chance", *(f"{gunnery.chance_of(number):.0%}" for number in numbers)]
    return Table("The chance on 2d6", Provenance.GAME, ["Needed", *numbers], [line])


def _areas() -> Table:
    faces = range(1, len(gunnery.AREAS) + 1)
    return Table("Where it hits", Provenance.GAME, ["d8", *faces], [["Area", *gunnery.AREAS]])


def _grapeshot() -> Table:
    lines = [
        [ORDNANCE[key].name, *(damage[total] for total in _TOTALS)]
        for key, damage in GRAPESHOT.items()
    ]
    return Table("Grapeshot damage", Provenance.GAME, ["2d6", *_TOTALS], lines)
