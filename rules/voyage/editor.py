"""What the scenario editor offers for a voyage."""

from msgspec import Struct
from msgspec.structs import asdict, replace

from rules.core.contract import Editor
from rules.core.dice import Dice
from rules.core.editor import UNTITLED, EditorKit, usual_forms
from rules.core.forms import Field, fields_with_titles, pick_fields
from rules.core.gm.controls import id_from_name
from rules.core.scenario import Side
from rules.voyage.gm.strangers import StrangerForm
from rules.voyage.model.enums import Craft, Terrain
from rules.voyage.model.options import DayNumber, Options
from rules.voyage.model.sea import GOAL, HOME, Place
from rules.voyage.model.ship import Scores
from rules.voyage.model.truth import Aim, Encounters, Stranger
from rules.voyage.play.setup import setup
from rules.voyage.scenario import Alternatives, Recipe, Scenario, ShipEntry, StrangerEntry

_WIDTH, _HEIGHT = 32, 24
_VICTORY = (
    "The first side to call at each place of the aim, in order, wins. "
    "With no aim, the voyage goes on until the day limit or the GM ends it."
)
_CALLS = (HOME, "The home port"), (GOAL, "The far port")


class _Forecast(Struct):
    day: DayNumber


def _blank_scenario() -> Scenario:
    return Scenario(
        format=1,
        ruleset="voyage",
        id="voyage/blank",
        title=UNTITLED,
        sides=(Side("blue", "Blue"),),
        rows=(Terrain.SEA * _WIDTH,) * _HEIGHT,
        ships=(ShipEntry("petrel", "Petrel", "blue", Craft.CARAVEL, square=(6, _HEIGHT // 2)),),
    )


def _piece_forms() -> dict[str, list[Field]]:
    """Return the forms for the things that stand on the editor's map."""
    square = pick_fields(StrangerForm, "square")
    return {
        "ship": fields_with_titles(
            ShipEntry, name="Name", side="Side", craft="Craft", heavy="Heavy cargo"
        ),
        "square": square,
        "scores": fields_with_titles(
            Scores,
            captain="Captain's skill",
            navigator="Navigator's Intelligence",
            helmsman="Helmsman's skill",
            lookout="Lookout's skill",
        ),
        "stranger": pick_fields(StrangerForm, "name", "craft", "square", "lit", "hidden")
        + fields_with_titles(
            Stranger,
            arrives="Arrives on day: 0 is at once.",
            loops="Loops: She sails her route again and again.",
        ),
        "alternatives": fields_with_titles(
            Alternatives, craft="Or she may be a", arrives="Or arrives on day: Such as 4, 6, 9."
        ),
        "place": fields_with_titles(Place, name="Name")
        + square
        + fields_with_titles(
            Place, known="Known: It is on every chart, and gives a fix.", lit="Shows a light"
        ),
    }


def kit() -> EditorKit:
    """Return the editor's blank scenario and its forms."""
    forms = {
        "size": fields_with_titles(Recipe, width="Width", height="Height"),
        "recipe": fields_with_titles(
            Recipe,
            width="Width",
            height="Height",
            land="Land, per cent",
            traders="Traders: Ships that ply between its ports, a name to a line.",
        ),
        "weather": fields_with_titles(Scenario, season="Season", score="Weather score"),
        "score": fields_with_titles(Scenario, score="Weather score"),
        "slips": fields_with_titles(
            Scenario,
            forecast_slips="May come later by: Each table's dice put off the whole forecast "
            "by up to this many days.",
        ),
        "when": fields_with_titles(_Forecast, day="On day"),
        "encounters": fields_with_titles(
            Encounters, one_day_in="One day in", entries="What may be met: One to a line."
        ),
        "calls": [Field("calls", "Call", "choice", choices=_CALLS)],
        "aim": fields_with_titles(
            Aim, charted="Charted: Otherwise there is only a rumour of each."
        ),
    }
    return EditorKit(
        blank=_blank_scenario(),
        forms=forms | _piece_forms() | usual_forms(Options, "day_limit", "aim"),
        victory=_VICTORY,
        fewest_sides=1,
    )


def drawn(scenario: Scenario, dice: Dice) -> Scenario:
    """Return the scenario with its recipe replaced by one sea that a table might be given."""
    if not scenario.generate:
        return scenario

    state = setup(scenario, scenario.options, dice)
    sea = state.sea
    return replace(
        scenario,
        generate=None,
        rows=tuple("".join(sea.at((x, y)) for x in range(sea.width)) for y in range(sea.height)),
        places=sea.places,
        strangers={
            id_from_name(key): StrangerEntry(**asdict(each))
            for key, each in state.strangers.items()
        },
        ships=tuple(replace(ship, square=state.hulls[ship.id].square) for ship in scenario.ships),
    )


EDITOR = Editor(kit=kit, drawn=drawn)
