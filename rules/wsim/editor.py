"""What the scenario editor offers for a battle."""

from rules.core.contract import Editor
from rules.core.editor import TWO_SIDES, UNTITLED, EditorKit, StockShip, usual_forms
from rules.core.forms import fields_with_titles, pick_fields
from rules.core.hexes import Hex
from rules.wsim.catalogue import CATALOGUE
from rules.wsim.gm.ship_form import USUAL_BUILD, ShipForm, build_names
from rules.wsim.gm.weather import FogForm, WindForm
from rules.wsim.model.options import Options
from rules.wsim.model.ship import Build
from rules.wsim.scenario import Entry, Scenario, StartingWind

_TYPES = "type"
"""The engagement given to those ships of the catalogue that are types, and have no name."""

_VICTORY = (
    "The battle ends when a side has no ship that can fight, or at the turn limit. A side scores "
    "the points of each enemy that is out of the fight: double for a prize, and half for one "
    "that withdrew."
)


def _blank_scenario() -> Scenario:
    return Scenario(
        format=1,
        ruleset="wsim",
        id="wsim/blank",
        title=UNTITLED,
        sides=TWO_SIDES,
        wind=StartingWind(toward=3, velocity=3, change_number=6),
        ships=(
            Entry("kestrel", "Kestrel", "blue", USUAL_BUILD, Hex(-5, 2), 2),
            Entry("heron", "Heron", "red", USUAL_BUILD, Hex(5, -3), 4),
        ),
    )


def _stock_ship(key: str, label: str) -> StockShip:
    engagement, _, name = key.partition("/")
    return StockShip(label, CATALOGUE[key], "" if engagement == _TYPES else name)


def kit() -> EditorKit:
    """Return the editor's blank scenario, its forms and its stock of ships."""
    forms = {
        "ship": pick_fields(ShipForm, "name", "side", "bow", "heading", "anchored"),
        "cover": pick_fields(ShipForm, "hidden", "sighted_within", "arrives"),
        "figures": fields_with_titles(
            Build,
            rate="Rate",
            ship_class="Class",
            quality="Crew quality",
            turning="Turning",
            battle_speed="Battle speed",
            full_speed="Full speed",
            hull="Hull",
            points="Points",
            guns="Guns a side",
            carronades="Carronades a side",
            crew="Crew sections",
            rigging="Rigging sections",
        ),
        "wind": pick_fields(
            WindForm, toward="direction", velocity="strength", change_number="change_number"
        ),
        "fog": pick_fields(FogForm, fog="range"),
    }
    return EditorKit(
        blank=_blank_scenario(),
        forms=forms | usual_forms(Options, "turn_limit", "withdrawal_range", "withdrawal_turns"),
        victory=_VICTORY,
        stock={
            key: _stock_ship(key, label) for key, label in build_names().items() if key in CATALOGUE
        },
        most_sides=2,
    )


EDITOR = Editor[Scenario](kit=kit)
