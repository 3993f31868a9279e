"""The tables, diagrams and figures of the reference page."""

from functools import cache

from msgspec import Struct

from rules.core.reference import Reference, Shading, rules_in
from rules.core.refusals import Rule
from rules.scalawag.gunnery.hits import CAPTAINS_SKILL
from rules.scalawag.model import citations
from rules.scalawag.model.design import ROUNDS_PER_WEAPON
from rules.scalawag.model.enums import Ammo, Area, Material, Mode, Mount, Terrain
from rules.scalawag.model.orders import MOST_BROUGHT
from rules.scalawag.model.tables import HULLS, ORDNANCE
from rules.scalawag.movement.supply import SUPPLY_ROUNDS
from rules.scalawag.reference.diagrams import arc_shadings, diagrams
from rules.scalawag.reference.tables import tables
from rules.scalawag.scenario import MOST_CAPTAINS

_UNCITED = (
    Rule("credit", "Whose game this is"),
    Rule("stock-ships", "Stock ships"),
    Rule("maps", "Maps"),
    Rule("options", "Table options"),
    Rule("secrets", "What an enemy knows"),
)
"""The sections of the reference page that no refusal or log entry cites."""
_ARCS_DRAWN = 13
"""The radius of the arcs, in hexes, that fills the picture beside the referee's form."""


class ReferenceKit(Struct, frozen=True):
    """What the page's scripts need to draw the referee's forms."""

    terms: dict[str, dict[str, str]]
    """For each menu, the words for each value."""
    arcs: list[Shading]
    """The arcs of a ship that heads north."""


@cache
def reference() -> Reference:
    """Return the rules, tables, diagrams and numbers of the reference page."""
    return Reference(
        rules=rules_in(citations, _UNCITED),
        tables=tables(),
        diagrams=diagrams(),
        numbers={
            "tonnages": len(HULLS),
            "rounds": ROUNDS_PER_WEAPON,
            "most_brought": MOST_BROUGHT,
            "most_captains": MOST_CAPTAINS,
            "supply": SUPPLY_ROUNDS,
            "skill": CAPTAINS_SKILL,
        },
        kit=ReferenceKit(_menu_words(), arc_shadings(_ARCS_DRAWN)),
    )


def _menu_words() -> dict[str, dict[str, str]]:
    """Return the words for each value of each menu in the referee's forms."""
    kinds = {
        "ammo": Ammo,
        "area": Area,
        "material": Material,
        "mode": Mode,
        "mount": Mount,
        "terrain": Terrain,
    }
    return {
        **{name: {word.value: word.words for word in kind} for name, kind in kinds.items()},
        "tons": {str(tons): f"{tons}: {hull.ship_class}" for tons, hull in HULLS.items()},
        "weapon": {f"{kind} {pounds}": each.name for (kind, pounds), each in ORDNANCE.items()},
    }
