"""The tables, diagrams and figures of the reference page."""

from functools import cache

from msgspec import Struct

from rules.core.hexes import ORIGIN, Hex
from rules.core.reference import Reference, rules_in
from rules.core.refusals import Rule
from rules.wsim import rulebook
from rules.wsim.attempts import Attempt
from rules.wsim.fields import FIELDS, LONGEST_RANGE
from rules.wsim.gunnery import CARRONADE_RANGE, RIGGING_ONLY_FROM
from rules.wsim.melee import ROUNDS_A_TURN, WINNING_ODDS
from rules.wsim.position import Position
from rules.wsim.reference.diagrams import FRIGATE, diagrams
from rules.wsim.reference.printed import tables
from rules.wsim.ship import Ship
from rules.wsim.tables import HIGHEST_TABLE, WIND_NAMES
from rules.wsim.terms import Aim, Ammo, Broadside, Quality

_UNCITED = (
    Rule("ships", "The ships"),
    Rule("options", "Table options"),
    Rule("wind", "Direction and velocity"),
    Rule("rake", "Raking"),
    Rule("hit-tables", "The hit tables"),
    Rule("damage", "Marking damage"),
    Rule("scenarios", "Scenarios"),
)


class Kit(Struct, frozen=True):
    ship: Ship
    """The one that every drawing copies."""
    field: list[Hex]
    """Both her fields of fire."""
    winds: list[str]
    terms: dict[str, list[str]]


@cache
def reference() -> Reference:
    return Reference(
        rules=rules_in(rulebook, _UNCITED),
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
        kit=Kit(
            ship=Ship.launch("model", "Model", "first", FRIGATE, Position(ORIGIN, 0)),
            field=[spot for field in FIELDS.values() for spot in field],
            winds=list(WIND_NAMES.values()),
            terms={"crew": [*Quality], "aim": [*Aim], "ammo": [*Ammo], "action": [*Attempt]},
        ),
    )
