"""The tables, diagrams and figures of the reference page."""

from functools import cache

from msgspec import Struct

from rules.core.reference import Reference, format_modifier, rules_in
from rules.core.refusals import Rule
from rules.voyage.model import citations
from rules.voyage.model.enums import Craft, Height, Mode, Season, Sightable, Situation, Weather
from rules.voyage.model.islands import THICKEST_SMALL_ISLAND
from rules.voyage.model.options import LAST_DAY, Options
from rules.voyage.model.orders import MOST_LEGS
from rules.voyage.model.ship import Scores
from rules.voyage.model.squares import DIRECTIONS, MILES, STEPS, Direction, Square
from rules.voyage.model.truth import Encounters
from rules.voyage.navigation.aim import RUMOUR_GRAIN
from rules.voyage.navigation.reckoning import NAVIGATION_DIE
from rules.voyage.reference.diagrams import diagrams
from rules.voyage.reference.tables import tables
from rules.voyage.visibility.sight import SPOTTING_DIE
from rules.voyage.weather.score import HIGHEST, LOWEST

_TERMS = {
    "craft": Craft,
    "height": Height,
    "mode": Mode,
    "season": Season,
    "situation": Situation,
    "thing": Sightable,
    "weather": Weather,
}
"""The choices of the page's menus, under the names that its script asks for."""
_UNCITED = (
    Rule("squares", "Squares and directions"),
    Rule("crafts", "The crafts"),
    Rule("options", "Table options"),
    Rule("islands", "Small and large islands"),
    Rule("sightings", "A new sighting"),
)


class ScriptData(Struct, frozen=True):
    """What the page's script needs in order to build its forms and draw its answers."""

    terms: dict[str, list[str]]
    steps: dict[Direction, Square]
    scores: tuple[int, int]


@cache
def reference() -> Reference:
    """Return all that the reference page shows besides its prose."""
    return Reference(
        rules=rules_in(citations, _UNCITED),
        tables=tables(),
        diagrams=diagrams(),
        numbers=_numbers(),
        kit=ScriptData(
            terms={name: [*kind] for name, kind in _TERMS.items()},
            steps=dict(zip(DIRECTIONS, STEPS, strict=True)),
            scores=(LOWEST, HIGHEST),
        ),
    )


def _numbers() -> dict[str, object]:
    """Return the figures that the page's prose quotes."""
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
