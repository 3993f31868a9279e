"""The tables, diagrams and figures of the reference page."""

from functools import cache

from msgspec import Struct

from rules.core.reference import Reference, Shading, rules_in
from rules.core.refusals import Rule
from rules.scalawag import gunnery, rulebook
from rules.scalawag.design import ROUNDS_PER_WEAPON
from rules.scalawag.movement import SUPPLY_ROUNDS
from rules.scalawag.orders import MOST_BROUGHT
from rules.scalawag.reference import fighting_tables, ship_tables
from rules.scalawag.reference.diagrams import arc_washes, diagrams
from rules.scalawag.scenario import MOST_CAPTAINS
from rules.scalawag.tables import HULLS, ORDNANCE
from rules.scalawag.terms import Ammo, Area, Material, Mode, Mount, Terrain

_UNCITED = (
    Rule("credit", "Whose game this is"),
    Rule("stock-ships", "Stock ships"),
    Rule("maps", "Maps"),
    Rule("options", "Table options"),
    Rule("secrets", "What an enemy knows"),
)
_ARCS_DRAWN = 13
"""Enough hexes to fill the picture beside the form."""


class Kit(Struct, frozen=True):
    terms: dict[str, dict[str, str]]
    """For each menu, the words for each value."""
    arcs: list[Shading]
    """Of a ship heading north."""


@cache
def reference() -> Reference:
    return Reference(
        rules=rules_in(rulebook, _UNCITED),
        tables=ship_tables.tables() | fighting_tables.tables(),
        diagrams=diagrams(),
        numbers={
            "tonnages": len(HULLS),
            "rounds": ROUNDS_PER_WEAPON,
            "most_brought": MOST_BROUGHT,
            "most_captains": MOST_CAPTAINS,
            "supply": SUPPLY_ROUNDS,
            "skill": gunnery.CAPTAINS_SKILL,
        },
        kit=Kit(_terms(), arc_washes(_ARCS_DRAWN)),
    )


def _terms() -> dict[str, dict[str, str]]:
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
