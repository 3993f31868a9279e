"""The tables, diagrams and figures of the reference page."""

from functools import cache

from msgspec import Struct

from rules.core.hexes import ORIGIN, Hex
from rules.core.reference import Reference, rules_in
from rules.core.refusals import Rule
from rules.wsim.boarding.melee import ROUNDS_A_TURN, WINNING_ODDS
from rules.wsim.gunnery.hits import CARRONADE_RANGE, RIGGING_ONLY_FROM
from rules.wsim.gunnery.targets import FIELDS, LONGEST_RANGE
from rules.wsim.model import citations
from rules.wsim.model.enums import Aim, Ammo, Broadside, Quality
from rules.wsim.model.position import Position
from rules.wsim.model.ship import Ship
from rules.wsim.model.tables import HIGHEST_TABLE, WIND_NAMES, Attempt
from rules.wsim.reference.diagrams import FRIGATE, diagrams
from rules.wsim.reference.tables import tables

_UNCITED = (
    Rule("ships", "The ships"),
    Rule("options", "Table options"),
    Rule("wind", "Direction and velocity"),
    Rule("rake", "Raking"),
    Rule("hit-tables", "The hit tables"),
    Rule("damage", "Marking damage"),
    Rule("scenarios", "Scenarios"),
)


class DrawingData(Struct, frozen=True):
    """What the page's scripts need in order to draw a question and its answer."""

    ship: Ship
    """The ship that every drawing copies."""
    field: list[Hex]
    """The hexes of both her fields of fire."""
    winds: list[str]
    terms: dict[str, list[str]]


@cache
def reference() -> Reference:
    """Return all that the reference page's templates are filled in from."""
    return Reference(
        rules=rules_in(citations, _UNCITED),
        tables=tables(),
        diagrams=diagrams(),
        numbers={
            **{attempt.value: attempt.needs.replace("-", "\N{EN DASH}") for attempt in Attempt},
            "longest_range": LONGEST_RANGE,
            "field": len(FIELDS[Broadside.PORT]),
            "carronade_range": CARRONADE_RANGE,
            "rigging_only_from": RIGGING_ONLY_FROM,
            "highest_table": HIGHEST_TABLE,
            "rounds": ROUNDS_A_TURN,
            "winning_odds": WINNING_ODDS,
        },
        kit=DrawingData(
            ship=Ship.launch("model", "Model", "first", FRIGATE, Position(ORIGIN, 0)),
            field=[spot for field in FIELDS.values() for spot in field],
            winds=list(WIND_NAMES.values()),
            terms={"crew": [*Quality], "aim": [*Aim], "ammo": [*Ammo], "action": [*Attempt]},
        ),
    )
