"""The tables, diagrams and figures of the reference page."""

from functools import cache

from msgspec import Struct

from rules.core.reference import Reference, format_modifier, rules_in
from rules.core.refusals import Rule
from rules.voyage import rulebook
from rules.voyage.course import MOST_LEGS
from rules.voyage.day.aim import RUMOUR_GRAIN
from rules.voyage.day.reckoning import NAVIGATION_DIE
from rules.voyage.islands import THICKEST_SMALL_ISLAND
from rules.voyage.options import LAST_DAY, Options
from rules.voyage.reference.diagrams import diagrams
from rules.voyage.reference.printed import tables
from rules.voyage.ship import Scores
from rules.voyage.sight import SPOTTING_DIE
from rules.voyage.squares import DIRECTIONS, MILES, STEPS, Direction, Square
from rules.voyage.terms import Craft, Height, Mode, Season, Situation, Thing, Weather
from rules.voyage.truth import Encounters
from rules.voyage.weather import HIGHEST, LOWEST

_UNCITED = (
    Rule("squares", "Squares and directions"),
    Rule("crafts", "The crafts"),
    Rule("options", "Table options"),
    Rule("islands", "Small and large islands"),
    Rule("sightings", "A new sighting"),
)


class Kit(Struct, frozen=True):
    terms: dict[str, list[str]]
    steps: dict[Direction, Square]
    scores: tuple[int, int]


@cache
def reference() -> Reference:
    return Reference(
        rules=rules_in(rulebook, _UNCITED),
        tables=tables(),
        diagrams=diagrams(),
        numbers=_numbers(),
        kit=Kit(
            terms={
                "craft": [*Craft],
                "height": [*Height],
                "mode": [*Mode],
                "season": [*Season],
                "situation": [*Situation],
                "thing": [*Thing],
                "weather": [*Weather],
            },
            steps=dict(zip(DIRECTIONS, STEPS, strict=True)),
            scores=(LOWEST, HIGHEST),
        ),
    )


def _numbers() -> dict[str, object]:
    options, scores = Options(), Scores()
    return {
        "miles": MILES,
        "lowest_score": LOWEST,
        "highest_score": HIGHEST,
        "most_legs": MOST_LEGS,
        "march": options.march,
        "navigation_die": NAVIGATION_DIE,
        "intelligence": scores.navigator,
        "reckoning_holds": f"{scores.navigator / NAVIGATION_DIE:.0%}",
        "displacement": options.displacement,
        "thickest_small": THICKEST_SMALL_ISLAND,
        "large_block": THICKEST_SMALL_ISLAND + 1,
        "spotting_die": SPOTTING_DIE,
        "spotting": options.spotting,
        "lookout": format_modifier(scores.lookout),
        "rumour_grain": RUMOUR_GRAIN,
        "last_day": f"{LAST_DAY:,}",
        "encounter_die": Encounters().one_day_in,
    }
