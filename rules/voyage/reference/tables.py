"""The game's tables, laid out for reading. Every figure comes from what the rules read."""

from enum import StrEnum
from itertools import pairwise

from rules.core.reference import (
    DASH,
    Provenance,
    Table,
    format_modifier,
    format_range,
    options_table,
)
from rules.voyage.model.enums import (
    Berth,
    Craft,
    Harm,
    Height,
    Mode,
    Season,
    Sightable,
    Situation,
    Terrain,
    Weather,
    in_words,
)
from rules.voyage.model.options import Options
from rules.voyage.model.ship import HORIZON, Scores, Ship
from rules.voyage.model.squares import Direction, within
from rules.voyage.model.tables import CRAFTS, DAY_SIGHT, HARMS, NIGHT_SIGHT, SEASONS, SITUATIONS
from rules.voyage.play.choices import odds_of_attempt
from rules.voyage.weather.seaworthiness import SITUATION_WORDS, chances

_BONUSES = range(-4, 13, 2)
_TERRAINS = Terrain.SEA, Terrain.SHALLOWS, Terrain.BAY, Terrain.BEACH, Terrain.PORT, Terrain.LAND


def tables() -> dict[str, Table]:
    """Return the page's tables, by the names that its templates use."""
    return {
        "crafts": _crafts(),
        "posts": _posts(),
        "options": options_table(Options()),
        "seasons": _seasons(),
        "speeds": _speeds(),
        "berths": _berths(),
        "day-sight": _day_sight(),
        "night-sight": _night_sight(),
        "situations": _situations(),
        "harms": _harms(),
        "odds": _odds(),
    }


def _title(term: StrEnum) -> str:
    return in_words(term).capitalize()


def _crafts() -> Table:
    lines = [
        [_title(craft), in_words(stats.size), format_modifier(stats.seaworthiness)]
        for craft, stats in CRAFTS.items()
    ]
    columns, note = ["Craft", "Seen as", "Seaworthiness"], "The sizes are the source's."
    return Table("Size and seaworthiness", Provenance.RULING, columns, lines, note)


def _skill(score: int) -> str:
    return f"skill {format_modifier(score)}"


def _posts() -> Table:
    usual = Scores()
    captains_choices = "sail or oars, night sailing, berths, parties, and orders in a pause"
    lines = [
        ["Captain", captains_choices, _skill(usual.captain)],
        ["Navigator", "the course, at dawn", f"Intelligence {usual.navigator}"],
        ["Helmsman", "to sail on in a storm, or ride it out", _skill(usual.helmsman)],
        ["Lookout", "deck or rigging, and the lights", _skill(usual.lookout)],
    ]
    columns = ["Post", "Chooses", "Usual score"]
    return Table("The posts", Provenance.RULING, columns, lines, wordy=True)


def _seasons() -> Table:
    def scores(season: Season, weather: Weather) -> str:
        return format_range(
            [n for (each, n), kind in SEASONS.items() if (each, kind) == (season, weather)]
        )

    lines = [[_title(season), *(scores(season, each) for each in Weather)] for season in Season]
    return Table("What a score means", Provenance.SOURCE, ["Season", *map(_title, Weather)], lines)


def _speeds() -> Table:
    lines = [
        [
            _title(craft),
            *(f"d{die}" if die else DASH for die in (stats.die, stats.heavy_die)),
            f"{stats.rows:g}".replace("0.5", "½") if stats.rows else DASH,
        ]
        for craft, stats in CRAFTS.items()
    ]
    columns = ["Craft", "Sailing", "Heavily laden", "Rowing"]
    note = "The canoe's line is our ruling."
    return Table("Squares in a day", Provenance.SOURCE, columns, lines, note)


def _berths() -> Table:
    lines = [
        [
            "Other coast" if terrain is Terrain.LAND else _title(terrain),
            *(_berth_cell(terrain, berth) for berth in Berth),
        ]
        for terrain in _TERRAINS
    ]
    note = (
        "A dash is a berth that she cannot take there. "
        "On the shore of a bay, each has the bay's "
        f"{format_modifier(SITUATIONS[Situation.BAY])} as well."
    )
    title = "Berths, and what each adds in a storm"
    return Table(title, Provenance.RULING, ["Square", *map(_title, Berth)], lines, note)


def _berth_cell(terrain: Terrain, berth: Berth) -> str:
    """Return what a berth on some terrain adds to a check, or a dash if it cannot be taken."""
    ship = Ship(
        id="model",
        name="Model",
        craft=Craft.COG,
        scores=Scores(helmsman=0),
        square=(0, 0),
        heading=Direction.EAST,
        mode=Mode.SAIL,
        aloft=False,
        berth=berth,
        outlook="".join(terrain for _ in within((0, 0), HORIZON)),
    )
    adds = odds_of_attempt(ship, 0).bonus.total - ship.seaworthiness
    return DASH if ship.berth_restriction(berth) else format_modifier(adds)


def _day_sight() -> Table:
    things = list(DAY_SIGHT[Height.SEA_LEVEL])
    return Table(
        "Squares that you see by day",
        Provenance.SOURCE,
        ["Viewer", *map(_title, things)],
        [[_title(height), *(DAY_SIGHT[height][thing] for thing in things)] for height in Height],
        "0 is your own square.",
        wordy=True,
    )


def _night_sight() -> Table:
    lines = [
        [
            "Reef or whirlpool" if thing is Sightable.HAZARD else _title(thing),
            format_range(range(ranges.seen + 1)),
            format_range(range(ranges.seen + 1, ranges.check + 1)),
        ]
        for thing, ranges in NIGHT_SIGHT.items()
    ]
    columns = ["With no light", "Outright", "With a check"]
    note = "0 is your own square, and a dash is never."
    return Table("Squares that you see by night", Provenance.SOURCE, columns, lines, note)


def _situations() -> Table:
    lines = [
        [
            SITUATION_WORDS[situation].capitalize(),
            format_modifier(modifier) + " a square attempted" * (situation is Situation.SAIL_ON),
        ]
        for situation, modifier in SITUATIONS.items()
    ]
    return Table("The situations", Provenance.SOURCE, ["Situation", "Adds"], lines, wordy=True)


def _harms() -> Table:
    starts = [damage.fails_by for damage in HARMS.values()]
    bands = [format_range(range(*pair)) for pair in pairwise(starts)] + [f"{starts[-1]} or more"]
    lines = [
        [margins, harm, format_modifier(damage.seaworthiness) if damage.seaworthiness else DASH]
        for margins, (harm, damage) in zip(bands, HARMS.items(), strict=True)
    ]
    columns = ["Short by", "She is", "Seaworthiness"]
    return Table("A failed check", Provenance.RULING, columns, lines)


def _odds() -> Table:
    lines = [[format_modifier(n), *map(_percent, chances(n).values())] for n in _BONUSES]
    note = "The bonus is skill, seaworthiness and situation together."
    return Table("The chances", Provenance.RULING, ["Bonus", *map(_title, Harm)], lines, note)


def _percent(share: float) -> str:
    """Return a share as a percentage, so that a small risk does not pass for none."""
    if not share:
        return DASH
    return f"{share:.0%}" if share >= 0.01 else "<1%"
