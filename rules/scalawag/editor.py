"""What the scenario editor offers for Scalawag Seas."""

from msgspec.structs import replace

from rules.core.contract import Editor
from rules.core.dice import Dice
from rules.core.editor import TWO_SIDES, UNTITLED, EditorKit, StockShip, usual_forms
from rules.core.forms import Field, fields_with_titles, pick_fields
from rules.core.hexes import Hex
from rules.scalawag.gm.ships import ShipForm
from rules.scalawag.gm.weather import FogForm
from rules.scalawag.model.design import STOCK, Design
from rules.scalawag.model.options import Options
from rules.scalawag.model.sea import rows_of
from rules.scalawag.model.tables import HULLS
from rules.scalawag.scenario import Map, Prepared, Scenario, Start

_WIDTH, _HEIGHT = 25, 17
_SEED_WARNING = "At 0 the table has the map drawn here. Any other number replaces it."
_VICTORY = (
    "The last side afloat wins. At the round limit, if the last ships sink together, or if nobody "
    "can fire again, the side that has sunk most tonnage wins."
)


def _blank_scenario() -> Scenario:
    """Return the scenario that a new draft starts from: two sides on open sea."""
    return Scenario(
        format=1,
        ruleset="scalawag",
        id="scalawag/blank",
        title=UNTITLED,
        sides=TWO_SIDES,
        map=Map(_WIDTH, _HEIGHT, ("." * _WIDTH,) * _HEIGHT),
        starts={"blue": Start(hex=Hex(-8, 4), heading=1), "red": Start(hex=Hex(8, -4), heading=4)},
    )


def _stock_entry(design: Design) -> StockShip:
    """Return a stock design as the editor lists it."""
    return StockShip(f"{design.name} ({design.tons} tons)", design, design.name)


def _usual_forms() -> dict[str, list[Field]]:
    """Return the forms that every game has, with a warning that a seed replaces the map."""
    forms = usual_forms(Options, "round_limit")
    forms["options"] = [
        replace(field, description=_SEED_WARNING) if field.name == "map_seed" else field
        for field in forms["options"]
    ]
    return forms


def kit() -> EditorKit:
    """Return the editor's blank scenario, forms and stock ships."""
    place = pick_fields(ShipForm, "hex", "heading")
    classes = tuple((tons, hull.ship_class.value) for tons, hull in HULLS.items())
    forms = {
        "ship": fields_with_titles(Prepared, name="Name", side="Side") + place,
        "cover": pick_fields(ShipForm, "hidden", "sighted_within", "arrives"),
        "start": place
        + fields_with_titles(
            Start,
            captains="Captains: The most players that the side takes.",
            classes="Classes that it may bring",
        ),
        "map": fields_with_titles(Map, width="Width", height="Height"),
        "seed": fields_with_titles(Map, seed="Seed"),
        "hulls": [Field("tons", "Class", "choice", choices=classes)],
        "fog": pick_fields(FogForm, fog="range"),
    }
    return EditorKit(
        blank=_blank_scenario(),
        forms=forms | _usual_forms(),
        victory=_VICTORY,
        stock={key: _stock_entry(ship.design) for key, ship in STOCK.items()},
    )


def drawn(scenario: Scenario, dice: Dice) -> Scenario:
    """Return a scenario with its map written out as rows.

    The dice are not used, because the map has a seed of its own.
    """
    return replace(scenario, map=replace(scenario.map, rows=rows_of(scenario.board)))


EDITOR = Editor(kit=kit, drawn=drawn)
