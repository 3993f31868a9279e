"""The game's tables, laid out for reading. Every cell comes from what the rules themselves read."""

from collections.abc import Callable

import msgspec

from rules.core.dice import ScriptedDice
from rules.core.reference import DASH, Provenance, Table, format_modifier, options_table
from rules.wsim.catalogue import CATALOGUE
from rules.wsim.model.enums import Aim, Ammo, Attitude, Quality
from rules.wsim.model.options import Options
from rules.wsim.model.sea import Wind
from rules.wsim.model.ship import Build
from rules.wsim.model.tables import (
    AMMO_RANGE,
    DATA,
    FACES,
    HEAVY_WEATHER,
    HIGHEST_TABLE,
    HIT_DETERMINATION,
    HIT_TABLES,
    MELEE_STRENGTH,
    SPEEDS,
    TURNS_TO_LOAD,
    WIND_EFFECTS,
    WIND_NAMES,
    Attempt,
    HitRow,
    Hits,
    rows,
)
from rules.wsim.movement.wind import roll_wind
from rules.wsim.scenario import Scenario

_CLASSES = sorted({ship_class for _, ship_class, _ in WIND_EFFECTS})


def tables() -> dict[str, Table]:
    """Return each table, by the name that the templates use."""
    return {
        "ship-types": _ship_types(),
        "options": options_table(Options()),
        "wind-change": _wind_change(),
        "speeds": _speeds(),
        "wind-effects": _wind_effects(),
        "attempts": _attempts(),
        "hit-determination": _hit_determination(),
        "heavy-weather": _heavy_weather(),
        "hull-hits": _hits(Aim.HULL),
        "rigging-hits": _hits(Aim.RIGGING),
        "ammunition": _ammunition(),
        "melee-strength": _melee_strength(),
        "melee": _melee(),
        "scenarios": _scenarios(),
    }


def _with_dash(text: str) -> str:
    return text.replace("-", DASH)


def _wind_label(velocity: int) -> str:
    return f"{velocity} {WIND_NAMES[velocity]}"


def _ship_types() -> Table:
    types = (name for name in CATALOGUE if name.startswith("type/"))
    return Table(
        "Ship types",
        Provenance.RULING,
        ["Type", *_build_cells(next(iter(CATALOGUE.values())))],
        [[name.removeprefix("type/"), *_build_cells(CATALOGUE[name]).values()] for name in types],
        note="Speed is battle sail, then full sail. Guns and carronades (Carr.) are for each side.",
    )


def _build_cells(build: Build) -> dict[str, object]:
    return {
        "Class": build.ship_class,
        "Quality": build.quality,
        "Speed": f"{build.battle_speed}/{build.full_speed}",
        "Turns": build.turning,
        "Hull": build.hull,
        "Crew": "·".join(map(str, build.crew)),
        "Guns": build.guns,
        "Carr.": build.carronades,
        "Rigging": "·".join(map(str, build.rigging)),
        "Points": build.points,
    }


def _wind_change() -> Table:
    """Return the table of wind changes.

    It is found by rolling each face, for a wind whose first direction no shift can reach.
    """
    before = Wind(toward=0, velocity=3, change_number=1, initial=3)

    def shift(toward: int) -> str:
        if toward == before.initial:
            return "back to where it began"
        turns, way = min((toward, "clockwise"), (6 - toward, "anticlockwise"))
        return f"{turns * 60}° {way}" if turns else "no change"

    rolled = {die: roll_wind(before, ScriptedDice([6, die, die])).wind for die in FACES}
    lines = [
        [die, shift(wind.toward), format_modifier(wind.velocity - before.velocity)]
        for die, wind in rolled.items()
    ]
    columns = ["Die", "Direction", "Velocity"]
    return Table(
        "Wind change", Provenance.SOURCE, columns, lines, note="Each column has its own die."
    )


def _speeds() -> Table:
    speeds = sorted({speed for speed, _ in SPEEDS})
    lines = [[speed, *(SPEEDS[speed, lie] for lie in Attitude)] for speed in speeds]
    note = "Speeds 3 and 4 are battle sail, and the rest full sail."
    return Table("Points by attitude", Provenance.GAME, ["Speed", *Attitude], lines, note)


def _wind_effects() -> Table:
    cells = [(ship_class, lie) for ship_class in _CLASSES for lie in Attitude]
    return Table(
        "Wind effects",
        Provenance.SOURCE,
        ["Wind", *(lie for _, lie in cells)],
        [
            [
                _wind_label(velocity),
                *(format_modifier(WIND_EFFECTS[velocity, *cell]) for cell in cells),
            ]
            for velocity in sorted({velocity for velocity, _, _ in WIND_EFFECTS})
        ],
        note="The source stops at class 4. Class 5 comes from the rest of the game.",
        groups=[(f"Class {ship_class}", len(Attitude)) for ship_class in _CLASSES],
    )


def _attempts() -> Table:
    lines = [[attempt.title(), _with_dash(attempt.needs)] for attempt in Attempt]
    return Table("Fouling and grappling", Provenance.SOURCE, ["Roll to", "Succeeds on"], lines)


def _hit_determination() -> Table:
    """Return the hit determination table, turned on its side.

    A broadside's whole sum is then one column, which fits a phone.
    """

    def line(label: str, cell: Callable[[HitRow], int]) -> list[str]:
        return [label, *(format_modifier(cell(row)) for row in HIT_DETERMINATION)]

    def at_range(band: list[str]) -> list[str]:
        return line(f"Range {DASH.join(band)}", lambda row: row.by_range[int(band[0])])

    def for_crew(crew: Quality) -> list[str]:
        return line(f"{crew.title()} crew", lambda row: row.by_crew[crew])

    def for_ammo(ammo: Ammo) -> list[str]:
        return line(f"{ammo.title()} shot", lambda row: row.by_ammo[ammo])

    headings = rows("hit_determination")[0]
    return Table(
        "Hit determination",
        Provenance.SOURCE,
        ["Term", *(_with_dash(row.guns) for row in HIT_DETERMINATION)],
        [
            *(at_range(name.split("_")[1:]) for name in headings if name.startswith("range_")),
            *map(for_crew, Quality),
            line("Each section short", lambda row: row.section_lost),
            line("Initial broadside", lambda row: row.initial),
            line("Rake", lambda row: row.rake),
            line("Captured ship", lambda row: row.captured),
            *map(for_ammo, Ammo),
            line("At anchor", lambda row: row.anchored),
        ],
        groups=[("Guns firing", len(HIT_DETERMINATION))],
    )


def _heavy_weather() -> Table:
    lines = [
        [
            _wind_label(velocity),
            *(format_modifier(HEAVY_WEATHER.get((velocity, each), 0)) for each in _CLASSES),
        ]
        for velocity in sorted({velocity for velocity, _ in HEAVY_WEATHER})
    ]
    groups = [("Class of the firer", len(_CLASSES))]
    note = "Only if you play with this option."
    return Table("Heavy weather", Provenance.GAME, ["Wind", *_CLASSES], lines, note, groups)


def _hits(aim: Aim) -> Table:
    return Table(
        f"Aimed at the {aim}",
        Provenance.SOURCE,
        ["Table", *FACES],
        [
            [table, *(_abbreviate_hits(HIT_TABLES[table, aim, die], aim) for die in FACES)]
            for table in range(HIGHEST_TABLE + 1)
        ],
        groups=[("Die", len(FACES))],
    )


def _abbreviate_hits(hits: Hits, aim: Aim) -> str:
    """Return the hits as letters, such as `2H G`, with the part that was aimed at first."""
    counts = {"H": hits.hull, "G": hits.guns, "C": hits.crew, "R": hits.rigging}
    order = "HGCR" if aim is Aim.HULL else "RHGC"
    parts = (f"{counts[part]}{part}".removeprefix("1") for part in order if counts[part])
    return " ".join(parts) or DASH


def _ammunition() -> Table:
    lines = [[ammo.title(), AMMO_RANGE[ammo], TURNS_TO_LOAD[ammo]] for ammo in Ammo]
    note = "The times to load come from the rest of the game."
    return Table("Ammunition", Provenance.SOURCE, ["Shot", "Range", "Turns to load"], lines, note)


def _melee_strength() -> Table:
    lines = [[crew.title(), MELEE_STRENGTH[crew]] for crew in Quality]
    return Table("Melee strength", Provenance.SOURCE, ["Crew", "For each square"], lines)


def _melee() -> Table:
    printed = rows("melee")
    _, *strengths = printed[0]
    return Table(
        "Squares killed in a round",
        Provenance.SOURCE,
        ["Die", *map(_with_dash, strengths)],
        [[_with_dash(cell) for cell in row.values()] for row in printed],
        groups=[("Own strength", len(strengths))],
    )


def _scenarios() -> Table:
    files = sorted((DATA.parent / "scenarios").glob("*.json"))
    shipped = (msgspec.json.decode(file.read_bytes(), type=Scenario) for file in files)
    lines = [
        [each.title, len(each.ships), WIND_NAMES[each.wind.velocity], each.wind.change_number]
        for each in shipped
    ]
    columns = ["Scenario", "Ships", "Wind", "Change number"]
    return Table("The scenarios", Provenance.RULING, columns, lines, wordy=True)
