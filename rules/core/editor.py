"""What the scenario editor is given to work with, in any game."""

from msgspec import Struct

from rules.core.forms import Field, fields_of, fields_with_titles
from rules.core.scenario import Scenario, Side

TWO_SIDES = Side("blue", "Blue"), Side("red", "Red")
UNTITLED = "A new scenario"


class StockShip(Struct, frozen=True):
    """A ship in a game's catalogue."""

    label: str
    figures: Struct
    name: str = ""
    """Her name, if she is a particular ship and not a class."""


class EditorKit(Struct, kw_only=True):
    """The blank scenario, forms and stock ships with which the editor works on one game."""

    blank: Scenario
    """Open water, with the least that can be played on it."""
    forms: dict[str, list[Field]]
    """The forms of `usual_forms`, and others under names that the game's own script knows."""
    victory: str
    """How the game is won."""
    stock: dict[str, StockShip] = {}
    """The stock ships, by what a scenario calls each."""
    fewest_sides: int = 2
    most_sides: int = 8


def usual_forms(options: type[Struct], *deciding: str) -> dict[str, list[Field]]:
    """Return the forms that every game's editor has.

    The `deciding` options are shown apart from the rest, as victory conditions.
    """
    return {
        "about": fields_with_titles(
            Scenario, title="Title", dateline="Dateline", briefing="Briefing"
        ),
        "side": fields_with_titles(Side, name="Side's name"),
        "victory": [field for field in fields_of(options) if field.name in deciding],
        "options": [field for field in fields_of(options) if field.name not in deciding],
    }
