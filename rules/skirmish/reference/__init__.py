"""The tables, diagrams and figures of the reference page."""

from functools import cache

from msgspec import Struct

from rules.core.reference import Reference, format_modifier, rules_in
from rules.core.refusals import Rule
from rules.skirmish.gunnery import saves, volleys
from rules.skirmish.model import citations
from rules.skirmish.model.compass import POINTS, Place
from rules.skirmish.model.contact import OUTLINE
from rules.skirmish.model.damage import HURT_BOXES, STEPS_OF_QUALITY_LOST, TOTAL_LOSS
from rules.skirmish.model.design import BEST_COMMANDER
from rules.skirmish.model.enums import Crew, Gun, Hull, Leak, Part, Thickness
from rules.skirmish.model.options import Options
from rules.skirmish.model.orders import MOST_ROUNDS_HELD
from rules.skirmish.model.wind import ROUNDS_BETWEEN_ROLLS
from rules.skirmish.movement import helm, ramming, tacking
from rules.skirmish.movement.holding import ROUNDS_OF_WARNING
from rules.skirmish.movement.offers import DEFENSES
from rules.skirmish.play import jobs
from rules.skirmish.reference.diagrams import diagrams
from rules.skirmish.reference.drawing import SAMPLE
from rules.skirmish.reference.tables import tables

_UNCITED = (
    Rule("credit", "Whose game this is"),
    Rule("chart", "The chart and the wind"),
    Rule("crews", "Crews and commanders"),
    Rule("stock-ships", "Stock ships"),
    Rule("options", "Table options"),
    Rule("hauling", "Hauling"),
    Rule("secrets", "What an enemy knows"),
)


class ScriptData(Struct, frozen=True):
    """What the page's script needs, to draw its diagrams and forms."""

    terms: dict[str, list[str]]
    points: tuple[str, ...]
    outline: tuple[Place, ...]


@cache
def reference() -> Reference:
    """Return all that the reference page takes from the rules."""
    terms = {
        "crew": [*Crew],
        "gun": [*Gun],
        "hull": [*Hull],
        "part": [*Part],
        "thickness": [*Thickness],
    }
    return Reference(
        rules=rules_in(citations, _UNCITED),
        tables=tables(),
        diagrams=diagrams(),
        numbers=_sailing_numbers() | _fighting_numbers() | _usual_options(),
        kit=ScriptData(terms, POINTS, OUTLINE),
    )


def _sailing_numbers() -> dict[str, object]:
    return {
        "best_commander": format_modifier(BEST_COMMANDER),
        "length": SAMPLE.length,
        "beam": SAMPLE.beam,
        "forward_of_the_beam": helm.ABEAM - 1,
        "tack": tacking.DIFFICULTY,
        "disastrous": tacking.DISASTROUS,
        "wind_rounds": ROUNDS_BETWEEN_ROLLS,
        "most_held": MOST_ROUNDS_HELD,
        "warning": ROUNDS_OF_WARNING,
        "ram": ramming.DAMAGE,
        "ram_swing": ramming.SWING,
        "ram_run": ramming.LEAST_RUN,
        "fine": ramming.FINE,
        "broad": ramming.BROAD,
    }


def _fighting_numbers() -> dict[str, object]:
    one_step, two_steps = STEPS_OF_QUALITY_LOST
    return {
        "defense": volleys.BASE_DEFENSE,
        "least_defense": min(DEFENSES),
        "most_defense": max(DEFENSES),
        "per_increment": format_modifier(volleys.PER_INCREMENT),
        "increments": volleys.MOST_INCREMENTS,
        "save": saves.BASE_DIFFICULTY,
        "raked": format_modifier(saves.RAKED),
        "hurt_boxes": HURT_BOXES,
        "one_step": one_step,
        "two_steps": two_steps,
        "minor_leak": saves.LEAK_DIFFICULTY[Leak.MINOR],
        "major_leak": saves.LEAK_DIFFICULTY[Leak.MAJOR],
        "speech_rounds": jobs.SPEECH_ROUNDS,
        "total_loss": TOTAL_LOSS,
    }


def _usual_options() -> dict[str, object]:
    options = Options()
    return {
        "under_fire": options.tack_under_fire,
        "in_a_gale": options.tack_in_a_gale,
        "grapple_range": options.grapple_range,
        "getting_free": options.getting_free,
        "boarding_margin": options.boarding_margin,
        "sea_lore": options.sea_lore,
        "escape_range": f"{options.escape_range:,}",
    }
