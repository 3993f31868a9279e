"""What the scenario editor offers for a skirmish."""

from msgspec import Struct
from msgspec.structs import replace

from rules.core.contract import Editor
from rules.core.editor import TWO_SIDES, UNTITLED, EditorKit, StockShip, usual_forms
from rules.core.forms import Field, fields_of, fields_with_titles, pick_fields
from rules.skirmish.gm.ships import ShipForm
from rules.skirmish.gm.weather import FogForm, WindForm
from rules.skirmish.model.design import STOCK, Design
from rules.skirmish.model.enums import Job
from rules.skirmish.model.options import Options
from rules.skirmish.model.ship import Skill
from rules.skirmish.model.wind import Wind
from rules.skirmish.scenario import Alternatives, Berth, ChangeRound, Member, Scenario

_VICTORY = (
    "The last side with a ship still fighting wins, or at the round limit the less damaged. "
    "A side whose aim is to escape wins by opening the escape range."
)


class _MappingFields(Struct):
    """The keys and values of a scenario's mappings, as fields that a form can be read from."""

    skill: Skill
    round: ChangeRound


def _blank() -> Scenario:
    return Scenario(
        format=1,
        ruleset="skirmish",
        id="skirmish/blank",
        title=UNTITLED,
        sides=TWO_SIDES,
        wind=Wind(0),
        ships=(
            Berth(id="swift", name="Swift", side="blue", design="brig", place=(-200, 0), heading=4),
            Berth(id="tern", name="Tern", side="red", design="brig", place=(200, 0), heading=12),
        ),
    )


def _skill_fields() -> list[Field]:
    (skill,) = pick_fields(_MappingFields, "skill")
    titles = {job.value: job.replace("_", " ").capitalize() for job in Job}
    return [replace(skill, name=job, title=title, optional=True) for job, title in titles.items()]


def _alternative_fields() -> list[Field]:
    """Return the fields of a change of wind's `or_one_of`."""
    (source,) = pick_fields(WindForm, "source")
    rounds, strengths = fields_with_titles(
        Alternatives, round="Or in round: Such as 6, 7, 9.", strength="Or with the strength"
    )
    sources = Field("from", "Or from the", "choices", choices=source.choices)
    return [replace(field, default=[]) for field in (rounds, sources, strengths)]


def kit() -> EditorKit:
    """Return the editor's blank scenario, forms and stock ships."""
    forms = {
        "ship": pick_fields(ShipForm, "name", "side", "place", "heading", "anchored"),
        "cover": pick_fields(ShipForm, "hidden", "sighted_within", "arrives"),
        "figures": fields_of(Design),
        "member": fields_with_titles(Member, name="Name", job="Job"),
        "skills": _skill_fields(),
        "wind": pick_fields(WindForm, **{"from": "source", "strength": "strength"}),
        "alternatives": _alternative_fields(),
        "when": fields_with_titles(_MappingFields, round="In round"),
        "fog": pick_fields(FogForm, fog="range"),
        "escaping": fields_with_titles(Scenario, escaping="The escaping side: For a chase."),
    }
    return EditorKit(
        blank=_blank(),
        forms=forms | usual_forms(Options, "round_limit", "escape_range"),
        victory=_VICTORY,
        stock={key: StockShip(ship.name, ship.design) for key, ship in STOCK.items()},
    )


EDITOR = Editor[Scenario](kit=kit)
